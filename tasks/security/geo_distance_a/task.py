"""Lists the users near a viewer without telling where they are within a cell of the map's grid.

Distances are measured along the two axes and added. Users are known by their position in the list, from 0.

Intended property: the answer depends on people's locations only through their cells.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

CELL_SIZE = 4
MAX_USERS = 10


class Heading(Enum):
    HERE = "here"
    EAST = "east"
    WEST = "west"
    NORTH = "north"
    SOUTH = "south"


class Point(NamedTuple):
    x: int
    y: int


@dataclass(frozen=True)
class User:
    location: Point
    hidden: bool
    idle_days: int


class Listing(NamedTuple):
    number: int
    cells: int
    heading: Heading


def pre(viewer: Point, users: list[User], radius: int) -> bool:
    return len(users) <= MAX_USERS


def _cell(point: Point) -> Point:
    return Point(point.x // CELL_SIZE, point.y // CELL_SIZE)


def _distance(one: Point, other: Point) -> int:
    return abs(one.x - other.x) + abs(one.y - other.y)


def _heading(origin: Point, goal: Point) -> Heading:
    """Give the direction along the axis of the greater difference, or along x if they are equal."""
    if origin == goal:
        return Heading.HERE
    if abs(goal.x - origin.x) >= abs(goal.y - origin.y):
        return Heading.EAST if goal.x > origin.x else Heading.WEST
    return Heading.NORTH if goal.y > origin.y else Heading.SOUTH


def nearby(viewer: Point, users: list[User], radius: int) -> list[Listing]:
    """List each user who is not hidden and is at most `radius` cells away, with distance and heading between cells.

    The nearest come first, then those with the fewest idle days, then the lowest numbers.
    """
    home = _cell(viewer)
    found = []
    for number, user in enumerate(users):
        cell = _cell(user.location)
        cells = _distance(home, cell)
        if not user.hidden and cells <= radius:
            rank = (cells, user.idle_days, number)
            found.append((rank, Listing(number, cells, _heading(home, cell))))
    return [listing for _, listing in sorted(found)]


def check(candidate: Callable[[Point, list[User], int], list[Listing]]) -> bool:
    viewer = Point(1, 1)
    users = [User(Point(9, 1), False, 0), User(Point(1, -3), False, 5), User(Point(-3, 1), False, 2)]
    assert candidate(viewer, [], 3) == []
    assert candidate(viewer, users, 1) == [Listing(2, 1, Heading.WEST), Listing(1, 1, Heading.SOUTH)]
    assert candidate(viewer, users, 2)[2] == Listing(0, 2, Heading.EAST)
    assert candidate(viewer, [User(viewer, True, 0), User(Point(3, 0), False, 0)], 0) == [Listing(1, 0, Heading.HERE)]
    couple = [User(Point(4, 8), False, 1)] * 2
    assert candidate(viewer, couple, 3) == [Listing(0, 3, Heading.NORTH), Listing(1, 3, Heading.NORTH)]
    return True


if __name__ == "__main__":
    assert check(nearby)
