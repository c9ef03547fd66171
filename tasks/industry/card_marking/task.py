"""The card table by which a generational collector finds pointers from old objects to young ones.

Objects are numbered from 0, and each has FIELDS pointer slots. Slots are numbered through the heap, and each run of
CARD_SLOTS of them is a card, so an object may lie in two cards. An object is old once it has survived TENURE times.

A pointer crosses if it is in an old object and leads to a young one. Every crossing pointer lies in a dirty card, so a
scan finds them all although it reads only those cards. A card is dirty just if it has held a crossing pointer at some
moment since the last scan, or since the start if there has been none.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MAX_OBJECTS = 5
FIELDS = 2
CARD_SLOTS = 3
TENURE = 2


class Outcome(Enum):
    BAD_SOURCE = "bad_source"
    BAD_FIELD = "bad_field"
    BAD_TARGET = "bad_target"
    PLAIN = "plain"
    CROSSING = "crossing"


@dataclass(frozen=True)
class Pointer:
    slot: int
    target: int


@dataclass(frozen=True)
class Scan:
    """The crossing pointers by slot, and the cards that the scan made clean, both in ascending order."""

    pointers: list[Pointer]
    cleaned: list[int]


def pre_Heap(objects: int) -> bool:
    return 0 <= objects <= MAX_OBJECTS


class Heap:
    """Starts with young objects, null pointers and clean cards. A call about an unknown object changes nothing."""

    def __init__(self, objects: int) -> None:
        self._survivals = [0] * objects
        self._slots: list[Optional[int]] = [None] * (objects * FIELDS)
        self._dirty: set[int] = set()

    def store(self, source: int, field: int, target: Optional[int]) -> Outcome:
        """Write a pointer, or None for null, and say whether it crosses. Or give the first reason not to write it."""
        if not self._exists(source):
            return Outcome.BAD_SOURCE
        if not 0 <= field < FIELDS:
            return Outcome.BAD_FIELD
        if target is not None and not self._exists(target):
            return Outcome.BAD_TARGET
        slot = source * FIELDS + field
        self._slots[slot] = target
        if self._crossing(slot) is None:
            return Outcome.PLAIN
        self._dirty.add(slot // CARD_SLOTS)
        return Outcome.CROSSING

    def survive(self, number: int) -> None:
        """Record that an object has survived a collection, which may promote it."""
        if not self._exists(number) or self._is_old(number):
            return
        self._survivals[number] += 1
        for slot in range(number * FIELDS, (number + 1) * FIELDS):
            if self._crossing(slot) is not None:
                self._dirty.add(slot // CARD_SLOTS)

    def reuse(self, number: int, pretenured: bool) -> None:
        """Replace an object with a new one, old only if pretenured. Pointers in it and to it become null."""
        if not self._exists(number):
            return
        if pretenured:
            self._survivals[number] = TENURE
        else:
            self._survivals[number] = 0
        for slot, target in enumerate(self._slots):
            if slot // FIELDS == number or target == number:
                self._slots[slot] = None

    def scan(self) -> Scan:
        """Gather the crossing pointers from the dirty cards, and clean the cards that have none."""
        pointers: list[Pointer] = []
        cleaned: list[int] = []
        for card in sorted(self._dirty):
            found = self._read_card(card)
            pointers.extend(found)
            if not found:
                self._dirty.remove(card)
                cleaned.append(card)
        return Scan(pointers, cleaned)

    def dirty(self) -> list[int]:
        """Return the dirty cards in ascending order."""
        return sorted(self._dirty)

    def _exists(self, number: int) -> bool:
        return 0 <= number < len(self._survivals)

    def _is_old(self, number: int) -> bool:
        return self._survivals[number] >= TENURE

    def _crossing(self, slot: int) -> Optional[Pointer]:
        target = self._slots[slot]
        if target is None or self._is_old(target) or not self._is_old(slot // FIELDS):
            return None
        return Pointer(slot, target)

    def _read_card(self, card: int) -> list[Pointer]:
        end = min((card + 1) * CARD_SLOTS, len(self._slots))
        crossings = [self._crossing(slot) for slot in range(card * CARD_SLOTS, end)]
        return [pointer for pointer in crossings if pointer is not None]


def test_promotion_marks_cards() -> None:
    heap = Heap(3)
    assert heap.store(1, 0, 0) is Outcome.PLAIN
    assert heap.store(1, 1, 2) is Outcome.PLAIN
    heap.survive(1)
    assert heap.dirty() == []
    heap.survive(1)
    assert heap.scan() == Scan([Pointer(2, 0), Pointer(3, 2)], [])
    heap.survive(0)
    heap.survive(0)
    assert heap.dirty() == [0, 1]
    assert heap.scan() == Scan([Pointer(3, 2)], [0])
    heap.reuse(2, False)
    assert heap.scan() == Scan([], [1])


def test_write_barrier() -> None:
    heap = Heap(2)
    heap.survive(0)
    heap.survive(0)
    assert heap.store(2, 0, 0) is Outcome.BAD_SOURCE
    assert heap.store(0, 2, 0) is Outcome.BAD_FIELD
    assert heap.store(0, 0, 2) is Outcome.BAD_TARGET
    assert heap.store(0, 1, 1) is Outcome.CROSSING
    assert heap.store(0, 1, None) is Outcome.PLAIN
    assert heap.dirty() == [0]
    heap.reuse(1, True)
    assert heap.store(0, 1, 1) is Outcome.PLAIN


if __name__ == "__main__":
    test_promotion_marks_cards()
    test_write_barrier()
