#include <iostream>
#include <list>
#include <string>
using namespace std;
struct st { int pi, pj, hi, hj, len; };
string lao[20];
bool qu[20][20][20][20];
int main()
{
    int n, m, di[128] = {0}, dj[128] = {0};
    di['N'] = -1; di['S'] = 1; dj['W'] = -1; dj['E'] = 1;
    string my = "NSWE", her;
    st b = {0, 0, 0, 0, 0};
    cin >> n >> m;
    for (int i = 0; i < n; i++)
    {
        cin >> lao[i];
        for (int j = 0; j < m; j++)
        {
            if (lao[i][j] == 'P') b.pi = i, b.pj = j;
            if (lao[i][j] == 'H') b.hi = i, b.hj = j;
        }
    }
    cin >> her;
    list<st> L(1, b);
    for (; !L.empty() && L.front().len < 255; L.pop_front())
    {
        st &c = L.front();
        for (int k = 0; k < 4; k++)
        {
            int pi = c.pi + di[my[k]], pj = c.pj + dj[my[k]];
            int hi = c.hi + di[her[k]], hj = c.hj + dj[her[k]];
            if (lao[pi][pj] == '#') continue;
            if (lao[pi][pj] == '!') continue;
            if (hi < 0 || hj < 0 || hi >= n || hj >= m) continue;

            if (lao[hi][pj] == '!') continue;

            if (lao[hi][hj] == '#') hi = c.hi, hj = c.hj;
            if ((pi == hi && pj == hj) || (pi == c.hi && pj == c.hj && hi == c.pi && hj == c.pj))
            {
                cout << c.len + 1 << endl;
                return 0;
            }
            if (qu[pi][pj][hi][hj]) continue;
            qu[pi][pj][hi][hj] = true;
            st t = {pi, pj, hi, hj, c.len + 1};
            L.push_back(t);
        }
    }
    cout << "Impossible" << endl;
    return 0;
}
