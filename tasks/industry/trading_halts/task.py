"""Keeps the trades in one stock within a band around a reference price, and halts trading if quotes stay at its edge.

The scheme is that of limit up, limit down, with its own small numbers and no official plan's details. Prices are whole
cents, from 1 up. No trade is accepted outside the band or in a halt. A limit state lasts less than LIMIT_SECONDS. While
the market is open, the reference follows the mean of the trades, so that in one second it moves only within the band.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple, Optional

OPENING_PRICE = 5
CHEAP_BELOW = 4
MIN_WIDTH = 2
WIDTH_DIVISOR = 4
LIMIT_SECONDS = 2
HALT_SECONDS = 2


class Phase(Enum):
    TRADING = "trading"
    LIMIT = "limit"
    HALTED = "halted"


class Verdict(Enum):
    ACCEPTED = "accepted"
    TOO_LOW = "too low"
    TOO_HIGH = "too high"
    WRONG_TIME = "wrong time"


class _Band(NamedTuple):
    lower: int
    upper: int


@dataclass(frozen=True)
class Status:
    """`seconds` is the time spent in a limit state or a halt. `trades` are the prices since the reference was set."""

    phase: Phase
    seconds: int
    reference: int
    trades: tuple[int, ...]


def _band(reference: int, multiple: int) -> _Band:
    width = max(MIN_WIDTH, reference // WIDTH_DIVISOR)
    if reference < CHEAP_BELOW:
        width = 1
    return _Band(max(reference - multiple * width, 1), reference + multiple * width)


def _judge(price: int, band: _Band) -> Verdict:
    if price < band.lower:
        return Verdict.TOO_LOW
    if price > band.upper:
        return Verdict.TOO_HIGH
    return Verdict.ACCEPTED


def _at_limit(bid: Optional[int], offer: Optional[int], band: _Band) -> bool:
    if bid is not None and bid >= band.upper:
        return True
    return offer is not None and offer <= band.lower


class Market:
    """Starts open, with OPENING_PRICE as the reference."""

    def __init__(self) -> None:
        self._status = Status(Phase.TRADING, 0, OPENING_PRICE, ())

    def trade(self, price: int) -> Verdict:
        """Accept a trade within the band, edges included, unless trading is halted."""
        status = self._status
        if status.phase is Phase.HALTED:
            return Verdict.WRONG_TIME
        verdict = _judge(price, _band(status.reference, 1))
        if verdict is Verdict.ACCEPTED:
            self._status = replace(status, trades=status.trades + (price,))
        return verdict

    def quote(self, bid: Optional[int], offer: Optional[int]) -> None:
        """Take the best bid and offer, if any. They are ignored in a halt, or if the bid is above the offer.

        A bid at or above the band's top, or an offer at or below its bottom, begins or continues a limit state.
        Any other quote ends it.
        """
        status = self._status
        if status.phase is Phase.HALTED:
            return
        if bid is not None and offer is not None and bid > offer:
            return
        if _at_limit(bid, offer, _band(status.reference, 1)):
            self._status = replace(status, phase=Phase.LIMIT)
        else:
            self._status = replace(status, phase=Phase.TRADING, seconds=0)

    def tick(self) -> None:
        """Let a second pass. If the market is open and has traded, the mean price, rounded down, is the reference."""
        status = self._status
        if status.phase is Phase.TRADING:
            if status.trades:
                mean = sum(status.trades) // len(status.trades)
                self._status = replace(status, reference=mean, trades=())
        elif status.phase is Phase.LIMIT and status.seconds + 1 >= LIMIT_SECONDS:
            self._status = replace(status, phase=Phase.HALTED, seconds=0)
        else:
            self._status = replace(status, seconds=status.seconds + 1)

    def reopen(self, price: int) -> Verdict:
        """End a halt of at least HALT_SECONDS at an auction's price, which becomes the reference.

        The price may differ from the old reference by one band's width for each second of the halt.
        """
        status = self._status
        if status.phase is not Phase.HALTED or status.seconds < HALT_SECONDS:
            return Verdict.WRONG_TIME
        verdict = _judge(price, _band(status.reference, status.seconds))
        if verdict is Verdict.ACCEPTED:
            self._status = Status(Phase.TRADING, 0, price, ())
        return verdict

    def status(self) -> Status:
        """Return the state of the market."""
        return self._status


def test_the_band_follows_the_trades() -> None:
    market = Market()
    assert market.trade(2) is Verdict.TOO_LOW
    assert market.trade(8) is Verdict.TOO_HIGH
    assert market.trade(3) is market.trade(4) is Verdict.ACCEPTED
    market.quote(None, 3)
    market.tick()
    assert market.status() == Status(Phase.LIMIT, 1, 5, (3, 4))
    market.quote(8, 7)
    market.quote(4, 6)
    market.tick()
    assert market.status() == Status(Phase.TRADING, 0, 3, ())
    assert market.trade(5) is Verdict.TOO_HIGH


def test_halt_and_reopening() -> None:
    market = Market()
    market.quote(7, None)
    for _ in range(3):
        market.tick()
    assert market.trade(5) is market.reopen(5) is Verdict.WRONG_TIME
    market.tick()
    assert market.reopen(10) is Verdict.TOO_HIGH
    assert market.reopen(0) is Verdict.TOO_LOW
    market.tick()
    market.tick()
    assert market.reopen(12) is market.trade(15) is Verdict.ACCEPTED


if __name__ == "__main__":
    test_the_band_follows_the_trades()
    test_halt_and_reopening()
