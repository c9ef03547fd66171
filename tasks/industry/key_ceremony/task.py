"""Loads a key from components under split knowledge and dual control. It follows no standard in detail.

An officer opens a ceremony for two or three components. Each comes from a different custodian, never the officer,
and is entered before a witness other than that custodian. The key is their sum modulo KEY_VALUES. Nothing about
the components shows until the key is complete, and then only its check value. People are known by number.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

KEY_VALUES = 8
CHECK_VALUES = 3
MIN_PARTS = 2
MAX_PARTS = 3
TIMEOUT = 5


class Phase(Enum):
    EMPTY = "empty"
    COLLECTING = "collecting"
    LOADED = "loaded"


class Reply(Enum):
    """The first four are refusals, which change nothing. The first that applies is given."""

    NOT_COLLECTING = "not collecting"
    INELIGIBLE = "ineligible"
    UNWITNESSED = "unwitnessed"
    BAD_COMPONENT = "bad component"
    ACCEPTED = "accepted"
    WEAK_KEY = "weak key"
    COMPLETE = "complete"


@dataclass(frozen=True)
class Status:
    """`custodians` are in order of entry. `missing` and `time_left` are 0 unless components are being collected."""

    phase: Phase
    officer: Optional[int]
    custodians: list[int]
    missing: int
    time_left: int
    check_value: Optional[int]


class KeyLoader:
    """Starts empty."""

    def __init__(self) -> None:
        self._now = 0
        self._erase()

    def _erase(self) -> None:
        self._officer: Optional[int] = None
        self._parts = 0
        self._deadline = 0
        self._components: dict[int, int] = {}
        self._key: Optional[int] = None

    def _collecting(self) -> bool:
        return self._officer is not None and self._key is None

    def _refusal(self, custodian: int, witness: int, component: int) -> Optional[Reply]:
        if not self._collecting():
            return Reply.NOT_COLLECTING
        if custodian == self._officer or custodian in self._components:
            return Reply.INELIGIBLE
        if witness == custodian:
            return Reply.UNWITNESSED
        if not 0 < component < KEY_VALUES:
            return Reply.BAD_COMPONENT
        return None

    def _assemble(self) -> Reply:
        key = sum(self._components.values()) % KEY_VALUES
        if key == 0:
            self._erase()
            return Reply.WEAK_KEY
        self._key = key
        self._components = dict.fromkeys(self._components, 0)
        return Reply.COMPLETE

    def begin(self, officer: int, parts: int) -> None:
        """Open a ceremony. This is ignored unless the loader is empty and the number of parts is allowed."""
        if self._officer is not None or not MIN_PARTS <= parts <= MAX_PARTS:
            return
        self._officer = officer
        self._parts = parts
        self._deadline = self._now + TIMEOUT

    def enter(self, custodian: int, witness: int, component: int) -> Reply:
        """Take a component from 1 to KEY_VALUES - 1, and restart the timeout.

        The last one completes the key. If that would be 0, everything is erased instead.
        """
        refusal = self._refusal(custodian, witness, component)
        if refusal is not None:
            return refusal
        self._components[custodian] = component
        self._deadline = self._now + TIMEOUT
        if len(self._components) < self._parts:
            return Reply.ACCEPTED
        return self._assemble()

    def advance(self, seconds: int) -> None:
        """Move the clock on, never back. A ceremony that has waited TIMEOUT seconds is erased. A key stays."""
        self._now += max(seconds, 0)
        if self._collecting() and self._now >= self._deadline:
            self._erase()

    def zeroise(self) -> None:
        """Erase the key or the ceremony."""
        self._erase()

    def status(self) -> Status:
        """Describe the loader. The check value is the key modulo CHECK_VALUES."""
        custodians = list(self._components)
        if self._key is not None:
            return Status(Phase.LOADED, self._officer, custodians, 0, 0, self._key % CHECK_VALUES)
        if self._officer is None:
            return Status(Phase.EMPTY, None, [], 0, 0, None)
        missing = self._parts - len(custodians)
        return Status(Phase.COLLECTING, self._officer, custodians, missing, self._deadline - self._now, None)


def test_loading_a_key() -> None:
    loader = KeyLoader()
    assert loader.enter(1, 0, 3) is Reply.NOT_COLLECTING
    loader.begin(0, 2)
    assert loader.enter(0, 1, 3) is Reply.INELIGIBLE
    assert loader.enter(1, 1, 3) is Reply.UNWITNESSED
    assert loader.enter(1, 0, 8) is Reply.BAD_COMPONENT
    assert loader.enter(1, 0, 3) is Reply.ACCEPTED
    assert loader.enter(1, 0, 4) is Reply.INELIGIBLE
    loader.advance(4)
    assert loader.status() == Status(Phase.COLLECTING, 0, [1], 1, 1, None)
    assert loader.enter(2, 0, 7) is Reply.COMPLETE
    loader.advance(9)
    assert loader.status() == Status(Phase.LOADED, 0, [1, 2], 0, 0, 2)
    loader.zeroise()
    assert loader.status().phase is Phase.EMPTY


def test_failed_ceremonies() -> None:
    loader = KeyLoader()
    loader.begin(0, 2)
    assert loader.enter(1, 0, 3) is Reply.ACCEPTED
    loader.advance(5)
    assert loader.status() == Status(Phase.EMPTY, None, [], 0, 0, None)
    loader.begin(4, 3)
    assert [loader.enter(1, 4, 1), loader.enter(2, 4, 2)] == [Reply.ACCEPTED] * 2
    assert loader.enter(3, 4, 5) is Reply.WEAK_KEY
    assert loader.status().phase is Phase.EMPTY


if __name__ == "__main__":
    test_loading_a_key()
    test_failed_ceremonies()
