#include <iostream>
#include <queue>
using namespace std;
int n, m, tx[4], ty[4];
const int px[4] = {-1, 1, 0, 0}, py[4] = {0, 0, -1, 1};
char z[24][24];
short bu[24][24][24][24];
queue<int> q;
void ru(int x, int y, int hx, int hy, int s)
{
    if (bu[x][y][hx][hy]) return;
    bu[x][y][hx][hy] = s;
    q.push(x * 1000000 + y * 10000 + hx * 100 + hy);
}
int main()
{
    int a, b, c, d;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
        {
            cin >> z[i][j];
            if (z[i][j] == 'P') a = i, b = j;
            if (z[i][j] == 'H') c = i, d = j;
        }
    for (int i = 0; i < 4; i++)
    {
        char e;
        cin >> e;
        tx[i] = e == 'N' ? -1 : e == 'S';
        ty[i] = e == 'W' ? -1 : e == 'E';
    }
    ru(a, b, c, d, 1);
    while (!q.empty())
    {
        int k = q.front();
        q.pop();
        a = k / 1000000, b = k / 10000 % 100, c = k / 100 % 100, d = k % 100;
        int s = bu[a][b][c][d];
        if (s > 255) break;
        for (int i = 0; i < 4; i++)
        {
            int x = a + px[i], y = b + py[i], u = c + tx[i], v = d + ty[i];
            if (u < 1 || v < 1 || u > n || v > m) continue;
            if (z[x][y] == '#' || z[x][y] == '!' || z[u][v] == '!') continue;
            if (z[u][v] == '#') u = c, v = d;
            if (x == u && y == v || x == c && y == d && u == a && v == b)
            {
                cout << s << endl;
                return 0;
            }
            ru(x, y, v, u, s + 1);
        }
    }
    cout << "Impossible" << endl;
    return 0;
}
