#include <stdio.h>

char grid[24][24], magnet[8];
int steps[22][22][22][22];
int queue[170000][4];
const int down[4] = {-1, 1, 0, 0}, right[4] = {0, 0, -1, 1};

int way_of(char letter) {
    if (letter == 'N') return 0;
    if (letter == 'S') return 1;
    if (letter == 'W') return 2;
    return 3;
}

int main(void) {
    int rows, cols, head = 0, tail = 1;
    if (scanf("%d %d", &rows, &cols) != 2) return 0;
    for (int r = 0; r < rows; r++) {
        if (scanf("%23s", grid[r]) != 1) return 0;
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == 'P') queue[0][0] = r, queue[0][1] = c;
            if (grid[r][c] == 'H') queue[0][2] = r, queue[0][3] = c;
        }
    }
    if (scanf("%7s", magnet) != 1) return 0;
    while (head < tail) {
        int pr = queue[head][0], pc = queue[head][1], hr = queue[head][2], hc = queue[head][3];
        int taken = steps[pr][pc][hr][hc];
        head++;
        if (taken == 255) break;
        for (int k = 0; k < 4; k++) {
            int pull = way_of(magnet[k]);
            int a = pr + down[k], b = pc + right[k];
            int c = hr + down[pull], d = hc + right[pull];
            if (grid[a][b] == '#' || grid[a][b] == '!') continue;
            if (grid[c][d] == '!') continue;
            if (grid[c][d] == '#') c = hr, d = hc;
            if ((a == c && b == d) || (a == hr && b == hc && c == pr && d == pc)) {
                printf("%d\n", taken + 1);
                return 0;
            }
            if (steps[a][b][c][d] > 0) continue;
            steps[a][b][c][d] = taken + 1;
            queue[tail][0] = a, queue[tail][1] = b, queue[tail][2] = c, queue[tail][3] = d;
            tail++;
        }
    }
    puts("Impossible");
    return 0;
}
