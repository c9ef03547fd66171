"""Answers the sign-up and password-reset forms of a site. Anyone sees a reply, but only an address's owner its mail.

An address is malformed if it is empty or has a space. Any other request is told to slow down if LIMIT earlier ones
for its address, refused or not, were sent less than WINDOW seconds before or after it. The rest are accepted.

Intended property: the replies are the same whichever addresses are registered, and whatever their standing.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

LIMIT = 2
WINDOW = 10
MAX_REQUESTS = 8


class Form(Enum):
    SIGN_UP = "sign_up"
    RESET = "reset"


class Standing(Enum):
    UNVERIFIED = "unverified"
    ACTIVE = "active"
    LOCKED = "locked"


class Reply(Enum):
    CHECK_INBOX = "check_inbox"
    MALFORMED = "malformed"
    SLOW_DOWN = "slow_down"


class Mail(Enum):
    CONFIRM_ADDRESS = "confirm_address"
    ALREADY_REGISTERED = "already_registered"
    RESET_LINK = "reset_link"
    NO_ACCOUNT = "no_account"


class Request(NamedTuple):
    form: Form
    address: str
    time: int


class Response(NamedTuple):
    reply: Reply
    mail: Optional[Mail]


def pre(accounts: list[tuple[str, Standing]], requests: list[Request]) -> bool:
    return len(requests) <= MAX_REQUESTS


def _respond(standings: dict[str, Standing], earlier: list[Request], request: Request) -> Response:
    if not request.address or " " in request.address:
        return Response(Reply.MALFORMED, None)
    standing = standings.get(request.address)
    recent = sum(old.address == request.address and abs(request.time - old.time) < WINDOW for old in earlier)
    if recent >= LIMIT:
        return Response(Reply.SLOW_DOWN, None)
    if standing is Standing.LOCKED:
        return Response(Reply.CHECK_INBOX, None)
    if standing is Standing.ACTIVE:
        return Response(Reply.CHECK_INBOX, Mail.RESET_LINK if request.form is Form.RESET else Mail.ALREADY_REGISTERED)
    if standing is None and request.form is Form.RESET:
        return Response(Reply.CHECK_INBOX, Mail.NO_ACCOUNT)
    standings[request.address] = Standing.UNVERIFIED
    return Response(Reply.CHECK_INBOX, Mail.CONFIRM_ADDRESS)


def serve(accounts: list[tuple[str, Standing]], requests: list[Request]) -> list[Response]:
    """Return a response to each request in turn. The first entry for an address in `accounts` counts.

    Mail goes out only for an accepted request, and never to a locked account. An active account gets a reset link,
    or word that it is registered. An unverified one is asked to confirm its address. A sign-up for an unknown address
    opens an unverified account, and a reset for one gets word that there is none.
    """
    standings = dict(reversed(accounts))
    return [_respond(standings, requests[:index], request) for index, request in enumerate(requests)]


def check(candidate: Callable[[list[tuple[str, Standing]], list[Request]], list[Response]]) -> bool:
    def sent(mail: Optional[Mail]) -> Response:
        return Response(Reply.CHECK_INBOX, mail)

    def both(address: str) -> list[Request]:
        return [Request(Form.RESET, address, 0), Request(Form.SIGN_UP, address, 1)]

    accounts = [("a", Standing.ACTIVE), ("u", Standing.UNVERIFIED), ("l", Standing.LOCKED), ("a", Standing.LOCKED)]
    confirm, slow = sent(Mail.CONFIRM_ADDRESS), Response(Reply.SLOW_DOWN, None)
    assert candidate(accounts, both("") + both("a b")) == [Response(Reply.MALFORMED, None)] * 4
    assert candidate(accounts, both("a") * 2) == [sent(Mail.RESET_LINK), sent(Mail.ALREADY_REGISTERED), slow, slow]
    assert candidate(accounts, both("u") + both("l")) == [confirm, confirm, sent(None), sent(None)]
    later = [Request(Form.RESET, "n", 10)]
    assert candidate(accounts, both("n") + later) == [sent(Mail.NO_ACCOUNT), confirm, confirm]
    eager = [Request(Form.RESET, "n", 0)] * 2 + [Request(Form.SIGN_UP, "n", 9)]
    assert candidate([], eager + later) == [sent(Mail.NO_ACCOUNT)] * 2 + [slow, sent(Mail.NO_ACCOUNT)]
    return True


if __name__ == "__main__":
    assert check(serve)
