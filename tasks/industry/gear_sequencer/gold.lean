-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace GearSequencing

/-! ## Implementation -/

inductive Lever | down | up | freeFall
  deriving DecidableEq

inductive Motion | rest | openDoors | closeDoors | extend | retract
  deriving DecidableEq

inductive Light | off | green | amber | red
  deriving DecidableEq

structure Status where
  lever : Lever
  onGround : Bool
  pressure : Bool
  doors : Nat
  gear : Nat
  deriving DecidableEq

structure Flight where
  height : Int
  throttleIdle : Bool
  landingFlaps : Bool

inductive Call where
  | select (lever : Lever)
  | sense (onGround pressure : Bool)
  | tick
  | light (flight : Flight)
  | status

structure Created

/-- An object is known by the calls made so far. -/
structure GearSequencer where
  created : Created
  calls : List Call

def GearSequencer.after (t : GearSequencer) (calls : List Call) : GearSequencer := { t with calls := t.calls ++ calls }

def parked : Status := ⟨.down, true, true, 0, 0⟩

def Status.wanted (s : Status) : Nat := if s.lever = .up ∧ s.onGround = false then 3 else 0

def motion (s : Status) : Motion :=
  if s.pressure = false ∧ s.lever ≠ .freeFall then .rest
  else if s.gear = s.wanted then if 0 < s.doors ∧ s.lever ≠ .freeFall then .closeDoors else .rest
  else if s.doors < 2 then .openDoors else if s.gear < s.wanted then .retract else .extend

/-- What a call does, if a tick makes the step `m`. -/
def effect (s : Status) (m : Motion) : Call → Status
  | .select lever => if (if s.onGround then lever = .up else s.lever = .freeFall) then s else { s with lever }
  | .sense onGround pressure => { s with onGround, pressure }
  | .tick =>
    match m with
    | .rest => s
    | .openDoors => { s with doors := s.doors + 1 }
    | .closeDoors => { s with doors := s.doors - 1 }
    | .extend => { s with gear := s.gear - 1 }
    | .retract => { s with gear := s.gear + 1 }
  | _ => s

def step (s : Status) (call : Call) : Status := effect s (motion s) call

def replay (calls : List Call) : Status := calls.foldl step parked

def lightFor (s : Status) (m : Motion) (f : Flight) : Light :=
  if (f.landingFlaps ∨ f.throttleIdle ∧ f.height < 5) ∧ s.gear ≠ 0 then .red
  else if m ≠ .rest then .amber else if s.gear ≠ s.wanted then .red else if s.gear = 0 then .green else .off

def GearSequencer.tick (t : GearSequencer) : Motion := motion (replay t.calls)

def GearSequencer.light (t : GearSequencer) (flight : Flight) : Light :=
  lightFor (replay t.calls) (motion (replay t.calls)) flight

def GearSequencer.status (t : GearSequencer) : Status := replay t.calls

/-! ## Tests -/

#guard GearSequencer.tick ⟨⟨⟩, [.sense false true, .select .up, .tick, .tick]⟩ = .retract
#guard GearSequencer.light ⟨⟨⟩, [.sense false false, .select .up]⟩ ⟨0, false, false⟩ = .red
#guard GearSequencer.status ⟨⟨⟩, [.select .up, .tick]⟩ = parked

/-! ## Properties -/

/-- When each step is called for. -/
def due (s : Status) : Motion → Bool
  | .rest => false
  | .openDoors => (s.pressure ∨ s.lever = .freeFall) ∧ s.gear ≠ s.wanted ∧ s.doors < 2
  | .closeDoors => s.pressure ∧ s.lever ≠ .freeFall ∧ s.gear = s.wanted ∧ 0 < s.doors
  | .extend => (s.pressure ∨ s.lever = .freeFall) ∧ s.doors = 2 ∧ s.wanted < s.gear
  | .retract => s.pressure ∧ s.lever = .up ∧ s.onGround = false ∧ s.doors = 2 ∧ s.gear < 3

def steps : List Motion := [.openDoors, .closeDoors, .extend, .retract]

private theorem history_induction {P : GearSequencer → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after [call])) (t : GearSequencer) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [GearSequencer.after] using next _ call ih

private theorem replay_after (t : GearSequencer) (calls : List Call) :
    replay (t.after calls).calls = calls.foldl step (replay t.calls) :=
  List.foldl_append

private def sound (s : Status) : Bool := s.doors < 3 ∧ s.gear < 4 ∧ (s.gear = 0 ∨ s.gear = 3 ∨ s.doors = 2)

private theorem by_states (p : Status → Bool)
    (h : [Lever.down, .up, .freeFall].all fun l => [false, true].all fun a => [false, true].all fun b =>
      (List.range 3).all fun d => (List.range 4).all fun g => !sound ⟨l, a, b, d, g⟩ || p ⟨l, a, b, d, g⟩)
    (s : Status) (ok : sound s) : p s := by
  simp only [List.all_eq_true, List.mem_range] at h
  have ⟨d, g, _⟩ := of_decide_eq_true ok
  obtain ⟨l, a, b, _, _⟩ := s
  have := h l (by cases l <;> decide) a (by cases a <;> decide) b (by cases b <;> decide) _ d _ g
  simpa only [ok, Bool.not_true, Bool.false_or] using this

private theorem always_sound (t : GearSequencer) : sound (replay t.calls) := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [replay_after]
    cases call with
    | tick => exact by_states (fun s => sound (step s .tick)) (by decide +kernel) _ ih
    | select lever =>
      show sound (ite _ _ _) = true
      by_cases c : (if (replay t.calls).onGround then lever = .up else (replay t.calls).lever = .freeFall)
      · rw [if_pos c]; exact ih
      · rw [if_neg c]; exact ih
    | _ => exact ih

theorem doors_open_while_gear_travels (t : GearSequencer) :
    (GearSequencer.status t).gear = 0 ∨ (GearSequencer.status t).gear = 3 ∨ (GearSequencer.status t).doors = 2 :=
  (of_decide_eq_true (always_sound t)).2.2

theorem steps_just_when_due (t : GearSequencer) :
    ∀ m ∈ steps, (GearSequencer.tick t = m ↔ due (GearSequencer.status t) m = true) :=
  of_decide_eq_true (by_states (fun s => ∀ m ∈ steps, (motion s = m ↔ due s m = true)) (by decide +kernel) _
    (always_sound t))

theorem settles_in_seven_ticks (t : GearSequencer) :
    (GearSequencer.status t).pressure = true →
      GearSequencer.light (t.after (List.replicate 7 .tick)) ⟨9, false, false⟩ =
        if (GearSequencer.status t).wanted = 0 then .green else .off := by
  simp only [GearSequencer.light, replay_after]
  exact of_decide_eq_true (by_states (fun s => s.pressure = true →
    lightFor ((List.replicate 7 .tick).foldl step s) (motion ((List.replicate 7 .tick).foldl step s))
      ⟨9, false, false⟩ = if s.wanted = 0 then .green else .off) (by decide +kernel) _ (always_sound t))

theorem status_follows_last_call (t : GearSequencer) :
    GearSequencer.status t = (t.calls.getLast?.map (effect (GearSequencer.status ⟨t.created, t.calls.dropLast⟩)
      (GearSequencer.tick ⟨t.created, t.calls.dropLast⟩))).getD parked := by
  induction t using history_induction with
  | start => rfl
  | next t call _ =>
    refine (replay_after ..).trans ?_
    simp only [GearSequencer.after, List.getLast?_concat, List.dropLast_concat]
    rfl

theorem light_shows_the_state (t : GearSequencer) (flight : Flight) :
    GearSequencer.light t flight = lightFor (GearSequencer.status t) (GearSequencer.tick t) flight :=
  rfl

/-! ## Postcondition and correctness -/

structure Post (tick : GearSequencer → Motion) (light : GearSequencer → Flight → Light) (status : GearSequencer →
    Status) : Prop where
  doors_open_while_gear_travels : ∀ (t : GearSequencer),
    (status t).gear = 0 ∨ (status t).gear = 3 ∨ (status t).doors = 2
  steps_just_when_due : ∀ (t : GearSequencer),
    ∀ m ∈ steps, (tick t = m ↔ due (status t) m = true)
  settles_in_seven_ticks : ∀ (t : GearSequencer),
    (status t).pressure = true →
      light (t.after (List.replicate 7 .tick)) ⟨9, false, false⟩ =
        if (status t).wanted = 0 then .green else .off
  status_follows_last_call : ∀ (t : GearSequencer),
    status t = (t.calls.getLast?.map (effect (status ⟨t.created, t.calls.dropLast⟩)
      (tick ⟨t.created, t.calls.dropLast⟩))).getD parked
  light_shows_the_state : ∀ (t : GearSequencer) (flight : Flight),
    light t flight = lightFor (status t) (tick t) flight

theorem correct : Post GearSequencer.tick GearSequencer.light GearSequencer.status :=
  ⟨doors_open_while_gear_travels, steps_just_when_due, settles_in_seven_ticks, status_follows_last_call,
    light_shows_the_state⟩

theorem unique (tick light status) (h : Post tick light status) :
    (∀ t, tick t = GearSequencer.tick t) ∧ (∀ t f, light t f = GearSequencer.light t f) ∧
      ∀ t, status t = GearSequencer.status t := by
  have ticks {t} (e : status t = GearSequencer.status t) : tick t = GearSequencer.tick t := by
    have agree : ∀ m ∈ steps, (tick t = m ↔ GearSequencer.tick t = m) := fun m n => by
      rw [h.steps_just_when_due t m n, steps_just_when_due t m n, e]
    revert agree
    cases tick t <;> cases GearSequencer.tick t <;> decide
  have same (t) : status t = GearSequencer.status t := by
    induction t using history_induction with
    | start => exact h.status_follows_last_call _
    | next t call ih =>
      rw [h.status_follows_last_call, status_follows_last_call]
      simp only [GearSequencer.after, List.dropLast_concat]
      rw [ih, ticks ih]
  exact ⟨fun t => ticks (same t), fun t f => by rw [h.light_shows_the_state, same, ticks (same t)]; rfl, same⟩

end GearSequencing
