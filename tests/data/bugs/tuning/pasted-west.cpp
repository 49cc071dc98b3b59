#include <iostream>
#include <cstring>
using namespace std;
char a[21][21], c[5];
int f[21][21][21][21];
int q[200000][4], l, r;
void mv(char ch, int x, int y, int &u, int &v)
{
    u = x; v = y;
    if (ch == 'N') u = x - 1;
    if (ch == 'S') u = x + 1;
    if (ch == 'W') v = y - 1;
    if (ch == 'E') v = y + 1;
    if (a[u][v] == '#') { u = x; v = y; }
}
int ans = 0;
void add(int x, int y, int u, int v)
{
    int t = f[q[l][0]][q[l][1]][q[l][2]][q[l][3]];
    if (a[u][v] == '!') return;
    if (x == u && y == v || x == q[l][2] && y == q[l][3] && u == q[l][0] && v == q[l][1])
        if (ans == 0) ans = t;
    if (f[x][y][u][v]) return;
    f[x][y][u][v] = t + 1;
    r++;
    q[r][0] = x; q[r][1] = y; q[r][2] = u; q[r][3] = v;
}
int main()
{
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
        {
            cin >> a[i][j];
            if (a[i][j] == 'P') { q[1][0] = i; q[1][1] = j; a[i][j] = '.'; }
            if (a[i][j] == 'H') { q[1][2] = i; q[1][3] = j; a[i][j] = '.'; }
        }
    cin >> c;
    f[q[1][0]][q[1][1]][q[1][2]][q[1][3]] = 1;
    for (l = r = 1; l <= r && ans == 0; l++)
    {
        int x = q[l][0], y = q[l][1], hx = q[l][2], hy = q[l][3], u, v;
        if (a[x - 1][y] == '.')
        {
            mv(c[0], hx, hy, u, v);
            add(x - 1, y, u, v);
        }
        if (a[x + 1][y] == '.')
        {
            mv(c[1], hx, hy, u, v);
            add(x + 1, y, u, v);
        }
        if (a[x][y - 1] == '.')
        {
            mv(c[1], hx, hy, u, v);
            add(x, y - 1, u, v);
        }
        if (a[x][y + 1] == '.')
        {
            mv(c[3], hx, hy, u, v);
            add(x, y + 1, u, v);
        }
    }
    if (ans == 0 || ans > 255) cout << "Impossible" << endl;
    else cout << ans << endl;
    return 0;
}
