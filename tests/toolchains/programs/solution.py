"""A right solution, for testing that Python runs."""

import sys


def solve(grid: str, cols: int, magnet: str) -> int | None:
    stride = {"N": -cols, "S": cols, "W": -1, "E": 1}
    moves = [(stride[walk], stride[pull]) for walk, pull in zip("NSWE", magnet, strict=True)]
    level = {(grid.index("P"), grid.index("H"))}
    seen = set(level)
    for steps in range(1, 256):
        reached = set()
        for paris, helen in level:
            for walk, pull in moves:
                if grid[paris + walk] in "#!" or grid[helen + pull] == "!":
                    continue
                to = (paris + walk, helen if grid[helen + pull] == "#" else helen + pull)
                if to[0] == to[1] or to == (helen, paris):
                    return steps
                reached.add(to)
        level = reached - seen
        seen |= level
    return None


words = sys.stdin.read().split()
print(solve("".join(words[2:-1]), int(words[1]), words[-1]) or "Impossible")
