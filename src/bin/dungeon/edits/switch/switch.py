"""Becomes one of several programs."""

DUNGEON_VARIANTS: "list[str]" = []

with open(".switch", "rb") as dungeon_setting:
    dungeon_source = DUNGEON_VARIANTS[int(dungeon_setting.readline()) - 1]
exec(dungeon_source)  # noqa: S102
