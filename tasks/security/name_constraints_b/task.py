"""Applies the name constraints of a chain of certificate authorities, root first, to the names in a leaf certificate.

It follows the idea of RFC 5280's name constraints, for two kinds of name that are already split into labels. An
authority that permits some subtrees of a kind confines the names of that kind to them. One that permits none of a kind
leaves that kind as it was. An excluded subtree is ruled out whatever is permitted.

Intended property: an allowed name is within what every authority permits, and outside all that any excludes.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_CHAIN = 5
WILDCARD = "*"


class Kind(Enum):
    HOST = "host"
    MAIL = "mail"


@dataclass(frozen=True)
class Name:
    """The labels go from the top down. As a subtree, it has all names of its kind whose labels begin with these."""

    kind: Kind
    labels: list[str]


@dataclass(frozen=True)
class Authority:
    permitted: list[Name]
    excluded: list[Name]


class Verdict(Enum):
    ALLOWED = "allowed"
    EXCLUDED = "excluded"
    NOT_PERMITTED = "not permitted"


def pre(chain: list[Authority], names: list[Name]) -> bool:
    return len(chain) <= MAX_CHAIN


def _within(name: Name, subtree: Name) -> bool:
    return name.kind is subtree.kind and name.labels[: len(subtree.labels)] == subtree.labels


def _touches(name: Name, subtree: Name) -> bool:
    """A host name whose last label is the wildcard also stands for each name with another label there."""
    if name.kind is Kind.HOST and name.labels[-1:] == [WILDCARD] and len(name.labels) == len(subtree.labels):
        return subtree.kind is Kind.HOST and name.labels[:-1] == subtree.labels[:-1]
    return _within(name, subtree)


def _permitted(chain: list[Authority], kind: Kind) -> Optional[list[Name]]:
    """Return the subtrees to which names of this kind are confined, or None if they are not."""
    subtrees: Optional[list[Name]] = None
    for authority in chain:
        own = [subtree for subtree in authority.permitted if subtree.kind is kind]
        if not own:
            continue
        if subtrees is not None:
            kept = [old for old in subtrees if any(_within(old, new) for new in own)]
            own = kept + [new for new in own if any(_within(new, old) for old in subtrees)]
        subtrees = own
    return subtrees


def judge_names(chain: list[Authority], names: list[Name]) -> list[Verdict]:
    """Return a verdict for each name in turn. Exclusion is reported before lack of permission."""
    excluded = [subtree for authority in chain for subtree in authority.excluded]
    verdicts = []
    for name in names:
        permitted = _permitted(chain, name.kind)
        if any(_touches(name, subtree) for subtree in excluded):
            verdicts.append(Verdict.EXCLUDED)
        elif permitted is not None and not any(_within(name, subtree) for subtree in permitted):
            verdicts.append(Verdict.NOT_PERMITTED)
        else:
            verdicts.append(Verdict.ALLOWED)
    return verdicts


def check(candidate: Callable[[list[Authority], list[Name]], list[Verdict]]) -> bool:
    def host(labels: str) -> Name:
        return Name(Kind.HOST, list(labels))

    allowed, excluded, outside = Verdict
    mail = Name(Kind.MAIL, ["b"])
    root = Authority([host("a"), host("c")], [host("axy")])
    assert candidate([], [host("b")]) == [allowed]
    assert candidate([root], [host("a"), host("b"), host("axyz"), mail]) == [allowed, outside, excluded, allowed]
    assert candidate([root], [host("ax*"), host("a*"), host("*")]) == [excluded, allowed, outside]
    assert candidate([root, Authority([host("ax")], [])], [host("axz"), host("c")]) == [allowed, outside]
    assert candidate([root, Authority([mail], [host("c")])], [host("b"), host("c")]) == [outside, excluded]
    return True


if __name__ == "__main__":
    assert check(judge_names)
