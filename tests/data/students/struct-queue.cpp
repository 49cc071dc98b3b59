#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

struct node {
    int px, py, hx, hy, step;
};
char mp[25][25];
bool vis[22][22][22][22];
int n, m, to[4];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

int bfs(node s) {
    queue<node> q;
    q.push(s);
    vis[s.px][s.py][s.hx][s.hy] = true;
    while (!q.empty()) {
        node u = q.front();
        q.pop();
        if (u.step >= 255) break;
        for (int i = 0; i < 4; i++) {
            node v;
            v.px = u.px + dx[i];
            v.py = u.py + dy[i];
            v.hx = u.hx + dx[to[i]];
            v.hy = u.hy + dy[to[i]];
            v.step = u.step + 1;
            if (mp[v.px][v.py] == '#' || mp[v.px][v.py] == '!') continue;
            if (mp[v.hx][v.hy] == '!') continue;
            if (mp[v.hx][v.hy] == '#') {
                v.hx = u.hx;
                v.hy = u.hy;
            }
            if (v.px == v.hx && v.py == v.hy) return v.step;
            if (v.px == u.hx && v.py == u.hy && v.hx == u.px && v.hy == u.py) return v.step;
            if (vis[v.px][v.py][v.hx][v.hy]) continue;
            vis[v.px][v.py][v.hx][v.hy] = true;
            q.push(v);
        }
    }
    return -1;
}

int main() {
    node s;
    s.step = 0;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> mp[i][j];
            if (mp[i][j] == 'P') s.px = i, s.py = j;
            if (mp[i][j] == 'H') s.hx = i, s.hy = j;
        }
    for (int i = 0; i < 4; i++) {
        char c;
        cin >> c;
        if (c == 'N') to[i] = 0;
        if (c == 'S') to[i] = 1;
        if (c == 'W') to[i] = 2;
        if (c == 'E') to[i] = 3;
    }
    int ans = bfs(s);
    if (ans == -1) cout << "Impossible" << endl;
    else cout << ans << endl;
    return 0;
}
