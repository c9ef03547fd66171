"""Chooses the NSEC records with which a signed DNS zone proves that a name or a type does not exist.

A simplified model of RFC 4034 and RFC 4035: it leaves out signatures, delegations, DNAME and the wire format,
and knows four record types. A name is a list of labels from the apex down, so in the zone `example.` the name
`www.eu.example.` is ["eu", "www"] and the apex is []. Case is not folded here: the caller does that.

Names are in canonical order: label by label, each by code point, and an absent label or character comes first.
The owners are the apex and the names that have records. A name exists if it is an owner or an ancestor of one.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_RECORDS = 6
MAX_LABELS = 4
MAX_LABEL_LENGTH = 6
WILDCARD = "*"


class Kind(Enum):
    A = "a"
    CNAME = "cname"
    MX = "mx"
    TXT = "txt"


class Outcome(Enum):
    ANSWER = "answer"
    NO_DATA = "no_data"
    WILDCARD_ANSWER = "wildcard_answer"
    WILDCARD_NO_DATA = "wildcard_no_data"
    NAME_ERROR = "name_error"


@dataclass(frozen=True)
class Record:
    name: list[str]
    kind: Kind


@dataclass(frozen=True)
class Nsec:
    """An owner, the next one (the apex after the last), and the owner's types in the order of `Kind`."""

    owner: list[str]
    successor: list[str]
    kinds: list[Kind]


@dataclass(frozen=True)
class Response:
    """`encloser` is the longest name that exists among the query name and its ancestors.

    `proof` is the NSEC of the last owner at or before the query name. If that name does not exist,
    `wildcard_proof` is the same for the wildcard directly below the encloser. Otherwise it is None.
    `authority` has the records to send: none with an ANSWER, only `proof` with a WILDCARD_ANSWER, and otherwise
    `proof` and then `wildcard_proof`, if that is a further record.
    """

    outcome: Outcome
    encloser: list[str]
    proof: Nsec
    wildcard_proof: Optional[Nsec]
    authority: list[Nsec]


def pre(zone: list[Record], name: list[str], kind: Kind) -> bool:
    return len(zone) <= MAX_RECORDS and _is_short(name) and all(_is_short(record.name) for record in zone)


def _is_short(name: list[str]) -> bool:
    return len(name) <= MAX_LABELS and all(len(label) <= MAX_LABEL_LENGTH for label in name)


def _precedes(first: list[str], second: list[str]) -> bool:
    for left, right in zip(first, second):
        if left != right:
            return left < right
    return len(first) < len(second)


def _nsec(zone: list[Record], name: list[str]) -> Nsec:
    owner: list[str] = []
    successor: list[str] = []
    for record in zone:
        if _precedes(name, record.name):
            if not successor or _precedes(record.name, successor):
                successor = record.name
        elif _precedes(owner, record.name):
            owner = record.name
    kinds = [kind for kind in Kind if Record(owner, kind) in zone]
    return Nsec(owner, successor, kinds)


def _shared_labels(first: list[str], second: list[str]) -> int:
    count = 0
    for left, right in zip(first, second):
        if left != right:
            break
        count += 1
    return count


def _encloser(name: list[str], nsec: Nsec) -> list[str]:
    """Find the closest encloser from the one record, as a validator must."""
    depth = max(_shared_labels(name, nsec.owner), _shared_labels(name, nsec.successor))
    return name[:depth]


def _answers(name: list[str], nsec: Nsec, kind: Kind) -> bool:
    return nsec.owner == name and (kind in nsec.kinds or Kind.CNAME in nsec.kinds)


def _authority(outcome: Outcome, proof: Nsec, wildcard_proof: Optional[Nsec]) -> list[Nsec]:
    if outcome is Outcome.ANSWER:
        return []
    if outcome is Outcome.WILDCARD_ANSWER or wildcard_proof is None or wildcard_proof == proof:
        return [proof]
    return [proof, wildcard_proof]


def respond(zone: list[Record], name: list[str], kind: Kind) -> Response:
    """Classify a query, and return the records that justify the outcome.

    A name that exists gives ANSWER if it has the type or a CNAME, and NO_DATA if not. For any other name, the
    wildcard below the encloser is treated in the same way if it exists. If it does not, that is a NAME_ERROR.
    """
    proof = _nsec(zone, name)
    encloser = _encloser(name, proof)
    if encloser == name:
        outcome = Outcome.ANSWER if _answers(name, proof, kind) else Outcome.NO_DATA
        return Response(outcome, encloser, proof, None, _authority(outcome, proof, None))
    source = encloser + [WILDCARD]
    wildcard_proof = _nsec(zone, source)
    if _encloser(source, wildcard_proof) != source:
        outcome = Outcome.NAME_ERROR
    elif _answers(source, wildcard_proof, kind):
        outcome = Outcome.WILDCARD_ANSWER
    else:
        outcome = Outcome.WILDCARD_NO_DATA
    return Response(outcome, encloser, proof, wildcard_proof, _authority(outcome, proof, wildcard_proof))


def check(candidate: Callable[[list[Record], list[str], Kind], Response]) -> bool:
    zone = [Record(["z"], Kind.CNAME), Record(["eu", "www"], Kind.A), Record(["eu", "*"], Kind.MX)]
    apex = Nsec([], ["eu", "*"], [])
    star = Nsec(["eu", "*"], ["eu", "www"], [Kind.MX])
    last = Nsec(["z"], [], [Kind.CNAME])
    assert candidate(zone, ["eu", "www"], Kind.A).outcome is Outcome.ANSWER
    assert candidate(zone, ["z"], Kind.TXT) == Response(Outcome.ANSWER, ["z"], last, None, [])
    assert candidate(zone, ["eu"], Kind.A) == Response(Outcome.NO_DATA, ["eu"], apex, None, [apex])
    assert candidate(zone, ["eu", "a"], Kind.MX) == Response(Outcome.WILDCARD_ANSWER, ["eu"], star, star, [star])
    assert candidate(zone, ["eu", "x"], Kind.A).outcome is Outcome.WILDCARD_NO_DATA
    assert candidate(zone, ["zz"], Kind.A) == Response(Outcome.NAME_ERROR, [], last, apex, [last, apex])
    assert candidate(zone, ["eu", "www", "a"], Kind.MX).outcome is Outcome.NAME_ERROR
    assert candidate([Record(["*", "a"], Kind.A)], ["b"], Kind.A).outcome is Outcome.WILDCARD_NO_DATA
    return True


if __name__ == "__main__":
    assert check(respond)
