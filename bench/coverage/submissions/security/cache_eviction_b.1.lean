namespace Store

def store (capacity size : Nat) (entries : List Nat) : List Nat :=
  (if entries.sum + size > capacity then entries.tail else entries) ++ [size]

example : store 10 4 [2, 3] = [2, 3, 4] := by decide
example : store 10 4 [4, 3, 2] = [3, 2, 4] := by decide
example : store 6 6 [6] = [6] := by decide

def Pre (capacity size : Nat) (entries : List Nat) : Prop :=
  size ≤ capacity ∧ entries.sum ≤ capacity

def Post (capacity size : Nat) (entries result : List Nat) : Prop :=
  result.getLast? = some size ∧
  result.dropLast <:+ entries ∧
  (entries.sum + size ≤ capacity → result = entries ++ [size])

theorem store_correct (capacity size : Nat) (entries : List Nat) (h : Pre capacity size entries) :
    Post capacity size entries (store capacity size entries) := by
  sorry

/-- Only one entry is ever evicted, so the cap can be exceeded. -/
theorem cap_can_be_exceeded :
    ∃ capacity size entries, Pre capacity size entries ∧ capacity < (store capacity size entries).sum :=
  ⟨2, 2, [1, 1], ⟨by decide, by decide⟩, by decide⟩

def storeImp (capacity size : Nat) (entries : List Nat) : List Nat := Id.run do
  let mut cache := entries
  if cache.sum + size > capacity then
    cache := cache.tail
  return cache ++ [size]

#guard storeImp 10 4 [4, 3, 2] == [3, 2, 4]

theorem storeImp_eq (capacity size : Nat) (entries : List Nat) :
    storeImp capacity size entries = store capacity size entries := by
  sorry

end Store
