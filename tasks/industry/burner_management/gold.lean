-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BurnerManagement

/-! ## Implementation -/

inductive Phase | standby | purge | ignition | run | postPurge | lockout
  deriving DecidableEq

inductive Cause | falseFlame | airLost | noIgnition | flameLost | overheat
  deriving DecidableEq

structure Outputs where
  fan : Bool
  fuel : Bool
  igniter : Bool
  alarm : Bool
  deriving DecidableEq

structure Status where
  phase : Phase
  seconds : Nat
  retries : Nat
  cause : Option Cause
  deriving DecidableEq

inductive Call where
  | scan (demand air flame : Bool)
  | overheat
  | reset (atBurner : Bool)
  | status

structure Created

/-- An object is known by the calls made so far. -/
structure Burner where
  created : Created
  calls : List Call

def Burner.after (t : Burner) (call : Call) : Burner := { t with calls := t.calls ++ [call] }

def idle : Status := ⟨.standby, 0, 0, none⟩

def locked (cause : Cause) : Status := ⟨.lockout, 0, 0, some cause⟩

def retry (s : Status) (cause : Cause) : Status := if s.retries = 0 then ⟨.purge, 0, 1, none⟩ else locked cause

def scanned (s : Status) (demand air flame : Bool) : Status :=
  match s.phase with
  | .standby | .purge =>
    if flame then locked .falseFlame
    else if !demand then idle
    else if s.phase = .standby || !air then { s with phase := .purge, seconds := 0 }
    else if s.seconds = 0 then { s with seconds := 1 } else { s with phase := .ignition, seconds := 0 }
  | .ignition | .run =>
    if !air then locked .airLost
    else if !demand then ⟨.postPurge, 0, 0, none⟩
    else if flame then { s with phase := .run, seconds := s.seconds + 1 }
    else if s.phase = .run then retry s .flameLost
    else if s.seconds = 0 then { s with seconds := 1 } else retry s .noIgnition
  | .postPurge => if s.seconds = 0 then { s with seconds := 1 } else idle
  | .lockout => s

def Status.resets (s : Status) (atBurner : Bool) : Bool := s.phase = .lockout && (s.cause ≠ some .overheat || atBurner)

def step (s : Status) : Call → Status
  | .scan demand air flame => scanned s demand air flame
  | .overheat => locked .overheat
  | .reset atBurner => if s.resets atBurner then idle else s
  | .status => s

def replay (calls : List Call) : Status := calls.foldl step idle

def Phase.outputs : Phase → Outputs
  | .standby => ⟨false, false, false, false⟩
  | .purge | .postPurge => ⟨true, false, false, false⟩
  | .ignition => ⟨true, true, true, false⟩
  | .run => ⟨true, true, false, false⟩
  | .lockout => ⟨false, false, false, true⟩

def Burner.scan (t : Burner) (demand air flame : Bool) : Outputs :=
  (scanned (replay t.calls) demand air flame).phase.outputs

def Burner.reset (t : Burner) (atBurner : Bool) : Bool := (replay t.calls).resets atBurner

def Burner.status (t : Burner) : Status := replay t.calls

/-! ## Tests -/

#guard Burner.scan ⟨⟨⟩, List.replicate 2 (.scan true true false)⟩ true true false = ⟨true, true, true, false⟩
#guard Burner.reset ⟨⟨⟩, [.overheat]⟩ false = false
#guard Burner.status ⟨⟨⟩, List.replicate 9 (.scan true true false)⟩ = locked .noIgnition

/-! ## Properties -/

/-- For how many scans on end, up to now, the air flow has been proven. -/
def airProven (calls : List Call) : Nat :=
  calls.foldl (fun n call => match call with | .scan _ air _ => if air then n + 1 else 0 | _ => n) 0

private theorem history_induction {P : Burner → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : Burner) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [Burner.after] using next _ call ih

private theorem replay_after (t : Burner) (call : Call) : replay (t.after call).calls = step (replay t.calls) call := by
  simp [replay, Burner.after]

private def Safe (s : Status) (air : Nat) : Prop :=
  (s.phase = .purge → s.seconds ≤ air) ∧ (s.phase.outputs.fuel = true → s.seconds + 2 ≤ air) ∧
    (s.phase = .ignition → s.seconds < 2)

private theorem scan_safe (s n demand air flame) (h : Safe s n) :
    Safe (scanned s demand air flame) (if air then n + 1 else 0) := by
  obtain ⟨phase, seconds, retries, cause⟩ := s
  cases phase <;> simp [Safe, Phase.outputs] at h <;> simp only [scanned, retry] <;> (repeat' split) <;>
    simp_all [Safe, Phase.outputs, locked, idle] <;> omega

private theorem always_safe (t : Burner) : Safe (replay t.calls) (airProven t.calls) := by
  induction t using history_induction with
  | start => exact ⟨nofun, nofun, nofun⟩
  | next t call ih =>
    rw [replay_after, airProven, Burner.after, List.foldl_append]
    cases call with
    | scan demand air flame => exact scan_safe _ _ _ _ _ ih
    | overheat => exact ⟨nofun, nofun, nofun⟩
    | reset atBurner =>
      simp only [step]
      split
      · exact ⟨nofun, nofun, nofun⟩
      · exact ih
    | status => exact ih

theorem no_fuel_without_a_purge (t : Burner) :
    (Burner.status t).phase.outputs.fuel = true → (Burner.status t).seconds + 2 ≤ airProven t.calls :=
  (always_safe t).2.1

theorem trial_is_short (t : Burner) : (Burner.status t).phase = .ignition → (Burner.status t).seconds < 2 :=
  (always_safe t).2.2

theorem no_fuel_without_flame_or_trial (t : Burner) (demand air : Bool) :
    (Burner.scan t demand air false).fuel = (Burner.scan t demand air false).igniter := by
  unfold Burner.scan
  obtain ⟨phase, seconds, retries, cause⟩ := replay t.calls
  cases phase <;> simp only [scanned, retry] <;> (repeat' split) <;> first | rfl | contradiction

theorem outputs_show_the_new_phase (t : Burner) (demand air flame : Bool) :
    Burner.scan t demand air flame = (Burner.status (t.after (.scan demand air flame))).phase.outputs := by
  rw [Burner.status, replay_after]
  rfl

theorem reset_clears_a_lockout (t : Burner) (atBurner : Bool) :
    Burner.reset t atBurner = (Burner.status t).resets atBurner :=
  rfl

theorem status_follows_last_call (t : Burner) :
    Burner.status t = (t.calls.getLast?.map (step (Burner.status ⟨t.created, t.calls.dropLast⟩))).getD idle := by
  induction t using history_induction with
  | start => rfl
  | next t call _ => simp [Burner.status, Burner.after, replay]

/-! ## Postcondition and correctness -/

structure Post (scan : Burner → Bool → Bool → Bool → Outputs) (reset : Burner → Bool → Bool) (status : Burner → Status)
    : Prop where
  no_fuel_without_a_purge : ∀ (t : Burner),
    (status t).phase.outputs.fuel = true → (status t).seconds + 2 ≤ airProven t.calls
  trial_is_short : ∀ (t : Burner), (status t).phase = .ignition → (status t).seconds < 2
  no_fuel_without_flame_or_trial : ∀ (t : Burner) (demand air : Bool),
    (scan t demand air false).fuel = (scan t demand air false).igniter
  outputs_show_the_new_phase : ∀ (t : Burner) (demand air flame : Bool),
    scan t demand air flame = (status (t.after (.scan demand air flame))).phase.outputs
  reset_clears_a_lockout : ∀ (t : Burner) (atBurner : Bool),
    reset t atBurner = (status t).resets atBurner
  status_follows_last_call : ∀ (t : Burner),
    status t = (t.calls.getLast?.map (step (status ⟨t.created, t.calls.dropLast⟩))).getD idle

theorem correct : Post Burner.scan Burner.reset Burner.status :=
  ⟨no_fuel_without_a_purge, trial_is_short, no_fuel_without_flame_or_trial, outputs_show_the_new_phase,
    reset_clears_a_lockout, status_follows_last_call⟩

theorem unique (scan reset status) (h : Post scan reset status) :
    (∀ t demand air flame, scan t demand air flame = Burner.scan t demand air flame) ∧
      (∀ t atBurner, reset t atBurner = Burner.reset t atBurner) ∧ ∀ t, status t = Burner.status t := by
  have same (t) : status t = Burner.status t := by
    induction t using history_induction with
    | start => exact h.status_follows_last_call _
    | next t call ih =>
      rw [h.status_follows_last_call, status_follows_last_call]
      simp only [Burner.after, List.dropLast_concat]
      rw [ih]
  exact ⟨fun t _ _ _ => by rw [h.outputs_show_the_new_phase, outputs_show_the_new_phase, same],
    fun t _ => by rw [h.reset_clears_a_lockout, same]; rfl, same⟩

end BurnerManagement
