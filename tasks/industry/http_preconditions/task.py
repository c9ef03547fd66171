"""Evaluates the preconditions of a request at an origin server, in the order of RFC 9110, section 13.2.2.

Fields are already parsed, with dates in seconds and entity tags as numbers. Any range is taken to be satisfiable.
The server does not use the option of answering with success when a change seems to have been made already.
A date condition is ignored when the matching tag condition is present, or when the resource has no date.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional


class Method(Enum):
    GET = "GET"
    HEAD = "HEAD"
    PUT = "PUT"
    DELETE = "DELETE"
    OPTIONS = "OPTIONS"


class Field(Enum):
    IF_MATCH = "If-Match"
    IF_UNMODIFIED_SINCE = "If-Unmodified-Since"
    IF_NONE_MATCH = "If-None-Match"
    IF_MODIFIED_SINCE = "If-Modified-Since"
    IF_RANGE = "If-Range"


class Outcome(Enum):
    PERFORM = 200
    SEND_RANGE = 206
    NOT_MODIFIED = 304
    NOT_FOUND = 404
    FAILED = 412


@dataclass(frozen=True)
class Tag:
    value: int
    weak: bool


@dataclass(frozen=True)
class TagList:
    """`star` stands for "*", which matches any resource that exists."""

    star: bool
    tags: list[Tag]


@dataclass(frozen=True)
class Range:
    """The value of If-Range, if any. The date counts only if there is no tag."""

    tag: Optional[Tag]
    date: Optional[int]


@dataclass(frozen=True)
class Request:
    method: Method
    if_match: Optional[TagList]
    if_unmodified_since: Optional[int]
    if_none_match: Optional[TagList]
    if_modified_since: Optional[int]
    range: Optional[Range]


@dataclass(frozen=True)
class Resource:
    """`strong_date` says that the resource cannot have changed twice within the second of `modified`."""

    tag: Optional[Tag]
    modified: Optional[int]
    strong_date: bool


@dataclass(frozen=True)
class Decision:
    """`cause` is the first field whose condition was evaluated and found false."""

    outcome: Outcome
    cause: Optional[Field]


def _same(sent: Tag, current: Optional[Tag], strong: bool) -> bool:
    if current is None or sent.value != current.value:
        return False
    return not (strong and (sent.weak or current.weak))


def _listed(sent: TagList, resource: Optional[Resource], strong: bool) -> bool:
    if resource is None:
        return False
    return sent.star or any(_same(tag, resource.tag, strong) for tag in sent.tags)


def _range_holds(sent: Range, resource: Resource) -> bool:
    if sent.tag is not None:
        return _same(sent.tag, resource.tag, True)
    if sent.date is not None:
        return resource.strong_date and sent.date == resource.modified
    return True


def evaluate(request: Request, resource: Optional[Resource]) -> Decision:
    """Decide what to do with a request. The resource is None if it does not exist.

    OPTIONS is always performed, and only PUT can act on a missing resource. A false If-Range drops the range.
    """
    if request.method is Method.OPTIONS:
        return Decision(Outcome.PERFORM, None)
    if resource is None and request.method is not Method.PUT:
        return Decision(Outcome.NOT_FOUND, None)
    reads = request.method in (Method.GET, Method.HEAD)
    modified = None if resource is None else resource.modified
    if request.if_match is not None:
        if not _listed(request.if_match, resource, True):
            return Decision(Outcome.FAILED, Field.IF_MATCH)
    elif request.if_unmodified_since is not None and modified is not None:
        if modified > request.if_unmodified_since:
            return Decision(Outcome.FAILED, Field.IF_UNMODIFIED_SINCE)
    if request.if_none_match is not None:
        if _listed(request.if_none_match, resource, False):
            return Decision(Outcome.NOT_MODIFIED if reads else Outcome.FAILED, Field.IF_NONE_MATCH)
    elif reads and request.if_modified_since is not None and modified is not None:
        if modified <= request.if_modified_since:
            return Decision(Outcome.NOT_MODIFIED, Field.IF_MODIFIED_SINCE)
    if request.method is not Method.GET or request.range is None or resource is None:
        return Decision(Outcome.PERFORM, None)
    if _range_holds(request.range, resource):
        return Decision(Outcome.SEND_RANGE, None)
    return Decision(Outcome.PERFORM, Field.IF_RANGE)


def check(candidate: Callable[[Request, Optional[Resource]], Decision]) -> bool:
    page = Resource(Tag(1, False), 5, True)
    strong, weak, star = TagList(False, [Tag(1, False)]), TagList(False, [Tag(1, True)]), TagList(True, [])
    get, put, done = Method.GET, Method.PUT, Decision(Outcome.PERFORM, None)
    assert candidate(Request(put, strong, 4, None, 9, None), page) == done
    assert candidate(Request(put, None, None, star, None, None), None) == done
    assert candidate(Request(Method.OPTIONS, star, None, None, None, None), None) == done
    assert candidate(Request(get, star, None, None, None, None), None) == Decision(Outcome.NOT_FOUND, None)
    assert candidate(Request(get, weak, None, weak, None, None), page) == Decision(Outcome.FAILED, Field.IF_MATCH)
    assert candidate(Request(put, None, 4, None, None, None), page).cause is Field.IF_UNMODIFIED_SINCE
    assert candidate(Request(put, None, 5, star, None, None), page) == Decision(Outcome.FAILED, Field.IF_NONE_MATCH)
    assert candidate(Request(Method.HEAD, None, None, weak, 0, None), page).outcome is Outcome.NOT_MODIFIED
    assert candidate(Request(get, None, None, None, 5, None), page).cause is Field.IF_MODIFIED_SINCE
    assert candidate(Request(get, None, None, None, 4, Range(None, 5)), page) == Decision(Outcome.SEND_RANGE, None)
    stale = Request(get, None, None, None, None, Range(Tag(1, True), 5))
    assert candidate(stale, page) == Decision(Outcome.PERFORM, Field.IF_RANGE)
    return True


if __name__ == "__main__":
    assert check(evaluate)
