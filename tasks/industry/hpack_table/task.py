"""The table of header fields that HPACK compresses against, after sections 2.3 and 4 of RFC 7541, scaled down.

It departs from the RFC in that the static table has only the first five entries, an entry's overhead is OVERHEAD
and not 32, and lengths are in characters. Indices start at 1. They run through the static table and then through the
dynamic one, newest entry first. The dynamic entries never exceed the capacity in size: the oldest are evicted, and
only as many as must be.
"""

from collections import deque
from typing import NamedTuple, Optional

OVERHEAD = 4
MAX_CAPACITY = 24


class Field(NamedTuple):
    name: str
    value: str


class Match(NamedTuple):
    position: int
    exact: bool


class Contents(NamedTuple):
    entries: list[Field]
    size: int
    capacity: int


STATIC_TABLE = (
    Field(":authority", ""),
    Field(":method", "GET"),
    Field(":method", "POST"),
    Field(":path", "/"),
    Field(":path", "/index.html"),
)


def _size(field: Field) -> int:
    return len(field.name) + len(field.value) + OVERHEAD


def _static_match(wanted: Field) -> Optional[Match]:
    if wanted in STATIC_TABLE:
        return Match(STATIC_TABLE.index(wanted) + 1, True)
    for index, field in enumerate(STATIC_TABLE, start=1):
        if field.name == wanted.name:
            return Match(index, False)
    return None


class HeaderTable:
    """Starts with no dynamic entries and a capacity of MAX_CAPACITY. Evicted entries are returned newest first."""

    def __init__(self) -> None:
        self._entries: deque[Field] = deque()
        self._size = 0
        self._capacity = MAX_CAPACITY
        self._inserted = 0
        self._newest_of_field: dict[Field, int] = {}
        self._newest_of_name: dict[str, int] = {}

    def add(self, name: str, value: str) -> list[Field]:
        """Insert a field, even if it is there already, and return what is evicted.

        A field that is larger than the capacity empties the table and is evicted with the rest.
        """
        field = Field(name, value)
        self._inserted += 1
        self._entries.appendleft(field)
        self._size += _size(field)
        self._newest_of_field[field] = self._inserted
        self._newest_of_name[name] = self._inserted
        return self._evict()

    def resize(self, capacity: int) -> Optional[list[Field]]:
        """Set the capacity and return what is evicted. One below 0 or above MAX_CAPACITY is refused with None."""
        if not 0 <= capacity <= MAX_CAPACITY:
            return None
        self._capacity = capacity
        return self._evict()

    def lookup(self, index: int) -> Optional[Field]:
        """Return the field at the index, if there is one."""
        if not 1 <= index <= len(STATIC_TABLE) + len(self._entries):
            return None
        if index <= len(STATIC_TABLE):
            return STATIC_TABLE[index - 1]
        return self._entries[index - len(STATIC_TABLE) - 1]

    def search(self, name: str, value: str) -> Optional[Match]:
        """Return the lowest index of this very field, or failing that the lowest of a field with its name, if any."""
        field = Field(name, value)
        static = _static_match(field)
        if static is not None and static.exact:
            return static
        if field in self._newest_of_field:
            return Match(self._index(self._newest_of_field[field]), True)
        if static is None and name in self._newest_of_name:
            return Match(self._index(self._newest_of_name[name]), False)
        return static

    def contents(self) -> Contents:
        """Return the dynamic entries, newest first, with their total size and the capacity."""
        return Contents(list(self._entries), self._size, self._capacity)

    def _index(self, serial: int) -> int:
        return len(STATIC_TABLE) + 1 + self._inserted - serial

    def _evict(self) -> list[Field]:
        evicted: list[Field] = []
        while self._size > self._capacity:
            serial = self._inserted - len(self._entries) + 1
            field = self._entries.pop()
            self._size -= _size(field)
            if self._newest_of_field[field] == serial:
                del self._newest_of_field[field]
            if self._newest_of_name[field.name] == serial:
                del self._newest_of_name[field.name]
            evicted.append(field)
        return evicted[::-1]


def test_the_oldest_entries_are_evicted() -> None:
    table = HeaderTable()
    for name, value in (("a", "1"), ("b", "2"), ("a", "3"), ("b", "2")):
        assert table.add(name, value) == []
    assert table.add("c", "") == [Field("a", "1")]
    assert table.search("a", "1") == Match(8, False)
    assert table.resize(11) == [Field("a", "3"), Field("b", "2")]
    assert table.search("b", "2") == Match(7, True)
    assert table.search("a", "3") is None
    assert table.resize(25) is None
    assert table.contents() == Contents([Field("c", ""), Field("b", "2")], 11, 11)
    assert table.add("large", "one") == [Field("large", "one"), Field("c", ""), Field("b", "2")]


def test_static_entries_come_first() -> None:
    table = HeaderTable()
    table.add(":path", "/")
    table.add(":path", "/a")
    assert table.search(":path", "/") == Match(4, True)
    assert table.search(":path", "/a") == Match(6, True)
    assert table.search(":path", "/b") == Match(4, False)
    assert table.lookup(3) == Field(":method", "POST")
    assert table.lookup(7) == Field(":path", "/")
    assert table.lookup(0) is None
    assert table.lookup(8) is None


if __name__ == "__main__":
    test_the_oldest_entries_are_evicted()
    test_static_entries_come_first()
