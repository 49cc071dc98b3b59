from collections import deque

DX = [-1, 1, 0, 0]
DY = [0, 0, -1, 1]


def search(grid: list[str], pulls: list[int], start: tuple[int, int, int, int]) -> int:
    dist = {start: 0}
    todo = deque([start])
    while todo:
        state = todo.popleft()
        px, py, hx, hy = state
        if dist[state] >= 255:
            break
        for k in range(4):
            ax, ay = px + DX[k], py + DY[k]
            bx, by = hx + DX[pulls[k]], hy + DY[pulls[k]]
            if grid[ax][ay] == '#' or grid[ax][ay] == '!' or grid[bx][by] == '!':
                continue
            if grid[bx][by] == '#':
                bx, by = hx, hy
            after = (ax, ay, bx, by)
            if (ax, ay) == (bx, by) or after == (hx, hy, px, py):
                return dist[state] + 1
            if after not in dist:
                dist[after] = dist[state] + 1
                todo.append(after)
    return -1


n, m = map(int, input().split())
rows = [input().strip() for _ in range(n)]
order = ["NSWE".index(letter) for letter in input().strip()]
p = "".join(rows).index('P')
h = "".join(rows).index('H')
best = search(rows, order, (p // m, p % m, h // m, h % m))
print(best if best > 0 else "Impossible")
