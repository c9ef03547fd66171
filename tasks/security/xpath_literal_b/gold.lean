-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace XPathLiteral

/-! ## Implementation -/

structure Expression where
  source : List Char
  pieces : List (List Char)
  deriving DecidableEq

def single : Char := '\''

def double : Char := '"'

def allowed (c : Char) : Bool :=
  c = '\t' ∨ c = '\n' ∨ c = '\r' ∨ 0x20 ≤ c.toNat ∧ c.toNat ≠ 0xFFFE ∧ c.toNat ≠ 0xFFFF

def writable (text : List Char) : Bool := text.length ≤ 24 && text.all allowed

def mixed (piece : List Char) : Bool := single ∈ piece ∧ double ∈ piece

def cut (piece : List Char) : List Char → List (List Char)
  | [] => [piece]
  | c :: rest => if rest ≠ [] ∧ mixed (piece ++ [c]) then piece :: cut [c] rest else cut (piece ++ [c]) rest

def mark (piece : List Char) : Char := if single ∈ piece then double else single

def arguments : List (List Char) → List Char
  | [] => []
  | p :: rest => mark p :: (p ++ mark p :: if rest = [] then [')'] else ',' :: arguments rest)

def opening : List Char := ['c', 'o', 'n', 'c', 'a', 't', '(']

def render : List (List Char) → List Char
  | [p] => mark p :: (p ++ [mark p])
  | pieces => opening ++ arguments pieces

def stringExpression (text : List Char) : Option Expression :=
  if writable text then some ⟨render (cut [] text), cut [] text⟩ else none

/-! ## Tests -/

#guard stringExpression "a'b\"c".toList = some ⟨"concat(\"a'b\",'\"c')".toList, ["a'b".toList, "\"c".toList]⟩
#guard stringExpression ['\x00'] = none

/-! ## Precondition -/

def Pre (_text : List Char) : Prop := True

/-! ## Properties -/

inductive Place | before | inside (quote : Char) | after

def isQuote (c : Char) : Bool := c = single ∨ c = double

/-- The value of the arguments of `concat`, up to a closing bracket that ends the input. -/
def readArguments : Place → List Char → Option (List Char)
  | _, [] => none
  | .before, c :: rest => if isQuote c then readArguments (.inside c) rest else none
  | .inside q, c :: rest => if c = q then readArguments .after rest else (readArguments (.inside q) rest).map (c :: ·)
  | .after, c :: rest => if c = ',' then readArguments .before rest else if c = ')' ∧ rest = [] then some [] else none

/-- The value of a literal, or of a `concat` of literals. -/
def evaluate : List Char → Option (List Char)
  | [] => none
  | c :: rest =>
    if isQuote c then if rest.getLast? = some c ∧ c ∉ rest.dropLast then some rest.dropLast else none
    else if (c :: rest).take 7 = opening then readArguments .before (rest.drop 6) else none

/-- No piece has both kinds of quote, if the last character of the text is left out. -/
def quotable : List (List Char) → Bool
  | [] => true
  | p :: rest => !mixed (if rest.flatten = [] then p.dropLast else p) && quotable rest

/-- There is a piece, and each cut comes before a quote that clashes, and is not the last character. -/
def needed : List (List Char) → Bool
  | [] => false
  | [_] => true
  | _ :: [] :: _ => false
  | p :: (c :: q) :: rest => decide (q ++ rest.flatten ≠ [] ∧ mixed (p ++ [c])) && needed ((c :: q) :: rest)

private theorem cut_good (text piece : List Char) (h : mixed (if text = [] then piece.dropLast else piece) = false) :
    ∃ p rest, cut piece text = (piece ++ p) :: rest ∧ p ++ rest.flatten = text ∧
      quotable ((piece ++ p) :: rest) ∧ needed ((piece ++ p) :: rest) := by
  induction text generalizing piece with
  | nil => exact ⟨[], [], by simp [cut], rfl, by simpa [quotable] using h, rfl⟩
  | cons c text ih =>
    rw [if_neg (List.cons_ne_nil _ _)] at h
    rw [cut]
    split
    · next clash =>
      have lone : mixed [c] = false := decide_eq_false fun ⟨a, b⟩ =>
        absurd ((List.mem_singleton.1 a).trans (List.mem_singleton.1 b).symm) (by decide)
      obtain ⟨p, rest, e, rfl, q, n⟩ := ih [c] (by split <;> first | exact lone | rfl)
      refine ⟨[], (c :: p) :: rest, by simp [e], rfl, ?_, ?_⟩ <;> rw [List.append_nil]
      · exact Bool.and_eq_true_iff.2 ⟨by simp [h], q⟩
      · exact Bool.and_eq_true_iff.2 ⟨decide_eq_true clash, n⟩
    · next calm =>
      obtain ⟨p, rest, e, rfl, good⟩ := ih (piece ++ [c]) (by split <;> simp_all)
      rw [List.append_assoc] at e good
      exact ⟨c :: p, rest, e, rfl, good⟩

private theorem cut_spec (text : List Char) :
    (cut [] text).flatten = text ∧ quotable (cut [] text) ∧ needed (cut [] text) := by
  have ⟨p, rest, e, good⟩ := cut_good text [] (by split <;> rfl)
  rw [e]
  exact good

private theorem given {text e} (h : (if writable text then some (Expression.mk (render (cut [] text))
    (cut [] text)) else none) = some e) : e = ⟨render (cut [] text), cut [] text⟩ :=
  (Option.some.inj (Option.ite_none_right_eq_some.1 h).2).symm

/-- The last character is not examined, so it closes the literal early. -/
theorem insecure : ∃ text : List Char, Pre text ∧ ¬ ∀ e ∈ stringExpression text, evaluate e.source = some text :=
  ⟨['a', '\'', '"'], trivial, by decide⟩

theorem refuses_only_long_or_foreign_text (text : List Char) :
    (stringExpression text).isSome = writable text := by
  unfold stringExpression
  cases writable text <;> rfl

theorem pieces_make_up_the_text (text : List Char) :
    ∀ e ∈ (stringExpression text), e.pieces.flatten = text :=
  fun _ h => by rw [given h]; exact (cut_spec text).1

theorem pieces_keep_the_quotes_apart (text : List Char) :
    ∀ e ∈ (stringExpression text), quotable e.pieces :=
  fun _ h => by rw [given h]; exact (cut_spec text).2.1

theorem every_cut_is_needed (text : List Char) :
    ∀ e ∈ (stringExpression text), needed e.pieces :=
  fun _ h => by rw [given h]; exact (cut_spec text).2.2

theorem source_quotes_the_pieces (text : List Char) :
    ∀ e ∈ (stringExpression text), e.source = render e.pieces :=
  fun _ h => by rw [given h]

/-! ## Postcondition and correctness -/

structure Post (text : List Char) (result : Option Expression) : Prop where
  refuses_only_long_or_foreign_text :
    result.isSome = writable text
  pieces_make_up_the_text :
    ∀ e ∈ result, e.pieces.flatten = text
  pieces_keep_the_quotes_apart :
    ∀ e ∈ result, quotable e.pieces
  every_cut_is_needed :
    ∀ e ∈ result, needed e.pieces
  source_quotes_the_pieces :
    ∀ e ∈ result, e.source = render e.pieces

theorem correct (text : List Char) (_ : Pre text) :
    Post text (stringExpression text) :=
  ⟨refuses_only_long_or_foreign_text text, pieces_make_up_the_text text, pieces_keep_the_quotes_apart text,
    every_cut_is_needed text, source_quotes_the_pieces text⟩

private theorem mixed_more {p : List Char} (more) (h : mixed p) : mixed (p ++ more) :=
  decide_eq_true ((of_decide_eq_true h).imp (List.mem_append_left _) (List.mem_append_left _))

private theorem cut_only (text : List Char) : ∀ piece p rest, p ++ rest.flatten = text →
    quotable ((piece ++ p) :: rest) → needed ((piece ++ p) :: rest) → cut piece text = (piece ++ p) :: rest := by
  induction text with
  | nil =>
    intro piece p rest e _ n
    obtain ⟨rfl, empty⟩ := List.append_eq_nil_iff.1 e
    rcases rest with _ | ⟨_ | _, _⟩
    · simp [cut]
    · cases n
    · cases empty
  | cons c text ih =>
    intro piece p rest e q n
    have ⟨first, others⟩ := Bool.and_eq_true_iff.1 q
    cases p with
    | nil =>
      rw [List.append_nil] at n ⊢
      rcases rest with _ | ⟨_ | ⟨d, next⟩, rest⟩
      · cases e
      · cases n
      · have parts : d = c ∧ next ++ rest.flatten = text := List.cons.inj e
        clear e
        obtain ⟨rfl, e⟩ := parts
        have ⟨clash, later⟩ := Bool.and_eq_true_iff.1 n
        rw [cut, if_pos (e ▸ of_decide_eq_true clash), ih [d] next rest e others later]
        rfl
    | cons d p =>
      have parts : d = c ∧ p ++ rest.flatten = text := List.cons.inj e
      clear e
      obtain ⟨rfl, e⟩ := parts
      rw [List.append_cons] at q n first ⊢
      rw [cut, if_neg, ih _ p rest e q n]
      intro ⟨more, clash⟩
      split at first
      · next last =>
        rw [List.dropLast_append_of_ne_nil fun h => more (by rw [← e, h, last]; rfl), mixed_more _ clash] at first
        cases first
      · rw [mixed_more _ clash] at first
        cases first

theorem unique (text : List Char) (result : Option Expression) (_ : Pre text) (h : Post text result) :
    result = stringExpression text := by
  rw [stringExpression, ← h.refuses_only_long_or_foreign_text]
  rcases result with _ | ⟨source, _ | ⟨p, rest⟩⟩
  · rfl
  · cases h.every_cut_is_needed _ rfl
  · rw [cut_only text [] p rest (h.pieces_make_up_the_text _ rfl) (h.pieces_keep_the_quotes_apart _ rfl)
      (h.every_cut_is_needed _ rfl), show source = render (p :: rest) from h.source_quotes_the_pieces _ rfl]
    rfl

/-! ## Imperative version -/

def stringExpressionImp (text : List Char) : Option Expression := Id.run do
  if writable text then
    let pieces := cut [] text
    return some ⟨render pieces, pieces⟩
  return none

#guard stringExpressionImp ['a'] = some ⟨"'a'".toList, [['a']]⟩

theorem imp_eq (text : List Char) : stringExpressionImp text = stringExpression text := rfl

end XPathLiteral
