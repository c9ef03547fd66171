"""Draws up the list of ingredients for a food's label from its recipe. It follows no one jurisdiction in detail.

Compound ingredients are broken into their parts, and all uses of an ingredient are merged. The list goes by descending
weight, and ends with the minor ingredients, those under 2% of the product. Every allergen of anything in the
product is marked on that ingredient.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Callable, NamedTuple, Union

WATER = 0
MINOR_PERCENT = 2
MAX_ITEMS = 6


class Allergen(Enum):
    GLUTEN = "gluten"
    MILK = "milk"
    NUTS = "nuts"


class Role(Enum):
    """An additive that is only carried over inside a compound counts as a processing aid."""

    FOOD = "food"
    ADDITIVE = "additive"
    AID = "processing aid"


@dataclass(frozen=True)
class Ingredient:
    """An ingredient is known by its code. Its allergens and its role may differ from one use to another."""

    code: int
    allergens: list[Allergen]
    role: Role


@dataclass(frozen=True)
class Plain:
    grams: int
    ingredient: Ingredient


@dataclass(frozen=True)
class Compound:
    """The parts are the compound's own recipe, for a batch of any size."""

    grams: int
    parts: list[tuple[int, Ingredient]]


Item = Union[Plain, Compound]


class Entry(NamedTuple):
    code: int
    milligrams: int
    minor: bool
    allergens: list[Allergen]


def pre(recipe: list[Item], grams_evaporated: int) -> bool:
    for item in recipe:
        if item.grams < 0:
            return False
        if isinstance(item, Compound) and (len(item.parts) > MAX_ITEMS or any(share < 0 for share, _ in item.parts)):
            return False
    return len(recipe) <= MAX_ITEMS and grams_evaporated >= 0


def _portions(item: Item) -> list[tuple[int, Ingredient]]:
    """Return the milligrams of each part that is present at all. They are rounded up, so that no trace is lost."""
    if item.grams == 0:
        return []
    if isinstance(item, Plain):
        return [(1000 * item.grams, item.ingredient)]
    batch = sum(share for share, _ in item.parts)
    portions = []
    for share, ingredient in item.parts:
        if ingredient.role is Role.ADDITIVE:
            ingredient = replace(ingredient, role=Role.AID)
        if share > 0:
            portions.append(((1000 * item.grams * share + batch - 1) // batch, ingredient))
    return portions


def _weights(portions: list[tuple[int, Ingredient]], grams_evaporated: int) -> dict[int, int]:
    weights: dict[int, int] = {}
    for milligrams, ingredient in portions:
        weights[ingredient.code] = weights.get(ingredient.code, 0) + milligrams
    if WATER in weights:
        weights[WATER] = max(weights[WATER] - 1000 * grams_evaporated, 0)
    return weights


def _allergens(uses: list[Ingredient]) -> list[Allergen]:
    present = {allergen for use in uses for allergen in use.allergens}
    return [allergen for allergen in Allergen if allergen in present]


def _is_declared(uses: list[Ingredient], milligrams: int) -> bool:
    """What is only a processing aid, or has all evaporated, is left off unless it has an allergen."""
    if any(use.allergens for use in uses):
        return True
    return milligrams > 0 and not all(use.role is Role.AID for use in uses)


def _place(entry: Entry) -> tuple[bool, int, int]:
    if entry.minor:
        return True, 0, entry.code
    return False, -entry.milligrams, entry.code


def make_label(recipe: list[Item], grams_evaporated: int) -> list[Entry]:
    """Return one entry for each declared ingredient. Equal weights, and all the minor ingredients, go by code.

    Evaporation takes from the water alone, and no more than there is. The product's weight is that of all that remains,
    declared or not. Allergens are marked once each, in the order in which `Allergen` declares them.
    """
    portions = [portion for item in recipe for portion in _portions(item)]
    weights = _weights(portions, grams_evaporated)
    total = sum(weights.values())
    label = []
    for code, milligrams in weights.items():
        uses = [ingredient for _, ingredient in portions if ingredient.code == code]
        if not _is_declared(uses, milligrams):
            continue
        minor = 100 * milligrams < MINOR_PERCENT * total
        label.append(Entry(code, milligrams, minor, _allergens(uses)))
    return sorted(label, key=_place)


def check(candidate: Callable[[list[Item], int], list[Entry]]) -> bool:
    gluten, milk, nuts = Allergen
    water, sugar = Ingredient(WATER, [], Role.FOOD), Ingredient(2, [], Role.FOOD)
    flour, colour = Ingredient(1, [gluten], Role.FOOD), Ingredient(6, [], Role.ADDITIVE)
    paste = Compound(10, [(2, sugar), (1, Ingredient(3, [nuts, milk], Role.FOOD))])
    assert candidate([], 0) == []
    assert candidate([Plain(5, flour), paste, Plain(1, sugar), Plain(9, water)], 4) == [
        Entry(2, 7667, False, []),
        Entry(0, 5000, False, []),
        Entry(1, 5000, False, [gluten]),
        Entry(3, 3334, False, [milk, nuts]),
    ]
    assert candidate([Plain(3, sugar), Plain(1, flour), Plain(196, Ingredient(5, [], Role.AID))], 0) == [
        Entry(1, 1000, True, [gluten]),
        Entry(2, 3000, True, []),
    ]
    assert candidate([Plain(49, water), Plain(1, Ingredient(4, [milk], Role.AID))], 0)[1].allergens == [milk]
    assert candidate([Plain(1, colour)], 0) == [Entry(6, 1000, False, [])]
    assert candidate([Compound(1, [(1, colour)])], 0) == []
    assert candidate([Plain(2, water), Plain(0, flour), Compound(3, [(0, flour)])], 5) == []
    return True


if __name__ == "__main__":
    assert check(make_label)
