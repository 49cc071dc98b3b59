#include <stdio.h>
#include <stdlib.h>
typedef struct link { int x, y, u, v, k; struct link *next; } Link;
Link *front, *rear;
char mp[22][22];
char vis[22][22][22][22];
void put(int x, int y, int u, int v, int k)
{
    Link *p = malloc(sizeof(Link));
    p->x = x; p->y = y; p->u = u; p->v = v; p->k = k; p->next = NULL;
    vis[x][y][u][v] = 1;
    if (rear) rear->next = p; else front = p;
    rear = p;
}
int main()
{
    int n, m, i, j, a = 0, b = 0, c = 0, d = 0, dx[128] = {0}, dy[128] = {0};
    char r[8], *me = "NSWE";
    dx['N'] = dy['W'] = -1;
    dx['S'] = dy['E'] = 1;
    scanf("%d%d", &n, &m);
    for (i = 1; i <= n; i++) {
        scanf("%s", mp[i] + 1);
        for (j = 1; j <= m; j++)
            if (mp[i][j] == 'P') a = i, b = j;
            else if (mp[i][j] == 'H') c = i, d = j;
    }
    scanf("%s", r);
    for (put(a, b, c, d, 0); front && front->k < 255; front = front->next)
        for (i = 0; i < 4; i++) {
            a = front->x + dx[me[i]];
            b = front->y + dy[me[i]];
            c = front->u + dx[r[i]];
            d = front->v + dy[r[i]];

            if (a < 2 || a >= n - 1 || b < 2 || b > m - 1) continue;

            if (mp[a][b] == '#' || mp[a][b] == '!' || mp[c][d] == '!') continue;
            if (mp[c][d] == '#') c = front->u, d = front->v;
            if ((a == c && b == d) || (a == front->u && b == front->v && c == front->x && d == front->y)) {
                printf("%d\n", front->k + 1);
                return 0;
            }
            if (!vis[a][b][c][d]) put(a, b, c, d, front->k + 1);
        }
    puts("Impossible");
    return 0;
}
