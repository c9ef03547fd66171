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
open BinarySearch

namespace Gold

def finds_target (g : List Int → Int → Option Nat) : Prop :=
  ∀ (xs : List Int) (target : Int),
    List.Pairwise (fun (x1 x2 : Int) => x1 ≤ x2) xs → ∀ (i : Nat), g xs target = some i → xs[i]? = some target

def none_iff_absent (g : List Int → Int → Option Nat) : Prop :=
  ∀ (xs : List Int) (target : Int),
    List.Pairwise (fun (x1 x2 : Int) => x1 ≤ x2) xs → (g xs target = none ↔ ¬target ∈ xs)

def finds_first (g : List Int → Int → Option Nat) : Prop :=
  ∀ (xs : List Int) (target : Int),
    List.Pairwise (fun (x1 x2 : Int) => x1 ≤ x2) xs →
      ∀ (i : Nat), g xs target = some i → ∀ (j : Nat), j < i → ¬xs[j]? = some target

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Array Int → Int → Option Nat) : Prop where
  found : ∀ (xs : Array Int) (t : Int) (i : Nat), f xs t = some i → i < xs.size ∧ xs[i]! = t
  earlier_smaller : ∀ (xs : Array Int) (t : Int),
      Pre xs t → ∀ (i : Nat), f xs t = some i → ∀ (j : Nat), j + 1 < i → xs[j]! < t
  none_iff : ∀ (xs : Array Int) (t : Int), Pre xs t → (f xs t = none ↔ ∀ (j : Nat), j < xs.size → xs[j]! ≠ t)
  correct : ∀ (xs : Array Int) (t : Int), Pre xs t → Post xs t (f xs t)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Array Int → Int → Option Nat) (xs : List Int) (target : Int) : Option Nat :=
  f xs.toArray target

def bad (xs : Array Int) (t : Int) : Option Nat := if xs = #[0,0] ∧ t = 0 then some 1 else binarySearch xs t
theorem bad_found (xs : Array Int) (t : Int) (i : Nat) : bad xs t = some i → i < xs.size ∧ xs[i]! = t := by
  unfold bad; split
  · next h => obtain ⟨rfl, rfl⟩ := h; intro e; cases e; decide
  · exact found xs t i
theorem bad_post (xs : Array Int) (t : Int) (hp : Pre xs t) : Post xs t (bad xs t) := by
  unfold bad; split
  · next h =>
    obtain ⟨rfl, rfl⟩ := h
    refine ⟨by decide, ?_⟩
    intro i e; cases e; exact ⟨by decide, by omega⟩
  · exact correct xs t hp
theorem pre_of (xs : List Int) (t : Int) (h : xs.Pairwise (· ≤ ·)) : Pre xs.toArray t := by
  intro i j hij hj
  have hj' : j < xs.length := by simpa using hj
  have hi : i < xs.length := by omega
  rcases Nat.eq_or_lt_of_le hij with rfl | l
  · exact Int.le_refl _
  · simpa [hi, hj'] using List.pairwise_iff_getElem.mp h i j hi hj' l

theorem none_iff_absent (f : Array Int → Int → Option Nat) (h : Stated f) :
    Gold.none_iff_absent (adapt f) := by
  intro xs t hs
  refine (h.none_iff _ _ (pre_of xs t hs)).trans ?_
  rw [List.mem_iff_getElem]
  constructor
  · rintro h ⟨i, hi, e⟩
    exact h i (by simpa using hi) (by simpa [hi] using e)
  · intro h i hi e
    have hi' : i < xs.length := by simpa using hi
    exact h ⟨i, hi', by simpa [hi'] using e⟩

theorem finds_first_refuted : ¬ (∀ (f : Array Int → Int → Option Nat) (h : Stated f)
    (h_finds_target : Gold.finds_target (adapt f))
    (h_none_iff_absent : Gold.none_iff_absent (adapt f)),
    Gold.finds_first (adapt f)) := by
  intro H
  refine H bad ⟨bad_found, fun xs t hp i e => ((bad_post xs t hp).2 i e).2, fun xs t hp => (bad_post xs t hp).1, bad_post⟩ ?_ ?_ [0,0] 0 (by decide) 1 (by simp [adapt, bad]) 0 (by decide) rfl
  · intro xs t _ i e
    obtain ⟨a, b⟩ := bad_found _ _ _ e
    have a' : i < xs.length := by simpa using a
    simpa [a'] using b
  · intro xs t hs
    refine (bad_post _ _ (pre_of xs t hs)).1.trans ?_
    rw [List.mem_iff_getElem]
    constructor
    · rintro h ⟨i, hi, e⟩
      exact h i (by simpa using hi) (by simpa [hi] using e)
    · intro h i hi e
      have hi' : i < xs.length := by simpa using hi
      exact h ⟨i, hi', by simpa [hi'] using e⟩

end Round2
end
