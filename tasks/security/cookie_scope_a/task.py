"""Chooses the cookies that a client sends with a request.

The matching of hosts and paths and the order of the cookies follow RFC 6265. Public suffixes are not known, and
hosts are compared as given, so the caller puts them in lower case.

Intended property: a cookie stays within its path. It goes to that path and to those below it, which continue it after
a slash, so the application at /app does not share its cookies with the one at /apple.
"""

from dataclasses import dataclass
from typing import Callable, Optional

MAX_COOKIES = 8


@dataclass(frozen=True)
class Cookie:
    """A cookie is dead from the time `expires`, if it has one."""

    name: str
    domain: str
    host_only: bool
    path: str
    secure: bool
    expires: Optional[int]


@dataclass(frozen=True)
class Url:
    """`target` is the path, perhaps followed by a query or a fragment. An empty path stands for "/"."""

    https: bool
    host: str
    target: str


def pre(jar: list[Cookie], url: Url, now: int) -> bool:
    return len(jar) <= MAX_COOKIES


def _request_path(target: str) -> str:
    return target.partition("#")[0].partition("?")[0] or "/"


def _host_matches(cookie: Cookie, host: str) -> bool:
    """Subdomains match unless the cookie is host-only, or the host is an address: all digits and dots."""
    if host == cookie.domain:
        return True
    if cookie.host_only or all(char in "0123456789." for char in host):
        return False
    return host.endswith("." + cookie.domain)


def _path_matches(scope: str, path: str) -> bool:
    if path == scope:
        return True
    return path.startswith(scope if scope.endswith("/") else scope + "/")


def _live(jar: list[Cookie], now: int) -> list[int]:
    """A cookie replaces any earlier one with the same name, domain and path, even if it is itself dead."""
    latest = {(cookie.name, cookie.domain, cookie.path): position for position, cookie in enumerate(jar)}
    live = []
    for position in latest.values():
        expires = jar[position].expires
        if expires is None or now < expires:
            live.append(position)
    return live


def cookies_for(jar: list[Cookie], url: Url, now: int) -> list[int]:
    """Return the positions in the jar of the live cookies that match the URL. A secure one needs HTTPS.

    The longest path comes first, and among paths of one length the earliest position.
    """
    path = _request_path(url.target)
    chosen = []
    for position in _live(jar, now):
        cookie = jar[position]
        if cookie.secure and not url.https:
            continue
        if _host_matches(cookie, url.host) and _path_matches(cookie.path, path):
            chosen.append(position)
    return sorted(chosen, key=lambda position: (-len(jar[position].path), position))


def check(candidate: Callable[[list[Cookie], Url, int], list[int]]) -> bool:
    site = Cookie("s", "a.b", False, "/", False, None)
    app = Cookie("s", "a.b", True, "/p", True, 5)
    theme = Cookie("t", "a.b", False, "/", False, None)
    assert candidate([], Url(True, "a.b", "/"), 0) == []
    assert candidate([site, app, theme], Url(True, "a.b", "/p/q"), 4) == [1, 0, 2]
    assert candidate([site, app], Url(True, "a.b", "/p?q"), 4) == [1, 0]
    assert candidate([site, app], Url(True, "a.b", "/p"), 5) == [0]
    assert candidate([site, app], Url(False, "a.b", "/p"), 4) == [0]
    assert candidate([site, app], Url(True, "w.a.b", "/p"), 4) == [0]
    assert candidate([site, app], Url(True, "a.b", "#/p"), 4) == [0]
    assert candidate([site], Url(True, "wa.b", "/"), 0) == []
    assert candidate([site, theme, site], Url(True, "a.b", "/"), 0) == [1, 2]
    assert candidate([site, Cookie("s", "a.b", False, "/", False, 0)], Url(True, "a.b", "/"), 0) == []
    assert candidate([Cookie("s", "2.3", False, "/", False, None)], Url(True, "0.1.2.3", "/"), 0) == []
    return True


if __name__ == "__main__":
    assert check(cookies_for)
