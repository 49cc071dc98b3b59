#include <iostream>
#include <queue>
using namespace std;
int n, m, k[4], dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};
char s[24][24];
bool f[24][24][24][24];
struct Q { int a, b, c, d, e; };
bool can(int x, int y, int u, int v) {
    if (x < 1 || y < 1 || x > n || y > m) return false;

    return s[x][y] == '.' || s[x][y] == 'P' || s[x][y] == 'H' && s[u][v] != '!';
}
int main() {
    cin >> n >> m;
    Q b{};
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> s[i][j];
            if (s[i][j] == 'P') b.a = i, b.b = j;
            if (s[i][j] == 'H') b.c = i, b.d = j;
        }
    for (int i = 0; i < 4; i++) {
        char c;
        cin >> c;
        k[i] = (c == 'S') + 2 * (c == 'W') + 3 * (c == 'E');
    }
    queue<Q> q;
    q.push(b);
    while (q.size()) {
        Q u = q.front();
        q.pop();
        for (int i = 0; i < 4 && u.e < 255; i++) {
            Q v{u.a + dx[i], u.b + dy[i], u.c + dx[k[i]], u.d + dy[k[i]], u.e + 1};
            if (v.c < 1 || v.d < 1 || v.c > n || v.d > m || !can(v.a, v.b, v.c, v.d)) continue;
            if (s[v.c][v.d] == '#') v.c = u.c, v.d = u.d;
            if (v.a == v.c && v.b == v.d || v.a == u.c && v.b == u.d && v.c == u.a && v.d == u.b) {
                cout << v.e << endl;
                return 0;
            }
            if (!f[v.a][v.b][v.c][v.d]) f[v.a][v.b][v.c][v.d] = 1, q.push(v);
        }
    }
    cout << "Impossible" << endl;
}
