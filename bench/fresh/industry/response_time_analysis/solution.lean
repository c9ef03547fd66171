import Std

namespace ResponseTime

structure Task where
  cost : Nat
  period : Nat

/-- `cost` plus the work that `higher` releases in the first `window` ticks. -/
def demand (cost : Nat) (higher : List Task) (window : Nat) : Nat :=
  cost + (higher.map fun t => (window + t.period - 1) / t.period * t.cost).sum

/-- The window grows in every round, so `deadline + 1` rounds are enough. -/
def iterate (f : Nat → Nat) (deadline : Nat) : Nat → Nat → Option Nat
  | 0, _ => none
  | fuel + 1, w =>
    if w ≤ deadline then (if f w = w then some w else iterate f deadline fuel (f w)) else none

def responseTime (cost deadline : Nat) (higher : List Task) : Option Nat :=
  iterate (demand cost higher) deadline (deadline + 1) 0

#guard responseTime 5 20 [⟨3, 7⟩, ⟨3, 12⟩] == some 20
#guard responseTime 5 19 [⟨3, 7⟩, ⟨3, 12⟩] == none

def Pre (cost deadline : Nat) (higher : List Task) : Prop :=
  0 < cost ∧ deadline ≤ 500 ∧ ∀ t ∈ higher, 0 < t.period

theorem demand_mono (c : Nat) (ts : List Task) (a b : Nat) (h : a ≤ b) :
    demand c ts a ≤ demand c ts b := by
  unfold demand
  induction ts with
  | nil => simp
  | cons t ts ih =>
    have : (a + t.period - 1) / t.period * t.cost ≤ (b + t.period - 1) / t.period * t.cost :=
      Nat.mul_le_mul_right _ (Nat.div_le_div_right (by omega))
    simp only [List.map_cons, List.sum_cons]
    omega

/-- The least element of `S` up to `bound`, or `none` if there is none. -/
def LeastUpTo (S : Nat → Prop) (bound : Nat) : Option Nat → Prop
  | some r => r ≤ bound ∧ S r ∧ ∀ w < r, ¬ S w
  | none => ∀ w ≤ bound, ¬ S w

theorem iterate_least (f : Nat → Nat) (mono : ∀ a b, a ≤ b → f a ≤ f b) (d fuel w : Nat)
    (hf : d < fuel + w) (h1 : w ≤ f w) (h2 : ∀ v < w, ¬ f v ≤ v) :
    LeastUpTo (fun v => f v ≤ v) d (iterate f d fuel w) := by
  induction fuel generalizing w with
  | zero => exact fun v hv => h2 v (by omega)
  | succ n ih =>
    rw [iterate]
    split
    next hd =>
      split
      next e => exact ⟨hd, Nat.le_of_eq e, h2⟩
      next e =>
        refine ih _ (by omega) (mono _ _ h1) fun v hv => ?_
        by_cases c : v < w
        · exact h2 v c
        · have := mono w v (by omega); omega
    next => exact fun v hv => h2 v (by omega)

def Post (cost deadline : Nat) (higher : List Task) (r : Option Nat) : Prop :=
  LeastUpTo (fun w => demand cost higher w ≤ w) deadline r

theorem responseTime_correct (c d : Nat) (ts : List Task) (_ : Pre c d ts) :
    Post c d ts (responseTime c d ts) :=
  iterate_least _ (demand_mono c ts) d _ 0 (by omega) (by omega) (by omega)

theorem responseTime_unique (c d : Nat) (ts : List Task) (r : Option Nat) (hp : Pre c d ts)
    (h : Post c d ts r) : r = responseTime c d ts := by
  have h' := responseTime_correct c d ts hp
  generalize responseTime c d ts = r' at *
  match r, r' with
  | none, none => rfl
  | none, some b => exact absurd h'.2.1 (h b h'.1)
  | some a, none => exact absurd h.2.1 (h' a h.1)
  | some a, some b =>
    exact congrArg some (Nat.le_antisymm (Nat.le_of_not_lt fun l => h.2.2 b l h'.2.1)
      (Nat.le_of_not_lt fun l => h'.2.2 a l h.2.1))

end ResponseTime
