import sys


def main():
    data = sys.stdin.read().split()
    n = int(data[0])
    maze = data[2:2 + n]
    mag = data[2 + n]
    step = {'N': [-1, 0], 'S': [1, 0], 'W': [0, -1], 'E': [0, 1]}
    for r, row in enumerate(maze):
        if 'P' in row:
            paris = [r, row.index('P')]
        if 'H' in row:
            helen = [r, row.index('H')]
    queue = [(paris, helen, 0)]
    seen = {tuple(paris + helen)}
    for p, h, t in queue:
        if t == 255:
            break
        for mine, hers in zip('NSWE', mag):
            p2 = [p[0] + step[mine][0], p[1] + step[mine][1]]
            if maze[p2[0]][p2[1]] in '#!':
                continue
            target = maze[h[0] + step[hers][0]][h[1] + step[hers][1]]
            if target == '!':
                continue
            h2 = h
            if target != '#':
                h2[0] += step[hers][0]
                h2[1] += step[hers][1]
            if p2 == h2 or (p2 == h and h2 == p):
                print(t + 1)
                return
            key = tuple(p2 + h2)
            if key not in seen:
                seen.add(key)
                queue.append((p2, h2, t + 1))
    print('Impossible')


main()
