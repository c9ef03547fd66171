"""Settles a year's claims under one excess-of-loss reinsurance layer.

The claims of one event add up to one loss, of which the layer takes the part above the retention, up to the limit.
The insurer keeps the first of the year's layer losses, up to the aggregate deductible, and recovers the rest until
the cover is used up. The cover is one limit, and one more for each reinstatement. Money is in whole units, and any
negative amount or percentage counts as 0. A recovery is never negative, and never more than its claim.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_CLAIMS = 10
PERCENT = 100


class Peril(Enum):
    FIRE = "fire"
    FLOOD = "flood"
    STORM = "storm"


@dataclass(frozen=True)
class Claim:
    event: int
    peril: Peril
    paid: int
    salvage: int
    day: int


@dataclass(frozen=True)
class Treaty:
    """`reinstatements` has the price of each in turn, as a percentage of the premium.

    `lines` has the percentage of the layer that each reinsurer signed for. The term runs to `last_day`,
    and a claim of a later day adds nothing.
    """

    retention: int
    limit: int
    aggregate_deductible: int
    premium: int
    reinstatements: list[int]
    excluded: list[Peril]
    lines: list[int]
    last_day: int


class Year(NamedTuple):
    layer_losses: list[int]
    recoveries: list[int]
    premiums: list[int]
    cover_left: int
    shares: list[int]


def pre(treaty: Treaty, claims: list[Claim]) -> bool:
    return len(claims) <= MAX_CLAIMS


def _net(treaty: Treaty, claim: Claim) -> int:
    """Return what a claim adds to its event: what was paid less salvage, or nothing if its peril is excluded."""
    if claim.day > treaty.last_day:
        return 0
    if claim.peril in treaty.excluded:
        return 0
    return max(claim.paid - max(claim.salvage, 0), 0)


def _in_layer(treaty: Treaty, loss: int) -> int:
    above = max(loss - max(treaty.retention, 0), 0)
    return min(above, max(treaty.limit, 0))


def _reinstatement_premium(treaty: Treaty, recovered: int) -> int:
    """Price all the cover that has been reinstated, in proportion to its amount. Round the total up."""
    if treaty.limit <= 0:
        return 0
    weighted = 0
    for rate in treaty.reinstatements:
        restored = min(recovered, treaty.limit)
        weighted += max(rate, 0) * restored
        recovered -= restored
    divisor = PERCENT * treaty.limit
    return (max(treaty.premium, 0) * weighted + divisor - 1) // divisor


def _share_out(total: int, lines: list[int]) -> list[int]:
    """Split by signed lines, scaled down if they exceed the whole. Each running total of shares is rounded down."""
    signed = [max(line, 0) for line in lines]
    whole = max(sum(signed), PERCENT)
    shares = []
    placed, given = 0, 0
    for line in signed:
        placed += line
        due = total * placed // whole
        shares.append(due - given)
        given = due
    return shares


def settle_year(treaty: Treaty, claims: list[Claim]) -> Year:
    """Return what each claim in turn adds to the layer's losses, to the recoveries and to the reinstatement premium.

    Also return the cover that is left at the end, and each reinsurer's share of all the recoveries.
    """
    events: dict[int, int] = {}
    deductible_left = max(treaty.aggregate_deductible, 0)
    cover = max(treaty.limit, 0) * (len(treaty.reinstatements) + 1)
    recovered, charged = 0, 0
    layer_losses, recoveries, premiums = [], [], []
    for claim in claims:
        before = events.get(claim.event, 0)
        events[claim.event] = before + _net(treaty, claim)
        loss = _in_layer(treaty, events[claim.event]) - _in_layer(treaty, before)
        kept = min(loss, deductible_left)
        deductible_left -= kept
        recovery = min(loss - kept, cover - recovered)
        recovered += recovery
        premium = _reinstatement_premium(treaty, recovered) - charged
        charged += premium
        layer_losses.append(loss)
        recoveries.append(recovery)
        premiums.append(premium)
    return Year(layer_losses, recoveries, premiums, cover - recovered, _share_out(recovered, treaty.lines))


def check(candidate: Callable[[Treaty, list[Claim]], Year]) -> bool:
    treaty = Treaty(5, 10, 3, 8, [100, 50], [Peril.FLOOD], [50, 25], 9)
    assert candidate(treaty, []) == Year([], [], [], 30, [0, 0])
    one_fire = [Claim(1, Peril.FIRE, 4, 0, 9), Claim(1, Peril.FIRE, 9, 2, 9), Claim(1, Peril.FIRE, 20, 0, 9)]
    assert candidate(treaty, one_fire) == Year([0, 6, 4], [0, 3, 4], [0, 3, 3], 23, [3, 2])
    assert candidate(treaty, [Claim(1, Peril.FLOOD, 50, 0, 9)]) == Year([0], [0], [0], 30, [0, 0])
    assert candidate(treaty, [Claim(1, Peril.FIRE, 50, 0, 10)]) == Year([0], [0], [0], 30, [0, 0])
    storms = [Claim(event, Peril.STORM, 40, 0, 9) for event in range(5)]
    assert candidate(treaty, storms) == Year([10] * 5, [7, 10, 10, 3, 0], [6, 5, 1, 0, 0], 0, [15, 7])
    assert candidate(Treaty(0, 9, 0, 1, [], [], [100, 50], 9), storms[:1]) == Year([9], [9], [0], 0, [6, 3])
    assert candidate(Treaty(0, 0, 0, 1, [100], [], [], 9), storms[:1]) == Year([0], [0], [0], 0, [])
    return True


if __name__ == "__main__":
    assert check(settle_year)
