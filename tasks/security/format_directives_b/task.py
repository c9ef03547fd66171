"""Checks a translated message's directives against the arguments that the program passes for the original.

The format is a small one in the style of printf. `%%` is a percent sign. Any other `%` starts a directive: an optional
position from `1$` to `9$`, an optional `*`, and then `d` or `x` for an integer, `s` for text or `c` for a character.
The formatter goes through the arguments in turn. A `*` takes the next one as an integer width. The value is then the
argument at the position, which does not affect whose turn it is, or without a position the next one.

Intended property: if nothing is reported as misread, the formatter reads only arguments that exist, each as its type.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_LENGTH = 60


class Kind(Enum):
    INTEGER = "integer"
    STRING = "string"
    CHARACTER = "character"


CONVERSIONS = {"d": Kind.INTEGER, "x": Kind.INTEGER, "s": Kind.STRING, "c": Kind.CHARACTER}


class _Directive(NamedTuple):
    position: Optional[int]
    star: bool
    kind: Kind


class Report(NamedTuple):
    misread: list[int]
    unused: list[int]


def pre(message: str, arguments: list[Kind]) -> bool:
    return len(message) <= MAX_LENGTH


def _parse(message: str) -> Optional[list[_Directive]]:
    directives = []
    rest = message
    while "%" in rest:
        rest = rest[rest.index("%") + 1 :]
        if rest.startswith("%"):
            rest = rest[1:]
            continue
        position = None
        if rest[1:2] == "$" and "1" <= rest[0] <= "9":
            position, rest = int(rest[0]) - 1, rest[2:]
        star = rest.startswith("*")
        rest = rest.removeprefix("*")
        if rest[:1] not in CONVERSIONS:
            return None
        directives.append(_Directive(position, star, CONVERSIONS[rest[0]]))
    return directives


def _reads(directives: list[_Directive]) -> list[tuple[int, Kind]]:
    reads = []
    turn = 0
    for directive in directives:
        if directive.star:
            reads.append((turn, Kind.INTEGER))
            turn += 1
        if directive.position is None:
            reads.append((turn, directive.kind))
            turn += 1
        else:
            reads.append((directive.position, directive.kind))
    return reads


def check_message(message: str, arguments: list[Kind]) -> Optional[Report]:
    """Return the arguments that are misread and those that are never read, or None if a directive is malformed.

    An argument is misread if it is read as another type than its own, or is read but not passed. Both lists hold
    indices from 0, in ascending order and without repeats.
    """
    directives = _parse(message)
    if directives is None:
        return None
    reads = _reads(directives)
    misread = {index for index, kind in reads if index >= len(arguments) or arguments[index] is not kind}
    used = {index for index, _ in reads}
    return Report(sorted(misread), [index for index in range(len(arguments)) if index not in used])


def check(candidate: Callable[[str, list[Kind]], Optional[Report]]) -> bool:
    integer, string, character = Kind
    assert candidate("%d of %s", [integer, string]) == Report([], [])
    assert candidate("%2$s: %x%%", [integer, string]) == Report([], [])
    assert candidate("%s%d%c%s", [integer, string, character]) == Report([0, 1, 3], [])
    assert candidate("%2$*s", [integer, string]) == Report([], [])
    assert candidate("%9$*c %1$c", [character, string]) == Report([0, 8], [1])
    assert candidate("%%d", [integer]) == Report([], [0])
    for malformed in ("%", "%n", "%0$d", "%1d", "%**d", "%*1$d", "%1$%"):
        assert candidate(malformed, [integer]) is None
    return True


if __name__ == "__main__":
    assert check(check_message)
