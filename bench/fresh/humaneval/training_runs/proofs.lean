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
open TrainingRuns

namespace Gold

def within_total (g : Nat → Nat → Nat → List Nat) : Prop :=
  ∀ (first longest total : Nat),
    0 < first ∧ first ≤ longest ∧ total ≤ 1000 → (g first longest total).sum ≤ total

def doubles_up_to_longest (g : Nat → Nat → Nat → List Nat) : Prop :=
  ∀ (first longest total : Nat),
    0 < first ∧ first ≤ longest ∧ total ≤ 1000 →
      ∀ (i : Nat),
        i < (g first longest total).length → (g first longest total).getD i 0 = min longest (first * 2 ^ i)

def next_would_not_fit (g : Nat → Nat → Nat → List Nat) : Prop :=
  ∀ (first longest total : Nat),
    0 < first ∧ first ≤ longest ∧ total ≤ 1000 →
      total < (g first longest total).sum + min longest (first * 2 ^ (g first longest total).length)

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Nat → Nat → Nat → List Nat) : Prop where
  starts : ∀ (f_1 L t x : Nat), (f f_1 L t)[0]? = some x → x = f_1
  doubles : ∀ (f_1 L t i x y : Nat), (f f_1 L t)[i]? = some x → (f f_1 L t)[i + 1]? = some y → y = min L (2 * x)
  fits : ∀ (f_1 L t : Nat), Pre f_1 L t → (f f_1 L t).sum ≤ t
  used_up : ∀ (f_1 L t : Nat), Pre f_1 L t → t < (f f_1 L t).sum + L
  correct : ∀ (f_1 L t : Nat), Pre f_1 L t → Post f_1 L t (f f_1 L t)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Nat → Nat → Nat → List Nat) (first : Nat) (longest : Nat) (total : Nat) : List Nat :=
  f first longest total

def bad (f L t : Nat) : List Nat := if f = 1 ∧ L = 2 ∧ t = 1 then [] else trainingRuns f L t
theorem bad_p (f L t) (hp : Pre f L t) : Post f L t (bad f L t) := by
  unfold bad; split
  · next h => obtain ⟨rfl, rfl, rfl⟩ := h; simp [Post]
  · exact correct f L t hp
theorem bad_st : Stated bad := by
  refine ⟨?_, ?_, fun f L t h => (bad_p f L t h).2.2.1, fun f L t h => (bad_p f L t h).2.2.2, bad_p⟩
  · intro f L t; unfold bad; split
    · simp
    · exact starts f L t
  · intro f L t; unfold bad; split
    · simp
    · exact doubles f L t

theorem doubles_up_to_longest (f : Nat → Nat → Nat → List Nat) (h : Stated f)
    (h_within_total : Gold.within_total (adapt f)) :
    Gold.doubles_up_to_longest (adapt f) := by
  intro a L t hp i
  unfold adapt
  induction i with
  | zero =>
    intro hi
    have := h.starts a L t _ (List.getElem?_eq_getElem hi)
    rw [List.getD_eq_getElem?_getD, List.getElem?_eq_getElem hi, Option.getD_some]; omega
  | succ i ih =>
    intro hi
    have hi' : i < (f a L t).length := by omega
    have e := ih hi'
    have := h.doubles a L t i _ _ (List.getElem?_eq_getElem hi') (List.getElem?_eq_getElem hi)
    rw [List.getD_eq_getElem?_getD, List.getElem?_eq_getElem hi', Option.getD_some] at e
    rw [List.getD_eq_getElem?_getD, List.getElem?_eq_getElem hi, Option.getD_some, Nat.pow_succ, ← Nat.mul_assoc]
    omega

theorem next_would_not_fit_refuted : ¬ (∀ (f : Nat → Nat → Nat → List Nat) (h : Stated f)
    (h_within_total : Gold.within_total (adapt f)),
    Gold.next_would_not_fit (adapt f)) := by
  intro H
  exact absurd (H bad bad_st bad_st.fits 1 2 1 (by decide)) (by decide)

end Round2
end
