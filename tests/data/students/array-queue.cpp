#include <cstdio>
#include <cstring>
#define MAXQ 160005
#define LIMIT 255

char g[22][22], mag[8];
int qa[MAXQ], qb[MAXQ], qc[MAXQ], qd[MAXQ], qs[MAXQ];
char used[21][21][21][21];
const int mx[] = {-1, 1, 0, 0}, my[] = {0, 0, -1, 1};
const char names[] = "NSWE";

bool canGo(int x, int y) {
    return g[x][y] != '#' && g[x][y] != '!';
}

int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", g[i]);
    scanf("%s", mag);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'P') { qa[0] = i; qb[0] = j; }
            if (g[i][j] == 'H') { qc[0] = i; qd[0] = j; }
        }
    }
    int head = 0, tail = 1;
    while (head < tail && qs[head] < LIMIT) {
        for (int k = 0; k < 4; k++) {
            int t = strchr(names, mag[k]) - names;
            int a = qa[head] + mx[k], b = qb[head] + my[k];
            int c = qc[head] + mx[t], d = qd[head] + my[t];
            if (!canGo(a, b) || g[c][d] == '!') continue;
            if (g[c][d] == '#') { c = qc[head]; d = qd[head]; }
            if ((a == c && b == d) || (a == qc[head] && b == qd[head] && c == qa[head] && d == qb[head])) {
                printf("%d\n", qs[head] + 1);
                return 0;
            }
            if (!used[a][b][c][d]) {
                used[a][b][c][d] = 1;
                qa[tail] = a; qb[tail] = b; qc[tail] = c; qd[tail] = d;
                qs[tail] = qs[head] + 1;
                tail++;
            }
        }
        head++;
    }
    puts("Impossible");
    return 0;
}
