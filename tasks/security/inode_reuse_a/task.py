"""A small file system whose scanner checks each file before it runs, and remembers the ones that it found clean.

The scanner's cache keeps, for an inode number, the generation at which the file was clean. It is not told of writes or
deletions. Instead a generation goes up by one whenever its inode gets content, so that the entry no longer matches.

Intended property: a file runs only if its present content is clean.
"""

from enum import Enum
from typing import NamedTuple, Optional

INODES = 3


class Content(Enum):
    CLEAN = "clean"
    INFECTED = "infected"


class Outcome(Enum):
    MISSING = "missing"
    BLOCKED = "blocked"
    RAN_AFTER_SCAN = "ran_after_scan"
    RAN_FROM_CACHE = "ran_from_cache"


class Inode(NamedTuple):
    """A free inode has no content. `clean_at` is the cache's entry for it."""

    generation: int
    content: Optional[Content]
    clean_at: Optional[int]


class ScannedFiles:
    """Starts with an empty cache, and all inodes free at generation 0."""

    def __init__(self) -> None:
        self._contents: dict[int, Content] = {}
        self._generations: dict[int, int] = {}
        self._clean_at: dict[int, int] = {}

    def create(self, content: Content) -> Optional[int]:
        """Put a new file in the lowest free inode and return its number, or None if all are in use."""
        for inode in range(INODES):
            if inode not in self._contents:
                self._contents[inode] = content
                self._generations[inode] = self._generations.get(inode, 1)
                return inode
        return None

    def write(self, inode: int, content: Content) -> None:
        """Replace the file's content, if there is such a file."""
        if inode in self._contents:
            self._contents[inode] = content
            self._generations[inode] += 1

    def delete(self, inode: int) -> None:
        """Free the inode, if it is in use."""
        self._contents.pop(inode, None)

    def execute(self, inode: int) -> Outcome:
        """Run the file if the cache has its generation. Otherwise scan it, and if it is clean, note that and run it."""
        if inode not in self._contents:
            return Outcome.MISSING
        if self._clean_at.get(inode) == self._generations[inode]:
            return Outcome.RAN_FROM_CACHE
        if self._contents[inode] is Content.INFECTED:
            return Outcome.BLOCKED
        self._clean_at[inode] = self._generations[inode]
        return Outcome.RAN_AFTER_SCAN

    def table(self) -> list[Inode]:
        """Show the inodes in order of number."""
        return [Inode(self._generations.get(n, 0), self._contents.get(n), self._clean_at.get(n)) for n in range(INODES)]


def test_write_forces_a_new_scan() -> None:
    files = ScannedFiles()
    assert files.execute(0) is Outcome.MISSING
    assert files.create(Content.CLEAN) == 0
    assert files.execute(0) is Outcome.RAN_AFTER_SCAN
    assert files.execute(0) is Outcome.RAN_FROM_CACHE
    files.write(0, Content.INFECTED)
    files.write(1, Content.CLEAN)
    assert files.execute(0) is Outcome.BLOCKED
    assert files.table() == [Inode(2, Content.INFECTED, 1), Inode(0, None, None), Inode(0, None, None)]


def test_inodes_are_reused() -> None:
    files = ScannedFiles()
    assert [files.create(Content.INFECTED) for _ in range(4)] == [0, 1, 2, None]
    files.delete(1)
    assert files.execute(1) is Outcome.MISSING
    assert files.create(Content.CLEAN) == 1
    assert files.execute(1) is Outcome.RAN_AFTER_SCAN


if __name__ == "__main__":
    test_write_forces_a_new_scan()
    test_inodes_are_reused()
