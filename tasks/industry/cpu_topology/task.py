"""Gives a virtual machine's processors their places and ids, and finds the processors that an interrupt is meant for.

An id has three bit fields, from the top: socket, core and thread, as the APIC ids of x86 do. Each of the lower two has
the fewest bits that hold all its values, so there are unused ids where a count is no power of two. No two processors
have the same id.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_SOCKETS = 3
MAX_CORES = 6
MAX_THREADS = 3
CORES_PER_CACHE = 2


class Numbering(Enum):
    """Processors are numbered from 0: either core by core, or the first threads of all cores before any second."""

    BY_CORE = "by core"
    BY_THREAD = "by thread"


class Scope(Enum):
    THREAD = "thread"
    CORE = "core"
    CACHE = "cache"
    SOCKET = "socket"


@dataclass(frozen=True)
class Shape:
    """Cores are for each socket, and threads for each core. `offline` lists processors by number."""

    sockets: int
    cores: int
    threads: int
    numbering: Numbering
    offline: list[int]


class Place(NamedTuple):
    socket: int
    core: int
    thread: int


class Cpu(NamedTuple):
    place: Place
    apic_id: int
    siblings: list[int]


class Topology(NamedTuple):
    cpus: list[Cpu]
    targets: list[list[int]]


def pre(shape: Shape, interrupts: list[tuple[int, Scope]]) -> bool:
    return 1 <= shape.sockets <= MAX_SOCKETS and 1 <= shape.cores <= MAX_CORES and 1 <= shape.threads <= MAX_THREADS


def _bits(count: int) -> int:
    return (count - 1).bit_length()


def _place(shape: Shape, number: int) -> Place:
    if shape.numbering is Numbering.BY_CORE:
        whole_core, thread = divmod(number, shape.threads)
    else:
        thread, whole_core = divmod(number, shape.sockets * shape.cores)
    socket, core = divmod(whole_core, shape.cores)
    return Place(socket, core, thread)


def _number(shape: Shape, place: Place) -> int:
    whole_core = place.socket * shape.cores + place.core
    if shape.numbering is Numbering.BY_CORE:
        return whole_core * shape.threads + place.thread
    return place.thread * shape.sockets * shape.cores + whole_core


def _encode(shape: Shape, place: Place) -> int:
    upper = place.socket << _bits(shape.cores) | place.core
    return upper << _bits(shape.threads) | place.thread


def _decode(shape: Shape, apic_id: int) -> Optional[Place]:
    thread = apic_id & ((1 << _bits(shape.threads)) - 1)
    upper = apic_id >> _bits(shape.threads)
    core = upper & ((1 << _bits(shape.cores)) - 1)
    socket = upper >> _bits(shape.cores)
    if 0 <= socket < shape.sockets and core < shape.cores and thread < shape.threads:
        return Place(socket, core, thread)
    return None


def _cores_in(shape: Shape, core: int, scope: Scope) -> range:
    """Within a socket, cores 0 and 1 share a cache, as do 2 and 3, and so on."""
    if scope is Scope.SOCKET:
        return range(shape.cores)
    if scope is Scope.CACHE:
        first = core - core % CORES_PER_CACHE
        return range(first, min(first + CORES_PER_CACHE, shape.cores))
    return range(core, core + 1)


def _online_in(shape: Shape, place: Place, scope: Scope) -> list[int]:
    threads = [place.thread] if scope is Scope.THREAD else list(range(shape.threads))
    numbers = []
    for core in _cores_in(shape, place.core, scope):
        for thread in threads:
            number = _number(shape, Place(place.socket, core, thread))
            if number not in shape.offline:
                numbers.append(number)
    return sorted(numbers)


def lay_out(shape: Shape, interrupts: list[tuple[int, Scope]]) -> Topology:
    """Return all the processors in order of number, and the targets of each interrupt.

    A processor's siblings are those online in its core, itself included. An interrupt goes to those online in the scope
    around the processor with its id, and to none if the id is unused. Both are given as ascending numbers.
    """
    cpus = []
    for number in range(shape.sockets * shape.cores * shape.threads):
        place = _place(shape, number)
        cpus.append(Cpu(place, _encode(shape, place), _online_in(shape, place, Scope.CORE)))
    targets = []
    for apic_id, scope in interrupts:
        found = _decode(shape, apic_id)
        targets.append([] if found is None else _online_in(shape, found, scope))
    return Topology(cpus, targets)


def check(candidate: Callable[[Shape, list[tuple[int, Scope]]], Topology]) -> bool:
    thread, core, cache, socket = Scope
    assert candidate(Shape(1, 1, 1, Numbering.BY_CORE, []), []) == Topology([Cpu(Place(0, 0, 0), 0, [0])], [])
    packed = candidate(Shape(2, 3, 2, Numbering.BY_CORE, [7]), [(8, cache), (6, socket), (12, cache), (-1, core)])
    assert [cpu.apic_id for cpu in packed.cpus] == [0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 13]
    assert packed.cpus[7] == Cpu(Place(1, 0, 1), 9, [6])
    assert packed.targets == [[6, 8, 9], [], [10, 11], []]
    spread = candidate(Shape(2, 1, 3, Numbering.BY_THREAD, []), [(5, thread), (3, thread), (4, socket), (8, core)])
    assert [cpu.apic_id for cpu in spread.cpus] == [0, 4, 1, 5, 2, 6]
    assert spread.targets == [[3], [], [1, 3, 5], []]
    return True


if __name__ == "__main__":
    assert check(lay_out)
