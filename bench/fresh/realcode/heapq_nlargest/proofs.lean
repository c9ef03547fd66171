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
open NLargest

namespace Gold

def how_many (g : Int → List Int → List Int) : Prop :=
  ∀ (n : Int) (values : List Int), (g n values).length = min n.toNat values.length

def descending (g : Int → List Int → List Int) : Prop :=
  ∀ (n : Int) (values : List Int), List.Pairwise (fun (x1 x2 : Int) => x1 ≥ x2) (g n values)

def drawn_from_values (g : Int → List Int → List Int) : Prop :=
  ∀ (n : Int) (values : List Int) (x : Int), x ∈ g n values → List.count x (g n values) ≤ List.count x values

def nothing_larger_left_out (g : Int → List Int → List Int) : Prop :=
  ∀ (n : Int) (values : List Int) (x : Int),
    x ∈ values → List.count x (g n values) < List.count x values → ∀ (y : Int), y ∈ g n values → x ≤ y

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Int → List Int → List Int) : Prop where
  size : ∀ (n : Int) (vs : List Int), (f n vs).length = min n.toNat vs.length
  largest_first : ∀ (n : Int) (vs : List Int), List.Pairwise (fun (x1 x2 : Int) => x1 ≥ x2) (f n vs)
  drawn_from : ∀ (n : Int) (vs : List Int) (v : Int), List.count v (f n vs) ≤ List.count v vs
  dominates : ∀ (n : Int) (vs : List Int) (v : Int), v ∈ vs → ¬v ∈ f n vs → ∀ (x : Int), x ∈ f n vs → v ≤ x
  correct : ∀ (n : Int) (vs : List Int), Pre n vs → Post n vs (f n vs)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Int → List Int → List Int) (n : Int) (values : List Int) : List Int :=
  f n values

def bad (n : Int) (l : List Int) : List Int := if n = 2 ∧ l = [5,5,2] then [5,2] else nLargest n l
theorem bad_p (n l) : Post n l (bad n l) := by
  unfold bad; split
  · next h =>
    obtain ⟨rfl, rfl⟩ := h
    exact ⟨by decide, by decide, fun v => List.Sublist.count_le v (by decide), by decide⟩
  · exact correct n l trivial

theorem nothing_larger_left_out_refuted : ¬ (∀ (f : Int → List Int → List Int) (h : Stated f)
    (h_how_many : Gold.how_many (adapt f))
    (h_descending : Gold.descending (adapt f))
    (h_drawn_from_values : Gold.drawn_from_values (adapt f)),
    Gold.nothing_larger_left_out (adapt f)) := by
  intro H
  exact absurd (H bad ⟨fun n l => (bad_p n l).1, fun n l => (bad_p n l).2.1, fun n l => (bad_p n l).2.2.1, fun n l => (bad_p n l).2.2.2, fun n l _ => bad_p n l⟩ (fun n l => (bad_p n l).1) (fun n l => (bad_p n l).2.1) (fun n l x _ => (bad_p n l).2.2.1 x) 2 [5,5,2] 5 (by decide) (by decide) 2 (by decide)) (by decide)

end Round2
end
