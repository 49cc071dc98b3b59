/* What a watched copy of a C or C++ program calls. It includes nothing, so that it takes no name
 * that the program may use. */
#ifdef __cplusplus
extern "C" {
#endif
int dungeon_is_early(void);
void dungeon_at(int statement);
int dungeon_outcome(int statement, int is_true);
int dungeon_decision(int line, int is_true);
void dungeon_value(int expression, const void* value, unsigned long size);
#ifdef __cplusplus
}
#endif

#define dungeon_test(statement, ...) \
    (dungeon_at(statement), dungeon_outcome(statement, !!(__VA_ARGS__)) != 0)

#define dungeon_branch(line, ...) dungeon_decision(line, !!(__VA_ARGS__))

#ifndef __cplusplus
#define dungeon_see(expression, ...)                                       \
    __extension__({                                                        \
        __auto_type dungeon_seen = (__VA_ARGS__);                          \
        dungeon_value(expression, &dungeon_seen, sizeof dungeon_seen);     \
        dungeon_seen;                                                      \
    })
#elif __cplusplus >= 201103L
template <class T> inline T dungeon_see(int expression, T&& value) {
    dungeon_value(expression, &value, sizeof value);
    return static_cast<T&&>(value);
}
#else
template <class T> inline T& dungeon_see(int expression, T& value) {
    dungeon_value(expression, &value, sizeof value);
    return value;
}
template <class T> inline const T& dungeon_see(int expression, const T& value) {
    dungeon_value(expression, &value, sizeof value);
    return value;
}
#endif
