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
open ResponseTime

namespace Gold

abbrev Job := @_root_.ResponseTime.Task

def finishes_by_deadline_1 (g : Nat → Nat → List ResponseTime.Task → Option Nat) : Prop :=
  ∀ (cost deadline : Nat) (higher : List ResponseTime.Task) (r : Nat),
    (0 < cost ∧ deadline ≤ 500 ∧ ∀ (j : ResponseTime.Task), j ∈ higher → 0 < j.period) →
      g cost deadline higher = some r → r ≤ deadline

def cannot_finish_sooner (g : Nat → Nat → List ResponseTime.Task → Option Nat) : Prop :=
  ∀ (cost deadline : Nat) (higher : List ResponseTime.Task) (r : Nat),
    (0 < cost ∧ deadline ≤ 500 ∧ ∀ (j : ResponseTime.Task), j ∈ higher → 0 < j.period) →
      g cost deadline higher = some r → ∀ (t : Nat), t < r → t < demand cost higher t

def miss_is_real (g : Nat → Nat → List ResponseTime.Task → Option Nat) : Prop :=
  ∀ (cost deadline : Nat) (higher : List ResponseTime.Task),
    (0 < cost ∧ deadline ≤ 500 ∧ ∀ (j : ResponseTime.Task), j ∈ higher → 0 < j.period) →
      g cost deadline higher = none → ∀ (t : Nat), t ≤ deadline → t < demand cost higher t

def finishes_by_deadline_2 (g : Nat → Nat → List ResponseTime.Task → Option Nat) : Prop :=
  ∀ (cost deadline : Nat) (higher : List ResponseTime.Task) (r : Nat),
    (0 < cost ∧ deadline ≤ 500 ∧ ∀ (j : ResponseTime.Task), j ∈ higher → 0 < j.period) →
      g cost deadline higher = some r → demand cost higher r = r

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Nat → Nat → List ResponseTime.Task → Option Nat) : Prop where
  responseTime_correct : ∀ (c d : Nat) (ts : List ResponseTime.Task), Pre c d ts → Post c d ts (f c d ts)
  responseTime_unique : ∀ (c d : Nat) (ts : List ResponseTime.Task) (r : Option Nat), Pre c d ts → Post c d ts r → r = f c d ts

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Nat → Nat → List ResponseTime.Task → Option Nat) (cost : Nat)
    (deadline : Nat) (higher : List ResponseTime.Task) : Option Nat :=
  f cost deadline higher


theorem finishes_by_deadline_2 (f : Nat → Nat → List ResponseTime.Task → Option Nat) (h : Stated f)
    (h_finishes_by_deadline_1 : Gold.finishes_by_deadline_1 (adapt f))
    (h_cannot_finish_sooner : Gold.cannot_finish_sooner (adapt f))
    (h_miss_is_real : Gold.miss_is_real (adapt f)) :
    Gold.finishes_by_deadline_2 (adapt f) := by
  intro c d ts r p e
  have q := h.responseTime_correct c d ts p
  rw [show f c d ts = some r from e] at q
  obtain ⟨_, a, b⟩ := q
  exact Nat.le_antisymm a (Nat.le_of_not_lt fun l => b _ l (demand_mono c ts _ _ a))

end Round2
end
