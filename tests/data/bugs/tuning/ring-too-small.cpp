#include <stdio.h>
#define SIZE 100
struct Q { char a, b, c, d; short n; } q[SIZE];
char t[21][21], o[5];
bool f[20][20][20][20];
int X[] = {-1, 1, 0, 0}, Y[] = {0, 0, -1, 1};
int main() {
    int n, m, l = 0, r = 1, z[4];
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", t[i]);
        for (int j = 0; j < m; j++) {
            if (t[i][j] == 'P') q[0].a = i, q[0].b = j;
            if (t[i][j] == 'H') q[0].c = i, q[0].d = j;
        }
    }
    scanf("%s", o);
    for (int i = 0; i < 4; i++) z[i] = o[i] == 'N' ? 0 : o[i] == 'S' ? 1 : o[i] == 'W' ? 2 : 3;
    while (l != r) {
        Q u = q[l];
        l = (l + 1) % SIZE;
        if (u.n >= 255) continue;
        for (int i = 0; i < 4; i++) {
            int a = u.a + X[i], b = u.b + Y[i], c = u.c + X[z[i]], d = u.d + Y[z[i]];
            if (t[a][b] == '#' || t[a][b] == '!' || t[c][d] == '!') continue;
            if (t[c][d] == '#') c = u.c, d = u.d;
            if (a == c && b == d || a == u.c && b == u.d && c == u.a && d == u.b) { printf("%d\n", u.n + 1); return 0; }
            if (f[a][b][c][d]) continue;
            f[a][b][c][d] = 1;
            q[r].a = a, q[r].b = b, q[r].c = c, q[r].d = d, q[r].n = u.n + 1;
            r = (r + 1) % SIZE;
        }
    }
    printf("Impossible\n");
}
