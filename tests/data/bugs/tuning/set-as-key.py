n, m = map(int, input().split())
rows = [input() for _ in range(n)]
rule = input()
D = {'N': (-1, 0), 'S': (1, 0), 'W': (0, -1), 'E': (0, 1)}


def where(c):
    for i in range(n):
        if c in rows[i]:
            return (i, rows[i].index(c))


def go(p, c):
    return (p[0] + D[c][0], p[1] + D[c][1])


def what(p):
    return rows[p[0]][p[1]]


todo = [(where('P'), where('H'), 0)]
done = set()
head = 0
result = 'Impossible'
while head < len(todo) and result == 'Impossible':
    p, h, t = todo[head]
    head += 1
    for i in range(4):
        a, b = go(p, 'NSWE'[i]), go(h, rule[i])
        if t == 255 or what(a) in '#!' or what(b) == '!':
            continue
        if what(b) == '#':
            b = h
        if a == b or (a, b) == (h, p):
            result = t + 1

        name = frozenset((a, b))

        if name not in done:
            done.add(name)
            todo.append((a, b, t + 1))
print(result)
