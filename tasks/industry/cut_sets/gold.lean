-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CutSets

/-! ## Implementation -/

inductive Kind
  | and | or | vote
  deriving DecidableEq

inductive Status
  | ok | noTopEvent | unknownEvent | badReference | repeatedInput | badThreshold
  deriving DecidableEq

structure Gate where
  kind : Kind
  threshold : Int
  events : List Int
  gates : List Int
  deriving DecidableEq

structure Analysis where
  status : Status
  cutSets : List (List Int)
  occurrences : List Nat
  deriving DecidableEq

abbrev Family := List (List Int)

def Gate.fanIn (g : Gate) : Nat := g.events.length + g.gates.length

def Gate.needed (g : Gate) : Nat :=
  match g.kind with
  | .and => g.fanIn
  | .or => 1
  | .vote => g.threshold.toNat

def screen (tree : List Gate) : Status :=
  if tree.isEmpty then .noTopEvent
  else if tree.any fun g => g.events.any fun e => e < 0 ∨ 6 ≤ e then .unknownEvent
  else if tree.zipIdx.any fun g => g.1.gates.any fun source => source < 0 ∨ g.2 ≤ source then .badReference
  else if tree.any fun g => ¬ (g.events.Nodup ∧ g.gates.Nodup) then .repeatedInput
  else if tree.any fun g => g.needed = 0 ∨ g.fanIn < g.needed then .badThreshold
  else .ok

def absorb : Family → Family
  | [] => []
  | cut :: rest =>
    let kept := absorb rest
    if ∃ other ∈ kept, other ⊆ cut then kept else cut :: kept.filter (¬ cut ⊆ ·)

def add (event : Int) : List Int → List Int
  | [] => [event]
  | e :: es => if event < e then event :: e :: es else if event = e then e :: es else e :: add event es

def union (a b : List Int) : List Int := a.foldr add b

def product (a b : Family) : Family := a.flatMap fun cut => b.map (union cut)

def atLeast : Nat → List Family → Family
  | 0, _ => [[]]
  | _ + 1, [] => []
  | k + 1, family :: rest => absorb (product family (atLeast k rest) ++ atLeast (k + 1) rest)

def expand (families : List Family) (g : Gate) : List Family :=
  families ++ [atLeast g.needed (g.events.map (fun e => [[e]]) ++ g.gates.map fun i => families[i.toNat]?.getD [])]

def top (tree : List Gate) : Family := (tree.foldl expand []).getLast?.getD []

/-- Smaller sets first, then in lexicographic order. -/
abbrev Before (a b : List Int) : Prop := a.length < b.length ∨ a.length = b.length ∧ a ≤ b

def present (maxOrder : Nat) (family : Family) : Family := (family.filter (·.length ≤ maxOrder)).mergeSort (Before · ·)

def tally (cutSets : Family) : List Nat := (List.range 6).map fun e : Nat => cutSets.countP ((e : Int) ∈ ·)

def minimalCutSets (tree : List Gate) (maxOrder : Nat) : Analysis :=
  let cutSets := if screen tree = .ok then present maxOrder (top tree) else []
  ⟨screen tree, cutSets, tally cutSets⟩

/-! ## Tests -/

#guard minimalCutSets [⟨.or, 0, [1, 4], []⟩, ⟨.or, 0, [4, 0], []⟩, ⟨.and, 0, [], [0, 1]⟩] 3 =
  ⟨.ok, [[4], [0, 1]], [1, 1, 0, 0, 1, 0]⟩
#guard (minimalCutSets [⟨.vote, 2, [2, 0, 1], []⟩] 2).cutSets = [[0, 1], [0, 2], [1, 2]]
#guard (minimalCutSets [⟨.or, 0, [1], [0]⟩] 2).status = .badReference

/-! ## Precondition -/

def Pre (tree : List Gate) (_maxOrder : Nat) : Prop := tree.length ≤ 6

/-! ## Properties -/

/-- Adds whether this gate fails, given which basic events and earlier gates do. -/
def propagate (failed : List Int) (earlier : List Bool) (g : Gate) : List Bool :=
  earlier ++ [decide (g.needed ≤ g.events.countP (· ∈ failed) + g.gates.countP fun i => earlier[i.toNat]?.getD false)]

/-- The top event occurs when just these basic events fail. -/
def fails (tree : List Gate) (failed : List Int) : Bool := (tree.foldl (propagate failed) []).getLast?.getD false

abbrev StrictlyBefore (a b : List Int) : Prop := a.length < b.length ∨ a.length = b.length ∧ a < b

private def hits (failed : List Int) (family : Family) : Bool := family.any (· ⊆ failed)

private theorem hits_iff {failed family} : hits failed family ↔ ∃ cut ∈ family, cut ⊆ failed := by simp [hits]

private theorem mem_add {x e es} : x ∈ add e es ↔ x = e ∨ x ∈ es := by
  fun_induction add e es <;> grind

private theorem add_sorted {e es} (h : es.Pairwise (· < ·)) : (add e es).Pairwise (· < ·) := by
  fun_induction add e es <;> grind [mem_add, List.pairwise_cons, List.Pairwise.nil]

private theorem union_subset {a b s} : union a b ⊆ s ↔ a ⊆ s ∧ b ⊆ s := by
  induction a with
  | nil => simp [union]
  | cons e a ih =>
    rw [List.cons_subset, and_assoc, ← ih]
    simp [union, List.subset_def, mem_add]

private theorem union_sorted (a) {b} (h : b.Pairwise (· < ·)) : (union a b).Pairwise (· < ·) := by
  induction a with
  | nil => exact h
  | cons e a ih => exact add_sorted ih

private theorem absorb_sublist (family) : (absorb family).Sublist family := by
  induction family with
  | nil => exact .slnil
  | cons cut rest ih =>
    simp only [absorb]
    split
    · exact ih.cons _
    · exact List.cons_sublist_cons.2 (List.filter_sublist.trans ih)

private theorem absorb_keeps {family cut} (m : cut ∈ family) : ∃ other ∈ absorb family, other ⊆ cut := by
  induction family with
  | nil => cases m
  | cons first rest ih =>
    simp only [absorb]
    split
    · next h => exact (List.mem_cons.1 m).elim (· ▸ h) ih
    rcases List.mem_cons.1 m with rfl | m
    · exact ⟨cut, List.mem_cons_self, List.Subset.refl _⟩
    have ⟨other, k, sub⟩ := ih m
    by_cases inside : first ⊆ other
    · exact ⟨first, List.mem_cons_self, inside.trans sub⟩
    · exact ⟨other, List.mem_cons_of_mem _ (List.mem_filter.2 ⟨k, decide_eq_true inside⟩), sub⟩

private def Reduced (family : Family) : Prop :=
  family.Pairwise (fun a b => ¬ a ⊆ b ∧ ¬ b ⊆ a) ∧ ∀ cut ∈ family, cut.Pairwise (· < ·)

private theorem absorb_reduces (family) : (absorb family).Pairwise fun a b => ¬ a ⊆ b ∧ ¬ b ⊆ a := by
  induction family with
  | nil => exact .nil
  | cons cut rest ih =>
    simp only [absorb]
    split
    · exact ih
    · next h =>
      refine .cons (fun b m => ?_) (ih.filter _)
      have ⟨m, outside⟩ := List.mem_filter.1 m
      exact ⟨of_decide_eq_true outside, fun sub => h ⟨b, m, sub⟩⟩

private theorem atLeast_reduced (k inputs) : Reduced (atLeast k inputs) := by
  fun_induction atLeast k inputs with
  | case1 | case2 => simp [Reduced]
  | case3 k family rest fewer same =>
    refine ⟨absorb_reduces _, fun cut m => ?_⟩
    rcases List.mem_append.1 ((absorb_sublist _).subset m) with m | m
    · have ⟨a, _, m⟩ := List.mem_flatMap.1 m
      obtain ⟨b, inside, rfl⟩ := List.mem_map.1 m
      exact union_sorted a (fewer.2 b inside)
    · exact same.2 cut m

private theorem hits_absorb (failed family) : hits failed (absorb family) ↔ hits failed family := by
  simp only [hits_iff]
  exact ⟨fun ⟨cut, m, sub⟩ => ⟨cut, (absorb_sublist _).subset m, sub⟩,
    fun ⟨_, m, sub⟩ => (absorb_keeps m).imp fun _ => And.imp_right (·.trans sub)⟩

private theorem hits_product (failed a b) : hits failed (product a b) ↔ hits failed a ∧ hits failed b := by
  simp only [hits, product, List.any_flatMap, List.any_map, List.any_eq_true, Function.comp, decide_eq_true_eq,
    union_subset]
  exact ⟨fun ⟨x, m, y, k, p, q⟩ => ⟨⟨x, m, p⟩, y, k, q⟩, fun ⟨⟨x, m, p⟩, y, k, q⟩ => ⟨x, m, y, k, p, q⟩⟩

private theorem hits_atLeast (failed k inputs) : hits failed (atLeast k inputs) ↔ k ≤ inputs.countP (hits failed) := by
  fun_induction atLeast k inputs with
  | case1 | case2 => simp [hits]
  | case3 k family rest fewer same =>
    rw [hits_absorb, hits, List.any_append, ← hits, ← hits, Bool.or_eq_true, hits_product, fewer, same,
      List.countP_cons]
    cases hits failed family <;> simp <;> omega

private theorem fails_iff {tree failed} : fails tree failed ↔ ∃ cut ∈ top tree, cut ⊆ failed := by
  have nothing : hits failed [] = false := rfl
  have each (families g) :
      propagate failed (families.map (hits failed)) g = (expand families g).map (hits failed) := by
    rw [propagate, expand, List.map_append, List.map_singleton]
    congr 2
    rw [Bool.eq_iff_iff, hits_atLeast, decide_eq_true_eq, List.countP_append, List.countP_map, List.countP_map]
    refine iff_of_eq (congrArg _ (congr (congrArg _ ?_) ?_)) <;> refine List.countP_congr fun x _ => ?_
    · simp [hits]
    · rw [List.getElem?_map, ← nothing, Option.getD_map]
      rfl
  have all := List.foldl_hom (List.map (hits failed)) (l := tree) (init := []) each
  rw [List.map_nil] at all
  rw [← hits_iff, fails, all, List.getLast?_map, ← nothing, Option.getD_map, top]

private theorem top_reduced (tree) : Reduced (top tree) := by
  rw [top, ← tree.reverse_reverse]
  cases tree.reverse with
  | nil => simp [Reduced]
  | cons g earlier =>
    rw [List.reverse_cons, List.foldl_append, List.foldl_cons, List.foldl_nil, expand, List.getLast?_concat]
    exact atLeast_reduced ..

private theorem mem_listed {tree maxOrder cut} :
    cut ∈ (if screen tree = .ok then present maxOrder (top tree) else []) ↔
      screen tree = .ok ∧ cut ∈ top tree ∧ cut.length ≤ maxOrder := by
  split <;> simp [present, *]

private theorem ascending_nodup {cut : List Int} (h : cut.Pairwise (· < ·)) : cut.Nodup := h.imp Int.ne_of_lt

private theorem present_sorted (maxOrder family) : (present maxOrder family).Pairwise Before := by
  refine (List.pairwise_mergeSort (fun a b c => ?_) (fun a b => ?_) _).imp of_decide_eq_true
  · simp only [decide_eq_true_eq]
    rintro (_ | ⟨_, p⟩) (_ | ⟨_, q⟩)
    iterate 3 exact .inl (by omega)
    exact .inr ⟨by omega, List.le_trans p q⟩
  · rw [Bool.or_eq_true, decide_eq_true_eq, decide_eq_true_eq]
    rcases Nat.lt_trichotomy a.length b.length with lt | e | lt
    · exact .inl (.inl lt)
    · exact (List.le_total a b).imp (.inr ⟨e, ·⟩) (.inr ⟨e.symm, ·⟩)
    · exact .inr (.inl lt)

theorem defects_are_reported (tree : List Gate) (maxOrder : Nat) (_ : Pre tree maxOrder) :
    (minimalCutSets tree maxOrder).status = screen tree ∧
      (screen tree ≠ .ok → (minimalCutSets tree maxOrder).cutSets = []) :=
  ⟨rfl, fun h => if_neg h⟩

theorem each_causes_the_top_event (tree : List Gate) (maxOrder : Nat) (_ : Pre tree maxOrder) :
    ∀ cut ∈ (minimalCutSets tree maxOrder).cutSets, fails tree cut :=
  fun cut m => fails_iff.2 ⟨cut, (mem_listed.1 m).2.1, List.Subset.refl _⟩

theorem each_is_minimal (tree : List Gate) (maxOrder : Nat) (_ : Pre tree maxOrder) :
    ∀ cut ∈ (minimalCutSets tree maxOrder).cutSets, cut.all fun e => !fails tree (cut.erase e) := by
  refine fun cut m => List.all_eq_true.2 fun e inside => Bool.not_eq_true' _ ▸ Bool.eq_false_iff.2 fun still => ?_
  have m := (mem_listed.1 m).2.1
  have ⟨apart, sorted⟩ := top_reduced tree
  have ⟨other, k, sub⟩ := fails_iff.1 still
  have same := List.Pairwise.forall_of_forall_of_flip (R := fun a b : List Int => a ⊆ b → a = b) (fun _ _ _ => rfl)
    (apart.imp fun h sub => absurd sub h.1) (apart.imp fun h sub => absurd sub h.2) k m (sub.trans List.erase_subset)
  exact (ascending_nodup (sorted cut m)).not_mem_erase (sub (same ▸ inside))

theorem none_is_missing (tree : List Gate) (maxOrder : Nat) (_ : Pre tree maxOrder) :
    ∀ failed : List Int, screen tree = .ok → failed.length ≤ maxOrder → fails tree failed →
      (minimalCutSets tree maxOrder).cutSets.any (· ⊆ failed) := by
  intro failed ok small occurs
  have ⟨cut, m, sub⟩ := fails_iff.1 occurs
  have short := (ascending_nodup ((top_reduced tree).2 cut m)).length_le_of_subset sub
  exact List.any_eq_true.2 ⟨cut, mem_listed.2 ⟨ok, m, Nat.le_trans short small⟩, decide_eq_true sub⟩

theorem each_is_ascending_and_small (tree : List Gate) (maxOrder : Nat) (_ : Pre tree maxOrder) :
    (minimalCutSets tree maxOrder).cutSets.all fun cut => cut.Pairwise (· < ·) ∧ cut.length ≤ maxOrder :=
  List.all_eq_true.2 fun cut m => decide_eq_true ((mem_listed.1 m).2.imp_left ((top_reduced tree).2 cut))

theorem listed_once_in_order (tree : List Gate) (maxOrder : Nat) (_ : Pre tree maxOrder) :
    (minimalCutSets tree maxOrder).cutSets.Pairwise StrictlyBefore := by
  simp only [minimalCutSets]
  split
  · have once : (present maxOrder (top tree)).Nodup := by
      refine (List.mergeSort_perm ..).nodup_iff.2 (List.Pairwise.filter _ ((top_reduced tree).1.imp ?_))
      exact fun h e => h.1 (e ▸ List.Subset.refl _)
    exact (present_sorted ..).imp₂ (fun _ _ before ne =>
      before.imp_right (And.imp_right fun le => (List.le_iff_lt_or_eq.1 le).resolve_right ne)) once
  · exact .nil

theorem occurrences_are_counted (tree : List Gate) (maxOrder : Nat) (_ : Pre tree maxOrder) :
    (minimalCutSets tree maxOrder).occurrences = tally (minimalCutSets tree maxOrder).cutSets := rfl

/-! ## Postcondition and correctness -/

structure Post (tree : List Gate) (maxOrder : Nat) (result : Analysis) : Prop where
  defects_are_reported :
    result.status = screen tree ∧
      (screen tree ≠ .ok → result.cutSets = [])
  each_causes_the_top_event :
    ∀ cut ∈ result.cutSets, fails tree cut
  each_is_minimal :
    ∀ cut ∈ result.cutSets, cut.all fun e => !fails tree (cut.erase e)
  none_is_missing :
    ∀ failed : List Int, screen tree = .ok → failed.length ≤ maxOrder → fails tree failed →
      result.cutSets.any (· ⊆ failed)
  each_is_ascending_and_small :
    result.cutSets.all fun cut => cut.Pairwise (· < ·) ∧ cut.length ≤ maxOrder
  listed_once_in_order :
    result.cutSets.Pairwise StrictlyBefore
  occurrences_are_counted :
    result.occurrences = tally result.cutSets

theorem correct (tree : List Gate) (maxOrder : Nat) (valid : Pre tree maxOrder) :
    Post tree maxOrder (minimalCutSets tree maxOrder) :=
  ⟨defects_are_reported _ _ valid, each_causes_the_top_event _ _ valid, each_is_minimal _ _ valid,
    none_is_missing _ _ valid, each_is_ascending_and_small _ _ valid, listed_once_in_order _ _ valid,
    occurrences_are_counted _ _ valid⟩

private theorem inherits {tree maxOrder x y cut} (h : Post tree maxOrder x) (k : Post tree maxOrder y)
    (m : cut ∈ x.cutSets) : cut ∈ y.cutSets := by
  have ok : screen tree = .ok :=
    Decidable.byContradiction fun bad => List.ne_nil_of_mem m (h.defects_are_reported.2 bad)
  have ⟨sorted, small⟩ := of_decide_eq_true (List.all_eq_true.1 h.each_is_ascending_and_small cut m)
  have ⟨other, n, sub⟩ := hits_iff.1 (k.none_is_missing cut ok small (h.each_causes_the_top_event cut m))
  have back (e) (inside : e ∈ cut) : e ∈ other := by
    refine Decidable.byContradiction fun outside => ?_
    have ⟨least, p, q⟩ := fails_iff.1 (k.each_causes_the_top_event other n)
    have still : fails tree (cut.erase e) :=
      fails_iff.2 ⟨least, p, fun a i => (List.mem_erase_of_ne fun same : a = e => outside (same ▸ q i)).2 (sub (q i))⟩
    simpa [still] using List.all_eq_true.1 (h.each_is_minimal cut m) e inside
  have sorted' := (of_decide_eq_true (List.all_eq_true.1 k.each_is_ascending_and_small other n)).1
  rwa [List.Perm.eq_of_pairwise (fun _ _ _ _ _ _ => by omega) sorted sorted'
    ((List.perm_ext_iff_of_nodup (ascending_nodup sorted) (ascending_nodup sorted')).2 fun e => ⟨back e, (sub ·)⟩)]

theorem unique (tree : List Gate) (maxOrder : Nat) (result : Analysis) (valid : Pre tree maxOrder)
    (h : Post tree maxOrder result) : result = minimalCutSets tree maxOrder := by
  have k := correct tree maxOrder valid
  have asymm (a b) : StrictlyBefore a b → StrictlyBefore b a → False := by
    rintro (_ | ⟨_, p⟩) (_ | ⟨_, q⟩)
    iterate 3 omega
    exact List.lt_asymm p q
  have once {family : Family} (p : family.Pairwise StrictlyBefore) : family.Nodup :=
    p.imp (S := (· ≠ ·)) fun lt e => by subst e; exact asymm _ _ lt lt
  have same : result.cutSets = (minimalCutSets tree maxOrder).cutSets :=
    List.Perm.eq_of_pairwise (fun a b _ _ p q => (asymm a b p q).elim) h.listed_once_in_order k.listed_once_in_order
      ((List.perm_ext_iff_of_nodup (once h.listed_once_in_order) (once k.listed_once_in_order)).2
        fun _ => ⟨inherits h k, inherits k h⟩)
  show Analysis.mk result.status result.cutSets result.occurrences = _
  rw [h.defects_are_reported.1, h.occurrences_are_counted, same]
  rfl

/-! ## Imperative version -/

def minimalCutSetsImp (tree : List Gate) (maxOrder : Nat) : Analysis := Id.run do
  let status := screen tree
  if status ≠ .ok then return ⟨status, [], tally []⟩
  let mut families : List Family := []
  for gate in tree do
    families := expand families gate
  let cutSets := present maxOrder (families.getLast?.getD [])
  return ⟨status, cutSets, tally cutSets⟩

#guard (minimalCutSetsImp [⟨.and, 0, [3, 1], []⟩] 2).cutSets = [[1, 3]]

theorem imp_eq (tree : List Gate) (maxOrder : Nat) :
    minimalCutSetsImp tree maxOrder = minimalCutSets tree maxOrder := by
  by_cases ok : screen tree = .ok <;> simp [minimalCutSetsImp, minimalCutSets, top, ok]

end CutSets
