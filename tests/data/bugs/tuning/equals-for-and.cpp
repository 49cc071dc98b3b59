#include <iostream>
#include <queue>
#include <cstring>
using namespace std;
class Pos {
public:
    int x, y;
    Pos(int a = 0, int b = 0) : x(a), y(b) {}
    Pos to(char c) const { return Pos(x + (c == 'S') - (c == 'N'), y + (c == 'E') - (c == 'W')); }
};
char maze[20][21];
int level[20][20][20][20];
char look(Pos p) { return maze[p.x][p.y]; }
int main() {
    int n, m;
    Pos p, h;
    char order[5];
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        cin >> maze[i];
        if (strchr(maze[i], 'P')) p = Pos(i, strchr(maze[i], 'P') - maze[i]);
        if (strchr(maze[i], 'H')) h = Pos(i, strchr(maze[i], 'H') - maze[i]);
    }
    cin >> order;
    queue<pair<Pos, Pos> > line;
    line.push(make_pair(p, h));
    while (!line.empty()) {
        p = line.front().first;
        h = line.front().second;
        line.pop();
        int now = level[p.x][p.y][h.x][h.y] + 1;
        if (now > 255) break;
        for (int i = 0; i < 4; i++) {
            Pos a = p.to("NSWE"[i]), b = h.to(order[i]);
            if (look(a) == '#' || look(a) == '!' || look(b) == '!') continue;
            if (look(b) == '#') b = h;
            bool hit = a.x == h.x && a.y == h.y && b.x == p.x && b.y == p.y;

            if ((a.x == b.x) == (a.y == b.y)) hit = true;

            if (hit) {
                cout << now << endl;
                return 0;
            }
            if (level[a.x][a.y][b.x][b.y] == 0) {
                level[a.x][a.y][b.x][b.y] = now;
                line.push(make_pair(a, b));
            }
        }
    }
    cout << "Impossible" << endl;
}
