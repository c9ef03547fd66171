-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace PumpRotation

/-! ## Implementation -/

inductive Mode | standby | running | tripped | isolated
  deriving DecidableEq

inductive Event | trip | reset | isolate | overhaul
  deriving DecidableEq

inductive Action | start | stop
  deriving DecidableEq

inductive Alarm | clear | pumpFault | noReserve | overflow
  deriving DecidableEq

structure Pump where
  mode : Mode
  hours : Nat
  trips : Nat
  deriving DecidableEq

structure Command where
  action : Action
  pump : Nat
  deriving DecidableEq

inductive Call where
  | scan (level : Int)
  | elapse (hours : Int)
  | report (number : Int) (event : Event)
  | status
  | alarm (level : Int)

structure Created

/-- An object is known by the calls made so far. -/
structure LiftStation where
  created : Created
  calls : List Call

def LiftStation.after (t : LiftStation) (call : Call) : LiftStation := { t with calls := t.calls ++ [call] }

def fresh : Pump := ⟨.standby, 0, 0⟩

def nth (pumps : List Pump) (i : Nat) : Pump := pumps.getD i fresh

def stage (pumps : List Pump) : Nat := pumps.countP (·.mode = .running)

def wantsMore (n : Nat) (level : Int) : Bool := n = 0 ∧ 3 ≤ level ∨ n = 1 ∧ 5 ≤ level ∨ n = 2 ∧ 7 ≤ level

def wantsFewer (n : Nat) (level : Int) : Bool := n = 1 ∧ level ≤ 1 ∨ n = 2 ∧ level ≤ 2 ∨ n = 3 ∧ level ≤ 4

/-- The pump is on standby, and no other on standby has fewer hours, or as many and a lower number. -/
def leastRun (pumps : List Pump) (i : Nat) : Bool :=
  (nth pumps i).mode = .standby && (List.range 3).all fun j => (nth pumps j).mode ≠ .standby ∨
    (nth pumps i).hours < (nth pumps j).hours ∨ (nth pumps i).hours = (nth pumps j).hours ∧ i ≤ j

/-- The pump is running, and no other that runs has more hours, or as many and a lower number. -/
def mostRun (pumps : List Pump) (i : Nat) : Bool :=
  (nth pumps i).mode = .running && (List.range 3).all fun j => (nth pumps j).mode ≠ .running ∨
    (nth pumps j).hours < (nth pumps i).hours ∨ (nth pumps i).hours = (nth pumps j).hours ∧ i ≤ j

def command (pumps : List Pump) (level : Int) : Option Command :=
  if wantsMore (stage pumps) level then ((List.range 3).find? (leastRun pumps)).map (⟨.start, ·⟩)
  else if wantsFewer (stage pumps) level then ((List.range 3).find? (mostRun pumps)).map (⟨.stop, ·⟩)
  else none

def Pump.meets (p : Pump) : Event → Pump
  | .trip => if p.mode = .standby ∨ p.mode = .running then { p with mode := .tripped, trips := p.trips + 1 } else p
  | .reset => if p.mode = .tripped ∧ p.trips < 2 then { p with mode := .standby } else p
  | .isolate => { p with mode := .isolated }
  | .overhaul => if p.mode = .isolated then fresh else p

def Pump.obeys (p : Pump) (i : Nat) (given : Option Command) : Pump :=
  { p with mode := if given = some ⟨.start, i⟩ then .running else if given = some ⟨.stop, i⟩ then .standby else p.mode }

/-- What a call does to the pumps, if scans are answered by `answer`. -/
def effect (answer : Int → Option Command) (pumps : List Pump) : Call → List Pump
  | .scan level =>
    let given := answer level
    pumps.mapIdx fun i p => p.obeys i given
  | .elapse hours => pumps.map fun p => if p.mode = .running then { p with hours := p.hours + hours.toNat } else p
  | .report number event => pumps.mapIdx fun i p => if number = i then p.meets event else p
  | _ => pumps

def replay (calls : List Call) : List Pump :=
  calls.foldl (fun pumps call => effect (command pumps) pumps call) [fresh, fresh, fresh]

def LiftStation.scan (t : LiftStation) (level : Int) : Option Command := command (replay t.calls) level

def LiftStation.status (t : LiftStation) : List Pump := replay t.calls

def LiftStation.alarm (t : LiftStation) (level : Int) : Alarm :=
  let pumps := replay t.calls
  if 9 ≤ level then .overflow
  else if wantsMore (stage pumps) level && !pumps.any (·.mode = .standby) then .noReserve
  else if pumps.any (·.mode = .tripped) then .pumpFault else .clear

/-! ## Tests -/

#guard LiftStation.scan ⟨⟨⟩, [.scan 3, .elapse 4, .scan 1]⟩ 7 = some ⟨.start, 1⟩
#guard LiftStation.status ⟨⟨⟩, [.scan 3, .elapse 4, .report 0 .trip]⟩ = [⟨.tripped, 4, 1⟩, fresh, fresh]
#guard LiftStation.alarm ⟨⟨⟩, [.report 2 .trip]⟩ 4 = .pumpFault

/-! ## Properties -/

private theorem history_induction {P : LiftStation → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : LiftStation) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [LiftStation.after] using next _ call ih

private theorem replay_snoc (calls : List Call) (call : Call) :
    replay (calls ++ [call]) = effect (command (replay calls)) (replay calls) call := by
  simp [replay]

private theorem three (t : LiftStation) : (replay t.calls).length = 3 := by
  induction t using history_induction with
  | start => rfl
  | next t call ih => cases call <;> simpa [LiftStation.after, replay_snoc, effect] using ih

private theorem find_only {p : Nat → Bool} (one : ∀ i < 3, ∀ j < 3, p i → p j → i = j) (i : Nat) :
    (List.range 3).find? p = some i ↔ i < 3 ∧ p i := by
  simp only [List.find?_range_eq_some, List.mem_range]
  refine ⟨fun h => ⟨h.2.1, h.1⟩, fun h => ⟨h.2, h.1, fun j lt => ?_⟩⟩
  cases e : p j
  · rfl
  · have := one i h.1 j (by omega) h.2 e; omega

private theorem command_start (pumps level i) : command pumps level = some ⟨.start, i⟩ ↔
    i < 3 ∧ wantsMore (stage pumps) level ∧ leastRun pumps i := by
  have := find_only (p := leastRun pumps) (fun i a j b p q => by
    simp only [leastRun, Bool.and_eq_true, List.all_eq_true, List.mem_range, decide_eq_true_eq] at p q
    have := (p.2 j b).resolve_left (· q.1); have := (q.2 i a).resolve_left (· p.1); omega) i
  unfold command
  split
  · simp [-List.find?_range_eq_some, *]
  · split <;> simp [*]

private theorem command_stop (pumps level i) : command pumps level = some ⟨.stop, i⟩ ↔
    i < 3 ∧ wantsFewer (stage pumps) level ∧ mostRun pumps i := by
  have := find_only (p := mostRun pumps) (fun i a j b p q => by
    simp only [mostRun, Bool.and_eq_true, List.all_eq_true, List.mem_range, decide_eq_true_eq] at p q
    have := (p.2 j b).resolve_left (· q.1); have := (q.2 i a).resolve_left (· p.1); omega) i
  unfold command
  split
  · next h =>
    have : ¬ wantsFewer (stage pumps) level := by simp only [wantsMore, wantsFewer, decide_eq_true_eq] at h ⊢; omega
    simp [this]
  · split <;> simp [-List.find?_range_eq_some, *]

private theorem stage_obeys (pumps : List Pump) (h : pumps.length = 3) (i : Nat) (lt : i < 3) :
    ((nth pumps i).mode = .standby →
      stage (pumps.mapIdx fun j p => p.obeys j (some ⟨.start, i⟩)) = stage pumps + 1) ∧
    ((nth pumps i).mode = .running →
      stage (pumps.mapIdx fun j p => p.obeys j (some ⟨.stop, i⟩)) + 1 = stage pumps) := by
  match pumps, h with
  | [a, b, c], _ =>
    obtain rfl | rfl | rfl : i = 0 ∨ i = 1 ∨ i = 2 := by omega
    all_goals
      constructor <;> intro m <;> simp [nth] at m <;> simp [stage, Pump.obeys, List.countP_cons, m] <;> omega

private theorem steady (pumps : List Pump) (h : pumps.length = 3) (level : Int) (c d : Command)
    (first : command pumps level = some c)
    (second : command (effect (command pumps) pumps (.scan level)) level = some d) : d.action = c.action := by
  simp only [effect, first] at second
  obtain ⟨_ | _, i⟩ := c <;> obtain ⟨_ | _, j⟩ := d <;> try rfl
  · have ⟨lt, a, m⟩ := (command_start ..).1 first
    have a := of_decide_eq_true a
    have b := of_decide_eq_true ((command_stop ..).1 second).2.1
    have := (stage_obeys pumps h i lt).1 (of_decide_eq_true (Bool.and_eq_true_iff.1 m).1)
    omega
  · have ⟨lt, a, m⟩ := (command_stop ..).1 first
    have a := of_decide_eq_true a
    have b := of_decide_eq_true ((command_start ..).1 second).2.1
    have := (stage_obeys pumps h i lt).2 (of_decide_eq_true (Bool.and_eq_true_iff.1 m).1)
    omega

theorem commands_a_real_pump (t : LiftStation) (level : Int) : ∀ c ∈ LiftStation.scan t level, c.pump < 3 := by
  rintro ⟨_ | _, i⟩ h
  · exact ((command_start ..).1 h).1
  · exact ((command_stop ..).1 h).1

theorem starts_least_run (t : LiftStation) (level : Int) :
    ∀ i < 3, (LiftStation.scan t level = some ⟨.start, i⟩ ↔
      wantsMore (stage (LiftStation.status t)) level ∧ leastRun (LiftStation.status t) i) :=
  fun _ lt => (command_start ..).trans (and_iff_right lt)

theorem stops_most_run (t : LiftStation) (level : Int) :
    ∀ i < 3, (LiftStation.scan t level = some ⟨.stop, i⟩ ↔
      wantsFewer (stage (LiftStation.status t)) level ∧ mostRun (LiftStation.status t) i) :=
  fun _ lt => (command_stop ..).trans (and_iff_right lt)

theorem never_reverses (t : LiftStation) (level : Int) :
    ∀ c ∈ LiftStation.scan t level, ∀ d ∈ LiftStation.scan (t.after (.scan level)) level, d.action = c.action :=
  fun c first d second => steady _ (three t) level c d first (by rw [← replay_snoc]; exact second)

theorem status_follows_last_call (t : LiftStation) :
    LiftStation.status t = (t.calls.getLast?.map (effect (LiftStation.scan ⟨t.created, t.calls.dropLast⟩)
      (LiftStation.status ⟨t.created, t.calls.dropLast⟩))).getD [fresh, fresh, fresh] := by
  induction t using history_induction with
  | start => rfl
  | next t call _ =>
    simp only [LiftStation.after, List.getLast?_concat, List.dropLast_concat]
    exact replay_snoc ..

theorem most_urgent_alarm (t : LiftStation) (level : Int) :
    LiftStation.alarm t level =
      if 9 ≤ level then .overflow
      else if wantsMore (stage (LiftStation.status t)) level && !(LiftStation.status t).any (·.mode = .standby) then
        .noReserve
      else if (LiftStation.status t).any (·.mode = .tripped) then .pumpFault else .clear :=
  rfl

/-! ## Postcondition and correctness -/

structure Post (scan : LiftStation → Int → Option Command) (status : LiftStation → List Pump) (alarm : LiftStation → Int
    → Alarm) : Prop where
  commands_a_real_pump : ∀ (t : LiftStation) (level : Int), ∀ c ∈ scan t level, c.pump < 3
  starts_least_run : ∀ (t : LiftStation) (level : Int),
    ∀ i < 3, (scan t level = some ⟨.start, i⟩ ↔
      wantsMore (stage (status t)) level ∧ leastRun (status t) i)
  stops_most_run : ∀ (t : LiftStation) (level : Int),
    ∀ i < 3, (scan t level = some ⟨.stop, i⟩ ↔
      wantsFewer (stage (status t)) level ∧ mostRun (status t) i)
  never_reverses : ∀ (t : LiftStation) (level : Int),
    ∀ c ∈ scan t level, ∀ d ∈ scan (t.after (.scan level)) level, d.action = c.action
  status_follows_last_call : ∀ (t : LiftStation),
    status t = (t.calls.getLast?.map (effect (scan ⟨t.created, t.calls.dropLast⟩)
      (status ⟨t.created, t.calls.dropLast⟩))).getD [fresh, fresh, fresh]
  most_urgent_alarm : ∀ (t : LiftStation) (level : Int),
    alarm t level =
      if 9 ≤ level then .overflow
      else if wantsMore (stage (status t)) level && !(status t).any (·.mode = .standby) then
        .noReserve
      else if (status t).any (·.mode = .tripped) then .pumpFault else .clear

theorem correct : Post LiftStation.scan LiftStation.status LiftStation.alarm :=
  ⟨commands_a_real_pump, starts_least_run, stops_most_run, never_reverses, status_follows_last_call, most_urgent_alarm⟩

theorem unique (scan status alarm) (h : Post scan status alarm) :
    (∀ t level, scan t level = LiftStation.scan t level) ∧ (∀ t, status t = LiftStation.status t) ∧
      ∀ t level, alarm t level = LiftStation.alarm t level := by
  have scans {t} (e : status t = LiftStation.status t) (level) : scan t level = LiftStation.scan t level := by
    refine Option.ext fun ⟨action, i⟩ => ?_
    by_cases lt : i < 3
    · cases action
      · rw [h.starts_least_run t level i lt, starts_least_run t level i lt, e]
      · rw [h.stops_most_run t level i lt, stops_most_run t level i lt, e]
    · exact ⟨fun m => (lt (h.commands_a_real_pump t level _ m)).elim,
        fun m => (lt (commands_a_real_pump t level _ m)).elim⟩
  have same (t) : status t = LiftStation.status t := by
    induction t using history_induction with
    | start => exact h.status_follows_last_call _
    | next t call ih =>
      rw [h.status_follows_last_call, status_follows_last_call]
      simp only [LiftStation.after, List.dropLast_concat]
      rw [ih, funext (scans ih)]
  exact ⟨fun t => scans (same t), same, fun t level => by rw [h.most_urgent_alarm, most_urgent_alarm, same]⟩

end PumpRotation
