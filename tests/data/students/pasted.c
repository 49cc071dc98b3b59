#include <stdio.h>

char map[24][24];
char way[8];
int seen[21][21][21][21];
int queue[120000][5];
int front, rear;
int answer;

void move(int pr, int pc, char letter) {
    int hr = queue[front][2], hc = queue[front][3];
    if (map[pr][pc] == '#' || map[pr][pc] == '!') return;
    if (letter == 'N') hr--;
    else if (letter == 'S') hr++;
    else if (letter == 'W') hc--;
    else hc++;
    if (map[hr][hc] == '!') return;
    if (map[hr][hc] == '#') {
        hr = queue[front][2];
        hc = queue[front][3];
    }
    if (pr == hr && pc == hc) answer = queue[front][4] + 1;
    if (pr == queue[front][2] && pc == queue[front][3] && hr == queue[front][0] && hc == queue[front][1])
        answer = queue[front][4] + 1;
    if (seen[pr][pc][hr][hc]) return;
    seen[pr][pc][hr][hc] = 1;
    queue[rear][0] = pr;
    queue[rear][1] = pc;
    queue[rear][2] = hr;
    queue[rear][3] = hc;
    queue[rear][4] = queue[front][4] + 1;
    rear++;
}

int main(void) {
    int n, m, i, j;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++) {
            scanf(" %c", &map[i][j]);
            if (map[i][j] == 'P') { queue[0][0] = i; queue[0][1] = j; }
            if (map[i][j] == 'H') { queue[0][2] = i; queue[0][3] = j; }
        }
    scanf("%s", way);
    rear = 1;
    for (front = 0; front < rear && answer == 0; front++) {
        int r = queue[front][0], c = queue[front][1];
        move(r - 1, c, way[0]);
        move(r + 1, c, way[1]);
        move(r, c - 1, way[2]);
        move(r, c + 1, way[3]);
    }
    if (answer > 0 && answer <= 255) printf("%d\n", answer);
    else printf("Impossible\n");
    return 0;
}
