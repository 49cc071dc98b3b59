#include <iostream>
#include <queue>
using namespace std;
struct E { int x, y, u, v, s; };
char a[22][22];
string z;
bool f[22][22][22][22];
queue<E> q;
int ans = -1;
void go(E o, int x, int y, char c) {
    E e = {x, y, o.u + (c == 'S') - (c == 'N'), o.v + (c == 'E') - (c == 'W'), o.s + 1};
    if (a[e.u][e.v] == '!') return;
    if (a[e.u][e.v] == '#') e.u = o.u, e.v = o.v;
    if (x == e.u && y == e.v || x == o.u && y == o.v && e.u == o.x && e.v == o.y) ans = e.s;
    if (f[x][y][e.u][e.v]) return;
    f[x][y][e.u][e.v] = true;
    q.push(e);
}
int main() {
    int n, m;
    E o = {0, 0, 0, 0, 0};
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> a[i][j];
            if (a[i][j] == 'P') o.x = i, o.y = j, a[i][j] = '.';
            if (a[i][j] == 'H') o.u = i, o.v = j, a[i][j] = '.';
        }
    cin >> z;
    q.push(o);
    while (!q.empty() && ans == -1) {
        o = q.front();
        q.pop();
        if (a[o.x + 1][o.y] == '.')
            go(o, o.x - 1, o.y, z[0]);
        if (a[o.x + 1][o.y] == '.')
            go(o, o.x + 1, o.y, z[1]);
        if (a[o.x][o.y - 1] == '.')
            go(o, o.x, o.y - 1, z[2]);
        if (a[o.x][o.y + 1] == '.')
            go(o, o.x, o.y + 1, z[3]);
    }
    if (ans == -1 || ans > 255) cout << "Impossible";
    else cout << ans;
}
