"""Limits the one-time codes sent to each phone number by a token bucket, in a table with room for few numbers.

A bucket holds BURST tokens and regains one every INTERVAL seconds. It is kept as its debt: the seconds until it is full
again. A number that is not in the table has a full bucket. When the table is full, a new number takes the place of the
least recently served one that can be forgotten without loss, and is turned away if there is none.

Intended property: no number is sent more than a bucket of its own would allow, if that bucket were never forgotten.
"""

from enum import Enum
from typing import NamedTuple, Optional

SLOTS = 2
BURST = 2
INTERVAL = 3


class Answer(Enum):
    SENT = "sent"
    LIMITED = "limited"
    BUSY = "busy"
    INVALID = "invalid"


class Bucket(NamedTuple):
    number: int
    debt: int


def _wait(debt: int) -> int:
    return max(debt - (BURST - 1) * INTERVAL, 0)


class CodeSender:
    """Starts with an empty table."""

    def __init__(self) -> None:
        self._debts: dict[int, int] = {}

    def _victim(self) -> Optional[int]:
        for number, debt in self._debts.items():
            if _wait(debt) == 0:
                return number
        return None

    def advance(self, seconds: int) -> None:
        """Let time pass. It never goes back."""
        for number, debt in self._debts.items():
            self._debts[number] = max(debt - max(seconds, 0), 0)

    def send(self, number: int) -> Answer:
        """Spend a token on a code, if the number is not negative, and has a token and a place in the table."""
        if number < 0:
            return Answer.INVALID
        if self.retry_after(number) > 0:
            return Answer.LIMITED
        debt = self._debts.pop(number, 0)
        if len(self._debts) >= SLOTS:
            victim = self._victim()
            if victim is None:
                return Answer.BUSY
            del self._debts[victim]
        self._debts[number] = debt + INTERVAL
        return Answer.SENT

    def retry_after(self, number: int) -> int:
        """Return the seconds until the number has a token."""
        return _wait(self._debts.get(number, 0))

    def table(self) -> list[Bucket]:
        """List the buckets, the least recently served first."""
        return [Bucket(number, debt) for number, debt in self._debts.items()]


def test_bucket_refills() -> None:
    sender = CodeSender()
    assert [sender.send(1) for _ in range(3)] == [Answer.SENT, Answer.SENT, Answer.LIMITED]
    assert sender.send(-1) is Answer.INVALID
    sender.advance(2)
    sender.advance(-5)
    assert sender.retry_after(1) == 1
    sender.advance(1)
    assert sender.send(1) is Answer.SENT


def test_full_table() -> None:
    sender = CodeSender()
    for number in (1, 2, 2, 1):
        assert sender.send(number) is Answer.SENT
    assert sender.send(3) is Answer.BUSY
    assert sender.table() == [Bucket(2, 6), Bucket(1, 6)]
    sender.advance(7)
    assert sender.send(3) is Answer.SENT
    assert sender.table() == [Bucket(1, 0), Bucket(3, 3)]


if __name__ == "__main__":
    test_bucket_refills()
    test_full_table()
