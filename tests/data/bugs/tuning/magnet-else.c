#include <stdio.h>
struct note { int px, py, hx, hy, s; } que[170000];
char a[25][25];
char book[21][21][21][21];
int main()
{
    int nx[4] = {-1, 1, 0, 0}, ny[4] = {0, 0, -1, 1}, he[4];
    int n, m, i, j, head = 1, tail = 2;
    char s[10];
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++)
        scanf("%s", a[i]);
    scanf("%s", s);
    for (i = 0; i < 4; i++)
    {
        if (s[i] == 'N')
            he[i] = 0;
        else if (s[i] == 'S')
            he[i] = 1;
        if (s[i] == 'W')
            he[i] = 2;
        else
            he[i] = 3;
    }
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++)
        {
            if (a[i][j] == 'P') { que[1].px = i; que[1].py = j; }
            if (a[i][j] == 'H') { que[1].hx = i; que[1].hy = j; }
        }
    while (head < tail && que[head].s < 255)
    {
        for (i = 0; i < 4; i++)
        {
            int tx = que[head].px + nx[i], ty = que[head].py + ny[i];
            int ux = que[head].hx + nx[he[i]], uy = que[head].hy + ny[he[i]];
            if (a[tx][ty] == '#' || a[tx][ty] == '!' || a[ux][uy] == '!')
                continue;
            if (a[ux][uy] == '#') { ux = que[head].hx; uy = que[head].hy; }
            if ((tx == ux && ty == uy) || (tx == que[head].hx && ty == que[head].hy && ux == que[head].px && uy == que[head].py))
            {
                printf("%d", que[head].s + 1);
                return 0;
            }
            if (book[tx][ty][ux][uy] == 0)
            {
                book[tx][ty][ux][uy] = 1;
                que[tail].px = tx;
                que[tail].py = ty;
                que[tail].hx = ux;
                que[tail].hy = uy;
                que[tail].s = que[head].s + 1;
                tail++;
            }
        }
        head++;
    }
    printf("Impossible");
    return 0;
}
