import sys
from collections import deque

tokens = sys.stdin.read().split()
lines = tokens[2:-1]

PARIS = [(-1, 0), (-1, 0), (0, -1), (0, 1)]

HELEN = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}


def successors(state):
    result = []
    for (a, b), letter in zip(PARIS, tokens[-1]):
        c, d = HELEN[letter]
        if lines[state[0] + a][state[1] + b] in '#!':
            continue
        ahead = lines[state[2] + c][state[3] + d]
        if ahead == '#':
            result.append((state[0] + a, state[1] + b, state[2], state[3]))
        elif ahead != '!':
            result.append((state[0] + a, state[1] + b, state[2] + c, state[3] + d))
    return result


def solve():
    width, whole = len(lines[0]), ''.join(lines)
    first = divmod(whole.find('P'), width) + divmod(whole.find('H'), width)
    todo, cost = deque([first]), {first: 0}
    while todo and cost[todo[0]] < 255:
        state = todo.popleft()
        for other in successors(state):
            if other[:2] == other[2:] or other == state[2:] + state[:2]:
                return cost[state] + 1
            if other not in cost:
                cost[other] = cost[state] + 1
                todo.append(other)
    return 'Impossible'


print(solve())
