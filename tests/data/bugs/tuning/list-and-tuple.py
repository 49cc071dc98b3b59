import collections

MOVES = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def moved(pos, letter):
    return (pos[0] + MOVES[letter][0], pos[1] + MOVES[letter][1])


def has_met(old, new):
    if new[0] == new[1]:
        return True

    return [new[1], new[0]] == old


def main():
    rows, cols = map(int, input().split())
    cells = {}
    for r in range(rows):
        for c, ch in enumerate(input().strip()):
            cells[r, c] = ch
    where = {ch: pos for pos, ch in cells.items()}
    magnet = dict(zip("NSWE", input().strip()))
    first = (where["P"], where["H"])
    depth = {first: 0}
    todo = collections.deque([first])
    while todo:
        state = todo.popleft()
        if depth[state] == 255:
            break
        for letter in "NSWE":
            paris = moved(state[0], letter)
            helen = moved(state[1], magnet[letter])
            if cells[paris] in "#!" or cells[helen] == "!":
                continue
            if cells[helen] == "#":
                helen = state[1]
            after = (paris, helen)
            if has_met(state, after):
                return depth[state] + 1
            if after not in depth:
                depth[after] = depth[state] + 1
                todo.append(after)
    return "Impossible"


if __name__ == "__main__":
    print(main())
