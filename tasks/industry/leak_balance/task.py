"""Draws up a day's water balance for metered districts, and ranks them for a leak survey.

Districts are numbered from 0, and any other number stands for the outside. What one district passes to another
cancels out, so the net inflows add up to what entered from outside less what left. Volumes are in whole units.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_DISTRICTS = 8
NIGHTS_IN_A_DAY = 6
NIGHT_USE_PER_CONNECTION = 1


class Verdict(Enum):
    UNMETERED = "unmetered"
    OVERBILLED = "overbilled"
    LEAKING = "leaking"
    UNEXPLAINED = "unexplained"
    SOUND = "sound"


@dataclass(frozen=True)
class District:
    """A negative count or volume is taken as 0."""

    connections: int
    billed: int
    trade_night_use: int


@dataclass(frozen=True)
class Meter:
    """A meter is read at the start of the day, at the end of its night period, and at the end of the day.

    Its counter goes back to 0 on reaching `dial`, at most once between readings. If `dial` is not positive it has
    no such limit, and also counts reverse flow.
    """

    upstream: int
    downstream: int
    dial: int
    start: int
    dawn: int
    close: int
    units_per_count: int


class Balance(NamedTuple):
    inflow: int
    night_flow: int
    leak: int
    verdict: Verdict


class Audit(NamedTuple):
    balances: list[Balance]
    survey: list[int]


def pre(districts: list[District], meters: list[Meter]) -> bool:
    return len(districts) <= MAX_DISTRICTS


def _faulty(meter: Meter) -> bool:
    """A meter is left out of all flows if its units per count are not positive, or it shows what its dial cannot."""
    if meter.units_per_count <= 0:
        return True
    if meter.dial <= 0:
        return False
    return any(not 0 <= reading < meter.dial for reading in (meter.start, meter.dawn, meter.close))


def _advance(meter: Meter, earlier: int, later: int) -> int:
    if meter.dial > 0 and later < earlier:
        later += meter.dial
    return (later - earlier) * meter.units_per_count


def _leak(district: District, inflow: int, night_flow: int) -> int:
    """Scale the night flow beyond normal use to a whole day, but to no more than the water that was not billed."""
    household = NIGHT_USE_PER_CONNECTION * max(district.connections, 0)
    excess = night_flow - household - max(district.trade_night_use, 0)
    unbilled = inflow - max(district.billed, 0)
    return max(min(excess * NIGHTS_IN_A_DAY, unbilled), 0)


def _verdict(district: District, inflow: int, leak: int, unmetered: bool) -> Verdict:
    billed = max(district.billed, 0)
    if unmetered:
        return Verdict.UNMETERED
    if inflow < billed:
        return Verdict.OVERBILLED
    if leak > 0:
        return Verdict.LEAKING
    return Verdict.UNEXPLAINED if inflow > billed else Verdict.SOUND


def audit_day(districts: list[District], meters: list[Meter]) -> Audit:
    """Return each district's balance, and the numbers of those whose verdict is LEAKING.

    A district at either end of a faulty meter is unmetered. The survey starts with the greatest leak per
    connection, rounded down and with at least one connection counted. The lower number goes first on a tie.
    """
    inflows = [0] * len(districts)
    night_flows = [0] * len(districts)
    unmetered: set[int] = set()
    for meter in meters:
        if _faulty(meter):
            unmetered.update((meter.upstream, meter.downstream))
            continue
        night = _advance(meter, meter.start, meter.dawn)
        day = night + _advance(meter, meter.dawn, meter.close)
        for number, sign in ((meter.downstream, 1), (meter.upstream, -1)):
            if 0 <= number < len(districts):
                inflows[number] += sign * day
                night_flows[number] += sign * night
    balances = []
    urgency: dict[int, int] = {}
    for number, district in enumerate(districts):
        leak = _leak(district, inflows[number], night_flows[number])
        verdict = _verdict(district, inflows[number], leak, number in unmetered)
        balances.append(Balance(inflows[number], night_flows[number], leak, verdict))
        if verdict is Verdict.LEAKING:
            urgency[number] = leak // max(district.connections, 1)
    return Audit(balances, sorted(urgency, key=lambda number: (-urgency[number], number)))


def check(candidate: Callable[[list[District], list[Meter]], Audit]) -> bool:
    assert candidate([], []) == Audit([], [])
    mains = [Meter(-1, 0, 100, 95, 3, 55, 1), Meter(0, 1, 0, 10, 14, 30, 1)]
    leaking = [Balance(40, 4, 6, Verdict.LEAKING), Balance(20, 4, 15, Verdict.LEAKING)]
    assert candidate([District(3, 30, 0), District(1, 5, 0)], mains) == Audit(leaking, [1, 0])
    assert candidate([District(2, 34, 0), District(2, 14, 0)], mains).survey == [0, 1]
    quiet = [Balance(40, 4, 0, Verdict.UNEXPLAINED), Balance(20, 4, 0, Verdict.OVERBILLED)]
    assert candidate([District(4, 30, 0), District(1, 21, 0)], mains) == Audit(quiet, [])
    blind = [Balance(0, 0, 0, Verdict.UNMETERED), Balance(0, 0, 0, Verdict.SOUND)]
    assert candidate([District(1, 0, 0), District(1, 0, 0)], [Meter(0, 5, 10, 1, 10, 3, 1)]) == Audit(blind, [])
    works = Audit([Balance(10, 6, 6, Verdict.LEAKING)], [0])
    assert candidate([District(1, 0, 4)], [Meter(1, 0, 0, 0, 3, 5, 2)]) == works
    return True


if __name__ == "__main__":
    assert check(audit_day)
