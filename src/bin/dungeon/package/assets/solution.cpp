// Escape the Dungeon: breadth-first search over pairs of positions.
#include <cstdio>
#include <cstring>
#ifdef TOO_SLOW
#include <list>
#endif
#include <vector>

namespace {

struct Spot {
    int row, col;
    bool operator==(const Spot& other) const { return row == other.row && col == other.col; }
};

struct State {
    Spot paris, helen;
#ifdef COUNTER_OVERFLOW
    unsigned char steps;
#else
    int steps;
#endif
};

#ifdef MAGNET_ORDER
const char WALKS[] = "NESW";
#else
const char WALKS[] = "NSWE";
#endif
const int TRY_ORDER[4] = {0, 1, 2, 3};

int rows, cols;
char grid[20][21], magnet[5];
#ifdef TOO_SLOW
std::list<std::pair<std::vector<int>, bool>> seen;
#elif defined(KEY_COLLISION)
bool seen[30000];
#else
bool seen[20][20][20][20];
#endif

Spot toward(Spot from, char direction) {
#ifdef NORTH_SOUTH_FLIPPED
    const int down = (direction == 'N') - (direction == 'S');
#else
    const int down = (direction == 'S') - (direction == 'N');
#endif
    const int right = (direction == 'E') - (direction == 'W');
#ifdef AXES_SWAPPED
    return {from.row + right, from.col + down};
#else
    return {from.row + down, from.col + right};
#endif
}

char pull(int walk) {
#ifdef MAGNET_INVERTED
    return WALKS[std::strchr(magnet, WALKS[walk]) - magnet];
#else
    return magnet[walk];
#endif
}

char cell(Spot at) {
    if (at.row < 0 || at.col < 0 || at.row >= rows || at.col >= cols) return '#';
#ifdef ROWS_COLS_SWAPPED
    if (at.row >= cols || at.col >= rows) return '#';
#endif
#ifdef LAVA_IGNORED
    if (grid[at.row][at.col] == '!') return '.';
#endif
    return grid[at.row][at.col];
}

Spot take(char person) {
    for (int row = 0;; row++) {
        if (char* place = std::strchr(grid[row], person)) {
#ifndef START_CELLS_BLOCKED
            *place = '.';
#endif
            return {row, static_cast<int>(place - grid[row])};
        }
    }
}

bool& mark(const State& state) {
#ifdef SEEN_PER_PERSON
    return seen[state.paris.row][state.paris.col][0][0];
#elif defined(KEY_COLLISION)
    return seen[state.paris.row * 1000 + state.paris.col * 100 + state.helen.row * 10 + state.helen.col];
#elif defined(TOO_SLOW)
    const std::vector<int> key = {state.paris.row, state.paris.col, state.helen.row, state.helen.col};
    for (auto& entry : seen) {
        if (entry.first == key) return entry.second;
    }
    seen.emplace_back(key, false);
    return seen.back().second;
#else
    return seen[state.paris.row][state.paris.col][state.helen.row][state.helen.col];
#endif
}

// The fewest steps to a meeting, or -1.
int search(const State& start) {
#ifdef MEMORY_ERROR
    State queue[20000];
#else
    std::vector<State> queue;
#endif
    int end = 0;
    const auto push = [&](const State& state) {
#ifndef MEMORY_ERROR
        queue.emplace_back();
#endif
        queue[end++] = state;
#ifndef MARK_ON_POP
        mark(state) = true;
#endif
    };
    push(start);
#ifdef DEPTH_FIRST
    while (end > 0) {
        const State from = queue[--end];
#else
    for (int next = 0; next < end; next++) {
        const State from = queue[next];
#endif
#ifdef MARK_ON_POP
        mark(from) = true;
#endif
#ifdef LATE_MEETING
        if (from.paris == from.helen) return from.steps;
#endif
#ifdef LIMIT_TOO_HIGH
        if (from.steps > 255) break;
#elif defined(LIMIT_TOO_LOW)
        if (from.steps + 1 >= 255) break;
#elif defined(COUNTER_OVERFLOW)
        if (from.steps > 255) break;
#elif !defined(NO_LIMIT)
        if (from.steps == 255) break;
#endif
        for (const int walk : TRY_ORDER) {
            State to = {toward(from.paris, WALKS[walk]), toward(from.helen, pull(walk)), from.steps};
            to.steps++;
            if (cell(to.paris) != '.') continue;
#ifndef LAVA_AS_ROCK
            if (cell(to.helen) == '!') continue;
#endif
#ifdef ROCK_CANCELS_STEP
            if (cell(to.helen) == '#') continue;
#endif
#ifndef MEETING_BEFORE_ROCK
            if (cell(to.helen) != '.') to.helen = from.helen;
#endif
#ifdef SWAP_AFTER_SEEN
            if (mark(to)) continue;
#endif
#ifndef LATE_MEETING
            if (to.paris == to.helen) return to.steps;
#endif
#ifdef ONE_SIDED_SWAP
            if (to.paris == from.helen || to.helen == from.paris) return to.steps;
#elif !defined(NO_SWAP)
            if (to.paris == from.helen && to.helen == from.paris) return to.steps;
#endif
#ifdef MEETING_BEFORE_ROCK
            if (cell(to.helen) != '.') to.helen = from.helen;
#endif
#ifndef NO_SEEN
            if (mark(to)) continue;
#endif
            push(to);
        }
    }
    return -1;
}

}  // namespace

int main() {
    while (std::scanf("%d %d", &rows, &cols) == 2) {
        for (int row = 0; row < rows; row++) {
            if (std::scanf("%20s", grid[row]) != 1) return 1;
        }
        if (std::scanf("%4s", magnet) != 1) return 1;
#ifdef TOO_SLOW
        seen.clear();
#elif !defined(STALE_STATE)
        std::memset(seen, 0, sizeof seen);
#endif
        const int steps = search({take('P'), take('H'), 0});
#ifdef WRONG_IMPOSSIBLE_WORD
        std::printf("%d\n", steps);
#elif defined(OFF_BY_ONE)
        steps < 0 ? std::puts("Impossible") : std::printf("%d\n", steps - 1);
#else
        if (steps < 0) {
            std::puts("Impossible");
        } else {
            std::printf("%d\n", steps);
        }
#endif
    }
}
