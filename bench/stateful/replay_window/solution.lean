namespace Verdict

inductive Verdict | fresh | duplicate | tooOld
  deriving DecidableEq, Repr

structure Window where
  size : Nat
  top : Nat
  seen : Nat → Bool
  stale : Nat
  refused : Nat

def InRange (n : Int) : Prop := 1 ≤ n ∧ n ≤ 4294967295
instance (n) : Decidable (InRange n) := by unfold InRange; infer_instance

def new (size : Int) : Option Window :=
  if 1 ≤ size ∧ size ≤ 4096 then some ⟨size.toNat, 0, fun _ => false, 0, 0⟩ else none

namespace Window
def highest (w : Window) : Nat := w.top
def rejected (w : Window) : Nat := w.refused
def needs_resync (w : Window) : Bool := 3 ≤ w.stale
def check (w : Window) (n : Int) : Option Verdict :=
  if ¬ InRange n then none
  else if n.toNat + w.size ≤ w.top then some .tooOld
  else if w.seen n.toNat then some .duplicate else some .fresh
def accept (w : Window) (n : Int) : Option (Window × Bool) :=
  (w.check n).map fun
    | .fresh => ({ w with top := max w.top n.toNat, seen := fun k => k == n.toNat || w.seen k, stale := 0 }, true)
    | .duplicate => ({ w with stale := 0, refused := w.refused + 1 }, false)
    | .tooOld => ({ w with stale := w.stale + 1, refused := w.refused + 1 }, false)
def missing (w : Window) : List Nat :=
  let lo := max 1 (w.top + 1 - w.size)
  (List.range' lo (w.top - lo)).filter (fun k => !w.seen k)
def reset (w : Window) : Window := { w with top := 0, seen := fun _ => false, stale := 0 }
end Window
open Window

#guard ((new 4).bind (·.accept 5)).map (·.1.missing) == some [2, 3, 4]

/-- Construction fails exactly for sizes outside 1 to 4096. -/
theorem new_none (s : Int) : new s = none ↔ s < 1 ∨ 4096 < s := by simp [new]; omega
/-- A new window has the given size, has seen nothing and has counted nothing. -/
theorem new_some (s : Int) (w : Window) (h : new s = some w) :
    (w.size : Int) = s ∧ w.top = 0 ∧ (∀ k, w.seen k = false) ∧ w.stale = 0 ∧ w.refused = 0 := by
  simp [new] at h; obtain ⟨h, rfl⟩ := h; simp; omega
/-- The properties report the top of the window, the refusals, and a run of three stale packets. -/
theorem observers (w : Window) :
    w.highest = w.top ∧ w.rejected = w.refused ∧ (w.needs_resync = true ↔ 3 ≤ w.stale) := by
  simp [highest, rejected, needs_resync]
/-- A number out of range is an error for both check and accept. -/
theorem out_of_range (w : Window) (n) (h : ¬ InRange n) : w.check n = none ∧ w.accept n = none := by
  simp [accept, check, h]
/-- Anything below the window is too old, seen or not. -/
theorem check_old (w : Window) (n) (h : InRange n) (o : n.toNat + w.size ≤ w.top) :
    w.check n = some .tooOld := by simp [check, h, o]
/-- Otherwise a number is a duplicate if seen and fresh if not. -/
theorem check_recent (w : Window) (n) (h : InRange n) (o : w.top < n.toNat + w.size) :
    w.check n = some (if w.seen n.toNat then .duplicate else .fresh) := by
  grind [check]
/-- A fresh number is accepted and recorded, may raise the top, and ends the stale run. -/
theorem accept_fresh (w : Window) (n) (h : w.check n = some .fresh) :
    ∃ w', w.accept n = some (w', true) ∧ w'.size = w.size ∧ w'.top = max w.top n.toNat ∧
      (∀ k, w'.seen k = (k == n.toNat || w.seen k)) ∧ w'.stale = 0 ∧ w'.refused = w.refused := by
  simp [accept, h]
/-- A duplicate is refused and counted, and ends the stale run. -/
theorem accept_duplicate (w : Window) (n) (h : w.check n = some .duplicate) :
    w.accept n = some ({ w with stale := 0, refused := w.refused + 1 }, false) := by simp [accept, h]
/-- A number that is too old is refused and counted, and lengthens the stale run. -/
theorem accept_old (w : Window) (n) (h : w.check n = some .tooOld) :
    w.accept n = some ({ w with stale := w.stale + 1, refused := w.refused + 1 }, false) := by
  simp [accept, h]
/-- The missing numbers are the unseen ones in the window below its top. -/
theorem mem_missing (w : Window) (k : Nat) :
    k ∈ w.missing ↔ 1 ≤ k ∧ w.top < k + w.size ∧ k < w.top ∧ w.seen k = false := by
  simp only [missing, List.mem_filter, List.mem_range'_1]; grind
/-- The missing numbers are strictly ascending. -/
theorem missing_sorted (w : Window) : w.missing.Pairwise (· < ·) :=
  List.Pairwise.filter _ (List.pairwise_lt_range' ..)
/-- Reset forgets everything but the size and the count of refusals. -/
theorem reset_spec (w : Window) : w.reset.size = w.size ∧ w.reset.top = 0 ∧
    (∀ k, w.reset.seen k = false) ∧ w.reset.stale = 0 ∧ w.reset.refused = w.refused := by simp [reset]

end Verdict
