import collections

n, m = map(int, input().split())
floor, lava = set(), set()
for y in range(n):
    for x, c in enumerate(input()):
        if c == '!':
            lava.add((y, x))
        elif c != '#':
            floor.add((y, x))
        if c == 'P':
            start_p = y, x
        if c == 'H':
            start_h = y, x
vec = dict(N=(-1, 0), S=(1, 0), W=(0, -1), E=(0, 1))
plan = [(vec[a], vec[b]) for a, b in zip('NSWE', input())]
depth = {(start_p, start_h): 0}
line = collections.deque(depth)
found = 0
while line and not found:
    p, h = line.popleft()
    for u, v in plan:
        p2 = p[0] + u[0], p[1] + u[1]
        h2 = h[0] + v[0], h[1] + v[1]
        if p2 not in floor:
            continue

        if h in lava:
            continue

        if h2 not in floor:
            h2 = h
        if p2 == h2 or (h2, p2) == (p, h):
            found = depth[p, h] + 1
        if (p2, h2) not in depth:
            depth[p2, h2] = depth[p, h] + 1
            line.append((p2, h2))
print(found if 0 < found <= 255 else 'Impossible')
