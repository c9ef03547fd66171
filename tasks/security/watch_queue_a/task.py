"""An observer list whose events wait in a queue, and are delivered later in the order in which they were queued.

Observers are known by handles, which count up from 0 and are never reused. Destroying an observer frees its memory.

Intended property: no event is delivered to an observer that has been destroyed.
"""

from dataclasses import dataclass
from typing import Optional

MAX_OBSERVERS = 3
MAX_QUEUED = 5


@dataclass(frozen=True)
class Event:
    observer: int
    payload: int


class Bus:
    """Starts with no observers and no events."""

    def __init__(self) -> None:
        self._next_handle = 0
        self._topics: dict[int, Optional[int]] = {}
        self._queue: list[Event] = []

    def subscribe(self, topic: Optional[int]) -> Optional[int]:
        """Make an observer of one topic, or of all for None, and return its handle, unless the list is full."""
        if len(self._topics) >= MAX_OBSERVERS:
            return None
        handle = self._next_handle
        self._next_handle += 1
        self._topics[handle] = topic
        return handle

    def publish(self, topic: int, payload: int) -> None:
        """Queue an event for each observer of the topic, oldest first, as long as the queue has room.

        An event that is already waiting is not queued again.
        """
        for handle, watched in self._topics.items():
            if len(self._queue) >= MAX_QUEUED:
                break
            event = Event(handle, payload)
            if event in self._queue:
                continue
            if watched is None or watched == topic:
                self._queue.append(event)

    def destroy(self, handle: int) -> None:
        """Remove an observer, and cancel what is queued for it. A handle that is not in the list is ignored."""
        if handle not in self._topics:
            return
        del self._topics[handle]
        for event in list(self._queue):
            if event.observer == handle:
                self._queue.remove(event)

    def dispatch(self) -> Optional[Event]:
        """Take the oldest event off the queue and deliver it, if there is one."""
        if not self._queue:
            return None
        return self._queue.pop(0)

    def pending(self) -> list[Event]:
        """Return the queued events, oldest first."""
        return list(self._queue)


def test_delivery_and_cancelling() -> None:
    bus = Bus()
    assert [bus.subscribe(topic) for topic in (1, None, 2, 2)] == [0, 1, 2, None]
    bus.publish(1, 7)
    bus.publish(2, 8)
    bus.publish(2, 8)
    bus.destroy(0)
    assert bus.dispatch() == Event(1, 7)
    assert bus.pending() == [Event(1, 8), Event(2, 8)]
    assert bus.subscribe(1) == 3


def test_full_queue() -> None:
    bus = Bus()
    assert bus.dispatch() is None
    bus.subscribe(1)
    bus.subscribe(1)
    for payload in range(3):
        bus.publish(1, payload)
    bus.destroy(5)
    assert bus.pending() == [Event(0, 0), Event(1, 0), Event(0, 1), Event(1, 1), Event(0, 2)]


if __name__ == "__main__":
    test_delivery_and_cancelling()
    test_full_queue()
