"""Applies the coupon codes that a customer types at checkout to the price of an order, in cents.

Codes are matched without regard to case, and the first coupon in the catalogue that matches counts. Coupons stack in
the order typed, but at most one from each group applies. They never raise the price, nor take it below the floor.

Intended property: no coupon is applied twice to one order.
"""

from dataclasses import dataclass
from enum import Enum
from itertools import groupby
from typing import Callable, NamedTuple, Optional

MAX_CODES = 8


class Kind(Enum):
    PERCENT = "percent"
    FIXED = "fixed"


class Verdict(Enum):
    APPLIED = "applied"
    UNKNOWN = "unknown"
    REPEATED = "repeated"
    EXCLUDED = "excluded"
    ORDER_TOO_SMALL = "order_too_small"


@dataclass(frozen=True)
class Coupon:
    """`minimum` is the least price, before any discount, for which it is valid."""

    code: str
    kind: Kind
    value: int
    group: Optional[int]
    minimum: int


class Line(NamedTuple):
    code: str
    verdict: Verdict
    discount: int


class Bill(NamedTuple):
    lines: list[Line]
    total: int


def pre(price: int, floor: int, catalogue: list[Coupon], codes: list[str]) -> bool:
    return len(codes) <= MAX_CODES and all(code.isascii() for code in codes + [coupon.code for coupon in catalogue])


def _find(catalogue: list[Coupon], code: str) -> Optional[Coupon]:
    return next((coupon for coupon in catalogue if coupon.code.upper() == code.upper()), None)


def _already_applied(lines: list[Line], code: str) -> bool:
    by_verdict = {verdict: list(alike) for verdict, alike in groupby(lines, key=lambda line: line.verdict)}
    return any(line.code.upper() == code.upper() for line in by_verdict.get(Verdict.APPLIED, []))


def _discount(coupon: Coupon, remaining: int, floor: int) -> int:
    offer = remaining * coupon.value // 100 if coupon.kind is Kind.PERCENT else coupon.value
    return max(0, min(offer, remaining - floor))


def apply_coupons(price: int, floor: int, catalogue: list[Coupon], codes: list[str]) -> Bill:
    """Return a line for each code as typed, and what is left to pay.

    A code that is refused gets the first reason that holds, in the order of `Verdict`, and no discount. One that is
    applied takes as much of its offer as the floor allows. A percentage is of what is then left, rounded down.
    """
    lines: list[Line] = []
    groups: set[int] = set()
    total = price
    for code in codes:
        coupon = _find(catalogue, code)
        if coupon is None:
            lines.append(Line(code, Verdict.UNKNOWN, 0))
        elif _already_applied(lines, code):
            lines.append(Line(code, Verdict.REPEATED, 0))
        elif coupon.group in groups:
            lines.append(Line(code, Verdict.EXCLUDED, 0))
        elif price < coupon.minimum:
            lines.append(Line(code, Verdict.ORDER_TOO_SMALL, 0))
        else:
            discount = _discount(coupon, total, floor)
            total -= discount
            if coupon.group is not None:
                groups.add(coupon.group)
            lines.append(Line(code, Verdict.APPLIED, discount))
    return Bill(lines, total)


def check(candidate: Callable[[int, int, list[Coupon], list[str]], Bill]) -> bool:
    def applied(code: str, discount: int) -> Line:
        return Line(code, Verdict.APPLIED, discount)

    def refused(code: str, verdict: Verdict) -> Line:
        return Line(code, verdict, 0)

    catalogue = [
        Coupon("A", Kind.FIXED, 10, None, 0),
        Coupon("Hi", Kind.PERCENT, 25, 1, 0),
        Coupon("B", Kind.FIXED, 30, 1, 80),
        Coupon("a", Kind.FIXED, 99, None, 0),
    ]
    assert candidate(100, 0, catalogue, []) == Bill([], 100)
    assert candidate(100, 0, catalogue, ["a", "HI"]) == Bill([applied("a", 10), applied("HI", 22)], 68)
    assert candidate(100, 0, catalogue, ["A", "A"]) == Bill([applied("A", 10), refused("A", Verdict.REPEATED)], 90)
    assert candidate(80, 0, catalogue, ["b", "hi"]) == Bill([applied("b", 30), refused("hi", Verdict.EXCLUDED)], 50)
    small = refused("B", Verdict.ORDER_TOO_SMALL)
    assert candidate(79, 0, catalogue, ["B", "Hi"]) == Bill([small, applied("Hi", 19)], 60)
    assert candidate(80, 45, catalogue, ["A", "B"]) == Bill([applied("A", 10), applied("B", 25)], 45)
    assert candidate(5, 9, catalogue, ["x", "A"]) == Bill([refused("x", Verdict.UNKNOWN), applied("A", 0)], 5)
    return True


if __name__ == "__main__":
    assert check(apply_coupons)
