-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace FaultIsolation

/-! ## Implementation -/

inductive Device | gyro | wheel
  deriving DecidableEq

inductive Response | ignored | noted | retry | swap | safeMode
  deriving DecidableEq

structure Monitor where
  strikes : Nat
  calm : Nat
  retried : Bool
  onBackup : Bool
  hasSpare : Bool
  deriving DecidableEq

structure Status where
  gyro : Monitor
  wheel : Monitor
  culprit : Option Device
  deriving DecidableEq

inductive Call where
  | report (device : Device) (healthy : Bool)
  | repair (device : Device)
  | resume
  | switch (device : Device)
  | status

structure Created

structure FaultManager where
  created : Created
  calls : List Call

def Device.persistence : Device → Nat | .gyro => 2 | .wheel => 3

def Status.monitor (s : Status) : Device → Monitor | .gyro => s.gyro | .wheel => s.wheel

def Status.respond (s : Status) (d : Device) (healthy : Bool) : Response :=
  if s.culprit ≠ none then .ignored
  else if healthy ∨ (s.monitor d).strikes + 1 < d.persistence then .noted
  else if !(s.monitor d).retried then .retry
  else if (s.monitor d).hasSpare then .swap
  else .safeMode

def Status.ready (s : Status) : Option Device := s.culprit.filter fun d => (s.monitor d).hasSpare

def Status.maySwitch (s : Status) (d : Device) : Bool := s.culprit = none ∧ (s.monitor d).hasSpare = true

/-- A call together with its answer. -/
inductive Event where
  | start
  | reported (device : Device) (healthy : Bool) (response : Response)
  | repaired (device : Device)
  | resumed (device : Option Device)
  | switched (device : Device) (done : Bool)
  | read

def fresh : Monitor := ⟨0, 0, false, false, true⟩

def Monitor.swapped (m : Monitor) : Monitor := ⟨0, 0, false, !m.onBackup, false⟩

def Monitor.told (m : Monitor) (healthy : Bool) : Response → Monitor
  | .ignored => m
  | .noted =>
    if healthy then { m with strikes := m.strikes - 1, calm := min (m.calm + 1) 3, retried := m.retried && m.calm < 2 }
    else { m with strikes := m.strikes + 1, calm := 0 }
  | .swap => m.swapped
  | _ => { m with strikes := 0, calm := 0, retried := true }

def monitorAfter (own : Device) (m : Monitor) : Event → Monitor
  | .start => fresh
  | .reported d healthy response => if d = own then m.told healthy response else m
  | .repaired d => if d = own then { m with hasSpare := true } else m
  | .resumed d => if d = some own then m.swapped else m
  | .switched d done => if done ∧ d = own then m.swapped else m
  | .read => m

def culpritAfter (culprit : Option Device) : Event → Option Device
  | .start => none
  | .reported d _ response => if response = .safeMode then some d else culprit
  | .resumed d => if d = none then culprit else none
  | _ => culprit

def Status.next (s : Status) (e : Event) : Status :=
  ⟨monitorAfter .gyro s.gyro e, monitorAfter .wheel s.wheel e, culpritAfter s.culprit e⟩

def step (s : Status) : Call → Status
  | .report d healthy => s.next (.reported d healthy (s.respond d healthy))
  | .repair d => s.next (.repaired d)
  | .resume => s.next (.resumed s.ready)
  | .switch d => s.next (.switched d (s.maySwitch d))
  | .status => s

def replay (calls : List Call) : Status := calls.foldl step ⟨fresh, fresh, none⟩

def FaultManager.report (t : FaultManager) (device : Device) (healthy : Bool) : Response :=
  (replay t.calls).respond device healthy

def FaultManager.repair (t : FaultManager) (device : Device) : Bool := !((replay t.calls).monitor device).hasSpare

def FaultManager.resume (t : FaultManager) : Option Device := (replay t.calls).ready

def FaultManager.switch (t : FaultManager) (device : Device) : Bool := (replay t.calls).maySwitch device

def FaultManager.status (t : FaultManager) : Status := replay t.calls

/-! ## Tests -/

#guard FaultManager.report ⟨⟨⟩, List.replicate 3 (.report .gyro false)⟩ .gyro false = .swap
#guard FaultManager.repair ⟨⟨⟩, List.replicate 4 (.report .gyro false)⟩ .gyro = true
#guard FaultManager.resume ⟨⟨⟩, List.replicate 8 (.report .gyro false) ++ [.repair .gyro]⟩ = some .gyro
#guard FaultManager.switch ⟨⟨⟩, [.switch .gyro]⟩ .gyro = false
#guard FaultManager.status ⟨⟨⟩, [.report .wheel false]⟩ = ⟨fresh, ⟨1, 0, false, false, true⟩, none⟩

/-! ## Properties -/

def FaultManager.before (t : FaultManager) : FaultManager := { t with calls := t.calls.dropLast }

/-- The last call, with the answer that it got. -/
def lastEvent (report : FaultManager → Device → Bool → Response) (resume : FaultManager → Option Device)
    (switch : FaultManager → Device → Bool) (t : FaultManager) : Event :=
  match t.calls.getLast? with
  | none => .start
  | some (.report d healthy) => .reported d healthy (report t.before d healthy)
  | some (.repair d) => .repaired d
  | some .resume => .resumed (resume t.before)
  | some (.switch d) => .switched d (switch t.before d)
  | some .status => .read

private theorem history_induction {P : FaultManager → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ calls call, P ⟨⟨⟩, calls⟩ → P ⟨⟨⟩, calls ++ [call]⟩) (t : FaultManager) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa using next _ call ih

private theorem replay_snoc (calls call) : replay (calls ++ [call]) = step (replay calls) call := by simp [replay]

private theorem monitor_next (s : Status) (e d) : (s.next e).monitor d = monitorAfter d (s.monitor d) e := by
  cases d <;> rfl

private theorem last_step (t : FaultManager) : replay t.calls = (replay t.before.calls).next
    (lastEvent (fun t => (replay t.calls).respond) (fun t => (replay t.calls).ready)
      (fun t => (replay t.calls).maySwitch) t) := by
  induction t using history_induction with
  | start => rfl
  | next calls call _ =>
    simp only [replay_snoc, lastEvent, FaultManager.before, List.getLast?_concat, List.dropLast_concat]
    cases call <;> rfl

private theorem invariant (t : FaultManager) (d : Device) : ((replay t.calls).monitor d).strikes < d.persistence ∧
    ((replay t.calls).culprit = some d → ((replay t.calls).monitor d).retried = true) := by
  induction t using history_induction with
  | start => cases d <;> decide
  | next calls call ih =>
    simp only [replay_snoc] at ih ⊢
    generalize replay calls = s at ih
    cases call with
    | report e healthy =>
      simp only [step, monitor_next]
      simp only [Status.next, monitorAfter, culpritAfter]
      cases r : s.respond e healthy <;> simp only [Monitor.told, Monitor.swapped] <;> grind [Status.respond]
    | repair e =>
      simp only [step, monitor_next]
      simp only [Status.next, monitorAfter, culpritAfter]
      split <;> exact ih
    | resume =>
      simp only [step, monitor_next]
      simp only [Status.next, monitorAfter, culpritAfter, Monitor.swapped]
      grind
    | switch e =>
      simp only [step, monitor_next]
      simp only [Status.next, monitorAfter, culpritAfter, Monitor.swapped]
      grind [Status.maySwitch]
    | status => exact ih

theorem strikes_stay_below_persistence (t : FaultManager) (device : Device) :
    ((FaultManager.status t).monitor device).strikes < device.persistence := (invariant t device).1

theorem safe_mode_comes_after_a_retry (t : FaultManager) :
    (FaultManager.status t).culprit.all (fun d => ((FaultManager.status t).monitor d).retried) = true :=
  (Option.all_eq_true ..).2 fun d e => (invariant t d).2 e

theorem recoveries_climb_the_ladder (t : FaultManager) (device : Device) (healthy : Bool) :
    FaultManager.report t device healthy = (FaultManager.status t).respond device healthy := rfl

theorem repair_tells_if_a_spare_was_lacking (t : FaultManager) (device : Device) :
    FaultManager.repair t device = !((FaultManager.status t).monitor device).hasSpare := rfl

theorem resuming_needs_a_spare (t : FaultManager) :
    FaultManager.resume t =
      (FaultManager.status t).culprit.filter fun d => ((FaultManager.status t).monitor d).hasSpare := rfl

theorem switching_needs_a_spare_and_normal_operation (t : FaultManager) (device : Device) :
    FaultManager.switch t device =
      decide ((FaultManager.status t).culprit = none ∧ ((FaultManager.status t).monitor device).hasSpare = true) := rfl

theorem each_monitor_follows_its_own_events (t : FaultManager) (device : Device) :
    (FaultManager.status t).monitor device =
      monitorAfter device ((FaultManager.status t.before).monitor device) (lastEvent FaultManager.report FaultManager.resume FaultManager.switch t) := by
  rw [FaultManager.status, last_step t, monitor_next]
  rfl

theorem safe_mode_lasts_until_resumed (t : FaultManager) :
    (FaultManager.status t).culprit =
      culpritAfter (FaultManager.status t.before).culprit (lastEvent FaultManager.report FaultManager.resume FaultManager.switch t) := by
  rw [FaultManager.status, last_step t]
  rfl

/-! ## Postcondition and correctness -/

structure Post (report : FaultManager → Device → Bool → Response) (repair : FaultManager → Device → Bool)
    (resume : FaultManager → Option Device) (switch : FaultManager → Device → Bool)
    (status : FaultManager → Status) : Prop where
  strikes_stay_below_persistence : ∀ (t : FaultManager) (device : Device),
    ((status t).monitor device).strikes < device.persistence
  safe_mode_comes_after_a_retry : ∀ (t : FaultManager),
    (status t).culprit.all (fun d => ((status t).monitor d).retried) = true
  recoveries_climb_the_ladder : ∀ (t : FaultManager) (device : Device) (healthy : Bool),
    report t device healthy = (status t).respond device healthy
  repair_tells_if_a_spare_was_lacking : ∀ (t : FaultManager) (device : Device),
    repair t device = !((status t).monitor device).hasSpare
  resuming_needs_a_spare : ∀ (t : FaultManager),
    resume t =
      (status t).culprit.filter fun d => ((status t).monitor d).hasSpare
  switching_needs_a_spare_and_normal_operation : ∀ (t : FaultManager) (device : Device),
    switch t device =
      decide ((status t).culprit = none ∧ ((status t).monitor device).hasSpare = true)
  each_monitor_follows_its_own_events : ∀ (t : FaultManager) (device : Device),
    (status t).monitor device =
      monitorAfter device ((status t.before).monitor device) (lastEvent report resume switch t)
  safe_mode_lasts_until_resumed : ∀ (t : FaultManager),
    (status t).culprit =
      culpritAfter (status t.before).culprit (lastEvent report resume switch t)

theorem correct : Post FaultManager.report FaultManager.repair FaultManager.resume FaultManager.switch
    FaultManager.status :=
  ⟨strikes_stay_below_persistence, safe_mode_comes_after_a_retry, recoveries_climb_the_ladder,
    repair_tells_if_a_spare_was_lacking, resuming_needs_a_spare, switching_needs_a_spare_and_normal_operation,
    each_monitor_follows_its_own_events, safe_mode_lasts_until_resumed⟩

theorem unique (report repair resume switch status) (h : Post report repair resume switch status) :
    (∀ t d ok, report t d ok = FaultManager.report t d ok) ∧ (∀ t d, repair t d = FaultManager.repair t d) ∧
      (∀ t, resume t = FaultManager.resume t) ∧ (∀ t d, switch t d = FaultManager.switch t d) ∧
      ∀ t, status t = FaultManager.status t := by
  have a := h.recoveries_climb_the_ladder
  have b (t) : resume t = (status t).ready := h.resuming_needs_a_spare t
  have c (t d) : switch t d = (status t).maySwitch d := h.switching_needs_a_spare_and_normal_operation t d
  have last (t) : status t = (status t.before).next (lastEvent report resume switch t) := by
    show Status.mk ((status t).monitor .gyro) ((status t).monitor .wheel) (status t).culprit = _
    rw [h.each_monitor_follows_its_own_events t .gyro, h.each_monitor_follows_its_own_events t .wheel,
      h.safe_mode_lasts_until_resumed t]
    rfl
  have same (t) : status t = replay t.calls := by
    induction t using history_induction with
    | start => exact last _
    | next calls call ih =>
      rw [last]
      simp only [replay_snoc, lastEvent, FaultManager.before, List.getLast?_concat, List.dropLast_concat, a, b, c, ih]
      cases call <;> rfl
  exact ⟨fun t d ok => by rw [a, same]; rfl, fun t d => by rw [h.repair_tells_if_a_spare_was_lacking, same]; rfl,
    fun t => by rw [b, same]; rfl, fun t d => by rw [c, same]; rfl, same⟩

end FaultIsolation
