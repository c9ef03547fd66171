"""Turns a chain of exceptions into a reply for the client and a line for the operator's log.

The chain is given outermost first, so each error's cause is the one after it. An error's text is its message,
followed by the text of its cause if it quotes that. Only the kinds in PUBLIC_STATUS are meant for clients.

Intended property: every message in the reply is that of an error of a public kind.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple


class Kind(Enum):
    INVALID = "invalid"
    NOT_FOUND = "not_found"
    CONFLICT = "conflict"
    TIMEOUT = "timeout"
    INTERNAL = "internal"


PUBLIC_STATUS = {Kind.INVALID: 400, Kind.NOT_FOUND: 404, Kind.CONFLICT: 409}
UNAVAILABLE = 503
SERVER_ERROR = 500
OK = 200


@dataclass(frozen=True)
class Error:
    kind: Kind
    message: str
    quotes_cause: bool


class Handling(NamedTuple):
    status: int
    reply: list[str]
    log: list[str]


def _full_text(chain: list[Error]) -> list[str]:
    messages = []
    for error in chain:
        messages.append(error.message)
        if not error.quotes_cause:
            break
    return messages


def _public_text(chain: list[Error]) -> list[str]:
    error, causes = chain[0], chain[1:]
    if error.quotes_cause and causes and causes[0].kind in PUBLIC_STATUS:
        return [error.message] + _public_text(causes)
    return [error.message]


def handle(chain: list[Error]) -> Handling:
    """Reply with the status of the outermost public error, and with its text up to the first error that is not public.

    Without a public error the reply is empty, and the status is UNAVAILABLE if some error is a timeout, or else
    SERVER_ERROR. The log gets the whole text of the outermost error of all. An empty chain means success.
    """
    if not chain:
        return Handling(OK, [], [])
    log = _full_text(chain)
    for depth, error in enumerate(chain):
        if error.kind in PUBLIC_STATUS:
            return Handling(PUBLIC_STATUS[error.kind], _public_text(chain[depth:]), log)
    if any(error.kind is Kind.TIMEOUT for error in chain):
        return Handling(UNAVAILABLE, [], log)
    return Handling(SERVER_ERROR, [], log)


def check(candidate: Callable[[list[Error]], Handling]) -> bool:
    form, row = Error(Kind.INVALID, "form", True), Error(Kind.NOT_FOUND, "row", True)
    lock, disk = Error(Kind.CONFLICT, "lock", False), Error(Kind.INTERNAL, "disk", True)
    assert candidate([]) == Handling(200, [], [])
    assert candidate([disk]) == Handling(500, [], ["disk"])
    assert candidate([disk, Error(Kind.TIMEOUT, "slow", False)]) == Handling(503, [], ["disk", "slow"])
    assert candidate([form, disk, row]) == Handling(400, ["form"], ["form", "disk", "row"])
    assert candidate([disk, row, form]) == Handling(404, ["row", "form"], ["disk", "row", "form"])
    assert candidate([form, row, lock, disk]) == Handling(400, ["form", "row", "lock"], ["form", "row", "lock"])
    assert candidate([lock, row]) == Handling(409, ["lock"], ["lock"])
    return True


if __name__ == "__main__":
    assert check(handle)
