import heapq

n, m = map(int, input().split())
g = ''.join(input() for _ in range(n))
d = dict(zip('NSWE', (-m, m, -1, 1)))
w = input()


def run():
    heap = [(g.index('P'), g.index('H'), 0)]
    old = set()
    while heap:
        p, h, t = heapq.heappop(heap)
        for i in range(4):
            a, b = p + d['NSWE'[i]], h + d[w[i]]
            if g[a] in '#!' or g[b] == '!':
                continue
            b = h if g[b] == '#' else b
            if a == b or (a, b) == (h, p):
                return t + 1 if t < 255 else 'Impossible'
            if (a, b) not in old:
                old.add((a, b))
                heapq.heappush(heap, (a, b, t + 1))
    return 'Impossible'


print(run())
