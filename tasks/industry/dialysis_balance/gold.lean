-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DialysisBalance

/-! ## Implementation -/

inductive Mode | idle | paused | holding | running
  deriving DecidableEq

inductive Alarm | none | salineSpent | behind
  deriving DecidableEq

inductive Verdict | accepted | invalid | alreadyExceeded | tooFast
  deriving DecidableEq

structure Chart where
  goal : Nat
  removed : Nat
  saline : Nat
  minutesLeft : Nat
  hold : Nat
  paused : Bool
  deriving DecidableEq

structure Status where
  chart : Chart
  mode : Mode
  shortfall : Nat
  alarm : Alarm
  deriving DecidableEq

inductive Call where
  | prescribe (goal minutes : Int)
  | setPaused (paused : Bool)
  | bolus (volume : Int)
  | tick
  | status

structure Created

/-- An object is known by the calls made so far. -/
structure Ultrafiltration where
  created : Created
  calls : List Call

def Chart.owed (c : Chart) : Nat := c.goal + c.saline - c.removed

def Chart.mode (c : Chart) : Mode :=
  if c.minutesLeft = 0 then .idle else if c.paused then .paused else if 0 < c.hold then .holding else .running

def Chart.report (c : Chart) : Status :=
  let shortfall := c.owed - 4 * (c.minutesLeft - c.hold)
  ⟨c, c.mode, shortfall, if 8 ≤ c.saline then .salineSpent else if 0 < shortfall then .behind else .none⟩

/-- The most that the next minute may remove. -/
def Chart.limit (c : Chart) : Nat := if c.mode = .running then 4 else 0

def Chart.rate (c : Chart) : Nat := ((List.range c.limit).find? (c.owed ≤ · * c.minutesLeft)).getD c.limit

def Chart.judge (c : Chart) (goal minutes : Int) : Verdict :=
  if goal < 0 ∨ minutes ≤ 0 then .invalid
  else if goal.toNat + c.saline < c.removed then .alreadyExceeded
  else if c.removed + 4 * (minutes.toNat - c.hold) < goal.toNat + c.saline then .tooFast else .accepted

def Chart.allowance (c : Chart) (volume : Int) : Nat := min volume.toNat (min 3 (8 - c.saline))

/-- The chart after a call, given the answers that calls get. -/
def Chart.record (c : Chart) (verdict : Int → Int → Verdict) (given : Int → Nat) (pumped : Unit → Nat) : Call → Chart
  | .prescribe goal minutes =>
    if verdict goal minutes = .accepted then { c with goal := goal.toNat, minutesLeft := minutes.toNat } else c
  | .setPaused paused => { c with paused }
  | .bolus volume => if given volume = 0 then c else { c with saline := c.saline + given volume, hold := 2 }
  | .tick =>
    if c.minutesLeft = 0 ∨ c.paused then c
    else { c with removed := c.removed + pumped (), minutesLeft := c.minutesLeft - 1, hold := c.hold - 1 }
  | .status => c

def blank : Chart := ⟨0, 0, 0, 0, 0, false⟩

def replay (calls : List Call) : Chart := calls.foldl (fun c => c.record c.judge c.allowance fun _ => c.rate) blank

def Ultrafiltration.prescribe (t : Ultrafiltration) (goal minutes : Int) : Verdict :=
  (replay t.calls).judge goal minutes

def Ultrafiltration.bolus (t : Ultrafiltration) (volume : Int) : Nat := (replay t.calls).allowance volume

def Ultrafiltration.tick (t : Ultrafiltration) : Nat := (replay t.calls).rate

def Ultrafiltration.status (t : Ultrafiltration) : Status := (replay t.calls).report

/-! ## Tests -/

#guard Ultrafiltration.tick ⟨⟨⟩, [.prescribe 7 3]⟩ = 3
#guard Ultrafiltration.prescribe ⟨⟨⟩, [.prescribe 7 3, .tick]⟩ 2 3 = .alreadyExceeded
#guard Ultrafiltration.bolus ⟨⟨⟩, [.bolus 5, .bolus 3]⟩ 3 = 2
#guard Ultrafiltration.status ⟨⟨⟩, [.prescribe 7 3, .tick]⟩ = ⟨⟨7, 3, 0, 2, 0, false⟩, .running, 0, .none⟩

/-! ## Properties -/

def Ultrafiltration.previous (t : Ultrafiltration) : Ultrafiltration := ⟨t.created, t.calls.dropLast⟩

private theorem history_induction {P : Ultrafiltration → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : Ultrafiltration) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem replay_after (calls : List Call) (call : Call) : replay (calls ++ [call]) =
    (replay calls).record (replay calls).judge (replay calls).allowance (fun _ => (replay calls).rate) call :=
  List.foldl_append ..

private theorem rate_spec (c : Chart) : c.rate ≤ c.limit ∧ (c.rate = c.limit ∨ c.owed ≤ c.rate * c.minutesLeft) ∧
    ∀ lower < c.rate, lower * c.minutesLeft < c.owed := by
  unfold Chart.rate
  cases e : (List.range c.limit).find? (c.owed ≤ · * c.minutesLeft) with
  | none => exact ⟨Nat.le_refl _, .inl rfl, by simpa using List.find?_range_eq_none.1 e⟩
  | some n =>
    have h := List.find?_range_eq_some.1 e
    exact ⟨Nat.le_of_lt (List.mem_range.1 h.2.1), .inr (of_decide_eq_true h.1), by simpa using h.2.2⟩

private theorem record_safe (c : Chart) (call : Call) (h : c.removed ≤ c.goal + c.saline) :
    let d := c.record c.judge c.allowance (fun _ => c.rate) call
    d.removed ≤ d.goal + d.saline := by
  cases call with
  | prescribe goal minutes => simp only [Chart.record, Chart.judge]; grind
  | bolus volume => simp only [Chart.record]; grind
  | tick =>
    simp only [Chart.record]
    split
    · exact h
    · have low := (rate_spec c).2.2 c.owed
      have := Nat.le_mul_of_pos_right (m := c.minutesLeft) c.owed (by omega)
      have : c.owed = c.goal + c.saline - c.removed := rfl
      dsimp only
      omega
  | _ => exact h

theorem never_removes_too_much (t : Ultrafiltration) :
    (Ultrafiltration.status t).chart.removed ≤ (Ultrafiltration.status t).chart.goal + (Ultrafiltration.status t).chart.saline := by
  induction t using history_induction with
  | start => exact Nat.le_refl _
  | next c calls call ih =>
    simp only [Ultrafiltration.status, replay_after]
    exact record_safe (replay calls) call ih

theorem rate_is_limited (t : Ultrafiltration) :
    Ultrafiltration.tick t ≤ (Ultrafiltration.status t).chart.limit :=
  (rate_spec _).1

theorem on_time_unless_limited (t : Ultrafiltration) :
    let c := (Ultrafiltration.status t).chart
    Ultrafiltration.tick t = c.limit ∨ c.owed ≤ Ultrafiltration.tick t * c.minutesLeft :=
  (rate_spec _).2.1

theorem no_lower_rate_is_on_time (t : Ultrafiltration) :
    let c := (Ultrafiltration.status t).chart
    ∀ lower < Ultrafiltration.tick t, lower * c.minutesLeft < c.owed :=
  (rate_spec _).2.2

theorem saline_within_limits (t : Ultrafiltration) (volume : Int) :
    Ultrafiltration.bolus t volume = min volume.toNat (min 3 (8 - (Ultrafiltration.status t).chart.saline)) := rfl

theorem accepts_only_what_can_be_met (t : Ultrafiltration) (goal minutes : Int) :
    Ultrafiltration.prescribe t goal minutes = (Ultrafiltration.status t).chart.judge goal minutes := rfl

theorem chart_follows_the_answers (t : Ultrafiltration) :
    Ultrafiltration.status t = ((t.calls.getLast?.map fun call =>
      (Ultrafiltration.status t.previous).chart.record (Ultrafiltration.prescribe t.previous)
        (Ultrafiltration.bolus t.previous) (fun _ => Ultrafiltration.tick t.previous) call).getD blank).report := by
  induction t using history_induction with
  | start => rfl
  | next c calls call _ =>
    simp only [Ultrafiltration.previous, List.getLast?_concat, List.dropLast_concat, Option.map_some, Option.getD_some]
    exact congrArg Chart.report (replay_after calls call)

/-! ## Postcondition and correctness -/

structure Post (prescribe : Ultrafiltration → Int → Int → Verdict) (bolus : Ultrafiltration → Int → Nat) (tick :
    Ultrafiltration → Nat) (status : Ultrafiltration → Status) : Prop where
  never_removes_too_much : ∀ (t : Ultrafiltration),
    (status t).chart.removed ≤ (status t).chart.goal + (status t).chart.saline
  rate_is_limited : ∀ (t : Ultrafiltration),
    tick t ≤ (status t).chart.limit
  on_time_unless_limited : ∀ (t : Ultrafiltration),
    let c := (status t).chart
    tick t = c.limit ∨ c.owed ≤ tick t * c.minutesLeft
  no_lower_rate_is_on_time : ∀ (t : Ultrafiltration),
    let c := (status t).chart
    ∀ lower < tick t, lower * c.minutesLeft < c.owed
  saline_within_limits : ∀ (t : Ultrafiltration) (volume : Int),
    bolus t volume = min volume.toNat (min 3 (8 - (status t).chart.saline))
  accepts_only_what_can_be_met : ∀ (t : Ultrafiltration) (goal minutes : Int),
    prescribe t goal minutes = (status t).chart.judge goal minutes
  chart_follows_the_answers : ∀ (t : Ultrafiltration),
    status t = ((t.calls.getLast?.map fun call =>
      (status t.previous).chart.record (prescribe t.previous)
        (bolus t.previous) (fun _ => tick t.previous) call).getD blank).report

theorem correct : Post Ultrafiltration.prescribe Ultrafiltration.bolus Ultrafiltration.tick Ultrafiltration.status :=
  ⟨never_removes_too_much, rate_is_limited, on_time_unless_limited, no_lower_rate_is_on_time, saline_within_limits,
      accepts_only_what_can_be_met, chart_follows_the_answers⟩

theorem unique (prescribe bolus tick status) (h : Post prescribe bolus tick status) :
    (∀ t goal minutes, prescribe t goal minutes = Ultrafiltration.prescribe t goal minutes) ∧
      (∀ t volume, bolus t volume = Ultrafiltration.bolus t volume) ∧
      (∀ t, tick t = Ultrafiltration.tick t) ∧ ∀ t, status t = Ultrafiltration.status t := by
  have verdicts {t} (e : status t = Ultrafiltration.status t) : prescribe t = Ultrafiltration.prescribe t := by
    funext goal minutes
    rw [h.6, correct.6, e]
  have doses {t} (e : status t = Ultrafiltration.status t) : bolus t = Ultrafiltration.bolus t := by
    funext volume
    rw [h.5, correct.5, e]
  have rates {t} (e : status t = Ultrafiltration.status t) : tick t = Ultrafiltration.tick t := by
    have a := And.intro (h.2 t) (And.intro (h.3 t) (h.4 t (Ultrafiltration.tick t)))
    have b := And.intro (correct.2 t) (And.intro (correct.3 t) (correct.4 t (tick t)))
    simp only [e] at a b
    omega
  have charts (t) : status t = Ultrafiltration.status t := by
    induction t using history_induction with
    | start c => rw [h.7]; rfl
    | next c calls call ih =>
      rw [h.7, correct.7]
      simp only [Ultrafiltration.previous, List.dropLast_concat, ih, verdicts ih, doses ih, rates ih]
  exact ⟨fun t _ _ => by rw [verdicts (charts t)], fun t _ => by rw [doses (charts t)], fun t => rates (charts t),
    charts⟩

end DialysisBalance
