import Std

namespace WinByTwo

inductive Side | home | away
  deriving DecidableEq, Repr

def Side.other : Side → Side
  | .home => .away
  | .away => .home

/-- `played` holds the rallies so far. -/
def play (target : Int) (played : List Side) : List Side → Option (Side × Nat)
  | [] => none
  | s :: rest =>
    let h := (played ++ [s]).count .home
    let a := (played ++ [s]).count .away
    if target ≤ (max h a : Nat) ∧ (a + 2 ≤ h ∨ h + 2 ≤ a) then
      some (if a < h then .home else .away, played.length + 1)
    else play target (played ++ [s]) rest

def winByTwo (rallies : Array Side) (target : Int) : Option (Side × Nat) :=
  play target [] rallies.toList

#guard winByTwo #[.home, .away, .home, .away, .away, .away] 3 == some (.away, 6)
#guard winByTwo #[.home, .home, .away] 0 == some (.home, 2)
#guard winByTwo #[.home, .home] 11 == none

def Pre (_rallies : Array Side) (_target : Int) : Prop := True

/-- After the rallies `l`, side `s` has reached the target and leads by two. -/
def Wins (target : Int) (l : List Side) (s : Side) : Prop :=
  target ≤ (l.count s : Nat) ∧ l.count s.other + 2 ≤ l.count s

def Outcome (l : List Side) (target : Int) : Option (Side × Nat) → Prop
  | none => ∀ m ≤ l.length, ∀ s, ¬ Wins target (l.take m) s
  | some (w, n) => n ≤ l.length ∧ Wins target (l.take n) w ∧ ∀ m < n, ∀ s, ¬ Wins target (l.take m) s

theorem play_outcome (t : Int) (p l : List Side)
    (h : ∀ m ≤ p.length, ∀ s, ¬ Wins t ((p ++ l).take m) s) : Outcome (p ++ l) t (play t p l) := by
  induction l generalizing p with
  | nil => simpa [play, Outcome] using h
  | cons x l ih =>
    have e : p ++ x :: l = (p ++ [x]) ++ l := by simp
    have ht : (p ++ x :: l).take (p.length + 1) = p ++ [x] := by
      rw [e]; exact List.take_left' (by simp)
    simp only [play]
    split
    next c =>
      refine ⟨by simp, ?_, fun m hm => h m (by omega)⟩
      rw [ht]
      split <;> simp only [Wins, Side.other] <;> omega
    next c =>
      rw [e]
      apply ih
      rw [← e]
      intro m hm s
      by_cases hl : m ≤ p.length
      · exact h m hl s
      · have : m = p.length + 1 := by simp at hm; omega
        rw [this, ht]
        cases s <;> simp only [Wins, Side.other] <;> omega

/-- The answer names the first moment at which a side wins, if there is one. -/
def Post (rallies : Array Side) (target : Int) (r : Option (Side × Nat)) : Prop :=
  Outcome rallies.toList target r

theorem winByTwo_correct (rallies : Array Side) (target : Int) (_ : Pre rallies target) :
    Post rallies target (winByTwo rallies target) :=
  play_outcome target [] rallies.toList (by simp [Wins])

end WinByTwo
