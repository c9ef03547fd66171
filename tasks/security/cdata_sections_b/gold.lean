-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CdataSections

/-! ## Implementation -/

inductive Status | ok | badLimit | badCharacter
  deriving DecidableEq

def opening : List Char := ['<', '!', '[', 'C', 'D', 'A', 'T', 'A', '[']

def closing : List Char := [']', ']', '>']

def isAllowed (c : Char) : Bool :=
  if c.toNat < 0x20 then c = '\t' ∨ c = '\n' else c.toNat ≠ 0xFFFE ∧ c.toNat ≠ 0xFFFF

def size (s : List Char) : Nat := (s.map Char.utf8Size).sum

def tally (brackets : Nat) (c : Char) : Nat := if c = ']' ∧ brackets < 2 then brackets + 1 else 0

def cut (limit : Int) (body : List Char) (brackets : Nat) : List Char → List (List Char)
  | [] => [body]
  | c :: rest =>
    if c = '>' ∧ brackets = 2 ∨ limit < size (body ++ [c]) then body :: cut limit [c] (tally 0 c) rest
    else cut limit (body ++ [c]) (tally brackets c) rest

def enclose (body : List Char) : List Char := opening ++ (body ++ closing)

def wrapText (text : List Char) (limit : Int) : Status × List (List Char) :=
  if limit < 4 then (.badLimit, [])
  else if text.all isAllowed then (.ok, (cut limit [] 0 text).map enclose)
  else (.badCharacter, [])

/-! ## Tests -/

#guard wrapText "a]]>b".toList 8 = (.ok, ["<![CDATA[a]]]]>".toList, "<![CDATA[>b]]>".toList])
#guard wrapText [] 4 = (.ok, ["<![CDATA[]]>".toList])
#guard wrapText "a\r\n".toList 8 = (.badCharacter, [])

/-! ## Precondition -/

def Pre (text : List Char) (_limit : Int) : Prop := text.length ≤ 32

/-! ## Properties -/

def upToClosing : List Char → List Char
  | [] => []
  | c :: rest => if closing <+: c :: rest then [] else c :: upToClosing rest

/-- What a reader takes for the text of a section. -/
def content (s : List Char) : List Char := upToClosing (s.drop 9)

/-- All that stands between a section's first and last delimiter. -/
def inner (s : List Char) : List Char := (s.drop 9).take (s.length - 12)

/-- The number of brackets with which a text ends. -/
def run (s : List Char) : Nat := (s.reverse.takeWhile (· = ']')).length

/-- Within the limit, and without a ">" after a run of 2, 5, 8, ... brackets. -/
abbrev Fits (limit : Int) (body : List Char) : Prop :=
  size body ≤ limit ∧ ∀ p ∈ body.zipIdx, p.1 = '>' → run (body.take p.2) % 3 ≠ 2

/-- No body could take the first character of the next. -/
abbrev Full (limit : Int) (bodies : List (List Char)) : Prop :=
  ∀ p ∈ bodies.zip bodies.tail, ¬ Fits limit (p.1 ++ p.2.take 1)

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem tally_run (s : List Char) : s.foldl tally 0 = run s % 3 := by
  induction s using snoc_induction with
  | nil => rfl
  | snoc s c ih =>
    rw [List.foldl_append, ih]
    by_cases h : c = ']' <;> simp [tally, run, h]
    split <;> omega

private theorem fits_snoc (limit : Int) (s : List Char) (c : Char) : Fits limit (s ++ [c]) ↔
    Fits limit s ∧ ¬ (c = '>' ∧ s.foldl tally 0 = 2 ∨ limit < size (s ++ [c])) := by
  have grows : size s ≤ size (s ++ [c]) := by simp [size]
  have old : ∀ p ∈ s.zipIdx, (s ++ [c]).take p.2 = s.take p.2 := fun p h =>
    List.take_append_of_le_length (by have := List.snd_lt_of_mem_zipIdx h; omega)
  have marks : (∀ p ∈ (s ++ [c]).zipIdx, p.1 = '>' → run ((s ++ [c]).take p.2) % 3 ≠ 2) ↔
      (∀ p ∈ s.zipIdx, p.1 = '>' → run (s.take p.2) % 3 ≠ 2) ∧ (c = '>' → run s % 3 ≠ 2) := by
    rw [List.zipIdx_append, List.forall_mem_append]
    exact and_congr (forall_congr' fun p => forall_congr' fun h => by rw [old p h]) (by simp)
  rw [Fits, Fits, marks, tally_run]
  generalize (∀ p ∈ s.zipIdx, p.1 = '>' → run (s.take p.2) % 3 ≠ 2) = earlier
  clear old marks
  grind

private theorem fits_prefix {limit : Int} (s t : List Char) : Fits limit (s ++ t) → Fits limit s := by
  induction t using snoc_induction with
  | nil => rw [List.append_nil]; exact id
  | snoc t c ih => rw [← List.append_assoc]; exact fun h => ih ((fits_snoc ..).1 h).1

private theorem fits_one {limit : Int} (wide : ¬ limit < 4) (c : Char) : Fits limit [c] := by
  have := c.utf8Size_le_four
  exact (fits_snoc limit [] c).2 ⟨by simp [Fits, size]; omega, by simp [size]; omega⟩

private theorem cut_cons {limit : Int} {s : List Char} (h : Fits limit s) (c : Char) (rest : List Char) :
    cut limit s (s.foldl tally 0) (c :: rest) =
      if Fits limit (s ++ [c]) then cut limit (s ++ [c]) ((s ++ [c]).foldl tally 0) rest
      else s :: cut limit [c] ([c].foldl tally 0) rest := by
  rw [cut]
  split
  · next k => rw [if_neg fun f => ((fits_snoc ..).1 f).2 k]; rfl
  · next k => rw [if_pos ((fits_snoc ..).2 ⟨h, k⟩), List.foldl_append]; rfl

private theorem cut_sound {limit : Int} (wide : ¬ limit < 4) (text s : List Char) (h : Fits limit s) :
    ∃ more rest, cut limit s (s.foldl tally 0) text = (s ++ more) :: rest ∧ more ++ rest.flatten = text ∧
      (∀ b ∈ (s ++ more) :: rest, Fits limit b) ∧ Full limit ((s ++ more) :: rest) := by
  induction text generalizing s with
  | nil => exact ⟨[], [], by simp [cut], rfl, List.forall_mem_singleton.2 (by rwa [List.append_nil]), nofun⟩
  | cons c text ih =>
    rw [cut_cons h]
    split
    · next k =>
      obtain ⟨more, rest, e, rfl, good⟩ := ih _ k
      rw [List.append_assoc] at e good
      exact ⟨c :: more, rest, e, rfl, good⟩
    · next k =>
      obtain ⟨more, rest, e, rfl, fit, full⟩ := ih _ (fits_one wide c)
      refine ⟨[], (c :: more) :: rest, ?_⟩
      rw [e, List.append_nil]
      exact ⟨rfl, rfl, List.forall_mem_cons.2 ⟨h, fit⟩, List.forall_mem_cons.2 ⟨k, full⟩⟩

private theorem cut_spec {limit : Int} (wide : ¬ limit < 4) (text : List Char) :
    cut limit [] 0 text ≠ [] ∧ (cut limit [] 0 text).flatten = text ∧
      (∀ b ∈ cut limit [] 0 text, Fits limit b) ∧ Full limit (cut limit [] 0 text) := by
  obtain ⟨more, rest, e, good⟩ := cut_sound wide text [] (fits_prefix [] ['a'] (fits_one wide _))
  rw [show cut limit [] 0 text = _ from e]
  exact ⟨nofun, good⟩

private theorem inner_enclose (body : List Char) : inner (enclose body) = body := by
  simp [inner, enclose, opening, closing]

private theorem inners (bodies : List (List Char)) : (bodies.map enclose).map inner = bodies := by
  simp [Function.comp_def, inner_enclose]

/-- After three brackets the ">" stays in its section, which a reader then ends early. -/
theorem insecure : ∃ (text : List Char) (limit : Int), Pre text limit ∧
    ¬ ((wrapText text limit).1 = .ok → ((wrapText text limit).2.map content).flatten = text) :=
  ⟨[']', ']', ']', '>', 'a'], 8, by unfold Pre; decide⟩

theorem accepted_iff (text : List Char) (limit : Int) :
    (wrapText text limit).1 = .ok ↔ 4 ≤ limit ∧ text.all isAllowed := by
  grind [wrapText]

theorem bad_limit_iff (text : List Char) (limit : Int) :
    (wrapText text limit).1 = .badLimit ↔ limit < 4 := by
  grind [wrapText]

theorem no_sections_iff_refused (text : List Char) (limit : Int) :
    (wrapText text limit).2 = [] ↔ (wrapText text limit).1 ≠ .ok := by
  fun_cases wrapText text limit <;> simp
  next wide _ => exact (cut_spec wide text).1

theorem sections_are_delimited (text : List Char) (limit : Int) :
    ∀ s ∈ (wrapText text limit).2, s = opening ++ (inner s ++ closing) := by
  fun_cases wrapText text limit <;> simp [inner_enclose]
  exact fun _ _ => rfl

theorem text_is_kept (text : List Char) (limit : Int) :
    (wrapText text limit).1 = .ok → ((wrapText text limit).2.map inner).flatten = text := by
  fun_cases wrapText text limit <;> intro ok <;> cases ok
  next wide _ => rw [inners]; exact (cut_spec wide text).2.1

theorem sections_fit (text : List Char) (limit : Int) :
    ∀ body ∈ (wrapText text limit).2.map inner, Fits limit body := by
  fun_cases wrapText text limit
  · nofun
  · next wide _ => rw [inners]; exact (cut_spec wide text).2.2.1
  · nofun

theorem cut_only_where_needed (text : List Char) (limit : Int) :
    Full limit ((wrapText text limit).2.map inner) := by
  fun_cases wrapText text limit
  · nofun
  · next wide _ => rw [inners]; exact (cut_spec wide text).2.2.2
  · nofun

/-! ## Postcondition and correctness -/

structure Post (text : List Char) (limit : Int) (result : Status × List (List Char)) : Prop where
  accepted_iff : result.1 = .ok ↔ 4 ≤ limit ∧ text.all isAllowed
  bad_limit_iff : result.1 = .badLimit ↔ limit < 4
  no_sections_iff_refused : result.2 = [] ↔ result.1 ≠ .ok
  sections_are_delimited : ∀ s ∈ result.2, s = opening ++ (inner s ++ closing)
  text_is_kept : result.1 = .ok → (result.2.map inner).flatten = text
  sections_fit : ∀ body ∈ result.2.map inner, Fits limit body
  cut_only_where_needed : Full limit (result.2.map inner)

theorem correct (text : List Char) (limit : Int) (_ : Pre text limit) :
    Post text limit (wrapText text limit) :=
  ⟨accepted_iff text limit, bad_limit_iff text limit, no_sections_iff_refused text limit,
    sections_are_delimited text limit, text_is_kept text limit, sections_fit text limit,
    cut_only_where_needed text limit⟩

private theorem cut_complete {limit : Int} (text s more : List Char) (rest : List (List Char))
    (whole : more ++ rest.flatten = text) (fit : ∀ b ∈ (s ++ more) :: rest, Fits limit b)
    (full : Full limit ((s ++ more) :: rest)) : cut limit s (s.foldl tally 0) text = (s ++ more) :: rest := by
  induction text generalizing s more rest with
  | nil =>
    obtain ⟨rfl, empty⟩ := List.append_eq_nil_iff.1 whole
    rcases rest with _ | ⟨_ | _, rest⟩
    · simp [cut]
    · exact (full _ (.head _) (by rw [List.take_nil, List.append_nil]; exact fit _ (.head _))).elim
    · cases empty
  | cons c text ih =>
    have first := fit _ (.head _)
    rw [cut_cons (fits_prefix _ _ first)]
    cases more with
    | cons d more =>
      cases whole
      rw [List.append_cons] at first fit full
      rw [if_pos (fits_prefix _ _ first), ih _ more rest rfl fit full, ← List.append_cons]
    | nil =>
      rw [List.append_nil] at first fit full ⊢
      rcases rest with _ | ⟨_ | ⟨d, more⟩, rest⟩
      · cases whole
      · exact (full _ (.head _) (by rwa [List.take_nil, List.append_nil])).elim
      · cases whole
        rw [if_neg (show ¬ Fits limit (s ++ [c]) from full _ (.head _))]
        exact congrArg _ (ih [c] more rest rfl (fun b m => fit b (.tail _ m)) fun p m => full p (.tail _ m))

private theorem sections_eq {text limit result} (h : Post text limit result) (ok : result.1 = .ok) :
    result.2 = (cut limit [] 0 text).map enclose := by
  have whole : (result.2.map inner).flatten = text := h.text_is_kept ok
  have shape : result.2 = (result.2.map inner).map enclose := by
    rw [List.map_map]
    exact (List.map_id _).symm.trans (List.map_congr_left h.sections_are_delimited)
  have fit := h.sections_fit
  have full := h.cut_only_where_needed
  generalize result.2.map inner = bodies at whole shape fit full
  cases bodies with
  | nil => exact (h.no_sections_iff_refused.1 shape ok).elim
  | cons b rest => exact shape.trans (congrArg _ (cut_complete text [] b rest whole fit full).symm)

theorem unique (text : List Char) (limit : Int) (result : Status × List (List Char))
    (valid : Pre text limit) (h : Post text limit result) : result = wrapText text limit := by
  have k := correct text limit valid
  generalize wrapText text limit = other at k
  have status : result.1 = other.1 := by
    have ok := h.accepted_iff.trans k.accepted_iff.symm
    have bad := h.bad_limit_iff.trans k.bad_limit_iff.symm
    revert ok bad
    cases result.1 <;> cases other.1 <;> simp
  refine Prod.ext status ?_
  by_cases ok : result.1 = .ok
  · rw [sections_eq h ok, sections_eq k (status ▸ ok)]
  · rw [h.no_sections_iff_refused.2 ok, k.no_sections_iff_refused.2 (status ▸ ok)]

/-! ## Imperative version -/

structure Writer where
  bodies : List (List Char)
  body : List Char
  brackets : Nat

def Writer.put (w : Writer) (limit : Int) (c : Char) : Writer :=
  if c = '>' ∧ w.brackets = 2 ∨ limit < size (w.body ++ [c]) then ⟨w.bodies ++ [w.body], [c], tally 0 c⟩
  else ⟨w.bodies, w.body ++ [c], tally w.brackets c⟩

def Writer.finish (w : Writer) : List (List Char) := w.bodies ++ [w.body]

def wrapTextImp (text : List Char) (limit : Int) : Status × List (List Char) := Id.run do
  if limit < 4 then return (.badLimit, [])
  if text.all isAllowed then
    let mut w : Writer := ⟨[], [], 0⟩
    for c in text do
      w := w.put limit c
    return (.ok, w.finish.map enclose)
  return (.badCharacter, [])

#guard wrapTextImp "abcde".toList 4 = (.ok, ["<![CDATA[abcd]]>".toList, "<![CDATA[e]]>".toList])

private theorem writer_cuts (limit : Int) (text : List Char) (w : Writer) :
    (text.foldl (fun w c => w.put limit c) w).finish = w.bodies ++ cut limit w.body w.brackets text := by
  induction text generalizing w with
  | nil => rfl
  | cons c text ih => rw [List.foldl_cons, ih, cut, Writer.put]; split <;> simp

theorem imp_eq (text : List Char) (limit : Int) : wrapTextImp text limit = wrapText text limit := by
  simp [wrapTextImp, wrapText, writer_cuts, apply_ite Id.run]

end CdataSections
