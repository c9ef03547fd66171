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
open Comb

namespace Gold

def one_way_to_choose_nothing (g : Nat → Nat → Nat) : Prop :=
  ∀ (n k : Nat), n ≤ 1000 ∧ k ≤ 1000 → k = 0 → g n k = 1

def zero_iff_too_many (g : Nat → Nat → Nat) : Prop :=
  ∀ (n k : Nat), n ≤ 1000 ∧ k ≤ 1000 → (g n k = 0 ↔ n < k)

def pascal_rule (g : Nat → Nat → Nat) : Prop :=
  ∀ (n k : Nat),
    n ≤ 1000 ∧ k ≤ 1000 →
      0 < n →
        0 < k →
          n - 1 ≤ 1000 ∧ k - 1 ≤ 1000 → n - 1 ≤ 1000 ∧ k ≤ 1000 → g n k = g (n - 1) (k - 1) + g (n - 1) k

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Nat → Nat → Nat) (choose' : Nat → Nat → Nat) : Prop where
  choose_step : ∀ (n k : Nat), choose' n (k + 1) * (k + 1) + choose' n k * k = choose' n k * n
  choose_succ : ∀ (n k : Nat), choose' n k * (n - k) = choose' n (k + 1) * (k + 1)
  comb_factorial : ∀ (n k : Nat), k ≤ n → f n k * fact k * fact (n - k) = fact n
  correct : ∀ (n k : Nat), Pre n k → k ≤ n → f n k = choose' n k ∧ f n k * fact k * fact (n - k) = fact n
  comb_pascal : ∀ (n k : Nat), k ≤ n → f n k = choose' n k

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Nat → Nat → Nat) (n : Nat) (k : Nat) : Nat :=
  f n k

def bad (n k : Nat) : Nat := if k ≤ n then comb n k else 1
theorem bad_st : Stated bad choose := by
  refine ⟨choose_step, choose_succ, ?_, ?_, ?_⟩
  · intro n k h; rw [bad, if_pos h]; exact comb_factorial n k h
  · intro n k p h; rw [bad, if_pos h]; exact correct n k p h
  · intro n k h; rw [bad, if_pos h]; exact comb_pascal n k h
theorem fpos (n) : 0 < fact n := by
  induction n with
  | zero => decide
  | succ n ih => exact Nat.mul_pos (by omega) ih

theorem one_way_to_choose_nothing (f : Nat → Nat → Nat) (choose' : Nat → Nat → Nat) (h : Stated f choose') :
    Gold.one_way_to_choose_nothing (adapt f) := by
  rintro n k _ rfl
  have := h.comb_factorial n 0 (by omega)
  apply Nat.eq_of_mul_eq_mul_right (fpos n)
  simpa [fact, adapt] using this

theorem zero_iff_too_many_refuted : ¬ (∀ (f : Nat → Nat → Nat) (choose' : Nat → Nat → Nat) (h : Stated f choose'),
    Gold.zero_iff_too_many (adapt f)) := by
  intro H
  exact absurd (H bad choose bad_st 0 1 (by decide)) (by decide)

theorem pascal_rule_refuted : ¬ (∀ (f : Nat → Nat → Nat) (choose' : Nat → Nat → Nat) (h : Stated f choose'),
    Gold.pascal_rule (adapt f)) := by
  intro H
  exact absurd (H bad choose bad_st 1 1 (by decide) (by decide) (by decide) (by decide) (by decide)) (by decide)

end Round2
end
