from collections import deque

H, W = map(int, input().split())
S = [input() for _ in range(H)]
T = input()
vec = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}
pairs = [vec[a] + vec[b] for a, b in zip('NSWE', T)]


def calc():
    (y0, x0), = [(y, x) for y in range(H) for x in range(W) if S[y][x] == 'P']
    (y1, x1), = [(y, x) for y in range(H) for x in range(W) if S[y][x] == 'H']
    que = deque([(0, y0, x0, y1, x1)])
    used = set()
    while que:
        c, py, px, hy, hx = que.popleft()
        if c == 255:
            break
        for a, b, e, f in pairs:
            qy, qx, iy, ix = py + a, px + b, hy + e, hx + f
            if S[qy][qx] in '#!' or S[iy][ix] == '!':
                continue
            if S[iy][ix] == '#':
                iy, ix = hy, hx
            if qy == iy and qx == ix:
                return c + 1

            if qy == hy and qx == hx and iy == py and ix == px:
                return c

            if (qy, qx, iy, ix) not in used:
                used.add((qy, qx, iy, ix))
                que.append((c + 1, qy, qx, iy, ix))
    return 'Impossible'


print(calc())
