-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DoseEscalation

/-! ## Implementation -/

inductive Phase | enrolling | waiting | stopped | completed
  deriving DecidableEq

structure Report where
  grade : Int
  blood : Bool
  finished : Bool

structure Tally where
  pending : Nat
  evaluated : Nat
  toxic : Nat
  withdrawn : Nat
  deriving DecidableEq

structure Status where
  phase : Phase
  level : Nat
  places : Nat
  tolerated : Option Nat
  deriving DecidableEq

inductive Call where
  | enrol (volunteers : Int)
  | record (report : Report)
  | tally (level : Int)
  | status

structure Created where
  levels : Int

def Created.count (c : Created) : Nat := (min (max c.levels 1) 3).toNat

/-- An object is known by the calls made so far. -/
structure Trial where
  created : Created
  calls : List Call

def Trial.after (t : Trial) (call : Call) : Trial := { t with calls := t.calls ++ [call] }

def Report.limiting (r : Report) : Bool := if r.blood then 4 ≤ r.grade else 3 ≤ r.grade

def Tally.cleared (x : Tally) : Bool := x.evaluated = 3 ∧ x.toxic = 0 ∨ x.evaluated = 6 ∧ x.toxic ≤ 1

def Tally.room (x : Tally) : Nat := (if x.evaluated < 3 then 3 else 6) - x.evaluated - x.pending

def Tally.admitting (x : Tally) (n : Nat) : Tally := { x with pending := x.pending + n }

def Tally.settling (x : Tally) (r : Report) : Tally :=
  if r.limiting then ⟨x.pending - 1, x.evaluated + 1, x.toxic + 1, x.withdrawn⟩
  else if r.finished then ⟨x.pending - 1, x.evaluated + 1, x.toxic, x.withdrawn⟩
  else ⟨x.pending - 1, x.evaluated, x.toxic, x.withdrawn + 1⟩

def standing (count level : Nat) (x : Tally) : Status :=
  if count ≤ level then ⟨.completed, level, 0, some (level - 1)⟩
  else if 2 ≤ x.toxic then ⟨.stopped, level, 0, if level = 0 then none else some (level - 1)⟩
  else ⟨if x.room = 0 then .waiting else .enrolling, level, x.room, none⟩

structure State where
  tallies : Int → Tally

def current (count : Nat) (s : State) : Nat :=
  ((List.range count).find? fun l : Nat => !(s.tallies l).cleared).getD count

def State.status (s : State) (count : Nat) : Status :=
  let level := current count s
  standing count level (s.tallies level)

def step (count : Nat) (s : State) : Call → State
  | .enrol volunteers =>
    let now := s.status count
    ⟨fun l => if l = now.level then (s.tallies l).admitting (min volunteers.toNat now.places) else s.tallies l⟩
  | .record report =>
    let level := (s.status count).level
    let pending := decide (0 < (s.tallies level).pending)
    ⟨fun l => if l = level ∧ pending then (s.tallies l).settling report else s.tallies l⟩
  | _ => s

def state (t : Trial) : State := t.calls.foldl (step t.created.count) ⟨fun _ => ⟨0, 0, 0, 0⟩⟩

def Trial.status (t : Trial) : Status := (state t).status t.created.count

def Trial.tally (t : Trial) (level : Int) : Tally := (state t).tallies level

def Trial.enrol (t : Trial) (volunteers : Int) : Nat := min volunteers.toNat ((state t).status t.created.count).places

def Trial.record (t : Trial) (_report : Report) : Bool :=
  let s := state t
  0 < (s.tallies (s.status t.created.count).level).pending

/-! ## Tests -/

#guard Trial.enrol ⟨⟨2⟩, [.enrol 1]⟩ 5 = 2
#guard Trial.record ⟨⟨2⟩, []⟩ ⟨1, false, true⟩ = false
#guard Trial.tally ⟨⟨2⟩, [.enrol 3, .record ⟨3, false, true⟩]⟩ 0 = ⟨2, 1, 1, 0⟩
#guard Trial.status ⟨⟨2⟩, [.enrol 3, .record ⟨3, false, true⟩, .record ⟨4, true, true⟩]⟩ = ⟨.stopped, 0, 0, none⟩

/-! ## Properties -/

def onlyReads : Option Call → Bool
  | some (.enrol _) | some (.record _) => false
  | _ => true

private theorem history_induction {P : Trial → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : Trial) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Trial.after] using next _ call ih

private theorem state_after (t : Trial) (call : Call) : state (t.after call) = step t.created.count (state t) call := by
  simp [state, Trial.after]

private theorem standing_level (count level x) : (standing count level x).level = level := by
  unfold standing
  repeat' split
  all_goals rfl

private theorem current_least (count s) :
    current count s ≤ count ∧ (∀ l < current count s, (s.tallies (l : Nat)).cleared) ∧
      (current count s = count ∨ (s.tallies (current count s : Nat)).cleared = false) := by
  unfold current
  cases e : (List.range count).find? fun l : Nat => !(s.tallies l).cleared with
  | none => exact ⟨Nat.le_refl _, by simpa using List.find?_range_eq_none.1 e, .inl rfl⟩
  | some n =>
    have ⟨a, b, c⟩ := List.find?_range_eq_some.1 e
    exact ⟨Nat.le_of_lt (List.mem_range.1 b), by simpa using c, .inr (by simpa using a)⟩

private theorem step_elsewhere (count s call) {l : Int} (h : l ≠ (current count s : Nat)) :
    (step count s call).tallies l = s.tallies l := by
  cases call <;> simp [step, State.status, standing_level, h]

private theorem never_back (count s call) : current count s ≤ current count (step count s call) := by
  have ⟨top, below, _⟩ := current_least count s
  refine Nat.le_of_not_lt fun lt => ?_
  rcases (current_least count (step count s call)).2.2 with _ | h
  · omega
  · rw [step_elsewhere _ _ _ (by omega), below _ lt] at h
    cases h

private theorem exposure (t : Trial) (l : Int) :
    ((state t).tallies l).pending + ((state t).tallies l).evaluated ≤ 6 ∧
      ((current t.created.count (state t) : Nat) < l →
        ((state t).tallies l).pending + ((state t).tallies l).evaluated = 0) := by
  induction t using history_induction with
  | start => exact ⟨Nat.zero_le _, fun _ => rfl⟩
  | next t call ih =>
    rw [state_after, show (t.after call).created = t.created from rfl]
    generalize state t = s, t.created.count = count at ih ⊢
    have := never_back count s call
    by_cases here : l = (current count s : Nat)
    · refine ⟨?_, fun _ => by omega⟩
      have few := ih.1
      cases call with
      | enrol volunteers =>
        have : (standing count (current count s) (s.tallies l)).places ≤
            6 - (s.tallies l).evaluated - (s.tallies l).pending := by grind [standing, Tally.room]
        simp only [step, State.status, standing_level, ← here, if_true, Tally.admitting]
        omega
      | record report =>
        simp only [step, State.status, standing_level, ← here]
        grind [Tally.settling]
      | _ => exact few
    · rw [step_elsewhere _ _ _ here]
      exact ⟨ih.1, fun _ => ih.2 (by omega)⟩

theorem level_is_the_lowest_not_cleared (t : Trial) :
    let level := (Trial.status t).level
    (List.range (t.created.count + 1)).all fun l =>
      if l < level then l < t.created.count && (Trial.tally t (l : Nat)).cleared
      else level < l || l = t.created.count || !(Trial.tally t (l : Nat)).cleared := by
  have ⟨top, below, here⟩ := current_least t.created.count (state t)
  refine List.all_eq_true.2 fun l _ => ?_
  rw [show (Trial.status t).level = current t.created.count (state t) from standing_level ..]
  generalize current t.created.count (state t) = level at top below here
  have := below l
  simp only [Trial.tally]
  grind

theorem status_follows_the_current_tally (t : Trial) :
    let s := Trial.status t
    s = standing t.created.count s.level (Trial.tally t (s.level : Nat)) := by
  simp only [Trial.status, State.status, standing_level, Trial.tally]

theorem admits_up_to_the_places (t : Trial) (volunteers : Int) :
    Trial.enrol t volunteers = min volunteers.toNat (Trial.status t).places := rfl

theorem records_only_a_pending_patient (t : Trial) (report : Report) :
    Trial.record t report = decide (0 < (Trial.tally t ((Trial.status t).level : Nat)).pending) := rfl

theorem enrolling_adds_pending_patients (t : Trial) (volunteers level : Int) :
    Trial.tally (t.after (.enrol volunteers)) level =
      if level = ((Trial.status t).level : Nat) then (Trial.tally t level).admitting (Trial.enrol t volunteers)
      else Trial.tally t level := by
  rw [Trial.tally, state_after]
  rfl

theorem a_report_settles_one_patient (t : Trial) (report : Report) (level : Int) :
    Trial.tally (t.after (.record report)) level =
      if level = ((Trial.status t).level : Nat) ∧ Trial.record t report then (Trial.tally t level).settling report
      else Trial.tally t level := by
  rw [Trial.tally, state_after]
  rfl

theorem nothing_else_counts (t : Trial) (level : Int) :
    onlyReads t.calls.getLast? → Trial.tally t level =
      if t.calls.isEmpty then ⟨0, 0, 0, 0⟩ else Trial.tally ⟨t.created, t.calls.dropLast⟩ level := by
  induction t using history_induction with
  | start => exact fun _ => rfl
  | next t call _ =>
    rw [Trial.tally, state_after]
    cases call <;> simp [Trial.after, onlyReads, step, Trial.tally]

theorem exposure_is_limited (t : Trial) (level : Int) :
    (Trial.tally t level).pending + (Trial.tally t level).evaluated ≤
      if level ≤ ((Trial.status t).level : Nat) then 6 else 0 := by
  rw [show (Trial.status t).level = current t.created.count (state t) from standing_level ..]
  have ⟨few, above⟩ := exposure t level
  split
  · exact few
  · exact Nat.le_of_eq (above (by omega))

/-! ## Postcondition and correctness -/

structure Post (enrol : Trial → Int → Nat) (record : Trial → Report → Bool) (tally : Trial → Int → Tally)
    (status : Trial → Status) : Prop where
  level_is_the_lowest_not_cleared : ∀ (t : Trial),
    let level := (status t).level
    (List.range (t.created.count + 1)).all fun l =>
      if l < level then l < t.created.count && (tally t (l : Nat)).cleared
      else level < l || l = t.created.count || !(tally t (l : Nat)).cleared
  status_follows_the_current_tally : ∀ (t : Trial),
    let s := status t
    s = standing t.created.count s.level (tally t (s.level : Nat))
  admits_up_to_the_places : ∀ (t : Trial) (volunteers : Int),
    enrol t volunteers = min volunteers.toNat (status t).places
  records_only_a_pending_patient : ∀ (t : Trial) (report : Report),
    record t report = decide (0 < (tally t ((status t).level : Nat)).pending)
  enrolling_adds_pending_patients : ∀ (t : Trial) (volunteers level : Int),
    tally (t.after (.enrol volunteers)) level =
      if level = ((status t).level : Nat) then (tally t level).admitting (enrol t volunteers)
      else tally t level
  a_report_settles_one_patient : ∀ (t : Trial) (report : Report) (level : Int),
    tally (t.after (.record report)) level =
      if level = ((status t).level : Nat) ∧ record t report then (tally t level).settling report
      else tally t level
  nothing_else_counts : ∀ (t : Trial) (level : Int),
    onlyReads t.calls.getLast? → tally t level =
      if t.calls.isEmpty then ⟨0, 0, 0, 0⟩ else tally ⟨t.created, t.calls.dropLast⟩ level
  exposure_is_limited : ∀ (t : Trial) (level : Int),
    (tally t level).pending + (tally t level).evaluated ≤
      if level ≤ ((status t).level : Nat) then 6 else 0

theorem correct : Post Trial.enrol Trial.record Trial.tally Trial.status :=
  ⟨level_is_the_lowest_not_cleared, status_follows_the_current_tally, admits_up_to_the_places,
    records_only_a_pending_patient, enrolling_adds_pending_patients, a_report_settles_one_patient,
    nothing_else_counts, exposure_is_limited⟩

private theorem no_higher {e r f s e' r' f' s'} (h : Post e r f s) (k : Post e' r' f' s') {t}
    (same : ∀ l, f t l = f' t l) : (s t).level ≤ (s' t).level := by
  refine Nat.le_of_not_lt fun lt => ?_
  have a := List.all_eq_true.1 (h.level_is_the_lowest_not_cleared t)
  have b := List.all_eq_true.1 (k.level_is_the_lowest_not_cleared t)
  have top := a t.created.count (List.mem_range.2 (Nat.lt_succ_self _))
  have m : (s' t).level ∈ List.range (t.created.count + 1) := List.mem_range.2 (by clear a b; grind)
  replace a := a _ m
  replace b := b _ m
  simp only [same] at a
  grind

theorem unique (enrol record tally status) (h : Post enrol record tally status) :
    (∀ t v, enrol t v = Trial.enrol t v) ∧ (∀ t r, record t r = Trial.record t r) ∧
      (∀ t l, tally t l = Trial.tally t l) ∧ ∀ t, status t = Trial.status t := by
  have stands {t} (e : ∀ l, tally t l = t.tally l) : status t = t.status := by
    refine (h.status_follows_the_current_tally t).trans (.trans ?_ (status_follows_the_current_tally t).symm)
    rw [Nat.le_antisymm (no_higher h correct e) (no_higher correct h fun l => (e l).symm), e]
  have enrols {t} (e : ∀ l, tally t l = t.tally l) (v) : enrol t v = t.enrol v := by
    rw [h.admits_up_to_the_places, admits_up_to_the_places, stands e]
  have records {t} (e : ∀ l, tally t l = t.tally l) (r) : record t r = t.record r := by
    rw [h.records_only_a_pending_patient, records_only_a_pending_patient, stands e, e]
  have counts (t) : ∀ l, tally t l = t.tally l := by
    induction t using history_induction with
    | start c => exact fun l => h.nothing_else_counts ⟨c, []⟩ l rfl
    | next t call ih =>
      intro l
      cases call with
      | enrol => rw [h.enrolling_adds_pending_patients, enrolling_adds_pending_patients, stands ih, enrols ih, ih]
      | record => rw [h.a_report_settles_one_patient, a_report_settles_one_patient, stands ih, records ih, ih]
      | _ =>
        rw [h.nothing_else_counts _ l (by simp [Trial.after, onlyReads]),
          nothing_else_counts _ l (by simp [Trial.after, onlyReads])]
        simpa [Trial.after] using ih l
  exact ⟨fun t => enrols (counts t), fun t => records (counts t), counts, fun t => stands (counts t)⟩

end DoseEscalation
