#include <iostream>
#include <queue>
using namespace std;
struct Pos { int x, y; };
struct Node { Pos p, h; int t; };
int n, m, dir[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}, hd[4];
char maze[21][21];
bool visited[21][21][21][21];
bool same(Pos a, Pos b) { return a.x == b.x && a.y == b.y; }
bool isNew(Node &k)
{
    if (visited[k.p.x][k.p.y][k.h.x][k.h.x]) return false;
    visited[k.p.x][k.p.y][k.h.x][k.h.x] = true;
    return true;
}
int bfs(Node first)
{
    queue<Node> Q;
    isNew(first);
    Q.push(first);
    while (!Q.empty() && Q.front().t < 255)
    {
        Node cur = Q.front();
        Q.pop();
        for (int i = 0; i < 4; i++)
        {
            Node nxt = cur;
            nxt.t++;
            nxt.p.x += dir[i][0];
            nxt.p.y += dir[i][1];
            nxt.h.x += dir[hd[i]][0];
            nxt.h.y += dir[hd[i]][1];
            if (maze[nxt.p.x][nxt.p.y] == '#' || maze[nxt.p.x][nxt.p.y] == '!') continue;
            if (maze[nxt.h.x][nxt.h.y] == '!') continue;
            if (maze[nxt.h.x][nxt.h.y] == '#') nxt.h = cur.h;
            if (same(nxt.p, nxt.h) || (same(nxt.p, cur.h) && same(nxt.h, cur.p))) return nxt.t;
            if (isNew(nxt)) Q.push(nxt);
        }
    }
    return 0;
}
int main()
{
    Node first;
    first.t = 0;
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
        {
            cin >> maze[i][j];
            if (maze[i][j] == 'P') first.p.x = i, first.p.y = j;
            if (maze[i][j] == 'H') first.h.x = i, first.h.y = j;
        }
    for (int i = 0; i < 4; i++)
    {
        char c;
        cin >> c;
        hd[i] = c == 'N' ? 0 : c == 'S' ? 1 : c == 'W' ? 2 : 3;
    }
    int res = bfs(first);
    if (res) cout << res << endl;
    else cout << "Impossible" << endl;
    return 0;
}
