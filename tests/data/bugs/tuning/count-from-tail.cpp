#include <cstdio>
#include <cstring>
char g[21][21], w[5];
short P[160001], H[160001];
int T[160001];
bool in[441][441];
int step(char c) { return c == 'N' ? -21 : c == 'S' ? 21 : c == 'W' ? -1 : 1; }
char at(int v) { return g[v / 21][v % 21]; }
int main() {
    int n, m, h = 0, t = 0;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", g[i]);
        if (strchr(g[i], 'P')) P[0] = i * 21 + (strchr(g[i], 'P') - g[i]);
        if (strchr(g[i], 'H')) H[0] = i * 21 + (strchr(g[i], 'H') - g[i]);
    }
    scanf("%s", w);
    for (; h <= t; h++)
        for (int i = 0; i < 4; i++) {
            int x = P[h] + step("NSWE"[i]), y = H[h] + step(w[i]);
            if (at(x) == '#' || at(x) == '!' || at(y) == '!') continue;
            if (at(y) == '#') y = H[h];
            if (x == y || (x == H[h] && y == P[h])) {
                if (T[h] >= 255) puts("Impossible");
                else printf("%d\n", T[h] + 1);
                return 0;
            }
            if (in[x][y]) continue;
            in[x][y] = true;
            t++;
            P[t] = x;
            H[t] = y;
            T[t] = T[t - 1] + 1;
        }
    puts("Impossible");
}
