from collections import deque


def inside(x, y):
    return 0 <= x < n and 0 <= y < n


def walkable(x, y):
    if not inside(x, y):
        return False
    return room[x][y] != '#' and room[x][y] != '!'


n, m = map(int, input().split())
room = [input() for _ in range(n)]
force = input()
delta = {'E': (0, 1), 'S': (1, 0), 'W': (0, -1), 'N': (-1, 0)}
pull = {'N': force[0], 'S': force[1], 'W': force[2], 'E': force[3]}
pos = {room[i][j]: (i, j) for i in range(n) for j in range(m)}
q = deque([(*pos['P'], *pos['H'], 0)])
been = set()
answer = None
while q and answer is None:
    px, py, hx, hy, t = q.popleft()
    for name, (ax, ay) in delta.items():
        bx, by = delta[pull[name]]
        if not walkable(px + ax, py + ay):
            continue
        if room[hx + bx][hy + by] == '!':
            continue
        if room[hx + bx][hy + by] == '#':
            bx = by = 0
        new = (px + ax, py + ay, hx + bx, hy + by)
        if new[:2] == new[2:] or new == (hx, hy, px, py):
            answer = t + 1
            break
        if new not in been:
            been.add(new)
            q.append(new + (t + 1,))
print(answer if answer and answer <= 255 else 'Impossible')
