"""The standard library's numbers, dates and times, as records of integers (src/python/standard.ts)."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from fractions import Fraction
from typing import Any

DECIMAL = "decimal.Decimal"
FRACTION = "fractions.Fraction"
DATE = "datetime.date"
TIME = "datetime.time"
DATETIME = "datetime.datetime"
UTC_DATETIME = "datetime.datetime[UTC]"
TIMEDELTA = "datetime.timedelta"

NAMES: dict[type, str] = {
    Decimal: DECIMAL,
    Fraction: FRACTION,
    date: DATE,
    time: TIME,
    datetime: DATETIME,
    timedelta: TIMEDELTA,
}
_DAY = ("year", "month", "day")
_CLOCK = ("hour", "minute", "second", "microsecond")
FIELDS: dict[str, tuple[str, ...]] = {
    DECIMAL: ("coefficient", "places"),
    FRACTION: ("numerator", "denominator"),
    DATE: _DAY,
    TIME: _CLOCK,
    DATETIME: _DAY + _CLOCK,
    UTC_DATETIME: _DAY + _CLOCK,
    TIMEDELTA: ("days", "seconds", "microseconds"),
}

MAX_DIGITS = 2000
_TOO_LARGE = 10**MAX_DIGITS
# Of a generated `Decimal`, so that a product of a few still fits in the 28 digits that Python keeps.
MAX_DRAWN_PLACES = 6
_RANGES = {
    "year": (1, 9999),
    "month": (1, 12),
    "day": (1, 31),
    "hour": (0, 23),
    "minute": (0, 59),
    "second": (0, 59),
    "microsecond": (0, 999_999),
}


def record_of(obj: Any) -> tuple[str, str, tuple[int, ...]]:
    """Raises a `ValueError` that says why, for an object that has no such record."""
    name = NAMES[type(obj)]
    if name == DECIMAL:
        sign, digits, exponent = obj.as_tuple()
        if not obj.is_finite() or max(len(digits), abs(exponent)) > MAX_DIGITS:
            raise ValueError("it is too large" if obj.is_finite() else f"it is `Decimal('{obj}')`")
        return ("record", name, (int(Decimal((sign, digits, 0))), -exponent))
    if getattr(obj, "tzinfo", None) is not None:
        if name == TIME or obj.tzinfo.utcoffset(None) != timedelta(0):
            raise ValueError("it has a time zone" + " other than UTC" * (name == DATETIME))
        name = UTC_DATETIME
    if name == FRACTION and max(abs(obj.numerator), obj.denominator) >= _TOO_LARGE:
        raise ValueError("it is too large")
    return ("record", name, tuple(getattr(obj, field) for field in FIELDS[name]))


def build(name: str, fields: Sequence[int]) -> Any:
    if name == DECIMAL:
        return Decimal(f"{fields[0]}E{-fields[1]}")
    if name == UTC_DATETIME:
        return build(DATETIME, fields).replace(tzinfo=timezone.utc)
    return next(cls for cls, own in NAMES.items() if own == name)(*fields)


def exists(name: str, fields: Sequence[int]) -> bool:
    """Whether some object has just these fields."""
    try:
        return record_of(build(name, fields))[2] == tuple(fields)
    except (ValueError, ArithmeticError, TypeError):
        return False


def _clamped(number: int, low: int, high: int) -> int:
    return max(low, min(high, number))


def nearest(name: str, fields: Sequence[int]) -> tuple[int, ...]:
    """Fields that exist, for those that a blind change has left."""
    if name == DECIMAL:
        return (fields[0], _clamped(fields[1], 0, MAX_DRAWN_PLACES))
    if name == FRACTION:
        return Fraction(fields[0], fields[1] or 1).as_integer_ratio()
    if name == TIMEDELTA:
        limits = (10**8, 10**12, 10**18)
        return record_of(timedelta(*(_clamped(n, -limit, limit) for n, limit in zip(fields, limits))))[2]
    found = [_clamped(number, *_RANGES[field]) for number, field in zip(fields, FIELDS[name])]
    while not exists(name, found):
        found[2] -= 1  # the month is shorter
    return tuple(found)


def without_trailing_zeros(coefficient: int, places: int) -> tuple[int, int]:
    """The same for equal decimals."""
    zeros = len(str(coefficient)) - len(str(coefficient).rstrip("0"))
    return (coefficient // 10**zeros, places - zeros) if coefficient else (0, 0)
