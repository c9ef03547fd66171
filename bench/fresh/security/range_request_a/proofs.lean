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
open BytesToSend

namespace Gold

def total_length (g : Nat → List (Nat × Nat) → Option Nat) : Prop :=
  ∀ (size : Nat) (ranges : List (Nat × Nat)) (sent : Nat),
    g size ranges = some sent → sent = (List.map (fun (r : Nat × Nat) => r.snd - r.fst) ranges).sum

def insecure (g : Nat → List (Nat × Nat) → Option Nat) : Prop :=
  ∃ (size : Nat),
    ∃ (ranges : List (Nat × Nat)), True ∧ ¬∀ (sent : Nat), g size ranges = some sent → sent ≤ size

def served_iff (g : Nat → List (Nat × Nat) → Option Nat) : Prop :=
  ∀ (size : Nat) (ranges : List (Nat × Nat)),
    (g size ranges).isSome = true ↔
      (∀ (r : Nat × Nat), r ∈ ranges → r.fst < r.snd ∧ r.snd ≤ size) ∧
        List.Pairwise (fun (a b : Nat × Nat) => a.fst ≤ b.fst) ranges

def one_file_per_range (g : Nat → List (Nat × Nat) → Option Nat) : Prop :=
  ∀ (size : Nat) (ranges : List (Nat × Nat)) (sent : Nat),
    g size ranges = some sent → sent ≤ ranges.length * size

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Nat → List ByteRange → Option Nat) : Prop where
  amplification : ∃ (size : Nat), ∃ (rs : List ByteRange), Pre size rs ∧ ¬∀ (n : Nat), f size rs = some n → n ≤ size
  overlap_served : ∃ (size : Nat),
      ∃ (a : ByteRange), ∃ (b : ByteRange), Pre size [a, b] ∧ ¬(b.start < a.stop → f size [a, b] = none)
  bytesToSend_eq_some : ∀ (size n : Nat) (rs : List ByteRange), f size rs = some n ↔ Accepted size rs ∧ n = totalLength rs
  bytesToSend_eq_none : ∀ (size : Nat) (rs : List ByteRange), f size rs = none ↔ ¬Accepted size rs
  disjoint_served : ∀ (size : Nat) (rs : List ByteRange),
      InFile size rs →
        List.Pairwise (fun (a b : ByteRange) => a.stop ≤ b.start) rs → f size rs = some (totalLength rs)
  bytesToSend_correct : ∀ (size : Nat) (rs : List ByteRange), Pre size rs → Post size rs (f size rs)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Nat → List ByteRange → Option Nat) (size : Nat) (ranges : List (Nat × Nat)) : Option Nat :=
  f size (List.map (fun (x : Nat × Nat) => { start := x.fst, stop := x.snd }) ranges)

theorem acc (n : Nat) (rs : List (Nat × Nat)) : Accepted n (rs.map fun x => ⟨x.1, x.2⟩) ↔
    (∀ r ∈ rs, r.1 < r.2 ∧ r.2 ≤ n) ∧ rs.Pairwise (fun a b => a.1 ≤ b.1) := by
  simp only [Accepted, InFile, List.forall_mem_map, List.pairwise_map]

theorem total_length (f : Nat → List ByteRange → Option Nat) (h : Stated f) :
    Gold.total_length (adapt f) := by
  intro n rs s e
  simp [((h.bytesToSend_eq_some _ _ _).1 e).2, totalLength, Function.comp_def]

theorem insecure (f : Nat → List ByteRange → Option Nat) (h : Stated f)
    (h_total_length : Gold.total_length (adapt f)) :
    Gold.insecure (adapt f) := by
  refine ⟨1, [(0,1),(0,1)], trivial, fun H => ?_⟩
  exact absurd (H 2 ((h.bytesToSend_eq_some _ _ _).2 ⟨(acc _ _).2 (by decide), rfl⟩)) (by decide)

theorem served_iff (f : Nat → List ByteRange → Option Nat) (h : Stated f)
    (h_total_length : Gold.total_length (adapt f)) :
    Gold.served_iff (adapt f) := by
  intro n rs
  rw [← acc, Option.isSome_iff_ne_none, adapt, Ne, h.bytesToSend_eq_none, Classical.not_not]

theorem one_file_per_range (f : Nat → List ByteRange → Option Nat) (h : Stated f)
    (h_total_length : Gold.total_length (adapt f)) :
    Gold.one_file_per_range (adapt f) := by
  intro n rs s e
  have a := ((acc n rs).1 ((h.bytesToSend_eq_some _ _ _).1 e).1).1
  rw [h_total_length n rs s e]; clear e
  induction rs with
  | nil => simp
  | cons r rs ih =>
    obtain ⟨x, y⟩ := List.forall_mem_cons.mp a
    have := ih y
    simp only [List.map_cons, List.sum_cons, List.length_cons, Nat.succ_mul]; omega

end Round2
end
