#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;
struct State {
    int pr, pc, hr, hc;
    State(int a, int b, int c, int d) : pr(a), pc(b), hr(c), hc(d) {}
    bool operator<(const State &o) const {
        if (pr != o.pr) return pr < o.pr;
        if (pc != o.pc) return pc < o.pc;
        return hr < o.hr;
    }
};
const string DIR = "NSWE";
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int main() {
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    State start(0, 0, 0, 0);
    for (int i = 0; i < n; ++i) {
        cin >> grid[i];
        if (grid[i].find('P') != string::npos) start.pr = i, start.pc = grid[i].find('P');
        if (grid[i].find('H') != string::npos) start.hr = i, start.hc = grid[i].find('H');
    }
    string magnet;
    cin >> magnet;
    set<State> seen;
    queue<pair<State, int> > todo;
    seen.insert(start);
    todo.push(make_pair(start, 0));
    while (!todo.empty()) {
        State s = todo.front().first;
        int dist = todo.front().second;
        todo.pop();
        if (dist == 255) break;
        for (int d = 0; d < 4; ++d) {
            int e = DIR.find(magnet[d]);
            State t(s.pr + DR[d], s.pc + DC[d], s.hr + DR[e], s.hc + DC[e]);
            char p = grid[t.pr][t.pc], h = grid[t.hr][t.hc];
            if (p == '#' || p == '!' || h == '!') continue;
            if (h == '#') t.hr = s.hr, t.hc = s.hc;
            bool same = t.pr == t.hr && t.pc == t.hc;
            bool cross = t.pr == s.hr && t.pc == s.hc && t.hr == s.pr && t.hc == s.pc;
            if (same || cross) {
                cout << dist + 1 << endl;
                return 0;
            }
            if (seen.insert(t).second) todo.push(make_pair(t, dist + 1));
        }
    }
    cout << "Impossible" << endl;
}
