#include <cstdio>
#include <vector>
using namespace std;
char mp[30][30], op[10];
bool used[400][400];
int n, m, off[4], pull[4];
int main() {
    scanf("%d %d", &n, &m);
    int p = 0, h = 0;
    char cell[400];
    for (int i = 0; i < n; i++) {
        scanf("%s", mp[i]);
        for (int j = 0; j < m; j++) {
            cell[i * m + j] = mp[i][j];
            if (mp[i][j] == 'P') p = i * m + j;
            if (mp[i][j] == 'H') h = i * m + j;
        }
    }
    scanf("%s", op);
    off[0] = -m; off[1] = m; off[2] = -1; off[3] = 1;
    for (int i = 0; i < 4; i++)
        pull[i] = op[i] == 'N' ? -m : op[i] == 'S' ? m : op[i] == 'W' ? -1 : 1;
    vector<int> cur(1, p * 400 + h);
    used[p][h] = true;
    int steps = 0;
    while (!cur.empty() && steps < 255) {
        vector<int> nxt;
        for (size_t k = 0; k < cur.size(); k++) {
            steps++;
            p = cur[k] / 400;
            h = cur[k] % 400;
            for (int i = 0; i < 4; i++) {
                int p2 = p + off[i], h2 = h + pull[i];
                if (cell[p2] == '#' || cell[p2] == '!' || cell[h2] == '!') continue;
                if (cell[h2] == '#') h2 = h;
                if (p2 == h2 || (p2 == h && h2 == p)) {
                    printf("%d\n", steps);
                    return 0;
                }
                if (used[p2][h2]) continue;
                used[p2][h2] = true;
                nxt.push_back(p2 * 400 + h2);
            }
        }
        cur = nxt;
    }
    puts("Impossible");
    return 0;
}
