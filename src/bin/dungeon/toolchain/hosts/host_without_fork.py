"""Runs the program that is named first in this interpreter, once for each request.

Each run gets a new main module and new streams. What it leaves behind in the library's modules
stays, so only the check's confirming runs can tell whether it behaves as it would alone.
"""

import atexit
import contextlib
import gc
import os
import sys
import threading
import traceback
import types

WRITING = os.O_WRONLY | os.O_CREAT


def connect(stream: int, name: str, flags: int) -> None:
    file = os.open(name, flags)
    # The program may have closed the stream, and then the file gets its number.
    if file != stream:
        os.dup2(file, stream)
        os.close(file)


def run(program: types.ModuleType) -> int:
    """Returns the exit code, once the program's threads and exit handlers have ended too."""
    try:
        exec(code, vars(program))  # noqa: S102
    except SystemExit as ending:
        return ending.code if isinstance(ending.code, int) else int(ending.code is not None)
    except BaseException:  # noqa: BLE001
        traceback.print_exc()
        return 1
    finally:
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.main_thread():
                thread.join()
        atexit._run_exitfuncs()
    return 0


def run_afresh() -> int:
    for stream, name in enumerate([".stdin", ".stdout", ".stderr"]):
        connect(stream, name, WRITING if stream else os.O_RDONLY)
    streams = [open(n, "w" if n else "r", encoding="utf-8", closefd=False) for n in range(3)]  # noqa: SIM115
    sys.stdin, sys.stdout, sys.stderr = streams
    sys.modules["__main__"] = program = types.ModuleType("__main__")
    vars(program).update(__file__=path, __builtins__=sys.modules["builtins"])
    limit = sys.getrecursionlimit()
    status = run(program)
    sys.setrecursionlimit(limit)
    for file in [sys.stdout, *streams]:
        with contextlib.suppress(ValueError, OSError):  # It is closed already.
            file.flush()
    # The program's own modules go with it, and so do the files that it left open.
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    for name, module in list(sys.modules.items()):
        if os.path.dirname(getattr(module, "__file__", None) or "") == home:
            del sys.modules[name]
    vars(program).clear()
    gc.collect()
    # Windows cannot replace a file that is open.
    for stream in range(3):
        connect(stream, os.devnull, os.O_RDWR)
    return status


del sys.argv[0]
path = sys.argv[0]
sys.path[0] = home = os.path.dirname(os.path.realpath(path))
with open(path, "rb") as source:
    code = compile(source.read(), path, "exec")
# This module has to outlive its place in `sys.modules`.
host = sys.modules["__main__"]
gc.freeze()

with open(os.dup(0), "rb", 0) as requests, open(os.dup(1), "wb", 0) as replies:
    replies.write(b"ready\n")
    while requests.read(1):
        replies.write(b"ended %d\n" % run_afresh())
