-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LogLines

/-! ## Implementation -/

inductive Key | user | path | result
  deriving DecidableEq

structure Field where
  key : Key
  value : List Char
  deriving DecidableEq

def Key.letter : Key → Char
  | .user => 'u'
  | .path => 'p'
  | .result => 'r'

def keyOf (c : Char) : Option Key := [Key.user, .path, .result].find? (·.letter = c)

def escape (c : Char) : List Char :=
  if c = '\\' then ['\\', '\\'] else if c = '"' then ['\\', '"'] else if c = '\n' then ['\\', 'n'] else [c]

def unescape (c : Char) : Option Char :=
  if c = '\\' then some '\\' else if c = '"' then some '"' else if c = 'n' then some '\n' else none

/-- The longest prefix that takes at most `room` characters when written. -/
def keep (room : Nat) : List Char → List Char
  | [] => []
  | c :: rest => if (escape c).length ≤ room then c :: keep (room - (escape c).length) rest else []

def Field.cut (f : Field) : Field := ⟨f.key, keep 4 f.value⟩

def frame (key : Key) (text : List Char) : List Char := key.letter :: '=' :: '"' :: (text ++ ['"', ';'])

/-- A field as it is written, without a limit. -/
def Field.text (f : Field) : List Char := frame f.key (f.value.flatMap escape)

def writeRecord (fields : List Field) : List Char :=
  fields.flatMap fun f => frame f.key ((f.value.flatMap escape).take 4)

def push (c : Char) (p : List Char × List Char) : List Char × List Char := (c :: p.1, p.2)

def scanValue : List Char → Option (List Char × List Char)
  | c :: d :: rest =>
    if c = '"' then if d = ';' then some ([], rest) else none
    else if c = '\\' then (unescape d).bind fun x => (scanValue rest).map (push x)
    else if c = '\n' then none else (scanValue (d :: rest)).map (push c)
  | _ => none

def scan : Nat → List Char → Option (List Field)
  | _, [] => some []
  | fuel + 1, k :: e :: q :: rest =>
    if e = '=' ∧ q = '"' then
      (keyOf k).bind fun key => (scanValue rest).bind fun p => (scan fuel p.2).map (⟨key, p.1⟩ :: ·)
    else none
  | _, _ => none

def readRecord (line : List Char) : Option (List Field) := scan line.length line

/-! ## Tests -/

#guard writeRecord [⟨.user, "annabel".toList⟩, ⟨.path, ['"']⟩] = "u=\"anna\";p=\"\\\"\";".toList
#guard readRecord "u=\"a\\n\";".toList = some [⟨.user, ['a', '\n']⟩]

/-! ## Properties -/

private theorem scanValue_text (value rest : List Char) :
    scanValue (value.flatMap escape ++ '"' :: ';' :: rest) = some (value, rest) := by
  induction value with
  | nil => simp [scanValue]
  | cons c value ih =>
    rw [List.flatMap_cons, List.append_assoc]
    generalize value.flatMap escape ++ '"' :: ';' :: rest = tail at ih
    cases tail with
    | nil => simp [scanValue] at ih
    | cons d more =>
      unfold escape
      repeat' split
      all_goals simp only [List.cons_append, List.nil_append]; rw [scanValue]; simp [unescape, push, *]

private theorem scanValue_sound (line : List Char) :
    ∀ p, scanValue line = some p → line = p.1.flatMap escape ++ '"' :: ';' :: p.2 := by
  have inverse {d x} (h : unescape d = some x) : escape x = ['\\', d] := by
    unfold unescape at h
    repeat' split at h
    all_goals cases h
    all_goals subst d; rfl
  fun_induction scanValue line <;> intro p h
  all_goals try (cases h; done)
  · cases h; rfl
  · next ih =>
    simp only [Option.bind_eq_some_iff, Option.map_eq_some_iff] at h
    obtain ⟨x, known, q, inner, rfl⟩ := h
    simpa [push, inverse known] using ih q inner
  · next a b c ih =>
    obtain ⟨q, inner, rfl⟩ := Option.map_eq_some_iff.1 h
    simpa [push, escape, a, b, c] using ih q inner

private theorem scan_text (fields : List Field) (fuel : Nat) (h : (fields.flatMap Field.text).length ≤ fuel) :
    scan fuel (fields.flatMap Field.text) = some fields := by
  induction fields generalizing fuel with
  | nil => simp [scan]
  | cons f fields ih =>
    have key : keyOf f.key.letter = some f.key := by cases f.key <;> rfl
    rw [List.flatMap_cons, Field.text, frame] at h ⊢
    simp only [List.length_append, List.length_cons] at h
    cases fuel with
    | zero => omega
    | succ fuel => simp [scan, key, scanValue_text, ih fuel (by omega)]

private theorem scan_sound (fuel : Nat) (line : List Char) :
    ∀ fields, scan fuel line = some fields → fields.flatMap Field.text = line := by
  induction fuel generalizing line with
  | zero => cases line <;> simp [scan]
  | succ fuel ih =>
    intro fields h
    rcases line with _ | ⟨k, _ | ⟨e, _ | ⟨q, rest⟩⟩⟩
    · cases h; rfl
    · cases h
    · cases h
    · simp only [scan, Option.ite_none_right_eq_some, Option.bind_eq_some_iff, Option.map_eq_some_iff] at h
      obtain ⟨⟨rfl, rfl⟩, key, known, p, value, others, more, rfl⟩ := h
      have letter : key.letter = k := by simpa using List.find?_some known
      rw [scanValue_sound rest p value, List.flatMap_cons, ih _ _ more]
      simp [Field.text, frame, letter]

/-- The cut falls between a backslash and its quote, so that the closing quote is escaped. -/
theorem insecure : ∃ fields : List Field, ¬ readRecord (writeRecord fields) = some (fields.map Field.cut) :=
  ⟨[⟨.user, ['a', 'b', 'c', '"']⟩], by decide⟩

theorem cuts_after_escaping (fields : List Field) :
    writeRecord fields = fields.flatMap fun f => frame f.key ((f.value.flatMap escape).take 4) := rfl

theorem reads_only_the_format (line : List Char) : ∀ fields ∈ readRecord line, fields.flatMap Field.text = line :=
  scan_sound _ line

theorem reads_values_of_any_length (fields : List Field) : readRecord (fields.flatMap Field.text) = some fields :=
  scan_text _ _ (Nat.le_refl _)

/-! ## Postcondition and correctness -/

structure Post (write : List Field → List Char) (read : List Char → Option (List Field)) : Prop where
  cuts_after_escaping : ∀ fields,
    write fields = fields.flatMap fun f => frame f.key ((f.value.flatMap escape).take 4)
  reads_only_the_format : ∀ line, ∀ fields ∈ read line, fields.flatMap Field.text = line
  reads_values_of_any_length : ∀ fields : List Field, read (fields.flatMap Field.text) = some fields

theorem correct : Post writeRecord readRecord :=
  ⟨cuts_after_escaping, reads_only_the_format, reads_values_of_any_length⟩

theorem unique (write read) (h : Post write read) :
    (∀ fields, write fields = writeRecord fields) ∧ ∀ line, read line = readRecord line :=
  ⟨h.1, fun line => Option.ext fun fields =>
    ⟨fun e => h.reads_only_the_format line fields e ▸ reads_values_of_any_length fields,
      fun e => reads_only_the_format line fields e ▸ h.reads_values_of_any_length fields⟩⟩

/-! ## Imperative version -/

def writeRecordImp (fields : List Field) : List Char := Id.run do
  let mut line : List Char := []
  for f in fields do
    line := line ++ frame f.key ((f.value.flatMap escape).take 4)
  return line

#guard writeRecordImp [⟨.result, []⟩] = "r=\"\";".toList

theorem imp_eq (fields : List Field) : writeRecordImp fields = writeRecord fields := by
  simp [writeRecordImp, writeRecord, ← List.flatMap_def]

end LogLines
