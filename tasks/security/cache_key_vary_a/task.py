"""An HTTP cache that many users share. It follows RFC 9111 only in outline: Vary, max-age and private.

A response's Vary list names the request headers that it depends on, in any order. For each URL the cache keeps
one such set of names, and one response for each combination of those headers' values.

Intended property: a body is served only if it was stored for that URL in a response that is not private, and for
a request that agrees with the present one on every header in that response's Vary list.
"""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, Optional


class Header(Enum):
    LANGUAGE = "Accept-Language"
    COOKIE = "Cookie"


class Request(NamedTuple):
    language: int
    cookie: int


@dataclass(frozen=True)
class Response:
    body: int
    vary: list[Header]
    max_age: int
    private: bool


class Hit(NamedTuple):
    body: int
    age: int


Key = tuple[Optional[int], Optional[int]]


def _key(names: frozenset[Header], request: Request) -> Key:
    language = request.language if Header.LANGUAGE in names else None
    cookie = request.cookie if Header.COOKIE in names else None
    return language, cookie


class SharedCache:
    """Starts empty. URLs, header values and bodies are known by number."""

    def __init__(self) -> None:
        self._now = 0
        self._names: dict[int, frozenset[Header]] = {}
        self._variants: dict[int, dict[Key, tuple[Response, int]]] = {}

    def advance(self, seconds: int) -> None:
        """Move the clock on, never back."""
        self._now += max(seconds, 0)

    def store(self, url: int, request: Request, response: Response) -> bool:
        """Keep a response and return True, unless it is private or has no positive max-age: then nothing changes.

        It replaces the one for the same header values. If it names other headers, it replaces all for its URL.
        """
        if response.private or response.max_age <= 0:
            return False
        names = frozenset(response.vary)
        if self._names.get(url) != names:
            self._names[url] = names
            self._variants[url] = {}
        self._variants[url][_key(self._names[url], request)] = (response, self._now)
        return True

    def lookup(self, url: int, request: Request) -> Optional[Hit]:
        """Serve the response that is kept for this request, if it was stored less than max-age seconds ago."""
        if url not in self._names:
            return None
        kept = self._variants[url].get(_key(self._names[url], request))
        if kept is None:
            return None
        response, since = kept
        age = self._now - since
        return Hit(response.body, age) if age < response.max_age else None

    def purge(self, url: int) -> None:
        """Forget all about a URL."""
        self._names.pop(url, None)
        self._variants.pop(url, None)


def test_variants_are_kept_apart() -> None:
    cache = SharedCache()
    assert cache.store(1, Request(1, 7), Response(10, [Header.LANGUAGE], 5, False))
    cache.advance(2)
    assert cache.store(1, Request(2, 7), Response(20, [Header.LANGUAGE], 5, False))
    assert cache.lookup(1, Request(1, 8)) == Hit(10, 2)
    assert cache.lookup(1, Request(3, 7)) is None
    cache.advance(3)
    assert cache.lookup(1, Request(1, 7)) is None
    assert cache.lookup(1, Request(2, 7)) == Hit(20, 3)


def test_replacing_and_purging() -> None:
    cache = SharedCache()
    assert cache.store(1, Request(1, 7), Response(10, [], 5, False))
    assert not cache.store(1, Request(1, 7), Response(11, [], 5, True))
    assert not cache.store(1, Request(1, 7), Response(12, [], 0, False))
    assert cache.lookup(1, Request(2, 8)) == Hit(10, 0)
    assert cache.store(1, Request(2, 8), Response(13, [], 1, False))
    assert cache.lookup(1, Request(1, 7)) == Hit(13, 0)
    cache.purge(1)
    assert cache.lookup(1, Request(1, 7)) is None
    assert cache.store(1, Request(1, 7), Response(14, [Header.COOKIE], 5, False))
    assert cache.lookup(1, Request(1, 8)) is None


if __name__ == "__main__":
    test_variants_are_kept_apart()
    test_replacing_and_purging()
