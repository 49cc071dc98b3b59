import heapq
import sys

text = sys.stdin.read().split()
area, rule = text[2:-1], text[-1]
STEPS = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}


def shift(at, way):
    return at[0] + STEPS[way][0], at[1] + STEPS[way][1]


def kind(at):
    return area[at[0]][at[1]]


def finished(p0, h0, p1, h1):
    if p1 == h1:
        return True

    if p1 == h0 or h1 == p0:
        return True
    return False


def run():
    at = {c: (i, j) for i, line in enumerate(area) for j, c in enumerate(line)}
    heap, used = [(0, at['P'], at['H'])], set()
    while heap:
        t, p, h = heapq.heappop(heap)
        if (p, h) in used or t == 255:
            continue
        used.add((p, h))
        for a, b in zip('NSWE', rule):
            p1, h1 = shift(p, a), shift(h, b)
            if kind(p1) in '#!' or kind(h1) == '!':
                continue
            h1 = h if kind(h1) == '#' else h1
            if finished(p, h, p1, h1):
                return t + 1
            heapq.heappush(heap, (t + 1, p1, h1))
    return 'Impossible'


print(run())
