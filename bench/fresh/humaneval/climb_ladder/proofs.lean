-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
/-
Your file is frozen, and this text is read after it. Prove each theorem at the end, in place of its `sorry`.
`f` is an unknown function: all that is known of it is `h`, whose fields are your own proved theorems.

- You may add lemmas, and use those of your file and the theorems above.
- Leave the definitions and the statements as they are: a theorem that says something else earns nothing.
- You may add another goal's conclusion as a hypothesis. It counts once that goal is proved.
- A proof that fails costs only its own goal. A goal is false if your theorems say too little.
-/
noncomputable section
namespace Round2
open ClimbLadder

namespace Gold

abbrev Player := List Char

def winner_stands_once (g : List Player → Player → Player → List Player) : Prop :=
  ∀ (ladder : List Player) (winner loser : Player),
    ladder.Nodup → List.count winner (g ladder winner loser) = 1

def winner_takes_the_better_rung (g : List Player → Player → Player → List Player) : Prop :=
  ∀ (ladder : List Player) (winner loser : Player),
    ladder.Nodup →
      List.idxOf winner (g ladder winner loser) = min (List.idxOf winner ladder) (List.idxOf loser ladder)

def others_keep_their_order (g : List Player → Player → Player → List Player) : Prop :=
  ∀ (ladder : List Player) (winner loser : Player),
    ladder.Nodup →
      List.filter (fun (x : Player) => x != winner) (g ladder winner loser) =
        List.filter (fun (x : Player) => x != winner) ladder

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List String → String → String → List String) : Prop where
  others_keep_order : ∀ (l : List String) (w s : String),
      List.filter (fun (x : String) => x != w) (f l w s) = List.filter (fun (x : String) => x != w) l
  winner_once : ∀ (l : List String) (w s : String), List.count w (f l w s) = 1
  winner_rung : ∀ (l : List String) (w s : String), List.idxOf w (f l w s) = min (List.idxOf w l) (List.idxOf s l)
  climbLadder_correct : ∀ (l : List String) (w s : String), Pre l w s → Post l w s (f l w s)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List String → String → String → List String) (ladder : List Gold.Player)
    (winner : Gold.Player) (loser : Gold.Player) : List (List Char) :=
  List.map String.toList (f (List.map String.ofList ladder) (String.ofList winner) (String.ofList loser))

theorem bq (s : String) (w : List Char) : (s.toList == w) = (s == String.ofList w) := by
  rw [Bool.eq_iff_iff, beq_iff_eq, beq_iff_eq]
  constructor <;> rintro rfl <;> simp
theorem cnt (l : List String) (w) : (l.map String.toList).count w = l.count (String.ofList w) := by
  induction l with
  | nil => rfl
  | cons a l ih => simp only [List.map_cons, List.count_cons, ih, bq]
theorem idx (l : List String) (w) : (l.map String.toList).idxOf w = l.idxOf (String.ofList w) := by
  induction l with
  | nil => rfl
  | cons a l ih => simp only [List.map_cons, List.idxOf_cons, ih, bq]
theorem fil (l : List String) (w) : (l.map String.toList).filter (· != w) = (l.filter (· != String.ofList w)).map String.toList := by
  rw [List.filter_map]; simp only [Function.comp_def, bne, bq]
theorem rt (l : List (List Char)) : (l.map String.ofList).map String.toList = l := by
  simp [Function.comp_def]

theorem winner_stands_once (f : List String → String → String → List String) (h : Stated f) :
    Gold.winner_stands_once (adapt f) := by
  intro l w s _
  rw [adapt, cnt, h.winner_once]

theorem winner_takes_the_better_rung (f : List String → String → String → List String) (h : Stated f) :
    Gold.winner_takes_the_better_rung (adapt f) := by
  intro l w s _
  rw [adapt, idx, h.winner_rung, ← idx, ← idx, rt]

theorem others_keep_their_order (f : List String → String → String → List String) (h : Stated f) :
    Gold.others_keep_their_order (adapt f) := by
  intro l w s _
  rw [adapt, fil, h.others_keep_order, ← fil, rt]

end Round2
end
