#include <bits/stdc++.h>
using namespace std;
int n, m, ans, sx, sy, ex, ey, go[4];
char mp[22][22];
int vis[22][22][22][22];
int dir[4][2] = {-1, 0, 1, 0, 0, -1, 0, 1};
struct node { int a, b, c, d; };
bool bfs() {
    queue<node> q;
    q.push({sx, sy, ex, ey});
    while (!q.empty()) {
        node f = q.front();
        q.pop();
        ans++;
        for (int i = 0; i < 4; i++) {
            int a = f.a + dir[i][0], b = f.b + dir[i][1];
            int c = f.c + dir[go[i]][0], d = f.d + dir[go[i]][1];
            if (mp[a][b] == '#' || mp[a][b] == '!' || mp[c][d] == '!') continue;
            if (mp[c][d] == '#') c = f.c, d = f.d;
            if (a == c && b == d) return true;
            if (a == f.c && b == f.d && c == f.a && d == f.b) return true;
            if (!vis[a][b][c][d]) {
                vis[a][b][c][d] = 1;
                q.push({a, b, c, d});
            }
        }
    }
    return false;
}
int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        cin >> mp[i];
        for (int j = 0; j < m; j++) {
            if (mp[i][j] == 'P') sx = i, sy = j;
            if (mp[i][j] == 'H') ex = i, ey = j;
        }
    }
    string s;
    cin >> s;
    for (int i = 0; i < 4; i++) go[i] = string("NSWE").find(s[i]);
    if (bfs() && ans <= 255) cout << ans << endl;
    else cout << "Impossible" << endl;
    return 0;
}
