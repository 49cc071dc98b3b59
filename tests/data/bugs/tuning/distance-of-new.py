from collections import defaultdict, deque

R, C = map(int, input().split())
G = [input() for _ in range(R)]
W = input()
M = dict(zip('NSWE', [(-1, 0), (1, 0), (0, -1), (0, 1)]))
P = next((r, G[r].index('P')) for r in range(R) if 'P' in G[r])
H = next((r, G[r].index('H')) for r in range(R) if 'H' in G[r])
dist = defaultdict(int)
been = {P + H}


def search():
    queue = deque([P + H])
    while queue:
        old = queue.popleft()
        for a, b in zip('NSWE', W):
            new = (old[0] + M[a][0], old[1] + M[a][1], old[2] + M[b][0], old[3] + M[b][1])
            if G[new[0]][new[1]] in '#!' or G[new[2]][new[3]] == '!':
                continue
            if G[new[2]][new[3]] == '#':
                new = new[:2] + old[2:]
            if new[:2] == new[2:] or new == old[2:] + old[:2]:
                return dist[old] + 1
            if new in been:
                continue
            been.add(new)
            queue.append(new)
            dist[new] = dist[new] + 1
    return 256


k = search()
print(k if k <= 255 else 'Impossible')
