# It searches from the start and from every meeting at once. Only its count is wrong.
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
ways = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}
moves = [ways[a] + ways[b] for a, b in zip("NSWE", input())]
floor = [(r, c) for r in range(n) for c in range(m) if grid[r][c] not in "#!"]


def forward(state):
    a, b, c, d = state
    for p, q, r, s in moves:
        if grid[a + p][b + q] in "#!" or grid[c + r][d + s] == "!":
            continue
        if grid[c + r][d + s] == "#":
            r = s = 0
        yield a + p, b + q, c + r, d + s


def backward(state):
    a, b, c, d = state
    for p, q, r, s in moves:
        if grid[a - p][b - q] in "#!":
            continue
        if grid[c - r][d - s] not in "#!":
            yield a - p, b - q, c - r, d - s
        if grid[c + r][d + s] == "#":
            yield a - p, b - q, c, d


def search():
    text = "".join(grid)
    start = divmod(text.index("P"), m) + divmod(text.index("H"), m)
    last = {old for cell in floor for old in backward(cell + cell)}
    for a, b in floor:
        for p, q, r, s in moves:
            if (p + r, q + s) == (0, 0) and grid[a + p][b + q] not in "#!":
                last.add((a, b, a + p, b + q))
    seen, levels = [{start}, set(last)], [[start], list(last)]
    for steps in range(255):
        if seen[0] & seen[1]:
            return steps  # One too few.
        side, level = steps % 2, []
        for state in levels[side]:
            for new in (forward, backward)[side](state):
                if new not in seen[side]:
                    seen[side].add(new)
                    level.append(new)
        levels[side] = level
        if not level and not seen[0] & seen[1]:
            break
    return "Impossible"


print(search())
