#include <iostream>
#include <queue>
#include <cstring>
using namespace std;
struct point
{
    int a, b, c, d;
};
char room[25][25];
int cnt[25][25][25][25];
int n, m, mx[4] = {-1, 1, 0, 0}, my[4] = {0, 0, -1, 1}, kx[4], ky[4];
int main()
{
    point st;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
        {
            cin >> room[i][j];
            if (room[i][j] == 'P') { st.a = i; st.b = j; }
            else if (room[i][j] == 'H') { st.c = i; st.d = j; }
        }
    for (int i = 0; i < 4; i++)
    {
        char t;
        cin >> t;
        if (t == 'N') kx[i] = -1;
        else if (t == 'S') kx[i] = 1;
        else if (t == 'W') ky[i] = -1;
        else ky[i] = 1;
    }
    memset(cnt, -1, sizeof(cnt));
    queue<point> q;
    q.push(st);
    cnt[st.a][st.b][st.c][st.d] = 0;
    while (!q.empty())
    {
        point p = q.front();
        q.pop();
        int s = cnt[p.a][p.b][p.c][p.d] + 1;
        if (s > 255) break;
        for (int i = 0; i < 4; i++)
        {
            int a = p.a + mx[i], b = p.b + my[i], c = p.c + kx[i], d = p.d + ky[i];
            if (c < 1 || d < 1 || c > n || d > m) continue;
            if (room[a][b] == '#' || room[a][b] == '!' || room[c][d] == '!') continue;
            if (room[c][d] == '#')
            {
                int c = p.c, d = p.d;
            }
            if ((a == c && b == d) || (a == p.c && b == p.d && c == p.a && d == p.b))
            {
                cout << s << endl;
                return 0;
            }
            if (cnt[a][b][c][d] != -1) continue;
            cnt[a][b][c][d] = s;
            point t = {a, b, c, d};
            q.push(t);
        }
    }
    cout << "Impossible" << endl;
    return 0;
}
