namespace TrainingRuns

def plan (longest : Nat) : Nat → Nat → Nat → List Nat
  | 0, _, _ => []
  | fuel + 1, len, total =>
    if len ≤ total then len :: plan longest fuel (min longest (2 * len)) (total - len) else []

def trainingRuns (first longest total : Nat) : List Nat := plan longest total first total

#guard trainingRuns 1 5 20 == [1, 2, 4, 5, 5]
#guard trainingRuns 3 100 20 == [3, 6]
#guard trainingRuns 2 8 1 == []

def Pre (first longest total : Nat) : Prop := 0 < first ∧ first ≤ longest ∧ total ≤ 1000

theorem plan_head (L f l t x : Nat) (h : (plan L f l t)[0]? = some x) : x = l := by
  cases f <;> grind [plan]

theorem plan_step (L f l t i x y : Nat) (hx : (plan L f l t)[i]? = some x)
    (hy : (plan L f l t)[i + 1]? = some y) : y = min L (2 * x) := by
  induction f generalizing l t i with
  | zero => simp [plan] at hx
  | succ f ih =>
    by_cases h : l ≤ t
    · simp only [plan, h, if_true, List.getElem?_cons_succ] at hx hy
      cases i with
      | zero => cases hx; exact plan_head _ _ _ _ _ hy
      | succ i => exact ih _ _ i hx hy
    · simp [plan, h] at hx

theorem plan_sum (L f l t : Nat) (h0 : 0 < l) (h1 : l ≤ L) (h2 : t ≤ f) :
    (plan L f l t).sum ≤ t ∧ t < (plan L f l t).sum + L := by
  induction f generalizing l t with
  | zero => simp [plan]; omega
  | succ f ih =>
    have := ih (min L (2 * l)) (t - l) (by omega) (by omega) (by omega)
    rw [plan]
    split <;> simp only [List.sum_cons, List.sum_nil] <;> omega

/-- The plan opens with `first`. -/
theorem starts (f L t x : Nat) (h : (trainingRuns f L t)[0]? = some x) : x = f :=
  plan_head _ _ _ _ _ h

/-- Each run doubles the one before, up to `longest`. -/
theorem doubles (f L t i x y : Nat) (hx : (trainingRuns f L t)[i]? = some x)
    (hy : (trainingRuns f L t)[i + 1]? = some y) : y = min L (2 * x) :=
  plan_step _ _ _ _ _ _ _ hx hy

/-- The runs fit. -/
theorem fits (f L t : Nat) (h : Pre f L t) : (trainingRuns f L t).sum ≤ t :=
  (plan_sum L t f t h.1 h.2.1 (Nat.le_refl _)).1

/-- There is no room for another full run. -/
theorem used_up (f L t : Nat) (h : Pre f L t) : t < (trainingRuns f L t).sum + L :=
  (plan_sum L t f t h.1 h.2.1 (Nat.le_refl _)).2

def Post (f L t : Nat) (r : List Nat) : Prop :=
  (∀ x, r[0]? = some x → x = f) ∧
  (∀ i x y, r[i]? = some x → r[i + 1]? = some y → y = min L (2 * x)) ∧
  r.sum ≤ t ∧ t < r.sum + L

theorem correct (f L t : Nat) (h : Pre f L t) : Post f L t (trainingRuns f L t) :=
  ⟨starts f L t, doubles f L t, fits f L t h, used_up f L t h⟩

end TrainingRuns
