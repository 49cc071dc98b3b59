#include <iostream>
#include <queue>
using namespace std;
char ch[23][23];
bool went[23][23][23][23];
int ax[5] = {0, -1, 1, 0, 0}, ay[5] = {0, 0, 0, -1, 1}, her[5];
struct data1 { int r1, c1, r2, c2, num; } s, t;
queue<data1> Q;
int main()
{
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; ++i)
        for (int j = 1; j <= m; ++j)
        {
            cin >> ch[i][j];
            if (ch[i][j] == 'P') s.r1 = i, s.c1 = j;
            if (ch[i][j] == 'H') s.r2 = i, s.c2 = j;
        }
    for (int i = 1; i <= 4; ++i)
    {
        char c;
        cin >> c;
        switch (c)
        {
            case 'N': her[i] = 1; break;
            case 'S': her[i] = 2; break;
            case 'W': her[i] = 3;
            case 'E': her[i] = 4; break;
        }
    }
    Q.push(s);
    while (!Q.empty() && Q.front().num < 255)
    {
        s = Q.front(); Q.pop();
        for (int i = 1; i <= 4; ++i)
        {
            t.r1 = s.r1 + ax[i]; t.c1 = s.c1 + ay[i];
            t.r2 = s.r2 + ax[her[i]]; t.c2 = s.c2 + ay[her[i]];
            t.num = s.num + 1;
            if (ch[t.r1][t.c1] == '#' || ch[t.r1][t.c1] == '!' || ch[t.r2][t.c2] == '!') continue;
            if (ch[t.r2][t.c2] == '#') t.r2 = s.r2, t.c2 = s.c2;
            if (t.r1 == t.r2 && t.c1 == t.c2 || t.r1 == s.r2 && t.c1 == s.c2 && t.r2 == s.r1 && t.c2 == s.c1)
            {
                cout << t.num;
                return 0;
            }
            if (!went[t.r1][t.c1][t.r2][t.c2]) went[t.r1][t.c1][t.r2][t.c2] = 1, Q.push(t);
        }
    }
    cout << "Impossible";
    return 0;
}
