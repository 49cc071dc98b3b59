#include <stdio.h>
#define N 20
typedef struct { int p, h, step; } Node;
Node queue[N * N * N * N];
char map[N * N + 1], vis[N * N][N * N];
int main(void)
{
    int n, m, i, front = 0, rear = 0, off[128];
    char rule[5];
    Node s = {0, 0, 0};
    scanf("%d %d", &n, &m);
    for (i = 0; i < n * m; i++) {
        scanf("%c", &map[i]);
        if (map[i] == 'P') s.p = i;
        if (map[i] == 'H') s.h = i;
    }
    scanf("%s", rule);
    off['N'] = -m;
    off['S'] = m;
    off['W'] = -1;
    off['E'] = 1;
    queue[rear++] = s;
    vis[s.p][s.h] = 1;
    while (front < rear) {
        Node u = queue[front++];
        if (u.step >= 255) break;
        for (i = 0; i < 4; i++) {
            Node v;
            v.p = u.p + off[(int)"NSWE"[i]];
            v.h = u.h + off[(int)rule[i]];
            v.step = u.step + 1;
            if (map[v.p] == '#' || map[v.p] == '!' || map[v.h] == '!') continue;
            if (map[v.h] == '#') v.h = u.p;
            if (v.p == v.h || (v.p == u.h && v.h == u.p)) {
                printf("%d\n", v.step);
                return 0;
            }
            if (!vis[v.p][v.h]) {
                vis[v.p][v.h] = 1;
                queue[rear++] = v;
            }
        }
    }
    puts("Impossible");
    return 0;
}
