namespace TopUpTanks

def topUpTanks : List Nat → Nat → Nat → List Nat
  | [], _, _ => []
  | level :: rest, mark, supply =>
    let poured := min supply (mark - level)
    (level + poured) :: topUpTanks rest mark (supply - poured)

#guard topUpTanks [2, 7, 0, 1] 5 6 == [5, 7, 3, 1]
#guard topUpTanks [1, 2] 3 100 == [3, 3]
#guard topUpTanks [] 4 9 == []

def Pre (_levels : List Nat) (_mark _supply : Nat) : Prop := True

/-- What it takes to bring all of `levels` up to `mark`. -/
def need (levels : List Nat) (mark : Nat) : Nat := (levels.map (mark - ·)).sum

theorem same_length (ls : List Nat) (m s : Nat) : (topUpTanks ls m s).length = ls.length := by
  induction ls generalizing s <;> simp [topUpTanks, *]

/-- No tank is drained, and none is filled past the mark. -/
theorem bounded (ls : List Nat) (m s i : Nat) (h : i < ls.length) :
    ls.getD i 0 ≤ (topUpTanks ls m s).getD i 0 ∧
    (topUpTanks ls m s).getD i 0 ≤ max m (ls.getD i 0) := by
  induction ls generalizing s i with
  | nil => simp at h
  | cons l ls ih =>
    cases i with
    | zero => simp only [topUpTanks, List.getD_cons_zero]; omega
    | succ i => exact ih _ i (by simpa using h)

/-- No more is poured than the supply. -/
theorem within_supply (ls : List Nat) (m s : Nat) : (topUpTanks ls m s).sum ≤ ls.sum + s := by
  induction ls generalizing s with
  | nil => simp [topUpTanks]
  | cons l ls ih =>
    have := ih (s - min s (m - l))
    simp only [topUpTanks, List.sum_cons]; omega

/-- A tank gets what it lacks, out of what the tanks before it leave. -/
theorem nearest_first (ls : List Nat) (m s i : Nat) (h : i + 1 < ls.length) :
    (topUpTanks ls m s).getD i 0 = ls.getD i 0 + min (m - ls.getD i 0) (s - need (ls.take i) m) := by
  induction ls generalizing s i with
  | nil => simp at h
  | cons l ls ih =>
    cases i with
    | zero => simp [topUpTanks, need, Nat.min_comm]
    | succ i =>
      have := ih (s - min s (m - l)) i (by simpa using h)
      simp only [topUpTanks, List.getD_cons_succ, need, List.take_succ_cons, List.map_cons,
        List.sum_cons] at this ⊢
      omega

def Post (ls : List Nat) (m s : Nat) (r : List Nat) : Prop :=
  r.length = ls.length ∧ r.sum ≤ ls.sum + s ∧
  (∀ i, i < ls.length → ls.getD i 0 ≤ r.getD i 0 ∧ r.getD i 0 ≤ max m (ls.getD i 0)) ∧
  ∀ i, i + 1 < ls.length →
    r.getD i 0 = ls.getD i 0 + min (m - ls.getD i 0) (s - need (ls.take i) m)

theorem correct (ls : List Nat) (m s : Nat) (_ : Pre ls m s) : Post ls m s (topUpTanks ls m s) :=
  ⟨same_length ls m s, within_supply ls m s, bounded ls m s, nearest_first ls m s⟩

end TopUpTanks
