from collections import deque

n, m = map(int, input().split())
mg = [input() for _ in range(n)]
cs = input()
vis = [[[[0] * m] * n for _ in range(m)] for _ in range(n)]
dx = {'N': -1, 'S': 1, 'W': 0, 'E': 0}
dy = {'N': 0, 'S': 0, 'W': -1, 'E': 1}
q = deque([[0, 0, 0, 0, 0]])
for i in range(n):
    for j in range(m):
        if mg[i][j] == 'P':
            q[0][0], q[0][1] = i, j
        if mg[i][j] == 'H':
            q[0][2], q[0][3] = i, j
ok = False
while q and not ok:
    u = q.popleft()
    for i in range(4):
        a, b = u[0] + dx['NSWE'[i]], u[1] + dy['NSWE'[i]]
        c, d = u[2] + dx[cs[i]], u[3] + dy[cs[i]]
        if u[4] == 255 or mg[a][b] in '#!' or mg[c][d] == '!':
            continue
        if mg[c][d] == '#':
            c, d = u[2], u[3]
        if [a, b] == [c, d] or [c, d, a, b] == u[:4]:
            print(u[4] + 1)
            ok = True
            break
        if not vis[a][b][c][d]:
            vis[a][b][c][d] = 1
            q.append([a, b, c, d, u[4] + 1])
if not ok:
    print('Impossible')
