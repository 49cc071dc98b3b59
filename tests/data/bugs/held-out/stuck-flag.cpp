#include <cstdio>
#include <vector>
using namespace std;
struct T { int p, h; };
char c[500], s[8];
bool v[500][500], blocked;
int main() {
    int n, m;
    T b;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", c + i * m);
    scanf("%s", s);
    for (int i = 0; i < n * m; i++) {
        if (c[i] == 'P') b.p = i;
        if (c[i] == 'H') b.h = i;
    }
    int d[128];
    d['N'] = -m, d['S'] = m, d['W'] = -1, d['E'] = 1;
    vector<T> a(1, b);
    for (int t = 1; t <= 255; t++) {
        vector<T> z;
        for (T u : a)
            for (int i = 0; i < 4; i++) {
                T w = {u.p + d[(int)"NSWE"[i]], u.h + d[(int)s[i]]};
                if (c[w.p] == '#') continue;
                if (c[w.p] == '!' || c[w.h] == '!') blocked = true;
                if (c[w.h] == '#') w.h = u.h;
                if (!blocked) {
                    if (w.p == w.h || (w.p == u.h && w.h == u.p)) {
                        printf("%d\n", t);
                        return 0;
                    }
                    if (!v[w.p][w.h]) v[w.p][w.h] = true, z.push_back(w);
                }
            }
        a = z;
    }
    puts("Impossible");
}
