-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
/-
Your file is frozen, and this text is read after it. Prove each theorem at the end, in place of its `sorry`.
`f` is an unknown function: all that is known of it is `h`, whose fields are your own proved theorems.

- You may add lemmas, and use those of your file and the theorems above.
- Leave the definitions and the statements as they are: a theorem that says something else earns nothing.
- You may add another goal's conclusion as a hypothesis. It counts once that goal is proved.
- A proof that fails costs only its own goal. A goal is false if your theorems say too little.
-/
noncomputable section
namespace Round2
open RangeIndex

namespace Gold

def position_holds_the_value (g : Int → Int → Int → Int → Option Int) : Prop :=
  ∀ (start stop step value : Int),
    step ≠ 0 → ∀ (i : Int), i ∈ g start stop step value → start + i * step = value

def position_not_negative (g : Int → Int → Int → Int → Option Int) : Prop :=
  ∀ (start stop step value : Int), step ≠ 0 → ∀ (i : Int), i ∈ g start stop step value → 0 ≤ i

def found_before_stop_1 (g : Int → Int → Int → Int → Option Int) : Prop :=
  ∀ (start stop step value : Int),
    step ≠ 0 → (g start stop step value).isSome = true → 0 < step → value < stop

def found_before_stop_2 (g : Int → Int → Int → Int → Option Int) : Prop :=
  ∀ (start stop step value : Int),
    step ≠ 0 → (g start stop step value).isSome = true → ¬0 < step → stop < value

def every_member_found (g : Int → Int → Int → Int → Option Int) : Prop :=
  ∀ (start stop step value : Int),
    step ≠ 0 →
      0 < step ∧ start ≤ value ∧ value < stop ∨ step < 0 ∧ stop < value ∧ value ≤ start →
        step ∣ value - start → (g start stop step value).isSome = true

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Int → Int → Int → Int → Option Int) : Prop where
  rangeIndex_eq_some : ∀ (start stop step value i : Int),
      step ≠ 0 → (f start stop step value = some i ↔ HoldsAt start stop step value i)
  rangeIndex_eq_none : ∀ (start stop step value : Int),
      step ≠ 0 → (f start stop step value = none ↔ ¬∃ (i : Int), HoldsAt start stop step value i)
  rangeIndex_correct : ∀ (start stop step value : Int),
      Pre start stop step value → Post start stop step value (f start stop step value)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Int → Int → Int → Int → Option Int) (start : Int) (stop : Int) (step : Int)
    (value : Int) : Option Int :=
  f start stop step value


theorem every_member_found (f : Int → Int → Int → Int → Option Int) (h : Stated f)
    (h_position_holds_the_value : Gold.position_holds_the_value (adapt f))
    (h_position_not_negative : Gold.position_not_negative (adapt f))
    (h_found_before_stop_1 : Gold.found_before_stop_1 (adapt f))
    (h_found_before_stop_2 : Gold.found_before_stop_2 (adapt f)) :
    Gold.every_member_found (adapt f) := by
  rintro a b s v p c ⟨i, hi⟩
  have := sign_mul s i
  rw [adapt, (h.rangeIndex_eq_some a b s v i p).2 ⟨by omega, by omega, by omega, by omega⟩]; rfl

end Round2
end
