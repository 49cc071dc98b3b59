#include <iostream>
#include <cstring>
using namespace std;
int n, m, hd[4];
char c[21][21];
bool seen[21][21][21][21];
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
struct T { int a, b, c, d; } A[160000], B[160000];
int na, nb;
int main()
{
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
        {
            cin >> c[i][j];
            if (c[i][j] == 'P') A[0].a = i, A[0].b = j;
            if (c[i][j] == 'H') A[0].c = i, A[0].d = j;
        }
    for (int i = 0; i < 4; i++)
    {
        char k;
        cin >> k;
        if (k == 'N') hd[i] = 0; else if (k == 'S') hd[i] = 1; else if (k == 'W') hd[i] = 2; else hd[i] = 3;
    }
    na = 1;
    for (int s = 1; s <= 255; s++)
    {
        nb = 0;
        for (int i = 0; i < na; i++)
            for (int k = 0; k < 4; k++)
            {
                T o = A[i], t = {o.a + dx[k], o.b + dy[k], o.c + dx[hd[k]], o.d + dy[hd[k]]};
                if (c[t.a][t.b] == '#' || c[t.a][t.b] == '!' || c[t.c][t.d] == '!') continue;
                if (c[t.c][t.d] == '#') t.c = o.c, t.d = o.d;
                if ((t.a == t.c && t.b == t.d) || (t.a == o.c && t.b == o.d && t.c == o.a && t.d == o.b))
                {
                    cout << s << endl;
                    return 0;
                }
                if (seen[t.a][t.b][t.c][t.d]) continue;
                seen[t.a][t.b][t.c][t.d] = true;
                B[nb++] = t;
            }
        for (int i = 0; i < nb; i++) A[i] = B[i];
        na = nb;
    }
    cout << "Impossible" << endl;
    return 0;
}
