from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
magnet = input()
move = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}
for i in range(n):
    for j in range(m):
        if maze[i][j] == 'P':
            sx, sy = i, j
        if maze[i][j] == 'H':
            tx, ty = i, j


def solve():
    q = deque([(sx, sy, tx, ty, 0)])
    vis = set()
    while q:
        x, y, u, v, k = q.popleft()
        if k >= 255:
            break
        key = (x, y, u, v)
        for mine, hers in zip('NSWE', magnet):
            nx, ny = x + move[mine][0], y + move[mine][1]
            nu, nv = u + move[hers][0], v + move[hers][1]
            if maze[nx][ny] in '#!' or maze[nu][nv] == '!':
                continue
            if maze[nu][nv] == '#':
                nu, nv = u, v
            if (nx, ny) == (nu, nv) or (nx, ny, nu, nv) == (u, v, x, y):
                return k + 1
            key = (nx, ny, nu, nv)
        if key not in vis:
            vis.add(key)
            q.append(key + (k + 1,))
    return 'Impossible'


print(solve())
