"""Plans the copies that move a packet's options into the fields of a fixed settings buffer.

An option is a type byte, a length byte and that many bytes of value. The length is a signed 8-bit number, and the
copy routine takes an unsigned size. Each number in the packet stands for its low 8 bits.

Intended property: every copy reads only inside the packet, and writes only inside the field of its option.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

HEADER = 2
END_TYPE = 0
# The offset and capacity in the buffer of each type's field.
FIELDS = {1: (0, 4), 2: (4, 2), 3: (6, 3)}


class Stop(Enum):
    END = "end"
    UNKNOWN_TYPE = "unknown_type"
    BAD_LENGTH = "bad_length"
    TRUNCATED = "truncated"


class Copy(NamedTuple):
    source: int
    target: int
    size: int


class Plan(NamedTuple):
    copies: list[Copy]
    position: int
    stop: Stop


def _signed(byte: int) -> int:
    return byte - 256 if byte >= 128 else byte


def _screen(data: list[int], position: int) -> Optional[Stop]:
    """Return the first reason not to take an option at this position, if there is one."""
    if position >= len(data) or data[position] == END_TYPE:
        return Stop.END
    if data[position] not in FIELDS:
        return Stop.UNKNOWN_TYPE
    if position + HEADER > len(data):
        return Stop.TRUNCATED
    _, capacity = FIELDS[data[position]]
    length = _signed(data[position + 1])
    if length > capacity:
        return Stop.BAD_LENGTH
    if position + HEADER + length > len(data):
        return Stop.TRUNCATED
    return None


def plan_copies(packet: list[int]) -> Plan:
    """Return a copy for each option in turn, then the position at which parsing stopped and the reason.

    Options follow each other from position 0. Parsing stops at the end of the packet, at END_TYPE, or at the
    first option that is faulty.
    """
    data = [number % 256 for number in packet]
    copies = []
    position = 0
    stop = _screen(data, position)
    while stop is None:
        offset, _ = FIELDS[data[position]]
        size = data[position + 1]
        copies.append(Copy(position + HEADER, offset, size))
        position += HEADER + size
        stop = _screen(data, position)
    return Plan(copies, position, stop)


def check(candidate: Callable[[list[int]], Plan]) -> bool:
    assert candidate([]) == Plan([], 0, Stop.END)
    assert candidate([2, 2, 7, 7, 1, 1, 9]) == Plan([Copy(2, 4, 2), Copy(6, 0, 1)], 7, Stop.END)
    assert candidate([259, 0, 0, 5]) == Plan([Copy(2, 6, 0)], 2, Stop.END)
    assert candidate([1, 4, 1, 2, 3, 4, 4, 0]) == Plan([Copy(2, 0, 4)], 6, Stop.UNKNOWN_TYPE)
    assert candidate([2, 3, 1, 1, 1]) == Plan([], 0, Stop.BAD_LENGTH)
    assert candidate([1, 127]) == Plan([], 0, Stop.BAD_LENGTH)
    assert candidate([3, 3, 1, 1]) == Plan([], 0, Stop.TRUNCATED)
    assert candidate([1, 0, 1]) == Plan([Copy(2, 0, 0)], 2, Stop.TRUNCATED)
    return True


if __name__ == "__main__":
    assert check(plan_copies)
