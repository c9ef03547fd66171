import Std

namespace BytesToSend

structure ByteRange where
  start : Nat
  stop : Nat

def walk (size position total : Nat) : List ByteRange → Option Nat
  | [] => some total
  | r :: rs =>
    if position ≤ r.start ∧ r.start < r.stop ∧ r.stop ≤ size then
      walk size r.start (total + (r.stop - r.start)) rs
    else none

def bytesToSend (size : Nat) (ranges : List ByteRange) : Option Nat := walk size 0 0 ranges

example : bytesToSend 10 [⟨0, 2⟩, ⟨2, 5⟩, ⟨8, 9⟩] = some 6 := by decide
example : bytesToSend 10 [⟨5, 7⟩, ⟨1, 3⟩] = none := by decide

def Pre (_size : Nat) (_ranges : List ByteRange) : Prop := True

def totalLength (rs : List ByteRange) : Nat := (rs.map fun r => r.stop - r.start).sum

def InFile (size : Nat) (rs : List ByteRange) : Prop := ∀ r ∈ rs, r.start < r.stop ∧ r.stop ≤ size

/-- What the code checks: only the starts need ascend. -/
def Accepted (size : Nat) (rs : List ByteRange) : Prop :=
  InFile size rs ∧ rs.Pairwise fun a b => a.start ≤ b.start

/-- A request can make the server send more than the file holds. -/
theorem amplification : ∃ size rs, Pre size rs ∧ ¬ ∀ n, bytesToSend size rs = some n → n ≤ size :=
  ⟨1, [⟨0, 1⟩, ⟨0, 1⟩], trivial, fun h => absurd (h 2 (by decide)) (by decide)⟩

/-- A range that starts before the previous one ends is not always refused. -/
theorem overlap_served : ∃ size a b, Pre size [a, b] ∧
    ¬ (b.start < a.stop → bytesToSend size [a, b] = none) :=
  ⟨1, ⟨0, 1⟩, ⟨0, 1⟩, trivial, by decide⟩

theorem accepted_cons (size : Nat) (r : ByteRange) (rs : List ByteRange) :
    Accepted size (r :: rs) ↔
      (r.start < r.stop ∧ r.stop ≤ size) ∧ (∀ b ∈ rs, r.start ≤ b.start) ∧ Accepted size rs := by
  simp only [Accepted, InFile, List.forall_mem_cons, List.pairwise_cons]
  exact ⟨fun ⟨⟨a, b⟩, c, d⟩ => ⟨a, c, b, d⟩, fun ⟨a, c, b, d⟩ => ⟨⟨a, b⟩, c, d⟩⟩

theorem walk_eq_some (size p t n : Nat) (rs : List ByteRange) :
    walk size p t rs = some n ↔
      (∀ r ∈ rs, p ≤ r.start) ∧ Accepted size rs ∧ n = t + totalLength rs := by
  induction rs generalizing p t with
  | nil => simp [walk, Accepted, InFile, totalLength, eq_comm]
  | cons r rs ih =>
    have e : totalLength (r :: rs) = (r.stop - r.start) + totalLength rs := by simp [totalLength]
    rw [walk, Option.ite_none_right_eq_some, ih, accepted_cons, List.forall_mem_cons, e]
    clear ih e
    grind

theorem bytesToSend_eq_some (size n : Nat) (rs : List ByteRange) :
    bytesToSend size rs = some n ↔ Accepted size rs ∧ n = totalLength rs := by
  simp [bytesToSend, walk_eq_some]

theorem bytesToSend_eq_none (size : Nat) (rs : List ByteRange) :
    bytesToSend size rs = none ↔ ¬ Accepted size rs := by
  simp [Option.eq_none_iff_forall_ne_some, bytesToSend_eq_some]

/-- Ascending ranges that do not overlap are served. -/
theorem disjoint_served (size : Nat) (rs : List ByteRange) (h : InFile size rs)
    (hd : rs.Pairwise fun a b => a.stop ≤ b.start) : bytesToSend size rs = some (totalLength rs) :=
  (bytesToSend_eq_some _ _ _).2
    ⟨⟨h, hd.imp_of_mem fun ha _ l => Nat.le_trans (Nat.le_of_lt (h _ ha).1) l⟩, rfl⟩

def Post (size : Nat) (rs : List ByteRange) (r : Option Nat) : Prop :=
  (∀ n, r = some n ↔ Accepted size rs ∧ n = totalLength rs) ∧ (r = none ↔ ¬ Accepted size rs)

theorem bytesToSend_correct (size : Nat) (rs : List ByteRange) (_ : Pre size rs) :
    Post size rs (bytesToSend size rs) :=
  ⟨fun n => bytesToSend_eq_some size n rs, bytesToSend_eq_none size rs⟩

end BytesToSend
