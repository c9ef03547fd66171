"""A process's root and working directory, in a file system where every name exists down to MAX_DEPTH levels.

A location is the list of names that leads to it from the real root. A path starts at the process's root if it is
absolute, and otherwise at its working directory. The parts "" and "." stay in place, and ".." goes up one level,
except at the process's root. A path that at any point goes deeper than MAX_DEPTH leads nowhere.

Intended property: whatever the process opens lies at or under its root, and the root only ever moves downward.
"""

from dataclasses import dataclass
from typing import Optional

MAX_DEPTH = 4


@dataclass(frozen=True)
class Path:
    absolute: bool
    parts: list[str]


@dataclass(frozen=True)
class Context:
    root: list[str]
    directory: list[str]
    privileged: bool


class Process:
    """Starts privileged, with the real root as its root and working directory."""

    def __init__(self) -> None:
        self._root: list[str] = []
        self._directory: list[str] = []
        self._privileged = True

    def open(self, path: Path) -> Optional[list[str]]:
        """Return the location that the path leads to, if any."""
        location = list(self._root if path.absolute else self._directory)
        for part in path.parts:
            if part == "..":
                if location != self._root:
                    location = location[:-1]
            elif part not in ("", "."):
                if len(location) >= MAX_DEPTH:
                    return None
                location.append(part)
        return location

    def chdir(self, path: Path) -> None:
        """Change the working directory, if the path leads somewhere."""
        location = self.open(path)
        if location is not None:
            self._directory = location

    def chroot(self, path: Path) -> None:
        """Change the root, if the process is privileged and the path leads somewhere.

        On entering the sandbox, a working directory that lies outside it is moved to the new root.
        """
        location = self.open(path)
        if location is None or not self._privileged:
            return
        if self._directory[: len(location)] != location:
            self._directory = location
        self._root = location

    def drop_privileges(self) -> None:
        self._privileged = False

    def context(self) -> Context:
        return Context(list(self._root), list(self._directory), self._privileged)


def test_sandbox() -> None:
    process = Process()
    process.chdir(Path(False, ["x"]))
    process.chroot(Path(True, ["a", "."]))
    assert process.context() == Context(["a"], ["a"], True)
    assert process.open(Path(False, ["..", "..", "b"])) == ["a", "b"]
    assert process.open(Path(True, ["b", "c", "d", "e", ".."])) is None


def test_nested_sandbox() -> None:
    process = Process()
    process.chroot(Path(True, ["a"]))
    process.chdir(Path(True, ["b", "", "c"]))
    process.chroot(Path(False, [".."]))
    process.drop_privileges()
    process.chroot(Path(True, ["c"]))
    assert process.context() == Context(["a", "b"], ["a", "b", "c"], False)


if __name__ == "__main__":
    test_sandbox()
    test_nested_sandbox()
