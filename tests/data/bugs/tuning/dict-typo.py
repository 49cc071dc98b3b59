import sys
from collections import deque

lines = sys.stdin.read().split()
n, m = int(lines[0]), int(lines[1])
board = ''.join(lines[2:n + 2])
paris_moves = [-m, m, -1, 1]

helen_table = {'N': -m, 'S': m, 'W': 1, 'E': -1}

helen_moves = [helen_table[c] for c in lines[n + 2]]
size = n * m


def search():
    begin = board.index('P') * size + board.index('H')
    dist = [-1] * (size * size)
    dist[begin] = 0
    dq = deque([begin])
    while dq:
        code = dq.popleft()
        p, h = divmod(code, size)
        for k in range(4):
            np = p + paris_moves[k]
            nh = h + helen_moves[k]
            if board[np] in '#!' or board[nh] == '!':
                continue
            if board[nh] == '#':
                nh = h
            if np == nh or (np == h and nh == p):
                return dist[code] + 1
            new = np * size + nh
            if dist[new] < 0:
                dist[new] = dist[code] + 1
                dq.append(new)
    return 256


result = search()
print(result if result < 256 else 'Impossible')
