n, m = [int(x) for x in input().split()]
ditu = []
for i in range(n):
    ditu.append(input())
cishi = input()
fx = [(-1, 0), (1, 0), (0, -1), (0, 1)]
ming = ['N', 'S', 'W', 'E']
for i in range(n):
    for j in range(m):
        if ditu[i][j] == 'P':
            p = (i, j)
        elif ditu[i][j] == 'H':
            h = (i, j)
ceng = [(p, h)]
zouguo = set(ceng)
bu = 0
daan = -1
while len(ceng) > 0 and daan == -1 and bu < 255:
    bu += 1
    xin = []
    for p, h in ceng:
        for i in range(4):
            zi = cishi[i]
            for i in range(4):
                if ming[i] == zi:
                    h1 = (h[0] + fx[i][0], h[1] + fx[i][1])
                    break
            p1 = (p[0] + fx[i][0], p[1] + fx[i][1])
            if ditu[p1[0]][p1[1]] in '#!' or ditu[h1[0]][h1[1]] == '!':
                continue
            if ditu[h1[0]][h1[1]] == '#':
                h1 = h
            if p1 == h1 or (p1 == h and h1 == p):
                daan = bu
            if (p1, h1) not in zouguo:
                zouguo.add((p1, h1))
                xin.append((p1, h1))
    ceng = xin
if daan == -1:
    print('Impossible')
else:
    print(daan)
