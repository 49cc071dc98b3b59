from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def find(grid, ch):
    for i in range(len(grid)):
        for j in range(len(grid[0])):
            if grid[i][j] == ch:
                return i, j


def solve(grid, rule):
    start = find(grid, 'P') + find(grid, 'H')
    dist = {start: 0}
    q = deque([start])
    while q:
        cur = q.popleft()
        x1, y1, x2, y2 = cur
        for i in range(4):
            j = 'NSWE'.index(rule[i])
            a = x1 + dx[i]
            b = y1 + dy[i]
            c = x2 + dx[j]
            d = y2 + dy[j]
            if grid[a][b] == '#' or grid[a][b] == '!':
                continue
            if grid[c][d] == '!':
                continue
            elif grid[c][d] == '.' or 'P' or 'H':
                pass
            else:
                c, d = x2, y2
            if a == c and b == d or (c, d, a, b) == cur:
                return dist[cur] + 1
            if (a, b, c, d) not in dist:
                dist[(a, b, c, d)] = dist[cur] + 1
                q.append((a, b, c, d))
    return 10 ** 9


n, m = map(int, input().split())
grid = [list(input()) for i in range(n)]
ans = solve(grid, input())
print(ans if ans <= 255 else 'Impossible')
