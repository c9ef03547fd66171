"""A register of who holds each sealed item of evidence. Items, officers and seals are known by number.

An item has exactly one holder. It changes hands only when the holder has released it to a named officer and that
officer has then received it, which adds a link to its chain. So the chain has no gap: the first giver is the collector,
each later giver is the receiver before, and the last receiver is the holder.

A call that is refused gives the first reason that applies and changes nothing. No call affects another item.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional


class Outcome(Enum):
    DONE = "done"
    SEAL_MISMATCH = "seal_mismatch"
    UNKNOWN_ITEM = "unknown_item"
    NOT_HOLDER = "not_holder"
    IN_TRANSIT = "in_transit"
    SAME_OFFICER = "same_officer"
    NOT_AWAITED = "not_awaited"
    OLD_SEAL = "old_seal"


@dataclass(frozen=True)
class Link:
    """`expected` is the seal that was on record at the receipt, and `found` the one that the receiver saw."""

    giver: int
    receiver: int
    expected: int
    found: int


@dataclass(frozen=True)
class Record:
    """`awaited` is the officer to whom the item is released. It is intact if every receiver found the expected seal."""

    collector: int
    holder: int
    awaited: Optional[int]
    tag: int
    chain: list[Link]
    intact: bool


@dataclass
class _Item:
    collector: int
    tag: int
    chain: list[Link]
    awaited: Optional[int] = None


def _holder(entry: _Item) -> int:
    return entry.chain[-1].receiver if entry.chain else entry.collector


class Register:
    """Starts with no items. An item's `tag` is the number of the seal that is on record for it."""

    def __init__(self) -> None:
        self._items: dict[int, _Item] = {}

    def collect(self, item: int, officer: int, tag: int) -> None:
        """Enter an item, held by the officer who collected it. One that is already known is left as it is."""
        if item not in self._items:
            self._items[item] = _Item(officer, tag, [])

    def release(self, item: int, officer: int, receiver: Optional[int]) -> Outcome:
        """Have the holder release an item to another officer, or with None withdraw any release.

        An item that is in transit cannot be released again. The officer remains its holder until it is received.
        """
        entry = self._items.get(item)
        if entry is None:
            return Outcome.UNKNOWN_ITEM
        if _holder(entry) != officer:
            return Outcome.NOT_HOLDER
        if receiver is not None and entry.awaited is not None:
            return Outcome.IN_TRANSIT
        if receiver == officer:
            return Outcome.SAME_OFFICER
        entry.awaited = receiver
        return Outcome.DONE

    def receive(self, item: int, officer: int, found: int) -> Outcome:
        """Have the awaited officer take an item. A wrong seal is no refusal: it is reported, and goes on record."""
        entry = self._items.get(item)
        if entry is None:
            return Outcome.UNKNOWN_ITEM
        if entry.awaited != officer:
            return Outcome.NOT_AWAITED
        link = Link(_holder(entry), officer, entry.tag, found)
        entry.chain.append(link)
        entry.awaited = None
        entry.tag = found
        if link.expected != found:
            return Outcome.SEAL_MISMATCH
        return Outcome.DONE

    def reseal(self, item: int, officer: int, tag: int) -> Outcome:
        """Have the holder put a seal with a higher number on an item that is not in transit."""
        entry = self._items.get(item)
        if entry is None:
            return Outcome.UNKNOWN_ITEM
        if _holder(entry) != officer:
            return Outcome.NOT_HOLDER
        if entry.awaited is not None:
            return Outcome.IN_TRANSIT
        if tag <= entry.tag:
            return Outcome.OLD_SEAL
        entry.tag = tag
        return Outcome.DONE

    def record(self, item: int) -> Optional[Record]:
        """Describe an item, with its links oldest first, or return None if it is unknown."""
        entry = self._items.get(item)
        if entry is None:
            return None
        intact = all(link.expected == link.found for link in entry.chain)
        return Record(entry.collector, _holder(entry), entry.awaited, entry.tag, list(entry.chain), intact)


def test_hand_over() -> None:
    register = Register()
    assert register.release(1, 2, 3) is Outcome.UNKNOWN_ITEM
    register.collect(1, 2, 5)
    register.collect(1, 3, 6)
    assert register.release(1, 3, 4) is Outcome.NOT_HOLDER
    assert register.release(1, 2, 2) is Outcome.SAME_OFFICER
    assert register.release(1, 2, 4) is Outcome.DONE
    assert register.release(1, 2, 3) is Outcome.IN_TRANSIT
    assert register.release(1, 2, None) is Outcome.DONE
    assert register.receive(1, 4, 5) is Outcome.NOT_AWAITED
    assert register.release(1, 2, 3) is Outcome.DONE
    assert register.receive(1, 3, 5) is Outcome.DONE
    assert register.record(1) == Record(2, 3, None, 5, [Link(2, 3, 5, 5)], True)
    assert register.record(2) is None


def test_seals() -> None:
    register = Register()
    register.collect(1, 2, 5)
    assert register.reseal(1, 2, 5) is Outcome.OLD_SEAL
    assert register.reseal(1, 2, 6) is Outcome.DONE
    register.release(1, 2, 3)
    assert register.reseal(1, 2, 7) is Outcome.IN_TRANSIT
    assert register.receive(1, 3, 5) is Outcome.SEAL_MISMATCH
    register.release(1, 3, 2)
    assert register.receive(1, 2, 5) is Outcome.DONE
    assert register.record(1) == Record(2, 2, None, 5, [Link(2, 3, 6, 5), Link(3, 2, 5, 5)], False)


if __name__ == "__main__":
    test_hand_over()
    test_seals()
