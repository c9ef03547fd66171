"""A gateway validates a request of keys and values, and forwards it unchanged to a back end, which reads it again.

Keys are compared without regard to the case of ASCII letters. Where a key is repeated, its last value counts.

Intended property: every setting that the back end reads meets its rule. It is within the rule's bounds, and it
is present if the rule requires it.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_ITEMS = 12


class Field(NamedTuple):
    key: str
    value: int


@dataclass(frozen=True)
class Rule:
    """Both bounds are inclusive. A value that breaks both is too low."""

    key: str
    low: int
    high: int
    required: bool


class Verdict(Enum):
    FINE = "fine"
    MISSING = "missing"
    TOO_LOW = "too low"
    TOO_HIGH = "too high"


@dataclass(frozen=True)
class Reply:
    verdicts: list[Verdict]
    unknown: list[int]
    settings: Optional[list[Optional[int]]]


def pre(rules: list[Rule], fields: list[Field]) -> bool:
    return len(rules) <= MAX_ITEMS and len(fields) <= MAX_ITEMS


def _fold(key: str) -> str:
    return "".join(letter.lower() if "A" <= letter <= "Z" else letter for letter in key)


def _without_repeats(fields: list[Field]) -> list[Field]:
    latest: dict[str, Field] = {}
    for field in fields:
        latest[field.key] = field
    return list(latest.values())


def _judge(rule: Rule, distinct: list[Field]) -> Verdict:
    for key, value in distinct:
        if _fold(key) != _fold(rule.key):
            continue
        if value < rule.low:
            return Verdict.TOO_LOW
        return Verdict.TOO_HIGH if value > rule.high else Verdict.FINE
    return Verdict.MISSING if rule.required else Verdict.FINE


def _back_end(keys: list[str], fields: list[Field]) -> list[Optional[int]]:
    settings: dict[str, int] = {}
    for key, value in fields:
        settings[_fold(key)] = value
    return [settings.get(_fold(key)) for key in keys]


def handle_request(rules: list[Rule], fields: list[Field]) -> Reply:
    """Give a verdict for each rule, and the positions, in ascending order, of the fields whose key no rule has.

    The request is forwarded if every verdict is FINE and no field is unknown. Only then are there `settings`:
    for each rule, the value that the back end reads under its key, or None if the request lacks that key.
    """
    distinct = _without_repeats(fields)
    verdicts = [_judge(rule, distinct) for rule in rules]
    known = {_fold(rule.key) for rule in rules}
    unknown = [position for position, field in enumerate(fields) if _fold(field.key) not in known]
    if unknown or any(verdict is not Verdict.FINE for verdict in verdicts):
        return Reply(verdicts, unknown, None)
    return Reply(verdicts, unknown, _back_end([rule.key for rule in rules], fields))


def check(candidate: Callable[[list[Rule], list[Field]], Reply]) -> bool:
    rules = [Rule("n", 1, 5, True), Rule("Q", 0, 2, False)]
    fine = Verdict.FINE
    assert candidate([], []) == Reply([], [], [])
    assert candidate(rules, [Field("N", 5)]) == Reply([fine, fine], [], [5, None])
    assert candidate(rules, [Field("q", 3)]) == Reply([Verdict.MISSING, Verdict.TOO_HIGH], [], None)
    assert candidate(rules, [Field("n", 9), Field("q", 0), Field("n", 1)]) == Reply([fine, fine], [], [1, 0])
    assert candidate(rules, [Field("n", 2), Field("n", 0)]) == Reply([Verdict.TOO_LOW, fine], [], None)
    assert candidate(rules, [Field("n", 2), Field("N", 3)]) == Reply([fine, fine], [], [3, None])
    assert candidate(rules, [Field("x", 2), Field("n", 2), Field("x", 1)]) == Reply([fine, fine], [0, 2], None)
    return True


if __name__ == "__main__":
    assert check(handle_request)
