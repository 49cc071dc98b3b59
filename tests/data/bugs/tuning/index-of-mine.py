from collections import deque

size = input().split()
cave = [input() for _ in range(int(size[0]))]
magnet = input().strip()
names = 'NSWE'
dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]
start = []
for who in 'PH':
    for r, text in enumerate(cave):
        if who in text:
            start += [r, text.index(who)]
q = deque([tuple(start)])
deep = {q[0]: 0}
ans = 'Impossible'
while q and ans == 'Impossible':
    s = q.popleft()
    for i in range(4):
        a = s[0] + dr[i]
        b = s[1] + dc[i]

        j = magnet.index(names[i])

        c = s[2] + dr[j]
        d = s[3] + dc[j]
        if deep[s] < 255 and cave[a][b] not in '#!' and cave[c][d] != '!':
            if cave[c][d] == '#':
                c, d = s[2], s[3]
            if (a, b) == (c, d) or (c, d, a, b) == s:
                ans = deep[s] + 1
            if (a, b, c, d) not in deep:
                deep[a, b, c, d] = deep[s] + 1
                q.append((a, b, c, d))
print(ans)
