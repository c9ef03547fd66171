"""A routing table that follows the update rules and timers of RIP (RFC 2453), with smaller constants.

Networks are numbered from 0, every link costs 1, and triggered updates are left out. A metric is from 1 to INFINITY,
which means unreachable. A route that is learnt and reachable is always younger than TIMEOUT, and its metric is one more
than its next hop advertised. It is never advertised back to that neighbour as reachable.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

NETWORKS = 4
INFINITY = 6
TIMEOUT = 4
GARBAGE_TIME = 3


class Horizon(Enum):
    """What a neighbour is told of the routes that go through it: nothing, or that they are unreachable."""

    SPLIT = "split"
    POISONED = "poisoned"


@dataclass(frozen=True)
class Entry:
    network: int
    metric: int


@dataclass(frozen=True)
class Route:
    """`age` is the ticks since it was last refreshed, or since it became unreachable.

    A connected network has metric 1, no next hop and age 0, and its route never changes.
    """

    metric: int
    next_hop: Optional[int]
    age: int


def _valid(entry: Entry) -> bool:
    if not 0 <= entry.network < NETWORKS:
        return False
    return 1 <= entry.metric <= INFINITY


def _replaces(old: Optional[Route], new: Route) -> bool:
    if old is None:
        return new.metric < INFINITY
    if old.next_hop is None:
        return False
    if old.metric == INFINITY:
        return new.metric < INFINITY
    if old.next_hop == new.next_hop:
        return True
    if new.metric == old.metric:
        return 2 * old.age >= TIMEOUT
    return new.metric < old.metric


def _aged(route: Route, ticks: int) -> Optional[Route]:
    if route.next_hop is None:
        return route
    age = route.age + ticks
    if route.metric < INFINITY:
        if age < TIMEOUT:
            return Route(route.metric, route.next_hop, age)
        age -= TIMEOUT
    if age >= GARBAGE_TIME:
        return None
    return Route(INFINITY, route.next_hop, age)


class Router:
    """Starts with routes to its connected networks only. Numbers that are out of range are ignored.

    Routes to the hidden networks are kept like any others, but are never advertised.
    """

    def __init__(self, connected: list[int], hidden: list[int]) -> None:
        self._hidden = set(hidden)
        self._routes: dict[int, Route] = {}
        for network in connected:
            if 0 <= network < NETWORKS:
                self._routes[network] = Route(1, None, 0)

    def receive(self, neighbour: int, entries: list[Entry]) -> None:
        """Take the valid entries of an update in turn.

        A missing or unreachable route gives way to any reachable one. A reachable one follows whatever its next hop
        says. It gives way to another neighbour's if that is shorter, or as short while it is half way to its timeout.
        """
        for entry in entries:
            if not _valid(entry):
                continue
            offered = Route(min(entry.metric + 1, INFINITY), neighbour, 0)
            if _replaces(self._routes.get(entry.network), offered):
                self._routes[entry.network] = offered

    def link_down(self, neighbour: int) -> None:
        """Make the reachable routes through this neighbour unreachable."""
        for network, route in list(self._routes.items()):
            if route.next_hop == neighbour and route.metric < INFINITY:
                self._routes[network] = Route(INFINITY, neighbour, 0)

    def advance(self, ticks: int) -> None:
        """Let time pass, never backwards. A route is unreachable at age TIMEOUT, and deleted GARBAGE_TIME after that.

        One that became unreachable in another way is deleted after as long.
        """
        for network, route in list(self._routes.items()):
            older = _aged(route, max(ticks, 0))
            if older is None:
                del self._routes[network]
            else:
                self._routes[network] = older

    def advertise(self, neighbour: int, horizon: Horizon) -> list[Entry]:
        """Return the update for a neighbour, in ascending order of network, unreachable routes included."""
        entries: list[Entry] = []
        for network in sorted(self._routes):
            if network in self._hidden:
                continue
            route = self._routes[network]
            if route.next_hop != neighbour:
                entries.append(Entry(network, route.metric))
            elif horizon is Horizon.POISONED:
                entries.append(Entry(network, INFINITY))
        return entries

    def route(self, network: int) -> Optional[Route]:
        return self._routes.get(network)


def test_updates() -> None:
    router = Router([0, 7], [])
    router.receive(8, [Entry(0, 1), Entry(1, 2), Entry(2, 5), Entry(3, 0)])
    router.receive(9, [Entry(1, 2), Entry(3, 1)])
    assert router.advertise(8, Horizon.SPLIT) == [Entry(0, 1), Entry(3, 2)]
    assert router.advertise(9, Horizon.POISONED) == [Entry(0, 1), Entry(1, 3), Entry(3, 6)]
    router.advance(2)
    router.receive(9, [Entry(1, 2), Entry(3, 4)])
    assert [router.route(1), router.route(3)] == [Route(3, 9, 0), Route(5, 9, 0)]


def test_timers() -> None:
    router = Router([], [1])
    router.receive(8, [Entry(1, 1)])
    router.advance(5)
    router.receive(8, [Entry(1, 6), Entry(2, 1)])
    router.link_down(8)
    assert router.route(1) == Route(6, 8, 1)
    assert router.advertise(9, Horizon.SPLIT) == [Entry(2, 6)]
    router.advance(2)
    assert [router.route(1), router.route(2)] == [None, Route(6, 8, 2)]


if __name__ == "__main__":
    test_updates()
    test_timers()
