namespace Assign

structure Result where
  pointers : List Int
  destroyed : Option Int
  deriving Repr, DecidableEq

def assign (ps : List Int) (target source : Nat) : Result :=
  let old := ps[target]!
  { pointers := ps.set target ps[source]!
    destroyed := if ps.count old = 1 then some old else none }

#guard assign [1, 2] 0 1 = ⟨[2, 2], some 1⟩
#guard assign [1, 2, 1] 0 1 = ⟨[2, 2, 1], none⟩
#guard assign [5, 5] 1 0 = ⟨[5, 5], none⟩

def Pre (ps : List Int) (target source : Nat) : Prop := target < ps.length ∧ source < ps.length

def Post (ps : List Int) (target source : Nat) (r : Result) : Prop :=
  r.pointers.length = ps.length ∧
  r.pointers[target]? = ps[source]? ∧
  (∀ i, i < ps.length → i ≠ target → r.pointers[i]? = ps[i]?) ∧
  (∀ o, r.destroyed = some o ↔ ps[target]? = some o ∧ o ∉ ps.eraseIdx target)

theorem assign_correct (ps : List Int) (target source : Nat) (h : Pre ps target source) :
    Post ps target source (assign ps target source) := by
  sorry

theorem no_dangling_unless_self (ps : List Int) (target source : Nat) (h : Pre ps target source)
    (hne : target ≠ source) (o : Int) (hd : (assign ps target source).destroyed = some o) :
    o ∉ (assign ps target source).pointers := by
  sorry

/-- Assigning the only pointer to itself destroys an object that is still in use. -/
theorem self_assignment_dangles :
    (assign [7] 0 0).destroyed = some 7 ∧ 7 ∈ (assign [7] 0 0).pointers := by
  decide

end Assign
