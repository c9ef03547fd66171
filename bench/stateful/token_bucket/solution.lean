namespace TokenBucket

structure Bucket where
  cap : Int
  refill : Int
  interval : Int
  tokens : Int
  refilledAt : Int
  lastSeen : Int
  lockedUntil : Int
  strikes : Fin 3
  deriving Repr, DecidableEq

def new (cap refill interval start : Int) : Except String Bucket :=
  if cap < 1 ∨ refill < 1 ∨ interval < 1 then .error "settings must be positive"
  else .ok ⟨cap, refill, interval, cap, start, start, start, 0⟩

def capacity (b : Bucket) : Int := b.cap
def locked (b : Bucket) : Bool := b.lastSeen < b.lockedUntil

def tick (b : Bucket) (now : Int) : Bucket :=
  let k := (now - b.refilledAt) / b.interval
  { b with lastSeen := now, tokens := min b.cap (b.tokens + k * b.refill),
           refilledAt := b.refilledAt + k * b.interval }

abbrev Valid (b : Bucket) (now cost : Int) : Prop := 1 ≤ cost ∧ cost ≤ b.cap ∧ b.lastSeen ≤ now

def available (b : Bucket) (now : Int) : Except String (Int × Bucket) :=
  if now < b.lastSeen then .error "time must not go backwards" else .ok ((tick b now).tokens, tick b now)

def try_acquire (b : Bucket) (now cost : Int) : Except String (Bool × Bucket) :=
  if Valid b now cost then
    let s := tick b now
    if now < b.lockedUntil then .ok (false, s)
    else if cost ≤ s.tokens then .ok (true, { s with tokens := s.tokens - cost, strikes := 0 })
    else if b.strikes = 2 then .ok (false, { s with strikes := 0, lockedUntil := now + 2 * b.interval })
    else .ok (false, { s with strikes := b.strikes + 1 })
  else .error "bad cost or time"

def refillWait (s : Bucket) (cost : Int) : Int :=
  if cost ≤ s.tokens then 0
  else s.refilledAt + (cost - s.tokens + s.refill - 1) / s.refill * s.interval - s.lastSeen

def retry_after (b : Bucket) (now cost : Int) : Except String (Int × Bucket) :=
  if Valid b now cost then
    .ok (max (max 0 (b.lockedUntil - now)) (refillWait (tick b now) cost), tick b now)
  else .error "bad cost or time"

def refund (b : Bucket) (cost : Int) : Except String Bucket :=
  if 1 ≤ cost ∧ cost ≤ b.cap then .ok { b with tokens := min b.cap (b.tokens + cost) }
  else .error "bad cost"

#guard (do let b ← new 5 1 10 0; let (_, b) ← try_acquire b 0 5; let (w, _) ← retry_after b 3 2
           pure w).toOption == some 17

/-- A bucket with positive settings starts full and unlocked. -/
theorem new_ok (c r i s : Int) (hc : 1 ≤ c) (hr : 1 ≤ r) (hi : 1 ≤ i) :
    new c r i s = .ok ⟨c, r, i, c, s, s, s, 0⟩ := if_neg (by omega)

/-- Any other settings are refused. -/
theorem new_fails (c r i s : Int) (h : c < 1 ∨ r < 1 ∨ i < 1) : ∃ e, new c r i s = .error e :=
  ⟨_, if_pos h⟩

/-- The capacity is the configured one. -/
theorem capacity_spec (b : Bucket) : capacity b = b.cap := rfl

/-- The bucket is locked exactly when the last time seen is before the end of the lockout. -/
theorem locked_iff (b : Bucket) : locked b = true ↔ b.lastSeen < b.lockedUntil := by simp [locked]

/-- Polling credits the refills that are due and returns the balance. -/
theorem available_ok (b : Bucket) (now : Int) (h : b.lastSeen ≤ now) :
    available b now = .ok (min b.cap (b.tokens + (now - b.refilledAt) / b.interval * b.refill), tick b now) :=
  if_neg (by omega)

/-- Polling in the past fails. -/
theorem available_fails (b : Bucket) (now : Int) (h : now < b.lastSeen) : ∃ e, available b now = .error e :=
  ⟨_, if_pos h⟩

/-- A request with a cost out of range or a time in the past fails. -/
theorem request_fails (b : Bucket) (now cost : Int) (h : ¬ Valid b now cost) :
    (∃ e, try_acquire b now cost = .error e) ∧ ∃ e, retry_after b now cost = .error e :=
  ⟨⟨_, if_neg h⟩, ⟨_, if_neg h⟩⟩

/-- A request during a lockout is refused and is not a strike. -/
theorem acquire_locked (b : Bucket) (now cost : Int) (h : Valid b now cost) (hl : now < b.lockedUntil) :
    try_acquire b now cost = .ok (false, tick b now) := by
  grind [try_acquire]

/-- An affordable request outside a lockout takes its tokens and clears the strikes. -/
theorem acquire_granted (b : Bucket) (now cost : Int) (h : Valid b now cost) (hl : b.lockedUntil ≤ now)
    (ht : cost ≤ (tick b now).tokens) :
    try_acquire b now cost =
      .ok (true, { tick b now with tokens := (tick b now).tokens - cost, strikes := 0 }) := by
  grind [try_acquire]

/-- An unaffordable request is a strike, and the third locks the caller out for two intervals. -/
theorem acquire_strike (b : Bucket) (now cost : Int) (h : Valid b now cost) (hl : b.lockedUntil ≤ now)
    (ht : (tick b now).tokens < cost) :
    (b.strikes ≠ 2 → try_acquire b now cost = .ok (false, { tick b now with strikes := b.strikes + 1 })) ∧
    (b.strikes = 2 → try_acquire b now cost =
      .ok (false, { tick b now with strikes := 0, lockedUntil := now + 2 * b.interval })) := by
  grind [try_acquire]

/-- The wait is the least one that outlasts both the lockout and the refills that are needed. -/
theorem retry_least (b : Bucket) (now cost : Int) (h : Valid b now cost) :
    ∃ w, retry_after b now cost = .ok (w, tick b now) ∧
      ∀ d, w ≤ d ↔ 0 ≤ d ∧ b.lockedUntil ≤ now + d ∧ refillWait (tick b now) cost ≤ d :=
  ⟨_, if_pos h, fun d => by omega⟩

/-- A refund is credited up to the capacity, and fails if its cost is out of range. -/
theorem refund_spec (b : Bucket) (cost : Int) :
    (1 ≤ cost ∧ cost ≤ b.cap → refund b cost = .ok { b with tokens := min b.cap (b.tokens + cost) }) ∧
    (¬ (1 ≤ cost ∧ cost ≤ b.cap) → ∃ e, refund b cost = .error e) :=
  ⟨fun h => if_pos h, fun h => ⟨_, if_neg h⟩⟩

/-- Polling keeps the balance between zero and the capacity. -/
theorem available_bounded (b s : Bucket) (now r : Int) (h0 : 0 ≤ b.tokens) (hc : 0 ≤ b.cap)
    (hr : 0 ≤ b.refill) (hi : 0 ≤ b.interval) (ht : b.refilledAt ≤ b.lastSeen)
    (e : available b now = .ok (r, s)) : 0 ≤ r ∧ r ≤ b.cap := by
  unfold available at e
  split at e <;> cases e
  have := Int.mul_nonneg (Int.ediv_nonneg (a := now - b.refilledAt) (by omega) hi) hr
  simp only [tick]; omega

end TokenBucket
