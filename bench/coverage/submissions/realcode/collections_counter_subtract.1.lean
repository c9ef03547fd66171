namespace Subtract

abbrev Counter := List (String × Int)

def countOf (c : Counter) (key : String) : Int := (c.lookup key).getD 0

def keysOf (c : Counter) : List String := c.map Prod.fst

def counterSub (stock used : Counter) : Counter :=
  (keysOf stock ++ keysOf used).eraseDups.filterMap fun key =>
    let d := countOf stock key - countOf used key
    if d > 0 then some (key, d) else none

#guard counterSub [("a", 3), ("b", 1)] [("a", 1)] == [("a", 2), ("b", 1)]
#guard counterSub [("a", 0)] [("c", -4)] == [("c", 4)]
#guard counterSub [] [] == []

def Pre (stock used : Counter) : Prop := (keysOf stock).Nodup ∧ (keysOf used).Nodup

structure Post (stock used left : Counter) : Prop where
  counts : ∀ key, countOf left key = max 0 (countOf stock key - countOf used key)
  positive : ∀ entry ∈ left, 0 < entry.2
  distinct : (keysOf left).Nodup

theorem counterSub_spec (stock used : Counter) (h : Pre stock used) :
    Post stock used (counterSub stock used) := by
  sorry

theorem counterSub_self (c : Counter) : counterSub c c = [] := by
  simp [counterSub]

end Subtract
