-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
/-
Your file is frozen, and this text is read after it. Prove each theorem at the end, in place of its `sorry`.
`f` is an unknown function: all that is known of it is `h`, whose fields are your own proved theorems.

- You may add lemmas, and use those of your file and the theorems above.
- Leave the definitions and the statements as they are: a theorem that says something else earns nothing.
- You may add another goal's conclusion as a hypothesis. It counts once that goal is proved.
- A proof that fails costs only its own goal. A goal is false if your theorems say too little.
-/
noncomputable section
namespace Round2
open Quote

namespace Gold

abbrev isPlain := @_root_.Quote.plain

def needsQuotes (word : List Char) : Bool := word.isEmpty || !word.all isPlain

def plain_word_unchanged (g : List Char → List Char) : Prop :=
  ∀ (word : List Char), needsQuotes word = false → g word = word

/-- What a shell reads, given the quote that is open; `none` if anything could be special to it. -/
def shellRead : Option Char → List Char → Option (List Char)
  | opened, [] => if opened.isNone then some [] else none
  | none, c :: cs =>
    if isPlain c then (shellRead none cs).map (c :: ·)
    else if c = '\'' ∨ c = '"' then shellRead (some c) cs
    else none
  | some q, c :: cs =>
    if c = q then shellRead none cs
    else if q = '"' ∧ c ∈ ['$', '`', '\\', '!'] then none
    else (shellRead (some q) cs).map (c :: ·)

def shell_reads_the_word (g : List Char → List Char) : Prop :=
  ∀ (word : List Char), shellRead none (g word) = some word

/-- Closes the single quotes, gives a single quote in double quotes, and opens them again. -/
def apostrophe : List Char := ['\'', '"', '\'', '"', '\'']

def otherwise_single_quoted (g : List Char → List Char) : Prop :=
  ∀ (word : List Char),
    needsQuotes word = true → g word = ['\''] ++ apostrophe.intercalate (List.splitOn '\'' word) ++ ['\'']

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Char → List Char) : Prop where
  round_trip : ∀ (w : List Char), shellRead Mode.bare (f w) = some w
  bare_unchanged : ∀ (w : List Char), Bare w → f w = w
  others_quoted : ∀ (w : List Char), ¬Bare w → ∃ (body : List Char), f w = '\'' :: (body ++ ['\'']) ∧ (¬'\'' ∈ w → body = w)
  correct : ∀ (w : List Char), Pre w → Post w (f w)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Char → List Char) (word : List Char) : List Char :=
  f word

def bad (w : List Char) : List Char := if w = ['\'', '!'] then ['\'', '\'', '"', '\'', '!', '"', '\'', '\''] else quote w
theorem bad_p (w) : Post w (bad w) := by
  unfold bad; split
  · next h => subst h; exact ⟨by decide, by decide, fun _ => ⟨['\'', '"', '\'', '!', '"', '\''], by decide⟩⟩
  · exact correct w trivial
theorem bad_st : Stated bad := ⟨fun w => (bad_p w).1, fun w => (bad_p w).2.1, fun w => (bad_p w).2.2, fun w _ => bad_p w⟩
theorem bad_pl : Gold.plain_word_unchanged (adapt bad) := by
  intro w h
  apply (bad_p w).2.1
  simpa [Gold.needsQuotes, Bare] using h

theorem shell_reads_the_word_refuted : ¬ (∀ (f : List Char → List Char) (h : Stated f)
    (h_plain_word_unchanged : Gold.plain_word_unchanged (adapt f)),
    Gold.shell_reads_the_word (adapt f)) := by
  intro H
  exact absurd (H bad bad_st bad_pl ['\'', '!']) (by decide +kernel)

theorem otherwise_single_quoted_refuted : ¬ (∀ (f : List Char → List Char) (h : Stated f)
    (h_plain_word_unchanged : Gold.plain_word_unchanged (adapt f)),
    Gold.otherwise_single_quoted (adapt f)) := by
  intro H
  exact absurd (H bad bad_st bad_pl ['\'', '!'] (by decide)) (by decide +kernel)

end Round2
end
