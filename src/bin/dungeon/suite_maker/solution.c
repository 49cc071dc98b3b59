/* The right program that the mutants are made from. */
#include <stdio.h>
#include <string.h>

#define QUEUE 160000
#define SLOTS 262139

struct State { int pr, pc, hr, hc, steps; };

static const int ORDER[4] = {0, 1, 2, 3};
static int n, m, head, tail;
static char map[22][22], magnet[8];
static struct State queue[QUEUE];
static long long slots[SLOTS];

static long long key(int pr, int pc, int hr, int hc) {
    return ((pr * 20 + pc) * 20 + hr) * 20 + hc;
}

/* An exact set of keys, so that only the key itself can collide. */
static int is_new(long long wanted) {
    const long long stored = 2 * wanted + 1;
    unsigned long long slot = (unsigned long long)stored * 7 % SLOTS;
    while (slots[slot] && slots[slot] != stored) slot = (slot + 1) % SLOTS;
    if (slots[slot]) return 0;
    slots[slot] = stored;
    return 1;
}

static void push(struct State state) { queue[tail++ % QUEUE] = state; }

static int search(void) {
    /* Tokens are edited from here */
    const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
    struct State u = {0, 0, 0, 0, 0};
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (map[r][c] == 'P') u.pr = r, u.pc = c;
            if (map[r][c] == 'H') u.hr = r, u.hc = c;
        }
    }
    is_new(key(u.pr, u.pc, u.hr, u.hc));
    push(u);
    while (head < tail) {
        u = queue[head++ % QUEUE];
        if (u.steps >= 255) break;
        for (int k = 0; k < 4; k++) {
            const int walk = ORDER[k], pull = (int)strcspn("NSWE", (char[]){magnet[walk], 0});
            struct State v = {u.pr + dr[walk], u.pc + dc[walk], u.hr + dr[pull], u.hc + dc[pull], u.steps + 1};
            if (v.pr < 1 || v.pr > n - 2 || v.pc < 1 || v.pc > m - 2) continue;
            if (map[v.pr][v.pc] == '#' || map[v.pr][v.pc] == '!') continue;
            if (map[v.hr][v.hc] == '!') continue;
            if (map[v.hr][v.hc] == '#') v.hr = u.hr, v.hc = u.hc;
            if (v.pr == v.hr && v.pc == v.hc) return v.steps;
            if (v.pr == u.hr && v.pc == u.hc && v.hr == u.pr && v.hc == u.pc) return v.steps;
            if (!is_new(key(v.pr, v.pc, v.hr, v.hc))) continue;
            push(v);
        }
    }
    /* to here. */
    return -1;
}

int main(void) {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 0; r < n; r++) {
        if (scanf("%20s", map[r]) != 1) return 1;
    }
    if (scanf("%4s", magnet) != 1) return 1;
    const int steps = search();
    if (steps < 0) puts("Impossible");
    else printf("%d\n", steps);
}
