from collections import deque


def duqu():
    n, m = map(int, input().split())
    return [list(input()) for _ in range(n)], input()


def zhao(tu, zi):
    for i, hang in enumerate(tu):
        if zi in hang:
            return i, hang.index(zi)


def sousuo(tu, guize):
    pianyi = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}
    dui = deque([(zhao(tu, 'P'), zhao(tu, 'H'), 0)])
    quguo = set()
    while dui:
        p, h, bu = dui.popleft()
        if bu >= 255:
            return -1
        for a, b in zip('NSWE', guize):
            xp = (p[0] + pianyi[a][0], p[1] + pianyi[a][1])
            xh = (h[0] + pianyi[b][0], h[1] + pianyi[b][1])
            if tu[xp[0]][xp[1]] in '#!' or tu[xh[0]][xh[1]] == '!':
                continue
            if tu[xh[0]][xh[1]] == '#':
                xh = h
            if xp == xh:
                return bu + 1

            if xp == xh and xh == p:
                return bu + 1
            if (xp, xh) not in quguo:
                quguo.add((xp, xh))
                dui.append((xp, xh, bu + 1))
    return -1


jieguo = sousuo(*duqu())
print(jieguo if jieguo > 0 else 'Impossible')
