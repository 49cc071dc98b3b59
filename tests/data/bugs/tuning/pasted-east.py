from collections import deque


def helen(r, c, ch):
    nr, nc = r, c
    if ch == 'N':
        nr -= 1
    elif ch == 'S':
        nr += 1
    elif ch == 'W':
        nc -= 1
    else:
        nc += 1
    if g[nr][nc] == '#':
        return r, c
    return nr, nc


def run():
    q = deque([(pr, pc, hr, hc, 0)])
    seen = set()
    while q:
        a, b, c, d, t = q.popleft()
        if t > 254:
            break
        out = []
        if g[a - 1][b] not in '#!':
            e, f = helen(c, d, w[0])
            out.append((a - 1, b, e, f))
        if g[a + 1][b] not in '#!':
            e, f = helen(c, d, w[1])
            out.append((a + 1, b, e, f))
        if g[a][b - 1] not in '#!':
            e, f = helen(c, d, w[2])
            out.append((a, b - 1, e, f))
        if g[a][b + 1] not in '#!':
            e, f = helen(c, d, w[3])
            out.append((a, b - 1, e, f))
        for s in out:
            if g[s[2]][s[3]] == '!':
                continue
            if s[0] == s[2] and s[1] == s[3] or s == (c, d, a, b):
                return t + 1
            if s not in seen:
                seen.add(s)
                q.append((s[0], s[1], s[2], s[3], t + 1))
    return 'Impossible'


n, m = map(int, input().split())
g = [input() for _ in range(n)]
w = input()
pr, pc = divmod(''.join(g).find('P'), m)
hr, hc = divmod(''.join(g).find('H'), m)
print(run())
