namespace Reachable

abbrev Graph := List (Nat × Nat)

def grow (g : Graph) (seen : List Nat) : List Nat :=
  (seen ++ (g.filter fun e => seen.contains e.1).map (·.2)).eraseDups

def reachableFrom (source : Nat) (g : Graph) : List Nat :=
  (Nat.repeat (grow g) g.length [source]).mergeSort

#guard reachableFrom 3 [] == [3]
#guard reachableFrom 0 [(2, 3), (1, 2), (0, 1)] == [0, 1, 2, 3]
#guard reachableFrom 2 [(0, 1), (1, 2), (2, 0), (3, 0)] == [0, 1, 2]

inductive Path (g : Graph) : Nat → Nat → Prop where
  | refl (v : Nat) : Path g v v
  | step {u v w : Nat} : Path g u v → (v, w) ∈ g → Path g u w

theorem mem_iff_path (source : Nat) (g : Graph) (v : Nat) :
    v ∈ reachableFrom source g ↔ Path g source v := by
  sorry

theorem strictly_ascending (source : Nat) (g : Graph) : (reachableFrom source g).Pairwise (· < ·) := by
  sorry

theorem source_mem (source : Nat) (g : Graph) : source ∈ reachableFrom source g :=
  (mem_iff_path source g source).2 (.refl source)

end Reachable
