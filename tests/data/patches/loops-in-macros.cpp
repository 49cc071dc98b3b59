#include <iostream>
#include <string>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define MET return std::cout << q[f][2] + 1, 0
int n, m, f, r = 1, q[160000][3], way[128];
bool seen[400][400];
int main() {
    std::string g, row, pull;
    std::cin >> n >> m;
    rep(i, n) std::cin >> row, g += row;
    std::cin >> pull;
    rep(i, n) rep(j, n) {
        if (g[i * m + j] == 'P') q[0][0] = i * m + j;
        if (g[i * m + j] == 'H') q[0][1] = i * m + j;
    }
    way['N'] = -m, way['S'] = m, way['W'] = -1, way['E'] = 1;
    for (; f < r && q[f][2] < 255; f++) rep(k, 4) {
        int p = q[f][0] + way[+"NSWE"[k]], h = q[f][1] + way[+pull[k]];
        if (g[p] == '#' || g[p] == '!') continue;
        if (p == q[f][1]) MET;
        if (g[h] == '!') continue;
        if (g[h] == '#') h = q[f][1];
        if (p == h || (p == q[f][1] && h == q[f][0])) MET;
        if (!seen[p][h]) seen[p][h] = true, q[r][0] = p, q[r][1] = h, q[r++][2] = q[f][2] + 1;
    }
    std::cout << "Impossible";
}
