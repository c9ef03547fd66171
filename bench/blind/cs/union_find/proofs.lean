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
open Components

namespace Gold

def one_label_each (g : Nat → List (Nat × Nat) → List Nat) : Prop :=
  ∀ (n : Nat) (pairs : List (Nat × Nat)),
    (n ≤ 200 ∧ ∀ (p : Nat × Nat), p ∈ pairs → p.fst < n ∧ p.snd < n) → (g n pairs).length = n

def pairs_share_label (g : Nat → List (Nat × Nat) → List Nat) : Prop :=
  ∀ (n : Nat) (pairs : List (Nat × Nat)),
    (n ≤ 200 ∧ ∀ (p : Nat × Nat), p ∈ pairs → p.fst < n ∧ p.snd < n) →
      ∀ (p : Nat × Nat), p ∈ pairs → (g n pairs)[p.fst]? = (g n pairs)[p.snd]?

/-- Pairs, read either way round, lead from `a` through the listed elements, ending at `b`. -/
def Chain (pairs : List (Nat × Nat)) (a : Nat) : List Nat → Nat → Prop
  | [], b => a = b
  | next :: rest, b => ((a, next) ∈ pairs ∨ (next, a) ∈ pairs) ∧ Chain pairs next rest b

def label_in_same_set (g : Nat → List (Nat × Nat) → List Nat) : Prop :=
  ∀ (n : Nat) (pairs : List (Nat × Nat)),
    (n ≤ 200 ∧ ∀ (p : Nat × Nat), p ∈ pairs → p.fst < n ∧ p.snd < n) →
      ∀ (x : Nat), x < n → ∃ (path : List Nat), Chain pairs x path ((g n pairs).getD x 0)

def label_no_greater (g : Nat → List (Nat × Nat) → List Nat) : Prop :=
  ∀ (n : Nat) (pairs : List (Nat × Nat)),
    (n ≤ 200 ∧ ∀ (p : Nat × Nat), p ∈ pairs → p.fst < n ∧ p.snd < n) →
      ∀ (x : Nat), x < n → (g n pairs).getD x 0 ≤ x

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Nat → List (Nat × Nat) → List Nat) : Prop where
  components_eq : ∀ (n : Nat) (pairs : List (Nat × Nat)),
      Pre n pairs →
        ∃ (r : Nat → Nat), f n pairs = List.map r (List.range n) ∧ ∀ (x : Nat), LeastOf pairs x (r x)
  components_length : ∀ (n : Nat) (pairs : List (Nat × Nat)), Pre n pairs → (f n pairs).length = n
  components_least : ∀ (n : Nat) (pairs : List (Nat × Nat)), Pre n pairs → ∀ (x : Nat), x < n → LeastOf pairs x (f n pairs)[x]!
  same_label_iff : ∀ (n : Nat) (pairs : List (Nat × Nat)),
      Pre n pairs → ∀ (x y : Nat), x < n → y < n → ((f n pairs)[x]! = (f n pairs)[y]! ↔ Connected pairs x y)
  correct : ∀ (n : Nat) (pairs : List (Nat × Nat)), Pre n pairs → Post n pairs (f n pairs)
  unique : ∀ (n : Nat) (pairs : List (Nat × Nat)) (r : List Nat), Pre n pairs → Post n pairs r → r = f n pairs

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Nat → List (Nat × Nat) → List Nat) (n : Nat) (pairs : List (Nat × Nat)) : List Nat :=
  f n pairs

theorem chain_append {pairs : List (Nat × Nat)} {a b c : Nat} {p q : List Nat}
    (h1 : Gold.Chain pairs a p b) (h2 : Gold.Chain pairs b q c) : Gold.Chain pairs a (p ++ q) c := by
  induction p generalizing a with
  | nil => have e : a = b := h1; rw [e]; exact h2
  | cons x p ih => exact ⟨h1.1, ih h1.2⟩

theorem chain_of_connected {pairs : List (Nat × Nat)} {a b : Nat} (h : Connected pairs a b) :
    (∃ p, Gold.Chain pairs a p b) ∧ ∃ p, Gold.Chain pairs b p a := by
  induction h with
  | refl x => exact ⟨⟨[], rfl⟩, ⟨[], rfl⟩⟩
  | @pair a b hm => exact ⟨⟨[b], .inl hm, rfl⟩, ⟨[a], .inr hm, rfl⟩⟩
  | symm _ ih => exact ih.symm
  | trans _ _ i1 i2 =>
    obtain ⟨⟨_, p1⟩, _, p2⟩ := i1
    obtain ⟨⟨_, q1⟩, _, q2⟩ := i2
    exact ⟨⟨_, chain_append p1 q1⟩, ⟨_, chain_append q2 p2⟩⟩

theorem pairs_share_label (f : Nat → List (Nat × Nat) → List Nat) (h : Stated f)
    (h_one_label_each : Gold.one_label_each (adapt f)) :
    Gold.pairs_share_label (adapt f) := by
  intro n pairs hp p hm
  obtain ⟨r, e, hr⟩ := h.components_eq n pairs hp
  obtain ⟨h1, h2⟩ := hp.2 p hm
  have c : Connected pairs p.1 p.2 := .pair hm
  have k : r p.1 = r p.2 :=
    Nat.le_antisymm ((hr _).2 _ (c.trans (hr _).1)) ((hr _).2 _ (c.symm.trans (hr _).1))
  simp [adapt, e, h1, h2, k]

theorem label_in_same_set (f : Nat → List (Nat × Nat) → List Nat) (h : Stated f)
    (h_one_label_each : Gold.one_label_each (adapt f)) :
    Gold.label_in_same_set (adapt f) := by
  intro n pairs hp x hx
  obtain ⟨r, e, hr⟩ := h.components_eq n pairs hp
  have k : (adapt f n pairs).getD x 0 = r x := by simp [adapt, e, hx]
  rw [k]
  exact (chain_of_connected (hr x).1).1

theorem label_no_greater (f : Nat → List (Nat × Nat) → List Nat) (h : Stated f)
    (h_one_label_each : Gold.one_label_each (adapt f)) :
    Gold.label_no_greater (adapt f) := by
  intro n pairs hp x hx
  obtain ⟨r, e, hr⟩ := h.components_eq n pairs hp
  have k : (adapt f n pairs).getD x 0 = r x := by simp [adapt, e, hx]
  rw [k]
  exact (hr x).2 x (.refl x)

end Round2
end
