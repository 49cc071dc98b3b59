import sys

data = sys.stdin.read().split()
n = int(data[0])
m = int(data[1])
a = data[2:2 + n]
mag = data[2 + n]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
vis = [[[[False] * m for _ in range(n)] for _ in range(m)] for _ in range(n)]
px = py = hx = hy = 0
for i in range(n):
    if 'P' in a[i]:
        px, py = i, a[i].index('P')
    if 'H' in a[i]:
        hx, hy = i, a[i].index('H')


def ok(x, y):
    return 0 <= x < n and 0 <= y < m and a[x][y] != '!'


level = [[px, py, hx, hy]]
ans = -1
step = 0
while level and ans < 0 and step < 255:
    step += 1
    nxt = []
    for x1, y1, x2, y2 in level:
        for k in range(4):
            t = "NSWE".find(mag[k])
            nx1, ny1 = x1 + dx[k], y1 + dy[k]
            nx2, ny2 = x2 + dx[t], y2 + dy[t]
            if not ok(nx1, ny1) or not ok(nx2, ny2) or a[nx1][ny1] == '#':
                continue
            if a[nx2][ny2] == '#':
                nx2, ny2 = x2, y2
            if nx1 == nx2 and ny1 == ny2:
                ans = step
            if nx1 == x2 and ny1 == y2 and nx2 == x1 and ny2 == y1:
                ans = step
            if not vis[nx1][ny1][nx2][ny2]:
                vis[nx1][ny1][nx2][ny2] = True
                nxt.append([nx1, ny1, nx2, ny2])
    level = nxt
if ans < 0:
    print("Impossible")
else:
    print(ans)
