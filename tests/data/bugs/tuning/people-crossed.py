from collections import deque


def search(px, py, hx, hy):
    q = deque()
    q.append({'p': (px, py), 'h': (hx, hy), 'n': 0})
    old = set()
    while q:
        e = q.popleft()
        if e['n'] == 255:
            break
        for i in range(4):
            p = (e['p'][0] + X[i], e['p'][1] + Y[i])
            h = (e['h'][0] + X[K[i]], e['h'][1] + Y[K[i]])
            if M[p[0]][p[1]] in '!#' or M[h[0]][h[1]] == '!':
                continue
            if M[h[0]][h[1]] == '#':
                h = e['h']
            if p == h or (p == e['h'] and h == e['p']):
                return e['n'] + 1
            if p + h not in old:
                old.add(p + h)
                q.append({'p': p, 'h': h, 'n': e['n'] + 1})
    return 'Impossible'


X = [-1, 1, 0, 0]
Y = [0, 0, -1, 1]
n, m = map(int, input().split())
M = [input() for _ in range(n)]
K = ['NSWE'.index(c) for c in input().strip()]
for i in range(n):
    for j in range(m):
        if M[i][j] == 'H':
            x1, y1 = i, j
        if M[i][j] == 'P':
            x2, y2 = i, j

print(search(x1, y1, x2, y2))
