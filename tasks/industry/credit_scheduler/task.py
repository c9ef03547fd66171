"""Shares out one accounting period of a host's CPU time among virtual machines, in whole credits.

A machine's limit is what its virtual CPUs can use, or its cap if that is less. It is guaranteed its reservation, up
to that limit. If the guarantees together exceed the host's credits, each machine gets at most its guarantee.
Otherwise each gets at least that, and at most its limit. No credit stays idle while a machine is below its limit.

Within those bounds, credits go by weight. The k-th credit of a machine has the rank k / weight, and lower ranks are
served first, with ties to the machine listed first. So what one cannot use goes to the others by their weights.
A machine's credits are spread over its virtual CPUs by the same rule, with equal weights.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

CREDITS_PER_CORE = 6
MAX_CORES = 6
MAX_MACHINES = 6
MAX_VCPUS = 6


class Status(Enum):
    """The first that holds: it has all it can use, it is at its cap, it is below its guarantee, or none of these."""

    SATISFIED = "satisfied"
    CAPPED = "capped"
    STARVED = "starved"
    CONTENDED = "contended"


@dataclass(frozen=True)
class Vcpu:
    """It can use its demand, up to one core's credits, if it is online and its machine is not paused."""

    demand: int
    online: bool


@dataclass(frozen=True)
class Machine:
    weight: int
    reservation: int
    cap: Optional[int]
    paused: bool
    vcpus: list[Vcpu]


class Grant(NamedTuple):
    credits: int
    per_vcpu: list[int]
    status: Status


class Allocation(NamedTuple):
    grants: list[Grant]
    idle: int


class _Claim(NamedTuple):
    weight: int
    low: int
    high: int


def pre(cores: int, overhead: int, machines: list[Machine]) -> bool:
    if not (0 <= cores <= MAX_CORES and overhead >= 0 and len(machines) <= MAX_MACHINES):
        return False
    return all(
        machine.weight >= 1
        and machine.reservation >= 0
        and (machine.cap is None or machine.cap >= 0)
        and len(machine.vcpus) <= MAX_VCPUS
        and all(vcpu.demand >= 0 for vcpu in machine.vcpus)
        for machine in machines
    )


def _usable(machine: Machine) -> list[int]:
    return [min(vcpu.demand, CREDITS_PER_CORE) if vcpu.online and not machine.paused else 0 for vcpu in machine.vcpus]


def _limit(machine: Machine) -> int:
    usable = sum(_usable(machine))
    return usable if machine.cap is None else min(usable, machine.cap)


def _guarantee(machine: Machine) -> int:
    return min(machine.reservation, _limit(machine))


def _at_level(claims: list[_Claim], level: int) -> list[int]:
    return [min(max(level * claim.weight, claim.low), claim.high) for claim in claims]


def _fill(claims: list[_Claim], amount: int) -> list[int]:
    """Raise all shares to the highest whole level that `amount` allows, then give out the rest credit by credit."""
    level, top = 0, amount
    while level < top:
        middle = (level + top + 1) // 2
        if sum(_at_level(claims, middle)) <= amount:
            level = middle
        else:
            top = middle - 1
    shares = _at_level(claims, level)
    for _ in range(amount - sum(shares)):
        best: Optional[int] = None
        for index, claim in enumerate(claims):
            if shares[index] == claim.high:
                continue
            if best is None or (shares[index] + 1) * claims[best].weight < (shares[best] + 1) * claim.weight:
                best = index
        if best is None:
            break
        shares[best] += 1
    return shares


def _grant(machine: Machine, share: int) -> Grant:
    usable = _usable(machine)
    if share == sum(usable):
        status = Status.SATISFIED
    elif share == machine.cap:
        status = Status.CAPPED
    elif share < _guarantee(machine):
        status = Status.STARVED
    else:
        status = Status.CONTENDED
    return Grant(share, _fill([_Claim(1, 0, most) for most in usable], share), status)


def allocate(cores: int, overhead: int, machines: list[Machine]) -> Allocation:
    """Return a grant for each machine, and the credits left idle.

    The host has CREDITS_PER_CORE for each core, less the hypervisor's own `overhead`, but never fewer than none.
    """
    pool = max(cores * CREDITS_PER_CORE - overhead, 0)
    if sum(_guarantee(machine) for machine in machines) > pool:
        claims = [_Claim(machine.weight, 0, _guarantee(machine)) for machine in machines]
    else:
        claims = [_Claim(machine.weight, _guarantee(machine), _limit(machine)) for machine in machines]
    shares = _fill(claims, pool)
    return Allocation([_grant(machines[index], share) for index, share in enumerate(shares)], pool - sum(shares))


def check(candidate: Callable[[int, int, list[Machine]], Allocation]) -> bool:
    def busy(weight: int, reservation: int = 0, cap: Optional[int] = None) -> Machine:
        return Machine(weight, reservation, cap, False, [Vcpu(9, True), Vcpu(9, True)])

    def shares(cores: int, overhead: int, machines: list[Machine]) -> list[int]:
        return [grant.credits for grant in candidate(cores, overhead, machines).grants]

    assert candidate(1, 2, []) == Allocation([], 4)
    assert shares(2, 0, [busy(1), busy(2), busy(3)]) == [2, 4, 6]
    assert shares(2, 1, [busy(1), busy(1)]) == [6, 5]
    assert shares(2, 0, [busy(1), busy(2), busy(3, cap=3)]) == [3, 6, 3]
    assert shares(2, 0, [busy(1, 5), busy(5)]) == [5, 7]
    assert shares(1, 9, [busy(1)]) == [0]
    short = [Grant(2, [1, 1], Status.CONTENDED), Grant(3, [2, 1], Status.STARVED)]
    assert candidate(1, 1, [busy(4, 2), busy(1, 8)]) == Allocation(short, 0)
    uneven = Machine(1, 0, 7, False, [Vcpu(1, True), Vcpu(4, False), Vcpu(9, True), Vcpu(5, True)])
    paused = Machine(3, 4, None, True, [Vcpu(5, True)])
    grants = [Grant(7, [1, 0, 3, 3], Status.CAPPED), Grant(0, [0], Status.SATISFIED)]
    assert candidate(2, 0, [uneven, paused]) == Allocation(grants, 5)
    return True


if __name__ == "__main__":
    assert check(allocate)
