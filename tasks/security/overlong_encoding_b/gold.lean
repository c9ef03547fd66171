-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace OverlongEncoding

/-! ## Implementation -/

inductive Status | accepted | separator | malformed | reserved
  deriving DecidableEq

def separators : List Nat := [0, 47, 92]

def reservedNames : List (List Nat) := [[], [46], [46, 46]]

abbrev Scalar (c : Nat) : Prop := c < 0xD800 ∨ 0xDFFF < c ∧ c ≤ 0x10FFFF

def threeBytes (c : Nat) : List Nat := [224 + c / 4096, 128 + c / 64 % 64, 128 + c % 64]

def shortest (c : Nat) : List Nat :=
  if c < 128 then [c] else if c < 2048 then [192 + c / 64, 128 + c % 64] else if c < 65536 then threeBytes c
  else [240 + c / 262144, 128 + c / 4096 % 64, 128 + c / 64 % 64, 128 + c % 64]

def forms (c : Nat) : List (List Nat) := [shortest c]

/-- The first character and the size of its form, on the assumption that the bytes are well formed. -/
def first (raw : List Nat) : Nat × Nat :=
  let a := raw.getD 0 0
  if a < 128 then (a, 1)
  else if a < 224 then (a % 32 * 64 + raw.getD 1 0 % 64, 2)
  else if a < 240 then (a % 16 * 4096 + raw.getD 1 0 % 64 * 64 + raw.getD 2 0 % 64, 3)
  else (a % 8 * 262144 + raw.getD 1 0 % 64 * 4096 + raw.getD 2 0 % 64 * 64 + raw.getD 3 0 % 64, 4)

def decode : Nat → List Nat → Option (List Nat)
  | 0, raw => if raw = [] then some [] else none
  | fuel + 1, raw =>
    let x := first raw
    if raw = [] then some []
    else if Scalar x.1 ∧ raw.take x.2 ∈ forms x.1 then (decode fuel (raw.drop x.2)).map (x.1 :: ·) else none

def judge : Option (List Nat) → Status × List Nat
  | none => (.malformed, [])
  | some name => if name ∈ reservedNames then (.reserved, []) else (.accepted, name)

def readName (raw : List Nat) : Status × List Nat :=
  if raw.any (· ∈ separators) then (.separator, []) else judge (decode raw.length raw)

/-! ## Tests -/

#guard readName [0x61, 0xC3, 0xA9, 0xE2, 0x82, 0xAC] = (.accepted, [0x61, 0xE9, 0x20AC])
#guard readName [0xED, 0xA0, 0x80] = (.malformed, [])
#guard readName [46, 46] = (.reserved, [])

/-! ## Precondition -/

def Pre (raw : List Nat) : Prop := ∀ byte ∈ raw, byte < 256

/-! ## Properties -/

/-- The bytes are the UTF-8 of the name. -/
def spells (name raw : List Nat) : Bool := name.all (Scalar ·) && name.flatMap shortest == raw

private theorem spells_nil {raw} : spells [] raw ↔ raw = [] := by simp [spells]

private theorem spells_cons {c name raw} :
    spells (c :: name) raw ↔ Scalar c ∧ ∃ form ∈ forms c, ∃ rest, form ++ rest = raw ∧ spells name rest := by
  simp only [spells, forms, List.all_cons, List.flatMap_cons, Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq,
    List.mem_singleton, exists_eq_left]
  exact ⟨fun ⟨⟨a, b⟩, e⟩ => ⟨a, _, e, b, rfl⟩, fun ⟨a, _, e, b, r⟩ => ⟨⟨a, b⟩, r ▸ e⟩⟩

private theorem first_three {c} (h : c < 65536) (rest) : first (threeBytes c ++ rest) = (c, 3) := by
  simp only [first, threeBytes, List.cons_append, List.getD_cons_zero, List.getD_cons_succ]
  rw [if_neg (by omega), if_neg (by omega), if_pos (by omega)]
  congr 1
  omega

private theorem first_shortest {c} (h : Scalar c) (rest) : first (shortest c ++ rest) = (c, (shortest c).length) := by
  unfold shortest
  split
  · simp [first, *]
  split
  · simp only [first, List.cons_append, List.getD_cons_zero, List.getD_cons_succ]
    rw [if_neg (by omega), if_pos (by omega)]
    congr 1
    omega
  split
  · exact first_three ‹_› rest
  · simp only [first, List.cons_append, List.getD_cons_zero, List.getD_cons_succ]
    rw [if_neg (by omega), if_neg (by omega), if_neg (by omega)]
    congr 1
    omega

private theorem first_form {c form} (h : Scalar c) (m : form ∈ forms c) (rest) :
    first (form ++ rest) = (c, form.length) := by
  rw [List.mem_singleton.1 m, first_shortest h]

private theorem first_size (raw) : 0 < (first raw).2 := by
  simp only [first]
  (repeat' split) <;> simp

private theorem decode_sound {fuel raw name} (h : decode fuel raw = some name) : spells name raw := by
  induction fuel generalizing raw name with
  | zero => simp [decode] at h; simp [h, spells_nil]
  | succ fuel ih =>
    simp only [decode] at h
    split at h
    · cases h; exact spells_nil.2 ‹_›
    split at h
    · next fine =>
      obtain ⟨tail, e, rfl⟩ := Option.map_eq_some_iff.1 h
      exact spells_cons.2 ⟨fine.1, _, fine.2, _, List.take_append_drop .., ih e⟩
    · cases h

private theorem decode_complete {fuel raw name} (h : spells name raw) (l : raw.length ≤ fuel) :
    decode fuel raw = some name := by
  induction name generalizing fuel raw with
  | nil => cases fuel <;> simp [spells_nil.1 h, decode]
  | cons c name ih =>
    obtain ⟨scalar, form, m, rest, rfl, tail⟩ := spells_cons.1 h
    have e := first_form scalar m rest
    have size : 0 < form.length := by simpa [e] using first_size (form ++ rest)
    rw [List.length_append] at l
    obtain _ | fuel := fuel
    · omega
    · simp [decode, e, List.ne_nil_of_length_pos size, scalar, m, ih (fuel := fuel) tail (by omega)]

private theorem decode_iff {raw name} : spells name raw ↔ decode raw.length raw = some name :=
  ⟨(decode_complete · (Nat.le_refl _)), decode_sound⟩

theorem separator_iff (raw : List Nat) : (readName raw).1 = .separator ↔ raw.any (· ∈ separators) = true := by
  unfold readName judge
  (repeat' split) <;> simp only [*, reduceCtorEq]

theorem reserved_iff (raw : List Nat) :
    (readName raw).1 = .reserved ↔ raw.any (· ∈ separators) = false ∧ ∃ name ∈ reservedNames, spells name raw = true := by
  simp only [decode_iff, readName, judge]
  generalize raw.any _ = found
  cases found <;> cases decode raw.length raw <;> simp <;> split <;> simp [*]

theorem accepted_names_match_their_bytes (raw : List Nat) :
    (readName raw).1 = .accepted → spells (readName raw).2 raw = true := by
  simp only [decode_iff, readName, judge]
  generalize raw.any _ = found
  cases found <;> cases decode raw.length raw <;> simp <;> split <;> simp

theorem refusals_give_no_name (raw : List Nat) : (readName raw).1 ≠ .accepted → (readName raw).2 = [] := by
  unfold readName judge
  (repeat' split) <;> simp

theorem good_names_are_accepted (name : List Nat) :
    let raw := name.flatMap shortest
    name.all (Scalar ·) = true → raw.any (· ∈ separators) = false → name ∉ reservedNames → readName raw = (.accepted, name) := by
  intro raw scalars clean free
  have spelt : spells name raw := Bool.and_eq_true_iff.2 ⟨scalars, beq_self_eq_true _⟩
  simp only [readName, clean, decode_iff.1 spelt, judge, if_neg free]
  rfl

theorem names_have_no_separator (raw : List Nat) : ∀ c ∈ (readName raw).2, c ∉ separators := by
  intro c m bad
  by_cases e : (readName raw).1 = .accepted
  · have bytes := eq_of_beq (Bool.and_eq_true_iff.1 (accepted_names_match_their_bytes raw e)).2
    have own : c ∈ shortest c := (by decide : ∀ c ∈ separators, c ∈ shortest c) c bad
    have inside : c ∈ raw := bytes ▸ List.mem_flatMap.2 ⟨c, m, own⟩
    cases e.symm.trans ((separator_iff raw).2 (List.any_eq_true.2 ⟨c, inside, decide_eq_true bad⟩))
  · simp [refusals_give_no_name raw e] at m

/-! ## Postcondition and correctness -/

structure Post (read : List Nat → Status × List Nat) : Prop where
  separator_iff : ∀ raw, (read raw).1 = .separator ↔ raw.any (· ∈ separators) = true
  reserved_iff : ∀ raw,
    (read raw).1 = .reserved ↔ raw.any (· ∈ separators) = false ∧ ∃ name ∈ reservedNames, spells name raw = true
  accepted_names_match_their_bytes : ∀ raw, (read raw).1 = .accepted → spells (read raw).2 raw = true
  refusals_give_no_name : ∀ raw, (read raw).1 ≠ .accepted → (read raw).2 = []
  good_names_are_accepted : ∀ (name : List Nat),
    let raw := name.flatMap shortest
    name.all (Scalar ·) = true → raw.any (· ∈ separators) = false → name ∉ reservedNames → read raw = (.accepted, name)
  names_have_no_separator : ∀ raw, ∀ c ∈ (read raw).2, c ∉ separators

theorem correct : Post readName :=
  ⟨separator_iff, reserved_iff, accepted_names_match_their_bytes, refusals_give_no_name, good_names_are_accepted,
    names_have_no_separator⟩

private theorem accepts_alike {f g raw} (h : Post f) (k : Post g) (e : (f raw).1 = .accepted) : g raw = f raw := by
  have spelt := h.accepted_names_match_their_bytes raw e
  have clean : raw.any (· ∈ separators) = false :=
    Bool.eq_false_iff.2 fun found => nomatch e.symm.trans ((h.separator_iff raw).2 found)
  have free : (f raw).2 ∉ reservedNames := fun m => nomatch e.symm.trans ((h.reserved_iff raw).2 ⟨clean, _, m, spelt⟩)
  generalize f raw = answer at e spelt free
  obtain ⟨_, name⟩ := answer
  cases e
  dsimp only at spelt free
  have ⟨scalars, bytes⟩ := Bool.and_eq_true_iff.1 spelt
  obtain rfl := eq_of_beq bytes
  exact k.good_names_are_accepted _ scalars clean free

theorem unique (read : List Nat → Status × List Nat) (h : Post read) : ∀ raw, Pre raw → read raw = readName raw := by
  intro raw _
  by_cases a : (read raw).1 = .accepted
  · exact (accepts_alike h correct a).symm
  by_cases b : (readName raw).1 = .accepted
  · exact accepts_alike correct h b
  refine Prod.ext ?_ ((h.refusals_give_no_name raw a).trans (refusals_give_no_name raw b).symm)
  have s := (h.separator_iff raw).trans (separator_iff raw).symm
  have r := (h.reserved_iff raw).trans (reserved_iff raw).symm
  revert a b s r
  cases (read raw).1 <;> cases (readName raw).1 <;> simp

/-! ## Imperative version -/

def readNameImp (raw : List Nat) : Status × List Nat := Id.run do
  if raw.any (· ∈ separators) then return (.separator, [])
  return judge (decode raw.length raw)

#guard readNameImp [0x61, 47] = (.separator, [])

theorem imp_eq (raw : List Nat) : readNameImp raw = readName raw := rfl

end OverlongEncoding
