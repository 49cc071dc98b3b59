#include <iostream>
#include <queue>
#include <string>
using namespace std;
struct node { int x, y, a, b, d; };
string mp[20], s;
int vis[20][20][20][20], fx[128], fy[128];
int bfs(node t) {
    queue<node> q;
    q.push(t);
    while (!q.empty()) {
        node f = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            t = f;
            t.d++;
            t.x += fx["NSWE"[i]], t.y += fy["NSWE"[i]];
            if (mp[t.x][t.y] == '#' || mp[t.x][t.y] == '!') continue;
            if (t.x == t.a && t.y == t.b) return t.d;

            char c = mp[t.a + fx[s[i]]][t.b + fy[s[i]]];
            if (c == '!') continue;
            if (c != '#') t.a += fx[s[i]], t.b += fy[s[i]];
            if (t.x == f.a && t.y == f.b && t.a == f.x && t.b == f.y) return t.d;
            if (vis[t.x][t.y][t.a][t.b]++ == 0) q.push(t);
        }
    }
    return 1 << 30;
}
int main() {
    int n, m;
    node t = {};
    fx['N'] = fy['W'] = -1;
    fx['S'] = fy['E'] = 1;
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        cin >> mp[i];
        for (int j = 0; j < m; j++) {
            if (mp[i][j] == 'P') t.x = i, t.y = j;
            if (mp[i][j] == 'H') t.a = i, t.b = j;
        }
    }
    cin >> s;
    int r = bfs(t);
    if (r <= 255) cout << r;
    else cout << "Impossible";
}
