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
open Knapsack

namespace Gold

def weight (chosen : List (Nat × Nat)) : Nat := (chosen.map (·.1)).sum

def value (chosen : List (Nat × Nat)) : Nat := (chosen.map (·.2)).sum

def attained (g : List (Nat × Nat) → Nat → Nat) : Prop :=
  ∀ (items : List (Nat × Nat)) (capacity : Nat),
    capacity ≤ 1000 →
      ∃ (chosen : List (Nat × Nat)),
        chosen.Sublist items ∧ weight chosen ≤ capacity ∧ value chosen = g items capacity

def none_better (g : List (Nat × Nat) → Nat → Nat) : Prop :=
  ∀ (items : List (Nat × Nat)) (capacity : Nat),
    capacity ≤ 1000 →
      ∀ (chosen : List (Nat × Nat)),
        chosen.Sublist items → weight chosen ≤ capacity → value chosen ≤ g items capacity

def takes_all_that_fits (g : List (Nat × Nat) → Nat → Nat) : Prop :=
  ∀ (items : List (Nat × Nat)) (capacity : Nat),
    capacity ≤ 1000 → weight items ≤ capacity → g items capacity = value items

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Item → Nat → Nat) : Prop where
  attained : ∀ (items : List Item) (c : Nat),
      ∃ (s : List Item), s.Sublist items ∧ totalWeight s ≤ c ∧ totalValue s = f items c
  optimal : ∀ (items : List Item) (c : Nat) (s : List Item),
      s.Sublist items → totalWeight s < c → totalValue s ≤ f items c
  correct : ∀ (items : List Item) (c : Nat), Pre items c → Post items c (f items c)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Item → Nat → Nat) (items : List (Nat × Nat)) (capacity : Nat) : Nat :=
  f (List.map (fun (x : Nat × Nat) => { weight := x.fst, value := x.snd }) items) capacity

def bad (items : List Item) (c : Nat) : Nat := if c = 0 then 0 else knapsack items c
theorem bad_post (items c) : Post items c (bad items c) := by
  unfold bad; split
  · exact ⟨⟨[], by simp, Nat.zero_le _, rfl⟩, by intros; omega⟩
  · exact ⟨Knapsack.attained items c, optimal items c⟩
theorem bad_st : Stated bad := ⟨fun i c => (bad_post i c).1, fun i c => (bad_post i c).2, fun i c _ => bad_post i c⟩

theorem attained (f : List Item → Nat → Nat) (h : Stated f) :
    Gold.attained (adapt f) := by
  intro items c _
  obtain ⟨s, a, b, d⟩ := h.attained (items.map fun x => ⟨x.1, x.2⟩) c
  obtain ⟨l, hl, rfl⟩ := List.sublist_map_iff.mp a
  simp only [totalWeight, totalValue, List.map_map] at b d
  exact ⟨l, hl, b, d⟩

theorem none_better_refuted : ¬ (∀ (f : List Item → Nat → Nat) (h : Stated f),
    Gold.none_better (adapt f)) := by
  intro H
  exact absurd (H bad bad_st [(0,1)] 0 (by decide) [(0,1)] (.refl _) (by decide)) (by decide)

theorem takes_all_that_fits_refuted : ¬ (∀ (f : List Item → Nat → Nat) (h : Stated f),
    Gold.takes_all_that_fits (adapt f)) := by
  intro H
  exact absurd (H bad bad_st [(0,1)] 0 (by decide) (by decide)) (by decide)

end Round2
end
