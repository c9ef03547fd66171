"""Uncrosses the order book at the end of an opening call auction, so that all trades happen at one price.

Prices are whole ticks. At a given price, demand is the quantity of the buy orders that accept it, and supply that of
the sell orders. The volume is the smaller of the two, and the surplus is demand less supply. The rules are those of
no particular exchange.

Each side trades exactly the volume, in order of priority: market orders, then better limits, then earlier orders. An
order trades only at a price that it accepts, and only if all those ahead of it are filled completely.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_ORDERS = 10
MAX_COLLAR = 12


class Side(Enum):
    BUY = "buy"
    SELL = "sell"


@dataclass(frozen=True)
class Order:
    """A buyer accepts prices up to the limit, and a seller from the limit up. A market order has no limit."""

    side: Side
    limit: Optional[int]
    quantity: int


@dataclass(frozen=True)
class Auction:
    """`fills` has the quantity that each order trades, in the order of the book.

    `bid` is the highest limit of a buy order with some quantity left, and `ask` the lowest of such a sell order.
    """

    price: int
    volume: int
    surplus: int
    fills: list[int]
    bid: Optional[int]
    ask: Optional[int]


@dataclass(frozen=True)
class _Level:
    price: int
    volume: int
    surplus: int


def pre(book: list[Order], reference: int, collar: int) -> bool:
    return len(book) <= MAX_ORDERS and 0 <= collar <= MAX_COLLAR and all(order.quantity >= 0 for order in book)


def _accepts(order: Order, price: int) -> bool:
    if order.limit is None:
        return True
    return price <= order.limit if order.side is Side.BUY else order.limit <= price


def _depth(book: list[Order], side: Side, prices: list[int]) -> dict[int, int]:
    """Accumulate one side's quantity over consecutive prices, which begin with the worst for that side."""
    total = 0
    joining: dict[int, int] = {}
    for order in book:
        if order.side is not side:
            continue
        if order.limit is None or _accepts(order, prices[0]):
            total += order.quantity
        else:
            joining[order.limit] = joining.get(order.limit, 0) + order.quantity
    depth = {}
    for price in prices:
        total += joining.get(price, 0)
        depth[price] = total
    return depth


def _ladder(book: list[Order], low: int, high: int) -> list[_Level]:
    prices = list(range(low, high + 1))
    demand = _depth(book, Side.BUY, prices[::-1])
    supply = _depth(book, Side.SELL, prices)
    return [_Level(price, min(demand[price], supply[price]), demand[price] - supply[price]) for price in prices]


def _queue(book: list[Order], side: Side) -> list[int]:
    market = []
    limited = []
    for position, order in enumerate(book):
        if order.side is not side:
            continue
        if order.limit is None:
            market.append(position)
        else:
            limited.append((-order.limit if side is Side.BUY else order.limit, position))
    return market + [position for _, position in sorted(limited)]


def _allocate(book: list[Order], volume: int) -> list[int]:
    fills = [0] * len(book)
    for side in Side:
        left = volume
        for position in _queue(book, side):
            fills[position] = min(left, book[position].quantity)
            left -= fills[position]
    return fills


def _resting(book: list[Order], fills: list[int], side: Side) -> list[int]:
    limits = []
    for order, filled in zip(book, fills):
        if order.side is side and order.limit is not None and filled < order.quantity:
            limits.append(order.limit)
    return limits


def uncross(book: list[Order], reference: int, collar: int) -> Optional[Auction]:
    """Choose a price within `collar` ticks of the reference price, or return None if none has any volume.

    The most volume wins, then the least surplus in absolute value, then the nearest to the reference, then the lower.
    """
    best = min(
        _ladder(book, reference - collar, reference + collar),
        key=lambda level: (-level.volume, abs(level.surplus), abs(level.price - reference), level.price),
    )
    if best.volume == 0:
        return None
    fills = _allocate(book, best.volume)
    bid = max(_resting(book, fills, Side.BUY), default=None)
    ask = min(_resting(book, fills, Side.SELL), default=None)
    return Auction(best.price, best.volume, best.surplus, fills, bid, ask)


def check(candidate: Callable[[list[Order], int, int], Optional[Auction]]) -> bool:
    buy, sell = Side.BUY, Side.SELL
    assert candidate([], 5, 2) is None
    assert candidate([Order(buy, 4, 3), Order(sell, 5, 3)], 5, 2) is None
    assert candidate([Order(buy, None, 3), Order(sell, None, 2)], 5, 2) == Auction(5, 2, 1, [2, 2], None, None)
    wide = [Order(buy, 9, 3), Order(sell, 7, 3)]
    assert candidate(wide, 5, 1) is None
    assert candidate(wide, 5, 4) == Auction(7, 3, 0, [3, 3], None, None)
    assert candidate(wide, 12, 6) == Auction(9, 3, 0, [3, 3], None, None)
    assert candidate(wide + [Order(buy, 7, 1)], 5, 4) == Auction(8, 3, 0, [3, 3, 0], 7, None)
    book = [Order(buy, 6, 2), Order(buy, 6, 2), Order(buy, 7, 1), Order(buy, None, 1), Order(sell, 6, 3)]
    assert candidate(book, 5, 3) == Auction(6, 3, 3, [1, 0, 1, 1, 3], 6, None)
    book = [Order(sell, 4, 2), Order(sell, 3, 2), Order(buy, 4, 3), Order(sell, 6, 1), Order(buy, 2, 1)]
    assert candidate(book + [Order(buy, 1, 1)], 3, 1) == Auction(4, 3, -1, [1, 2, 3, 0, 0, 0], 2, 4)
    return True


if __name__ == "__main__":
    assert check(uncross)
