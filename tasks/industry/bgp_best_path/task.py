"""Chooses the best of the BGP routes to one prefix, and shows which routes are left after each step.

It follows the route selection of RFC 4271, section 9.1.2, with the loop checks and tie-breaks that RFC 4456 adds
for route reflection. There are no confederations and no policy: every external route has the default preference.
Autonomous systems (ASes), identifiers and addresses are plain integers. Routes are known by position, from 0.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Callable, NamedTuple, Optional

DEFAULT_PREFERENCE = 100
MAX_ROUTES = 10


class Origin(Enum):
    IGP = 0
    EGP = 1
    INCOMPLETE = 2


class Fault(Enum):
    AS_LOOP = "as_loop"
    REFLECTION_LOOP = "reflection_loop"
    UNREACHABLE = "unreachable"


@dataclass(frozen=True)
class Segment:
    """Part of an AS path: a sequence, or an unordered set that aggregation left."""

    is_set: bool
    systems: list[int]


@dataclass(frozen=True)
class Speaker:
    system: int
    identifier: int
    cluster: int


@dataclass(frozen=True)
class Route:
    """`cost` is the interior distance to the next hop, or None if there is no way to it.

    `local_pref`, `originator` and `clusters` are ignored on an external route.
    """

    external: bool
    peer_identifier: int
    peer_address: int
    path: list[Segment]
    origin: Origin
    med: Optional[int]
    local_pref: Optional[int]
    cost: Optional[int]
    originator: Optional[int]
    clusters: list[int]


class Decision(NamedTuple):
    faults: list[Optional[Fault]]
    survivors: list[list[int]]
    best: Optional[int]


def pre(speaker: Speaker, routes: list[Route]) -> bool:
    return len(routes) <= MAX_ROUTES


def _fault(speaker: Speaker, route: Route) -> Optional[Fault]:
    if any(speaker.system in segment.systems for segment in route.path):
        return Fault.AS_LOOP
    if not route.external and (route.originator == speaker.identifier or speaker.cluster in route.clusters):
        return Fault.REFLECTION_LOOP
    if route.cost is None:
        return Fault.UNREACHABLE
    return None


def _preference(route: Route) -> int:
    if route.external or route.local_pref is None:
        return DEFAULT_PREFERENCE
    return route.local_pref


def _path_length(route: Route) -> int:
    return sum(1 if segment.is_set else len(segment.systems) for segment in route.path)


def _neighbour(speaker: Speaker, route: Route) -> int:
    """Return the AS with which the path starts, or the speaker's own if it does not start with a sequence of some."""
    if route.path and not route.path[0].is_set and route.path[0].systems:
        return route.path[0].systems[0]
    return speaker.system


def _identifier(route: Route) -> int:
    if route.external or route.originator is None:
        return route.peer_identifier
    return route.originator


def _keep_lowest(
    routes: list[Route], alive: list[int], key: Callable[[Route], int], group: Callable[[Route], int] = lambda _: 0
) -> list[int]:
    lowest: dict[int, int] = {}
    for position in alive:
        route = routes[position]
        lowest[group(route)] = min(key(route), lowest.get(group(route), key(route)))
    return [position for position in alive if key(routes[position]) == lowest[group(routes[position])]]


def decide_route(speaker: Speaker, routes: list[Route]) -> Decision:
    """Return each route's first fault, ten ascending lists of survivors, and the first route of the last list.

    The first list has the routes without a fault. Each later one drops those that another survivor beats on, in
    turn: higher preference, shorter path, lower origin, lower MED, being external, lower cost, lower identifier,
    fewer clusters, lower peer address. A missing MED counts as 0, and MEDs are compared only between routes from
    the same neighbouring AS. There is a best route whenever some route has no fault.
    """
    faults = [_fault(speaker, route) for route in routes]
    survivors = [[position for position, fault in enumerate(faults) if fault is None]]
    survivors.append(_keep_lowest(routes, survivors[-1], lambda route: -_preference(route)))
    survivors.append(_keep_lowest(routes, survivors[-1], _path_length))
    survivors.append(_keep_lowest(routes, survivors[-1], lambda route: route.origin.value))
    survivors.append(
        _keep_lowest(routes, survivors[-1], lambda route: route.med or 0, lambda route: _neighbour(speaker, route))
    )
    survivors.append(_keep_lowest(routes, survivors[-1], lambda route: 0 if route.external else 1))
    survivors.append(_keep_lowest(routes, survivors[-1], lambda route: route.cost or 0))
    survivors.append(_keep_lowest(routes, survivors[-1], _identifier))
    survivors.append(_keep_lowest(routes, survivors[-1], lambda route: 0 if route.external else len(route.clusters)))
    survivors.append(_keep_lowest(routes, survivors[-1], lambda route: route.peer_address))
    return Decision(faults, survivors, survivors[-1][0] if survivors[-1] else None)


def check(candidate: Callable[[Speaker, list[Route]], Decision]) -> bool:
    me = Speaker(9, 8, 7)
    base = Route(False, 3, 3, [Segment(False, [1, 2])], Origin.IGP, None, None, 5, None, [])
    assert candidate(me, []) == Decision([], [[]] * 10, None)
    broken = [replace(base, path=[Segment(True, [1, 9])]), replace(base, originator=8), replace(base, cost=None)]
    assert candidate(me, broken) == Decision(list(Fault), [[]] * 10, None)
    reflected = [replace(base, clusters=[7]), replace(base, external=True, clusters=[7], local_pref=1), base]
    assert candidate(me, reflected) == Decision([Fault.REFLECTION_LOOP, None, None], [[1, 2]] * 5 + [[1]] * 5, 1)
    exits = [replace(base, med=2, cost=1), replace(base, path=[Segment(False, [4, 2])], med=6, cost=3), base]
    assert candidate(me, exits) == Decision([None] * 3, [[0, 1, 2]] * 4 + [[1, 2]] * 2 + [[1]] * 4, 1)
    early = [
        replace(base, local_pref=99),
        replace(base, path=[Segment(False, [1, 2, 3])]),
        replace(base, origin=Origin.EGP),
        replace(base, path=[Segment(False, [1]), Segment(True, [2, 3, 4])]),
    ]
    assert candidate(me, early).survivors[:4] == [[0, 1, 2, 3], [1, 2, 3], [2, 3], [3]]
    late = [replace(base, originator=4), replace(base, clusters=[1]), replace(base, peer_address=4), base, base]
    assert candidate(me, late).survivors[7:] == [[1, 2, 3, 4], [2, 3, 4], [3, 4]]
    assert candidate(me, late).best == 3
    return True


if __name__ == "__main__":
    assert check(decide_route)
