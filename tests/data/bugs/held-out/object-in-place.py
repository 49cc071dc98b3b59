from collections import deque


class Person:
    def __init__(self, r, c):
        self.r, self.c = r, c

    def ahead(self, d):
        return self.r + (d == 'S') - (d == 'N'), self.c + (d == 'E') - (d == 'W')

    def pulled(self, d):
        r, c = self.ahead(d)
        if cave[r][c] != '#':
            self.r, self.c = r, c
        return self

    def spot(self):
        return self.r, self.c


n, m = map(int, input().split())
cave = [input() for _ in range(n)]
stone = input()
who = {cave[r][c]: Person(r, c) for r in range(n) for c in range(m)}
todo = deque([(who['P'], who['H'], 0)])
done = set()
best = None
while todo and best is None:
    paris, helen, t = todo.popleft()
    before = helen.spot() + paris.spot()
    for d, e in zip('NSWE', stone):
        r, c = paris.ahead(d)
        y, x = helen.ahead(e)
        if cave[r][c] in '#!' or cave[y][x] == '!':
            continue
        p, h = Person(r, c), helen.pulled(e)
        if p.spot() == h.spot() or p.spot() + h.spot() == before:
            best = t + 1
        if p.spot() + h.spot() not in done:
            done.add(p.spot() + h.spot())
            todo.append((p, h, t + 1))
print('Impossible' if best is None or best > 255 else best)
