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
open Unique

namespace Gold

def no_repeats (g : List Int → List Int) : Prop :=
  ∀ (items : List Int), (g items).Nodup

def invents_nothing (g : List Int → List Int) : Prop :=
  ∀ (items : List Int) (x : Int), x ∈ g items → x ∈ items

def loses_no_value (g : List Int → List Int) : Prop :=
  ∀ (items : List Int) (x : Int), x ∈ items → x ∈ g items

def in_order_of_first_appearance (g : List Int → List Int) : Prop :=
  ∀ (items : List Int), List.Pairwise (fun (a b : Int) => List.idxOf a items < List.idxOf b items) (g items)

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Int → List Int) : Prop where
  mem_unique : ∀ (items : List Int) (v : Int), v ∈ f items ↔ v ∈ items
  nodup_unique : ∀ (items : List Int), (f items).Nodup
  unique_sublist : ∀ (items : List Int), (f items).Sublist items
  correct : ∀ (items : List Int), Pre items → Post items (f items)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Int → List Int) (a : List Int) : List Int :=
  f a

def bad (l : List Int) : List Int := if l = [0,1,0] then [1,0] else unique l
theorem bad_p (l) : Post l (bad l) := by
  unfold bad; split
  · next h => subst h; exact ⟨by intro v; simp; omega, by decide, by decide⟩
  · exact correct l trivial

theorem in_order_of_first_appearance_refuted : ¬ (∀ (f : List Int → List Int) (h : Stated f)
    (h_no_repeats : Gold.no_repeats (adapt f))
    (h_invents_nothing : Gold.invents_nothing (adapt f))
    (h_loses_no_value : Gold.loses_no_value (adapt f)),
    Gold.in_order_of_first_appearance (adapt f)) := by
  intro H
  exact absurd (H bad ⟨fun l => (bad_p l).1, fun l => (bad_p l).2.1, fun l => (bad_p l).2.2, fun l _ => bad_p l⟩ (fun l => (bad_p l).2.1) (fun l x => ((bad_p l).1 x).1) (fun l x => ((bad_p l).1 x).2) [0,1,0]) (by decide)

end Round2
end
