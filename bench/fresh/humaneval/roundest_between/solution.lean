import Std

namespace RoundestBetween

def roundestBetween (low high : Nat) : Nat :=
  if 0 < low ∧ (low + 9) / 10 ≤ high / 10 then 10 * roundestBetween ((low + 9) / 10) (high / 10)
  else low
termination_by high
decreasing_by omega

#guard roundestBetween 1234 1567 == 1300
#guard roundestBetween 85 130 == 100
#guard roundestBetween 11 19 == 11

def Pre (low high : Nat) : Prop := 0 < low ∧ low ≤ high

/-- `n` ends in at least `k` decimal zeros. -/
def EndsInZeros (n k : Nat) : Prop := 10 ^ k ∣ n

theorem ends_zero (n : Nat) : EndsInZeros n 0 := by simp [EndsInZeros]

theorem ends_succ (n k : Nat) : EndsInZeros n (k + 1) ↔ n % 10 = 0 ∧ EndsInZeros (n / 10) k := by
  unfold EndsInZeros
  rw [Nat.pow_succ']
  constructor
  · rintro ⟨c, h⟩
    rw [Nat.mul_assoc] at h
    exact ⟨by omega, c, by omega⟩
  · rintro ⟨h0, c, h⟩
    exact ⟨c, by rw [Nat.mul_assoc]; omega⟩

theorem ends_ten (n k : Nat) : EndsInZeros (10 * n) (k + 1) ↔ EndsInZeros n k := by
  simp [ends_succ]

theorem in_range (low high : Nat) (h : low ≤ high) :
    low ≤ roundestBetween low high ∧ roundestBetween low high ≤ high := by
  fun_induction roundestBetween low high with
  | case1 low high c ih => have := ih c.2; omega
  | case2 => omega

theorem most_zeros (low high : Nat) (h : 0 < low) (n k : Nat) (h1 : low ≤ n) (h2 : n ≤ high)
    (hk : EndsInZeros n k) : EndsInZeros (roundestBetween low high) k := by
  induction k generalizing low high n with
  | zero => exact ends_zero _
  | succ k ih =>
    obtain ⟨h0, hk⟩ := (ends_succ _ _).1 hk
    rw [roundestBetween, if_pos (by omega), ends_ten]
    exact ih _ _ (by omega) (n / 10) (by omega) (by omega) hk

theorem smaller_has_fewer (low high n : Nat) (h1 : low ≤ n) (h2 : n < roundestBetween low high) :
    ∃ k, EndsInZeros (roundestBetween low high) k ∧ ¬ EndsInZeros n k := by
  fun_induction roundestBetween low high generalizing n with
  | case1 low high c ih =>
    by_cases h0 : n % 10 = 0
    · obtain ⟨k, a, b⟩ := ih (n / 10) (by omega) (by omega)
      exact ⟨k + 1, (ends_ten _ _).2 a, fun h => b ((ends_succ _ _).1 h).2⟩
    · exact ⟨0 + 1, (ends_ten _ _).2 (ends_zero _), fun h => h0 ((ends_succ _ _).1 h).1⟩
  | case2 => omega

def Post (low high r : Nat) : Prop :=
  (low ≤ r ∧ r ≤ high) ∧
  (∀ n k, low ≤ n → n ≤ high → EndsInZeros n k → EndsInZeros r k) ∧
  ∀ n, low ≤ n → n < r → ∃ k, EndsInZeros r k ∧ ¬ EndsInZeros n k

theorem roundestBetween_correct (low high : Nat) (h : Pre low high) :
    Post low high (roundestBetween low high) :=
  ⟨in_range _ _ h.2, most_zeros _ _ h.1, smaller_has_fewer _ _⟩

theorem post_le {low high a b : Nat} (ha : Post low high a) (hb : Post low high b) : a ≤ b := by
  refine Nat.le_of_not_lt fun h => ?_
  obtain ⟨k, h1, h2⟩ := ha.2.2 b hb.1.1 h
  exact h2 (hb.2.1 a k ha.1.1 ha.1.2 h1)

theorem roundestBetween_unique (low high r : Nat) (h : Pre low high) (hr : Post low high r) :
    r = roundestBetween low high :=
  have hf := roundestBetween_correct low high h
  Nat.le_antisymm (post_le hr hf) (post_le hf hr)

end RoundestBetween
