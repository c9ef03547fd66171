namespace QuotaExceededError

inductive Fault | invalid | exceeded
  deriving Repr, DecidableEq

structure Quota where
  limit : Int
  period : Int
  used : Int
  refunds : Nat
  clock : Int
  deriving Repr, DecidableEq

structure RolloverQuota where
  limit : Int
  period : Int
  maxCarry : Int
  carried : Int
  used : Int
  refunds : Nat
  clock : Int
  deriving Repr, DecidableEq

namespace Quota

def new (limit period : Int) : Option Quota :=
  if limit < 1 ∨ period < 1 then none else some ⟨limit, period, 0, 0, 0⟩

def allowance (q : Quota) : Int := q.limit

def seen (q : Quota) (now : Int) : Quota :=
  if now / q.period = q.clock / q.period then { q with clock := now }
  else { q with used := 0, refunds := 0, clock := now }

def left (q : Quota) : Int := q.limit - q.used

def resets_at (q : Quota) : Int := (q.clock / q.period + 1) * q.period

def remaining (q : Quota) (now : Int) : Quota × Except Fault Int :=
  if now < q.clock then (q, .error .invalid) else (q.seen now, .ok (q.seen now).left)

def consume (q : Quota) (n now : Int) : Quota × Except Fault Unit :=
  if n < 1 ∨ now < q.clock then (q, .error .invalid) else
  let s := q.seen now
  if s.left < n then (s, .error .exceeded) else ({ s with used := s.used + n }, .ok ())

def refund (q : Quota) (n now : Int) : Quota × Except Fault Int :=
  if n < 1 ∨ now < q.clock then (q, .error .invalid) else
  let s := q.seen now
  if s.used = 0 ∨ 3 ≤ s.refunds then (s, .ok 0)
  else ({ s with used := s.used - min n s.used, refunds := s.refunds + 1 }, .ok (min n s.used))

/-- The quota resets one period after the start of the period most recently seen. -/
theorem resets_at_spec (q : Quota) : q.resets_at = q.clock - q.clock % q.period + q.period := by
  have := Int.emod_def q.clock q.period
  grind [resets_at]

/-- Asking what remains moves to the given time, which must not be in the past. -/
theorem remaining_spec (q : Quota) (now : Int) :
    (now < q.clock → q.remaining now = (q, .error .invalid)) ∧
    (q.clock ≤ now → q.remaining now = (q.seen now, .ok (q.seen now).left)) := by
  grind [remaining]

/-- An amount below one or a time in the past is refused and changes nothing. -/
theorem invalid_calls (q : Quota) (n now : Int) (h : n < 1 ∨ now < q.clock) :
    q.consume n now = (q, .error .invalid) ∧ q.refund n now = (q, .error .invalid) := by
  simp [consume, refund, h]

/-- A request is used in full if it fits, and otherwise only moves the time on. -/
theorem consume_spec (q : Quota) (n now : Int) (h : 1 ≤ n) (ht : q.clock ≤ now) :
    (n ≤ (q.seen now).left →
      q.consume n now = ({ q.seen now with used := (q.seen now).used + n }, .ok ())) ∧
    ((q.seen now).left < n → q.consume n now = (q.seen now, .error .exceeded)) := by
  grind [consume]

/-- Nothing is refunded when nothing is used or after three refunds in the period. -/
theorem refund_nothing (q : Quota) (n now : Int) (h : 1 ≤ n) (ht : q.clock ≤ now)
    (hu : (q.seen now).used = 0 ∨ 3 ≤ (q.seen now).refunds) : q.refund n now = (q.seen now, .ok 0) := by
  grind [refund]

/-- Any other refund credits the amount, up to this period's usage, and is counted. -/
theorem refund_credits (q s : Quota) (n now : Int) (h : 1 ≤ n) (ht : q.clock ≤ now)
    (hs : s = q.seen now) (hu : s.used ≠ 0) (hr : s.refunds < 3) :
    q.refund n now =
      ({ s with used := s.used - min n s.used, refunds := s.refunds + 1 }, .ok (min n s.used)) := by
  grind [refund]

/-- A quota starts unused at time zero, and needs a positive limit and period. -/
theorem new_spec (l p : Int) :
    (1 ≤ l → 1 ≤ p → new l p = some ⟨l, p, 0, 0, 0⟩) ∧ (l < 1 ∨ p < 1 → new l p = none) := by
  grind [new]

/-- The allowance is the limit. -/
theorem allowance_spec (q : Quota) : q.allowance = q.limit := rfl

/-- While usage is within the limit, the remaining units are never negative. -/
theorem remaining_nonneg (q : Quota) (now r : Int) (h : 0 ≤ q.limit) (hu : q.used ≤ q.limit)
    (e : (q.remaining now).2 = .ok r) : 0 ≤ r := by
  grind [remaining, seen, left]

end Quota

namespace RolloverQuota

def new (limit period maxCarry : Int) : Option RolloverQuota :=
  if limit < 1 ∨ period < 1 ∨ maxCarry < 0 then none else some ⟨limit, period, maxCarry, 0, 0, 0, 0⟩

def KnownKeys (plan : List (String × Int)) : Prop := ∀ e ∈ plan, e.1 ∈ ["limit", "period", "max_carry"]
instance (plan) : Decidable (KnownKeys plan) := by unfold KnownKeys; infer_instance

def from_plan (plan : List (String × Int)) : Option RolloverQuota :=
  if KnownKeys plan then do
    let l ← plan.lookup "limit"
    let p ← plan.lookup "period"
    new l p ((plan.lookup "max_carry").getD l)
  else none

def allowance (q : RolloverQuota) : Int := q.limit + q.carried

def left (q : RolloverQuota) : Int := q.limit + q.carried - q.used

def seen (q : RolloverQuota) (now : Int) : RolloverQuota :=
  if now / q.period = q.clock / q.period then { q with clock := now }
  else { q with used := 0, refunds := 0, clock := now,
                carried := min (q.left + (now / q.period - q.clock / q.period - 1) * q.limit) q.maxCarry }

def resets_at (q : RolloverQuota) : Int := (q.clock / q.period + 1) * q.period

def remaining (q : RolloverQuota) (now : Int) : RolloverQuota × Except Fault Int :=
  if now < q.clock then (q, .error .invalid) else (q.seen now, .ok (q.seen now).left)

def consume (q : RolloverQuota) (n now : Int) : RolloverQuota × Except Fault Unit :=
  if n < 1 ∨ now < q.clock then (q, .error .invalid) else
  let s := q.seen now
  if s.left < n then (s, .error .exceeded) else ({ s with used := s.used + n }, .ok ())

def refund (q : RolloverQuota) (n now : Int) : RolloverQuota × Except Fault Int :=
  if n < 1 ∨ now < q.clock then (q, .error .invalid) else
  let s := q.seen now
  if s.used = 0 ∨ 3 ≤ s.refunds then (s, .ok 0)
  else ({ s with used := s.used - min n s.used, refunds := s.refunds + 1 }, .ok (min n s.used))

/-- The quota resets one period after the start of the period most recently seen. -/
theorem resets_at_spec (q : RolloverQuota) : q.resets_at = q.clock - q.clock % q.period + q.period := by
  have := Int.emod_def q.clock q.period
  grind [resets_at]

/-- Asking what remains moves to the given time, which must not be in the past. -/
theorem remaining_spec (q : RolloverQuota) (now : Int) :
    (now < q.clock → q.remaining now = (q, .error .invalid)) ∧
    (q.clock ≤ now → q.remaining now = (q.seen now, .ok (q.seen now).left)) := by
  grind [remaining]

/-- An amount below one or a time in the past is refused and changes nothing. -/
theorem invalid_calls (q : RolloverQuota) (n now : Int) (h : n < 1 ∨ now < q.clock) :
    q.consume n now = (q, .error .invalid) ∧ q.refund n now = (q, .error .invalid) := by
  simp [consume, refund, h]

/-- A request is used in full if it fits, and otherwise only moves the time on. -/
theorem consume_spec (q : RolloverQuota) (n now : Int) (h : 1 ≤ n) (ht : q.clock ≤ now) :
    (n ≤ (q.seen now).left →
      q.consume n now = ({ q.seen now with used := (q.seen now).used + n }, .ok ())) ∧
    ((q.seen now).left < n → q.consume n now = (q.seen now, .error .exceeded)) := by
  grind [consume]

/-- Nothing is refunded when nothing is used or after three refunds in the period. -/
theorem refund_nothing (q : RolloverQuota) (n now : Int) (h : 1 ≤ n) (ht : q.clock ≤ now)
    (hu : (q.seen now).used = 0 ∨ 3 ≤ (q.seen now).refunds) : q.refund n now = (q.seen now, .ok 0) := by
  grind [refund]

/-- Any other refund credits the amount, up to this period's usage, and is counted. -/
theorem refund_credits (q s : RolloverQuota) (n now : Int) (h : 1 ≤ n) (ht : q.clock ≤ now)
    (hs : s = q.seen now) (hu : s.used ≠ 0) (hr : s.refunds < 3) :
    q.refund n now =
      ({ s with used := s.used - min n s.used, refunds := s.refunds + 1 }, .ok (min n s.used)) := by
  grind [refund]

/-- A rollover quota starts with nothing used or carried, and needs valid settings. -/
theorem new_spec (l p m : Int) :
    (1 ≤ l → 1 ≤ p → 0 ≤ m → new l p m = some ⟨l, p, m, 0, 0, 0, 0⟩) ∧
    (l < 1 ∨ p < 1 ∨ m < 0 → new l p m = none) := by
  grind [new]

/-- A plan with an unknown setting, or without a limit or a period, is refused. -/
theorem from_plan_bad (plan : List (String × Int))
    (h : ¬ KnownKeys plan ∨ plan.lookup "limit" = none ∨ plan.lookup "period" = none) :
    from_plan plan = none := by
  rcases h with h | h | h <;> simp [from_plan, h]

/-- Any other plan builds the quota it describes, with the limit as the default carry. -/
theorem from_plan_ok (plan : List (String × Int)) (l p : Int) (h : KnownKeys plan)
    (hl : plan.lookup "limit" = some l) (hp : plan.lookup "period" = some p) :
    from_plan plan = new l p ((plan.lookup "max_carry").getD l) := by
  simp [from_plan, h, hl, hp]

/-- The allowance is the limit plus what was carried in. -/
theorem allowance_spec (q : RolloverQuota) : q.allowance = q.limit + q.carried := rfl

/-- No more than the maximum is ever carried. -/
theorem carry_capped (q : RolloverQuota) (now : Int) (h : q.carried ≤ q.maxCarry) :
    (q.remaining now).1.carried ≤ q.maxCarry := by
  grind [remaining, seen]

end RolloverQuota

#guard (Quota.new 5 10).map (fun q => (q.consume 2 3).1.used) == some 2
#guard (RolloverQuota.new 5 10 7).map (fun q => (q.remaining 25).1.allowance) == some 12

end QuotaExceededError
