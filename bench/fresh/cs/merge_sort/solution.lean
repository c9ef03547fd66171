import Std

namespace MergeSort

/-- Interleave two sorted lists. -/
def merge : List Int → List Int → List Int
  | [], r => r
  | a :: l, [] => a :: l
  | a :: l, b :: r => if a ≤ b then a :: merge l (b :: r) else b :: merge (a :: l) r

def mergeSort (xs : List Int) : List Int :=
  if xs.length ≤ 1 then xs
  else merge (mergeSort (xs.take (xs.length / 2))) (mergeSort (xs.drop (xs.length / 2)))
termination_by xs.length
decreasing_by all_goals (simp only [List.length_take, List.length_drop]; omega)

#guard mergeSort [] == []
#guard mergeSort [5, -1, 5, 0, -1] == [-1, -1, 0, 5, 5]

def Pre (_xs : List Int) : Prop := True

theorem merge_perm (l r : List Int) : (merge l r).Perm (l ++ r) := by
  fun_induction merge l r with
  | case1 => simp
  | case2 => simp
  | case3 a l b r h ih => exact ih.cons a
  | case4 a l b r h ih => exact (ih.cons b).trans List.perm_middle.symm

theorem mem_merge (l r : List Int) (x : Int) : x ∈ merge l r ↔ x ∈ l ∨ x ∈ r := by
  rw [(merge_perm l r).mem_iff, List.mem_append]

theorem merge_sorted (l r : List Int) (hl : l.Pairwise (· ≤ ·)) (hr : r.Pairwise (· ≤ ·)) :
    (merge l r).Pairwise (· ≤ ·) := by
  fun_induction merge l r <;> grind [mem_merge, List.pairwise_cons]

theorem mergeSort_perm (xs : List Int) : (mergeSort xs).Perm xs := by
  fun_induction mergeSort xs with
  | case1 => exact .refl _
  | case2 xs h a b => simpa using (merge_perm _ _).trans (a.append b)

theorem mergeSort_sorted (xs : List Int) : (mergeSort xs).Pairwise (· ≤ ·) := by
  fun_induction mergeSort xs with
  | case1 xs h =>
    match xs, h with
    | [], _ => simp
    | [_], _ => simp
  | case2 xs h a b => exact merge_sorted _ _ a b

def Post (xs r : List Int) : Prop := r.Pairwise (· ≤ ·) ∧ r.Perm xs

theorem mergeSort_correct (xs : List Int) (_ : Pre xs) : Post xs (mergeSort xs) :=
  ⟨mergeSort_sorted xs, mergeSort_perm xs⟩

theorem mergeSort_unique (xs r : List Int) (_ : Pre xs) (h : Post xs r) : r = mergeSort xs :=
  List.Perm.eq_of_pairwise (le := (· ≤ ·)) (fun _ _ _ _ => Int.le_antisymm) h.1
    (mergeSort_sorted xs) (h.2.trans (mergeSort_perm xs).symm)

end MergeSort
