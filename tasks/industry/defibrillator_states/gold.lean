-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DefibrillatorStates

/-! ## Implementation -/

inductive Phase | idle | charging | armed | cpr
  deriving DecidableEq

inductive Advice | continueCpr | noShock | lowBattery | standClear
  deriving DecidableEq

structure Rhythm where
  rate : Int
  amplitude : Int
  regular : Bool

structure Status where
  phase : Phase
  timer : Nat
  battery : Nat
  charge : Nat
  shocks : Nat
  delivered : Nat
  dumped : Nat
  deriving DecidableEq

inductive Call where
  | analyse (rhythm : Rhythm) | tick (motion : Bool) | shock | status

structure Created where
  battery : Nat
  child : Bool

/-- An object is known by the calls made so far. -/
structure Defibrillator where
  created : Created
  calls : List Call

def Defibrillator.after (d : Defibrillator) (call : Call) : Defibrillator := { d with calls := d.calls ++ [call] }

def Rhythm.shockable (r : Rhythm) : Bool := 2 ≤ r.amplitude ∧ (if r.regular then 180 else 120) ≤ r.rate

def dose (child : Bool) : Nat → Nat
  | 0 => if child then 50 else 120
  | 1 => if child then 70 else 150
  | _ => if child then 85 else 200

/-- Dump the charge and go to a phase. -/
def Status.dump (s : Status) (phase : Phase) (timer : Nat) : Status :=
  { s with phase, timer, charge := 0, dumped := s.dumped + s.charge }

def advice (child : Bool) (s : Status) (r : Rhythm) : Advice :=
  if s.phase = .cpr then .continueCpr
  else if !r.shockable then .noShock
  else if s.battery < dose child s.shocks then .lowBattery
  else .standClear

def step (child : Bool) (s : Status) : Call → Status
  | .analyse r =>
    if s.phase = .cpr then s else if advice child s r = .standClear then s.dump .charging 0 else s.dump .cpr 2
  | .tick motion =>
    if s.timer = 1 ∨ motion ∧ s.phase ≠ .cpr then s.dump .idle 0
    else if s.phase = .charging then
      if s.charge + 100 < dose child s.shocks then { s with battery := s.battery - 100, charge := s.charge + 100 }
      else { s with phase := .armed, timer := 3, battery := s.battery + s.charge - dose child s.shocks,
                    charge := dose child s.shocks }
    else { s with timer := s.timer - 1 }
  | .shock => if s.phase = .armed then ⟨.cpr, 2, s.battery, 0, s.shocks + 1, s.delivered + s.charge, s.dumped⟩ else s
  | .status => s

def state (d : Defibrillator) : Status :=
  d.calls.foldl (step d.created.child) ⟨.idle, 0, d.created.battery, 0, 0, 0, 0⟩

def Defibrillator.analyse (d : Defibrillator) (rhythm : Rhythm) : Advice := advice d.created.child (state d) rhythm

def Defibrillator.shock (d : Defibrillator) : Nat := if (state d).phase = .armed then (state d).charge else 0

def Defibrillator.status (d : Defibrillator) : Status := state d

/-! ## Tests -/

#guard Defibrillator.shock ⟨⟨300, false⟩, [.analyse ⟨300, 5, false⟩, .tick false, .tick false]⟩ = 120
#guard Defibrillator.analyse ⟨⟨60, true⟩, [.analyse ⟨300, 5, false⟩, .tick false]⟩ ⟨200, 5, true⟩ = .lowBattery
#guard Defibrillator.status ⟨⟨300, false⟩, [.analyse ⟨300, 5, false⟩, .tick false, .tick true]⟩ =
  ⟨.idle, 0, 200, 0, 0, 0, 100⟩

/-! ## Properties -/

/-- The ticks since the latest analysis, if its rhythm was shockable and no motion followed. Newest call first. -/
def stillFor : List Call → Option Nat
  | [] => none
  | .analyse r :: _ => if r.shockable then some 0 else none
  | .tick motion :: older => if motion then none else (stillFor older).map (· + 1)
  | .shock :: older | .status :: older => stillFor older

def Call.isTick : Call → Bool
  | .tick _ => true
  | _ => false

/-- The dose of the next shock. -/
def Status.due (s : Status) (c : Created) : Nat := dose c.child s.shocks

private theorem history_induction {P : Defibrillator → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ d call, P d → P (d.after call)) (d : Defibrillator) : P d := by
  obtain ⟨c, calls⟩ := d
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Defibrillator.after] using next _ call ih

private theorem state_after (d : Defibrillator) (call : Call) :
    state (d.after call) = step d.created.child (state d) call := by
  simp [state, Defibrillator.after]

private theorem dose_pos (child n) : 0 < dose child n := by
  unfold dose; split <;> split <;> decide

private def Sound (c : Created) (calls : List Call) (s : Status) : Prop :=
  s.battery + s.charge + s.delivered + s.dumped = c.battery ∧
  match s.phase with
  | .idle => s.timer = 0 ∧ s.charge = 0 ∧ 3 * s.shocks ≤ calls.countP Call.isTick
  | .cpr => 0 < s.timer ∧ s.timer ≤ 2 ∧ s.charge = 0 ∧ 3 * s.shocks ≤ calls.countP Call.isTick + s.timer
  | .charging => s.timer = 0 ∧ s.charge < s.due c ∧ s.due c ≤ s.battery + s.charge ∧
    3 * s.shocks ≤ calls.countP Call.isTick ∧ ∃ t, stillFor calls = some t ∧ s.charge = 100 * t
  | .armed => 0 < s.timer ∧ s.timer ≤ 3 ∧ s.charge = s.due c ∧ 3 * s.shocks < calls.countP Call.isTick ∧
    ∃ t, stillFor calls = some t ∧ t + s.timer = (s.due c + 99) / 100 + 3

private theorem sound_step {c calls s} (h : Sound c calls s) (call : Call) :
    Sound c (call :: calls) (step c.child s call) := by
  have := dose_pos c.child s.shocks
  obtain ⟨phase, timer, battery, charge, shocks, delivered, dumped⟩ := s
  cases call with
  | status => cases phase <;> exact h
  | shock =>
    cases phase
    case armed => simp [Sound, step, Call.isTick] at h ⊢; omega
    all_goals exact h
  | analyse r =>
    cases phase
    case cpr => exact h
    all_goals
      simp only [Sound, Status.due] at h this
      by_cases low : battery < dose c.child shocks <;> cases e : r.shockable <;>
        simp [Sound, step, advice, Status.dump, Status.due, stillFor, Call.isTick, low, e] <;> omega
  | tick motion =>
    have ticks : (Call.tick motion :: calls).countP Call.isTick = calls.countP Call.isTick + 1 :=
      List.countP_cons_of_pos rfl
    simp only [step]
    split
    · cases phase <;> simp only [Sound, Status.dump, ticks, true_and] at h ⊢ <;> simp at * <;> omega
    · next calm =>
      cases phase <;> simp only [Sound, Status.due] at h <;> simp at calm
      case charging =>
        obtain ⟨_, _, _, _, _, t, e, _⟩ := h
        rw [if_pos rfl]
        split <;> simp [Sound, Status.due, stillFor, List.countP_cons, Call.isTick, calm.2, e] <;> omega
      case armed =>
        obtain ⟨_, _, _, _, _, t, e, _⟩ := h
        simp [Sound, Status.due, stillFor, List.countP_cons, Call.isTick, calm.2, e]
        omega
      all_goals simp [Sound, ticks]; omega

private theorem sound (d : Defibrillator) : Sound d.created d.calls.reverse (state d) := by
  induction d using history_induction with
  | start => simp [Sound, state]
  | next d call ih => rw [state_after]; simpa [Defibrillator.after] using sound_step ih call

private theorem full_when_armed (d : Defibrillator) (h : (state d).phase = .armed) :
    (state d).charge = (state d).due d.created := by
  have := (sound d).2
  rw [h] at this
  exact this.2.2.1

theorem energy_is_conserved (d : Defibrillator) :
    let s := Defibrillator.status d
    s.battery + s.charge + s.delivered + s.dumped = d.created.battery := (sound d).1

theorem shock_is_full_dose (d : Defibrillator) :
    let s := Defibrillator.status d
    Defibrillator.shock d = if s.phase = .armed then s.due d.created else 0 := by
  have := full_when_armed d
  grind [Defibrillator.shock, Defibrillator.status]

theorem shock_follows_fresh_analysis (d : Defibrillator) :
    0 < Defibrillator.shock d → (stillFor d.calls.reverse).any fun t =>
      Defibrillator.shock d ≤ 100 * t ∧ 100 * t < Defibrillator.shock d + 300 := by
  unfold Defibrillator.shock
  split
  · next h =>
    have := (sound d).2
    rw [h] at this
    obtain ⟨_, _, _, _, t, e, _⟩ := this
    simp [e]
    omega
  · simp

theorem shocks_are_spaced (d : Defibrillator) :
    3 * (Defibrillator.status d).shocks ≤ d.calls.countP Call.isTick + 2 := by
  have := (sound d).2
  rw [List.countP_reverse] at this
  unfold Defibrillator.status
  split at this <;> omega

theorem advice_iff (d : Defibrillator) (r : Rhythm) :
    let s := Defibrillator.status d
    (Defibrillator.analyse d r = .continueCpr ↔ s.phase = .cpr) ∧
    (Defibrillator.analyse d r = .noShock ↔ s.phase ≠ .cpr ∧ r.shockable = false) ∧
    (Defibrillator.analyse d r = .standClear ↔ s.phase ≠ .cpr ∧ r.shockable ∧ s.due d.created ≤ s.battery) := by
  simp only [Defibrillator.analyse, Defibrillator.status, Status.due]
  grind [advice]

theorem starts_idle (c : Created) : Defibrillator.status ⟨c, []⟩ = ⟨.idle, 0, c.battery, 0, 0, 0, 0⟩ := rfl

theorem analysis_dumps_charge (d : Defibrillator) (r : Rhythm) :
    let s := Defibrillator.status d
    Defibrillator.status (d.after (.analyse r)) = if s.phase = .cpr then s
      else if Defibrillator.analyse d r = .standClear then s.dump .charging 0 else s.dump .cpr 2 := state_after ..

theorem tick_charges_or_counts_down (d : Defibrillator) (motion : Bool) :
    let s := Defibrillator.status d
    Defibrillator.status (d.after (.tick motion)) =
      if s.timer = 1 ∨ motion ∧ s.phase ≠ .cpr then s.dump .idle 0
      else if s.phase ≠ .charging then { s with timer := s.timer - 1 }
      else if s.charge + 100 < s.due d.created then { s with battery := s.battery - 100, charge := s.charge + 100 }
      else ⟨.armed, 3, s.battery + s.charge - s.due d.created, s.due d.created, s.shocks, s.delivered, s.dumped⟩ := by
  simp only [Defibrillator.status, state_after, step, Status.due, ne_eq]
  grind

theorem shock_starts_cpr (d : Defibrillator) :
    let s := Defibrillator.status d
    Defibrillator.status (d.after .shock) = if Defibrillator.shock d = 0 then s
      else ⟨.cpr, 2, s.battery, 0, s.shocks + 1, s.delivered + s.due d.created, s.dumped⟩ := by
  have := full_when_armed d
  have := dose_pos d.created.child (state d).shocks
  simp only [Defibrillator.status, Defibrillator.shock, state_after, step]
  grind [Status.due]

theorem looking_changes_nothing (d : Defibrillator) :
    Defibrillator.status (d.after .status) = Defibrillator.status d := state_after ..

/-! ## Postcondition and correctness -/

structure Post (analyse : Defibrillator → Rhythm → Advice) (shock : Defibrillator → Nat)
    (status : Defibrillator → Status) : Prop where
  energy_is_conserved : ∀ (d : Defibrillator),
    let s := status d
    s.battery + s.charge + s.delivered + s.dumped = d.created.battery
  shock_is_full_dose : ∀ (d : Defibrillator),
    let s := status d
    shock d = if s.phase = .armed then s.due d.created else 0
  shock_follows_fresh_analysis : ∀ (d : Defibrillator),
    0 < shock d → (stillFor d.calls.reverse).any fun t =>
      shock d ≤ 100 * t ∧ 100 * t < shock d + 300
  shocks_are_spaced : ∀ (d : Defibrillator), 3 * (status d).shocks ≤ d.calls.countP Call.isTick + 2
  advice_iff : ∀ (d : Defibrillator) (r : Rhythm),
    let s := status d
    (analyse d r = .continueCpr ↔ s.phase = .cpr) ∧
    (analyse d r = .noShock ↔ s.phase ≠ .cpr ∧ r.shockable = false) ∧
    (analyse d r = .standClear ↔ s.phase ≠ .cpr ∧ r.shockable ∧ s.due d.created ≤ s.battery)
  starts_idle : ∀ (c : Created), status ⟨c, []⟩ = ⟨.idle, 0, c.battery, 0, 0, 0, 0⟩
  analysis_dumps_charge : ∀ (d : Defibrillator) (r : Rhythm),
    let s := status d
    status (d.after (.analyse r)) = if s.phase = .cpr then s
      else if analyse d r = .standClear then s.dump .charging 0 else s.dump .cpr 2
  tick_charges_or_counts_down : ∀ (d : Defibrillator) (motion : Bool),
    let s := status d
    status (d.after (.tick motion)) =
      if s.timer = 1 ∨ motion ∧ s.phase ≠ .cpr then s.dump .idle 0
      else if s.phase ≠ .charging then { s with timer := s.timer - 1 }
      else if s.charge + 100 < s.due d.created then { s with battery := s.battery - 100, charge := s.charge + 100 }
      else ⟨.armed, 3, s.battery + s.charge - s.due d.created, s.due d.created, s.shocks, s.delivered, s.dumped⟩
  shock_starts_cpr : ∀ (d : Defibrillator),
    let s := status d
    status (d.after .shock) = if shock d = 0 then s
      else ⟨.cpr, 2, s.battery, 0, s.shocks + 1, s.delivered + s.due d.created, s.dumped⟩
  looking_changes_nothing : ∀ (d : Defibrillator), status (d.after .status) = status d

theorem correct : Post Defibrillator.analyse Defibrillator.shock Defibrillator.status :=
  ⟨energy_is_conserved, shock_is_full_dose, shock_follows_fresh_analysis, shocks_are_spaced, advice_iff, starts_idle,
    analysis_dumps_charge, tick_charges_or_counts_down, shock_starts_cpr, looking_changes_nothing⟩

theorem unique (analyse shock status) (h : Post analyse shock status) :
    (∀ d r, analyse d r = Defibrillator.analyse d r) ∧ (∀ d, shock d = Defibrillator.shock d) ∧
    ∀ d, status d = Defibrillator.status d := by
  have advises (d r) (e : status d = Defibrillator.status d) : analyse d r = Defibrillator.analyse d r := by
    have a := h.advice_iff d r
    have ⟨p, q, t⟩ := advice_iff d r
    dsimp only at a
    rw [e, ← p, ← q, ← t] at a
    revert a
    cases analyse d r <;> cases Defibrillator.analyse d r <;> decide
  have shocks (d) (e : status d = Defibrillator.status d) : shock d = Defibrillator.shock d := by
    rw [h.shock_is_full_dose, shock_is_full_dose, e]
  have same (d) : status d = Defibrillator.status d := by
    induction d using history_induction with
    | start c => exact h.starts_idle c
    | next d call ih =>
      cases call with
      | analyse r => rw [h.analysis_dumps_charge, analysis_dumps_charge, advises d r ih, ih]
      | tick motion => rw [h.tick_charges_or_counts_down, tick_charges_or_counts_down, ih]
      | shock => rw [h.shock_starts_cpr, shock_starts_cpr, shocks d ih, ih]
      | status => rw [h.looking_changes_nothing, looking_changes_nothing, ih]
  exact ⟨fun d r => advises d r (same d), fun d => shocks d (same d), same⟩

end DefibrillatorStates
