"""Holds a buyer's payment until the goods have arrived, or a dispute about them has ended.

Intended property: the payments to the buyer and the seller together never exceed the price, and equal it once the
escrow is closed.
"""

from dataclasses import dataclass, replace
from enum import Enum

TIMEOUT = 4


class Phase(Enum):
    CREATED = "created"
    FUNDED = "funded"
    SHIPPED = "shipped"
    DISPUTED = "disputed"
    CLOSED = "closed"


class Action(Enum):
    FUND = "fund"
    SHIP = "ship"
    DISPUTE = "dispute"
    WITHDRAW = "withdraw"
    RESOLVE = "resolve"


@dataclass(frozen=True)
class Statement:
    """`waited` is the ticks spent in the present phase."""

    phase: Phase
    waited: int
    to_buyer: int
    to_seller: int


def pre_Escrow(price: int) -> bool:
    return price >= 0


class Escrow:
    """Starts as created, with nothing paid."""

    def __init__(self, price: int) -> None:
        self._price = price
        self._state = Statement(Phase.CREATED, 0, 0, 0)

    def act(self, action: Action) -> bool:
        """Take a step if the phase allows it, and say whether it did.

        Funding, shipping and disputing follow in that order. Resolving a dispute closes the escrow and pays the seller
        what has not been refunded. A dispute that is withdrawn goes back to shipped, unless refunds rule that out:
        it is then resolved.
        """
        state = self._state
        if action is Action.FUND and state.phase is Phase.CREATED:
            self._enter(Phase.FUNDED)
        elif action is Action.SHIP and state.phase is Phase.FUNDED:
            self._enter(Phase.SHIPPED)
        elif action is Action.DISPUTE and state.phase is Phase.SHIPPED:
            self._enter(Phase.DISPUTED)
        elif action is Action.WITHDRAW and state.phase is Phase.DISPUTED and state.to_buyer == 0:
            self._enter(Phase.SHIPPED)
        elif action in (Action.WITHDRAW, Action.RESOLVE) and state.phase is Phase.DISPUTED:
            self._state = Statement(Phase.CLOSED, 0, state.to_buyer, self._price - state.to_buyer)
        else:
            return False
        return True

    def refund(self, amount: int) -> bool:
        """During a dispute, pay the buyer a positive amount out of what is still held. Say whether it was paid."""
        state = self._state
        if state.phase is not Phase.DISPUTED or not 0 < amount <= self._price - state.to_buyer:
            return False
        self._state = replace(state, to_buyer=state.to_buyer + amount)
        return True

    def advance(self, ticks: int) -> None:
        """Let time pass, never backwards.

        After TIMEOUT ticks as funded the buyer gets the price, and after as many as shipped the seller does. Either
        closes the escrow, as of the end of this call.
        """
        state = replace(self._state, waited=self._state.waited + max(ticks, 0))
        if state.waited >= TIMEOUT and state.phase is Phase.FUNDED:
            state = Statement(Phase.CLOSED, 0, self._price, 0)
        elif state.waited >= TIMEOUT and state.phase is Phase.SHIPPED:
            state = Statement(Phase.CLOSED, 0, state.to_buyer, self._price)
        self._state = state

    def statement(self) -> Statement:
        return self._state

    def _enter(self, phase: Phase) -> None:
        self._state = replace(self._state, phase=phase, waited=0)


def test_timeouts() -> None:
    escrow = Escrow(5)
    assert not escrow.act(Action.SHIP)
    assert escrow.act(Action.FUND)
    escrow.advance(4)
    assert escrow.statement() == Statement(Phase.CLOSED, 0, 5, 0)
    escrow = Escrow(5)
    assert all(escrow.act(action) for action in (Action.FUND, Action.SHIP, Action.DISPUTE, Action.WITHDRAW))
    escrow.advance(3)
    assert escrow.statement() == Statement(Phase.SHIPPED, 3, 0, 0)
    escrow.advance(1)
    assert escrow.statement() == Statement(Phase.CLOSED, 0, 0, 5)


def test_dispute() -> None:
    escrow = Escrow(5)
    assert all(escrow.act(action) for action in (Action.FUND, Action.SHIP, Action.DISPUTE))
    assert escrow.refund(2)
    assert not escrow.refund(4)
    escrow.advance(6)
    assert escrow.act(Action.RESOLVE)
    assert not escrow.refund(1)
    assert escrow.statement() == Statement(Phase.CLOSED, 0, 2, 3)


if __name__ == "__main__":
    test_timeouts()
    test_dispute()
