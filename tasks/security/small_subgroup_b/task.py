"""One side of a Diffie-Hellman key agreement, in groups that are far too small for real use.

Each group has a prime modulus and a generator of prime order. The powers of the generator form the subgroup in
which keys are meant to lie. A peer whose public value is the generator to some power finds the same secret, by
raising our public value to that power.

Intended property: every secret that is derived lies in the generator's subgroup and is not 1, so that a peer cannot
confine it to a subgroup of another order.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional


class Group(Enum):
    SMALL = "small"
    LARGE = "large"
    LEGACY = "legacy"


class Fault(Enum):
    BAD_KEY = "the private key is not from 1 to the order less 1"
    OUT_OF_RANGE = "the peer's value is not from 2 to the modulus less 2"
    WRONG_ORDER = "the peer's value is not in the subgroup"


class Keys(NamedTuple):
    public_value: int
    secret: int


class Agreement(NamedTuple):
    fault: Optional[Fault]
    keys: Optional[Keys]


def _parameters(group: Group) -> tuple[int, int, int]:
    """Return the modulus, the generator and its order."""
    if group is Group.SMALL:
        return 11, 3, 5
    if group is Group.LARGE:
        return 23, 2, 11
    return 29, 7, 7


def _is_square(value: int, modulus: int) -> bool:
    """Compute the Jacobi symbol, which is cheaper than a power."""
    sign = 1
    while value != 0:
        while value % 2 == 0:
            value //= 2
            if modulus % 8 in (3, 5):
                sign = -sign
        if value % 4 == 3 and modulus % 4 == 3:
            sign = -sign
        value, modulus = modulus % value, value
    return sign == 1


def _in_subgroup(value: int, modulus: int, order: int) -> bool:
    """Where the modulus is a safe prime, the subgroup consists of the squares."""
    if modulus == 2 * order + 1:
        return _is_square(value, modulus)
    return 1 < value < modulus - 1


def agree(group: Group, key: int, peer: int) -> Agreement:
    """Return our public value and the shared secret for a private key, or else the first fault, in Fault's order."""
    modulus, generator, order = _parameters(group)
    if not 0 < key < order:
        return Agreement(Fault.BAD_KEY, None)
    if not 2 <= peer <= modulus - 2:
        return Agreement(Fault.OUT_OF_RANGE, None)
    if not _in_subgroup(peer, modulus, order):
        return Agreement(Fault.WRONG_ORDER, None)
    return Agreement(None, Keys(pow(generator, key, modulus), pow(peer, key, modulus)))


def check(candidate: Callable[[Group, int, int], Agreement]) -> bool:
    assert candidate(Group.SMALL, 2, 5) == Agreement(None, Keys(9, 3))
    assert candidate(Group.SMALL, 3, 9) == Agreement(None, Keys(5, 3))
    assert candidate(Group.LARGE, 10, 3) == Agreement(None, Keys(12, 8))
    assert candidate(Group.LEGACY, 2, 16) == Agreement(None, Keys(20, 24))
    assert candidate(Group.SMALL, 5, 0) == Agreement(Fault.BAD_KEY, None)
    assert candidate(Group.LEGACY, 1, 1) == Agreement(Fault.OUT_OF_RANGE, None)
    assert candidate(Group.LEGACY, 1, 28) == Agreement(Fault.OUT_OF_RANGE, None)
    assert candidate(Group.LARGE, 1, 5) == Agreement(Fault.WRONG_ORDER, None)
    return True


if __name__ == "__main__":
    assert check(agree)
