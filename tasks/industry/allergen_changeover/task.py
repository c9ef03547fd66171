"""Works out the precautionary allergen labels for a sequence of batches on one food production line.

The line starts clean. A batch leaves a residue of each allergen that its ingredients contain, which reaches the next
few batches unless a clean of a high enough grade comes between. Traces leave no residue of their own.
The grades and the numbers of batches are examples of a site's rules, and follow no standard.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_BATCHES = 10


class Allergen(Enum):
    GLUTEN = 0
    MILK = 1
    EGG = 2
    PEANUT = 3


class Grade(Enum):
    NONE = 0
    DRY = 1
    WET = 2
    STRIP_DOWN = 3


@dataclass(frozen=True)
class Clean:
    grade: Grade
    swab_passed: bool


@dataclass(frozen=True)
class Ingredient:
    """`traces` are the allergens that its supplier says it may contain."""

    contains: list[Allergen]
    traces: list[Allergen]


@dataclass(frozen=True)
class Batch:
    """The clean, if there is one, is done before the batch. `free_from` lists the claims on its packaging."""

    clean: Optional[Clean]
    ingredients: list[Ingredient]
    free_from: list[Allergen]


@dataclass(frozen=True)
class Label:
    """`may_contain` lists, in the order of Allergen, the residues and traces that the batch does not contain anyway.

    The batch is held if it contains, or may contain, an allergen that it claims to be free from. `advised` is the
    lowest grade for its own clean that would remove every residue which the batch does not contain anyway.
    """

    may_contain: list[Allergen]
    held: bool
    advised: Grade


def pre(batches: list[Batch]) -> bool:
    return len(batches) <= MAX_BATCHES


def _grade_needed(allergen: Allergen) -> Grade:
    if allergen is Allergen.GLUTEN:
        return Grade.DRY
    if allergen is Allergen.PEANUT:
        return Grade.STRIP_DOWN
    return Grade.WET


def _batches_reached(allergen: Allergen) -> int:
    if allergen is Allergen.PEANUT:
        return 4
    return 2


def _achieved(clean: Optional[Clean]) -> Grade:
    """A clean whose swab test fails counts as one grade lower."""
    if clean is None:
        return Grade.NONE
    if clean.swab_passed or clean.grade is Grade.NONE:
        return clean.grade
    return Grade(clean.grade.value - 1)


def _declared(batch: Batch) -> tuple[set[Allergen], set[Allergen]]:
    contains: set[Allergen] = set()
    traces: set[Allergen] = set()
    for ingredient in batch.ingredients:
        contains.update(ingredient.contains)
        traces.update(ingredient.traces)
    return contains, traces


def _advise(unwanted: set[Allergen]) -> Grade:
    advised = Grade.NONE
    for allergen in unwanted:
        needed = _grade_needed(allergen)
        if needed.value > advised.value:
            advised = needed
    return advised


def _after_clean(residues: dict[Allergen, int], grade: Grade) -> dict[Allergen, int]:
    return {allergen: life for allergen, life in residues.items() if grade.value < _grade_needed(allergen).value}


def _after_batch(residues: dict[Allergen, int], contains: set[Allergen]) -> dict[Allergen, int]:
    remaining = {allergen: life - 1 for allergen, life in residues.items() if life > 1}
    for allergen in contains:
        remaining[allergen] = _batches_reached(allergen)
    return remaining


def label_batches(batches: list[Batch]) -> list[Label]:
    """Return a label for each batch, in the order of production."""
    labels: list[Label] = []
    residues: dict[Allergen, int] = {}
    for batch in batches:
        contains, traces = _declared(batch)
        advised = _advise(set(residues) - contains)
        residues = _after_clean(residues, _achieved(batch.clean))
        possible = (set(residues) | traces) - contains
        may_contain = [allergen for allergen in Allergen if allergen in possible]
        held = any(claim in contains or claim in possible for claim in batch.free_from)
        labels.append(Label(may_contain, held, advised))
        residues = _after_batch(residues, contains)
    return labels


def check(candidate: Callable[[list[Batch]], list[Label]]) -> bool:
    gluten, milk, egg, peanut = Allergen
    cookie = Batch(None, [Ingredient([peanut, gluten], []), Ingredient([milk], [egg, milk])], [])
    plain = Batch(None, [], [milk])
    first = Label([egg], False, Grade.NONE)
    assert candidate([]) == []
    assert candidate([cookie, cookie]) == [first, first]
    assert candidate([Batch(None, [Ingredient([egg], [])], [egg])]) == [Label([], True, Grade.NONE)]
    dirty = Label([gluten, milk, peanut], True, Grade.STRIP_DOWN)
    fading = Label([peanut], False, Grade.STRIP_DOWN)
    clear = Label([], False, Grade.NONE)
    assert candidate([cookie] + [plain] * 5) == [first, dirty, dirty, fading, fading, clear]
    assert candidate([cookie, Batch(Clean(Grade.WET, True), [], [milk]), plain]) == [first, fading, fading]
    failed = Batch(Clean(Grade.WET, False), [Ingredient([peanut], [])], [])
    assert candidate([cookie, failed]) == [first, Label([milk], False, Grade.WET)]
    return True


if __name__ == "__main__":
    assert check(label_batches)
