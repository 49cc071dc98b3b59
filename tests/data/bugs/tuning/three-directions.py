def main():
    n, m = map(int, input().split())
    grid = []
    for i in range(n):
        row = input()
        grid.append(row)
        if 'P' in row:
            p = complex(i, row.index('P'))
        if 'H' in row:
            h = complex(i, row.index('H'))
    way = {'N': -1, 'S': 1, 'W': -1j, 'E': 1j}
    mine = [way[c] for c in 'NSWE']
    hers = [way[c] for c in input().strip()]

    def at(z):
        return grid[int(z.real)][int(z.imag)]

    level = {(p, h)}
    old = set(level)
    for count in range(1, 256):
        following = set()
        for p, h in level:
            for k in range(0, 3):
                a = p + mine[k]
                b = h + hers[k]
                if at(a) in '#!' or at(b) == '!':
                    continue
                if at(b) == '#':
                    b = h
                if a == b or (a == h and b == p):
                    print(count)
                    return
                if (a, b) not in old:
                    old.add((a, b))
                    following.add((a, b))
        level = following
    print('Impossible')


main()
