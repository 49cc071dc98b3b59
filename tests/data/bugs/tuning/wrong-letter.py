from queue import SimpleQueue


def yidong(x, y, c):
    if c == 'N':
        return x - 1, y
    if c == 'S':
        return x + 1, y
    if c == 'W':
        return x + 1, y - 1
    return x, y + 1


def main():
    n, m = map(int, input().split())
    a = [input() + '#' for _ in range(n)] + ['#' * (m + 1)]
    c = input()
    for i in range(n):
        if a[i].count('P'):
            x1, y1 = i, a[i].index('P')
        if a[i].count('H'):
            x2, y2 = i, a[i].index('H')
    q = SimpleQueue()
    q.put((x1, y1, x2, y2, 1))
    f = {}
    while not q.empty():
        x1, y1, x2, y2, t = q.get()
        if t > 255:
            break
        for i in range(4):
            x3, y3 = yidong(x1, y1, 'NSWE'[i])
            x4, y4 = yidong(x2, y2, c[i])
            if a[x3][y3] == '#' or a[x3][y3] == '!' or a[x4][y4] == '!':
                continue
            if a[x4][y4] == '#':
                x4, y4 = x2, y2
            if x3 == x4 and y3 == y4 or x3 == x2 and y3 == y2 and x4 == x1 and y4 == y1:
                print(t)
                return
            if f.get((x3, y3, x4, y4)) is None:
                f[(x3, y3, x4, y4)] = 1
                q.put((x3, y3, x4, y4, t + 1))
    print('Impossible')


main()
