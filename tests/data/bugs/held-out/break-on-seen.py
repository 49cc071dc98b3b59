import sys
from collections import deque

data = sys.stdin.read().split()
ROWS, COLS = int(data[0]), int(data[1])
CELLS = ''.join(data[2:2 + ROWS])
JUMP = {'N': -COLS, 'S': COLS, 'W': -1, 'E': 1}


def shortest():
    open_list = deque([(CELLS.index('P'), CELLS.index('H'), 0)])
    closed = set()
    while open_list:
        paris, helen, length = open_list.popleft()
        for mine, hers in zip('NSWE', data[-1]):
            p, h = paris + JUMP[mine], helen + JUMP[hers]
            if CELLS[p] in '#!' or CELLS[h] == '!':
                continue
            if CELLS[h] == '#':
                h = helen
            if p == h or (p, h) == (helen, paris):
                return length + 1
            if (p, h) in closed:
                break
            closed.add((p, h))
            open_list.append((p, h, length + 1))
    return 10000


answer = shortest()
if answer > 255:
    answer = 'Impossible'
print(answer)
