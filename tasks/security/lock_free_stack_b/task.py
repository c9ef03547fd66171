"""A stack of numbered nodes that threads share without a lock, run one atomic step at a time.

A simplified model of a Treiber stack: pushing is a single step, and a thread's copy of the top node's link stands
for the whole chain below it. A pop reads the head, and later swaps it if the top node and the tag are still the
same. Nodes are reused, so the tag counts removals, to tell a node that has come back from one that never left.

Intended property: a pop that succeeds takes off the top node and leaves the rest of the stack as it is.
"""

from enum import Enum
from typing import NamedTuple, Optional

CAPACITY = 4
NULL = 0


class Outcome(Enum):
    POPPED = "popped"
    EMPTY = "empty"
    RETRY = "retry"
    IDLE = "idle"


class Head(NamedTuple):
    nodes: list[int]
    tag: int


def _same_word(seen: Head, now: Head) -> bool:
    """The hardware compares one word, which holds the top node and the tag."""
    return seen.nodes[:1] == now.nodes[:1] and seen.tag == now.tag


class Stack:
    """Starts empty, with tag 0. Nodes are listed from the top."""

    def __init__(self) -> None:
        self._head = Head([], 0)
        self._seen: dict[int, Head] = {}

    def push(self, node: int) -> bool:
        """Put a node on top and return True, unless it is NULL, is on the stack already, or finds it full."""
        if node == NULL:
            return False
        nodes, tag = self._head
        if node in nodes or len(nodes) >= CAPACITY:
            return False
        self._head = Head([node] + nodes, tag)
        return True

    def begin_pop(self, thread: int) -> Head:
        """Read the head for a thread, in place of any that it read before, and return it."""
        self._seen[thread] = self._head
        return Head(list(self._head.nodes), self._head.tag)

    def finish_pop(self, thread: int) -> tuple[Outcome, Optional[int]]:
        """Try the swap that the thread prepared, and return the node that it wins, if any.

        The outcome is IDLE if it has read nothing, EMPTY if it saw no node, and RETRY if the head has moved on.
        Whatever the outcome, the thread must read again before its next try.
        """
        seen = self._seen.pop(thread, None)
        if seen is None:
            return Outcome.IDLE, None
        if not seen.nodes:
            return Outcome.EMPTY, None
        if not _same_word(seen, self._head):
            return Outcome.RETRY, None
        self._head = Head(seen.nodes[1:], seen.tag + 1)
        return Outcome.POPPED, seen.nodes[0]

    def drain(self) -> list[int]:
        """Take off all the nodes in one step, and return them. An empty stack is left alone."""
        nodes, tag = self._head
        if nodes:
            self._head = Head([], tag)
        return list(nodes)


def test_last_in_first_out() -> None:
    stack = Stack()
    assert [stack.push(node) for node in (1, 2, 1, 3, 4, 5)] == [True, True, False, True, True, False]
    assert stack.begin_pop(0) == Head([4, 3, 2, 1], 0)
    assert stack.finish_pop(0) == (Outcome.POPPED, 4)
    assert stack.finish_pop(0) == (Outcome.IDLE, None)
    assert stack.drain() == [3, 2, 1]


def test_empty() -> None:
    stack = Stack()
    assert not stack.push(NULL)
    assert stack.drain() == []
    stack.begin_pop(1)
    assert stack.finish_pop(1) == (Outcome.EMPTY, None)


def test_node_that_came_back() -> None:
    stack = Stack()
    stack.push(1)
    stack.begin_pop(0)
    stack.begin_pop(1)
    assert stack.finish_pop(1) == (Outcome.POPPED, 1)
    stack.push(2)
    stack.push(1)
    assert stack.finish_pop(0) == (Outcome.RETRY, None)
    assert stack.drain() == [1, 2]


if __name__ == "__main__":
    test_last_in_first_out()
    test_empty()
    test_node_that_came_back()
