"""Decides whether a user may unlink or rename a file, by the write bits and sticky bits of a Unix-like file system.

To change a directory's entries the user needs its write bit: the owner's, or failing that the group's, or failing that
the one for others. In a sticky directory an entry may be removed only by the owner of the file or of the directory.
A rename removes the old entry, and any that it overwrites. The superuser is exempt from both rules.

Intended property: every entry that a request removes is one that the user could have unlinked.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

SUPERUSER = 0


@dataclass(frozen=True)
class User:
    uid: int
    groups: list[int]


@dataclass(frozen=True)
class Directory:
    owner: int
    group: int
    owner_writes: bool
    group_writes: bool
    others_write: bool
    sticky: bool


@dataclass(frozen=True)
class Place:
    """A directory, by its position, and a name in it."""

    directory: int
    name: str


@dataclass(frozen=True)
class File:
    place: Place
    owner: int


class Verdict(Enum):
    DONE = "done"
    NOT_FOUND = "not found"
    NOT_WRITABLE = "not writable"
    STICKY = "sticky"


Answer = tuple[Verdict, list[int]]


def pre(user: User, directories: list[Directory], files: list[File], source: int, target: Optional[Place]) -> bool:
    return source >= 0


def _may_write(user: User, directory: Directory) -> bool:
    if user.uid == SUPERUSER:
        return True
    if user.uid == directory.owner:
        return directory.owner_writes
    return directory.group_writes if directory.group in user.groups else directory.others_write


def _is_guarded(user: User, directory: Directory, file: File) -> bool:
    return directory.sticky and user.uid not in (SUPERUSER, directory.owner, file.owner)


def decide_request(
    user: User, directories: list[Directory], files: list[File], source: int, target: Optional[Place]
) -> Answer:
    """Judge the renaming of the file at position `source` to `target`, or its unlinking if there is no target.

    Return the first reason to refuse, and the ascending positions of the entries removed. A refusal removes none.
    """
    if source >= len(files):
        return Verdict.NOT_FOUND, []
    home = files[source].place.directory
    involved = [home] if target is None else [home, target.directory]
    if not all(0 <= position < len(directories) for position in involved):
        return Verdict.NOT_FOUND, []
    if not all(_may_write(user, directories[position]) for position in involved):
        return Verdict.NOT_WRITABLE, []
    removed = [position for position, file in enumerate(files) if position == source or file.place == target]
    for position in removed:
        file = files[position]
        if file.place.directory == home and _is_guarded(user, directories[home], file):
            return Verdict.STICKY, []
    return Verdict.DONE, removed


def check(candidate: Callable[[User, list[Directory], list[File], int, Optional[Place]], Answer]) -> bool:
    done, missing, unwritable, sticky = Verdict
    ann, ben, root = User(1, [5]), User(2, []), User(0, [])
    directories = [Directory(3, 0, True, True, True, True), Directory(2, 5, False, True, False, False)]
    files = [File(Place(0, "a"), 1), File(Place(0, "b"), 2), File(Place(1, "a"), 2)]
    assert candidate(ann, directories, files, 0, None) == (done, [0])
    assert candidate(ann, directories, files, 1, None) == (sticky, [])
    assert candidate(ann, directories, files, 0, Place(0, "b")) == (sticky, [])
    assert candidate(ann, directories, files, 0, Place(1, "a")) == (done, [0, 2])
    assert candidate(ann, directories, files, 2, Place(0, "a")) == (done, [0, 2])
    assert candidate(User(3, []), directories, files, 1, None) == (done, [1])
    assert candidate(ben, directories, files, 1, Place(1, "c")) == (unwritable, [])
    assert candidate(root, directories, files, 2, Place(0, "b")) == (done, [1, 2])
    assert candidate(root, directories, files, 3, None) == (missing, [])
    assert candidate(root, directories, files, 0, Place(2, "a")) == (missing, [])
    return True


if __name__ == "__main__":
    assert check(decide_request)
