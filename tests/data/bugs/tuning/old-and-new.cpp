#include <iostream>
#include <queue>
#include <string>
#include <utility>
using namespace std;
#define fi first
#define se second
typedef pair<int, int> pii;
string g[20], s;
int dis[20][20][20][20];
pii operator+(pii a, pii b) { return pii(a.fi + b.fi, a.se + b.se); }
pii vec(char c) { return c == 'N' ? pii(-1, 0) : c == 'S' ? pii(1, 0) : c == 'W' ? pii(0, -1) : pii(0, 1); }
int &D(pii p, pii h) { return dis[p.fi][p.se][h.fi][h.se]; }
int main() {
    int n, m;
    pii P, H;
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'P') P = pii(i, j);
            if (g[i][j] == 'H') H = pii(i, j);
        }
    }
    cin >> s;
    queue<pii> qp, qh;
    qp.push(P), qh.push(H), D(P, H) = 1;
    while (!qp.empty() && D(qp.front(), qh.front()) <= 255) {
        P = qp.front(), H = qh.front();
        qp.pop(), qh.pop();
        for (int i = 0; i < 4; i++) {
            pii p = P + vec("NSWE"[i]), h = H + vec(s[i]);
            if (g[p.fi][p.se] == '#' || g[p.fi][p.se] == '!' || g[h.fi][h.se] == '!') continue;
            if (g[h.fi][h.se] == '#') h = H;

            if (p == h || (p == H && h == p)) {
                cout << D(P, H) << endl;
                return 0;
            }
            if (!D(p, h)) {
                D(p, h) = D(P, H) + 1;
                qp.push(p), qh.push(h);
            }
        }
    }
    cout << "Impossible" << endl;
}
