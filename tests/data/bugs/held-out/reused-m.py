from collections import deque

n, m = map(int, input().split())
rows = [input() for _ in range(n)]
rule = input()
moves = [(-1, 0), (1, 0), (0, -1), (0, 1)]
for i in range(n):
    if 'P' in rows[i]:
        p = (i, rows[i].find('P'))
    if 'H' in rows[i]:
        h = (i, rows[i].find('H'))
q = deque([(p, h, 0)])
seen = set()
res = 'Impossible'
while q and res == 'Impossible':
    p, h, d = q.popleft()
    if d == 255:
        break
    for i in range(4):
        k = 'NSWE'.index(rule[i])
        m = moves[k][0] + 4
        a = (p[0] + moves[i][0], p[1] + moves[i][1])
        b = (h[0] + moves[k][0], h[1] + moves[k][1])

        if not (0 <= a[0] < n and 0 <= a[1] < m):
            continue
        if rows[a[0]][a[1]] in '#!' or rows[b[0]][b[1]] == '!':
            continue
        if rows[b[0]][b[1]] == '#':
            b = h
        if a == b or (a == h and b == p):
            res = d + 1
        if (a, b) not in seen:
            seen.add((a, b))
            q.append((a, b, d + 1))
print(res)
