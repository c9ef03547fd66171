-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace AllergenChangeover

/-! ## Implementation -/

inductive Allergen | gluten | milk | egg | peanut
  deriving DecidableEq

inductive Grade | none | dry | wet | stripDown
  deriving DecidableEq, Inhabited

structure Clean where
  grade : Grade
  swabPassed : Bool

structure Ingredient where
  contains : List Allergen
  traces : List Allergen

structure Batch where
  clean : Option Clean
  ingredients : List Ingredient
  freeFrom : List Allergen
  deriving Inhabited

structure Label where
  mayContain : List Allergen
  held : Bool
  advised : Grade
  deriving DecidableEq, Inhabited

def allergens : List Allergen := [.gluten, .milk, .egg, .peanut]

def Grade.rank : Grade → Nat | .none => 0 | .dry => 1 | .wet => 2 | .stripDown => 3

def Allergen.needs : Allergen → Nat | .gluten => 1 | .peanut => 3 | _ => 2

def Allergen.span : Allergen → Nat | .peanut => 4 | _ => 2

def Batch.has (b : Batch) (a : Allergen) : Bool := b.ingredients.any (a ∈ ·.contains)

def Batch.traced (b : Batch) (a : Allergen) : Bool := b.ingredients.any (a ∈ ·.traces)

/-- The clean before this batch removes the allergen. -/
def Batch.removes (b : Batch) (a : Allergen) : Bool :=
  b.clean.any fun c => a.needs ≤ if c.swabPassed then c.grade.rank else c.grade.rank - 1

/-- How many batches from `i` on the residue would reach, with no further clean. -/
def life (batches : List Batch) (a : Allergen) : Nat → Nat
  | 0 => 0
  | i + 1 => if batches[i]!.has a then a.span else if batches[i]!.removes a then 0 else life batches a i - 1

def enough (b : Batch) (residue : Allergen → Bool) (g : Grade) : Bool :=
  allergens.all fun a => !residue a || b.has a || a.needs ≤ g.rank

def lowest (ok : Grade → Bool) : Grade :=
  if ok .none then .none else if ok .dry then .dry else if ok .wet then .wet else .stripDown

def possible (b : Batch) (residue : Allergen → Bool) (a : Allergen) : Bool :=
  !b.has a && (b.traced a || residue a && !b.removes a)

def label (b : Batch) (residue : Allergen → Bool) : Label :=
  let may := allergens.filter (possible b residue)
  ⟨may, b.freeFrom.any fun a => b.has a || a ∈ may, lowest (enough b residue)⟩

def labelBatches (batches : List Batch) : List Label :=
  (List.range batches.length).map fun i => label batches[i]! fun a => 0 < life batches a i

/-! ## Tests -/

#guard labelBatches [⟨none, [⟨[.milk, .gluten], [.egg]⟩], []⟩, ⟨some ⟨.wet, false⟩, [], [.milk]⟩] =
  [⟨[.egg], false, .none⟩, ⟨[.milk], true, .wet⟩]

/-! ## Precondition -/

def Pre (batches : List Batch) : Prop := batches.length ≤ 10

/-! ## Properties -/

/-- A recent batch had the allergen, and no clean since, before that of batch `i`, has removed it. -/
def onLine (batches : List Batch) (i : Nat) (a : Allergen) : Bool :=
  (List.range i).any fun j => batches[j]!.has a && i ≤ j + a.span &&
    (List.range i).all fun k => k ≤ j || !batches[k]!.removes a

def grades : List Grade := [.none, .dry, .wet, .stripDown]

private theorem life_iff (batches a i d) : d < life batches a i ↔
    ∃ j < i, (batches[j]!.has a ∧ i + d ≤ j + a.span) ∧ ∀ k < i, k ≤ j ∨ batches[k]!.removes a = false := by
  induction i generalizing d with
  | zero => simp [life]
  | succ i ih =>
    rw [life]
    split
    · next has =>
      exact ⟨fun _ => ⟨i, by omega, ⟨has, by omega⟩, fun _ _ => .inl (by omega)⟩, fun ⟨j, _, ⟨_, _⟩, _⟩ => by omega⟩
    next lacks =>
    have earlier {j} (b : j < i + 1) (h : batches[j]!.has a) : j < i :=
      Nat.lt_of_le_of_ne (Nat.le_of_lt_succ b) fun e => lacks (e ▸ h)
    split
    · next removed =>
      refine ⟨fun h => by omega, fun ⟨j, b, ⟨h, _⟩, kept⟩ => ?_⟩
      have := earlier b h
      rcases kept i (by omega) with _ | stays
      · omega
      · rw [removed] at stays; cases stays
    · next stays =>
      rw [Nat.lt_sub_iff_add_lt, ih]
      refine ⟨fun ⟨j, _, ⟨h, _⟩, kept⟩ => ⟨j, by omega, ⟨h, by omega⟩, fun k _ => ?_⟩,
        fun ⟨j, b, ⟨h, _⟩, kept⟩ => ⟨j, earlier b h, ⟨h, by omega⟩, fun k _ => kept k (by omega)⟩⟩
      by_cases e : k = i
      · rw [e]; exact .inr (Bool.eq_false_iff.2 stays)
      · exact kept k (by omega)

private theorem label_at {batches : List Batch} {i} (b : i < batches.length) :
    ((List.range batches.length).map fun i => label batches[i]! fun a => 0 < life batches a i)[i]! =
      label batches[i]! (onLine batches i) := by
  rw [getElem!_pos _ i (by simpa using b), List.getElem_map, List.getElem_range]
  refine congrArg _ (funext fun a => Bool.eq_iff_iff.2 ?_)
  simp only [decide_eq_true_eq, life_iff, onLine, List.any_eq_true, List.all_eq_true, List.mem_range, Bool.and_eq_true,
    Bool.or_eq_true, Bool.not_eq_true', Nat.add_zero]

private theorem lowest_spec {ok : Grade → Bool} (top : ok .stripDown) :
    ok (lowest ok) ∧ ∀ g, ok g → (lowest ok).rank ≤ g.rank := by
  unfold lowest
  repeat' split
  all_goals exact ⟨‹_›, fun g h => by cases g <;> first | decide | contradiction⟩

private theorem top_enough (b residue) : enough b residue .stripDown :=
  List.all_eq_true.2 fun a _ => Bool.or_eq_true_iff.2 (.inr (by cases a <;> decide))

theorem one_label_each (batches : List Batch) :
    (labelBatches batches).length = batches.length := by
  simp [labelBatches]

theorem warns_of_exactly_what_can_reach_it (batches : List Batch) :
    let labels := labelBatches batches
    ∀ i < batches.length, ∀ a ∈ allergens, (a ∈ labels[i]!.mayContain ↔ possible batches[i]! (onLine batches i) a) := by
  intro labels i b a m
  rw [show labels[i]! = _ from label_at b]
  exact List.mem_filter.trans (and_iff_right m)

theorem warnings_are_in_order (batches : List Batch) :
    ∀ l ∈ (labelBatches batches), l.mayContain.Pairwise (allergens.idxOf · < allergens.idxOf ·) :=
  List.forall_mem_map.2 fun _ _ => List.Pairwise.filter _ (l := allergens) (by decide)

theorem held_if_a_claim_is_broken (batches : List Batch) :
    let labels := labelBatches batches
    ∀ i < batches.length,
      labels[i]!.held = batches[i]!.freeFrom.any fun a => batches[i]!.has a || a ∈ labels[i]!.mayContain := by
  intro labels i b
  rw [show labels[i]! = _ from label_at b]
  rfl

theorem advised_clean_is_enough (batches : List Batch) :
    let labels := labelBatches batches
    ∀ i < batches.length, enough batches[i]! (onLine batches i) labels[i]!.advised := by
  intro labels i b
  rw [show labels[i]! = _ from label_at b]
  exact (lowest_spec (top_enough _ _)).1

theorem no_lower_grade_is_enough (batches : List Batch) :
    let labels := labelBatches batches
    ∀ i < batches.length, ∀ g ∈ grades, enough batches[i]! (onLine batches i) g → labels[i]!.advised.rank ≤ g.rank := by
  intro labels i b g _
  rw [show labels[i]! = _ from label_at b]
  exact (lowest_spec (top_enough _ _)).2 g

/-! ## Postcondition and correctness -/

structure Post (batches : List Batch) (result : List Label) : Prop where
  one_label_each :
    result.length = batches.length
  warns_of_exactly_what_can_reach_it :
    let labels := result
    ∀ i < batches.length, ∀ a ∈ allergens, (a ∈ labels[i]!.mayContain ↔ possible batches[i]! (onLine batches i) a)
  warnings_are_in_order :
    ∀ l ∈ result, l.mayContain.Pairwise (allergens.idxOf · < allergens.idxOf ·)
  held_if_a_claim_is_broken :
    let labels := result
    ∀ i < batches.length,
      labels[i]!.held = batches[i]!.freeFrom.any fun a => batches[i]!.has a || a ∈ labels[i]!.mayContain
  advised_clean_is_enough :
    let labels := result
    ∀ i < batches.length, enough batches[i]! (onLine batches i) labels[i]!.advised
  no_lower_grade_is_enough :
    let labels := result
    ∀ i < batches.length, ∀ g ∈ grades, enough batches[i]! (onLine batches i) g → labels[i]!.advised.rank ≤ g.rank

theorem correct (batches : List Batch) (_ : Pre batches) :
    Post batches (labelBatches batches) :=
  ⟨one_label_each batches, warns_of_exactly_what_can_reach_it batches, warnings_are_in_order batches,
    held_if_a_claim_is_broken batches, advised_clean_is_enough batches, no_lower_grade_is_enough batches⟩

private theorem sorted_ext {f : α → Nat} {xs ys : List α} (p : xs.Pairwise (f · < f ·)) (q : ys.Pairwise (f · < f ·))
    (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise (f · < f ·)) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; omega
  exact List.Perm.eq_of_pairwise (le := (f · < f ·)) (fun _ _ _ _ _ _ => by omega) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem same_grade {a b : Grade} : a.rank = b.rank → a = b := by cases a <;> cases b <;> decide

theorem unique (batches : List Batch) (result : List Label) (valid : Pre batches) (h : Post batches result) :
    result = labelBatches batches := by
  have k := correct batches valid
  generalize labelBatches batches = other at k
  refine List.ext_getElem (h.one_label_each.trans k.one_label_each.symm) fun i a b => ?_
  have bound : i < batches.length := h.one_label_each ▸ a
  have listed (x : Allergen) : x ∈ allergens := by cases x <;> decide
  have graded (g : Grade) : g ∈ grades := by cases g <;> decide
  have p := h.warnings_are_in_order _ (List.getElem_mem a)
  have q := k.warnings_are_in_order _ (List.getElem_mem b)
  rw [← getElem!_pos result i a] at p ⊢
  rw [← getElem!_pos other i b] at q ⊢
  have may := sorted_ext p q fun x => (h.warns_of_exactly_what_can_reach_it i bound x (listed x)).trans
    (k.warns_of_exactly_what_can_reach_it i bound x (listed x)).symm
  have grade := same_grade (Nat.le_antisymm
    (h.no_lower_grade_is_enough i bound _ (graded _) (k.advised_clean_is_enough i bound))
    (k.no_lower_grade_is_enough i bound _ (graded _) (h.advised_clean_is_enough i bound)))
  show Label.mk result[i]!.mayContain result[i]!.held result[i]!.advised =
    ⟨other[i]!.mayContain, other[i]!.held, other[i]!.advised⟩
  rw [h.held_if_a_claim_is_broken i bound, k.held_if_a_claim_is_broken i bound, may, grade]

/-! ## Imperative version -/

def labelBatchesImp (batches : List Batch) : List Label := Id.run do
  let mut labels : List Label := []
  for i in List.range batches.length do
    labels := labels ++ [label batches[i]! fun a => 0 < life batches a i]
  return labels

#guard labelBatchesImp [⟨none, [⟨[.egg], []⟩], [.egg]⟩] = [⟨[], true, .none⟩]

theorem imp_eq (batches : List Batch) : labelBatchesImp batches = labelBatches batches := by
  simp [labelBatchesImp, labelBatches, ← List.flatMap_def, ← List.map_eq_flatMap]

end AllergenChangeover
