"""Builds the environment of a privileged child process from the environment of whoever started it.

The caller's environment is a list, and nothing stops it from setting a name several times. Programs disagree on
which setting counts, so the child gets each name once.

Intended property: the child never receives a variable that the policy refuses.
"""

from enum import Enum
from string import ascii_letters, digits
from typing import Callable, NamedTuple, Optional

MAX_ENTRIES = 24


class Reason(Enum):
    BAD_NAME = "bad_name"
    BLOCKED = "blocked"
    BAD_VALUE = "bad_value"


class Variable(NamedTuple):
    name: str
    value: str


class Policy(NamedTuple):
    """Patterns of names. One that ends in "*" stands for every name that starts with the rest of it."""

    blocked: list[str]
    checked: list[str]


class Cleaned(NamedTuple):
    variables: list[Variable]
    refused: list[tuple[int, Reason]]


def pre(policy: Policy, entries: list[Variable]) -> bool:
    return len(entries) <= MAX_ENTRIES


def _is_listed(name: str, patterns: list[str]) -> bool:
    return any(name.startswith(pattern[:-1]) if pattern.endswith("*") else name == pattern for pattern in patterns)


def _fault(policy: Policy, variable: Variable) -> Optional[Reason]:
    """Return the first reason to refuse a variable, if there is one.

    A name is one or more ASCII letters, digits and underscores, and must not be blocked. No value may start with
    "()", as a shell function does, and the value of a checked name may hold no "/" or "%".
    """
    name, value = variable
    if not name or any(char not in ascii_letters + digits + "_" for char in name):
        return Reason.BAD_NAME
    if _is_listed(name, policy.blocked):
        return Reason.BLOCKED
    if value.startswith("()") or (_is_listed(name, policy.checked) and ("/" in value or "%" in value)):
        return Reason.BAD_VALUE
    return None


def clean_environment(policy: Policy, entries: list[Variable]) -> Cleaned:
    """Return the child's variables, and the position and reason of each entry refused, in order.

    Refused entries have no effect. Of the others, the first with a name fixes its place and the last its value.
    """
    variables: list[Variable] = []
    refused: list[tuple[int, Reason]] = []
    places: dict[str, int] = {}
    for position, entry in enumerate(entries):
        reason = _fault(policy, entry)
        if entry.name in places:
            variables[places[entry.name]] = entry
        elif reason is not None:
            refused.append((position, reason))
        else:
            places[entry.name] = len(variables)
            variables.append(entry)
    return Cleaned(variables, refused)


def check(candidate: Callable[[Policy, list[Variable]], Cleaned]) -> bool:
    policy = Policy(blocked=["LD_*", "IFS"], checked=["TERM", "LC_*"])
    home, term, other = Variable("HOME", "/root"), Variable("TERM", "vt100"), Variable("TERM", "xterm")
    assert candidate(policy, []) == Cleaned([], [])
    assert candidate(policy, [term, home, other]) == Cleaned([other, home], [])
    assert candidate(policy, [Variable("TERM", "../x"), home, term]) == Cleaned([home, term], [(0, Reason.BAD_VALUE)])
    blocked = [Variable("LD_AUDIT", "a"), Variable("IFS2", ""), Variable("IFS", "()")]
    assert candidate(policy, blocked) == Cleaned([blocked[1]], [(0, Reason.BLOCKED), (2, Reason.BLOCKED)])
    for name in ("", "A=B", "LD_ X"):
        assert candidate(policy, [Variable(name, "a")]) == Cleaned([], [(0, Reason.BAD_NAME)])
    for entry in (Variable("f", "() {"), Variable("LC_ALL", "5%")):
        assert candidate(policy, [entry, entry]) == Cleaned([], [(0, Reason.BAD_VALUE), (1, Reason.BAD_VALUE)])
    return True


if __name__ == "__main__":
    assert check(clean_environment)
