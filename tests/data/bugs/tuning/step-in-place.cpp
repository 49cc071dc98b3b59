#include <iostream>
#include <queue>
#include <string>
using namespace std;
class Game {
public:
    void read() {
        cin >> n >> m;
        for (int i = 0; i < n; i++) cin >> board[i];
        cin >> rule;
    }
    int solve() {
        Item it;
        locate('P', it.px, it.py);
        locate('H', it.hx, it.hy);
        it.steps = 0;
        queue<Item> items;
        items.push(it);
        while (!items.empty()) {
            Item top = items.front();
            items.pop();
            for (int k = 0; k < 4; k++) {
                Item to = top;
                shift("NSWE"[k], to.px, to.py);
                shift(rule[k], to.hx, to.hy);
                if (at(to.px, to.py) == '#' || at(to.px, to.py) == '!' || at(to.hx, to.hy) == '!') continue;
                if (at(to.hx, to.hy) == '#') { to.hx = top.hx; to.hy = top.hy; }
                to.steps = ++top.steps;
                if (to.px == to.hx && to.py == to.hy) return to.steps;
                if (to.px == top.hx && to.py == top.hy && to.hx == top.px && to.hy == top.py) return to.steps;
                bool &mark = marks[to.px * 20 + to.py][to.hx * 20 + to.hy];
                if (!mark) {
                    mark = true;
                    items.push(to);
                }
            }
        }
        return -1;
    }
private:
    struct Item { int px, py, hx, hy, steps; };
    int n, m;
    string board[20], rule;
    bool marks[400][400];
    char at(int x, int y) { return board[x][y]; }
    void locate(char who, int &x, int &y) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (board[i][j] == who) { x = i; y = j; }
    }
    void shift(char d, int &x, int &y) {
        if (d == 'N') --x;
        if (d == 'S') ++x;
        if (d == 'W') --y;
        if (d == 'E') ++y;
    }
} game;
int main() {
    game.read();
    int r = game.solve();
    if (r < 0 || r > 255) cout << "Impossible" << endl;
    else cout << r << endl;
}
