"""A server's choice of protocol version and cipher suite.

A client whose handshake fails may try again with a lower version. It then puts FALLBACK_SIGNAL somewhere among its
suites, as in RFC 7507, since the failure may have been an attacker's doing. Only that idea is taken from the RFC: the
codes and messages are not those of TLS.

Intended property: a client that signals a fallback is never agreed a version below the server's highest.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional, Union

FALLBACK_SIGNAL = 0
MAX_CODES = 12


class Alert(Enum):
    PROTOCOL_VERSION = "protocol_version"
    INAPPROPRIATE_FALLBACK = "inappropriate_fallback"
    HANDSHAKE_FAILURE = "handshake_failure"


@dataclass(frozen=True)
class Suite:
    """It can be used from version `first` to version `last`, both included."""

    code: int
    first: int
    last: int


@dataclass(frozen=True)
class Server:
    lowest: int
    highest: int
    suites: list[Suite]


@dataclass(frozen=True)
class Agreed:
    version: int
    code: int


Reply = Union[Agreed, Alert]


def pre(server: Server, offered: int, codes: list[int]) -> bool:
    return len(codes) <= MAX_CODES


def _usable(server: Server, version: int, code: int) -> bool:
    return any(suite.code == code and suite.first <= version <= suite.last for suite in server.suites)


def negotiate(server: Server, offered: int, codes: list[int]) -> Reply:
    """Agree on the highest version that neither side exceeds, and on the client's first suite that is usable with it.

    The signal is not a suite. Refuse, for the first reason that holds, if that version is below the server's lowest,
    if the client fell back below the server's highest, or if no suite is usable.
    """
    version = min(offered, server.highest)
    if version < server.lowest:
        return Alert.PROTOCOL_VERSION
    fell_back = False
    chosen: Optional[int] = None
    for code in codes:
        if code == FALLBACK_SIGNAL:
            fell_back = True
        elif chosen is None and _usable(server, version, code):
            chosen = code
    if fell_back and offered < server.highest:
        return Alert.INAPPROPRIATE_FALLBACK
    if chosen is None:
        return Alert.HANDSHAKE_FAILURE
    return Agreed(version, chosen)


def check(candidate: Callable[[Server, int, list[int]], Reply]) -> bool:
    server = Server(1, 3, [Suite(5, 1, 2), Suite(6, 2, 3), Suite(7, 1, 3)])
    assert candidate(server, 2, [9, 6, 5]) == Agreed(2, 6)
    assert candidate(server, 1, [6, 7, 5]) == Agreed(1, 7)
    assert candidate(server, 4, [5, 6]) == Agreed(3, 6)
    assert candidate(server, 3, [7, FALLBACK_SIGNAL]) == Agreed(3, 7)
    assert candidate(server, 0, [FALLBACK_SIGNAL, 7]) == Alert.PROTOCOL_VERSION
    assert candidate(server, 2, [FALLBACK_SIGNAL, 7]) == Alert.INAPPROPRIATE_FALLBACK
    assert candidate(server, 1, [6, FALLBACK_SIGNAL]) == Alert.INAPPROPRIATE_FALLBACK
    assert candidate(server, 3, [5, 9]) == Alert.HANDSHAKE_FAILURE
    assert candidate(Server(1, 1, [Suite(0, 1, 1)]), 1, [FALLBACK_SIGNAL]) == Alert.HANDSHAKE_FAILURE
    return True


if __name__ == "__main__":
    assert check(negotiate)
