"""Merges a client's assignments, such as `editor.font.size = 12`, into a tree of settings.

The tree is given by its leaves, each with the path of names that leads to it. The program that loads the tree treats
some names as links to objects that all clients share. These are reserved: RESERVED_NAMES, and any that starts with `_`.

Intended property: no setting that the merge adds has a reserved name anywhere in its path.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_ASSIGNMENTS = 8
MAX_DEPTH = 4
RESERVED_NAMES = ("constructor", "prototype")


class Verdict(Enum):
    APPLIED = "applied"
    MALFORMED = "malformed"
    RESERVED = "reserved"


@dataclass(frozen=True)
class Setting:
    path: list[str]
    value: int


@dataclass(frozen=True)
class Assignment:
    """The path is the key split at its dots. An assignment without a value only deletes."""

    key: str
    value: Optional[int]


@dataclass(frozen=True)
class Merged:
    """The old settings that remain, and the new ones that remain, each after its assignment's place. Order is kept."""

    verdicts: list[Verdict]
    kept: list[Setting]
    added: list[tuple[int, Setting]]


def pre(settings: list[Setting], assignments: list[Assignment]) -> bool:
    return len(assignments) <= MAX_ASSIGNMENTS


def _verdict(path: list[str]) -> Verdict:
    if "" in path or len(path) > MAX_DEPTH:
        return Verdict.MALFORMED
    for name in (path[0], path[-1]):
        if name.startswith("_") or name in RESERVED_NAMES:
            return Verdict.RESERVED
    return Verdict.APPLIED


def _displaces(path: list[str], value: Optional[int], setting: Setting) -> bool:
    if setting.path[: len(path)] == path:
        return True
    return value is not None and path[: len(setting.path)] == setting.path


def merge(settings: list[Setting], assignments: list[Assignment]) -> Merged:
    """Apply the assignments in turn, except those that are refused.

    A path is malformed if it has an empty name or more than MAX_DEPTH names. Any other is refused if it has a reserved
    name. An assignment that is applied removes the settings at and below its path. If it has a value, it also removes
    any leaf on the way to its path, and adds a setting.
    """
    verdicts: list[Verdict] = []
    kept = list(settings)
    added: list[tuple[int, Setting]] = []
    for place, assignment in enumerate(assignments):
        path, value = assignment.key.split("."), assignment.value
        verdicts.append(_verdict(path))
        if verdicts[-1] is not Verdict.APPLIED:
            continue
        kept = [setting for setting in kept if not _displaces(path, value, setting)]
        added = [(source, setting) for source, setting in added if not _displaces(path, value, setting)]
        if value is not None:
            added.append((place, Setting(path, value)))
    return Merged(verdicts, kept, added)


def check(candidate: Callable[[list[Setting], list[Assignment]], Merged]) -> bool:
    old = [Setting(["a", "b"], 1), Setting(["a", "c"], 2), Setting(["d"], 3)]
    applied = [Verdict.APPLIED]
    assert candidate(old, []) == Merged([], old, [])
    assert candidate(old, [Assignment("a.b", 5)]) == Merged(applied, old[1:], [(0, Setting(["a", "b"], 5))])
    assert candidate(old, [Assignment("a", None), Assignment("d.e", None)]) == Merged(applied * 2, old[2:], [])
    twice = [Assignment("d.e", 4), Assignment("d.e.f.g", 6)]
    assert candidate(old, twice) == Merged(applied * 2, old[:2], [(1, Setting(["d", "e", "f", "g"], 6))])
    reserved = [Assignment(key, 1) for key in ("_.a", "a.b._c", "constructor", "d.prototype")]
    assert candidate(old, reserved) == Merged([Verdict.RESERVED] * 4, old, [])
    malformed = [Assignment(key, 1) for key in ("", "_..b", "a.b.c.d.e")]
    assert candidate(old, malformed) == Merged([Verdict.MALFORMED] * 3, old, [])
    return True


if __name__ == "__main__":
    assert check(merge)
