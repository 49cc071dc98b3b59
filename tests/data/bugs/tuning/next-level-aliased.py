n, m = map(int, input().split())
s = ''.join(input() for _ in range(n))
d = {'N': -m, 'S': m, 'W': -1, 'E': 1}
pairs = [(d[a], d[b]) for a, b in zip('NSWE', input())]


def count():
    this = [(s.find('P'), s.find('H'))]
    known = set(this)
    for k in range(1, 256):
        following = this
        for p, h in this:
            for a, b in pairs:
                if s[p + a] in '#!' or s[h + b] == '!':
                    continue
                q = p + a
                i = h if s[h + b] == '#' else h + b
                if q == i or (q, i) == (h, p):
                    return k
                if (q, i) not in known:
                    known.add((q, i))
                    following.append((q, i))
        this = following
    return 'Impossible'


print(count())
