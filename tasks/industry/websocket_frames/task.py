"""The receiving side of a WebSocket server: unmask a client's frames and join fragments into messages.

A simplified model of RFC 6455: it leaves out the wire format, extensions, UTF-8 checks and the ranges of close codes,
and allows control frames MAX_CONTROL bytes in place of 125. Control frames may come between the fragments of a
message. Up to the frame that ends the connection, the messages hold exactly the data that was sent, in order, with
its kinds and boundaries. Neither a message nor the unfinished part of one is ever longer than the limit.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_FRAMES = 12
MAX_CONTROL = 4
PROTOCOL_ERROR = 1002
NO_STATUS_RECEIVED = 1005
MESSAGE_TOO_BIG = 1009


class Opcode(Enum):
    CONTINUATION = 0
    TEXT = 1
    BINARY = 2
    CLOSE = 8
    PING = 9
    PONG = 10


class Status(Enum):
    LIVE = "live"
    CLOSED = "closed"
    UNMASKED = "unmasked"
    BAD_CONTROL = "bad_control"
    OUT_OF_SEQUENCE = "out_of_sequence"
    TOO_BIG = "too_big"


class Frame(NamedTuple):
    """`key` is the masking key, whose most significant byte masks the first byte of the payload."""

    fin: bool
    opcode: Opcode
    key: Optional[int]
    payload: list[int]


class Message(NamedTuple):
    text: bool
    payload: list[int]


class Session(NamedTuple):
    """What came of the first `accepted` frames. The next frame, if there is one, ended the connection with this
    `status` and close `code`. `pending` is the unfinished message, and `pongs` echo the pings in order."""

    status: Status
    code: Optional[int]
    accepted: int
    messages: list[Message]
    pending: Optional[Message]
    pongs: list[list[int]]


def pre(frames: list[Frame], limit: int) -> bool:
    return len(frames) <= MAX_FRAMES and all(
        0 <= (frame.key or 0) < 2**32 and all(0 <= byte < 256 for byte in frame.payload) for frame in frames
    )


def _unmask(frame: Frame) -> list[int]:
    key = (frame.key or 0).to_bytes(4, "big")
    return [byte ^ key[index % 4] for index, byte in enumerate(frame.payload)]


def _judge(frame: Frame, pending: Optional[Message], limit: int) -> Status:
    """Say whether the connection survives a frame. Of several faults, the first in `Status` is reported."""
    size = len(frame.payload)
    if frame.key is None:
        return Status.UNMASKED
    if frame.opcode in (Opcode.CLOSE, Opcode.PING, Opcode.PONG):
        if not frame.fin or size > MAX_CONTROL:
            return Status.BAD_CONTROL
        if frame.opcode is Opcode.CLOSE:
            return Status.BAD_CONTROL if size == 1 else Status.CLOSED
        return Status.LIVE
    if (frame.opcode is Opcode.CONTINUATION) != (pending is not None):
        return Status.OUT_OF_SEQUENCE
    held = 0 if pending is None else len(pending.payload)
    return Status.TOO_BIG if held + size > limit else Status.LIVE


def _close_code(status: Status, payload: list[int]) -> int:
    if status is Status.TOO_BIG:
        return MESSAGE_TOO_BIG
    if status is not Status.CLOSED:
        return PROTOCOL_ERROR
    return payload[0] * 256 + payload[1] if payload else NO_STATUS_RECEIVED


def receive(frames: list[Frame], limit: int) -> Session:
    """Read frames until they run out, or until the first that closes the connection or breaks a rule."""
    messages: list[Message] = []
    pending: Optional[Message] = None
    pongs: list[list[int]] = []
    for position, frame in enumerate(frames):
        status = _judge(frame, pending, limit)
        payload = _unmask(frame)
        if status is not Status.LIVE:
            return Session(status, _close_code(status, payload), position, messages, pending, pongs)
        if frame.opcode is Opcode.PING:
            pongs.append(payload)
        elif frame.opcode is not Opcode.PONG:
            if pending is None:
                pending = Message(frame.opcode is Opcode.TEXT, payload)
            else:
                pending = Message(pending.text, pending.payload + payload)
            if frame.fin:
                messages.append(pending)
                pending = None
    return Session(Status.LIVE, None, len(frames), messages, pending, pongs)


def check(candidate: Callable[[list[Frame], int], Session]) -> bool:
    hello = Frame(True, Opcode.TEXT, 0x37FA213D, [0x7F, 0x9F, 0x4D, 0x51, 0x58])
    first = Frame(False, Opcode.BINARY, 0, [1, 2])
    middle = Frame(False, Opcode.CONTINUATION, 0, [3])
    last = Frame(True, Opcode.CONTINUATION, 0, [4])
    ping = Frame(True, Opcode.PING, 1, [7, 7, 7, 7])
    pong = Frame(True, Opcode.PONG, 0, [])
    assert candidate([hello], 5) == Session(Status.LIVE, None, 1, [Message(True, list(b"Hello"))], None, [])
    assert candidate([first, ping, middle, pong, last, first], 4) == Session(
        Status.LIVE, None, 6, [Message(False, [1, 2, 3, 4])], Message(False, [1, 2]), [[7, 7, 7, 6]]
    )
    assert candidate([first, middle, last], 3) == Session(Status.TOO_BIG, 1009, 2, [], Message(False, [1, 2, 3]), [])
    assert candidate([first, hello], 9)[:3] == (Status.OUT_OF_SEQUENCE, 1002, 1)
    assert candidate([hello, last], 9)[:3] == (Status.OUT_OF_SEQUENCE, 1002, 1)
    assert candidate([hello._replace(key=None)], 9).status is Status.UNMASKED
    assert candidate([ping._replace(fin=False)], 9).status is Status.BAD_CONTROL
    assert candidate([hello._replace(opcode=Opcode.PING)], 9).status is Status.BAD_CONTROL
    assert candidate([Frame(True, Opcode.CLOSE, 0, [3])], 9).status is Status.BAD_CONTROL
    assert candidate([Frame(True, Opcode.CLOSE, 0, [3, 232]), hello], 9)[:3] == (Status.CLOSED, 1000, 0)
    assert candidate([first, Frame(True, Opcode.CLOSE, 0, [])], 9)[:3] == (Status.CLOSED, 1005, 1)
    return True


if __name__ == "__main__":
    assert check(receive)
