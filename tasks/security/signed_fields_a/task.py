"""Turns a message into the text that its signature covers, and reads such a text after the signature is checked.

A field is written `name=value;`, or `name;` if it has no value. Within a name or a value, a backslash is put before
each character that has a meaning in this format, and before no other.

Intended property: a message's text is read back as that message, so no two messages share a text and a signature.
"""

from typing import Callable, NamedTuple, Optional

ESCAPE = "\\"
EQUALS = "="
END = ";"
SEPARATORS = (EQUALS, END)
RESERVED = (EQUALS, END, ESCAPE)


class Field(NamedTuple):
    name: str
    value: Optional[str]


def _escape(part: str) -> str:
    return "".join(ESCAPE + letter if letter in SEPARATORS else letter for letter in part)


def text_to_sign(fields: list[Field]) -> str:
    """Write the fields in the order given."""
    text = ""
    for name, value in fields:
        text += _escape(name)
        if value is not None:
            text += EQUALS + _escape(value)
        text += END
    return text


def read_signed(text: str) -> Optional[list[Field]]:
    """Return the message that the text stands for, or None if the format gives that text to no message."""
    fields: list[Field] = []
    name: Optional[str] = None
    part = ""
    escaped = False
    for letter in text:
        if escaped:
            if letter not in RESERVED:
                return None
            part, escaped = part + letter, False
        elif letter == ESCAPE:
            escaped = True
        elif letter not in SEPARATORS:
            part += letter
        elif letter == END:
            fields.append(Field(part, None) if name is None else Field(name, part))
            name, part = None, ""
        elif name is None:
            name, part = part, ""
        else:
            return None
    if escaped or part or name is not None:
        return None
    return fields


def check(write: Callable[[list[Field]], str], read: Callable[[str], Optional[list[Field]]]) -> bool:
    assert write([]) == ""
    assert write([Field("to", "ann"), Field("urgent", None), Field("", "")]) == "to=ann;urgent;=;"
    assert write([Field("a=", "1;b=2")]) == "a\\==1\\;b\\=2;"
    assert read("") == []
    assert read("to=ann;urgent;") == [Field("to", "ann"), Field("urgent", None)]
    assert read("a\\==\\\\\\;;") == [Field("a=", "\\;")]
    assert read("a=1=2;") is None
    assert read("a\\b;") is None
    assert read("a;b") is None
    assert read("a;=") is None
    assert read("a;\\") is None
    return True


if __name__ == "__main__":
    assert check(text_to_sign, read_signed)
