from collections import deque

n, m = [int(t) for t in input().split()]
a = [input() for _ in range(n)]
b = input().strip()
vx = [0, -1, 1, 0]
vy = [1, 0, 0, -1]
mine = [1, 2, 3, 0]

hers = ['ENWS'.find(c) for c in b]

where = {a[i][j]: [i, j] for i in range(n) for j in range(m)}
q = deque([where['P'] + where['H'] + [1]])
s = set()
out = 'Impossible'
while q and out == 'Impossible' and q[0][4] <= 255:
    x, y, z, w, t = q.popleft()
    for i in range(4):
        x2, y2 = x + vx[mine[i]], y + vy[mine[i]]
        z2, w2 = z + vx[hers[i]], w + vy[hers[i]]
        if a[x2][y2] in '#!' or a[z2][w2] == '!':
            continue
        if a[z2][w2] == '#':
            z2, w2 = z, w
        if (x2, y2) == (z2, w2) or (x2, y2, z2, w2) == (z, w, x, y):
            out = t
        if (x2, y2, z2, w2) not in s:
            s.add((x2, y2, z2, w2))
            q.append([x2, y2, z2, w2, t + 1])
print(out)
