/* Linked into every C and C++ program that is checked. It is compiled as either language. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>

#ifdef __linux__
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The program may have a global called `read` or `wait`, so the system is called directly. */
static void dungeon_connect(int stream, const char* name, int flags) {
    long file = syscall(SYS_openat, AT_FDCWD, name, flags, 0600);
    syscall(SYS_dup3, file, stream, 0);
    syscall(SYS_close, file);
}

/* As a host, it forks a copy of itself for each request, before any code of the program has run.
   This returns only in a copy. */
__attribute__((constructor(101))) static void dungeon_serve(void) {
    char request;
    int status;
    struct rusage used;
    if (!getenv("DUNGEON_HOST")) return;
    unsetenv("DUNGEON_HOST");
    dprintf(1, "ready\n");
    while (syscall(SYS_read, 0, &request, 1) == 1) {
        pid_t copy = fork();
        if (copy == 0) {
            setpgid(0, 0); /* A confined copy stays in our group. */
            dungeon_connect(0, ".stdin", O_RDONLY);
            dungeon_connect(1, ".stdout", O_WRONLY | O_CREAT);
            dungeon_connect(2, ".stderr", O_WRONLY | O_CREAT);
            return;
        }
        if (copy < 0 || syscall(SYS_wait4, copy, &status, 0, &used) < 0) break;
        syscall(SYS_kill, -copy, SIGKILL);
        if (!WIFEXITED(status)) dprintf(1, "crashed\n");
        else dprintf(1, "ended %d %ld\n", WEXITSTATUS(status), used.ru_maxrss);
    }
    _exit(0);
}
#endif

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
