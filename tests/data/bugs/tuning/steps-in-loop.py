from collections import deque

n, m = map(int, input().split())
mp = [' '] + [' ' + input() for _ in range(n)]
s = input()
dirs = dict(N=(-1, 0), S=(1, 0), W=(0, -1), E=(0, 1))
for x in range(1, n + 1):
    if 'P' in mp[x]:
        P = (x, mp[x].find('P'))
    if 'H' in mp[x]:
        H = (x, mp[x].find('H'))
q = deque()
q.append([P[0], P[1], H[0], H[1], 0])
vis = set()
while q:
    x, y, u, v, cnt = q.popleft()
    for i, c in enumerate('NSWE'):
        x1, y1 = x + dirs[c][0], y + dirs[c][1]
        u1, v1 = u + dirs[s[i]][0], v + dirs[s[i]][1]
        if mp[x1][y1] in ('#', '!') or mp[u1][v1] == '!':
            continue
        if mp[u1][v1] == '#':
            u1, v1 = u, v
        cnt += 1
        if cnt > 255:
            continue
        if (x1 == u1 and y1 == v1) or (x1 == u and y1 == v and u1 == x and v1 == y):
            print(cnt)
            exit()
        if (x1, y1, u1, v1) not in vis:
            vis.add((x1, y1, u1, v1))
            q.append([x1, y1, u1, v1, cnt])
print('Impossible')
