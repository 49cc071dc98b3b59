import sys
from collections import deque


def read():
    t = sys.stdin.read().split()
    return t[2:-1], t[-1]


def main():
    grid, letters = read()
    offset = dict(N=(-1, 0), S=(1, 0), W=(0, -1), E=(0, 1))

    follow = dict(zip(letters, 'NSWE'))

    cells = {c: (i, j) for i, r in enumerate(grid) for j, c in enumerate(r)}
    q = deque([cells['P'] + cells['H']])
    far = {q[0]: 0}
    while q:
        s = q.popleft()
        for d in 'NSWE':
            i, j = s[0] + offset[d][0], s[1] + offset[d][1]
            e = offset[follow[d]]
            k, l = s[2] + e[0], s[3] + e[1]
            if grid[i][j] in '#!' or grid[k][l] == '!' or far[s] == 255:
                continue
            if grid[k][l] == '#':
                k, l = s[2:]
            if (i, j) == (k, l) or (k, l, i, j) == s:
                return far[s] + 1
            if (i, j, k, l) not in far:
                far[i, j, k, l] = far[s] + 1
                q.append((i, j, k, l))
    return 'Impossible'


print(main())
