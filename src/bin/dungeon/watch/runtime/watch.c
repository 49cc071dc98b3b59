/* Writes the log of a watched copy. `log.rs` describes the format. It is compiled as C or C++. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 1 << 18, MOST_NUMBERS = 12, BRANCH = 13, IS_FALSE = 14, IS_TRUE = 15 };
enum { EARLY_WORDS = 1 << 10 };

static int words[MOST_WORDS + 1 + MOST_NUMBERS];
static size_t length;
/* The decision that is reversed, counting down to it. */
static int forced = -1;

static void save(void) {
    FILE* file = fopen(".side-output", "wb");
    if (!file) return;
    fwrite(words, sizeof *words, length, file);
    fclose(file);
}

static void save_and_crash(int signal_number) {
    save();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void record(int site, int tag, const void* numbers, size_t count) {
    if (length == 0) {
        FILE* setting = fopen(".side-input", "r");
        if (setting && fscanf(setting, "%d", &forced) != 1) forced = -1;
        if (setting) fclose(setting);
        atexit(save);
        signal(SIGSEGV, save_and_crash);
        signal(SIGABRT, save_and_crash);
        signal(SIGFPE, save_and_crash);
    }
    /* Destructors still run after the call of exit below. */
    if (length >= MOST_WORDS) return;
    words[length++] = site << 4 | tag;
    memcpy(words + length, numbers, count * sizeof *words);
    length += count;
    if (length >= MOST_WORDS) exit(1);
}

#ifdef __cplusplus
extern "C" {
#endif

int dungeon_is_early(void) { return length < EARLY_WORDS; }

void dungeon_at(int statement) { record(statement, 0, "", 0); }

int dungeon_outcome(int statement, int is_true) {
    record(statement, is_true ? IS_TRUE : IS_FALSE, "", 0);
    return is_true;
}

int dungeon_decision(int line, int is_true) {
    record(line, BRANCH, "", 0);
    return is_true != (forced-- == 0);
}

/* The type is unknown here, so a small struct is logged as if all its members were ints. */
void dungeon_value(int expression, const void* value, unsigned long size) {
    size_t count = size / sizeof(int);
    if (size <= sizeof(short)) {
        int number = size == 1 ? *(const signed char*)value : *(const short*)value;
        record(expression, 1, &number, 1);
    } else if (count > 0 && count <= MOST_NUMBERS) {
        record(expression, (int)count, value, count);
    }
}

#ifdef __cplusplus
}
#endif
