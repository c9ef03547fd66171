import Std

namespace MedianOfThree

def medianOfThree (a b c : Int) : Int :=
  let lo := if a > b then b else a
  let hi := if a > b then a else b
  if c < lo then lo else if c > hi then hi else c

example : medianOfThree 9 4 6 = 6 := by decide
example : medianOfThree (-4) 0 (-4) = -4 := by decide

def Pre (_a _b _c : Int) : Prop := True

/-- At least two of three statements hold. -/
def Majority (p q r : Prop) : Prop := (p ∧ q) ∨ (p ∧ r) ∨ (q ∧ r)

theorem median_mem (a b c : Int) : medianOfThree a b c ∈ [a, b, c] := by
  grind [medianOfThree]

theorem two_at_most (a b c : Int) :
    Majority (a ≤ medianOfThree a b c) (b ≤ medianOfThree a b c) (c ≤ medianOfThree a b c) := by
  grind [medianOfThree, Majority]

theorem two_at_least (a b c : Int) :
    Majority (medianOfThree a b c ≤ a) (medianOfThree a b c ≤ b) (medianOfThree a b c ≤ c) := by
  grind [medianOfThree, Majority]

def Post (a b c m : Int) : Prop :=
  m ∈ [a, b, c] ∧ Majority (a ≤ m) (b ≤ m) (c ≤ m) ∧ Majority (m ≤ a) (m ≤ b) (m ≤ c)

theorem medianOfThree_correct (a b c : Int) (_ : Pre a b c) : Post a b c (medianOfThree a b c) :=
  ⟨median_mem a b c, two_at_most a b c, two_at_least a b c⟩

end MedianOfThree
