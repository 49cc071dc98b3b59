#include <iostream>
#include <queue>
#include <map>
using namespace std;
int n, m;
char s[30][30];
int d[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
int h[4];
bool vis[30][30][30][30];
struct node { int x, y, xx, yy, t; } now, nex;
void bfs()
{
    queue<node> q;
    q.push(now);
    while (!q.empty())
    {
        now = q.front(); q.pop();
        if (now.t >= 255) break;
        for (int i = 0; i < 4; i++)
        {
            nex.x = now.x + d[i][0];
            nex.y = now.y + d[i][1];
            if (s[nex.x][nex.y] == '#' || s[nex.x][nex.y] == '!') continue;
            nex.xx = now.xx + d[h[i]][0];
            nex.yy = now.yy + d[h[i]][1];
            if (nex.xx < 1 || nex.yy < 1 || nex.xx > n || nex.yy > m || s[nex.xx][nex.yy] == '!') continue;
            if (s[nex.xx][nex.yy] == '#')
            {
                nex.xx -= d[h[i]][0];
                nex.yy += d[h[i]][1];
            }
            nex.t = now.t + 1;
            if (nex.x == nex.xx && nex.y == nex.yy) { cout << nex.t << endl; return; }
            if (nex.x == now.xx && nex.y == now.yy && nex.xx == now.x && nex.yy == now.y) { cout << nex.t << endl; return; }
            if (vis[nex.x][nex.y][nex.xx][nex.yy]) continue;
            vis[nex.x][nex.y][nex.xx][nex.yy] = 1;
            q.push(nex);
        }
    }
    cout << "Impossible" << endl;
}
int main()
{
    map<char, int> id;
    id['S'] = 0; id['N'] = 1; id['E'] = 2; id['W'] = 3;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
        {
            cin >> s[i][j];
            if (s[i][j] == 'P') now.x = i, now.y = j;
            if (s[i][j] == 'H') now.xx = i, now.yy = j;
        }
    char a, b, c, e;
    cin >> a >> b >> c >> e;
    h[1] = id[a]; h[0] = id[b]; h[3] = id[c]; h[2] = id[e];
    bfs();
    return 0;
}
