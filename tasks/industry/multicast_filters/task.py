"""Merges the source filters of a host's sockets for one multicast group, and reports changes to the router.

It follows RFC 3376 (IGMPv3) in the merging rules and the kinds of record, without timers, retransmission or limits on
packet size. The interface lets a source through just if some socket does. A router that knew the old filter and applies
the change records lets the same sources through as the new filter. Lists of sources are ascending, without repeats.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_CALLS = 6
MAX_LISTED = 8
SOURCES_PER_SOCKET = 4
UNSPECIFIED_ADDRESS = 0


class Mode(Enum):
    INCLUDING = "include"
    EXCLUDING = "exclude"


class Kind(Enum):
    IS_INCLUDE = 1
    IS_EXCLUDE = 2
    TO_INCLUDE = 3
    TO_EXCLUDE = 4
    ALLOW = 5
    BLOCK = 6


@dataclass(frozen=True)
class Listen:
    """Replaces a socket's filter, unless it lists too many sources or address 0. To include nothing is to leave."""

    socket: int
    mode: Mode
    sources: list[int]


class Filter(NamedTuple):
    mode: Mode
    sources: list[int]


class Record(NamedTuple):
    kind: Kind
    sources: list[int]


class Report(NamedTuple):
    state: Filter
    changes: list[Record]
    answer: Optional[Record]


def pre(earlier: list[Listen], recent: list[Listen], query: list[int]) -> bool:
    calls = earlier + recent
    return max(len(earlier), len(recent)) <= MAX_CALLS and all(len(call.sources) <= MAX_LISTED for call in calls)


def _is_valid(call: Listen) -> bool:
    return len(call.sources) <= SOURCES_PER_SOCKET and UNSPECIFIED_ADDRESS not in call.sources


def _sockets(calls: list[Listen]) -> list[Listen]:
    current: dict[int, Listen] = {}
    for call in calls:
        if not _is_valid(call):
            continue
        if call.mode is Mode.INCLUDING and not call.sources:
            current.pop(call.socket, None)
        else:
            current[call.socket] = call
    return list(current.values())


def _merge(sockets: list[Listen]) -> Filter:
    """The interface is in exclude mode if any socket is."""
    included: set[int] = set()
    excluded: Optional[set[int]] = None
    for socket in sockets:
        if socket.mode is Mode.INCLUDING:
            included |= set(socket.sources)
        elif excluded is None:
            excluded = set(socket.sources)
        else:
            excluded &= set(socket.sources)
    if excluded is None:
        return Filter(Mode.INCLUDING, sorted(included))
    return Filter(Mode.EXCLUDING, sorted(excluded - included))


def _changes(old: Filter, new: Filter) -> list[Record]:
    """A change of mode sends the whole new filter. Otherwise ALLOW and then BLOCK are sent, each unless it is empty."""
    if old.mode is not new.mode:
        kind = Kind.TO_INCLUDE if new.mode is Mode.INCLUDING else Kind.TO_EXCLUDE
        return [Record(kind, list(new.sources))]
    added = [source for source in new.sources if source not in old.sources]
    removed = [source for source in old.sources if source not in new.sources]
    if new.mode is Mode.INCLUDING:
        records = [Record(Kind.ALLOW, added), Record(Kind.BLOCK, removed)]
    else:
        records = [Record(Kind.ALLOW, removed), Record(Kind.BLOCK, added)]
    return [record for record in records if record.sources]


def _answer(state: Filter, query: list[int]) -> Optional[Record]:
    """A query without sources asks for the whole filter, and any other for those of its sources that get through."""
    if not query and state.mode is Mode.EXCLUDING:
        return Record(Kind.IS_EXCLUDE, list(state.sources))
    asked = set(query or state.sources)
    if state.mode is Mode.INCLUDING:
        wanted = asked & set(state.sources)
    else:
        wanted = asked - set(state.sources)
    return Record(Kind.IS_INCLUDE, sorted(wanted)) if wanted else None


def report(earlier: list[Listen], recent: list[Listen], query: list[int]) -> Report:
    """Return the filter after all the calls, the records for what the recent ones changed, and the answer to a query.

    An answer that would include no source is not sent.
    """
    old = _merge(_sockets(earlier))
    new = _merge(_sockets(earlier + recent))
    return Report(new, _changes(old, new), _answer(new, query))


def check(candidate: Callable[[list[Listen], list[Listen], list[int]], Report]) -> bool:
    include, exclude = Mode
    assert candidate([], [Listen(1, include, [1, 2, 3, 4, 5])], []) == Report(Filter(include, []), [], None)
    assert candidate([Listen(1, include, [2, 1])], [Listen(1, include, [3, 2])], [3, 1]) == Report(
        Filter(include, [2, 3]), [Record(Kind.ALLOW, [3]), Record(Kind.BLOCK, [1])], Record(Kind.IS_INCLUDE, [3])
    )
    two = [Listen(1, exclude, [1, 2, 3, 4]), Listen(2, exclude, [2, 3, 4, 5])]
    assert candidate(two, [Listen(3, include, [4, 5])], []) == Report(
        Filter(exclude, [2, 3]), [Record(Kind.ALLOW, [4])], Record(Kind.IS_EXCLUDE, [2, 3])
    )
    assert candidate([], two, [9, 2, 1]).answer == Record(Kind.IS_INCLUDE, [1, 9])
    assert candidate([], two, []).changes == [Record(Kind.TO_EXCLUDE, [2, 3, 4])]
    leaving = [Listen(1, include, []), Listen(2, include, [7])]
    assert candidate(two, leaving, []).changes == [Record(Kind.TO_INCLUDE, [7])]
    return True


if __name__ == "__main__":
    assert check(report)
