"""A bounded priority queue of named jobs, with cancellation."""

from __future__ import annotations

import heapq
from dataclasses import dataclass, field


class QueueFullError(Exception):
    """The queue already holds as many jobs as it may."""


@dataclass(order=True)
class _Entry:
    rank: int
    ticket: int
    job_id: str = field(compare=False)
    cancelled: bool = field(default=False, compare=False)


class JobQueue:
    """Serve the highest priority first, and equal priorities in arrival order.

    Cancelled jobs are never served and do not count towards ``capacity``.
    An id may be submitted again once its job has been taken or cancelled.
    """

    def __init__(self, capacity: int = 100) -> None:
        if capacity < 1:
            raise ValueError("capacity must be positive")
        self._capacity = capacity
        self._heap: list[_Entry] = []
        self._pending: dict[str, _Entry] = {}
        self._tickets = 0

    def __len__(self) -> int:
        return len(self._pending)

    @property
    def free_slots(self) -> int:
        """How many more jobs can be submitted."""
        return self._capacity - len(self._pending)

    def submit(self, job_id: str, priority: int = 0) -> None:
        """Queue a job under an id that is not already pending."""
        if job_id in self._pending:
            raise ValueError(f"job {job_id!r} is already queued")
        if self.free_slots == 0:
            raise QueueFullError(f"queue is limited to {self._capacity} jobs")
        self._tickets += 1
        entry = _Entry(-priority, self._tickets, job_id)
        self._pending[job_id] = entry
        heapq.heappush(self._heap, entry)

    def peek(self) -> str | None:
        """Return the id that ``take`` would return, or None when empty."""
        self._skip_cancelled()
        return self._heap[0].job_id if self._heap else None

    def take(self) -> str:
        """Remove and return the next job's id; raise IndexError when empty."""
        if self.peek() is None:
            raise IndexError("no jobs are pending")
        entry = heapq.heappop(self._heap)
        del self._pending[entry.job_id]
        return entry.job_id

    def cancel(self, job_id: str) -> bool:
        """Withdraw a job and report whether it was pending."""
        entry = self._pending.pop(job_id, None)
        if entry is None:
            return False
        entry.cancelled = True
        if len(self._heap) > 2 * len(self._pending):
            self._compact()
        return True

    def reprioritize(self, job_id: str, priority: int) -> None:
        """Move a job behind all others of ``priority``; KeyError if not pending."""
        if not self.cancel(job_id):
            raise KeyError(job_id)
        self.submit(job_id, priority)

    def _skip_cancelled(self) -> None:
        while self._heap and self._heap[0].cancelled:
            heapq.heappop(self._heap)

    def _compact(self) -> None:
        self._heap = list(self._pending.values())
        heapq.heapify(self._heap)
