"""Builds the tokens of an SQL ORDER BY clause from the sort keys in a user's request.

Intended property: every token is a sortable column of the table or one of ORDER, BY, ASC, DESC, NULLS, LAST and
the comma, whatever the request says.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple

MAX_KEYS = 10
DESCENDING = ("DESC", "desc", "-")


@dataclass(frozen=True)
class Table:
    """The first sortable column, if there is one, is the primary key."""

    sortable: list[str]
    nullable: list[str]


class Key(NamedTuple):
    column: str
    direction: str


class Clause(NamedTuple):
    terms: list[Key]
    tokens: list[str]
    refused: int


def pre(table: Table, request: list[Key]) -> bool:
    return len(request) <= MAX_KEYS


def _direction(word: str) -> str:
    return "DESC" if word in DESCENDING else "ASC"


def _merge(request: list[Key]) -> list[Key]:
    merged: list[Key] = []
    places: dict[str, int] = {}
    for key in request:
        term = Key(key.column, _direction(key.direction))
        if key.column in places:
            merged[places[key.column]] = term
        else:
            places[key.column] = len(merged)
            merged.append(term)
    return merged


def _allowed(table: Table, keys: list[Key]) -> list[bool]:
    return [key.column in table.sortable for key in keys]


def _render(table: Table, terms: list[Key]) -> list[str]:
    tokens: list[str] = []
    for term in terms:
        tokens += [","] if tokens else ["ORDER", "BY"]
        tokens += [term.column, term.direction]
        if term.column in table.nullable:
            tokens += ["NULLS", "LAST"]
    return tokens


def order_by(table: Table, request: list[Key]) -> Clause:
    """Return the terms to sort by, their tokens, and how many keys were refused as not sortable.

    Each sortable column of the request gives one term, in the place of its first key and with the direction of its
    last. The primary key follows, ascending, if the request lacks it. Nulls sort last. No terms give no tokens.
    """
    refused = _allowed(table, request).count(False)
    merged = _merge(request)
    terms = [term for term, allowed in zip(merged, _allowed(table, merged)) if allowed]
    if table.sortable and all(key.column != table.sortable[0] for key in request):
        terms.append(Key(table.sortable[0], "ASC"))
    return Clause(terms, _render(table, terms), refused)


def check(candidate: Callable[[Table, list[Key]], Clause]) -> bool:
    table = Table(["id", "a", "b"], ["b"])
    assert candidate(Table([], []), [Key("a", "-")]) == Clause([], [], 1)
    assert candidate(table, []) == Clause([Key("id", "ASC")], ["ORDER", "BY", "id", "ASC"], 0)
    assert candidate(table, [Key("b", "-"), Key("c", "")]).tokens == "ORDER BY b DESC NULLS LAST , id ASC".split()
    assert candidate(table, [Key("id", "desc"), Key("a", "up")]).terms == [Key("id", "DESC"), Key("a", "ASC")]
    repeated = [Key("a", ""), Key("id", ""), Key("a", "DESC")]
    assert candidate(table, repeated).terms == [Key("a", "DESC"), Key("id", "ASC")]
    assert candidate(table, [Key("c", ""), Key("c", "")]).refused == 2
    return True


if __name__ == "__main__":
    assert check(order_by)
