import Std

namespace Release

def release (free : List Int) : List Int → Option (List Int)
  | [] => some free
  | b :: bs => if b ∈ free then none else release (b :: free) bs

example : release [] [1, 2, 3] = some [3, 2, 1] := by decide
example : release [9] [2, 2, 3] = none := by decide

def Pre (free _blocks : List Int) : Prop := free.Nodup

/-- The blocks are distinct and all in use. -/
def Legal (free blocks : List Int) : Prop := blocks.Nodup ∧ ∀ b ∈ blocks, b ∉ free

theorem legal_cons (f bs : List Int) (b : Int) : Legal f (b :: bs) ↔ b ∉ f ∧ Legal (b :: f) bs := by
  simp only [Legal, List.nodup_cons, List.mem_cons]
  grind

theorem legal_succeeds (f bs : List Int) (h : Legal f bs) : release f bs = some (bs.reverse ++ f) := by
  induction bs generalizing f with
  | nil => rfl
  | cons b bs ih =>
    rw [legal_cons] at h
    simp [release, h.1, ih _ h.2]

theorem double_free_refused (f bs : List Int) (h : ¬ Legal f bs) : release f bs = none := by
  induction bs generalizing f with
  | nil => simp [Legal] at h
  | cons b bs ih =>
    rw [legal_cons] at h
    rw [release]
    split
    next => rfl
    next c => exact ih _ fun l => h ⟨c, l⟩

theorem never_listed_twice (f bs s : List Int) (hf : f.Nodup) (h : release f bs = some s) :
    s.Nodup := by
  induction bs generalizing f <;> grind [release]

structure Post (free blocks : List Int) (r : Option (List Int)) : Prop where
  accepted : Legal free blocks → r = some (blocks.reverse ++ free)
  refused : ¬ Legal free blocks → r = none
  nodup : ∀ s, r = some s → s.Nodup

theorem release_correct (f bs : List Int) (h : Pre f bs) : Post f bs (release f bs) :=
  ⟨legal_succeeds f bs, double_free_refused f bs, fun s => never_listed_twice f bs s h⟩

theorem release_unique (f bs : List Int) (r : Option (List Int)) (_ : Pre f bs) (h : Post f bs r) :
    r = release f bs := by
  by_cases c : Legal f bs
  · rw [h.accepted c, legal_succeeds f bs c]
  · rw [h.refused c, double_free_refused f bs c]

end Release
