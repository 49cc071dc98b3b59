#include <cstdio>
#include <queue>
using namespace std;
struct A { int i, j, k, l, n; };
char s[30][30], t[9];
bool z[20][20][20][20];
int I[] = {-1, 1, 0, 0}, J[] = {0, 0, -1, 1}, T[4];
int main() {
    int n, m;
    A b = {0, 0, 0, 0, 0};
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", s[i]);
    scanf("%s", t);
    for (int i = 0; i < 4; i++) for (int j = 0; j < 4; j++) if (t[i] == "NSWE"[j]) T[i] = j;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) {
        if (s[i][j] == 'P') b.i = i, b.j = j;
        if (s[i][j] == 'H') b.k = i, b.l = j;
    }
    queue<A> q;
    q.push(b);
    while (!q.empty()) {
        A a = q.front();
        q.pop();
        if (a.n > 254) break;
        for (int d = 0; d < 4; d++) {
            b = A{a.i + I[d], a.j + J[d], a.k + I[T[d]], a.l + J[T[d]], a.n + 1};
            if (s[b.i][b.j] == '#' || s[b.i][b.j] == '!' || s[b.k][b.l] == '!') continue;
            if (s[b.k][b.l] == '#') b.k = a.k, b.l = a.l;
            if ((b.i == b.k && b.j == b.l) || (b.i == a.k && b.j == a.l && b.k == a.i && b.l == a.j)) return printf("%d\n", b.n), 0;
            if (z[b.i][b.j][b.k][b.l]) continue;
            z[b.i][b.j][b.k][b.l] = true;
            q.push(b);
        }

        if (q.size() > 1) q.pop();
    }
    puts("Impossible");
}
