namespace NLargest

def descending (values : List Int) : List Int := values.mergeSort (fun a b => decide (b ≤ a))

def nLargest (n : Int) (values : List Int) : List Int := (descending values).take n.toNat

#guard nLargest 3 [5, 2, 5, 2] == [5, 5, 2]
#guard nLargest 10 [-4, 0] == [0, -4]
#guard nLargest (-1) [1, 2] == []

def Pre (_n : Int) (_values : List Int) : Prop := True

theorem descending_perm (vs : List Int) : (descending vs).Perm vs := List.mergeSort_perm _ _

theorem descending_sorted (vs : List Int) : (descending vs).Pairwise (· ≥ ·) := by
  have := List.pairwise_mergeSort (le := fun a b : Int => decide (b ≤ a))
    (by intro a b c; simp; omega) (by intro a b; simp; omega) vs
  simpa [descending] using this

theorem size (n : Int) (vs : List Int) : (nLargest n vs).length = min n.toNat vs.length := by
  simp [nLargest, descending]

theorem largest_first (n : Int) (vs : List Int) : (nLargest n vs).Pairwise (· ≥ ·) :=
  (descending_sorted vs).sublist (List.take_sublist _ _)

/-- No value comes back more often than it was given. -/
theorem drawn_from (n : Int) (vs : List Int) (v : Int) : (nLargest n vs).count v ≤ vs.count v := by
  rw [← (descending_perm vs).count_eq]
  exact (List.take_sublist _ _).count_le v

/-- A value left out is no larger than any that is returned. -/
theorem dominates (n : Int) (vs : List Int) :
    ∀ v ∈ vs, v ∉ nLargest n vs → ∀ x ∈ nLargest n vs, v ≤ x := by
  intro v hv hn x hx
  have s := descending_sorted vs
  have m := (descending_perm vs).mem_iff.mpr hv
  rw [← List.take_append_drop n.toNat (descending vs)] at s m
  exact (List.pairwise_append.mp s).2.2 x hx v ((List.mem_append.mp m).resolve_left hn)

def Post (n : Int) (vs r : List Int) : Prop :=
  r.length = min n.toNat vs.length ∧ r.Pairwise (· ≥ ·) ∧ (∀ v, r.count v ≤ vs.count v) ∧
  ∀ v ∈ vs, v ∉ r → ∀ x ∈ r, v ≤ x

theorem correct (n : Int) (vs : List Int) (_ : Pre n vs) : Post n vs (nLargest n vs) :=
  ⟨size n vs, largest_first n vs, drawn_from n vs, dominates n vs⟩

end NLargest
