"""Controls a level crossing with full barriers where a road meets two tracks. It follows no particular standard.

The crossing goes round the phases in their order, and changes phase only on a tick. A train's signal is clear
just when the barriers are down and nothing stands on the crossing. By then the road has been warned for at least
WARNING_TICKS + TRAVEL_TICKS. Once open, the road stays open for MIN_OPEN_TICKS, even if trains must wait.
"""

from dataclasses import dataclass, replace
from enum import Enum

MIN_OPEN_TICKS = 2
WARNING_TICKS = 2
TRAVEL_TICKS = 1
MAX_TRAINS = 2


class Track(Enum):
    NORTH = "north"
    SOUTH = "south"


class Phase(Enum):
    OPEN = 0
    WARNING = 1
    LOWERING = 2
    DOWN = 3
    RAISING = 4


class Lights(Enum):
    OFF = "off"
    AMBER = "amber"
    RED = "red"


class Passage(Enum):
    NORMAL = "normal"
    SIGNAL_AT_STOP = "signal at stop"
    UNEXPECTED = "unexpected"


@dataclass(frozen=True)
class Status:
    """`age` counts the ticks since the phase began, and `closed_for` those since the warning began (0 while open).

    `north` and `south` count the trains that are expected on each track.
    """

    phase: Phase
    age: int
    closed_for: int
    obstacle: bool
    north: int
    south: int


@dataclass(frozen=True)
class Panel:
    """The road lights are off while open, amber until the first tick of the warning, and otherwise red.

    `cleared` has the tracks with an expected train whose signal is clear, north first.
    """

    status: Status
    lights: Lights
    cleared: list[Track]


def _trains(status: Status, track: Track) -> int:
    return status.north if track is Track.NORTH else status.south


def _with_trains(status: Status, track: Track, count: int) -> Status:
    return replace(status, north=count) if track is Track.NORTH else replace(status, south=count)


def _cleared(status: Status) -> list[Track]:
    if status.phase is not Phase.DOWN or status.obstacle:
        return []
    return [track for track in Track if _trains(status, track) > 0]


def _lights(status: Status) -> Lights:
    if status.phase is Phase.OPEN:
        return Lights.OFF
    return Lights.AMBER if status.phase is Phase.WARNING and status.age == 0 else Lights.RED


def _phase_is_over(status: Status, age: int) -> bool:
    demanded = status.north + status.south > 0
    if status.phase is Phase.OPEN:
        return demanded and age >= MIN_OPEN_TICKS
    if status.phase is Phase.WARNING:
        return age >= WARNING_TICKS and not status.obstacle
    if status.phase is Phase.DOWN:
        return not demanded
    return age >= TRAVEL_TICKS


class Crossing:
    """Starts newly open, with no train and no obstacle."""

    def __init__(self) -> None:
        self._status = Status(Phase.OPEN, age=0, closed_for=0, obstacle=False, north=0, south=0)

    def approach(self, track: Track) -> bool:
        """Expect one more train, unless the track has MAX_TRAINS already. Return whether it was accepted."""
        count = _trains(self._status, track)
        if count >= MAX_TRAINS:
            return False
        self._status = _with_trains(self._status, track, count + 1)
        return True

    def depart(self, track: Track) -> Passage:
        """Count out a train that has passed, if one was expected, and report whether its signal allowed it."""
        count = _trains(self._status, track)
        if count == 0:
            return Passage.UNEXPECTED
        allowed = track in _cleared(self._status)
        self._status = _with_trains(self._status, track, count - 1)
        return Passage.NORMAL if allowed else Passage.SIGNAL_AT_STOP

    def detect(self, obstacle: bool) -> None:
        """Record whether something stands on the crossing."""
        self._status = replace(self._status, obstacle=obstacle)

    def tick(self) -> Phase:
        """Let a tick pass, and return the phase after it.

        A phase ends as soon as it may. The warning starts only for a train, the barriers start to fall only
        without an obstacle, and they start to rise only when no train is expected.
        """
        status = self._status
        phase, age = status.phase, status.age + 1
        if _phase_is_over(status, age):
            phase, age = Phase((phase.value + 1) % len(Phase)), 0
        closed_for = 0 if Phase.OPEN in (status.phase, phase) else status.closed_for + 1
        self._status = replace(status, phase=phase, age=age, closed_for=closed_for)
        return phase

    def panel(self) -> Panel:
        """Show the crossing as it stands."""
        return Panel(self._status, _lights(self._status), _cleared(self._status))


def test_barriers_stay_down_for_a_second_train() -> None:
    crossing = Crossing()
    assert crossing.approach(Track.NORTH)
    phases = [crossing.tick() for _ in range(5)]
    assert phases == [Phase.OPEN, Phase.WARNING, Phase.WARNING, Phase.LOWERING, Phase.DOWN]
    assert crossing.approach(Track.SOUTH)
    assert crossing.panel() == Panel(Status(Phase.DOWN, 0, 3, False, 1, 1), Lights.RED, [Track.NORTH, Track.SOUTH])
    assert crossing.depart(Track.NORTH) is Passage.NORMAL
    assert crossing.tick() is Phase.DOWN
    crossing.detect(True)
    assert crossing.panel().cleared == []
    assert crossing.depart(Track.SOUTH) is Passage.SIGNAL_AT_STOP
    assert [crossing.tick(), crossing.tick()] == [Phase.RAISING, Phase.OPEN]


def test_an_obstacle_holds_the_barriers_up() -> None:
    crossing = Crossing()
    assert crossing.depart(Track.SOUTH) is Passage.UNEXPECTED
    assert [crossing.approach(Track.SOUTH) for _ in range(3)] == [True, True, False]
    crossing.detect(True)
    assert [crossing.tick(), crossing.tick()] == [Phase.OPEN, Phase.WARNING]
    assert crossing.panel().lights is Lights.AMBER
    assert [crossing.tick(), crossing.tick()] == [Phase.WARNING, Phase.WARNING]
    crossing.detect(False)
    assert crossing.tick() is Phase.LOWERING


if __name__ == "__main__":
    test_barriers_stay_down_for_a_second_train()
    test_an_obstacle_holds_the_barriers_up()
