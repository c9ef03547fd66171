"""A gateway that guards parts of a site, in front of a back end that routes requests by path.

The segments of a path are its non-empty parts between slashes. One path lies under another if its segments start with
the other's, without regard to case. A guard demands a role of every request whose path lies under its own.
A user with the role OWNER counts as having every role.

Intended property: no request is served by a route that lies under a guard whose role the user lacks.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_ROUTES = 8
OWNER = 3


class Outcome(Enum):
    FORBIDDEN = "forbidden"
    NOT_FOUND = "not_found"
    SERVED = "served"


@dataclass(frozen=True)
class Guard:
    path: str
    role: int


@dataclass(frozen=True)
class Response:
    """Only a request that is served has a route, given by its position, and arguments."""

    outcome: Outcome
    route: Optional[int]
    arguments: list[str]


def pre(guards: list[Guard], routes: list[str], path: str, roles: list[int]) -> bool:
    texts = [path] + routes + [guard.path for guard in guards]
    return len(routes) <= MAX_ROUTES and all(text.isascii() for text in texts)


def _segments(path: str) -> list[str]:
    return [segment for segment in path.split("/") if segment]


def _gateway_key(path: str) -> list[str]:
    segments = _segments(path)
    return [segment.lower() for segment in segments[:1]] + segments[1:]


def _blocks(guard: Guard, path: str, roles: list[int]) -> bool:
    if OWNER in roles:
        return False
    guarded = _gateway_key(guard.path)
    return guard.role not in roles and _gateway_key(path)[: len(guarded)] == guarded


def _dispatch(routes: list[str], path: str) -> Response:
    wanted = _segments(path.lower())
    response = Response(Outcome.NOT_FOUND, None, [])
    depth = -1
    for position, route in enumerate(routes):
        offered = _segments(route.lower())
        if len(offered) > depth and wanted[: len(offered)] == offered:
            depth = len(offered)
            response = Response(Outcome.SERVED, position, _segments(path)[depth:])
    return response


def handle(guards: list[Guard], routes: list[str], path: str, roles: list[int]) -> Response:
    """Forbid the request if a guard demands a role that the user lacks, and otherwise route it.

    Of the routes that the path lies under, that with the most segments serves it, and the first of those that tie.
    The arguments are the path's remaining segments, as they were written.
    """
    if any(_blocks(guard, path, roles) for guard in guards):
        return Response(Outcome.FORBIDDEN, None, [])
    return _dispatch(routes, path)


def check(candidate: Callable[[list[Guard], list[str], str, list[int]], Response]) -> bool:
    guards, routes = [Guard("/a/b", 1), Guard("C", 2)], ["/a", "/a/b/", "c", "A"]
    assert candidate(guards, routes, "//A//b/x", [2]) == Response(Outcome.FORBIDDEN, None, [])
    assert candidate(guards, routes, "/a/B/X/y", [1]) == Response(Outcome.SERVED, 1, ["X", "y"])
    assert candidate(guards, routes, "/A/bb", []) == Response(Outcome.SERVED, 0, ["bb"])
    assert candidate(guards, routes, "/c", [1]) == Response(Outcome.FORBIDDEN, None, [])
    assert candidate(guards, routes, "/d", []) == Response(Outcome.NOT_FOUND, None, [])
    assert candidate([], ["/"], "d", []) == Response(Outcome.SERVED, 0, ["d"])
    assert candidate(guards, routes, "/c", [3]) == Response(Outcome.SERVED, 2, [])
    return True


if __name__ == "__main__":
    assert check(handle)
