#include <iostream>
#include <cstring>
using namespace std;
int n, m, best = 256;
char maze[30][30];
int f[21][21][21][21];
int px[4] = {-1, 1, 0, 0}, py[4] = {0, 0, -1, 1};
int hx[4], hy[4];
int limit;

void dfs(int a, int b, int c, int d, int step)
{
    if (step >= limit || step >= best) return;
    if (f[a][b][c][d] <= step) return;
    f[a][b][c][d] = step;
    for (int i = 0; i < 4; i++)
    {
        int na = a + px[i], nb = b + py[i];
        int nc = c + hx[i], nd = d + hy[i];
        if (maze[na][nb] == '#' || maze[na][nb] == '!') continue;
        if (maze[nc][nd] == '!') continue;
        if (maze[nc][nd] == '#') { nc = c; nd = d; }
        if ((na == nc && nb == nd) || (na == c && nb == d && nc == a && nd == b))
        {
            if (step + 1 < best) best = step + 1;
            return;
        }
        dfs(na, nb, nc, nd, step + 1);
    }
}

int main()
{
    int a, b, c, d;
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
        {
            cin >> maze[i][j];
            if (maze[i][j] == 'P') { a = i; b = j; }
            if (maze[i][j] == 'H') { c = i; d = j; }
        }
    for (int i = 0; i < 4; i++)
    {
        char ch;
        cin >> ch;
        hx[i] = ch == 'N' ? -1 : ch == 'S' ? 1 : 0;
        hy[i] = ch == 'W' ? -1 : ch == 'E' ? 1 : 0;
    }
    for (limit = 4; limit <= 256 && best == 256; limit *= 2)
    {
        memset(f, 0x3f, sizeof(f));
        dfs(a, b, c, d, 0);
    }
    if (best <= 255) cout << best << endl;
    else cout << "Impossible" << endl;
    return 0;
}
