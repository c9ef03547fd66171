-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SwitchLowering

/-! ## Implementation -/

structure Case where
  value : Int
  target : Int
  deriving DecidableEq, Inhabited

structure Range where
  low : Int
  high : Int
  target : Int
  deriving DecidableEq

structure Table where
  low : Int
  entries : List Int
  deriving DecidableEq

structure Lowered where
  tables : List Table
  ranges : List Range
  default : Int
  duplicates : List Int
  bounds : Option (Int × Int)
  deriving DecidableEq

/-- The target of a value, unless it is the default, `other`. -/
def live (cases : List Case) (other : Int) (v : Int) : Option Int :=
  ((cases.find? (·.value = v)).map (·.target)).filter (· ≠ other)

/-- Marks with 0 the values that are live or in a short gap between live ones. -/
def bridged (cases : List Case) (other : Int) (v : Int) : Option Int :=
  if ([0, 1, 2] : List Int).any fun a => (live cases other (v - a)).isSome &&
    ([0, 1, 2] : List Int).any fun b => a + b ≤ 3 && (live cases other (v + b)).isSome then some 0 else none

def Range.values (r : Range) : List Int := (List.range (r.high + 1 - r.low).toNat).map fun (k : Nat) => r.low + k

def ascending (values : List Int) : List Int :=
  values.foldr (fun v rest => rest.filter (· < v) ++ v :: rest.filter (v < ·)) []

/-- Where the run of label `t` from `low` ends. -/
def reach (label : Int → Option Int) (support : List Int) (low t : Int) : Int :=
  (support.filter fun v => low ≤ v ∧ label (v + 1) ≠ some t).min?.getD low

/-- The maximal runs of one label, where only the values in `support` have labels. -/
def runs (label : Int → Option Int) (support : List Int) : List Range :=
  (ascending support).filterMap fun v =>
    ((label v).filter (label (v - 1) ≠ some ·)).map fun t => ⟨v, reach label support v t, t⟩

def stretches (cases : List Case) (other : Int) : List Range :=
  runs (bridged cases other) (cases.flatMap fun c => [c.value, c.value + 1, c.value + 2])

/-- At least three ranges start in the stretch. -/
abbrev Dense (cases : List Case) (other : Int) (s : Range) : Prop :=
  3 ≤ s.values.countP fun v => (live cases other v).any (live cases other (v - 1) ≠ some ·)

def tableOf (cases : List Case) (other : Int) (s : Range) : Table :=
  ⟨s.low, s.values.map fun v => (live cases other v).getD other⟩

def tablesFor (cases : List Case) (other : Int) : List Table :=
  ((stretches cases other).filter (Dense cases other ·)).map (tableOf cases other)

def Table.jump (t : Table) (v : Int) : Option Int := if t.low ≤ v then t.entries[(v - t.low).toNat]? else none

def Range.jump (r : Range) (v : Int) : Option Int := if r.low ≤ v ∧ v ≤ r.high then some r.target else none

def liveValues (cases : List Case) (other : Int) : List Int :=
  (cases.map (·.value)).filter fun v => (live cases other v).isSome

def finish (cases : List Case) (other : Int) (tables : List Table) : Lowered :=
  ⟨tables, (runs (live cases other) (cases.map (·.value))).filter fun r => tables.all (·.jump r.low = none), other,
    ((List.range cases.length).filter fun i => ∃ j < i, cases[j]!.value = cases[i]!.value).map Int.ofNat,
    (liveValues cases other).min?.bind fun low => (liveValues cases other).max?.map (low, ·)⟩

def lowerSwitch (cases : List Case) (other : Int) : Lowered := finish cases other (tablesFor cases other)

def dispatch (lowered : Lowered) (value : Int) : Int :=
  ((lowered.tables.findSome? (·.jump value)).or (lowered.ranges.findSome? (·.jump value))).getD lowered.default

/-! ## Tests -/

#guard lowerSwitch [⟨-1, 1⟩, ⟨0, 2⟩, ⟨3, 2⟩, ⟨4, 2⟩, ⟨8, 5⟩, ⟨0, 7⟩] 0 =
  ⟨[⟨-1, [1, 2, 0, 0, 2, 2]⟩], [⟨8, 8, 5⟩], 0, [5], some (-1, 8)⟩
#guard dispatch ⟨[⟨1, [4]⟩], [⟨0, 2, 5⟩, ⟨2, 3, 6⟩], 0, [], none⟩ 2 = 5

/-! ## Precondition -/

def PreLowerSwitch (cases : List Case) (_other : Int) : Prop := cases.length ≤ 12

def PreDispatch (_lowered : Lowered) (_value : Int) : Prop := True

/-! ## Properties -/

/-- All values of the range have its target as their label, and its two neighbours do not. -/
def Range.maximal (r : Range) (label : Int → Option Int) : Bool :=
  r.low ≤ r.high ∧ label (r.low - 1) ≠ some r.target ∧ label (r.high + 1) ≠ some r.target ∧
    r.values.all (label · = some r.target)

def Table.extent (t : Table) : Range := ⟨t.low, t.low + t.entries.length - 1, 0⟩

/-- The table spans a stretch with enough ranges, and gives each value the target that the switch does. -/
def Table.fits (t : Table) (cases : List Case) (other : Int) : Bool :=
  t.extent.maximal (bridged cases other) ∧ Dense cases other t.extent ∧
    t.entries = t.extent.values.map fun v => (live cases other v).getD other

/-- What the tables and then the ranges that hold the value say of it. -/
def Lowered.targets (l : Lowered) (v : Int) : List Int := l.tables.filterMap (·.jump v) ++ l.ranges.filterMap (·.jump v)

private theorem mem_values {r : Range} {v} : v ∈ r.values ↔ r.low ≤ v ∧ v ≤ r.high := by
  simp only [Range.values, List.mem_map, List.mem_range]
  exact ⟨fun ⟨k, _, _⟩ => by omega, fun _ => ⟨(v - r.low).toNat, by omega, by omega⟩⟩

private theorem maximal_iff {r : Range} {label} : r.maximal label ↔
    r.low ≤ r.high ∧ label (r.low - 1) ≠ some r.target ∧ label (r.high + 1) ≠ some r.target ∧
      ∀ v, r.low ≤ v → v ≤ r.high → label v = some r.target := by
  simp only [Range.maximal, decide_eq_true_eq, List.all_eq_true, mem_values, and_imp]

private theorem same_run {r s : Range} {label v} (a : r.maximal label) (b : s.maximal label)
    (x : r.low ≤ v ∧ v ≤ r.high) (y : s.low ≤ v ∧ v ≤ s.high) : r = s := by
  have inside {r s : Range} (a : r.maximal label) (b : s.maximal label) (x : r.low ≤ v ∧ v ≤ r.high)
      (y : s.low ≤ v ∧ v ≤ s.high) : r.target = s.target ∧ r.low ≤ s.low ∧ s.high ≤ r.high := by
    have ⟨_, before, after, own⟩ := maximal_iff.1 a
    have all := (maximal_iff.1 b).2.2.2
    have e := Option.some.inj ((own v x.1 x.2).symm.trans (all v y.1 y.2))
    rw [← e] at all
    exact ⟨e, Int.not_lt.1 fun _ => before (all _ (by omega) (by omega)),
      Int.not_lt.1 fun _ => after (all _ (by omega) (by omega))⟩
  have p := inside a b x y
  have q := inside b a y x
  cases r; cases s
  simp only [Range.mk.injEq] at p q ⊢
  omega

private theorem ascending_spec (vs) : (ascending vs).Pairwise (· < ·) ∧ ∀ v, v ∈ ascending vs ↔ v ∈ vs := by
  induction vs with
  | nil => simp [ascending]
  | cons a vs ih =>
    rw [ascending, List.foldr_cons, ← ascending]
    simp only [List.pairwise_append, List.pairwise_cons, List.mem_append, List.mem_cons, List.mem_filter,
      decide_eq_true_eq, ih.2]
    exact ⟨⟨ih.1.filter _, ⟨fun _ h => h.2, ih.1.filter _⟩, by clear ih; grind⟩, by clear ih; grind⟩

private theorem runs_sorted (label support) : (runs label support).Pairwise (·.low < ·.low) :=
  (ascending_spec support).1.filterMap _ fun a b l r x s y => by
    obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 x
    obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 y
    exact l

private def Supports (support : List Int) (label : Int → Option Int) : Prop := ∀ v t, label v = some t → v ∈ support

private theorem reach_spec {label support v t} (s : Supports support label) (e : label v = some t)
    (start : label (v - 1) ≠ some t) : Range.maximal ⟨v, reach label support v t, t⟩ label := by
  unfold reach
  cases c : (support.filter fun u => v ≤ u ∧ label (u + 1) ≠ some t).min? with
  | none =>
    obtain ⟨top, h⟩ := Option.isSome_iff_exists.1 (List.isSome_max?_of_mem (s v t e))
    have ⟨m, most⟩ := List.max?_eq_some_iff.1 h
    simp at c
    have := most _ (s _ _ (c top m (most v (s v t e))))
    omega
  | some high =>
    have ⟨m, least⟩ := List.min?_eq_some_iff.1 c
    simp only [List.mem_filter, decide_eq_true_eq] at m least
    have all (k : Nat) : v + k ≤ high → label (v + k) = some t := by
      induction k with
      | zero => simp [e]
      | succ k ih =>
        refine fun l => Decidable.byContradiction fun n => ?_
        have := least (v + k) ⟨s _ t (ih (by omega)), by omega, by rwa [Int.add_assoc]⟩
        omega
    refine maximal_iff.2 ⟨m.2.1, start, m.2.2, fun u (a : v ≤ u) b => ?_⟩
    obtain ⟨k, rfl⟩ := Int.le.dest a
    exact all k b

private theorem mem_runs {label support r} (s : Supports support label) : r ∈ runs label support ↔ r.maximal label := by
  simp only [runs, List.mem_filterMap, Option.map_eq_some_iff, Option.filter_eq_some_iff, decide_eq_true_eq]
  refine ⟨fun ⟨v, _, t, ⟨e, start⟩, h⟩ => h ▸ reach_spec s e start, fun h => ?_⟩
  have ⟨l, start, _, all⟩ := maximal_iff.1 h
  have e := all _ (Int.le_refl _) l
  have own := reach_spec s e start
  exact ⟨r.low, ((ascending_spec _).2 _).2 (s _ _ e), r.target, ⟨e, start⟩,
    same_run own h ⟨Int.le_refl _, (maximal_iff.1 own).1⟩ ⟨Int.le_refl _, l⟩⟩

private theorem run_around {label support v t} (s : Supports support label) (e : label v = some t) :
    ∃ r : Range, r.maximal label ∧ r.low ≤ v ∧ v ≤ r.high := by
  obtain ⟨bottom, h⟩ := Option.isSome_iff_exists.1 (List.isSome_min?_of_mem (s v t e))
  have least := (List.min?_eq_some_iff.1 h).2
  obtain ⟨k, b⟩ : ∃ k : Nat, v < bottom + k := ⟨(v + 1 - bottom).toNat, by omega⟩
  induction k generalizing v with
  | zero => have := least v (s v t e); omega
  | succ k ih =>
    by_cases start : label (v - 1) = some t
    · have ⟨r, m, x, y⟩ := ih start (by omega)
      have ⟨_, _, after, all⟩ := maximal_iff.1 m
      refine ⟨r, m, by omega, Int.not_lt.1 fun _ => after ?_⟩
      rw [show r.high + 1 = v by omega, e, ← start, all _ x y]
    · have own := reach_spec s e start
      exact ⟨_, own, Int.le_refl _, (maximal_iff.1 own).1⟩

private theorem live_values {cases other} : Supports (cases.map (·.value)) (live cases other) := fun v t e => by
  obtain ⟨c, found, _⟩ := Option.map_eq_some_iff.1 (Option.filter_eq_some_iff.1 e).1
  exact List.mem_map.2 ⟨c, List.mem_of_find?_eq_some found, by simpa using List.find?_some found⟩

private theorem bridged_values {cases other} :
    Supports (cases.flatMap fun c => [c.value, c.value + 1, c.value + 2]) (bridged cases other) := fun v t e => by
  have ⟨a, near, h⟩ := List.any_eq_true.1 (Option.ite_none_right_eq_some.1 e).1
  have ⟨u, x⟩ := Option.isSome_iff_exists.1 (Bool.and_eq_true_iff.1 h).1
  have ⟨c, m, _⟩ := List.mem_map.1 (live_values _ u x)
  exact List.mem_flatMap.2 ⟨c, m, by simp at near ⊢; omega⟩

private theorem mem_tables {cases other t} : t ∈ tablesFor cases other ↔ t.fits cases other := by
  simp only [tablesFor, stretches, List.mem_map, List.mem_filter, mem_runs bridged_values, Table.fits, decide_eq_true_eq]
  refine ⟨?_, fun ⟨m, dense, e⟩ => ⟨_, ⟨m, dense⟩, congrArg (Table.mk t.low) e.symm⟩⟩
  rintro ⟨s, ⟨m, dense⟩, rfl⟩
  have ⟨l, _, _, all⟩ := maximal_iff.1 m
  have zero := Option.some.inj (Option.ite_none_right_eq_some.1 (all _ (Int.le_refl _) l)).2
  have e : (tableOf cases other s).extent = s := by
    cases s
    simp only [tableOf, Table.extent, Range.values, List.length_map, List.length_range, Range.mk.injEq, true_and] at l zero ⊢
    omega
  rw [e]
  exact ⟨m, dense, rfl⟩

private theorem jump_none {t : Table} {v} : t.jump v = none ↔ ¬ (t.extent.low ≤ v ∧ v ≤ t.extent.high) := by
  unfold Table.jump Table.extent
  split <;> simp <;> omega

private theorem handled {cases other v} (h : (live cases other v).isSome) :
    (finish cases other (tablesFor cases other)).targets v ≠ [] := by
  have ⟨t, e⟩ := Option.isSome_iff_exists.1 h
  have ⟨r, m, inside⟩ := run_around live_values e
  simp only [Lowered.targets, finish, ne_eq, List.append_eq_nil_iff, List.filterMap_eq_nil_iff]
  intro ⟨tables, ranges⟩
  have missed := ranges r (List.mem_filter.2 ⟨(mem_runs live_values).2 m, List.all_eq_true.2 fun t n => ?_⟩)
  · simp [Range.jump, inside] at missed
  refine decide_eq_true (jump_none.2 fun holds => ?_)
  have outside := jump_none.1 (tables t n)
  have next := (maximal_iff.1 m).2.2.2 (t.extent.high + 1) (by omega) (by omega)
  refine (maximal_iff.1 (of_decide_eq_true (mem_tables.1 n)).1).2.2.1 (if_pos ?_)
  simp [next]

theorem tables_are_dense_stretches (cases : List Case) (other : Int) :
    (lowerSwitch cases other).tables.all (·.fits cases other) = true := List.all_eq_true.2 fun _ m => mem_tables.1 m

theorem dense_stretches_get_tables (cases : List Case) (other : Int) :
    ∀ s ∈ stretches cases other, Dense cases other s → ∃ t ∈ (lowerSwitch cases other).tables, t.low = s.low :=
  fun s m dense => ⟨tableOf cases other s, List.mem_map_of_mem (List.mem_filter.2 ⟨m, decide_eq_true dense⟩), rfl⟩

theorem ranges_are_maximal_and_outside_tables (cases : List Case) (other : Int) :
    ∀ r ∈ (lowerSwitch cases other).ranges,
      r.maximal (live cases other) = true ∧ (lowerSwitch cases other).tables.all (·.jump r.low = none) = true :=
  fun _ m => (List.mem_filter.1 m).imp_left (mem_runs live_values).1

theorem live_cases_are_handled (cases : List Case) (other : Int) :
    ∀ c ∈ cases, (live cases other c.value).isSome → (lowerSwitch cases other).targets c.value ≠ [] :=
  fun _ _ => handled

theorem tables_and_ranges_ascend (cases : List Case) (other : Int) :
    (lowerSwitch cases other).tables.Pairwise (·.low < ·.low) ∧
      (lowerSwitch cases other).ranges.Pairwise (·.low < ·.low) :=
  ⟨List.pairwise_map.2 ((runs_sorted ..).filter _), (runs_sorted ..).filter _⟩

theorem keeps_the_default_and_reports_duplicates (cases : List Case) (other : Int) :
    (lowerSwitch cases other).default = other ∧ (lowerSwitch cases other).duplicates =
      ((List.range cases.length).filter fun i => ∃ j < i, cases[j]!.value = cases[i]!.value).map Int.ofNat := ⟨rfl, rfl⟩

theorem bounds_are_the_extreme_live_values (cases : List Case) (other : Int) :
    (lowerSwitch cases other).bounds.map (·.1) = (liveValues cases other).min? ∧
      (lowerSwitch cases other).bounds.map (·.2) = (liveValues cases other).max? := by
  simp only [lowerSwitch, finish]
  cases liveValues cases other <;> exact ⟨rfl, rfl⟩

theorem first_match_decides (lowered : Lowered) (value : Int) :
    dispatch lowered value = (lowered.targets value).head?.getD lowered.default := by
  simp only [dispatch, Lowered.targets, List.head?_append, List.head?_filterMap]

theorem lowering_keeps_the_meaning (cases : List Case) (other value : Int) :
    dispatch (lowerSwitch cases other) value = ((cases.find? (·.value = value)).map (·.target)).getD other := by
  have same : ((cases.find? (·.value = value)).map (·.target)).getD other = (live cases other value).getD other := by
    unfold live
    cases cases.find? (·.value = value) with
    | none => rfl
    | some c => by_cases e : c.target = other <;> simp [Option.filter, e]
  rw [same, first_match_decides]
  cases e : (lowerSwitch cases other).targets value with
  | nil => rw [Option.not_isSome_iff_eq_none.1 fun h => handled h e]; rfl
  | cons x rest =>
    have m : x ∈ (lowerSwitch cases other).targets value := e ▸ .head _
    show x = _
    obtain m | m := List.mem_append.1 m <;> obtain ⟨a, m, hit⟩ := List.mem_filterMap.1 m <;>
      obtain ⟨l, hit⟩ := Option.ite_none_right_eq_some.1 hit
    · rw [(of_decide_eq_true (mem_tables.1 m)).2.2] at hit
      obtain ⟨_, rfl⟩ := List.getElem?_eq_some_iff.1 hit
      simp only [Range.values, List.getElem_map, List.getElem_range, Table.extent]
      rw [show a.low + ((value - a.low).toNat : Int) = value by omega]
    · rw [(maximal_iff.1 (ranges_are_maximal_and_outside_tables cases other a m).1).2.2.2 value l.1 l.2, hit]
      rfl

/-! ## Postcondition and correctness -/

structure PostLowerSwitch (cases : List Case) (other : Int) (result : Lowered) : Prop where
  tables_are_dense_stretches :
    result.tables.all (·.fits cases other) = true
  dense_stretches_get_tables :
    ∀ s ∈ stretches cases other, Dense cases other s → ∃ t ∈ result.tables, t.low = s.low
  ranges_are_maximal_and_outside_tables :
    ∀ r ∈ result.ranges,
      r.maximal (live cases other) = true ∧ result.tables.all (·.jump r.low = none) = true
  live_cases_are_handled :
    ∀ c ∈ cases, (live cases other c.value).isSome → result.targets c.value ≠ []
  tables_and_ranges_ascend :
    result.tables.Pairwise (·.low < ·.low) ∧
      result.ranges.Pairwise (·.low < ·.low)
  keeps_the_default_and_reports_duplicates :
    result.default = other ∧ result.duplicates =
      ((List.range cases.length).filter fun i => ∃ j < i, cases[j]!.value = cases[i]!.value).map Int.ofNat
  bounds_are_the_extreme_live_values :
    result.bounds.map (·.1) = (liveValues cases other).min? ∧
      result.bounds.map (·.2) = (liveValues cases other).max?

structure PostDispatch (lowered : Lowered) (value result : Int) : Prop where
  first_match_decides : result = (lowered.targets value).head?.getD lowered.default

theorem lower_correct (cases : List Case) (other : Int) (_ : PreLowerSwitch cases other) :
    PostLowerSwitch cases other (lowerSwitch cases other) :=
  ⟨tables_are_dense_stretches cases other,
    dense_stretches_get_tables cases other,
    ranges_are_maximal_and_outside_tables cases other,
    live_cases_are_handled cases other,
    tables_and_ranges_ascend cases other,
    keeps_the_default_and_reports_duplicates cases other,
    bounds_are_the_extreme_live_values cases other⟩

theorem dispatch_correct (lowered : Lowered) (value : Int) (_ : PreDispatch lowered value) :
    PostDispatch lowered value (dispatch lowered value) := ⟨first_match_decides lowered value⟩

private theorem sorted_ext {key : α → Int} {xs ys : List α} (p : xs.Pairwise (key · < key ·))
    (q : ys.Pairwise (key · < key ·)) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise (key · < key ·)) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; omega
  exact List.Perm.eq_of_pairwise (fun _ _ _ _ u v => (Int.lt_asymm u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem same_tables {cases other a b t} (h : PostLowerSwitch cases other a) (k : PostLowerSwitch cases other b)
    (m : t ∈ a.tables) : t ∈ b.tables := by
  have fits : t.fits cases other = true := List.all_eq_true.1 h.tables_are_dense_stretches t m
  have ⟨x, dense, entries⟩ := of_decide_eq_true fits
  have ⟨u, n, (low : u.low = t.low)⟩ := k.dense_stretches_get_tables t.extent ((mem_runs bridged_values).2 x) dense
  have ⟨y, _, entries'⟩ := of_decide_eq_true (List.all_eq_true.1 k.tables_are_dense_stretches u n)
  have extent := same_run (v := t.low) x y ⟨Int.le_refl _, (maximal_iff.1 x).1⟩
    (low ▸ ⟨Int.le_refl _, (maximal_iff.1 y).1⟩)
  show Table.mk t.low t.entries ∈ _
  rwa [← low, entries, extent, ← entries']

private theorem same_ranges {cases other a b r} (h : PostLowerSwitch cases other a) (k : PostLowerSwitch cases other b)
    (m : r ∈ a.ranges) : r ∈ b.ranges := by
  have ⟨x, outside⟩ := h.ranges_are_maximal_and_outside_tables r m
  have ⟨l, _, _, all⟩ := maximal_iff.1 x
  have e := all _ (Int.le_refl _) l
  have ⟨c, listed, value⟩ := List.mem_map.1 (live_values _ _ e)
  have ⟨_, found⟩ := List.exists_mem_of_ne_nil _ (k.live_cases_are_handled c listed (by rw [value, e]; rfl))
  rw [value] at found
  obtain n | n := List.mem_append.1 found <;> obtain ⟨s, n, hit⟩ := List.mem_filterMap.1 n
  · cases hit.symm.trans (of_decide_eq_true (List.all_eq_true.1 outside s (same_tables k h n)))
  · rwa [same_run x (k.ranges_are_maximal_and_outside_tables s n).1 ⟨Int.le_refl _, l⟩
      (Option.ite_none_right_eq_some.1 hit).1]

theorem lower_unique (cases : List Case) (other : Int) (result : Lowered) (valid : PreLowerSwitch cases other)
    (h : PostLowerSwitch cases other result) : result = lowerSwitch cases other := by
  have k := lower_correct cases other valid
  generalize lowerSwitch cases other = own at k
  have ⟨d, e⟩ := h.keeps_the_default_and_reports_duplicates
  have ⟨d', e'⟩ := k.keeps_the_default_and_reports_duplicates
  have bounds : result.bounds = own.bounds := by
    have low := h.bounds_are_the_extreme_live_values.1.trans k.bounds_are_the_extreme_live_values.1.symm
    have high := h.bounds_are_the_extreme_live_values.2.trans k.bounds_are_the_extreme_live_values.2.symm
    revert low high
    cases result.bounds <;> cases own.bounds <;> simp +contextual [Prod.ext_iff]
  show Lowered.mk result.tables result.ranges result.default result.duplicates result.bounds = _
  rw [sorted_ext h.tables_and_ranges_ascend.1 k.tables_and_ranges_ascend.1 fun _ => ⟨same_tables h k, same_tables k h⟩,
    sorted_ext h.tables_and_ranges_ascend.2 k.tables_and_ranges_ascend.2 fun _ => ⟨same_ranges h k, same_ranges k h⟩,
    d.trans d'.symm, e.trans e'.symm, bounds]

theorem dispatch_unique (lowered : Lowered) (value result : Int) (_ : PreDispatch lowered value)
    (h : PostDispatch lowered value result) : result = dispatch lowered value :=
  h.first_match_decides.trans (first_match_decides lowered value).symm

/-! ## Imperative version -/

def lowerSwitchImp (cases : List Case) (other : Int) : Lowered := Id.run do
  let mut tables : List Table := []
  for s in (stretches cases other).filter (Dense cases other ·) do
    tables := tables ++ [tableOf cases other s]
  return finish cases other tables

def dispatchImp (lowered : Lowered) (value : Int) : Int := Id.run do
  let mut target := lowered.tables.findSome? (·.jump value)
  target := target.or (lowered.ranges.findSome? (·.jump value))
  return target.getD lowered.default

#guard lowerSwitchImp [⟨2, 7⟩, ⟨1, 7⟩, ⟨3, 9⟩] 9 = ⟨[], [⟨1, 2, 7⟩], 9, [], some (1, 2)⟩
#guard dispatchImp ⟨[⟨1, [4]⟩], [], 0, [], none⟩ 1 = 4

theorem lower_imp_eq (cases : List Case) (other : Int) : lowerSwitchImp cases other = lowerSwitch cases other := by
  simp [lowerSwitchImp, lowerSwitch, tablesFor, ← List.flatMap_def, ← List.map_eq_flatMap]

theorem dispatch_imp_eq (lowered : Lowered) (value : Int) : dispatchImp lowered value = dispatch lowered value := rfl

end SwitchLowering
