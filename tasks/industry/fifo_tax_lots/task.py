"""Matches sales of shares to the lots that were bought, first in first out, and works out the taxable gains.

Trades are numbered from 0 in the order of booking, and that order decides which lot is the oldest. Each purchase is a
lot. A sale takes as many shares as it can from the oldest earlier lot of its security, then from the next, and so on.
Shares that no earlier lot covers stay unmatched. Money is in cents. The rules are those of no particular country.

A lot's amount is what it cost, fee included, and a sale's is what it raised after its fee. An amount is spread over
the shares so that no cent is lost: the first k of n shares together carry k / n of it, rounded down.
"""

from collections import deque
from dataclasses import dataclass
from enum import Enum
from typing import Callable

MAX_TRADES = 10


class Side(Enum):
    BUY = "buy"
    SELL = "sell"


class Term(Enum):
    SHORT = "short"
    LONG = "long"


@dataclass(frozen=True)
class Trade:
    day: int
    security: int
    side: Side
    quantity: int
    price: int
    fee: int


@dataclass(frozen=True)
class Disposal:
    """The shares that one sale took from one lot, with their parts of the lot's amount and of the sale's."""

    sale: int
    lot: int
    quantity: int
    basis: int
    proceeds: int
    term: Term


@dataclass(frozen=True)
class Remainder:
    """The unmatched shares of a lot or a sale, and the part of its amount that they carry."""

    trade: int
    quantity: int
    amount: int


@dataclass(frozen=True)
class Taxable:
    """A net loss of one term reduces the net gain of the other, and what is left of it is carried forward.

    None of the three figures is negative.
    """

    short_term: int
    long_term: int
    loss_carried: int


@dataclass(frozen=True)
class Statement:
    """Disposals ascend by sale and then by lot, and remainders by trade. Each has at least one share."""

    disposals: list[Disposal]
    remainders: list[Remainder]
    taxable: Taxable


def pre(trades: list[Trade], long_after: int) -> bool:
    return len(trades) <= MAX_TRADES and all(trade.quantity > 0 for trade in trades)


def _amount(trade: Trade) -> int:
    gross = trade.quantity * trade.price
    return gross + trade.fee if trade.side is Side.BUY else gross - trade.fee


def _carried(trade: Trade, shares: int) -> int:
    return _amount(trade) * shares // trade.quantity


def _draw(trade: Trade, matched: int, quantity: int) -> int:
    """Return the cents that go with the next `quantity` shares, after the `matched` that have gone."""
    return _carried(trade, matched + quantity) - _carried(trade, matched)


def _match(trades: list[Trade], long_after: int) -> tuple[list[Disposal], list[int]]:
    disposals: list[Disposal] = []
    matched = [0] * len(trades)
    open_lots: dict[int, deque[int]] = {}
    for number, trade in enumerate(trades):
        queue = open_lots.setdefault(trade.security, deque())
        if trade.side is Side.BUY:
            queue.append(number)
            continue
        while queue and matched[number] < trade.quantity:
            oldest = queue[0]
            lot = trades[oldest]
            quantity = min(trade.quantity - matched[number], lot.quantity - matched[oldest])
            basis = _draw(lot, matched[oldest], quantity)
            proceeds = _draw(trade, matched[number], quantity)
            term = Term.LONG if trade.day - lot.day > long_after else Term.SHORT
            disposals.append(Disposal(number, oldest, quantity, basis, proceeds, term))
            matched[number] += quantity
            matched[oldest] += quantity
            if matched[oldest] == lot.quantity:
                queue.popleft()
    return disposals, matched


def _remainders(trades: list[Trade], matched: list[int]) -> list[Remainder]:
    remainders: list[Remainder] = []
    for number, (trade, gone) in enumerate(zip(trades, matched)):
        left = trade.quantity - gone
        if left > 0:
            remainders.append(Remainder(number, left, _draw(trade, gone, left)))
    return remainders


def _taxable(disposals: list[Disposal]) -> Taxable:
    gains = {Term.SHORT: 0, Term.LONG: 0}
    for disposal in disposals:
        gains[disposal.term] += disposal.proceeds - disposal.basis
    short, long = gains[Term.SHORT], gains[Term.LONG]
    if short + long < 0:
        return Taxable(0, 0, -(short + long))
    if short < 0:
        return Taxable(0, short + long, 0)
    if long < 0:
        return Taxable(short + long, 0, 0)
    return Taxable(short, long, 0)


def tax_statement(trades: list[Trade], long_after: int) -> Statement:
    """Match the trades. A disposal is long-term if the sale's day is more than `long_after` past the lot's."""
    disposals, matched = _match(trades, long_after)
    return Statement(disposals, _remainders(trades, matched), _taxable(disposals))


def check(candidate: Callable[[list[Trade], int], Statement]) -> bool:
    buy, sell, short, long = Side.BUY, Side.SELL, Term.SHORT, Term.LONG
    assert candidate([], 5) == Statement([], [], Taxable(0, 0, 0))
    trades = [Trade(0, 1, buy, 3, 10, 1), Trade(4, 1, buy, 4, 20, 0), Trade(9, 1, sell, 5, 16, 2)]
    disposals = [Disposal(2, 0, 3, 31, 46, long), Disposal(2, 1, 2, 40, 32, short)]
    assert candidate(trades, 5) == Statement(disposals, [Remainder(1, 2, 40)], Taxable(0, 7, 0))
    trades = [Trade(0, 1, buy, 3, 3, 1), Trade(1, 1, sell, 1, 2, 0), Trade(2, 1, sell, 4, 2, 0)]
    disposals = [Disposal(1, 0, 1, 3, 2, short), Disposal(2, 0, 2, 7, 4, short)]
    assert candidate(trades, 5) == Statement(disposals, [Remainder(2, 2, 4)], Taxable(0, 0, 4))
    trades = [Trade(0, 1, sell, 1, 5, 0), Trade(1, 1, buy, 1, 4, 0), Trade(2, 2, sell, 1, 6, 1)]
    assert candidate(trades, 5).remainders == [Remainder(0, 1, 5), Remainder(1, 1, 4), Remainder(2, 1, 5)]
    trades = [Trade(0, 1, buy, 1, 9, 0), Trade(6, 1, buy, 1, 2, 0), Trade(7, 1, sell, 2, 7, 0)]
    assert candidate(trades, 5).taxable == Taxable(3, 0, 0)
    trades = [Trade(0, 1, buy, 1, 4, 0), Trade(6, 1, buy, 1, 2, 0), Trade(7, 1, sell, 2, 7, 0)]
    assert candidate(trades, 5).taxable == Taxable(5, 3, 0)
    return True


if __name__ == "__main__":
    assert check(tax_statement)
