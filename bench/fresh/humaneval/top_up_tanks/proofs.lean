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
open TopUpTanks

namespace Gold

def same_length (g : List Nat → Nat → Nat → List Nat) : Prop :=
  ∀ (levels : List Nat) (mark supply : Nat), (g levels mark supply).length = levels.length

def never_drains (g : List Nat → Nat → Nat → List Nat) : Prop :=
  ∀ (levels : List Nat) (mark supply i : Nat),
    i < levels.length → levels.getD i 0 ≤ (g levels mark supply).getD i 0

def never_overfills (g : List Nat → Nat → Nat → List Nat) : Prop :=
  ∀ (levels : List Nat) (mark supply i : Nat),
    i < levels.length → (g levels mark supply).getD i 0 ≤ max mark (levels.getD i 0)

def pours_all_it_can (g : List Nat → Nat → Nat → List Nat) : Prop :=
  ∀ (levels : List Nat) (mark supply : Nat),
    (g levels mark supply).sum = levels.sum + min supply (List.map (fun (x : Nat) => mark - x) levels).sum

def nearest_first (g : List Nat → Nat → Nat → List Nat) : Prop :=
  ∀ (levels : List Nat) (mark supply j : Nat),
    j < levels.length →
      levels.getD j 0 < (g levels mark supply).getD j 0 →
        ∀ (i : Nat), i < j → mark ≤ (g levels mark supply).getD i 0

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Nat → Nat → Nat → List Nat) : Prop where
  same_length : ∀ (ls : List Nat) (m s : Nat), (f ls m s).length = ls.length
  bounded : ∀ (ls : List Nat) (m s i : Nat),
      i < ls.length → ls.getD i 0 ≤ (f ls m s).getD i 0 ∧ (f ls m s).getD i 0 ≤ max m (ls.getD i 0)
  within_supply : ∀ (ls : List Nat) (m s : Nat), (f ls m s).sum ≤ ls.sum + s
  nearest_first : ∀ (ls : List Nat) (m s i : Nat),
      i + 1 < ls.length →
        (f ls m s).getD i 0 = ls.getD i 0 + min (m - ls.getD i 0) (s - need (List.take i ls) m)
  correct : ∀ (ls : List Nat) (m s : Nat), Pre ls m s → Post ls m s (f ls m s)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Nat → Nat → Nat → List Nat) (levels : List Nat) (mark : Nat)
    (supply : Nat) : List Nat :=
  f levels mark supply

def bad (l : List Nat) (m s : Nat) : List Nat := if l = [0] ∧ m = 1 ∧ s = 1 then [0] else topUpTanks l m s
theorem bad_p (l m s) : Post l m s (bad l m s) := by
  unfold bad; split
  · next h =>
    obtain ⟨rfl, rfl, rfl⟩ := h
    exact ⟨rfl, by decide, by decide, by simp⟩
  · exact correct l m s trivial
theorem sum_pt (ls r : List Nat) (hl : r.length = ls.length) (hb : ∀ i, i < ls.length → ls.getD i 0 ≤ r.getD i 0) :
    ls.sum ≤ r.sum ∧ ∀ j, ls.sum + r.getD j 0 ≤ r.sum + ls.getD j 0 := by
  induction ls generalizing r with
  | nil => cases r <;> simp_all
  | cons l ls ih =>
    cases r with
    | nil => simp at hl
    | cons x r =>
      have ⟨a, b⟩ := ih r (by simpa using hl) (fun i hi => hb (i+1) (by simpa using hi))
      have c : l ≤ x := hb 0 (by simp)
      simp only [List.sum_cons]
      refine ⟨by omega, fun j => ?_⟩
      cases j with
      | zero => simp only [List.getD_cons_zero]; omega
      | succ j => have := b j; simp only [List.getD_cons_succ]; omega
theorem near (m : Nat) (ls r : List Nat) (s : Nat) (hl : r.length = ls.length) (hb : ∀ i, i < ls.length → ls.getD i 0 ≤ r.getD i 0)
    (hs : r.sum ≤ ls.sum + s)
    (hn : ∀ i, i + 1 < ls.length → r.getD i 0 = ls.getD i 0 + min (m - ls.getD i 0) (s - need (ls.take i) m))
    (j : Nat) (hj : j < ls.length) (hlt : ls.getD j 0 < r.getD j 0) (i : Nat) (hi : i < j) : m ≤ r.getD i 0 := by
  induction ls generalizing r s j i with
  | nil => simp at hj
  | cons l ls ih =>
    cases r with
    | nil => simp at hl
    | cons x r =>
      obtain ⟨j, rfl⟩ : ∃ k, j = k + 1 := ⟨j - 1, by omega⟩
      have hl' : r.length = ls.length := by simpa using hl
      have hb' : ∀ i, i < ls.length → ls.getD i 0 ≤ r.getD i 0 := fun i hi => hb (i+1) (by simpa using hi)
      have h0 : x = l + min (m - l) s := hn 0 (by omega)
      simp only [List.sum_cons, List.getD_cons_succ, List.length_cons] at hs hlt hj
      cases i with
      | zero =>
        have := (sum_pt ls r hl' hb').2 j
        simp only [List.getD_cons_zero]; omega
      | succ i =>
        refine ih r (s - (m - l)) hl' hb' (by omega) (fun k hk => ?_) j (by omega) hlt i (by omega)
        have := hn (k+1) (by simpa using hk)
        simp only [List.getD_cons_succ, need, List.take_succ_cons, List.map_cons, List.sum_cons] at this ⊢
        rw [this, Nat.sub_sub]

theorem pours_all_it_can_refuted : ¬ (∀ (f : List Nat → Nat → Nat → List Nat) (h : Stated f)
    (h_same_length : Gold.same_length (adapt f))
    (h_never_drains : Gold.never_drains (adapt f))
    (h_never_overfills : Gold.never_overfills (adapt f)),
    Gold.pours_all_it_can (adapt f)) := by
  intro H
  exact absurd (H bad ⟨fun l m s => (bad_p l m s).1, fun l m s => (bad_p l m s).2.2.1, fun l m s => (bad_p l m s).2.1, fun l m s => (bad_p l m s).2.2.2, fun l m s _ => bad_p l m s⟩ (fun l m s => (bad_p l m s).1) (fun l m s i h => ((bad_p l m s).2.2.1 i h).1) (fun l m s i h => ((bad_p l m s).2.2.1 i h).2) [0] 1 1) (by decide)

theorem nearest_first (f : List Nat → Nat → Nat → List Nat) (h : Stated f)
    (h_same_length : Gold.same_length (adapt f))
    (h_never_drains : Gold.never_drains (adapt f))
    (h_never_overfills : Gold.never_overfills (adapt f)) :
    Gold.nearest_first (adapt f) := by
  intro l m s
  exact near m l (f l m s) s (h.same_length l m s) (fun i hi => (h.bounded l m s i hi).1) (h.within_supply l m s) (h.nearest_first l m s)

end Round2
end
