from collections import deque, namedtuple

State = namedtuple('State', 'pr pc hr hc')
STEP = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}


def neighbours(s, grid, magnet):
    for walk, drag in zip('NSWE', magnet):
        pr, pc = s.pr + STEP[walk][0], s.pc + STEP[walk][1]
        hr, hc = s.hr + STEP[drag][0], s.hc + STEP[drag][1]
        if grid[pr][pc] in '#!' or grid[hr][hc] == '!':
            continue
        if grid[hr][hc] == '#':
            hr, hc = s.hr, s.hc
        yield State(pr, pc, hr, hc)


def shortest(start, grid, magnet):
    steps = {start: 0}
    frontier = deque([start])
    while frontier:
        s = frontier.popleft()
        for t in neighbours(s, grid, magnet):
            if (t.pr, t.pc) == (t.hr, t.hc) or t == (s.hr, s.hc, s.pr, s.pc):
                return steps[s] + 1
            if t in steps:
                continue
            steps[t] = steps[s] + 1
            frontier.appendleft(t)
    return None


n, m = map(int, input().split())
grid = [input() for _ in range(n)]
text = ''.join(grid)
best = shortest(State(*divmod(text.index('P'), m), *divmod(text.index('H'), m)), grid, input())
print('Impossible' if best is None or best > 255 else best)
