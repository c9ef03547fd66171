"""Reads a compressed domain name from a DNS message.

A simplified model of the name format of RFC 1035: it leaves out the limit on a name's length, and has a budget
of steps. A name is a run of labels that ends in a zero byte, or in a pointer to the rest of the name. A pointer
must lead strictly backward, to before the run of labels that it ends.

Intended property: pointers cannot send the reader round in a circle. No pointer is followed twice.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_MESSAGE = 48
MAX_STEPS = 8
MAX_LABEL = 63
POINTER = 192


class Status(Enum):
    OK = "ok"
    TRUNCATED = "truncated"
    RESERVED = "reserved"
    BAD_POINTER = "bad_pointer"
    OUT_OF_STEPS = "out_of_steps"


class Name(NamedTuple):
    """`path` has every offset that was reached, in order, and `labels` the labels that were passed."""

    status: Status
    labels: list[list[int]]
    path: list[int]


def pre(message: list[int], offset: int) -> bool:
    return len(message) <= MAX_MESSAGE and all(0 <= byte <= 255 for byte in message) and offset >= 0


def _reason_to_stop(message: list[int], position: int) -> Optional[Status]:
    """Return None if a whole label or a whole pointer begins here."""
    if position >= len(message):
        return Status.TRUNCATED
    head = message[position]
    if head == 0:
        return Status.OK
    if MAX_LABEL < head < POINTER:
        return Status.RESERVED
    size = 2 if head >= POINTER else 1 + head
    return Status.TRUNCATED if position + size > len(message) else None


def read_name(message: list[int], offset: int) -> Name:
    """Read the name at `offset`, as far as it is well formed and the budget lasts.

    Each label, pointer or closing zero takes a step. Once all steps are spent, nothing more is looked at.
    """
    labels: list[list[int]] = []
    path = [offset]
    start = offset
    for _ in range(MAX_STEPS):
        position = path[-1]
        status = _reason_to_stop(message, position)
        if status is not None:
            return Name(status, labels, path)
        head = message[position]
        if head <= MAX_LABEL:
            following = position + 1 + head
            labels.append(message[position + 1:following])
        else:
            following = (head - POINTER) * 256 + message[position + 1]
            if following >= start:
                return Name(Status.BAD_POINTER, labels, path)
            start = following
        path.append(following)
    return Name(Status.OUT_OF_STEPS, labels, path)


def check(candidate: Callable[[list[int], int], Name]) -> bool:
    message = [2, 105, 111, 0, 1, 97, 192, 0, 1, 98, 192, 4]
    assert candidate(message, 0) == Name(Status.OK, [[105, 111]], [0, 3])
    assert candidate(message, 8) == Name(Status.OK, [[98], [97], [105, 111]], [8, 10, 4, 6, 0, 3])
    assert candidate(message, 1) == Name(Status.RESERVED, [], [1])
    assert candidate(message, 12) == Name(Status.TRUNCATED, [], [12])
    assert candidate([1, 97, 192], 0) == Name(Status.TRUNCATED, [[97]], [0, 2])
    assert candidate([3, 97, 98], 0) == Name(Status.TRUNCATED, [], [0])
    assert candidate([192, 0], 0) == Name(Status.BAD_POINTER, [], [0])
    assert candidate([0, 193, 0], 1) == Name(Status.BAD_POINTER, [], [1])
    assert candidate([192, 2, 192, 0], 2) == Name(Status.BAD_POINTER, [], [2, 0])
    assert candidate([1, 97] * 7 + [0], 0).status is Status.OK
    assert candidate([1, 97] * 8 + [0], 0) == Name(Status.OUT_OF_STEPS, [[97]] * 8, list(range(0, 17, 2)))
    return True


if __name__ == "__main__":
    assert check(read_name)
