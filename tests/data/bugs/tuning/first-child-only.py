from queue import Queue


class Node:
    def __init__(self, px, py, hx, hy, step):
        self.px = px
        self.py = py
        self.hx = hx
        self.hy = hy
        self.step = step


def bfs(start):
    q = Queue()
    q.put(start)
    visited = set()
    while not q.empty():
        now = q.get()
        if now.step >= 255:
            return -1
        for i in range(4):
            px, py = now.px + d[i][0], now.py + d[i][1]
            hx, hy = now.hx + d[to[i]][0], now.hy + d[to[i]][1]
            if a[px][py] == '#' or a[px][py] == '!' or a[hx][hy] == '!':
                continue
            if a[hx][hy] == '#':
                hx, hy = now.hx, now.hy
            if px == hx and py == hy:
                return now.step + 1
            if px == now.hx and py == now.hy and hx == now.px and hy == now.py:
                return now.step + 1
            if (px, py, hx, hy) in visited:
                continue
            visited.add((px, py, hx, hy))
            q.put(Node(px, py, hx, hy, now.step + 1))
            break
    return -1


n, m = map(int, input().split())
a = [input() for _ in range(n)]
d = [[-1, 0], [1, 0], [0, -1], [0, 1]]
to = ['NSWE'.find(c) for c in input().strip()]
s = Node(0, 0, 0, 0, 0)
for i in range(n):
    for j in range(m):
        if a[i][j] == 'P':
            s.px, s.py = i, j
        if a[i][j] == 'H':
            s.hx, s.hy = i, j
r = bfs(s)
print('Impossible' if r < 0 else r)
