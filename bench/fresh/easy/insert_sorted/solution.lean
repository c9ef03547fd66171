import Std

namespace InsertSorted

def insertSorted : List Int → Int → List Int
  | [], v => [v]
  | x :: xs, v => if v ≤ x then v :: x :: xs else x :: insertSorted xs v

example : insertSorted [1, 3, 5] 4 = [1, 3, 4, 5] := by decide
example : insertSorted [0, 2, 2, 6] 2 = [0, 2, 2, 2, 6] := by decide

def Pre (xs : List Int) (_v : Int) : Prop := xs.Pairwise (· ≤ ·)

theorem insertSorted_count (xs : List Int) (v y : Int) :
    (insertSorted xs v).count y = xs.count y + if v = y then 1 else 0 := by
  fun_induction insertSorted xs v <;> grind

theorem mem_insertSorted (xs : List Int) (v y : Int) :
    y ∈ insertSorted xs v ↔ y = v ∨ y ∈ xs := by
  fun_induction insertSorted xs v <;> grind

theorem insertSorted_ascending (xs : List Int) (v : Int) (h : Pre xs v) :
    (insertSorted xs v).Pairwise (· ≤ ·) := by
  unfold Pre at h
  fun_induction insertSorted xs v <;> grind [mem_insertSorted, List.pairwise_cons]

def Post (xs : List Int) (v : Int) (r : List Int) : Prop :=
  r.Pairwise (· ≤ ·) ∧ ∀ y, r.count y = xs.count y + if v = y then 1 else 0

theorem insertSorted_correct (xs : List Int) (v : Int) (h : Pre xs v) :
    Post xs v (insertSorted xs v) :=
  ⟨insertSorted_ascending xs v h, insertSorted_count xs v⟩

theorem insertSorted_unique (xs : List Int) (v : Int) (r : List Int) (h : Pre xs v)
    (hr : Post xs v r) : r = insertSorted xs v :=
  List.Perm.eq_of_pairwise (le := (· ≤ ·)) (fun _ _ _ _ => Int.le_antisymm) hr.1
    (insertSorted_ascending xs v h)
    (List.perm_iff_count.2 fun y => by rw [hr.2, insertSorted_count])

end InsertSorted
