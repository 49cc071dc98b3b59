#include <stdio.h>
char m[25][25], k[9];
int q[200000][5], v[21][21][21][21], h, t = 1, hx, hy;
void helen(char c)
{
    hx = q[h][2]; hy = q[h][3];
    switch (c) {
        case 'N': if (m[hx - 1][hy] != '#') hx--; break;
        case 'S': if (m[hx + 1][hy] != '#') hx++; break;
        case 'W': if (hy > 0 && m[hx][hy - 1] != '#') hy--; break;
        case 'E': if (m[hx][hy + 1] != '#') hy++; break;
    }
}
int jia(int x, int y)
{
    if (x == hx && y == hy) return 1;
    if (x == q[h][2] && y == q[h][3] && hx == q[h][0] && hy == q[h][1]) return 1;
    if (hx < 0 || hx > 20 || hy > 20 || v[x][y][hx][hy]) return 0;
    v[x][y][hx][hy] = 1;
    q[t][0] = x; q[t][1] = y; q[t][2] = hx; q[t][3] = hy; q[t][4] = q[h][4] + 1;
    t++;
    return 0;
}
int main()
{
    int a, b, i, j, x, y;
    scanf("%d%d", &a, &b);
    for (i = 1; i <= a; i++) {
        scanf("%s", m[i]);
        for (j = 0; j < b; j++) {
            if (m[i][j] == 'P') { q[0][0] = i; q[0][1] = j; m[i][j] = '.'; }
            if (m[i][j] == 'H') { q[0][2] = i; q[0][3] = j; m[i][j] = '.'; }
        }
    }
    scanf("%s", k);
    for (; h < t && q[h][4] < 255; h++) {
        x = q[h][0]; y = q[h][1];
        helen(k[0]);
        if (m[x - 1][y] == '.' && m[hx][hy] != '!' && jia(x - 1, y)) break;

        helen(k[1]);
        if (m[x + 1][y] == '.' && m[hx][hy] != '!' && jia(x + 1, y)) break;

        helen(k[2]);
        if (m[x][y - 1] == '.' && m[hx][hy] != '!' && jia(x, y - 1)) break;

        helen(k[3]);
        if (m[x][y + 1] == '.' && jia(x, y + 1)) break;
    }
    if (h < t && q[h][4] < 255) printf("%d\n", q[h][4] + 1);
    else printf("Impossible\n");
    return 0;
}
