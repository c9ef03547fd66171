-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace GasSwitchover

/-! ## Implementation -/

inductive Alarm | oxygenFailed | airFailed | reserveLow | noOxygen | shortfall
  deriving DecidableEq

structure Delivery where
  pipedOxygen : Nat
  cylinderOxygen : Nat
  air : Nat
  oxygenPercent : Option Nat
  deriving DecidableEq

structure Status where
  setting : Nat
  oxygenOk : Bool
  airOk : Bool
  reserve : Nat
  alarms : List Alarm
  deriving DecidableEq

inductive Call where
  | adjust (setting : Int) | sense (oxygenPressure airPressure : Int) | deliver (volume : Int) | acknowledge | status
  deriving DecidableEq

structure Created where
  reserve : Int

/-- An object is known by the calls made so far. -/
structure Blender where
  created : Created
  calls : List Call

def allAlarms : List Alarm := [.oxygenFailed, .airFailed, .reserveLow, .noOxygen, .shortfall]

def decisive (pressure : Int) : Option Bool := if pressure < 3 then some false else if 5 ≤ pressure then some true else none

def Call.sets : Call → Option Nat
  | .adjust setting => if 0 ≤ setting ∧ setting ≤ 8 then some setting.toNat else none
  | _ => none

def Call.oxygen : Call → Option Bool
  | .sense pressure _ => decisive pressure
  | _ => none

def Call.air : Call → Option Bool
  | .sense _ pressure => decisive pressure
  | _ => none

def wanted (s : Status) (volume : Int) : Nat := if s.airOk then (volume.toNat * s.setting + 7) / 8 else volume.toNat

def percent (oxygen air : Nat) : Option Nat :=
  if oxygen + air = 0 then none else some ((100 * oxygen + 21 * air) / (oxygen + air))

def blend (s : Status) (volume : Int) : Delivery :=
  let oxygen := if s.oxygenOk then wanted s volume else min (wanted s volume) s.reserve
  let air := if s.airOk then volume.toNat - oxygen else 0
  ⟨if s.oxygenOk then oxygen else 0, if s.oxygenOk then 0 else oxygen, air, percent oxygen air⟩

def Call.draws (answer : Int → Delivery) : Call → Nat
  | .deliver volume => (answer volume).cylinderOxygen
  | _ => 0

def present (oxygenOk airOk : Bool) (reserve : Nat) : Alarm → Bool
  | .oxygenFailed => !oxygenOk
  | .airFailed => !airOk
  | .reserveLow => reserve ≤ 2
  | .noOxygen => !oxygenOk && reserve = 0
  | .shortfall => false

/-- The call leaves an earlier alarm on, or is a breath that falls short. -/
def latches (before : Status) (alarm : Alarm) : Call → Bool
  | .acknowledge => false
  | .deliver volume =>
    alarm ∈ before.alarms || alarm = .shortfall && !before.oxygenOk && before.reserve < wanted before volume
  | _ => alarm ∈ before.alarms

def withAlarms (setting : Nat) (oxygenOk airOk : Bool) (reserve : Nat) (held : Alarm → Bool) : Status :=
  ⟨setting, oxygenOk, airOk, reserve, allAlarms.filter fun a => present oxygenOk airOk reserve a || held a⟩

def step (s : Status) (call : Call) : Status :=
  withAlarms (call.sets.getD s.setting) (call.oxygen.getD s.oxygenOk) (call.air.getD s.airOk)
    (s.reserve - call.draws (blend s)) (latches s · call)

def state (reserve : Int) (calls : List Call) : Status :=
  calls.foldl step (withAlarms 2 true true reserve.toNat fun _ => false)

def Blender.deliver (t : Blender) (volume : Int) : Delivery := blend (state t.created.reserve t.calls) volume

def Blender.status (t : Blender) : Status := state t.created.reserve t.calls

/-! ## Tests -/

#guard Blender.deliver ⟨⟨5⟩, [.adjust 4, .sense 2 4]⟩ 6 = ⟨0, 3, 3, some 60⟩
#guard Blender.status ⟨⟨5⟩, [.sense 2 4, .deliver 4, .sense 5 5]⟩ = ⟨2, true, true, 4, [.oxygenFailed]⟩

/-! ## Properties -/

def Blender.before (t : Blender) : Blender := ⟨t.created, t.calls.dropLast⟩

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem state_snoc (r calls call) : state r (calls ++ [call]) = step (state r calls) call := by simp [state]

private theorem latest {α} (field : Status → α) (change : Call → Option α)
    (h : ∀ s call, field (step s call) = (change call).getD (field s)) (r : Int) (calls : List Call) :
    field (state r calls) = (calls.reverse.findSome? change).getD (field (state r [])) := by
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call ih => cases e : change call <;> simp [state_snoc, h, e, ih]

private theorem percent_rich (oxygen air) : (percent oxygen air).all (21 ≤ ·) = true := by
  unfold percent
  split
  · rfl
  · exact decide_eq_true ((Nat.le_div_iff_mul_le (by omega)).2 (by omega))

theorem latest_valid_setting (t : Blender) :
    (Blender.status t).setting = (t.calls.reverse.findSome? Call.sets).getD 2 :=
  latest (·.setting) Call.sets (fun _ _ => rfl) _ _

theorem oxygen_follows_decisive_pressure (t : Blender) :
    (Blender.status t).oxygenOk = (t.calls.reverse.findSome? Call.oxygen).getD true :=
  latest (·.oxygenOk) Call.oxygen (fun _ _ => rfl) _ _

theorem air_follows_decisive_pressure (t : Blender) :
    (Blender.status t).airOk = (t.calls.reverse.findSome? Call.air).getD true :=
  latest (·.airOk) Call.air (fun _ _ => rfl) _ _

theorem reserve_is_conserved (t : Blender) :
    (Blender.status t).reserve + t.calls.getLast?.elim 0 (Call.draws (Blender.deliver t.before)) =
      if t.calls.isEmpty then t.created.reserve.toNat else (Blender.status t.before).reserve := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call _ =>
    have enough (s : Status) : call.draws (blend s) ≤ s.reserve := by
      cases call <;> simp only [Call.draws, blend, Nat.zero_le]
      split <;> omega
    rw [if_neg (by simp)]
    simp only [Blender.status, Blender.before, state_snoc, List.dropLast_concat, List.getLast?_concat]
    exact Nat.sub_add_cancel (enough _)

theorem alarms_are_latched (t : Blender) :
    let s := Blender.status t
    s.alarms = allAlarms.filter fun a =>
      present s.oxygenOk s.airOk s.reserve a || t.calls.getLast?.any (latches (Blender.status t.before) a) := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call _ =>
    simp only [Blender.status, Blender.before, state_snoc, List.dropLast_concat, List.getLast?_concat]
    rfl

theorem blends_from_working_supplies (t : Blender) (volume : Int) :
    Blender.deliver t volume = blend (Blender.status t) volume := rfl

theorem never_poorer_than_air (t : Blender) (volume : Int) :
    (Blender.deliver t volume).oxygenPercent.all (21 ≤ ·) = true := percent_rich ..

/-! ## Postcondition and correctness -/

structure Post (deliver : Blender → Int → Delivery) (status : Blender → Status) : Prop where
  latest_valid_setting : ∀ t, (status t).setting = (t.calls.reverse.findSome? Call.sets).getD 2
  oxygen_follows_decisive_pressure : ∀ t, (status t).oxygenOk = (t.calls.reverse.findSome? Call.oxygen).getD true
  air_follows_decisive_pressure : ∀ t, (status t).airOk = (t.calls.reverse.findSome? Call.air).getD true
  reserve_is_conserved : ∀ t, (status t).reserve + t.calls.getLast?.elim 0 (Call.draws (deliver t.before)) =
    if t.calls.isEmpty then t.created.reserve.toNat else (status t.before).reserve
  alarms_are_latched : ∀ t, (status t).alarms = allAlarms.filter fun a =>
    present (status t).oxygenOk (status t).airOk (status t).reserve a ||
      t.calls.getLast?.any (latches (status t.before) a)
  blends_from_working_supplies : ∀ t volume, deliver t volume = blend (status t) volume
  never_poorer_than_air : ∀ t volume, (deliver t volume).oxygenPercent.all (21 ≤ ·) = true

theorem correct : Post Blender.deliver Blender.status :=
  ⟨latest_valid_setting, oxygen_follows_decisive_pressure, air_follows_decisive_pressure, reserve_is_conserved,
    alarms_are_latched, blends_from_working_supplies, never_poorer_than_air⟩

theorem unique (deliver status) (h : Post deliver status) :
    (∀ t volume, deliver t volume = Blender.deliver t volume) ∧ ∀ t, status t = Blender.status t := by
  have breaths {t} (e : status t = Blender.status t) : deliver t = Blender.deliver t :=
    funext fun _ => by rw [h.blends_from_working_supplies, e]; rfl
  have next (t : Blender) (e : t.calls = [] ∨ status t.before = Blender.status t.before) :
      status t = Blender.status t := by
    have oxygen := (h.oxygen_follows_decisive_pressure t).trans (oxygen_follows_decisive_pressure t).symm
    have air := (h.air_follows_decisive_pressure t).trans (air_follows_decisive_pressure t).symm
    have reserve : (status t).reserve = t.status.reserve := by
      have a := h.reserve_is_conserved t
      have b := reserve_is_conserved t
      obtain e | e := e
      · rw [e] at a b
        exact a.trans b.symm
      · rw [e, breaths e] at a
        exact Nat.add_right_cancel (a.trans b.symm)
    have alarms : (status t).alarms = t.status.alarms := by
      rw [h.alarms_are_latched t, correct.alarms_are_latched t, oxygen, air, reserve]
      obtain e | e := e <;> rw [e] <;> rfl
    show Status.mk (status t).setting (status t).oxygenOk (status t).airOk (status t).reserve (status t).alarms = _
    rw [h.latest_valid_setting, ← latest_valid_setting, oxygen, air, reserve, alarms]
  have same (t) : status t = Blender.status t := by
    obtain ⟨k, calls⟩ := t
    induction calls using snoc_induction with
    | nil => exact next _ (.inl rfl)
    | snoc calls call ih => exact next _ (.inr (by simpa only [Blender.before, List.dropLast_concat] using ih))
  exact ⟨fun t => congrFun (breaths (same t)), same⟩

end GasSwitchover
