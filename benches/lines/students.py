"""Programs with one to three faults, and a student who mends them by the lines that `check` shows.

Each row of `faults.tsv` replaces one piece of a right program. A fault may have several rows. A row
that changes nothing names one more line at which the fault could fairly be mended.
"""

import json
import random
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from os.path import commonprefix
from pathlib import Path

DATA = Path(__file__).parents[2] / "tests" / "data"


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    wrong: str


@dataclass
class Program:
    name: str
    right: str
    faults: dict[str, list[Piece]] = field(default_factory=dict)

    def with_faults(self, faults: list[str]) -> tuple[str, dict[str, set[int]]]:
        """The wrong source, and the lines of each of its faults."""
        pieces = [(piece, fault) for fault in faults for piece in self.faults[fault]]
        text, copied = "", 0
        lines: dict[str, set[int]] = {fault: set() for fault in faults}
        for piece, fault in sorted(pieces, key=lambda pair: (pair[0].start, pair[0].end)):
            text += self.right[copied : piece.start]
            first = text.count("\n") + 1
            lines[fault] |= set(range(first, first + piece.wrong.strip("\n").count("\n") + 1))
            text += piece.wrong
            copied = max(copied, piece.end)
        return text + self.right[copied:], lines

    def can_combine(self, faults: list[str]) -> bool:
        return not any(
            one.start <= other.end and other.start <= one.end
            for first, second in combinations(faults, 2)
            for one in self.faults[first]
            for other in self.faults[second]
        )


def programs() -> list[Program]:
    found: dict[str, Program] = {}
    for row in (DATA / "students" / "faults.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        name, fault, *texts = row.split("\t")
        right, wrong = (text.encode().decode("unicode_escape") for text in texts)
        source = (DATA / "students" / name).read_text(encoding="utf-8")
        start, kept = source.index(right), len(commonprefix([right, wrong]))
        piece = Piece(start + kept, start + len(right), wrong[kept:])
        found.setdefault(name, Program(name, source)).faults.setdefault(fault, []).append(piece)
    return list(found.values())


def classroom(seed: int) -> Iterator[tuple[Program, list[str]]]:
    """Every fault once, in groups of two and three where they fit together."""
    chance = random.Random(seed)
    for program in programs():
        waiting = chance.sample(sorted(program.faults), len(program.faults))
        while waiting:
            group: list[str] = []
            size = chance.choice([2, 3])
            for fault in waiting:
                if len(group) < size and program.can_combine([*group, fault]):
                    group.append(fault)
            waiting = [fault for fault in waiting if fault not in group]
            yield program, group


def written_class(file: Path) -> Iterator[tuple[Program, list[str]]]:
    """Each program follows a line `=== NAME`, and has its faults marked as `«ID¦right¦wrong»`."""
    for block in file.read_text(encoding="utf-8").split("=== ")[1:]:
        name, marked = block.split("\n", 1)
        program, copied = Program(name, ""), 0
        for mark in re.finditer("«(.)¦(.*?)¦(.*?)»", marked, re.DOTALL):
            fault, right, wrong = mark.groups()
            program.right += marked[copied : mark.start()]
            start = len(program.right)
            program.faults.setdefault(fault, []).append(Piece(start, start + len(right), wrong))
            program.right += right
            copied = mark.end()
        program.right += marked[copied:]
        yield program, sorted(program.faults)


@dataclass
class Check:
    """The lines that one check shows, and the features of every line that it has weighed."""

    shown: list[int]
    cases: dict[int, dict[str, float]]


def check(dungeon: str, name: str, source: bytes) -> Check:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(source)
        command = [dungeon, "check", "--json", "--verbose", str(Path(folder, name))]
        ran = subprocess.run(command, capture_output=True, check=False, encoding="utf-8")
    report = json.loads(ran.stdout)
    shown = [line for failure in report["failures"] for line in failure["suspects"]]
    warned = [it["line"] for it in report["warnings"] if it["line"] and not report["failures"]]
    cases = {}
    for entry in ran.stderr.splitlines():
        if entry.startswith("locate: line "):
            head, _, *cells = entry.split("\t")
            cases[int(head.split()[-1])] = dict(zip(cells[::2], map(float, cells[1::2])))
    return Check(shown + warned, cases)


def fault_at(line: int, lines: dict[str, set[int]]) -> str | None:
    """A line counts if it is at most one away."""
    gap, fault = min((abs(line - own), fault) for fault in lines for own in lines[fault])
    return fault if gap <= 1 else None
