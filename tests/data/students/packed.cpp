#include <bits/stdc++.h>
using namespace std;
int n, m;
string a[25], s;
int dis[1 << 20];
int dir[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
int enc(int x, int y, int u, int v) { return x << 15 | y << 10 | u << 5 | v; }
int id(char c) {
    switch (c) {
        case 'N': return 0;
        case 'S': return 1;
        case 'W': return 2;
    }
    return 3;
}
int main() {
    cin >> n >> m;
    int x0, y0, u0, v0;
    for (int i = 0; i < n; i++) {
        cin >> a[i];
        for (int j = 0; j < m; j++) {
            if (a[i][j] == 'P') x0 = i, y0 = j, a[i][j] = '.';
            if (a[i][j] == 'H') u0 = i, v0 = j, a[i][j] = '.';
        }
    }
    cin >> s;
    memset(dis, -1, sizeof(dis));
    queue<int> q;
    q.push(enc(x0, y0, u0, v0));
    dis[q.front()] = 0;
    int ans = 1000;
    while (q.size() && ans == 1000) {
        int t = q.front();
        q.pop();
        int x = t >> 15, y = t >> 10 & 31;
        int u = t >> 5 & 31, v = t & 31;
        for (int k = 0; k < 4; k++) {
            int nx = x + dir[k][0], ny = y + dir[k][1];
            if (a[nx][ny] != '.') continue;
            int nu = u + dir[id(s[k])][0], nv = v + dir[id(s[k])][1];
            if (a[nu][nv] == '!') continue;
            if (a[nu][nv] == '#') nu = u, nv = v;
            bool same = nx == nu && ny == nv;
            bool cross = nx == u && ny == v && nu == x && nv == y;
            if (same || cross) ans = dis[t] + 1;
            int e = enc(nx, ny, nu, nv);
            if (dis[e] == -1) {
                dis[e] = dis[t] + 1;
                q.push(e);
            }
        }
    }
    if (ans > 255) cout << "Impossible\n";
    else cout << ans << "\n";
}
