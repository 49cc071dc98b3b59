"""Becomes one of several programs."""

import itertools
import queue
import sys

VARIANTS: "list[str]" = []
OUT_OF_FUEL = 97

with open(".side-input", "rb") as setting:
    chosen, fuel = map(int, setting)
# No fuel is burnt by waiting on an empty queue, so that is made an error.
queue.Queue.get.__defaults__ = (False, None)
# In a host, this module is new for each run, but `sys` stays.
compiled = vars(sys).setdefault("dungeon_compiled", {})
tank = itertools.repeat(True, fuel)
failure = 1
try:
    if chosen not in compiled:
        compiled[chosen] = compile(VARIANTS[chosen], __file__, "exec")
    program = {"__name__": "__main__", "__file__": __file__, "dungeon_burn": tank.__next__}
    exec(compiled[chosen], program)  # noqa: S102
    failure = 0
except Exception:  # noqa: BLE001, S110
    pass  # Nobody reads the traceback, which takes longer than the run.
sys.exit(failure if next(tank, False) else OUT_OF_FUEL)
