#include <iostream>
#include <queue>
#include <tuple>
using namespace std;
char c[21][21];
bool mark[21][21][21][21];
int n, m, sx, sy, tx, ty, k[4];
const int fx[4][2] = {-1, 0, 1, 0, 0, -1, 0, 1};
int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        cin >> c[i];
        for (int j = 0; j < m; j++) {
            if (c[i][j] == 'P') sx = i, sy = j;
            if (c[i][j] == 'H') tx = i, ty = j;
        }
    }
    for (int i = 0; i < 4; i++) {
        char z;
        cin >> z;
        while ("NSWE"[k[i]] != z) k[i]++;
    }
    queue<tuple<int, int, int, int, int>> q;
    q.emplace(sx, sy, tx, ty, 0);
    while (!q.empty()) {
        int x, y, p, r, s;
        tie(x, y, p, r, s) = q.front();
        q.pop();
        if (s > 254) continue;
        for (int i = 0; i < 4; i++) {
            int x2 = x + fx[i][0], y2 = y + fx[i][1], p2 = p + fx[k[i]][0], r2 = r + fx[k[i]][1];
            if (c[x2][y2] == '#' || c[x2][y2] == '!' || c[p2][r2] == '!') continue;
            if (c[p2][r2] == '#') p2 = p, r2 = r;
            if ((x2 == p2 && y2 == r2) || (x2 == p && y2 == r && p2 == x && r2 == y)) {
                cout << s + 1 << '\n';
                return 0;
            }
            if (mark[x2][y2][p2][r2]) continue;
            q.emplace(x2, y2, p2, r2, s + 1);
            mark[x][y][p][r] = true;
        }
    }
    cout << "Impossible\n";
}
