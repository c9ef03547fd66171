-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace UnionTags

/-! ## Implementation -/

inductive Kind | numbers | text | handles | unknown
  deriving DecidableEq

structure Field where
  kind : Kind
  items : List Int
  deriving DecidableEq

structure Message where
  value : Option Field
  unknown : Nat
  deriving DecidableEq

def Field.passes (f : Field) (size : Int) : Bool := match f.kind with
  | .text => f.items.all fun item => 0 ≤ item ∧ item < 128
  | .handles => f.items.all fun item => 0 ≤ item ∧ item < size
  | .numbers => f.items.all fun item => -128 ≤ item ∧ item < 128
  | .unknown => true

def acceptable (fields : List Field) (size : Int) : Bool :=
  (fields.map (·.items.length)).sum ≤ 9 && fields.all (·.passes size)

/-- The fields of known kind, last first. -/
def members (fields : List Field) : List Field := (fields.filter (·.kind != .unknown)).reverse

def merge (f : Field) : Option Field → Field
  | none => f
  | some old => if old.items = [] ∨ old.kind = f.kind then ⟨old.kind, old.items ++ f.items⟩ else f

def merged : List Field → Option Field
  | [] => none
  | f :: earlier => some (merge f (merged earlier))

def decode (fields : List Field) (size : Int) : Option Message :=
  if acceptable fields size then some ⟨merged (members fields), fields.countP (·.kind == .unknown)⟩ else none

/-! ## Tests -/

#guard decode [⟨.numbers, [1]⟩, ⟨.text, [2]⟩, ⟨.unknown, []⟩, ⟨.text, [3]⟩] 0 = some ⟨some ⟨.text, [2, 3]⟩, 1⟩
#guard decode [⟨.handles, [2]⟩] 2 = none

/-! ## Precondition -/

def Pre (_fields : List Field) (_size : Int) : Prop := True

/-! ## Properties -/

def Message.wellTyped (m : Message) (fields : List Field) : Bool :=
  m.value.all fun v => v.items.all fun item => fields.any fun f => f.kind == v.kind && f.items.contains item

private theorem given {c : Bool} {x m : Message} (h : m ∈ if c then some x else none) : x = m := by
  cases c <;> simp_all

/-- A number that follows an empty field of handles becomes a handle, without the check. -/
theorem insecure : ∃ (fields : List Field) (size : Int),
    Pre fields size ∧ (decode fields size).all (·.wellTyped fields) = false :=
  ⟨[⟨.handles, []⟩, ⟨.numbers, [7]⟩], 1, trivial, by decide⟩

theorem empty_value_keeps_its_kind (fields : List Field) (size : Int) :
    ∀ m ∈ decode fields size, m.value = merged (members fields) := by
  intro m h
  cases given h
  rfl

theorem accepted_iff_all_pass (fields : List Field) (size : Int) :
    (decode fields size).isSome = acceptable fields size := by
  unfold decode
  cases acceptable fields size <;> rfl

theorem counts_unknown_fields (fields : List Field) (size : Int) :
    ∀ m ∈ decode fields size, m.unknown = fields.countP (·.kind == .unknown) := by
  intro m h
  cases given h
  rfl

/-! ## Postcondition and correctness -/

structure Post (fields : List Field) (size : Int) (r : Option Message) : Prop where
  empty_value_keeps_its_kind : ∀ m ∈ r, m.value = merged (members fields)
  accepted_iff_all_pass : r.isSome = acceptable fields size
  counts_unknown_fields : ∀ m ∈ r, m.unknown = fields.countP (·.kind == .unknown)

theorem correct (fields : List Field) (size : Int) (_ : Pre fields size) : Post fields size (decode fields size) :=
  ⟨empty_value_keeps_its_kind _ _, accepted_iff_all_pass _ _, counts_unknown_fields _ _⟩

theorem unique (fields : List Field) (size : Int) (r : Option Message) (valid : Pre fields size)
    (h : Post fields size r) : r = decode fields size := by
  have k := correct fields size valid
  generalize decode fields size = s at k
  have both := h.accepted_iff_all_pass.trans k.accepted_iff_all_pass.symm
  rcases r with _ | a <;> rcases s with _ | b
  · rfl
  · cases both
  · cases both
  show some (Message.mk a.value a.unknown) = some ⟨b.value, b.unknown⟩
  rw [h.empty_value_keeps_its_kind a rfl, k.empty_value_keeps_its_kind b rfl,
    h.counts_unknown_fields a rfl, k.counts_unknown_fields b rfl]

/-! ## Imperative version -/

def decodeImp (fields : List Field) (size : Int) : Option Message := Id.run do
  if acceptable fields size then return some ⟨merged (members fields), fields.countP (·.kind == .unknown)⟩
  return none

#guard decodeImp [⟨.unknown, [2]⟩] 2 = some ⟨none, 1⟩

theorem imp_eq (fields : List Field) (size : Int) : decodeImp fields size = decode fields size := rfl

end UnionTags
