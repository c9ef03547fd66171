"""Replays the steps of a program whose linked lists are also changed by signal handlers.

Lists and signals are known by number, and the handler of signal n changes list n. So an update of list n blocks
signal n while it is open. Updates nest, even on one list. A signal that arrives while it is blocked stays pending,
and further arrivals of it merge with that one. Its handler runs right after the first step that leaves it unblocked.

Intended property: a handler never runs while an update of its list is open.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple, Union

MAX_STEPS = 16


@dataclass(frozen=True)
class Start:
    """Opens an update of this list."""

    number: int


@dataclass(frozen=True)
class Finish:
    """Closes the innermost open update, if there is one."""


@dataclass(frozen=True)
class Arrive:
    signal: int


Step = Union[Start, Finish, Arrive]


class Run(NamedTuple):
    step: int
    signal: int


class _Frame(NamedTuple):
    number: int
    was_blocked: bool


def pre(steps: list[Step]) -> bool:
    return len(steps) <= MAX_STEPS


def _open(number: int, mask: set[int]) -> _Frame:
    frame = _Frame(number, number in mask)
    mask.add(number)
    return frame


def _close(frame: _Frame, mask: set[int]) -> None:
    mask.discard(frame.number)


def handler_runs(steps: list[Step]) -> list[Run]:
    """Return the runs of handlers in order, each with the index of the step that it follows."""
    frames: list[_Frame] = []
    mask: set[int] = set()
    pending: set[int] = set()
    runs: list[Run] = []
    for index, step in enumerate(steps):
        if isinstance(step, Start):
            frames.append(_open(step.number, mask))
        elif isinstance(step, Arrive):
            pending.add(step.signal)
        elif frames:
            _close(frames.pop(), mask)
        for signal in sorted(pending - mask):
            pending.remove(signal)
            runs.append(Run(index, signal))
    return runs


def check(candidate: Callable[[list[Step]], list[Run]]) -> bool:
    assert candidate([]) == []
    assert candidate([Finish(), Arrive(1), Arrive(1)]) == [Run(1, 1), Run(2, 1)]
    assert candidate([Start(1), Arrive(1), Arrive(2), Arrive(1), Finish()]) == [Run(2, 2), Run(4, 1)]
    assert candidate([Start(1), Start(2), Arrive(1), Arrive(2), Finish(), Finish()]) == [Run(4, 2), Run(5, 1)]
    assert candidate([Start(1), Start(1), Arrive(1)]) == []
    assert candidate([Start(1), Start(1), Finish(), Finish(), Arrive(1)]) == [Run(4, 1)]
    return True


if __name__ == "__main__":
    assert check(handler_runs)
