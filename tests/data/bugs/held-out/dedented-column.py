from collections import deque

DIR = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}


def step(board, px, py, hx, hy, mine, hers):
    px += DIR[mine][0]
    py += DIR[mine][1]
    if board[px][py] == '#' or board[px][py] == '!':
        return None
    ahead = board[hx + DIR[hers][0]][hy + DIR[hers][1]]
    if ahead == '!':
        return None
    if ahead != '#':
        hx += DIR[hers][0]
    hy += DIR[hers][1] * (0 < hy + DIR[hers][1] < len(board[0]) - 1)
    return px, py, hx, hy


def main():
    n, m = map(int, input().split())
    board = [input() for _ in range(n)]
    magnet = input()
    whole = ''.join(board)
    start = divmod(whole.index('P'), m) + divmod(whole.index('H'), m)
    far = {start: 0}
    q = deque([start])
    while q and far[q[0]] < 255:
        s = q.popleft()
        for i in range(4):
            t = step(board, *s, 'NSWE'[i], magnet[i])
            if t is None:
                continue
            if t[:2] == t[2:] or t == s[2:] + s[:2]:
                return far[s] + 1
            if t not in far:
                far[t] = far[s] + 1
                q.append(t)
    return 'Impossible'


print(main())
