-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DoseVolume

/-! ## Implementation -/

inductive Metric | volumeAtDose | percentAtDose | doseAtVolume | doseAtPercent | meanDose
  deriving DecidableEq, Inhabited

inductive Verdict | accepted | needsReview | rejected
  deriving DecidableEq

structure Voxel where
  dose : Int
  volume : Int
  deriving DecidableEq

structure Constraint where
  metric : Metric
  argument : Int
  upper : Bool
  limit : Int
  mandatory : Bool
  deriving DecidableEq, Inhabited

structure Point where
  dose : Int
  covered : Int
  deriving DecidableEq

structure Report where
  histogram : List Point
  measures : List (Option Int)
  violated : List Nat
  verdict : Verdict
  deriving DecidableEq

/-- A sum over the voxels that lie in the structure. -/
def over (voxels : List Voxel) (f : Voxel → Int) : Int := (voxels.map fun v => if 0 < v.volume then f v else 0).sum

def total (voxels : List Voxel) : Int := over voxels (·.volume)

def covers (voxels : List Voxel) (dose : Int) : Int := over voxels fun v => if dose ≤ v.dose then v.volume else 0

/-- The doses in the structure, with repeats. -/
def doses (voxels : List Voxel) : List Int := (voxels.filter (0 < ·.volume)).map (·.dose)

def enter (d : Int) (sorted : List Int) : List Int := sorted.filter (· < d) ++ d :: sorted.filter (d < ·)

def cumulative (voxels : List Voxel) : List Point := ((doses voxels).foldr enter []).map fun d => ⟨d, covers voxels d⟩

def divide (up : Bool) (amount whole : Int) : Option Int :=
  if whole ≤ 0 then none else some (if up then -(-amount / whole) else amount / whole)

def gauge (voxels : List Voxel) (c : Constraint) : Option Int :=
  match c.metric with
  | .volumeAtDose => some (covers voxels c.argument)
  | .percentAtDose => divide c.upper (100 * covers voxels c.argument) (total voxels)
  | .doseAtVolume => ((doses voxels).filter (c.argument ≤ covers voxels ·)).max?
  | .doseAtPercent => ((doses voxels).filter (c.argument * total voxels ≤ 100 * covers voxels ·)).max?
  | .meanDose => divide c.upper (over voxels fun v => v.dose * v.volume) (total voxels)

def Constraint.met (c : Constraint) (value : Option Int) : Bool :=
  value.any fun x => if c.upper then x ≤ c.limit else c.limit ≤ x

def conclude (constraints : List Constraint) (violated : List Nat) : Verdict :=
  if ∃ i ∈ violated, constraints[i]!.mandatory then .rejected else if violated = [] then .accepted else .needsReview

def evaluatePlan (voxels : List Voxel) (constraints : List Constraint) : Report :=
  let measures := constraints.map (gauge voxels)
  let violated := (List.range constraints.length).filter fun i => !constraints[i]!.met measures[i]!
  ⟨cumulative voxels, measures, violated, conclude constraints violated⟩

/-! ## Tests -/

#guard evaluatePlan [⟨5, 3⟩, ⟨2, 1⟩, ⟨9, 0⟩, ⟨8, 2⟩]
    [⟨.percentAtDose, 8, true, 33, false⟩, ⟨.doseAtPercent, 84, false, 2, true⟩] =
  ⟨[⟨2, 6⟩, ⟨5, 5⟩, ⟨8, 2⟩], [some 34, some 2], [0], .needsReview⟩
#guard evaluatePlan [] [⟨.meanDose, 0, true, 9, true⟩] = ⟨[], [none], [0], .rejected⟩

/-! ## Precondition -/

def Pre (voxels : List Voxel) (constraints : List Constraint) : Prop := voxels.length ≤ 24 ∧ constraints.length ≤ 12

/-! ## Properties -/

def isRounded (up : Bool) (amount whole : Int) : Option Int → Bool
  | none => whole ≤ 0
  | some q => 0 < whole ∧
      if up then (q - 1) * whole < amount ∧ amount ≤ q * whole else q * whole ≤ amount ∧ amount < (q + 1) * whole

def isHighest (among : List Int) (enough : Int → Bool) : Option Int → Bool
  | none => ∀ d ∈ among, enough d = false
  | some top => top ∈ among ∧ enough top ∧ ∀ d ∈ among, enough d → d ≤ top

def isMeasure (voxels : List Voxel) (c : Constraint) (value : Option Int) : Bool :=
  match c.metric with
  | .volumeAtDose => value = some (covers voxels c.argument)
  | .percentAtDose => isRounded c.upper (100 * covers voxels c.argument) (total voxels) value
  | .doseAtVolume => isHighest (doses voxels) (c.argument ≤ covers voxels ·) value
  | .doseAtPercent => isHighest (doses voxels) (c.argument * total voxels ≤ 100 * covers voxels ·) value
  | .meanDose => isRounded c.upper (over voxels fun v => v.dose * v.volume) (total voxels) value

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_sorted (ds : List Int) (d) : d ∈ ds.foldr enter [] ↔ d ∈ ds := by
  induction ds with
  | nil => rfl
  | cons x ds ih =>
    simp only [List.foldr_cons, enter, List.mem_append, List.mem_cons, List.mem_filter, decide_eq_true_eq, ih]
    grind

private theorem ascends (ds : List Int) : (ds.foldr enter []).Pairwise (· < ·) := by
  induction ds with
  | nil => exact .nil
  | cons x ds ih =>
    simp only [List.foldr_cons, enter, List.pairwise_append, List.pairwise_cons, List.mem_cons, List.mem_filter,
      decide_eq_true_eq]
    refine ⟨ih.filter _, ⟨fun _ h => h.2, ih.filter _⟩, ?_⟩
    rintro a ⟨_, _⟩ b (_ | ⟨_, _⟩) <;> omega

private theorem covers_falls (voxels) {a b : Int} (lt : a < b) :
    covers voxels b ≤ covers voxels a ∧ (a ∈ doses voxels → covers voxels b < covers voxels a) := by
  induction voxels with
  | nil => exact ⟨Int.le_refl _, nofun⟩
  | cons v voxels ih =>
    have cons (d) : covers (v :: voxels) d =
        (if 0 < v.volume then if d ≤ v.dose then v.volume else 0 else 0) + covers voxels d := rfl
    have mem : a ∈ doses (v :: voxels) ↔ 0 < v.volume ∧ a = v.dose ∨ a ∈ doses voxels := by
      by_cases h : 0 < v.volume <;> simp [doses, h]
    rw [cons, cons, mem]
    grind

private theorem rounded_iff (up amount whole value) : isRounded up amount whole value ↔ value = divide up amount whole := by
  unfold divide
  by_cases h : whole ≤ 0
  · cases value <;> simp [isRounded, h]; omega
  have pos : 0 < whole := by omega
  cases value with
  | none => simp [isRounded, h]
  | some q =>
    have := Int.le_ediv_iff_mul_le (a := q) (b := amount) pos
    have := Int.ediv_lt_iff_lt_mul (a := amount) (b := q + 1) pos
    have := Int.le_ediv_iff_mul_le (a := -q) (b := -amount) pos
    have := Int.ediv_lt_iff_lt_mul (a := -amount) (b := -(q - 1)) pos
    simp only [Int.neg_mul] at *
    cases up <;> simp only [isRounded, if_neg h, decide_eq_true_eq, Bool.false_eq_true, if_true, if_false,
      Option.some.injEq] <;> omega

private theorem highest_iff (among enough value) : isHighest among enough value ↔ value = (among.filter enough).max? := by
  rw [eq_comm (a := value)]
  cases value with
  | none => simp [isHighest]
  | some top => simp [isHighest, List.max?_eq_some_iff, and_assoc]

private theorem measure_iff (voxels c value) : isMeasure voxels c value ↔ value = gauge voxels c := by
  unfold isMeasure gauge
  cases c.metric <;> simp only [rounded_iff, highest_iff, decide_eq_true_eq]

theorem doses_rise_and_volumes_fall (voxels : List Voxel) (constraints : List Constraint) :
    (evaluatePlan voxels constraints).histogram.Pairwise fun a b => a.dose < b.dose ∧ b.covered < a.covered :=
  List.pairwise_map.2 ((ascends _).imp_of_mem fun m _ lt => ⟨lt, (covers_falls voxels lt).2 ((mem_sorted ..).1 m)⟩)

theorem each_point_is_a_dose_received (voxels : List Voxel) (constraints : List Constraint) :
    ∀ p ∈ (evaluatePlan voxels constraints).histogram, p.dose ∈ doses voxels :=
  List.forall_mem_map.2 fun _ m => (mem_sorted ..).1 m

theorem each_dose_has_its_volume (voxels : List Voxel) (constraints : List Constraint) :
    ∀ d ∈ doses voxels, ⟨d, covers voxels d⟩ ∈ (evaluatePlan voxels constraints).histogram :=
  fun d m => List.mem_map.2 ⟨d, (mem_sorted ..).2 m, rfl⟩

theorem one_measure_each (voxels : List Voxel) (constraints : List Constraint) :
    (evaluatePlan voxels constraints).measures.length = constraints.length := List.length_map _

theorem measures_are_as_defined (voxels : List Voxel) (constraints : List Constraint) :
    ∀ i < constraints.length, isMeasure voxels constraints[i]! (evaluatePlan voxels constraints).measures[i]! :=
  fun i lt => (measure_iff ..).2 (by simp [evaluatePlan, lt])

theorem violations_are_in_order (voxels : List Voxel) (constraints : List Constraint) :
    (evaluatePlan voxels constraints).violated.Sublist (List.range constraints.length) := List.filter_sublist

theorem violated_unless_met (voxels : List Voxel) (constraints : List Constraint) :
    ∀ i < constraints.length, i ∈ (evaluatePlan voxels constraints).violated ↔
      constraints[i]!.met (evaluatePlan voxels constraints).measures[i]! = false := by
  intro i lt
  simp only [evaluatePlan, List.mem_filter, List.mem_range, lt, true_and, Bool.not_eq_true']

theorem verdict_follows_the_violations (voxels : List Voxel) (constraints : List Constraint) :
    (evaluatePlan voxels constraints).verdict = conclude constraints (evaluatePlan voxels constraints).violated := rfl

/-! ## Postcondition and correctness -/

structure Post (voxels : List Voxel) (constraints : List Constraint) (result : Report) : Prop where
  doses_rise_and_volumes_fall : result.histogram.Pairwise fun a b => a.dose < b.dose ∧ b.covered < a.covered
  each_point_is_a_dose_received : ∀ p ∈ result.histogram, p.dose ∈ doses voxels
  each_dose_has_its_volume : ∀ d ∈ doses voxels, ⟨d, covers voxels d⟩ ∈ result.histogram
  one_measure_each : result.measures.length = constraints.length
  measures_are_as_defined : ∀ i < constraints.length, isMeasure voxels constraints[i]! result.measures[i]!
  violations_are_in_order : result.violated.Sublist (List.range constraints.length)
  violated_unless_met : ∀ i < constraints.length, i ∈ result.violated ↔ constraints[i]!.met result.measures[i]! = false
  verdict_follows_the_violations : result.verdict = conclude constraints result.violated

theorem correct (voxels : List Voxel) (constraints : List Constraint) (_ : Pre voxels constraints) :
    Post voxels constraints (evaluatePlan voxels constraints) :=
  ⟨doses_rise_and_volumes_fall voxels constraints, each_point_is_a_dose_received voxels constraints,
    each_dose_has_its_volume voxels constraints, one_measure_each voxels constraints,
    measures_are_as_defined voxels constraints, violations_are_in_order voxels constraints,
    violated_unless_met voxels constraints, verdict_follows_the_violations voxels constraints⟩

private theorem same_points {vs cs a b} (h : Post vs cs a) (k : Post vs cs b) (p) (m : p ∈ a.histogram) :
    p ∈ b.histogram := by
  have received := h.each_point_is_a_dose_received p m
  have only (q : Point) (l : List Point) (s : l.Pairwise fun a b => a.dose < b.dose ∧ b.covered < a.covered) :
      p ∈ l → q ∈ l → q.dose = p.dose → q = p := by
    induction s <;> grind
  exact only _ _ h.doses_rise_and_volumes_fall m (h.each_dose_has_its_volume _ received) rfl ▸
    k.each_dose_has_its_volume _ received

theorem unique (voxels : List Voxel) (constraints : List Constraint) (result : Report)
    (valid : Pre voxels constraints) (h : Post voxels constraints result) : result = evaluatePlan voxels constraints := by
  have k := correct voxels constraints valid
  generalize evaluatePlan voxels constraints = other at k
  have histogram := sorted_ext (fun _ _ => by omega) h.doses_rise_and_volumes_fall k.doses_rise_and_volumes_fall
    fun p => ⟨same_points h k p, same_points k h p⟩
  have measures : result.measures = other.measures := by
    refine List.ext_getElem (by rw [h.one_measure_each, k.one_measure_each]) fun i u v => ?_
    have lt := k.one_measure_each ▸ v
    rw [← getElem!_pos result.measures i u, ← getElem!_pos other.measures i v,
      (measure_iff ..).1 (h.measures_are_as_defined i lt), (measure_iff ..).1 (k.measures_are_as_defined i lt)]
  have violated : result.violated = other.violated := by
    refine sorted_ext (fun _ _ => Nat.lt_asymm) (List.pairwise_lt_range.sublist h.violations_are_in_order)
      (List.pairwise_lt_range.sublist k.violations_are_in_order) fun i => ?_
    by_cases lt : i < constraints.length
    · rw [h.violated_unless_met i lt, k.violated_unless_met i lt, measures]
    · exact iff_of_false (fun m => lt (List.mem_range.1 (h.violations_are_in_order.subset m)))
        fun m => lt (List.mem_range.1 (k.violations_are_in_order.subset m))
  show Report.mk result.histogram result.measures result.violated result.verdict = _
  rw [h.verdict_follows_the_violations, histogram, measures, violated, ← k.verdict_follows_the_violations]

/-! ## Imperative version -/

def evaluatePlanImp (voxels : List Voxel) (constraints : List Constraint) : Report := Id.run do
  let mut measures : List (Option Int) := []
  for c in constraints do
    measures := measures ++ [gauge voxels c]
  let violated := (List.range constraints.length).filter fun i => !constraints[i]!.met measures[i]!
  return ⟨cumulative voxels, measures, violated, conclude constraints violated⟩

#guard evaluatePlanImp [⟨5, 3⟩] [⟨.doseAtVolume, 2, true, 5, true⟩] = ⟨[⟨5, 3⟩], [some 5], [], .accepted⟩

theorem imp_eq (voxels : List Voxel) (constraints : List Constraint) :
    evaluatePlanImp voxels constraints = evaluatePlan voxels constraints := by
  simp [evaluatePlanImp, evaluatePlan, ← List.flatMap_def, ← List.map_eq_flatMap]

end DoseVolume
