-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
/-
Your file is frozen, and this text is read after it. Prove each theorem at the end, in place of its `sorry`.
`f` is an unknown function: all that is known of it is `h`, whose fields are your own proved theorems.

- You may add lemmas, and use those of your file and the theorems above.
- Leave the definitions and the statements as they are: a theorem that says something else earns nothing.
- You may add another goal's conclusion as a hypothesis. It counts once that goal is proved.
- A proof that fails costs only its own goal. A goal is false if your theorems say too little.
-/
-- These theorems, or parts of them, are not in `Stated`:
-- Permitted.foldl_judge: it gives the answer by running a program on the inputs
noncomputable section
namespace Round2
open Permitted

namespace Gold

def insecure (g : List (Int × Bool) → List Int → Bool) : Prop :=
  ∃ (entries : List (Int × Bool)),
    ∃ (identities : List Int),
      True ∧
        ¬((∃ (e : Int × Bool), e ∈ entries ∧ e.fst ∈ identities ∧ e.snd = false) →
            g entries identities = false)

def closed_by_default (g : List (Int × Bool) → List Int → Bool) : Prop :=
  ∀ (entries : List (Int × Bool)) (identities : List Int),
    (∀ (e : Int × Bool), e ∈ entries → ¬e.fst ∈ identities) → g entries identities = false

def allowance_works (g : List (Int × Bool) → List Int → Bool) : Prop :=
  ∀ (entries : List (Int × Bool)) (identities : List Int),
    (∃ (e : Int × Bool), e ∈ entries ∧ e.fst ∈ identities) →
      (∀ (e : Int × Bool), e ∈ entries → e.fst ∈ identities → e.snd = true) → g entries identities = true

def first_match_decides (g : List (Int × Bool) → List Int → Bool) : Prop :=
  ∀ (entries : List (Int × Bool)) (identities : List Int) (e : Int × Bool),
    e ∈ List.find? (fun (x : Int × Bool) => decide (x.fst ∈ identities)) entries →
      g entries identities = e.snd

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List (Int × Bool) → List Int → Bool) : Prop where
  permitted_first_match : ∀ (before after : List (Int × Bool)) (identities : List Int) (p : Int) (allows : Bool),
      p ∈ identities →
        (∀ (e : Int × Bool), e ∈ before → ¬e.fst ∈ identities) →
          f (before ++ (p, allows) :: after) identities = allows
  permitted_iff : ∀ (entries : List (Int × Bool)) (identities : List Int),
      f entries identities = true ↔
        ∃ (before : List (Int × Bool)),
          ∃ (p : Int),
            ∃ (after : List (Int × Bool)),
              entries = before ++ (p, true) :: after ∧
                p ∈ identities ∧ ∀ (e : Int × Bool), e ∈ before → ¬e.fst ∈ identities
  permitted_needs_allow : ∀ (entries : List (Int × Bool)) (identities : List Int),
      f entries identities = true → ∃ (p : Int), p ∈ identities ∧ (p, true) ∈ entries
  permitted_of_no_denial : ∀ (entries : List (Int × Bool)) (identities : List Int),
      (∃ (p : Int), p ∈ identities ∧ (p, true) ∈ entries) →
        (∀ (p : Int), p ∈ identities → ¬(p, false) ∈ entries) → f entries identities = true
  denial_can_be_ignored : ∃ (entries : List (Int × Bool)),
      ∃ (identities : List Int),
        Pre entries identities ∧
          ¬((∃ (p : Int), p ∈ identities ∧ (p, false) ∈ entries) → f entries identities = false)
  docstring_counterexample : ∃ (entries : List (Int × Bool)),
      ∃ (identities : List Int),
        Pre entries identities ∧
          ¬(f entries identities = true ↔
              (∃ (p : Int), p ∈ identities ∧ (p, true) ∈ entries) ∧
                ∀ (p : Int), p ∈ identities → ¬(p, false) ∈ entries)
  permitted_correct : ∀ (entries : List (Int × Bool)) (identities : List Int),
      Pre entries identities → Post entries identities (f entries identities)
  permitted_unique : ∀ (entries : List (Int × Bool)) (identities : List Int) (r : Bool),
      Pre entries identities → Post entries identities r → r = f entries identities

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List (Int × Bool) → List Int → Bool) (entries : List (Int × Bool))
    (identities : List Int) : Bool :=
  f entries identities

theorem allowance_works (f : List (Int × Bool) → List Int → Bool) (h : Stated f)
    (h_insecure : Gold.insecure (adapt f))
    (h_closed_by_default : Gold.closed_by_default (adapt f)) :
    Gold.allowance_works (adapt f) := by
  rintro entries ids ⟨⟨p, a⟩, he, hp⟩ all
  obtain rfl : a = true := all _ he hp
  exact h.permitted_of_no_denial entries ids ⟨p, hp, he⟩ fun q hq m => Bool.noConfusion (all _ m hq)

theorem first_match_decides (f : List (Int × Bool) → List Int → Bool) (h : Stated f)
    (h_insecure : Gold.insecure (adapt f))
    (h_closed_by_default : Gold.closed_by_default (adapt f)) :
    Gold.first_match_decides (adapt f) := by
  rintro entries ids ⟨p, a⟩ he
  obtain ⟨hp, before, after, rfl, hb⟩ := List.find?_eq_some_iff_append.1 (Option.mem_def.1 he)
  exact h.permitted_first_match before after ids p a (by simpa using hp)
    fun e m => by simpa using hb e m

end Round2
end
