"""A linker's symbol table, which resolves each name to one of the symbols that the modules have given for it.

Names are numbered from 0. A symbol of a kind that is listed earlier in Kind beats one of a later kind. Of two symbols
of one kind, other than weak definitions, the larger beats the smaller, and at equal size that of the lower module wins.
A name resolves to the first symbol that no other beats, so the order of adding matters only among weak definitions.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

NAMES = 4


class Kind(Enum):
    STRONG = "strong"
    COMMON = "common"
    WEAK = "weak"
    REFERENCE = "reference"
    WEAK_REFERENCE = "weak_reference"


class Outcome(Enum):
    INVALID = "invalid"
    NEW_NAME = "new_name"
    PREFERRED = "preferred"
    PASSED_OVER = "passed_over"


class Fault(Enum):
    """A name has the first of these that applies."""

    UNDEFINED = "undefined"  # It resolves to a reference that is not weak.
    DUPLICATE = "duplicate"  # It has several strong definitions.
    TOO_SMALL = "too_small"  # It resolves to a symbol that is smaller than one of its common ones.


@dataclass(frozen=True)
class Symbol:
    module: int
    name: int
    kind: Kind
    size: int


@dataclass(frozen=True)
class Problem:
    name: int
    fault: Fault


def _beats(one: Symbol, other: Symbol) -> bool:
    if one.kind is not other.kind:
        order = list(Kind)
        return order.index(one.kind) < order.index(other.kind)
    if one.kind is Kind.WEAK:
        return False
    if one.size != other.size:
        return one.size > other.size
    return one.module < other.module


def _winner(symbols: list[Symbol]) -> Optional[Symbol]:
    best: Optional[Symbol] = None
    for symbol in symbols:
        if best is None or _beats(symbol, best):
            best = symbol
    return best


def _fault(symbols: list[Symbol]) -> Optional[Fault]:
    winner = _winner(symbols)
    if winner is None:
        return None
    if winner.kind is Kind.REFERENCE:
        return Fault.UNDEFINED
    if sum(1 for symbol in symbols if symbol.kind is Kind.STRONG) > 1:
        return Fault.DUPLICATE
    if any(symbol.kind is Kind.COMMON and symbol.size > winner.size for symbol in symbols):
        return Fault.TOO_SMALL
    return None


class SymbolTable:
    """Starts with no symbols."""

    def __init__(self) -> None:
        self._symbols: dict[int, list[Symbol]] = {}

    def add(self, symbol: Symbol) -> Outcome:
        """Record a symbol and say how it compares with what its name resolved to before.

        One whose name is out of range or whose size is negative is invalid, and is not recorded.
        """
        if not 0 <= symbol.name < NAMES or symbol.size < 0:
            return Outcome.INVALID
        before = self.lookup(symbol.name)
        self._symbols.setdefault(symbol.name, []).append(symbol)
        if before is None:
            return Outcome.NEW_NAME
        if _beats(symbol, before):
            return Outcome.PREFERRED
        return Outcome.PASSED_OVER

    def discard(self, module: int) -> None:
        """Forget the symbols that this module has given so far."""
        for name, symbols in self._symbols.items():
            self._symbols[name] = [symbol for symbol in symbols if symbol.module != module]

    def lookup(self, name: int) -> Optional[Symbol]:
        """Return the symbol that a name resolves to, or None if it has none."""
        return _winner(self._symbols.get(name, []))

    def problems(self) -> list[Problem]:
        """Return the names that have a fault, in ascending order."""
        problems: list[Problem] = []
        for name in sorted(self._symbols):
            fault = _fault(self._symbols[name])
            if fault is not None:
                problems.append(Problem(name, fault))
        return problems

    def common_space(self) -> int:
        """Return the total size of the common symbols that names resolve to."""
        total = 0
        for symbols in self._symbols.values():
            winner = _winner(symbols)
            if winner is not None and winner.kind is Kind.COMMON:
                total += winner.size
        return total


def test_resolution() -> None:
    table = SymbolTable()
    assert table.add(Symbol(1, 4, Kind.WEAK, 1)) is Outcome.INVALID
    assert table.add(Symbol(2, 0, Kind.WEAK, 1)) is Outcome.NEW_NAME
    assert table.add(Symbol(1, 0, Kind.WEAK, 5)) is Outcome.PASSED_OVER
    assert table.add(Symbol(4, 0, Kind.COMMON, 3)) is Outcome.PREFERRED
    assert table.add(Symbol(3, 0, Kind.COMMON, 3)) is Outcome.PREFERRED
    assert table.common_space() == 3
    table.discard(3)
    table.discard(4)
    assert table.lookup(0) == Symbol(2, 0, Kind.WEAK, 1)
    assert table.lookup(1) is None


def test_problems() -> None:
    table = SymbolTable()
    table.add(Symbol(1, 3, Kind.WEAK_REFERENCE, 0))
    table.add(Symbol(1, 2, Kind.REFERENCE, 0))
    table.add(Symbol(1, 0, Kind.COMMON, 4))
    table.add(Symbol(2, 0, Kind.STRONG, 2))
    assert table.problems() == [Problem(0, Fault.TOO_SMALL), Problem(2, Fault.UNDEFINED)]
    table.add(Symbol(3, 0, Kind.STRONG, 4))
    table.discard(1)
    assert table.problems() == [Problem(0, Fault.DUPLICATE)]


if __name__ == "__main__":
    test_resolution()
    test_problems()
