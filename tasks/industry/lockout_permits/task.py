"""The permit desk of a substation, which keeps breakers open while people work on what they feed.

A permit to work names the breakers that isolate the work. It is in force from its issue until its holder cancels
it, also across any hand-over to someone else. Permits may share breakers. No breaker is ever closed while a permit
in force names it, and nobody holds more than MAX_HELD permits at once.

A request that is refused changes nothing, and is answered with the first reason that applies. People are known
by number.
"""

from dataclasses import dataclass, field
from enum import Enum
from typing import Optional

MAX_BREAKERS = 6
MAX_HELD = 2


class Outcome(Enum):
    DONE = "done"
    NO_BREAKERS = "no_breakers"
    UNKNOWN_BREAKER = "unknown_breaker"
    STILL_CLOSED = "still_closed"
    LOCKED_OUT = "locked_out"
    NOT_IN_FORCE = "not_in_force"
    NOT_THE_HOLDER = "not_the_holder"
    SAME_PERSON = "same_person"
    HOLDS_TOO_MANY = "holds_too_many"


@dataclass(frozen=True)
class Permit:
    """The breakers are listed as they were requested. A cancelled permit has no holder."""

    holder: Optional[int]
    breakers: list[int]


@dataclass(frozen=True)
class Board:
    """Whether each breaker is closed, and every permit issued so far. Both are numbered from 0."""

    closed: list[bool]
    permits: list[Permit]


@dataclass
class _Breaker:
    """`locks` has the numbers of the permits that keep the breaker open."""

    closed: bool = False
    locks: set[int] = field(default_factory=set)


def pre_PermitDesk(breakers: int) -> bool:
    return 0 <= breakers <= MAX_BREAKERS


class PermitDesk:
    """Starts with every breaker open and no permits."""

    def __init__(self, breakers: int) -> None:
        self._breakers = [_Breaker() for _ in range(breakers)]
        self._isolations: list[list[int]] = []
        self._holders: dict[int, int] = {}

    def operate(self, breaker: int, close: bool) -> Outcome:
        """Close or open a breaker. Opening is always allowed."""
        if not self._exists(breaker):
            return Outcome.UNKNOWN_BREAKER
        if close and self._breakers[breaker].locks:
            return Outcome.LOCKED_OUT
        self._breakers[breaker].closed = close
        return Outcome.DONE

    def issue(self, holder: int, breakers: list[int]) -> Outcome:
        """Issue the next permit, and lock its breakers. They must have been opened first."""
        if not breakers:
            return Outcome.NO_BREAKERS
        if not all(self._exists(breaker) for breaker in breakers):
            return Outcome.UNKNOWN_BREAKER
        if any(self._breakers[breaker].closed for breaker in breakers):
            return Outcome.STILL_CLOSED
        if self._held_by(holder) >= MAX_HELD:
            return Outcome.HOLDS_TOO_MANY
        number = len(self._isolations)
        self._isolations.append(list(breakers))
        self._holders[number] = holder
        for breaker in breakers:
            self._breakers[breaker].locks.add(number)
        return Outcome.DONE

    def hand_over(self, number: int, holder: int, successor: int) -> Outcome:
        """The holder passes a permit to someone else. Its locks stay on."""
        standing = self._standing(number, holder)
        if standing is not Outcome.DONE:
            return standing
        if successor == holder:
            return Outcome.SAME_PERSON
        if self._held_by(successor) >= MAX_HELD:
            return Outcome.HOLDS_TOO_MANY
        self._holders[number] = successor
        return Outcome.DONE

    def cancel(self, number: int, holder: int) -> Outcome:
        """The holder ends a permit for good. Its own locks come off, and no breaker moves."""
        standing = self._standing(number, holder)
        if standing is not Outcome.DONE:
            return standing
        del self._holders[number]
        for breaker in self._isolations[number]:
            self._breakers[breaker].locks.discard(number)
        return Outcome.DONE

    def board(self) -> Board:
        """Show the breakers and the permits as they stand."""
        permits: list[Permit] = []
        for number, breakers in enumerate(self._isolations):
            permits.append(Permit(self._holders.get(number), list(breakers)))
        return Board([breaker.closed for breaker in self._breakers], permits)

    def _exists(self, breaker: int) -> bool:
        return 0 <= breaker < len(self._breakers)

    def _held_by(self, person: int) -> int:
        return sum(holder == person for holder in self._holders.values())

    def _standing(self, number: int, person: int) -> Outcome:
        if number not in self._holders:
            return Outcome.NOT_IN_FORCE
        if self._holders[number] != person:
            return Outcome.NOT_THE_HOLDER
        return Outcome.DONE


def test_shared_breaker_waits_for_both_permits() -> None:
    desk = PermitDesk(3)
    assert desk.issue(7, [0, 1]) is Outcome.DONE
    assert desk.issue(8, [1, 2]) is Outcome.DONE
    assert desk.cancel(0, 7) is Outcome.DONE
    assert desk.operate(0, True) is Outcome.DONE
    assert desk.operate(1, True) is Outcome.LOCKED_OUT
    assert desk.operate(1, False) is Outcome.DONE
    assert desk.board() == Board([True, False, False], [Permit(None, [0, 1]), Permit(8, [1, 2])])
    assert desk.cancel(1, 8) is Outcome.DONE
    assert desk.operate(1, True) is Outcome.DONE
    assert desk.cancel(1, 8) is Outcome.NOT_IN_FORCE


def test_isolation_comes_first() -> None:
    desk = PermitDesk(2)
    assert desk.operate(2, True) is Outcome.UNKNOWN_BREAKER
    assert desk.operate(1, True) is Outcome.DONE
    assert desk.issue(7, []) is Outcome.NO_BREAKERS
    assert desk.issue(7, [1, -1]) is Outcome.UNKNOWN_BREAKER
    assert desk.issue(7, [0, 1]) is Outcome.STILL_CLOSED
    assert desk.board() == Board([False, True], [])


def test_hand_over() -> None:
    desk = PermitDesk(1)
    for person in (7, 7, 8):
        assert desk.issue(person, [0]) is Outcome.DONE
    assert desk.issue(7, [0]) is Outcome.HOLDS_TOO_MANY
    assert desk.hand_over(2, 8, 7) is Outcome.HOLDS_TOO_MANY
    assert desk.hand_over(0, 7, 7) is Outcome.SAME_PERSON
    assert desk.hand_over(0, 7, 8) is Outcome.DONE
    assert desk.cancel(0, 7) is Outcome.NOT_THE_HOLDER
    assert desk.hand_over(3, 7, 8) is Outcome.NOT_IN_FORCE
    assert desk.board() == Board([False], [Permit(8, [0]), Permit(7, [0]), Permit(8, [0])])


if __name__ == "__main__":
    test_shared_breaker_waits_for_both_permits()
    test_isolation_comes_first()
    test_hand_over()
