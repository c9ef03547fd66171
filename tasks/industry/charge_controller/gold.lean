-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ChargeController

/-! ## Implementation -/

inductive Phase | off | precharge | constantCurrent | constantVoltage | done | timedOut | overvoltage
  deriving DecidableEq

structure Status where
  phase : Phase
  paused : Bool
  elapsed : Nat
  delivered : Nat
  deriving DecidableEq

inductive Call where
  | plug | unplug | sample (voltage current temperature : Int) | status

structure Created

/-- An object is known by the calls made so far. -/
structure Charger where
  created : Created
  calls : List Call

def Phase.charging : Phase → Bool
  | .precharge | .constantCurrent | .constantVoltage => true
  | _ => false

def Phase.allowed (p : Phase) : Nat := if p = .precharge then 3 else 6

def Phase.progress (p : Phase) (voltage current : Int) : Phase :=
  if p = .precharge ∧ 3 ≤ voltage then .constantCurrent
  else if p = .constantCurrent ∧ 8 ≤ voltage then .constantVoltage
  else if p = .constantVoltage ∧ current ≤ 1 then .done else p

def Phase.timed (p : Phase) (elapsed : Nat) : Phase := if p.charging ∧ p.allowed ≤ elapsed then .timedOut else p

/-- Whether a call pauses the charger, lets it resume, or does neither. -/
def Call.pauses : Call → Option Bool
  | .sample _ _ heat => if heat < 0 ∨ 8 < heat then some true else if 1 ≤ heat ∧ heat ≤ 7 then some false else none
  | _ => none

def Call.starts (p : Phase) : Call → Bool
  | .plug => p = .off
  | .sample voltage _ _ => p = .done ∧ voltage ≤ 6
  | _ => false

/-- The current that a call adds to the cycle, if it counts as charging time. -/
def Call.charge (p : Phase) (paused : Bool) : Call → Option Nat
  | .sample voltage current _ => if p.charging ∧ voltage ≤ 9 ∧ paused = false then some current.toNat else none
  | _ => none

/-- The phase after a call, given the pause and the elapsed time that it leaves. -/
def Call.leadsTo (call : Call) (p : Phase) (paused : Bool) (elapsed : Nat) : Phase :=
  if call.starts p then .precharge else
  match call with
  | .unplug => .off
  | .sample voltage current _ =>
    if (p.charging ∨ p = .done) ∧ 9 < voltage then .overvoltage
    else if p.charging ∧ paused = false then (p.progress voltage current).timed elapsed else p
  | _ => p

def Call.time (call : Call) (s : Status) (paused : Bool) : Nat :=
  if call.starts s.phase then 0 else s.elapsed + (call.charge s.phase paused).toList.length

def Call.total (call : Call) (s : Status) (paused : Bool) : Nat :=
  if call.starts s.phase then 0 else s.delivered + (call.charge s.phase paused).getD 0

def step (s : Status) (call : Call) : Status :=
  let paused := call.pauses.getD s.paused
  ⟨call.leadsTo s.phase paused (call.time s paused), paused, call.time s paused, call.total s paused⟩

def state (calls : List Call) : Status := calls.foldl step ⟨.off, false, 0, 0⟩

def demand (s : Status) (voltage temperature : Int) : Int :=
  let ceiling := if 5 ≤ temperature then 2 else 4
  if s.paused ∨ s.phase.charging = false then 0 else if s.phase = .precharge then 1
  else if s.phase = .constantVoltage then min ceiling (9 - voltage) else ceiling

def Charger.sample (t : Charger) (voltage current temperature : Int) : Int :=
  demand (state (t.calls ++ [.sample voltage current temperature])) voltage temperature

def Charger.status (t : Charger) : Status := state t.calls

/-! ## Tests -/

#guard Charger.sample ⟨⟨⟩, [.plug]⟩ 3 1 5 = 2
#guard Charger.status ⟨⟨⟩, [.plug, .sample 3 1 3, .sample 8 4 3, .sample 8 1 3]⟩ = ⟨.done, false, 3, 6⟩

/-! ## Properties -/

def Charger.before (t : Charger) : Charger := ⟨t.created, t.calls.dropLast⟩

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem state_snoc (calls call) : state (calls ++ [call]) = step (state calls) call := by simp [state]

private theorem timed_ok (p : Phase) (n) : (p.timed n).charging → n < (p.timed n).allowed := by
  unfold Phase.timed
  split
  · nofun
  · next h => exact fun c => Nat.lt_of_not_le fun le => h ⟨c, le⟩

private theorem step_in_time (s : Status) (call) (ih : s.phase.charging → s.elapsed < s.phase.allowed) :
    (step s call).phase.charging → (step s call).elapsed < (step s call).phase.allowed := by
  simp only [step, Call.leadsTo, Call.time]
  generalize call.pauses.getD s.paused = paused
  by_cases start : call.starts s.phase = true
  · simp [start, Phase.allowed]
  · simp only [if_neg start]
    cases call with
    | unplug => nofun
    | sample voltage current heat =>
      dsimp only
      split
      · nofun
      · split
        · exact timed_ok _ _
        · next idle =>
          rw [Call.charge, if_neg fun h => idle ⟨h.1, h.2.2⟩]
          exact ih
    | _ => exact ih

theorem paused_until_well_inside (t : Charger) :
    (Charger.status t).paused = (t.calls.reverse.findSome? Call.pauses).getD false := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call ih =>
    simp only [Charger.status] at ih
    cases e : call.pauses <;> simp [Charger.status, state_snoc, step, e, ih]

theorem phases_follow_the_readings (t : Charger) :
    (Charger.status t).phase = t.calls.getLast?.elim .off fun call =>
      call.leadsTo (Charger.status t.before).phase (Charger.status t).paused (Charger.status t).elapsed := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call _ => simp [Charger.status, Charger.before, state_snoc, step]

theorem timer_counts_charging_samples (t : Charger) :
    (Charger.status t).elapsed =
      t.calls.getLast?.elim 0 fun call => call.time (Charger.status t.before) (Charger.status t).paused := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call _ => simp [Charger.status, Charger.before, state_snoc, step]

theorem charge_adds_up (t : Charger) :
    (Charger.status t).delivered =
      t.calls.getLast?.elim 0 fun call => call.total (Charger.status t.before) (Charger.status t).paused := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call _ => simp [Charger.status, Charger.before, state_snoc, step]

theorem never_charges_past_its_time (t : Charger) :
    (Charger.status t).phase.charging → (Charger.status t).elapsed < (Charger.status t).phase.allowed := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => nofun
  | snoc calls call ih => simp only [Charger.status, state_snoc]; exact step_in_time _ _ ih

theorem current_suits_the_new_phase (t : Charger) (voltage current temperature : Int) :
    Charger.sample t voltage current temperature =
      demand (Charger.status ⟨t.created, t.calls ++ [.sample voltage current temperature]⟩) voltage temperature := rfl

theorem no_current_when_unsafe (t : Charger) (voltage current temperature : Int) :
    9 < voltage ∨ temperature < 0 ∨ 8 < temperature → Charger.sample t voltage current temperature = 0 := by
  intro bad
  rw [Charger.sample, state_snoc]
  generalize state t.calls = s
  refine if_pos ?_
  obtain high | heat := bad
  · have : ¬ voltage ≤ 6 := by omega
    refine .inr ?_
    obtain ⟨p, _, _, _⟩ := s
    cases p <;> simp [step, Call.leadsTo, Call.starts, Phase.charging, high, this]
  · exact .inl (by simp [step, Call.pauses, heat])

/-! ## Postcondition and correctness -/

structure Post (sample : Charger → Int → Int → Int → Int) (status : Charger → Status) : Prop where
  paused_until_well_inside : ∀ t, (status t).paused = (t.calls.reverse.findSome? Call.pauses).getD false
  phases_follow_the_readings : ∀ t, (status t).phase = t.calls.getLast?.elim .off fun call =>
    call.leadsTo (status t.before).phase (status t).paused (status t).elapsed
  timer_counts_charging_samples : ∀ t,
    (status t).elapsed = t.calls.getLast?.elim 0 fun call => call.time (status t.before) (status t).paused
  charge_adds_up : ∀ t,
    (status t).delivered = t.calls.getLast?.elim 0 fun call => call.total (status t.before) (status t).paused
  never_charges_past_its_time : ∀ t, (status t).phase.charging → (status t).elapsed < (status t).phase.allowed
  current_suits_the_new_phase : ∀ t voltage current temperature, sample t voltage current temperature =
    demand (status ⟨t.created, t.calls ++ [.sample voltage current temperature]⟩) voltage temperature
  no_current_when_unsafe : ∀ t voltage current temperature,
    9 < voltage ∨ temperature < 0 ∨ 8 < temperature → sample t voltage current temperature = 0

theorem correct : Post Charger.sample Charger.status :=
  ⟨paused_until_well_inside, phases_follow_the_readings, timer_counts_charging_samples, charge_adds_up,
    never_charges_past_its_time, current_suits_the_new_phase, no_current_when_unsafe⟩

theorem unique (sample status) (h : Post sample status) :
    (∀ t v c heat, sample t v c heat = Charger.sample t v c heat) ∧ ∀ t, status t = Charger.status t := by
  have next (t : Charger) (e : t.calls = [] ∨ status t.before = Charger.status t.before) :
      status t = Charger.status t := by
    have paused := (h.paused_until_well_inside t).trans (paused_until_well_inside t).symm
    show Status.mk (status t).phase (status t).paused (status t).elapsed (status t).delivered =
      ⟨t.status.phase, t.status.paused, t.status.elapsed, t.status.delivered⟩
    rw [h.phases_follow_the_readings t, phases_follow_the_readings t, h.timer_counts_charging_samples t,
      timer_counts_charging_samples t, h.charge_adds_up t, charge_adds_up t, paused]
    obtain e | e := e <;> rw [e] <;> rfl
  have same (t) : status t = Charger.status t := by
    obtain ⟨k, calls⟩ := t
    induction calls using snoc_induction with
    | nil => exact next _ (.inl rfl)
    | snoc calls call ih => exact next _ (.inr (by simpa only [Charger.before, List.dropLast_concat] using ih))
  exact ⟨fun t _ _ _ => by rw [h.current_suits_the_new_phase, same]; rfl, same⟩

end ChargeController
