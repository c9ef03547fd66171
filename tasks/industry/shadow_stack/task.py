"""A shadow call stack that checks returns and long jumps against the calls that were really made.

A jump buffer belongs to the frame that was running when it was set. It is stale once that frame has ended, by a
return or by a jump past it, even if later calls rebuild the same stack. The program's outermost frame never ends.
A refused operation changes nothing but the count of violations.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MAX_DEPTH = 4
BUFFERS = 2
OUTERMOST = 0


class Outcome(Enum):
    """Every outcome but OK is a violation."""

    OK = "ok"
    OVERFLOW = "overflow"
    UNDERFLOW = "underflow"
    UNSET = "unset"
    STALE = "stale"
    WRONG_TARGET = "wrong target"


@dataclass(frozen=True)
class Buffer:
    """The stack when the buffer was set, the address at which to resume, and whether it may still be used."""

    stack: list[int]
    resume: int
    live: bool


@dataclass(frozen=True)
class Snapshot:
    """A stack is a list of return addresses, innermost first. `deepest` is the greatest length that it has had,
    and `skipped` is how many frames long jumps have ended."""

    stack: list[int]
    buffers: list[Optional[Buffer]]
    violations: int
    deepest: int
    skipped: int


@dataclass(frozen=True)
class _Frame:
    serial: int
    return_address: int


@dataclass(frozen=True)
class _Saved:
    owner: int
    stack: list[int]
    resume: int


class ShadowStack:
    """Starts with an empty stack and no buffer set."""

    def __init__(self) -> None:
        self._frames: list[_Frame] = []
        self._saved: dict[int, _Saved] = {}
        self._serial = OUTERMOST
        self._violations = 0
        self._deepest = 0
        self._skipped = 0

    def _refuse(self, outcome: Outcome) -> Outcome:
        self._violations += 1
        return outcome

    def _addresses(self) -> list[int]:
        return [frame.return_address for frame in reversed(self._frames)]

    def _running(self, serial: int) -> bool:
        return serial == OUTERMOST or any(frame.serial == serial for frame in self._frames)

    def enter(self, return_address: int) -> Outcome:
        """Record a call, unless the stack has MAX_DEPTH entries."""
        if len(self._frames) >= MAX_DEPTH:
            return self._refuse(Outcome.OVERFLOW)
        self._serial += 1
        self._frames.append(_Frame(self._serial, return_address))
        self._deepest = max(self._deepest, len(self._frames))
        return Outcome.OK

    def leave(self, target: int) -> Outcome:
        """Return from the innermost call, but only to the address that it recorded."""
        if not self._frames:
            return self._refuse(Outcome.UNDERFLOW)
        if self._frames[-1].return_address != target:
            return self._refuse(Outcome.WRONG_TARGET)
        self._frames.pop()
        return Outcome.OK

    def set_jump(self, buffer: int, resume: int) -> None:
        """Set a buffer, whatever it held. A number outside 0 to BUFFERS - 1 is ignored."""
        if 0 <= buffer < BUFFERS:
            owner = self._frames[-1].serial if self._frames else OUTERMOST
            self._saved[buffer] = _Saved(owner, self._addresses(), resume)

    def long_jump(self, buffer: int, target: int) -> Outcome:
        """Cut the stack back to what a buffer saved. The buffer must be set, be live and resume at `target`."""
        saved = self._saved.get(buffer)
        if saved is None:
            return self._refuse(Outcome.UNSET)
        if not self._running(saved.owner):
            return self._refuse(Outcome.STALE)
        if saved.resume != target:
            return self._refuse(Outcome.WRONG_TARGET)
        self._skipped += len(self._frames) - len(saved.stack)
        del self._frames[len(saved.stack) :]
        return Outcome.OK

    def snapshot(self) -> Snapshot:
        """Describe the stack and each buffer."""
        buffers: list[Optional[Buffer]] = [None] * BUFFERS
        for number, saved in self._saved.items():
            buffers[number] = Buffer(list(saved.stack), saved.resume, self._running(saved.owner))
        return Snapshot(self._addresses(), buffers, self._violations, self._deepest, self._skipped)


def test_returns() -> None:
    shadow = ShadowStack()
    assert shadow.leave(1) is Outcome.UNDERFLOW
    assert [shadow.enter(address) for address in range(5)] == [Outcome.OK] * 4 + [Outcome.OVERFLOW]
    assert shadow.leave(2) is Outcome.WRONG_TARGET
    assert shadow.leave(3) is Outcome.OK
    assert shadow.snapshot() == Snapshot([2, 1, 0], [None, None], 3, 4, 0)


def test_jumps() -> None:
    shadow = ShadowStack()
    assert shadow.long_jump(0, 7) is Outcome.UNSET
    shadow.enter(1)
    shadow.set_jump(0, 7)
    shadow.enter(2)
    shadow.set_jump(1, 8)
    assert shadow.long_jump(0, 8) is Outcome.WRONG_TARGET
    assert shadow.long_jump(0, 7) is Outcome.OK
    shadow.enter(2)
    assert shadow.long_jump(1, 8) is Outcome.STALE
    assert shadow.snapshot() == Snapshot([2, 1], [Buffer([1], 7, True), Buffer([2, 1], 8, False)], 3, 2, 1)


if __name__ == "__main__":
    test_returns()
    test_jumps()
