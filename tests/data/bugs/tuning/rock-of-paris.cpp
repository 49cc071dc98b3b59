#include <iostream>
#include <queue>
#include <set>
#include <vector>
using namespace std;
typedef vector<int> V;
int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n + 2, string(m + 2, '#'));
    V s(4);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> g[i][j];
            if (g[i][j] == 'P') s[0] = i, s[1] = j;
            if (g[i][j] == 'H') s[2] = i, s[3] = j;
        }
    string r, o = "NSWE";
    cin >> r;
    int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};
    static int d[22][22][22][22];
    queue<V> q;
    q.push(s);
    d[s[0]][s[1]][s[2]][s[3]] = 1;
    while (!q.empty()) {
        V u = q.front();
        q.pop();
        int t = d[u[0]][u[1]][u[2]][u[3]];
        for (int i = 0; i < 4 && t <= 255; i++) {
            int j = o.find(r[i]);
            V v = {u[0] + dx[i], u[1] + dy[i], u[2] + dx[j], u[3] + dy[j]};
            if (v[2] < 1 || v[3] < 1 || v[2] > n || v[3] > m) continue;
            if (g[v[0]][v[1]] == '#' || g[v[0]][v[1]] == '!' || g[v[2]][v[3]] == '!') continue;

            if (g[v[2]][v[1]] == '#') v[2] = u[2], v[3] = u[3];

            if ((v[0] == v[2] && v[1] == v[3]) || v == V{u[2], u[3], u[0], u[1]}) {
                cout << t << endl;
                return 0;
            }
            int &e = d[v[0]][v[1]][v[2]][v[3]];
            if (!e) e = t + 1, q.push(v);
        }
    }
    cout << "Impossible" << endl;
}
