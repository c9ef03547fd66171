"""Computes the cross-origin (CORS) headers of a response, for an ordinary request or a preflight.

A policy lists origins, and may also be open to any origin other than "null", which sandboxed pages send. An origin that
is admitted only in that way is answered with "*". Of the Fetch standard, this models only the four headers of a Grant,
with names compared exactly and no headers that are always allowed.

Intended property: credentials are allowed only to an origin that the policy lists by name, and never to "null".
"""

from dataclasses import dataclass
from typing import Callable, Optional

NULL_ORIGIN = "null"
SIMPLE_METHODS = ("GET", "HEAD", "POST")
FORBIDDEN_METHODS = ("CONNECT", "TRACE")


@dataclass(frozen=True)
class Policy:
    """With `credentials`, the listed origins other than "null" may send cookies."""

    origins: list[str]
    any_origin: bool
    credentials: bool
    methods: list[str]
    headers: list[str]


@dataclass(frozen=True)
class Preflight:
    method: str
    headers: list[str]


@dataclass(frozen=True)
class Grant:
    """Browsers refuse "*" with credentials, so a grant with credentials names the origin."""

    origin: str
    credentials: bool
    method: Optional[str]
    headers: list[str]


def _admitted(policy: Policy, origin: str) -> bool:
    return origin in policy.origins or (policy.any_origin and origin != NULL_ORIGIN)


def _permitted(policy: Policy, preflight: Preflight) -> bool:
    """Simple methods need no listing, and forbidden ones are refused even if listed."""
    if preflight.method in FORBIDDEN_METHODS:
        return False
    if preflight.method not in SIMPLE_METHODS and preflight.method not in policy.methods:
        return False
    return all(header in policy.headers for header in preflight.headers)


def _grant(policy: Policy, origin: str, credentials: bool, method: Optional[str], headers: list[str]) -> Grant:
    named = credentials or origin in policy.origins
    return Grant(origin if named else "*", credentials, method, headers)


def cors_headers(policy: Policy, origin: Optional[str], preflight: Optional[Preflight]) -> Optional[Grant]:
    """Return None if there is no origin, it is not admitted, or a preflight asks for more than the policy permits.

    The grant for a preflight repeats the method and headers that were asked for. Other grants have none.
    """
    if origin is None or not _admitted(policy, origin):
        return None
    credentials = policy.credentials and origin != NULL_ORIGIN
    listed = origin in policy.origins
    if preflight is None:
        return _grant(policy, origin, credentials and listed, None, [])
    if not _permitted(policy, preflight):
        return None
    return _grant(policy, origin, credentials and listed, preflight.method, list(preflight.headers))


def check(candidate: Callable[[Policy, Optional[str], Optional[Preflight]], Optional[Grant]]) -> bool:
    mixed = Policy(["a"], True, True, ["PUT", "TRACE"], ["x", "y"])
    assert candidate(mixed, None, None) is None
    assert candidate(mixed, "a", None) == Grant("a", True, None, [])
    assert candidate(mixed, "b", None) == Grant("*", False, None, [])
    assert candidate(mixed, "null", None) is None
    assert candidate(mixed, "a", Preflight("PUT", ["y"])) == Grant("a", True, "PUT", ["y"])
    assert candidate(mixed, "a", Preflight("PUT", ["x", "z"])) is None
    assert candidate(mixed, "b", Preflight("DELETE", [])) is None
    assert candidate(mixed, "a", Preflight("TRACE", [])) is None
    closed = Policy(["null"], False, True, [], [])
    assert candidate(closed, "null", Preflight("GET", [])) == Grant("null", False, "GET", [])
    assert candidate(closed, "b", None) is None
    assert candidate(Policy([], True, False, [], []), "b", Preflight("POST", [])) == Grant("*", False, "POST", [])
    return True


if __name__ == "__main__":
    assert check(cors_headers)
