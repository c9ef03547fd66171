namespace Knapsack

structure Item where
  weight : Nat
  value : Nat

/-- Entry `room` is the best value that fits in `room`. -/
def table (capacity : Nat) : List Item → Array Nat
  | [] => Array.replicate (capacity + 1) 0
  | it :: rest =>
    let best := table capacity rest
    Array.ofFn (n := capacity + 1) fun room =>
      if it.weight ≤ room.val then max best[room.val]! (best[room.val - it.weight]! + it.value)
      else best[room.val]!

def knapsack (items : List Item) (capacity : Nat) : Nat := (table capacity items)[capacity]!

#guard knapsack [] 5 == 0
#guard knapsack [⟨0, 4⟩, ⟨1, 1⟩] 0 == 4
#guard knapsack [⟨1, 1⟩, ⟨3, 4⟩, ⟨4, 6⟩, ⟨5, 7⟩] 8 == 11

def Pre (_items : List Item) (capacity : Nat) : Prop := capacity ≤ 1000

def totalWeight (s : List Item) : Nat := (s.map (·.weight)).sum
def totalValue (s : List Item) : Nat := (s.map (·.value)).sum

theorem table_cons (c r : Nat) (it : Item) (rest : List Item) (h : r < c + 1) :
    (table c (it :: rest))[r]! =
      if it.weight ≤ r then max (table c rest)[r]! ((table c rest)[r - it.weight]! + it.value)
      else (table c rest)[r]! := by
  rw [table, getElem!_pos _ r (by simpa using h), Array.getElem_ofFn]

theorem table_attained (c : Nat) (items : List Item) (r : Nat) (h : r < c + 1) :
    ∃ s, s.Sublist items ∧ totalWeight s ≤ r ∧ totalValue s = (table c items)[r]! := by
  induction items generalizing r with
  | nil => exact ⟨[], .refl _, by simp [totalWeight], by simp [totalValue, table, h]⟩
  | cons it rest ih =>
    obtain ⟨s, s1, s2, s3⟩ := ih r h
    obtain ⟨t, t1, t2, t3⟩ := ih (r - it.weight) (by omega)
    rw [table_cons c r it rest h, ← s3, ← t3]
    split
    · by_cases hc : totalValue t + it.value ≤ totalValue s
      · exact ⟨s, s1.cons _, s2, by omega⟩
      · refine ⟨it :: t, by simpa using t1, ?_, ?_⟩
        · show it.weight + totalWeight t ≤ r
          omega
        · show it.value + totalValue t = _
          omega
    · exact ⟨s, s1.cons _, s2, rfl⟩

theorem table_bound (c : Nat) (items s : List Item) (hs : s.Sublist items) (r : Nat)
    (h : r < c + 1) (hw : totalWeight s < r) : totalValue s ≤ (table c items)[r]! := by
  induction items generalizing s r with
  | nil => cases hs; exact Nat.zero_le _
  | cons it rest ih =>
    rw [table_cons c r it rest h]
    rcases List.sublist_cons_iff.mp hs with h1 | ⟨t, rfl, h1⟩
    · have := ih s h1 r h hw
      split <;> omega
    · have hw' : it.weight + totalWeight t < r := hw
      have := ih t h1 (r - it.weight) (by omega) (by omega)
      show it.value + totalValue t ≤ _
      split <;> omega

/-- The answer is the value of a choice that fits. -/
theorem attained (items : List Item) (c : Nat) :
    ∃ s, s.Sublist items ∧ totalWeight s ≤ c ∧ totalValue s = knapsack items c :=
  table_attained c items c (by omega)

/-- No choice under the capacity is worth more. -/
theorem optimal (items : List Item) (c : Nat) (s : List Item) (hs : s.Sublist items)
    (hw : totalWeight s < c) : totalValue s ≤ knapsack items c :=
  table_bound c items s hs c (by omega) hw

def Post (items : List Item) (c r : Nat) : Prop :=
  (∃ s, s.Sublist items ∧ totalWeight s ≤ c ∧ totalValue s = r) ∧
  ∀ s, s.Sublist items → totalWeight s < c → totalValue s ≤ r

theorem correct (items : List Item) (c : Nat) (_ : Pre items c) : Post items c (knapsack items c) :=
  ⟨attained items c, optimal items c⟩

end Knapsack
