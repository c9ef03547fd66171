"""An extended Hamming code for memory words, which corrects any one flipped bit and detects any two.

The positions of a word are numbered from 0. Position 0 and the powers of two hold check bits, and the other positions
hold the data in order. A word of any length is valid if it has an even number of set bits, and the exclusive or of
their positions is 0.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_DATA_BITS = 26
MAX_WORD_BITS = 32
MAX_WORDS = 8
WEAK_AFTER = 2


class Status(Enum):
    CLEAN = "clean"
    CORRECTED = "corrected"
    UNCORRECTABLE = "uncorrectable"


class Action(Enum):
    KEEP = "keep"
    REWRITE = "rewrite"
    RETIRE = "retire"


@dataclass(frozen=True)
class Reading:
    """A valid word is clean. A word that one flip makes valid is corrected, and has the position of that flip.

    Any other is uncorrectable and has no data. The data of a corrected word is read after the flip.
    """

    status: Status
    position: Optional[int]
    data: Optional[list[bool]]


@dataclass(frozen=True)
class Report:
    """`weak` lists, in ascending order, the positions that were corrected in at least WEAK_AFTER words."""

    readings: list[Reading]
    weak: list[int]
    action: Action


def _is_check(position: int) -> bool:
    return position & (position - 1) == 0


def _syndrome(word: list[bool]) -> int:
    syndrome = 0
    for position, bit in enumerate(word):
        if bit:
            syndrome ^= position
    return syndrome


def _is_odd(word: list[bool]) -> bool:
    return word.count(True) % 2 == 1


def _spread(data: list[bool]) -> list[bool]:
    word: list[bool] = []
    for bit in data:
        while _is_check(len(word)):
            word.append(False)
        word.append(bit)
    return word


def _payload(word: list[bool]) -> list[bool]:
    return [bit for position, bit in enumerate(word) if not _is_check(position)]


def pre_encode(data: list[bool]) -> bool:
    return len(data) <= MAX_DATA_BITS


def encode(data: list[bool]) -> list[bool]:
    """Return the valid word that holds the data and has no check bit after its last data bit. No data gives no bits."""
    word = _spread(data)
    syndrome = _syndrome(word)
    position = 1
    while position < len(word):
        word[position] = syndrome & position != 0
        position *= 2
    if _is_odd(word):
        word[0] = True
    return word


def _decode(word: list[bool]) -> Reading:
    syndrome, odd = _syndrome(word), _is_odd(word)
    if syndrome == 0 and not odd:
        return Reading(Status.CLEAN, None, _payload(word))
    if not odd or syndrome >= len(word):
        return Reading(Status.UNCORRECTABLE, None, None)
    repaired = list(word)
    repaired[syndrome] = not repaired[syndrome]
    return Reading(Status.CORRECTED, syndrome, _payload(repaired))


def _weak_positions(readings: list[Reading]) -> list[int]:
    corrections: dict[int, int] = {}
    for reading in readings:
        if reading.position is not None:
            corrections[reading.position] = corrections.get(reading.position, 0) + 1
    return sorted(position for position, count in corrections.items() if count >= WEAK_AFTER)


def _action(readings: list[Reading], weak: list[int]) -> Action:
    statuses = {reading.status for reading in readings}
    if weak or Status.UNCORRECTABLE in statuses:
        return Action.RETIRE
    if Status.CORRECTED in statuses:
        return Action.REWRITE
    return Action.KEEP


def pre_scrub(row: list[list[bool]]) -> bool:
    return len(row) <= MAX_WORDS and all(len(word) <= MAX_WORD_BITS for word in row)


def scrub(row: list[list[bool]]) -> Report:
    """Read each word of a row of memory, and say what to do with the row.

    It is retired if it has a weak position or an uncorrectable word, kept if every word is clean, and otherwise
    rewritten.
    """
    readings = [_decode(word) for word in row]
    weak = _weak_positions(readings)
    return Report(readings, weak, _action(readings, weak))


def check(write: Callable[[list[bool]], list[bool]], read: Callable[[list[list[bool]]], Report]) -> bool:
    def bits(text: str) -> list[bool]:
        return [digit == "1" for digit in text]

    assert write([]) == []
    assert write(bits("1")) == bits("1111")
    assert write(bits("1011")) == bits("00110011")
    assert write(bits("00001")) == bits("1100000011")
    clean = Reading(Status.CLEAN, None, bits("1011"))
    mended = Reading(Status.CORRECTED, 5, bits("1011"))
    lost = Reading(Status.UNCORRECTABLE, None, None)
    assert read([]) == Report([], [], Action.KEEP)
    assert read([bits("00110011")]) == Report([clean], [], Action.KEEP)
    assert read([bits("00110011"), bits("00110111")]) == Report([clean, mended], [], Action.REWRITE)
    assert read([bits("00110111"), bits("00110111")]) == Report([mended, mended], [5], Action.RETIRE)
    assert read([bits("10110111"), bits("01101")]) == Report([lost, lost], [], Action.RETIRE)
    assert read([bits("0111")]).readings == [Reading(Status.CORRECTED, 0, bits("1"))]
    return True


if __name__ == "__main__":
    assert check(encode, scrub)
