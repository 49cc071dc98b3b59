from collections import deque
from dataclasses import dataclass


@dataclass
class Puzzle:
    cave: list
    pulls: str

    def spot(self, who):
        return next((y, row.find(who)) for y, row in enumerate(self.cave) if who in row)

    def tile(self, y, x):
        return self.cave[y][x] if 0 <= y < len(self.cave) and 0 <= x < len(self.cave[0]) else '#'

    def answer(self):
        delta = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}
        fringe = deque([(*self.spot('P'), *self.spot('H'), 0)])
        closed = set()
        while fringe:
            py, px, hy, hx, cost = fringe.popleft()
            if cost == 255:
                break
            for own, other in zip('NSWE', self.pulls):
                qy, qx = py + delta[own][0], px + delta[own][1]
                gy, gx = hy + delta[other][0], hx + delta[other][1]
                if self.tile(qy, qx) in '#!' or self.tile(gy, gx) == '!':
                    continue
                if self.tile(gy, gx) == '#':
                    gy, gx = hy, hx
                if (qy, qx) == (gy, gx) or (qy, qx, gy, gx) == (hy, hx, py, px):
                    return cost + 1
                if (qy, qx, gy, gx) in closed:
                    continue
                closed.add((qy, qx, gy, gx))
                fringe.append((qy, qx, gx, gy, cost + 1))
        return 'Impossible'


height = int(input().split()[0])
print(Puzzle([input() for _ in range(height)], input()).answer())
