-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ShiftWidths

/-! ## Implementation -/

structure Field where
  offset : Int
  width : Int
  signed : Bool
  secret : Bool
  deriving DecidableEq

structure Reading where
  value : Int
  censored : Bool
  deriving DecidableEq

structure View where
  visible : Nat
  readings : List (Option Reading)
  reserved : Nat
  deriving DecidableEq

def Field.fits (f : Field) : Bool := 0 ≤ f.offset ∧ 1 ≤ f.width ∧ f.offset + f.width ≤ 32

/-- How many bits the field is taken to have: none, if it is of full width. -/
def Field.span (f : Field) : Nat := if f.fits then f.width.toNat % 32 else 0

def Field.mask (f : Field) : Nat := (2 ^ f.span - 1) <<< if f.fits then f.offset.toNat else 0

def union (secret : Bool) (fields : List Field) : Nat :=
  fields.foldr (fun f bits => if f.secret = secret then f.mask ||| bits else bits) 0

def word (register : Int) : Nat := (register % 4294967296).toNat

def Field.read (f : Field) (visible hidden : Nat) : Option Reading :=
  if f.fits then
    let raw : Nat := (visible >>> f.offset.toNat) &&& (2 ^ f.span - 1)
    some ⟨if f.signed then Int.bmod raw (2 ^ f.span) else raw, f.mask &&& hidden ≠ 0⟩
  else none

def visibleBits (register : Int) (fields : List Field) : Nat :=
  word register &&& (union false fields ^^^ (union false fields &&& union true fields))

def unusedBits (used : Nat) : Nat := (List.range 32).countP (!used.testBit ·)

def guestView (register : Int) (fields : List Field) : View :=
  let visible := visibleBits register fields
  ⟨visible, fields.map (·.read visible (union true fields)), unusedBits (union false fields ||| union true fields)⟩

/-! ## Tests -/

#guard guestView 255 [⟨0, 4, false, false⟩, ⟨2, 4, false, true⟩] = ⟨3, [some ⟨3, true⟩, some ⟨0, true⟩], 26⟩
#guard guestView (-1) [⟨1, 2, true, false⟩, ⟨1, 32, false, true⟩] = ⟨6, [some ⟨-1, false⟩, none], 30⟩

/-! ## Precondition -/

def Pre (_register : Int) (_fields : List Field) : Prop := True

/-! ## Properties -/

def Field.covers (f : Field) (bit : Nat) : Bool := f.offset ≤ bit ∧ bit < f.offset + f.span

/-- The bit lies in some secret field, or in some public one. -/
def liesIn (secret : Bool) (fields : List Field) (bit : Nat) : Bool := fields.any fun f => f.secret = secret && f.covers bit

/-- The number that the field's bits make in a word. -/
def Field.valueIn (f : Field) (bits : Nat) : Int :=
  let raw : Nat := bits / 2 ^ f.offset.toNat % 2 ^ f.span
  if f.signed then Int.bmod raw (2 ^ f.span) else raw

private theorem mask_bit (f : Field) (bit) : f.mask.testBit bit = f.covers bit := by
  rw [Bool.eq_iff_iff]
  simp only [Field.mask, Field.covers, Field.span, Field.fits, Nat.testBit_shiftLeft, Nat.testBit_two_pow_sub_one,
    Bool.and_eq_true, decide_eq_true_eq]
  split <;> omega

private theorem covers_lt {f : Field} {bit} (h : f.covers bit) : bit < 32 := by
  simp only [Field.covers, Field.span, Field.fits, decide_eq_true_eq] at h
  split at h <;> omega

private theorem union_bit (secret fields bit) : (union secret fields).testBit bit = liesIn secret fields bit := by
  unfold union liesIn
  induction fields with
  | nil => simp
  | cons f rest ih =>
    rw [List.foldr_cons, List.any_cons, ← ih]
    split <;> simp only [Nat.testBit_or, mask_bit, *, decide_true, decide_false, Bool.true_and, Bool.false_and, Bool.false_or]

private theorem visible_bit (register fields bit) : (visibleBits register fields).testBit bit =
    ((word register).testBit bit && liesIn false fields bit && !liesIn true fields bit) := by
  simp only [visibleBits, Nat.testBit_and, Nat.testBit_xor, union_bit]
  cases liesIn false fields bit <;> cases liesIn true fields bit <;> simp

private theorem each_reading {fields : List Field} {g : Field → Option Reading} :
    ∀ p ∈ fields.zip (fields.map g), p.2 = g p.1 := by
  induction fields with
  | nil => nofun
  | cons f rest ih => exact List.forall_mem_cons.2 ⟨rfl, ih⟩

def showsASecret (fields : List Field) (visible : Nat) : Bool :=
  fields.any fun f => f.secret && f.fits && visible / 2 ^ f.offset.toNat % 2 ^ f.width.toNat != 0

/-- A secret field of full width hides nothing from a narrower public one. -/
theorem insecure : ∃ (register : Int) (fields : List Field), Pre register fields ∧
    showsASecret fields (guestView register fields).visible = true :=
  ⟨5, [⟨0, 32, false, true⟩, ⟨0, 4, false, false⟩], trivial, by decide⟩

theorem covered_secrets_read_as_zero (register : Int) (fields : List Field) :
    ∀ bit < 32, liesIn true fields bit → (guestView register fields).visible.testBit bit = false := by
  intro bit _ h
  simp [guestView, visible_bit, h]

theorem shows_just_the_public_bits (register : Int) (fields : List Field) :
    ∀ bit < 32, liesIn true fields bit = false →
      (guestView register fields).visible.testBit bit = ((word register).testBit bit && liesIn false fields bit) := by
  intro bit _ h
  simp [guestView, visible_bit, h]

theorem stays_in_the_register (register : Int) (fields : List Field) : (guestView register fields).visible < 4294967296 :=
  Nat.lt_of_le_of_lt Nat.and_le_left (by unfold word; omega)

theorem reads_each_field_that_fits (register : Int) (fields : List Field) :
    (guestView register fields).readings.map (·.isSome) = fields.map (·.fits) := by
  simp only [guestView, List.map_map]
  refine List.map_congr_left fun f _ => ?_
  cases h : f.fits <;> simp [Field.read, h]

theorem reads_only_what_is_visible (register : Int) (fields : List Field) :
    ∀ p ∈ fields.zip (guestView register fields).readings,
      ∀ r ∈ p.2, r.value = p.1.valueIn (guestView register fields).visible := by
  intro p m r h
  rw [each_reading p m, Field.read] at h
  split at h <;> cases h
  simp only [Field.valueIn, guestView, Nat.and_two_pow_sub_one_eq_mod, Nat.shiftRight_eq_div_pow]

theorem censored_iff_overlapping (register : Int) (fields : List Field) :
    ∀ p ∈ fields.zip (guestView register fields).readings,
      ∀ r ∈ p.2, r.censored = (List.range 32).any fun bit => p.1.covers bit && liesIn true fields bit := by
  intro p m r h
  rw [each_reading p m, Field.read] at h
  split at h <;> cases h
  rw [Bool.eq_iff_iff]
  simp only [decide_eq_true_eq, List.any_eq_true, List.mem_range, ← mask_bit, ← union_bit, ← Nat.testBit_and]
  refine ⟨fun h => ?_, fun ⟨bit, _, h⟩ zero => by simp [zero] at h⟩
  have ⟨bit, both⟩ := Nat.exists_testBit_of_ne_zero h
  refine ⟨bit, ?_, both⟩
  rw [Nat.testBit_and, Bool.and_eq_true, mask_bit] at both
  exact covers_lt both.1

theorem counts_the_reserved_bits (register : Int) (fields : List Field) :
    (guestView register fields).reserved =
      (List.range 32).countP fun bit => !(liesIn false fields bit || liesIn true fields bit) := by
  simp only [guestView, unusedBits, Nat.testBit_or, union_bit]

/-! ## Postcondition and correctness -/

structure Post (register : Int) (fields : List Field) (view : View) : Prop where
  covered_secrets_read_as_zero : ∀ bit < 32, liesIn true fields bit → view.visible.testBit bit = false
  shows_just_the_public_bits : ∀ bit < 32, liesIn true fields bit = false →
    view.visible.testBit bit = ((word register).testBit bit && liesIn false fields bit)
  stays_in_the_register : view.visible < 4294967296
  reads_each_field_that_fits : view.readings.map (·.isSome) = fields.map (·.fits)
  reads_only_what_is_visible : ∀ p ∈ fields.zip view.readings, ∀ r ∈ p.2, r.value = p.1.valueIn view.visible
  censored_iff_overlapping : ∀ p ∈ fields.zip view.readings,
    ∀ r ∈ p.2, r.censored = (List.range 32).any fun bit => p.1.covers bit && liesIn true fields bit
  counts_the_reserved_bits :
    view.reserved = (List.range 32).countP fun bit => !(liesIn false fields bit || liesIn true fields bit)

theorem correct (register : Int) (fields : List Field) (_ : Pre register fields) :
    Post register fields (guestView register fields) :=
  ⟨covered_secrets_read_as_zero _ _, shows_just_the_public_bits _ _, stays_in_the_register _ _,
    reads_each_field_that_fits _ _, reads_only_what_is_visible _ _, censored_iff_overlapping _ _,
    counts_the_reserved_bits _ _⟩

private theorem rebuilt {fields : List Field} {readings : List (Option Reading)} (g : Field → Reading)
    (shape : readings.map (·.isSome) = fields.map (·.fits)) (h : ∀ p ∈ fields.zip readings, ∀ r ∈ p.2, r = g p.1) :
    readings = fields.map fun f => if f.fits then some (g f) else none := by
  induction fields generalizing readings with
  | nil => simpa using shape
  | cons f rest ih =>
    obtain _ | ⟨r, readings⟩ := readings
    · cases shape
    simp only [List.map_cons, List.cons.injEq, List.zip_cons_cons, List.forall_mem_cons] at shape h ⊢
    refine ⟨?_, ih shape.2 h.2⟩
    rw [← shape.1]
    cases r
    · rfl
    · exact congrArg some (h.1 _ rfl)

theorem unique (register : Int) (fields : List Field) (view : View) (valid : Pre register fields)
    (h : Post register fields view) : view = guestView register fields := by
  have k := correct register fields valid
  generalize guestView register fields = other at k
  have visible : view.visible = other.visible := Nat.eq_of_testBit_eq fun bit => by
    by_cases low : bit < 32
    · cases e : liesIn true fields bit
      · rw [h.shows_just_the_public_bits bit low e, k.shows_just_the_public_bits bit low e]
      · rw [h.covered_secrets_read_as_zero bit low e, k.covered_secrets_read_as_zero bit low e]
    · have high {n : Nat} (small : n < 2 ^ 32) : n.testBit bit = false :=
        Nat.testBit_lt_two_pow (Nat.lt_of_lt_of_le small (Nat.pow_le_pow_right (by decide) (Nat.le_of_not_lt low)))
      rw [high h.stays_in_the_register, high k.stays_in_the_register]
  have readings {v} (h : Post register fields v) := rebuilt
    (fun f => ⟨f.valueIn v.visible, (List.range 32).any fun bit => f.covers bit && liesIn true fields bit⟩)
    h.reads_each_field_that_fits fun p m r n => by
      rw [← h.reads_only_what_is_visible p m r n, ← h.censored_iff_overlapping p m r n]
  show View.mk view.visible view.readings view.reserved = ⟨other.visible, other.readings, other.reserved⟩
  rw [readings h, readings k, visible, h.counts_the_reserved_bits, k.counts_the_reserved_bits]

/-! ## Imperative version -/

def guestViewImp (register : Int) (fields : List Field) : View := Id.run do
  let visible := visibleBits register fields
  let mut readings : List (Option Reading) := []
  for f in fields do
    readings := readings ++ [f.read visible (union true fields)]
  return ⟨visible, readings, unusedBits (union false fields ||| union true fields)⟩

#guard guestViewImp 255 [⟨0, 4, false, false⟩] = ⟨15, [some ⟨15, false⟩], 28⟩

theorem imp_eq (register : Int) (fields : List Field) : guestViewImp register fields = guestView register fields := by
  simp [guestViewImp, guestView, ← List.flatMap_def, ← List.map_eq_flatMap]

end ShiftWidths
