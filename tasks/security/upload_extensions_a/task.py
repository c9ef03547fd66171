"""Decides under which name an uploaded file is stored, and how it is served.

The extensions of a name are all of its dot-separated parts but the first. The web server runs a stored file as a
script if any of its extensions is in SCRIPTS, wherever in the name that stands.

Intended property: no file that is accepted has a name that the server would run.
"""

from enum import Enum
from typing import Callable

MAX_NAME = 16
SCRIPTS = ("pl", "py", "sh")
DEVICES = ("aux", "con", "nul")


class Content(Enum):
    """What the file's first bytes show it to be."""

    IMAGE = "image"
    TEXT = "text"
    ARCHIVE = "archive"
    UNKNOWN = "unknown"


class Verdict(Enum):
    BAD_NAME = "bad_name"
    SCRIPT = "script"
    WRONG_TYPE = "wrong_type"
    INLINE = "inline"
    DOWNLOAD = "download"


CONTENT_BY_EXTENSION = {"png": Content.IMAGE, "md": Content.TEXT, "c": Content.TEXT, "gz": Content.ARCHIVE}


def pre(path: str, content: Content) -> bool:
    return path.isascii()


def _well_formed(name: str) -> bool:
    """A name has 1 to MAX_NAME letters, digits, dots, hyphens and underscores, and does not start with a dot.

    Its first dot-separated part may not name a device.
    """
    if name.partition(".")[0] in DEVICES:
        return False
    if not 0 < len(name) <= MAX_NAME or name.startswith("."):
        return False
    return all(character.isalnum() or character in ".-_" for character in name)


def _is_script(extensions: list[str]) -> bool:
    return bool(extensions) and extensions[-1] in SCRIPTS


def _matches(extensions: list[str], content: Content) -> bool:
    if not extensions:
        return content is Content.TEXT
    return CONTENT_BY_EXTENSION.get(extensions[-1]) is content


def place_upload(path: str, content: Content) -> tuple[str, Verdict]:
    """Return the file's name, which is what follows the path's last slash, in lower case, and the verdict.

    The reasons to refuse are, in this order: a name that is not well formed, a script's name, and a last extension that
    does not stand for the content. A name without an extension stands for text. An accepted image is served inline,
    and any other accepted file as a download.
    """
    name = path.lower().rpartition("/")[2]
    if not _well_formed(name):
        return name, Verdict.BAD_NAME
    extensions = name.split(".")[1:]
    if _is_script(extensions):
        return name, Verdict.SCRIPT
    if not _matches(extensions, content):
        return name, Verdict.WRONG_TYPE
    if content is Content.IMAGE:
        return name, Verdict.INLINE
    return name, Verdict.DOWNLOAD


def check(candidate: Callable[[str, Content], tuple[str, Verdict]]) -> bool:
    assert candidate("a/b/Cat.PNG", Content.IMAGE) == ("cat.png", Verdict.INLINE)
    assert candidate("sh.tar.gz", Content.ARCHIVE) == ("sh.tar.gz", Verdict.DOWNLOAD)
    assert candidate("a.plan.md", Content.TEXT) == ("a.plan.md", Verdict.DOWNLOAD)
    assert candidate("x.py/to-do_1", Content.TEXT) == ("to-do_1", Verdict.DOWNLOAD)
    assert candidate("a.png.Py", Content.IMAGE) == ("a.png.py", Verdict.SCRIPT)
    assert candidate("a.c", Content.UNKNOWN) == ("a.c", Verdict.WRONG_TYPE)
    assert candidate("a.c.", Content.TEXT) == ("a.c.", Verdict.WRONG_TYPE)
    assert candidate(".md", Content.TEXT) == (".md", Verdict.BAD_NAME)
    assert candidate("a b.sh", Content.TEXT) == ("a b.sh", Verdict.BAD_NAME)
    assert candidate("a/", Content.TEXT) == ("", Verdict.BAD_NAME)
    assert candidate("Nul.c", Content.TEXT) == ("nul.c", Verdict.BAD_NAME)
    return True


if __name__ == "__main__":
    assert check(place_upload)
