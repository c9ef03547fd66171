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
open Islice

namespace Gold

def evenly_spaced (g : List Int → Nat → Option Nat → Nat → List Int) : Prop :=
  ∀ (values : List Int) (start : Nat) (stop : Option Nat) (step : Nat),
    1 ≤ step →
      ∀ (i : Nat),
        i < (g values start stop step).length → (g values start stop step)[i]? = values[start + i * step]?

def stays_before_the_end (g : List Int → Nat → Option Nat → Nat → List Int) : Prop :=
  ∀ (values : List Int) (start : Nat) (stop : Option Nat) (step : Nat),
    1 ≤ step →
      ∀ (i : Nat),
        i < (g values start stop step).length → start + i * step < min (stop.getD values.length) values.length

def reaches_the_end (g : List Int → Nat → Option Nat → Nat → List Int) : Prop :=
  ∀ (values : List Int) (start : Nat) (stop : Option Nat) (step : Nat),
    1 ≤ step → min (stop.getD values.length) values.length ≤ start + (g values start stop step).length * step

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Array Int → Nat → Option Nat → Nat → Array Int) : Prop where
  islice_correct : ∀ (values : Array Int) (start : Nat) (stop : Option Nat) (step : Nat),
      Pre values start stop step → Post values start stop step (f values start stop step)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Array Int → Nat → Option Nat → Nat → Array Int) (values : List Int)
    (start : Nat) (stop : Option Nat) (step : Nat) : List Int :=
  (f values.toArray start stop step).toList


theorem reaches_the_end (f : Array Int → Nat → Option Nat → Nat → Array Int) (h : Stated f)
    (h_evenly_spaced : Gold.evenly_spaced (adapt f))
    (h_stays_before_the_end : Gold.stays_before_the_end (adapt f)) :
    Gold.reaches_the_end (adapt f) := by
  intro v s e k p
  have := h.islice_correct v.toArray s e k p (f v.toArray s e k).size
  rw [Array.getElem?_eq_none (Nat.le_refl _)] at this
  show min (e.getD v.length) v.length ≤ s + (f v.toArray s e k).size * k
  generalize s + (f v.toArray s e k).size * k = q at this ⊢
  split at this
  · have : v.length ≤ q := by simpa using this.symm
    omega
  · next c => cases e <;> simp [before] at c ⊢ <;> omega

end Round2
end
