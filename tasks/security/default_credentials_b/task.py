"""Works out a server's settings from layers, such as a file and then the environment, and whether it may start.

Each setting comes from the last layer that gives it, or else from the defaults. An empty password, or a port of 0,
stands for the default, so that a layer can undo an earlier one. The default password is published in the manual.

Intended property: the server never starts on a public address with the default password.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

DEFAULT_PORT = 80
DEFAULT_PASSWORD = "admin"
MAX_PORT = 65535


class Address(Enum):
    LOOPBACK = "loopback"
    PRIVATE = "private"
    PUBLIC = "public"


class Verdict(Enum):
    START = "start"
    BAD_PORT = "bad port"
    NEEDS_PASSWORD = "needs password"


@dataclass(frozen=True)
class Layer:
    address: Optional[Address]
    port: Optional[int]
    password: Optional[str]


@dataclass(frozen=True)
class Plan:
    address: Address
    port: int
    password: str
    verdict: Verdict


def _merge(layers: list[Layer]) -> Layer:
    merged = Layer(None, None, None)
    for layer in layers:
        merged = Layer(
            merged.address if layer.address is None else layer.address,
            merged.port if layer.port is None else layer.port,
            merged.password if layer.password is None else layer.password,
        )
    return merged


def _verdict(address: Address, port: int, password: Optional[str]) -> Verdict:
    if not 1 <= port <= MAX_PORT:
        return Verdict.BAD_PORT
    if address is Address.PUBLIC and password in (None, DEFAULT_PASSWORD):
        return Verdict.NEEDS_PASSWORD
    return Verdict.START


def plan_startup(layers: list[Layer]) -> Plan:
    """Return the settings in force, where the default address is the loopback.

    The server is refused for a port that is not from 1 to MAX_PORT, and then for the default password in public.
    """
    merged = _merge(layers)
    address = merged.address or Address.LOOPBACK
    port = merged.port or DEFAULT_PORT
    password = merged.password or DEFAULT_PASSWORD
    return Plan(address, port, password, _verdict(address, port, password))


def check(candidate: Callable[[list[Layer]], Plan]) -> bool:
    public, secret = Layer(Address.PUBLIC, None, None), Layer(None, 8, "k9")
    assert candidate([]) == Plan(Address.LOOPBACK, 80, "admin", Verdict.START)
    assert candidate([public]) == Plan(Address.PUBLIC, 80, "admin", Verdict.NEEDS_PASSWORD)
    assert candidate([secret, public]) == Plan(Address.PUBLIC, 8, "k9", Verdict.START)
    assert candidate([secret, Layer(Address.PUBLIC, None, "admin")]).verdict is Verdict.NEEDS_PASSWORD
    assert candidate([public, secret, Layer(Address.PRIVATE, 0, "")]) == Plan(
        Address.PRIVATE, 80, "admin", Verdict.START
    )
    assert candidate([public, Layer(None, 65536, None)]).verdict is Verdict.BAD_PORT
    return True


if __name__ == "__main__":
    assert check(plan_startup)
