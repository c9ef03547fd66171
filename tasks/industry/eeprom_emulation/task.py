"""Rewritable variables on flash memory, which can be erased only a page at a time, and only so often.

A change is appended as one word to the active page, and the newest word for a key counts. To swap pages, the
variables that have a value are copied to the blank spare page, which becomes active, and the old page is erased.
A swap never alters what is read, the two pages wear evenly, and neither is erased beyond its endurance.
"""

from enum import Enum
from typing import NamedTuple, Optional

KEYS = 6
VALUE_BITS = 16
DELETED = 1 << VALUE_BITS
KEY_SHIFT = VALUE_BITS + 1


class Outcome(Enum):
    INVALID = "invalid"
    UNCHANGED = "unchanged"
    APPENDED = "appended"
    FULL = "full"
    WORN_OUT = "worn_out"
    SWAPPED = "swapped"


class Status(NamedTuple):
    """The active page, the words used in it, the variables with a value, and how often each page was erased."""

    page: int
    used: int
    live: int
    wear: int
    spare_wear: int


def _encode(key: int, value: Optional[int]) -> int:
    return key << KEY_SHIFT | (DELETED if value is None else value)


def _decode(word: int) -> tuple[int, Optional[int]]:
    value = None if word & DELETED else word & (DELETED - 1)
    return word >> KEY_SHIFT, value


def pre_Eeprom(slots: int, endurance: int) -> bool:
    return slots >= 0 and endurance >= 0


class Eeprom:
    """Two blank pages of `slots` words, each good for `endurance` erases. Page 0 is active first."""

    def __init__(self, slots: int, endurance: int) -> None:
        self._slots = slots
        self._endurance = endurance
        self._pages: list[list[int]] = [[], []]
        self._erases = [0, 0]
        self._active = 0

    def read(self, key: int) -> Optional[int]:
        """Return the value of a variable, or None if it has none."""
        for word in reversed(self._pages[self._active]):
            found, value = _decode(word)
            if found == key:
                return value
        return None

    def write(self, key: int, value: Optional[int]) -> Outcome:
        """Give variable 0 to 5 an unsigned 16-bit value, or delete it with None.

        What is stored already is not written again. If the page has no free word, the change is made as part of
        a swap, unless the variables would not fit a page (FULL), or else the page cannot be erased (WORN_OUT).
        Only APPENDED and SWAPPED change anything.
        """
        if not 0 <= key < KEYS:
            return Outcome.INVALID
        if value is not None and not 0 <= value < 1 << VALUE_BITS:
            return Outcome.INVALID
        if self.read(key) == value:
            return Outcome.UNCHANGED
        page = self._pages[self._active]
        if len(page) < self._slots:
            page.append(_encode(key, value))
            return Outcome.APPENDED
        words = _survivors(page + [_encode(key, value)])
        if len(words) > self._slots:
            return Outcome.FULL
        if not self._can_erase():
            return Outcome.WORN_OUT
        self._swap(words)
        return Outcome.SWAPPED

    def compact(self) -> int:
        """Swap ahead of need, if that frees a word and the page can be erased. Return the words freed."""
        page = self._pages[self._active]
        words = _survivors(page)
        freed = len(page) - len(words)
        if freed == 0 or not self._can_erase():
            return 0
        self._swap(words)
        return freed

    def status(self) -> Status:
        page = self._pages[self._active]
        return Status(
            page=self._active,
            used=len(page),
            live=len(_survivors(page)),
            wear=self._erases[self._active],
            spare_wear=self._erases[1 - self._active],
        )

    def _can_erase(self) -> bool:
        return self._erases[self._active] < self._endurance

    def _swap(self, words: list[int]) -> None:
        old = self._active
        self._active = 1 - old
        self._pages[self._active].extend(words)
        self._pages[old].clear()
        self._erases[old] += 1


def _survivors(words: list[int]) -> list[int]:
    """The newest word of each variable that has a value."""
    newest: dict[int, int] = {}
    for word in words:
        key, _ = _decode(word)
        newest[key] = word
    return [word for word in newest.values() if not word & DELETED]


def test_swaps_until_worn_out() -> None:
    eeprom = Eeprom(2, 1)
    assert eeprom.write(0, 7) is Outcome.APPENDED
    assert eeprom.write(1, 65535) is Outcome.APPENDED
    assert eeprom.write(1, 65535) is Outcome.UNCHANGED
    assert eeprom.write(2, 1) is Outcome.FULL
    assert eeprom.write(0, 8) is Outcome.SWAPPED
    assert eeprom.status() == Status(1, 2, 2, 0, 1)
    assert eeprom.write(0, None) is Outcome.SWAPPED
    assert eeprom.write(5, 0) is Outcome.APPENDED
    assert eeprom.write(5, 3) is Outcome.WORN_OUT
    assert [eeprom.read(key) for key in (0, 1, 2, 5)] == [None, 65535, None, 0]


def test_compaction() -> None:
    eeprom = Eeprom(4, 3)
    assert eeprom.write(6, 1) is Outcome.INVALID
    assert eeprom.write(0, 65536) is Outcome.INVALID
    eeprom.write(3, 4)
    assert eeprom.compact() == 0
    eeprom.write(2, 9)
    eeprom.write(2, None)
    assert eeprom.compact() == 2
    assert eeprom.status() == Status(1, 1, 1, 0, 1)
    assert eeprom.read(3) == 4


if __name__ == "__main__":
    test_swaps_until_worn_out()
    test_compaction()
