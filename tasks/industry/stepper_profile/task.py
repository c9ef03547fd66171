"""Look-ahead speed planning for one stepper motor axis.

A job is a list of moves, with a junction before, between and after them: move i runs from junction i to junction
i + 1. Limits are in steps per second and steps per second squared. Planned speeds are kept squared, which makes the
arithmetic exact: one step at acceleration a changes the square of the speed by at most 2 * a, up or down.
"""

from dataclasses import dataclass
from enum import Enum
from math import isqrt
from typing import Callable, Optional

MAX_PERIOD = 255


class Direction(Enum):
    FORWARD = "forward"
    REVERSE = "reverse"


@dataclass(frozen=True)
class Motor:
    """`pull_in` is the speed at which it can start or stop with no ramp. It resonates strictly inside the band."""

    top_speed: int
    pull_in: int
    band_low: int
    band_high: int


@dataclass(frozen=True)
class Move:
    """`feed` is the speed asked for. With `exact_stop`, the move ends at speed zero."""

    direction: Direction
    steps: int
    feed: int
    acceleration: int
    exact_stop: bool


@dataclass(frozen=True)
class Ramp:
    """How many of a move's steps are spent in each phase."""

    accelerate: int
    coast: int
    decelerate: int


def _is_motor(motor: Motor) -> bool:
    return min(motor.top_speed, motor.pull_in, motor.band_low, motor.band_high) >= 0


def _is_move(move: Move) -> bool:
    return move.steps >= 0 and move.feed >= 0 and move.acceleration > 0


def pre_junction_speeds(motor: Motor, moves: list[Move]) -> bool:
    return _is_motor(motor) and all(_is_move(move) for move in moves)


def pre_shape_ramp(motor: Motor, move: Move, start: int, finish: int) -> bool:
    return _is_motor(motor) and _is_move(move) and start >= 0 and finish >= 0


def pre_timer_period(clock: int, squared_speed: int) -> bool:
    return clock > 0 and squared_speed >= 0


def _cruise_speed(motor: Motor, move: Move) -> int:
    """The feed, cut to the top speed, and then to the low edge of the band if it would resonate."""
    speed = min(move.feed, motor.top_speed)
    if motor.band_low < speed < motor.band_high:
        return motor.band_low
    return speed


def _gain(move: Move, steps: int) -> int:
    """The most that the squared speed can change over so many steps of the move."""
    return 2 * move.acceleration * steps


def _junction_limit(motor: Motor, before: Optional[Move], after: Optional[Move]) -> int:
    """No junction is faster than the moves that it joins, and the ends of the job are within the pull-in speed.

    A reversal changes the velocity by twice the speed, so it is held to half the pull-in speed, rounded down.
    """
    if before is None:
        return 0 if after is None else min(motor.pull_in, _cruise_speed(motor, after))
    if before.exact_stop:
        return 0
    limit = _cruise_speed(motor, before)
    if after is None:
        return min(limit, motor.pull_in)
    limit = min(limit, _cruise_speed(motor, after))
    if before.direction is not after.direction:
        return min(limit, motor.pull_in // 2)
    return limit


def junction_speeds(motor: Motor, moves: list[Move]) -> list[int]:
    """Return the squared speed at each junction, in the fastest plan that the motor can follow.

    A plan can be followed if every junction is within its limit, and every move is long enough for the change of
    speed between its ends. No such plan is faster than this one at any junction. An empty job gives [0].
    """
    speeds: list[int] = []
    for i in range(len(moves) + 1):
        before = moves[i - 1] if i > 0 else None
        after = moves[i] if i < len(moves) else None
        speeds.append(_junction_limit(motor, before, after) ** 2)
    gains = [_gain(move, move.steps) for move in moves]
    for i in reversed(range(len(moves))):
        speeds[i] = min(speeds[i], speeds[i + 1] + gains[i])
    for i in range(len(moves)):
        speeds[i + 1] = min(speeds[i + 1], speeds[i] + gains[i])
    return speeds


def _ramp_steps(move: Move, ceiling: int, near: int, far: int) -> int:
    """The most steps of speeding up from `near` that stay within the ceiling and leave room to slow to `far`."""
    per_step = _gain(move, 1)
    to_ceiling = (ceiling - near) // per_step
    to_crossing = (far + _gain(move, move.steps) - near) // (2 * per_step)
    return min(to_ceiling, to_crossing)


def shape_ramp(motor: Motor, move: Move, start: int, finish: int) -> Optional[Ramp]:
    """Split a move that runs between two squared speeds into its three phases.

    It accelerates for as many whole steps as the cruise speed and the need to brake allow. Braking is the mirror
    image, counted back from the end. The steps left over coast, and the tops of the two ramps differ by less than
    one step's gain. Return None if an end is above the cruise speed, or the move is too short for the change.
    That never happens with the speeds from `junction_speeds`.
    """
    ceiling = _cruise_speed(motor, move) ** 2
    if max(start, finish) > ceiling:
        return None
    if abs(start - finish) > _gain(move, move.steps):
        return None
    accelerate = _ramp_steps(move, ceiling, start, finish)
    decelerate = _ramp_steps(move, ceiling, finish, start)
    return Ramp(accelerate, move.steps - accelerate - decelerate, decelerate)


def timer_period(clock: int, squared_speed: int) -> Optional[int]:
    """Return the fewest ticks between steps, at `clock` ticks a second, that do not exceed the speed.

    Return None if even MAX_PERIOD ticks, the most that the timer can count, would step too fast.
    """
    if squared_speed == 0:
        return None
    period = isqrt((clock * clock - 1) // squared_speed) + 1
    if period > MAX_PERIOD:
        return None
    return period


def check(
    plan: Callable[[Motor, list[Move]], list[int]],
    shape: Callable[[Motor, Move, int, int], Optional[Ramp]],
    period: Callable[[int, int], Optional[int]],
) -> bool:
    motor = Motor(top_speed=10, pull_in=4, band_low=5, band_high=8)
    long = Move(Direction.FORWARD, 100, 12, 2, False)
    short = Move(Direction.FORWARD, 3, 9, 1, False)
    assert plan(motor, []) == [0]
    assert plan(motor, [long, long]) == [16, 100, 16]
    assert plan(motor, [short, short, long, short, short]) == [16, 22, 28, 28, 22, 16]
    assert plan(motor, [long, Move(Direction.REVERSE, 3, 9, 1, False)]) == [16, 4, 10]
    assert plan(motor, [long, Move(Direction.FORWARD, 50, 7, 1, True), short]) == [16, 25, 0, 6]

    assert shape(motor, long, 16, 4) == Ramp(21, 55, 24)
    assert shape(motor, short, 16, 16) == Ramp(1, 1, 1)
    assert shape(motor, short, 22, 16) == Ramp(0, 0, 3)
    assert shape(motor, short, 16, 23) is None
    assert shape(motor, short, 82, 81) is None

    assert period(100, 25) == 20
    assert period(100, 24) == 21
    assert period(255, 1) == 255
    assert period(256, 1) is None
    assert period(3, 0) is None
    return True


if __name__ == "__main__":
    assert check(junction_speeds, shape_ramp, timer_period)
