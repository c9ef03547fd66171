-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SelectBeforeOperate

/-! ## Implementation -/

inductive Verdict | busy | noSuchPoint | tagged | inPosition | interlocked | selected
  deriving DecidableEq

inductive Outcome | notSelected | mismatch | operated
  deriving DecidableEq

structure Request where
  master : Int
  point : Nat
  close : Bool
  sequence : Int
  deriving DecidableEq

structure Point where
  closed : Bool
  tagged : Bool
  operations : Nat
  deriving DecidableEq, Inhabited

structure Selection where
  request : Request
  age : Nat
  deriving DecidableEq

structure Report where
  points : List Point
  selection : Option Selection
  deriving DecidableEq

inductive Call where
  | select (request : Request) | operate (request : Request) | tag (point : Nat) (tagged : Bool) | scan

structure Created where
  count : Nat
  maxClosed : Nat

/-- An object is known by the calls made so far. -/
structure Outstation where
  created : Created
  calls : List Call

def Outstation.after (o : Outstation) (call : Call) : Outstation := { o with calls := o.calls ++ [call] }

def Request.confirmation (r : Request) : Request := { r with sequence := (r.sequence + 1) % 4 }

def Report.closed (s : Report) : Nat := s.points.countP (·.closed)

/-- The selection, if it is another master's. -/
def Report.foreign (s : Report) (master : Int) : Option Selection := s.selection.filter (·.request.master ≠ master)

def Point.moved (p : Point) (close : Bool) : Point := { p with closed := close, operations := p.operations + 1 }

def verdict (limit : Nat) (s : Report) (r : Request) : Verdict :=
  if (s.foreign r.master).isSome then .busy
  else if s.points.length ≤ r.point then .noSuchPoint
  else if s.points[r.point]!.tagged then .tagged
  else if s.points[r.point]!.closed = r.close then .inPosition
  else if r.close ∧ limit ≤ s.closed then .interlocked
  else .selected

def outcome (s : Report) (r : Request) : Outcome :=
  match s.selection with
  | none => .notSelected
  | some x =>
    if x.request.master ≠ r.master then .notSelected else if x.request.confirmation = r then .operated else .mismatch

def step (limit : Nat) (s : Report) : Call → Report
  | .select r => ⟨s.points, if verdict limit s r = .selected then some ⟨r, 0⟩ else s.foreign r.master⟩
  | .operate r =>
    ⟨if outcome s r = .operated then s.points.modify r.point (·.moved r.close) else s.points,
      s.foreign r.master⟩
  | .tag point tagged =>
    ⟨s.points.modify point ({ · with tagged }), s.selection.filter (·.request.point ≠ point)⟩
  | .scan => ⟨s.points, (s.selection.filter (·.age + 1 < 3)).map fun x => ⟨x.request, x.age + 1⟩⟩

def state (o : Outstation) : Report :=
  o.calls.foldl (step o.created.maxClosed) ⟨List.replicate o.created.count ⟨false, false, 0⟩, none⟩

def Outstation.select (o : Outstation) (request : Request) : Verdict := verdict o.created.maxClosed (state o) request

def Outstation.operate (o : Outstation) (request : Request) : Outcome := outcome (state o) request

def Outstation.scan (o : Outstation) : Report := state o

/-! ## Tests -/

#guard Outstation.operate ⟨⟨2, 1⟩, [.select ⟨1, 0, true, 3⟩, .scan]⟩ ⟨1, 0, true, 0⟩ = .operated
#guard Outstation.select ⟨⟨2, 1⟩, [.select ⟨1, 0, true, 3⟩, .operate ⟨1, 0, true, 0⟩]⟩ ⟨2, 1, true, 0⟩ = .interlocked
#guard Outstation.scan ⟨⟨1, 1⟩, [.select ⟨1, 0, true, 3⟩, .tag 0 true]⟩ = ⟨[⟨false, true, 0⟩], none⟩

/-! ## Precondition -/

def Pre (o : Outstation) : Prop := o.created.count ≤ 8

/-! ## Properties -/

/-- What each verdict claims. -/
def Verdict.applies (limit : Nat) (s : Report) (r : Request) : Verdict → Bool
  | .busy => (s.foreign r.master).isSome
  | .noSuchPoint => s.points.length ≤ r.point
  | .tagged => s.points[r.point]?.any (·.tagged)
  | .inPosition => s.points[r.point]?.any (·.closed = r.close)
  | .interlocked => r.close ∧ limit ≤ s.closed
  | .selected => true

def Verdict.earlier (v : Verdict) : List Verdict :=
  [.busy, .noSuchPoint, .tagged, .inPosition, .interlocked].takeWhile (· ≠ v)

/-- If the master's last request was a select: that request, and the number of scans since. Newest call first. -/
def lastSelect (master : Int) : List Call → Option Selection
  | [] => none
  | .select r :: older => if r.master = master then some ⟨r, 0⟩ else lastSelect master older
  | .operate r :: older => if r.master = master then none else lastSelect master older
  | .tag _ _ :: older => lastSelect master older
  | .scan :: older => (lastSelect master older).map fun x => ⟨x.request, x.age + 1⟩

private theorem history_induction {P : Outstation → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ o call, P o → P (o.after call)) (o : Outstation) : P o := by
  obtain ⟨c, calls⟩ := o
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Outstation.after] using next _ call ih

private theorem state_after (o : Outstation) (call : Call) :
    state (o.after call) = step o.created.maxClosed (state o) call := by
  simp [state, Outstation.after]

private theorem operated_iff (s : Report) (r : Request) :
    outcome s r = .operated ↔ ∃ x, s.selection = some x ∧ x.request.confirmation = r := by
  unfold outcome
  cases s.selection <;> grind [Request.confirmation]

private theorem recent (o : Outstation) : ∀ x, (state o).selection = some x →
    lastSelect x.request.master o.calls.reverse = some x ∧ x.age < 3 := by
  induction o using history_induction with
  | start => simp [state]
  | next o call ih =>
    rw [state_after, show (o.after call).calls.reverse = call :: o.calls.reverse by simp [Outstation.after]]
    cases call <;> simp only [step, lastSelect, Report.foreign] <;>
      grind [Option.filter_eq_some_iff, Option.map_eq_some_iff]

private def Sound (limit : Nat) (s : Report) : Prop :=
  s.closed ≤ limit ∧ ∀ x, s.selection = some x → x.request.point < s.points.length ∧
    s.points[x.request.point]!.tagged = false ∧ s.points[x.request.point]!.closed ≠ x.request.close ∧
    (x.request.close → s.closed < limit)

private theorem sound_step {limit s} (h : Sound limit s) (call : Call) : Sound limit (step limit s call) := by
  obtain ⟨bound, held⟩ := h
  cases call with
  | select r =>
    refine ⟨bound, fun x e => ?_⟩
    simp only [step] at e
    split at e
    · next v =>
      cases e
      change _ ∧ _ ∧ _ ∧ (_ → s.closed < limit)
      simp only [step]
      grind [verdict]
    · exact held x (Option.filter_eq_some_iff.1 e).1
  | operate r =>
    by_cases done : outcome s r = .operated
    · obtain ⟨x, e, rfl⟩ := (operated_iff ..).1 done
      have ⟨inside, _, _, room⟩ := held x e
      simp only [step, if_pos done]
      refine ⟨?_, by simp [Report.foreign, e, Request.confirmation, Option.filter]⟩
      simp only [Report.closed, Request.confirmation, List.modify_eq_set, List.countP_set inside, Point.moved]
        at bound room ⊢
      grind
    · simp only [step, if_neg done]
      exact ⟨bound, fun x e => held x (Option.filter_eq_some_iff.1 e).1⟩
  | tag point tagged =>
    have same : (step limit s (.tag point tagged)).closed = s.closed := by
      by_cases inside : point < s.points.length
      · have := List.boole_getElem_le_countP (p := (·.closed)) inside
        simp only [step, Report.closed, List.modify_eq_set, List.countP_set inside, List.getElem?_eq_getElem inside,
          Option.getD_some]
        omega
      · simp only [step, Report.closed, List.modify_eq_set, List.set_eq_of_length_le (Nat.le_of_not_lt inside)]
    refine ⟨same ▸ bound, fun x e => ?_⟩
    have ⟨e, other⟩ := Option.filter_eq_some_iff.1 e
    rw [same]
    simpa [step, List.modify_eq_set, List.getElem?_set_ne (Ne.symm (of_decide_eq_true other))] using held x e
  | scan =>
    refine ⟨bound, fun x e => ?_⟩
    obtain ⟨y, kept, rfl⟩ := Option.map_eq_some_iff.1 e
    exact held y (Option.filter_eq_some_iff.1 kept).1

private theorem sound (o : Outstation) : Sound o.created.maxClosed (state o) := by
  induction o using history_induction with
  | start => simp [Sound, state, Report.closed, List.countP_replicate]
  | next o call ih => exact state_after .. ▸ sound_step ih call

theorem interlock_holds (o : Outstation) : (Outstation.scan o).closed ≤ o.created.maxClosed := (sound o).1

theorem operation_was_selected (o : Outstation) (r : Request) : Outstation.operate o r = .operated →
    (lastSelect r.master o.calls.reverse).any fun x => x.request.confirmation = r ∧ x.age < 3 := by
  intro h
  obtain ⟨x, e, rfl⟩ := (operated_iff ..).1 h
  simp [Request.confirmation, recent o x e]

theorem operation_reverses_untagged_point (o : Outstation) (r : Request) : Outstation.operate o r = .operated →
    (Outstation.scan o).points[r.point]?.any fun p => !p.tagged && p.closed != r.close := by
  intro h
  obtain ⟨x, e, rfl⟩ := (operated_iff ..).1 h
  have := (sound o).2 x e
  simp only [Outstation.scan, Request.confirmation]
  grind

theorem verdict_is_first_to_apply (o : Outstation) (r : Request) :
    (Outstation.select o r).applies o.created.maxClosed (Outstation.scan o) r ∧
    (Outstation.select o r).earlier.all fun v => !v.applies o.created.maxClosed (Outstation.scan o) r := by
  simp only [Outstation.select, Outstation.scan]
  fun_cases verdict o.created.maxClosed (state o) r <;> simp [Verdict.earlier, Verdict.applies] <;>
    grind [Option.isSome_iff_ne_none]

theorem outcome_iff (o : Outstation) (r : Request) :
    (Outstation.operate o r = .operated ↔ (Outstation.scan o).selection.map (·.request.confirmation) = some r) ∧
    (Outstation.operate o r = .notSelected ↔
      (Outstation.scan o).selection.map (·.request.master) ≠ some r.master) := by
  simp only [Outstation.operate, Outstation.scan, outcome]
  cases (state o).selection <;> grind [Request.confirmation]

theorem starts_open (c : Created) : Outstation.scan ⟨c, []⟩ = ⟨List.replicate c.count ⟨false, false, 0⟩, none⟩ := rfl

theorem select_moves_nothing (o : Outstation) (r : Request) :
    let s := Outstation.scan o
    Outstation.scan (o.after (.select r)) =
      ⟨s.points, if Outstation.select o r = .selected then some ⟨r, 0⟩ else s.foreign r.master⟩ := state_after ..

theorem operate_uses_selection (o : Outstation) (r : Request) :
    let s := Outstation.scan o
    Outstation.scan (o.after (.operate r)) =
      ⟨if Outstation.operate o r = .operated then s.points.modify r.point (·.moved r.close)
        else s.points, s.foreign r.master⟩ := state_after ..

theorem tag_drops_selection (o : Outstation) (point : Nat) (tagged : Bool) :
    let s := Outstation.scan o
    Outstation.scan (o.after (.tag point tagged)) =
      ⟨s.points.modify point ({ · with tagged }), s.selection.filter (·.request.point ≠ point)⟩ :=
  state_after ..

theorem scan_ages_selection (o : Outstation) :
    let s := Outstation.scan o
    Outstation.scan (o.after .scan) =
      ⟨s.points, (s.selection.filter (·.age + 1 < 3)).map fun x => ⟨x.request, x.age + 1⟩⟩ := state_after ..

/-! ## Postcondition and correctness -/

structure Post (select : Outstation → Request → Verdict) (operate : Outstation → Request → Outcome)
    (scan : Outstation → Report) : Prop where
  interlock_holds : ∀ (o : Outstation), (scan o).closed ≤ o.created.maxClosed
  operation_was_selected : ∀ (o : Outstation) (r : Request),
    operate o r = .operated →
    (lastSelect r.master o.calls.reverse).any fun x => x.request.confirmation = r ∧ x.age < 3
  operation_reverses_untagged_point : ∀ (o : Outstation) (r : Request),
    operate o r = .operated →
    (scan o).points[r.point]?.any fun p => !p.tagged && p.closed != r.close
  verdict_is_first_to_apply : ∀ (o : Outstation) (r : Request),
    (select o r).applies o.created.maxClosed (scan o) r ∧
    (select o r).earlier.all fun v => !v.applies o.created.maxClosed (scan o) r
  outcome_iff : ∀ (o : Outstation) (r : Request),
    (operate o r = .operated ↔ (scan o).selection.map (·.request.confirmation) = some r) ∧
    (operate o r = .notSelected ↔
      (scan o).selection.map (·.request.master) ≠ some r.master)
  starts_open : ∀ (c : Created), scan ⟨c, []⟩ = ⟨List.replicate c.count ⟨false, false, 0⟩, none⟩
  select_moves_nothing : ∀ (o : Outstation) (r : Request),
    let s := scan o
    scan (o.after (.select r)) =
      ⟨s.points, if select o r = .selected then some ⟨r, 0⟩ else s.foreign r.master⟩
  operate_uses_selection : ∀ (o : Outstation) (r : Request),
    let s := scan o
    scan (o.after (.operate r)) =
      ⟨if operate o r = .operated then s.points.modify r.point (·.moved r.close)
        else s.points, s.foreign r.master⟩
  tag_drops_selection : ∀ (o : Outstation) (point : Nat) (tagged : Bool),
    let s := scan o
    scan (o.after (.tag point tagged)) =
      ⟨s.points.modify point ({ · with tagged }), s.selection.filter (·.request.point ≠ point)⟩
  scan_ages_selection : ∀ (o : Outstation),
    let s := scan o
    scan (o.after .scan) =
      ⟨s.points, (s.selection.filter (·.age + 1 < 3)).map fun x => ⟨x.request, x.age + 1⟩⟩

theorem correct : Post Outstation.select Outstation.operate Outstation.scan :=
  ⟨interlock_holds, operation_was_selected, operation_reverses_untagged_point, verdict_is_first_to_apply, outcome_iff,
    starts_open, select_moves_nothing, operate_uses_selection, tag_drops_selection, scan_ages_selection⟩

theorem unique (select operate scan) (h : Post select operate scan) :
    (∀ o r, select o r = Outstation.select o r) ∧ (∀ o r, operate o r = Outstation.operate o r) ∧
    ∀ o, scan o = Outstation.scan o := by
  have selects (o r) (e : scan o = Outstation.scan o) : select o r = Outstation.select o r := by
    have a := h.verdict_is_first_to_apply o r
    have b := verdict_is_first_to_apply o r
    have total (v w : Verdict) : v = w ∨ v ∈ w.earlier ∨ w ∈ v.earlier := by cases v <;> cases w <;> decide
    simp only [e, List.all_eq_true, Bool.not_eq_true'] at a b
    rcases total (select o r) (Outstation.select o r) with k | k | k
    · exact k
    · cases a.1.symm.trans (b.2 _ k)
    · cases b.1.symm.trans (a.2 _ k)
  have operates (o r) (e : scan o = Outstation.scan o) : operate o r = Outstation.operate o r := by
    have a := h.outcome_iff o r
    rw [e, ← (outcome_iff o r).1, ← (outcome_iff o r).2] at a
    revert a
    cases operate o r <;> cases Outstation.operate o r <;> decide
  have same (o) : scan o = Outstation.scan o := by
    induction o using history_induction with
    | start c => exact h.starts_open c
    | next o call ih =>
      cases call with
      | select r => rw [h.select_moves_nothing, select_moves_nothing, selects o r ih, ih]
      | operate r => rw [h.operate_uses_selection, operate_uses_selection, operates o r ih, ih]
      | tag point tagged => rw [h.tag_drops_selection, tag_drops_selection, ih]
      | scan => rw [h.scan_ages_selection, scan_ages_selection, ih]
  exact ⟨fun o r => selects o r (same o), fun o r => operates o r (same o), same⟩

end SelectBeforeOperate
