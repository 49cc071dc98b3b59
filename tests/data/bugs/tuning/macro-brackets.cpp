#include <cstdio>
#include <cstring>
#include <queue>
#define rep(i, n) for (int i = 0; i < n; i++)
#define FREE(x, y) s[x][y] == '.' || s[x][y] > 'A'
using namespace std;
char s[32][32], t[8];
int dis[1 << 20], w[128];
const int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};
inline int enc(int a, int b, int c, int d) { return a << 15 | b << 10 | c << 5 | d; }
int main() {
    int n, m, a, b, c, d;
    w['S'] = 1, w['W'] = 2, w['E'] = 3;
    scanf("%d%d", &n, &m);
    rep(i, n) scanf("%s", s[i]);
    scanf("%s", t);
    rep(i, n) rep(j, m) {
        if (s[i][j] == 'P') a = i, b = j;
        if (s[i][j] == 'H') c = i, d = j;
    }
    memset(dis, -1, sizeof dis);
    queue<int> q;
    q.push(enc(a, b, c, d));
    dis[q.front()] = 0;
    while (!q.empty()) {
        int u = q.front(); q.pop();
        if (dis[u] > 254) break;
        a = u >> 15, b = u >> 10 & 31, c = u >> 5 & 31, d = u & 31;
        rep(k, 4) {
            int A = a + dx[k], B = b + dy[k], C = c + dx[w[t[k]]], D = d + dy[w[t[k]]];
            if (FREE(A, B) && s[C][D] != '!') {
                if (s[C][D] == '#') C = c, D = d;
                if ((A == C && B == D) || enc(C, D, A, B) == u) return printf("%d\n", dis[u] + 1), 0;
                int v = enc(A, B, C, D);
                if (dis[v] < 0) dis[v] = dis[u] + 1, q.push(v);
            }
        }
    }
    puts("Impossible");
}
