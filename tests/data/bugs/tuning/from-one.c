#include <stdio.h>
#include <string.h>
#define MAX 160010
int x1[MAX], y1_[MAX], x2[MAX], y2[MAX], bs[MAX];
char mg[22][22], fx[6];
char bj[22][22][22][22];
int hang[4] = {-1, 1, 0, 0}, lie[4] = {0, 0, -1, 1};
int main()
{
    int n, m, i, j, k, tou, wei;
    scanf("%d%d", &n, &m);
    for (i = 0; i < n; i++)
    {
        scanf("%s", mg[i]);
        for (j = 0; j < m; j++)
        {
            if (mg[i][j] == 'P') { x1[0] = i; y1_[0] = j; }
            if (mg[i][j] == 'H') { x2[0] = i; y2[0] = j; }
        }
    }
    scanf("%s", fx);
    for (tou = 0, wei = 1; tou < wei; tou++)
    {
        if (bs[tou] == 255) break;

        for (i = 1; i < 4; i++)
        {
            int a, b, c, d;
            k = strchr("NSWE", fx[i]) - "NSWE";
            a = x1[tou] + hang[i]; b = y1_[tou] + lie[i];
            c = x2[tou] + hang[k]; d = y2[tou] + lie[k];
            if (mg[a][b] == '#' || mg[a][b] == '!' || mg[c][d] == '!') continue;
            if (mg[c][d] == '#') { c = x2[tou]; d = y2[tou]; }
            if (a == c && b == d || a == x2[tou] && b == y2[tou] && c == x1[tou] && d == y1_[tou])
            {
                printf("%d\n", bs[tou] + 1);
                return 0;
            }
            if (bj[a][b][c][d]) continue;
            bj[a][b][c][d] = 1;
            x1[wei] = a; y1_[wei] = b; x2[wei] = c; y2[wei] = d; bs[wei] = bs[tou] + 1;
            wei++;
        }
    }
    printf("Impossible\n");
    return 0;
}
