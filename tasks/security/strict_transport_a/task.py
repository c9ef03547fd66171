"""A browser's store of the hosts that demand TLS.

A simplified model of HTTP Strict Transport Security (RFC 6797): it leaves out header parsing, preloading and IPv6,
and compares names as given. Times are seconds. A policy is live before the time at which it expires. It covers its
own host and, if it includes subdomains, every name that ends in a dot followed by that host.

Intended property: no request goes out in the clear to a host that some live policy covers.
"""

from typing import NamedTuple, Optional

MAX_AGE = 60
HTTP_PORT = 80
HTTPS_PORT = 443


class Policy(NamedTuple):
    expires: int
    include_subdomains: bool


class Route(NamedTuple):
    tls: bool
    port: int


def _is_address(host: str) -> bool:
    """Anything made of digits and dots alone, the empty string too, is not a name."""
    return all(char in "0123456789." for char in host)


def _lineage(host: str) -> list[str]:
    """Return the host and then its parents, nearest first."""
    names = [host]
    for index, char in enumerate(host):
        if char == ".":
            names.append(host[index + 1:])
    return names


class TransportStore:
    """Starts with no policies."""

    def __init__(self) -> None:
        self._policies: dict[str, Policy] = {}

    def observe(self, host: str, secure: bool, max_age: int, include_subdomains: bool, now: int) -> None:
        """Replace the host's policy by that of a response header, for at most MAX_AGE. An age of 0 removes it.

        The header is ignored if it came without TLS, came from an address, or has a negative age.
        """
        if not secure or _is_address(host) or max_age < 0:
            return
        if max_age == 0:
            self._policies.pop(host, None)
        else:
            self._policies[host] = Policy(now + min(max_age, MAX_AGE), include_subdomains)

    def sweep(self, now: int) -> None:
        """Drop the policies that are no longer live."""
        self._policies = {host: policy for host, policy in self._policies.items() if now < policy.expires}

    def policy(self, host: str) -> Optional[Policy]:
        """Return what is stored for exactly this host, live or not."""
        return self._policies.get(host)

    def route(self, host: str, port: int, now: int) -> Route:
        """Say how to send a request for an http URL. An upgrade moves port 80 to 443, and keeps any other."""
        if not self._demands_tls(host, now):
            return Route(False, port)
        return Route(True, HTTPS_PORT if port == HTTP_PORT else port)

    def _demands_tls(self, host: str, now: int) -> bool:
        for name in _lineage(host):
            policy = self._policies.get(name)
            if policy is None:
                continue
            if (name == host or policy.include_subdomains) and now < policy.expires:
                return True
        return False


def test_subdomains() -> None:
    store = TransportStore()
    store.observe("b", True, 10, True, 0)
    store.observe("a.b", True, 20, False, 0)
    assert store.route("a.b", 80, 15) == Route(True, 443)
    assert store.route("c.a.b", 8080, 9) == Route(True, 8080)
    assert store.route("c.a.b", 80, 10) == Route(False, 80)
    assert store.route("ab", 80, 1) == Route(False, 80)
    store.sweep(10)
    assert store.policy("b") is None
    assert store.policy("a.b") == Policy(20, False)


def test_headers() -> None:
    store = TransportStore()
    store.observe("1.2", True, 5, True, 0)
    assert store.policy("1.2") is None
    store.observe("a", True, 99, False, 1)
    store.observe("a", False, 0, False, 2)
    store.observe("a", True, -1, False, 2)
    assert store.policy("a") == Policy(61, False)
    store.observe("a", True, 0, False, 3)
    assert store.route("a", 80, 4) == Route(False, 80)


if __name__ == "__main__":
    test_subdomains()
    test_headers()
