"""A bounded least-recently-used cache whose entries expire."""

from __future__ import annotations

from collections import Counter, OrderedDict
from dataclasses import dataclass
from typing import Generic, TypeVar

V = TypeVar("V")


@dataclass
class _Entry(Generic[V]):
    value: V
    expires_at: int
    reads: int = 0


class TTLCache(Generic[V]):
    """Hold at most ``capacity`` values, each for a limited time.

    An entry written at ``t`` is readable up to but excluding ``t + ttl``.
    A live entry is never evicted while an expired one takes up room.
    Eviction takes the least recently used entry, but spares hot ones (read at
    least twice since they were written) unless every entry is hot.
    Passing a time earlier than one already seen raises ``ValueError``.
    """

    HOT_READS = 2

    def __init__(self, capacity: int, ttl: int) -> None:
        if capacity < 1 or ttl < 1:
            raise ValueError("capacity and ttl must be positive")
        self._capacity = capacity
        self._ttl = ttl
        self._entries: OrderedDict[str, _Entry[V]] = OrderedDict()
        self._stats: Counter[str] = Counter()
        self._clock = 0

    @property
    def stats(self) -> dict[str, int]:
        """A snapshot of the hit, miss and eviction counts."""
        return {name: self._stats[name] for name in ("hits", "misses", "evictions")}

    def put(self, key: str, value: V, now: int, ttl: int | None = None) -> None:
        """Store a value, restarting its lifetime and making it the most recent."""
        lifetime = self._ttl if ttl is None else ttl
        if lifetime < 1:
            raise ValueError("ttl must be positive")
        self._expire(now)
        self._entries.pop(key, None)
        if len(self._entries) >= self._capacity:
            del self._entries[self._victim()]
            self._stats["evictions"] += 1
        self._entries[key] = _Entry(value, now + lifetime)

    def get(self, key: str, now: int, default: V | None = None) -> V | None:
        """Return the live value or ``default``; a hit renews recency, not expiry."""
        self._expire(now)
        entry = self._entries.get(key)
        if entry is None:
            self._stats["misses"] += 1
            return default
        entry.reads += 1
        self._entries.move_to_end(key)
        self._stats["hits"] += 1
        return entry.value

    def delete(self, key: str, now: int) -> bool:
        """Remove ``key`` and report whether it held a live value."""
        self._expire(now)
        return self._entries.pop(key, None) is not None

    def live_keys(self, now: int) -> list[str]:
        """Return the unexpired keys, least recently used first."""
        self._expire(now)
        return list(self._entries)

    def _victim(self) -> str:
        for key, entry in self._entries.items():
            if entry.reads < self.HOT_READS:
                return key
        return next(iter(self._entries))

    def _expire(self, now: int) -> None:
        if now < self._clock:
            raise ValueError("time must not be negative or go backwards")
        self._clock = now
        stale = [key for key, item in self._entries.items() if item.expires_at <= now]
        for key in stale:
            del self._entries[key]
