/* The host of a C or C++ program on Windows, which cannot fork. The program is built as a library,
 * and loading that afresh for each run gives it new globals. It is compiled as either language. */
#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* A run may leak memory and handles, so the host retires after this many. */
enum { MOST_RUNS = 300, CANNOT_LOAD = 126 };

static int replies;

static void reply(const char* line) { _write(replies, line, (unsigned)strlen(line)); }

/* A crash may leave a lock held or the heap broken, so nothing more can run here. */
static void give_up(int signal_number) {
    (void)signal_number;
    reply("crashed last\n");
    TerminateProcess(GetCurrentProcess(), 1);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS* exception) {
    (void)exception;
    give_up(0);
    return EXCEPTION_EXECUTE_HANDLER;
}

/* The program has a thread of its own, which its `exit` ends. */
static int run(int is_hosted) {
    DWORD code = CANNOT_LOAD;
    HMODULE program = LoadLibraryA("solution.dll");
    void (*start)(void) = program ? (void (*)(void))GetProcAddress(program, "dungeon_main") : NULL;
    HANDLE thread;
    if (!start) exit(CANNOT_LOAD);
    if (is_hosted) signal(SIGABRT, give_up);
    thread = CreateThread(NULL, 0, (LPTHREAD_START_ROUTINE)start, NULL, 0, NULL);
    if (!thread) exit(CANNOT_LOAD);
    WaitForSingleObject(thread, INFINITE);
    GetExitCodeThread(thread, &code);
    CloseHandle(thread);
    FreeLibrary(program);
    return (int)code;
}

static void connect_streams(const char* input, const char* output, const char* errors) {
    if (!freopen(input, "r", stdin) || !freopen(output, "w", stdout) || !freopen(errors, "w", stderr))
        exit(CANNOT_LOAD);
}

int main(void) {
    char request, line[32];
    int requests, runs;
    if (!getenv("DUNGEON_HOST")) return run(0);
    requests = _dup(0);
    replies = _dup(1);
    _setmode(replies, _O_BINARY);
    SetUnhandledExceptionFilter(on_exception);
    reply("ready\n");
    for (runs = 1; runs <= MOST_RUNS && _read(requests, &request, 1) == 1; runs++) {
        int code;
        connect_streams(".stdin", ".stdout", ".stderr");
        code = run(1);
        /* Windows cannot replace a file that is open. */
        _fcloseall();
        connect_streams("NUL", "NUL", "NUL");
        if (_heapchk() == _HEAPBADNODE) give_up(0);
        sprintf(line, "ended %d%s\n", code, runs == MOST_RUNS ? " last" : "");
        reply(line);
    }
    return 0;
}
