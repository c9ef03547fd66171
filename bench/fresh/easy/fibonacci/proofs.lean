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
open Fibonacci

namespace Gold

def sum_of_previous_two (g : Nat → Nat) : Prop :=
  ∀ (n : Nat), g (n + 2) = g n + g (n + 1)

def starts_at_zero (g : Nat → Nat) : Prop :=
  ∀ (n : Nat), n = 0 → g n = 0

def then_one (g : Nat → Nat) : Prop :=
  ∀ (n : Nat), n = 1 → g n = 1

def never_decreases (g : Nat → Nat) : Prop :=
  ∀ (n : Nat), g n ≤ g (n + 1)

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Nat → Nat) : Prop where
  fibonacci_isFibSeq : IsFibSeq f
  fibonacci_correct : ∀ (n : Nat), Pre n → Post n (f n)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Nat → Nat) (n : Nat) : Nat :=
  f n


theorem never_decreases (f : Nat → Nat) (h : Stated f)
    (h_sum_of_previous_two : Gold.sum_of_previous_two (adapt f))
    (h_starts_at_zero : Gold.starts_at_zero (adapt f))
    (h_then_one : Gold.then_one (adapt f)) :
    Gold.never_decreases (adapt f) := by
  intro n
  obtain ⟨a, b, c⟩ := h.fibonacci_isFibSeq
  unfold adapt
  cases n with
  | zero => omega
  | succ n => have := c n; show f (n+1) ≤ f (n+2); omega

end Round2
end
