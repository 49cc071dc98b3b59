from collections import deque


def bfs():
    q = deque()
    q.append((start, 0))
    book = [[False] * (n * m) for _ in range(n * m)]
    while q:
        (p, h), step = q.popleft()
        if step == 255:
            return -1
        for i in range(4):
            a = p + d1[i]
            b = h + d2[i]
            if g[a] == '#' or g[a] == '!':
                continue
            if g[b] == '!':
                continue
            elif g[b] == '#':
                b = h
            elif a == b or (a == h and b == p):
                return step + 1
            if not book[a][b]:
                book[a][b] = True
                q.append(((a, b), step + 1))
    return -1


n, m = map(int, input().split())
g = ''
for _ in range(n):
    g += input().strip()
d1 = [-m, m, -1, 1]
d2 = [d1['NSWE'.index(c)] for c in input().strip()]
start = (g.find('P'), g.find('H'))
r = bfs()
print('Impossible' if r == -1 else r)
