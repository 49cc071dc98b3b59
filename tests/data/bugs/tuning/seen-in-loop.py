from collections import deque

n, m = map(int, input().split())
dt = [input() for i in range(n)]
fx = input()
zou = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}
z = ''.join(dt)
dl = deque()
dl.append((z.find('P') // m, z.find('P') % m, z.find('H') // m, z.find('H') % m, 0))
jg = 0
while len(dl) > 0 and jg == 0:
    a, b, c, d, e = dl.popleft()
    fw = set()
    if e == 255:
        break
    for i in range(4):
        a1, b1 = a + zou['NSWE'[i]][0], b + zou['NSWE'[i]][1]
        c1, d1 = c + zou[fx[i]][0], d + zou[fx[i]][1]
        if dt[a1][b1] == '#' or dt[a1][b1] == '!' or dt[c1][d1] == '!':
            continue
        if dt[c1][d1] == '#':
            c1, d1 = c, d
        if a1 == c1 and b1 == d1 or a1 == c and b1 == d and c1 == a and d1 == b:
            jg = e + 1
        if (a1, b1, c1, d1) not in fw:
            fw.add((a1, b1, c1, d1))
            dl.append((a1, b1, c1, d1, e + 1))
print(jg if jg else 'Impossible')
