import Std

namespace AcceptedPresses

def go (c ready : Nat) : List Nat → List Nat
  | [] => []
  | t :: ts => if ready ≤ t then t :: go c (t + c) ts else go c ready ts

def acceptedPresses (times : List Nat) (cooldown : Nat) : List Nat := go cooldown 0 times

example : acceptedPresses [0, 2, 4, 6, 8] 3 = [0, 4, 8] := by decide
example : acceptedPresses [5, 5, 5, 6] 1 = [5, 6] := by decide

def Pre (times : List Nat) (cooldown : Nat) : Prop := 0 < cooldown ∧ times.Pairwise (· ≤ ·)

theorem go_sublist (c k : Nat) (ts : List Nat) : (go c k ts).Sublist ts := by
  fun_induction go c k ts <;> grind

theorem go_ge (c k : Nat) (ts : List Nat) : ∀ a ∈ go c k ts, k ≤ a := by
  fun_induction go c k ts <;> grind

theorem go_spaced (c k : Nat) (ts : List Nat) : (go c k ts).Pairwise (fun a b => a + c ≤ b) := by
  fun_induction go c k ts with
  | case1 => simp
  | case2 k t ts h ih => exact List.pairwise_cons.2 ⟨go_ge _ _ _, ih⟩
  | case3 k t ts h ih => exact ih

theorem go_covers (c k : Nat) (ts : List Nat) (hc : 0 < c) (hs : ts.Pairwise (· ≤ ·)) :
    ∀ t ∈ ts, k ≤ t → ∃ a ∈ go c k ts, a ≤ t ∧ t < a + c := by
  fun_induction go c k ts with
  | case1 => simp
  | case2 k t ts h ih =>
    rw [List.pairwise_cons] at hs
    intro u hu _
    by_cases hl : u < t + c
    · exact ⟨t, by simp, by grind, hl⟩
    · obtain ⟨a, ha, hb⟩ := ih hs.2 u (by grind) (by omega)
      exact ⟨a, by simp [ha], hb⟩
  | case3 k t ts h ih => exact fun u hu hk => ih hs.of_cons u (by grind) hk

theorem go_unique (c k : Nat) (ts r : List Nat) (hc : 0 < c) (hs : ts.Pairwise (· ≤ ·))
    (h1 : ∀ a ∈ r, a ∈ ts ∧ k ≤ a) (h2 : r.Pairwise (fun a b => a + c ≤ b))
    (h3 : ∀ t ∈ ts, k ≤ t → ∃ a ∈ r, a ≤ t ∧ t < a + c) : r = go c k ts := by
  fun_induction go c k ts generalizing r with
  | case1 => exact List.eq_nil_iff_forall_not_mem.2 (by grind)
  | case2 k t ts h ih =>
    rw [List.pairwise_cons] at hs
    obtain ⟨a, ha, hat, _⟩ := h3 t (by simp) h
    cases r with
    | nil => simp at ha
    | cons b r =>
      rw [List.pairwise_cons] at h2
      have e : b = t := by have := h1 b (by simp); clear ih h3 h1; grind
      subst e
      congr 1
      refine ih r hs.2 (fun x hx => ?_) h2.2 (fun u hu hk => ?_)
      · have := h1 x (by simp [hx]); have := h2.1 x hx; clear ih h3 h1; grind
      · obtain ⟨x, hx, hb⟩ := h3 u (by simp [hu]) (by omega)
        exact ⟨x, (List.mem_cons.1 hx).resolve_left (by omega), hb⟩
  | case3 k t ts h ih =>
    exact ih r hs.of_cons (by clear ih h3; grind) h2 (fun u hu => h3 u (by simp [hu]))

structure Post (times : List Nat) (cooldown : Nat) (r : List Nat) : Prop where
  /-- Only real presses work. -/
  sublist : r.Sublist times
  /-- Working presses are a cool-down apart. -/
  spaced : r.Pairwise (fun a b => a + cooldown ≤ b)
  /-- Every press works or falls in the cool-down of one that did. -/
  covers : ∀ t ∈ times, ∃ a ∈ r, a ≤ t ∧ t < a + cooldown

theorem acceptedPresses_correct (times : List Nat) (cooldown : Nat) (h : Pre times cooldown) :
    Post times cooldown (acceptedPresses times cooldown) :=
  ⟨go_sublist _ _ _, go_spaced _ _ _, fun t ht => go_covers _ _ _ h.1 h.2 t ht (Nat.zero_le _)⟩

theorem acceptedPresses_unique (times : List Nat) (cooldown : Nat) (r : List Nat)
    (h : Pre times cooldown) (hr : Post times cooldown r) : r = acceptedPresses times cooldown :=
  go_unique _ _ _ _ h.1 h.2 (fun _ ha => ⟨hr.sublist.subset ha, Nat.zero_le _⟩) hr.spaced
    (fun t ht _ => hr.covers t ht)

end AcceptedPresses
