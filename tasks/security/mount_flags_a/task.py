"""Works out the mounts that a container gets from binding a part of the host's tree, with the options of each.

A host mount has restrictions, and may lock some of them. A lock on a restriction that the mount lacks means nothing.
The container may add restrictions to its copies, and may clear those that are not locked.

Intended property: every restriction that a host mount has and locks is also on the container's copy of that mount.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_MOUNTS = 12


class Flag(Enum):
    READ_ONLY = "ro"
    NO_SUID = "nosuid"
    NO_DEV = "nodev"
    NO_EXEC = "noexec"


@dataclass(frozen=True)
class Mount:
    """A path is the list of its directories, which are known by number."""

    path: list[int]
    flags: list[Flag]
    locked: list[Flag]
    unbindable: bool


@dataclass(frozen=True)
class Bind:
    """A flag that is both added and cleared is added."""

    source: list[int]
    target: list[int]
    recursive: bool
    add: list[Flag]
    clear: list[Flag]


class Copy(NamedTuple):
    origin: int
    path: list[int]
    flags: list[Flag]


def pre(host: list[Mount], bind: Bind) -> bool:
    return len(host) <= MAX_MOUNTS


def _within(path: list[int], top: list[int]) -> bool:
    return path[: len(top)] == top


def _is_copied(mount: Mount, host: list[Mount], bind: Bind) -> bool:
    if not _within(mount.path, bind.source):
        return False
    if not bind.recursive and mount.path != bind.source:
        return False
    for other in host:
        if other.unbindable and _within(other.path, bind.source) and _within(mount.path, other.path):
            return False
    return True


def _effective(flags: list[Flag], locked: list[Flag], bind: Bind) -> list[Flag]:
    kept = [flag for flag in flags if flag in locked or flag not in bind.clear]
    return [flag for flag in Flag if flag in kept or flag in bind.add]


def bind_mounts(host: list[Mount], bind: Bind) -> list[Copy]:
    """Return the copies in the order of the host's table, each with the position there of its origin.

    A bind copies the mounts at the source, and a recursive one also those below it. They keep their places relative to
    the source, under the target. An unbindable mount at or below the source is left out, with all at or below its path.
    A copy lists each of its flags once, in the order in which `Flag` declares them.
    """
    copies = []
    for origin, mount in enumerate(host):
        if not _is_copied(mount, host, bind):
            continue
        below = mount.path[len(bind.source) :]
        flags = _effective(mount.flags, mount.locked, bind)
        copies.append(Copy(origin, bind.target + below, flags))
    return copies


def check(candidate: Callable[[list[Mount], Bind], list[Copy]]) -> bool:
    ro, suid, dev, run = Flag
    host = [
        Mount([], [dev], [], False),
        Mount([1], [suid, ro], [ro, run], False),
        Mount([1, 2], [run, dev], [dev], False),
        Mount([1, 3], [], [], True),
        Mount([1, 3, 4], [], [], False),
    ]
    assert candidate(host, Bind([1], [7], False, [], [ro, suid])) == [Copy(1, [7], [ro])]
    assert candidate(host, Bind([1], [7], True, [], [run])) == [Copy(1, [7], [ro, suid]), Copy(2, [7, 2], [dev])]
    assert candidate(host, Bind([], [5], False, [run, dev], [dev])) == [Copy(0, [5], [dev, run])]
    assert candidate(host, Bind([1, 3], [], True, [], [])) == []
    assert candidate(host, Bind([1, 3, 4], [], True, [ro], [])) == [Copy(4, [], [ro])]
    assert candidate(host, Bind([2], [], True, [], [])) == []
    return True


if __name__ == "__main__":
    assert check(bind_mounts)
