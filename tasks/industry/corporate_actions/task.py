"""Applies a cash dividend and then a share split to the holdings and open limit orders in one security.

Money is in cents. A holding is rounded down to whole shares, and the fraction is paid in cash at the action's
price. So its value is conserved, apart from less than a cent, which is reported. A short holding is negative.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional


class Side(Enum):
    BUY = "buy"
    SELL = "sell"


@dataclass(frozen=True)
class Action:
    """Gives `new` shares for every `old`. `dividend`, and the `price` without it, are for one old share."""

    new: int
    old: int
    dividend: int
    price: int


@dataclass(frozen=True)
class Holding:
    shares: int
    tax_percent: int


@dataclass(frozen=True)
class Order:
    side: Side
    quantity: int
    limit: int
    do_not_reduce: bool


@dataclass(frozen=True)
class Entitlement:
    """`dust` is what rounding `cash_in_lieu` down left unpaid, in units of 1 / `new` cent.

    `dividend` is what remains after `tax`, which is rounded down and is withheld only from a positive amount.
    """

    shares: int
    cash_in_lieu: int
    dust: int
    dividend: int
    tax: int


@dataclass(frozen=True)
class Totals:
    """The sums over all holdings of the new shares, of the cash in lieu and net dividends, and of the tax."""

    shares: int
    cash: int
    tax: int


@dataclass(frozen=True)
class Adjusted:
    """One entry for each holding and each order, with None for a cancelled order.

    `pooled_shares` is how many whole new shares the holders' fractions make together.
    """

    entitlements: list[Entitlement]
    orders: list[Optional[Order]]
    pooled_shares: int
    totals: Totals


def pre(action: Action, holdings: list[Holding], orders: list[Order]) -> bool:
    return action.new > 0 and action.old > 0


def _withheld(gross: int, tax_percent: int) -> int:
    if gross <= 0:
        return 0
    return gross * tax_percent // 100


def _entitlement(holding: Holding, action: Action) -> tuple[Entitlement, int]:
    gross = holding.shares * action.dividend
    tax = _withheld(gross, holding.tax_percent)
    shares, fraction = divmod(holding.shares * action.new, action.old)
    cash, dust = divmod(fraction * action.price, action.new)
    return Entitlement(shares, cash, dust, gross - tax, tax), fraction


def _new_limit(order: Order, action: Action) -> int:
    if order.side is Side.SELL:
        whole, rest = divmod(order.limit * action.old, action.new)
        return whole + 1 if rest else whole
    limit = order.limit
    if not order.do_not_reduce:
        limit -= action.dividend
    return limit * action.old // action.new


def _adjust_order(order: Order, action: Action) -> Optional[Order]:
    if action.new < action.old:
        return None
    quantity = order.quantity * action.new // action.old
    limit = _new_limit(order, action)
    if quantity <= 0 or limit <= 0:
        return None
    return Order(order.side, quantity, limit, order.do_not_reduce)


def _totals(entitlements: list[Entitlement]) -> Totals:
    shares = sum(entitlement.shares for entitlement in entitlements)
    cash = sum(entitlement.cash_in_lieu + entitlement.dividend for entitlement in entitlements)
    return Totals(shares, cash, sum(entitlement.tax for entitlement in entitlements))


def apply_action(action: Action, holdings: list[Holding], orders: list[Order]) -> Adjusted:
    """Work out what each holder gets, and restate the orders in new shares.

    A buy limit falls by the dividend unless the order says not to. Quantities are rounded down, and limits so that
    the customer gets no worse a price: down to buy, up to sell. A reverse split cancels every order, and any action
    cancels those that are left without a positive quantity and limit.
    """
    if not pre(action, holdings, orders):
        raise ValueError("the ratio must be positive")
    entitlements: list[Entitlement] = []
    fractions = 0
    for holding in holdings:
        entitlement, fraction = _entitlement(holding, action)
        entitlements.append(entitlement)
        fractions += fraction
    restated = [_adjust_order(order, action) for order in orders]
    return Adjusted(entitlements, restated, fractions // action.old, _totals(entitlements))


def check(candidate: Callable[[Action, list[Holding], list[Order]], Adjusted]) -> bool:
    action = Action(3, 2, 10, 100)
    long, short = Entitlement(7, 33, 1, 43, 7), Entitlement(-2, 33, 1, -10, 0)
    assert candidate(action, [Holding(5, 15), Holding(-1, 15)], []) == Adjusted([long, short], [], 1, Totals(5, 99, 7))
    buy, firm, sell = Order(Side.BUY, 5, 101, False), Order(Side.BUY, 2, 101, True), Order(Side.SELL, 1, 101, False)
    restated = [Order(Side.BUY, 7, 60, False), Order(Side.BUY, 3, 67, True), Order(Side.SELL, 1, 68, False)]
    assert candidate(action, [], [buy, firm, sell]).orders == restated
    assert candidate(action, [], [Order(Side.BUY, 5, 11, False)]).orders == [None]
    reverse = candidate(Action(1, 4, 0, 9), [Holding(7, 0)], [buy])
    assert reverse == Adjusted([Entitlement(1, 27, 0, 0, 0)], [None], 0, Totals(1, 27, 0))
    return True


if __name__ == "__main__":
    assert check(apply_action)
