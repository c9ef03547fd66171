-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TerminalEscapes

/-! ## Implementation -/

def esc : Char := '\x1b'

def within (low high : Nat) (c : Char) : Bool := low ≤ c.toNat && c.toNat ≤ high

def shown (c : Char) : Bool := within 9 10 c || within 32 126 c || 160 ≤ c.toNat

/-- Any number of `inside` characters, then one `final` character. -/
def closed (inside final : Char → Bool) (s : List Char) : Bool :=
  match s.dropWhile inside with
  | [c] => final c
  | _ => false

def isSequence : List Char → Bool
  | e :: c :: body =>
    e == esc &&
      if c = '[' then closed (within 32 63) (within 64 126) body
      else if c = ']' then closed shown (within 7 7) body
      else closed (within 32 47) (within 48 126) (c :: body)
  | _ => false

def colourPart (c : Char) : Bool := within 48 57 c || within 59 59 c

def isColour : List Char → Bool
  | e :: c :: body => e == esc && c == '[' && body.dropWhile colourPart == ['m']
  | _ => false

def sequenceLength (text : List Char) : Option Nat :=
  (List.range (text.length + 1)).find? fun n => isSequence (text.take n)

/-- Cleans the text after skipping some characters. -/
def scan : Nat → List Char → List Char
  | _, [] => []
  | skip + 1, _ :: rest => scan skip rest
  | 0, c :: rest =>
    match sequenceLength (c :: rest) with
    | some n => (if isColour ((c :: rest).take n) then (c :: rest).take n else []) ++ scan (n - 1) rest
    | none => [c].filter shown ++ scan 0 rest

def cleanText (text : List Char) : List Char := scan 0 text

/-! ## Tests -/

#guard cleanText "\x1b[1;31mred\x1b[2J\r".toList = "\x1b[1;31mred".toList
#guard cleanText "\x1b]0;title\x07ok\x1b(B".toList = "ok".toList

/-! ## Precondition -/

def Pre (text : List Char) : Prop := text.length ≤ 60

/-! ## Properties -/

def beginsColour : List Char → Bool
  | e :: c :: body => e == esc && c == '[' && (body.dropWhile colourPart).head? == some 'm'
  | _ => false

/-- Each character may be shown, or begins a colour sequence. -/
def harmless : List Char → Bool
  | [] => true
  | c :: rest => (shown c || beginsColour (c :: rest)) && harmless rest

private theorem closed_ends {p q s more} (h : closed p q s) (k : closed p q (s ++ more)) : more = [] := by
  induction s with
  | nil => cases h
  | cons c s ih =>
    simp only [closed, List.cons_append, List.dropWhile_cons] at h k ih
    by_cases inside : p c
    · rw [if_pos inside] at h k; exact ih h k
    · rw [if_neg inside] at k
      cases s <;> cases more <;> first | rfl | cases k

private theorem sequence_ends {s more} (h : isSequence s) (k : isSequence (s ++ more)) : more = [] := by
  match s, h with
  | e :: c :: body, h =>
    simp only [isSequence, List.cons_append, Bool.and_eq_true] at h k
    replace h := h.2
    replace k := k.2
    by_cases a : c = '['
    · rw [if_pos a] at h k; exact closed_ends h k
    rw [if_neg a] at h k
    by_cases b : c = ']'
    · rw [if_pos b] at h k; exact closed_ends h k
    rw [if_neg b] at h k
    exact closed_ends h k

private theorem length_found {text : List Char} {n} (b : n < text.length + 1) (h : isSequence (text.take n)) :
    sequenceLength text = some n := by
  refine List.find?_range_eq_some.2 ⟨h, List.mem_range.2 b, fun j lt => ?_⟩
  cases k : isSequence (text.take j)
  · rfl
  rw [show n = j + (n - j) by omega, List.take_add] at h
  have := congrArg List.length (sequence_ends k h)
  simp only [List.length_take, List.length_drop, List.length_nil] at this
  omega

private theorem scan_skip (n text) : scan n text = scan 0 (text.drop n) := by
  induction text generalizing n with
  | nil => simp [scan]
  | cons c rest ih => cases n with
    | zero => rfl
    | succ n => exact ih n

private theorem scan_sequence {text : List Char} {n} (b : n < text.length + 1) (h : isSequence (text.take n)) :
    scan 0 text = (if isColour (text.take n) then text.take n else []) ++ scan 0 (text.drop n) := by
  match text, n, b, h with
  | _, 0, _, h => cases h
  | [], _ + 1, _, h => cases h
  | c :: rest, n + 1, b, h =>
    rw [scan, length_found b h]
    exact congrArg _ (scan_skip n rest)

private theorem scan_plain {text : List Char} (h : ∀ n < text.length + 1, isSequence (text.take n) = false) :
    scan 0 text = (text.take 1).filter shown ++ scan 0 (text.drop 1) := by
  cases text with
  | nil => rfl
  | cons c rest =>
    rw [scan, show sequenceLength (c :: rest) = none from List.find?_range_eq_none.2 fun n b => by rw [h n b]; rfl]
    rfl

private theorem text_induction {P : List Char → Prop} (nil : P [])
    (sequence : ∀ text n, n < text.length + 1 → isSequence (text.take n) → P (text.drop n) → P text)
    (plain : ∀ text, (∀ n < text.length + 1, isSequence (text.take n) = false) → P (text.drop 1) → P text)
    (text : List Char) : P text := by
  induction e : text.length using Nat.strongRecOn generalizing text with | _ size ih
  subst e
  by_cases empty : text = []
  · exact empty ▸ nil
  have := List.length_pos_iff.2 empty
  have later (n) (pos : 0 < n) : P (text.drop n) := ih _ (by rw [List.length_drop]; omega) _ rfl
  by_cases h : ∃ n < text.length + 1, isSequence (text.take n)
  · have ⟨n, b, h⟩ := h
    exact sequence text n b h (later n (Nat.pos_of_ne_zero fun e => by subst e; cases h))
  · exact plain text (by simpa using h) (later 1 Nat.one_pos)

private theorem colour_body {body rest : List Char} (h : body.dropWhile colourPart = ['m']) (k : harmless rest) :
    ((body ++ rest).dropWhile colourPart).head? = some 'm' ∧ harmless (body ++ rest) := by
  induction body with
  | nil => cases h
  | cons c body ih =>
    simp only [List.cons_append, List.dropWhile_cons, harmless] at h ⊢
    by_cases part : colourPart c
    · rw [if_pos part] at h ⊢
      have : shown c := by simp [colourPart, shown, within] at part ⊢; omega
      exact ⟨(ih h).1, by rw [this, (ih h).2]; rfl⟩
    · rw [if_neg part] at h ⊢
      cases h
      exact ⟨rfl, by rw [List.nil_append, k]; rfl⟩

private theorem colour_harmless {s rest} (h : isColour s) (k : harmless rest) : harmless (s ++ rest) := by
  match s, h with
  | e :: c :: body, h =>
    simp only [isColour, Bool.and_eq_true, beq_iff_eq] at h
    obtain ⟨⟨rfl, rfl⟩, h⟩ := h
    have ⟨a, b⟩ := colour_body h k
    rw [List.cons_append, List.cons_append, harmless, beginsColour, a, harmless, b]
    rfl

theorem only_colours_are_left (text : List Char) : harmless (cleanText text) := by
  unfold cleanText
  induction text using text_induction with
  | nil => rfl
  | sequence text n b h ih =>
    rw [scan_sequence b h]
    split
    · exact colour_harmless ‹_› ih
    · exact ih
  | plain text h ih =>
    rw [scan_plain h]
    cases text with
    | nil => rfl
    | cons c rest => by_cases s : shown c <;> simpa [harmless, s] using ih

theorem only_removes (text : List Char) : (cleanText text).isSublist text := by
  rw [List.isSublist_iff_sublist, cleanText]
  induction text using text_induction with
  | nil => exact .slnil
  | sequence text n b h ih =>
    rw [scan_sequence b h]
    split
    · simpa only [List.take_append_drop] using ih.append_left (text.take n)
    · exact ih.trans (List.drop_sublist ..)
  | plain text h ih =>
    rw [scan_plain h]
    simpa only [List.take_append_drop] using (List.filter_sublist (l := text.take 1)).append ih

theorem sequence_is_kept_only_if_a_colour (text : List Char) :
    ∀ n < text.length + 1, isSequence (text.take n) →
      cleanText text = (if isColour (text.take n) then text.take n else []) ++ cleanText (text.drop n) :=
  fun _ => scan_sequence

theorem other_characters_stand_alone (text : List Char) :
    (∀ n < text.length + 1, isSequence (text.take n) = false) →
      cleanText text = (text.take 1).filter shown ++ cleanText (text.drop 1) :=
  scan_plain

/-! ## Postcondition and correctness -/

structure Post (clean : List Char → List Char) : Prop where
  only_colours_are_left : ∀ text, harmless (clean text)
  only_removes : ∀ text, (clean text).isSublist text
  sequence_is_kept_only_if_a_colour : ∀ text : List Char, ∀ n < text.length + 1, isSequence (text.take n) →
    clean text = (if isColour (text.take n) then text.take n else []) ++ clean (text.drop n)
  other_characters_stand_alone : ∀ text : List Char, (∀ n < text.length + 1, isSequence (text.take n) = false) →
    clean text = (text.take 1).filter shown ++ clean (text.drop 1)

theorem correct : Post cleanText :=
  ⟨only_colours_are_left, only_removes, sequence_is_kept_only_if_a_colour, other_characters_stand_alone⟩

theorem unique (clean : List Char → List Char) (h : Post clean) : ∀ text, Pre text → clean text = cleanText text := by
  rintro text -
  induction text using text_induction with
  | nil => exact List.sublist_nil.1 (List.isSublist_iff_sublist.1 (h.only_removes []))
  | sequence text n b s ih =>
    rw [h.sequence_is_kept_only_if_a_colour text n b s, sequence_is_kept_only_if_a_colour text n b s, ih]
  | plain text s ih => rw [h.other_characters_stand_alone text s, other_characters_stand_alone text s, ih]

/-! ## Imperative version -/

def cleanTextImp (text : List Char) : List Char := Id.run do
  if text = [] then return []
  return scan 0 text

#guard cleanTextImp "\x1b[Aup".toList = "up".toList

theorem imp_eq (text : List Char) : cleanTextImp text = cleanText text := by cases text <;> rfl

end TerminalEscapes
