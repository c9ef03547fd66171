"""Dispatches generating units for one trading period, on a grid without congestion. Power is in megawatts.

Every unit runs between its floor and its ceiling. The merit order ranks units by cost, and equal costs by position.
A unit rises above its floor only when all that rank before it are at their ceilings, so no output could be moved
from a dearer unit to a cheaper one. The total is as near to demand as the limits allow.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_UNITS = 10


class Status(Enum):
    OFFLINE = "offline"
    FLEXIBLE = "flexible"
    MUST_RUN = "must run"


@dataclass(frozen=True)
class Ramp:
    """The output may differ from that of the previous period by at most `rate`."""

    previous: int
    rate: int


@dataclass(frozen=True)
class Offer:
    """`minimum` binds only a unit that must run. `fuel` and `emissions` are for each megawatt."""

    status: Status
    minimum: int
    capacity: int
    ramp: Optional[Ramp]
    fuel: int
    emissions: int


@dataclass(frozen=True)
class Market:
    demand: int
    reserve: int
    carbon_price: int
    offer_cap: Optional[int]


@dataclass(frozen=True)
class Dispatch:
    """`price` is the highest cost of any unit that is above its floor, if there is one.

    `unserved` is demand less output, and is negative for a surplus. `reserve_gap` is how far the spare room under
    the ceilings falls short of the market's reserve or of the largest single output, whichever is greater.
    """

    outputs: list[int]
    price: Optional[int]
    unserved: int
    reserve_gap: int


def pre(market: Market, offers: list[Offer]) -> bool:
    return len(offers) <= MAX_UNITS


def _limits(offer: Offer) -> tuple[int, int]:
    """Return the floor and the ceiling. Neither is negative, and where they conflict the ceiling holds."""
    if offer.status is Status.OFFLINE:
        return 0, 0
    floor = offer.minimum if offer.status is Status.MUST_RUN else 0
    ceiling = offer.capacity
    if offer.ramp is not None:
        floor = max(floor, offer.ramp.previous - offer.ramp.rate)
        ceiling = min(ceiling, offer.ramp.previous + offer.ramp.rate)
    ceiling = max(ceiling, 0)
    return min(max(floor, 0), ceiling), ceiling


def _cost(market: Market, offer: Offer) -> int:
    """An offer above the market's cap counts as being at the cap."""
    cost = offer.fuel + offer.emissions * market.carbon_price
    if market.offer_cap is not None:
        cost = min(cost, market.offer_cap)
    return cost


def _load(demand: int, limits: list[tuple[int, int]], costs: list[int]) -> tuple[list[int], Optional[int]]:
    outputs = [floor for floor, _ in limits]
    wanted = demand - sum(outputs)
    price: Optional[int] = None
    for unit in sorted(range(len(costs)), key=lambda unit: costs[unit]):
        if wanted <= 0:
            break
        floor, ceiling = limits[unit]
        if floor == ceiling:
            continue
        rise = min(wanted, ceiling - floor)
        outputs[unit] += rise
        wanted -= rise
        price = costs[unit]
    return outputs, price


def _reserve_gap(reserve: int, limits: list[tuple[int, int]], outputs: list[int]) -> int:
    needed = reserve
    spare = 0
    for (_, ceiling), output in zip(limits, outputs):
        needed = max(needed, output)
        spare += ceiling - output
    return max(needed - spare, 0)


def dispatch(market: Market, offers: list[Offer]) -> Dispatch:
    """Return an output for each offer, with the marginal price and what is lacking."""
    if not pre(market, offers):
        raise ValueError("too many offers")
    limits = [_limits(offer) for offer in offers]
    costs = [_cost(market, offer) for offer in offers]
    outputs, price = _load(market.demand, limits, costs)
    return Dispatch(
        outputs=outputs,
        price=price,
        unserved=market.demand - sum(outputs),
        reserve_gap=_reserve_gap(market.reserve, limits, outputs),
    )


def check(candidate: Callable[[Market, list[Offer]], Dispatch]) -> bool:
    coal = Offer(Status.MUST_RUN, 2, 8, None, 2, 2)
    gas = Offer(Status.FLEXIBLE, 3, 6, None, 4, 1)
    hydro = Offer(Status.FLEXIBLE, 0, 9, Ramp(3, 2), 1, 0)
    idle = Offer(Status.OFFLINE, 1, 9, None, 0, 0)
    assert candidate(Market(3, 1, 0, None), []) == Dispatch([], None, 3, 1)
    assert candidate(Market(9, 0, 0, None), [gas, coal, idle]) == Dispatch([1, 8, 0], 4, 0, 3)
    assert candidate(Market(7, 9, 3, None), [coal, gas]) == Dispatch([2, 5], 7, 0, 2)
    assert candidate(Market(9, 0, 2, None), [gas, coal]) == Dispatch([6, 3], 6, 0, 1)
    assert candidate(Market(1, 0, 0, None), [coal, hydro]) == Dispatch([2, 1], None, -2, 0)
    assert candidate(Market(20, 0, 0, None), [coal, hydro]) == Dispatch([8, 5], 2, 7, 8)
    assert candidate(Market(7, 0, 3, 5), [coal, gas]) == Dispatch([7, 0], 5, 0, 0)
    return True


if __name__ == "__main__":
    assert check(dispatch)
