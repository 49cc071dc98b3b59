import heapq

n, m = map(int, input().split())
A = [input() for _ in range(n)]
B = input()
dr = {'N': -1, 'S': 1, 'W': 0, 'E': 0}
dc = {'N': 0, 'S': 0, 'W': -1, 'E': 1}
for i in range(n):
    for j in range(m):
        if A[i][j] == 'P':
            r1, c1 = i, j
        if A[i][j] == 'H':
            r2, c2 = i, j
heap = [(0, r1, c1, r2, c2)]
done = {(r1, c1, r2, c2)}
ans = 0
while heap and not ans:
    cost, r1, c1, r2, c2 = heapq.heappop(heap)
    for k in range(4):
        R1 = r1 + dr['NSWE'[k]]
        C1 = c1 + dc['NSWE'[k]]
        R2 = r2 + dr[B[k]]
        C2 = c2 + dc[B[k]]
        if A[R1][C1] == '#' or A[R1][C1] == '!':
            continue
        if not (0 <= R2 < n and 0 <= C2 < m) or A[R2][C2] == '!':
            continue
        if A[R2][C2] == '#':
            R2 = r2
            C2 = c1
        if (R1, C1) == (R2, C2) or ((R1, C1) == (r2, c2) and (R2, C2) == (r1, c1)):
            ans = cost + 1
        elif (R1, C1, R2, C2) not in done:
            done.add((R1, C1, R2, C2))
            heapq.heappush(heap, (cost + 1, R1, C1, R2, C2))
print(ans if 0 < ans <= 255 else 'Impossible')
