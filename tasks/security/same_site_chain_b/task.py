"""Chooses the cookies that a browser sends along a top-level navigation and its redirects.

A simplified model of the SameSite attribute: it leaves out paths, ports, expiry, and cookies set on the way.
A request is same-site if the page that began the navigation, and every URL so far, have one scheme and site.

Intended property: a Strict cookie, or a Lax cookie on a POST, is never sent in a request that another site
began or redirected at any earlier point.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_COOKIES = 16
MAX_REDIRECTS = 8


class Method(Enum):
    GET = "get"
    POST = "post"


class Policy(Enum):
    STRICT = "strict"
    LAX = "lax"
    UNRESTRICTED = "unrestricted"


class Url(NamedTuple):
    """`site` is the registrable domain, and `subdomain` is the rest of the host name."""

    https: bool
    subdomain: str
    site: str


class Cookie(NamedTuple):
    """A cookie without a subdomain belongs to the whole site. A secure one travels only over HTTPS."""

    subdomain: Optional[str]
    site: str
    secure: bool
    policy: Policy


class Redirect(NamedTuple):
    """One that does not keep the method turns the navigation into a GET from there on."""

    url: Url
    keeps_method: bool


class Navigation(NamedTuple):
    """There is no initiator if the user typed the URL."""

    initiator: Optional[Url]
    method: Method
    url: Url
    redirects: list[Redirect]


class Request(NamedTuple):
    """`cookies` are positions in the jar, in ascending order."""

    method: Method
    cookies: list[int]


def pre(jar: list[Cookie], navigation: Navigation) -> bool:
    return len(jar) <= MAX_COOKIES and len(navigation.redirects) <= MAX_REDIRECTS


def _same_site(first: Url, second: Url) -> bool:
    return first.https == second.https and first.site == second.site


def _in_scope(cookie: Cookie, url: Url) -> bool:
    if cookie.secure and not url.https:
        return False
    return cookie.site == url.site and cookie.subdomain in (None, url.subdomain)


def _may_cross(cookie: Cookie, method: Method) -> bool:
    if cookie.policy is Policy.LAX:
        return method is Method.GET
    return cookie.policy is Policy.UNRESTRICTED


def _request(jar: list[Cookie], method: Method, url: Url, same_site: bool) -> Request:
    cookies = []
    for position, cookie in enumerate(jar):
        if _in_scope(cookie, url) and (same_site or _may_cross(cookie, method)):
            cookies.append(position)
    return Request(method, cookies)


def navigate(jar: list[Cookie], navigation: Navigation) -> list[Request]:
    """Return the first request, and one more for each redirect.

    A same-site request carries every cookie that is in scope for its URL. Any other carries only those that
    are unrestricted, or Lax if it is a GET.
    """
    start = navigation.url if navigation.initiator is None else navigation.initiator
    method = navigation.method
    same_site = _same_site(start, navigation.url)
    requests = [_request(jar, method, navigation.url, same_site)]
    for redirect in navigation.redirects:
        if not redirect.keeps_method:
            method = Method.GET
        same_site &= _same_site(start, redirect.url)
        requests.append(_request(jar, method, redirect.url, same_site))
    return requests


def check(candidate: Callable[[list[Cookie], Navigation], list[Request]]) -> bool:
    get, post = Method.GET, Method.POST
    www, pay, news = Url(True, "www", "a.test"), Url(True, "pay", "a.test"), Url(True, "www", "b.test")
    jar = [
        Cookie(None, "a.test", True, Policy.STRICT),
        Cookie("www", "a.test", False, Policy.LAX),
        Cookie(None, "a.test", True, Policy.UNRESTRICTED),
        Cookie(None, "b.test", False, Policy.STRICT),
    ]
    assert candidate(jar, Navigation(None, get, news, [])) == [Request(get, [3])]
    inside = Navigation(www, post, pay, [Redirect(www, True)])
    assert candidate(jar, inside) == [Request(post, [0, 2]), Request(post, [0, 1, 2])]
    inbound = Navigation(news, post, www, [Redirect(www, False), Redirect(pay, True)])
    assert candidate(jar, inbound) == [Request(post, [2]), Request(get, [1, 2]), Request(get, [2])]
    outbound = Navigation(None, get, www, [Redirect(news, True)])
    assert candidate(jar, outbound) == [Request(get, [0, 1, 2]), Request(get, [])]
    plain = Url(False, "www", "a.test")
    assert candidate(jar, Navigation(plain, post, plain, [Redirect(www, True)])) == [
        Request(post, [1]),
        Request(post, [2]),
    ]
    return True


if __name__ == "__main__":
    assert check(navigate)
