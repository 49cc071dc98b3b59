import queue

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def find(rows, letter):
    for r, row in enumerate(rows):
        for c, cell in enumerate(row):
            if cell == letter:
                return r, c


def main():
    n, m = [int(word) for word in input().split()]
    rows = []
    for _ in range(n):
        rows.append(list(input()))
    pulls = [STEPS['NSWE'.index(letter)] for letter in input().strip()]
    start = find(rows, 'P') + find(rows, 'H')
    dist = {start: 0}
    todo = queue.Queue()
    todo.put(start)
    while not todo.empty():
        now = todo.get()
        pr, pc, hr, hc = now
        if (pr, pc) == (hr, hc):
            print(dist[now] if dist[now] <= 255 else 'Impossible')
            return
        for i in range(4):
            r1 = pr + STEPS[i][0]
            c1 = pc + STEPS[i][1]
            r2 = hr + pulls[i][0]
            c2 = hc + pulls[i][1]
            if rows[r1][c1] == '#' or rows[r1][c1] == '!' or rows[r2][c2] == '!':
                continue
            if rows[r2][c2] == '#' or (r1, c1, r2, c2) == (hr, hc, pr, pc):
                r2 = hr
                c2 = hc
            state = (r1, c1, r2, c2)
            if state not in dist:
                dist[state] = dist[now] + 1
                todo.put(state)
    print('Impossible')


main()
