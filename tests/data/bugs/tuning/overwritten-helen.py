from collections import deque

n, m = map(int, input().split())
s = [input() for _ in range(n)]
k = ['NSWE'.index(c) for c in input().strip()]
dx, dy = (-1, 1, 0, 0), (0, 0, -1, 1)
flat = ''.join(s)
q = deque([divmod(flat.index('P'), m) + divmod(flat.index('H'), m) + (0,)])
mark = set()
ans = -1
while q and ans < 0:
    px, py, hx, hy, w = q.popleft()
    old = (hx, hy, px, py)
    for i in range(4):
        x, y = px + dx[i], py + dy[i]
        if s[x][y] in '#!':
            continue
        u, v = hx + dx[k[i]], hy + dy[k[i]]
        if s[u][v] == '!':
            continue
        if s[u][v] != '#':
            hx, hy = u, v
        else:
            u, v = hx, hy
        if (x, y) == (u, v) or (x, y, u, v) == old:
            ans = w + 1
        if (x, y, u, v) not in mark:
            mark.add((x, y, u, v))
            q.append((x, y, u, v, w + 1))
print(ans if 0 < ans < 256 else 'Impossible')
