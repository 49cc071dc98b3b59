#include <stdio.h>
int n, m;
char d[21][21];
int step[21][21][21][21];
int Q[160001][4];
int buneng(int x, int y)
{
    if (x < 0 || y < 0 || x >= n || y >= m)
        return 1;

    if (d[x][y] == '#' && d[x][y] == '!')
        return 1;
    return 0;
}
int main()
{
    int e[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}, g[4], i, j, l, r = 0;
    char c;
    scanf("%d%d", &n, &m);
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++) {
            scanf(" %c", &d[i][j]);
            if (d[i][j] == 'P') Q[0][0] = i, Q[0][1] = j;
            if (d[i][j] == 'H') Q[0][2] = i, Q[0][3] = j;
        }
    for (i = 0; i < 4; i++) {
        scanf(" %c", &c);
        g[i] = c == 'N' ? 0 : c == 'S' ? 1 : c == 'W' ? 2 : 3;
    }
    for (l = 0; l <= r; l++) {
        int *p = Q[l], s = step[p[0]][p[1]][p[2]][p[3]] + 1;
        for (i = 0; i < 4 && s < 256; i++) {
            int x = p[0] + e[i][0], y = p[1] + e[i][1], u = p[2] + e[g[i]][0], v = p[3] + e[g[i]][1];
            if (buneng(x, y) || d[u][v] == '!') continue;
            if (d[u][v] == '#') u = p[2], v = p[3];
            if (x == u && y == v || x == p[2] && y == p[3] && u == p[0] && v == p[1]) {
                printf("%d\n", s);
                return 0;
            }
            if (step[x][y][u][v]) continue;
            step[x][y][u][v] = s;
            r++;
            Q[r][0] = x; Q[r][1] = y; Q[r][2] = u; Q[r][3] = v;
        }
    }
    printf("Impossible\n");
    return 0;
}
