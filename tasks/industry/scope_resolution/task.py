"""A compiler's symbol table, with nested blocks and functions.

A name means its innermost declaration so far. Each function has one frame, in which its names and those of its open
blocks take slots from 0, outer scopes first and in order of declaration. The global scope and its blocks have a
frame too. A function captures the names that are used within it and declared outside it, unless they are global.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Optional

MAX_SCOPES = 5
MAX_NAMES = 4


class Declared(Enum):
    """DUPLICATE, ALREADY_CAPTURED and FULL are refusals. The first that applies is given."""

    DUPLICATE = "duplicate"
    ALREADY_CAPTURED = "already captured"
    FULL = "full"
    SHADOWS = "shadows"
    NEW = "new"


class Storage(Enum):
    LOCAL = "local"
    CAPTURED = "captured"
    GLOBAL = "global"


@dataclass(frozen=True)
class Scope:
    """`names` and those still `unused` are in order of declaration, and `captures` in order of first capture.

    No list has repeats. Only a function has captures, and each is declared in a scope around it, not the global one.
    """

    function: bool
    names: list[str]
    unused: list[str]
    captures: list[str]


@dataclass(frozen=True)
class Resolution:
    """`distance` counts scopes outwards from the innermost, which is 0. `slot` is in the declaring frame.

    `links` counts the functions that are left on the way. `first_use` says that the name was unused until now.
    """

    storage: Storage
    distance: int
    slot: int
    links: int
    first_use: bool


def _slots_before(scopes: list[Scope], distance: int) -> int:
    slots = 0
    while not scopes[distance].function and distance + 1 < len(scopes):
        distance += 1
        slots += len(scopes[distance].names)
    return slots


def _storage(scopes: list[Scope], distance: int) -> Storage:
    if distance == len(scopes) - 1:
        return Storage.GLOBAL
    if any(scope.function for scope in scopes[:distance]):
        return Storage.CAPTURED
    return Storage.LOCAL


class SymbolTable:
    """Starts with an empty global scope, which is no function."""

    def __init__(self) -> None:
        self._scopes = [Scope(False, [], [], [])]

    def _find(self, name: str) -> Optional[int]:
        for distance, scope in enumerate(self._scopes):
            if name in scope.names:
                return distance
        return None

    def _capture(self, name: str, distance: int) -> None:
        for index, scope in enumerate(self._scopes[:distance]):
            if scope.function and name not in scope.captures:
                self._scopes[index] = replace(scope, captures=scope.captures + [name])

    def push(self, function: bool) -> None:
        """Open a function or a block, unless MAX_SCOPES scopes are open."""
        if len(self._scopes) < MAX_SCOPES:
            self._scopes.insert(0, Scope(function, [], [], []))

    def pop(self) -> None:
        """Close the innermost scope, unless it is the global one."""
        if len(self._scopes) > 1:
            del self._scopes[0]

    def declare(self, name: str) -> Declared:
        """Declare a name in the innermost scope, unless that has it already, has captured it or has MAX_NAMES names."""
        scope = self._scopes[0]
        distance = self._find(name)
        if distance == 0:
            return Declared.DUPLICATE
        if name in scope.captures:
            return Declared.ALREADY_CAPTURED
        if len(scope.names) >= MAX_NAMES:
            return Declared.FULL
        self._scopes[0] = replace(scope, names=scope.names + [name], unused=scope.unused + [name])
        return Declared.NEW if distance is None else Declared.SHADOWS

    def resolve(self, name: str) -> Optional[Resolution]:
        """Use a name, and have every function on the way to its declaration capture it. None means undeclared."""
        distance = self._find(name)
        if distance is None:
            return None
        owner = self._scopes[distance]
        self._scopes[distance] = replace(owner, unused=[other for other in owner.unused if other != name])
        storage = _storage(self._scopes, distance)
        if storage is Storage.CAPTURED:
            self._capture(name, distance)
        slot = _slots_before(self._scopes, distance) + owner.names.index(name)
        links = sum(scope.function for scope in self._scopes[:distance])
        return Resolution(storage, distance, slot, links, name in owner.unused)

    def scopes(self) -> list[Scope]:
        """Return the open scopes, innermost first."""
        return [Scope(s.function, list(s.names), list(s.unused), list(s.captures)) for s in self._scopes]


def test_shadowing() -> None:
    table = SymbolTable()
    assert table.resolve("a") is None
    assert [table.declare(name) for name in "abcdae"] == [Declared.NEW] * 4 + [Declared.DUPLICATE, Declared.FULL]
    table.push(False)
    assert table.declare("b") is Declared.SHADOWS
    assert table.resolve("b") == Resolution(Storage.LOCAL, 0, 4, 0, True)
    table.pop()
    table.pop()
    assert table.resolve("b") == Resolution(Storage.GLOBAL, 0, 1, 0, True)


def test_captures() -> None:
    table = SymbolTable()
    table.declare("g")
    table.push(True)
    table.declare("x")
    table.push(True)
    table.push(True)
    assert table.resolve("x") == Resolution(Storage.CAPTURED, 2, 0, 2, True)
    assert table.resolve("g") == Resolution(Storage.GLOBAL, 3, 0, 3, True)
    assert table.declare("x") is Declared.ALREADY_CAPTURED
    assert table.resolve("g") == Resolution(Storage.GLOBAL, 3, 0, 3, False)
    table.pop()
    assert table.scopes() == [Scope(True, [], [], ["x"]), Scope(True, ["x"], [], []), Scope(False, ["g"], [], [])]


if __name__ == "__main__":
    test_shadowing()
    test_captures()
