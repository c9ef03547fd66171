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
open SplitSeconds

namespace Gold

def same_duration (g : Nat → Nat × Nat × Nat) : Prop :=
  ∀ (total : Nat), 3600 * (g total).fst + 60 * (g total).snd.fst + (g total).snd.snd = total

def minutes_below_sixty (g : Nat → Nat × Nat × Nat) : Prop :=
  ∀ (total : Nat), (g total).snd.fst < 60

def seconds_below_sixty (g : Nat → Nat × Nat × Nat) : Prop :=
  ∀ (total : Nat), (g total).snd.snd < 60

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Int → Int × Int × Int) : Prop where
  recombine : ∀ (t : Int), 3600 * (f t).fst + 60 * (f t).snd.fst + (f t).snd.snd = t
  hours_nonneg : ∀ (t : Int), Pre t → 0 ≤ (f t).fst
  minutes_range : ∀ (t : Int), 0 ≤ (f t).snd.fst ∧ (f t).snd.fst < 60
  seconds_range : ∀ (t : Int), 0 ≤ (f t).snd.snd ∧ (f t).snd.snd ≤ 60
  correct : ∀ (t : Int), Pre t → Post t (f t)

/-- On valid inputs, the conversions around your function lose nothing. -/
def Fits (f : Int → Int × Int × Int) : Prop :=
  ∀ (total : Nat), 0 ≤ (f ↑total).fst ∧ 0 ≤ (f ↑total).snd.fst ∧ 0 ≤ (f ↑total).snd.snd

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Int → Int × Int × Int) (total : Nat) : Nat × Nat × Nat :=
  ((f ↑total).fst.toNat, (f ↑total).snd.fst.toNat, (f ↑total).snd.snd.toNat)

def bad (t : Int) : Int × Int × Int := if t = 60 then (0,0,60) else splitSeconds t
theorem bad_p (t : Int) : 3600 * (bad t).1 + 60 * (bad t).2.1 + (bad t).2.2 = t ∧ (0 ≤ t → 0 ≤ (bad t).1) ∧ (0 ≤ (bad t).2.1 ∧ (bad t).2.1 < 60) ∧ 0 ≤ (bad t).2.2 ∧ (bad t).2.2 ≤ 60 := by
  unfold bad; split
  · next h => subst h; decide
  · exact ⟨recombine t, hours_nonneg t, minutes_range t, seconds_range t⟩

theorem seconds_below_sixty_refuted : ¬ (∀ (f : Int → Int × Int × Int) (h : Stated f) (h_Fits : Fits f)
    (h_same_duration : Gold.same_duration (adapt f))
    (h_minutes_below_sixty : Gold.minutes_below_sixty (adapt f)),
    Gold.seconds_below_sixty (adapt f)) := by
  intro H
  refine absurd (H bad ⟨fun t => (bad_p t).1, fun t => (bad_p t).2.1, fun t => (bad_p t).2.2.1, fun t => (bad_p t).2.2.2, fun t h => ⟨(bad_p t).1, (bad_p t).2.1 h, (bad_p t).2.2⟩⟩ ?_ ?_ ?_ 60) (by decide)
  · intro t; have := bad_p t; omega
  · intro t; have := bad_p t; simp only [adapt]; omega
  · intro t; have := bad_p t; simp only [adapt]; omega

end Round2
end
