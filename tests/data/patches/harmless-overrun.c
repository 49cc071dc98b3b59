#include <stdio.h>
#include <string.h>
/* The queue spills into `spare`, so no answer is wrong for it. */
struct { int queue[4000]; int spare[200000]; } s;
int steps[400][400], way[128];
int main(void) {
    char g[401], pull[8];
    int n, m, i, head = 0, tail = 0;
    scanf("%d%d", &n, &m);
    for (i = 0; i < n; i++) scanf("%s", g + i * m);
    scanf("%s", pull);
    way['N'] = -m, way['S'] = m, way['W'] = -1, way['E'] = 1;
    s.queue[tail++] = (strchr(g, 'P') - g) * 400 + (strchr(g, 'H') - g);
    while (head < tail) {
        int a = s.queue[head] / 400, b = s.queue[head] % 400;
        head++;
        if (steps[a][b] > 255) break;
        for (i = 0; i < 4; i++) {
            int p = a + way[+"NSWE"[i]], h = b + way[+pull[i]];
            if (g[p] == '#' || g[p] == '!' || g[h] == '!') continue;
            if (g[h] == '#') h = b;
            if (p == h || (p == b && h == a)) return printf("%d\n", steps[a][b] + 1) < 0;
            if (steps[p][h] || p * 400 + h == s.queue[0]) continue;
            steps[p][h] = steps[a][b] + 1;
            s.queue[tail++] = p * 400 + h;
        }
    }
    puts("Impossible");
    return 0;
}
