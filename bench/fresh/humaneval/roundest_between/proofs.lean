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
open RoundestBetween

namespace Gold

def at_least_low (g : Nat → Nat → Nat) : Prop :=
  ∀ (low high : Nat), 0 < low ∧ low ≤ high → low ≤ g low high

def at_most_high (g : Nat → Nat → Nat) : Prop :=
  ∀ (low high : Nat), 0 < low ∧ low ≤ high → g low high ≤ high

def trailingZeros (n : Nat) : Nat :=
  if 0 < n ∧ n % 10 = 0 then trailingZeros (n / 10) + 1 else 0
decreasing_by omega

def none_rounder (g : Nat → Nat → Nat) : Prop :=
  ∀ (low high : Nat),
    0 < low ∧ low ≤ high → ∀ (x : Nat), x ≤ high → low ≤ x → trailingZeros x ≤ trailingZeros (g low high)

def smallest_of_ties (g : Nat → Nat → Nat) : Prop :=
  ∀ (low high : Nat),
    0 < low ∧ low ≤ high →
      ∀ (x : Nat), x < g low high → low ≤ x → trailingZeros x < trailingZeros (g low high)

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Nat → Nat → Nat) : Prop where
  in_range : ∀ (low high : Nat), low ≤ high → low ≤ f low high ∧ f low high ≤ high
  most_zeros : ∀ (low high : Nat),
      0 < low → ∀ (n k : Nat), low ≤ n → n ≤ high → EndsInZeros n k → EndsInZeros (f low high) k
  smaller_has_fewer : ∀ (low high n : Nat),
      low ≤ n → n < f low high → ∃ (k : Nat), EndsInZeros (f low high) k ∧ ¬EndsInZeros n k
  roundestBetween_correct : ∀ (low high : Nat), Pre low high → Post low high (f low high)
  roundestBetween_unique : ∀ (low high r : Nat), Pre low high → Post low high r → r = f low high

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Nat → Nat → Nat) (low : Nat) (high : Nat) : Nat :=
  f low high

theorem tz (k n : Nat) (h : 0 < n) : EndsInZeros n k ↔ k ≤ Gold.trailingZeros n := by
  induction k generalizing n with
  | zero => simp [ends_zero]
  | succ k ih =>
    rw [ends_succ, Gold.trailingZeros]
    split
    · rw [ih _ (by omega)]; omega
    · exact ⟨fun a => by omega, fun a => by omega⟩

theorem none_rounder (f : Nat → Nat → Nat) (h : Stated f)
    (h_at_least_low : Gold.at_least_low (adapt f))
    (h_at_most_high : Gold.at_most_high (adapt f)) :
    Gold.none_rounder (adapt f) := by
  intro l u p x a b
  have := h.in_range l u p.2
  exact (tz _ (f l u) (by omega)).1 (h.most_zeros l u p.1 x _ b a ((tz _ x (by omega)).2 (Nat.le_refl _)))

theorem smallest_of_ties (f : Nat → Nat → Nat) (h : Stated f)
    (h_at_least_low : Gold.at_least_low (adapt f))
    (h_at_most_high : Gold.at_most_high (adapt f)) :
    Gold.smallest_of_ties (adapt f) := by
  intro l u p x a b
  unfold adapt at a ⊢
  obtain ⟨k, c, d⟩ := h.smaller_has_fewer l u x b a
  rw [tz _ _ (by omega)] at c d
  omega

end Round2
end
