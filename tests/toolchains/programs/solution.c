/* A right solution, for testing that C builds. */
#include <stdio.h>
#include <string.h>

static char map[401], magnet[5];
static int queue[160000], steps[160000];

int main(void) {
    int rows, cols, cells = 0, end = 1;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    while (cells < rows * cols && scanf(" %c", &map[cells]) == 1) cells++;
    if (scanf("%4s", magnet) != 1) return 1;
    const int stride[128] = {['N'] = -cols, ['S'] = cols, ['W'] = -1, ['E'] = 1};
    queue[0] = (int)(strcspn(map, "P") * 400 + strcspn(map, "H"));
    steps[queue[0]] = 1;
    for (int next = 0; next < end && steps[queue[next]] <= 255; next++) {
        const int from = queue[next];
        for (int way = 0; way < 4; way++) {
            const int paris = from / 400 + stride[(int)"NSWE"[way]];
            int helen = from % 400 + stride[(int)magnet[way]];
            if (map[paris] == '#' || map[paris] == '!' || map[helen] == '!') continue;
            if (map[helen] == '#') helen = from % 400;
            if (paris == helen || helen * 400 + paris == from) return printf("%d\n", steps[from]) < 0;
            if (steps[paris * 400 + helen]) continue;
            steps[paris * 400 + helen] = steps[from] + 1;
            queue[end++] = paris * 400 + helen;
        }
    }
    puts("Impossible");
}
