"""A directory that all users share, in which programs make temporary files under names that others can guess.

Names are the numbers from 0 up to but not including NAMES, and a file holds one number. A private file can be read
and written only by its owner, and any other file by everyone. Only its owner can remove a file. A call that fails
changes nothing.

Intended property: a temporary file is always a new file, which no other user can read.
"""

from typing import NamedTuple, Optional

NAMES = 4
TRIES = 3


class File(NamedTuple):
    owner: int
    restricted: bool
    data: int


def _accessible(file: File, user: int) -> bool:
    return file.owner == user or not file.restricted


class SharedDirectory:
    """Starts empty. Users are known by number."""

    def __init__(self) -> None:
        self._files: dict[int, File] = {}

    def save(self, user: int, name: int, data: int) -> bool:
        """Write a file, and say whether that worked. A new one is the user's, and is not private.

        A file that exists keeps its owner, and stays private or not.
        """
        if not 0 <= name < NAMES:
            return False
        return self._store(name, File(user, False, data), exclusive=False)

    def make_temp(self, user: int, seed: int, data: int) -> Optional[int]:
        """Put the data in a private file of the user's and return its name, or None if no name can be had.

        Up to TRIES names are tried in turn, counting on from the seed modulo NAMES.
        """
        for attempt in range(TRIES):
            name = (seed + attempt) % NAMES
            if self._store(name, File(user, True, data), exclusive=True):
                return name
        return None

    def read(self, user: int, name: int) -> Optional[int]:
        """Return a file's data, or None if there is no such file or the user may not read it."""
        file = self._files.get(name)
        if file is None or not _accessible(file, user):
            return None
        return file.data

    def remove(self, user: int, name: int) -> bool:
        """Remove a file, and say whether that worked."""
        file = self._files.get(name)
        if file is None or file.owner != user:
            return False
        del self._files[name]
        return True

    def listing(self) -> list[Optional[File]]:
        """Show the administrator what each name holds. The private files are marked as restricted."""
        return [self._files.get(name) for name in range(NAMES)]

    def _store(self, name: int, new: File, exclusive: bool) -> bool:
        old = self._files.get(name)
        if old is None:
            self._files[name] = new
            return True
        if exclusive or not _accessible(old, new.owner):
            return False
        self._files[name] = File(old.owner, old.restricted, new.data)
        return True


def test_taken_names_are_passed_over() -> None:
    directory = SharedDirectory()
    assert directory.save(1, 3, 10)
    assert directory.make_temp(1, 0, 11) == 0
    assert directory.make_temp(2, -1, 12) == 1
    assert directory.make_temp(3, 7, 13) is None
    assert directory.listing() == [File(1, True, 11), File(2, True, 12), None, File(1, False, 10)]
    assert directory.remove(1, 0)
    assert directory.make_temp(3, 7, 13) == 0


def test_permissions() -> None:
    directory = SharedDirectory()
    assert directory.make_temp(1, 2, 5) == 2
    assert directory.read(2, 2) is None
    assert not directory.save(2, 2, 6)
    assert directory.save(1, 2, 7)
    assert directory.read(1, 2) == 7
    assert not directory.save(1, 4, 8)
    assert directory.save(1, 0, 8)
    assert directory.save(2, 0, 9)
    assert directory.read(3, 0) == 9
    assert not directory.remove(2, 0)
    assert not directory.remove(1, 1)
    assert directory.listing() == [File(1, False, 9), None, File(1, True, 7), None]


if __name__ == "__main__":
    test_taken_names_are_passed_over()
    test_permissions()
