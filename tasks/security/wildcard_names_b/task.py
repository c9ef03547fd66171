"""Decides whether a certificate was issued for the host that a client meant to reach.

A simplified model of TLS server identity checks: it leaves out IPv6, international names and length limits. Names
are compared without regard to ASCII case. A host made of digits and dots is an address, and only an equal address
entry vouches for it. The common name is a fallback for old certificates, which list no DNS names.

Intended property: a certificate that lists a DNS name is accepted only for hosts that its alternative names vouch for.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

DIGITS = "0123456789"
LABEL_CHARS = "abcdefghijklmnopqrstuvwxyz-" + DIGITS


class Kind(Enum):
    DNS = "dns"
    ADDRESS = "address"
    EMAIL = "email"


class AltName(NamedTuple):
    kind: Kind
    value: str


class Outcome(Enum):
    BAD_HOST = "bad_host"
    ALT_NAME = "alt_name"
    COMMON_NAME = "common_name"
    MISMATCH = "mismatch"


def _fold(text: str) -> str:
    return "".join(chr(ord(char) + 32) if "A" <= char <= "Z" else char for char in text)


def _is_name(name: str) -> bool:
    """A name is one or more labels joined by dots, each of one or more letters, digits and hyphens."""
    return all(label != "" and all(char in LABEL_CHARS for char in label) for label in name.split("."))


def _is_wildcard(pattern: str) -> bool:
    """A wildcard is "*." and then a name of at least two labels."""
    return pattern.startswith("*.") and _is_name(pattern[2:]) and "." in pattern[2:]


def _fits(pattern: str, host: str) -> bool:
    """A name stands for itself, and the star of a wildcard for exactly one label. Nothing else fits any host."""
    if _is_wildcard(pattern):
        return pattern[2:] == host.partition(".")[2]
    return pattern == host


def verify_host(host: str, common_name: str, alt_names: list[AltName]) -> tuple[Outcome, Optional[int]]:
    """Return what vouches for the host, and the position of the first alternative name that does, if any.

    A host that is not a name is BAD_HOST, whatever the certificate says.
    """
    name = _fold(host)
    if not _is_name(name):
        return Outcome.BAD_HOST, None
    is_address = all(char in DIGITS or char == "." for char in name)
    fallback = not is_address
    for position, entry in enumerate(alt_names):
        value = _fold(entry.value)
        if is_address:
            if entry.kind is Kind.ADDRESS and value == name:
                return Outcome.ALT_NAME, position
        elif entry.kind is Kind.DNS:
            if _is_name(value) or _is_wildcard(value):
                fallback = False
                if _fits(value, name):
                    return Outcome.ALT_NAME, position
    if fallback and _fits(_fold(common_name), name):
        return Outcome.COMMON_NAME, None
    return Outcome.MISMATCH, None


def check(candidate: Callable[[str, str, list[AltName]], tuple[Outcome, Optional[int]]]) -> bool:
    names = [AltName(Kind.DNS, "a.b"), AltName(Kind.DNS, "*.A.b"), AltName(Kind.ADDRESS, "1.2")]
    assert candidate("A.b", "", names) == (Outcome.ALT_NAME, 0)
    assert candidate("w.a.b", "", names + names) == (Outcome.ALT_NAME, 1)
    assert candidate("1.2", "", names) == (Outcome.ALT_NAME, 2)
    assert candidate("v.w.a.b", "", names) == (Outcome.MISMATCH, None)
    assert candidate("c", "c", names) == (Outcome.MISMATCH, None)
    assert candidate("c", "C", [AltName(Kind.EMAIL, "c")]) == (Outcome.COMMON_NAME, None)
    assert candidate("w.a.b", "*.a.b", []) == (Outcome.COMMON_NAME, None)
    assert candidate("a.b", "x", [AltName(Kind.DNS, "*.b")]) == (Outcome.MISMATCH, None)
    assert candidate("1.2", "1.2", [AltName(Kind.DNS, "1.2")]) == (Outcome.MISMATCH, None)
    for host in ("", "a..b", "*.a.b"):
        assert candidate(host, host, names) == (Outcome.BAD_HOST, None)
    return True


if __name__ == "__main__":
    assert check(verify_host)
