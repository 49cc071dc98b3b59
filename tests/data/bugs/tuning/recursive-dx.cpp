#include <cstdio>
#include <cstring>
char g[22][22], o[6];
unsigned char best[22][22][22][22];
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1}, t[4], ans = 256;
void dfs(int x, int y, int u, int v, int s) {
    if (s + 1 >= ans || best[x][y][u][v] <= s) return;
    best[x][y][u][v] = s;
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        int nu = u + dx[t[i]];
        int nv = v + dx[t[i]];
        if (g[nx][ny] == '#' || g[nx][ny] == '!' || g[nu][nv] == '!') continue;
        if (g[nu][nv] == '#') nu = u, nv = v;
        if ((nx == nu && ny == nv) || (nx == u && ny == v && nu == x && nv == y)) {
            if (s + 1 < ans) ans = s + 1;
            return;
        }
        dfs(nx, ny, nu, nv, s + 1);
    }
}
int main() {
    int n, m, a, b, c, d;
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) {
        scanf("%s", g[i] + 1);
        for (int j = 1; j <= m; j++) {
            if (g[i][j] == 'P') a = i, b = j;
            if (g[i][j] == 'H') c = i, d = j;
        }
    }
    scanf("%s", o);
    for (int i = 0; i < 4; i++) t[i] = strchr("NSWE", o[i]) - "NSWE";
    memset(best, 255, sizeof best);
    dfs(a, b, c, d, 0);
    if (ans > 255) puts("Impossible");
    else printf("%d\n", ans);
}
