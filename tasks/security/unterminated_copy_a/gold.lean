-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace UnterminatedCopy

/-! ## Implementation -/

inductive Outcome | whole | cut | refused
  deriving DecidableEq, Inhabited

structure Field where
  size : Nat
  value : List Char
  mayCut : Bool
  deriving Inhabited

structure Entry where
  outcome : Outcome
  text : List Char
  deriving DecidableEq, Inhabited

def nul : Char := '\x00'

def judge (f : Field) : Outcome :=
  if nul ∈ f.value then .refused
  else if f.value.length < f.size then .whole
  else if f.mayCut then .cut else .refused

/-- The part of a value that each outcome keeps. -/
def Field.kept (f : Field) : Outcome → List Char
  | .whole => f.value
  | .cut => f.value.take (f.size - 1)
  | .refused => []

def pad (size : Nat) (text : List Char) : List Char := text ++ List.replicate (size - text.length) nul

def cells (f : Field) : List Char := pad f.size (f.kept (judge f))

def readAt (record : List Char) (start : Nat) : List Char := (record.drop start).takeWhile (· ≠ nul)

def entries (record : List Char) (start : Nat) : List Field → List Entry
  | [] => []
  | f :: rest => ⟨judge f, readAt record start⟩ :: entries record (start + f.size) rest

def fillRecord (fields : List Field) : List Char × List Entry :=
  let record := fields.flatMap cells
  (record, entries record 0 fields)

/-! ## Tests -/

#guard fillRecord [⟨3, "robert".toList, true⟩, ⟨2, "robert".toList, false⟩, ⟨2, ['x'], false⟩] =
  (['r', 'o', nul, nul, nul, 'x', nul], [⟨.cut, ['r', 'o']⟩, ⟨.refused, []⟩, ⟨.whole, ['x']⟩])
#guard fillRecord [⟨2, [nul], true⟩] = ([nul, nul], [⟨.refused, []⟩])

/-! ## Precondition -/

def Pre (fields : List Field) : Prop := fields.length ≤ 8 ∧ ∀ f ∈ fields, 1 ≤ f.size ∧ f.size ≤ 16

/-! ## Properties -/

def offset (fields : List Field) (i : Nat) : Nat := ((fields.take i).map (·.size)).sum

/-- The cells of a record that belong to field `i`. -/
def slot (fields : List Field) (record : List Char) (i : Nat) : List Char :=
  (record.drop (offset fields i)).take fields[i]!.size

private theorem offset_zero (fields : List Field) : offset fields 0 = 0 := rfl

private theorem offset_succ (f : Field) (fields : List Field) (i : Nat) :
    offset (f :: fields) (i + 1) = f.size + offset fields i := rfl

private theorem cells_length (f : Field) : (cells f).length = f.size := by
  unfold cells
  fun_cases judge f <;> simp [pad, Field.kept] <;> omega

private theorem entries_length (record : List Char) (start : Nat) (fields : List Field) :
    (entries record start fields).length = fields.length := by
  fun_induction entries record start fields <;> simp [*]

private theorem entries_at (record : List Char) (start : Nat) {fields : List Field} {i : Nat} (h : i < fields.length) :
    (entries record start fields)[i]! = ⟨judge fields[i]!, readAt record (start + offset fields i)⟩ := by
  induction fields generalizing start i with
  | nil => cases h
  | cons f fields ih =>
    cases i with
    | zero => simp [entries, offset_zero]
    | succ i =>
      simp only [entries, List.getElem!_cons_succ, ih _ (Nat.lt_of_succ_lt_succ h), offset_succ, Nat.add_assoc]

private theorem from_offset {fields : List Field} {i : Nat} (h : i < fields.length) :
    ∃ rest, (fields.flatMap cells).drop (offset fields i) = cells fields[i]! ++ rest := by
  induction fields generalizing i with
  | nil => cases h
  | cons f fields ih =>
    cases i with
    | zero => simp [offset_zero]
    | succ i =>
      rw [offset_succ, ← List.drop_drop, List.flatMap_cons, List.drop_left' (cells_length f), List.getElem!_cons_succ]
      exact ih (Nat.lt_of_succ_lt_succ h)

private theorem read_kept {fields : List Field} {i : Nat} (h : i < fields.length)
    (room : (fields[i]!.kept (judge fields[i]!)).length < fields[i]!.size) :
    readAt (fields.flatMap cells) (offset fields i) = fields[i]!.kept (judge fields[i]!) := by
  obtain ⟨rest, e⟩ := from_offset h
  rw [readAt, e]
  generalize fields[i]! = f at room
  have clean : nul ∉ f.kept (judge f) := by
    fun_cases judge f <;> simp only [Field.kept] <;> grind [List.mem_of_mem_take]
  obtain ⟨n, spare⟩ := Nat.exists_eq_add_one.2 (Nat.sub_pos_of_lt room)
  rw [cells, pad, spare, List.append_assoc,
    List.takeWhile_append_of_pos (p := (· ≠ nul)) fun c m => decide_eq_true fun e : c = nul => clean (e ▸ m)]
  simp [List.replicate_succ]

private theorem leaves_room {fields : List Field} {i : Nat} (valid : Pre fields) (h : i < fields.length) :
    (fields[i]!.kept (judge fields[i]!)).length < fields[i]!.size := by
  have positive := (valid.2 fields[i]! (by simp [h])).1
  generalize fields[i]! = f at positive
  fun_cases judge f <;> simp [Field.kept] <;> omega

theorem reads_only_its_own_value (fields : List Field) (valid : Pre fields) :
    ∀ i < fields.length, (fillRecord fields).2[i]!.text <+: fields[i]!.value := by
  intro i h
  simp only [fillRecord, entries_at _ _ h, Nat.zero_add, read_kept h (leaves_room valid h)]
  cases judge fields[i]! <;> simp only [Field.kept, List.prefix_rfl, List.take_prefix, List.nil_prefix]

theorem reads_back (fields : List Field) (valid : Pre fields) :
    ∀ i < fields.length, (fillRecord fields).2[i]!.text = fields[i]!.kept (fillRecord fields).2[i]!.outcome := by
  intro i h
  simp only [fillRecord, entries_at _ _ h, Nat.zero_add, read_kept h (leaves_room valid h)]

theorem one_entry_each (fields : List Field) :
    (fillRecord fields).2.length = fields.length :=
  entries_length ..

theorem record_size (fields : List Field) :
    (fillRecord fields).1.length = (fields.map (·.size)).sum := by
  simp [fillRecord, cells_length]

theorem whole_iff (fields : List Field) :
    ∀ i < fields.length, ((fillRecord fields).2[i]!.outcome = .whole ↔
      nul ∉ fields[i]!.value ∧ fields[i]!.value.length < fields[i]!.size) := by
  intro i h
  simp only [fillRecord, entries_at _ _ h]
  generalize fields[i]! = f
  grind [judge]

theorem cut_iff (fields : List Field) :
    ∀ i < fields.length, ((fillRecord fields).2[i]!.outcome = .cut ↔
      nul ∉ fields[i]!.value ∧ fields[i]!.size ≤ fields[i]!.value.length ∧ fields[i]!.mayCut) := by
  intro i h
  simp only [fillRecord, entries_at _ _ h]
  generalize fields[i]! = f
  grind [judge]

theorem fields_are_padded (fields : List Field) :
    ∀ i < fields.length,
      slot fields (fillRecord fields).1 i =
        pad fields[i]!.size (fields[i]!.kept (fillRecord fields).2[i]!.outcome) := by
  intro i h
  obtain ⟨rest, e⟩ := from_offset h
  simp only [fillRecord, entries_at _ _ h, slot, e]
  exact List.take_left' (cells_length _)

/-! ## Postcondition and correctness -/

structure Post (fields : List Field) (result : List Char × List Entry) : Prop where
  reads_only_its_own_value : ∀ i < fields.length, result.2[i]!.text <+: fields[i]!.value
  reads_back : ∀ i < fields.length, result.2[i]!.text = fields[i]!.kept result.2[i]!.outcome
  one_entry_each : result.2.length = fields.length
  record_size : result.1.length = (fields.map (·.size)).sum
  whole_iff :
    ∀ i < fields.length, (result.2[i]!.outcome = .whole ↔
      nul ∉ fields[i]!.value ∧ fields[i]!.value.length < fields[i]!.size)
  cut_iff :
    ∀ i < fields.length, (result.2[i]!.outcome = .cut ↔
      nul ∉ fields[i]!.value ∧ fields[i]!.size ≤ fields[i]!.value.length ∧ fields[i]!.mayCut)
  fields_are_padded :
    ∀ i < fields.length,
      slot fields result.1 i =
        pad fields[i]!.size (fields[i]!.kept result.2[i]!.outcome)

theorem correct (fields : List Field) (valid : Pre fields) :
    Post fields (fillRecord fields) :=
  ⟨reads_only_its_own_value fields valid, reads_back fields valid, one_entry_each fields, record_size fields,
    whole_iff fields, cut_iff fields, fields_are_padded fields⟩

private theorem same_slots (fields : List Field) (a b : List Char) (ha : a.length = (fields.map (·.size)).sum)
    (hb : b.length = (fields.map (·.size)).sum) (h : ∀ i < fields.length, slot fields a i = slot fields b i) :
    a = b := by
  induction fields generalizing a b with
  | nil => rw [List.eq_nil_of_length_eq_zero ha, List.eq_nil_of_length_eq_zero hb]
  | cons f fields ih =>
    have first : a.take f.size = b.take f.size := by simpa [slot, offset_zero] using h 0 (Nat.succ_pos _)
    have rest := ih (a.drop f.size) (b.drop f.size) (by simp [ha]) (by simp [hb]) fun i lt => by
      simpa only [slot, offset_succ, List.drop_drop, List.getElem!_cons_succ] using h (i + 1) (Nat.succ_lt_succ lt)
    rw [← a.take_append_drop f.size, first, rest, List.take_append_drop]

theorem unique (fields : List Field) (result : List Char × List Entry)
    (valid : Pre fields) (h : Post fields result) : result = fillRecord fields := by
  have k := correct fields valid
  generalize fillRecord fields = other at k
  have outcome (i) (lt : i < fields.length) : result.2[i]!.outcome = other.2[i]!.outcome := by
    have whole := (h.whole_iff i lt).trans (k.whole_iff i lt).symm
    have cut := (h.cut_iff i lt).trans (k.cut_iff i lt).symm
    revert whole cut
    cases result.2[i]!.outcome <;> cases other.2[i]!.outcome <;> simp
  have record := same_slots fields _ _ h.record_size k.record_size fun i lt => by
    rw [h.fields_are_padded i lt, k.fields_are_padded i lt, outcome i lt]
  refine Prod.ext record (List.ext_getElem (h.one_entry_each.trans k.one_entry_each.symm) fun i p q => ?_)
  have lt := h.one_entry_each ▸ p
  rw [← getElem!_pos result.2 i p, ← getElem!_pos other.2 i q]
  show Entry.mk result.2[i]!.outcome result.2[i]!.text = ⟨other.2[i]!.outcome, other.2[i]!.text⟩
  rw [h.reads_back i lt, k.reads_back i lt, outcome i lt]

/-! ## Imperative version -/

def fillRecordImp (fields : List Field) : List Char × List Entry := Id.run do
  let record := fields.flatMap cells
  let mut found : List Entry := []
  let mut start := 0
  for f in fields do
    found := found ++ [⟨judge f, readAt record start⟩]
    start := start + f.size
  return (record, found)

#guard fillRecordImp [⟨3, ['a'], false⟩] = (['a', nul, nul], [⟨.whole, ['a']⟩])

private theorem loop_entries (record : List Char) (fields : List Field) (s : List Entry × Nat) :
    (fields.foldl (fun s f => (s.1 ++ [⟨judge f, readAt record s.2⟩], s.2 + f.size)) s).1 =
      s.1 ++ entries record s.2 fields := by
  induction fields generalizing s <;> simp [entries, *]

theorem imp_eq (fields : List Field) : fillRecordImp fields = fillRecord fields := by
  simp [fillRecordImp, fillRecord, loop_entries]

end UnterminatedCopy
