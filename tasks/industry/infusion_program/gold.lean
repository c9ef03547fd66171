-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace InfusionProgram

/-! ## Implementation -/

inductive Line | primary | secondary
  deriving DecidableEq

inductive Verdict | accepted | outOfRange | noPrimary | busy
  deriving DecidableEq

inductive Mode | idle | primary | secondary | keepOpen | paused | pauseAlarm
  deriving DecidableEq

structure Channel where
  rate : Nat
  remaining : Nat
  infused : Nat
  deriving DecidableEq

structure Status where
  primary : Channel
  secondary : Channel
  keptOpen : Nat
  pausedFor : Option Nat
  deriving DecidableEq

structure Report where
  delivered : Nat
  mode : Mode
  deriving DecidableEq

inductive Call where
  | program (line : Line) (rate volume : Nat) | setPaused (paused : Bool) | run (minutes : Nat) | status

structure Created where
  maxRate : Nat
  keepOpenRate : Nat

/-- An object is known by the calls made so far. -/
structure Pump where
  created : Created
  calls : List Call

def Pump.after (p : Pump) (call : Call) : Pump := { p with calls := p.calls ++ [call] }

def Line.serving : Line → Mode
  | .primary => .primary
  | .secondary => .secondary

def Status.channel (s : Status) : Line → Channel
  | .primary => s.primary
  | .secondary => s.secondary

def Status.total (s : Status) : Nat := s.primary.infused + s.secondary.infused + s.keptOpen

def Status.mode (s : Status) : Mode :=
  match s.pausedFor with
  | some minutes => if 3 ≤ minutes then .pauseAlarm else .paused
  | none =>
    if 0 < s.secondary.remaining then .secondary
    else if 0 < s.primary.remaining then .primary
    else if 0 < s.primary.rate then .keepOpen else .idle

def Status.load (s : Status) (rate volume : Nat) : Line → Status
  | .primary => { s with primary := ⟨rate, volume, s.primary.infused⟩ }
  | .secondary => { s with secondary := ⟨rate, volume, s.secondary.infused⟩ }

/-- Give this volume, or what is left if that is less. -/
def Channel.give (c : Channel) (volume : Nat) : Channel :=
  ⟨c.rate, c.remaining - volume, c.infused + min c.remaining volume⟩

def Channel.minutesLeft (c : Channel) : Nat := (c.remaining + c.rate - 1) / c.rate

def advance (c : Created) (s : Status) (minutes : Nat) : Status :=
  match s.pausedFor with
  | some earlier => { s with pausedFor := some (earlier + minutes) }
  | none =>
    let rest := minutes - s.secondary.minutesLeft
    ⟨s.primary.give (s.primary.rate * rest), s.secondary.give (s.secondary.rate * minutes),
      s.keptOpen + min c.keepOpenRate s.primary.rate * (rest - s.primary.minutesLeft), none⟩

def judge (c : Created) (s : Status) (line : Line) (rate volume : Nat) : Verdict :=
  if rate = 0 ∨ c.maxRate < rate ∨ volume = 0 then .outOfRange
  else if line = .secondary ∧ s.primary.remaining = 0 then .noPrimary
  else if s.mode = line.serving then .busy else .accepted

def step (c : Created) (s : Status) : Call → Status
  | .program line rate volume => if judge c s line rate volume = .accepted then s.load rate volume line else s
  | .setPaused paused => { s with pausedFor := if paused then some (s.pausedFor.getD 0) else none }
  | .run minutes => advance c s minutes
  | .status => s

def state (p : Pump) : Status := p.calls.foldl (step p.created) ⟨⟨0, 0, 0⟩, ⟨0, 0, 0⟩, 0, none⟩

def Pump.program (p : Pump) (line : Line) (rate volume : Nat) : Verdict := judge p.created (state p) line rate volume

def Pump.run (p : Pump) (minutes : Nat) : Report :=
  let later := advance p.created (state p) minutes
  ⟨later.total - (state p).total, later.mode⟩

def Pump.status (p : Pump) : Status := state p

/-! ## Tests -/

#guard Pump.program ⟨⟨5, 1⟩, []⟩ .secondary 2 9 = .noPrimary
#guard Pump.run ⟨⟨10, 2⟩, [.program .primary 4 14, .run 1, .program .secondary 3 7, .run 2]⟩ 6 = ⟨15, .keepOpen⟩
#guard Pump.status ⟨⟨8, 3⟩, [.program .primary 5 20, .run 1, .setPaused true, .run 2]⟩ =
  ⟨⟨5, 15, 5⟩, ⟨0, 0, 0⟩, 0, some 2⟩

/-! ## Properties -/

def Call.minutes : Call → Nat
  | .run minutes => minutes
  | _ => 0

def Call.volumeFor (line : Line) : Call → Nat
  | .program l _ volume => if l = line then volume else 0
  | _ => 0

/-- The status after one minute spent in the present mode. -/
def Status.nextMinute (s : Status) (keepOpenRate : Nat) : Status :=
  match s.mode with
  | .idle => s
  | .primary => { s with primary := s.primary.give s.primary.rate }
  | .secondary => { s with secondary := s.secondary.give s.secondary.rate }
  | .keepOpen => { s with keptOpen := s.keptOpen + min keepOpenRate s.primary.rate }
  | .paused | .pauseAlarm => { s with pausedFor := s.pausedFor.map (· + 1) }

private theorem history_induction {P : Pump → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ p call, P p → P (p.after call)) (p : Pump) : P p := by
  obtain ⟨c, calls⟩ := p
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Pump.after] using next _ call ih

private theorem state_after (p : Pump) (call : Call) : state (p.after call) = step p.created (state p) call := by
  simp [state, Pump.after]

private theorem left_le (c : Channel) (h : 0 < c.rate) (k : Nat) : c.minutesLeft ≤ k ↔ c.remaining ≤ c.rate * k := by
  rw [Channel.minutesLeft, Nat.div_le_iff_le_mul_add_pred h]
  omega

private theorem left_give (c : Channel) (n : Nat) : (c.give (c.rate * n)).minutesLeft = c.minutesLeft - n := by
  by_cases h : c.rate = 0
  · simp [Channel.minutesLeft, Channel.give, h]
  have same (k) : (c.give (c.rate * n)).minutesLeft ≤ k ↔ c.minutesLeft ≤ k + n := by
    rw [left_le c (by omega), left_le (c.give _) (Nat.pos_of_ne_zero h), Nat.mul_add]
    exact Nat.sub_le_iff_le_add
  have := same (c.minutesLeft - n)
  have := same (c.give (c.rate * n)).minutesLeft
  omega

private theorem give_give (c : Channel) (a b : Nat) : (c.give a).give b = c.give (a + b) := by
  simp only [Channel.give, Channel.mk.injEq, true_and]
  omega

private theorem give_rate (c : Channel) (a : Nat) : (c.give a).rate = c.rate := rfl

private theorem advance_zero (c : Created) (s : Status) : advance c s 0 = s := by
  obtain ⟨_, _, _, _ | _⟩ := s <;> simp [advance, Channel.give]

private theorem advance_add (c : Created) (s : Status) (a b : Nat) :
    advance c s (a + b) = advance c (advance c s a) b := by
  have split (a b n : Nat) : a + b - n = a - n + (b - (n - a)) := by omega
  obtain ⟨_, _, _, _ | _⟩ := s
  · simp only [advance, left_give, give_give, give_rate, split, Nat.mul_add, Nat.add_assoc]
  · simp [advance, Nat.add_assoc]

private def Sound (c : Created) (s : Status) : Prop :=
  s.primary.rate ≤ c.maxRate ∧ s.secondary.rate ≤ c.maxRate ∧
    (s.primary.rate = 0 → s.primary.remaining = 0) ∧ (s.secondary.rate = 0 → s.secondary.remaining = 0)

private theorem sound_advance {c : Created} {s : Status} (h : Sound c s) (n : Nat) : Sound c (advance c s n) := by
  unfold advance
  split
  · exact h
  · exact ⟨h.1, h.2.1, fun e => by simp [Channel.give, h.2.2.1 e], fun e => by simp [Channel.give, h.2.2.2 e]⟩

private theorem sound (p : Pump) : Sound p.created (state p) := by
  induction p using history_induction with
  | start => simp [Sound, state]
  | next p call ih =>
    rw [state_after]
    show Sound p.created _
    cases call with
    | program line rate volume =>
      rw [step]
      split
      · have : rate ≠ 0 ∧ rate ≤ p.created.maxRate := by grind [judge]
        cases line <;> simp only [Sound, Status.load] at ih ⊢ <;> omega
      · exact ih
    | run n => exact sound_advance ih n
    | _ => exact ih

private theorem one_minus_left (c : Channel) (h : c.rate = 0 → c.remaining = 0) :
    1 - c.minutesLeft = if 0 < c.remaining then 0 else 1 := by
  by_cases e : c.rate = 0
  · simp [Channel.minutesLeft, e, h e]
  · have := left_le c (by omega) 0
    split <;> omega

private theorem advance_one {c : Created} {s : Status} (h : Sound c s) :
    advance c s 1 = s.nextMinute c.keepOpenRate := by
  have a := one_minus_left _ h.2.2.1
  have b := one_minus_left _ h.2.2.2
  obtain ⟨⟨r, v, _⟩, ⟨_, w, _⟩, _, _ | m⟩ := s
  · cases w <;> cases v <;> cases r <;> simp [advance, Status.nextMinute, Status.mode, Channel.give, a, b]
  · by_cases long : 3 ≤ m <;> simp [advance, Status.nextMinute, Status.mode, long]

private theorem advance_total {c : Created} {s : Status} (h : Sound c s) (n : Nat) :
    (advance c s n).total ≤ s.total + c.maxRate * n := by
  induction n with
  | zero => simp [advance_zero]
  | succ n ih =>
    have k := sound_advance h n
    rw [advance_add, advance_one k, Nat.mul_succ, Status.nextMinute]
    obtain ⟨_, _, -⟩ := k
    split <;> simp only [Status.total, Channel.give] at ih ⊢ <;> omega

theorem never_exceeds_max_rate (p : Pump) :
    (Pump.status p).total ≤ p.created.maxRate * (p.calls.map Call.minutes).sum := by
  unfold Pump.status
  induction p using history_induction with
  | start => simp [state, Status.total]
  | next p call ih =>
    have : (step p.created (state p) call).total ≤ (state p).total + p.created.maxRate * call.minutes := by
      cases call with
      | program line => rw [step]; split <;> cases line <;> exact Nat.le_refl _
      | run n => exact advance_total (sound p) n
      | _ => exact Nat.le_refl _
    rw [state_after]
    simp [Pump.after, Nat.mul_add]
    omega

theorem never_exceeds_programmed_volume (p : Pump) (line : Line) :
    let c := (Pump.status p).channel line
    c.infused + c.remaining ≤ (p.calls.map (Call.volumeFor line)).sum := by
  dsimp only [Pump.status]
  induction p using history_induction with
  | start => cases line <;> simp [state, Status.channel]
  | next p call ih =>
    rw [state_after]
    simp only [Pump.after, List.map_append, List.sum_append_nat, List.map_singleton, List.sum_singleton]
    cases call with
    | program l =>
      rw [step]
      split
      · cases line <;> cases l <;> simp [Status.channel, Status.load, Call.volumeFor] at ih ⊢ <;> omega
      · omega
    | run n =>
      rw [step, advance]
      split <;> cases line <;> simp only [Status.channel, Channel.give] at ih ⊢ <;> omega
    | _ => cases line <;> exact ih

theorem starts_idle (c : Created) : Pump.status ⟨c, []⟩ = ⟨⟨0, 0, 0⟩, ⟨0, 0, 0⟩, 0, none⟩ := rfl

theorem first_failed_check_decides (p : Pump) (line : Line) (rate volume : Nat) :
    let inRange := 0 < rate ∧ rate ≤ p.created.maxRate ∧ 0 < volume
    let backed := line = .primary ∨ 0 < (Pump.status p).primary.remaining
    (Pump.program p line rate volume = .outOfRange ↔ ¬ inRange) ∧
    (Pump.program p line rate volume = .noPrimary ↔ inRange ∧ ¬ backed) ∧
    (Pump.program p line rate volume = .accepted ↔ inRange ∧ backed ∧ (Pump.status p).mode ≠ line.serving) := by
  cases line <;> grind [Pump.program, Pump.status, judge]

theorem only_accepted_programs_load (p : Pump) (line : Line) (rate volume : Nat) :
    Pump.status (p.after (.program line rate volume)) =
      if Pump.program p line rate volume = .accepted then (Pump.status p).load rate volume line else Pump.status p :=
  state_after ..

theorem pause_keeps_the_program (p : Pump) (paused : Bool) :
    let s := Pump.status p
    Pump.status (p.after (.setPaused paused)) =
      { s with pausedFor := if paused then some (s.pausedFor.getD 0) else none } :=
  state_after ..

theorem minute_follows_the_mode (p : Pump) :
    Pump.status (p.after (.run 1)) = (Pump.status p).nextMinute p.created.keepOpenRate :=
  (state_after ..).trans (advance_one (sound p))

theorem runs_add_up (p : Pump) (a b : Nat) :
    Pump.status (p.after (.run (a + b))) = Pump.status ((p.after (.run a)).after (.run b)) := by
  simp only [Pump.status, state_after]
  exact advance_add ..

theorem no_time_no_change (p : Pump) : ∀ call ∈ [Call.status, .run 0], Pump.status (p.after call) = Pump.status p := by
  simp [Pump.status, state_after, step, advance_zero]

theorem report_agrees_with_status (p : Pump) (minutes : Nat) :
    let later := Pump.status (p.after (.run minutes))
    Pump.run p minutes = ⟨later.total - (Pump.status p).total, later.mode⟩ := by
  simp only [Pump.status, state_after, step, Pump.run]

/-! ## Postcondition and correctness -/

structure Post (program : Pump → Line → Nat → Nat → Verdict) (run : Pump → Nat → Report) (status : Pump → Status) :
    Prop where
  never_exceeds_max_rate : ∀ p : Pump, (status p).total ≤ p.created.maxRate * (p.calls.map Call.minutes).sum
  never_exceeds_programmed_volume : ∀ (p : Pump) (line : Line),
    let c := (status p).channel line
    c.infused + c.remaining ≤ (p.calls.map (Call.volumeFor line)).sum
  starts_idle : ∀ c : Created, status ⟨c, []⟩ = ⟨⟨0, 0, 0⟩, ⟨0, 0, 0⟩, 0, none⟩
  first_failed_check_decides : ∀ (p : Pump) (line : Line) (rate volume : Nat),
    let inRange := 0 < rate ∧ rate ≤ p.created.maxRate ∧ 0 < volume
    let backed := line = .primary ∨ 0 < (status p).primary.remaining
    (program p line rate volume = .outOfRange ↔ ¬ inRange) ∧
    (program p line rate volume = .noPrimary ↔ inRange ∧ ¬ backed) ∧
    (program p line rate volume = .accepted ↔ inRange ∧ backed ∧ (status p).mode ≠ line.serving)
  only_accepted_programs_load : ∀ (p : Pump) (line : Line) (rate volume : Nat),
    status (p.after (.program line rate volume)) =
      if program p line rate volume = .accepted then (status p).load rate volume line else status p
  pause_keeps_the_program : ∀ (p : Pump) (paused : Bool),
    let s := status p
    status (p.after (.setPaused paused)) = { s with pausedFor := if paused then some (s.pausedFor.getD 0) else none }
  minute_follows_the_mode : ∀ p : Pump, status (p.after (.run 1)) = (status p).nextMinute p.created.keepOpenRate
  runs_add_up : ∀ (p : Pump) (a b : Nat), status (p.after (.run (a + b))) = status ((p.after (.run a)).after (.run b))
  no_time_no_change : ∀ p : Pump, ∀ call ∈ [Call.status, .run 0], status (p.after call) = status p
  report_agrees_with_status : ∀ (p : Pump) (minutes : Nat),
    let later := status (p.after (.run minutes))
    run p minutes = ⟨later.total - (status p).total, later.mode⟩

theorem correct : Post Pump.program Pump.run Pump.status :=
  ⟨never_exceeds_max_rate, never_exceeds_programmed_volume, starts_idle, first_failed_check_decides,
    only_accepted_programs_load, pause_keeps_the_program, minute_follows_the_mode, runs_add_up, no_time_no_change,
    report_agrees_with_status⟩

private theorem same_verdict {a b : Verdict} (range : a = .outOfRange ↔ b = .outOfRange)
    (primary : a = .noPrimary ↔ b = .noPrimary) (ok : a = .accepted ↔ b = .accepted) : a = b := by
  cases a <;> cases b <;> simp_all

theorem unique (program run status) (h : Post program run status) :
    (∀ p line rate volume, program p line rate volume = Pump.program p line rate volume) ∧
    (∀ p minutes, run p minutes = Pump.run p minutes) ∧ ∀ p, status p = Pump.status p := by
  have verdict (p) (e : status p = Pump.status p) (line rate volume) :
      program p line rate volume = Pump.program p line rate volume := by
    have a := h.first_failed_check_decides p line rate volume
    have b := first_failed_check_decides p line rate volume
    rw [e] at a
    exact same_verdict (a.1.trans b.1.symm) (a.2.1.trans b.2.1.symm) (a.2.2.trans b.2.2.symm)
  have same (p) : status p = Pump.status p := by
    induction p using history_induction with
    | start c => exact h.starts_idle c
    | next p call ih =>
      cases call with
      | program => rw [h.only_accepted_programs_load, only_accepted_programs_load, verdict p ih, ih]
      | setPaused => rw [h.pause_keeps_the_program, pause_keeps_the_program, ih]
      | status => rw [h.no_time_no_change _ _ (by simp), no_time_no_change _ _ (by simp), ih]
      | run n =>
        induction n with
        | zero => rw [h.no_time_no_change _ _ (by simp), no_time_no_change _ _ (by simp), ih]
        | succ n ih => rw [h.runs_add_up, runs_add_up, h.minute_follows_the_mode, minute_follows_the_mode, ih]
  exact ⟨fun p => verdict p (same p),
    fun p n => by rw [h.report_agrees_with_status, report_agrees_with_status, same, same], same⟩

end InfusionProgram
