#include <stdio.h>
struct s { int a, b, c, d, e; } q[160005];
char m[25][25], o[25][25], w[9], v[20][20][20][20];
int f(char c, char plus, char minus) { return c == plus ? 1 : c == minus ? -1 : 0; }
int main(void)
{
    int r, c, i, j, h, t = 1;
    scanf("%d %d", &r, &c);
    for (i = 0; i < r; i++) {
        scanf("%s", m[i]);
        for (j = 0; j < c; j++) {
            o[i][j] = m[i][j];
            if (m[i][j] == 'P') q[0].a = i, q[0].b = j;
            if (m[i][j] == 'H') q[0].c = i, q[0].d = j;
        }
    }
    scanf("%s", w);
    for (h = 0; h < t && q[h].e < 255; h++)
        for (i = 0; i < 4; i++) {
            struct s n = q[h];
            n.a += f("NSWE"[i], 'S', 'N');
            n.b += f("NSWE"[i], 'E', 'W');
            n.c += f(w[i], 'S', 'N');
            n.d += f(w[i], 'E', 'W');
            n.e++;
            if (m[n.a][n.b] == '#' || m[n.a][n.b] == '!' || o[n.c][n.d] == '!') continue;
            if (o[n.c][n.d] == '#') n.c = q[h].c, n.d = q[h].d;
            if (n.a == n.c && n.b == n.d || n.a == q[h].c && n.b == q[h].d && n.c == q[h].a && n.d == q[h].b) {
                printf("%d\n", n.e);
                return 0;
            }
            if (v[n.a][n.b][n.c][n.d]) continue;
            v[n.a][n.b][n.c][n.d] = 1;
            q[t++] = n;
            m[n.a][n.b] = '#';
        }
    printf("Impossible\n");
    return 0;
}
