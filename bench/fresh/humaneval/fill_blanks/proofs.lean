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
open FillBlanks

namespace Gold

def none_iff_miscounted (g : List Char → List Char → Option (List Char)) : Prop :=
  ∀ (puzzle letters : List Char), g puzzle letters = none ↔ List.count '_' puzzle ≠ letters.length

def same_length (g : List Char → List Char → Option (List Char)) : Prop :=
  ∀ (puzzle letters word : List Char), g puzzle letters = some word → word.length = puzzle.length

def blanks_take_letters_in_order (g : List Char → List Char → Option (List Char)) : Prop :=
  ∀ (puzzle letters word : List Char),
    g puzzle letters = some word →
      ∀ (i : Nat),
        i < puzzle.length → puzzle[i]? = some '_' → word[i]? = letters[List.count '_' (List.take i puzzle)]?

def given_characters_stay (g : List Char → List Char → Option (List Char)) : Prop :=
  ∀ (puzzle letters word : List Char),
    g puzzle letters = some word →
      ∀ (i : Nat), i < puzzle.length → puzzle[i]? ≠ some '_' → word[i]? = puzzle[i]?

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : String → String → Option String) : Prop where
  correct : ∀ (puzzle letters : String), Pre puzzle letters → Post puzzle letters (f puzzle letters)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : String → String → Option String) (puzzle : List Char) (letters : List Char) : Option (List Char) :=
  match f (String.ofList puzzle) (String.ofList letters) with
  | none => none
  | some val => some val.toList

theorem given_characters_stay (f : String → String → Option String) (h : Stated f)
    (h_none_iff_miscounted : Gold.none_iff_miscounted (adapt f))
    (h_same_length : Gold.same_length (adapt f))
    (h_blanks_take_letters_in_order : Gold.blanks_take_letters_in_order (adapt f)) :
    Gold.given_characters_stay (adapt f) := by
  intro p l w e i hi hn
  unfold adapt at e
  split at e
  · cases e
  · next s hs =>
    have k := (h.correct (String.ofList p) (String.ofList l) trivial).2 s hs
    rw [String.toList_ofList, String.toList_ofList, Option.some.inj e] at k
    rw [List.getElem?_eq_getElem hi] at hn ⊢
    rw [k.2 i hi, if_neg (fun c => hn (congrArg some c))]

end Round2
end
