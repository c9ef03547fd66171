namespace CarryColumns

def go (a b carry : Nat) : List Nat :=
  if a + b = 0 then []
  else
    (if 10 ≤ a % 10 + b % 10 + carry then [0] else []) ++
      (go (a / 10) (b / 10) ((a % 10 + b % 10 + carry) / 10)).map (· + 1)
termination_by a + b
decreasing_by omega

def carryColumns (a b : Nat) : List Nat := go a b 0

#guard carryColumns 999 1 == [0, 1, 2]
#guard carryColumns 507 608 == [0, 2]
#guard carryColumns 0 0 == []

def Pre (_a _b : Nat) : Prop := True

def digit (n i : Nat) : Nat := n / 10 ^ i % 10

theorem go_sorted (a b c : Nat) : (go a b c).Pairwise (· < ·) := by
  fun_induction go a b c with
  | case1 => simp
  | case2 a b c h ih => split <;> simp [List.pairwise_map, ih]

theorem go_sound (i a b c : Nat) (h : i ∈ go a b c) :
    10 ^ (i + 1) ≤ a % 10 ^ (i + 1) + b % 10 ^ (i + 1) + c := by
  induction i generalizing a b c with
  | zero =>
    rw [go] at h
    split at h
    · cases h
    · simpa using h
  | succ i ih =>
    rw [go] at h
    split at h
    · cases h
    · have := ih (a / 10) (b / 10) ((a % 10 + b % 10 + c) / 10) (by simpa using h)
      rw [Nat.pow_succ' (n := i + 1), Nat.mod_mul, Nat.mod_mul]
      omega

theorem go_complete (i a b c : Nat) (h : 10 ≤ digit a i + digit b i) : i ∈ go a b c := by
  induction i generalizing a b c with
  | zero =>
    simp [digit] at h
    rw [go, if_neg (by omega), if_pos (by omega)]
    simp
  | succ i ih =>
    have e : ∀ n, digit n (i + 1) = digit (n / 10) i := by
      intro n; rw [digit, digit, Nat.div_div_eq_div_mul, Nat.pow_succ']
    rw [go]
    split
    · obtain ⟨rfl, rfl⟩ : a = 0 ∧ b = 0 := by omega
      simp [digit] at h
    · rw [e, e] at h
      exact List.mem_append_right _ (List.mem_map.mpr ⟨i, ih _ _ _ h, rfl⟩)

/-- The columns rise strictly. -/
theorem rising (a b : Nat) : (carryColumns a b).Pairwise (· < ·) := go_sorted a b 0

/-- At a listed column, the low parts of the two numbers overflow. -/
theorem listed_carries (a b i : Nat) (h : i ∈ carryColumns a b) :
    10 ^ (i + 1) ≤ a % 10 ^ (i + 1) + b % 10 ^ (i + 1) := go_sound i a b 0 h

/-- A column whose digits reach ten is listed. -/
theorem carry_listed (a b i : Nat) (h : 10 ≤ digit a i + digit b i) : i ∈ carryColumns a b :=
  go_complete i a b 0 h

def Post (a b : Nat) (r : List Nat) : Prop :=
  r.Pairwise (· < ·) ∧ (∀ i ∈ r, 10 ^ (i + 1) ≤ a % 10 ^ (i + 1) + b % 10 ^ (i + 1)) ∧
  ∀ i, 10 ≤ digit a i + digit b i → i ∈ r

theorem correct (a b : Nat) (_ : Pre a b) : Post a b (carryColumns a b) :=
  ⟨rising a b, listed_carries a b, carry_listed a b⟩

end CarryColumns
