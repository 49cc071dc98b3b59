#include <stdio.h>
char g[22][22], s[6];
const char name[] = "NSWE";
int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};
int d[22][22][22][22];
struct { int a, b, c, e; } q[160001];
int main(void)
{
    int n, m, h = 0, t = 1;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", g[i]);
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'P') q[0].a = i, q[0].b = j;
            if (g[i][j] == 'H') q[0].c = i, q[0].e = j;
        }
    }
    scanf("%s", s);
    while (h < t) {
        int a = q[h].a, b = q[h].b, c = q[h].c, e = q[h].e;
        h++;
        if (d[a][b][c][e] >= 255) break;
        for (int i = 0; i < 4; i++) {
            int k = 0;
            for (int i = 0; i < 4; i++)
                if (name[i] == s[i]) k = i;
            int x = a + dx[i], y = b + dy[i], u = c + dx[k], v = e + dy[k];
            if (g[x][y] == '#' || g[x][y] == '!' || g[u][v] == '!') continue;
            if (g[u][v] == '#') u = c, v = e;
            if ((x == u && y == v) || (x == c && y == e && u == a && v == b)) {
                printf("%d\n", d[a][b][c][e] + 1);
                return 0;
            }
            if (d[x][y][u][v]) continue;
            d[x][y][u][v] = d[a][b][c][e] + 1;
            q[t].a = x, q[t].b = y, q[t].c = u, q[t].e = v;
            t++;
        }
    }
    puts("Impossible");
    return 0;
}
