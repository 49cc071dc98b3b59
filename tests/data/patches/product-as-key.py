from collections import deque
N, M = map(int, input().split())
G = [input().rstrip('\n') for _ in range(N)]
mag = input().rstrip('\n')
dr = {'N': -1, 'S': 1, 'W': 0, 'E': 0}
dc = {'N': 0, 'S': 0, 'W': -1, 'E': 1}

def key(a, b, c, d):
    return a * b * c * d

def bfs(a, b, c, d):
    q = deque([(a, b, c, d, 0)])
    seen = {key(a, b, c, d)}
    while q:
        a, b, c, d, t = q.popleft()
        if t >= 255:
            return -1
        for w, z in zip('NSWE', mag):
            e, f, g, h = a + dr[w], b + dc[w], c + dr[z], d + dc[z]
            if G[e][f] in '#!' or G[g][h] == '!':
                continue
            if G[g][h] == '#':
                g, h = c, d
            if (e, f) == (g, h) or (e, f, g, h) == (c, d, a, b):
                return t + 1
            if key(e, f, g, h) in seen:
                continue
            seen.add(key(e, f, g, h))
            q.append((e, f, g, h, t + 1))
    return -1

where = {G[i][j]: (i, j) for i in range(N) for j in range(M)}
res = bfs(*where['P'], *where['H'])
print(res if res > 0 else 'Impossible')
