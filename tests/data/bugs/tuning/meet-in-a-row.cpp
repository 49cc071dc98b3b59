#include <stdio.h>
#include <queue>
using namespace std;
struct zt { short x, y, u, v; int bu; };
char ditu[25][25], cs[6];
bool bj[25][25][25][25];
int xx[4] = {0, 0, 1, -1}, yy[4] = {1, -1, 0, 0};
int xiabiao[4] = {3, 2, 1, 0};
int zhuan(char c) { return c == 'E' ? 0 : c == 'W' ? 1 : c == 'S' ? 2 : 3; }
bool xiangyu(zt a, zt b)
{
    if (b.x == b.u || b.y == b.v)
        return true;
    if (a.x == b.u && a.y == b.v && a.u == b.x && a.v == b.y)
        return true;
    return false;
}
int main()
{
    int n, m;
    zt a, b;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", ditu[i]);
    scanf("%s", cs);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (ditu[i][j] == 'P') a.x = i, a.y = j;
            else if (ditu[i][j] == 'H') a.u = i, a.v = j;
    a.bu = 0;
    queue<zt> q;
    q.push(a);
    bj[a.x][a.y][a.u][a.v] = 1;
    int daan = 999;
    while (!q.empty() && daan == 999)
    {
        a = q.front();
        q.pop();
        for (int i = 0; i < 4; i++)
        {
            int k = zhuan(cs[xiabiao[i]]);
            b.x = a.x + xx[i], b.y = a.y + yy[i];
            b.u = a.u + xx[k], b.v = a.v + yy[k];
            b.bu = a.bu + 1;
            if (ditu[b.x][b.y] == '#' || ditu[b.x][b.y] == '!' || ditu[b.u][b.v] == '!') continue;
            if (ditu[b.u][b.v] == '#') b.u = a.u, b.v = a.v;
            if (xiangyu(a, b)) daan = b.bu;
            if (bj[b.x][b.y][b.u][b.v]) continue;
            bj[b.x][b.y][b.u][b.v] = 1;
            q.push(b);
        }
    }
    if (daan <= 255) printf("%d\n", daan);
    else printf("Impossible\n");
    return 0;
}
