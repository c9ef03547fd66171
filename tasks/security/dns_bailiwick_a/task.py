"""Chooses the records of a DNS reply that a resolver may cache. It is a simplified model, and follows no standard.

A name is a list of labels from the top level down, and lies within each name that it begins with, itself included.
The reply comes from a server for `zone`. Its chain is the name in the question, and each name that this leads to by
at most MAX_HOPS aliases. Only aliases in the answer section whose owners lie within the zone are followed.

Intended property: no record is cached whose owner lies outside the zone.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_RECORDS = 8
MAX_HOPS = 2
MAX_TTL = 9

Name = list[str]


class Part(Enum):
    ANSWER = "answer"
    AUTHORITY = "authority"
    ADDITIONAL = "additional"


class Kind(Enum):
    ADDRESS = "A"
    ALIAS = "CNAME"
    SERVER = "NS"


@dataclass(frozen=True)
class Record:
    """`part` is the section of the reply. The target of an address record means nothing."""

    part: Part
    kind: Kind
    owner: Name
    target: Name
    ttl: int


class Entry(NamedTuple):
    position: int
    lifetime: int


def pre(zone: Name, question: Name, reply: list[Record]) -> bool:
    return len(reply) <= MAX_RECORDS


def _within(name: Name, zone: Name) -> bool:
    return name[: len(zone)] == zone


def _chain(question: Name, trusted: list[Record]) -> list[Name]:
    aliases = [record for record in trusted if record.part is Part.ANSWER and record.kind is Kind.ALIAS]
    chain = [question]
    for _ in range(MAX_HOPS):
        chain += [record.target for record in aliases if record.owner in chain]
    return chain


def _delegates(record: Record, chain: list[Name]) -> bool:
    if record.part is not Part.AUTHORITY or record.kind is not Kind.SERVER:
        return False
    return any(_within(name, record.owner) for name in chain)


def _lifetime(record: Record, reply: list[Record]) -> int:
    ttls = [other.ttl for other in reply if other.owner == record.owner and other.kind is record.kind]
    return max(0, min([MAX_TTL, *ttls]))


def cacheable(zone: Name, question: Name, reply: list[Record]) -> list[Entry]:
    """Return the records to cache, by their positions in the reply, in ascending order.

    Of the records within the zone, these are the addresses and aliases in the answer section whose owners are on the
    chain; the server records in the authority section within whose owners some name of the chain lies; and the
    addresses in the additional section for the targets of those server records.

    A record's lifetime is the least TTL in the reply for its owner and kind, brought into the range 0 to MAX_TTL.
    """
    trusted = [record for record in reply if _within(record.owner, zone)]
    chain = _chain(question, trusted)
    servers = [record.target for record in trusted if _delegates(record, chain)]
    entries: list[Entry] = []
    for position, record in enumerate(reply):
        if record.part is Part.ANSWER:
            keep = record in trusted and record.kind is not Kind.SERVER and record.owner in chain
        elif record.part is Part.AUTHORITY:
            keep = record in trusted and _delegates(record, chain)
        else:
            keep = record in trusted and record.kind is Kind.ADDRESS and record.owner in servers
        if keep:
            entries.append(Entry(position, _lifetime(record, reply)))
    return entries


def check(candidate: Callable[[Name, Name, list[Record]], list[Entry]]) -> bool:
    def alias(owner: Name, target: Name) -> Record:
        return Record(Part.ANSWER, Kind.ALIAS, owner, target, 5)

    def address(part: Part, owner: Name, ttl: int) -> Record:
        return Record(part, Kind.ADDRESS, owner, [], ttl)

    zone, a, b, c, d, far = ["z"], ["z", "a"], ["z", "b"], ["z", "c"], ["z", "d"], ["y", "a"]
    assert candidate(zone, a, []) == []
    assert candidate(zone, a, [address(Part.ANSWER, b, 60), alias(a, b)]) == [(0, 9), (1, 5)]
    assert candidate(zone, a, [alias(a, far), address(Part.ANSWER, far, 3), alias(far, b)]) == [(0, 5)]
    long = [alias(a, b), alias(b, c), alias(c, d), address(Part.ANSWER, d, 3)]
    assert candidate(zone, a, long) == [(0, 5), (1, 5), (2, 5)]
    server = Record(Part.AUTHORITY, Kind.SERVER, zone, b, -1)
    glue = [address(Part.ADDITIONAL, b, 7), address(Part.ADDITIONAL, c, 2), address(Part.ADDITIONAL, b, 4)]
    assert candidate(zone, a, [server, *glue]) == [(0, 0), (1, 4), (3, 4)]
    above, beside = Record(Part.AUTHORITY, Kind.SERVER, [], b, 5), Record(Part.AUTHORITY, Kind.SERVER, d, c, 5)
    assert candidate(zone, a, [above, beside, *glue]) == []
    assert candidate(zone, a, [alias(a, d), beside, *glue]) == [(0, 5), (1, 5), (3, 2)]
    return True


if __name__ == "__main__":
    assert check(cacheable)
