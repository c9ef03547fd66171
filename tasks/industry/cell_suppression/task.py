"""Prepares one row of a table of business statistics for publication, so that no respondent's figure stands out.

A cell is hidden if it has too few respondents, or if one or two of them account for too much of it. That alone is not
enough where the row's total would give the cell away, so one more cell may be hidden as cover: the smallest that can
serve. A row whose total is published never has exactly one hidden cell. Columns are not considered.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_CELLS = 8
MAX_RETURNS = 8


@dataclass(frozen=True)
class Return:
    """A respondent may make several returns to a cell. Their sum is that respondent's share."""

    respondent: int
    amount: int


class Handling(Enum):
    BY_RULES = "by rules"
    WAIVED = "waived"
    WITHHELD = "withheld"


@dataclass(frozen=True)
class Cell:
    """A cell is waived if its respondents have agreed to its publication, and withheld if the office forbids that."""

    returns: list[Return]
    handling: Handling


@dataclass(frozen=True)
class Rules:
    min_respondents: int
    max_percent_of_one: int
    max_percent_of_two: int


class Risk(Enum):
    SAFE = "safe"
    WITHHELD = "withheld"
    TOO_FEW = "too few"
    ONE_DOMINATES = "one dominates"
    TWO_DOMINATE = "two dominate"


class Row(NamedTuple):
    risks: list[Risk]
    cover: Optional[int]
    values: list[Optional[int]]
    total: Optional[int]


def pre(rules: Rules, cells: list[Cell]) -> bool:
    return len(cells) <= MAX_CELLS and all(len(cell.returns) <= MAX_RETURNS for cell in cells)


def _shares(cell: Cell) -> list[int]:
    """Return the respondents' shares, largest first and without signs, as a loss reveals as much as a profit."""
    sums: dict[int, int] = {}
    for entry in cell.returns:
        sums[entry.respondent] = sums.get(entry.respondent, 0) + entry.amount
    return sorted((abs(share) for share in sums.values()), reverse=True)


def _value(cell: Cell) -> int:
    return sum(entry.amount for entry in cell.returns)


def _risk(rules: Rules, cell: Cell) -> Risk:
    """Return the first rule that the cell breaks. A cell that is empty or waived breaks none."""
    shares = _shares(cell)
    if cell.handling is Handling.WAIVED or not shares:
        return Risk.SAFE
    if cell.handling is Handling.WITHHELD:
        return Risk.WITHHELD
    if len(shares) < rules.min_respondents:
        return Risk.TOO_FEW
    whole = sum(shares)
    if 100 * shares[0] > rules.max_percent_of_one * whole:
        return Risk.ONE_DOMINATES
    if len(shares) > 1 and 100 * (shares[0] + shares[1]) > rules.max_percent_of_two * whole:
        return Risk.TWO_DOMINATE
    return Risk.SAFE


def _needs_cover(unsafe: list[Cell]) -> bool:
    """One hidden cell follows from the total. Of two, one's sole respondent could work out the other."""
    if len(unsafe) == 1:
        return True
    if len(unsafe) == 2:
        return any(len(_shares(cell)) == 1 for cell in unsafe)
    return False


def _cheapest_cover(cells: list[Cell], risks: list[Risk]) -> Optional[int]:
    """Choose the safe cell whose value is nearest 0, and of equals the first. An empty cell cannot serve."""
    best = None
    for position, cell in enumerate(cells):
        if risks[position] is not Risk.SAFE or not cell.returns:
            continue
        if best is None or abs(_value(cell)) < abs(_value(cells[best])):
            best = position
    return best


def protect_row(rules: Rules, cells: list[Cell]) -> Row:
    """Return each cell's risk, the position of the cover if there is one, and the figures, with None where hidden.

    The total is hidden only if cover is needed and no cell can give it.
    """
    risks = [_risk(rules, cell) for cell in cells]
    unsafe = [cell for cell, risk in zip(cells, risks) if risk is not Risk.SAFE]
    total: Optional[int] = sum(_value(cell) for cell in cells)
    cover = None
    if _needs_cover(unsafe):
        cover = _cheapest_cover(cells, risks)
        if cover is None:
            total = None
    values: list[Optional[int]] = []
    for position, cell in enumerate(cells):
        if risks[position] is Risk.SAFE and position != cover:
            values.append(_value(cell))
        else:
            values.append(None)
    return Row(risks, cover, values, total)


def check(candidate: Callable[[Rules, list[Cell]], Row]) -> bool:
    def cell(*amounts: int) -> Cell:
        return Cell([Return(respondent, amount) for respondent, amount in enumerate(amounts)], Handling.BY_RULES)

    safe, withheld, few, one, two = Risk
    rules = Rules(3, 60, 80)
    even, small = cell(4, 4, 2), cell(1, 1, 1)
    assert candidate(rules, [even, cell()]) == Row([safe, safe], None, [10, 0], 10)
    row = [even, cell(5, 5), small, small]
    assert candidate(rules, row) == Row([safe, few, safe, safe], 2, [10, None, None, 3], 26)
    assert candidate(rules, [cell(-7, 2, 1), cell(5, 4, 1), even]) == Row([one, two, safe], None, [None, None, 10], 16)
    sole = Cell([Return(1, 2), Return(1, 2), Return(1, 2)], Handling.BY_RULES)
    assert candidate(rules, [sole, cell(5, 5), even]) == Row([few, few, safe], 2, [None, None, None], 26)
    assert candidate(rules, [sole, cell()]) == Row([few, safe], None, [None, 0], None)
    assert candidate(rules, [Cell(sole.returns, Handling.WAIVED)]) == Row([safe], None, [6], 6)
    assert candidate(rules, [Cell(even.returns, Handling.WITHHELD)]) == Row([withheld], None, [None], None)
    return True


if __name__ == "__main__":
    assert check(protect_row)
