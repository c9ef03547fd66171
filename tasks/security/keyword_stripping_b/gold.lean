-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace KeywordStripping

/-! ## Implementation -/

inductive Verdict | clean | rejected | emptied | edited
  deriving DecidableEq

structure Stripped where
  text : List Char
  removed : List (List Char)
  deriving DecidableEq

def fold (c : Char) : Char :=
  if c = '0' then 'o' else if c = '1' then 'i' else if c = '3' then 'e' else c.toLower

def isForbidden (words : List (List Char)) (s : List Char) : Bool :=
  let folded := s.map fold
  words.any (·.map fold == folded)

/-- Where the longest forbidden word at the end of `s` starts. -/
def ending (words : List (List Char)) (s : List Char) : Option Nat :=
  (List.range s.length).find? fun i => isForbidden words (s.drop i)

def step (words : List (List Char)) (s : Stripped) (c : Char) : Stripped :=
  match ending words (s.text ++ [c]) with
  | none => ⟨s.text ++ [c], s.removed⟩
  | some i => ⟨(s.text ++ [c]).take i, s.removed ++ [(s.text ++ [c]).drop i]⟩

def stripWords (words : List (List Char)) (text : List Char) : Stripped := text.foldl (step words) ⟨[], []⟩

def judge (s : Stripped) (limit : Int) : Verdict :=
  if s.removed = [] then .clean
  else if limit < s.removed.length then .rejected
  else if ∀ c ∈ s.text, c = ' ' then .emptied
  else .edited

def moderate (words : List (List Char)) (text : List Char) (limit : Int) : Verdict × Stripped :=
  (judge (stripWords words text) limit, stripWords words text)

/-! ## Tests -/

#guard moderate ["am".toList, "spam".toList] "a SPAM jam".toList 1 =
  (.rejected, ⟨"a  j".toList, ["SPAM".toList, "am".toList]⟩)
#guard moderate [[], "oi".toList] "x01y".toList 1 = (.edited, ⟨"xy".toList, ["01".toList]⟩)
#guard (moderate ["spam".toList] "spam spam".toList 2).1 = .emptied

/-! ## Precondition -/

def Pre (_words : List (List Char)) (text : List Char) (_limit : Int) : Prop := text.length ≤ 64

/-! ## Properties -/

/-- No forbidden word appears anywhere in the text. -/
abbrev Clean (words : List (List Char)) (text : List Char) : Prop :=
  ∀ w ∈ words, w ≠ [] → ¬ w.map fold <:+: text.map fold

/-- The characters from `first` to `last` are the longest of the forbidden words that end soonest. -/
abbrev FirstWord (words : List (List Char)) (text : List Char) (first last : Nat) : Prop :=
  isForbidden words ((text.take (last + 1)).drop first) = true ∧ Clean words (text.take last) ∧
    ∀ i < first, isForbidden words ((text.take (last + 1)).drop i) = false

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem clean_nil (words) : Clean words [] := by simp [Clean]

private theorem clean_prefix {words a b} (p : a <+: b) (h : Clean words b) : Clean words a :=
  fun w m n i => h w m n (i.trans (p.map fold).isInfix)

private theorem ending_none {words s} :
    ending words s = none ↔ ∀ w ∈ words, w ≠ [] → ¬ w.map fold <:+ s.map fold := by
  rw [ending, List.find?_eq_none]
  simp only [List.mem_range, isForbidden, List.any_eq_true, beq_iff_eq, List.map_drop]
  constructor
  · intro h w m n suffix
    have := List.length_pos_iff.2 n
    have := suffix.length_le
    exact h _ (by simp only [List.length_map] at *; omega) ⟨w, m, List.suffix_iff_eq_drop.1 suffix⟩
  · rintro h i small ⟨w, m, e⟩
    refine h w m ?_ (e ▸ List.drop_suffix ..)
    rintro rfl
    have := congrArg List.length e
    simp at this
    omega

private theorem clean_snoc {words s c} :
    Clean words (s ++ [c]) ↔ Clean words s ∧ ending words (s ++ [c]) = none := by
  simp only [Clean, ending_none, List.map_append, List.map_singleton, List.infix_concat_iff, not_or]
  exact ⟨fun h => ⟨fun w m n => (h w m n).2, fun w m n => (h w m n).1⟩, fun h w m n => ⟨h.2 w m n, h.1 w m n⟩⟩

private theorem first_word_iff {words text first last} (h : last < text.length) :
    first ≤ last ∧ FirstWord words text first last ↔
      Clean words (text.take last) ∧ ending words (text.take (last + 1)) = some first := by
  simp only [ending, List.find?_range_eq_some, List.mem_range, List.length_take, Bool.not_eq_true']
  exact ⟨fun ⟨_, a, b, c⟩ => ⟨b, a, by omega, c⟩, fun ⟨b, a, _, c⟩ => ⟨by omega, a, b, c⟩⟩

private theorem has_first_word {words text} (h : ¬ Clean words text) :
    ∃ last < text.length, ∃ first ≤ last, FirstWord words text first last := by
  refine Classical.byContradiction fun absent => h ?_
  suffices ∀ n ≤ text.length, Clean words (text.take n) from text.take_length ▸ this _ (Nat.le_refl _)
  intro n small
  induction n with
  | zero => exact clean_nil words
  | succ n ih =>
    have ih := ih (by omega)
    cases e : ending words (text.take (n + 1)) with
    | none => rw [List.take_succ_eq_append_getElem small] at e ⊢; exact clean_snoc.2 ⟨ih, e⟩
    | some i => exact (absent ⟨n, small, i, (first_word_iff small).2 ⟨ih, e⟩⟩).elim

private theorem run_clean {words text} (h : Clean words text) : text.foldl (step words) ⟨[], []⟩ = ⟨text, []⟩ := by
  induction text using snoc_induction with
  | nil => rfl
  | snoc s c ih => simp [ih (clean_snoc.1 h).1, step, (clean_snoc.1 h).2]

private theorem run_from (words kept removed) (text : List Char) :
    let r := text.foldl (step words) ⟨kept, []⟩
    text.foldl (step words) ⟨kept, removed⟩ = ⟨r.text, removed ++ r.removed⟩ := by
  induction text using snoc_induction with
  | nil => simp
  | snoc s c ih =>
    simp only [List.foldl_append, List.foldl_cons, List.foldl_nil] at ih ⊢
    rw [ih]
    simp only [step]
    split <;> simp

theorem no_word_left (words : List (List Char)) (text : List Char) (limit : Int) :
    Clean words (moderate words text limit).2.text := by
  simp only [moderate, stripWords]
  induction text using snoc_induction with
  | nil => exact clean_nil words
  | snoc s c ih =>
    rw [List.foldl_append, List.foldl_cons, List.foldl_nil, step]
    split
    · next e => exact clean_snoc.2 ⟨ih, e⟩
    · next i e =>
      have small := List.mem_range.1 (List.mem_of_find?_eq_some e)
      rw [List.take_append_of_le_length (by simpa [Nat.lt_succ_iff] using small)]
      exact clean_prefix (List.take_prefix ..) ih

theorem only_deletes (words : List (List Char)) (text : List Char) (limit : Int) :
    (moderate words text limit).2.text.Sublist text := by
  simp only [moderate, stripWords]
  induction text using snoc_induction with
  | nil => exact .slnil
  | snoc s c ih =>
    have longer := ih.append (.refl [c])
    rw [List.foldl_append, List.foldl_cons, List.foldl_nil, step]
    split
    · exact longer
    · exact (List.take_sublist ..).trans longer

theorem clean_text_unchanged (words : List (List Char)) (text : List Char) (limit : Int) :
    Clean words text → (moderate words text limit).2 = ⟨text, []⟩ := by
  intro h
  exact run_clean h

/-- The single pass does what searching afresh after each removal would. -/
theorem first_word_goes (words : List (List Char)) (text : List Char) (limit : Int) :
    ∀ last < text.length, ∀ first ≤ last, FirstWord words text first last →
      let r := (moderate words (text.take first ++ text.drop (last + 1)) limit).2
      (moderate words text limit).2 = ⟨r.text, (text.take (last + 1)).drop first :: r.removed⟩ := by
  intro last small first le h
  have ⟨clean, found⟩ := (first_word_iff small).1 ⟨le, h⟩
  have before := run_clean (clean_prefix (List.take_prefix_take_left le) clean)
  have cut : (text.take (last + 1)).foldl (step words) ⟨[], []⟩ =
      ⟨text.take first, [(text.take (last + 1)).drop first]⟩ := by
    conv => lhs; rw [List.take_succ_eq_append_getElem small, List.foldl_append, run_clean clean]
    simp only [List.foldl_cons, List.foldl_nil, step, ← List.take_succ_eq_append_getElem small, found,
      List.take_take, List.nil_append, Nat.min_eq_left (Nat.le_succ_of_le le)]
  simp only [moderate, stripWords]
  conv => lhs; rw [← text.take_append_drop (last + 1), List.foldl_append, cut, run_from]
  rw [List.foldl_append, before]
  rfl

theorem clean_iff (words : List (List Char)) (text : List Char) (limit : Int) :
    (moderate words text limit).1 = .clean ↔ Clean words text := by
  have verdict : (moderate words text limit).1 = .clean ↔ (moderate words text limit).2.removed = [] := by
    grind [moderate, judge]
  refine verdict.trans ⟨fun h => Decidable.byContradiction fun dirty => ?_, fun h => ?_⟩
  · have ⟨last, small, first, le, word⟩ := has_first_word dirty
    rw [first_word_goes words text limit last small first le word] at h
    cases h
  · rw [clean_text_unchanged words text limit h]

theorem rejected_iff (words : List (List Char)) (text : List Char) (limit : Int) :
    (moderate words text limit).1 = .rejected ↔ max limit 0 < (moderate words text limit).2.removed.length := by
  simp only [moderate, judge, ← List.length_eq_zero_iff]
  repeat' split
  all_goals simp only [reduceCtorEq, false_iff, true_iff]; omega

theorem emptied_iff (words : List (List Char)) (text : List Char) (limit : Int) :
    let r := moderate words text limit
    r.1 = .emptied ↔ r.2.removed ≠ [] ∧ r.2.removed.length ≤ limit ∧ ∀ c ∈ r.2.text, c = ' ' := by
  grind [moderate, judge]

/-! ## Postcondition and correctness -/

structure Post (f : List (List Char) → List Char → Int → Verdict × Stripped) : Prop where
  no_word_left : ∀ words text limit, Clean words (f words text limit).2.text
  only_deletes : ∀ words text limit, (f words text limit).2.text.Sublist text
  clean_text_unchanged : ∀ words text limit, Clean words text → (f words text limit).2 = ⟨text, []⟩
  first_word_goes : ∀ words (text : List Char) limit,
    ∀ last < text.length, ∀ first ≤ last, FirstWord words text first last →
      let r := (f words (text.take first ++ text.drop (last + 1)) limit).2
      (f words text limit).2 = ⟨r.text, (text.take (last + 1)).drop first :: r.removed⟩
  clean_iff : ∀ words text limit, (f words text limit).1 = .clean ↔ Clean words text
  rejected_iff : ∀ words text limit,
    (f words text limit).1 = .rejected ↔ max limit 0 < (f words text limit).2.removed.length
  emptied_iff : ∀ words text limit,
    let r := f words text limit
    r.1 = .emptied ↔ r.2.removed ≠ [] ∧ r.2.removed.length ≤ limit ∧ ∀ c ∈ r.2.text, c = ' '

theorem correct : Post moderate :=
  ⟨no_word_left, only_deletes, clean_text_unchanged, first_word_goes, clean_iff, rejected_iff, emptied_iff⟩

private theorem same_verdict {a b : Verdict} (clean : a = .clean ↔ b = .clean)
    (rejected : a = .rejected ↔ b = .rejected) (emptied : a = .emptied ↔ b = .emptied) : a = b := by
  cases a <;> cases b <;> simp_all

theorem unique (f) (h : Post f) : ∀ words text limit, f words text limit = moderate words text limit := by
  intro words text limit
  have same : (f words text limit).2 = (moderate words text limit).2 := by
    induction size : text.length using Nat.strongRecOn generalizing text with | _ n ih
    by_cases clean : Clean words text
    · rw [h.clean_text_unchanged _ _ _ clean, clean_text_unchanged _ _ _ clean]
    · have ⟨last, small, first, le, word⟩ := has_first_word clean
      rw [h.first_word_goes _ _ _ last small first le word, first_word_goes _ _ _ last small first le word,
        ih _ (by simp; omega) _ rfl]
  refine Prod.ext (same_verdict ?_ ?_ ((h.emptied_iff ..).trans ?_)) same
  · rw [h.clean_iff, clean_iff]
  · rw [h.rejected_iff, rejected_iff, same]
  · rw [same]
    exact (emptied_iff ..).symm

/-! ## Imperative version -/

def moderateImp (words : List (List Char)) (text : List Char) (limit : Int) : Verdict × Stripped := Id.run do
  let mut out : Stripped := ⟨[], []⟩
  for c in text do
    let kept := out.text ++ [c]
    match ending words kept with
    | none => out := ⟨kept, out.removed⟩
    | some i => out := ⟨kept.take i, out.removed ++ [kept.drop i]⟩
  return (judge out limit, out)

#guard moderateImp ["pa".toList] "spam".toList 1 = (.edited, ⟨"sm".toList, ["pa".toList]⟩)

private theorem loop_eq {body : α → σ → Id (ForInStep σ)} (next : σ → α → σ) (xs : List α) (s : σ)
    (h : ∀ x s, body x s = pure (.yield (next s x))) : forIn xs s body = pure (xs.foldl next s) := by
  induction xs generalizing s <;> simp [*]

theorem imp_eq (words : List (List Char)) (text : List Char) (limit : Int) :
    moderateImp words text limit = moderate words text limit := by
  simp only [moderateImp]
  rw [loop_eq (step words)]
  · rfl
  · intro c s
    unfold step
    cases ending words _ <;> rfl

end KeywordStripping
