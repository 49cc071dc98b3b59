"""Becomes one of several programs, and notes which statements it reaches."""

import os

DUNGEON_VARIANTS: "list[str]" = []
dungeon_reached: "set[int]" = set()


def dungeon_reach(statement: int) -> None:
    if statement not in dungeon_reached:
        dungeon_reached.add(statement)
        os.write(2, b"reached %d\n" % statement)


with open(".switch", "rb") as dungeon_setting:
    dungeon_source = DUNGEON_VARIANTS[int(dungeon_setting.readline()) - 1]
exec(dungeon_source)  # noqa: S102
