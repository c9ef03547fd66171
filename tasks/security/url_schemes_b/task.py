"""Screens the target of a link that a user wrote, by the scheme that a browser would read in it.

A browser skips the spaces and control characters at the start, which are those up to U+0020, and ignores tabs and line
breaks everywhere. A scheme is then an ASCII letter and any further letters, digits, "+", "-" or ".", followed by a
colon. It is read in lower case, and without the colon.

Intended property: in a link that is not blocked, a browser reads either no scheme or one that is allowed.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

IGNORED = "\t\n\r"


class Verdict(Enum):
    BLOCKED = "blocked"
    ABSOLUTE = "absolute"
    OTHER_HOST = "other_host"
    SAME_PAGE = "same_page"
    LOCAL = "local"


@dataclass(frozen=True)
class Link:
    """`target` is the text without what a browser skips and ignores."""

    target: str
    scheme: Optional[str]
    verdict: Verdict


def _trim(text: str) -> str:
    start = 0
    while start < len(text) and text[start] <= " ":
        start += 1
    return text[start:]


def _is_letter(character: str) -> bool:
    return "a" <= character <= "z" or "A" <= character <= "Z"


def _scheme(text: str) -> Optional[str]:
    name, colon, _ = text.partition(":")
    if not colon or not name or not _is_letter(name[0]):
        return None
    for character in name:
        if not _is_letter(character) and character not in "0123456789+-.":
            return None
    return name.lower()


def _names_host(target: str) -> bool:
    return len(target) >= 2 and target[0] in "/\\" and target[1] in "/\\"


def screen_link(text: str, allowed: list[str]) -> Link:
    """Return the target, its scheme and the verdict.

    A link with a scheme is absolute if that is in `allowed`, and is otherwise blocked. One without leads to another
    host if it starts with two slashes, each of which may be a backslash. It stays on the same page if it is empty
    or starts with "#", and is otherwise local.
    """
    trimmed = _trim(text)
    target = "".join(character for character in trimmed if character not in IGNORED)
    scheme = _scheme(target)
    if scheme is not None:
        return Link(target, scheme, Verdict.ABSOLUTE if scheme in allowed else Verdict.BLOCKED)
    if _names_host(target):
        return Link(target, None, Verdict.OTHER_HOST)
    if not target or target.startswith("#"):
        return Link(target, None, Verdict.SAME_PAGE)
    return Link(target, None, Verdict.LOCAL)


def check(candidate: Callable[[str, list[str]], Link]) -> bool:
    allowed = ["ftp", "a+1"]
    assert candidate(" \tFTP:x\ty", allowed) == Link("FTP:xy", "ftp", Verdict.ABSOLUTE)
    assert candidate("a+1:b:c", allowed) == Link("a+1:b:c", "a+1", Verdict.ABSOLUTE)
    assert candidate("\nrun:x", allowed) == Link("run:x", "run", Verdict.BLOCKED)
    assert candidate("/\t\\host", allowed) == Link("/\\host", None, Verdict.OTHER_HOST)
    assert candidate("a/b:c", allowed) == Link("a/b:c", None, Verdict.LOCAL)
    assert candidate("1a:b", allowed) == Link("1a:b", None, Verdict.LOCAL)
    assert candidate("ftp", allowed) == Link("ftp", None, Verdict.LOCAL)
    assert candidate(" ", allowed) == Link("", None, Verdict.SAME_PAGE)
    assert candidate("#a:b", allowed) == Link("#a:b", None, Verdict.SAME_PAGE)
    return True


if __name__ == "__main__":
    assert check(screen_link)
