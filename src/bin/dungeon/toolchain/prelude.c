/* Linked into every C and C++ program that is checked. It is compiled as either language. */
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <signal.h>

#ifdef __cplusplus
extern "C"
#endif
__declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);

/* Microsoft's runtime ends abort() and a failed assert with exit code 3, which looks like
   "return 3". This is the code that its newer versions use. */
static void dungeon_abort(int signal_number) {
    (void)signal_number;
    _exit((int)0xC0000409);
}
#endif

__attribute__((constructor)) static void dungeon_prelude(void) {
    /* The check asks for this when it wants the output of a program that may never end. */
    if (getenv("DUNGEON_UNBUFFERED")) setvbuf(stdout, NULL, _IONBF, 0);
#ifdef _WIN32
    /* A crash must not raise a dialog, and Wine would not inherit that setting from us. */
    SetErrorMode(3); /* SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX */
    signal(SIGABRT, dungeon_abort);
#endif
}
