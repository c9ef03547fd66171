-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SparseExtents

/-! ## Implementation -/

inductive Fault | badExtent | disorder | shortData | badRange
  deriving DecidableEq

structure Extent where
  offset : Int
  length : Int
  deriving Inhabited

structure Plan where
  fault : Option Fault
  sources : List (Option Int)
  deriving DecidableEq

/-- Where the bytes of extent `i` begin in the stored data. -/
def dataStart (extents : List Extent) (i : Nat) : Int := ((extents.take i).map (·.length)).sum

abbrev Inside (extents : List Extent) (size : Int) : Prop :=
  ∀ e ∈ extents, 0 ≤ e.offset ∧ 0 < e.length ∧ e.offset + e.length ≤ size

abbrev Ordered (extents : List Extent) : Prop :=
  ∀ i < extents.length, ∀ j < i, extents[j]!.offset + extents[j]!.length ≤ extents[i]!.offset

abbrev Backed (extents : List Extent) (stored : Int) : Prop :=
  ∀ i < extents.length, dataStart extents i ≤ stored ∧ extents[i]!.length ≤ stored

def firstFault (extents : List Extent) (size stored start : Int) : Option Fault :=
  if Inside extents size then
    if Ordered extents then
      if Backed extents stored then if 0 ≤ start then none else some .badRange else some .shortData
    else some .disorder
  else some .badExtent

def Extent.holds (e : Extent) (position : Int) : Bool := e.offset ≤ position && position < e.offset + e.length

def source (extents : List Extent) (position : Int) : Option Int :=
  ((List.range extents.length).find? (extents[·]!.holds position)).map fun i =>
    dataStart extents i + (position - extents[i]!.offset)

def planRead (extents : List Extent) (size stored start count : Int) : Plan :=
  let fault := firstFault extents size stored start
  ⟨fault, (List.range (if fault = none then (min count (size - start)).toNat else 0)).map fun k : Nat =>
    source extents (start + k)⟩

/-! ## Tests -/

#guard planRead [⟨1, 2⟩, ⟨4, 1⟩] 6 3 2 9 = ⟨none, [some 1, none, some 2, none]⟩
#guard planRead [⟨0, 3⟩] 7 2 0 1 = ⟨some .shortData, []⟩

/-! ## Precondition -/

def Pre (extents : List Extent) (_size _stored _start count : Int) : Prop := extents.length ≤ 8 ∧ count ≤ 32

/-! ## Properties -/

private theorem sound_map {extents size stored start} {k n : Nat}
    (b : k < if firstFault extents size stored start = none then n else 0) :
    Inside extents size ∧ Ordered extents ∧ Backed extents stored := by
  have h : firstFault extents size stored start = none := Decidable.byContradiction fun h => by
    rw [if_neg h] at b; cases b
  unfold firstFault at h
  repeat' split at h
  all_goals first | exact ⟨‹_›, ‹_›, ‹_›⟩ | cases h

private theorem map_at (f : Nat → Option Int) {n i} (b : i < n) : ((List.range n).map f)[i]! = f i := by simp [b]

private theorem source_found {extents position i} (h : Ordered extents) (b : i < extents.length)
    (inside : extents[i]!.holds position) :
    source extents position = some (dataStart extents i + (position - extents[i]!.offset)) := by
  refine congrArg (Option.map _) (List.find?_range_eq_some.2 ⟨inside, List.mem_range.2 b, fun j lt => ?_⟩)
  have := h i b j lt
  simp only [Extent.holds, Bool.not_eq_true', Bool.and_eq_false_iff, Bool.and_eq_true, decide_eq_true_eq,
    decide_eq_false_iff_not] at inside ⊢
  omega

/-- Each extent fits in the stored data, but the last one runs past its end. -/
theorem insecure : ∃ (extents : List Extent) (size stored start count : Int), Pre extents size stored start count ∧
    ¬ (planRead extents size stored start count).sources.all (·.all fun s => 0 ≤ s && s < stored) :=
  ⟨[⟨0, 2⟩, ⟨3, 2⟩], 5, 3, 0, 5, by unfold Pre; decide⟩

theorem reports_the_first_fault (extents : List Extent) (size stored start count : Int) :
    (planRead extents size stored start count).fault = firstFault extents size stored start := rfl

theorem reads_up_to_the_end (extents : List Extent) (size stored start count : Int) :
    let r := planRead extents size stored start count
    r.sources.length = if r.fault = none then (min count (size - start)).toNat else 0 :=
  (List.length_map _).trans List.length_range

theorem extents_are_read_from_their_data (extents : List Extent) (size stored start count : Int) :
    let sources := (planRead extents size stored start count).sources
    ∀ k < sources.length, ∀ i < extents.length, extents[i]!.holds (start + (k : Nat)) →
      sources[k]! = some (dataStart extents i + (start + (k : Nat) - extents[i]!.offset)) := by
  simp only [planRead, List.length_map, List.length_range]
  exact fun k b i l h => (map_at _ b).trans (source_found (sound_map b).2.1 l h)

theorem the_rest_is_holes (extents : List Extent) (size stored start count : Int) :
    let sources := (planRead extents size stored start count).sources
    ∀ k < sources.length, (∀ i < extents.length, extents[i]!.holds (start + (k : Nat)) = false) →
      sources[k]! = none := by
  simp only [planRead, List.length_map, List.length_range]
  intro k b h
  rw [map_at _ b, source, List.find?_range_eq_none.2 fun i l => by rw [h i l]; rfl]
  rfl

/-! ## Postcondition and correctness -/

structure Post (extents : List Extent) (size stored start count : Int) (result : Plan) : Prop where
  reports_the_first_fault :
    result.fault = firstFault extents size stored start
  reads_up_to_the_end :
    let r := result
    r.sources.length = if r.fault = none then (min count (size - start)).toNat else 0
  extents_are_read_from_their_data :
    let sources := result.sources
    ∀ k < sources.length, ∀ i < extents.length, extents[i]!.holds (start + (k : Nat)) →
      sources[k]! = some (dataStart extents i + (start + (k : Nat) - extents[i]!.offset))
  the_rest_is_holes :
    let sources := result.sources
    ∀ k < sources.length, (∀ i < extents.length, extents[i]!.holds (start + (k : Nat)) = false) →
      sources[k]! = none

theorem correct (extents : List Extent) (size stored start count : Int) (_ : Pre extents size stored start count) :
    Post extents size stored start count (planRead extents size stored start count) :=
  ⟨reports_the_first_fault extents size stored start count, reads_up_to_the_end extents size stored start count,
    extents_are_read_from_their_data extents size stored start count,
    the_rest_is_holes extents size stored start count⟩

theorem unique (extents : List Extent) (size stored start count : Int) (result : Plan)
    (valid : Pre extents size stored start count) (h : Post extents size stored start count result) :
    result = planRead extents size stored start count := by
  have c := correct extents size stored start count valid
  generalize planRead extents size stored start count = other at c
  have fault := h.reports_the_first_fault.trans c.reports_the_first_fault.symm
  have e : result.sources = other.sources := by
    refine List.ext_getElem (by rw [h.reads_up_to_the_end, c.reads_up_to_the_end, fault]) fun k a b => ?_
    rw [← getElem!_pos result.sources k a, ← getElem!_pos other.sources k b]
    by_cases data : ∃ i < extents.length, extents[i]!.holds (start + k)
    · have ⟨i, l, holds⟩ := data
      rw [h.extents_are_read_from_their_data k a i l holds, c.extents_are_read_from_their_data k b i l holds]
    · have hole (i) (l : i < extents.length) := Bool.eq_false_iff.2 fun holds => data ⟨i, l, holds⟩
      rw [h.the_rest_is_holes k a hole, c.the_rest_is_holes k b hole]
  show Plan.mk result.fault result.sources = ⟨other.fault, other.sources⟩
  rw [fault, e]

/-! ## Imperative version -/

def planReadImp (extents : List Extent) (size stored start count : Int) : Plan := Id.run do
  let fault := firstFault extents size stored start
  let mut sources : List (Option Int) := []
  for k in List.range (if fault = none then (min count (size - start)).toNat else 0) do
    sources := sources ++ [source extents (start + (k : Nat))]
  return ⟨fault, sources⟩

#guard planReadImp [⟨1, 2⟩] 3 2 0 9 = ⟨none, [none, some 0, some 1]⟩

theorem imp_eq (extents : List Extent) (size stored start count : Int) :
    planReadImp extents size stored start count = planRead extents size stored start count := by
  simp [planReadImp, planRead, ← List.flatMap_def, ← List.map_eq_flatMap]

end SparseExtents
