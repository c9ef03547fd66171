"""Follows a form value through a filtering proxy to the application behind it.

On the wire, `+` stands for a space, and `%` with two hexadecimal digits for the ASCII character of that code. Any other
`%` stands for itself. The proxy decodes the value in order to check it, and passes it on in wire form, with `%`, `+`,
`&` and spaces encoded. The application decodes what it is sent, and relies on the proxy's check.

Intended property: the application receives exactly the text that the proxy checked, and so never a forbidden character.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

MARKUP = "<>'"
HEX_DIGITS = "0123456789abcdefABCDEF"
ENCODINGS = {"+": "%2B", "&": "%26", " ": "+"}


class Verdict(Enum):
    PASSED = "passed"
    TOO_LONG = "too long"
    FORBIDDEN = "forbidden"


class Delivery(NamedTuple):
    verdict: Verdict
    forwarded: str
    received: str


def _escaped(digits: str) -> Optional[str]:
    if len(digits) < 2 or any(digit not in HEX_DIGITS for digit in digits):
        return None
    code = int(digits, 16)
    return chr(code) if code < 128 else None


def _decode(wire: str) -> str:
    text = ""
    at = 0
    while at < len(wire):
        escaped = _escaped(wire[at + 1 : at + 3]) if wire[at] == "%" else None
        if escaped is not None:
            text += escaped
            at += 3
        else:
            text += " " if wire[at] == "+" else wire[at]
            at += 1
    return text


def _is_forbidden(character: str) -> bool:
    """Markup and the control characters below the space are forbidden."""
    return character in MARKUP or character < " "


def _inspect(text: str, max_length: Optional[int]) -> Verdict:
    if max_length is not None and len(text) > max_length:
        return Verdict.TOO_LONG
    if any(_is_forbidden(character) for character in text):
        return Verdict.FORBIDDEN
    return Verdict.PASSED


def deliver(wire: str, max_length: Optional[int]) -> Delivery:
    """Return the proxy's verdict, what it sends on, and what the application makes of that.

    The length of the decoded text is checked first, if there is a limit. Of a value that is refused, nothing is sent.
    """
    text = _decode(wire)
    verdict = _inspect(text, max_length)
    if verdict is not Verdict.PASSED:
        return Delivery(verdict, "", "")
    forwarded = "".join(ENCODINGS.get(character, character) for character in text)
    return Delivery(verdict, forwarded, _decode(forwarded))


def check(candidate: Callable[[str, Optional[int]], Delivery]) -> bool:
    assert candidate("a+%62", 3) == Delivery(Verdict.PASSED, "a+b", "a b")
    assert candidate("1%2b1%20&", None) == Delivery(Verdict.PASSED, "1%2B1+%26", "1+1 &")
    assert candidate("%3Cb", None) == Delivery(Verdict.FORBIDDEN, "", "")
    assert candidate("a%0A", 2) == Delivery(Verdict.FORBIDDEN, "", "")
    assert candidate("<b>", 2) == Delivery(Verdict.TOO_LONG, "", "")
    assert candidate("%80", 2) == Delivery(Verdict.TOO_LONG, "", "")
    return True


if __name__ == "__main__":
    assert check(deliver)
