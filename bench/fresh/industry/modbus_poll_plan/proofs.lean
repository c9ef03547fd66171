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
open ModbusPollPlan

namespace Gold

def every_register_is_read (g : List Nat → Nat → List (Nat × Nat)) : Prop :=
  ∀ (addresses : List Nat) (limit : Nat),
    (1 ≤ limit ∧
        limit ≤ 125 ∧
          List.Pairwise (fun (x1 x2 : Nat) => x1 < x2) addresses ∧ ∀ (a : Nat), a ∈ addresses → a < 65536) →
      ∀ (a : Nat), a ∈ addresses → ∃ (r : Nat × Nat), r ∈ g addresses limit ∧ r.fst ≤ a ∧ a ≤ r.snd

def requests_fit_1 (g : List Nat → Nat → List (Nat × Nat)) : Prop :=
  ∀ (addresses : List Nat) (limit : Nat),
    (1 ≤ limit ∧
        limit ≤ 125 ∧
          List.Pairwise (fun (x1 x2 : Nat) => x1 < x2) addresses ∧ ∀ (a : Nat), a ∈ addresses → a < 65536) →
      ∀ (r : Nat × Nat), r ∈ g addresses limit → r.fst ≤ r.snd

def requests_fit_2 (g : List Nat → Nat → List (Nat × Nat)) : Prop :=
  ∀ (addresses : List Nat) (limit : Nat),
    (1 ≤ limit ∧
        limit ≤ 125 ∧
          List.Pairwise (fun (x1 x2 : Nat) => x1 < x2) addresses ∧ ∀ (a : Nat), a ∈ addresses → a < 65536) →
      ∀ (r : Nat × Nat), r ∈ g addresses limit → r.snd < r.fst + limit

def ends_are_wanted_1 (g : List Nat → Nat → List (Nat × Nat)) : Prop :=
  ∀ (addresses : List Nat) (limit : Nat) (r : Nat × Nat),
    (1 ≤ limit ∧
        limit ≤ 125 ∧
          List.Pairwise (fun (x1 x2 : Nat) => x1 < x2) addresses ∧ ∀ (a : Nat), a ∈ addresses → a < 65536) →
      r ∈ g addresses limit → r.fst ∈ addresses

def starts_are_out_of_reach (g : List Nat → Nat → List (Nat × Nat)) : Prop :=
  ∀ (addresses : List Nat) (limit : Nat),
    (1 ≤ limit ∧
        limit ≤ 125 ∧
          List.Pairwise (fun (x1 x2 : Nat) => x1 < x2) addresses ∧ ∀ (a : Nat), a ∈ addresses → a < 65536) →
      List.Pairwise (fun (r s : Nat × Nat) => r.fst + limit ≤ s.fst) (g addresses limit)

def ends_are_wanted_2 (g : List Nat → Nat → List (Nat × Nat)) : Prop :=
  ∀ (addresses : List Nat) (limit : Nat) (r : Nat × Nat),
    (1 ≤ limit ∧
        limit ≤ 125 ∧
          List.Pairwise (fun (x1 x2 : Nat) => x1 < x2) addresses ∧ ∀ (a : Nat), a ∈ addresses → a < 65536) →
      r ∈ g addresses limit → r.snd ∈ addresses

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Nat → Nat → List Request) : Prop where
  well_formed : ∀ (as : List Nat) (k : Nat),
      Pre as k → ∀ (p : Request), p ∈ f as k → p.first ∈ as ∧ p.first ≤ p.last ∧ p.last < p.first + k
  covers : ∀ (as : List Nat) (k : Nat),
      Pre as k → ∀ (x : Nat), x ∈ as → ∃ (p : Request), p ∈ f as k ∧ p.first ≤ x ∧ x ≤ p.last
  spaced : ∀ (as : List Nat) (k : Nat),
      Pre as k → List.Pairwise (fun (p q : Request) => p.first + k ≤ q.first) (f as k)
  correct : ∀ (as : List Nat) (k : Nat), Pre as k → Post as k (f as k)

def toProd (x : Request) : Nat × Nat :=
  (x.first, x.last)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Nat → Nat → List Request) (addresses : List Nat) (limit : Nat) : List (Nat × Nat) :=
  List.map toProd (f addresses limit)

def bad (l : List Nat) (k : Nat) : List Request := if l = [0] ∧ k = 2 then [⟨0,1⟩] else pollPlan l k
theorem bad_p (l k) (hp : Pre l k) : Post l k (bad l k) := by
  unfold bad; split
  · next h => obtain ⟨rfl, rfl⟩ := h; simp [Post]
  · exact correct l k hp

theorem ends_are_wanted_2_refuted : ¬ (∀ (f : List Nat → Nat → List Request) (h : Stated f)
    (h_every_register_is_read : Gold.every_register_is_read (adapt f))
    (h_requests_fit_1 : Gold.requests_fit_1 (adapt f))
    (h_requests_fit_2 : Gold.requests_fit_2 (adapt f))
    (h_ends_are_wanted_1 : Gold.ends_are_wanted_1 (adapt f))
    (h_starts_are_out_of_reach : Gold.starts_are_out_of_reach (adapt f)),
    Gold.ends_are_wanted_2 (adapt f)) := by
  intro H
  refine absurd (H bad ⟨fun l k h => (bad_p l k h).1, fun l k h => (bad_p l k h).2.1, fun l k h => (bad_p l k h).2.2, bad_p⟩ ?_ ?_ ?_ ?_ ?_ [0] 2 (0,1) (by decide) (by decide)) (by decide)
  · intro l k h a ha
    obtain ⟨p, hp, e⟩ := (bad_p l k h).2.1 a ha
    exact ⟨toProd p, List.mem_map_of_mem hp, e⟩
  · intro l k h r hr
    obtain ⟨p, hp, rfl⟩ := List.mem_map.mp hr
    exact ((bad_p l k h).1 p hp).2.1
  · intro l k h r hr
    obtain ⟨p, hp, rfl⟩ := List.mem_map.mp hr
    exact ((bad_p l k h).1 p hp).2.2
  · intro l k r h hr
    obtain ⟨p, hp, rfl⟩ := List.mem_map.mp hr
    exact ((bad_p l k h).1 p hp).1
  · intro l k h
    exact List.pairwise_map.mpr (bad_p l k h).2.2

end Round2
end
