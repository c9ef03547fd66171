"""Decides which jobs of a CI workflow are given the repository's secrets. The jobs run in the order listed.

If a fork's pull request or a comment on it starts the run, its head and its merge with the base are untrusted code.
A job is tainted if it checks out such code, or takes an artefact or a cache that any earlier tainted job wrote.
Artefacts and caches are known by separate numbers.

Intended property: no job that is given secrets runs untrusted code or takes anything that a tainted job wrote.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_JOBS = 8


class Trigger(Enum):
    PUSH = "push"
    OWN_REQUEST = "own_request"
    FORK_REQUEST = "fork_request"
    FORK_COMMENT = "fork_comment"


class Checkout(Enum):
    BASE = "base"
    HEAD = "head"
    MERGE = "merge"


@dataclass(frozen=True)
class Job:
    checkout: Checkout
    downloads: list[int]
    uploads: list[int]
    restores: Optional[int]
    saves: Optional[int]
    wants_secrets: bool


class Plan(NamedTuple):
    """Whether each job is tainted, and the ascending positions of the others that want secrets."""

    tainted: list[bool]
    granted: list[int]


def pre(trigger: Trigger, jobs: list[Job]) -> bool:
    return len(jobs) <= MAX_JOBS


def _runs_untrusted(trigger: Trigger, job: Job) -> bool:
    from_fork = trigger in (Trigger.FORK_REQUEST, Trigger.FORK_COMMENT)
    return from_fork and job.checkout is not Checkout.BASE


def plan_secrets(trigger: Trigger, jobs: list[Job]) -> Plan:
    """Follow the taint through the workflow, and grant secrets to every job that wants them and is free of it."""
    artefacts: set[int] = set()
    caches: set[int] = set()
    plan = Plan([], [])
    for number, job in enumerate(jobs):
        untrusted = _runs_untrusted(trigger, job)
        tainted = untrusted or job.restores in caches or not artefacts.isdisjoint(job.downloads)
        plan.tainted.append(tainted)
        if tainted:
            artefacts.update(job.uploads)
        elif job.wants_secrets:
            plan.granted.append(number)
        if untrusted and job.saves is not None:
            caches.add(job.saves)
    return plan


def check(candidate: Callable[[Trigger, list[Job]], Plan]) -> bool:
    fork = Trigger.FORK_REQUEST
    build = Job(Checkout.HEAD, [], [1], None, 5, True)
    package = Job(Checkout.BASE, [1], [2], None, None, False)
    publish = Job(Checkout.BASE, [2], [], None, None, True)
    lint = Job(Checkout.BASE, [5], [], 1, None, True)
    deploy = Job(Checkout.BASE, [], [], 5, None, True)
    assert candidate(fork, []) == Plan([], [])
    assert candidate(fork, [build, package, publish, lint]) == Plan([True, True, True, False], [3])
    assert candidate(fork, [deploy, build, deploy, publish]) == Plan([False, True, True, False], [0, 3])
    assert candidate(Trigger.PUSH, [build, package, publish]) == Plan([False] * 3, [0, 2])
    assert candidate(Trigger.FORK_COMMENT, [Job(Checkout.MERGE, [], [], None, None, True)]) == Plan([True], [])
    assert candidate(Trigger.OWN_REQUEST, [build]) == Plan([False], [0])
    return True


if __name__ == "__main__":
    assert check(plan_secrets)
