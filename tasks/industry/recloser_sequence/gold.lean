-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RecloserSequence

/-! ## Implementation -/

inductive Position | closed | waiting | lockedOut
  deriving DecidableEq

inductive Command | «open» | close | tag | untag
  deriving DecidableEq

inductive Event | nothing | fastTrip | slowTrip | reclose | reclaim | lockout | manualClose
  deriving DecidableEq

structure Status where
  position : Position
  shotsUsed : Nat
  tagged : Bool
  deriving DecidableEq

inductive Call where
  | tick (current : Int)
  | operate (command : Command)
  | status

structure Created where
  shots : Int
  fastShots : Int

/-- An object is known by the calls made so far. -/
structure Recloser where
  created : Created
  calls : List Call

/-- `currents` are those measured since the timers were started, newest first. -/
structure State where
  shown : Status
  currents : List Int

def Event.leadsTo : Event → Option Position
  | .fastTrip | .slowTrip => some .waiting
  | .reclose | .manualClose => some .closed
  | .lockout => some .lockedOut
  | _ => none

def Event.usesShot (e : Event) : Bool := e = .fastTrip ∨ e = .slowTrip

def Event.restoresShots (e : Event) : Bool := e = .reclaim ∨ e = .manualClose

def Call.current : Call → Option Int
  | .tick current => some current
  | _ => none

def Call.tags : Call → Option Bool
  | .operate .tag => some true
  | .operate .untag => some false
  | _ => none

/-- The newest `ticks` currents were all faults, or were all healthy. -/
def lasted (fault : Bool) (ticks : Nat) (currents : List Int) : Bool :=
  ticks ≤ (currents.takeWhile fun current => decide (3 ≤ current) == fault).length

def Status.urgent (s : Status) (current : Int) : Bool := s.tagged || 9 ≤ current

def Status.delay (s : Status) (c : Created) (current : Int) : Nat :=
  if s.urgent current ∨ s.shotsUsed < c.fastShots then 1 else 2

def Status.deadTime (s : Status) : Nat := if s.shotsUsed = 1 then 1 else 2

def State.onTick (s : State) (c : Created) (current : Int) : Event :=
  if s.shown.position = .lockedOut then .nothing
  else if s.shown.position = .waiting then if s.shown.deadTime ≤ s.currents.length + 1 then .reclose else .nothing
  else if lasted true (s.shown.delay c current) (current :: s.currents) then
    if s.shown.urgent current ∨ c.shots ≤ s.shown.shotsUsed then .lockout
    else if s.shown.shotsUsed < c.fastShots then .fastTrip else .slowTrip
  else if 0 < s.shown.shotsUsed ∧ lasted false 3 (current :: s.currents) then .reclaim
  else .nothing

def State.onCommand (s : State) : Command → Event
  | .open => if s.shown.position = .lockedOut then .nothing else .lockout
  | .close => if s.shown.position = .lockedOut ∧ s.shown.tagged = false then .manualClose else .nothing
  | .tag => if s.shown.position = .waiting then .lockout else .nothing
  | .untag => .nothing

def State.record (s : State) (call : Call) (e : Event) : State :=
  ⟨⟨e.leadsTo.getD s.shown.position, if e.restoresShots then 0 else s.shown.shotsUsed + e.usesShot.toNat,
    call.tags.getD s.shown.tagged⟩, if e.leadsTo.isNone then call.current.toList ++ s.currents else []⟩

def step (c : Created) (s : State) : Call → State
  | .tick current => s.record (.tick current) (s.onTick c current)
  | .operate command => s.record (.operate command) (s.onCommand command)
  | .status => s

def state (r : Recloser) : State := r.calls.foldl (step r.created) ⟨⟨.closed, 0, false⟩, []⟩

def Recloser.tick (r : Recloser) (current : Int) : Event := (state r).onTick r.created current

def Recloser.operate (r : Recloser) (command : Command) : Event := (state r).onCommand command

def Recloser.status (r : Recloser) : Status := (state r).shown

/-! ## Tests -/

#guard Recloser.tick ⟨⟨2, 1⟩, [.tick 5, .tick 0, .tick 5]⟩ 5 = .slowTrip
#guard Recloser.operate ⟨⟨2, 1⟩, [.tick 5]⟩ .tag = .lockout
#guard Recloser.status ⟨⟨2, 1⟩, [.tick 5, .tick 0, .tick 9]⟩ = ⟨.lockedOut, 1, false⟩

/-! ## Properties -/

/-- Each tick and command with the event that it gave. The calls and the answer are both newest first. -/
def log (onTick : Recloser → Int → Event) (onCommand : Recloser → Command → Event) (c : Created) :
    List Call → List (Call × Event)
  | [] => []
  | .tick current :: earlier => (.tick current, onTick ⟨c, earlier.reverse⟩ current) :: log onTick onCommand c earlier
  | .operate command :: earlier =>
    (.operate command, onCommand ⟨c, earlier.reverse⟩ command) :: log onTick onCommand c earlier
  | .status :: earlier => log onTick onCommand c earlier

/-- The last switching, the trips since the shots were last restored, and the last word on the tag. -/
def summary (entries : List (Call × Event)) : Status :=
  ⟨(entries.findSome? (·.2.leadsTo)).getD .closed, (entries.takeWhile (!·.2.restoresShots)).countP (·.2.usesShot),
    (entries.findSome? (·.1.tags)).getD false⟩

def sinceSwitching (entries : List (Call × Event)) : List Int :=
  (entries.takeWhile (·.2.leadsTo.isNone)).filterMap (·.1.current)

def Event.opens (e : Event) : Bool := e = .fastTrip ∨ e = .slowTrip ∨ e = .lockout

private theorem record_eq (entries call e) : State.record ⟨summary entries, sinceSwitching entries⟩ call e =
    ⟨summary ((call, e) :: entries), sinceSwitching ((call, e) :: entries)⟩ := by
  simp only [State.record, summary, sinceSwitching, List.findSome?_cons, List.takeWhile_cons]
  congr 1
  · congr 1
    · cases e.leadsTo <;> rfl
    · cases e.restoresShots <;> cases h : e.usesShot <;> simp [h]
    · cases call.tags <;> rfl
  · cases e.leadsTo <;> cases h : call.current <;> simp [h]

private theorem state_eq (r : Recloser) :
    let entries := log (fun r => (state r).onTick r.created) (fun r => (state r).onCommand) r.created r.calls.reverse
    state r = ⟨summary entries, sinceSwitching entries⟩ := by
  obtain ⟨c, calls⟩ := r
  obtain ⟨newest, rfl⟩ : ∃ newest : List Call, calls = newest.reverse := ⟨calls.reverse, by simp⟩
  simp only [List.reverse_reverse]
  induction newest with
  | nil => rfl
  | cons call earlier ih =>
    rw [show state ⟨c, (call :: earlier).reverse⟩ = step c (state ⟨c, earlier.reverse⟩) call by simp [state]]
    cases call with
    | status => exact ih
    | _ => rw [log, ← record_eq, ← ih]; rfl

private theorem not_both (s : Status) (c current currents) :
    lasted true (s.delay c current) (current :: currents) = true → lasted false 3 (current :: currents) = false := by
  have : s.delay c current ≠ 0 := by unfold Status.delay; split <;> decide
  by_cases h : 3 ≤ current <;> simp [lasted, h, this]

private theorem invariant (r : Recloser) : (state r).shown.shotsUsed ≤ r.created.shots.toNat ∧
    ((state r).shown.position = .waiting → (state r).shown.tagged = false) := by
  refine List.foldlRecOn (motive := fun s : State => s.shown.shotsUsed ≤ r.created.shots.toNat ∧
    (s.shown.position = .waiting → s.shown.tagged = false)) _ _ (by simp) fun s h call m => ?_
  clear m
  cases call with
  | status => exact h
  | tick current =>
    simp only [step, State.onTick]
    repeat' split
    all_goals simp_all [State.record, Event.leadsTo, Event.restoresShots, Event.usesShot, Call.tags, Status.urgent]
    all_goals omega
  | operate command =>
    cases command <;> simp only [step, State.onCommand] <;> (try split) <;>
      simp_all [State.record, Event.leadsTo, Event.restoresShots, Event.usesShot, Call.tags]

theorem status_agrees_with_the_events (r : Recloser) :
    Recloser.status r = summary (log Recloser.tick Recloser.operate r.created r.calls.reverse) :=
  congrArg State.shown (state_eq r)

theorem opens_when_a_fault_has_lasted (r : Recloser) (current : Int) :
    (Recloser.tick r current).opens = true ↔ (Recloser.status r).position = .closed ∧
      lasted true ((Recloser.status r).delay r.created current)
        (current :: sinceSwitching (log Recloser.tick Recloser.operate r.created r.calls.reverse)) = true := by
  rw [← show (state r).currents = sinceSwitching (log Recloser.tick Recloser.operate _ _) from
    congrArg State.currents (state_eq r)]
  simp only [Recloser.tick, Recloser.status, State.onTick]
  cases (state r).shown.position <;> grind [Event.opens]

theorem fast_then_slow_then_lockout (r : Recloser) (current : Int) :
    (Recloser.tick r current).opens = true → Recloser.tick r current =
      if (Recloser.status r).urgent current ∨ r.created.shots ≤ (Recloser.status r).shotsUsed then .lockout
      else if (Recloser.status r).shotsUsed < r.created.fastShots then .fastTrip else .slowTrip := by
  grind [Event.opens, Recloser.tick, Recloser.status, State.onTick]

theorem recloses_after_the_dead_time (r : Recloser) (current : Int) :
    Recloser.tick r current = .reclose ↔ (Recloser.status r).position = .waiting ∧
      (Recloser.status r).deadTime ≤ (sinceSwitching (log Recloser.tick Recloser.operate r.created r.calls.reverse)).length + 1 := by
  rw [← show (state r).currents = sinceSwitching (log Recloser.tick Recloser.operate _ _) from
    congrArg State.currents (state_eq r)]
  simp only [Recloser.tick, Recloser.status, State.onTick]
  grind

theorem reclaims_on_a_healthy_line (r : Recloser) (current : Int) :
    Recloser.tick r current = .reclaim ↔ (Recloser.status r).position = .closed ∧ 0 < (Recloser.status r).shotsUsed ∧
      lasted false 3 (current :: sinceSwitching (log Recloser.tick Recloser.operate r.created r.calls.reverse)) = true := by
  have := not_both (state r).shown r.created current (state r).currents
  rw [← show (state r).currents = sinceSwitching (log Recloser.tick Recloser.operate _ _) from
    congrArg State.currents (state_eq r)]
  simp only [Recloser.tick, Recloser.status, State.onTick]
  cases (state r).shown.position <;> grind

theorem closes_only_by_an_untagged_reclose (r : Recloser) (current : Int) :
    (Recloser.tick r current).leadsTo = some .closed → (Recloser.tick r current, (Recloser.status r).tagged) = (.reclose, false) := by
  have := (invariant r).2
  simp only [Recloser.tick, Recloser.status, State.onTick]
  repeat' split
  all_goals simp_all [Event.leadsTo]

theorem never_exceeds_its_shots (r : Recloser) :
    (Recloser.status r).shotsUsed ≤ r.created.shots.toNat :=
  (invariant r).1

theorem obeys_the_operator (r : Recloser) (command : Command) :
    Recloser.operate r command =
      if command = .open ∧ (Recloser.status r).position ≠ .lockedOut ∨
        command = .tag ∧ (Recloser.status r).position = .waiting then .lockout
      else if command = .close ∧ (Recloser.status r).position = .lockedOut ∧ (Recloser.status r).tagged = false
        then .manualClose
      else .nothing := by
  cases command <;> simp [Recloser.operate, Recloser.status, State.onCommand] <;> congr

/-! ## Postcondition and correctness -/

structure Post (tick : Recloser → Int → Event) (operate : Recloser → Command → Event)
    (status : Recloser → Status) : Prop where
  status_agrees_with_the_events : ∀ (r : Recloser),
    status r = summary (log tick operate r.created r.calls.reverse)
  opens_when_a_fault_has_lasted : ∀ (r : Recloser) (current : Int),
    (tick r current).opens = true ↔ (status r).position = .closed ∧
      lasted true ((status r).delay r.created current)
        (current :: sinceSwitching (log tick operate r.created r.calls.reverse)) = true
  fast_then_slow_then_lockout : ∀ (r : Recloser) (current : Int),
    (tick r current).opens = true → tick r current =
      if (status r).urgent current ∨ r.created.shots ≤ (status r).shotsUsed then .lockout
      else if (status r).shotsUsed < r.created.fastShots then .fastTrip else .slowTrip
  recloses_after_the_dead_time : ∀ (r : Recloser) (current : Int),
    tick r current = .reclose ↔ (status r).position = .waiting ∧
      (status r).deadTime ≤ (sinceSwitching (log tick operate r.created r.calls.reverse)).length + 1
  reclaims_on_a_healthy_line : ∀ (r : Recloser) (current : Int),
    tick r current = .reclaim ↔ (status r).position = .closed ∧ 0 < (status r).shotsUsed ∧
      lasted false 3 (current :: sinceSwitching (log tick operate r.created r.calls.reverse)) = true
  closes_only_by_an_untagged_reclose : ∀ (r : Recloser) (current : Int),
    (tick r current).leadsTo = some .closed → (tick r current, (status r).tagged) = (.reclose, false)
  never_exceeds_its_shots : ∀ (r : Recloser),
    (status r).shotsUsed ≤ r.created.shots.toNat
  obeys_the_operator : ∀ (r : Recloser) (command : Command),
    operate r command =
      if command = .open ∧ (status r).position ≠ .lockedOut ∨
        command = .tag ∧ (status r).position = .waiting then .lockout
      else if command = .close ∧ (status r).position = .lockedOut ∧ (status r).tagged = false
        then .manualClose
      else .nothing

theorem correct : Post Recloser.tick Recloser.operate Recloser.status :=
  ⟨status_agrees_with_the_events, opens_when_a_fault_has_lasted, fast_then_slow_then_lockout,
    recloses_after_the_dead_time, reclaims_on_a_healthy_line, closes_only_by_an_untagged_reclose,
    never_exceeds_its_shots, obeys_the_operator⟩

private theorem same_answers {t o s t' o' s'} (h : Post t o s) (k : Post t' o' s') (r : Recloser)
    (e : log t o r.created r.calls.reverse = log t' o' r.created r.calls.reverse) :
    (∀ current, t r current = t' r current) ∧ (∀ command, o r command = o' r command) ∧ s r = s' r := by
  have same : s r = s' r := by rw [h.status_agrees_with_the_events, k.status_agrees_with_the_events, e]
  refine ⟨fun current => ?_, fun _ => by rw [h.obeys_the_operator, k.obeys_the_operator, same], same⟩
  have opens : (t r current).opens = true ↔ (t' r current).opens = true := by
    rw [h.opens_when_a_fault_has_lasted, k.opens_when_a_fault_has_lasted, same, e]
  by_cases opened : (t r current).opens = true
  · rw [h.fast_then_slow_then_lockout r current opened, k.fast_then_slow_then_lockout r current (opens.1 opened), same]
  have recloses : t r current = .reclose ↔ t' r current = .reclose := by
    rw [h.recloses_after_the_dead_time, k.recloses_after_the_dead_time, same, e]
  have reclaims : t r current = .reclaim ↔ t' r current = .reclaim := by
    rw [h.reclaims_on_a_healthy_line, k.reclaims_on_a_healthy_line, same, e]
  have manual {t o s} (h : Post t o s) : t r current ≠ .manualClose := fun e => by
    simpa [e, Event.leadsTo] using h.closes_only_by_an_untagged_reclose r current
  have a := manual h
  have b := manual k
  revert opens opened recloses reclaims a b
  cases t r current <;> cases t' r current <;> decide

theorem unique (tick operate status) (h : Post tick operate status) :
    (∀ r current, tick r current = Recloser.tick r current) ∧
      (∀ r command, operate r command = Recloser.operate r command) ∧ ∀ r, status r = Recloser.status r := by
  have logs (c newest) : log tick operate c newest = log Recloser.tick Recloser.operate c newest := by
    induction newest with
    | nil => rfl
    | cons call earlier ih =>
      have same := same_answers h correct ⟨c, earlier.reverse⟩ (by simpa using ih)
      cases call <;> simp only [log, ih, same.1, same.2.1]
  have same (r) := same_answers h correct r (logs ..)
  exact ⟨fun r => (same r).1, fun r => (same r).2.1, fun r => (same r).2.2⟩

end RecloserSequence
