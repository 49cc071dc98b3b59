def chuli(ditu, cili, p, h):
    fx = {'N': [-1, 0], 'S': [1, 0], 'W': [0, -1], 'E': [0, 1]}
    dangqian = [p + h]
    jilu = {str(p + h)}
    bushu = 1
    while dangqian != [] and bushu <= 255:
        xiayi = []
        for z in dangqian:
            for i in range(4):
                a = fx['NSWE'[i]]
                b = fx[cili[i]]
                x = [z[0] + a[0], z[1] + a[1], z[2] + b[0], z[3] + b[1]]
                if ditu[x[0]][x[1]] in ['#', '!'] or ditu[x[2]][x[3]] == '!':
                    continue
                if ditu[x[2]][x[3]] == '#':
                    x[2] = z[2]
                    x[3] = z[3]
                if x[0:2] == x[2:4] or x == z[2:4] + z[0:2]:
                    return bushu
                if str(x) not in jilu:
                    jilu.add(str(x))
                    xiayi.append(x)
            bushu = bushu + 1
        dangqian = xiayi
    return 'Impossible'


n, m = map(int, input().split())
ditu = []
for i in range(n):
    ditu.append(input())
    for j in range(m):
        if ditu[i][j] == 'P':
            p = [i, j]
        if ditu[i][j] == 'H':
            h = [i, j]
print(chuli(ditu, input(), p, h))
