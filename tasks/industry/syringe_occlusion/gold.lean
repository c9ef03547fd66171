-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SyringeOcclusion

/-! ## Implementation -/

inductive Mode | stopped | running | waiting | locked
  deriving DecidableEq

inductive Alarm | limit | excess | rising
  deriving DecidableEq

structure Reply where
  units : Int
  alarm : Option Alarm
  deriving DecidableEq

structure Control where
  mode : Mode
  trace : List Int
  restarts : Nat
  waited : Nat
  deriving DecidableEq

inductive Call where
  | start | stop | reading (pressure : Int) | control | delivered

structure Created

/-- An object is known by the calls made so far. -/
structure Pump where
  created : Created
  calls : List Call

def baseline (trace : List Int) : Int := (trace.take 2).min?.getD 0

def detect (trace : List Int) (pressure : Int) : Option Alarm :=
  if 9 ≤ pressure then some .limit
  else if 2 ≤ trace.length ∧ baseline trace + 5 ≤ pressure then some .excess
  else if 3 ≤ trace.length ∧ (pressure :: trace.reverse.take 3).Pairwise (· > ·) then some .rising else none

def backOff (trace : List Int) (pressure : Int) : Nat := min trace.length ((pressure - baseline trace + 1) / 2).toNat

def Control.reply (c : Control) (pressure : Int) : Reply :=
  if c.mode ≠ .running then ⟨0, none⟩
  else if detect c.trace pressure = none then ⟨1, none⟩ else ⟨-(backOff c.trace pressure : Int), detect c.trace pressure⟩

def Control.next (c : Control) : Call → Control
  | .start => if c.mode = .stopped then ⟨.running, [], 0, 0⟩ else c
  | .stop => { c with mode := .stopped }
  | .reading pressure =>
    if c.mode = .running then
      if detect c.trace pressure = none then { c with trace := c.trace ++ [pressure] }
      else if c.restarts < 2 then { c with mode := .waiting } else { c with mode := .locked }
    else if c.mode = .waiting then
      if pressure ≤ baseline c.trace + 1 then ⟨.running, [], c.restarts + 1, 0⟩
      else if c.waited < 2 then { c with waited := c.waited + 1 } else { c with mode := .locked, waited := c.waited + 1 }
    else c
  | _ => c

def Call.moves (reply : Int → Reply) : Call → Int
  | .reading pressure => (reply pressure).units
  | _ => 0

def state (calls : List Call) : Control × Int :=
  calls.foldl (fun s call => (s.1.next call, s.2 + call.moves s.1.reply)) (⟨.stopped, [], 0, 0⟩, 0)

def Pump.reading (t : Pump) (pressure : Int) : Reply := (state t.calls).1.reply pressure

def Pump.control (t : Pump) : Control := (state t.calls).1

def Pump.delivered (t : Pump) : Int := (state t.calls).2

/-! ## Tests -/

#guard Pump.reading ⟨⟨⟩, [.start, .reading 1, .reading 2, .reading 3]⟩ 4 = ⟨-2, some .rising⟩
#guard Pump.control ⟨⟨⟩, [.start, .reading 2, .reading 9, .reading 3]⟩ = ⟨.running, [], 1, 0⟩
#guard Pump.delivered ⟨⟨⟩, [.start, .reading 2, .reading 2]⟩ = 2

/-! ## Properties -/

/-- Drawing back `n` units brings the pressure to the baseline or empties the run, and fewer would not do. -/
def justEnough (trace : List Int) (pressure n : Int) : Bool :=
  0 ≤ n ∧ n ≤ trace.length ∧ (n = trace.length ∨ pressure - 2 * n ≤ baseline trace) ∧
    (n = 0 ∨ baseline trace < pressure - 2 * (n - 1))

def properMove (c : Control) (pressure : Int) (r : Reply) : Bool :=
  if r.alarm.isSome then justEnough c.trace pressure (-r.units) else r.units = if c.mode = .running then 1 else 0

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem state_snoc (calls call) : state (calls ++ [call]) =
    ((state calls).1.next call, (state calls).2 + call.moves (state calls).1.reply) := by simp [state]

private def Safe (c : Control) (net : Int) : Prop :=
  0 ≤ net ∧ c.restarts ≤ 2 ∧ (c.mode = .running → c.trace.length ≤ net) ∧ (c.mode = .waiting → c.restarts < 2)

private theorem safe (calls) : Safe (state calls).1 (state calls).2 := by
  induction calls using snoc_induction with
  | nil => simp [Safe, state]
  | snoc calls call ih =>
    rw [state_snoc]
    generalize state calls = s at ih
    obtain ⟨⟨mode, trace, restarts, waited⟩, net⟩ := s
    cases mode <;> simp [Safe] at ih <;> cases call <;>
      simp only [Control.next, Call.moves, Control.reply, reduceCtorEq, ↓reduceIte, ne_eq, not_true, not_false_iff] <;>
      (repeat' split) <;> simp [Safe, backOff] <;> omega

theorem alarms_only_while_running (t : Pump) (pressure : Int) :
    (Pump.reading t pressure).alarm =
      if (Pump.control t).mode = .running then detect (Pump.control t).trace pressure else none := by
  show ((Pump.control t).reply pressure).alarm = _
  generalize Pump.control t = c
  by_cases m : c.mode = .running <;> by_cases d : detect c.trace pressure = none <;> simp [Control.reply, m, d]

theorem strokes_or_backs_off_just_enough (t : Pump) (pressure : Int) :
    properMove (Pump.control t) pressure (Pump.reading t pressure) = true := by
  show properMove (Pump.control t) pressure ((Pump.control t).reply pressure) = true
  generalize Pump.control t = c
  have enough : justEnough c.trace pressure (backOff c.trace pressure) = true :=
    decide_eq_true (by unfold backOff; omega)
  by_cases m : c.mode = .running <;> cases d : detect c.trace pressure <;> simp [properMove, Control.reply, m, d, enough]

theorem modes_follow_the_calls (t : Pump) :
    Pump.control t =
      t.calls.getLast?.elim ⟨.stopped, [], 0, 0⟩ (Pump.control ⟨t.created, t.calls.dropLast⟩).next := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call _ => simp [Pump.control, state_snoc]

theorem volume_is_conserved (t : Pump) :
    Pump.delivered t = (t.calls.zipIdx.map fun p => p.1.moves (Pump.reading ⟨t.created, t.calls.take p.2⟩)).sum := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call ih =>
    simp only [Pump.delivered, state_snoc, List.zipIdx_append, List.map_append, List.sum_append] at ih ⊢
    rw [ih]
    congr 1
    · refine congrArg List.sum (List.map_congr_left fun (c, i) m => ?_)
      simp only [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' m).1)]
    · cases call <;> simp [Call.moves, Pump.reading]

theorem never_draws_back_too_much (t : Pump) : 0 ≤ Pump.delivered t := (safe t.calls).1

theorem restarts_are_limited (t : Pump) : (Pump.control t).restarts ≤ 2 := (safe t.calls).2.1

/-! ## Postcondition and correctness -/

structure Post (reading : Pump → Int → Reply) (control : Pump → Control) (delivered : Pump → Int) : Prop where
  alarms_only_while_running : ∀ t pressure,
    (reading t pressure).alarm = if (control t).mode = .running then detect (control t).trace pressure else none
  strokes_or_backs_off_just_enough : ∀ t pressure, properMove (control t) pressure (reading t pressure) = true
  modes_follow_the_calls : ∀ t,
    control t = t.calls.getLast?.elim ⟨.stopped, [], 0, 0⟩ (control ⟨t.created, t.calls.dropLast⟩).next
  volume_is_conserved : ∀ t,
    delivered t = (t.calls.zipIdx.map fun p => p.1.moves (reading ⟨t.created, t.calls.take p.2⟩)).sum
  never_draws_back_too_much : ∀ t, 0 ≤ delivered t
  restarts_are_limited : ∀ t, (control t).restarts ≤ 2

theorem correct : Post Pump.reading Pump.control Pump.delivered :=
  ⟨alarms_only_while_running, strokes_or_backs_off_just_enough, modes_follow_the_calls, volume_is_conserved,
    never_draws_back_too_much, restarts_are_limited⟩

private theorem same_reply {c pressure} {a b : Reply} (alarm : a.alarm = b.alarm)
    (p : properMove c pressure a = true) (q : properMove c pressure b = true) : a = b := by
  obtain ⟨x, u⟩ := a
  obtain ⟨y, _⟩ := b
  cases alarm
  congr 1
  cases u with
  | none => exact (of_decide_eq_true p).trans (of_decide_eq_true q).symm
  | some _ =>
    simp only [properMove, Option.isSome_some, ↓reduceIte, justEnough, decide_eq_true_eq] at p q
    omega

theorem unique (reading control delivered) (h : Post reading control delivered) :
    (∀ t p, reading t p = Pump.reading t p) ∧ (∀ t, control t = Pump.control t) ∧
      ∀ t, delivered t = Pump.delivered t := by
  have controls (t) : control t = Pump.control t := by
    obtain ⟨k, calls⟩ := t
    induction calls using snoc_induction with
    | nil => exact h.modes_follow_the_calls _
    | snoc calls call ih =>
      rw [h.modes_follow_the_calls, modes_follow_the_calls]
      simp only [List.dropLast_concat, ih]
  have replies (t p) : reading t p = Pump.reading t p :=
    same_reply (by rw [h.alarms_only_while_running, alarms_only_while_running, controls])
      (controls t ▸ h.strokes_or_backs_off_just_enough t p) (strokes_or_backs_off_just_enough t p)
  refine ⟨replies, controls, fun t => ?_⟩
  rw [h.volume_is_conserved, volume_is_conserved, show reading = Pump.reading from funext fun t => funext (replies t)]

end SyringeOcclusion
