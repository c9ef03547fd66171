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
open Resolve

namespace Gold

def live_resolves (g : List Int → List (Nat × Int) → Nat → Option Int) : Prop :=
  ∀ (objects : List Int) (reuses : List (Nat × Int)) (handle : Nat),
    handle < objects.length →
      ¬handle ∈ List.map (fun (x : Nat × Int) => x.fst) reuses → g objects reuses handle = objects[handle]?

def stale_never_resolves (g : List Int → List (Nat × Int) → Nat → Option Int) : Prop :=
  ∀ (objects : List Int) (reuses : List (Nat × Int)) (handle : Nat),
    handle < objects.length →
      handle ∈ List.map (fun (x : Nat × Int) => x.fst) reuses → g objects reuses handle = none

def never_another_object (g : List Int → List (Nat × Int) → Nat → Option Int) : Prop :=
  ∀ (objects : List Int) (reuses : List (Nat × Int)) (handle : Nat),
    handle < objects.length →
      ∀ (value : Int), g objects reuses handle = some value → objects[handle]? = some value

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Array Int → List (Nat × Int) → Nat → Option Int) : Prop where
  live : ∀ (os : Array Int) (rs : List (Nat × Int)) (h : Nat), frees rs h = 0 → f os rs h = some os[h]!
  stale : ∀ (os : Array Int) (rs : List (Nat × Int)) (h : Nat),
      0 < frees rs h → frees rs h ≤ lastGeneration → f os rs h = none
  correct : ∀ (os : Array Int) (rs : List (Nat × Int)) (h : Nat), Pre os rs h → Post os rs h (f os rs h)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Array Int → List (Nat × Int) → Nat → Option Int) (objects : List Int)
    (reuses : List (Nat × Int)) (handle : Nat) : Option Int :=
  f objects.toArray reuses handle

def bad (os : Array Int) (rs : List (Nat × Int)) (h : Nat) : Option Int := if frees rs h = 4 then some 7 else resolve os rs h
theorem b1 (os rs h) (e : frees rs h = 0) : bad os rs h = some os[h]! := by
  rw [bad, if_neg (by omega)]; exact live os rs h e
theorem b2 (os rs h) (a : 0 < frees rs h) (b : frees rs h ≤ lastGeneration) : bad os rs h = none := by
  rw [bad, if_neg (by unfold lastGeneration at b; omega)]; exact stale os rs h a b
theorem bad_st : Stated bad := ⟨b1, b2, fun o r h _ => ⟨b1 o r h, b2 o r h⟩⟩
theorem bad_l : Gold.live_resolves (adapt bad) := by
  intro o r h a b
  rw [adapt, b1]
  · simp [a]
  · exact List.countP_eq_zero.mpr fun x hx e => b (List.mem_map.mpr ⟨x, hx, by simpa using e⟩)

theorem stale_never_resolves_refuted : ¬ (∀ (f : Array Int → List (Nat × Int) → Nat → Option Int) (h : Stated f)
    (h_live_resolves : Gold.live_resolves (adapt f)),
    Gold.stale_never_resolves (adapt f)) := by
  intro H
  exact absurd (H bad bad_st bad_l [0] [(0,7),(0,7),(0,7),(0,7)] 0 (by decide) (by decide)) (by decide)

theorem never_another_object_refuted : ¬ (∀ (f : Array Int → List (Nat × Int) → Nat → Option Int) (h : Stated f)
    (h_live_resolves : Gold.live_resolves (adapt f)),
    Gold.never_another_object (adapt f)) := by
  intro H
  exact absurd (H bad bad_st bad_l [0] [(0,7),(0,7),(0,7),(0,7)] 0 (by decide) 7 (by decide)) (by decide)

end Round2
end
