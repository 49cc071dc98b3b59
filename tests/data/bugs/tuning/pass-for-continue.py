import collections

line = input().split()
row, col = int(line[0]), int(line[1])
dungeon = ['#' * (col + 2)] + ['#' + input() + '#' for _ in range(row)] + ['#' * (col + 2)]
stone = input()
table = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}
for y in range(row + 2):
    for x in range(col + 2):
        if dungeon[y][x] == 'P':
            paris = (y, x)
        if dungeon[y][x] == 'H':
            helen = (y, x)
waiting = collections.deque([(paris, helen)])
steps = {(paris, helen): 0}
least = None
while waiting and least is None:
    paris, helen = waiting.popleft()
    for number, letter in enumerate('NSWE'):
        p = (paris[0] + table[letter][0], paris[1] + table[letter][1])
        h = (helen[0] + table[stone[number]][0], helen[1] + table[stone[number]][1])
        if dungeon[p[0]][p[1]] == '#' or dungeon[p[0]][p[1]] == '!':
            continue
        if dungeon[h[0]][h[1]] == '#':
            h = helen
        if dungeon[h[0]][h[1]] == '!':
            pass
        if p == h or (p == helen and h == paris):
            least = steps[paris, helen] + 1
        if (p, h) not in steps:
            steps[p, h] = steps[paris, helen] + 1
            waiting.append((p, h))
print('Impossible' if least is None or least > 255 else least)
