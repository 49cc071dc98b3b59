import sys
from collections import deque


class Dungeon:
    def __init__(self, rows, magnet):
        self.rows = rows
        self.offsets = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}
        self.magnet = magnet

    def find(self, ch):
        for r, row in enumerate(self.rows):
            if ch in row:
                return r, row.index(ch)

    def get(self, pos):
        if 0 <= pos[0] < len(self.rows) and 0 <= pos[1] < len(self.rows[0]):
            return self.rows[pos[0]][pos[1]]
        return '#'

    def move(self, p, h, i):
        a, b = self.offsets['NSWE'[i]], self.offsets[self.magnet[i]]
        np = (p[0] + a[0], p[1] + a[1])
        nh = (h[0] + b[0], h[1] + b[1])
        if self.get(np) == '#':
            return None

        if self.get(np) == '!' and self.get(nh) == '!':
            return None
        if self.get(nh) == '#':
            nh = h
        return np, nh

    def solve(self):
        start = (self.find('P'), self.find('H'))
        q, seen = deque([(start, 0)]), {start}
        while q:
            (p, h), n = q.popleft()
            for i in range(4):
                res = self.move(p, h, i)
                if res is None or n >= 255:
                    continue
                if res[0] == res[1] or res == (h, p):
                    return n + 1
                if res not in seen:
                    seen.add(res)
                    q.append((res, n + 1))
        return 'Impossible'


words = sys.stdin.read().split()
print(Dungeon(words[2:-1], words[-1]).solve())
