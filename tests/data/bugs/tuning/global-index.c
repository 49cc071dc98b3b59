#include <stdio.h>
int i, j, n, m, front, rear;
char s[21][25], mag[9], nm[] = "NSWE";
int mx[] = {-1, 1, 0, 0}, my[] = {0, 0, -1, 1};
struct { int a, b, c, d, t; } q[160001];
char v[20][20][20][20];
int find(char ch)
{
    for (j = 0; j < 4; j++)
        if (nm[j] == ch) break;
    return j;
}
int main(void)
{
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) {
        scanf("%s", s[i]);
        for (j = 0; j < m; j++) {
            if (s[i][j] == 'P') { q[0].a = i; q[0].b = j; }
            if (s[i][j] == 'H') { q[0].c = i; q[0].d = j; }
        }
    }
    scanf("%s", mag);
    rear = 1;
    for (front = 0; front < rear && q[front].t < 255; front++) {
        int tries = 0;
        for (j = 0; j < 4 && tries < 4; j++, tries++) {
            int a = q[front].a + mx[j], b = q[front].b + my[j];
            int k = find(mag[j]);
            int c = q[front].c + mx[k], d = q[front].d + my[k];
            if (s[a][b] == '#' || s[a][b] == '!' || s[c][d] == '!') continue;
            if (s[c][d] == '#') { c = q[front].c; d = q[front].d; }
            if ((a == c && b == d) || (a == q[front].c && b == q[front].d && c == q[front].a && d == q[front].b)) {
                printf("%d\n", q[front].t + 1);
                return 0;
            }
            if (v[a][b][c][d]) continue;
            v[a][b][c][d] = 1;
            q[rear].a = a; q[rear].b = b; q[rear].c = c; q[rear].d = d;
            q[rear++].t = q[front].t + 1;
        }
    }
    printf("Impossible\n");
    return 0;
}
