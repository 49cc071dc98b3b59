#include <bits/stdc++.h>
#define FOR(i, a, b) for (int i = a; i <= b; i++)
using namespace std;
const int N = 22;
int n, m, f[5], dis[N * N][N * N];
int off[5] = {0, -N, N, -1, 1};
char s[N * N], t;
queue<pair<int, int>> q;
int bfs(int S, int T) {
    memset(dis, -1, sizeof(dis));
    dis[S][T] = 0;
    q.push({S, T});
    while (q.size()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        FOR(k, 1, 4) {
            int u = x + off[k], v = y + off[f[k]];
            if (s[v] == '#') v = y;
            if (s[u] != '.' || s[v] != '.') continue;
            if (u == v || (u == y && v == x)) return dis[x][y] + 1;
            if (dis[u][v] == -1) dis[u][v] = dis[x][y] + 1, q.push({u, v});
        }
    }
    return 1000;
}
int main() {
    int S = 0, T = 0;
    cin >> n >> m;
    FOR(i, 1, n) FOR(j, 1, m) {
        int id = i * N + j;
        cin >> s[id];
        if (s[id] == 'P') S = id, s[id] = '.';
        if (s[id] == 'H') T = id, s[id] = '.';
    }
    FOR(i, 1, 4) {
        cin >> t;
        f[i] = t == 'N' ? 1 : t == 'S' ? 2 : t == 'W' ? 3 : 4;
    }
    int ans = bfs(S, T);
    if (ans > 255) puts("Impossible");
    else printf("%d\n", ans);
}
