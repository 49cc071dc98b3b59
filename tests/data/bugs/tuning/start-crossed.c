#include <stdio.h>
char a[30][30], z[10];
int d[21][21][21][21], q[700000];
int u[4] = {-1, 1, 0, 0}, v[4] = {0, 0, -1, 1}, w[4];
int main()
{
    int n, m, i, j, px, py, hx, hy, l = 0, r = 0;
    scanf("%d%d", &n, &m);
    for (i = 0; i < n; i++)
        scanf("%s", a[i]);
    scanf("%s", z);
    for (i = 0; i < 4; i++)
        w[i] = z[i] == 'N' ? 0 : z[i] == 'S' ? 1 : z[i] == 'W' ? 2 : 3;
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++) {
            if (a[i][j] == 'P') {
                px = i;
                py = j;
            }
            if (a[i][j] == 'H') {
                hx = j;
                hy = i;
            }
        }
    q[r++] = px; q[r++] = py; q[r++] = hx; q[r++] = hy;
    d[px][py][hx][hy] = 1;
    while (l < r) {
        px = q[l++]; py = q[l++]; hx = q[l++]; hy = q[l++];
        if (d[px][py][hx][hy] > 255) break;
        for (i = 0; i < 4; i++) {
            int x = px + u[i], y = py + v[i], s = hx + u[w[i]], t = hy + v[w[i]];
            if (s < 0 || t < 0 || s >= n || t >= m) continue;
            if (a[x][y] == '#' || a[x][y] == '!' || a[s][t] == '!') continue;
            if (a[s][t] == '#') s = hx, t = hy;
            if (x == s && y == t || x == hx && y == hy && s == px && t == py) {
                printf("%d", d[px][py][hx][hy]);
                return 0;
            }
            if (!d[x][y][s][t]) {
                d[x][y][s][t] = d[px][py][hx][hy] + 1;
                q[r++] = x; q[r++] = y; q[r++] = s; q[r++] = t;
            }
        }
    }
    printf("Impossible");
    return 0;
}
