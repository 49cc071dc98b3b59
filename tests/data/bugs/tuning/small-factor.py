from collections import deque

n, m = map(int, input().split())
t = [input() for _ in range(n)]
z = input()
v = [(-1, 0), (1, 0), (0, -1), (0, 1)]
w = [v['NSWE'.index(c)] for c in z.strip()]


def key(a, b, c, d):
    return (a * 20 + b) + (c * 20 + d) * 20


def go():
    s = ''.join(t)
    a, b = s.index('P') // m, s.index('P') % m
    c, d = s.index('H') // m, s.index('H') % m
    flag = [0] * 160000
    flag[key(a, b, c, d)] = 1
    q = deque([(a, b, c, d, 1)])
    while len(q) != 0:
        a, b, c, d, k = q.popleft()
        if k > 255:
            break
        for i in range(4):
            e, f = a + v[i][0], b + v[i][1]
            g, h = c + w[i][0], d + w[i][1]
            if t[e][f] == '#' or t[e][f] == '!' or t[g][h] == '!':
                continue
            if t[g][h] == '#':
                g, h = c, d
            if e == g and f == h or e == c and f == d and g == a and h == b:
                return k
            if flag[key(e, f, g, h)] == 0:
                flag[key(e, f, g, h)] = 1
                q.append((e, f, g, h, k + 1))
    return 'Impossible'


print(go())
