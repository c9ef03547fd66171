"""Works out the requests that an HTTP client sends as it follows a chain of redirects.

A simplified model: addresses are already parsed, hosts are compared exactly, headers have no values, and there is
no cookie jar. An origin is a scheme, a host and a port, where a missing port is the default one of the scheme.

Intended property: credentials go only to the origin of the first request, and not even there once it has been left.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_REDIRECTS = 4
REDIRECTS = (301, 302, 303, 307, 308)


class Scheme(Enum):
    HTTP = "http"
    HTTPS = "https"


class Method(Enum):
    GET = "get"
    HEAD = "head"
    POST = "post"
    PUT = "put"


class Header(Enum):
    ACCEPT = "accept"
    AUTHORIZATION = "authorization"
    CONTENT_TYPE = "content_type"
    COOKIE = "cookie"


CREDENTIALS = (Header.AUTHORIZATION, Header.COOKIE)


class Site(NamedTuple):
    scheme: Scheme
    host: str
    port: Optional[int]


class Request(NamedTuple):
    method: Method
    site: Site
    path: str
    headers: list[Header]


class Response(NamedTuple):
    """A redirect points to `path` at `site`, or at the site of the request that it answers if it names none."""

    status: int
    site: Optional[Site]
    path: str


def _port(site: Site) -> int:
    if site.port is not None:
        return site.port
    return 443 if site.scheme is Scheme.HTTPS else 80


def _same_origin(old: Site, new: Site) -> bool:
    return old.host == new.host and _port(old) == _port(new)


def _becomes_get(method: Method, status: int) -> bool:
    if status == 303:
        return method in (Method.POST, Method.PUT)
    return status in (301, 302) and method is Method.POST


def _redirected(request: Request, response: Response) -> Request:
    site = request.site if response.site is None else response.site
    method, headers = request.method, request.headers
    if not _same_origin(request.site, site):
        headers = [header for header in headers if header not in CREDENTIALS]
    if _becomes_get(method, response.status):
        method = Method.GET
        headers = [header for header in headers if header is not Header.CONTENT_TYPE]
    return Request(method, site, response.path, headers)


def follow_redirects(first: Request, responses: list[Response]) -> list[Request]:
    """Return the requests sent, starting with `first`. Response `i` is the answer to request `i`.

    The chain ends at a response that is no redirect, after MAX_REDIRECTS redirects, or when the responses run out.
    A POST becomes a GET on 301, 302 or 303, and a PUT on 303; either then loses its content type. Credentials are
    dropped for good when the origin changes. All other headers are kept, in order.
    """
    sent = [first]
    for response in responses[:MAX_REDIRECTS]:
        if response.status not in REDIRECTS:
            break
        sent.append(_redirected(sent[-1], response))
    return sent


def check(candidate: Callable[[Request, list[Response]], list[Request]]) -> bool:
    home, away = Site(Scheme.HTTPS, "a", None), Site(Scheme.HTTPS, "b", None)
    headers = [Header.COOKIE, Header.CONTENT_TYPE, Header.ACCEPT, Header.AUTHORIZATION]
    post, put = Request(Method.POST, home, "/", headers), Request(Method.PUT, home, "/", headers)
    assert candidate(post, []) == [post]
    assert candidate(post, [Response(200, None, ""), Response(302, away, "/")]) == [post]
    assert candidate(post, [Response(307, None, "/x")]) == [post, Request(Method.POST, home, "/x", headers)]
    assert candidate(post, [Response(308, Site(Scheme.HTTPS, "a", 443), "/")])[1].headers == headers
    assert candidate(post, [Response(302, away, "/y")])[1] == Request(Method.GET, away, "/y", [Header.ACCEPT])
    for site in (Site(Scheme.HTTPS, "a", 8443), Site(Scheme.HTTP, "a", None)):
        assert candidate(post, [Response(301, site, "/")])[1].headers == [Header.ACCEPT]
    back = candidate(put, [Response(301, away, "/"), Response(302, None, "/"), Response(303, home, "/z")])
    assert back[2] == Request(Method.PUT, away, "/", [Header.CONTENT_TYPE, Header.ACCEPT])
    assert back[3] == Request(Method.GET, home, "/z", [Header.ACCEPT])
    head = Request(Method.HEAD, home, "/", headers)
    assert candidate(head, [Response(303, None, "/")] * 6) == [head] * 5
    return True


if __name__ == "__main__":
    assert check(follow_redirects)
