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
open FinalRights

namespace Gold

def within_issued (g : List Int → List (List Int) → List Int) : Prop :=
  ∀ (issued : List Int) (links : List (List Int)), (g issued links).Sublist issued

def insecure (g : List Int → List (List Int) → List Int) : Prop :=
  ∃ (issued : List Int),
    ∃ (links : List (List Int)),
      True ∧ ¬∀ (link : List Int), link ∈ links → ∀ (right : Int), right ∈ g issued links → right ∈ link

def passed_on (g : List Int → List (List Int) → List Int) : Prop :=
  ∀ (issued : List Int) (links : List (List Int)) (right : Int),
    right ∈ issued →
      (∀ (link : List Int), link ∈ links.getLast? → right ∈ link) →
        List.count right (g issued links) = List.count right issued

def last_link_binds (g : List Int → List (List Int) → List Int) : Prop :=
  ∀ (issued : List Int) (links : List (List Int)) (link : List Int),
    link ∈ links.getLast? → ∀ (right : Int), right ∈ g issued links → right ∈ link

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Int → List (List Int) → List Int) : Prop where
  narrowing_fails : ∃ (issued : List Int),
      ∃ (links : List (List Int)),
        Pre issued links ∧ ¬∀ (x : Int), x ∈ f issued links → ∀ (link : List Int), link ∈ links → x ∈ link
  no_links : ∀ (issued : List Int), f issued [] = issued
  last_link_decides : ∀ (issued : List Int) (earlier : List (List Int)) (last : List Int),
      f issued (earlier ++ [last]) = List.filter (fun (x : Int) => decide (x ∈ last)) issued
  finalRights_sublist : ∀ (issued : List Int) (links : List (List Int)), (f issued links).Sublist issued
  common_rights_kept : ∀ (issued : List Int) (links : List (List Int)) (x : Int),
      (∀ (link : List Int), link ∈ links → x ∈ link) → List.count x (f issued links) = List.count x issued
  finalRights_correct : ∀ (issued : List Int) (links : List (List Int)), Pre issued links → Post issued links (f issued links)
  finalRights_unique : ∀ (issued : List Int) (links : List (List Int)) (r : List Int),
      Pre issued links → Post issued links r → r = f issued links

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Int → List (List Int) → List Int) (issued : List Int)
    (links : List (List Int)) : List Int :=
  f issued links


theorem passed_on (f : List Int → List (List Int) → List Int) (h : Stated f)
    (h_within_issued : Gold.within_issued (adapt f))
    (h_insecure : Gold.insecure (adapt f)) :
    Gold.passed_on (adapt f) := by
  intro is ls r _ hl
  unfold adapt
  rcases List.eq_nil_or_concat ls with rfl | ⟨l, a, rfl⟩
  · rw [h.no_links]
  · rw [List.concat_eq_append, h.last_link_decides]
    exact List.count_filter (by simpa using hl a (by simp))

theorem last_link_binds (f : List Int → List (List Int) → List Int) (h : Stated f)
    (h_within_issued : Gold.within_issued (adapt f))
    (h_insecure : Gold.insecure (adapt f)) :
    Gold.last_link_binds (adapt f) := by
  intro is ls l hl r hr
  obtain ⟨ys, rfl⟩ := List.getLast?_eq_some_iff.mp hl
  rw [adapt, h.last_link_decides] at hr
  simpa using (List.mem_filter.mp hr).2

end Round2
end
