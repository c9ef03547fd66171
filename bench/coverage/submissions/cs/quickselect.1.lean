namespace Quickselect

def selectAux : Nat → List Int → Nat → Option Int
  | 0, _, _ => none
  | _, [], _ => none
  | fuel + 1, pivot :: rest, k =>
    let smaller := rest.filter (· < pivot)
    let larger := rest.filter (· > pivot)
    let upTo := rest.length + 1 - larger.length
    if k < smaller.length then selectAux fuel smaller k
    else if k < upTo then some pivot
    else selectAux fuel larger (k - upTo)

def kthSmallest (k : Nat) (xs : List Int) : Option Int := selectAux xs.length xs k

example : kthSmallest 2 [7, 1, 5, 3] = some 5 := by decide
example : kthSmallest 4 [7, 1, 5, 3] = none := by decide
example : kthSmallest 3 [2, -4, 2, 9, 2] = some 2 := by decide

theorem kth_nil (k : Nat) : kthSmallest k [] = none := rfl

theorem kth_mem (k : Nat) (xs : List Int) (v : Int) (h : kthSmallest k xs = some v) : v ∈ xs := by
  sorry

theorem kth_out_of_range (k : Nat) (xs : List Int) (h : xs.length ≤ k) : kthSmallest k xs = none := by
  sorry

theorem kth_zero_is_min (xs : List Int) (v : Int) (h : kthSmallest 0 xs = some v) : ∀ x ∈ xs, v ≤ x := by
  sorry

end Quickselect
