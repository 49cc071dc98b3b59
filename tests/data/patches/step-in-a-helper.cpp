#include <iostream>
#include <queue>
using namespace std;
struct Pos { int pi, pj, hi, hj, step; };
char maze[21][21];
char dirs[4];
bool flag[21][21][21][21];
queue<Pos> q;
int found = 0;
void helen(Pos from, Pos to, char d) {
    if (d == 'N') to.hi--;
    if (d == 'S') to.hi++;
    if (d == 'W') to.hj--;
    if (d == 'E') to.hj++;
    if (maze[to.hi][to.hj] == '!') return;
    if (maze[to.hi][to.hj] == '#') { to.hi = from.hi; }
    to.step++;
    if (to.pi == to.hi && to.pj == to.hj) found = to.step;
    if (to.pi == from.hi && to.pj == from.hj && to.hi == from.pi && to.hj == from.pj) found = to.step;
    if (flag[to.pi][to.pj][to.hi][to.hj]) return;
    flag[to.pi][to.pj][to.hi][to.hj] = true;
    q.push(to);
}
int main() {
    int n, m;
    Pos now, next;
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> maze[i][j];
            if (maze[i][j] == 'P') { now.pi = i; now.pj = j; maze[i][j] = '.'; }
            if (maze[i][j] == 'H') { now.hi = i; now.hj = j; maze[i][j] = '.'; }
        }
    for (int i = 0; i < 4; i++) cin >> dirs[i];
    now.step = 0;
    q.push(now);
    while (!q.empty() && !found) {
        now = q.front();
        q.pop();
        if (maze[now.pi - 1][now.pj] == '.') { next = now; next.pi--; helen(now, next, dirs[0]); }
        if (maze[now.pi + 1][now.pj] == '.') { next = now; next.pi++; helen(now, next, dirs[1]); }
        if (maze[now.pi][now.pj - 1] == '.') { next = now; next.pj--; helen(now, next, dirs[2]); }
        if (maze[now.pi][now.pj + 1] == '.') { next = now; next.pj++; helen(now, next, dirs[3]); }
    }
    if (found && found <= 255) cout << found << endl;
    else cout << "Impossible" << endl;
    return 0;
}
