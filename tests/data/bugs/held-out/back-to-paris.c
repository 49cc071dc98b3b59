#include <stdio.h>
typedef struct { int r, c; } Pos;
typedef struct { Pos p, h; int n; } Zt;
Zt dl[160001];
char dt[21][21], cs[5], zg[21][21][21][21];
Pos zou(Pos a, char f)
{
    if (f == 'N') a.r--;
    else if (f == 'S') a.r++;
    else if (f == 'W') a.c--;
    else a.c++;
    return a;
}
int deng(Pos a, Pos b) { return a.r == b.r && a.c == b.c; }
int main()
{
    int n, m, i, j, t = 0, w = 1;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) {
        scanf("%s", dt[i]);
        for (j = 0; j < m; j++) {
            Pos x = {i, j};
            if (dt[i][j] == 'P') dl[0].p = x;
            if (dt[i][j] == 'H') dl[0].h = x;
        }
    }
    scanf("%s", cs);
    for (; t < w && dl[t].n < 255; t++)
        for (i = 0; i < 4; i++) {
            Zt z;
            z.p = zou(dl[t].p, "NSWE"[i]);
            z.h = zou(dl[t].h, cs[i]);
            z.n = dl[t].n + 1;
            if (dt[z.p.r][z.p.c] == '#' || dt[z.p.r][z.p.c] == '!') continue;
            if (dt[z.h.r][z.h.c] == '!') continue;
            if (dt[z.h.r][z.h.c] == '#')
                z.h = dl[t].p;
            if (deng(z.p, z.h) || deng(z.p, dl[t].h) && deng(z.h, dl[t].p)) {
                printf("%d\n", z.n);
                return 0;
            }
            if (zg[z.p.r][z.p.c][z.h.r][z.h.c]) continue;
            zg[z.p.r][z.p.c][z.h.r][z.h.c] = 1;
            dl[w++] = z;
        }
    printf("Impossible\n");
    return 0;
}
