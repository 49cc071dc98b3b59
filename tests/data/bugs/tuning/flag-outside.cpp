#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> P;
int n, m;
string a[25], s;
map<pair<P, P>, int> d;
P go(P p, char c) {
    if (c == 'N') p.first--;
    else if (c == 'S') p.first++;
    else if (c == 'W') p.second--;
    else p.second++;
    return p;
}
int bfs(P p, P h) {
    queue<pair<P, P> > q;
    q.push(make_pair(p, h));
    d[q.front()] = 0;
    while (q.size()) {
        pair<P, P> now = q.front();
        q.pop();
        int t = d[now];
        bool ok = true;
        for (int i = 0; i < 4; i++) {
            P np = go(now.first, "NSWE"[i]);
            P nh = go(now.second, s[i]);
            if (a[np.first][np.second] == '#') continue;
            if (a[np.first][np.second] == '!') ok = false;
            if (a[nh.first][nh.second] == '!') ok = false;
            if (a[nh.first][nh.second] == '#') nh = now.second;
            if (!ok) continue;
            if (np == nh || (np == now.second && nh == now.first)) return t + 1;
            if (d.count(make_pair(np, nh))) continue;
            d[make_pair(np, nh)] = t + 1;
            q.push(make_pair(np, nh));
        }
    }
    return 1000;
}
int main() {
    cin >> n >> m;
    P p, h;
    for (int i = 0; i < n; i++) {
        cin >> a[i];
        for (int j = 0; j < m; j++) {
            if (a[i][j] == 'P') p = P(i, j);
            if (a[i][j] == 'H') h = P(i, j);
        }
    }
    cin >> s;
    int r = bfs(p, h);
    if (r > 255) cout << "Impossible\n";
    else cout << r << "\n";
}
