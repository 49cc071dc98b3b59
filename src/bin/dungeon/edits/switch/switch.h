/* Tells a woven program which of its variants to be. */
#include <stdio.h>

static int dungeon_chosen = -1;

static inline int dungeon_among(int first, int last) {
    if (dungeon_chosen < 0) {
        FILE* setting = fopen(".switch", "r");
        if (!setting || fscanf(setting, "%d", &dungeon_chosen) != 1) dungeon_chosen = 0;
        if (setting) fclose(setting);
    }
    return first <= dungeon_chosen && dungeon_chosen <= last;
}

static inline int dungeon_is(int variant) { return dungeon_chosen == variant; }

/* Optimizing hundreds of variants takes far longer than running them. An option would have the
 * same effect, but would need precompiled headers of its own. */
#pragma GCC optimize("O0")
