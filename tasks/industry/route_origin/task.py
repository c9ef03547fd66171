"""Validates the origins of BGP routes against route origin authorisations (ROAs), and finds the ROAs that can go.

It follows section 2 of RFC 6811, for one address family and without confederations. A prefix is a list of bits. A ROA
covers a route whose prefix starts with its own. It also matches it if the route is no longer than `max_length` and
comes from its AS, which must not be 0. A route is valid if a ROA matches it, invalid if ROAs cover it but none matches,
and otherwise not found. Removing all the redundant ROAs together changes the state of no route, listed or not.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_ROAS = 10


class State(Enum):
    VALID = "valid"
    INVALID = "invalid"
    NOT_FOUND = "not_found"


@dataclass(frozen=True)
class Roa:
    bits: list[bool]
    max_length: int
    asn: int


@dataclass(frozen=True)
class Segment:
    is_set: bool
    members: list[int]


@dataclass(frozen=True)
class Route:
    bits: list[bool]
    path: list[Segment]


@dataclass(frozen=True)
class Report:
    """There is a state for each route. ROAs are given by position, in ascending order.

    A ROA is redundant if it is subsumed by an earlier one, or by one that it does not subsume in turn.
    It is unused if it matches none of the routes.
    """

    states: list[State]
    redundant: list[int]
    unused: list[int]


Table = dict[tuple[bool, ...], list[int]]


def pre(roas: list[Roa], routes: list[Route], local_as: int) -> bool:
    return len(roas) <= MAX_ROAS


def _origin(route: Route, local_as: int) -> Optional[int]:
    """Empty segments are ignored. A route without any other is local, and one that ends in a set has no origin."""
    segments = [segment for segment in route.path if segment.members]
    if not segments:
        return local_as
    last = segments[-1]
    if last.is_set:
        return None
    return last.members[-1]


def _table(roas: list[Roa]) -> Table:
    table: Table = {}
    for number, roa in enumerate(roas):
        table.setdefault(tuple(roa.bits), []).append(number)
    return table


def _covering(table: Table, bits: list[bool]) -> list[int]:
    found: list[int] = []
    for length in range(len(bits) + 1):
        found.extend(table.get(tuple(bits[:length]), []))
    return found


def _authorises(roa: Roa, length: int, origin: Optional[int]) -> bool:
    return roa.asn != 0 and roa.asn == origin and length <= roa.max_length


def _subsumes(wide: Roa, narrow: Roa) -> bool:
    """The wide one covers the narrow one, which is either for AS 0, or for the same AS and no greater length."""
    if narrow.bits[: len(wide.bits)] != wide.bits:
        return False
    if narrow.asn == 0:
        return True
    return wide.asn == narrow.asn and narrow.max_length <= wide.max_length


def _redundant(roas: list[Roa], table: Table) -> list[int]:
    redundant: list[int] = []
    for number, roa in enumerate(roas):
        for other in _covering(table, roa.bits):
            if not _subsumes(roas[other], roa):
                continue
            if other < number or not _subsumes(roa, roas[other]):
                redundant.append(number)
                break
    return redundant


def _state(covering: list[int], matching: list[int]) -> State:
    if matching:
        return State.VALID
    if covering:
        return State.INVALID
    return State.NOT_FOUND


def validate_origins(roas: list[Roa], routes: list[Route], local_as: int) -> Report:
    """Judge the routes as a router in `local_as` would."""
    table = _table(roas)
    states: list[State] = []
    used: set[int] = set()
    for route in routes:
        origin = _origin(route, local_as)
        covering = _covering(table, route.bits)
        matching = [number for number in covering if _authorises(roas[number], len(route.bits), origin)]
        used.update(matching)
        states.append(_state(covering, matching))
    unused = [number for number in range(len(roas)) if number not in used]
    return Report(states, _redundant(roas, table), unused)


def check(candidate: Callable[[list[Roa], list[Route], int], Report]) -> bool:
    def route(bits: str, *path: int) -> Route:
        return Route([bit == "1" for bit in bits], [Segment(False, list(path))] if path else [])

    valid, invalid, not_found = State
    block = Roa([True], 2, 7)
    routes = [route("10", 3, 7), route("101", 7), route("1", 7, 3), route("0", 7), route("11")]
    assert candidate([block], routes, 7) == Report([valid, invalid, invalid, not_found, valid], [], [])
    assert candidate([block], [Route([True], [Segment(True, [7])])], 7) == Report([invalid], [], [0])
    assert candidate([Roa([], 9, 0)], [route("0", 0)], 1) == Report([invalid], [], [0])
    roas = [Roa([True, False], 2, 7), block, block, Roa([True, True], 3, 7), Roa([True, True], 5, 0)]
    assert candidate(roas, [route("10", 7)], 1) == Report([valid], [0, 2, 4], [3, 4])
    return True


if __name__ == "__main__":
    assert check(validate_origins)
