from collections import deque


class Solver:
    def __init__(self):
        self.n, self.m = map(int, input().split())
        self.g = [input() for _ in range(self.n)]
        self.k = ['NSWE'.index(c) for c in input().strip()]
        self.d = ((-1, 0), (1, 0), (0, -1), (0, 1))

    def pull(self, x, y, i):
        a, b = x + self.d[self.k[i]][0], y + self.d[self.k[i]][1]
        if self.g[a][b] == '!':
            return None

        if 0 < a < self.n and 1 < b < self.m and self.g[a][b] != '#':
            return a, b
        return x, y

    def bfs(self):
        s = ''.join(self.g)
        q = deque([(divmod(s.index('P'), self.m), divmod(s.index('H'), self.m), 1)])
        v = set()
        while q and q[0][2] <= 255:
            p, h, t = q.popleft()
            for i in range(4):
                p2 = p[0] + self.d[i][0], p[1] + self.d[i][1]
                h2 = self.pull(h[0], h[1], i)
                if h2 is None or self.g[p2[0]][p2[1]] in '#!':
                    continue
                if p2 == h2 or (p2, h2) == (h, p):
                    return t
                if (p2, h2) not in v:
                    v.add((p2, h2))
                    q.append((p2, h2, t + 1))
        return 'Impossible'


print(Solver().bfs())
