/* What a woven C or C++ program calls. It includes nothing, so that it takes no name that the
 * program may use. */
#ifdef __cplusplus
extern "C" {
#endif
int dungeon_among(int first, int last);
int dungeon_is(int variant);
int dungeon_burn(void);
#ifdef __cplusplus
}
#endif

/* Optimizing hundreds of variants takes far longer than running them. An option would have the
 * same effect, but would need precompiled headers of its own. */
#pragma GCC optimize("O0")
