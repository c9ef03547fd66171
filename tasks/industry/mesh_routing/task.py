"""Routes flows over a two-dimensional torus of routers, in dimension order, and finds where they compete.

A route takes all its x hops and then all its y hops. In each ring it goes the shorter way, and on a tie east or
north, the ways in which coordinates grow. Each link has two virtual channels. The dateline of a ring lies between
its highest coordinate and 0. A route enters each ring on channel 0, and is on channel 1 from the hop that crosses
the dateline until it leaves that ring. Coordinates that are given are reduced modulo the torus's size.
"""

from enum import Enum
from typing import Callable, NamedTuple

MAX_SIDE = 8
MAX_FLOWS = 6
HOP_CYCLES = 2


class Port(Enum):
    EAST = "east"
    WEST = "west"
    NORTH = "north"
    SOUTH = "south"


STEPS = {Port.EAST: (1, 0), Port.WEST: (-1, 0), Port.NORTH: (0, 1), Port.SOUTH: (0, -1)}


class Node(NamedTuple):
    x: int
    y: int


class Flow(NamedTuple):
    source: Node
    target: Node
    flits: int


class Hop(NamedTuple):
    """A link is a start and a port."""

    start: Node
    port: Port
    channel: int


class Contention(NamedTuple):
    """`rivals` lists the other flows that share a virtual channel of some link with a flow, in ascending order.

    `bottleneck` is the most flits that one link of its route carries, for all flows on both channels, or 0 if it
    has no link. A negative number of flits counts as 0. `cycles` estimates when it ends: HOP_CYCLES for each hop,
    one more if it turns, and one for each flit at its bottleneck.
    """

    rivals: list[int]
    bottleneck: int
    cycles: int


class Plan(NamedTuple):
    routes: list[list[Hop]]
    contention: list[Contention]


def pre(width: int, height: int, flows: list[Flow]) -> bool:
    return 1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE and len(flows) <= MAX_FLOWS


def _way_round(size: int, start: int, goal: int, up: Port, down: Port) -> tuple[Port, int]:
    ahead = (goal - start) % size
    if ahead <= size - ahead:
        return up, ahead
    return down, size - ahead


def _cross(width: int, height: int, node: Node, port: Port) -> tuple[Node, bool]:
    """Return the node at the other end of a link, and whether the link crosses a dateline."""
    dx, dy = STEPS[port]
    plain = Node(node.x + dx, node.y + dy)
    wrapped = Node(plain.x % width, plain.y % height)
    return wrapped, wrapped != plain


def _route(width: int, height: int, flow: Flow) -> list[Hop]:
    here = Node(flow.source.x % width, flow.source.y % height)
    along_x = _way_round(width, flow.source.x, flow.target.x, Port.EAST, Port.WEST)
    along_y = _way_round(height, flow.source.y, flow.target.y, Port.NORTH, Port.SOUTH)
    hops = []
    for port, distance in (along_x, along_y):
        channel = 0
        for _ in range(distance):
            there, dateline = _cross(width, height, here, port)
            if dateline:
                channel = 1
            hops.append(Hop(here, port, channel))
            here = there
    return hops


def _link_loads(flows: list[Flow], routes: list[list[Hop]]) -> dict[tuple[Node, Port], int]:
    loads: dict[tuple[Node, Port], int] = {}
    for flow, route in zip(flows, routes):
        for hop in route:
            link = (hop.start, hop.port)
            loads[link] = loads.get(link, 0) + max(flow.flits, 0)
    return loads


def _channel_users(routes: list[list[Hop]]) -> dict[Hop, set[int]]:
    users: dict[Hop, set[int]] = {}
    for number, route in enumerate(routes):
        for hop in route:
            users.setdefault(hop, set()).add(number)
    return users


def _cycles(route: list[Hop], bottleneck: int) -> int:
    turns = sum(1 for before, after in zip(route, route[1:]) if before.port is not after.port)
    return HOP_CYCLES * len(route) + turns + bottleneck


def route_flows(width: int, height: int, flows: list[Flow]) -> Plan:
    """Return, for each flow, the hops from its source to its target and what it competes with. Flows count from 0."""
    routes = [_route(width, height, flow) for flow in flows]
    loads = _link_loads(flows, routes)
    users = _channel_users(routes)
    contention = []
    for number, route in enumerate(routes):
        rivals: set[int] = set()
        bottleneck = 0
        for hop in route:
            rivals |= users[hop]
            bottleneck = max(bottleneck, loads[hop.start, hop.port])
        contention.append(Contention(sorted(rivals - {number}), bottleneck, _cycles(route, bottleneck)))
    return Plan(routes, contention)


def check(candidate: Callable[[int, int, list[Flow]], Plan]) -> bool:
    assert candidate(1, 1, [Flow(Node(0, 0), Node(5, -2), 3)]) == Plan([[]], [Contention([], 0, 0)])
    over = Flow(Node(3, 0), Node(1, 1), 2)
    hops = [Hop(Node(3, 0), Port.EAST, 1), Hop(Node(0, 0), Port.EAST, 1), Hop(Node(1, 0), Port.NORTH, 0)]
    assert candidate(4, 3, [over]) == Plan([hops], [Contention([], 2, 9)])
    back = [Hop(Node(1, 0), Port.WEST, 0), Hop(Node(0, 0), Port.WEST, 1), Hop(Node(4, 0), Port.SOUTH, 1)]
    assert candidate(5, 3, [Flow(Node(1, 0), Node(4, 2), 1)]).routes == [back]
    flows = [over, Flow(Node(0, 0), Node(1, 0), 5), Flow(Node(1, 0), Node(1, 1), -1)]
    assert candidate(4, 3, flows).contention == [Contention([2], 7, 14), Contention([], 7, 9), Contention([0], 2, 4)]
    return True


if __name__ == "__main__":
    assert check(route_flows)
