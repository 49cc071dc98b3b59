#include <iostream>
#include <deque>
#include <array>
using namespace std;
int kind[20][20];
int dist[20][20][20][20];
int main() {
    int rows, cols;
    cin >> rows >> cols;
    array<int, 4> st;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            char ch;
            cin >> ch;
            if (ch == '#') kind[r][c] = 1;
            if (ch == '!') kind[r][c] = 2;
            if (ch == 'P') { st[0] = r; st[1] = c; }
            if (ch == 'H') { st[2] = r; st[3] = c; }
        }
    }
    int mr[4] = {-1, 1, 0, 0}, mc[4] = {0, 0, -1, 1}, hr[4], hc[4];
    for (int i = 0; i < 4; i++) {
        char ch;
        cin >> ch;
        hr[i] = (ch == 'S') - (ch == 'N');
        hc[i] = (ch == 'E') - (ch == 'W');
    }
    deque<array<int, 4>> dq{st};
    dist[st[0]][st[1]][st[2]][st[3]] = 1;
    while (!dq.empty()) {
        auto s = dq.front();
        dq.pop_front();
        int now = dist[s[0]][s[1]][s[2]][s[3]];
        if (now > 255) break;
        for (int i = 0; i < 4; i++) {
            int a = s[0] + mr[i], b = s[1] + mc[i];
            int c = s[2] + hr[i], d = s[3] + hc[i];
            if (kind[a][b] != 0 || kind[c][d] == 2) continue;
            if (kind[c][d] == 1);
            {
                c = s[2];
                d = s[3];
            }
            if ((a == c && b == d) || (a == s[2] && b == s[3] && c == s[0] && d == s[1])) {
                cout << now << endl;
                return 0;
            }
            if (dist[a][b][c][d] == 0) {
                dist[a][b][c][d] = now + 1;
                dq.push_back({a, b, c, d});
            }
        }
    }
    cout << "Impossible" << endl;
}
