"""The scoreboard of a TCP sender that uses selective acknowledgements (SACK).

It follows IsLost, SetPipe and the first rule of NextSeg in RFC 6675, and nothing else of it. Bytes are numbered
from 0, and the numbers do not wrap. Every range includes its first byte and excludes its end.

An acknowledgement is ignored as a whole if its cumulative number is negative or beyond what was sent. A block is
ignored if it is empty, begins below the cumulative number that came with it, or ends beyond what was sent. The
receiver is trusted to keep what it has reported, so the order of the acknowledgements does not matter.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple, Optional

MAX_SENT = 48
MAX_ACKS = 8
DUP_THRESH = 3


class Block(NamedTuple):
    left: int
    right: int


@dataclass(frozen=True)
class Ack:
    cumulative: int
    blocks: list[Block]


class Span(NamedTuple):
    start: int
    stop: int


@dataclass(frozen=True)
class Scoreboard:
    """Both lists ascend, and their spans are not empty and do not touch.

    `acknowledged` is the highest cumulative number, or 0. Of the bytes sent from there on, `sacked` has those that
    some block reported, and the rest are outstanding. An outstanding byte is `lost` if above it there are DUP_THRESH
    sacked spans, or more than DUP_THRESH - 1 segments' worth of sacked bytes.

    `pipe` counts each outstanding byte once if it is not lost, and once more if it was sent again. `resend` begins at
    the first lost byte that was not sent again, and goes on through lost bytes for at most one segment.
    """

    acknowledged: int
    sacked: list[Span]
    lost: list[Span]
    pipe: int
    resend: Optional[Span]


def pre(sent: int, resent: int, segment: int, acks: list[Ack]) -> bool:
    return 0 <= sent <= MAX_SENT and resent >= 0 and segment >= 1 and len(acks) <= MAX_ACKS


def _merge(spans: list[Span], new: Span) -> list[Span]:
    below: list[Span] = []
    above: list[Span] = []
    for span in spans:
        if span.stop < new.start:
            below.append(span)
        elif new.stop < span.start:
            above.append(span)
        else:
            new = Span(min(span.start, new.start), max(span.stop, new.stop))
    return [*below, new, *above]


def _trim(spans: list[Span], floor: int) -> list[Span]:
    return [Span(max(span.start, floor), span.stop) for span in spans if span.stop > floor]


def _size(spans: list[Span]) -> int:
    return sum(span.stop - span.start for span in spans)


def _update(sent: int, acks: list[Ack]) -> tuple[int, list[Span]]:
    acknowledged = 0
    sacked: list[Span] = []
    for ack in acks:
        if not 0 <= ack.cumulative <= sent:
            continue
        acknowledged = max(acknowledged, ack.cumulative)
        for block in ack.blocks:
            if ack.cumulative <= block.left < block.right <= sent:
                sacked = _merge(sacked, Span(block.left, block.right))
        sacked = _trim(sacked, acknowledged)
    return acknowledged, sacked


def _holes(acknowledged: int, sent: int, sacked: list[Span]) -> list[Span]:
    holes: list[Span] = []
    start = acknowledged
    for span in sacked:
        if start < span.start:
            holes.append(Span(start, span.start))
        start = span.stop
    if start < sent:
        holes.append(Span(start, sent))
    return holes


def _is_lost(hole: Span, sacked: list[Span], segment: int) -> bool:
    above = [span for span in sacked if span.start >= hole.stop]
    return len(above) >= DUP_THRESH or _size(above) > (DUP_THRESH - 1) * segment


def _pipe(holes: list[Span], lost: list[Span], resent: int) -> int:
    pipe = 0
    for hole in holes:
        if hole not in lost:
            pipe += hole.stop - hole.start
        if hole.start < resent:
            pipe += min(hole.stop, resent) - hole.start
    return pipe


def _resend(lost: list[Span], resent: int, segment: int) -> Optional[Span]:
    waiting = _trim(lost, resent)
    if not waiting:
        return None
    start, stop = waiting[0]
    return Span(start, min(stop, start + segment))


def scoreboard(sent: int, resent: int, segment: int, acks: list[Ack]) -> Scoreboard:
    """The bytes below `sent` were sent, and the outstanding ones below `resent` were sent again.

    `segment` is the most bytes that one segment holds.
    """
    acknowledged, sacked = _update(sent, acks)
    holes = _holes(acknowledged, sent, sacked)
    lost = [hole for hole in holes if _is_lost(hole, sacked, segment)]
    return Scoreboard(acknowledged, sacked, lost, _pipe(holes, lost, resent), _resend(lost, resent, segment))


def check(candidate: Callable[[int, int, int, list[Ack]], Scoreboard]) -> bool:
    assert candidate(9, 0, 2, []) == Scoreboard(0, [], [], 9, None)
    touching = [Ack(1, [Block(4, 6)]), Ack(0, [Block(6, 8)])]
    assert candidate(12, 0, 2, touching) == Scoreboard(1, [Span(4, 8)], [], 7, None)
    five = [*touching, Ack(1, [Block(7, 9)])]
    assert candidate(12, 0, 2, five) == Scoreboard(1, [Span(4, 9)], [Span(1, 4)], 3, Span(1, 3))
    assert candidate(12, 3, 2, five) == Scoreboard(1, [Span(4, 9)], [Span(1, 4)], 5, Span(3, 4))
    assert candidate(12, 0, 2, [*five, Ack(5, [])]) == Scoreboard(5, [Span(5, 9)], [], 3, None)
    scattered = [Ack(0, [Block(5, 6), Block(1, 2), Block(3, 4)])]
    assert candidate(7, 3, 4, scattered) == Scoreboard(0, [Span(1, 2), Span(3, 4), Span(5, 6)], [Span(0, 1)], 5, None)
    bogus = [Ack(9, []), Ack(-1, [Block(3, 4)]), Ack(2, [Block(1, 4), Block(5, 5), Block(6, 9)])]
    assert candidate(8, 0, 1, bogus) == Scoreboard(2, [], [], 6, None)
    return True


if __name__ == "__main__":
    assert check(scoreboard)
