import Std

namespace ClimbLadder

def climbLadder (ladder : List String) (winner loser : String) : List String :=
  match ladder with
  | [] => [winner]
  | p :: rest =>
    if p = winner ∨ p = loser then winner :: (p :: rest).filter (· != winner)
    else p :: climbLadder rest winner loser

#guard climbLadder ["al", "bo", "cy", "di"] "di" "bo" == ["al", "di", "bo", "cy"]
#guard climbLadder ["al"] "ed" "flo" == ["al", "ed"]

def Pre (ladder : List String) (_winner _loser : String) : Prop := ladder.Nodup

theorem others_keep_order (l : List String) (w s : String) :
    (climbLadder l w s).filter (· != w) = l.filter (· != w) := by
  induction l with
  | nil => simp [climbLadder]
  | cons p t ih =>
    rw [climbLadder]
    split
    · rw [List.filter_cons_of_neg (by simp), List.filter_filter]; simp
    · simp [List.filter_cons, ih]

theorem winner_once (l : List String) (w s : String) : (climbLadder l w s).count w = 1 := by
  induction l with
  | nil => simp [climbLadder]
  | cons p t ih =>
    rw [climbLadder]
    split
    · rw [List.count_cons_self, List.count_eq_zero_of_not_mem (by simp)]
    · grind

/-- `idxOf` gives an absent player the rung just below the last. -/
theorem winner_rung (l : List String) (w s : String) :
    (climbLadder l w s).idxOf w = min (l.idxOf w) (l.idxOf s) := by
  induction l with
  | nil => simp [climbLadder]
  | cons p t ih =>
    rw [climbLadder]
    split <;> simp only [List.idxOf_cons] <;> grind

def Post (l : List String) (w s : String) (r : List String) : Prop :=
  r.filter (· != w) = l.filter (· != w) ∧ r.count w = 1 ∧ r.idxOf w = min (l.idxOf w) (l.idxOf s)

theorem climbLadder_correct (l : List String) (w s : String) (_ : Pre l w s) :
    Post l w s (climbLadder l w s) :=
  ⟨others_keep_order l w s, winner_once l w s, winner_rung l w s⟩

end ClimbLadder
