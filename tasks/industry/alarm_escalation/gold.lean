-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace AlarmEscalation

/-! ## Implementation -/

inductive Priority | low | medium | high
  deriving DecidableEq, Inhabited

inductive State | inactive | active | acknowledged | latched
  deriving DecidableEq, Inhabited

inductive Outcome | unknownAlarm | notNeeded | silenced | cleared
  deriving DecidableEq

structure Setting where
  priority : Priority
  latching : Bool
  deriving DecidableEq, Inhabited

structure Indication where
  state : State
  priority : Priority
  deriving DecidableEq, Inhabited

structure Display where
  alarms : List Indication
  leading : Option Nat
  sound : Option Priority
  pausedFor : Nat
  deriving DecidableEq

inductive Call where
  | sense (number : Int) (present : Bool) | tick (seconds : Int) | acknowledge (number : Int) | pause | display
  deriving DecidableEq

structure Created where
  settings : List Setting

/-- An object is known by the calls made so far. -/
structure Monitor where
  created : Created
  calls : List Call

/-- The calls, newest first. -/
def log (m : Monitor) : List Call := m.calls.reverse

def Priority.rank : Priority → Nat
  | .low => 1 | .medium => 2 | .high => 3

def Priority.raised : Priority → Priority
  | .low => .medium | _ => .high

def Call.duration : Call → Nat
  | .tick seconds => seconds.toNat
  | _ => 0

def Call.reading (i : Int) : Call → Option Bool
  | .sense number present => if number = i then some present else none
  | _ => none

structure Alarm where
  present : Bool
  unanswered : Bool
  age : Nat

def track (i : Int) : List Call → Alarm
  | [] => ⟨false, false, 0⟩
  | call :: earlier =>
    match track i earlier with
    | ⟨present, unanswered, age⟩ =>
      if call = .sense i true ∧ present = false then ⟨true, true, 0⟩
      else ⟨(call.reading i).getD present, unanswered && call != .acknowledge i, call.duration + age⟩

def indicate (s : Setting) (a : Alarm) : Indication :=
  if !a.present then ⟨if a.unanswered && s.latching then .latched else .inactive, s.priority⟩
  else if !a.unanswered then ⟨.acknowledged, s.priority⟩
  else ⟨.active, if 4 ≤ a.age then s.priority.raised else s.priority⟩

def indications (settings : List Setting) (calls : List Call) : List Indication :=
  (List.range settings.length).map fun i : Nat => indicate settings[i]! (track i calls)

def Indication.demands (a : Indication) : Bool := a.state = .active ∨ a.state = .latched

def Indication.urgency (a : Indication) : Nat := if a.demands then a.priority.rank else 0

/-- The highest priority that demands attention, or 0. -/
def peak (alarms : List Indication) : Nat := (alarms.map (·.urgency)).foldl max 0

def leader (urgency : Nat → Nat) : Nat → Option Nat
  | 0 => none
  | n + 1 =>
    match leader urgency n with
    | none => if 0 < urgency n then some n else none
    | some best => if urgency best < urgency n then some n else some best

/-- The seconds of pause that are left, and the level that it covers. -/
def hush (level : List Call → Nat) : List Call → Nat × Nat
  | [] => (0, 0)
  | call :: earlier =>
    if call = .pause ∧ 0 < level earlier then (6, level earlier) else
    match hush level earlier with
    | (left, covered) => (if left = 0 ∨ covered < level (call :: earlier) then 0 else left - call.duration, covered)

def compose (alarms : List Indication) (left : Nat) : Display :=
  let leading := leader (alarms[·]!.urgency) alarms.length
  ⟨alarms, leading, if left = 0 then leading.map (alarms[·]!.priority) else none, left⟩

def State.outcome : State → Outcome
  | .active => .silenced | .latched => .cleared | _ => .notNeeded

def Monitor.display (m : Monitor) : Display :=
  compose (indications m.created.settings (log m))
    (hush (fun calls => peak (indications m.created.settings calls)) (log m)).1

def Monitor.acknowledge (m : Monitor) (number : Int) : Outcome :=
  if number < 0 ∨ m.created.settings.length ≤ number then .unknownAlarm
  else (indications m.created.settings (log m))[number.toNat]!.state.outcome

/-! ## Tests -/

#guard Monitor.display ⟨⟨[⟨.low, false⟩]⟩, [.sense 0 true, .pause, .tick 3]⟩ = ⟨[⟨.active, .low⟩], some 0, none, 3⟩
#guard Monitor.display ⟨⟨[⟨.low, false⟩]⟩, [.sense 0 true, .pause, .tick 4]⟩ =
  ⟨[⟨.active, .medium⟩], some 0, some .medium, 0⟩
#guard Monitor.acknowledge ⟨⟨[⟨.high, true⟩]⟩, [.sense 0 true, .sense 0 false]⟩ 0 = .cleared

/-! ## Precondition -/

def Pre (m : Monitor) : Prop := m.created.settings.length ≤ 6

/-! ## Properties

Lists of calls are newest first. -/

/-- The calls after the latest one that is marked, given those before it. None if no call is. -/
def since (marked : Call → List Call → Bool) : List Call → Option (List Call)
  | [] => none
  | call :: earlier => if marked call earlier then some [] else (since marked earlier).map (call :: ·)

def elapsed (calls : List Call) : Nat := (calls.map (·.duration)).sum

def present (i : Int) (calls : List Call) : Bool := (calls.findSome? (·.reading i)).getD false

def sinceOnset (i : Int) : List Call → Option (List Call) :=
  since fun call earlier => call = .sense i true ∧ present i earlier = false

def unanswered (i : Int) (calls : List Call) : Bool := (sinceOnset i calls).any (.acknowledge i ∉ ·)

def overdue (i : Int) (calls : List Call) : Bool := (sinceOnset i calls).any (4 ≤ elapsed ·)

/-- Alarm `i` demands attention, none has a higher priority, and none before it has the same. -/
abbrev First (urgency : Nat → Nat) (n i : Nat) : Prop :=
  i < n ∧ 0 < urgency i ∧ ∀ j < n, urgency j ≤ urgency i ∧ (j < i → urgency j < urgency i)

def leads (urgency : Nat → Nat) (n : Nat) : Option Nat → Bool
  | none => ∀ j < n, urgency j = 0
  | some i => First urgency n i

/-- The level that was on display after some of the calls. -/
def shownLevel (display : Monitor → Display) (created : Created) (calls : List Call) : Nat :=
  peak (display ⟨created, calls.reverse⟩).alarms

def sincePause (level : List Call → Nat) : List Call → Option (List Call) :=
  since fun call earlier => call = .pause ∧ 0 < level earlier

/-- After one of the last `n` calls, the level was above what it was before the call that preceded them. -/
abbrev Exceeded (level : List Call → Nat) (calls : List Call) (n : Nat) : Prop :=
  ∃ k < n, level (calls.drop (n + 1)) < level (calls.drop k)

/-- What is left of the latest pause, unless a higher priority has cancelled it. -/
def pauseLeft (level : List Call → Nat) (calls : List Call) : Nat :=
  match sincePause level calls with
  | none => 0
  | some recent => if Exceeded level calls recent.length then 0 else 6 - elapsed recent

private theorem elapsed_cons (call calls) : elapsed (call :: calls) = call.duration + elapsed calls := rfl

private theorem track_spec (i calls) : (track i calls).present = present i calls ∧
    (track i calls).unanswered = unanswered i calls ∧
    ∀ recent, sinceOnset i calls = some recent → (track i calls).age = elapsed recent := by
  induction calls with
  | nil => exact ⟨rfl, rfl, nofun⟩
  | cons call calls ih =>
    have latest : present i (call :: calls) = (call.reading i).getD (present i calls) := by
      rw [present, List.findSome?_cons]
      cases call.reading i <;> rfl
    have onset : sinceOnset i (call :: calls) = if call = .sense i true ∧ present i calls = false then some []
        else (sinceOnset i calls).map (call :: ·) := by simp only [sinceOnset, since, decide_eq_true_eq]
    obtain ⟨a, b, c⟩ := ih
    simp only [track, latest, unanswered, onset, a, b]
    split
    · next h => simp [h.1, Call.reading, elapsed]
    · cases found : sinceOnset i calls with
      | none => simp
      | some recent => simp [elapsed_cons, c recent found]; grind

private theorem indicate_spec (s i calls) :
    let a := indicate s (track i calls)
    (a.state = .active ∨ a.state = .acknowledged ↔ present i calls) ∧
    (a.demands ↔ unanswered i calls ∧ (present i calls ∨ s.latching)) ∧
    a.priority = if a.state = .active ∧ overdue i calls then s.priority.raised else s.priority := by
  have ⟨a, b, c⟩ := track_spec i calls
  have late (h : unanswered i calls) : overdue i calls ↔ 4 ≤ (track i calls).age := by
    unfold unanswered at h
    cases found : sinceOnset i calls with
    | none => simp [found] at h
    | some recent => simp [overdue, found, c recent found]
  simp only [indicate, a, b, Indication.demands]
  cases present i calls <;> cases h : unanswered i calls <;> cases s.latching <;> simp [h] at late ⊢ <;> simp [late]

private theorem indications_at {settings : List Setting} {i} (h : i < settings.length) (calls) :
    (indications settings calls)[i]! = indicate settings[i]! (track i calls) := by
  simp [indications, h]

private theorem leader_leads (urgency n) : leads urgency n (leader urgency n) := by
  induction n with
  | zero => simp [leader, leads]
  | succ n ih =>
    rw [leader]
    cases found : leader urgency n <;> simp only [found] at ih ⊢ <;> split <;>
      simp only [leads, decide_eq_true_eq, First] at ih ⊢ <;> grind

private theorem hush_spec (level calls) : (hush level calls).1 = pauseLeft level calls ∧
    ∀ recent, sincePause level calls = some recent →
      (hush level calls).2 = level (calls.drop (recent.length + 1)) := by
  induction calls with
  | nil => exact ⟨rfl, nofun⟩
  | cons call calls ih =>
    have begun : sincePause level (call :: calls) = if call = .pause ∧ 0 < level calls then some []
        else (sincePause level calls).map (call :: ·) := by simp only [sincePause, since, decide_eq_true_eq]
    rw [hush, pauseLeft, begun]
    by_cases h : call = .pause ∧ 0 < level calls
    · simp [h, Exceeded, elapsed]
    · simp only [if_neg h, ih.1, pauseLeft]
      cases found : sincePause level calls with
      | none => simp
      | some recent =>
        have more : Exceeded level (call :: calls) (recent.length + 1) ↔
            level (calls.drop (recent.length + 1)) < level (call :: calls) ∨ Exceeded level calls recent.length := by
          simp only [Exceeded, Nat.exists_lt_succ_left, List.drop_succ_cons, List.drop_zero]
        simp only [ih.2 recent found, Option.map_some, List.length_cons, more, elapsed_cons]
        refine ⟨?_, by simp⟩
        by_cases e : Exceeded level calls recent.length <;> simp only [e, if_true, if_false, or_true, true_or, or_false]
        split <;> split <;> omega

theorem shows_each_alarm (m : Monitor) : (Monitor.display m).alarms.length = m.created.settings.length := by
  simp [Monitor.display, compose, indications]

theorem shows_the_condition (m : Monitor) :
    ∀ i < m.created.settings.length,
      (Monitor.display m).alarms[i]!.state = .active ∨ (Monitor.display m).alarms[i]!.state = .acknowledged ↔
        present i (log m) := by
  intro i lt
  simp only [Monitor.display, compose, indications_at lt]
  exact (indicate_spec ..).1

theorem demands_until_answered (m : Monitor) :
    ∀ i < m.created.settings.length, (Monitor.display m).alarms[i]!.demands ↔
      unanswered i (log m) ∧ (present i (log m) ∨ m.created.settings[i]!.latching) := by
  intro i lt
  simp only [Monitor.display, compose, indications_at lt]
  exact (indicate_spec ..).2.1

theorem escalates_when_overdue (m : Monitor) :
    ∀ i < m.created.settings.length, (Monitor.display m).alarms[i]!.priority =
      if (Monitor.display m).alarms[i]!.state = .active ∧ overdue i (log m) then m.created.settings[i]!.priority.raised
      else m.created.settings[i]!.priority := by
  intro i lt
  have shown : (Monitor.display m).alarms[i]! = _ := indications_at lt (log m)
  rw [shown]
  exact (indicate_spec ..).2.2

theorem most_urgent_leads (m : Monitor) :
    let d := Monitor.display m
    leads (d.alarms[·]!.urgency) d.alarms.length d.leading := leader_leads ..

theorem pause_ends_on_time_or_higher_priority (m : Monitor) :
    (Monitor.display m).pausedFor = pauseLeft (shownLevel Monitor.display m.created) (log m) := by
  have same : shownLevel Monitor.display m.created = fun calls => peak (indications m.created.settings calls) := by
    funext calls
    simp only [shownLevel, Monitor.display, compose, log, List.reverse_reverse]
  rw [same]
  exact (hush_spec ..).1

theorem sounds_unless_paused (m : Monitor) :
    let d := Monitor.display m
    d.sound = if d.pausedFor = 0 then d.leading.map (d.alarms[·]!.priority) else none := rfl

theorem acknowledges_what_is_shown (m : Monitor) (number : Int) :
    Monitor.acknowledge m number = if number < 0 ∨ m.created.settings.length ≤ number then .unknownAlarm
      else (Monitor.display m).alarms[number.toNat]!.state.outcome := rfl

/-! ## Postcondition and correctness -/

structure Post (acknowledge : Monitor → Int → Outcome) (display : Monitor → Display) : Prop where
  shows_each_alarm : ∀ m, (display m).alarms.length = m.created.settings.length
  shows_the_condition : ∀ (m : Monitor), ∀ i < m.created.settings.length,
    (display m).alarms[i]!.state = .active ∨ (display m).alarms[i]!.state = .acknowledged ↔ present i (log m)
  demands_until_answered : ∀ (m : Monitor), ∀ i < m.created.settings.length, (display m).alarms[i]!.demands ↔
    unanswered i (log m) ∧ (present i (log m) ∨ m.created.settings[i]!.latching)
  escalates_when_overdue : ∀ (m : Monitor), ∀ i < m.created.settings.length, (display m).alarms[i]!.priority =
    if (display m).alarms[i]!.state = .active ∧ overdue i (log m) then m.created.settings[i]!.priority.raised
    else m.created.settings[i]!.priority
  most_urgent_leads : ∀ m,
    let d := display m
    leads (d.alarms[·]!.urgency) d.alarms.length d.leading
  pause_ends_on_time_or_higher_priority : ∀ m, (display m).pausedFor = pauseLeft (shownLevel display m.created) (log m)
  sounds_unless_paused : ∀ m,
    let d := display m
    d.sound = if d.pausedFor = 0 then d.leading.map (d.alarms[·]!.priority) else none
  acknowledges_what_is_shown : ∀ m (number : Int),
    acknowledge m number = if number < 0 ∨ m.created.settings.length ≤ number then .unknownAlarm
      else (display m).alarms[number.toNat]!.state.outcome

theorem correct : Post Monitor.acknowledge Monitor.display :=
  ⟨shows_each_alarm, shows_the_condition, demands_until_answered, escalates_when_overdue, most_urgent_leads,
    pause_ends_on_time_or_higher_priority, sounds_unless_paused, acknowledges_what_is_shown⟩

private theorem one_leader {urgency n a b} (p : leads urgency n a) (q : leads urgency n b) : a = b := by
  cases a <;> cases b <;> simp only [leads, decide_eq_true_eq, First] at p q <;> grind

private theorem same_alarms {a d a' d'} (h : Post a d) (k : Post a' d') (m) : (d m).alarms = (d' m).alarms := by
  refine List.ext_getElem (by rw [h.shows_each_alarm, k.shows_each_alarm]) fun i u v => ?_
  have lt := k.shows_each_alarm m ▸ v
  rw [← getElem!_pos (d m).alarms i u, ← getElem!_pos (d' m).alarms i v]
  have state : (d m).alarms[i]!.state = (d' m).alarms[i]!.state := by
    have p := (h.shows_the_condition m i lt).trans (k.shows_the_condition m i lt).symm
    have q := (h.demands_until_answered m i lt).trans (k.demands_until_answered m i lt).symm
    revert p q
    unfold Indication.demands
    cases (d m).alarms[i]!.state <;> cases (d' m).alarms[i]!.state <;> decide
  show Indication.mk (d m).alarms[i]!.state (d m).alarms[i]!.priority = _
  rw [h.escalates_when_overdue m i lt, state, ← k.escalates_when_overdue m i lt]

private theorem same_display {a d a' d'} (h : Post a d) (k : Post a' d') (m) : d m = d' m := by
  have alarms := same_alarms h k
  have leading : (d m).leading = (d' m).leading :=
    one_leader (h.most_urgent_leads m) (by rw [alarms]; exact k.most_urgent_leads m)
  have levels : shownLevel d = shownLevel d' := by
    funext created calls
    rw [shownLevel, shownLevel, alarms]
  have left : (d m).pausedFor = (d' m).pausedFor := by
    rw [h.pause_ends_on_time_or_higher_priority, k.pause_ends_on_time_or_higher_priority, levels]
  have sound : (d m).sound = (d' m).sound :=
    (h.sounds_unless_paused m).trans (by rw [left, leading, alarms]; exact (k.sounds_unless_paused m).symm)
  show Display.mk (d m).alarms (d m).leading (d m).sound (d m).pausedFor = _
  rw [alarms, leading, left, sound]

theorem unique (acknowledge display) (h : Post acknowledge display) :
    (∀ m number, acknowledge m number = Monitor.acknowledge m number) ∧ ∀ m, display m = Monitor.display m :=
  ⟨fun m number => by rw [h.acknowledges_what_is_shown, acknowledges_what_is_shown, same_display h correct],
    same_display h correct⟩

end AlarmEscalation
