"""Writes log records whose values come from untrusted clients, and reads them again.

A record is one line. Each field is its key's letter, an equals sign, the value in double quotes, and a semicolon.
In a value, a backslash stands before each backslash and quote, and a newline is written as a backslash and an n.
A value is cut to its longest prefix that takes at most VALUE_LIMIT characters when written.

Intended property: a record reads back as the fields that were written, with each value cut in that way.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

VALUE_LIMIT = 4
ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n"}
UNESCAPES = {written: char for char, written in ESCAPES.items()}


class Key(Enum):
    USER = "u"
    PATH = "p"
    RESULT = "r"


class Field(NamedTuple):
    key: Key
    value: str


def _encode(value: str) -> str:
    written = ""
    for char in value:
        piece = ESCAPES.get(char, char)
        if len(written) + len(piece) > VALUE_LIMIT:
            break
        written += piece
    return written


def _decode(line: str, position: int) -> Optional[tuple[str, int]]:
    value = ""
    while not line.startswith('";', position):
        pair = line[position : position + 2]
        if pair in UNESCAPES:
            value += UNESCAPES[pair]
            position += 2
        elif pair and pair[0] not in ESCAPES:
            value += pair[0]
            position += 1
        else:
            return None
    return value, position + 2


def write_record(fields: list[Field]) -> str:
    """Return the line for these fields, in order."""
    return "".join(f'{field.key.value}="{_encode(field.value)}";' for field in fields)


def read_record(line: str) -> Optional[list[Field]]:
    """Return the fields of a line in exactly that format, whatever the length of its values, or else None."""
    openings = {f'{key.value}="': key for key in Key}
    fields: list[Field] = []
    position = 0
    while position < len(line):
        key = openings.get(line[position : position + 3])
        decoded = _decode(line, position + 3)
        if key is None or decoded is None:
            return None
        value, position = decoded
        fields.append(Field(key, value))
    return fields


def check(write: Callable[[list[Field]], str], read: Callable[[str], Optional[list[Field]]]) -> bool:
    assert write([]) == ""
    assert write([Field(Key.USER, "annabel"), Field(Key.RESULT, "")]) == 'u="anna";r="";'
    assert write([Field(Key.PATH, 'a"b')]) == 'p="a\\"b";'
    assert write([Field(Key.PATH, "\n\\x")]) == 'p="\\n\\\\";'
    assert read("") == []
    assert read('u="annabel";p="\\"\\n";') == [Field(Key.USER, "annabel"), Field(Key.PATH, '"\n')]
    assert read('r="\\\\";') == [Field(Key.RESULT, "\\")]
    for broken in ('u="a"', 'x="a";', 'u="\\t";', 'u="\n";', 'u="a\\";', 'u=a";'):
        assert read(broken) is None
    return True


if __name__ == "__main__":
    assert check(write_record, read_record)
