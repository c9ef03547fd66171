namespace State

inductive Status | closed | «open» | halfOpen
  deriving Repr, DecidableEq

inductive Phase
  | counting (failures : Nat)
  | cooling (retryAt : Int)
  | idle (successes : Nat)
  | probing (successes : Nat)
  deriving Repr, DecidableEq

structure Config where
  threshold : Int
  cooldown : Int
  probes : Int
  deriving Repr, DecidableEq

structure Breaker where
  cfg : Config
  clock : Int
  phase : Phase
  deriving Repr, DecidableEq

def new (threshold cooldown probes : Int) : Option Breaker :=
  if 0 < threshold ∧ 0 < cooldown ∧ 0 < probes then
    some ⟨⟨threshold, cooldown, probes⟩, 0, .counting 0⟩ else none

def state (b : Breaker) : Status :=
  match b.phase with
  | .counting _ => .closed
  | .cooling _ => .open
  | _ => .halfOpen

def allow (now : Int) (b : Breaker) : Option (Bool × Breaker) :=
  if now < b.clock then none else
  match b.phase with
  | .counting k => some (true, ⟨b.cfg, now, .counting k⟩)
  | .cooling t =>
    if now < t then some (false, ⟨b.cfg, now, .cooling t⟩) else some (true, ⟨b.cfg, now, .probing 0⟩)
  | .idle k => some (true, ⟨b.cfg, now, .probing k⟩)
  | .probing k => some (false, ⟨b.cfg, now, .probing k⟩)

def recordSuccess (b : Breaker) : Breaker :=
  match b.phase with
  | .counting _ => { b with phase := .counting 0 }
  | .probing k => { b with phase := if b.cfg.probes ≤ k + 1 then .counting 0 else .idle (k + 1) }
  | _ => b

def recordFailure (now : Int) (b : Breaker) : Option Breaker :=
  if now < b.clock then none else
  some ⟨b.cfg, now, match b.phase with
    | .counting k => if b.cfg.threshold ≤ k + 1 then .cooling (now + b.cfg.cooldown) else .counting (k + 1)
    | .probing _ => .cooling (now + b.cfg.cooldown)
    | p => p⟩

def reset (b : Breaker) : Breaker := { b with phase := .counting 0 }

example : ((new 1 5 1).bind (recordFailure 2)).map state = some .open := by decide

/-- A breaker is built exactly from positive settings, and starts closed at time zero. -/
theorem new_iff (t c p : Int) (b : Breaker) :
    new t c p = some b ↔ 0 < t ∧ 0 < c ∧ 0 < p ∧ b = ⟨⟨t, c, p⟩, 0, .counting 0⟩ := by
  grind [new]

/-- It is closed while counting failures, open while cooling down, and otherwise half-open. -/
theorem state_spec (c : Config) (t r : Int) (k : Nat) :
    state ⟨c, t, .counting k⟩ = .closed ∧ state ⟨c, t, .cooling r⟩ = .open ∧
    state ⟨c, t, .idle k⟩ = .halfOpen ∧ state ⟨c, t, .probing k⟩ = .halfOpen := by
  simp [state]

/-- Timed calls fail exactly when time goes backwards. -/
theorem backwards (b : Breaker) (now : Int) :
    (allow now b = none ↔ now < b.clock) ∧ (recordFailure now b = none ↔ now < b.clock) := by
  grind [allow, recordFailure]

/-- A closed breaker admits every call. -/
theorem allow_closed (c : Config) (t now : Int) (k : Nat) (h : t ≤ now) :
    allow now ⟨c, t, .counting k⟩ = some (true, ⟨c, now, .counting k⟩) := by
  grind [allow]

/-- An open breaker refuses calls until the cooldown ends, and then admits a first probe. -/
theorem allow_open (c : Config) (t now r : Int) (h : t ≤ now) :
    (now < r → allow now ⟨c, t, .cooling r⟩ = some (false, ⟨c, now, .cooling r⟩)) ∧
    (r ≤ now → allow now ⟨c, t, .cooling r⟩ = some (true, ⟨c, now, .probing 0⟩)) := by
  grind [allow]

/-- A half-open breaker admits one probe at a time. -/
theorem allow_half_open (c : Config) (t now : Int) (k : Nat) (h : t ≤ now) :
    allow now ⟨c, t, .idle k⟩ = some (true, ⟨c, now, .probing k⟩) ∧
    allow now ⟨c, t, .probing k⟩ = some (false, ⟨c, now, .probing k⟩) := by
  grind [allow]

/-- A success ends a run of failures. -/
theorem success_closed (c : Config) (t : Int) (k : Nat) :
    recordSuccess ⟨c, t, .counting k⟩ = ⟨c, t, .counting 0⟩ := rfl

/-- A successful probe frees the slot, and enough of them close the breaker. -/
theorem success_probe (c : Config) (t : Int) (k : Nat) :
    (c.probes ≤ k + 1 → recordSuccess ⟨c, t, .probing k⟩ = ⟨c, t, .counting 0⟩) ∧
    (k + 1 < c.probes → recordSuccess ⟨c, t, .probing k⟩ = ⟨c, t, .idle (k + 1)⟩) := by
  grind [recordSuccess]

/-- A success is ignored while open or with no probe in flight. -/
theorem success_ignored (c : Config) (t r : Int) (k : Nat) :
    recordSuccess ⟨c, t, .cooling r⟩ = ⟨c, t, .cooling r⟩ ∧
    recordSuccess ⟨c, t, .idle k⟩ = ⟨c, t, .idle k⟩ := ⟨rfl, rfl⟩

/-- A closed breaker counts failures and opens on reaching the threshold. -/
theorem failure_closed (c : Config) (t now : Int) (k : Nat) (h : t ≤ now) :
    (c.threshold ≤ k + 1 →
      recordFailure now ⟨c, t, .counting k⟩ = some ⟨c, now, .cooling (now + c.cooldown)⟩) ∧
    (k + 1 < c.threshold → recordFailure now ⟨c, t, .counting k⟩ = some ⟨c, now, .counting (k + 1)⟩) := by
  grind [recordFailure]

/-- A failed probe reopens the breaker for a full cooldown. -/
theorem failure_probe (c : Config) (t now : Int) (k : Nat) (h : t ≤ now) :
    recordFailure now ⟨c, t, .probing k⟩ = some ⟨c, now, .cooling (now + c.cooldown)⟩ := by
  grind [recordFailure]

/-- A failure only moves the clock while open or with no probe in flight. -/
theorem failure_ignored (c : Config) (t now r : Int) (k : Nat) (h : t ≤ now) :
    recordFailure now ⟨c, t, .cooling r⟩ = some ⟨c, now, .cooling r⟩ ∧
    recordFailure now ⟨c, t, .idle k⟩ = some ⟨c, now, .idle k⟩ := by
  grind [recordFailure]

/-- A reset closes the breaker with no failures, keeping the settings and the clock. -/
theorem reset_spec (b : Breaker) :
    (reset b).phase = .counting 0 ∧ (reset b).cfg = b.cfg ∧ (reset b).clock = b.clock := ⟨rfl, rfl, rfl⟩

end State
