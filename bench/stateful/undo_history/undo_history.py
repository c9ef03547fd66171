"""Linear undo and redo over snapshots of a text document."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass


class HistoryError(Exception):
    """There is no step to undo or redo."""


@dataclass(frozen=True)
class _Revision:
    number: int
    text: str


class UndoHistory:
    """Remember the last ``depth`` edits, forgetting the oldest first.

    ``redo`` exactly reverses ``undo``. A new edit discards all redo steps.
    """

    def __init__(self, text: str = "", depth: int = 3) -> None:
        if depth < 1:
            raise ValueError("depth must be positive")
        self._past: deque[_Revision] = deque(maxlen=depth)
        self._future: list[_Revision] = []
        self._current = _Revision(0, text)
        self._last_number = 0
        self._saved_number = 0

    @property
    def text(self) -> str:
        """The document as it stands."""
        return self._current.text

    @property
    def undo_count(self) -> int:
        """How many steps can be undone."""
        return len(self._past)

    @property
    def redo_count(self) -> int:
        """How many steps can be redone."""
        return len(self._future)

    @property
    def dirty(self) -> bool:
        """False only at the very revision last saved (at first, the initial one)."""
        return self._current.number != self._saved_number

    def edit(self, text: str) -> bool:
        """Record new text; if it is unchanged, do nothing and return False."""
        if text == self.text:
            return False
        self._past.append(self._current)
        self._future.clear()
        self._current = self._new_revision(text)
        return True

    def undo(self) -> str:
        """Step back one edit and return the resulting text."""
        if not self._past:
            raise HistoryError("nothing to undo")
        self._future.append(self._current)
        self._current = self._past.pop()
        return self.text

    def redo(self) -> str:
        """Reapply the most recently undone edit and return the resulting text."""
        if not self._future:
            raise HistoryError("nothing to redo")
        self._past.append(self._current)
        self._current = self._future.pop()
        return self.text

    def mark_saved(self) -> None:
        """Treat the current revision as the saved one."""
        self._saved_number = self._current.number

    def _new_revision(self, text: str) -> _Revision:
        self._last_number += 1
        return _Revision(self._last_number, text)
