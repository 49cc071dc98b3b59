from collections import deque


class Node:
    step = 0

    def __init__(self, p, h, step):
        self.p = p
        self.h = h
        Node.step = step


def add(a, b):
    return a[0] + b[0], a[1] + b[1]


n, m = map(int, input().split())
board = {(i, j): c for i in range(n) for j, c in enumerate(input())}
ways = [(-1, 0), (1, 0), (0, -1), (0, 1)]
drag = [ways['NSWE'.index(c)] for c in input().strip()]
find = {c: at for at, c in board.items()}
q = deque([Node(find['P'], find['H'], 0)])
used = set()
out = 0
while q and not out:
    cur = q.popleft()
    for w, d in zip(ways, drag):
        p, h = add(cur.p, w), add(cur.h, d)
        if board[p] in '#!' or board[h] == '!':
            continue
        if board[h] == '#':
            h = cur.h
        if p == h or (p == cur.h and h == cur.p):
            out = cur.step + 1
            break
        if (p, h) not in used:
            used.add((p, h))
            q.append(Node(p, h, cur.step + 1))
print(out if 0 < out <= 255 else 'Impossible')
