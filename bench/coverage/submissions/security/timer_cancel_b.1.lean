namespace Close

structure Timer where
  deadline : Int
  owner : Int
  deriving Repr, DecidableEq

/-- As in the Python, the timer after a deleted one is skipped. -/
def close (conn : Int) : List Timer → List Timer
  | [] => []
  | [t] => if t.owner = conn then [] else [t]
  | t :: u :: rest => if t.owner = conn then u :: close conn rest else t :: close conn (u :: rest)

#guard close 2 [⟨10, 1⟩, ⟨20, 2⟩, ⟨30, 3⟩] = [⟨10, 1⟩, ⟨30, 3⟩]
#guard close 7 [⟨5, 7⟩] = []
#guard close 1 [⟨10, 1⟩, ⟨15, 1⟩] = [⟨15, 1⟩]

theorem close_nil (conn : Int) : close conn [] = [] := by simp [close]

theorem close_length_le (conn : Int) (timers : List Timer) :
    (close conn timers).length ≤ timers.length := by
  sorry

theorem close_subset (conn : Int) (timers : List Timer) : ∀ t ∈ close conn timers, t ∈ timers := by
  sorry

theorem others_stay (conn : Int) (timers : List Timer) :
    ∀ t ∈ timers, t.owner ≠ conn → t ∈ close conn timers := by
  sorry

end Close
