"""Runs the program that is named first in a forked copy of this interpreter, once for each request.

The copy leaves `serve`, becomes the program, and ends as any Python process does, but sooner.
"""

import atexit
import contextlib
import gc
import io
import os
import signal
import sys
import types

# Importing these takes longer than most runs, and changes nothing that a program could notice.
USUAL_MODULES = {
    "array", "collections", "copy", "dataclasses", "heapq", "math", "queue", "re", "typing"
}
WRITERS = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)


def serve() -> None:
    """Returns only in a copy."""
    os.write(1, b"ready\n")
    while os.read(0, 1):
        copy = os.fork()
        if copy == 0:
            with contextlib.suppress(PermissionError):  # A confined copy stays in our group.
                os.setpgid(0, 0)
            return
        status = os.waitpid(copy, 0)[1]
        with contextlib.suppress(OSError):
            os.killpg(copy, signal.SIGKILL)
        if not os.WIFEXITED(status):
            break
        os.write(1, b"ended %d\n" % os.WEXITSTATUS(status))
    sys.exit()


def connect(stream: int, name: str, flags: int) -> None:
    file = os.open(name, flags, 0o600)
    os.dup2(file, stream)
    os.close(file)


def end_early() -> None:
    """Taking the interpreter apart is most of a run, and shows only in that files are flushed."""
    if exit_code is not None:
        opened = [it for it in gc.get_objects() if issubclass(type(it), WRITERS)]
        for file in filter(None, [sys.stdout, *opened, sys.__stdout__, sys.stderr]):
            with contextlib.suppress(ValueError):  # It is closed already.
                file.flush()
        os._exit(exit_code)


del sys.argv[0]
path = sys.argv[0]
sys.path[0] = home = os.path.dirname(os.path.realpath(path))
with open(path, "rb") as source:
    code = compile(source.read(), path, "exec")
# A module of the user's may stand in for the library's, or for one that the library imports.
neighbours = {name.partition(".")[0] for name in os.listdir(home)}
if neighbours.isdisjoint(getattr(sys, "stdlib_module_names", USUAL_MODULES)):
    for module in USUAL_MODULES.intersection(code.co_names):
        __import__(module)
# It runs after the program's threads, and after its own handlers.
atexit.register(end_early)
# It stays None for a rare ending, such as an exit with a message, which Python then handles.
exit_code: "int | None" = None
# A copy need not go through all our objects.
gc.freeze()

serve()
connect(0, ".stdin", os.O_RDONLY)
connect(1, ".stdout", os.O_WRONLY | os.O_CREAT)
connect(2, ".stderr", os.O_WRONLY | os.O_CREAT)
host, program = sys.modules["__main__"], types.ModuleType("__main__")
vars(program).update(__file__=path, __builtins__=sys.modules["builtins"])
sys.modules["__main__"] = program
try:
    exec(code, vars(program))  # noqa: S102
except SystemExit as ending:
    if isinstance(ending.code, int):
        exit_code = ending.code & 0xFF
    elif ending.code is None:
        exit_code = 0
    raise
except Exception:
    exit_code = 1
    raise
exit_code = 0
