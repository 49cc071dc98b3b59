#include <iostream>
#include <queue>
using namespace std;
struct man { int px, py, hx, hy, t; };
char Map[21][21], rule[5];
bool mark[21][21][21][21];
int stepx[4] = {-1, 1, 0, 0}, stepy[4] = {0, 0, -1, 1};
int main()
{
    int n, m;
    man a;
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
        {
            cin >> Map[i][j];
            if (Map[i][j] == 'P') { a.px = i; a.py = j; }
            if (Map[i][j] == 'H') { a.hx = i; a.hy = j; }
        }
    cin >> rule;
    a.t = 0;
    queue<man> que;
    que.push(a);
    while (!que.empty())
    {
        a = que.front();
        que.pop();
        if (a.t == 255) break;
        for (int i = 0; i < 4; i++)
        {
            man b = a;
            b.t++;
            b.px += stepx[i];
            b.py += stepy[i];
            if (rule[i] == 'N')
                b.hx--;
            else if (rule[i] == 'W')
                b.hy--;
            else if (rule[i] == 'E')
                b.hy++;
            else if (rule[i] == 'N')
                b.hx++;
            if (Map[b.px][b.py] == '#' || Map[b.px][b.py] == '!' || Map[b.hx][b.hy] == '!') continue;
            if (Map[b.hx][b.hy] == '#') { b.hx = a.hx; b.hy = a.hy; }
            if (b.px == b.hx && b.py == b.hy || b.px == a.hx && b.py == a.hy && b.hx == a.px && b.hy == a.py)
            {
                cout << b.t << endl;
                return 0;
            }
            if (mark[b.px][b.py][b.hx][b.hy]) continue;
            mark[b.px][b.py][b.hx][b.hy] = true;
            que.push(b);
        }
    }
    cout << "Impossible" << endl;
    return 0;
}
