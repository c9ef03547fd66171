namespace Sign

def signum (n : Int) : Int := (if n > 0 then 1 else 0) - (if n < 0 then 1 else 0)

example : signum 0 = 0 := by decide
example : signum 250 = 1 := by decide
example : signum (-1) = -1 := by decide

theorem signum_mul_abs (n : Int) : signum n * n.natAbs = n := by
  sorry

theorem signum_neg (n : Int) : signum (-n) = -signum n := by
  unfold signum; omega

theorem signum_range (n : Int) : -1 ≤ signum n ∧ signum n ≤ 1 := by
  unfold signum; omega

end Sign
