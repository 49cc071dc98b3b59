#include <iostream>
#include <vector>
using namespace std;
struct S { int p, q, r, s; };
int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<char> > z(n, vector<char>(m));
    S first = {0, 0, 0, 0};
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> z[i][j];
            if (z[i][j] == 'P') first.p = i, first.q = j;
            if (z[i][j] == 'H') first.r = i, first.s = j;
        }
    string way = "NSWE", rule;
    cin >> rule;
    const int u[] = {-1, 1, 0, 0}, v[] = {0, 0, -1, 1};
    static bool old[20][20][20][20];
    vector<S> now(1, first);
    int t = 0;
    bool found = false;
    while (!now.empty() && !found && t < 255) {
        t++;
        vector<S> then;
        for (size_t k = 0; k < now.size() && !found; k++) {
            S a = now[k];
            for (int i = 0; i < 4; i++) {
                int j = way.find(rule[i]);
                S b = {a.p + u[i], a.q + v[i], a.r + u[j], a.s + v[j]};
                if (z[b.p][b.q] == '#' || z[b.p][b.q] == '!' || z[b.r][b.s] == '!') continue;
                if (z[b.r][b.s] == '#') b.r = a.r, b.s = a.s;

                found = (b.p == b.r && b.q == b.s) || (b.p == a.r && b.q == a.s && b.r == a.p && b.s == a.q);

                if (!old[b.p][b.q][b.r][b.s]) {
                    old[b.p][b.q][b.r][b.s] = true;
                    then.push_back(b);
                }
            }
        }
        now.swap(then);
    }
    if (found) cout << t << endl;
    else cout << "Impossible" << endl;
    return 0;
}
