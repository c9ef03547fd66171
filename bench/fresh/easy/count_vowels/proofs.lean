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
open CountVowels

namespace Gold

def additive (g : List Char → Nat) : Prop :=
  ∀ (text more : List Char), g (text ++ more) = g text + g more

def zero_iff_no_vowel (g : List Char → Nat) : Prop :=
  ∀ (text : List Char), g text = 0 ↔ ∀ (c : Char), c ∈ text → ¬c ∈ vowels

def length_iff_only_vowels (g : List Char → Nat) : Prop :=
  ∀ (text : List Char), g text = text.length ↔ ∀ (c : Char), c ∈ text → c ∈ vowels

def counts_each_vowel (g : List Char → Nat) : Prop :=
  ∀ (text : List Char), g text = List.countP (fun (x : Char) => decide (x ∈ vowels)) text

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : String → Nat) : Prop where
  count_append : ∀ (s t : String), f (s ++ t) = f s + f t
  count_lower : ∀ (s : String), (List.filter (fun (x : Char) => decide (x ∈ vowels)) s.toList).length ≤ f s
  count_upper : ∀ (s : String), f s + (List.filter isOther s.toList).length ≤ s.toList.length
  correct : ∀ (s : String), Pre s → Post s (f s)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : String → Nat) (text : List Char) : Nat :=
  f (String.ofList text)

def bad (s : String) : Nat := s.toList.countP (fun c => !isOther c)
theorem bad_post (s) : Post s (bad s) := by
  unfold Post bad
  generalize s.toList = l
  constructor
  · rw [← List.countP_eq_length_filter]
    apply List.countP_mono_left
    intro x _ hx
    simp only [isOther, hx]; simp
  · induction l with
    | nil => simp
    | cons c l ih => cases h : isOther c <;> simp [h] <;> omega
theorem bad_st : Stated bad := ⟨by simp [bad], fun s => (bad_post s).1, fun s => (bad_post s).2, fun s _ => bad_post s⟩
theorem bad_add : Gold.additive (adapt bad) := by
  intro a b; simp [adapt, bad]
theorem bad_e : adapt bad ['é'] = 1 := by
  simp only [adapt, bad, String.toList_ofList]; decide

theorem zero_iff_no_vowel_refuted : ¬ (∀ (f : String → Nat) (h : Stated f) (h_additive : Gold.additive (adapt f)),
    Gold.zero_iff_no_vowel (adapt f)) := by
  intro H
  have := H bad bad_st bad_add ['é']
  rw [bad_e] at this; revert this; decide

theorem length_iff_only_vowels_refuted : ¬ (∀ (f : String → Nat) (h : Stated f) (h_additive : Gold.additive (adapt f)),
    Gold.length_iff_only_vowels (adapt f)) := by
  intro H
  have := H bad bad_st bad_add ['é']
  rw [bad_e] at this; revert this; decide

theorem counts_each_vowel_refuted : ¬ (∀ (f : String → Nat) (h : Stated f) (h_additive : Gold.additive (adapt f)),
    Gold.counts_each_vowel (adapt f)) := by
  intro H
  have := H bad bad_st bad_add ['é']
  rw [bad_e] at this; revert this; decide

end Round2
end
