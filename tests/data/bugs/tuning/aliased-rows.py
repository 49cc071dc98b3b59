from collections import deque

n, m = map(int, input().split())
g = [input().strip() for _ in range(n)]
order = input().strip()
D = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}
for i in range(n):
    for j in range(m):
        if g[i][j] == 'P':
            px, py = i, j
        if g[i][j] == 'H':
            hx, hy = i, j
vis = [[False] * (n * m)] * (n * m)


def bfs():
    q = deque([(px, py, hx, hy, 0)])
    vis[px * m + py][hx * m + hy] = True
    while q:
        a, b, c, d, s = q.popleft()
        if s >= 255:
            break
        for k in range(4):
            na, nb = a + D['NSWE'[k]][0], b + D['NSWE'[k]][1]
            nc, nd = c + D[order[k]][0], d + D[order[k]][1]
            if g[na][nb] in '#!' or g[nc][nd] == '!':
                continue
            if g[nc][nd] == '#':
                nc, nd = c, d
            if (na, nb) == (nc, nd) or (na, nb, nc, nd) == (c, d, a, b):
                return s + 1
            if not vis[na * m + nb][nc * m + nd]:
                vis[na * m + nb][nc * m + nd] = True
                q.append((na, nb, nc, nd, s + 1))
    return 'Impossible'


print(bfs())
