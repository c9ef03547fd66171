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
open MaxStack

namespace Gold

structure Effect where
  pops : Nat
  pushes : Nat

def depthAt (code : List Effect) (entry i : Nat) : Int :=
  entry + ((code.take i).map fun e => (e.pushes : Int) - e.pops).sum

def accepted_iff (g : List Effect → Nat → Nat → Option Nat) : Prop :=
  ∀ (code : List Effect) (entry results : Nat),
    (g code entry results).isSome = true ↔
      (∀ (i : Nat),
          i < code.length → (↑(code.getD i { pops := 0, pushes := 0 }).pops : Int) ≤ depthAt code entry i) ∧
        depthAt code entry code.length = (↑results : Int)

def never_deeper (g : List Effect → Nat → Nat → Option Nat) : Prop :=
  ∀ (code : List Effect) (entry results m : Nat),
    g code entry results = some m → ∀ (i : Nat), i ≤ code.length → depthAt code entry i ≤ (↑m : Int)

def depth_reached (g : List Effect → Nat → Nat → Option Nat) : Prop :=
  ∀ (code : List Effect) (entry results m : Nat),
    g code entry results = some m → ∃ (i : Nat), i ≤ code.length ∧ depthAt code entry i = (↑m : Int)

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Effect → Int → Int → Option Int) : Prop where
  accepted_valid : ∀ (code : List Effect) (n r m : Int), f code n r = some m → Valid code n r
  accepted_peak : ∀ (code : List Effect) (n r m : Int), f code n r = some m → IsPeak code n m
  correct : ∀ (code : List Effect) (n r : Int), Pre code n r → Post code n r (f code n r)

def toEffect (x : Gold.Effect) : Effect :=
  { pops := ↑x.pops, pushes := ↑x.pushes }

/-- On valid inputs, the conversions around your function lose nothing. -/
def Fits (f : List Effect → Int → Int → Option Int) : Prop :=
  ∀ (a : List Gold.Effect) (a_1 a_2 : Nat),
    match f (List.map toEffect a) ↑a_1 ↑a_2 with
    | none => True
    | some val => 0 ≤ val

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Effect → Int → Int → Option Int) (a : List Gold.Effect) (a_1 : Nat)
    (a_2 : Nat) : Option Nat :=
  match f (List.map toEffect a) ↑a_1 ↑a_2 with
  | none => none
  | some val => some val.toNat

theorem dep (code : List Gold.Effect) (n i : Nat) : depth (code.map toEffect) n i = Gold.depthAt code n i := by
  unfold depth Gold.depthAt
  rw [← List.map_take]
  generalize code.take i = l
  generalize (n : Int) = z
  induction l generalizing z with
  | nil => simp
  | cons a l ih => simp only [List.map_cons, List.foldl_cons, List.sum_cons]; rw [ih]; simp only [toEffect]; omega
theorem nn {f} (h : Stated f) {c} {n : Nat} {r m} (e : f c n r = some m) : 0 ≤ m := by
  have : (n : Int) ≤ m := (h.accepted_peak _ _ _ _ e).1 0
  omega
theorem fits {f} (h : Stated f) : Fits f := by
  intro a n r; split
  · trivial
  · next e => exact nn h e
theorem pk {f} (h : Stated f) {c n r m} (e : adapt f c n r = some m) : IsPeak (c.map toEffect) n m := by
  unfold adapt at e; split at e
  · cases e
  · next v hv => cases e; rw [Int.toNat_of_nonneg (nn h hv)]; exact h.accepted_peak _ _ _ _ hv

theorem accepted_iff_refuted : ¬ (∀ (f : List Effect → Int → Int → Option Int) (h : Stated f),
    Fits f ∧ Gold.accepted_iff (adapt f)) := by
  intro H
  have := ((H (fun _ _ _ => none) ⟨by simp, by simp, by simp [Post]⟩).2 [] 0 0).2 (by simp [Gold.depthAt])
  simp [adapt] at this

theorem never_deeper (f : List Effect → Int → Int → Option Int) (h : Stated f) :
    Fits f ∧ Gold.never_deeper (adapt f) := by
  refine ⟨fits h, fun c n r m e i _ => ?_⟩
  rw [← dep]; exact (pk h e).1 i

theorem depth_reached (f : List Effect → Int → Int → Option Int) (h : Stated f) :
    Fits f ∧ Gold.depth_reached (adapt f) := by
  refine ⟨fits h, fun c n r m e => ?_⟩
  obtain ⟨i, hi⟩ := (pk h e).2
  rw [dep] at hi
  by_cases l : i ≤ c.length
  · exact ⟨i, l, hi⟩
  · refine ⟨c.length, Nat.le_refl _, ?_⟩
    rw [← hi]; unfold Gold.depthAt
    rw [List.take_length, List.take_of_length_le (by omega)]

end Round2
end
