#include <cstdio>
char a[22][22], c[6];
int q[160010][5], to[4];
bool b[22][22][22][22];
int xx[] = {-1, 1, 0, 0}, yy[] = {0, 0, -1, 1};
int main()
{
    int n, m, head = 0, tail = 1;
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++)
    {
        scanf("%s", a[i] + 1);
        for (int j = 1; j <= m; j++)
            if (a[i][j] == 'P') q[1][0] = i, q[1][1] = j;
            else if (a[i][j] == 'H') q[1][2] = i, q[1][3] = j;
    }
    scanf("%s", c);
    for (int i = 0; i < 4; i++) to[i] = c[i] == 'N' ? 0 : c[i] == 'S' ? 1 : c[i] == 'W' ? 2 : 3;
    do
    {
        head++;
        if (q[head][4] == 255) break;
        for (int i = 0; i < 4; i++)
        {
            int x = q[head][0] + xx[i], y = q[head][1] + yy[i];
            int u = q[head][2] + xx[to[i]], v = q[head][3] + yy[to[i]];
            if (a[x][y] == '#' || a[x][y] == '!' || a[u][v] == '!') continue;
            if (a[u][v] == '#') u = q[head][2], v = q[head][3];
            if (x == u && y == v || x == q[head][2] && y == q[head][3] && u == q[head][0] && v == q[head][1])
            {
                printf("%d", q[tail][4] + 1);
                return 0;
            }
            if (!b[x][y][u][v])
            {
                b[x][y][u][v] = true;
                tail++;
                q[tail][0] = x; q[tail][1] = y; q[tail][2] = u; q[tail][3] = v;
                q[tail][4] = q[head][4] + 1;
            }
        }
    } while (head < tail);
    printf("Impossible");
    return 0;
}
