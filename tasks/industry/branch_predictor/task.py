"""A gshare branch predictor with a direct-mapped buffer of targets. Addresses are in instructions.

The global history holds the latest outcomes, the newest in bit 0, with 1 for taken. A branch's slot is the low bits
of its address XOR the history. Each slot has a counter from 0 to 3, which starts at 1. A branch that is taken raises
the counter of the slot that predicted it, one that is not lowers it, and the counter stops at both ends.

A taken branch also replaces the entry of the buffer at its address modulo BUFFER_ENTRIES.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MAX_INDEX_BITS = 4
BUFFER_ENTRIES = 4
WEAKLY_NOT_TAKEN = 1
WEAKLY_TAKEN = 2
STRONGLY_TAKEN = 3
STALL_CYCLES = 1
REFILL_CYCLES = 3


class Verdict(Enum):
    CORRECT = "correct"
    WRONG_DIRECTION = "wrong_direction"
    NO_TARGET = "no_target"
    WRONG_TARGET = "wrong_target"


@dataclass(frozen=True)
class Prediction:
    """A counter of 2 or more predicts taken. Only then is there a target, and only if the buffer has this address."""

    slot: int
    counter: int
    target: Optional[int]


@dataclass(frozen=True)
class Statistics:
    """Any verdict but correct is a misprediction. It loses STALL_CYCLES if there was no target, else REFILL_CYCLES.

    `streak` is the number of branches since the latest misprediction, or since the start. `longest_streak` is the
    most that it has ever been.
    """

    branches: int
    mispredictions: int
    lost_cycles: int
    streak: int
    longest_streak: int


@dataclass(frozen=True)
class _Entry:
    address: int
    target: int


def _train(counter: int, taken: bool) -> int:
    if taken:
        return min(counter + 1, STRONGLY_TAKEN)
    return max(counter - 1, 0)


def _judge(prediction: Prediction, taken: bool, target: int) -> Verdict:
    if (prediction.counter >= WEAKLY_TAKEN) != taken:
        return Verdict.WRONG_DIRECTION
    if not taken or prediction.target == target:
        return Verdict.CORRECT
    return Verdict.NO_TARGET if prediction.target is None else Verdict.WRONG_TARGET


def _record(before: Statistics, verdict: Verdict) -> Statistics:
    if verdict is Verdict.CORRECT:
        streak = before.streak + 1
        longest = max(streak, before.longest_streak)
        return Statistics(before.branches + 1, before.mispredictions, before.lost_cycles, streak, longest)
    lost = STALL_CYCLES if verdict is Verdict.NO_TARGET else REFILL_CYCLES
    return Statistics(before.branches + 1, before.mispredictions + 1, before.lost_cycles + lost, 0, before.longest_streak)


def pre_Predictor(index_bits: int, history_bits: int) -> bool:
    return 0 <= index_bits <= MAX_INDEX_BITS and 0 <= history_bits <= MAX_INDEX_BITS


class Predictor:
    """Has 2 ** index_bits slots and remembers `history_bits` outcomes. It starts with history 0 and an empty buffer."""

    def __init__(self, index_bits: int, history_bits: int) -> None:
        self._index_mask = (1 << index_bits) - 1
        self._history_mask = (1 << history_bits) - 1
        self._history = 0
        self._counters = [WEAKLY_NOT_TAKEN] * (1 << index_bits)
        self._buffer: list[Optional[_Entry]] = [None] * BUFFER_ENTRIES
        self._statistics = Statistics(0, 0, 0, 0, 0)

    def predict(self, address: int) -> Prediction:
        """Look up a branch, and change nothing."""
        slot = (address ^ self._history) & self._index_mask
        counter = self._counters[slot]
        entry = self._buffer[address % BUFFER_ENTRIES]
        if counter < WEAKLY_TAKEN or entry is None or entry.address != address:
            return Prediction(slot, counter, None)
        return Prediction(slot, counter, entry.target)

    def resolve(self, address: int, taken: bool, target: int) -> Verdict:
        """Judge the prediction for a branch against its outcome, and then learn from it.

        The direction is judged first. The target matters only for a branch that was taken, as predicted.
        """
        prediction = self.predict(address)
        verdict = _judge(prediction, taken, target)
        self._counters[prediction.slot] = _train(prediction.counter, taken)
        self._history = (self._history << 1 | int(taken)) & self._history_mask
        if taken:
            self._buffer[address % BUFFER_ENTRIES] = _Entry(address, target)
        self._statistics = _record(self._statistics, verdict)
        return verdict

    def flush(self) -> None:
        """Clear the history and the buffer, as on a context switch. The counters and the statistics stay."""
        self._history = 0
        self._buffer = [None] * BUFFER_ENTRIES

    def statistics(self) -> Statistics:
        """Sum up all the verdicts so far."""
        return self._statistics

    def accuracy(self) -> Optional[int]:
        """Return the percentage of verdicts that were correct, rounded down, if there have been any."""
        totals = self._statistics
        if totals.branches == 0:
            return None
        return 100 * (totals.branches - totals.mispredictions) // totals.branches


def test_counter_saturates() -> None:
    unit = Predictor(2, 0)
    assert unit.predict(5) == Prediction(1, 1, None)
    assert [unit.resolve(5, True, 9) for _ in range(3)] == [Verdict.WRONG_DIRECTION] + [Verdict.CORRECT] * 2
    assert unit.predict(5) == Prediction(1, 3, 9)
    assert unit.resolve(5, False, 0) is Verdict.WRONG_DIRECTION
    assert unit.resolve(5, True, 8) is Verdict.WRONG_TARGET
    assert unit.resolve(1, True, 2) is Verdict.NO_TARGET
    assert unit.predict(5) == Prediction(1, 3, None)
    assert unit.statistics() == Statistics(6, 4, 10, 0, 2)
    assert unit.accuracy() == 33


def test_history_learns_to_alternate() -> None:
    unit = Predictor(2, 1)
    assert unit.accuracy() is None
    for taken in (True, False, True, False):
        unit.resolve(2, taken, 7)
    assert unit.statistics() == Statistics(4, 1, 3, 3, 3)
    assert unit.resolve(2, True, 7) is Verdict.CORRECT
    assert unit.predict(2) == Prediction(3, 0, None)
    unit.flush()
    assert unit.predict(2) == Prediction(2, 3, None)


if __name__ == "__main__":
    test_counter_saturates()
    test_history_learns_to_alternate()
