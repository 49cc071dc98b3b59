#include <stdio.h>
int move[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int drag[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

char room[20][21], seen[20][20][20][20];
int line[160001][5];
int main()
{
    int n, m, i, j, first, last = 1, which[4];
    char letters[5];
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) scanf("%s", room[i]);
    scanf("%s", letters);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            if (letters[i] == "NSWE"[j]) which[i] = j;
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++) {
            if (room[i][j] == 'P') { line[0][0] = i; line[0][1] = j; }
            if (room[i][j] == 'H') { line[0][2] = i; line[0][3] = j; }
        }
    for (first = 0; first < last && line[first][4] < 255; first++) {
        int *o = line[first];
        for (i = 0; i < 4; i++) {
            int *e = line[last];
            e[0] = o[0] + move[i][0];
            e[1] = o[1] + move[i][1];
            e[2] = o[2] + drag[which[i]][0];
            e[3] = o[3] + drag[which[i]][1];
            e[4] = o[4] + 1;
            if (room[e[0]][e[1]] == '#' || room[e[0]][e[1]] == '!' || room[e[2]][e[3]] == '!') continue;
            if (room[e[2]][e[3]] == '#') { e[2] = o[2]; e[3] = o[3]; }
            if (e[0] == e[2] && e[1] == e[3] || e[0] == o[2] && e[1] == o[3] && e[2] == o[0] && e[3] == o[1]) {
                printf("%d\n", e[4]);
                return 0;
            }
            if (!seen[e[0]][e[1]][e[2]][e[3]]) {
                seen[e[0]][e[1]][e[2]][e[3]] = 1;
                last++;
            }
        }
    }
    printf("Impossible\n");
    return 0;
}
