"""The life of one symmetric key. The phases are named as in NIST SP 800-57 part 1, but the rules are simplified.

A key protects data only while it is active, at most MAX_PROTECTIONS times and for PROTECT_PERIOD days from its
activation. Reaching either limit deactivates it, even if it is suspended. It processes protected data until
PROCESS_PERIOD days from activation. Apart from resuming, it never goes back to an earlier phase, and once it is
reported compromised it can only be destroyed.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MAX_PROTECTIONS = 3
PROTECT_PERIOD = 5
PROCESS_PERIOD = 9


class Phase(Enum):
    PRE_ACTIVE = "pre-active"
    ACTIVE = "active"
    SUSPENDED = "suspended"
    DEACTIVATED = "deactivated"
    COMPROMISED = "compromised"
    DESTROYED = "destroyed"


class Command(Enum):
    ACTIVATE = "activate"
    SUSPEND = "suspend"
    RESUME = "resume"
    DEACTIVATE = "deactivate"
    COMPROMISE = "compromise"
    DESTROY = "destroy"


class Purpose(Enum):
    PROTECT = "protect"
    PROCESS = "process"


class Permit(Enum):
    """UNTRUSTED allows the use, with the warning that the key is suspended or compromised."""

    GRANTED = "granted"
    UNTRUSTED = "untrusted"
    EXPIRED = "expired"
    REFUSED = "refused"


@dataclass(frozen=True)
class Status:
    """`age` is the days since activation, if there was one. The counts are of uses that were allowed."""

    phase: Phase
    age: Optional[int]
    protections: int
    processings: int


IN_SERVICE = (Phase.ACTIVE, Phase.SUSPENDED)
TRANSITIONS = {
    Command.ACTIVATE: ((Phase.PRE_ACTIVE,), Phase.ACTIVE),
    Command.SUSPEND: ((Phase.ACTIVE,), Phase.SUSPENDED),
    Command.RESUME: ((Phase.SUSPENDED,), Phase.ACTIVE),
    Command.DEACTIVATE: (IN_SERVICE, Phase.DEACTIVATED),
    Command.COMPROMISE: ((Phase.PRE_ACTIVE, *IN_SERVICE, Phase.DEACTIVATED), Phase.COMPROMISED),
    Command.DESTROY: ((Phase.PRE_ACTIVE, Phase.DEACTIVATED, Phase.COMPROMISED), Phase.DESTROYED),
}


class ManagedKey:
    """Starts pre-active and unused."""

    def __init__(self) -> None:
        self._phase = Phase.PRE_ACTIVE
        self._today = 0
        self._activated: Optional[int] = None
        self._uses = {Purpose.PROTECT: 0, Purpose.PROCESS: 0}

    def _age(self) -> Optional[int]:
        if self._activated is None:
            return None
        return self._today - self._activated

    def _retire_if_spent(self) -> None:
        age = self._age()
        if age is None or self._phase not in IN_SERVICE:
            return
        if age >= PROTECT_PERIOD or self._uses[Purpose.PROTECT] >= MAX_PROTECTIONS:
            self._phase = Phase.DEACTIVATED

    def _permit(self, purpose: Purpose) -> Permit:
        if purpose is Purpose.PROTECT:
            return Permit.GRANTED if self._phase is Phase.ACTIVE else Permit.REFUSED
        age = self._age()
        if age is None or self._phase is Phase.DESTROYED:
            return Permit.REFUSED
        if age >= PROCESS_PERIOD:
            return Permit.EXPIRED
        if self._phase in (Phase.SUSPENDED, Phase.COMPROMISED):
            return Permit.UNTRUSTED
        return Permit.GRANTED

    def apply(self, command: Command) -> bool:
        """Change phase if TRANSITIONS allows it from the present one, and say whether it did."""
        sources, target = TRANSITIONS[command]
        if self._phase not in sources:
            return False
        self._phase = target
        if command is Command.ACTIVATE:
            self._activated = self._today
        return True

    def use(self, purpose: Purpose) -> Permit:
        """Ask to use the key. One that was never active, or is destroyed, is refused for both purposes."""
        permit = self._permit(purpose)
        if permit in (Permit.GRANTED, Permit.UNTRUSTED):
            self._uses[purpose] += 1
            self._retire_if_spent()
        return permit

    def advance(self, days: int) -> None:
        """Move the calendar on, never back."""
        self._today += max(days, 0)
        self._retire_if_spent()

    def status(self) -> Status:
        """Describe the key."""
        return Status(self._phase, self._age(), self._uses[Purpose.PROTECT], self._uses[Purpose.PROCESS])


def test_usage_limit() -> None:
    key = ManagedKey()
    assert key.use(Purpose.PROCESS) is Permit.REFUSED
    key.advance(7)
    assert key.apply(Command.ACTIVATE)
    assert not key.apply(Command.DESTROY)
    assert [key.use(Purpose.PROTECT) for _ in range(4)] == [Permit.GRANTED] * 3 + [Permit.REFUSED]
    assert key.use(Purpose.PROCESS) is Permit.GRANTED
    assert key.status() == Status(Phase.DEACTIVATED, 0, 3, 1)


def test_periods() -> None:
    key = ManagedKey()
    assert key.apply(Command.ACTIVATE) and key.apply(Command.SUSPEND)
    key.advance(5)
    assert not key.apply(Command.RESUME)
    assert key.apply(Command.COMPROMISE)
    assert key.use(Purpose.PROCESS) is Permit.UNTRUSTED
    key.advance(4)
    assert key.use(Purpose.PROCESS) is Permit.EXPIRED
    assert key.apply(Command.DESTROY)
    assert key.status() == Status(Phase.DESTROYED, 9, 0, 1)


if __name__ == "__main__":
    test_usage_limit()
    test_periods()
