-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RegionLifetimes

/-! ## Implementation -/

inductive Action | store | link | «return» | publish
  deriving DecidableEq

inductive Cause | «local» | ownUse | held
  deriving DecidableEq

structure Allocation where
  depth : Int
  size : Int

structure Use where
  action : Action
  value : Int
  holder : Int

structure Plan where
  regions : List Nat
  causes : List Cause
  offsets : List Nat
  regionBytes : List Nat
  deriving DecidableEq

def home (objects : List Allocation) (i : Nat) : Nat := min (objects.getD i ⟨0, 0⟩).depth.toNat 4

def footprint (a : Allocation) : Nat := max ((a.size.toNat + 3) / 4) 1 * 4

def used (uses : List Use) (action : Action) (i : Nat) : Bool := uses.any fun u => u.action = action ∧ u.value = i

/-- The deepest region that an object's own scope, size and uses allow. -/
def ceiling (objects : List Allocation) (uses : List Use) (i : Nat) : Nat :=
  if 16 < (objects.getD i ⟨0, 0⟩).size ∨ used uses .publish i then 0
  else if used uses .return i then home objects i - 1 else home objects i

/-- Each holder, with an object that it points to. -/
def pointers (count : Nat) (uses : List Use) : List (Nat × Nat) :=
  (uses.flatMap fun u : Use =>
    if u.value < 0 ∨ u.holder < 0 then [] else
    match u.action with
    | .store => [(u.holder.toNat, u.value.toNat)]
    | .link => [(u.holder.toNat, u.value.toNat), (u.value.toNat, u.holder.toNat)]
    | _ => []).filter fun p : Nat × Nat => p.1 < count ∧ p.2 < count

def regionOf (regions : List Nat) (i : Nat) : Nat := regions.getD i 0

def relax (edges : List (Nat × Nat)) : Nat → List Nat → List Nat
  | 0, regions => regions
  | fuel + 1, regions =>
    match edges.find? fun p => regionOf regions p.1 < regionOf regions p.2 with
    | none => regions
    | some p => relax edges fuel (regions.set p.2 (regionOf regions p.1))

def solve (count : Nat) (limit : Nat → Nat) (edges : List (Nat × Nat)) : List Nat :=
  let start := (List.range count).map limit
  relax edges (start.sum + 1) start

def causeOf (objects : List Allocation) (uses : List Use) (regions : List Nat) (i : Nat) : Cause :=
  if regionOf regions i = home objects i then .local
  else if regionOf regions i = ceiling objects uses i then .ownUse else .held

/-- The bytes that the first `count` objects take in a region. -/
def bytesIn (objects : List Allocation) (regions : List Nat) (count region : Nat) : Nat :=
  (((objects.zip regions).take count).map fun p => if p.2 = region then footprint p.1 else 0).sum

def place (objects : List Allocation) (uses : List Use) : Plan :=
  let regions := solve objects.length (ceiling objects uses) (pointers objects.length uses)
  ⟨regions, (List.range objects.length).map (causeOf objects uses regions),
    (List.range objects.length).map fun i => bytesIn objects regions i (regionOf regions i),
    (List.range 5).map (bytesIn objects regions objects.length)⟩

/-! ## Tests -/

#guard place [⟨1, 4⟩, ⟨2, 5⟩, ⟨3, 0⟩] [⟨.store, 2, 1⟩, ⟨.store, 1, 0⟩] =
  ⟨[1, 1, 1], [.local, .held, .held], [0, 4, 12], [0, 16, 0, 0, 0]⟩

/-! ## Precondition -/

def Pre (objects : List Allocation) (_uses : List Use) : Prop := objects.length ≤ 6

/-! ## Properties -/

/-- The region of an object, if those whose bits are in `set` move one scope further in. -/
def deeper (regions : List Nat) (set i : Nat) : Nat := regionOf regions i + if set.testBit i then 1 else 0

/-- The rules would still hold after that move. -/
def mayMove (objects : List Allocation) (uses : List Use) (regions : List Nat) (set : Nat) : Bool :=
  (List.range objects.length).all (fun i => deeper regions set i ≤ ceiling objects uses i) &&
    (pointers objects.length uses).all fun p => deeper regions set p.2 ≤ deeper regions set p.1

private theorem set_spec (rs : List Nat) (v x) (pos : 0 < regionOf rs v) :
    (rs.set v x).sum + regionOf rs v = rs.sum + x ∧
      ∀ i, regionOf (rs.set v x) i = if i = v then x else regionOf rs i := by
  induction rs generalizing v with
  | nil => cases pos
  | cons r rs ih =>
    cases v with
    | zero => exact ⟨by simp [regionOf]; omega, fun i => by cases i <;> simp [regionOf]⟩
    | succ v =>
      have ⟨sum, each⟩ := ih v pos
      refine ⟨by simp [regionOf] at sum ⊢; omega, fun i => ?_⟩
      cases i with
      | zero => simp [regionOf]
      | succ i => simpa [regionOf] using each i

private theorem relax_spec {n} {edges : List (Nat × Nat)} (inside : ∀ p ∈ edges, p.1 < n) (fuel) (rs : List Nat)
    (enough : rs.sum < fuel) :
    (relax edges fuel rs).length = rs.length ∧ (∀ i, regionOf (relax edges fuel rs) i ≤ regionOf rs i) ∧
      (∀ p ∈ edges, regionOf (relax edges fuel rs) p.2 ≤ regionOf (relax edges fuel rs) p.1) ∧
      ∀ f : Nat → Nat, (∀ p ∈ edges, f p.2 ≤ f p.1) → (∀ i < n, f i ≤ regionOf rs i) →
        ∀ i < n, f i ≤ regionOf (relax edges fuel rs) i := by
  induction fuel generalizing rs with
  | zero => cases enough
  | succ fuel ih =>
    rw [relax]
    split
    · next e =>
      exact ⟨rfl, fun _ => Nat.le_refl _, fun p m => by simpa using List.find?_eq_none.1 e p m, fun _ _ h => h⟩
    · next p e =>
      have bad := List.find?_some e
      have lt := of_decide_eq_true bad
      have m := List.mem_of_find?_eq_some e
      have ⟨sum, each⟩ := set_spec rs p.2 (regionOf rs p.1) (by omega)
      have ⟨a, b, c, d⟩ := ih (rs.set p.2 (regionOf rs p.1)) (by omega)
      refine ⟨a.trans List.length_set, fun i => Nat.le_trans (b i) ?_, c, fun f ok low => d f ok fun i small => ?_⟩
      · rw [each]
        split
        · next same => rw [same]; omega
        · omega
      · rw [each]
        split
        · next same => rw [same]; exact Nat.le_trans (ok p m) (low _ (inside p m))
        · exact low i small

private theorem known {n uses p} (m : p ∈ pointers n uses) : p.1 < n ∧ p.2 < n :=
  of_decide_eq_true (List.mem_filter.1 m).2

private theorem solve_spec (n limit uses) :
    let rs := solve n limit (pointers n uses)
    rs.length = n ∧ (∀ i < n, regionOf rs i ≤ limit i) ∧ (∀ p ∈ pointers n uses, regionOf rs p.2 ≤ regionOf rs p.1) ∧
      ∀ f : Nat → Nat, (∀ p ∈ pointers n uses, f p.2 ≤ f p.1) → (∀ i < n, f i ≤ limit i) →
        ∀ i < n, f i ≤ regionOf rs i := by
  have ⟨a, b, c, d⟩ := relax_spec (n := n) (edges := pointers n uses) (fun _ m => (known m).1) _
    ((List.range n).map limit) (Nat.lt_succ_self _)
  have start {i} (lt : i < n) : regionOf ((List.range n).map limit) i = limit i := by simp [regionOf, lt]
  exact ⟨a.trans (by simp), fun i lt => Nat.le_trans (b i) (Nat.le_of_eq (start lt)), c,
    fun f ok low => d f ok fun i lt => Nat.le_trans (low i lt) (Nat.le_of_eq (start lt).symm)⟩

private theorem mayMove_iff {objects uses rs set} : mayMove objects uses rs set = true ↔
    (∀ i < objects.length, deeper rs set i ≤ ceiling objects uses i) ∧
      ∀ p ∈ pointers objects.length uses, deeper rs set p.2 ≤ deeper rs set p.1 := by
  simp only [mayMove, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq, List.mem_range]

theorem one_region_each (objects : List Allocation) (uses : List Use) :
    (place objects uses).regions.length = objects.length :=
  (solve_spec objects.length (ceiling objects uses) uses).1

theorem lives_as_long_as_its_uses (objects : List Allocation) (uses : List Use) :
    ∀ i < objects.length, regionOf (place objects uses).regions i ≤ ceiling objects uses i :=
  (solve_spec objects.length (ceiling objects uses) uses).2.1

theorem no_pointer_dangles (objects : List Allocation) (uses : List Use) :
    ∀ p ∈ pointers objects.length uses,
      regionOf (place objects uses).regions p.2 ≤ regionOf (place objects uses).regions p.1 :=
  (solve_spec objects.length (ceiling objects uses) uses).2.2.1

theorem nothing_could_be_freed_sooner (objects : List Allocation) (uses : List Use) :
    let regions := (place objects uses).regions
    ∀ set < 2 ^ objects.length, mayMove objects uses regions set = true → set = 0 := by
  intro regions set small h
  have ⟨low, ok⟩ := mayMove_iff.1 h
  refine Nat.eq_of_testBit_eq fun i => ?_
  rw [Nat.zero_testBit]
  by_cases lt : i < objects.length
  · have le : deeper regions set i ≤ regionOf regions i :=
      (solve_spec objects.length (ceiling objects uses) uses).2.2.2 _ ok low i lt
    refine Bool.eq_false_iff.2 fun bit => ?_
    rw [deeper, if_pos bit] at le
    omega
  · exact Nat.testBit_lt_two_pow (Nat.lt_of_lt_of_le small (Nat.pow_le_pow_right (by omega) (by omega)))

theorem causes_explain_the_regions (objects : List Allocation) (uses : List Use) :
    let r := place objects uses
    r.causes = (List.range objects.length).map (causeOf objects uses r.regions) := rfl

theorem packed_in_order (objects : List Allocation) (uses : List Use) :
    let r := place objects uses
    r.offsets = (List.range objects.length).map fun i => bytesIn objects r.regions i (regionOf r.regions i) := rfl

theorem regions_hold_their_objects (objects : List Allocation) (uses : List Use) :
    let r := place objects uses
    r.regionBytes = (List.range 5).map (bytesIn objects r.regions objects.length) := rfl

/-! ## Postcondition and correctness -/

structure Post (objects : List Allocation) (uses : List Use) (r : Plan) : Prop where
  one_region_each : r.regions.length = objects.length
  lives_as_long_as_its_uses : ∀ i < objects.length, regionOf r.regions i ≤ ceiling objects uses i
  no_pointer_dangles : ∀ p ∈ pointers objects.length uses, regionOf r.regions p.2 ≤ regionOf r.regions p.1
  nothing_could_be_freed_sooner : ∀ set < 2 ^ objects.length, mayMove objects uses r.regions set = true → set = 0
  causes_explain_the_regions : r.causes = (List.range objects.length).map (causeOf objects uses r.regions)
  packed_in_order :
    r.offsets = (List.range objects.length).map fun i => bytesIn objects r.regions i (regionOf r.regions i)
  regions_hold_their_objects : r.regionBytes = (List.range 5).map (bytesIn objects r.regions objects.length)

theorem correct (objects : List Allocation) (uses : List Use) (_ : Pre objects uses) :
    Post objects uses (place objects uses) :=
  ⟨one_region_each _ _, lives_as_long_as_its_uses _ _, no_pointer_dangles _ _, nothing_could_be_freed_sooner _ _,
    causes_explain_the_regions _ _, packed_in_order _ _, regions_hold_their_objects _ _⟩

private theorem some_set (p : Nat → Bool) (n : Nat) : ∃ set : Nat, ∀ i, set.testBit i = (decide (i < n) && p i) := by
  induction n with
  | zero => exact ⟨0, by simp⟩
  | succ n ih =>
    have ⟨set, bits⟩ := ih
    refine ⟨set ||| if p n then 2 ^ n else 0, fun i => ?_⟩
    rw [Nat.testBit_or, bits]
    by_cases e : n = i
    · subst e; cases p n <;> simp
    · have : i < n + 1 ↔ i < n := by omega
      cases p n <;> simp [e, this]

private theorem deepest {objects uses r s} (h : Post objects uses r) (k : Post objects uses s) {i}
    (lt : i < objects.length) : regionOf s.regions i ≤ regionOf r.regions i := by
  have ⟨set, bits⟩ := some_set (fun i => regionOf r.regions i < regionOf s.regions i) objects.length
  have moved {i} (lt : i < objects.length) :
      deeper r.regions set i = regionOf r.regions i + if regionOf r.regions i < regionOf s.regions i then 1 else 0 := by
    simp [deeper, bits, lt]
  have empty : set = 0 := by
    refine h.nothing_could_be_freed_sooner set (Nat.lt_pow_two_of_testBit _ fun j high => ?_)
      (mayMove_iff.2 ⟨fun j small => ?_, fun p m => ?_⟩)
    · simp [bits, Nat.not_lt.2 high]
    · have := h.lives_as_long_as_its_uses j small
      have := k.lives_as_long_as_its_uses j small
      rw [moved small]
      split <;> omega
    · have := h.no_pointer_dangles p m
      have := k.no_pointer_dangles p m
      rw [moved (known m).1, moved (known m).2]
      split <;> split <;> omega
  simpa [empty, lt] using bits i

theorem unique (objects : List Allocation) (uses : List Use) (r : Plan) (valid : Pre objects uses)
    (h : Post objects uses r) : r = place objects uses := by
  have k := correct objects uses valid
  generalize place objects uses = s at k
  have regions : r.regions = s.regions :=
    List.ext_getElem (h.one_region_each.trans k.one_region_each.symm) fun i u v => by
      have lt : i < objects.length := h.one_region_each ▸ u
      simpa [regionOf, u, v] using Nat.le_antisymm (deepest k h lt) (deepest h k lt)
  show Plan.mk r.regions r.causes r.offsets r.regionBytes = ⟨s.regions, s.causes, s.offsets, s.regionBytes⟩
  rw [h.causes_explain_the_regions, k.causes_explain_the_regions, h.packed_in_order, k.packed_in_order,
    h.regions_hold_their_objects, k.regions_hold_their_objects, regions]

/-! ## Imperative version -/

def placeImp (objects : List Allocation) (uses : List Use) : Plan := Id.run do
  let regions := solve objects.length (ceiling objects uses) (pointers objects.length uses)
  let mut offsets := []
  for i in List.range objects.length do
    offsets := offsets ++ [bytesIn objects regions i (regionOf regions i)]
  return ⟨regions, (List.range objects.length).map (causeOf objects uses regions), offsets,
    (List.range 5).map (bytesIn objects regions objects.length)⟩

#guard placeImp [⟨2, 17⟩] [] = ⟨[0], [.ownUse], [0], [20, 0, 0, 0, 0]⟩

theorem imp_eq (objects : List Allocation) (uses : List Use) : placeImp objects uses = place objects uses := by
  simp [placeImp, place, ← List.flatMap_def, ← List.map_eq_flatMap]

end RegionLifetimes
