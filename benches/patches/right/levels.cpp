#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Point {
    int x, y;
    bool operator==(const Point& other) const { return x == other.x && y == other.y; }
};

vector<string> cave;
bool used[20][20][20][20];

Point moved(Point p, char way) {
    switch (way) {
        case 'N': p.x -= 1; break;
        case 'S': p.x += 1; break;
        case 'W': p.y -= 1; break;
        case 'E': p.y += 1; break;
    }
    return p;
}

char at(Point p) { return cave[p.x][p.y]; }

int solve(Point paris, Point helen, const string& stone) {
    const string ways = "NSWE";
    vector<pair<Point, Point>> now(1, make_pair(paris, helen));
    for (int depth = 1; depth <= 255; depth++) {
        vector<pair<Point, Point>> later;
        for (const auto& state : now) {
            for (int i = 0; i < 4; i++) {
                Point p = moved(state.first, ways[i]);
                Point h = moved(state.second, stone[i]);
                if (at(h) == '#') h = state.second;
                if (at(p) != '#' && at(p) != '!' && at(h) != '!') {
                    if (p == h) return depth;
                    if (p == state.second && h == state.first) return depth;
                    if (!used[p.x][p.y][h.x][h.y]) {
                        used[p.x][p.y][h.x][h.y] = true;
                        later.push_back(make_pair(p, h));
                    }
                }
            }
        }
        now.swap(later);
    }
    return 0;
}

int main() {
    int n, m;
    cin >> n >> m;
    cave.resize(n);
    Point paris = {0, 0}, helen = {0, 0};
    for (int i = 0; i < n; i++) {
        cin >> cave[i];
        for (int j = 0; j < m; j++) {
            if (cave[i][j] == 'P') paris = {i, j};
            if (cave[i][j] == 'H') helen = {i, j};
        }
    }
    string stone;
    cin >> stone;
    int best = solve(paris, helen, stone);
    if (best > 0) cout << best << endl;
    else cout << "Impossible" << endl;
}
