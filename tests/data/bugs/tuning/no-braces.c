#include <stdio.h>
#include <string.h>
char map[22][22], ci[8];
int qa[170000], qb[170000], qc[170000], qd[170000], qs[170000];
char book[22][22][22][22];
int next[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
int fang(char c)
{
    if (c == 'N') return 0;
    if (c == 'S') return 1;
    if (c == 'W') return 2;
    return 3;
}
int main()
{
    int n, m, i, j, k, head = 0, tail = 1, a, b, c, d;
    scanf("%d%d", &n, &m);
    for (i = 0; i < n; i++) scanf("%s", map[i]);
    scanf("%s", ci);
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++)
        {
            if (map[i][j] == 'P') qa[0] = i, qb[0] = j;
            if (map[i][j] == 'H') qc[0] = i, qd[0] = j;
        }
    book[qa[0]][qb[0]][qc[0]][qd[0]] = 1;
    while (head < tail && qs[head] < 255)
    {
        for (k = 0; k < 4; k++)
        {
            a = qa[head] + next[k][0];
            b = qb[head] + next[k][1];
            c = qc[head] + next[fang(ci[k])][0];
            d = qd[head] + next[fang(ci[k])][1];
            if (map[a][b] == '#' || map[a][b] == '!' || map[c][d] == '!')
                continue;
            if (map[c][d] == '#')
                c = qc[head];
                d = qd[head];
            if (a == c && b == d || a == qc[head] && b == qd[head] && c == qa[head] && d == qb[head])
            {
                printf("%d\n", qs[head] + 1);
                return 0;
            }
            if (book[a][b][c][d] == 0)
            {
                book[a][b][c][d] = 1;
                qa[tail] = a;
                qb[tail] = b;
                qc[tail] = c;
                qd[tail] = d;
                qs[tail] = qs[head] + 1;
                tail++;
            }
        }
        head++;
    }
    printf("Impossible\n");
    return 0;
}
