"""Sends commands to remote terminals over two redundant buses, in the style of MIL-STD-1553 but without its formats.

A command goes first on the terminal's preferred bus, and once more on the other if there is no answer. A bus that is
out of service is left out. The bus that got an answer becomes the preferred one. A terminal that misses MISS_LIMIT
commands in a row is marked failed, and gets no more until it is restored. Every command is counted exactly once, as
delivered, lost or withheld.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

MISS_LIMIT = 2


class Bus(Enum):
    A = "A"
    B = "B"


class Outcome(Enum):
    DELIVERED = "delivered"
    NO_RESPONSE = "no response"
    TERMINAL_FAILED = "terminal failed"
    NO_BUS = "no bus"


class Transfer(NamedTuple):
    outcome: Outcome
    attempts: list[Bus]


@dataclass(frozen=True)
class Health:
    preferred: Bus
    misses: int
    failed: bool


@dataclass(frozen=True)
class Counters:
    """A command is withheld if it goes on no bus. `retries` counts the second attempts."""

    delivered: int
    lost: int
    withheld: int
    retries: int


class Status(NamedTuple):
    health: Health
    counters: Counters
    a_in_service: bool
    b_in_service: bool


HEALTHY = Health(Bus.A, misses=0, failed=False)
NO_COUNTS = Counters(delivered=0, lost=0, withheld=0, retries=0)


def _other(bus: Bus) -> Bus:
    return Bus.B if bus is Bus.A else Bus.A


def _judged(health: Health, transfer: Transfer) -> Health:
    if transfer.outcome is Outcome.DELIVERED:
        return Health(transfer.attempts[-1], misses=0, failed=False)
    if transfer.outcome is Outcome.NO_RESPONSE:
        misses = health.misses + 1
        return Health(health.preferred, misses, failed=misses >= MISS_LIMIT)
    return health


def _counted(counters: Counters, transfer: Transfer) -> Counters:
    if len(transfer.attempts) > 1:
        counters = replace(counters, retries=counters.retries + 1)
    if transfer.outcome is Outcome.DELIVERED:
        return replace(counters, delivered=counters.delivered + 1)
    if transfer.outcome is Outcome.NO_RESPONSE:
        return replace(counters, lost=counters.lost + 1)
    return replace(counters, withheld=counters.withheld + 1)


class Controller:
    """Starts with both buses in service. Terminals are known by number, and start healthy and on bus A."""

    def __init__(self) -> None:
        self._in_service = {Bus.A: True, Bus.B: True}
        self._health: dict[int, Health] = {}
        self._counters: dict[int, Counters] = {}

    def _transmit(self, health: Health, answering: list[Bus]) -> Transfer:
        if health.failed:
            return Transfer(Outcome.TERMINAL_FAILED, [])
        attempts: list[Bus] = []
        for bus in (health.preferred, _other(health.preferred)):
            if not self._in_service[bus]:
                continue
            attempts.append(bus)
            if bus in answering:
                return Transfer(Outcome.DELIVERED, attempts)
        if not attempts:
            return Transfer(Outcome.NO_BUS, [])
        return Transfer(Outcome.NO_RESPONSE, attempts)

    def command(self, terminal: int, answering: list[Bus]) -> Transfer:
        """Command a terminal that would answer on the given buses. A withheld command is not a miss."""
        health = self._health.get(terminal, HEALTHY)
        transfer = self._transmit(health, answering)
        self._health[terminal] = _judged(health, transfer)
        self._counters[terminal] = _counted(self._counters.get(terminal, NO_COUNTS), transfer)
        return transfer

    def restore(self, terminal: int) -> bool:
        """Make a failed terminal healthy and put it on bus A, keeping its counters. Return whether it had failed."""
        if not self._health.get(terminal, HEALTHY).failed:
            return False
        self._health[terminal] = HEALTHY
        return True

    def set_service(self, bus: Bus, in_service: bool) -> None:
        """Put a bus into service or take it out."""
        self._in_service[bus] = in_service

    def status(self, terminal: int) -> Status:
        """Report on a terminal and on the buses."""
        health = self._health.get(terminal, HEALTHY)
        counters = self._counters.get(terminal, NO_COUNTS)
        return Status(health, counters, self._in_service[Bus.A], self._in_service[Bus.B])


def test_a_terminal_moves_to_the_bus_that_works() -> None:
    controller = Controller()
    assert controller.command(1, [Bus.B]) == Transfer(Outcome.DELIVERED, [Bus.A, Bus.B])
    assert controller.command(1, [Bus.A, Bus.B]) == Transfer(Outcome.DELIVERED, [Bus.B])
    controller.set_service(Bus.B, False)
    assert controller.command(1, [Bus.B]) == Transfer(Outcome.NO_RESPONSE, [Bus.A])
    controller.set_service(Bus.A, False)
    assert controller.command(1, [Bus.A]) == Transfer(Outcome.NO_BUS, [])
    assert controller.status(1) == Status(Health(Bus.B, 1, False), Counters(2, 1, 1, 1), False, False)


def test_a_silent_terminal_fails_until_restored() -> None:
    controller = Controller()
    for _ in range(2):
        assert not controller.restore(3)
        assert controller.command(3, []) == Transfer(Outcome.NO_RESPONSE, [Bus.A, Bus.B])
    assert controller.command(3, [Bus.A]) == Transfer(Outcome.TERMINAL_FAILED, [])
    assert controller.command(4, [Bus.A]).outcome is Outcome.DELIVERED
    assert controller.restore(3)
    assert controller.status(3) == Status(HEALTHY, Counters(0, 2, 1, 2), True, True)


if __name__ == "__main__":
    test_a_terminal_moves_to_the_bus_that_works()
    test_a_silent_terminal_fails_until_restored()
