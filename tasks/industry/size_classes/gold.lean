-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SizeClasses

/-! ## Implementation -/

inductive Verdict | valid | metadata | freed | overflow | padding | misaligned | unused | outside
  deriving DecidableEq

structure Access where
  address : Nat
  width : Nat

structure Finding where
  slot : Option Nat
  verdict : Verdict
  deriving DecidableEq

structure Slab where
  stride : Nat
  first : Nat
  pages : Nat
  slots : Nat
  deriving DecidableEq

def classes : List Nat := [2, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32]

def suits (size shift stride : Nat) : Bool := size < stride && stride % 2 ^ shift == 0

def leastClass (size shift : Nat) : Option Nat := (classes.filter (suits size shift)).min?

def geometry (shift stride : Nat) : Slab :=
  let first := (2 + 2 ^ shift) / 2 ^ shift * 2 ^ shift
  let pages := (first + 2 * stride + 15) / 16
  ⟨stride, first, pages, (pages * 16 - first) / stride⟩

/-- The address of slot `i`. -/
def Slab.start (s : Slab) (i : Nat) : Nat := s.first + i * s.stride

def Slab.locate (s : Slab) (address : Nat) : Option Nat :=
  if s.first ≤ address ∧ (address - s.first) / s.stride < s.slots then some ((address - s.first) / s.stride) else none

def judge (s : Slab) (size : Nat) (live : List Int) (a : Access) : Option Nat → Verdict
  | none => if a.address < s.first then .metadata else if a.address < s.pages * 16 then .unused else .outside
  | some i =>
    if (i : Int) ∉ live then .freed
    else if s.start i + size ≤ a.address then .padding
    else if s.start i + size < a.address + a.width then .overflow
    else if a.width ∈ [2, 4, 8] ∧ a.address % a.width ≠ 0 then .misaligned
    else .valid

def inspect (s : Slab) (size : Nat) (live : List Int) (a : Access) : Finding :=
  ⟨s.locate a.address, judge s size live a (s.locate a.address)⟩

def inspectSlab (size shift : Nat) (live : List Int) (accesses : List Access) : Option (Slab × List Finding) :=
  (leastClass size shift).map fun stride =>
    (geometry shift stride, accesses.map (inspect (geometry shift stride) size live))

/-! ## Tests -/

#guard inspectSlab 5 2 [0] [⟨6, 4⟩, ⟨28, 1⟩] = some (⟨8, 4, 2, 3⟩, [⟨some 0, .overflow⟩, ⟨none, .unused⟩])
#guard inspectSlab 32 0 [] [] = none

/-! ## Precondition -/

def Pre (_size shift : Nat) (_live : List Int) (_accesses : List Access) : Prop := shift ≤ 4

/-! ## Properties -/

def Slab.holders (s : Slab) (address : Nat) : List Nat :=
  (List.range s.slots).filter fun i => s.start i ≤ address ∧ address < s.start (i + 1)

private theorem least_iff {size shift c} : leastClass size shift = some c ↔
    (c ∈ classes ∧ suits size shift c = true) ∧ ∀ d ∈ classes, suits size shift d = true → c ≤ d := by
  simp only [leastClass, List.min?_eq_some_iff, List.mem_filter, and_imp]

private theorem least_none {size shift} : leastClass size shift = none ↔ ∀ c ∈ classes, suits size shift c = false := by
  simp only [leastClass, List.min?_eq_none_iff, List.filter_eq_nil_iff, Bool.not_eq_true]

private theorem least_pos {size shift c} (h : leastClass size shift = some c) : 0 < c :=
  (by decide : ∀ c ∈ classes, 0 < c) c (least_iff.1 h).1.1

private theorem first_iff {shift first : Nat} (h : shift ≤ 4) :
    first = (2 + 2 ^ shift) / 2 ^ shift * 2 ^ shift ↔ first % 2 ^ shift = 0 ∧ 3 ≤ first ∧ first < 3 + 2 ^ shift := by
  obtain rfl | rfl | rfl | rfl | rfl : shift = 0 ∨ shift = 1 ∨ shift = 2 ∨ shift = 3 ∨ shift = 4 := by omega
  all_goals omega

private theorem slot_iff {first stride address i : Nat} (h : 0 < stride) :
    first + i * stride ≤ address ∧ address < first + (i + 1) * stride ↔
      first ≤ address ∧ (address - first) / stride = i := by
  rw [Nat.div_eq_iff h, Nat.succ_mul]
  omega

private theorem holders_eq {s : Slab} (h : 0 < s.stride) (address) : (s.locate address).toList = s.holders address := by
  simp only [Slab.holders, Slab.start, Slab.locate, slot_iff h]
  generalize (address - s.first) / s.stride = q
  induction s.slots with
  | zero => simp
  | succ n ih =>
    rw [List.range_succ, List.filter_append, ← ih]
    by_cases s.first ≤ address <;> rcases Nat.lt_trichotomy q n with lt | rfl | gt <;> grind

private theorem zip_map {f : α → β} {xs : List α} : ∀ p ∈ xs.zip (xs.map f), p.2 = f p.1 := by
  induction xs with
  | nil => simp
  | cons x xs ih => exact List.forall_mem_cons.2 ⟨rfl, ih⟩

private theorem map_of_zip {f : α → β} {xs : List α} {ys : List β} (l : ys.length = xs.length)
    (h : ∀ p ∈ xs.zip ys, p.2 = f p.1) : ys = xs.map f := by
  induction xs generalizing ys with
  | nil => exact List.eq_nil_of_length_eq_zero l
  | cons x xs ih =>
    rcases ys with _ | ⟨y, ys⟩
    · cases l
    have ⟨head, tail⟩ := List.forall_mem_cons.1 h
    exact congr (congrArg List.cons head) (ih (Nat.succ.inj l) tail)

theorem refused_iff_no_class_suits (size shift : Nat) (live : List Int) (accesses : List Access) :
    (inspectSlab size shift live accesses) = none ↔ ∀ c ∈ classes, suits size shift c = false :=
  Option.map_eq_none_iff.trans least_none

theorem class_is_the_least_that_suits (size shift : Nat) (live : List Int) (accesses : List Access) :
    ∀ r ∈ (inspectSlab size shift live accesses),
      (r.1.stride ∈ classes ∧ suits size shift r.1.stride = true) ∧
        ∀ c ∈ classes, suits size shift c = true → r.1.stride ≤ c := by
  intro r m
  obtain ⟨c, least, rfl⟩ := Option.map_eq_some_iff.1 m
  exact least_iff.1 least

theorem first_slot_is_aligned_after_the_header (size shift : Nat) (live : List Int) (accesses : List Access)
    (valid : Pre size shift live accesses) :
    ∀ r ∈ (inspectSlab size shift live accesses),
      r.1.first % 2 ^ shift = 0 ∧ 3 ≤ r.1.first ∧ r.1.first < 3 + 2 ^ shift := by
  intro r m
  obtain ⟨c, least, rfl⟩ := Option.map_eq_some_iff.1 m
  exact (first_iff valid).1 rfl

theorem fewest_pages_for_two_slots (size shift : Nat) (live : List Int) (accesses : List Access) :
    ∀ r ∈ (inspectSlab size shift live accesses),
      r.1.start 2 ≤ r.1.pages * 16 ∧ r.1.pages * 16 < r.1.start 2 + 16 := by
  intro r m
  obtain ⟨c, least, rfl⟩ := Option.map_eq_some_iff.1 m
  simp only [geometry, Slab.start]
  omega

theorem as_many_slots_as_fit (size shift : Nat) (live : List Int) (accesses : List Access) :
    ∀ r ∈ (inspectSlab size shift live accesses),
      r.1.start r.1.slots ≤ r.1.pages * 16 ∧ r.1.pages * 16 < r.1.start (r.1.slots + 1) := by
  intro r m
  obtain ⟨c, least, rfl⟩ := Option.map_eq_some_iff.1 m
  refine (slot_iff (least_pos least)).2 ⟨?_, rfl⟩
  simp only [geometry]
  omega

theorem finds_the_one_slot_that_holds_the_address (size shift : Nat) (live : List Int) (accesses : List Access) :
    ∀ r ∈ (inspectSlab size shift live accesses),
      r.2.length = accesses.length ∧ ∀ p ∈ accesses.zip r.2, p.2.slot.toList = r.1.holders p.1.address := by
  intro r m
  obtain ⟨c, least, rfl⟩ := Option.map_eq_some_iff.1 m
  refine ⟨List.length_map .., fun p n => ?_⟩
  rw [zip_map p n]
  exact holders_eq (s := geometry shift c) (least_pos least) _

theorem verdict_follows_from_the_slot (size shift : Nat) (live : List Int) (accesses : List Access) :
    ∀ r ∈ (inspectSlab size shift live accesses),
      ∀ p ∈ accesses.zip r.2, p.2.verdict = judge r.1 size live p.1 p.2.slot := by
  intro r m
  obtain ⟨c, least, rfl⟩ := Option.map_eq_some_iff.1 m
  intro p n
  rw [zip_map p n]
  rfl

/-! ## Postcondition and correctness -/

structure Post (size shift : Nat) (live : List Int) (accesses : List Access) (result : Option (Slab × List Finding)) : Prop where
  refused_iff_no_class_suits :
    result = none ↔ ∀ c ∈ classes, suits size shift c = false
  class_is_the_least_that_suits :
    ∀ r ∈ result,
      (r.1.stride ∈ classes ∧ suits size shift r.1.stride = true) ∧
        ∀ c ∈ classes, suits size shift c = true → r.1.stride ≤ c
  first_slot_is_aligned_after_the_header :
    ∀ r ∈ result,
      r.1.first % 2 ^ shift = 0 ∧ 3 ≤ r.1.first ∧ r.1.first < 3 + 2 ^ shift
  fewest_pages_for_two_slots :
    ∀ r ∈ result,
      r.1.start 2 ≤ r.1.pages * 16 ∧ r.1.pages * 16 < r.1.start 2 + 16
  as_many_slots_as_fit :
    ∀ r ∈ result,
      r.1.start r.1.slots ≤ r.1.pages * 16 ∧ r.1.pages * 16 < r.1.start (r.1.slots + 1)
  finds_the_one_slot_that_holds_the_address :
    ∀ r ∈ result,
      r.2.length = accesses.length ∧ ∀ p ∈ accesses.zip r.2, p.2.slot.toList = r.1.holders p.1.address
  verdict_follows_from_the_slot :
    ∀ r ∈ result,
      ∀ p ∈ accesses.zip r.2, p.2.verdict = judge r.1 size live p.1 p.2.slot

theorem correct (size shift : Nat) (live : List Int) (accesses : List Access) (valid : Pre size shift live accesses) :
    Post size shift live accesses (inspectSlab size shift live accesses) :=
  ⟨refused_iff_no_class_suits size shift live accesses,
    class_is_the_least_that_suits size shift live accesses,
    first_slot_is_aligned_after_the_header size shift live accesses valid,
    fewest_pages_for_two_slots size shift live accesses,
    as_many_slots_as_fit size shift live accesses,
    finds_the_one_slot_that_holds_the_address size shift live accesses,
    verdict_follows_from_the_slot size shift live accesses⟩

theorem unique (size shift : Nat) (live : List Int) (accesses : List Access) (result : Option (Slab × List Finding))
    (valid : Pre size shift live accesses) (h : Post size shift live accesses result) :
    result = inspectSlab size shift live accesses := by
  rcases result with _ | ⟨⟨stride, first, pages, slots⟩, findings⟩
  · exact ((refused_iff_no_class_suits ..).2 (h.refused_iff_no_class_suits.1 rfl)).symm
  have least : leastClass size shift = some stride := least_iff.2 (h.class_is_the_least_that_suits _ rfl)
  have a : first = _ := (first_iff valid).2 (h.first_slot_is_aligned_after_the_header _ rfl)
  have b : pages = (first + 2 * stride + 15) / 16 := by
    have := h.fewest_pages_for_two_slots _ rfl
    simp only [Slab.start] at this
    clear a
    omega
  have c : (pages * 16 - first) / stride = slots :=
    ((slot_iff (least_pos least)).1 (h.as_many_slots_as_fit _ rfl)).2
  have slab : geometry shift stride = ⟨stride, first, pages, slots⟩ := by
    simp only [geometry]
    rw [← a, ← b, c]
  have found := h.finds_the_one_slot_that_holds_the_address _ rfl
  have each : findings = accesses.map (inspect ⟨stride, first, pages, slots⟩ size live) :=
    map_of_zip found.1 fun p m => by
      have slot := congrArg List.head? ((found.2 p m).trans
        (holders_eq (s := ⟨stride, first, pages, slots⟩) (least_pos least) _).symm)
      simp only [Option.head?_toList] at slot
      rw [inspect, ← slot, ← h.verdict_follows_from_the_slot _ rfl p m]
  rw [inspectSlab, least, Option.map_some, slab, each]

/-! ## Imperative version -/

def inspectSlabImp (size shift : Nat) (live : List Int) (accesses : List Access) :
    Option (Slab × List Finding) := Id.run do
  let some stride := leastClass size shift | return none
  let mut findings : List Finding := []
  for a in accesses do
    findings := findings ++ [inspect (geometry shift stride) size live a]
  return some (geometry shift stride, findings)

#guard inspectSlabImp 0 0 [] [] = some (⟨2, 3, 1, 6⟩, [])

theorem imp_eq (size shift : Nat) (live : List Int) (accesses : List Access) :
    inspectSlabImp size shift live accesses = inspectSlab size shift live accesses := by
  unfold inspectSlabImp inspectSlab
  cases leastClass size shift <;> simp [← List.flatMap_def, ← List.map_eq_flatMap]

end SizeClasses
