/* Tells a woven program which of its variants to be. It is compiled as C or C++. */
#include <stdio.h>
#include <stdlib.h>

enum { OUT_OF_FUEL = 97 };

static int chosen = -1;
static long fuel = 1L << 30;

/* The program's own globals may need the switch before this would run by itself. */
__attribute__((constructor)) static void start(void) {
    FILE* setting;
    if (chosen >= 0) return;
    setting = fopen(".side-input", "r");
    if (!setting || fscanf(setting, "%d%ld", &chosen, &fuel) != 2) chosen = 0;
    if (setting) fclose(setting);
}

#ifdef __cplusplus
extern "C" {
#endif

int dungeon_among(int first, int last) {
    start();
    return first <= chosen && chosen <= last;
}

int dungeon_is(int variant) { return chosen == variant; }

int dungeon_burn(void) {
    if (--fuel == 0) exit(OUT_OF_FUEL);
    return 0;
}

#ifdef __cplusplus
}
#endif
