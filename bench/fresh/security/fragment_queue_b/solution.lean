import Std

namespace Enqueue

def enqueue : List Nat → Nat → List Nat
  | [], _ => []
  | s :: rest, credits => if s > credits then [] else s :: enqueue rest (credits - s)

example : enqueue [3, 4, 2] 7 = [3, 4] := by decide
example : enqueue [2, 0] 6 = [2, 0] := by decide

def Pre (_sizes : List Nat) (_credits : Nat) : Prop := True

/-- Empty fragments are free, so a peer can hold more entries than it had credits. -/
theorem entries_exceed_credits :
    ∃ sizes credits, Pre sizes credits ∧ ¬ (enqueue sizes credits).length ≤ credits :=
  ⟨[0], 0, trivial, by decide⟩

theorem enqueue_prefix (l : List Nat) (c : Nat) : enqueue l c <+: l := by
  fun_induction enqueue l c <;> simp_all

theorem enqueue_affordable (l : List Nat) (c : Nat) : (enqueue l c).sum ≤ c := by
  fun_induction enqueue l c <;> simp <;> omega

theorem enqueue_greatest (l p : List Nat) (c : Nat) (hp : p <+: l) (h : p.sum ≤ c) :
    p <+: enqueue l c := by
  obtain ⟨t, rfl⟩ := hp
  induction p generalizing c with
  | nil => simp
  | cons a p ih =>
    rw [List.sum_cons] at h
    rw [List.cons_append, enqueue, if_neg (by omega)]
    exact List.cons_prefix_cons.2 ⟨rfl, ih _ (by omega)⟩

/-- No fragment waits that the peer can pay for at the stated price of at least one credit. -/
theorem payable_never_waits (l p : List Nat) (c : Nat) (hp : p <+: l)
    (h : (p.map (max · 1)).sum ≤ c) : p <+: enqueue l c := by
  refine enqueue_greatest l p c hp (Nat.le_trans ?_ h)
  clear hp h
  induction p <;> simp <;> omega

/-- The bound on entries does hold when no fragment is empty. -/
theorem entries_bounded_of_pos (l : List Nat) (c : Nat) (h : ∀ s ∈ l, 0 < s) :
    (enqueue l c).length ≤ c := by
  induction l generalizing c with
  | nil => simp [enqueue]
  | cons s l ih =>
    obtain ⟨h1, h2⟩ := List.forall_mem_cons.1 h
    have := ih (c - s) h2
    rw [enqueue]
    split <;> simp only [List.length_cons, List.length_nil] <;> omega

/-- The queue is the greatest prefix whose total size is within the credits. -/
def Post (sizes : List Nat) (credits : Nat) (q : List Nat) : Prop :=
  q <+: sizes ∧ q.sum ≤ credits ∧ ∀ p, p <+: sizes → p.sum ≤ credits → p <+: q

theorem enqueue_correct (l : List Nat) (c : Nat) (_ : Pre l c) : Post l c (enqueue l c) :=
  ⟨enqueue_prefix l c, enqueue_affordable l c, fun p => enqueue_greatest l p c⟩

end Enqueue
