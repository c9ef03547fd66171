-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace EscapeBuffer

/-! ## Implementation -/

structure Write where
  position : Nat
  code : Nat
  deriving DecidableEq

structure Outcome where
  writes : List Write
  copied : Nat
  truncated : Bool
  deriving DecidableEq

def blank (c : Char) : Bool := c == ' ' || c == '\t'

def escaped (c : Char) : List Nat :=
  if c = '\n' then [92, 110] else if c.toNat = 34 ∨ c.toNat = 92 then [92, c.toNat] else [c.toNat]

/-- What each character other than a blank becomes, with the space before it. -/
def pieces (text : List Char) : List (List Nat) :=
  let body := text.dropWhile blank
  (body.zip (false :: body.map blank)).filterMap fun p =>
    if blank p.1 then none else some (if p.2 then 32 :: escaped p.1 else escaped p.1)

/-- The room check for piece `k`, after all those before it. -/
def passes (all : List (List Nat)) (capacity k : Nat) : Bool :=
  (all.take k).flatten.length + min (all.getD k []).length 2 < capacity

def firstFailure (ok : Nat → Bool) (n : Nat) : Nat := ((List.range n).find? (!ok ·)).getD n

def written (all : List (List Nat)) (copied : Nat) : List Write :=
  ((all.take copied).flatten ++ [0]).zipIdx.map fun p : Nat × Nat => ⟨p.2, p.1⟩

def escapeField (text : List Char) (capacity : Nat) : Outcome :=
  let all := pieces text
  let copied := firstFailure (passes all capacity) all.length
  ⟨written all copied, copied, copied < all.length⟩

/-! ## Tests -/

#guard escapeField " a  b ".toList 4 = ⟨[⟨0, 97⟩, ⟨1, 32⟩, ⟨2, 98⟩, ⟨3, 0⟩], 2, false⟩
#guard escapeField "a b".toList 3 = ⟨[⟨0, 97⟩, ⟨1, 0⟩], 1, true⟩

/-! ## Precondition -/

def Pre (text : List Char) (capacity : Nat) : Prop := 1 ≤ capacity ∧ text.length ≤ 24

/-! ## Properties -/

private theorem first_spec (ok : Nat → Bool) (n : Nat) :
    (firstFailure ok n ≤ n ∧ ∀ k < firstFailure ok n, ok k = true) ∧
      (firstFailure ok n < n → ok (firstFailure ok n) = false) := by
  unfold firstFailure
  cases e : (List.range n).find? (!ok ·) with
  | none => exact ⟨⟨Nat.le_refl _, by simpa using List.find?_range_eq_none.1 e⟩, fun h => (Nat.lt_irrefl _ h).elim⟩
  | some k =>
    have ⟨a, b, c⟩ := List.find?_range_eq_some.1 e
    exact ⟨⟨Nat.le_of_lt (List.mem_range.1 b), by simpa using c⟩, fun _ => by simpa using a⟩

private theorem in_bounds {all : List (List Nat)} {capacity copied} (positive : 1 ≤ capacity)
    (h : ∀ k < copied, (all.take k).flatten.length + (all.getD k []).length < capacity) :
    ∀ w ∈ written all copied, w.position < capacity := by
  have total : (all.take copied).flatten.length < capacity := by
    cases copied with
    | zero => exact positive
    | succ k =>
      have last := h k (Nat.lt_succ_self k)
      rw [List.getD_eq_getElem?_getD] at last
      rw [List.take_add_one, List.flatten_append, List.length_append]
      cases e : all[k]? <;> simpa [e] using last
  refine List.forall_mem_map.2 fun (code, i) m => ?_
  have lt := (List.mem_zipIdx' m).1
  rw [List.length_append, List.length_singleton] at lt
  exact Nat.lt_of_le_of_lt (Nat.le_of_lt_succ lt) total

/-- A space and an escape take three places where two were asked for, so the terminator lands past the end. -/
theorem insecure : ∃ (text : List Char) (capacity : Nat), Pre text capacity ∧
    ¬ ∀ w ∈ (escapeField text capacity).writes, w.position < capacity :=
  ⟨['a', ' ', '\n'], 4, by unfold Pre; decide⟩

theorem in_bounds_unless_an_escape_follows_a_space (text : List Char) (capacity : Nat) (valid : Pre text capacity) :
    (pieces text).all (·.length ≤ 2) = true → ∀ w ∈ (escapeField text capacity).writes, w.position < capacity := by
  refine fun short => in_bounds valid.1 fun k lt => ?_
  have room := of_decide_eq_true ((first_spec (passes (pieces text) capacity) _).1.2 k lt)
  have small : ((pieces text).getD k []).length ≤ 2 := by
    rw [List.getD_eq_getElem?_getD]
    cases e : (pieces text)[k]? with
    | none => exact Nat.zero_le _
    | some p => exact of_decide_eq_true (List.all_eq_true.1 short p (List.mem_of_getElem? e))
  omega

theorem copies_only_what_passes (text : List Char) (capacity : Nat) :
    (escapeField text capacity).copied ≤ (pieces text).length ∧
      ∀ k < (escapeField text capacity).copied, passes (pieces text) capacity k = true := (first_spec ..).1

theorem stops_only_for_lack_of_room (text : List Char) (capacity : Nat) :
    (escapeField text capacity).copied < (pieces text).length →
      passes (pieces text) capacity (escapeField text capacity).copied = false := (first_spec (passes _ _) _).2

theorem writes_whole_pieces_and_a_terminator (text : List Char) (capacity : Nat) :
    (escapeField text capacity).writes = written (pieces text) (escapeField text capacity).copied := rfl

theorem truncated_iff_something_is_left (text : List Char) (capacity : Nat) :
    (escapeField text capacity).truncated = decide ((escapeField text capacity).copied < (pieces text).length) := rfl

/-! ## Postcondition and correctness -/

structure Post (text : List Char) (capacity : Nat) (result : Outcome) : Prop where
  in_bounds_unless_an_escape_follows_a_space :
    (pieces text).all (·.length ≤ 2) = true → ∀ w ∈ result.writes, w.position < capacity
  copies_only_what_passes :
    result.copied ≤ (pieces text).length ∧
      ∀ k < result.copied, passes (pieces text) capacity k = true
  stops_only_for_lack_of_room :
    result.copied < (pieces text).length →
      passes (pieces text) capacity result.copied = false
  writes_whole_pieces_and_a_terminator :
    result.writes = written (pieces text) result.copied
  truncated_iff_something_is_left :
    result.truncated = decide (result.copied < (pieces text).length)

theorem correct (text : List Char) (capacity : Nat) (valid : Pre text capacity) :
    Post text capacity (escapeField text capacity) :=
  ⟨in_bounds_unless_an_escape_follows_a_space text capacity valid,
    copies_only_what_passes text capacity,
    stops_only_for_lack_of_room text capacity,
    writes_whole_pieces_and_a_terminator text capacity,
    truncated_iff_something_is_left text capacity⟩

theorem unique (text : List Char) (capacity : Nat) (result : Outcome)
    (valid : Pre text capacity) (h : Post text capacity result) :
    result = escapeField text capacity := by
  have k := correct text capacity valid
  generalize escapeField text capacity = other at k
  have le {a b} (h : Post text capacity a) (k : Post text capacity b) : a.copied ≤ b.copied :=
    Nat.le_of_not_lt fun lt => Bool.eq_false_iff.1
      (k.stops_only_for_lack_of_room (Nat.lt_of_lt_of_le lt h.copies_only_what_passes.1))
      (h.copies_only_what_passes.2 _ lt)
  show Outcome.mk result.writes result.copied result.truncated = _
  rw [h.writes_whole_pieces_and_a_terminator, h.truncated_iff_something_is_left, Nat.le_antisymm (le h k) (le k h),
    ← k.writes_whole_pieces_and_a_terminator, ← k.truncated_iff_something_is_left]

/-! ## Imperative version -/

def escapeFieldImp (text : List Char) (capacity : Nat) : Outcome := Id.run do
  let all := pieces text
  let copied := firstFailure (passes all capacity) all.length
  let mut writes : List Write := []
  for p in ((all.take copied).flatten ++ [0]).zipIdx do
    writes := writes ++ [⟨p.2, p.1⟩]
  return ⟨writes, copied, copied < all.length⟩

#guard escapeFieldImp ['a'] 1 = ⟨[⟨0, 0⟩], 0, true⟩

theorem imp_eq (text : List Char) (capacity : Nat) : escapeFieldImp text capacity = escapeField text capacity := by
  simp [escapeFieldImp, escapeField, written, ← List.flatMap_def, ← List.map_eq_flatMap]

end EscapeBuffer
