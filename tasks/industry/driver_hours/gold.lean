-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DriverHours

/-! ## Implementation -/

inductive Kind | driving | work | available | rest
  deriving DecidableEq

inductive Severity | minor | serious | verySerious
  deriving DecidableEq

structure Activity where
  kind : Kind
  length : Int

structure Infringement where
  position : Nat
  began : Nat
  excess : Nat
  severity : Severity
  deriving DecidableEq

structure Report where
  breaks : List Nat
  infringements : List Infringement
  drivingLeft : Nat
  totalDriving : Nat
  deriving DecidableEq

def Activity.units (a : Activity) : Nat := max a.length.toNat 1

def Activity.resting (a : Activity) (crewed : Bool) : Bool := a.kind == .rest || crewed && a.kind == .available

def duration (acts : List Activity) : Nat := (acts.map (·.units)).sum

def endsPause (acts : List Activity) (crewed : Bool) (i : Nat) : Bool :=
  acts[i]?.any (·.resting crewed) && !acts[i + 1]?.any (·.resting crewed)

def pauseLength (acts : List Activity) (crewed : Bool) (i : Nat) : Nat :=
  duration ((acts.take (i + 1)).reverse.takeWhile (·.resting crewed))

/-- A break ends at position `i`, given the breaks before it. -/
def isBreak (acts : List Activity) (crewed : Bool) (earlier : List Nat) (i : Nat) : Bool :=
  endsPause acts crewed i && (3 ≤ pauseLength acts crewed i ||
    2 ≤ pauseLength acts crewed i && (List.range i).any fun j => endsPause acts crewed j && earlier.all (· < j))

def collect (p : List Nat → Nat → Bool) : Nat → List Nat
  | 0 => []
  | n + 1 =>
    let earlier := collect p n
    if p earlier n then earlier ++ [n] else earlier

/-- The driving among the first `n` activities that none of the breaks among them follows. -/
def driven (acts : List Activity) (breaks : List Nat) (n : Nat) : Nat :=
  duration (((acts.take n).zipIdx.filter fun p => p.1.kind == .driving && breaks.all fun b => b < p.2 || n ≤ b).map (·.1))

def grade (excess : Nat) : Severity := if 4 ≤ excess then .verySerious else if 2 ≤ excess then .serious else .minor

def offends (acts : List Activity) (breaks : List Nat) (i : Nat) : Bool :=
  acts[i]?.any (·.kind == .driving) && 9 < driven acts breaks (i + 1)

def describe (acts : List Activity) (breaks : List Nat) (i : Nat) : Infringement :=
  let excess := driven acts breaks (i + 1) - 9
  ⟨i, max (duration (acts.take i)) (duration (acts.take (i + 1)) - excess), excess, grade excess⟩

def allDriving (acts : List Activity) : Nat := duration (acts.filter (·.kind == .driving))

def summarize (acts : List Activity) (breaks : List Nat) : Report :=
  ⟨breaks, ((List.range acts.length).filter (offends acts breaks)).map (describe acts breaks),
    9 - driven acts breaks acts.length, allDriving acts⟩

def review (acts : List Activity) (crewed : Bool) : Report := summarize acts (collect (isBreak acts crewed) acts.length)

/-! ## Tests -/

#guard review [⟨.driving, 4⟩, ⟨.rest, 1⟩, ⟨.driving, 4⟩, ⟨.rest, 2⟩, ⟨.driving, 4⟩] false = ⟨[3], [], 5, 12⟩
#guard review [⟨.driving, 4⟩, ⟨.rest, 2⟩, ⟨.driving, 4⟩, ⟨.rest, 1⟩, ⟨.driving, 4⟩] false =
  ⟨[], [⟨4, 12, 3, .serious⟩], 0, 12⟩

/-! ## Precondition -/

def Pre (acts : List Activity) (_crewed : Bool) : Prop := acts.length ≤ 14

/-! ## Properties -/

private theorem collect_eq (p n) : collect p n = (List.range n).filter fun i => p (collect p i) i := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [List.range_succ, List.filter_append, ← ih, collect]
    cases h : p (collect p n) n <;> simp [h]

private theorem below (q : Nat → Bool) {k n} (h : k ≤ n) :
    ((List.range n).filter q).filter (· < k) = (List.range k).filter q := by
  obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le h
  clear h
  induction d with
  | zero => exact List.filter_eq_self.2 fun a m => decide_eq_true (List.mem_range.1 (List.mem_filter.1 m).1)
  | succ d ih =>
    rw [← Nat.add_assoc, List.range_succ, List.filter_append, List.filter_append, ih]
    simp
    omega

private theorem only_solution {p : List Nat → Nat → Bool} {n} {found : List Nat}
    (h : found = (List.range n).filter fun i => p (found.filter (· < i)) i) : found = collect p n := by
  have upTo (k) (small : k ≤ n) : (List.range k).filter (fun i => p (found.filter (· < i)) i) = collect p k := by
    induction k with
    | zero => rfl
    | succ k ih =>
      have ih := ih (by omega)
      have e : found.filter (· < k) = collect p k := (congrArg (List.filter (· < k)) h).trans ((below _ (by omega)).trans ih)
      rw [List.range_succ, List.filter_append, ih, collect]
      cases c : p (collect p k) k <;> simp only [List.filter_cons, e, c] <;> simp
  exact h.trans (upTo n (Nat.le_refl n))

theorem breaks_are_full_or_split (acts : List Activity) (crewed : Bool) : (review acts crewed).breaks =
    (List.range acts.length).filter fun i => isBreak acts crewed ((review acts crewed).breaks.filter (· < i)) i := by
  refine (collect_eq _ _).trans (List.filter_congr fun i m => congrArg (isBreak acts crewed · i) ?_)
  show _ = (collect _ acts.length).filter _
  rw [collect_eq _ acts.length, below _ (Nat.le_of_lt (List.mem_range.1 m)), ← collect_eq]

theorem reports_each_drive_over_limit (acts : List Activity) (crewed : Bool) :
    (review acts crewed).infringements.map (·.position) =
      (List.range acts.length).filter fun i => offends acts (review acts crewed).breaks i := by
  simp [review, summarize, describe, Function.comp_def]

theorem infringements_are_measured (acts : List Activity) (crewed : Bool) :
    ∀ f ∈ (review acts crewed).infringements, f = describe acts (review acts crewed).breaks f.position := by
  intro f m
  obtain ⟨i, _, rfl⟩ := List.mem_map.1 m
  rfl

theorem driving_left_fills_the_limit (acts : List Activity) (crewed : Bool) :
    (review acts crewed).drivingLeft + min (driven acts (review acts crewed).breaks acts.length) 9 = 9 := by
  simp only [review, summarize]
  omega

theorem totals_all_driving (acts : List Activity) (crewed : Bool) :
    (review acts crewed).totalDriving = allDriving acts := rfl

/-! ## Postcondition and correctness -/

structure Post (acts : List Activity) (crewed : Bool) (r : Report) : Prop where
  breaks_are_full_or_split :
    r.breaks = (List.range acts.length).filter fun i => isBreak acts crewed (r.breaks.filter (· < i)) i
  reports_each_drive_over_limit :
    r.infringements.map (·.position) = (List.range acts.length).filter fun i => offends acts r.breaks i
  infringements_are_measured : ∀ f ∈ r.infringements, f = describe acts r.breaks f.position
  driving_left_fills_the_limit : r.drivingLeft + min (driven acts r.breaks acts.length) 9 = 9
  totals_all_driving : r.totalDriving = allDriving acts

theorem correct (acts : List Activity) (crewed : Bool) (_ : Pre acts crewed) : Post acts crewed (review acts crewed) :=
  ⟨breaks_are_full_or_split acts crewed, reports_each_drive_over_limit acts crewed,
    infringements_are_measured acts crewed, driving_left_fills_the_limit acts crewed, totals_all_driving acts crewed⟩

theorem unique (acts : List Activity) (crewed : Bool) (r : Report) (_ : Pre acts crewed) (h : Post acts crewed r) :
    r = review acts crewed := by
  have left : r.drivingLeft = 9 - driven acts r.breaks acts.length := by
    have := h.driving_left_fills_the_limit
    omega
  have infringements : r.infringements = (r.infringements.map (·.position)).map (describe acts r.breaks) := by
    rw [List.map_map]
    exact (List.map_id' _).symm.trans (List.map_congr_left h.infringements_are_measured)
  rw [h.reports_each_drive_over_limit] at infringements
  rw [review, ← only_solution h.breaks_are_full_or_split]
  show Report.mk r.breaks r.infringements r.drivingLeft r.totalDriving = _
  rw [left, infringements, h.totals_all_driving]
  rfl

/-! ## Imperative version -/

def reviewImp (acts : List Activity) (crewed : Bool) : Report := Id.run do
  let breaks := collect (isBreak acts crewed) acts.length
  let mut infringements := #[]
  for i in (List.range acts.length).filter (offends acts breaks) do
    infringements := infringements.push (describe acts breaks i)
  return ⟨breaks, infringements.toList, 9 - driven acts breaks acts.length, allDriving acts⟩

#guard reviewImp [⟨.driving, 10⟩] false = ⟨[], [⟨0, 9, 1, .minor⟩], 0, 10⟩

theorem imp_eq (acts : List Activity) (crewed : Bool) : reviewImp acts crewed = review acts crewed := by
  simp [reviewImp, review, summarize]

end DriverHours
