-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TapChanging

/-! ## Implementation -/

inductive Direction | up | down
  deriving DecidableEq

inductive Action | idle | blocked | atEndStop | timing | moved
  deriving DecidableEq

structure Timer where
  direction : Direction
  elapsed : Nat
  repeating : Bool
  deriving DecidableEq

structure Status where
  tap : Int
  operations : Nat
  target : Option Int
  timer : Option Timer
  deriving DecidableEq

inductive Call where
  | sample (voltage current : Int)
  | setTarget (target : Option Int)
  | command (direction : Direction)
  | status

structure Created

structure TapChanger where
  created : Created
  calls : List Call

def Direction.sign : Direction → Int | .up => 1 | .down => -1

def Status.error (s : Status) (voltage current : Int) : Int := voltage - max current 0 / 4 - s.target.getD 0

/-- The way to move, if the voltage is outside the dead band. -/
def Status.side (s : Status) (voltage current : Int) : Direction :=
  if 7 < voltage ∨ 1 < s.error voltage current then .down else .up

def Status.atStop (s : Status) (d : Direction) : Bool := s.tap = 2 * d.sign

def Status.running (s : Status) (d : Direction) : Timer := (s.timer.filter (·.direction = d)).getD ⟨d, 0, false⟩

def Timer.due (timer : Timer) : Bool := (if timer.repeating then 2 else 3) ≤ timer.elapsed + 1

def Status.react (s : Status) (voltage current : Int) : Action :=
  if s.target = none then .idle
  else if voltage < -7 ∨ 9 < current then .blocked
  else if voltage ≤ 7 ∧ (s.error voltage current).natAbs ≤ 1 then .idle
  else if s.atStop (s.side voltage current) then .atEndStop
  else if 7 < voltage ∨ (s.running (s.side voltage current)).due then .moved
  else .timing

def Status.obey (s : Status) (d : Direction) : Action :=
  if s.target.isSome then .blocked else if s.atStop d then .atEndStop else .moved

/-- A call together with its answer. -/
inductive Event where
  | start
  | sampled (voltage current : Int) (action : Action)
  | set (target : Option Int)
  | commanded (direction : Direction) (action : Action)
  | read

/-- The tap and the number of operations. -/
def positionAfter (s : Status) : Event → Int × Nat
  | .start => (0, 0)
  | .sampled voltage current .moved => (s.tap + (s.side voltage current).sign, s.operations + 1)
  | .commanded d .moved => (s.tap + d.sign, s.operations + 1)
  | _ => (s.tap, s.operations)

def targetAfter (s : Status) : Event → Option Int
  | .start => some 0
  | .set target => target.map fun x => max (-3) (min x 3)
  | _ => s.target

def timerAfter (s : Status) : Event → Option Timer
  | .sampled voltage current .moved => some ⟨s.side voltage current, 0, true⟩
  | .sampled voltage current .timing =>
    let timer := s.running (s.side voltage current)
    some { timer with elapsed := timer.elapsed + 1 }
  | .commanded _ _ | .read => s.timer
  | _ => none

def Status.next (s : Status) (e : Event) : Status :=
  ⟨(positionAfter s e).1, (positionAfter s e).2, targetAfter s e, timerAfter s e⟩

def step (s : Status) : Call → Status
  | .sample voltage current => s.next (.sampled voltage current (s.react voltage current))
  | .setTarget target => s.next (.set target)
  | .command d => s.next (.commanded d (s.obey d))
  | .status => s

def replay (calls : List Call) : Status := calls.foldl step ⟨0, 0, some 0, none⟩

def TapChanger.sample (t : TapChanger) (voltage current : Int) : Action := (replay t.calls).react voltage current

def TapChanger.command (t : TapChanger) (direction : Direction) : Action := (replay t.calls).obey direction

def TapChanger.status (t : TapChanger) : Status := replay t.calls

/-! ## Tests -/

#guard TapChanger.sample ⟨⟨⟩, [.sample (-1) 4, .sample (-1) 4]⟩ (-1) 4 = .moved
#guard TapChanger.command ⟨⟨⟩, [.setTarget none, .command .up, .command .up]⟩ .up = .atEndStop
#guard TapChanger.status ⟨⟨⟩, [.sample 8 0]⟩ = ⟨-1, 1, some 0, some ⟨.down, 0, true⟩⟩

/-! ## Properties -/

def TapChanger.before (t : TapChanger) : TapChanger := { t with calls := t.calls.dropLast }

/-- The last call, with the answer that it got. -/
def lastEvent (sample : TapChanger → Int → Int → Action) (command : TapChanger → Direction → Action)
    (t : TapChanger) : Event :=
  match t.calls.getLast? with
  | none => .start
  | some (.sample voltage current) => .sampled voltage current (sample t.before voltage current)
  | some (.setTarget target) => .set target
  | some (.command d) => .commanded d (command t.before d)
  | some .status => .read

private theorem history_induction {P : TapChanger → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ calls call, P ⟨⟨⟩, calls⟩ → P ⟨⟨⟩, calls ++ [call]⟩) (t : TapChanger) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa using next _ call ih

private theorem replay_snoc (calls call) : replay (calls ++ [call]) = step (replay calls) call := by simp [replay]

private theorem last_step (t : TapChanger) : replay t.calls = (replay t.before.calls).next
    (lastEvent (fun t => (replay t.calls).react) (fun t => (replay t.calls).obey) t) := by
  induction t using history_induction with
  | start => rfl
  | next calls call _ =>
    simp only [replay_snoc, lastEvent, TapChanger.before, List.getLast?_concat, List.dropLast_concat]
    cases call <;> rfl

private theorem bounded (t : TapChanger) : (replay t.calls).tap.natAbs ≤ 2 := by
  induction t using history_induction with
  | start => decide
  | next calls call ih =>
    simp only [replay_snoc] at ih ⊢
    generalize replay calls = s at ih
    have move (d) (h : s.atStop d = false) : (s.tap + d.sign).natAbs ≤ 2 := by
      have := of_decide_eq_false h
      cases d <;> simp only [Direction.sign] at this ⊢ <;> omega
    cases call with
    | sample voltage current =>
      simp only [step]
      cases e : s.react voltage current with
      | moved => exact move _ (by clear move ih; grind [Status.react])
      | _ => exact ih
    | command d =>
      simp only [step]
      cases e : s.obey d with
      | moved => exact move _ (by clear move ih; grind [Status.obey])
      | _ => exact ih
    | _ => exact ih

theorem tap_stays_between_the_stops (t : TapChanger) :
    (TapChanger.status t).tap.natAbs ≤ 2 := bounded t

theorem moves_only_when_due_and_allowed (t : TapChanger) (voltage current : Int) :
    TapChanger.sample t voltage current = (TapChanger.status t).react voltage current := rfl

theorem commands_need_manual_mode (t : TapChanger) (direction : Direction) :
    TapChanger.command t direction =
      if (TapChanger.status t).target.isSome then .blocked
      else if (TapChanger.status t).atStop direction then .atEndStop else .moved := rfl

theorem tap_counts_the_moves (t : TapChanger) :
    ((TapChanger.status t).tap, (TapChanger.status t).operations) =
      positionAfter (TapChanger.status t.before) (lastEvent TapChanger.sample TapChanger.command t) := by
  rw [TapChanger.status, last_step t]
  rfl

theorem target_is_the_last_one_set (t : TapChanger) :
    (TapChanger.status t).target =
      targetAfter (TapChanger.status t.before) (lastEvent TapChanger.sample TapChanger.command t) := by
  rw [TapChanger.status, last_step t]
  rfl

theorem timer_runs_while_the_deviation_lasts (t : TapChanger) :
    (TapChanger.status t).timer =
      timerAfter (TapChanger.status t.before) (lastEvent TapChanger.sample TapChanger.command t) := by
  rw [TapChanger.status, last_step t]
  rfl

/-! ## Postcondition and correctness -/

structure Post (sample : TapChanger → Int → Int → Action) (command : TapChanger → Direction → Action)
    (status : TapChanger → Status) : Prop where
  tap_stays_between_the_stops : ∀ (t : TapChanger),
    (status t).tap.natAbs ≤ 2
  moves_only_when_due_and_allowed : ∀ (t : TapChanger) (voltage current : Int),
    sample t voltage current = (status t).react voltage current
  commands_need_manual_mode : ∀ (t : TapChanger) (direction : Direction),
    command t direction =
      if (status t).target.isSome then .blocked
      else if (status t).atStop direction then .atEndStop else .moved
  tap_counts_the_moves : ∀ (t : TapChanger),
    ((status t).tap, (status t).operations) =
      positionAfter (status t.before) (lastEvent sample command t)
  target_is_the_last_one_set : ∀ (t : TapChanger),
    (status t).target =
      targetAfter (status t.before) (lastEvent sample command t)
  timer_runs_while_the_deviation_lasts : ∀ (t : TapChanger),
    (status t).timer =
      timerAfter (status t.before) (lastEvent sample command t)

theorem correct : Post TapChanger.sample TapChanger.command TapChanger.status :=
  ⟨tap_stays_between_the_stops, moves_only_when_due_and_allowed, commands_need_manual_mode, tap_counts_the_moves,
    target_is_the_last_one_set, timer_runs_while_the_deviation_lasts⟩

theorem unique (sample command status) (h : Post sample command status) :
    (∀ t v c, sample t v c = TapChanger.sample t v c) ∧ (∀ t d, command t d = TapChanger.command t d) ∧
      ∀ t, status t = TapChanger.status t := by
  have a := h.moves_only_when_due_and_allowed
  have b (t d) : command t d = (status t).obey d := h.commands_need_manual_mode t d
  have last (t) : status t = (status t.before).next (lastEvent sample command t) := by
    rw [Status.next, ← h.tap_counts_the_moves, ← h.target_is_the_last_one_set,
      ← h.timer_runs_while_the_deviation_lasts]
  have same (t) : status t = replay t.calls := by
    induction t using history_induction with
    | start => exact last _
    | next calls call ih =>
      rw [last]
      simp only [replay_snoc, lastEvent, TapChanger.before, List.getLast?_concat, List.dropLast_concat, a, b, ih]
      cases call <;> rfl
  exact ⟨fun t v c => by rw [a, same]; rfl, fun t d => by rw [b, same]; rfl, same⟩

end TapChanging
