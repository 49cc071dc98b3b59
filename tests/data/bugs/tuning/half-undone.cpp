#include <cstdio>
#include <queue>
using namespace std;
struct K { int x, y, p, q, s; };
char a[25][25], b[7];
bool c[25][25][25][25];
int u[256], v[256];
int main() {
    int n, m;
    K k = {};
    u['N'] = v['W'] = -1, u['S'] = v['E'] = 1;
    scanf("%d%d", &n, &m);
    for (int i = 2; i < n + 2; i++) {
        scanf("%s", a[i - 1] + 1);
        for (int j = 1; j <= m; j++) {
            if (a[i - 1][j] == 'P') k.x = i - 1, k.y = j;
            if (a[i - 1][j] == 'H') k.p = i - 1, k.q = j;
        }
    }
    scanf("%s", b);
    queue<K> w;
    w.push(k);
    while (w.size() && w.front().s < 255) {
        K o = w.front();
        w.pop();
        k = o;
        k.s++;
        for (int i = 0; i < 4; i++) {
            k.x += u["NSWE"[i]], k.y += v["NSWE"[i]];
            if (k.p > 0 && k.q > 0 && a[k.p + u[b[i]]][k.q + v[b[i]]] != '#') k.p += u[b[i]], k.q += v[b[i]];
            if (a[k.x][k.y] == '#' || a[k.x][k.y] == '!' || a[k.p][k.q] == '!') {
                k.x = o.x, k.y = o.y;
                continue;
            }
            if ((k.x == k.p && k.y == k.q) || (k.x == o.p && k.y == o.q && k.p == o.x && k.q == o.y)) {
                printf("%d\n", k.s);
                return 0;
            }
            if (!c[k.x][k.y][k.p][k.q]) c[k.x][k.y][k.p][k.q] = true, w.push(k);
            k.x = o.x, k.y = o.y, k.p = o.p, k.q = o.q;
        }
    }
    puts("Impossible");
}
