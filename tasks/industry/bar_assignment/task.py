"""Give the base address registers (BARs) of a guest's devices their windows in one memory aperture.

A simplified model of PCI resource assignment, at a small scale: it leaves out I/O space, prefetching and nested buses.
A window's size is the least power of two that holds the request and MIN_WINDOW, and its base is a multiple of its
size. Windows overlap neither each other nor a reserved range. The largest are placed first, each as low as it can go.
That order wastes no room: if nothing is reserved, the aperture starts on a multiple of every size and ends by
NARROW_LIMIT, and the sizes add up to no more than its length, then every BAR gets a window.
"""

from typing import Callable, NamedTuple, Optional

MAX_ENTRIES = 8
ADDRESS_SPACE = 256
NARROW_LIMIT = 128
MIN_WINDOW = 4
BRIDGE_GRANULE = 16


class Range(NamedTuple):
    """From `start` up to but not including `stop`. Empty unless `start < stop`."""

    start: int
    stop: int


class Bar(NamedTuple):
    """Unless it is `wide`, its window must end by NARROW_LIMIT."""

    device: int
    size: int
    wide: bool


class Slot(NamedTuple):
    """`bar` is a position in the list of BARs. `base` is None if no room was left at its turn."""

    bar: int
    size: int
    base: Optional[int]


class Assignment(NamedTuple):
    """`slots` go by falling size, then by position. `bridge` is the least range of whole granules that covers
    every window, if there is any. `decoding` says for each BAR whether all the BARs of its device have windows.
    `headroom` is the largest window that a wide BAR plugged in later could still get, if it could get any."""

    slots: list[Slot]
    bridge: Optional[Range]
    decoding: list[bool]
    headroom: Optional[int]


def pre(aperture: Range, reserved: list[Range], bars: list[Bar]) -> bool:
    if len(bars) > MAX_ENTRIES or len(reserved) > MAX_ENTRIES or aperture.stop > ADDRESS_SPACE:
        return False
    return all(min(part) >= 0 for part in [aperture, *reserved]) and all(bar.size >= 0 for bar in bars)


def _window_size(request: int) -> int:
    return 1 << (max(request, MIN_WINDOW) - 1).bit_length()


def _align_up(address: int, alignment: int) -> int:
    return (address + alignment - 1) // alignment * alignment


def _carve(free: list[Range], taken: Range) -> list[Range]:
    """Remove a range from the ascending list of free ranges."""
    if taken.stop <= taken.start:
        return free
    left: list[Range] = []
    for gap in free:
        if gap.start < taken.start:
            left.append(Range(gap.start, min(gap.stop, taken.start)))
        if taken.stop < gap.stop:
            left.append(Range(max(gap.start, taken.stop), gap.stop))
    return left


def _lowest_fit(free: list[Range], size: int, wide: bool) -> Optional[int]:
    for gap in free:
        base = _align_up(gap.start, size)
        ceiling = gap.stop if wide else min(gap.stop, NARROW_LIMIT)
        if base + size <= ceiling:
            return base
    return None


def _bridge_window(windows: list[Range]) -> Optional[Range]:
    if not windows:
        return None
    lowest = min(window.start for window in windows)
    highest = max(window.stop for window in windows)
    return Range(lowest - lowest % BRIDGE_GRANULE, _align_up(highest, BRIDGE_GRANULE))


def _headroom(free: list[Range]) -> Optional[int]:
    size = ADDRESS_SPACE
    while size >= MIN_WINDOW:
        if _lowest_fit(free, size, wide=True) is not None:
            return size
        size //= 2
    return None


def assign_bars(aperture: Range, reserved: list[Range], bars: list[Bar]) -> Assignment:
    """Place every BAR that fits. A device that lacks one window keeps its others, but must not decode them."""
    free = [aperture]
    for taken in reserved:
        free = _carve(free, taken)
    sizes = [_window_size(bar.size) for bar in bars]
    slots: list[Slot] = []
    windows: list[Range] = []
    starved: set[int] = set()
    for position in sorted(range(len(bars)), key=lambda index: -sizes[index]):
        size = sizes[position]
        base = _lowest_fit(free, size, bars[position].wide)
        slots.append(Slot(position, size, base))
        if base is None:
            starved.add(bars[position].device)
            continue
        window = Range(base, base + size)
        windows.append(window)
        free = _carve(free, window)
    return Assignment(
        slots=slots,
        bridge=_bridge_window(windows),
        decoding=[bar.device not in starved for bar in bars],
        headroom=_headroom(free),
    )


def check(candidate: Callable[[Range, list[Range], list[Bar]], Assignment]) -> bool:
    assert candidate(Range(0, 64), [], []) == Assignment([], None, [], 64)
    packed = candidate(Range(32, 64), [], [Bar(1, 0, False), Bar(1, 9, False), Bar(2, 8, True), Bar(3, 4, True)])
    assert packed.slots == [Slot(1, 16, 32), Slot(2, 8, 48), Slot(0, 4, 56), Slot(3, 4, 60)]
    assert (packed.bridge, packed.headroom) == (Range(32, 64), None)
    holes = candidate(Range(3, 60), [Range(17, 18), Range(40, 40)], [Bar(1, 5, False), Bar(2, 16, False)])
    assert holes == Assignment([Slot(1, 16, 32), Slot(0, 8, 8)], Range(0, 48), [True, True], 8)
    high = candidate(Range(120, 256), [], [Bar(1, 16, False), Bar(2, 16, True), Bar(1, 8, False)])
    assert high.slots == [Slot(0, 16, None), Slot(1, 16, 128), Slot(2, 8, 120)]
    assert (high.bridge, high.decoding) == (Range(112, 144), [False, True, False])
    return True


if __name__ == "__main__":
    assert check(assign_bars)
