"""Tallies a shareholders' vote, during which shares may change hands and members may name proxies.

Members are numbered from 0. Each has an agent, who is at first the member itself. A ballot casts all the shares
of the members whose agent is the voter: delegation does not pass along a chain. Once its agent has voted, a
member is counted, and its holding and its agent are frozen.

Intended property: no share counts twice. The votes for and against never add up to more than all the shares.
"""

from enum import Enum
from typing import Callable, NamedTuple

MAX_MEMBERS = 6
MAX_EVENTS = 16


class Kind(Enum):
    TRANSFER = "transfer"
    DELEGATE = "delegate"
    IN_FAVOUR = "in_favour"
    AGAINST = "against"


class Event(NamedTuple):
    """`other` is the recipient or the new agent, and a ballot ignores it. Only a transfer uses `amount`."""

    kind: Kind
    member: int
    other: int
    amount: int


class Tally(NamedTuple):
    """`accepted` has an item for each event, and `holdings` one for each member, as at the close."""

    accepted: list[bool]
    holdings: list[int]
    in_favour: int
    against: int


def pre(shares: list[int], events: list[Event]) -> bool:
    return len(shares) <= MAX_MEMBERS and len(events) <= MAX_EVENTS and all(count >= 0 for count in shares)


def _is_allowed(event: Event, holdings: list[int], agents: list[int], voted: set[int]) -> bool:
    member, other = event.member, event.other
    if not 0 <= member < len(holdings):
        return False
    if event.kind in (Kind.IN_FAVOUR, Kind.AGAINST):
        return member not in voted
    if not 0 <= other < len(holdings):
        return False
    if event.kind is Kind.DELEGATE:
        return agents[member] not in voted and other not in voted
    if agents[member] in voted or agents[other] in voted:
        return False
    return 0 < event.amount <= holdings[member]


def tally(shares: list[int], events: list[Event]) -> Tally:
    """Take the events in order. One that is refused changes nothing, and only members can take part.

    A member has one ballot, even if it carries no shares. A member that is not frozen may name any agent that
    has not voted, itself included. A transfer moves at least one share, and no more than the sender holds.
    """
    holdings = list(shares)
    agents = list(range(len(shares)))
    voted: set[int] = set()
    votes = {Kind.IN_FAVOUR: 0, Kind.AGAINST: 0}
    accepted = []
    for event in events:
        allowed = _is_allowed(event, holdings, agents, voted)
        accepted.append(allowed)
        if not allowed:
            continue
        if event.kind is Kind.TRANSFER:
            holdings[event.member] -= event.amount
            holdings[event.other] += event.amount
        elif event.kind is Kind.DELEGATE:
            agents[event.member] = event.other
        else:
            voted.add(event.member)
            votes[event.kind] += sum(held for held, agent in zip(holdings, agents) if agent == event.member)
    return Tally(accepted, holdings, votes[Kind.IN_FAVOUR], votes[Kind.AGAINST])


def check(candidate: Callable[[list[int], list[Event]], Tally]) -> bool:
    def give(member: int, other: int, amount: int) -> Event:
        return Event(Kind.TRANSFER, member, other, amount)

    def name(member: int, agent: int) -> Event:
        return Event(Kind.DELEGATE, member, agent, 0)

    yes = [Event(Kind.IN_FAVOUR, member, 0, 0) for member in range(4)]
    no = [Event(Kind.AGAINST, member, 0, 0) for member in range(4)]
    shares = [5, 3, 2]
    assert candidate(shares, [yes[0], no[1], no[0], yes[3]]) == Tally([True, True, False, False], shares, 5, 3)
    assert candidate(shares, [give(0, 1, 4), yes[1], no[0]]) == Tally([True] * 3, [1, 7, 2], 7, 1)
    assert candidate(shares, [give(2, 1, 3), give(2, 1, 0), give(2, 3, 1)]).accepted == [False] * 3
    assert candidate(shares, [yes[0], give(0, 1, 5), no[1]]) == Tally([True, False, True], shares, 5, 3)
    assert candidate(shares, [name(0, 1), name(1, 2), yes[2], no[1]]) == Tally([True] * 4, shares, 5, 5)
    assert candidate(shares, [name(0, 1), name(0, 0), no[1], yes[0]]) == Tally([True] * 4, shares, 5, 3)
    frozen = candidate(shares, [name(0, 1), yes[1], name(0, 2), name(2, 1), give(2, 0, 1)])
    assert frozen == Tally([True, True, False, False, False], shares, 8, 0)
    return True


if __name__ == "__main__":
    assert check(tally)
