"""Checks a memory access against RISC-V physical memory protection entries, in a small address space.

It follows the standard's address matching and priority, with address registers of 6 bits that count 4-byte words. It
has no extensions, and allows any mix of permissions. The first entry that holds any byte of the access decides. It
refuses the access if it does not hold every byte. Otherwise it grants what it permits, and grants machine mode
everything unless it is locked. If no entry decides, only machine mode is granted.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_ENTRIES = 8
MAX_SIZE = 8
REGISTER_VALUES = 64
WORD = 4


class Mode(Enum):
    """TOR goes from the previous entry's address, whatever its mode, or from 0, up to its own. NA4 is one word.
    NAPOT with n trailing ones in its address is the aligned block of 2**(n + 1) words that holds that address."""

    OFF = 0
    TOR = 1
    NA4 = 2
    NAPOT = 3


class Kind(Enum):
    READ = "read"
    WRITE = "write"
    EXECUTE = "execute"


@dataclass(frozen=True)
class Entry:
    """The address is taken modulo REGISTER_VALUES."""

    mode: Mode
    address: int
    permits: list[Kind]
    locked: bool


@dataclass(frozen=True)
class Access:
    address: int
    size: int
    kind: Kind
    machine_mode: bool


class Region(NamedTuple):
    """The bytes from `start` up to, but without, `stop`."""

    start: int
    stop: int


class Verdict(Enum):
    GRANTED = "granted"
    NO_MATCH = "no match"
    PARTIAL_MATCH = "partial match"
    NOT_PERMITTED = "not permitted"


@dataclass(frozen=True)
class Decision:
    """`regions` has each entry's region, or None if it holds no byte. `entry` is the index of the one that decides.

    `hidden` has, ascending, the entries with a region all of whose bytes are held by earlier entries.
    """

    regions: list[Optional[Region]]
    entry: Optional[int]
    verdict: Verdict
    hidden: list[int]


def pre(entries: list[Entry], access: Access) -> bool:
    return len(entries) <= MAX_ENTRIES and 1 <= access.size <= MAX_SIZE


def _decode(entries: list[Entry]) -> list[Optional[Region]]:
    regions: list[Optional[Region]] = []
    previous = 0
    for entry in entries:
        address = entry.address % REGISTER_VALUES
        if entry.mode is Mode.TOR and previous < address:
            regions.append(Region(WORD * previous, WORD * address))
        elif entry.mode is Mode.NA4:
            regions.append(Region(WORD * address, WORD * (address + 1)))
        elif entry.mode is Mode.NAPOT:
            mask = address ^ (address + 1)
            regions.append(Region(WORD * (address & ~mask), WORD * ((address | mask) + 1)))
        else:
            regions.append(None)
        previous = address
    return regions


def _judge(entry: Entry, region: Region, access: Access) -> Verdict:
    if access.address < region.start or region.stop < access.address + access.size:
        return Verdict.PARTIAL_MATCH
    if access.machine_mode and not entry.locked:
        return Verdict.GRANTED
    return Verdict.GRANTED if access.kind in entry.permits else Verdict.NOT_PERMITTED


def _covered(region: Region, others: list[Region]) -> bool:
    reached = region.start
    for other in sorted(others):
        if other.start <= reached:
            reached = max(reached, other.stop)
    return reached >= region.stop


def _hidden(regions: list[Optional[Region]]) -> list[int]:
    earlier: list[Region] = []
    hidden: list[int] = []
    for index, region in enumerate(regions):
        if region is None:
            continue
        if _covered(region, earlier):
            hidden.append(index)
        earlier.append(region)
    return hidden


def check_access(entries: list[Entry], access: Access) -> Decision:
    """Decode the entries, and decide the access."""
    regions = _decode(entries)
    hidden = _hidden(regions)
    for index, region in enumerate(regions):
        if region is not None and region.start < access.address + access.size and access.address < region.stop:
            return Decision(regions, index, _judge(entries[index], region, access), hidden)
    return Decision(regions, None, Verdict.GRANTED if access.machine_mode else Verdict.NO_MATCH, hidden)


def check(candidate: Callable[[list[Entry], Access], Decision]) -> bool:
    word, block = Entry(Mode.NA4, 3, [Kind.READ], True), Entry(Mode.NAPOT, 1, [Kind.WRITE], False)
    regions = [Region(12, 16), Region(0, 16)]
    assert candidate([word, block], Access(12, 4, Kind.READ, False)) == Decision(regions, 0, Verdict.GRANTED, [])
    assert candidate([word, block], Access(8, 8, Kind.WRITE, True)).verdict is Verdict.PARTIAL_MATCH
    assert candidate([word, block], Access(12, 1, Kind.WRITE, True)).verdict is Verdict.NOT_PERMITTED
    assert candidate([block, word], Access(12, 1, Kind.EXECUTE, True)) == Decision(
        regions[::-1], 0, Verdict.GRANTED, [1]
    )
    ranges = [Entry(Mode.OFF, 2, [], False), Entry(Mode.TOR, 5, [], False), Entry(Mode.TOR, 4, [], False)]
    assert candidate(ranges, Access(20, 2, Kind.READ, False)) == Decision(
        [None, Region(8, 20), None], None, Verdict.NO_MATCH, []
    )
    assert candidate([], Access(0, 1, Kind.READ, True)).verdict is Verdict.GRANTED
    return True


if __name__ == "__main__":
    assert check(check_access)
