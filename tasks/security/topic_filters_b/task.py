"""Authorises a subscription at a message broker, and picks the retained topics to send to the subscriber.

Topics and filters are lists of levels. In a filter, "+" matches any one level, and "#" matches all the remaining
levels, even if there are none. The wildcards are those of MQTT, without its rule for topics that begin with "$".
A grant covers a filter if it matches every topic that the filter matches, counting the topic with no levels.

Intended property: every topic that is sent to the subscriber is matched by one of the subscriber's valid grants.
"""

from dataclasses import dataclass
from typing import Callable, Optional

ONE = "+"
REST = "#"

Levels = list[str]


@dataclass(frozen=True)
class Grant:
    levels: Levels
    max_quality: int


@dataclass(frozen=True)
class Subscription:
    """`quality` is the quality of service, or None if the subscription is refused."""

    quality: Optional[int]
    topics: list[Levels]


def _is_valid(levels: Levels) -> bool:
    """A filter has at least one level, each wildcard is a whole level, and "#" can only come last."""
    if not levels or REST in levels[:-1]:
        return False
    return all(level in (ONE, REST) or (ONE not in level and REST not in level) for level in levels)


def _matches(levels: Levels, topic: Levels) -> bool:
    for depth, level in enumerate(levels):
        if level == REST:
            return True
        if depth == len(topic) or level not in (ONE, topic[depth]):
            return False
    return len(levels) == len(topic)


def _covers(granted: Levels, wanted: Levels) -> bool:
    for depth, level in enumerate(granted):
        if level == REST:
            return True
        if depth == len(wanted):
            return False
        if level == ONE:
            continue
        if level != wanted[depth]:
            return False
    return len(granted) == len(wanted)


def subscribe(grants: list[Grant], wanted: Levels, quality: int, retained: list[Levels]) -> Subscription:
    """Accept a valid filter if a single valid grant covers it. A refused subscription gets no topics.

    An accepted one gets the highest quality that such a grant allows, up to the one asked for, and the retained
    topics that it matches, in their order.
    """
    if not _is_valid(wanted):
        return Subscription(None, [])
    limits = [grant.max_quality for grant in grants if _is_valid(grant.levels) and _covers(grant.levels, wanted)]
    if not limits:
        return Subscription(None, [])
    return Subscription(min(quality, max(limits)), [topic for topic in retained if _matches(wanted, topic)])


def check(candidate: Callable[[list[Grant], Levels, int, list[Levels]], Subscription]) -> bool:
    retained = [["a"], ["a", "b"], ["a", "b", "c"], ["d", "b"]]
    grants = [Grant(["a", "#"], 0), Grant(["+", "b"], 1)]
    refused = Subscription(None, [])
    assert candidate(grants, ["a", "#"], 2, retained) == Subscription(0, retained[:3])
    assert candidate(grants, ["a", "b"], 2, retained) == Subscription(1, [["a", "b"]])
    assert candidate(grants, ["+", "b"], 0, retained) == Subscription(0, [["a", "b"], ["d", "b"]])
    assert candidate([Grant(["a", "+"], 2)], ["a", "+"], 1, retained) == Subscription(1, [["a", "b"]])
    assert candidate(grants, ["+", "+"], 0, retained) == refused
    assert candidate(grants, ["#"], 0, retained) == refused
    assert candidate(grants, ["a", "b+"], 0, retained) == refused
    assert candidate([Grant(["#", "a"], 2)], ["a"], 0, retained) == refused
    return True


if __name__ == "__main__":
    assert check(subscribe)
