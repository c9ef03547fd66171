"""Replicated additive secret sharing of one byte, among parties that sit in a ring.

The secret is the sum of one piece for each party, modulo 256. A party holds its own piece and a copy of the
piece of the party before it; party 0 comes after the last. With two or more parties, one share may be lost
without harm, and one that is altered cannot change the secret: the opening fails, and its party is a suspect.
Nothing is claimed of secrecy, which depends on how the caller draws the masks.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MODULUS = 256
MAX_PARTIES = 16


@dataclass(frozen=True)
class Share:
    own: int
    copy: int


class Status(Enum):
    OK = "ok"
    DISPUTED = "disputed"
    INCOMPLETE = "incomplete"


@dataclass(frozen=True)
class Opening:
    """Unless the status is OK, the secret is 0 and there are no pieces."""

    status: Status
    secret: int
    pieces: list[int]
    suspects: list[int]


def pre_split(secret: int, masks: list[int]) -> bool:
    return len(masks) < MAX_PARTIES


def pre_combine(factor: int, left: list[Share], right: list[Share], constant: int) -> bool:
    return len(left) <= MAX_PARTIES


def pre_reconstruct(shares: list[Optional[Share]]) -> bool:
    return len(shares) <= MAX_PARTIES


def pre_repair(shares: list[Optional[Share]]) -> bool:
    return len(shares) <= MAX_PARTIES


def split(secret: int, masks: list[int]) -> list[Share]:
    """Deal one share more than there are masks, which the caller draws at random.

    The masks are the first pieces, and the last piece makes up the secret. All are reduced to bytes.
    """
    pieces = [mask % MODULUS for mask in masks]
    pieces.append((secret - sum(pieces)) % MODULUS)
    return [Share(piece, pieces[party - 1]) for party, piece in enumerate(pieces)]


def combine(factor: int, left: list[Share], right: list[Share], constant: int) -> list[Share]:
    """Share factor * left + right + constant, or return [] if the numbers of parties differ.

    Each party works on its own two shares alone. The constant goes into piece 0, and into the copy of it.
    """
    if len(left) != len(right):
        return []
    shares = []
    for party, (x, y) in enumerate(zip(left, right)):
        own = factor * x.own + y.own
        copy = factor * x.copy + y.copy
        if party == 0:
            own += constant
        if (party - 1) % len(left) == 0:
            copy += constant
        shares.append(Share(own % MODULUS, copy % MODULUS))
    return shares


def _is_well_formed(share: Share) -> bool:
    return 0 <= share.own < MODULUS and 0 <= share.copy < MODULUS


def _claims(shares: list[Optional[Share]]) -> list[set[int]]:
    """The values that are claimed for each piece."""
    claims: list[set[int]] = [set() for _ in shares]
    for party, share in enumerate(shares):
        if share is None or not _is_well_formed(share):
            continue
        claims[party].add(share.own)
        claims[party - 1].add(share.copy)
    return claims


def _suspects(disputed: list[int], parties: int) -> list[int]:
    suspects = set(range(parties))
    for piece in disputed:
        suspects &= {piece, (piece + 1) % parties}
    return sorted(suspects)


def reconstruct(shares: list[Optional[Share]]) -> Opening:
    """Open a secret from the shares in party order. One that is None, or is not two bytes, counts as lost.

    It is DISPUTED if two claims for a piece differ. The suspects, ascending, are then the parties without whose
    share the rest would agree; otherwise there are none. It is INCOMPLETE if all agree but some piece is lost.
    """
    claims = _claims(shares)
    disputed = [piece for piece, values in enumerate(claims) if len(values) > 1]
    if disputed:
        return Opening(Status.DISPUTED, 0, [], _suspects(disputed, len(shares)))
    pieces = []
    for values in claims:
        if not values:
            return Opening(Status.INCOMPLETE, 0, [], [])
        pieces.append(values.pop())
    return Opening(Status.OK, sum(pieces) % MODULUS, pieces, [])


def repair(shares: list[Optional[Share]]) -> list[Optional[Share]]:
    """Rebuild each lost share from its two neighbours, without opening the secret. The others stay as they are.

    If a neighbour was lost too, the share is None.
    """
    held = [share if share is not None and _is_well_formed(share) else None for share in shares]
    repaired: list[Optional[Share]] = []
    for party, share in enumerate(held):
        before = held[party - 1]
        after = held[(party + 1) % len(held)]
        if share is not None:
            repaired.append(share)
        elif before is None or after is None:
            repaired.append(None)
        else:
            repaired.append(Share(own=after.copy, copy=before.own))
    return repaired


def check(
    deal: Callable[[int, list[int]], list[Share]],
    mix: Callable[[int, list[Share], list[Share], int], list[Share]],
    recover: Callable[[list[Optional[Share]]], Opening],
    mend: Callable[[list[Optional[Share]]], list[Optional[Share]]],
) -> bool:
    a, b, c = deal(42, [200, -156])
    assert [a, b, c] == [Share(200, 254), Share(100, 200), Share(254, 100)]
    assert deal(-1, []) == [Share(255, 255)]
    assert recover(list(mix(2, [a, b, c], deal(7, [1, 2]), 9))).secret == 100
    assert mix(3, deal(5, []), deal(1, []), 1) == [Share(17, 17)]
    assert mix(1, [a], [b, c], 0) == []
    assert recover([]) == Opening(Status.OK, 0, [], [])
    assert recover([a, None, c]) == Opening(Status.OK, 42, [200, 100, 254], [])
    assert recover([Share(256, 0), b, c]).secret == 42
    assert recover([a, None, None]).status is Status.INCOMPLETE
    assert recover([a, Share(101, 200), c]) == Opening(Status.DISPUTED, 0, [], [1, 2])
    assert recover([Share(1, 2), b, c]).suspects == [0]
    assert recover([Share(1, 2), Share(3, 4), c]).suspects == []
    assert mend([a, None, c]) == mend([a, b, Share(-1, 0)]) == [a, b, c]
    assert mend([a, None, Share(0, 256)]) == [a, None, None]
    return True


if __name__ == "__main__":
    assert check(split, combine, reconstruct, repair)
