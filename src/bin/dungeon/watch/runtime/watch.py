"""Runs a watched copy of a program, and writes its log. `log.rs` describes the format."""

import array
import atexit
import builtins
import itertools
import os
from typing import Any

SOURCE = ""
MOST_WORDS = 1 << 18
EARLY_WORDS = 1 << 10
MOST_NUMBERS = 12
MOST_DEPTH = 3
BRANCH, IS_FALSE, IS_TRUE = 13, 14, 15

words = array.array("i")
decisions = itertools.count()
# The number of the decision that is reversed.
forced = -1
if os.path.exists(".side-input"):
    with open(".side-input", "rb") as setting:
        forced = int(setting.readline())


def save() -> None:
    with open(".side-output", "wb") as file:
        words.tofile(file)


def is_early() -> bool:
    return len(words) < EARLY_WORDS


def at(statement: int) -> int:
    if len(words) >= MOST_WORDS:
        save()
        os._exit(1)
    words.append(statement << 4)
    return statement


def outcome(statement: int, value: object) -> object:
    words.append(statement << 4 | (IS_TRUE if value else IS_FALSE))
    return value


def branch(line: int, value: object) -> bool:
    words.append(line << 4 | BRANCH)
    return bool(value) != (next(decisions) == forced)


def numbers_in(value: Any, depth: int) -> "list[int]":
    if isinstance(value, int):
        return [value if abs(value) < 1 << 31 else -1]
    if isinstance(value, str):
        return [ord(value)] if len(value) == 1 else []
    if isinstance(value, complex):
        return numbers_in((int(value.real), int(value.imag)), depth)
    parts = getattr(value, "__dict__", value)
    if isinstance(value, (tuple, list)):
        parts = value
    elif isinstance(parts, dict):
        parts = parts.values()
    else:
        parts = [getattr(value, slot, None) for slot in getattr(value, "__slots__", ())]
    if depth >= MOST_DEPTH or len(parts) > MOST_NUMBERS:
        return []
    return [number for part in parts for number in numbers_in(part, depth + 1)]


def see(expression: int, value: object) -> object:
    numbers = numbers_in(value, 0)[:MOST_NUMBERS]
    if numbers and len(words) < MOST_WORDS:
        words.append(expression << 4 | len(numbers))
        words.extend(numbers)
    return value


atexit.register(save)
for hook in is_early, at, outcome, branch, see:
    setattr(builtins, "dungeon_" + hook.__name__, hook)
# The program gets globals of its own, since it may call a variable `len` or `list`.
exec(SOURCE, {"__name__": "__main__", "__file__": __file__})  # noqa: S102
