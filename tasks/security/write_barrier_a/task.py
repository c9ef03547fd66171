"""An incremental mark-and-sweep collector for a heap of four cells, each with one pointer, `next`.

The program has two roots, x and y, and runs between the steps of the collector. A grey cell is waiting
to be scanned, and a black one has been. A write barrier tells the collector of pointers that move
while it is marking. Intended property: no root, and no cell in use, ever points to a free cell.
"""

from enum import Enum
from typing import NamedTuple, Optional

CELLS = 4
ROOT_X = CELLS
ROOT_Y = CELLS + 1


class Colour(Enum):
    FREE = "free"
    WHITE = "white"
    GREY = "grey"
    BLACK = "black"


class Place(Enum):
    X = "x"
    Y = "y"
    X_NEXT = "x.next"
    Y_NEXT = "y.next"


class Snapshot(NamedTuple):
    """`pointers` has six slots: the `next` of each cell, then x, then y."""

    pointers: list[Optional[int]]
    colours: list[Colour]
    marking: bool


class Heap:
    """Starts with every cell free, every pointer None, and the collector at rest."""

    def __init__(self) -> None:
        self._pointers: list[Optional[int]] = [None] * (CELLS + 2)
        self._colours = [Colour.FREE] * CELLS
        self._marking = False

    def allocate(self) -> None:
        """Point x to the lowest free cell, if there is one. Its `next` is cleared, and it is born black
        during marking and white otherwise."""
        if Colour.FREE not in self._colours:
            return
        cell = self._colours.index(Colour.FREE)
        self._colours[cell] = Colour.BLACK if self._marking else Colour.WHITE
        self._pointers[cell] = None
        self._pointers[ROOT_X] = cell

    def assign(self, target: Place, source: Optional[Place]) -> None:
        """Copy a pointer, or store None if there is no source. The barrier shades what is stored.

        Reading through a root that is None gives None, and writing through it does nothing.
        """
        slot = self._slot(target)
        if slot is None:
            return
        origin = None if source is None else self._slot(source)
        cell = None if origin is None else self._pointers[origin]
        self._pointers[slot] = cell
        if self._marking and slot < CELLS:
            self._shade(cell)

    def collect(self) -> None:
        """Do one step: start marking by shading the roots, or scan the lowest grey cell, or, if none is
        grey, free the white cells, whiten the black ones and rest."""
        if not self._marking:
            self._marking = True
            self._shade(self._pointers[ROOT_X])
            self._shade(self._pointers[ROOT_Y])
        elif Colour.GREY in self._colours:
            cell = self._colours.index(Colour.GREY)
            self._colours[cell] = Colour.BLACK
            self._shade(self._pointers[cell])
        else:
            self._colours = [Colour.WHITE if old is Colour.BLACK else Colour.FREE for old in self._colours]
            self._marking = False

    def view(self) -> Snapshot:
        """Return a copy of the whole heap."""
        return Snapshot(list(self._pointers), list(self._colours), self._marking)

    def _slot(self, place: Place) -> Optional[int]:
        root = ROOT_X if place in (Place.X, Place.X_NEXT) else ROOT_Y
        return root if place in (Place.X, Place.Y) else self._pointers[root]

    def _shade(self, cell: Optional[int]) -> None:
        if cell is not None and self._colours[cell] is Colour.WHITE:
            self._colours[cell] = Colour.GREY


def test_garbage_is_freed() -> None:
    heap = Heap()
    for _ in range(5):
        heap.allocate()
    heap.assign(Place.Y_NEXT, Place.X)
    assert heap.view() == Snapshot([None, None, None, None, 3, None], [Colour.WHITE] * 4, False)
    for _ in range(3):
        heap.collect()
    assert heap.view().colours == [Colour.FREE, Colour.FREE, Colour.FREE, Colour.WHITE]


def test_pointer_moves_during_marking() -> None:
    heap = Heap()
    heap.allocate()
    heap.assign(Place.Y, Place.X)
    heap.allocate()
    heap.assign(Place.Y_NEXT, Place.X)
    heap.assign(Place.X, None)
    heap.collect()
    heap.allocate()
    heap.assign(Place.X_NEXT, Place.Y_NEXT)
    heap.assign(Place.Y_NEXT, None)
    assert heap.view().colours == [Colour.GREY, Colour.GREY, Colour.BLACK, Colour.FREE]
    for _ in range(3):
        heap.collect()
    assert heap.view() == Snapshot([None, None, 1, None, 2, 0], [Colour.WHITE] * 3 + [Colour.FREE], False)


if __name__ == "__main__":
    test_garbage_is_freed()
    test_pointer_moves_during_marking()
