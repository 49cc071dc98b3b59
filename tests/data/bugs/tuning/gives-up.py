from collections import deque


def bfs(maze, start, rule):
    moves = [(-1, 0), (1, 0), (0, -1), (0, 1)]
    q = deque([(start, 0)])
    visited = {start}
    while q:
        (px, py, hx, hy), steps = q.popleft()
        if steps >= 255:
            continue
        added = 0
        for i, (dx, dy) in enumerate(moves):
            ex, ey = moves['NSWE'.index(rule[i])]
            npx, npy, nhx, nhy = px + dx, py + dy, hx + ex, hy + ey
            if maze[npx][npy] in '#!' or maze[nhx][nhy] == '!':
                continue
            if maze[nhx][nhy] == '#':
                nhx, nhy = hx, hy
            state = (npx, npy, nhx, nhy)
            if (npx, npy) == (nhx, nhy) or state == (hx, hy, px, py):
                return steps + 1
            if state not in visited:
                visited.add(state)
                q.append((state, steps + 1))
                added += 1
        if added == 0:
            return 'Impossible'
    return 'Impossible'


n, m = map(int, input().split())
maze = [input() for _ in range(n)]
p = [(i, j) for i in range(n) for j in range(m) if maze[i][j] == 'P'][0]
h = [(i, j) for i in range(n) for j in range(m) if maze[i][j] == 'H'][0]
print(bfs(maze, p + h, input()))
