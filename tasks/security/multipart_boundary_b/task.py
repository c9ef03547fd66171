"""Sends files as one multipart message, which is a list of lines, and reads them back as the receiver would.

Each file is written as a line with the boundary, a line with its name, and its own lines. The boundary followed by
"--" closes the message. The receiver stops at the first closing line, and takes any other line that starts with the
boundary as the start of a part. The first line of a part is the file's name, and a part without lines is dropped.

Intended property: the receiver gets exactly the files that were sent, whatever their names and contents.
"""

from dataclasses import dataclass
from typing import Callable, Optional

MAX_PADDING = 2


@dataclass(frozen=True)
class File:
    name: str
    lines: list[str]


@dataclass(frozen=True)
class Transfer:
    boundary: str
    message: list[str]
    received: list[File]


def _clashes(boundary: str, file: File) -> bool:
    return any(line.startswith(boundary) for line in file.lines)


def _choose_boundary(files: list[File], stem: str) -> Optional[str]:
    for padding in range(MAX_PADDING + 1):
        boundary = stem + "=" * padding
        if not any(_clashes(boundary, file) for file in files):
            return boundary
    return None


def _write(files: list[File], boundary: str) -> list[str]:
    message: list[str] = []
    for file in files:
        message += [boundary, file.name]
        message += file.lines
    return message + [boundary + "--"]


def _read(message: list[str], boundary: str) -> list[File]:
    parts: list[list[str]] = []
    for line in message:
        if line == boundary + "--":
            break
        if line.startswith(boundary):
            parts.append([])
        elif parts:
            parts[-1].append(line)
    return [File(part[0], part[1:]) for part in parts if part]


def send_files(files: list[File], stem: str) -> Optional[Transfer]:
    """Return the boundary, the message, and the files that the receiver reads from it.

    The boundary is `stem` followed by as few "=" as keep it from clashing with the files. The answer is None if that
    takes more than MAX_PADDING of them.
    """
    boundary = _choose_boundary(files, stem)
    if boundary is None:
        return None
    message = _write(files, boundary)
    return Transfer(boundary, message, _read(message, boundary))


def check(candidate: Callable[[list[File], str], Optional[Transfer]]) -> bool:
    assert candidate([], "b") == Transfer("b", ["b--"], [])
    files = [File("x", ["1", "2"]), File("y", [])]
    assert candidate(files, "b") == Transfer("b", ["b", "x", "1", "2", "b", "y", "b--"], files)
    files = [File("x", ["by", "ab="])]
    assert candidate(files, "b") == Transfer("b=", ["b=", "x", "by", "ab=", "b=--"], files)
    files = [File("b", ["b=a"])]
    assert candidate(files, "b") == Transfer("b==", ["b==", "b", "b=a", "b==--"], files)
    assert candidate([File("x", ["b=="])], "b") is None
    return True


if __name__ == "__main__":
    assert check(send_files)
