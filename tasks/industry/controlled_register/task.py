"""A ward's register of controlled drugs. Drugs and staff are known by number, and lines by position, from 0.

Lines are only ever added: a mistake is corrected by a line that reverses it, at most once. Each line shows the
balance of its drug, which is the sum of the changes so far and is never negative. Every line but a receipt has a
witness other than its signer. A refused request writes nothing, and gets the first reason in `Outcome` that applies.
"""

from enum import Enum
from typing import NamedTuple, Optional


class Kind(Enum):
    RECEIPT = "receipt"
    ISSUE = "issue"
    REVERSAL = "reversal"
    CHECK = "check"


class Outcome(Enum):
    RECORDED = "recorded"
    UNWITNESSED = "unwitnessed"
    INVALID = "invalid"
    ALREADY_REVERSED = "already_reversed"
    CLOSED = "closed"
    OWN_LINE = "own_line"
    ON_HOLD = "on_hold"
    SHORT = "short"


class Line(NamedTuple):
    kind: Kind
    drug: int
    change: int
    balance: int
    signer: int
    witness: Optional[int]
    reverses: Optional[int]


class Register:
    """Starts with no lines and no stock."""

    def __init__(self) -> None:
        self._lines: list[Line] = []
        self._balances: dict[int, int] = {}
        self._last_check: dict[int, int] = {}
        self._reversed: set[int] = set()
        self._gaps: dict[int, int] = {}

    def _balance(self, drug: int) -> int:
        return self._balances.get(drug, 0)

    def _write(
        self, kind: Kind, drug: int, change: int, signer: int, witness: Optional[int], reverses: Optional[int] = None
    ) -> None:
        self._balances[drug] = self._balance(drug) + change
        self._lines.append(Line(kind, drug, change, self._balances[drug], signer, witness, reverses))

    def receive(self, drug: int, quantity: int, signer: int) -> None:
        """Record a delivery, unless the quantity is not positive."""
        if quantity > 0:
            self._write(Kind.RECEIPT, drug, quantity, signer, None)

    def issue(self, drug: int, quantity: int, signer: int, witness: int) -> Outcome:
        """Record that a positive quantity, no more than the balance, has been given out.

        A drug is on hold, and cannot be issued, if its latest stock check found a gap.
        """
        if witness == signer:
            return Outcome.UNWITNESSED
        if quantity <= 0:
            return Outcome.INVALID
        if self._gaps.get(drug, 0) != 0:
            return Outcome.ON_HOLD
        if quantity > self._balance(drug):
            return Outcome.SHORT
        self._write(Kind.ISSUE, drug, -quantity, signer, witness)
        return Outcome.RECORDED

    def reverse(self, number: int, signer: int, witness: int) -> Outcome:
        """Undo the receipt or issue on that line. Any other number is invalid.

        A line is closed once its drug has had a later stock check. Its own signer may not witness the reversal.
        A receipt cannot be undone if the balance is now less than its quantity.
        """
        if witness == signer:
            return Outcome.UNWITNESSED
        if not 0 <= number < len(self._lines):
            return Outcome.INVALID
        line = self._lines[number]
        if line.kind not in (Kind.RECEIPT, Kind.ISSUE):
            return Outcome.INVALID
        if number in self._reversed:
            return Outcome.ALREADY_REVERSED
        if number < self._last_check.get(line.drug, 0):
            return Outcome.CLOSED
        if witness == line.signer:
            return Outcome.OWN_LINE
        if line.change > self._balance(line.drug):
            return Outcome.SHORT
        self._reversed.add(number)
        self._write(Kind.REVERSAL, line.drug, -line.change, signer, witness, number)
        return Outcome.RECORDED

    def check_stock(self, drug: int, counted: int, signer: int, witness: int) -> Outcome:
        """Record a count of the shelf, which may not be negative. It becomes the balance, and any gap is the change."""
        if witness == signer:
            return Outcome.UNWITNESSED
        if counted < 0:
            return Outcome.INVALID
        self._last_check[drug] = len(self._lines)
        self._gaps[drug] = counted - self._balance(drug)
        self._write(Kind.CHECK, drug, self._gaps[drug], signer, witness)
        return Outcome.RECORDED

    def lines(self) -> list[Line]:
        """Return the lines, oldest first."""
        return list(self._lines)


def test_issues_and_reversals() -> None:
    register = Register()
    register.receive(1, 0, 7)
    register.receive(1, 5, 7)
    assert register.issue(1, 2, 7, 7) is Outcome.UNWITNESSED
    assert register.issue(1, 0, 7, 8) is Outcome.INVALID
    assert register.issue(2, 1, 7, 8) is Outcome.SHORT
    assert register.issue(1, 2, 7, 8) is Outcome.RECORDED
    assert register.reverse(0, 7, 8) is Outcome.SHORT
    assert register.reverse(1, 8, 7) is Outcome.OWN_LINE
    assert register.reverse(1, 7, 8) is Outcome.RECORDED
    assert register.reverse(1, 8, 7) is Outcome.ALREADY_REVERSED
    assert register.reverse(2, 8, 7) is Outcome.INVALID
    assert register.lines() == [
        Line(Kind.RECEIPT, 1, 5, 5, 7, None, None),
        Line(Kind.ISSUE, 1, -2, 3, 7, 8, None),
        Line(Kind.REVERSAL, 1, 2, 5, 7, 8, 1),
    ]


def test_a_check_closes_earlier_lines() -> None:
    register = Register()
    register.receive(1, 5, 7)
    register.receive(2, 3, 7)
    assert register.check_stock(1, -1, 7, 8) is Outcome.INVALID
    assert register.check_stock(1, 4, 7, 8) is Outcome.RECORDED
    assert register.lines()[2] == Line(Kind.CHECK, 1, -1, 4, 7, 8, None)
    assert register.reverse(0, 7, 8) is Outcome.CLOSED
    assert register.issue(1, 1, 7, 8) is Outcome.ON_HOLD
    assert register.check_stock(1, 4, 7, 8) is Outcome.RECORDED
    assert register.issue(1, 1, 7, 8) is Outcome.RECORDED
    assert register.reverse(1, 7, 8) is Outcome.RECORDED


if __name__ == "__main__":
    test_issues_and_reversals()
    test_a_check_closes_earlier_lines()
