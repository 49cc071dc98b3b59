#include <stdio.h>
typedef struct { int px, py, hx, hy, n; } Dian;
Dian dui[160005];
char tu[25][25];
int zou[25][25][25][25];
int fx[4] = {-1, 1, 0, 0}, fy[4] = {0, 0, -1, 1}, gx[4], gy[4];
int sou(Dian qi)
{
    int tou = 0, wei = 0, i;
    dui[wei++] = qi;
    zou[qi.px][qi.py][qi.hx][qi.hy] = 1;
    while (tou != wei) {
        Dian a = dui[tou++], b;
        for (i = 0; i < 4; i++) {
            b.px = a.px + fx[i];
            b.py = a.py + fy[i];
            if (tu[b.px][b.py] == '#' || tu[b.px][b.py] == '!')
                continue;
            b.hx = a.hx + gx[i];
            b.hy = a.hy + gy[i];
            if (tu[b.hx][b.hy] == '!')
                break;
            if (tu[b.hx][b.hy] == '#') {
                b.hx = a.hx;
                b.hy = a.hy;
            }
            b.n = a.n + 1;
            if (b.px == b.hx && b.py == b.hy)
                return b.n;
            if (b.px == a.hx && b.py == a.hy && b.hx == a.px && b.hy == a.py)
                return b.n;
            if (!zou[b.px][b.py][b.hx][b.hy]) {
                zou[b.px][b.py][b.hx][b.hy] = 1;
                dui[wei++] = b;
            }
        }
    }
    return -1;
}
int main()
{
    int n, m, i, j, r;
    char s[10];
    Dian qi = {0};
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) {
        scanf("%s", tu[i]);
        for (j = 0; j < m; j++) {
            if (tu[i][j] == 'P') { qi.px = i; qi.py = j; }
            if (tu[i][j] == 'H') { qi.hx = i; qi.hy = j; }
        }
    }
    scanf("%s", s);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            if (s[i] == "NSWE"[j]) { gx[i] = fx[j]; gy[i] = fy[j]; }
    r = sou(qi);
    if (r == -1 || r > 255) printf("Impossible\n");
    else printf("%d\n", r);
    return 0;
}
