#include <iostream>
#include <cstring>
#include <queue>
using namespace std;
struct T { int a, b, c, d, s; };
queue<T> q;
char w[22][22];
bool f[22][22][22][22];
int n, m, e[4], p[4] = {-1, 1, 0, 0}, r[4] = {0, 0, -1, 1};
int work(T s)
{
    memset(f, 0, sizeof(f));
    q.push(s);
    f[s.a][s.b][s.c][s.d] = 1;
    while (!q.empty())
    {
        T x = q.front();
        q.pop();
        for (int i = 0; i < 4; i++)
        {
            T y = {x.a + p[i], x.b + r[i], x.c + p[e[i]], x.d + r[e[i]], x.s + 1};
            if (w[y.a][y.b] != '.' || w[y.c][y.d] == '!') continue;
            if (w[y.c][y.d] != '.') y.c = x.c, y.d = x.d;
            if (y.a == y.c && y.b == y.d) return y.s;
            if (y.a == x.c && y.b == x.d && y.c == x.a && y.d == x.b) return y.s;
            if (f[y.a][y.b][y.c][y.d]) continue;
            f[y.a][y.b][y.c][y.d] = 1;
            q.push(y);
        }
    }
    return 256;
}
int main()
{
    while (cin >> n >> m)
    {
        T s = {0, 0, 0, 0, 0};
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
            {
                cin >> w[i][j];
                if (w[i][j] == 'P') s.a = i, s.b = j, w[i][j] = '.';
                if (w[i][j] == 'H') s.c = i, s.d = j, w[i][j] = '.';
            }
        for (int i = 0; i < 4; i++)
        {
            char c;
            cin >> c;
            e[i] = string("NSWE").find(c);
        }
        int k = work(s);
        if (k > 255) cout << "Impossible" << endl;
        else cout << k << endl;
    }
}
