from collections import deque

N, M = map(int, input().split())
field = [list(input()) for _ in range(N)]
order = input()
dirs = [(-1, 0), (1, 0), (0, -1), (0, 1)]
for r in range(N):
    for c in range(M):
        if field[r][c] == 'P':
            pr, pc = r, c
        elif field[r][c] == 'H':
            hr, hc = r, c
dist = {(pr, pc, hr, hc): 0}
dq = deque(dist)
best = 999
while dq and best == 999:
    pr, pc, hr, hc = now = dq.popleft()
    for i in range(4):
        a, b = pr + dirs[i][0], pc + dirs[i][1]
        if not (0 <= a < N and 0 <= b < M):
            continue

        if not field[a][b] == '#' or field[a][b] == '!':
            j = 'NSWE'.find(order[i])
            c, d = hr + dirs[j][0], hc + dirs[j][1]
            if field[c][d] != '!':
                if field[c][d] == '#':
                    c, d = hr, hc
                if (a == c and b == d) or (a == hr and b == hc and c == pr and d == pc):
                    best = dist[now] + 1
                elif (a, b, c, d) not in dist:
                    dist[(a, b, c, d)] = dist[now] + 1
                    dq.append((a, b, c, d))
print(best if best <= 255 else 'Impossible')
