-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace AxleCounters

/-! ## Implementation -/

inductive State
  | clear | occupied | awaitingSweep | disturbed
  deriving DecidableEq, Inhabited

inductive Direction
  | unknown | up | down
  deriving DecidableEq, Inhabited

inductive Outcome
  | accepted | unknownSection | headFailed | lastCountInward
  deriving DecidableEq

structure Report where
  state : State
  axles : Int
  direction : Direction
  deriving DecidableEq, Inhabited

inductive Call where
  | count (head axles : Int) | supervise (head : Int) (healthy : Bool) | reset (number : Int) | report
  deriving DecidableEq

structure Created where
  sections : Nat

/-- An object is known by the calls made so far. -/
structure Evaluator where
  created : Created
  calls : List Call

/-- The calls, newest first. -/
def log (e : Evaluator) : List Call := e.calls.reverse

/-- The axles that this call counts past a head, going up the line. -/
def Call.past (head : Int) : Call → Int
  | .count h axles => if h = head then axles else 0
  | _ => 0

def Call.inflow (s : Int) (call : Call) : Int := call.past s - call.past (s + 1)

def Call.selfTest (head : Int) : Call → Option Bool
  | .supervise h healthy => if h = head then some healthy else none
  | _ => none

def Call.heading (s : Int) (call : Call) : Option Direction :=
  let axles := call.past s + call.past (s + 1)
  if axles = 0 then none else some (if 0 < axles then .up else .down)

structure Track where
  lower : Int := 0
  upper : Int := 0
  direction : Direction := .unknown
  disturbed : Bool := false
  awaitingSweep : Bool := false
  lastInward : Bool := false
  lowerHealthy : Bool := true
  upperHealthy : Bool := true

def Track.screen (t : Track) : Outcome :=
  if !(t.lowerHealthy && t.upperHealthy) then .headFailed else if t.lastInward then .lastCountInward else .accepted

def step (s : Int) (call : Call) (t : Track) : Track :=
  if call = .reset s ∧ t.screen = .accepted then { awaitingSweep := true } else
  let lower := t.lower + call.past s
  let upper := t.upper + call.past (s + 1)
  { lower, upper
    direction := (call.heading s).getD t.direction
    disturbed := t.disturbed ∨ call = .supervise s false ∨ call = .supervise (s + 1) false ∨
      lower - upper < 0 ∨ 8 < lower - upper
    awaitingSweep := t.awaitingSweep ∧ ¬ (lower - upper = 0 ∧ lower ≠ 0)
    lastInward := if call.inflow s = 0 then t.lastInward else 0 < call.inflow s
    lowerHealthy := (call.selfTest s).getD t.lowerHealthy
    upperHealthy := (call.selfTest (s + 1)).getD t.upperHealthy }

def track (s : Int) : List Call → Track
  | [] => {}
  | call :: earlier => step s call (track s earlier)

def Track.describe (t : Track) : Report :=
  ⟨if t.disturbed then .disturbed else if t.awaitingSweep then .awaitingSweep
    else if t.lower - t.upper = 0 then .clear else .occupied, t.lower - t.upper, t.direction⟩

def Evaluator.reset (e : Evaluator) (number : Int) : Outcome :=
  if number < 0 ∨ e.created.sections ≤ number then .unknownSection else (track number (log e)).screen

def Evaluator.report (e : Evaluator) : List Report :=
  (List.range e.created.sections).map fun s : Nat => (track s (log e)).describe

/-! ## Tests -/

#guard Evaluator.report ⟨⟨2⟩, [.count 1 2, .count 1 (-2), .count 2 (-8)]⟩ =
  [⟨.disturbed, 0, .down⟩, ⟨.occupied, 8, .down⟩]
#guard Evaluator.report ⟨⟨1⟩, [.reset 0, .count 0 2, .count 0 (-2)]⟩ = [⟨.awaitingSweep, 0, .down⟩]
#guard Evaluator.reset ⟨⟨1⟩, [.count 0 4]⟩ 0 = .lastCountInward

/-! ## Precondition -/

def Pre (e : Evaluator) : Prop := e.created.sections ≤ 6

/-! ## Properties

Lists of calls are newest first. -/

def healthy (head : Int) (calls : List Call) : Bool := (calls.findSome? (·.selfTest head)).getD true

def lastInward (s : Int) (calls : List Call) : Bool := (calls.find? (·.inflow s ≠ 0)).any (0 < ·.inflow s)

def resettable (s : Int) (calls : List Call) : Bool := healthy s calls && healthy (s + 1) calls && !lastInward s calls

/-- The calls after the section's last accepted reset, or all if it has had none. -/
def sinceReset (s : Int) : List Call → List Call
  | [] => []
  | call :: earlier => if call = .reset s ∧ resettable s earlier then [] else call :: sinceReset s earlier

def passed (head : Int) (calls : List Call) : Int := (calls.map (·.past head)).sum

def inside (s : Int) (calls : List Call) : Int := passed s calls - passed (s + 1) calls

/-- Among these calls a head failed, or at some moment the count was impossible. -/
def Troubled (s : Int) (calls : List Call) : Prop :=
  .supervise s false ∈ calls ∨ .supervise (s + 1) false ∈ calls ∨
    ∃ n < calls.length, inside s (calls.drop n) < 0 ∨ 8 < inside s (calls.drop n)

instance : Decidable (Troubled s calls) := inferInstanceAs (Decidable (_ ∨ _))

/-- At some moment a train had gone right through. -/
def Swept (s : Int) (calls : List Call) : Prop :=
  ∃ n < calls.length, inside s (calls.drop n) = 0 ∧ passed s (calls.drop n) ≠ 0

instance : Decidable (Swept s calls) := inferInstanceAs (Decidable (∃ n < calls.length, _))

/-- The section has been reset, and not swept since. -/
abbrev Unproven (s : Int) (calls : List Call) : Prop :=
  (sinceReset s calls).length < calls.length ∧ ¬ Swept s (sinceReset s calls)

private theorem passed_cons (head call calls) : passed head (call :: calls) = passed head calls + call.past head :=
  Int.add_comm ..

private theorem screen_accepts (t : Track) :
    t.screen = .accepted ↔ (t.lowerHealthy && t.upperHealthy && !t.lastInward) = true := by
  unfold Track.screen
  cases t.lowerHealthy <;> cases t.upperHealthy <;> cases t.lastInward <;> decide

private theorem guards (s calls) : (track s calls).lowerHealthy = healthy s calls ∧
    (track s calls).upperHealthy = healthy (s + 1) calls ∧ (track s calls).lastInward = lastInward s calls := by
  induction calls with
  | nil => exact ⟨rfl, rfl, rfl⟩
  | cons call calls ih =>
    have latest (head) : healthy head (call :: calls) = (call.selfTest head).getD (healthy head calls) := by
      rw [healthy, List.findSome?_cons]
      cases call.selfTest head <;> rfl
    have last : lastInward s (call :: calls) =
        if call.inflow s = 0 then lastInward s calls else decide (0 < call.inflow s) := by
      by_cases h : call.inflow s = 0 <;> simp [lastInward, h]
    rw [latest, latest, last, ← ih.1, ← ih.2.1, ← ih.2.2, track, step]
    split
    · next h =>
      obtain ⟨rfl, ok⟩ := h
      simpa [screen_accepts, Call.selfTest, Call.inflow, Call.past, and_assoc] using ok
    · exact ⟨rfl, rfl, rfl⟩

private theorem accepts_iff (s calls) : (track s calls).screen = .accepted ↔ resettable s calls := by
  simp only [screen_accepts, guards, resettable]

private theorem direction_eq (s calls) :
    (track s calls).direction = ((sinceReset s calls).findSome? (·.heading s)).getD .unknown := by
  induction calls with
  | nil => rfl
  | cons call calls ih =>
    simp only [track, step, sinceReset, accepts_iff]
    split
    · rfl
    · rw [List.findSome?_cons, ih]
      cases call.heading s <;> rfl

private theorem tallies (s calls) : (track s calls).lower = passed s (sinceReset s calls) ∧
    (track s calls).upper = passed (s + 1) (sinceReset s calls) ∧
    ((track s calls).disturbed ↔ Troubled s (sinceReset s calls)) ∧
    ((track s calls).awaitingSweep ↔ Unproven s calls) := by
  induction calls with
  | nil => simp [track, sinceReset, passed, Troubled, Unproven]
  | cons call calls ih =>
    rw [Unproven, track, step, sinceReset]
    simp only [accepts_iff]
    split
    · simp [passed, Troubled, Swept]
    · simp only [ih, decide_eq_true_eq, Troubled, Unproven, Swept, List.length_cons, Nat.exists_lt_succ_left,
        List.drop_zero, List.drop_succ_cons, List.mem_cons, inside, passed_cons, true_and, Nat.add_lt_add_iff_right,
        eq_comm (b := call)]
      constructor
      · exact iff_of_eq (by ac_rfl)
      · rw [not_or]
        exact iff_of_eq (by ac_rfl)

private theorem describe_spec (s calls) :
    let r := (track s calls).describe
    let recent := sinceReset s calls
    r.axles = inside s recent ∧ (r.state = .disturbed ↔ Troubled s recent) ∧
    (r.state = .awaitingSweep ↔ ¬ Troubled s recent ∧ Unproven s calls) ∧
    (r.state = .clear ↔ ¬ Troubled s recent ∧ ¬ Unproven s calls ∧ inside s recent = 0) := by
  have ⟨a, b, c, d⟩ := tallies s calls
  simp only [Track.describe, inside, ← a, ← b, ← c, ← d]
  cases (track s calls).disturbed <;> cases (track s calls).awaitingSweep <;> simp <;> split <;> simp

theorem reports_each_section (e : Evaluator) : (Evaluator.report e).length = e.created.sections := by
  simp [Evaluator.report]

theorem counts_since_reset (e : Evaluator) :
    ∀ s < e.created.sections, (Evaluator.report e)[s]!.axles = inside s (sinceReset s (log e)) := by
  intro s lt
  simpa [Evaluator.report, lt] using (describe_spec s (log e)).1

theorem direction_of_latest_count (e : Evaluator) :
    ∀ s < e.created.sections,
      (Evaluator.report e)[s]!.direction = ((sinceReset s (log e)).findSome? (·.heading s)).getD .unknown := by
  intro s lt
  simpa [Evaluator.report, lt, Track.describe] using direction_eq s (log e)

theorem disturbed_until_reset (e : Evaluator) :
    ∀ s < e.created.sections, (Evaluator.report e)[s]!.state = .disturbed ↔ Troubled s (sinceReset s (log e)) := by
  intro s lt
  simpa [Evaluator.report, lt] using (describe_spec s (log e)).2.1

theorem reset_awaits_a_sweep (e : Evaluator) :
    ∀ s < e.created.sections, (Evaluator.report e)[s]!.state = .awaitingSweep ↔
      ¬ Troubled s (sinceReset s (log e)) ∧ Unproven s (log e) := by
  intro s lt
  simpa [Evaluator.report, lt] using (describe_spec s (log e)).2.2.1

theorem clear_only_when_proven_empty (e : Evaluator) :
    ∀ s < e.created.sections, (Evaluator.report e)[s]!.state = .clear ↔
      ¬ Troubled s (sinceReset s (log e)) ∧ ¬ Unproven s (log e) ∧ inside s (sinceReset s (log e)) = 0 := by
  intro s lt
  simpa [Evaluator.report, lt] using (describe_spec s (log e)).2.2.2

theorem axles_are_conserved (e : Evaluator) :
    (∀ s < e.created.sections, Call.reset (s : Nat) ∉ e.calls) →
      ((Evaluator.report e).map (·.axles)).sum = passed 0 (log e) - passed e.created.sections (log e) := by
  have whole (s calls) (h : Call.reset s ∉ calls) : sinceReset s calls = calls := by
    induction calls with
    | nil => rfl
    | cons call calls ih =>
      rw [List.mem_cons, not_or] at h
      rw [sinceReset, if_neg fun k => h.1 k.1.symm, ih h.2]
  rw [Evaluator.report]
  induction e.created.sections with
  | zero => simp
  | succ n ih =>
    intro h
    have last := (describe_spec n (log e)).1
    rw [whole n (log e) (by simpa [log] using h n (by omega)), inside] at last
    rw [List.range_succ, List.map_append, List.map_append, List.sum_append, ih fun s _ => h s (by omega)]
    simp [last]
    omega

theorem reset_is_conditional (e : Evaluator) (number : Int) :
    Evaluator.reset e number =
      if number < 0 ∨ e.created.sections ≤ number then .unknownSection
      else if !(healthy number (log e) && healthy (number + 1) (log e)) then .headFailed
      else if lastInward number (log e) then .lastCountInward else .accepted := by
  simp only [Evaluator.reset, Track.screen, guards]

/-! ## Postcondition and correctness -/

structure Post (reset : Evaluator → Int → Outcome) (report : Evaluator → List Report) : Prop where
  reports_each_section : ∀ (e : Evaluator), (report e).length = e.created.sections
  counts_since_reset : ∀ (e : Evaluator),
    ∀ s < e.created.sections, (report e)[s]!.axles = inside s (sinceReset s (log e))
  direction_of_latest_count : ∀ (e : Evaluator),
    ∀ s < e.created.sections,
      (report e)[s]!.direction = ((sinceReset s (log e)).findSome? (·.heading s)).getD .unknown
  disturbed_until_reset : ∀ (e : Evaluator),
    ∀ s < e.created.sections, (report e)[s]!.state = .disturbed ↔ Troubled s (sinceReset s (log e))
  reset_awaits_a_sweep : ∀ (e : Evaluator),
    ∀ s < e.created.sections, (report e)[s]!.state = .awaitingSweep ↔
      ¬ Troubled s (sinceReset s (log e)) ∧ Unproven s (log e)
  clear_only_when_proven_empty : ∀ (e : Evaluator),
    ∀ s < e.created.sections, (report e)[s]!.state = .clear ↔
      ¬ Troubled s (sinceReset s (log e)) ∧ ¬ Unproven s (log e) ∧ inside s (sinceReset s (log e)) = 0
  axles_are_conserved : ∀ (e : Evaluator),
    (∀ s < e.created.sections, Call.reset (s : Nat) ∉ e.calls) →
      ((report e).map (·.axles)).sum = passed 0 (log e) - passed e.created.sections (log e)
  reset_is_conditional : ∀ (e : Evaluator) (number : Int),
    reset e number =
      if number < 0 ∨ e.created.sections ≤ number then .unknownSection
      else if !(healthy number (log e) && healthy (number + 1) (log e)) then .headFailed
      else if lastInward number (log e) then .lastCountInward else .accepted

theorem correct : Post Evaluator.reset Evaluator.report :=
  ⟨reports_each_section, counts_since_reset, direction_of_latest_count, disturbed_until_reset,
    reset_awaits_a_sweep, clear_only_when_proven_empty, axles_are_conserved, reset_is_conditional⟩

private theorem same_report {a b : Report} (axles : a.axles = b.axles) (direction : a.direction = b.direction)
    (disturbed : a.state = .disturbed ↔ b.state = .disturbed)
    (sweep : a.state = .awaitingSweep ↔ b.state = .awaitingSweep) (clear : a.state = .clear ↔ b.state = .clear) :
    a = b := by
  obtain ⟨x, _, _⟩ := a
  obtain ⟨y, _, _⟩ := b
  cases axles
  cases direction
  cases x <;> cases y <;> simp at disturbed sweep clear ⊢

theorem unique (reset report) (h : Post reset report) :
    (∀ e number, reset e number = Evaluator.reset e number) ∧ ∀ e, report e = Evaluator.report e := by
  refine ⟨fun e n => by rw [h.reset_is_conditional, reset_is_conditional], fun e => ?_⟩
  refine List.ext_getElem (by rw [h.reports_each_section, reports_each_section]) fun s u v => ?_
  have lt := reports_each_section e ▸ v
  rw [← getElem!_pos (report e) s u, ← getElem!_pos (Evaluator.report e) s v]
  exact same_report ((h.counts_since_reset e s lt).trans (counts_since_reset e s lt).symm)
    ((h.direction_of_latest_count e s lt).trans (direction_of_latest_count e s lt).symm)
    ((h.disturbed_until_reset e s lt).trans (disturbed_until_reset e s lt).symm)
    ((h.reset_awaits_a_sweep e s lt).trans (reset_awaits_a_sweep e s lt).symm)
    ((h.clear_only_when_proven_empty e s lt).trans (clear_only_when_proven_empty e s lt).symm)

end AxleCounters
