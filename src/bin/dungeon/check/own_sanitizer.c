/* MinGW can put checks into a program, but has no library to report them. This is that library for
   an index out of bounds and a missing return, in the words of the real one. */
#include <stdio.h>
#include <stdlib.h>

struct dungeon_place { const char *file; unsigned line, column; };
struct dungeon_type { unsigned short kind, info; char name[1]; };
struct dungeon_bounds { struct dungeon_place place; const struct dungeon_type *array; };

#ifdef __cplusplus
extern "C" {
#endif

void __ubsan_handle_out_of_bounds(void *data, void *index) {
    static int has_reported;
    const struct dungeon_bounds *bounds = (const struct dungeon_bounds *)data;
    if (has_reported++) return;
    fprintf(stderr, "%s:%u:%u: runtime error: index %d out of bounds for type %s\n", bounds->place.file,
            bounds->place.line, bounds->place.column, (int)(size_t)index, bounds->array->name);
    fflush(stderr);
}

void __ubsan_handle_missing_return(void *data) {
    const struct dungeon_place *place = (const struct dungeon_place *)data;
    fprintf(stderr, "%s:%u:%u: runtime error: execution reached the end of a value-returning function "
            "without returning a value\n", place->file, place->line, place->column);
    exit(1);
}

#ifdef __cplusplus
}
#endif
