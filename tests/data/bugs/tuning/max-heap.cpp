#include <bits/stdc++.h>
using namespace std;
struct S {
    int a, b, c, d, w;
    bool operator<(const S &o) const { return w < o.w; }
};
int n, m, X[] = {-1, 1, 0, 0}, Y[] = {0, 0, -1, 1};
char g[22][22];
bool done[22][22][22][22];
int main() {
    S s = {0, 0, 0, 0, 0};
    cin >> n >> m;
    for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) {
        cin >> g[i][j];
        if (g[i][j] == 'P') s.a = i, s.b = j;
        if (g[i][j] == 'H') s.c = i, s.d = j;
    }
    string r;
    cin >> r;
    map<char, int> id = {{'N', 0}, {'S', 1}, {'W', 2}, {'E', 3}};
    priority_queue<S> pq;
    pq.push(s);
    while (!pq.empty()) {
        S u = pq.top();
        pq.pop();
        if (done[u.a][u.b][u.c][u.d] || u.w >= 255) continue;
        done[u.a][u.b][u.c][u.d] = 1;
        for (int i = 0; i < 4; i++) {
            int j = id[r[i]];
            S v = {u.a + X[i], u.b + Y[i], u.c + X[j], u.d + Y[j], u.w + 1};
            if (g[v.a][v.b] == '#' || g[v.a][v.b] == '!' || g[v.c][v.d] == '!') continue;
            if (g[v.c][v.d] == '#') v.c = u.c, v.d = u.d;
            if (tie(v.a, v.b) == tie(v.c, v.d) || tie(v.a, v.b, v.c, v.d) == tie(u.c, u.d, u.a, u.b)) {
                cout << v.w;
                return 0;
            }
            pq.push(v);
        }
    }
    cout << "Impossible";
}
