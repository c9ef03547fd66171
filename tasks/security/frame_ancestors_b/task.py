"""Decides whether a page may be shown in a frame, given the pages around it from its parent to the top.

A simplified model of the frame-ancestors directive and the older X-Frame-Options header: it leaves out
parsing, paths, default ports and all schemes but HTTP and HTTPS. An ancestor with an opaque origin, such
as a sandboxed page, is written None, and no policy admits it.

Intended property: a page is shown only if every enforced policy admits every one of its ancestors.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional


class Legacy(Enum):
    ABSENT = "absent"
    DENY = "deny"
    SAME_ORIGIN = "same_origin"


@dataclass(frozen=True)
class Origin:
    https: bool
    host: str
    port: int


@dataclass(frozen=True)
class Source:
    """`host` is a name, "*" for any, or "*.NAME" for any that ends in ".NAME". A port of None is any port."""

    https_only: bool
    host: str
    port: Optional[int]


@dataclass(frozen=True)
class Policy:
    """Admits what matches a source, and the page's own origin if `allow_self` is set."""

    enforced: bool
    allow_self: bool
    sources: list[Source]


@dataclass(frozen=True)
class Decision:
    """For each policy in force, the position of the nearest ancestor that it refuses, or None."""

    shown: bool
    refusals: list[Optional[int]]


def _matches(source: Source, origin: Origin) -> bool:
    if source.https_only and not origin.https:
        return False
    if source.port is not None and source.port != origin.port:
        return False
    if source.host == "*" or source.host.startswith("*."):
        return origin.host.endswith(source.host[1:])
    return origin.host == source.host


def _in_force(policies: list[Policy], legacy: Legacy) -> list[Policy]:
    """The older header counts as a last, enforced policy, unless some other policy is enforced."""
    if legacy is Legacy.ABSENT or any(policy.enforced for policy in policies):
        return policies
    return policies + [Policy(True, legacy is Legacy.SAME_ORIGIN, [])]


def _nearest_refused(page: Origin, policy: Policy, ancestors: list[Optional[Origin]]) -> Optional[int]:
    for position, ancestor in enumerate(ancestors):
        if policy.allow_self and ancestor == page:
            break
        if ancestor is None or not any(_matches(source, ancestor) for source in policy.sources):
            return position
    return None


def decide_framing(
    page: Origin, policies: list[Policy], legacy: Legacy, ancestors: list[Optional[Origin]]
) -> Decision:
    """Show the page unless an enforced policy refuses an ancestor. Other policies only report."""
    shown = True
    refusals = []
    for policy in _in_force(policies, legacy):
        refusal = _nearest_refused(page, policy, ancestors)
        refusals.append(refusal)
        if policy.enforced and refusal is not None:
            shown = False
    return Decision(shown, refusals)


def check(candidate: Callable[[Origin, list[Policy], Legacy, list[Optional[Origin]]], Decision]) -> bool:
    page, shop, other = Origin(True, "pay", 1), Origin(True, "a.shop", 1), Origin(True, "ashop", 1)
    partners = Policy(True, True, [Source(True, "*.shop", None), Source(False, "news", 2)])
    trial = Policy(False, False, [Source(False, "*", 2)])
    news, plain = Origin(False, "news", 2), Origin(False, "a.shop", 1)
    assert candidate(page, [], Legacy.ABSENT, [None]) == Decision(True, [])
    assert candidate(page, [], Legacy.DENY, []) == Decision(True, [None])
    assert candidate(page, [], Legacy.DENY, [page]) == Decision(False, [0])
    assert candidate(page, [], Legacy.SAME_ORIGIN, [page, page]) == Decision(True, [None])
    assert candidate(page, [trial], Legacy.SAME_ORIGIN, [news]) == Decision(False, [None, 0])
    assert candidate(page, [partners, trial], Legacy.DENY, [news, shop, page]) == Decision(True, [None, 1])
    assert candidate(page, [partners], Legacy.ABSENT, [shop, other, None]) == Decision(False, [1])
    assert candidate(page, [partners], Legacy.ABSENT, [plain, page]) == Decision(False, [0])
    assert candidate(page, [trial, partners], Legacy.ABSENT, [news, None]) == Decision(False, [1, 1])
    return True


if __name__ == "__main__":
    assert check(decide_framing)
