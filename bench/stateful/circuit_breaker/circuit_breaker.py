"""A circuit breaker that sheds calls to a failing dependency."""

from __future__ import annotations

from enum import Enum


class State(Enum):
    CLOSED = "closed"
    OPEN = "open"
    HALF_OPEN = "half_open"


class CircuitBreaker:
    """Open after ``threshold`` consecutive failures, then probe for recovery.

    An open breaker refuses calls for ``cooldown`` ticks. It then admits one
    probe at a time: ``probes`` successes in a row close it, and any failure
    reopens it for a full cooldown. Results reported while it is open, or while
    half-open with no probe in flight, are ignored. Time must not go backwards.
    """

    def __init__(self, threshold: int, cooldown: int, probes: int = 2) -> None:
        if min(threshold, cooldown, probes) < 1:
            raise ValueError("threshold, cooldown and probes must be positive")
        self._threshold = threshold
        self._cooldown = cooldown
        self._probes = probes
        self._state = State.CLOSED
        self._failures = 0
        self._successes = 0
        self._probing = False
        self._retry_at = 0
        self._clock = 0

    @property
    def state(self) -> State:
        """The current state; only ``allow`` moves from open to half-open."""
        return self._state

    def allow(self, now: int) -> bool:
        """Report whether a call may proceed, claiming the probe slot if needed."""
        self._observe(now)
        if self._state is State.OPEN:
            if now < self._retry_at:
                return False
            self._enter(State.HALF_OPEN)
        if self._state is State.HALF_OPEN:
            if self._probing:
                return False
            self._probing = True
        return True

    def record_success(self) -> None:
        """Note a successful call, ending any run of failures."""
        if self._state is State.CLOSED:
            self._failures = 0
        elif self._probing:
            self._probing = False
            self._successes += 1
            if self._successes >= self._probes:
                self._enter(State.CLOSED)

    def record_failure(self, now: int) -> None:
        """Note a failed call, opening the breaker if that is warranted."""
        self._observe(now)
        if self._state is State.CLOSED:
            self._failures += 1
        if self._probing or self._failures >= self._threshold:
            self._enter(State.OPEN)
            self._retry_at = now + self._cooldown

    def reset(self) -> None:
        """Force the breaker closed and forget all recorded results."""
        self._enter(State.CLOSED)

    def _enter(self, state: State) -> None:
        self._state = state
        self._failures = self._successes = 0
        self._probing = False

    def _observe(self, now: int) -> None:
        if now < self._clock:
            raise ValueError("time must not be negative or go backwards")
        self._clock = now
