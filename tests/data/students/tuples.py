from collections import deque

n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]
rule = input().strip()
move = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}
for i in range(n):
    for j in range(m):
        if grid[i][j] == 'P':
            paris = (i, j)
        elif grid[i][j] == 'H':
            helen = (i, j)


def bfs():
    queue = deque([(paris, helen, 0)])
    seen = {(paris, helen)}
    while queue:
        p, h, step = queue.popleft()
        if step == 255:
            break
        for mine, hers in zip('NSWE', rule):
            np = (p[0] + move[mine][0], p[1] + move[mine][1])
            nh = (h[0] + move[hers][0], h[1] + move[hers][1])
            if grid[np[0]][np[1]] in '#!':
                continue
            if grid[nh[0]][nh[1]] == '!':
                continue
            if grid[nh[0]][nh[1]] == '#':
                nh = h
            if np == nh or (np == h and nh == p):
                return step + 1
            if (np, nh) not in seen:
                seen.add((np, nh))
                queue.append((np, nh, step + 1))
    return 'Impossible'


print(bfs())
