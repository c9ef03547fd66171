namespace Comb

def comb (n : Nat) : Nat → Nat
  | 0 => 1
  | k + 1 => comb n k * (n - k) / (k + 1)

#guard comb 5 2 == 10
#guard comb 3 4 == 0
#guard comb 52 5 == 2598960

def Pre (n k : Nat) : Prop := n ≤ 1000 ∧ k ≤ 1000

/-- Pascal's triangle. -/
def choose : Nat → Nat → Nat
  | _, 0 => 1
  | 0, _ + 1 => 0
  | n + 1, k + 1 => choose n k + choose n (k + 1)

def fact : Nat → Nat
  | 0 => 1
  | n + 1 => (n + 1) * fact n

theorem choose_step (n k : Nat) : choose n (k + 1) * (k + 1) + choose n k * k = choose n k * n := by
  induction n generalizing k with
  | zero => cases k <;> simp [choose]
  | succ n ih =>
    cases k with
    | zero => have := ih 0; simp [choose] at this ⊢; omega
    | succ k =>
      have a := ih k
      have b := ih (k + 1)
      simp only [choose]
      grind

theorem choose_succ (n k : Nat) : choose n k * (n - k) = choose n (k + 1) * (k + 1) := by
  have := choose_step n k
  rw [Nat.mul_sub]; omega

/-- The result is the entry of Pascal's triangle. -/
theorem comb_pascal (n k : Nat) (h : k ≤ n) : comb n k = choose n k := by
  induction k with
  | zero => simp [comb, choose]
  | succ k ih => rw [comb, ih (by omega), choose_succ, Nat.mul_div_cancel _ (by omega)]

/-- The factorial formula. -/
theorem comb_factorial (n k : Nat) (h : k ≤ n) : comb n k * fact k * fact (n - k) = fact n := by
  rw [comb_pascal n k h]
  induction k with
  | zero => simp [choose, fact]
  | succ k ih =>
    have e : fact (n - k) = (n - k) * fact (n - (k + 1)) := by
      rw [show n - k = n - (k + 1) + 1 by omega, fact]
    rw [← ih (by omega), e, fact, ← Nat.mul_assoc, ← choose_succ]
    ac_rfl

def Post (n k r : Nat) : Prop := k ≤ n → r = choose n k ∧ r * fact k * fact (n - k) = fact n

theorem correct (n k : Nat) (_ : Pre n k) : Post n k (comb n k) :=
  fun h => ⟨comb_pascal n k h, comb_factorial n k h⟩

end Comb
