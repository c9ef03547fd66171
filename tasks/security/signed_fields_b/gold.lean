-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SignedFields

/-! ## Implementation -/

structure Field where
  name : List Char
  value : Option (List Char)
  deriving DecidableEq

abbrev Reserved (c : Char) : Prop := c = '=' ∨ c = ';' ∨ c = '\\'

def escape (c : Char) : List Char := if Reserved c then ['\\', c] else [c]

def Field.text : Field → List Char
  | ⟨name, none⟩ => name.flatMap escape ++ [';']
  | ⟨name, some value⟩ => name.flatMap escape ++ '=' :: value.flatMap escape ++ [';']

def textToSign (fields : List Field) : List Char := fields.flatMap Field.text

inductive Symbol | letter (c : Char) | equals | stop
  deriving DecidableEq

def plain (c : Char) : Symbol := if c = '=' then .equals else if c = ';' then .stop else .letter c

def scan (escaped : Bool) : List Char → Option (List Symbol)
  | [] => if escaped then none else some []
  | c :: rest =>
    if escaped then if Reserved c then (scan false rest).map (.letter c :: ·) else none
    else if c = '\\' then scan true rest
    else (scan false rest).map (plain c :: ·)

def prepend : Symbol → List Field → Option (List Field)
  | .stop, fields => some (⟨[], none⟩ :: fields)
  | .letter c, ⟨name, value⟩ :: fields => some (⟨c :: name, value⟩ :: fields)
  | .equals, ⟨part, none⟩ :: fields => some (⟨[], some part⟩ :: fields)
  | _, _ => none

def parse : List Symbol → Option (List Field)
  | [] => some []
  | s :: rest => (parse rest).bind (prepend s)

def readSigned (text : List Char) : Option (List Field) := (scan false text).bind parse

/-! ## Tests -/

#guard textToSign [⟨['a'], some [';']⟩, ⟨['b'], none⟩] = "a=\\;;b;".toList
#guard readSigned "a=\\\\;".toList = some [⟨['a'], some ['\\']⟩]
#guard readSigned "a=1=2;".toList = none

/-! ## Precondition -/

def PreTextToSign (_fields : List Field) : Prop := True

def PreReadSigned (_text : List Char) : Prop := True

/-! ## Properties -/

def Field.symbols : Field → List Symbol
  | ⟨name, none⟩ => name.map .letter ++ [.stop]
  | ⟨name, some value⟩ => name.map .letter ++ .equals :: value.map .letter ++ [.stop]

def symbols (fields : List Field) : List Symbol := fields.flatMap Field.symbols

/-- How the format writes a symbol. -/
def Symbol.spelling : Symbol → List Char
  | .letter c => if Reserved c then ['\\', c] else [c]
  | .equals => ['=']
  | .stop => [';']

private theorem scan_spelling (xs : List Symbol) : scan false (xs.flatMap Symbol.spelling) = some xs := by
  induction xs with
  | nil => rfl
  | cons s xs ih =>
    cases s with
    | letter c =>
      rw [List.flatMap_cons, Symbol.spelling]
      split
      · next h => simp [scan, ih, h]
      · next h => simp only [not_or] at h; simp [scan, plain, ih, h]
    | _ => simp [Symbol.spelling, scan, plain, ih]

private theorem spelling_scan {escaped text xs} (h : scan escaped text = some xs) :
    xs.flatMap Symbol.spelling = if escaped then '\\' :: text else text := by
  induction text generalizing escaped xs with
  | nil => cases escaped <;> cases h; rfl
  | cons c rest ih =>
    cases escaped <;> simp only [scan, Bool.false_eq_true, if_true, if_false] at h ⊢ <;> split at h
    · next e => exact e ▸ ih h
    · obtain ⟨ys, e, rfl⟩ := Option.map_eq_some_iff.1 h
      have one : (plain c).spelling = [c] := by clear ih h; grind [plain, Symbol.spelling]
      simp [ih e, one]
    · next reserved =>
      obtain ⟨ys, e, rfl⟩ := Option.map_eq_some_iff.1 h
      simp [ih e, Symbol.spelling, reserved]
    · cases h

private theorem parse_letters {rest value fields} (part : List Char) (h : parse rest = some (⟨[], value⟩ :: fields)) :
    parse (part.map .letter ++ rest) = some (⟨part, value⟩ :: fields) := by
  induction part with
  | nil => exact h
  | cons c part ih => simp [parse, ih, prepend]

private theorem parse_symbols (fields : List Field) : parse (symbols fields) = some fields := by
  induction fields with
  | nil => rfl
  | cons f fields ih =>
    have ended : parse (.stop :: symbols fields) = some (⟨[], none⟩ :: fields) := by rw [parse, ih]; rfl
    obtain ⟨name, _ | value⟩ := f
    · simpa [symbols, Field.symbols] using parse_letters name ended
    · have := parse_letters (rest := .equals :: (value.map .letter ++ .stop :: symbols fields)) (value := some value)
        (fields := fields) name (by rw [parse, parse_letters value ended]; rfl)
      simpa [symbols, Field.symbols] using this

private theorem symbols_parse {xs fields} (h : parse xs = some fields) : symbols fields = xs := by
  induction xs generalizing fields with
  | nil => cases h; rfl
  | cons s xs ih =>
    obtain ⟨rest, e, joined⟩ := Option.bind_eq_some_iff.1 h
    rw [← ih e]
    rcases rest with _ | ⟨⟨name, _ | value⟩, rest⟩ <;> cases s <;> cases joined <;> rfl

private theorem text_eq (fields : List Field) :
    fields.flatMap Field.text = (symbols fields).flatMap Symbol.spelling := by
  rw [symbols, List.flatMap_assoc]
  congr 1
  funext ⟨name, value⟩
  cases value <;> simp [Field.text, Field.symbols, List.flatMap_map, Symbol.spelling] <;> rfl

theorem secure (fields : List Field) :
    readSigned (textToSign fields) = some fields := by
  rw [readSigned, textToSign, text_eq, scan_spelling]
  exact parse_symbols fields

theorem no_shared_text (fields others : List Field) :
    textToSign fields = textToSign others → fields = others :=
  fun h => Option.some.inj (by rw [← secure, h, secure])

theorem only_separators_stand_bare (fields : List Field) :
    scan false (textToSign fields) = some (symbols fields) := by
  rw [textToSign, text_eq, scan_spelling]

theorem reads_only_what_is_written (text : List Char) :
    ∀ fields ∈ readSigned text, textToSign fields = text := by
  intro fields h
  have ⟨xs, scanned, parsed⟩ := Option.bind_eq_some_iff.1 h
  rw [textToSign, text_eq, symbols_parse parsed]
  exact spelling_scan scanned

/-! ## Postcondition and correctness -/

structure Post (write : List Field → List Char) (read : List Char → Option (List Field)) : Prop where
  secure : ∀ (fields : List Field),
    read (write fields) = some fields
  no_shared_text : ∀ (fields others : List Field),
    write fields = write others → fields = others
  only_separators_stand_bare : ∀ (fields : List Field),
    scan false (write fields) = some (symbols fields)
  reads_only_what_is_written : ∀ (text : List Char),
    ∀ fields ∈ read text, write fields = text

theorem correct : Post textToSign readSigned :=
  ⟨secure, no_shared_text, only_separators_stand_bare, reads_only_what_is_written⟩

theorem unique (write read) (h : Post write read) (fields) (_ : PreTextToSign fields) :
    write fields = textToSign fields :=
  (spelling_scan (h.only_separators_stand_bare fields)).symm.trans (text_eq fields).symm

theorem unique_reading (write read) (h : Post write read) (text) (_ : PreReadSigned text) :
    read text = readSigned text := by
  refine Option.ext fun fields => ⟨fun e => ?_, fun e => ?_⟩
  · rw [← h.reads_only_what_is_written text fields e, unique write read h fields trivial, secure]
  · rw [← reads_only_what_is_written text fields e, ← unique write read h fields trivial, h.secure]

/-! ## Imperative version -/

def textToSignImp (fields : List Field) : List Char := Id.run do
  let mut text : List Char := []
  for field in fields do
    text := text ++ field.text
  return text

#guard textToSignImp [⟨['='], some []⟩] = "\\==;".toList

theorem imp_eq (fields : List Field) : textToSignImp fields = textToSign fields := by
  simp [textToSignImp, textToSign, ← List.flatMap_def]

end SignedFields
