#include <iostream>
#include <queue>
#include <string>
using namespace std;
struct node { int x1, y1, x2, y2, step; };
char g[25][25];
bool vis[25][25][25][25];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, -1};
int to[4];
int main() {
    int n, m;
    cin >> n >> m;
    node s;
    s.step = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> g[i][j];
            if (g[i][j] == 'P') { s.x1 = i; s.y1 = j; }
            if (g[i][j] == 'H') { s.x2 = i; s.y2 = j; }
        }
    string t, name = "NSWE";
    cin >> t;
    for (int i = 0; i < 4; i++) to[i] = name.find(t[i]);
    queue<node> q;
    q.push(s);
    vis[s.x1][s.y1][s.x2][s.y2] = true;
    while (!q.empty()) {
        node u = q.front();
        q.pop();
        if (u.step >= 255) break;
        for (int i = 0; i < 4; i++) {
            node v;
            v.x1 = u.x1 + dx[i];
            v.y1 = u.y1 + dy[i];
            v.x2 = u.x2 + dx[to[i]];
            v.y2 = u.y2 + dy[to[i]];
            v.step = u.step + 1;
            if (g[v.x1][v.y1] == '#' || g[v.x1][v.y1] == '!') continue;
            if (g[v.x2][v.y2] == '!') continue;
            if (g[v.x2][v.y2] == '#') { v.x2 = u.x2; v.y2 = u.y2; }
            if ((v.x1 == v.x2 && v.y1 == v.y2) || (v.x1 == u.x2 && v.y1 == u.y2 && v.x2 == u.x1 && v.y2 == u.y1)) {
                cout << v.step << endl;
                return 0;
            }
            if (!vis[v.x1][v.y1][v.x2][v.y2]) {
                vis[v.x1][v.y1][v.x2][v.y2] = true;
                q.push(v);
            }
        }
    }
    cout << "Impossible" << endl;
    return 0;
}
