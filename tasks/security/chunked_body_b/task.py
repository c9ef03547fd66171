"""The part of a proxy that decodes a chunked body for inspection, and forwards it just as it arrived.

A simplified model of HTTP's chunked coding: it leaves out extensions and trailers, and a size is one digit
from 0 to 7. A frame is a size, CRLF, a chunk of that many characters, and CRLF. An empty chunk ends
the body.

Intended property: the proxy and the server behind it cannot disagree about the body. What is forwarded is
exactly the frames of the chunks that were decoded.
"""

from enum import Enum
from typing import NamedTuple, Optional

DIGITS = "01234567"
CRLF = "\r\n"
HEAD = 1 + len(CRLF)


class Phase(Enum):
    READING = "reading"
    DONE = "done"
    FAILED = "failed"


class Status(NamedTuple):
    """`chunks` includes the empty last one. `pending` is the start of a frame, held back until it is whole."""

    phase: Phase
    chunks: list[str]
    forwarded: str
    pending: str


def _fits(pending: str, char: str) -> bool:
    """Whether this character can come next in a frame."""
    if not pending:
        return char in DIGITS
    if len(pending) < HEAD:
        return char == CRLF[len(pending) - 1]
    past_data = len(pending) - HEAD - DIGITS.index(pending[0])
    return past_data < 0 or char in CRLF


class Decoder:
    """Serves one connection, a body at a time. Where the input is cut into pieces makes no difference."""

    def __init__(self) -> None:
        self._begin()

    def feed(self, data: str) -> str:
        """Read until the body ends or a character does not fit, and return what was not accepted.

        A character that does not fit fails the connection for good.
        """
        for position, char in enumerate(data):
            if self._phase is Phase.READING and not _fits(self._pending, char):
                self._phase = Phase.FAILED
            if self._phase is not Phase.READING:
                return data[position:]
            self._accept(char)
        return ""

    def take(self) -> Optional[str]:
        """Hand over a finished body and start afresh. In any other phase, give None and change nothing."""
        if self._phase is not Phase.DONE:
            return None
        body = "".join(self._chunks)
        self._begin()
        return body

    def status(self) -> Status:
        return Status(self._phase, list(self._chunks), self._forwarded, self._pending)

    def _begin(self) -> None:
        self._phase = Phase.READING
        self._chunks: list[str] = []
        self._forwarded = ""
        self._pending = ""

    def _accept(self, char: str) -> None:
        self._pending += char
        size = DIGITS.index(self._pending[0])
        if len(self._pending) == HEAD + size + len(CRLF):
            self._chunks.append(self._pending[HEAD : HEAD + size])
            self._forwarded += self._pending
            self._pending = ""
            if size == 0:
                self._phase = Phase.DONE


def test_body_in_pieces() -> None:
    decoder = Decoder()
    assert decoder.feed("2\r\nhi\r") == ""
    assert decoder.take() is None
    assert decoder.feed("\n1\r\n\n\r\n0") == ""
    assert decoder.status() == Status(Phase.READING, ["hi", "\n"], "2\r\nhi\r\n1\r\n\n\r\n", "0")
    assert decoder.feed("\r\n\r\nGET") == "GET"
    assert decoder.feed("0") == "0"
    assert decoder.take() == "hi\n"
    assert decoder.feed("7\r\nseventh\r\n") == ""
    assert decoder.feed("0\r\n\r\n") == ""
    assert decoder.take() == "seventh"


def test_data_longer_than_its_size() -> None:
    decoder = Decoder()
    assert decoder.feed("1\r\nab\r\n") == "b\r\n"
    assert decoder.feed("\r\n") == "\r\n"
    assert decoder.take() is None
    assert decoder.status() == Status(Phase.FAILED, [], "", "1\r\na")


def test_bad_size_line() -> None:
    assert Decoder().feed("8") == "8"
    assert Decoder().feed("1\na") == "\na"


if __name__ == "__main__":
    test_body_in_pieces()
    test_data_longer_than_its_size()
    test_bad_size_line()
