#include <stdio.h>
#include <string.h>
#define N 22

typedef struct { int x, y; } Pos;
typedef struct { Pos p, h; } State;

char ditu[N][N];
short bu[N][N][N][N];
State dui[200000];
int fx[4] = {-1, 1, 0, 0};
int fy[4] = {0, 0, -1, 1};
int ci[4];

int same(Pos a, Pos b) { return a.x == b.x && a.y == b.y; }

Pos zou(Pos a, int k) {
    a.x += fx[k];
    a.y += fy[k];
    return a;
}

int solve(State s) {
    int l = 0, r = 0, k;
    dui[r++] = s;
    bu[s.p.x][s.p.y][s.h.x][s.h.y] = 1;
    while (l < r) {
        State u = dui[l++], v;
        int now = bu[u.p.x][u.p.y][u.h.x][u.h.y];
        if (now > 255) return 0;
        for (k = 0; k < 4; k++) {
            v.p = zou(u.p, k);
            v.h = zou(u.h, ci[k]);
            if (ditu[v.h.x][v.h.y] == '#') v.h = u.h;
            if (ditu[v.p.x][v.p.y] == '#' || ditu[v.p.x][v.p.y] == '!' || ditu[v.h.x][v.h.y] == '!') continue;
            if (same(v.p, v.h) || (same(v.p, u.h) && same(v.h, u.p))) return now;
            if (bu[v.p.x][v.p.y][v.h.x][v.h.y]) continue;
            bu[v.p.x][v.p.y][v.h.x][v.h.y] = now + 1;
            dui[r++] = v;
        }
    }
    return 0;
}

int main() {
    int n, m, i, j, ans;
    char buf[10];
    State s;
    scanf("%d%d", &n, &m);
    for (i = 1; i <= n; i++) {
        scanf("%s", ditu[i] + 1);
        for (j = 1; j <= m; j++) {
            if (ditu[i][j] == 'P') { s.p.x = i; s.p.y = j; }
            if (ditu[i][j] == 'H') { s.h.x = i; s.h.y = j; }
        }
    }
    scanf("%s", buf);
    for (i = 0; i < 4; i++) ci[i] = strchr("NSWE", buf[i]) - strchr("NSWE", 'N');
    ans = solve(s);
    if (ans) printf("%d\n", ans);
    else printf("Impossible\n");
    return 0;
}
