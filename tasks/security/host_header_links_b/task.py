"""Chooses the virtual host for a password reset request, and builds the link that is mailed to the user.

A request names its host in the Host header, and also in its target if that is in absolute form. As in HTTP/1.1,
there must be exactly one Host header, and an absolute-form target takes precedence over it. The syntax is simplified:
an authority is a name that is not empty, then optionally a colon and any number of digits.

Intended property: a reset link always points to one of the configured names of the site that was chosen.
"""

from dataclasses import dataclass
from typing import Callable, Optional

RESET_PATH = "/reset/"


@dataclass(frozen=True)
class Site:
    """The names are compared as they are written here. Only a site with `accounts` sends reset links."""

    names: list[str]
    tls: bool
    accounts: bool


@dataclass(frozen=True)
class Request:
    """`target` is the authority of an absolute-form target, or None if the target is only a path."""

    target: Optional[str]
    host_headers: list[str]


@dataclass(frozen=True)
class Reply:
    malformed: bool
    site: Optional[int]
    link: Optional[str]


def _well_formed(authority: str) -> bool:
    name, _, port = authority.partition(":")
    return name != "" and all("0" <= digit <= "9" for digit in port)


def _host_name(authority: str) -> str:
    """Drop the port, and put the letters A to Z in lower case."""
    name = authority.partition(":")[0]
    return "".join(letter.lower() if "A" <= letter <= "Z" else letter for letter in name)


def _choose_site(sites: list[Site], name: str) -> Optional[int]:
    for number, site in enumerate(sites):
        if name in site.names:
            return number
    return None


def _reset_link(site: Site, name: str, token: str) -> str:
    scheme = "https://" if site.tls else "http://"
    return scheme + name + RESET_PATH + token


def handle_reset(sites: list[Site], request: Request, token: str) -> Reply:
    """Return the position of the first site that has the requested name, and the link under that name.

    A request is malformed, and gets neither, unless it has one Host header and all its authorities are well formed.
    """
    if len(request.host_headers) != 1:
        return Reply(True, None, None)
    host = request.host_headers[0]
    authority = host if request.target is None else request.target
    if not _well_formed(host) or not _well_formed(authority):
        return Reply(True, None, None)
    number = _choose_site(sites, _host_name(authority))
    if number is None or not sites[number].accounts:
        return Reply(False, number, None)
    return Reply(False, number, _reset_link(sites[number], _host_name(authority), token))


def check(candidate: Callable[[list[Site], Request, str], Reply]) -> bool:
    sites = [Site(["a", "w.a"], True, True), Site(["b", "a"], False, True), Site(["c"], True, False)]
    assert candidate(sites, Request(None, ["a"]), "t") == Reply(False, 0, "https://a/reset/t")
    assert candidate(sites, Request(None, ["W.a:80"]), "t") == Reply(False, 0, "https://w.a/reset/t")
    assert candidate(sites, Request("B", ["b:"]), "k") == Reply(False, 1, "http://b/reset/k")
    assert candidate(sites, Request("c", ["a"]), "t") == Reply(False, 2, None)
    assert candidate(sites, Request("d", ["a"]), "t") == Reply(False, None, None)
    assert candidate(sites, Request("a", []), "t") == Reply(True, None, None)
    assert candidate(sites, Request(None, ["a", "a"]), "t") == Reply(True, None, None)
    assert candidate(sites, Request("a:x", ["a"]), "t") == Reply(True, None, None)
    assert candidate(sites, Request("a", [":1"]), "t") == Reply(True, None, None)
    return True


if __name__ == "__main__":
    assert check(handle_reset)
