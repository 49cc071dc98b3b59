#include <bits/stdc++.h>
using namespace std;
struct Ren { int h, l; };
struct Ju { Ren nan, nv; int bu; };
vector<string> tu;
bool dong(Ren &r, char f) {
    Ren x = r;
    if (f == 'N') x.h--;
    if (f == 'S') x.h++;
    if (f == 'W') x.l--;
    if (f == 'E') x.l++;
    if (tu[x.h][x.l] == '#' || tu[x.h][x.l] == '!') return false;
    r = x;
    return true;
}
bool la(Ren r, char f) {
    int h = r.h + (f == 'S') - (f == 'N');
    int l = r.l + (f == 'E') - (f == 'W');
    if (tu[h][l] == '!') return false;
    if (tu[h][l] != '#') r = {h, l};
    return true;
}
int main() {
    int n, m;
    cin >> n >> m;
    tu.resize(n);
    Ju k{};
    for (int i = 0; i < n; i++) {
        cin >> tu[i];
        for (int j = 0; j < m; j++) {
            if (tu[i][j] == 'P') k.nan = {i, j};
            if (tu[i][j] == 'H') k.nv = {i, j};
        }
    }
    string ci;
    cin >> ci;
    vector<bool> you(160000);
    queue<Ju> q;
    for (q.push(k); !q.empty(); q.pop()) {
        Ju a = q.front();
        if (a.bu == 255) break;
        for (int i = 0; i < 4; i++) {
            Ju b = a;
            b.bu++;
            if (!dong(b.nan, "NSWE"[i]) || !la(b.nv, ci[i])) continue;
            int x = b.nan.h * 20 + b.nan.l, y = b.nv.h * 20 + b.nv.l;
            if (x == y || (x == a.nv.h * 20 + a.nv.l && y == a.nan.h * 20 + a.nan.l)) return cout << b.bu, 0;
            if (you[x * 400 + y]) continue;
            you[x * 400 + y] = true;
            q.push(b);
        }
    }
    cout << "Impossible";
}
