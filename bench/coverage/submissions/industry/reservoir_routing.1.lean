namespace ReservoirRouting

structure Day where
  inflow : Int
  demand : Int
  deriving Repr

structure Outcome where
  supplied : Int
  spilled : Int
  storage : Int
  deriving Repr, DecidableEq

def route (capacity storage : Int) : List Day → List Outcome
  | [] => []
  | d :: ds =>
    let supplied := min d.demand (storage + d.inflow)
    let left := storage + d.inflow - supplied
    let kept := min left capacity
    ⟨supplied, left - kept, kept⟩ :: route capacity kept ds

#guard route 10 9 [⟨6, 2⟩] = [⟨2, 3, 10⟩]
#guard route 10 2 [⟨1, 8⟩, ⟨7, 1⟩] = [⟨3, 0, 0⟩, ⟨1, 0, 6⟩]

def Pre (capacity storage : Int) (days : List Day) : Prop :=
  0 ≤ storage ∧ storage ≤ capacity ∧ ∀ d ∈ days, 0 ≤ d.inflow ∧ 0 ≤ d.demand

variable (capacity storage : Int) (days : List Day)

theorem route_length : (route capacity storage days).length = days.length := by
  induction days generalizing storage <;> simp [route, *]

theorem storage_bounded (h : Pre capacity storage days) :
    ∀ o ∈ route capacity storage days, 0 ≤ o.storage ∧ o.storage ≤ capacity := by
  sorry

theorem spill_only_when_full (h : Pre capacity storage days) :
    ∀ o ∈ route capacity storage days, 0 ≤ o.spilled ∧ (0 < o.spilled → o.storage = capacity) := by
  sorry

theorem never_oversupplies (h : Pre capacity storage days) :
    ∀ p ∈ days.zip (route capacity storage days), 0 ≤ p.2.supplied ∧ p.2.supplied ≤ p.1.demand := by
  sorry

/-- Over the whole period, no water is made or lost. -/
theorem mass_balance (h : Pre capacity storage days) :
    let out := route capacity storage days
    storage + (days.map (·.inflow)).sum =
      (out.map fun o => o.supplied + o.spilled).sum + (out.getLast?.map (·.storage)).getD storage := by
  sorry

end ReservoirRouting
