"""Runs the set-up of a device driver in stages, and unwinds it if a stage goes wrong.

The driver acquires numbered resources. It may free one early, or hand it over to the device, which then
frees it on the driver's behalf. A number is never used for a second resource.

Intended property: no resource is freed twice.
"""

from dataclasses import dataclass, field
from enum import Enum
from typing import Callable, NamedTuple


class Action(Enum):
    ACQUIRE = "acquire"
    HAND_OVER = "hand_over"
    FREE = "free"


class Status(Enum):
    READY = "ready"
    FAILED = "failed"
    MISUSE = "misuse"


class Stage(NamedTuple):
    """An acquisition that fails yields nothing. A hand-over or a free that fails still frees its resource."""

    action: Action
    resource: int
    fails: bool


class Report(NamedTuple):
    """`completed` counts the stages that went well. `freed` traces every free, in order."""

    status: Status
    completed: int
    freed: list[int]


@dataclass
class _Ledger:
    held: list[int] = field(default_factory=list)
    managed: list[int] = field(default_factory=list)
    freed: list[int] = field(default_factory=list)


def _is_allowed(ledger: _Ledger, stage: Stage) -> bool:
    if stage.action is Action.ACQUIRE:
        return stage.resource not in ledger.held + ledger.managed + ledger.freed
    return stage.resource in ledger.held


def _hand_over(ledger: _Ledger, stage: Stage) -> None:
    ledger.held.remove(stage.resource)
    if stage.fails:
        ledger.freed.append(stage.resource)
        return
    ledger.managed.append(stage.resource)


def _perform(ledger: _Ledger, stage: Stage) -> None:
    if stage.action is Action.HAND_OVER:
        _hand_over(ledger, stage)
    elif stage.action is Action.FREE:
        ledger.held.remove(stage.resource)
        ledger.freed.append(stage.resource)
    elif not stage.fails:
        ledger.held.append(stage.resource)


def _unwind(ledger: _Ledger) -> list[int]:
    return ledger.freed + ledger.held[::-1] + ledger.managed[::-1]


def set_up(stages: list[Stage]) -> Report:
    """Run the stages until one fails or is a misuse, and in that case leave nothing allocated.

    It is a misuse to acquire a number again, or to free or hand over what the driver does not hold. Such a
    stage is not run. To unwind, the driver frees what it holds, the last acquired first. Then the device
    frees what it manages, the last handed over first.
    """
    ledger = _Ledger()
    for completed, stage in enumerate(stages):
        if not _is_allowed(ledger, stage):
            return Report(Status.MISUSE, completed, _unwind(ledger))
        _perform(ledger, stage)
        if stage.fails:
            return Report(Status.FAILED, completed, _unwind(ledger))
    return Report(Status.READY, len(stages), ledger.freed)


def check(candidate: Callable[[list[Stage]], Report]) -> bool:
    def stages(action: Action, *resources: int) -> list[Stage]:
        return [Stage(action, resource, False) for resource in resources]

    start = stages(Action.ACQUIRE, 1, 2, 3, 4, 5) + stages(Action.HAND_OVER, 4, 1) + stages(Action.FREE, 3)
    assert candidate([]) == Report(Status.READY, 0, [])
    assert candidate(start) == Report(Status.READY, 8, [3])
    assert candidate(start + [Stage(Action.ACQUIRE, 6, True)]) == Report(Status.FAILED, 8, [3, 5, 2, 1, 4])
    assert candidate(start + [Stage(Action.FREE, 2, True)]) == Report(Status.FAILED, 8, [3, 2, 5, 1, 4])
    assert candidate(start + stages(Action.FREE, 4, 2)) == Report(Status.MISUSE, 8, [3, 5, 2, 1, 4])
    assert candidate(start + stages(Action.ACQUIRE, 3)) == Report(Status.MISUSE, 8, [3, 5, 2, 1, 4])
    assert candidate([Stage(Action.HAND_OVER, 1, True)]) == Report(Status.MISUSE, 0, [])
    return True


if __name__ == "__main__":
    assert check(set_up)
