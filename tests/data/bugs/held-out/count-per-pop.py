from collections import deque


def bfs(grid, begin, order):
    ways = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}
    queue = deque([begin])
    visited = {begin}
    steps = 0
    while queue:
        current = queue.popleft()
        steps += 1
        for a, b in zip('NSWE', order):
            pr, pc = current[0] + ways[a][0], current[1] + ways[a][1]
            hr, hc = current[2] + ways[b][0], current[3] + ways[b][1]
            if grid[pr][pc] in '#!' or grid[hr][hc] == '!':
                continue
            if grid[hr][hc] == '#':
                hr, hc = current[2], current[3]
            if (pr, pc) == (hr, hc) or (hr, hc, pr, pc) == current:
                return steps if steps <= 255 else 'Impossible'
            if (pr, pc, hr, hc) not in visited:
                visited.add((pr, pc, hr, hc))
                queue.append((pr, pc, hr, hc))
    return 'Impossible'


n, m = map(int, input().split())
grid = [input() for _ in range(n)]
s = ''.join(grid)
print(bfs(grid, (s.find('P') // m, s.find('P') % m, s.find('H') // m, s.find('H') % m), input()))
