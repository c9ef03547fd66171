"""Screens a patient's prescriptions against a table of rules. It follows no standard and holds no clinical data.

Drugs and their classes are known by number, and prescriptions by index. A prescription acts from its first day up to
its last, and then for its washout days. One that ends before it starts never acts, and a negative washout counts as 0.
Each prescription that acts, and each pair that acts on a common day, gets an alert for its gravest concern, if any.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_PRESCRIPTIONS = 8


@dataclass(frozen=True)
class Prescription:
    drug: int
    drug_class: int
    first_day: int
    last_day: int
    washout: int


class Link(Enum):
    MAJOR = "major"
    MINOR = "minor"
    CROSS_REACTIVE = "cross-reactive"


class Rule(NamedTuple):
    """Links two classes, in both directions."""

    one: int
    other: int
    link: Link


class Concern(Enum):
    """From the gravest down. The allergies concern one prescription, whose class is one that the patient is allergic
    to, or is directly cross-reactive with such a class. The others concern a pair."""

    ALLERGY = 1
    MAJOR_INTERACTION = 2
    SAME_DRUG = 3
    CROSS_ALLERGY = 4
    SAME_CLASS = 5
    MINOR_INTERACTION = 6


class Alert(NamedTuple):
    """Gives the first and last day on which both act. `earlier` is the lower index, or `later` for an allergy."""

    first_day: int
    earlier: int
    later: int
    last_day: int
    concern: Concern


@dataclass(frozen=True)
class Screening:
    """The alerts ascend by first day, and then by `earlier` and `later`.

    `on_hold` has, ascending, each prescription that is the later one of an alert graver than CROSS_ALLERGY.
    """

    alerts: list[Alert]
    on_hold: list[int]


def pre(prescriptions: list[Prescription], rules: list[Rule], allergies: list[int]) -> bool:
    return len(prescriptions) <= MAX_PRESCRIPTIONS


def _links(rules: list[Rule]) -> set[Rule]:
    links = set(rules)
    for one, other, link in rules:
        links.add(Rule(other, one, link))
    return links


def _allergy(prescription: Prescription, links: set[Rule], allergies: list[int]) -> Optional[Concern]:
    if prescription.drug_class in allergies:
        return Concern.ALLERGY
    for allergen in allergies:
        if Rule(prescription.drug_class, allergen, Link.CROSS_REACTIVE) in links:
            return Concern.CROSS_ALLERGY
    return None


def _conflict(one: Prescription, other: Prescription, links: set[Rule]) -> Optional[Concern]:
    if Rule(one.drug_class, other.drug_class, Link.MAJOR) in links:
        return Concern.MAJOR_INTERACTION
    if one.drug == other.drug:
        return Concern.SAME_DRUG
    if one.drug_class == other.drug_class:
        return Concern.SAME_CLASS
    if Rule(one.drug_class, other.drug_class, Link.MINOR) in links:
        return Concern.MINOR_INTERACTION
    return None


def _timeline(prescriptions: list[Prescription]) -> list[tuple[int, int, int]]:
    spans: list[tuple[int, int, int]] = []
    for index, prescription in enumerate(prescriptions):
        if prescription.first_day <= prescription.last_day:
            spans.append((prescription.first_day, prescription.last_day + max(prescription.washout, 0), index))
    return sorted(spans)


def screen(prescriptions: list[Prescription], rules: list[Rule], allergies: list[int]) -> Screening:
    """Screen the prescriptions of a patient who is allergic to the given classes."""
    links = _links(rules)
    acting: dict[int, int] = {}
    alerts: list[Alert] = []
    for start, end, index in _timeline(prescriptions):
        acting = {other: until for other, until in acting.items() if until >= start}
        allergy = _allergy(prescriptions[index], links, allergies)
        if allergy is not None:
            alerts.append(Alert(start, index, index, end, allergy))
        for other, until in acting.items():
            conflict = _conflict(prescriptions[index], prescriptions[other], links)
            if conflict is not None:
                alerts.append(Alert(start, min(index, other), max(index, other), min(end, until), conflict))
        acting[index] = end
    alerts.sort(key=lambda alert: alert[:3])
    on_hold = {alert.later for alert in alerts if alert.concern.value < Concern.CROSS_ALLERGY.value}
    return Screening(alerts, sorted(on_hold))


def check(candidate: Callable[[list[Prescription], list[Rule], list[int]], Screening]) -> bool:
    first, second, third = Prescription(1, 1, 0, 3, 2), Prescription(2, 2, 5, 9, 0), Prescription(3, 1, 6, 7, 0)
    major = [Rule(2, 1, Link.MINOR), Rule(2, 1, Link.MAJOR)]
    assert candidate([first, third], major, []) == Screening([], [])
    assert candidate([second, first], major, []) == Screening([Alert(5, 0, 1, 5, Concern.MAJOR_INTERACTION)], [1])
    assert candidate([second, third], major[:1], [1]) == Screening(
        [Alert(6, 0, 1, 7, Concern.MINOR_INTERACTION), Alert(6, 1, 1, 7, Concern.ALLERGY)], [1]
    )
    assert candidate([first, first], [], []) == Screening([Alert(0, 0, 1, 5, Concern.SAME_DRUG)], [1])
    assert candidate([first, Prescription(4, 1, 2, 2, -1)], [], []).alerts == [Alert(2, 0, 1, 2, Concern.SAME_CLASS)]
    cross = [Rule(7, 2, Link.CROSS_REACTIVE)]
    assert candidate([second], cross, [7]) == Screening([Alert(5, 0, 0, 9, Concern.CROSS_ALLERGY)], [])
    assert candidate([Prescription(1, 1, 4, 3, 5)], [], [1]) == Screening([], [])
    return True


if __name__ == "__main__":
    assert check(screen)
