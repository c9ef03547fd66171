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
  | some old => if old.kind = f.kind then ⟨old.kind, old.items ++ f.items⟩ else f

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

/-- The kind of the last field, with the items of the unbroken run of that kind that it ends. -/
def lastRun (lastFirst : List Field) : Option Field :=
  lastFirst.head?.map fun last => ⟨last.kind, (lastFirst.takeWhile (·.kind == last.kind)).reverse.flatMap (·.items)⟩

private theorem merged_eq (fs : List Field) : merged fs = lastRun fs := by
  induction fs with
  | nil => rfl
  | cons f fs ih =>
    rw [merged, ih]
    cases fs with
    | nil => simp [lastRun, merge]
    | cons g fs => by_cases h : g.kind = f.kind <;> simp [lastRun, merge, h]

private theorem merged_from (fs : List Field) :
    ∀ v, merged fs = some v → ∀ item ∈ v.items, ∃ f ∈ fs, f.kind = v.kind ∧ item ∈ f.items := by
  induction fs with
  | nil => simp [merged]
  | cons f fs ih =>
    rintro _ ⟨⟩ item
    cases e : merged fs with
    | none => exact fun m => ⟨f, .head _, rfl, m⟩
    | some old =>
      simp only [merge]
      split
      · next same =>
        intro m
        rcases List.mem_append.1 m with m | m
        · have ⟨g, n, k⟩ := ih old e item m
          exact ⟨g, .tail _ n, k⟩
        · exact ⟨f, .head _, same.symm, m⟩
      · exact fun m => ⟨f, .head _, rfl, m⟩

theorem items_keep_their_kind (fields : List Field) (size : Int) :
    ∀ m ∈ decode fields size, m.wellTyped fields = true := by
  intro m h
  cases given h
  cases e : merged (members fields) with
  | none => rfl
  | some v =>
    refine List.all_eq_true.2 fun item m => ?_
    have ⟨f, n, k⟩ := merged_from _ v e item m
    exact List.any_eq_true.2 ⟨f, (List.mem_filter.1 (List.mem_reverse.1 n)).1, by simpa using k⟩

theorem last_run_wins (fields : List Field) (size : Int) :
    ∀ m ∈ decode fields size, m.value = lastRun (members fields) := by
  intro m h
  cases given h
  exact merged_eq _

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
  items_keep_their_kind : ∀ m ∈ r, m.wellTyped fields = true
  last_run_wins : ∀ m ∈ r, m.value = lastRun (members fields)
  accepted_iff_all_pass : r.isSome = acceptable fields size
  counts_unknown_fields : ∀ m ∈ r, m.unknown = fields.countP (·.kind == .unknown)

theorem correct (fields : List Field) (size : Int) (_ : Pre fields size) : Post fields size (decode fields size) :=
  ⟨items_keep_their_kind _ _, last_run_wins _ _, accepted_iff_all_pass _ _, counts_unknown_fields _ _⟩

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
  rw [h.last_run_wins a rfl, k.last_run_wins b rfl, h.counts_unknown_fields a rfl, k.counts_unknown_fields b rfl]

/-! ## Imperative version -/

def decodeImp (fields : List Field) (size : Int) : Option Message := Id.run do
  if acceptable fields size then return some ⟨merged (members fields), fields.countP (·.kind == .unknown)⟩
  return none

#guard decodeImp [⟨.unknown, [2]⟩] 2 = some ⟨none, 1⟩

theorem imp_eq (fields : List Field) (size : Int) : decodeImp fields size = decode fields size := rfl

end UnionTags
