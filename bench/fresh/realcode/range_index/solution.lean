import Std

namespace RangeIndex

def rangeIndex (start stop step value : Int) : Option Int :=
  if (if step > 0 then start ≤ value ∧ value < stop else stop < value ∧ value ≤ start) ∧
      (value - start).fmod step = 0 then some ((value - start).fdiv step)
  else none

#guard rangeIndex 0 10 3 9 == some 3
#guard rangeIndex 0 9 3 9 == none
#guard rangeIndex 5 (-5) (-2) (-3) == some 4

def Pre (_start _stop step _value : Int) : Prop := step ≠ 0

/-- The range has a position `i`, and holds `value` there. -/
def HoldsAt (start stop step value i : Int) : Prop :=
  0 ≤ i ∧ value = start + step * i ∧ (0 < step → value < stop) ∧ (step < 0 → stop < value)

theorem sign_mul (s i : Int) :
    (0 < s → (0 ≤ s * i ↔ 0 ≤ i)) ∧ (s < 0 → (s * i ≤ 0 ↔ 0 ≤ i)) := by
  refine ⟨fun h => ⟨fun a => ?_, fun a => Int.mul_nonneg (by omega) a⟩,
    fun h => ⟨fun a => ?_, fun a => Int.mul_nonpos_of_nonpos_of_nonneg (by omega) a⟩⟩
  · have := @Int.mul_neg_of_pos_of_neg s i h; omega
  · have := @Int.mul_pos_of_neg_of_neg s i h; omega

theorem rangeIndex_eq_some (start stop step value i : Int) (h : step ≠ 0) :
    rangeIndex start stop step value = some i ↔ HoldsAt start stop step value i := by
  have sg := sign_mul step i
  simp only [rangeIndex, HoldsAt, Option.ite_none_right_eq_some, Option.some.injEq]
  constructor
  · rintro ⟨⟨a, b⟩, c⟩
    have e := Int.fmod_add_mul_fdiv (value - start) step
    rw [b, c] at e
    split at a <;> omega
  · rintro ⟨a, b, c, d⟩
    have e : value - start = step * i := by omega
    rw [e]
    exact ⟨⟨by split <;> omega, Int.mul_fmod_right _ _⟩, Int.mul_fdiv_cancel_left _ h⟩

theorem rangeIndex_eq_none (start stop step value : Int) (h : step ≠ 0) :
    rangeIndex start stop step value = none ↔ ¬ ∃ i, HoldsAt start stop step value i := by
  simp only [← rangeIndex_eq_some _ _ _ _ _ h]
  cases rangeIndex start stop step value <;> simp

def Post (start stop step value : Int) (r : Option Int) : Prop :=
  (∀ i, r = some i ↔ HoldsAt start stop step value i) ∧
  (r = none ↔ ¬ ∃ i, HoldsAt start stop step value i)

theorem rangeIndex_correct (start stop step value : Int) (h : Pre start stop step value) :
    Post start stop step value (rangeIndex start stop step value) :=
  ⟨fun i => rangeIndex_eq_some _ _ _ _ i h, rangeIndex_eq_none _ _ _ _ h⟩

end RangeIndex
