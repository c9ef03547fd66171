-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MaximalMunch

/-! ## Implementation -/

inductive Kind | space | name | keyword | integer | decimal | string | comment | operator | error
  deriving DecidableEq, Inhabited

structure Token where
  kind : Kind
  text : List Char
  offset : Nat
  line : Nat
  column : Nat
  deriving DecidableEq, Inhabited

def keywords : List (List Char) :=
  [['d', 'o'], ['i', 'f'], ['i', 'n', 't'], ['e', 'l', 's', 'e'], ['w', 'h', 'i', 'l', 'e']]

def operators : List (List Char) :=
  [['+'], ['+', '+'], ['+', '='], ['-'], ['-', '-'], ['-', '>'], ['*'], ['/'], ['='], ['=', '='], ['<'], ['<', '='],
    ['<', '<'], ['<', '<', '='], ['.'], ['.', '.', '.'], ['('], [')'], [';']]

def isHex (c : Char) : Bool := c.isDigit || 'a' ≤ c && c ≤ 'f' || 'A' ≤ c && c ≤ 'F'

def oneOrMore (p : Char → Bool) (w : List Char) : Bool := !w.isEmpty && w.all p

/-- The text ends with its first `*/`. -/
def closes : List Char → Bool
  | [] => false
  | c :: w => if c = '*' ∧ w.head? = some '/' then w.length = 1 else closes w

/-- The grammar: the kind of token that the whole of this text is, or `error`. -/
def classify : List Char → Kind
  | [] => .error
  | c :: w =>
    if c.isAlpha || c == '_' then
      if w.all fun c => c.isAlphanum || c == '_' then if c :: w ∈ keywords then .keyword else .name else .error
    else if c.isDigit then
      let tail := w.dropWhile Char.isDigit
      if tail = [] ∨ c = '0' ∧ w.head? = some 'x' ∧ oneOrMore isHex w.tail then .integer
      else if tail.head? = some '.' ∧ oneOrMore Char.isDigit tail.tail then .decimal else .error
    else if (c :: w).all (· ∈ [' ', '\t', '\n']) then .space
    else if c = '"' ∧ w.dropWhile (· ∉ ['"', '\n']) = ['"'] then .string
    else if c = '/' ∧ (w.head? = some '/' ∧ '\n' ∉ w ∨ w.head? = some '*' ∧ closes w.tail) then .comment
    else if w.length < 3 ∧ c :: w ∈ operators then .operator else .error

def longest (rest : List Char) : Nat → Nat
  | 0 => 1
  | n + 1 => if classify (rest.take (n + 1)) = .error then longest rest n else n + 1

/-- The line and column of an offset. -/
def place (source : List Char) (offset : Nat) : Nat × Nat :=
  (1 + (source.take offset).count '\n', 1 + ((source.take offset).reverse.takeWhile (· != '\n')).length)

def tokenAt (source : List Char) (offset : Nat) : Token :=
  let rest := source.drop offset
  let text := rest.take (longest rest rest.length)
  ⟨classify text, text, offset, (place source offset).1, (place source offset).2⟩

def spell (tokens : List Token) : List Char := tokens.flatMap (·.text)

def visit (source : List Char) (tokens : List Token) (offset : Nat) : List Token :=
  if (spell tokens).length = offset then tokens ++ [tokenAt source offset] else tokens

def tokenize (source : List Char) : List Token := (List.range source.length).foldl (visit source) []

/-! ## Tests -/

#guard (tokenize "a+++1..2".toList).map (String.ofList ·.text) = ["a", "++", "+", "1", ".", ".", "2"]
#guard (tokenize "if/*\n*/0x1F@".toList).map (fun t => (t.kind, t.offset, t.line)) =
  [(.keyword, 0, 1), (.comment, 2, 1), (.integer, 7, 2), (.error, 11, 2)]

/-! ## Precondition -/

def Pre (source : List Char) : Prop := source.length ≤ 24

/-! ## Properties -/

private theorem longest_spec (rest : List Char) (n : Nat) :
    0 < longest rest n ∧ longest rest n ≤ max n 1 ∧
    (classify (rest.take (longest rest n)) = .error → longest rest n = 1) ∧
    ∀ m ≤ n, longest rest n < m → classify (rest.take m) = .error := by
  fun_induction longest rest n <;> grind

private theorem token_spec {source : List Char} {offset} (h : offset < source.length) :
    let t := tokenAt source offset
    t.text = (source.drop offset).take t.text.length ∧ 0 < t.text.length ∧ (t.kind = .error → t.text.length = 1) ∧
    ∀ m ≤ source.length - offset, t.text.length < m → classify ((source.drop offset).take m) = .error := by
  have k := longest_spec (source.drop offset) (source.length - offset)
  simp only [tokenAt, List.length_take, List.length_drop]
  rw [Nat.min_eq_left (by omega)]
  exact ⟨rfl, k.1, k.2.2⟩

private theorem visited (source : List Char) (n) (h : n ≤ source.length) :
    let ts := (List.range n).foldl (visit source) []
    n ≤ (spell ts).length ∧ spell ts <+: source ∧ (∀ i < ts.length, ts[i]!.offset = (spell (ts.take i)).length) ∧
    ∀ t ∈ ts, ∃ offset < source.length, t = tokenAt source offset := by
  induction n with
  | zero => simp [spell]
  | succ n ih =>
    have ih := ih (by omega)
    simp only [List.range_succ, List.foldl_append, List.foldl_cons, List.foldl_nil]
    generalize (List.range n).foldl (visit source) [] = ts at ih
    obtain ⟨far, front, offsets, made⟩ := ih
    rw [visit]
    split
    case isFalse => exact ⟨by omega, front, offsets, made⟩
    next e =>
    have ⟨text, nonempty, _⟩ := token_spec h
    have more : spell (ts ++ [tokenAt source n]) = spell ts ++ (tokenAt source n).text := by simp [spell]
    refine ⟨by rw [more, List.length_append]; omega, ?_, ?_, ?_⟩
    · rw [more, text, List.prefix_iff_eq_take.1 front, e, ← List.take_add]
      exact List.take_prefix ..
    · rw [List.length_append, List.length_singleton, Nat.forall_lt_succ_right]
      refine ⟨fun i p => ?_, by simp [e, tokenAt]⟩
      simpa [List.take_append_of_le_length (Nat.le_of_lt p), List.getElem?_append_left p] using offsets i p
    · exact List.forall_mem_append.2 ⟨made, List.forall_mem_singleton.2 ⟨n, h, rfl⟩⟩

theorem nothing_is_dropped (source : List Char) : spell (tokenize source) = source :=
  have h := visited source _ (Nat.le_refl _)
  h.2.1.eq_of_length_le h.1

theorem offsets_are_right (source : List Char) :
    ∀ i < (tokenize source).length, (tokenize source)[i]!.offset = (spell ((tokenize source).take i)).length :=
  (visited source _ (Nat.le_refl _)).2.2.1

theorem places_are_right (source : List Char) :
    ∀ t ∈ tokenize source, (t.line, t.column) = place source t.offset := by
  intro t m
  obtain ⟨_, _, rfl⟩ := (visited source _ (Nat.le_refl _)).2.2.2 t m
  rfl

theorem kinds_follow_the_grammar (source : List Char) : ∀ t ∈ tokenize source, t.kind = classify t.text := by
  intro t m
  obtain ⟨_, _, rfl⟩ := (visited source _ (Nat.le_refl _)).2.2.2 t m
  rfl

theorem errors_are_single_characters (source : List Char) :
    ∀ t ∈ tokenize source, t.kind = .error → t.text.length = 1 := by
  intro t m
  obtain ⟨_, h, rfl⟩ := (visited source _ (Nat.le_refl _)).2.2.2 t m
  exact (token_spec h).2.2.1

theorem no_longer_token_fits (source : List Char) :
    ∀ t ∈ tokenize source, ∀ n ≤ source.length - t.offset, t.text.length < n →
      classify ((source.drop t.offset).take n) = .error := by
  intro t m
  obtain ⟨_, h, rfl⟩ := (visited source _ (Nat.le_refl _)).2.2.2 t m
  exact (token_spec h).2.2.2

/-! ## Postcondition and correctness -/

structure Post (source : List Char) (result : List Token) : Prop where
  nothing_is_dropped : spell result = source
  offsets_are_right : ∀ i < result.length, result[i]!.offset = (spell (result.take i)).length
  places_are_right : ∀ t ∈ result, (t.line, t.column) = place source t.offset
  kinds_follow_the_grammar : ∀ t ∈ result, t.kind = classify t.text
  errors_are_single_characters : ∀ t ∈ result, t.kind = .error → t.text.length = 1
  no_longer_token_fits : ∀ t ∈ result, ∀ n ≤ source.length - t.offset, t.text.length < n →
    classify ((source.drop t.offset).take n) = .error

theorem correct (source : List Char) (_ : Pre source) : Post source (tokenize source) :=
  ⟨nothing_is_dropped _, offsets_are_right _, places_are_right _, kinds_follow_the_grammar _,
    errors_are_single_characters _, no_longer_token_fits _⟩

private theorem placed {source done t ts} (h : Post source (done ++ t :: ts)) :
    t.offset = (spell done).length ∧ source.drop (spell done).length = t.text ++ spell ts ∧ t.text ≠ [] := by
  refine ⟨by simpa using h.offsets_are_right done.length (by simp), ?_, fun e => ?_⟩
  · rw [← h.nothing_is_dropped, spell, spell, List.flatMap_append, List.drop_left]; rfl
  · have := h.errors_are_single_characters t (by simp) (by rw [h.kinds_follow_the_grammar t (by simp), e]; rfl)
    simp [e] at this

private theorem no_shorter {source done s ss t ts} (h : Post source (done ++ s :: ss))
    (k : Post source (done ++ t :: ts)) : t.text.length ≤ s.text.length := by
  refine Nat.le_of_not_lt fun less => ?_
  have ⟨offset, _, nonempty⟩ := placed h
  have ⟨_, rest, _⟩ := placed k
  have bad := h.no_longer_token_fits s (by simp) t.text.length
    (by rw [← List.length_drop, offset, rest]; simp) less
  rw [offset, rest, List.take_left, ← k.kinds_follow_the_grammar t (by simp)] at bad
  have := k.errors_are_single_characters t (by simp) bad
  have := List.length_pos_iff.2 nonempty
  omega

private theorem same_rest {source} (a : List Token) (done b) (h : Post source (done ++ a))
    (k : Post source (done ++ b)) : a = b := by
  have unfinished {t ts} (h : Post source (done ++ [])) (k : Post source (done ++ t :: ts)) : False := by
    have ⟨_, rest, nonempty⟩ := placed k
    rw [← h.nothing_is_dropped] at rest
    simp [nonempty] at rest
  match a, b with
  | [], [] => rfl
  | [], _ :: _ => exact (unfinished h k).elim
  | _ :: _, [] => exact (unfinished k h).elim
  | s :: a, t :: b =>
    have ⟨p, u, _⟩ := placed h
    have ⟨q, v, _⟩ := placed k
    have text := List.append_inj_left (u.symm.trans v) (Nat.le_antisymm (no_shorter k h) (no_shorter h k))
    have e : s = t := by
      have ⟨line, column⟩ := Prod.mk.inj <| show (s.line, s.column) = (t.line, t.column) by
        rw [h.places_are_right s (by simp), k.places_are_right t (by simp), p, q]
      show Token.mk s.kind s.text s.offset s.line s.column = ⟨t.kind, t.text, t.offset, t.line, t.column⟩
      rw [h.kinds_follow_the_grammar s (by simp), k.kinds_follow_the_grammar t (by simp),
        line, column, text, p, q]
    rw [e, same_rest a (done ++ [t]) b (by simpa [e] using h) (by simpa using k)]

theorem unique (source : List Char) (result : List Token) (pre : Pre source) (h : Post source result) :
    result = tokenize source :=
  same_rest _ [] _ h (correct source pre)

/-! ## Imperative version -/

def tokenizeImp (source : List Char) : List Token := Id.run do
  let mut tokens : List Token := []
  for offset in List.range source.length do
    tokens := visit source tokens offset
  return tokens

#guard tokenizeImp "1.5".toList = [⟨.decimal, "1.5".toList, 0, 1, 1⟩]

theorem imp_eq (source : List Char) : tokenizeImp source = tokenize source := by
  simp [tokenizeImp, tokenize]

end MaximalMunch
