#include <cstdio>
#include <queue>
using namespace std;
struct N { int x, y, a, b, s; N(int x, int y, int a, int b, int s) : x(x), y(y), a(a), b(b), s(s) {} };
char G[24][24], M[8];
int V[24][24][24][24];
int D[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
int id(char c) { switch (c) { case 'N': return 0; case 'S': return 1; case 'W': return 2; } return 3; }
int main() {
    int n, m, x, y, a, b;
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) {
        scanf(" %c", &G[i][j]);
        if (G[i][j] == 'P') x = i, y = j;
        if (G[i][j] == 'H') a = i, b = j;
    }
    scanf("%s", M);
    queue<N> q;
    q.push(N(x, y, a, b, 0));
    while (!q.empty()) {
        N t = q.front(); q.pop();
        if (t.s == 255) break;
        for (int i = 0; i < 4; i++) {
            x = t.x + D[i][0]; y = t.y + D[i][1];
            a = t.a + D[id(M[i])][0]; b = t.b + D[id(M[i])][1];
            if (G[x][y] == '#' || G[x][y] == '!' || G[a][b] == '!') continue;
            if (G[a][b] == '#') a = t.a, b = t.b;
            int meet = 0;
            if (x == a && y == b) meet = 1;

            if (x == t.a && y == t.b && a == t.x && (b = t.y)) meet = 1;

            if (meet) { printf("%d\n", t.s + 1); return 0; }
            if (!V[x][y][a][b]++) q.push(N(x, y, a, b, t.s + 1));
        }
    }
    printf("Impossible\n");
}
