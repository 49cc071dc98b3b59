"""A right solution as beginners write it, with a queue of states."""

import sys
from collections import deque

MOVES = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def solve(grid: list[str], magnet: str) -> int | str:
    cells = {letter: (i, j) for i, row in enumerate(grid) for j, letter in enumerate(row)}
    start = cells["P"] + cells["H"]
    queue = deque([(start, 0)])
    seen = {start}
    while queue:
        (a, b, c, d), steps = queue.popleft()
        if steps >= 255:
            continue
        for walk, pull in zip("NSWE", magnet, strict=True):
            e, f = a + MOVES[walk][0], b + MOVES[walk][1]
            g, h = c + MOVES[pull][0], d + MOVES[pull][1]
            if grid[e][f] in "#!" or grid[g][h] == "!":
                continue
            if grid[g][h] == "#":
                g, h = c, d
            to = (e, f, g, h)
            if to[:2] == to[2:] or to == (c, d, a, b):
                return steps + 1
            if to not in seen:
                seen.add(to)
                queue.append((to, steps + 1))
    return "Impossible"


words = sys.stdin.read().split()
print(solve(words[2:-1], words[-1]))
