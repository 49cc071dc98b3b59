/* Linked with a program that `loader.c` loads. It is compiled as C or C++. */
#include <windows.h>

#define QUOTED(text) #text
#define SYMBOL(prefix, name) QUOTED(prefix) name

#ifdef __cplusplus
extern "C" {
#endif

/* C++ does not allow a call of `main` by that name. */
int dungeon_own_main(int, const char**) __asm__(SYMBOL(__USER_LABEL_PREFIX__, "main"));

__declspec(dllexport) DWORD dungeon_main(void* unused) {
    const char* arguments[] = {"solution", NULL};
    (void)unused;
    ExitThread((DWORD)dungeon_own_main(1, arguments));
}

/* The linker puts this in place of `exit`. */
void __wrap_exit(int code) { ExitThread((DWORD)code); }

#ifdef __cplusplus
}
#endif
