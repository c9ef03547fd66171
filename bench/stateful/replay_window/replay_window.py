"""Sliding-window duplicate detection for sequenced packets."""

from __future__ import annotations

from collections import Counter
from enum import Enum


class Verdict(Enum):
    FRESH = "fresh"
    DUPLICATE = "duplicate"
    TOO_OLD = "too_old"


class ReplayWindow:
    """Accept each sequence number at most once, tolerating some reordering.

    Numbers start at 1. The window covers the ``size`` numbers ending at the
    highest one accepted; anything below it is refused, whether seen or not.
    """

    MAX_SEQUENCE = 2**32 - 1
    RESYNC_AFTER = 3

    def __init__(self, size: int = 64) -> None:
        if not 1 <= size <= 4096:
            raise ValueError("size must be between 1 and 4096")
        self._size = size
        self._mask = (1 << size) - 1
        self._highest = 0
        self._bitmap = 0  # Bit n is set once (highest - n) has been accepted.
        self._stale_run = 0
        self._verdicts: Counter[Verdict] = Counter()

    @property
    def highest(self) -> int:
        """The highest number accepted, or zero if there is none."""
        return self._highest

    @property
    def rejected(self) -> int:
        """Packets ``accept`` has refused, counted across resets."""
        return self._verdicts[Verdict.DUPLICATE] + self._verdicts[Verdict.TOO_OLD]

    @property
    def needs_resync(self) -> bool:
        """Whether this session's last three packets were all too old."""
        return self._stale_run >= self.RESYNC_AFTER

    def check(self, sequence: int) -> Verdict:
        """Classify ``sequence`` without changing any state."""
        if not 1 <= sequence <= self.MAX_SEQUENCE:
            raise ValueError(f"sequence number {sequence} is out of range")
        if sequence > self._highest:
            return Verdict.FRESH
        age = self._highest - sequence
        if age >= self._size:
            return Verdict.TOO_OLD
        return Verdict.DUPLICATE if (self._bitmap >> age) & 1 else Verdict.FRESH

    def accept(self, sequence: int) -> bool:
        """Record ``sequence`` and return True if it is fresh, else False."""
        verdict = self.check(sequence)
        self._verdicts[verdict] += 1
        self._stale_run = self._stale_run + 1 if verdict is Verdict.TOO_OLD else 0
        if verdict is not Verdict.FRESH:
            return False
        if sequence > self._highest:
            self._slide(sequence)
        self._bitmap |= 1 << (self._highest - sequence)
        return True

    def missing(self) -> list[int]:
        """Return the numbers in the window not yet accepted, in ascending order."""
        lowest = max(1, self._highest - self._size + 1)
        return [n for n in range(lowest, self._highest) if self.check(n) is Verdict.FRESH]

    def reset(self) -> None:
        """Start a new session in which every number is fresh again."""
        self._highest = self._bitmap = self._stale_run = 0

    def _slide(self, sequence: int) -> None:
        shift = min(sequence - self._highest, self._size)
        self._bitmap = (self._bitmap << shift) & self._mask
        self._highest = sequence
