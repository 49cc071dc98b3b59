from collections import deque

n, m = map(int, input().split())
g = [input() for _ in range(n)]
w = input()
v = {'N': [-1, 0], 'S': [1, 0], 'W': [0, -1], 'E': [0, 1]}
begin = [None, None]
for i in range(n):
    for j in range(m):
        if g[i][j] in 'PH':
            begin['PH'.index(g[i][j])] = [i, j]


def cell(p):
    return g[p[0]][p[1]] if 0 <= p[0] < n and 0 <= p[1] < m else '!'


def main():
    q = deque([(begin, 0)])
    seen = set()
    while q:
        s, t = q.popleft()
        for i in range(4):
            r = s.copy()
            for k in range(2):
                r[0][k] += v['NSWE'[i]][k]
                r[1][k] += v[w[i]][k]
            if t > 254 or cell(r[0]) in '#!' or cell(r[1]) == '!':
                continue
            if cell(r[1]) == '#':
                r[1] = s[1]
            if r[0] == r[1] or r == s[::-1]:
                return t + 1
            if tuple(r[0] + r[1]) not in seen:
                seen.add(tuple(r[0] + r[1]))
                q.append((r, t + 1))
    return 'Impossible'


print(main())
