from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
mag = input()
DIRS = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}
for r in range(n):
    for c in range(m):
        if grid[r][c] == 'P':
            start_p = (r, c)
        if grid[r][c] == 'H':
            start_h = (r, c)


def bfs():
    queue = deque([(start_p, start_h, 0)])
    visited = {(start_p, start_h)}
    while queue:
        p, h, dist = queue.popleft()
        if dist >= 255:
            return -1
        new_h = h
        for idx, name in enumerate('NSWE'):
            new_p = (p[0] + DIRS[name][0], p[1] + DIRS[name][1])
            if grid[new_p[0]][new_p[1]] in '#!':
                continue
            r, c = h[0] + DIRS[mag[idx]][0], h[1] + DIRS[mag[idx]][1]
            if grid[r][c] == '!':
                continue
            if grid[r][c] != '#':
                new_h = (r, c)
            if new_p == new_h or (new_p == h and new_h == p):
                return dist + 1
            if (new_p, new_h) not in visited:
                visited.add((new_p, new_h))
                queue.append((new_p, new_h, dist + 1))
    return -1


res = bfs()
print(res if res != -1 else 'Impossible')
