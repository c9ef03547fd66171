-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SensorLinearisation

/-! ## Implementation -/

structure Knot where
  raw : Int
  value : Int

structure Wiring where
  shortedBelow : Int
  openAbove : Int

inductive Table | sound | empty | unsorted | falling
  deriving DecidableEq

inductive Status | shortCircuit | openCircuit | belowTable | aboveTable | inRange
  deriving DecidableEq

structure Reading where
  raw : Int
  status : Status
  value : Option Int
  deriving DecidableEq

structure Extremes where
  lowest : Int
  highest : Int
  deriving DecidableEq

structure Report where
  table : Table
  readings : List Reading
  alarm : Option Nat
  extremes : Option Extremes
  deriving DecidableEq

def inspect (knots : List Knot) : Table :=
  if knots.isEmpty then .empty
  else if knots.Pairwise (·.raw < ·.raw) then if knots.Pairwise (·.value ≤ ·.value) then .sound else .falling
  else .unsorted

def line (a b : Knot) (x : Int) : Int :=
  a.value + (2 * ((x - a.raw) * (b.value - a.value)) + (b.raw - a.raw)) / (2 * (b.raw - a.raw))

def curve (x : Int) : List Knot → Int
  | [] => 0
  | [a] => a.value
  | a :: b :: rest => if x ≤ b.raw then line a b (max x a.raw) else curve x (b :: rest)

def Wiring.intact (w : Wiring) (x : Int) : Bool := w.shortedBelow ≤ x && x ≤ w.openAbove

def statusOf (knots : List Knot) (w : Wiring) (x : Int) : Status :=
  if x < w.shortedBelow then .shortCircuit else if w.openAbove < x then .openCircuit
  else if knots.all (x < ·.raw) then .belowTable else if knots.all (·.raw < x) then .aboveTable else .inRange

def convert (knots : List Knot) (w : Wiring) (x : Int) : Reading :=
  ⟨x, statusOf knots w x, if w.intact x then some (curve x knots) else none⟩

def accepted (knots : List Knot) (samples : List Int) : List Int := if inspect knots = .sound then samples else []

def firstRun (readings : List Reading) : Option Nat :=
  (List.range (readings.length - 2)).find? fun i => ((readings.drop i).take 3).all (·.value.isNone)

def extremesOf (readings : List Reading) : Option Extremes :=
  let values := readings.filterMap (·.value)
  values.min?.bind fun lowest => values.max?.map (⟨lowest, ·⟩)

def linearise (knots : List Knot) (wiring : Wiring) (samples : List Int) : Report :=
  let readings := (accepted knots samples).map (convert knots wiring)
  ⟨inspect knots, readings, firstRun readings, extremesOf readings⟩

/-! ## Tests -/

#guard linearise [⟨2, -1⟩, ⟨6, 1⟩] ⟨1, 11⟩ [3, 0, 7] =
  ⟨.sound, [⟨3, .inRange, some 0⟩, ⟨0, .shortCircuit, none⟩, ⟨7, .aboveTable, some 1⟩], none, some ⟨0, 1⟩⟩

/-! ## Precondition -/

def Pre (knots : List Knot) (_wiring : Wiring) (samples : List Int) : Prop := knots.length ≤ 8 ∧ samples.length ≤ 12

/-! ## Properties -/

/-- The counts that have a value, with that value. -/
def points (readings : List Reading) : List Knot := readings.filterMap fun r => r.value.map (⟨r.raw, ·⟩)

/-- The point is less than a half below the line from `a` to `b`, and at most a half above it. -/
def nearest (a b p : Knot) : Bool :=
  (p.value - a.value) * (2 * (b.raw - a.raw)) ≤ 2 * ((p.raw - a.raw) * (b.value - a.value)) + (b.raw - a.raw) &&
    2 * ((p.raw - a.raw) * (b.value - a.value)) + (b.raw - a.raw) < (p.value - a.value + 1) * (2 * (b.raw - a.raw))

def clamped (knots : List Knot) (p : Knot) : Bool :=
  knots.head?.all (fun k => k.raw < p.raw || p.value = k.value) &&
    knots.getLast?.all fun k => p.raw < k.raw || p.value = k.value

private theorem nearest_iff {a b p : Knot} (h : a.raw < b.raw) : nearest a b p = true ↔ p.value = line a b p.raw := by
  have wide : 0 < 2 * (b.raw - a.raw) := by omega
  simp only [nearest, line, Bool.and_eq_true, decide_eq_true_eq, ← Int.le_ediv_iff_mul_le wide,
    ← Int.ediv_lt_iff_lt_mul wide]
  omega

private theorem line_ends {a b : Knot} (h : a.raw < b.raw) : line a b a.raw = a.value ∧ line a b b.raw = b.value := by
  constructor <;> refine ((nearest_iff h).1 ?_).symm <;>
    simp only [nearest, Bool.and_eq_true, decide_eq_true_eq] <;> constructor <;> grind

private theorem line_mono {a b : Knot} {x y : Int} (h : a.raw < b.raw) (rises : a.value ≤ b.value) (le : x ≤ y) :
    line a b x ≤ line a b y := by
  have := Int.mul_le_mul_of_nonneg_right (Int.sub_le_sub_right le a.raw) (Int.sub_nonneg_of_le rises)
  exact Int.add_le_add_left (Int.ediv_le_ediv (by omega) (by omega)) _

private abbrev Sorted (knots : List Knot) : Prop := knots.Pairwise (·.raw < ·.raw)

private theorem first_gap {a b : Knot} {rest} (s : Sorted (a :: b :: rest)) : a.raw < b.raw :=
  List.rel_of_pairwise_cons s (.head _)

private theorem head_least {a k : Knot} {rest} (s : Sorted (a :: rest)) (m : k ∈ a :: rest) : a.raw ≤ k.raw := by
  cases m with
  | head => exact Int.le_refl _
  | tail _ m => exact Int.le_of_lt (List.rel_of_pairwise_cons s m)

private theorem curve_low {a : Knot} {rest x} (s : Sorted (a :: rest)) (h : x ≤ a.raw) :
    curve x (a :: rest) = a.value := by
  cases rest with
  | nil => rfl
  | cons b rest =>
    have gap := first_gap s
    rw [curve, if_pos (by omega), Int.max_eq_right h, (line_ends gap).1]

private theorem curve_skip {a b : Knot} {rest x} (s : Sorted (a :: b :: rest)) (h : b.raw ≤ x) :
    curve x (a :: b :: rest) = curve x (b :: rest) := by
  have gap := first_gap s
  rw [curve]
  split
  · next le => rw [curve_low s.of_cons le, show max x a.raw = b.raw by omega, (line_ends gap).2]
  · rfl

private theorem curve_spec {knots : List Knot} (s : Sorted knots) (x : Int) :
    (∀ k ∈ knots, x = k.raw → curve x knots = k.value) ∧
    (∀ k ∈ knots.getLast?, k.raw ≤ x → curve x knots = k.value) ∧
    ∀ e ∈ knots.zip knots.tail, e.1.raw < e.2.raw ∧ (e.1.raw ≤ x → x ≤ e.2.raw → curve x knots = line e.1 e.2 x) := by
  induction knots with
  | nil => simp
  | cons a rest ih =>
    cases rest with
    | nil => simp [curve]
    | cons b rest =>
      obtain ⟨knot, last, edge⟩ := ih s.of_cons
      have skip {k} (m : k ∈ b :: rest) (le : k.raw ≤ x) := curve_skip s (Int.le_trans (head_least s.of_cons m) le)
      refine ⟨List.forall_mem_cons.2 ⟨fun e => curve_low s (by omega), fun k m e => ?_⟩, fun k m le => ?_,
        List.forall_mem_cons.2 ⟨⟨first_gap s, fun low high => ?_⟩, fun e m => ⟨(edge e m).1, fun low high => ?_⟩⟩⟩
      · rw [skip m (by omega), knot k m e]
      · rw [List.getLast?_cons_cons] at m
        rw [skip (List.mem_of_getLast? m) le, last k m le]
      · rw [curve, if_pos high, Int.max_eq_left low]
      · rw [skip (List.of_mem_zip (a := e.1) (b := e.2) m).1 low, (edge e m).2 low high]

private theorem curve_mono {knots : List Knot} (s : Sorted knots) (r : knots.Pairwise (·.value ≤ ·.value))
    {x y : Int} (le : x ≤ y) : curve x knots ≤ curve y knots := by
  induction knots generalizing x y with
  | nil => exact Int.le_refl _
  | cons a rest ih =>
    cases rest with
    | nil => exact Int.le_refl _
    | cons b rest =>
      have gap := first_gap s
      have rises : a.value ≤ b.value := List.rel_of_pairwise_cons r (.head _)
      rw [curve, curve]
      split <;> split
      · exact line_mono gap rises (by omega)
      · have low := line_mono gap rises (x := max x a.raw) (y := b.raw) (by omega)
        have high := ih s.of_cons r.of_cons (x := b.raw) (y := y) (by omega)
        rw [(line_ends gap).2] at low
        rw [curve_low s.of_cons (Int.le_refl _)] at high
        omega
      · omega
      · exact ih s.of_cons r.of_cons le

private theorem sound_table {knots samples x} (m : x ∈ accepted knots samples) :
    knots ≠ [] ∧ Sorted knots ∧ knots.Pairwise (·.value ≤ ·.value) := by
  unfold accepted inspect at m
  by_cases a : knots = [] <;> by_cases b : knots.Pairwise (·.raw < ·.raw) <;>
    by_cases c : knots.Pairwise (·.value ≤ ·.value) <;> simp [a, b, c] at m
  exact ⟨a, b, c⟩

private theorem on_curve {knots wiring samples p}
    (m : p ∈ points ((accepted knots samples).map (convert knots wiring))) :
    p.value = curve p.raw knots ∧ Sorted knots ∧ knots.Pairwise (·.value ≤ ·.value) := by
  obtain ⟨r, n, e⟩ := List.mem_filterMap.1 m
  obtain ⟨x, taken, rfl⟩ := List.mem_map.1 n
  obtain ⟨v, given, rfl⟩ := Option.map_eq_some_iff.1 e
  exact ⟨(Option.some.inj (Option.ite_none_right_eq_some.1 given).2).symm, (sound_table taken).2⟩

theorem defects_are_named (knots : List Knot) (wiring : Wiring) (samples : List Int) :
    (linearise knots wiring samples).table = inspect knots := rfl

theorem each_sample_is_classified (knots : List Knot) (wiring : Wiring) (samples : List Int) :
    (linearise knots wiring samples).readings.map (fun r => (r.raw, r.status, r.value.isSome)) =
      (accepted knots samples).map fun x => (x, statusOf knots wiring x, wiring.intact x) := by
  refine List.map_map.trans (List.map_congr_left fun x _ => ?_)
  cases e : wiring.intact x <;> simp [convert, e]

theorem exact_at_knots (knots : List Knot) (wiring : Wiring) (samples : List Int) :
    ∀ p ∈ points (linearise knots wiring samples).readings, ∀ k ∈ knots, p.raw = k.raw → p.value = k.value :=
  fun p m k n e => (on_curve m).1.trans ((curve_spec (on_curve m).2.1 p.raw).1 k n e)

theorem nearest_between_knots (knots : List Knot) (wiring : Wiring) (samples : List Int) :
    ∀ p ∈ points (linearise knots wiring samples).readings, ∀ e ∈ knots.zip knots.tail,
      e.1.raw ≤ p.raw → p.raw ≤ e.2.raw → nearest e.1 e.2 p = true := by
  intro p m e n low high
  have edge := (curve_spec (on_curve m).2.1 p.raw).2.2 e n
  exact (nearest_iff edge.1).2 ((on_curve m).1.trans (edge.2 low high))

theorem clamped_at_the_ends (knots : List Knot) (wiring : Wiring) (samples : List Int) :
    (points (linearise knots wiring samples).readings).all (clamped knots) = true := by
  refine List.all_eq_true.2 fun p m => ?_
  obtain ⟨e, s, _⟩ := on_curve m
  simp only [clamped, Bool.and_eq_true, Option.all_eq_true, Bool.or_eq_true, decide_eq_true_eq, e]
  refine ⟨fun k first => (Int.lt_or_le ..).imp_right fun le => ?_,
    fun k last => (Int.lt_or_le ..).imp_right ((curve_spec s p.raw).2.1 k last)⟩
  obtain ⟨rest, rfl⟩ := List.head?_eq_some_iff.1 first
  exact curve_low s le

theorem monotone (knots : List Knot) (wiring : Wiring) (samples : List Int) :
    ∀ p ∈ points (linearise knots wiring samples).readings,
      ∀ q ∈ points (linearise knots wiring samples).readings, p.raw ≤ q.raw → p.value ≤ q.value := by
  intro p m q n le
  rw [(on_curve m).1, (on_curve n).1]
  exact curve_mono (on_curve m).2.1 (on_curve m).2.2 le

theorem alarm_marks_the_first_run (knots : List Knot) (wiring : Wiring) (samples : List Int) :
    (linearise knots wiring samples).alarm = firstRun (linearise knots wiring samples).readings := rfl

theorem extremes_bound_the_values (knots : List Knot) (wiring : Wiring) (samples : List Int) :
    (linearise knots wiring samples).extremes = extremesOf (linearise knots wiring samples).readings := rfl

/-! ## Postcondition and correctness -/

structure Post (knots : List Knot) (wiring : Wiring) (samples : List Int) (result : Report) : Prop where
  defects_are_named :
    result.table = inspect knots
  each_sample_is_classified :
    result.readings.map (fun r => (r.raw, r.status, r.value.isSome)) =
      (accepted knots samples).map fun x => (x, statusOf knots wiring x, wiring.intact x)
  exact_at_knots :
    ∀ p ∈ points result.readings, ∀ k ∈ knots, p.raw = k.raw → p.value = k.value
  nearest_between_knots :
    ∀ p ∈ points result.readings, ∀ e ∈ knots.zip knots.tail,
      e.1.raw ≤ p.raw → p.raw ≤ e.2.raw → nearest e.1 e.2 p = true
  clamped_at_the_ends :
    (points result.readings).all (clamped knots) = true
  monotone :
    ∀ p ∈ points result.readings,
      ∀ q ∈ points result.readings, p.raw ≤ q.raw → p.value ≤ q.value
  alarm_marks_the_first_run :
    result.alarm = firstRun result.readings
  extremes_bound_the_values :
    result.extremes = extremesOf result.readings

theorem correct (knots : List Knot) (wiring : Wiring) (samples : List Int) (_ : Pre knots wiring samples) :
    Post knots wiring samples (linearise knots wiring samples) :=
  ⟨defects_are_named knots wiring samples, each_sample_is_classified knots wiring samples,
      exact_at_knots knots wiring samples, nearest_between_knots knots wiring samples,
      clamped_at_the_ends knots wiring samples, monotone knots wiring samples,
      alarm_marks_the_first_run knots wiring samples, extremes_bound_the_values knots wiring samples⟩

private theorem somewhere (a : Knot) (rest : List Knot) (x : Int) (h : a.raw ≤ x) :
    (∃ k ∈ (a :: rest).getLast?, k.raw ≤ x) ∨ ∃ e ∈ (a :: rest).zip rest, e.1.raw ≤ x ∧ x ≤ e.2.raw := by
  induction rest generalizing a with
  | nil => exact .inl ⟨a, rfl, h⟩
  | cons b rest ih =>
    rcases Int.le_total x b.raw with le | le
    · exact .inr ⟨(a, b), .head _, h, le⟩
    · rw [List.getLast?_cons_cons]
      exact (ih b le).imp_right fun ⟨e, m, between⟩ => ⟨e, .tail _ m, between⟩

private theorem forced {knots wiring samples result} (h : Post knots wiring samples result) :
    result.readings = (accepted knots samples).map (convert knots wiring) := by
  have raws : result.readings.map (·.raw) = accepted knots samples := by
    simpa [Function.comp_def] using congrArg (List.map (·.1)) h.each_sample_is_classified
  have fields := h.each_sample_is_classified
  rw [← raws, List.map_map, List.map_inj_left] at fields
  rw [← raws, List.map_map]
  refine (List.map_id _).symm.trans (List.map_congr_left fun r m => ?_)
  have shape := fields r m
  obtain ⟨some_knot, s, _⟩ := sound_table (raws ▸ List.mem_map_of_mem m)
  obtain ⟨x, status, value⟩ := r
  simp only [Function.comp, Prod.mk.injEq, true_and] at shape
  simp only [id, Function.comp, convert, ← shape.1, ← shape.2, Reading.mk.injEq, true_and]
  cases value with
  | none => rfl
  | some v =>
    have point : ⟨x, v⟩ ∈ points result.readings := List.mem_filterMap.2 ⟨_, m, rfl⟩
    have ends := List.all_eq_true.1 h.clamped_at_the_ends _ point
    simp only [clamped, Bool.and_eq_true, Option.all_eq_true, Bool.or_eq_true, decide_eq_true_eq] at ends
    obtain ⟨a, rest, rfl⟩ := List.exists_cons_of_ne_nil some_knot
    refine congrArg some ?_
    rcases Int.le_total x a.raw with le | le
    · rw [curve_low s le]
      exact (ends.1 a rfl).resolve_left (by omega)
    · rcases somewhere a rest x le with ⟨k, last, le⟩ | ⟨e, n, low, high⟩
      · rw [(curve_spec s x).2.1 k last le]
        exact (ends.2 k last).resolve_left (by omega)
      · have edge := (curve_spec s x).2.2 e n
        rw [edge.2 low high]
        exact (nearest_iff edge.1).1 (h.nearest_between_knots _ point e n low high)

theorem unique (knots : List Knot) (wiring : Wiring) (samples : List Int) (result : Report)
    (valid : Pre knots wiring samples) (h : Post knots wiring samples result) :
    result = linearise knots wiring samples := by
  have k := correct knots wiring samples valid
  generalize linearise knots wiring samples = other at k
  show Report.mk result.table result.readings result.alarm result.extremes =
    ⟨other.table, other.readings, other.alarm, other.extremes⟩
  rw [h.defects_are_named, k.defects_are_named, h.alarm_marks_the_first_run, k.alarm_marks_the_first_run,
    h.extremes_bound_the_values, k.extremes_bound_the_values, forced h, forced k]

/-! ## Imperative version -/

def lineariseImp (knots : List Knot) (wiring : Wiring) (samples : List Int) : Report := Id.run do
  let mut readings : List Reading := []
  for x in accepted knots samples do
    readings := readings ++ [convert knots wiring x]
  return ⟨inspect knots, readings, firstRun readings, extremesOf readings⟩

#guard lineariseImp [] ⟨1, 11⟩ [3] = ⟨.empty, [], none, none⟩

theorem imp_eq (knots : List Knot) (wiring : Wiring) (samples : List Int) :
    lineariseImp knots wiring samples = linearise knots wiring samples := by
  simp [lineariseImp, linearise, ← List.flatMap_def, ← List.map_eq_flatMap]

end SensorLinearisation
