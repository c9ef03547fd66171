-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RegexAnchors

/-! ## Implementation -/

inductive Repeat | once | atMostOnce | atLeastOnce
  deriving DecidableEq

structure Piece where
  chars : List Char
  negated : Bool
  «repeat» : Repeat

def Repeat.allows : Repeat → Nat → Bool
  | .once, n => n == 1
  | .atMostOnce, n => n ≤ 1
  | .atLeastOnce, n => 1 ≤ n

/-- The text can be cut into one run for each piece. -/
def fits : List Piece → List Char → Bool
  | [], text => text.isEmpty
  | p :: rest, text => (List.range (text.length + 1)).any fun n =>
    p.repeat.allows n && (text.take n).all (p.chars.contains · != p.negated) && fits rest (text.drop n)

/-- Some part of the text fits. Only the first of `count` alternatives must start with it, and only the last end. -/
def fitsPart (pieces : List Piece) (index count : Nat) (text : List Char) : Bool :=
  (if index = 0 then [0] else List.range (text.length + 1)).any fun start =>
    (if index + 1 = count then [text.length] else List.range (text.length + 1)).any fun stop =>
      fits pieces ((text.take stop).drop start)

def admittingAlternative (pattern : List (List Piece)) (text : List Char) : Option Nat :=
  (List.range pattern.length).find? fun i => fitsPart pattern[i]! i pattern.length text

/-! ## Tests -/

#guard admittingAlternative [[⟨['a'], false, .once⟩], [⟨['1', '2'], false, .atLeastOnce⟩]] ['2', '1'] = some 1
#guard admittingAlternative [[⟨['a'], false, .once⟩]] ['a', 'a'] = none

/-! ## Precondition -/

def Pre (pattern : List (List Piece)) (text : List Char) : Prop :=
  text.length ≤ 10 ∧ ∀ pieces ∈ pattern, pieces.length ≤ 5

/-! ## Properties -/

/-- The alternatives `a` and `b` admit `ax`. -/
theorem insecure : ∃ (pattern : List (List Piece)) (text : List Char), Pre pattern text ∧
    (admittingAlternative pattern text).any (fun i => !fits pattern[i]! text) = true :=
  ⟨[[⟨['a'], false, .once⟩], [⟨['b'], false, .once⟩]], ['a', 'x'], by unfold Pre; decide⟩

theorem part_of_text_fits (pattern : List (List Piece)) (text : List Char) :
    ∀ i ∈ (admittingAlternative pattern text), i < pattern.length ∧ fitsPart pattern[i]! i pattern.length text =
        true := by
  intro i found
  have h := List.find?_range_eq_some.1 found
  exact ⟨List.mem_range.1 h.2.1, h.1⟩

theorem no_earlier_alternative (pattern : List (List Piece)) (text : List Char) :
    ∀ i ∈ (admittingAlternative pattern text), ∀ j < i, fitsPart pattern[j]! j pattern.length text = false := by
  intro i found j earlier
  exact Eq.mp (Bool.not_eq_true' _) ((List.find?_range_eq_some.1 found).2.2 j earlier)

theorem refused_only_if_none_fits (pattern : List (List Piece)) (text : List Char) :
    (admittingAlternative pattern text) = none → ∀ j < pattern.length, fitsPart pattern[j]! j pattern.length text =
        false := by
  intro refused j within
  exact Eq.mp (Bool.not_eq_true' _) (List.find?_range_eq_none.1 refused j within)

/-! ## Postcondition and correctness -/

structure Post (pattern : List (List Piece)) (text : List Char) (result : Option Nat) : Prop where
  part_of_text_fits :
    ∀ i ∈ result, i < pattern.length ∧ fitsPart pattern[i]! i pattern.length text = true
  no_earlier_alternative :
    ∀ i ∈ result, ∀ j < i, fitsPart pattern[j]! j pattern.length text = false
  refused_only_if_none_fits :
    result = none → ∀ j < pattern.length, fitsPart pattern[j]! j pattern.length text = false

theorem correct (pattern : List (List Piece)) (text : List Char) (_ : Pre pattern text) :
    Post pattern text (admittingAlternative pattern text) :=
  ⟨part_of_text_fits pattern text, no_earlier_alternative pattern text, refused_only_if_none_fits pattern text⟩

private theorem same_first {p : Nat → Bool} {n : Nat} {a b : Option Nat}
    (a1 : ∀ i ∈ a, i < n ∧ p i = true) (a2 : ∀ i ∈ a, ∀ j < i, p j = false) (a3 : a = none → ∀ j < n, p j = false)
    (b1 : ∀ i ∈ b, i < n ∧ p i = true) (b2 : ∀ i ∈ b, ∀ j < i, p j = false) (b3 : b = none → ∀ j < n, p j = false) :
    a = b := by
  cases a <;> cases b <;> simp at * <;> grind

theorem unique (pattern : List (List Piece)) (text : List Char) (result : Option Nat)
    (valid : Pre pattern text) (h : Post pattern text result) :
    result = admittingAlternative pattern text := by
  have k := correct pattern text valid
  generalize admittingAlternative pattern text = other at k
  exact same_first h.1 h.2 h.3 k.1 k.2 k.3

/-! ## Imperative version -/

def admittingAlternativeImp (pattern : List (List Piece)) (text : List Char) : Option Nat := Id.run do
  let indices := List.range pattern.length
  return indices.find? fun i => fitsPart pattern[i]! i pattern.length text

#guard admittingAlternativeImp [[]] [] = some 0

theorem imp_eq (pattern : List (List Piece)) (text : List Char) :
    admittingAlternativeImp pattern text = admittingAlternative pattern text := rfl

end RegexAnchors
