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
open CarryColumns

namespace Gold

def rising (g : Nat → Nat → List Nat) : Prop :=
  ∀ (a b : Nat), List.Pairwise (fun (x1 x2 : Nat) => x1 < x2) (g a b)

def listed_overflow (g : Nat → Nat → List Nat) : Prop :=
  ∀ (a b k : Nat), k ∈ g a b → 10 ^ (k + 1) ≤ a % 10 ^ (k + 1) + b % 10 ^ (k + 1)

def overflows_listed (g : Nat → Nat → List Nat) : Prop :=
  ∀ (a b k : Nat), k ≤ (a + b).log2 → 10 ^ (k + 1) ≤ a % 10 ^ (k + 1) + b % 10 ^ (k + 1) → k ∈ g a b

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Nat → Nat → List Nat) : Prop where
  rising : ∀ (a b : Nat), List.Pairwise (fun (x1 x2 : Nat) => x1 < x2) (f a b)
  listed_carries : ∀ (a b i : Nat), i ∈ f a b → 10 ^ (i + 1) ≤ a % 10 ^ (i + 1) + b % 10 ^ (i + 1)
  carry_listed : ∀ (a b i : Nat), 10 ≤ digit a i + digit b i → i ∈ f a b
  correct : ∀ (a b : Nat), Pre a b → Post a b (f a b)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Nat → Nat → List Nat) (a : Nat) (b : Nat) : List Nat :=
  f a b

def bad (a b : Nat) : List Nat := if a = 99 ∧ b = 1 then [0] else carryColumns a b
theorem bad_p (a b) : Post a b (bad a b) := by
  unfold bad; split
  · next h =>
    obtain ⟨rfl, rfl⟩ := h
    refine ⟨by decide, by decide, ?_⟩
    intro i hi
    cases i with
    | zero => simp
    | succ i =>
      have : 1 / 10 ^ (i+1) = 0 := Nat.div_eq_of_lt (Nat.one_lt_pow (by omega) (by omega))
      simp only [digit, this] at hi; omega
  · exact correct a b trivial

theorem overflows_listed_refuted : ¬ (∀ (f : Nat → Nat → List Nat) (h : Stated f) (h_rising : Gold.rising (adapt f))
    (h_listed_overflow : Gold.listed_overflow (adapt f)),
    Gold.overflows_listed (adapt f)) := by
  intro H
  exact absurd (H bad ⟨fun a b => (bad_p a b).1, fun a b => (bad_p a b).2.1, fun a b => (bad_p a b).2.2, fun a b _ => bad_p a b⟩ (fun a b => (bad_p a b).1) (fun a b => (bad_p a b).2.1) 99 1 1 ((Nat.le_log2 (by decide)).2 (by decide)) (by decide)) (by decide)

end Round2
end
