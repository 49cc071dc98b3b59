"""Measures how far a student gets who trusts the first line that `check` shows.

She mends the fault if it is there, and checks again. `docs/locating.md` has the figures.
"""

import argparse
import json
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from students import Program, check, classroom, fault_at, written_class


@dataclass
class Walk:
    ending: str = "accepted"
    # Whether a fault is at each line that was shown before she was stuck.
    lines: list[bool] = field(default_factory=list)
    # For every line that was weighed, whether a fault is there, and its features.
    cases: list[tuple[bool, dict[str, float]]] = field(default_factory=list)


def walk(dungeon: str, program: Program, faults: list[str]) -> Walk:
    """A student who is stuck is told of one fault, so that the others yield cases too."""
    way, left = Walk(), list(faults)
    while left:
        source, lines = program.with_faults(left)
        result = check(dungeon, program.name, source.encode())
        way.cases += [(bool(fault_at(line, lines)), it) for line, it in result.cases.items()]
        found = [fault_at(line, lines) for line in result.shown]
        if way.ending == "accepted":
            way.lines += map(bool, found)
            if not found or not found[0]:
                way.ending = "wrong line" if found else "no line"
        left.remove(found[0] if found and found[0] else left[0])
    return way


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dungeon", help="the binary")
    parser.add_argument("--seed", type=int, default=1, help="how the faults are dealt out")
    parser.add_argument("--file", type=Path, help="a class of `classes/`, in place of a seed")
    parser.add_argument("--every", type=int, default=1, help="take only every nth student")
    parser.add_argument("--cases", help="a file to which the cases are added, for fit.py")
    parser.add_argument("--floor", type=int, default=0, help="fail if fewer are accepted")
    flags = parser.parse_args()

    endings: Counter[str] = Counter()
    lines: list[bool] = []
    students = written_class(flags.file) if flags.file else classroom(flags.seed)
    for program, faults in list(students)[:: flags.every]:
        way = walk(flags.dungeon, program, faults)
        print(program.name, "; ".join(faults), way.ending, sep="\t", flush=True)
        endings[way.ending] += 1
        lines += way.lines
        if flags.cases:
            with open(flags.cases, "a", encoding="utf-8") as file:
                file.writelines(json.dumps(case) + "\n" for case in way.cases)
    print(f"{dict(endings)}; {sum(lines)} of {len(lines)} lines shown are true")
    if endings["accepted"] < flags.floor:
        sys.exit(f"fewer than {flags.floor} students are accepted")


if __name__ == "__main__":
    main()
