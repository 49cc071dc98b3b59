from collections import deque


def escape(a, order):
    n, m = len(a), len(a[0])
    move = [(-1, 0), (1, 0), (0, -1), (0, 1)]
    pull = [move['NSWE'.find(c)] for c in order]
    pos = lambda c: [(i, j) for i in range(n) for j in range(m) if a[i][j] == c][0]
    q, old = deque([pos('P') + pos('H') + (0,)]), set()
    while q:
        x, y, u, v, t = q.popleft()
        for (dx, dy), (du, dv) in zip(move, pull):
            X, Y, U, V = x + dx, y + dy, u + du, v + dv
            if t >= 255 or not (0 <= U < n and 0 <= V < m):
                continue
            if a[X][Y] in '#!' or a[U][V] == '!':
                continue
            if a[U][V] == '#':
                U = u
                V == v
            if (X, Y) == (U, V) or (X, Y, U, V) == (u, v, x, y):
                return t + 1
            if (X, Y, U, V) not in old:
                old.add((X, Y, U, V))
                q.append((X, Y, U, V, t + 1))
    return 'Impossible'


rows = [input() for _ in range(int(input().split()[0]))]
print(escape(rows, input().strip()))
