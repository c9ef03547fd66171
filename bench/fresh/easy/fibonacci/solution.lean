import Std

namespace Fibonacci

/-- The pair (current, following) after `n` rounds. -/
def state : Nat → Nat × Nat
  | 0 => (0, 1)
  | n + 1 => let p := state n; (p.2, p.1 + p.2)

def fibonacci (n : Nat) : Nat := (state n).1

example : fibonacci 10 = 55 := by decide
#guard fibonacci 50 == 12586269025

def Pre (_n : Nat) : Prop := True

/-- A sequence that starts 0, 1 and in which each term is the sum of the two before it. -/
def IsFibSeq (s : Nat → Nat) : Prop := s 0 = 0 ∧ s 1 = 1 ∧ ∀ n, s (n + 2) = s n + s (n + 1)

theorem fibonacci_isFibSeq : IsFibSeq fibonacci := ⟨rfl, rfl, fun _ => rfl⟩

def Post (n r : Nat) : Prop := ∃ s, IsFibSeq s ∧ s n = r

theorem fibonacci_correct (n : Nat) (_ : Pre n) : Post n (fibonacci n) :=
  ⟨fibonacci, fibonacci_isFibSeq, rfl⟩

end Fibonacci
