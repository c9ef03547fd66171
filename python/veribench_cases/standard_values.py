"""Decimals, fractions, dates and times to try: random ones, neighbours, and those that hold a constant."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import Any, Protocol

from .standard import DATE, DECIMAL, FIELDS, FRACTION, NAMES, TIME, TIMEDELTA, build, exists, nearest, record_of
from .values import Value

# A larger `Decimal` leaves too few of Python's 28 digits for any arithmetic.
MAX_PLACED = 10**20
MAX_DRAWN = 2**32
_YEARS = (2023, 2024, 2024, 2025, 2000, 1999, 2100, 1900, 1970, 1969)
_UNITS = ("days", "hours", "minutes", "seconds", "milliseconds", "microseconds")
_NUMERAL = re.compile(r"-?[0-9]{0,20}\.?[0-9]{1,12}")


class Draws(Protocol):
    """What is needed of a `Drawer`."""

    mode: float

    def below(self, limit: int) -> int: ...
    def pick(self, items: Any) -> Any: ...
    def chance(self, probability: float) -> bool: ...
    def integer(self) -> int: ...


def _record(name: str, *fields: int) -> Value:
    return ("record", name, nearest(name, fields))


def _clock(draw: Draws) -> list[int]:
    """Most are whole hours, minutes or seconds."""
    fields = [draw.pick((0, 12, 23, draw.below(24), draw.below(24)))]
    fields += [draw.pick((0, 1, limit // 2, limit - 1, draw.below(limit))) for limit in (60, 60, 10**6)]
    kept = draw.pick((0, 1, 2, 2, 3, 3, 4))
    return fields[:kept] + [0] * (4 - kept)


def drawn(name: str, draw: Draws) -> Value:
    if name == DECIMAL:
        places = draw.pick((0, 0, 1, 2, 2, 2, 3, 4))
        whole = max(-MAX_DRAWN, min(MAX_DRAWN, draw.integer()))
        # A half is where the ways of rounding differ.
        part = draw.pick((0, 10**places // 2, draw.below(10**places), draw.below(10**places) // 10 * 10 + 5))
        return _record(name, whole if draw.chance(0.25) else whole * 10**places + part % 10**places, places)
    if name == FRACTION:
        return _record(name, draw.integer(), draw.pick((1, 2, 3, 4, 6, 10, abs(draw.integer()))))
    if name == TIMEDELTA:
        units = [draw.pick(_UNITS[: draw.pick((1, 4, 6))]) for _ in range(draw.pick((1, 1, 2)))]
        return record_of(timedelta(**{unit: max(-(10**5), min(10**5, draw.integer())) for unit in units}))
    if name == TIME:
        return _record(name, *_clock(draw))
    year = draw.pick(_YEARS[:4] if draw.mode < 0.5 else (*_YEARS, 1900 + draw.below(300), 2 + draw.below(9990)))
    day = (year, draw.pick((1, 2, 2, 3, 12, *range(1, 13))), draw.pick((1, 28, 29, 30, 31, *range(1, 32, 3))))
    return _record(name, *day) if name == DATE else _record(name, *day, *_clock(draw))


def _moved(value: Value, step: Any) -> Iterator[Value]:
    name = value[1]
    try:
        if name == TIME:
            yield record_of((datetime.combine(date(2000, 1, 1), build(name, value[2])) + step).time())
        else:
            yield record_of(build(name, value[2]) + step)
    except OverflowError:
        pass


def neighbours(value: Value) -> Iterator[Value]:
    """Just above and just below it, at each scale."""
    name = value[1]
    steps: list[Any]
    if name == DECIMAL:
        steps = [Decimal(1).scaleb(-places) for places in dict.fromkeys((2, max(value[2][1], 2) + 1, 0)) if places < 13]
    elif name == FRACTION:
        steps = [Fraction(1, 100 * value[2][1]), Fraction(1, value[2][1]), 1]
    else:
        steps = [timedelta(**{unit: 1}) for unit in (("days",) if name == DATE else ("microseconds", *_UNITS[3::-1]))]
    for step in steps:
        yield from _moved(value, step)
        yield from _moved(value, -step)


def near(value: Value, draw: Draws) -> Value:
    """A neighbour, or for a date one that is some days or weeks away."""
    if value[1] not in (DECIMAL, FRACTION, TIME) and draw.chance(0.5):
        return next(_moved(value, timedelta(days=max(-(10**4), min(10**4, draw.integer())))), value)
    return draw.pick(list(neighbours(value)) or [value])


def holding(constant: int, value: Value) -> Iterator[Value]:
    """Versions of the value with an integer as an amount, as a count of some unit, or as a field."""
    name, fields = value[1:]
    if name == DECIMAL and abs(constant) < MAX_PLACED:
        yield from (_record(name, *pair) for pair in ((constant, 0), (constant, 2), (constant * 100 + 1, 2)))
        yield from (_record(name, *pair) for pair in ((constant * 100 - 1, 2), (constant, 3)))
    elif name == FRACTION:
        yield from (_record(name, constant, 1), _record(name, fields[0], constant), _record(name, constant, fields[1]))
    elif name == TIMEDELTA:
        units = [unit for unit in _UNITS if abs(constant) < timedelta(days=10**6) / timedelta(**{unit: 1})]
        yield from (record_of(timedelta(**{unit: constant})) for unit in units)
    elif name != DECIMAL:
        for i in range(len(fields)):
            if exists(name, changed := (*fields[:i], constant, *fields[i + 1 :])):
                yield ("record", name, changed)
        if name != TIME and constant > 9999:
            counts = [(1, constant - 1, 0), (1970, constant, 0), (1970, 0, constant * 10**6), (1970, 0, constant)]
            for year, days, microseconds in counts:
                if days < 10**7 and microseconds < 10**18:
                    yield from _moved(_record(name, year, 1, 1, 0, 0, 0, 0), timedelta(days, 0, microseconds))


def written_in(statement: ast.AST, scope: dict[str, Any]) -> Iterator[Value]:
    """The values that code spells out, as in `Decimal("0.075")` and `timedelta(days=30)`."""
    for node in ast.walk(statement):
        if isinstance(node, ast.Constant) and type(node.value) in (str, float) and _NUMERAL.fullmatch(str(node.value)):
            yield from (record_of(Decimal(str(node.value))), record_of(Fraction(str(node.value))))
        if not isinstance(node, ast.Call):
            continue
        cls = scope.get(getattr(node.func, "id", ""))
        if isinstance(node.func, ast.Attribute):
            cls = next((known for known in NAMES if known.__name__ == node.func.attr), None)
        if isinstance(cls, type) and cls in NAMES:
            try:
                given = {word.arg or "": ast.literal_eval(word.value) for word in node.keywords if word.arg != "tzinfo"}
                yield record_of(cls(*map(ast.literal_eval, node.args), **given))
            except (ValueError, TypeError, ArithmeticError):
                pass


def converted(value: Value, name: str) -> Value | None:
    """The value itself if it has that name. A date or a datetime also stands for the other kinds."""
    if value[1] == name:
        return value
    if FIELDS[name][0] == FIELDS[value[1]][0] == "year":
        return _record(name, *value[2], 0, 0, 0, 0)
    return None


def smallest_of(name: str) -> list[Value]:
    rows: list[tuple[int, ...]]
    if name == DECIMAL:
        rows = [(0, 0), (1, 0), (5, 1), (-1, 0), (2, 0), (1, 2), (15, 1), (100, 2), (25, 1), (-5, 1), (5, 3), (10, 0)]
    elif name == FRACTION:
        rows = [(0, 1), (1, 1), (1, 2), (-1, 1), (2, 1), (1, 3), (3, 2), (-1, 2), (2, 3), (5, 2), (3, 1), (-3, 2)]
    elif name == TIMEDELTA:
        rows = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, 3600, 0), (2, 0, 0), (0, 0, 1), (0, -1, 0), (7, 0, 0)]
    elif name == TIME:
        rows = [(0, 0, 0, 0), (12, 0, 0, 0), (9, 30, 0, 0), (23, 59, 59, 0), (0, 0, 1, 0), (0, 0, 0, 1), (17, 0, 0, 0)]
    else:
        days = [(2024, 1, day) for day in range(1, 8)] + [(2024, 2, 29), (2023, 12, 31), (2023, 2, 28), (2024, 3, 1)]
        rows = [(*day, *clock) for day in days for clock in ((0, 0, 0, 0), (12, 30, 0, 0))]
    return list(dict.fromkeys(_record(name, *row) for row in rows))
