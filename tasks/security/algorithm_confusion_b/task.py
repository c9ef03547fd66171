"""Picks the key that verifies a signed token from an issuer's key set. Signatures are symbolic.

The token's header names an algorithm and may name a key. Several keys may have one id. Retired keys are never used.
The material of an RSA or curve key is public, so a keyed hash that is made with it shows nothing about the sender.

Intended property: a token is verified only by a key of the type that its algorithm is meant for.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional


class KeyType(Enum):
    SECRET = "secret"
    RSA = "rsa"
    CURVE = "curve"


class Algorithm(Enum):
    NONE = "none"
    HMAC = "hmac"
    RSA_PKCS1 = "rsa-pkcs1"
    RSA_PSS = "rsa-pss"
    ECDSA = "ecdsa"


class Verdict(Enum):
    UNSIGNED = "unsigned"
    NO_KEY = "no key"
    BAD_SIGNATURE = "bad signature"
    VERIFIED = "verified"


KEY_TYPES = {
    Algorithm.HMAC: KeyType.SECRET,
    Algorithm.RSA_PKCS1: KeyType.RSA,
    Algorithm.RSA_PSS: KeyType.RSA,
    Algorithm.ECDSA: KeyType.CURVE,
}


@dataclass(frozen=True)
class Key:
    key_id: int
    kind: KeyType
    material: int
    retired: bool


@dataclass(frozen=True)
class Token:
    """`checks_with` is the key material with which the signature checks under the header's algorithm."""

    algorithm: Algorithm
    key_id: Optional[int]
    checks_with: int


class Outcome(NamedTuple):
    verdict: Verdict
    key: Optional[int]


def _candidates(token: Token, keys: list[Key]) -> list[int]:
    live = [position for position, key in enumerate(keys) if not key.retired]
    suited = [position for position in live if keys[position].kind is KEY_TYPES[token.algorithm]]
    if token.key_id is None:
        return suited
    return [position for position in suited if keys[position].key_id == token.key_id]


def verify_token(token: Token, keys: list[Key]) -> Outcome:
    """Try the keys that suit the header, in order, and give the position of the first with which the signature checks.

    The algorithm NONE is refused as UNSIGNED. NO_KEY means that there was no key to try.
    """
    if token.algorithm is Algorithm.NONE:
        return Outcome(Verdict.UNSIGNED, None)
    candidates = _candidates(token, keys)
    for position in candidates:
        if keys[position].material == token.checks_with:
            return Outcome(Verdict.VERIFIED, position)
    return Outcome(Verdict.BAD_SIGNATURE if candidates else Verdict.NO_KEY, None)


def check(candidate: Callable[[Token, list[Key]], Outcome]) -> bool:
    keys = [Key(1, KeyType.RSA, 4, True), Key(1, KeyType.RSA, 5, False), Key(2, KeyType.SECRET, 6, False)]
    assert candidate(Token(Algorithm.RSA_PSS, 1, 5), keys) == Outcome(Verdict.VERIFIED, 1)
    assert candidate(Token(Algorithm.RSA_PKCS1, 1, 4), keys) == Outcome(Verdict.BAD_SIGNATURE, None)
    assert candidate(Token(Algorithm.HMAC, None, 6), keys + keys) == Outcome(Verdict.VERIFIED, 2)
    assert candidate(Token(Algorithm.HMAC, 1, 5), keys) == Outcome(Verdict.NO_KEY, None)
    assert candidate(Token(Algorithm.ECDSA, 3, 5), keys) == Outcome(Verdict.NO_KEY, None)
    assert candidate(Token(Algorithm.NONE, 2, 6), keys) == Outcome(Verdict.UNSIGNED, None)
    return True


if __name__ == "__main__":
    assert check(verify_token)
