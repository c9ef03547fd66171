"""Replays requests through a shared edge cache, which starts empty and never evicts, to an origin server.

The origin routes by the start of a path, and ignores the rest and the suffix. The edge keys on the whole URL, and
takes a static suffix as a sign that a response may be kept. Path segments and users are known by number.

Intended property: a private response is never stored, so nobody is served a page that was made for someone else.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_REQUESTS = 10


class Status(Enum):
    OK = "ok"
    REDIRECT = "redirect"
    ERROR = "error"


class Policy(Enum):
    UNSET = "unset"
    SHARED = "public"
    PERSONAL = "private"


class Url(NamedTuple):
    path: tuple[int, ...]
    static_suffix: bool


class Route(NamedTuple):
    start: tuple[int, ...]
    status: Status
    policy: Policy


class Request(NamedTuple):
    url: Url
    user: int


class Response(NamedTuple):
    """A private response is made for the user who asked, and any other for nobody in particular."""

    status: Status
    policy: Policy
    made_for: Optional[int]


class Served(NamedTuple):
    response: Response
    hit: bool
    stored: bool


def pre(routes: list[Route], requests: list[Request]) -> bool:
    return len(requests) <= MAX_REQUESTS


def _origin(routes: list[Route], request: Request) -> Response:
    """Answer by the first route with which the path starts. Without one, give an error with no policy."""
    for route in routes:
        if request.url.path[: len(route.start)] == route.start:
            return Response(route.status, route.policy, request.user if route.policy is Policy.PERSONAL else None)
    return Response(Status.ERROR, Policy.UNSET, None)


def _storable(url: Url, response: Response) -> bool:
    """Unless it is private, keep any response to a static suffix, and any successful one that is public."""
    if response.policy is Policy.PERSONAL:
        return False
    if response.status is not Status.OK:
        return url.static_suffix
    return url.static_suffix or response.policy is Policy.SHARED


def replay(routes: list[Route], requests: list[Request]) -> list[Served]:
    """Return each request's response, whether it came from the cache, and whether it was newly stored there."""
    cache: dict[Url, Response] = {}
    served = []
    for request in requests:
        if request.url in cache:
            served.append(Served(cache[request.url], True, False))
            continue
        response = _origin(routes, request)
        stored = _storable(request.url, response)
        if stored:
            cache[request.url] = response
        served.append(Served(response, False, stored))
    return served


def check(candidate: Callable[[list[Route], list[Request]], list[Served]]) -> bool:
    routes = [
        Route((1,), Status.OK, Policy.PERSONAL),
        Route((2,), Status.OK, Policy.SHARED),
        Route((3,), Status.REDIRECT, Policy.SHARED),
    ]

    def twice(url: Url) -> list[Served]:
        return candidate(routes, [Request(url, 7), Request(url, 8)])

    assert candidate(routes, []) == []
    own = [Served(Response(Status.OK, Policy.PERSONAL, user), False, False) for user in (7, 8)]
    assert twice(Url((1, 5), True)) == own
    page, missing = Response(Status.OK, Policy.SHARED, None), Response(Status.ERROR, Policy.UNSET, None)
    assert twice(Url((2,), False)) == [Served(page, False, True), Served(page, True, False)]
    assert twice(Url((4,), True)) == [Served(missing, False, True), Served(missing, True, False)]
    assert twice(Url((3,), False)) == [Served(Response(Status.REDIRECT, Policy.SHARED, None), False, False)] * 2
    return True


if __name__ == "__main__":
    assert check(replay)
