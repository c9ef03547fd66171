"""Imports a clerk's batch of stock adjustments. Each item has a cap on what a batch may move without approval.

Rows are judged in order, and a refused row has no effect. Units that are added and units that are removed both
count as moved. Only positive quantities are applied, and no row removes more than is on hand at that point.

Intended property: the applied rows of a batch together move no more units of an item than its cap.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_ROWS = 12


class Verdict(Enum):
    """A row that has several faults is refused for the first of them in this order."""

    UNKNOWN_ITEM = "unknown item"
    NOT_POSITIVE = "not positive"
    OVER_CAP = "over cap"
    SHORT = "short"
    APPLIED = "applied"


@dataclass(frozen=True)
class Item:
    on_hand: int
    cap: int


@dataclass(frozen=True)
class Row:
    """`item` is a position in the list of items."""

    item: int
    removes: bool
    quantity: int


class Imported(NamedTuple):
    verdicts: list[Verdict]
    on_hand: list[int]
    moved: list[int]


def pre(items: list[Item], rows: list[Row]) -> bool:
    return len(rows) <= MAX_ROWS and all(item.cap >= 0 for item in items)


def _judge(row: Row, items: list[Item], on_hand: list[int], moved: list[int]) -> Verdict:
    if not 0 <= row.item < len(items):
        return Verdict.UNKNOWN_ITEM
    if row.quantity <= 0:
        return Verdict.NOT_POSITIVE
    if moved[row.item] + row.quantity > items[row.item].cap:
        return Verdict.OVER_CAP
    if row.removes and row.quantity > on_hand[row.item]:
        return Verdict.SHORT
    return Verdict.APPLIED


def import_adjustments(items: list[Item], rows: list[Row]) -> Imported:
    """Return a verdict for each row, and for each item the units on hand afterwards and the units moved."""
    on_hand = [item.on_hand for item in items]
    moved = [0] * len(items)
    verdicts: list[Verdict] = []
    for row in rows:
        verdict = _judge(row, items, on_hand, moved)
        verdicts.append(verdict)
        if verdict is Verdict.APPLIED:
            on_hand[row.item] += -row.quantity if row.removes else row.quantity
            moved[row.item] += row.quantity
    return Imported(verdicts, on_hand, moved)


def check(candidate: Callable[[list[Item], list[Row]], Imported]) -> bool:
    items = [Item(2, 9), Item(20, 3)]
    assert candidate(items, []) == Imported([], [2, 20], [0, 0])
    assert candidate(items, [Row(0, False, 3), Row(0, True, 5)]) == Imported([Verdict.APPLIED] * 2, [0, 20], [8, 0])
    faulty = [Row(2, True, 1), Row(1, False, -5), Row(1, True, 4), Row(0, True, 3), Row(1, True, 3)]
    assert candidate(items, faulty) == Imported(list(Verdict), [2, 17], [0, 3])
    return True


if __name__ == "__main__":
    assert check(import_adjustments)
