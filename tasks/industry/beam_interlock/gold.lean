-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BeamInterlock

/-! ## Implementation -/

inductive Beam | electrons | xRays
  deriving DecidableEq

inductive Phase | settingUp | verified | beamOn | complete | fault
  deriving DecidableEq

inductive Key | verify | start | pause | reset | park

structure Status where
  phase : Phase
  beam : Beam
  dose : Nat
  turntable : Nat
  doorClosed : Bool
  primary : Nat
  secondary : Nat
  pulses : Nat
  deriving DecidableEq

inductive Call where
  | prescribe (beam : Beam) (dose : Int)
  | press (key : Key)
  | door (closed : Bool)
  | tick (primary secondary : Int)
  | status

structure Created

/-- An object is known by the calls made so far. -/
structure Console where
  created : Created
  calls : List Call

def Console.after (t : Console) (call : Call) : Console := { t with calls := t.calls ++ [call] }

def initial : Status := ⟨.settingUp, .electrons, 0, 1, true, 0, 0, 0⟩

def Beam.position : Beam → Nat | .electrons => 0 | .xRays => 2

def Status.ready (s : Status) : Bool := s.turntable = s.beam.position ∧ s.doorClosed ∧ s.primary < s.dose

def Status.editable (s : Status) (dose : Int) : Bool := s.phase ≠ .beamOn ∧ s.phase ≠ .fault ∧ 1 ≤ dose ∧ dose ≤ 6

def Status.accepts (s : Status) : Key → Bool
  | .verify => s.phase = .settingUp ∧ s.ready
  | .start => s.phase = .verified
  | .pause => s.phase = .beamOn
  | .reset => s.phase = .fault
  | .park => s.phase = .complete

def Status.pressed (s : Status) : Key → Status
  | .verify | .pause => { s with phase := .verified }
  | .start => { s with phase := .beamOn }
  | .reset => { s with phase := .settingUp, dose := 0, primary := 0, secondary := 0, pulses := 0 }
  | .park => { s with turntable := 1 }

def Status.counted (s : Status) (primary secondary : Nat) : Status :=
  { s with
    primary, secondary
    pulses := s.pulses + 1
    phase := if secondary + 1 < primary ∨ primary + 1 < secondary then .fault
      else if s.dose ≤ primary then .complete else if s.dose ≤ s.pulses then .fault else .beamOn }

def step (s : Status) : Call → Status
  | .prescribe beam dose =>
    if s.editable dose then ⟨.settingUp, beam, dose.toNat, s.turntable, s.doorClosed, 0, 0, 0⟩ else s
  | .press key => if s.accepts key then s.pressed key else s
  | .door closed =>
    { s with
      doorClosed := closed
      phase := if closed = false ∧ (s.phase = .verified ∨ s.phase = .beamOn) then .settingUp else s.phase }
  | .tick primary secondary =>
    if s.phase = .beamOn then s.counted (s.primary + min primary.toNat 2) (s.secondary + min secondary.toNat 2)
    else if s.phase = .settingUp ∧ s.turntable ≠ s.beam.position then
      { s with turntable := if s.turntable < s.beam.position then s.turntable + 1 else s.turntable - 1 }
    else s
  | .status => s

def replay (calls : List Call) : Status := calls.foldl step initial

def Console.prescribe (t : Console) (_beam : Beam) (dose : Int) : Bool := (replay t.calls).editable dose

def Console.press (t : Console) (key : Key) : Bool := (replay t.calls).accepts key

def Console.status (t : Console) : Status := replay t.calls

/-! ## Tests -/

#guard Console.prescribe ⟨⟨⟩, []⟩ .xRays 7 = false
#guard Console.press ⟨⟨⟩, [.prescribe .xRays 3, .tick 0 0]⟩ .verify
#guard Console.status ⟨⟨⟩, [.prescribe .xRays 1, .tick 0 0, .press .verify, .press .start, .tick 2 1]⟩ =
  ⟨.complete, .xRays, 1, 2, true, 2, 1, 1⟩

/-! ## Properties -/

def Status.armed (s : Status) : Bool := [Phase.verified, .beamOn].contains s.phase

def Status.mismatch (s : Status) : Nat := (s.primary - s.secondary) + (s.secondary - s.primary)

private theorem history_induction {P : Console → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : Console) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [Console.after] using next _ call ih

private theorem replay_after (t : Console) (call : Call) : replay (t.after call).calls = step (replay t.calls) call := by
  simp [replay, Console.after]

private abbrev Safe (s : Status) : Prop :=
  (s.phase = .verified ∨ s.phase = .beamOn → s.turntable = s.beam.position ∧ s.doorClosed ∧ s.primary < s.dose) ∧
    s.primary < s.dose + 2 ∧ (s.phase ≠ .fault → s.primary ≤ s.secondary + 1 ∧ s.secondary ≤ s.primary + 1)

private theorem always_safe (t : Console) : Safe (replay t.calls) := by
  induction t using history_induction with
  | start => exact ⟨by decide, by decide, by decide⟩
  | next t call ih =>
    rw [replay_after]
    generalize replay t.calls = s at ih
    cases call with
    | prescribe beam dose => simp only [step]; split <;> first | exact ih | simp [Safe]
    | press key =>
      simp only [step]
      split
      · next h =>
        cases key <;> simp only [Safe, Status.accepts, Status.ready, Status.pressed, decide_eq_true_eq] at h ih ⊢ <;> grind
      · exact ih
    | door closed => simp only [step, Safe] at ih ⊢; grind
    | tick primary secondary =>
      simp only [step]
      split
      · have := Nat.min_le_right primary.toNat 2
        generalize min primary.toNat 2 = a at this
        generalize min secondary.toNat 2 = b
        simp only [Safe, Status.counted] at ih ⊢
        grind
      · split
        · next h => exact ⟨by simp [h.1], ih.2⟩
        · exact ih
    | status => exact ih

theorem armed_only_when_ready (t : Console) : (Console.status t).armed = true → (Console.status t).ready = true :=
  fun h => decide_eq_true ((always_safe t).1 (by simpa [Status.armed, Console.status] using h))

theorem overdose_is_below_one_pulse (t : Console) : (Console.status t).primary < (Console.status t).dose + 2 :=
  (always_safe t).2.1

theorem counters_agree_or_fault (t : Console) : (Console.status t).phase ≠ .fault → (Console.status t).mismatch ≤ 1 := by
  intro h
  have := (always_safe t).2.2 h
  simp only [Status.mismatch, Console.status]
  omega

theorem edit_accepted_when_allowed (t : Console) (beam : Beam) (dose : Int) :
    Console.prescribe t beam dose = (Console.status t).editable dose :=
  rfl

theorem key_accepted_in_its_phase (t : Console) (key : Key) : Console.press t key = (Console.status t).accepts key :=
  rfl

theorem status_follows_last_call (t : Console) :
    Console.status t = (t.calls.getLast?.map (step (Console.status ⟨t.created, t.calls.dropLast⟩))).getD initial := by
  induction t using history_induction with
  | start => rfl
  | next t call _ => simp [Console.status, Console.after, replay]

/-! ## Postcondition and correctness -/

structure Post (prescribe : Console → Beam → Int → Bool) (press : Console → Key → Bool) (status : Console → Status) :
    Prop where
  armed_only_when_ready : ∀ (t : Console), (status t).armed = true → (status t).ready = true
  overdose_is_below_one_pulse : ∀ (t : Console), (status t).primary < (status t).dose + 2
  counters_agree_or_fault : ∀ (t : Console), (status t).phase ≠ .fault → (status t).mismatch ≤ 1
  edit_accepted_when_allowed : ∀ (t : Console) (beam : Beam) (dose : Int),
    prescribe t beam dose = (status t).editable dose
  key_accepted_in_its_phase : ∀ (t : Console) (key : Key), press t key = (status t).accepts key
  status_follows_last_call : ∀ (t : Console),
    status t = (t.calls.getLast?.map (step (status ⟨t.created, t.calls.dropLast⟩))).getD initial

theorem correct : Post Console.prescribe Console.press Console.status :=
  ⟨armed_only_when_ready, overdose_is_below_one_pulse, counters_agree_or_fault, edit_accepted_when_allowed,
    key_accepted_in_its_phase, status_follows_last_call⟩

theorem unique (prescribe press status) (h : Post prescribe press status) :
    (∀ t beam dose, prescribe t beam dose = Console.prescribe t beam dose) ∧
      (∀ t key, press t key = Console.press t key) ∧ ∀ t, status t = Console.status t := by
  have same (t) : status t = Console.status t := by
    induction t using history_induction with
    | start => exact h.status_follows_last_call _
    | next t call ih =>
      rw [h.status_follows_last_call, status_follows_last_call]
      simp only [Console.after, List.dropLast_concat]
      rw [ih]
  exact ⟨fun t beam dose => by rw [h.edit_accepted_when_allowed, same]; rfl,
    fun t key => by rw [h.key_accepted_in_its_phase, same]; rfl, same⟩

end BeamInterlock
