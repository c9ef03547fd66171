namespace SplitSeconds

def splitSeconds (total : Int) : Int × Int × Int :=
  let minutes := total / 60
  (minutes / 60, minutes % 60, total % 60)

example : splitSeconds 3725 = (1, 2, 5) := by decide
example : splitSeconds 90000 = (25, 0, 0) := by decide

def Pre (total : Int) : Prop := 0 ≤ total

/-- The three parts make up the duration. -/
theorem recombine (t : Int) :
    3600 * (splitSeconds t).1 + 60 * (splitSeconds t).2.1 + (splitSeconds t).2.2 = t := by
  simp only [splitSeconds]; omega

theorem hours_nonneg (t : Int) (h : Pre t) : 0 ≤ (splitSeconds t).1 := by
  simp only [splitSeconds, Pre] at *; omega

theorem minutes_range (t : Int) : 0 ≤ (splitSeconds t).2.1 ∧ (splitSeconds t).2.1 < 60 := by
  simp only [splitSeconds]; omega

theorem seconds_range (t : Int) : 0 ≤ (splitSeconds t).2.2 ∧ (splitSeconds t).2.2 ≤ 60 := by
  simp only [splitSeconds]; omega

def Post (t : Int) (r : Int × Int × Int) : Prop :=
  3600 * r.1 + 60 * r.2.1 + r.2.2 = t ∧ 0 ≤ r.1 ∧ (0 ≤ r.2.1 ∧ r.2.1 < 60) ∧ 0 ≤ r.2.2 ∧ r.2.2 ≤ 60

theorem correct (t : Int) (h : Pre t) : Post t (splitSeconds t) :=
  ⟨recombine t, hours_nonneg t h, minutes_range t, seconds_range t⟩

end SplitSeconds
