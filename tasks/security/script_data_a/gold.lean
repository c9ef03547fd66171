-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ScriptData

/-! ## Implementation -/

inductive Status | ok | badName | badCharacter | tooLong
  deriving DecidableEq

def takenNames : List (List Char) := ["document", "location", "name", "top"].map String.toList

def isName (name : List Char) : Bool :=
  name ∉ takenNames ∧ 1 ≤ name.length ∧ name.length ≤ 8 ∧ ∀ c ∈ name, 'a' ≤ c ∧ c ≤ 'z'

def survives (pieces : List (List Char)) : Bool := pieces.all fun piece => '\x00' ∉ piece ∧ '\r' ∉ piece

def isMarker (a b : Char) : Bool := (a, b) ∈ [('<', '/'), ('<', '!'), ('$', '{')]

def needsEscape (previous c : Char) : Bool := c == '\\' || c == '`' || isMarker previous c

def escape (previous : Char) : List Char → List Char
  | [] => []
  | c :: rest => if needsEscape previous c then '\\' :: c :: escape c rest else c :: escape c rest

def literal (previous : Char) : List (List Char) → List Char
  | [] => []
  | piece :: rest => escape previous piece ++ literal (piece.getLastD previous) rest

def opening (name : List Char) : List Char := "<script>window.".toList ++ name ++ ['=', '`']

def closing : List Char := "`</script>".toList

def embed (name : List Char) (pieces : List (List Char)) (room : Int) : Status × List Char :=
  if !isName name then (.badName, [])
  else if !survives pieces then (.badCharacter, [])
  else if room < (literal '`' pieces).length then (.tooLong, [])
  else (.ok, opening name ++ literal '`' pieces ++ closing)

/-! ## Tests -/

#guard embed ['n'] ["a<".toList, "/b`".toList] 9 = (.ok, "<script>window.n=`a<\\/b\\``</script>".toList)
#guard embed ['n'] ["</".toList] 2 = (.tooLong, [])
#guard embed ['n'] [['\r']] 2 = (.badCharacter, [])

/-! ## Precondition -/

def Pre (_name : List Char) (_pieces : List (List Char)) (_room : Int) : Prop :=
  True

/-! ## Properties -/

/-- What stands between the backticks of a block. -/
def inside (name block : List Char) : List Char :=
  (block.take (block.length - closing.length)).drop (opening name).length

def hasMarker (text : List Char) : Bool := (text.zip text.tail).any fun (a, b) => isMarker a b

/-- The characters that a script reads from a literal, each with whether it was escaped. -/
def tokens : List Char → List (Bool × Char)
  | '\\' :: c :: rest => (true, c) :: tokens rest
  | c :: rest => (false, c) :: tokens rest
  | [] => []

/-- For each character of a text, whether it needs an escape after the one before it. -/
def flags (previous : Char) (text : List Char) : List Bool := List.zipWith needsEscape (previous :: text) text

/-- The escapes that are due depend on the text alone, however it is cut. -/
def due (previous : Char) (pieces : List (List Char)) : List Bool := flags previous pieces.flatten

private theorem inside_block (name body : List Char) : inside name (opening name ++ body ++ closing) = body := by
  rw [inside, List.take_left' (by simp only [List.length_append]; omega), List.drop_left]

private theorem tokens_plain {c : Char} (h : c ≠ '\\') (rest) : tokens (c :: rest) = (false, c) :: tokens rest := by
  rw [tokens]; simp [h]

private theorem spelled (text : List Char) :
    (tokens text).flatMap (fun t => if t.1 then ['\\', t.2] else [t.2]) = text := by
  fun_induction tokens text <;> simp [*]

private theorem length_tokens (text : List Char) :
    text.length = ((tokens text).map (·.2)).length + ((tokens text).map (·.1)).count true := by
  fun_induction tokens text <;> simp [*] <;> omega

private theorem tokens_escape (previous : Char) (piece rest : List Char) :
    (tokens (escape previous piece ++ rest)).map (·.1) = flags previous piece ++ (tokens rest).map (·.1) ∧
    (tokens (escape previous piece ++ rest)).map (·.2) = piece ++ (tokens rest).map (·.2) := by
  induction piece generalizing previous with
  | nil => simp [escape, flags]
  | cons c piece ih =>
    cases h : needsEscape previous c
    · have : c ≠ '\\' := by rintro rfl; simp [needsEscape] at h
      simp [escape, h, tokens_plain this, ih c, flags]
    · simp [escape, h, tokens, ih c, flags]

private theorem escape_append (previous : Char) (a b : List Char) :
    escape previous (a ++ b) = escape previous a ++ escape (a.getLastD previous) b := by
  induction a generalizing previous with
  | nil => rfl
  | cons c a ih => simp only [List.cons_append, escape, ih, List.getLastD_cons]; split <;> rfl

private theorem literal_whole (previous pieces) : literal previous pieces = escape previous pieces.flatten := by
  induction pieces generalizing previous with
  | nil => rfl
  | cons piece rest ih => rw [literal, ih, List.flatten_cons, escape_append]

private theorem tokens_literal (previous : Char) (pieces : List (List Char)) :
    (tokens (literal previous pieces)).map (·.1) = due previous pieces ∧
    (tokens (literal previous pieces)).map (·.2) = pieces.flatten := by
  simpa [literal_whole, tokens, due] using tokens_escape previous pieces.flatten []

private theorem length_literal (pieces : List (List Char)) :
    (literal '`' pieces).length = pieces.flatten.length + (due '`' pieces).count true := by
  rw [length_tokens, (tokens_literal ..).1, (tokens_literal ..).2]

private theorem hasMarker_cons (a b rest) : hasMarker (a :: b :: rest) = (isMarker a b || hasMarker (b :: rest)) :=
  rfl

private theorem escape_clean (previous text) : hasMarker (previous :: escape previous text) = false := by
  induction text generalizing previous with
  | nil => rfl
  | cons c text ih =>
    rw [escape]
    split
    · simp [hasMarker_cons, ih, isMarker]
    · next h => simp [needsEscape] at h; simp [hasMarker_cons, ih, h]

theorem no_marker_inside (name : List Char) (pieces : List (List Char)) (room : Int) :
    hasMarker (inside name (embed name pieces room).2) = false := by
  unfold embed
  repeat' split
  iterate 3 simp [inside, hasMarker]
  have clean := escape_clean '`' pieces.flatten
  rw [inside_block, literal_whole]
  cases h : escape '`' pieces.flatten with
  | nil => rfl
  | cons c rest => rw [h, hasMarker_cons] at clean; exact (Bool.or_eq_false_iff.1 clean).2

theorem framed (name : List Char) (pieces : List (List Char)) (room : Int) :
    (embed name pieces room).2 =
      if (embed name pieces room).1 = .ok then opening name ++ inside name (embed name pieces room).2 ++ closing
      else [] := by
  fun_cases embed name pieces room <;> simp only [inside_block, reduceCtorEq, if_true, if_false]

theorem reads_back (name : List Char) (pieces : List (List Char)) (room : Int) :
    (embed name pieces room).1 = .ok →
      (tokens (inside name (embed name pieces room).2)).map (·.2) = pieces.flatten := by
  fun_cases embed name pieces room <;> simp only [inside_block, tokens_literal, reduceCtorEq, imp_self, false_imp_iff]

theorem escapes_what_is_due (name : List Char) (pieces : List (List Char)) (room : Int) :
    (embed name pieces room).1 = .ok →
      (tokens (inside name (embed name pieces room).2)).map (·.1) = due '`' pieces := by
  fun_cases embed name pieces room <;> simp only [inside_block, tokens_literal, reduceCtorEq, imp_self, false_imp_iff]

theorem bad_name_iff (name : List Char) (pieces : List (List Char)) (room : Int) :
    (embed name pieces room).1 = .badName ↔ isName name = false := by
  grind [embed]

theorem bad_character_iff (name : List Char) (pieces : List (List Char)) (room : Int) :
    (embed name pieces room).1 = .badCharacter ↔ isName name = true ∧ survives pieces = false := by
  grind [embed]

theorem ok_iff (name : List Char) (pieces : List (List Char)) (room : Int) :
    (embed name pieces room).1 = .ok ↔ isName name = true ∧ survives pieces = true ∧
      (pieces.flatten.length + (due '`' pieces).count true : Nat) ≤ room := by
  rw [← length_literal]
  grind [embed]

/-! ## Postcondition and correctness -/

structure Post (name : List Char) (pieces : List (List Char)) (room : Int) (result : Status × List Char) :
    Prop where
  no_marker_inside : hasMarker (inside name result.2) = false
  framed :
    result.2 =
      if result.1 = .ok then opening name ++ inside name result.2 ++ closing
      else []
  reads_back :
    result.1 = .ok →
      (tokens (inside name result.2)).map (·.2) = pieces.flatten
  escapes_what_is_due :
    result.1 = .ok →
      (tokens (inside name result.2)).map (·.1) = due '`' pieces
  bad_name_iff : result.1 = .badName ↔ isName name = false
  bad_character_iff : result.1 = .badCharacter ↔ isName name = true ∧ survives pieces = false
  ok_iff :
    result.1 = .ok ↔ isName name = true ∧ survives pieces = true ∧
      (pieces.flatten.length + (due '`' pieces).count true : Nat) ≤ room

theorem correct (name : List Char) (pieces : List (List Char)) (room : Int) (_ : Pre name pieces room) :
    Post name pieces room (embed name pieces room) :=
  ⟨no_marker_inside name pieces room, framed name pieces room, reads_back name pieces room,
    escapes_what_is_due name pieces room, bad_name_iff name pieces room, bad_character_iff name pieces room,
    ok_iff name pieces room⟩

private theorem same_status {a b : Status} (name : a = .badName ↔ b = .badName)
    (character : a = .badCharacter ↔ b = .badCharacter) (ok : a = .ok ↔ b = .ok) : a = b := by
  cases a <;> cases b <;> simp_all

private theorem same_text {a b : List Char} (escapes : (tokens a).map (·.1) = (tokens b).map (·.1))
    (characters : (tokens a).map (·.2) = (tokens b).map (·.2)) : a = b := by
  rw [← spelled a, ← spelled b, List.zip_of_prod escapes characters, ← List.zip_of_prod rfl rfl]

theorem unique (name : List Char) (pieces : List (List Char)) (room : Int) (result : Status × List Char)
    (valid : Pre name pieces room) (h : Post name pieces room result) : result = embed name pieces room := by
  have k := correct name pieces room valid
  generalize embed name pieces room = other at k
  have status := same_status (h.bad_name_iff.trans k.bad_name_iff.symm)
    (h.bad_character_iff.trans k.bad_character_iff.symm) (h.ok_iff.trans k.ok_iff.symm)
  refine Prod.ext status (h.framed.trans (.trans ?_ k.framed.symm))
  rw [← status]
  split
  · next ok =>
    rw [same_text ((h.escapes_what_is_due ok).trans (k.escapes_what_is_due (status ▸ ok)).symm)
      ((h.reads_back ok).trans (k.reads_back (status ▸ ok)).symm)]
  · rfl

/-! ## Imperative version -/

def literalImp (pieces : List (List Char)) : List Char := Id.run do
  let mut written : List Char := []
  let mut previous := '`'
  for piece in pieces do
    written := written ++ escape previous piece
    previous := piece.getLastD previous
  return written

def embedImp (name : List Char) (pieces : List (List Char)) (room : Int) : Status × List Char := Id.run do
  if !isName name then return (.badName, [])
  if !survives pieces then return (.badCharacter, [])
  let body := literalImp pieces
  if room < body.length then return (.tooLong, [])
  return (.ok, opening name ++ body ++ closing)

#guard embedImp ['n'] [['$'], ['{']] 3 = (.ok, "<script>window.n=`$\\{`</script>".toList)

private theorem loop_eq (pieces : List (List Char)) (written : List Char) (previous : Char) :
    (pieces.foldl (fun s piece => (s.1 ++ escape s.2 piece, piece.getLast?.getD s.2)) (written, previous)).1 =
      written ++ literal previous pieces := by
  induction pieces generalizing written previous <;> simp [literal, *]

theorem imp_eq (name : List Char) (pieces : List (List Char)) (room : Int) :
    embedImp name pieces room = embed name pieces room := by
  have same : literalImp pieces = literal '`' pieces := by simp [literalImp, loop_eq]
  unfold embedImp
  rw [same]
  rfl

end ScriptData
