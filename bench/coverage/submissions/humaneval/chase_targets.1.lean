namespace ChaseTargets

def cameraPath (speed : Nat) (start : Int) : List Int → List Int
  | [] => [start]
  | t :: ts =>
    start :: cameraPath speed (if t > start then min t (start + speed) else max t (start - speed)) ts

#guard cameraPath 3 0 [10, 10, 5, -9] == [0, 3, 6, 5, 2]
#guard cameraPath 2 4 [] == [4]
#guard cameraPath 0 1 [7, -7] == [1, 1, 1]

theorem path_length (speed : Nat) (start : Int) (ts : List Int) :
    (cameraPath speed start ts).length = ts.length + 1 := by
  induction ts generalizing start <;> simp [cameraPath, *]

theorem path_head (speed : Nat) (start : Int) (ts : List Int) :
    (cameraPath speed start ts).head? = some start := by
  cases ts <;> rfl

theorem speed_limit (speed : Nat) (start : Int) (ts : List Int) (i : Nat) (h : i < ts.length) :
    ((cameraPath speed start ts)[i + 1]! - (cameraPath speed start ts)[i]!).natAbs ≤ speed := by
  sorry

theorem catches_when_near (speed : Nat) (start : Int) (ts : List Int) (i : Nat) (h : i < ts.length)
    (near : (ts[i] - (cameraPath speed start ts)[i]!).natAbs ≤ speed) :
    (cameraPath speed start ts)[i + 1]! = ts[i] := by
  sorry

end ChaseTargets
