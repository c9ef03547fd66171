"""Limits the requests that one connection has a server work on, in the style of HTTP/2's concurrent streams.

Each accepted stream starts a job. The client may reset the stream at any time, but the job cannot be interrupted: it
runs until it finishes, and only then is its response thrown away. Stream numbers must rise, and are never used again.

Intended property: a connection never has more than MAX_JOBS jobs running.
"""

from enum import Enum
from typing import NamedTuple

MAX_JOBS = 2


class Admission(Enum):
    ACCEPTED = "accepted"
    STALE_NUMBER = "stale number"
    REFUSED = "refused"


class Ending(Enum):
    RESPONDED = "responded"
    DISCARDED = "discarded"
    NO_SUCH_JOB = "no such job"


class Job(NamedTuple):
    stream: int
    was_reset: bool


class Status(NamedTuple):
    highest: int
    jobs: list[Job]


class Connection:
    """Starts without jobs, and with 0 as the highest stream number used."""

    def __init__(self) -> None:
        self._highest = 0
        self._live: set[int] = set()
        self._running: list[int] = []

    def open_stream(self, stream: int) -> Admission:
        """Start a job if the number is above all those used and there is room. A refusal uses the number up too."""
        if stream <= self._highest:
            return Admission.STALE_NUMBER
        self._highest = stream
        if len(self._running) >= MAX_JOBS:
            return Admission.REFUSED
        self._live.add(stream)
        self._running.append(stream)
        return Admission.ACCEPTED

    def reset(self, stream: int) -> bool:
        """Reset the stream. Return whether it had a running job and was not reset before."""
        if stream not in self._live:
            return False
        self._live.remove(stream)
        return True

    def finish(self, stream: int) -> Ending:
        """End the stream's job, and say what became of its response."""
        if stream not in self._running:
            return Ending.NO_SUCH_JOB
        self._running.remove(stream)
        if stream not in self._live:
            return Ending.DISCARDED
        self._live.remove(stream)
        return Ending.RESPONDED

    def status(self) -> Status:
        """Return the highest number used, and the running jobs by ascending stream."""
        return Status(self._highest, [Job(stream, stream not in self._live) for stream in self._running])


def test_finishing_makes_room() -> None:
    connection = Connection()
    assert [connection.open_stream(stream) for stream in (1, 3)] == [Admission.ACCEPTED] * 2
    assert connection.open_stream(5) is Admission.REFUSED
    assert connection.finish(1) is Ending.RESPONDED
    assert connection.open_stream(5) is Admission.STALE_NUMBER
    assert connection.open_stream(7) is Admission.ACCEPTED
    assert connection.status() == Status(7, [Job(3, False), Job(7, False)])


def test_a_reset_discards_the_response() -> None:
    connection = Connection()
    assert connection.open_stream(1) is Admission.ACCEPTED
    assert [connection.reset(stream) for stream in (1, 1, 2)] == [True, False, False]
    assert connection.open_stream(2) is Admission.ACCEPTED
    assert connection.status() == Status(2, [Job(1, True), Job(2, False)])
    assert [connection.finish(1), connection.finish(1)] == [Ending.DISCARDED, Ending.NO_SUCH_JOB]


if __name__ == "__main__":
    test_finishing_makes_room()
    test_a_reset_discards_the_response()
