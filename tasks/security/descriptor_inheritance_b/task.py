"""Models a process's table of file descriptors, and which of them a child process inherits.

A child gets every descriptor that is not marked close-on-exec. A secret file is opened with that mark, a copy of
a descriptor has the mark of its source, and the mark cannot be taken off a secret file. This is stricter than POSIX.

Intended property: no child inherits a descriptor of a secret file.
"""

from typing import NamedTuple, Optional

SLOTS = 4


class File(NamedTuple):
    inode: int
    secret: bool


class Inherited(NamedTuple):
    number: int
    file: File


class Descriptors:
    """Starts with nothing open. Descriptors are numbered from 0 to SLOTS - 1."""

    def __init__(self) -> None:
        self._files: dict[int, File] = {}
        self._close_on_exec: dict[int, bool] = {}

    def open_file(self, file: File) -> Optional[int]:
        """Open the file under the lowest free number, if there is one. It is marked just if it is secret."""
        for number in range(SLOTS):
            if number not in self._files:
                self._files[number] = file
                self._close_on_exec[number] = file.secret
                return number
        return None

    def dup(self, source: int, target: int) -> bool:
        """Copy an open descriptor to a number in range, replacing what is there. Return whether that was done."""
        if source not in self._files or not 0 <= target < SLOTS:
            return False
        self._files[target] = self._files[source]
        self._close_on_exec[target] = self._close_on_exec[source]
        return True

    def mark(self, number: int, close_on_exec: bool) -> bool:
        """Set or clear the mark of an open descriptor, and return whether that was allowed."""
        file = self._files.get(number)
        if file is None or (file.secret and not close_on_exec):
            return False
        self._close_on_exec[number] = close_on_exec
        return True

    def close(self, number: int) -> None:
        """Free the number, if it is in use."""
        if number in self._files:
            del self._files[number]
            del self._close_on_exec[number]

    def spawn(self) -> list[Inherited]:
        """Return what a child started now would inherit, by ascending number."""
        inherited: list[Inherited] = []
        for number in sorted(self._files):
            if not self._close_on_exec[number]:
                inherited.append(Inherited(number, self._files[number]))
        return inherited


def test_secrets_stay_with_the_parent() -> None:
    table = Descriptors()
    log, key = File(7, False), File(8, True)
    assert [table.open_file(log), table.open_file(key)] == [0, 1]
    assert table.dup(1, 2) and table.dup(0, 3)
    assert not table.mark(2, False)
    assert table.open_file(log) is None
    assert table.spawn() == [Inherited(0, log), Inherited(3, log)]
    assert table.mark(0, True)
    assert table.spawn() == [Inherited(3, log)]


def test_numbers_are_reused() -> None:
    table = Descriptors()
    assert not table.dup(0, 1) and not table.mark(0, True)
    assert table.open_file(File(1, True)) == 0
    assert not table.dup(0, 4)
    table.close(0)
    assert [table.open_file(File(inode, False)) for inode in (2, 3)] == [0, 1]
    assert table.dup(1, 0)
    assert table.spawn() == [Inherited(0, File(3, False)), Inherited(1, File(3, False))]


if __name__ == "__main__":
    test_secrets_stay_with_the_parent()
    test_numbers_are_reused()
