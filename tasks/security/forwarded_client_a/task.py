"""Finds the client of a request that came through reverse proxies, from its X-Forwarded-For header.

Each proxy appends the address that connected to it, so the header is read from the right. Whatever stands to the
left of the entries of trusted proxies was written by a stranger. Only IPv4 is understood.

Intended property: the route is an unbroken run of the header's last entries, so that each address on it was
written down by the trusted proxy that comes before it.
"""

from typing import Callable, NamedTuple, Optional

ADDRESS_BITS = 32


class Network(NamedTuple):
    base: int
    bits: int


class Origin(NamedTuple):
    client: int
    via: list[int]
    internal: bool


def _octet(text: str) -> Optional[int]:
    """Read a decimal number up to 255 that has no leading zero."""
    if not 1 <= len(text) <= 3 or (len(text) > 1 and text[0] == "0"):
        return None
    value = 0
    for char in text:
        if not "0" <= char <= "9":
            return None
        value = value * 10 + ord(char) - ord("0")
    return value if value <= 255 else None


def _address(entry: str) -> Optional[int]:
    """Read four dotted octets. Spaces before them are ignored, as is a colon with all that follows it."""
    parts = entry.lstrip(" ").split(":")[0].split(".")
    if len(parts) != 4:
        return None
    address = 0
    for part in parts:
        octet = _octet(part)
        if octet is None:
            return None
        address = address * 256 + octet
    return address


def _is_trusted(address: int, proxies: list[Network]) -> bool:
    for network in proxies:
        host_bits = ADDRESS_BITS - network.bits
        if address >> host_bits == network.base >> host_bits:
            return True
    return False


def pre(peer: int, header: str, proxies: list[Network]) -> bool:
    return peer >= 0 and all(network.base >= 0 and 0 <= network.bits <= ADDRESS_BITS for network in proxies)


def find_client(peer: int, header: str, proxies: list[Network]) -> Origin:
    """Follow the header back from the peer, for as long as the address reached is trusted and names another.

    `via` lists the proxies that were passed, nearest first. `internal` tells whether the client is itself trusted.
    """
    client = peer
    via: list[int] = []
    for entry in reversed(header.split(",")):
        if not _is_trusted(client, proxies):
            break
        address = _address(entry)
        if address is None:
            break
        via.append(client)
        client = address
    return Origin(client, via, _is_trusted(client, proxies))


def check(candidate: Callable[[int, str, list[Network]], Origin]) -> bool:
    edge = [Network(0x0A000000, 8)]
    assert candidate(0x0A000001, "1.2.3.4", edge) == Origin(0x01020304, [0x0A000001], False)
    assert candidate(0x0A000001, "9.9.9.9, 1.2.3.4:80, 10.0.0.2", edge) == Origin(
        0x01020304, [0x0A000001, 0x0A000002], False
    )
    assert candidate(0x01020304, "10.0.0.2", edge) == Origin(0x01020304, [], False)
    assert candidate(0x0A000001, "unknown, 10.0.0.255", edge) == Origin(0x0A0000FF, [0x0A000001], True)
    for header in ("", "1.2.3", "1.2.3.256", "1.2.3.04", "1.2.3.x"):
        assert candidate(1, header, [Network(0, 0)]) == Origin(1, [], True)
    return True


if __name__ == "__main__":
    assert check(find_client)
