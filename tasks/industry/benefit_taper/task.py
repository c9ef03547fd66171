"""Works out a household's means-tested benefit, month by month, under an invented scheme.

A month's maximum is the sum of the household's elements. Income and capital are deducted from it, then a cap may
cut it, and the rest is paid. Of two months, the one with more earnings never has less in earnings and benefit
together. Money is in whole units, and any negative amount counts as 0.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple

MAX_MONTHS = 12
SINGLE_ELEMENT = 10
COUPLE_ELEMENT = 16
CHILD_ELEMENT = 6
DISABLED_CHILD_ELEMENT = 3
CHILDREN_PAID_FOR = 2
ADULT_AGE = 16
HEALTH_ELEMENT = 9
CARER_ELEMENT = 4
RENT_LIMIT = 8
RENT_LIMIT_PER_CHILD = 2
CHILDCARE_PERCENT = 85
CHILDCARE_LIMIT = 12
RENTER_DISREGARD = 4
OTHER_DISREGARD = 7
TAPER_PERCENT = 55
CAPITAL_IGNORED = 6
CAPITAL_STEP = 4
CAPITAL_LIMIT = 16
SINGLE_CAP = 15
FAMILY_CAP = 26
CAP_LIFTED_AT = 12


@dataclass(frozen=True)
class Dependant:
    age: int
    disabled: bool


@dataclass(frozen=True)
class Household:
    couple: bool
    dependants: list[Dependant]
    unfit_for_work: bool
    carer: bool
    rent: int
    childcare: int
    capital: int
    other_income: int


class Award(NamedTuple):
    maximum: int
    deducted: int
    capped: int
    paid: int


def pre(household: Household, earnings: list[int]) -> bool:
    return len(earnings) <= MAX_MONTHS


def _children(household: Household) -> list[Dependant]:
    return [dependant for dependant in household.dependants if dependant.age < ADULT_AGE]


def _living_costs(household: Household) -> int:
    """Add up the elements that do not depend on work. That for health replaces that for a carer."""
    children = _children(household)
    total = COUPLE_ELEMENT if household.couple else SINGLE_ELEMENT
    total += CHILD_ELEMENT * min(len(children), CHILDREN_PAID_FOR)
    total += DISABLED_CHILD_ELEMENT * sum(1 for child in children if child.disabled)
    if household.unfit_for_work:
        total += HEALTH_ELEMENT
    elif household.carer:
        total += CARER_ELEMENT
    return total + min(max(household.rent, 0), RENT_LIMIT + RENT_LIMIT_PER_CHILD * len(children))


def _childcare(household: Household, earned: int) -> int:
    if earned == 0 or not _children(household):
        return 0
    return min(max(household.childcare, 0) * CHILDCARE_PERCENT // 100, CHILDCARE_LIMIT)


def _disregard(household: Household) -> int:
    if not _children(household) and not household.unfit_for_work:
        return 0
    return RENTER_DISREGARD if household.rent > 0 else OTHER_DISREGARD


def _means(household: Household, earned: int) -> int:
    """Count part of the earnings, all other income, and a unit for each step of capital that is begun."""
    tapered = max(earned - _disregard(household), 0) * TAPER_PERCENT // 100
    from_capital = (max(household.capital - CAPITAL_IGNORED, 0) + CAPITAL_STEP - 1) // CAPITAL_STEP
    return tapered + max(household.other_income, 0) + from_capital


def assess(household: Household, earnings: list[int]) -> list[Award]:
    """Return the award for each month's earnings.

    No more than the maximum is deducted, and all of it is if capital is above the limit. The cap leaves childcare
    alone. It is lifted for someone unfit for work, and in a month with earnings of CAP_LIFTED_AT or more.
    """
    cap = FAMILY_CAP if household.couple or _children(household) else SINGLE_CAP
    awards = []
    for amount in earnings:
        earned = max(amount, 0)
        childcare = _childcare(household, earned)
        maximum = _living_costs(household) + childcare
        deducted = maximum if household.capital > CAPITAL_LIMIT else min(_means(household, earned), maximum)
        paid = maximum - deducted
        if not household.unfit_for_work and earned < CAP_LIFTED_AT:
            paid = min(paid, cap + childcare)
        awards.append(Award(maximum, deducted, maximum - deducted - paid, paid))
    return awards


def check(candidate: Callable[[Household, list[int]], list[Award]]) -> bool:
    single = Household(False, [], False, True, 9, 5, 0, 0)
    assert candidate(single, []) == []
    assert candidate(single, [-3, 11, 12]) == [Award(22, 0, 7, 15), Award(22, 6, 1, 15), Award(22, 6, 0, 16)]
    young = [Dependant(2, True), Dependant(5, False), Dependant(15, False), Dependant(16, True)]
    family = Household(True, young, False, False, 20, 10, 7, 2)
    assert candidate(family, [0, 8, 200]) == [Award(45, 3, 16, 26), Award(53, 5, 14, 34), Award(53, 53, 0, 0)]
    assert candidate(Household(False, [], True, True, 0, 0, 16, 0), [9]) == [Award(19, 4, 0, 15)]
    assert candidate(Household(False, [], True, False, 0, 0, 17, 0), [0]) == [Award(19, 19, 0, 0)]
    return True


if __name__ == "__main__":
    assert check(assess)
