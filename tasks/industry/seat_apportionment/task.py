"""Certifies the seats of party lists in an election by highest averages. It follows no one country's law.

A list's quotient for a seat is its votes divided by the method's divisor for the seats that it held before. The seats
go to the highest quotients, compared exactly: no list that could take another seat has a next quotient that beats the
one with which another list won its last seat. Of equal quotients, that of the earlier list wins.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_SEATS = 30
MAX_LISTS = 10
WINS_TO_QUALIFY = 2


class Method(Enum):
    DHONDT = "dhondt"
    SAINTE_LAGUE = "sainte-lague"
    MODIFIED_SAINTE_LAGUE = "modified sainte-lague"
    DANISH = "danish"


class Kind(Enum):
    PARTY = "party"
    COALITION = "coalition"
    MINORITY = "minority"


class Standing(Enum):
    PASSED = "passed"
    EXEMPT = "exempt"
    EXCLUDED = "excluded"


@dataclass(frozen=True)
class Entry:
    kind: Kind
    candidates: int


@dataclass(frozen=True)
class Election:
    """Each district gives its counts in ballot order. A missing count is 0, and those beyond the ballot are ignored."""

    method: Method
    seats: int
    threshold_percent: int
    ballot: list[Entry]
    districts: list[list[int]]


class Certificate(NamedTuple):
    standings: list[Standing]
    seats: list[int]
    vacant: int


def pre(election: Election) -> bool:
    return (
        0 <= election.seats <= MAX_SEATS
        and election.threshold_percent >= 0
        and len(election.ballot) <= MAX_LISTS
        and all(entry.candidates >= 0 for entry in election.ballot)
        and all(count >= 0 for district in election.districts for count in district)
    )


def _count(district: list[int], position: int) -> int:
    return district[position] if position < len(district) else 0


def _districts_won(election: Election, position: int) -> int:
    """A list wins a district by having more votes there than any other list."""
    rivals = [other for other in range(len(election.ballot)) if other != position]
    won = 0
    for district in election.districts:
        if all(_count(district, other) < _count(district, position) for other in rivals):
            won += 1
    return won


def _standing(election: Election, votes: list[int], position: int) -> Standing:
    """A list passes with the threshold's share of all votes, and a coalition with twice that.

    Below it, a minority's list is exempt, as is one that won enough districts. A list with no votes is always excluded.
    """
    kind = election.ballot[position].kind
    percent = election.threshold_percent * (2 if kind is Kind.COALITION else 1)
    if votes[position] == 0:
        return Standing.EXCLUDED
    if 100 * votes[position] >= percent * sum(votes):
        return Standing.PASSED
    if kind is Kind.MINORITY or _districts_won(election, position) >= WINS_TO_QUALIFY:
        return Standing.EXEMPT
    return Standing.EXCLUDED


def _divisor(method: Method, held: int) -> int:
    """The modified series 1.4, 3, 5, ... is scaled by 5 to whole numbers."""
    if method is Method.DHONDT:
        return held + 1
    if method is Method.SAINTE_LAGUE:
        return 2 * held + 1
    if method is Method.MODIFIED_SAINTE_LAGUE:
        return 7 if held == 0 else 10 * held + 5
    return 3 * held + 1


def _next_winner(method: Method, votes: list[int], limits: list[int], seats: list[int]) -> Optional[int]:
    winner = None
    best_votes, best_divisor = 0, 1
    for position, held in enumerate(seats):
        if held >= limits[position]:
            continue
        divisor = _divisor(method, held)
        if votes[position] * best_divisor > best_votes * divisor:
            winner = position
            best_votes, best_divisor = votes[position], divisor
    return winner


def apportion(election: Election) -> Certificate:
    """Return the standing and the seats of each list, in ballot order, and the number of seats left vacant.

    An excluded list gets no seat, and no list gets more than it has candidates. Seats stay vacant only if no list can
    take them.
    """
    positions = range(len(election.ballot))
    votes = [sum(_count(district, position) for district in election.districts) for position in positions]
    standings = [_standing(election, votes, position) for position in positions]
    limits = [
        0 if standing is Standing.EXCLUDED else entry.candidates for entry, standing in zip(election.ballot, standings)
    ]
    seats = [0 for _ in positions]
    for _ in range(election.seats):
        winner = _next_winner(election.method, votes, limits, seats)
        if winner is None:
            break
        seats[winner] += 1
    return Certificate(standings, seats, election.seats - sum(seats))


def check(candidate: Callable[[Election], Certificate]) -> bool:
    passed, exempt, excluded = Standing
    party, coalition, minority = (Entry(kind, 9) for kind in Kind)
    three = [party] * 3
    assert candidate(Election(Method.DHONDT, 7, 5, three, [[53, 24, 23]])).seats == [4, 2, 1]
    assert candidate(Election(Method.SAINTE_LAGUE, 7, 5, three, [[53, 24, 23]])).seats == [3, 2, 2]
    assert candidate(Election(Method.MODIFIED_SAINTE_LAGUE, 2, 0, three, [[5, 2]])).seats == [2, 0, 0]
    assert candidate(Election(Method.DANISH, 2, 0, three, [[7, 2]])).seats == [1, 1, 0]
    assert candidate(Election(Method.DHONDT, 2, 0, three, [[2, 4, 2]])).seats == [1, 1, 0]
    mixed = Election(Method.DHONDT, 8, 15, [party, coalition, minority], [[70, 20, 10, 99]])
    assert candidate(mixed) == Certificate([passed, excluded, exempt], [7, 0, 1], 0)
    short = Election(Method.DHONDT, 5, 20, [Entry(Kind.PARTY, 2), Entry(Kind.PARTY, 1)], [[50], [0, 1], [1, 2]])
    assert candidate(short) == Certificate([passed, exempt], [2, 1], 2)
    return True


if __name__ == "__main__":
    assert check(apportion)
