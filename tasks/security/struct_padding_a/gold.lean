-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace StructPadding

/-! ## Implementation -/

inductive Kind | byte | short | word
  deriving DecidableEq, Inhabited

structure Field where
  kind : Kind
  signed : Bool
  value : Int
  deriving DecidableEq, Inhabited

inductive Status | ok | badValue | noRoom
  deriving DecidableEq

structure Packed where
  status : Status
  offsets : List Nat
  size : Nat
  message : List Int
  deriving DecidableEq

def Field.width (f : Field) : Nat :=
  match f.kind with
  | .byte => 1 | .short => 2 | .word => 4

def Field.inRange (f : Field) : Bool :=
  let span : Int := 256 ^ f.width
  if f.signed then -(span / 2) ≤ f.value ∧ f.value < span / 2 else 0 ≤ f.value ∧ f.value < span

def Field.byte (f : Field) (index : Nat) : Int := f.value / 256 ^ index % 256

def align (position unit : Nat) : Nat := (position + unit - 1) / unit * unit

def widest (fields : List Field) : Nat := fields.foldr (fun f rest => max f.width rest) 1

def place (used : Nat) : List Field → List Nat
  | [] => []
  | f :: rest => align used f.width :: place (align used f.width + f.width) rest

def extent (used : Nat) (fields : List Field) : Nat := fields.foldl (fun n f => align n f.width + f.width) used

/-- The byte at `p` once the fields are written over `old`. -/
def byteAt (old : Int) (p used : Nat) : List Field → Int
  | [] => old
  | f :: rest =>
    let offset := align used f.width
    if offset ≤ p ∧ p < offset + f.width then f.byte (p - offset) else byteAt old p (offset + f.width) rest

def finish (scratch : List Int) (fields : List Field) (used : Nat) : Packed :=
  let size := align used (widest fields)
  let status : Status := if fields.all (·.inRange) then if size ≤ scratch.length then .ok else .noRoom else .badValue
  ⟨status, place 0 fields, size,
    if status = .ok then (List.range size).map fun p => byteAt 0 p 0 fields
    else []⟩

def packRecord (scratch : List Int) (fields : List Field) : Packed := finish scratch fields (extent 0 fields)

/-! ## Tests -/

#guard packRecord [7, 7, 7, 7] [⟨.byte, false, 1⟩, ⟨.short, true, -2⟩] = ⟨.ok, [0, 2], 4, [1, 0, 254, 255]⟩
#guard packRecord [7] [⟨.word, false, 258⟩, ⟨.byte, false, 1⟩] = ⟨.noRoom, [0, 4], 8, []⟩
#guard packRecord [] [⟨.byte, true, 128⟩] = ⟨.badValue, [0], 1, []⟩

/-! ## Precondition -/

def Pre (_scratch : List Int) (fields : List Field) : Prop :=
  fields.length ≤ 8

/-! ## Properties -/

/-- Whether `x` is the least multiple of `unit` that is at least `start`. -/
def isNextMultiple (start unit x : Nat) : Bool := x % unit = 0 ∧ start ≤ x ∧ x < start + unit

/-- Item `i` is where the first `i` fields end. -/
def ends (start : Nat) (fields : List Field) (offsets : List Nat) : List Nat :=
  start :: List.zipWith (fun f offset => offset + f.width) fields offsets

def inField (fields : List Field) (offsets : List Nat) (p : Nat) : Bool :=
  (fields.zip offsets).any fun x => x.2 ≤ p ∧ p < x.2 + x.1.width

private abbrev IsWidth (n : Nat) : Prop := n = 1 ∨ n = 2 ∨ n = 4

private theorem width_cases (f : Field) : IsWidth f.width := by
  unfold Field.width; split <;> decide

private theorem widest_cases (fields : List Field) : IsWidth (widest fields) := by
  induction fields with
  | nil => decide
  | cons f rest ih => have := width_cases f; simp only [widest, List.foldr_cons, IsWidth] at *; omega

private theorem next_iff {start unit x : Nat} (h : IsWidth unit) :
    isNextMultiple start unit x = true ↔ x = align start unit := by
  rcases h with rfl | rfl | rfl <;> simp only [isNextMultiple, align, decide_eq_true_eq] <;> omega

private theorem le_align (start : Nat) {unit : Nat} (h : IsWidth unit) : start ≤ align start unit :=
  (of_decide_eq_true ((next_iff h).2 rfl)).2.1

private theorem placed_iff (used : Nat) (fields : List Field) (offsets : List Nat) :
    (offsets.length = fields.length ∧ ∀ i < fields.length,
      isNextMultiple (ends used fields offsets)[i]! fields[i]!.width offsets[i]! = true) ↔
    offsets = place used fields := by
  induction fields generalizing used offsets with
  | nil => simp [place]
  | cons f rest ih =>
    cases offsets with
    | nil => simp [place]
    | cons o offsets =>
      simp only [List.length_cons, Nat.forall_lt_succ_left, place, List.cons.injEq, ← ih, ends,
        List.zipWith_cons_cons, List.getElem!_cons_zero, List.getElem!_cons_succ, next_iff (width_cases f),
        Nat.add_right_cancel_iff]
      exact ⟨fun ⟨a, b, c⟩ => ⟨b, a, b ▸ c⟩, fun ⟨b, a, c⟩ => ⟨a, b, b ▸ c⟩⟩

private theorem last_end (used : Nat) (fields : List Field) :
    (ends used fields (place used fields))[fields.length]! = extent used fields := by
  induction fields generalizing used with
  | nil => rfl
  | cons f rest ih => exact List.getElem!_cons_succ.trans (ih _)

private theorem written (used : Nat) (fields : List Field) :
    used ≤ extent used fields ∧ ∀ x ∈ fields.zip (place used fields),
      used ≤ x.2 ∧ x.2 + x.1.width ≤ extent used fields ∧
      ∀ old, ∀ k < x.1.width, byteAt old (x.2 + k) used fields = x.1.byte k := by
  induction fields generalizing used with
  | nil => simp [extent]
  | cons f rest ih =>
    obtain ⟨grows, later⟩ := ih (align used f.width + f.width)
    have := le_align used (width_cases f)
    rw [show extent used (f :: rest) = extent (align used f.width + f.width) rest from rfl]
    refine ⟨by omega, fun x mem => ?_⟩
    rcases List.mem_cons.1 mem with rfl | mem
    · exact ⟨this, grows, fun old k (lt : k < f.width) => by simp [byteAt, lt]⟩
    · obtain ⟨low, high, bytes⟩ := later x mem
      exact ⟨by omega, high, fun old k lt => (if_neg (by omega)).trans (bytes old k lt)⟩

private theorem untouched (old : Int) (p used : Nat) (fields : List Field)
    (h : inField fields (place used fields) p = false) : byteAt old p used fields = old := by
  induction fields generalizing used with
  | nil => rfl
  | cons f rest ih =>
    obtain ⟨here, later⟩ := Bool.or_eq_false_iff.1 h
    exact (if_neg (of_decide_eq_false here)).trans (ih _ later)

private theorem message_at (scratch : List Int) (fields : List Field) (used p : Nat)
    (h : p < (finish scratch fields used).message.length) :
    (finish scratch fields used).message[p]! = byteAt 0 p 0 fields := by
  rw [getElem!_pos _ p h]
  simp only [finish] at h ⊢
  grind

theorem padding_is_zero (scratch : List Int) (fields : List Field) :
    let r := packRecord scratch fields
    ∀ p < r.message.length, inField fields r.offsets p = false → r.message[p]! = 0 :=
  fun p lt outside => (message_at _ _ _ p lt).trans (untouched _ _ _ _ outside)

theorem fields_are_packed (scratch : List Int) (fields : List Field) :
    let r := packRecord scratch fields
    r.offsets.length = fields.length ∧
    ∀ i < fields.length, isNextMultiple (ends 0 fields r.offsets)[i]! fields[i]!.width r.offsets[i]! = true :=
  (placed_iff ..).2 rfl

theorem size_is_rounded_up (scratch : List Int) (fields : List Field) :
    let r := packRecord scratch fields
    isNextMultiple (ends 0 fields r.offsets)[fields.length]! (widest fields) r.size = true :=
  (next_iff (widest_cases _)).2 (congrArg (align · _) (last_end 0 fields).symm)

theorem refusals_in_order (scratch : List Int) (fields : List Field) :
    let r := packRecord scratch fields
    r.status = if fields.all (·.inRange) then if r.size ≤ scratch.length then .ok else .noRoom else .badValue := rfl

theorem message_is_whole (scratch : List Int) (fields : List Field) :
    let r := packRecord scratch fields
    r.message.length = if r.status = .ok then r.size else 0 := by
  simp only [packRecord, finish, apply_ite List.length, List.length_map, List.length_range, List.length_nil]
  rfl

theorem values_are_stored (scratch : List Int) (fields : List Field) :
    let r := packRecord scratch fields
    r.status = .ok → ∀ x ∈ fields.zip r.offsets, ∀ k < x.1.width, r.message[x.2 + k]! = x.1.byte k := by
  intro r ok x mem k lt
  obtain ⟨_, high, bytes⟩ := (written 0 fields).2 x mem
  have whole : r.message.length = align (extent 0 fields) (widest fields) :=
    (message_is_whole scratch fields).trans (if_pos ok)
  have := le_align (extent 0 fields) (widest_cases fields)
  exact (message_at _ _ _ _ (show x.2 + k < r.message.length by omega)).trans (bytes _ k lt)

/-! ## Postcondition and correctness -/

structure Post (scratch : List Int) (fields : List Field) (result : Packed) : Prop where
  padding_is_zero :
    let r := result
    ∀ p < r.message.length, inField fields r.offsets p = false → r.message[p]! = 0
  fields_are_packed :
    let r := result
    r.offsets.length = fields.length ∧
    ∀ i < fields.length, isNextMultiple (ends 0 fields r.offsets)[i]! fields[i]!.width r.offsets[i]! = true
  size_is_rounded_up :
    let r := result
    isNextMultiple (ends 0 fields r.offsets)[fields.length]! (widest fields) r.size = true
  refusals_in_order :
    let r := result
    r.status = if fields.all (·.inRange) then if r.size ≤ scratch.length then .ok else .noRoom else .badValue
  message_is_whole :
    let r := result
    r.message.length = if r.status = .ok then r.size else 0
  values_are_stored :
    let r := result
    r.status = .ok → ∀ x ∈ fields.zip r.offsets, ∀ k < x.1.width, r.message[x.2 + k]! = x.1.byte k

theorem correct (scratch : List Int) (fields : List Field) (_ : Pre scratch fields) :
    Post scratch fields (packRecord scratch fields) :=
  ⟨padding_is_zero scratch fields, fields_are_packed scratch fields, size_is_rounded_up scratch fields,
    refusals_in_order scratch fields, message_is_whole scratch fields, values_are_stored scratch fields⟩

theorem unique (scratch : List Int) (fields : List Field) (result : Packed) (valid : Pre scratch fields)
    (h : Post scratch fields result) : result = packRecord scratch fields := by
  have k := correct scratch fields valid
  generalize packRecord scratch fields = other at k
  obtain ⟨status, offsets, size, message⟩ := result
  obtain ⟨status', offsets', size', message'⟩ := other
  obtain ⟨padding, packed, rounded, refusals, whole, values⟩ := h
  obtain ⟨padding', packed', rounded', refusals', whole', values'⟩ := k
  dsimp only at padding packed rounded refusals whole values padding' packed' rounded' refusals' whole' values'
  obtain rfl : offsets = offsets' := ((placed_iff ..).1 packed).trans ((placed_iff ..).1 packed').symm
  obtain rfl : size = size' :=
    ((next_iff (widest_cases _)).1 rounded).trans ((next_iff (widest_cases _)).1 rounded').symm
  obtain rfl : status = status' := refusals.trans refusals'.symm
  congr 1
  refine List.ext_getElem (whole.trans whole'.symm) fun p lt lt' => ?_
  rw [← getElem!_pos message p lt, ← getElem!_pos message' p lt']
  cases inside : inField fields offsets p
  · rw [padding p lt inside, padding' p lt' inside]
  · have ok : status = .ok := Decidable.byContradiction fun no => by rw [if_neg no] at whole; omega
    obtain ⟨x, mem, within⟩ := List.any_eq_true.1 inside
    have within := of_decide_eq_true within
    rw [show p = x.2 + (p - x.2) by omega, values ok x mem _ (by omega), values' ok x mem _ (by omega)]

/-! ## Imperative version -/

def packRecordImp (scratch : List Int) (fields : List Field) : Packed := Id.run do
  let mut used := 0
  for field in fields do
    used := align used field.width + field.width
  return finish scratch fields used

#guard packRecordImp [7, 7] [⟨.short, false, 258⟩] = ⟨.ok, [0], 2, [2, 1]⟩

theorem imp_eq (scratch : List Int) (fields : List Field) :
    packRecordImp scratch fields = packRecord scratch fields := by
  simp [packRecordImp, packRecord, extent]

end StructPadding
