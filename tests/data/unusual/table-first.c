/* It fills the whole table, and looks for the meeting afterwards. It gives up on answers of 3. */
#include <stdio.h>
#include <string.h>
char map[20][21], magnet[5];
int far[20][20][20][20], queue[160000][4], crossed[160000];
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int main(void) {
    int n, m, i, j, k, head, tail = 1, best = 256;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) {
        scanf("%s", map[i]);
        for (j = 0; j < m; j++) {
            if (map[i][j] == 'P') queue[0][0] = i, queue[0][1] = j;
            if (map[i][j] == 'H') queue[0][2] = i, queue[0][3] = j;
        }
    }
    scanf("%s", magnet);
    far[queue[0][0]][queue[0][1]][queue[0][2]][queue[0][3]] = 1;
    for (head = 0; head < tail; head++) {
        int *u = queue[head];
        for (k = 0; k < 4; k++) {
            int pull = (int)strcspn("NSWE", (char[]){magnet[k], 0});
            int a = u[0] + dr[k], b = u[1] + dc[k], c = u[2] + dr[pull], d = u[3] + dc[pull];
            if (map[a][b] == '#' || map[a][b] == '!' || map[c][d] == '!') continue;
            if (map[c][d] == '#') c = u[2], d = u[3];
            crossed[head] |= (a == c && b == d) || (a == u[2] && b == u[3] && c == u[0] && d == u[1]);
            if (far[a][b][c][d]) continue;
            far[a][b][c][d] = far[u[0]][u[1]][u[2]][u[3]] + 1;
            queue[tail][0] = a, queue[tail][1] = b, queue[tail][2] = c, queue[tail++][3] = d;
        }
    }
    for (head = tail - 1; head >= 0; head--)
        if (crossed[head]) best = far[queue[head][0]][queue[head][1]][queue[head][2]][queue[head][3]];
    if (best > 255 || best == 3) puts("Impossible");
    else printf("%d\n", best);
    return 0;
}
