"""Prints an LDAP search filter for a directory that accepts negation only directly around a comparison.

Negations are moved inward by De Morgan's laws, and two of them cancel. The syntax is that of RFC 4515, limited to
equality, initial substrings and two operands. In a value, each parenthesis, asterisk, backslash and NUL is written
as a backslash and two lower-case hex digits, and nothing else is escaped.

Intended property: whatever the values hold, the text parses to the given tree with its negations moved inward. So
it selects the same entries, where an entry has one value for each attribute and values are compared exactly.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Union

ESCAPES = {"(": "\\28", ")": "\\29", "*": "\\2a", "\\": "\\5c", "\0": "\\00"}


class Attribute(Enum):
    NAME = "cn"
    UNIT = "ou"


@dataclass(frozen=True)
class Equals:
    attribute: Attribute
    value: str


@dataclass(frozen=True)
class StartsWith:
    attribute: Attribute
    value: str


@dataclass(frozen=True)
class Negation:
    inner: "Filter"


@dataclass(frozen=True)
class Both:
    left: "Filter"
    right: "Filter"


@dataclass(frozen=True)
class Either:
    left: "Filter"
    right: "Filter"


Filter = Union[Equals, StartsWith, Negation, Both, Either]


def _escape(value: str) -> str:
    return "".join(ESCAPES.get(letter, letter) for letter in value)


def _render(search: Filter, negated: bool) -> str:
    if isinstance(search, Negation):
        return _render(search.inner, not negated)
    if isinstance(search, (Both, Either)):
        operator = "&" if isinstance(search, Both) != negated else "|"
        return f"({operator}{_render(search.left, negated)}{_render(search.right, negated)})"
    name = search.attribute.value
    if isinstance(search, Equals):
        comparison = f"({name}={_escape(search.value)})"
        return f"(!{comparison})" if negated else comparison
    if negated:
        return f"(!({name}={_escape(search.value)}*))"
    return f"({name}={_escape(search.value)}*)"


def print_filter(search: Filter) -> str:
    """Return the filter's text, with operands in the order given and no added spaces."""
    return _render(search, False)


def check(candidate: Callable[[Filter], str]) -> bool:
    ann, lab = Equals(Attribute.NAME, "ann"), StartsWith(Attribute.UNIT, "lab")
    assert candidate(ann) == "(cn=ann)"
    assert candidate(StartsWith(Attribute.UNIT, "")) == "(ou=*)"
    assert candidate(StartsWith(Attribute.NAME, "(a)*")) == "(cn=\\28a\\29\\2a*)"
    assert candidate(Negation(Equals(Attribute.NAME, "\\=\0"))) == "(!(cn=\\5c=\\00))"
    assert candidate(Both(ann, Either(lab, ann))) == "(&(cn=ann)(|(ou=lab*)(cn=ann)))"
    assert candidate(Negation(Both(Negation(ann), lab))) == "(|(cn=ann)(!(ou=lab*)))"
    assert candidate(Negation(Either(ann, ann))) == "(&(!(cn=ann))(!(cn=ann)))"
    return True


if __name__ == "__main__":
    assert check(print_filter)
