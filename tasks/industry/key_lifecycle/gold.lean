-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace KeyLifecycle

/-! ## Implementation -/

inductive Phase | preActive | active | suspended | deactivated | compromised | destroyed
  deriving DecidableEq

inductive Command | activate | suspend | resume | deactivate | compromise | destroy
  deriving DecidableEq

inductive Purpose | protect | process
  deriving DecidableEq

inductive Permit | granted | untrusted | expired | refused
  deriving DecidableEq

structure Status where
  phase : Phase
  age : Option Nat
  protections : Nat
  processings : Nat
  deriving DecidableEq

inductive Call where
  | apply (command : Command)
  | use (purpose : Purpose)
  | advance (days : Int)
  | status
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure ManagedKey where
  created : Created
  calls : List Call

def ManagedKey.after (t : ManagedKey) (call : Call) : ManagedKey := { t with calls := t.calls ++ [call] }

/-- The place of a phase in a key's life. A key is in service at stage 1. -/
def Phase.stage : Phase → Nat
  | .preActive => 0 | .active | .suspended => 1 | .deactivated => 2 | .compromised => 3 | .destroyed => 4

def Command.allowedFrom (c : Command) (p : Phase) : Bool :=
  match c with
  | .activate => p == .preActive
  | .suspend => p == .active
  | .resume => p == .suspended
  | .deactivate => p.stage == 1
  | .compromise => p.stage < 3
  | .destroy => p.stage != 1 && p != .destroyed

def Command.target : Command → Phase
  | .activate | .resume => .active
  | .suspend => .suspended
  | .deactivate => .deactivated
  | .compromise => .compromised
  | .destroy => .destroyed

def Status.processPermit (s : Status) : Permit :=
  if s.age = none ∨ s.phase = .destroyed then .refused
  else if 9 ≤ s.age.getD 0 then .expired
  else if s.phase = .suspended ∨ s.phase = .compromised then .untrusted else .granted

def Status.permit (s : Status) : Purpose → Permit
  | .protect => if s.phase = .active then .granted else .refused
  | .process => s.processPermit

def step (s : Status) : Call → Status
  | .apply c =>
    if c.allowedFrom s.phase then { s with phase := c.target, age := if c = .activate then some 0 else s.age } else s
  | .use .protect =>
    if s.phase = .active then
      { s with phase := if 2 ≤ s.protections then .deactivated else .active, protections := s.protections + 1 }
    else s
  | .use .process =>
    if s.processPermit = .granted ∨ s.processPermit = .untrusted then { s with processings := s.processings + 1 } else s
  | .advance days =>
    let age := s.age.map (· + days.toNat)
    { s with phase := if s.phase.stage = 1 ∧ 5 ≤ age.getD 0 then .deactivated else s.phase, age }
  | .status => s

def state (t : ManagedKey) : Status := t.calls.foldl step ⟨.preActive, none, 0, 0⟩

def ManagedKey.apply (t : ManagedKey) (command : Command) : Bool := command.allowedFrom (state t).phase

def ManagedKey.use (t : ManagedKey) (purpose : Purpose) : Permit := (state t).permit purpose

def ManagedKey.status (t : ManagedKey) : Status := state t

/-! ## Tests -/

#guard ManagedKey.apply ⟨⟨⟩, [.apply .activate]⟩ .destroy = false
#guard ManagedKey.use ⟨⟨⟩, [.apply .activate, .apply .suspend]⟩ .process = .untrusted
#guard ManagedKey.status ⟨⟨⟩, [.apply .activate, .use .protect, .advance 5]⟩ = ⟨.deactivated, some 5, 1, 0⟩

/-! ## Properties -/

def ManagedKey.before (t : ManagedKey) : ManagedKey := { t with calls := t.calls.dropLast }

/-- A key that has not been retired has reached neither limit, and no key exceeds the number of protections. -/
def Status.withinLimits (s : Status) : Bool :=
  if s.phase.stage ≤ 1 then s.protections < 3 && (s.phase == .preActive || s.age.getD 0 < 5)
  else s.protections ≤ 3

private theorem history_induction {P : ManagedKey → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : ManagedKey) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [ManagedKey.after] using next _ call ih

private theorem state_after (t : ManagedKey) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, ManagedKey.after]

private theorem last_after (t : ManagedKey) (call : Call) :
    (t.after call).before = t ∧ (t.after call).calls.getLast? = some call := by
  simp [ManagedKey.before, ManagedKey.after]

private theorem forward (s : Status) (call) : s.phase.stage ≤ (step s call).phase.stage := by
  obtain ⟨p, _, _, _⟩ := s
  rcases call with c | (_ | _) | _ | _ <;> simp only [step]
  · cases c <;> cases p <;> simp [Command.allowedFrom, Command.target, Phase.stage]
  all_goals grind [Phase.stage]

private theorem limited (s : Status) (call) (h : s.withinLimits) : (step s call).withinLimits := by
  obtain ⟨p, a, n, _⟩ := s
  rcases call with c | (_ | _) | _ | _ <;> simp only [step]
  · cases c <;> cases p <;>
      simp [Command.allowedFrom, Command.target, Phase.stage, Status.withinLimits] at h ⊢ <;> omega
  · split
    · next e =>
      subst e
      split <;> simp [Phase.stage, Status.withinLimits] at h ⊢ <;> omega
    · exact h
  · split <;> exact h
  · cases a <;> split <;> cases p <;> simp_all [Phase.stage, Status.withinLimits] <;> omega
  · exact h

theorem limits_hold (t : ManagedKey) : (ManagedKey.status t).withinLimits = true := by
  induction t using history_induction with
  | start => rfl
  | next t call ih => rw [ManagedKey.status, state_after]; exact limited _ _ ih

theorem never_goes_back (t : ManagedKey) :
    (ManagedKey.status t.before).phase.stage ≤ (ManagedKey.status t).phase.stage := by
  cases t using history_induction with
  | start => exact Nat.le_refl _
  | next t call => simp only [last_after, ManagedKey.status, state_after, forward]

theorem compromise_is_final (t : ManagedKey) :
    Call.apply .compromise ∈ t.calls → 3 ≤ (ManagedKey.status t).phase.stage := by
  induction t using history_induction with
  | start => decide
  | next t call ih =>
    intro m
    rw [ManagedKey.status, state_after]
    rcases List.mem_append.1 m with old | new
    · exact Nat.le_trans (ih old) (forward ..)
    · rw [← List.mem_singleton.1 new, step]
      split
      · exact Nat.le_refl 3
      · next no => exact Nat.le_of_not_lt fun lt => no (decide_eq_true lt)

theorem commands_follow_the_table (t : ManagedKey) (command : Command) :
    ManagedKey.apply t command = command.allowedFrom (ManagedKey.status t).phase := rfl

theorem use_depends_on_phase_and_age (t : ManagedKey) (purpose : Purpose) :
    ManagedKey.use t purpose = (ManagedKey.status t).permit purpose := rfl

theorem status_follows_the_last_call (t : ManagedKey) :
    ManagedKey.status t = (t.calls.getLast?.map (step (ManagedKey.status t.before))).getD ⟨.preActive, none, 0, 0⟩ := by
  cases t using history_induction with
  | start => rfl
  | next t call =>
    simp only [last_after, ManagedKey.status, state_after]
    rfl

/-! ## Postcondition and correctness -/

structure Post (apply : ManagedKey → Command → Bool) (use : ManagedKey → Purpose → Permit)
    (status : ManagedKey → Status) : Prop where
  limits_hold : ∀ t, (status t).withinLimits = true
  never_goes_back : ∀ t : ManagedKey, (status t.before).phase.stage ≤ (status t).phase.stage
  compromise_is_final : ∀ t : ManagedKey, Call.apply .compromise ∈ t.calls → 3 ≤ (status t).phase.stage
  commands_follow_the_table : ∀ t command, apply t command = command.allowedFrom (status t).phase
  use_depends_on_phase_and_age : ∀ t purpose, use t purpose = (status t).permit purpose
  status_follows_the_last_call : ∀ t,
    status t = (t.calls.getLast?.map (step (status t.before))).getD ⟨.preActive, none, 0, 0⟩

theorem correct : Post ManagedKey.apply ManagedKey.use ManagedKey.status :=
  ⟨limits_hold, never_goes_back, compromise_is_final, commands_follow_the_table, use_depends_on_phase_and_age,
    status_follows_the_last_call⟩

theorem unique (apply use status) (h : Post apply use status) :
    (∀ t c, apply t c = ManagedKey.apply t c) ∧ (∀ t p, use t p = ManagedKey.use t p) ∧
      ∀ t, status t = ManagedKey.status t := by
  have same (t) : status t = t.status := by
    induction t using history_induction with
    | start => exact h.status_follows_the_last_call _
    | next t call ih => rw [h.status_follows_the_last_call, status_follows_the_last_call, (last_after ..).1, ih]
  refine ⟨fun t c => ?_, fun t p => ?_, same⟩
  · rw [h.commands_follow_the_table, commands_follow_the_table, same]
  · rw [h.use_depends_on_phase_and_age, use_depends_on_phase_and_age, same]

end KeyLifecycle
