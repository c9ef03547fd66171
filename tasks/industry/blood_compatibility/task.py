"""Reads a patient's blood group from an analyser's reactions, and ranks the units in stock that may be given.

This is a simplified model, not clinical guidance. Forward typing tests the patient's cells for the antigens A, B and D.
Reverse typing tests the plasma, which should react with just those of A and B that the cells lack. If the results
disagree the group is unresolved, and a unit is offered only if it would suit a patient of any group.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_UNITS = 10


class Reaction(Enum):
    NEGATIVE = "negative"
    WEAK = "weak"
    STRONG = "strong"


class Group(Enum):
    ZERO = "O"
    A = "A"
    B = "B"
    AB = "AB"


class Component(Enum):
    CELLS = "red cells"
    PLASMA = "plasma"


class Discrepancy(Enum):
    CONTROL_REACTS = "control reacts"
    WEAK_ANTIGEN = "weak antigen"
    REVERSE_DISAGREES = "reverse disagrees"


CELL_DONORS = {
    Group.ZERO: [Group.ZERO],
    Group.A: [Group.A, Group.ZERO],
    Group.B: [Group.B, Group.ZERO],
    Group.AB: [Group.AB, Group.A, Group.B, Group.ZERO],
}


@dataclass(frozen=True)
class Sample:
    """A newborn has no antibodies of its own yet, so its reverse typing is ignored."""

    anti_a: Reaction
    anti_b: Reaction
    anti_d: Reaction
    a_cells_react: bool
    b_cells_react: bool
    control_reacts: bool
    newborn: bool


@dataclass(frozen=True)
class Donation:
    """A unit may be given up to and including the day on which it expires."""

    component: Component
    group: Group
    rh_positive: bool
    expires: int


class Advice(NamedTuple):
    discrepancy: Optional[Discrepancy]
    group: Optional[Group]
    rh_positive: bool
    ranking: list[int]


def pre(sample: Sample, wanted: Component, today: int, stock: list[Donation]) -> bool:
    return len(stock) <= MAX_UNITS


def _forward_group(sample: Sample) -> Group:
    if sample.anti_a is Reaction.STRONG:
        return Group.AB if sample.anti_b is Reaction.STRONG else Group.A
    return Group.B if sample.anti_b is Reaction.STRONG else Group.ZERO


def _reverse_group(sample: Sample) -> Group:
    if sample.a_cells_react:
        return Group.ZERO if sample.b_cells_react else Group.B
    return Group.A if sample.b_cells_react else Group.AB


def _discrepancy(sample: Sample) -> Optional[Discrepancy]:
    if sample.control_reacts:
        return Discrepancy.CONTROL_REACTS
    if Reaction.WEAK in (sample.anti_a, sample.anti_b):
        return Discrepancy.WEAK_ANTIGEN
    if not sample.newborn and _forward_group(sample) is not _reverse_group(sample):
        return Discrepancy.REVERSE_DISAGREES
    return None


def _suits(unit: Donation, group: Optional[Group], rh_positive: bool) -> bool:
    """Red cells must bring no antigen that the patient lacks. Plasma must bring no antibody to the patient's A or B."""
    if unit.component is Component.PLASMA:
        return (group or Group.AB) in CELL_DONORS[unit.group]
    if unit.rh_positive and not rh_positive:
        return False
    return unit.group in CELL_DONORS[group or Group.ZERO]


def _distance(unit: Donation, group: Optional[Group], rh_positive: bool) -> int:
    if unit.group is not group:
        return 2
    if unit.component is Component.CELLS and unit.rh_positive != rh_positive:
        return 1
    return 0


def advise(sample: Sample, wanted: Component, today: int, stock: list[Donation]) -> Advice:
    """Return the first discrepancy or else the group, the Rh type to assume, and the positions of the usable units.

    A patient counts as Rh positive only with a strong reaction and a clear control. Exact matches come first, then red
    cells that differ only in Rh, then the rest. Within each, the earliest to expire comes first, then the first listed.
    """
    discrepancy = _discrepancy(sample)
    group = _forward_group(sample) if discrepancy is None else None
    rh_positive = sample.anti_d is Reaction.STRONG and not sample.control_reacts
    offers = []
    for position, unit in enumerate(stock):
        if unit.component is wanted and unit.expires >= today and _suits(unit, group, rh_positive):
            offers.append((_distance(unit, group, rh_positive), unit.expires, position))
    return Advice(discrepancy, group, rh_positive, [position for _, _, position in sorted(offers)])


def check(candidate: Callable[[Sample, Component, int, list[Donation]], Advice]) -> bool:
    no, weak, strong = Reaction
    cells, plasma = Component
    stock = [
        Donation(cells, Group.ZERO, False, 3),
        Donation(cells, Group.A, False, 4),
        Donation(cells, Group.A, True, 9),
        Donation(cells, Group.A, True, 5),
        Donation(cells, Group.AB, False, 5),
        Donation(plasma, Group.AB, True, 5),
        Donation(plasma, Group.ZERO, False, 5),
    ]
    adult = Sample(strong, no, strong, False, True, False, False)
    assert candidate(adult, cells, 3, stock) == Advice(None, Group.A, True, [3, 2, 1, 0])
    assert candidate(adult, cells, 5, stock).ranking == [3, 2]
    newborn = Sample(no, no, weak, False, False, False, True)
    assert candidate(newborn, plasma, 0, stock) == Advice(None, Group.ZERO, False, [6, 5])
    odd = Sample(no, strong, strong, True, True, False, False)
    assert candidate(odd, cells, 0, stock) == Advice(Discrepancy.REVERSE_DISAGREES, None, True, [0])
    faint = Sample(weak, no, no, False, True, False, False)
    assert candidate(faint, plasma, 0, stock) == Advice(Discrepancy.WEAK_ANTIGEN, None, False, [5])
    clumped = Sample(strong, strong, strong, False, False, True, False)
    assert candidate(clumped, cells, 4, stock) == Advice(Discrepancy.CONTROL_REACTS, None, False, [])
    return True


if __name__ == "__main__":
    assert check(advise)
