namespace Unique

def unique : List Int → List Int
  | [] => []
  | x :: xs => x :: (unique xs).filter (· ≠ x)

#guard unique [7, 7, 7] == [7]
#guard unique [2, 1, 2] == [2, 1]
#guard unique [0, -1, 5, -1, 0, 4] == [0, -1, 5, 4]

def Pre (_items : List Int) : Prop := True

/-- No value is lost and none is invented. -/
theorem mem_unique (items : List Int) (v : Int) : v ∈ unique items ↔ v ∈ items := by
  induction items with
  | nil => simp [unique]
  | cons x xs ih => by_cases h : v = x <;> simp [unique, ih, h]

/-- Each value comes once. -/
theorem nodup_unique (items : List Int) : (unique items).Nodup := by
  induction items with
  | nil => simp [unique]
  | cons x xs ih => exact List.nodup_cons.mpr ⟨by simp, ih.sublist List.filter_sublist⟩

/-- The values keep the order of the input. -/
theorem unique_sublist (items : List Int) : (unique items).Sublist items := by
  induction items with
  | nil => simp [unique]
  | cons x xs ih => exact List.cons_sublist_cons.mpr (List.filter_sublist.trans ih)

def Post (items r : List Int) : Prop := (∀ v, v ∈ r ↔ v ∈ items) ∧ r.Nodup ∧ r.Sublist items

theorem correct (items : List Int) (_ : Pre items) : Post items (unique items) :=
  ⟨mem_unique items, nodup_unique items, unique_sublist items⟩

end Unique
