-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LikePattern

/-! ## Implementation -/

inductive Mode | equals | startsWith | endsWith | contains
  deriving DecidableEq

structure Search where
  pattern : List Char
  found : List (List Char)
  deriving DecidableEq

def isSpecial (c : Char) : Bool := c == '%' || c == '_' || c == '\\'

def quote (term : List Char) : List Char := term.flatMap fun c => if isSpecial c then ['\\', c] else [c]

/-- Puts `wild` on each side where the mode allows more text. -/
def Mode.surround (mode : Mode) (wild : α) (middle : List α) : List α :=
  match mode with
  | .equals => middle
  | .startsWith => middle ++ [wild]
  | .endsWith => wild :: middle
  | .contains => wild :: (middle ++ [wild])

/-- The characters of a pattern, each with whether it was escaped. -/
def tokens : List Char → List (Bool × Char)
  | '\\' :: c :: rest => (true, c) :: tokens rest
  | c :: rest => (false, c) :: tokens rest
  | [] => []

def accepts : List (Bool × Char) → List Char → Bool
  | [], row => row.isEmpty
  | t :: ts, row =>
    if t = (false, '%') then (List.range (row.length + 1)).any fun n => accepts ts (row.drop n)
    else match row with
      | [] => false
      | c :: rest => (t == (false, '_') || t.2 == c) && accepts ts rest

def search (mode : Mode) (term : List Char) (rows : List (List Char)) : Option Search :=
  if 1 ≤ term.length ∧ term.length ≤ 8 then
    let pattern := mode.surround '%' (quote term)
    some ⟨pattern, rows.filter (accepts (tokens pattern))⟩
  else none

/-! ## Tests -/

#guard search .startsWith "a_".toList ["a_b".toList, "axb".toList] = some ⟨"a\\_%".toList, ["a_b".toList]⟩
#guard search .contains "aab".toList ["aaab".toList, "abab".toList] = some ⟨"%aab%".toList, ["aaab".toList]⟩
#guard search .contains [] [[]] = none

/-! ## Precondition -/

def Pre (_mode : Mode) (_term : List Char) (_rows : List (List Char)) : Prop :=
  True

/-! ## Properties -/

/-- What the user means by a search, with no patterns involved. -/
def wanted (mode : Mode) (term row : List Char) : Bool :=
  match mode with
  | .equals => row = term
  | .startsWith => term <+: row
  | .endsWith => term <:+ row
  | .contains => term <:+: row

/-- The tokens that stand for the characters of a term. -/
def literals (term : List Char) : List (Bool × Char) := term.map fun c => (isSpecial c, c)

private theorem tokens_plain {c : Char} (h : c ≠ '\\') (rest) : tokens (c :: rest) = (false, c) :: tokens rest := by
  rw [tokens]; simp [h]

private theorem tokens_quote (term rest : List Char) :
    tokens (quote term ++ rest) = literals term ++ tokens rest := by
  unfold quote literals
  induction term with
  | nil => rfl
  | cons c term ih =>
    cases h : isSpecial c
    · have : c ≠ '\\' := by rintro rfl; simp [isSpecial] at h
      simp [h, tokens_plain this, ih]
    · simp [h, tokens, ih]

private theorem tokens_pattern (mode : Mode) (term : List Char) :
    tokens (mode.surround '%' (quote term)) = mode.surround (false, '%') (literals term) := by
  have bare : tokens (quote term) = literals term := by simpa [tokens] using tokens_quote term []
  cases mode <;> simp [Mode.surround, tokens_plain, tokens_quote, bare, tokens]

private theorem accepts_nil (row) : accepts [] row = true ↔ row = [] := by simp [accepts]

private theorem accepts_run (ts row) :
    accepts ((false, '%') :: ts) row = true ↔ ∃ a b, a ++ b = row ∧ accepts ts b = true := by
  simp only [accepts, if_true, List.any_eq_true, List.mem_range]
  constructor
  · exact fun ⟨n, _, h⟩ => ⟨_, _, List.take_append_drop n row, h⟩
  · rintro ⟨a, b, rfl, h⟩
    exact ⟨a.length, by simp; omega, by simpa using h⟩

private theorem accepts_literals (term ts row) :
    accepts (literals term ++ ts) row = true ↔ ∃ b, term ++ b = row ∧ accepts ts b = true := by
  unfold literals
  induction term generalizing row with
  | nil => simp
  | cons c term ih =>
    have run : (isSpecial c, c) ≠ (false, '%') := by grind [isSpecial]
    have one : ((isSpecial c, c) == (false, '_')) = false := by grind [isSpecial]
    cases row <;> simp [accepts, if_neg run, one, ih, and_assoc, -Prod.mk.injEq]

private theorem accepts_wanted (mode : Mode) (term : List Char) :
    accepts (mode.surround (false, '%') (literals term)) = wanted mode term := by
  funext row
  have bare (row) : accepts (literals term) row = true ↔ row = term := by
    simpa [accepts_nil, eq_comm (a := term)] using accepts_literals term [] row
  have tail (row) : accepts [(false, '%')] row = true := (accepts_run ..).2 ⟨row, [], by simp, rfl⟩
  rw [Bool.eq_iff_iff]
  cases mode <;>
    simp only [Mode.surround, wanted, decide_eq_true_eq, accepts_literals, tail, and_true]
  · exact bare row
  · rfl
  · simp [accepts_run, bare, List.IsSuffix]
  · simp only [accepts_run _ row, accepts_literals, tail, and_true]
    constructor
    · rintro ⟨a, _, rfl, b, rfl⟩
      exact ⟨a, b, List.append_assoc ..⟩
    · rintro ⟨a, b, rfl⟩
      exact ⟨a, _, (List.append_assoc ..).symm, b, rfl⟩

theorem term_is_literal (mode : Mode) (term : List Char) (rows : List (List Char)) :
    (search mode term rows).all (·.found == rows.filter (wanted mode term)) := by
  unfold search
  split <;> simp [tokens_pattern, accepts_wanted]

theorem pattern_reads_back (mode : Mode) (term : List Char) (rows : List (List Char)) :
    (search mode term rows).all (tokens ·.pattern == mode.surround (false, '%') (literals term)) := by
  unfold search
  split <;> simp [tokens_pattern]

theorem answered_iff (mode : Mode) (term : List Char) (rows : List (List Char)) :
    (search mode term rows).isSome ↔ 1 ≤ term.length ∧ term.length ≤ 8 := by
  unfold search
  split <;> simp only [*, Option.isSome, and_self, reduceCtorEq]

/-! ## Postcondition and correctness -/

structure Post (mode : Mode) (term : List Char) (rows : List (List Char)) (result : Option Search) : Prop where
  term_is_literal : result.all (·.found == rows.filter (wanted mode term))
  pattern_reads_back : result.all (tokens ·.pattern == mode.surround (false, '%') (literals term))
  answered_iff : result.isSome ↔ 1 ≤ term.length ∧ term.length ≤ 8

theorem correct (mode : Mode) (term : List Char) (rows : List (List Char)) (_ : Pre mode term rows) :
    Post mode term rows (search mode term rows) :=
  ⟨term_is_literal mode term rows, pattern_reads_back mode term rows, answered_iff mode term rows⟩

private theorem spelled (text : List Char) :
    (tokens text).flatMap (fun t => if t.1 then ['\\', t.2] else [t.2]) = text := by
  fun_induction tokens text <;> simp [*]

theorem unique (mode : Mode) (term : List Char) (rows : List (List Char)) (result : Option Search)
    (_ : Pre mode term rows) (h : Post mode term rows result) : result = search mode term rows := by
  unfold search
  rcases result with _ | ⟨pattern, found⟩
  · rw [if_neg (mt h.answered_iff.2 (by simp))]
  · rw [if_pos (h.answered_iff.1 rfl)]
    have read : tokens pattern = tokens (mode.surround '%' (quote term)) := by
      simpa [tokens_pattern] using h.pattern_reads_back
    have same : pattern = mode.surround '%' (quote term) := by rw [← spelled pattern, read, spelled]
    simpa [same, tokens_pattern, accepts_wanted] using h.term_is_literal

/-! ## Imperative version -/

def quoteImp (term : List Char) : List Char := Id.run do
  let mut quoted : List Char := []
  for c in term do
    quoted := quoted ++ if isSpecial c then ['\\', c] else [c]
  return quoted

def searchImp (mode : Mode) (term : List Char) (rows : List (List Char)) : Option Search := Id.run do
  if 1 ≤ term.length ∧ term.length ≤ 8 then
    let pattern := mode.surround '%' (quoteImp term)
    return some ⟨pattern, rows.filter (accepts (tokens pattern))⟩
  return none

#guard searchImp .endsWith ['%'] ["5%".toList, "50".toList] = some ⟨"%\\%".toList, ["5%".toList]⟩

theorem imp_eq (mode : Mode) (term : List Char) (rows : List (List Char)) :
    searchImp mode term rows = search mode term rows := by
  have same : quoteImp term = quote term := by simp [quoteImp, quote, List.flatMap_def]
  unfold searchImp
  rw [same]
  rfl

end LikePattern
