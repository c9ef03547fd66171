"""Compresses a block of headers against a table of those sent lately, which the receiver keeps in step.

A simplified model of HPACK: it leaves out the static table, Huffman coding and the byte format, and counts
the table in entries. Some headers may be chosen by a party that also sees the size of the block, so a secret
must not compress better when it has been guessed. A header is secret if it is marked so or named SECRET_NAME.

Intended property: a secret value is always sent in full, and nothing else in the block depends on it.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

TABLE_SIZE = 4
MAX_STORED_VALUE = 8
MAX_HEADERS = 24
SECRET_NAME = "cookie"


class Kind(Enum):
    INDEXED = "indexed"
    STORED = "stored"
    UNSTORED = "unstored"
    SECRET = "secret"


class Header(NamedTuple):
    name: str
    value: str
    sensitive: bool


class Field(NamedTuple):
    """`entry` indexes the table. It supplies the name, and the value too if INDEXED; what it supplies is empty."""

    kind: Kind
    entry: Optional[int]
    name: str
    value: str


def pre(headers: list[Header]) -> bool:
    return len(headers) <= MAX_HEADERS


def _kind(table: list[tuple[str, str]], header: Header) -> Kind:
    if header.sensitive or header.name == SECRET_NAME:
        return Kind.SECRET
    if (header.name, header.value) in table:
        return Kind.INDEXED
    if len(header.value) > MAX_STORED_VALUE:
        return Kind.UNSTORED
    return Kind.STORED


def _represent(table: list[tuple[str, str]], header: Header) -> Field:
    kind = _kind(table, header)
    if kind is Kind.INDEXED:
        return Field(kind, table.index((header.name, header.value)), "", "")
    for index, (name, _) in enumerate(table):
        if name == header.name:
            return Field(kind, index, "", header.value)
    return Field(kind, None, header.name, header.value)


def encode(headers: list[Header]) -> list[Field]:
    """Return a field for each header, in order.

    The table starts empty and holds the last TABLE_SIZE headers that were STORED, the newest at index 0. An
    ordinary header that is in it goes as its index. Any other is STORED, unless it is secret or its value is
    longer than MAX_STORED_VALUE. A field that carries its value takes its name from the newest entry that has it.
    """
    table: list[tuple[str, str]] = []
    fields = []
    for header in headers:
        field = _represent(table, header)
        if field.kind is Kind.STORED:
            table.insert(0, (header.name, header.value))
            del table[TABLE_SIZE:]
        fields.append(field)
    return fields


def check(candidate: Callable[[list[Header]], list[Field]]) -> bool:
    host, other = Header("host", "a", False), Header("host", "b", False)
    first = Field(Kind.STORED, None, "host", "a")
    assert candidate([]) == []
    assert candidate([host, other, host]) == [first, Field(Kind.STORED, 0, "", "b"), Field(Kind.INDEXED, 1, "", "")]
    assert candidate([Header("cookie", "k", False)] * 2) == [Field(Kind.SECRET, None, "cookie", "k")] * 2
    assert candidate([host, Header("host", "c", True)]) == [first, Field(Kind.SECRET, 0, "", "c")]
    assert candidate([Header("path", "/a/b/c/d/", False)] * 2) == [Field(Kind.UNSTORED, None, "path", "/a/b/c/d/")] * 2
    filler = [Header("path", value, False) for value in ("/", "/a", "/b", "/a/b/c/d")]
    assert candidate([host, *filler[:3], host])[-1] == Field(Kind.INDEXED, 3, "", "")
    assert candidate([host, *filler, host])[-1] == first
    return True


if __name__ == "__main__":
    assert check(encode)
