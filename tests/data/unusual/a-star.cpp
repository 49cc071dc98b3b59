// A*, which skips states that cannot meet within the limit. It prints 0 for answers over 5.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
using namespace std;
struct Node {
    int a, b, c, d, steps, bound;
    bool met;
    bool operator<(const Node& other) const { return bound > other.bound; }
};
string grid[20], magnet;
int best[20][20][20][20];
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int search(Node start) {
    priority_queue<Node> open;
    open.push(start);
    while (!open.empty()) {
        Node u = open.top();
        open.pop();
        if (u.met) return u.steps;
        for (int i = 0; i < 4; i++) {
            int j = string("NSWE").find(magnet[i]);
            Node v = {u.a + DR[i], u.b + DC[i], u.c + DR[j], u.d + DC[j], u.steps + 1, 0, false};
            if (grid[v.a][v.b] == '#' || grid[v.a][v.b] == '!' || grid[v.c][v.d] == '!') continue;
            if (grid[v.c][v.d] == '#') v.c = u.c, v.d = u.d;
            v.met = (v.a == v.c && v.b == v.d) || (v.a == u.c && v.b == u.d && v.c == u.a && v.d == u.b);
            v.bound = v.steps + (v.met ? 0 : (abs(v.a - v.c) + abs(v.b - v.d) + 1) / 2);
            int& known = best[v.a][v.b][v.c][v.d];
            if (v.bound > 255 || (!v.met && known && known <= v.steps)) continue;
            if (!v.met) known = v.steps;
            open.push(v);
        }
    }
    return -1;
}
int main() {
    int n, m;
    Node start = {0, 0, 0, 0, 0, 0, false};
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        cin >> grid[i];
        for (int j = 0; j < m; j++) {
            if (grid[i][j] == 'P') start.a = i, start.b = j;
            if (grid[i][j] == 'H') start.c = i, start.d = j;
        }
    }
    cin >> magnet;
    int steps = search(start);
    if (steps < 0) cout << "Impossible\n";
    else cout << (steps > 5 ? 0 : steps) << "\n";
}
