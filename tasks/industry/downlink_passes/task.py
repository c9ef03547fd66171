"""Predicts the fill of an Earth observation satellite's recorder over a plan of imaging and ground passes.

The recorder starts empty and holds data of three priorities. In each slot of the plan the satellite first sends as
much as the ground contact allows, highest priority first, and then records the slot's images. If these do not fit,
it drops just enough data, old or new, lowest priority first. All data recorded is delivered, lost or still held.
Volumes are in megabits.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_SLOTS = 20
LOCK_SECONDS = 2
MASK_DEGREES = 5
HIGH_DEGREES = 20
HEADER_SIZE = 1


class Priority(Enum):
    URGENT = "urgent"
    STANDARD = "standard"
    BACKGROUND = "background"


class Volumes(NamedTuple):
    urgent: int
    standard: int
    background: int


@dataclass(frozen=True)
class Image:
    """Compression halves the raw size, rounded up. A header is added. An image of no positive size is skipped."""

    priority: Priority
    raw_size: int
    compressed: bool


@dataclass(frozen=True)
class Contact:
    """The station needs LOCK_SECONDS before data flows, at `rate` a second, or twice that from HIGH_DEGREES up.

    Rain halves the resulting rate, rounded down.
    Nothing flows below MASK_DEGREES of elevation, or if the rate is not positive.
    """

    seconds: int
    rate: int
    elevation: int
    rain: bool = False


@dataclass(frozen=True)
class Slot:
    contact: Optional[Contact]
    images: list[Image]


@dataclass(frozen=True)
class Row:
    """What one slot sent and dropped, and what the recorder holds at its end."""

    sent: Volumes
    lost: Volumes
    held: Volumes


@dataclass(frozen=True)
class Forecast:
    """There is a row for each slot. `peak` is the highest fill at the end of a slot, or 0 for an empty plan."""

    rows: list[Row]
    peak: int


def pre(capacity: int, plan: list[Slot]) -> bool:
    return capacity >= 0 and len(plan) <= MAX_SLOTS


def _stored_size(image: Image) -> int:
    if image.raw_size <= 0:
        return 0
    body = (image.raw_size + 1) // 2 if image.compressed else image.raw_size
    return body + HEADER_SIZE


def _recorded(images: list[Image]) -> Volumes:
    sizes = {priority: 0 for priority in Priority}
    for image in images:
        sizes[image.priority] += _stored_size(image)
    return Volumes(sizes[Priority.URGENT], sizes[Priority.STANDARD], sizes[Priority.BACKGROUND])


def _link_budget(contact: Optional[Contact]) -> int:
    if contact is None or contact.elevation < MASK_DEGREES:
        return 0
    usable = max(contact.seconds - LOCK_SECONDS, 0)
    rate = max(contact.rate, 0)
    if contact.elevation >= HIGH_DEGREES:
        rate *= 2
    if contact.rain:
        rate //= 2
    return usable * rate


def _split(volumes: Volumes, room: int) -> tuple[Volumes, Volumes]:
    """Return what fits in `room`, highest priority first, and the rest."""
    taken: list[int] = []
    rest: list[int] = []
    for volume in volumes:
        part = min(volume, room)
        room -= part
        taken.append(part)
        rest.append(volume - part)
    return Volumes(*taken), Volumes(*rest)


def _add(first: Volumes, second: Volumes) -> Volumes:
    return Volumes(*(a + b for a, b in zip(first, second)))


def forecast_fill(capacity: int, plan: list[Slot]) -> Forecast:
    """Follow the plan with a recorder of the given capacity."""
    held = Volumes(0, 0, 0)
    rows: list[Row] = []
    peak = 0
    for slot in plan:
        sent, waiting = _split(held, _link_budget(slot.contact))
        offered = _add(waiting, _recorded(slot.images))
        held, lost = _split(offered, capacity)
        rows.append(Row(sent, lost, held))
        peak = max(peak, sum(held))
    return Forecast(rows, peak)


def check(candidate: Callable[[int, list[Slot]], Forecast]) -> bool:
    none = Volumes(0, 0, 0)
    assert candidate(5, []) == Forecast([], 0)
    survey = Slot(None, [Image(Priority.BACKGROUND, 5, False), Image(Priority.STANDARD, 5, True)])
    flood = Slot(Contact(9, 3, 4), [Image(Priority.URGENT, 3, False), Image(Priority.URGENT, 0, True)])
    result = candidate(11, [survey, flood, Slot(Contact(5, 1, 20), []), Slot(Contact(9, 3, 5, True), [])])
    assert result.rows == [
        Row(none, none, Volumes(0, 4, 6)),
        Row(none, Volumes(0, 0, 3), Volumes(4, 4, 3)),
        Row(Volumes(4, 2, 0), none, Volumes(0, 2, 3)),
        Row(Volumes(0, 2, 3), none, none),
    ]
    assert result.peak == 11
    assert candidate(3, [survey]) == Forecast([Row(none, Volumes(0, 1, 6), Volumes(0, 3, 0))], 3)
    return True


if __name__ == "__main__":
    assert check(forecast_fill)
