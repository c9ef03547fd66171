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
open Quickselect

namespace Gold

def none_iff_out_of_range (g : List Int → Nat → Option Int) : Prop :=
  ∀ (xs : List Int) (k : Nat), g xs k = none ↔ xs.length ≤ k

def is_member (g : List Int → Nat → Option Int) : Prop :=
  ∀ (xs : List Int) (k : Nat) (v : Int), g xs k = some v → v ∈ xs

def has_rank_1 (g : List Int → Nat → Option Int) : Prop :=
  ∀ (xs : List Int) (k : Nat) (v : Int),
    g xs k = some v → List.countP (fun (x : Int) => decide (x < v)) xs ≤ k

def has_rank_2 (g : List Int → Nat → Option Int) : Prop :=
  ∀ (xs : List Int) (k : Nat) (v : Int),
    g xs k = some v → k < List.countP (fun (x : Int) => decide (x ≤ v)) xs

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Int → Nat → Option Int) : Prop where
  quickselect_sorted : ∀ (xs : List Int) (k : Nat) (ys : List Int),
      ys.Perm xs → List.Pairwise (fun (x1 x2 : Int) => x1 ≤ x2) ys → f xs k = ys[k]?
  quickselect_none : ∀ (xs : List Int) (k : Nat), f xs k = none ↔ xs.length ≤ k
  quickselect_correct : ∀ (xs : List Int) (k : Nat), Pre xs k → Post xs k (f xs k)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Int → Nat → Option Int) (xs : List Int) (k : Nat) : Option Int :=
  f xs k

theorem key {f} (h : Stated f) {xs k v} (e : adapt f xs k = some v) :
    ∃ a b : List Int, (a ++ v :: b).Perm xs ∧ a.length = k ∧ (∀ x ∈ a, x ≤ v) ∧ ∀ x ∈ b, v ≤ x := by
  have hs : (xs.mergeSort fun a b => decide (a ≤ b)).Pairwise (· ≤ ·) :=
    (List.pairwise_mergeSort (le := fun a b : Int => decide (a ≤ b)) (by intro a b c; simp; omega) (by intro a b; simp; omega) xs).imp (by simp)
  have hp := List.mergeSort_perm xs fun a b => decide (a ≤ b)
  generalize xs.mergeSort _ = ys at hs hp
  rw [adapt, h.quickselect_sorted xs k ys hp hs] at e
  obtain ⟨hk, hv⟩ := List.getElem?_eq_some_iff.mp e
  have d : ys.take k ++ v :: ys.drop (k+1) = ys := by rw [← hv, ← List.drop_eq_getElem_cons hk, List.take_append_drop]
  rw [← d] at hs hp
  obtain ⟨_, p, q⟩ := List.pairwise_append.mp hs
  exact ⟨_, _, hp, by rw [List.length_take]; omega, fun x hx => q x hx v List.mem_cons_self, (List.pairwise_cons.mp p).1⟩

theorem is_member (f : List Int → Nat → Option Int) (h : Stated f)
    (h_none_iff_out_of_range : Gold.none_iff_out_of_range (adapt f)) :
    Gold.is_member (adapt f) := by
  intro xs k v e
  obtain ⟨a, b, p, _⟩ := key h e
  exact p.mem_iff.mp (by simp)

theorem has_rank_1 (f : List Int → Nat → Option Int) (h : Stated f)
    (h_none_iff_out_of_range : Gold.none_iff_out_of_range (adapt f)) :
    Gold.has_rank_1 (adapt f) := by
  intro xs k v e
  obtain ⟨a, b, p, rfl, _, hb⟩ := key h e
  rw [← p.countP_eq, List.countP_append, (List.countP_eq_zero (l := v :: b)).mpr (by simpa using hb)]
  exact List.countP_le_length

theorem has_rank_2 (f : List Int → Nat → Option Int) (h : Stated f)
    (h_none_iff_out_of_range : Gold.none_iff_out_of_range (adapt f)) :
    Gold.has_rank_2 (adapt f) := by
  intro xs k v e
  obtain ⟨a, b, p, rfl, ha, _⟩ := key h e
  rw [← p.countP_eq, List.countP_append, (List.countP_eq_length (l := a)).mpr (by simpa using ha), List.countP_cons_of_pos (by simp)]
  omega

end Round2
end
