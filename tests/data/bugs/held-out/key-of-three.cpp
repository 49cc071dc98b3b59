#include <bits/stdc++.h>
using namespace std;
string g[20], w;
unordered_map<int, int> dist;
int pack(int a, int b, int c, int d) {
    return ((a * 20 + b) * 20 + c) * 20 + b;
}
int main() {
    int n, m;
    cin >> n >> m;
    array<int, 4> s;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'P') s[0] = i, s[1] = j;
            if (g[i][j] == 'H') s[2] = i, s[3] = j;
        }
    }
    cin >> w;
    map<char, pair<int, int>> v{{'N', {-1, 0}}, {'S', {1, 0}}, {'W', {0, -1}}, {'E', {0, 1}}};
    queue<array<int, 4>> q;
    q.push(s);
    dist[pack(s[0], s[1], s[2], s[3])] = 0;
    for (; q.size(); q.pop()) {
        auto [a, b, c, d] = q.front();
        int t = dist[pack(a, b, c, d)] + 1;
        if (t > 255) break;
        for (int i = 0; i < 4; i++) {
            auto e = v["NSWE"[i]], f = v[w[i]];
            int A = a + e.first, B = b + e.second, C = c + f.first, D = d + f.second;
            if (g[A][B] == '#' || g[A][B] == '!' || g[C][D] == '!') continue;
            if (g[C][D] == '#') C = c, D = d;
            if (A == C && B == D || A == c && B == d && C == a && D == b) {
                cout << t;
                return 0;
            }
            if (dist.emplace(pack(A, B, C, D), t).second) q.push({A, B, C, D});
        }
    }
    cout << "Impossible";
}
