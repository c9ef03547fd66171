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
open CountOccurrences

namespace Gold

def counts_matches (g : List Int → Int → Nat) : Prop :=
  ∀ (items : List Int) (target : Int), g items target = List.count target items

def zero_iff_absent (g : List Int → Int → Nat) : Prop :=
  ∀ (items : List Int) (target : Int), g items target = 0 ↔ ¬target ∈ items

def at_most_length (g : List Int → Int → Nat) : Prop :=
  ∀ (items : List Int) (target : Int), g items target ≤ items.length

def length_iff_all_match (g : List Int → Int → Nat) : Prop :=
  ∀ (items : List Int) (target : Int), g items target = items.length ↔ ∀ (x : Int), x ∈ items → target = x

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Int → Int → Nat) : Prop where
  correct : ∀ (items : List Int) (target : Int), Pre items target → Post items target (f items target)
  unique : ∀ (items : List Int) (target : Int) (r : Nat), Pre items target → Post items target r → r = f items target

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Int → Int → Nat) (items : List Int) (target : Int) : Nat :=
  f items target

theorem counts_matches (f : List Int → Int → Nat) (h : Stated f) :
    Gold.counts_matches (adapt f) := by
  intro items target
  rw [List.count_eq_length_filter]
  exact h.correct items target trivial

theorem zero_iff_absent (f : List Int → Int → Nat) (h : Stated f) :
    Gold.zero_iff_absent (adapt f) := by
  intro items target
  rw [counts_matches f h items target]
  exact List.count_eq_zero

theorem at_most_length (f : List Int → Int → Nat) (h : Stated f) :
    Gold.at_most_length (adapt f) := by
  intro items target
  rw [counts_matches f h items target]
  exact List.count_le_length

theorem length_iff_all_match (f : List Int → Int → Nat) (h : Stated f) :
    Gold.length_iff_all_match (adapt f) := by
  intro items target
  rw [counts_matches f h items target]
  exact List.count_eq_length

end Round2
end
