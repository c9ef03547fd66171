-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LevelCrossing

/-! ## Implementation -/

inductive Track | north | south
  deriving DecidableEq

inductive Phase | «open» | warning | lowering | down | raising
  deriving DecidableEq

inductive Lights | off | amber | red
  deriving DecidableEq

inductive Passage | normal | signalAtStop | unexpected
  deriving DecidableEq

structure Status where
  phase : Phase
  age : Nat
  closedFor : Nat
  obstacle : Bool
  north : Nat
  south : Nat
  deriving DecidableEq

structure Panel where
  status : Status
  lights : Lights
  cleared : List Track
  deriving DecidableEq

inductive Call where
  | approach (track : Track)
  | depart (track : Track)
  | detect (obstacle : Bool)
  | tick
  | panel

structure Created

/-- An object is known by the calls made so far. -/
structure Crossing where
  created : Created
  calls : List Call

def Status.trains (s : Status) : Track → Nat
  | .north => s.north
  | .south => s.south

def Status.cleared (s : Status) : List Track :=
  if s.phase = .down ∧ s.obstacle = false then [.north, .south].filter (0 < s.trains ·) else []

def Status.display (s : Status) : Panel :=
  ⟨s, if s.phase = .open then .off else if s.phase = .warning ∧ s.age = 0 then .amber else .red, s.cleared⟩

/-- The phase after one more tick. -/
def Status.due (s : Status) : Phase :=
  match s.phase with
  | .open => if 0 < s.north + s.south ∧ 2 ≤ s.age + 1 then .warning else .open
  | .warning => if 2 ≤ s.age + 1 ∧ s.obstacle = false then .lowering else .warning
  | .lowering => .down
  | .down => if s.north + s.south = 0 then .raising else .down
  | .raising => .open

def Status.enter (s : Status) (phase : Phase) : Status :=
  ⟨phase, if phase = s.phase then s.age + 1 else 0, if s.phase = .open ∨ phase = .open then 0 else s.closedFor + 1,
    s.obstacle, s.north, s.south⟩

/-- The status after a call, given the phase that a tick brings. -/
def Status.record (s : Status) (phase : Phase) : Call → Status
  | .approach .north => { s with north := min (s.north + 1) 2 }
  | .approach .south => { s with south := min (s.south + 1) 2 }
  | .depart .north => { s with north := s.north - 1 }
  | .depart .south => { s with south := s.south - 1 }
  | .detect obstacle => { s with obstacle }
  | .tick => s.enter phase
  | .panel => s

def Panel.passage (p : Panel) (track : Track) : Passage :=
  if p.status.trains track = 0 then .unexpected else if track ∈ p.cleared then .normal else .signalAtStop

def newlyOpen : Status := ⟨.open, 0, 0, false, 0, 0⟩

def replay (calls : List Call) : Status := calls.foldl (fun s => s.record s.due) newlyOpen

def Crossing.approach (t : Crossing) (track : Track) : Bool := (replay t.calls).trains track < 2

def Crossing.depart (t : Crossing) (track : Track) : Passage := (replay t.calls).display.passage track

def Crossing.tick (t : Crossing) : Phase := (replay t.calls).due

def Crossing.panel (t : Crossing) : Panel := (replay t.calls).display

/-! ## Tests -/

#guard Crossing.approach ⟨⟨⟩, [.approach .north, .approach .north]⟩ .north = false
#guard Crossing.depart ⟨⟨⟩, [.approach .north]⟩ .north = .signalAtStop
#guard Crossing.tick ⟨⟨⟩, [.approach .north, .tick]⟩ = .warning
#guard Crossing.panel ⟨⟨⟩, [.approach .north, .tick, .tick, .tick, .tick, .tick]⟩ =
  ⟨⟨.down, 0, 3, false, 1, 0⟩, .red, [.north]⟩

/-! ## Properties -/

def Crossing.previous (t : Crossing) : Crossing := ⟨t.created, t.calls.dropLast⟩

private theorem history_induction {P : Crossing → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : Crossing) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem replay_after (calls : List Call) (call : Call) :
    replay (calls ++ [call]) = (replay calls).record (replay calls).due call :=
  List.foldl_append ..

private def Warned (s : Status) : Prop :=
  (s.phase = .warning → s.age ≤ s.closedFor) ∧ (s.phase = .lowering → 2 ≤ s.closedFor) ∧
    (s.phase = .down → 3 ≤ s.closedFor)

private theorem warned (t : Crossing) : Warned (replay t.calls) := by
  induction t using history_induction with
  | start => simp [Warned, replay, newlyOpen]
  | next c calls call ih =>
    simp only [replay_after] at ih ⊢
    generalize replay calls = s at ih
    cases call with
    | approach track | depart track => cases track <;> exact ih
    | tick =>
      obtain ⟨phase, age, closedFor, obstacle, north, south⟩ := s
      show Warned (Status.enter _ (Status.due _))
      cases phase <;> simp only [Status.due] <;> (try split) <;> simp [Warned, Status.enter] at ih ⊢ <;> omega
    | _ => exact ih

theorem clear_only_behind_barriers (t : Crossing) :
    let p := Crossing.panel t
    p.cleared.all (fun _ => p.status.phase = .down && !p.status.obstacle && 3 ≤ p.status.closedFor) = true := by
  have := (warned t).2.2
  simp only [Crossing.panel, Status.display, Status.cleared]
  split
  · next h => simp [h.1, h.2, this h.1]
  · rfl

theorem phases_end_when_due (t : Crossing) :
    Crossing.tick t = (Crossing.panel t).status.due := rfl

theorem accepts_while_there_is_room (t : Crossing) (track : Track) :
    Crossing.approach t track = decide ((Crossing.panel t).status.trains track < 2) := rfl

theorem irregular_passages_are_reported (t : Crossing) (track : Track) :
    Crossing.depart t track = (Crossing.panel t).passage track := rfl

theorem panel_follows_the_calls (t : Crossing) :
    Crossing.panel t = ((t.calls.getLast?.map fun call =>
      (Crossing.panel t.previous).status.record (Crossing.tick t.previous) call).getD newlyOpen).display := by
  induction t using history_induction with
  | start => rfl
  | next c calls call _ =>
    simp only [Crossing.previous, List.getLast?_concat, List.dropLast_concat, Option.map_some, Option.getD_some]
    exact congrArg Status.display (replay_after calls call)

/-! ## Postcondition and correctness -/

structure Post (approach : Crossing → Track → Bool) (depart : Crossing → Track → Passage) (tick : Crossing → Phase)
    (panel : Crossing → Panel) : Prop where
  clear_only_behind_barriers : ∀ (t : Crossing),
    let p := panel t
    p.cleared.all (fun _ => p.status.phase = .down && !p.status.obstacle && 3 ≤ p.status.closedFor) = true
  phases_end_when_due : ∀ (t : Crossing),
    tick t = (panel t).status.due
  accepts_while_there_is_room : ∀ (t : Crossing) (track : Track),
    approach t track = decide ((panel t).status.trains track < 2)
  irregular_passages_are_reported : ∀ (t : Crossing) (track : Track),
    depart t track = (panel t).passage track
  panel_follows_the_calls : ∀ (t : Crossing),
    panel t = ((t.calls.getLast?.map fun call =>
      (panel t.previous).status.record (tick t.previous) call).getD newlyOpen).display

theorem correct : Post Crossing.approach Crossing.depart Crossing.tick Crossing.panel :=
  ⟨clear_only_behind_barriers, phases_end_when_due, accepts_while_there_is_room, irregular_passages_are_reported,
      panel_follows_the_calls⟩

theorem unique (approach depart tick panel) (h : Post approach depart tick panel) :
    (∀ t track, approach t track = Crossing.approach t track) ∧
      (∀ t track, depart t track = Crossing.depart t track) ∧
      (∀ t, tick t = Crossing.tick t) ∧ ∀ t, panel t = Crossing.panel t := by
  have same (t) : panel t = Crossing.panel t := by
    induction t using history_induction with
    | start c => rw [h.5]; rfl
    | next c calls call ih =>
      rw [h.5, correct.5]
      simp only [Crossing.previous, List.dropLast_concat, h.2, correct.2, ih]
  exact ⟨fun _ _ => by rw [h.3, correct.3, same], fun _ _ => by rw [h.4, correct.4, same],
    fun _ => by rw [h.2, correct.2, same], same⟩

end LevelCrossing
