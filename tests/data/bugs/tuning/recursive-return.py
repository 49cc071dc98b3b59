import sys

sys.setrecursionlimit(10000)
n, m = map(int, input().split())
g = [input() for _ in range(n)]
rule = input()
d = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}
seen = set()


def expand(state, out):
    a, b, x, y = state
    for i in range(4):
        a2, b2 = a + d['NSWE'[i]][0], b + d['NSWE'[i]][1]
        x2, y2 = x + d[rule[i]][0], y + d[rule[i]][1]
        if g[a2][b2] == '#':
            continue
        if g[a2][b2] == '!' or g[x2][y2] == '!':
            return False
        if g[x2][y2] == '#':
            x2, y2 = x, y
        if (a2, b2) == (x2, y2) or (x2, y2, a2, b2) == state:
            return True
        if (a2, b2, x2, y2) not in seen:
            seen.add((a2, b2, x2, y2))
            out.append((a2, b2, x2, y2))
    return False


def level(states, depth):
    if not states or depth > 255:
        return 'Impossible'
    out = []
    for state in states:
        if expand(state, out):
            return depth
    return level(out, depth + 1)


flat = ''.join(g)
print(level([divmod(flat.find('P'), m) + divmod(flat.find('H'), m)], 1))
