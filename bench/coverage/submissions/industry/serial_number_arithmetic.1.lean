namespace SerialAdd

inductive Order where
  | less | equal | greater | undefined
  deriving Repr, DecidableEq

def add (bits serial step : Nat) : Option Nat :=
  if step ≥ 2 ^ (bits - 1) then none else some ((serial + step) % 2 ^ bits)

def cmp (bits a b : Nat) : Order :=
  let half := 2 ^ (bits - 1)
  if a = b then .equal
  else if (a < b ∧ b - a < half) ∨ (a > b ∧ a - b > half) then .less
  else if (a < b ∧ b - a > half) ∨ (a > b ∧ a - b < half) then .greater
  else .undefined

#guard add 8 255 1 = some 0
#guard add 8 7 128 = none
#guard cmp 8 0 255 = .greater
#guard cmp 2 1 3 = .undefined

def Valid (bits s : Nat) : Prop := 1 ≤ bits ∧ bits ≤ 64 ∧ s < 2 ^ bits

/-- How far one counts up from `a` to reach `b`. -/
def gap (bits a b : Nat) : Nat := (b + 2 ^ bits - a) % 2 ^ bits

theorem add_none_iff (bits s n : Nat) (h : Valid bits s) : add bits s n = none ↔ 2 ^ bits ≤ 2 * n := by
  sorry

theorem add_some (bits s n r : Nat) (h : Valid bits s) (hr : add bits s n = some r) :
    r < 2 ^ bits ∧ gap bits s r = n := by
  sorry

theorem cmp_equal_iff (bits a b : Nat) (ha : Valid bits a) (hb : Valid bits b) :
    cmp bits a b = .equal ↔ a = b := by
  sorry

theorem cmp_less_iff (bits a b : Nat) (ha : Valid bits a) (hb : Valid bits b) :
    cmp bits a b = .less ↔ 0 < gap bits a b ∧ 2 * gap bits a b < 2 ^ bits := by
  sorry

theorem cmp_greater_iff (bits a b : Nat) (ha : Valid bits a) (hb : Valid bits b) :
    cmp bits a b = .greater ↔ cmp bits b a = .less := by
  sorry

end SerialAdd
