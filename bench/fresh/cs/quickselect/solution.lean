import Std

namespace Quickselect

def below (p : Int) (xs : List Int) : List Int := xs.filter (· < p)
def above (p : Int) (xs : List Int) : List Int := xs.filter (p < ·)

def quickselect (xs : List Int) (k : Nat) : Option Int :=
  match xs with
  | [] => none
  | p :: t =>
    if k < (below p (p :: t)).length then quickselect (below p (p :: t)) k
    else if k < (p :: t).length - (above p (p :: t)).length then some p
    else quickselect (above p (p :: t)) (k - ((p :: t).length - (above p (p :: t)).length))
termination_by xs.length
decreasing_by
  all_goals exact List.length_filter_lt_length_iff_exists.2 ⟨p, by simp, by simp⟩

#guard quickselect [7, 1, 5, 3] 2 == some 5
#guard quickselect [7, 1, 5, 3] 4 == none
#guard quickselect [2, -4, 2, 9, 2] 3 == some 2

def Pre (_xs : List Int) (_k : Nat) : Prop := True

theorem sorted_split (p : Int) (ys : List Int) (h : ys.Pairwise (· ≤ ·)) :
    ∃ n, ys = below p ys ++ (List.replicate n p ++ above p ys) := by
  induction ys with
  | nil => exact ⟨0, rfl⟩
  | cons a t ih =>
    rw [List.pairwise_cons] at h
    obtain ⟨n, hn⟩ := ih h.2
    by_cases h1 : a < p
    · have h2 : ¬ p < a := by omega
      exact ⟨n, by simpa [below, above, h1, h2] using hn⟩
    · have hb : below p (a :: t) = [] := by
        simp only [below, List.filter_eq_nil_iff]; grind
      have hb' : below p t = [] := by
        simp only [below, List.filter_eq_nil_iff]; grind
      rw [hb]
      rw [hb'] at hn
      by_cases h2 : a = p
      · exact ⟨n + 1, by simpa [above, h2, List.replicate_succ] using hn⟩
      · have : above p (a :: t) = a :: t := by
          simp only [above, List.filter_eq_self]; grind
        exact ⟨0, by simp [this]⟩

theorem index_split (p : Int) (l m r : List Int) (n k : Nat)
    (h : m = l ++ (List.replicate n p ++ r)) :
    m[k]? = if k < l.length then l[k]? else if k < m.length - r.length then some p
      else r[k - (m.length - r.length)]? := by
  have e : m.length - r.length = l.length + n := by simp [h]; omega
  rw [e, h]
  grind

/-- The answer is entry `k` of any ascending arrangement of the items. -/
theorem quickselect_sorted (xs : List Int) (k : Nat) (ys : List Int) (hp : ys.Perm xs)
    (hs : ys.Pairwise (· ≤ ·)) : quickselect xs k = ys[k]? := by
  induction hl : xs.length using Nat.strongRecOn generalizing xs ys k with
  | ind m ih =>
    subst hl
    cases xs with
    | nil => simp [quickselect, hp.eq_nil]
    | cons p t =>
      obtain ⟨n, hn⟩ := sorted_split p ys hs
      have hb : (below p ys).Perm (below p (p :: t)) := hp.filter _
      have ha : (above p ys).Perm (above p (p :: t)) := hp.filter _
      have lb : (below p (p :: t)).length < (p :: t).length :=
        List.length_filter_lt_length_iff_exists.2 ⟨p, by simp, by simp⟩
      have la : (above p (p :: t)).length < (p :: t).length :=
        List.length_filter_lt_length_iff_exists.2 ⟨p, by simp, by simp⟩
      rw [index_split p _ _ _ n k hn, quickselect, hb.length_eq, ha.length_eq, hp.length_eq,
        ih _ lb _ _ _ hb (hs.filter _) rfl, ih _ la _ _ _ ha (hs.filter _) rfl]

theorem quickselect_none (xs : List Int) (k : Nat) : quickselect xs k = none ↔ xs.length ≤ k := by
  have hs := List.pairwise_mergeSort (le := fun a b : Int => decide (a ≤ b))
    (by grind) (by grind) xs
  rw [quickselect_sorted xs k _ (List.mergeSort_perm xs fun a b => decide (a ≤ b))
    (hs.imp (by simp))]
  simp

def Post (xs : List Int) (k : Nat) (r : Option Int) : Prop :=
  (r = none ↔ xs.length ≤ k) ∧ ∀ ys : List Int, ys.Perm xs → ys.Pairwise (· ≤ ·) → r = ys[k]?

theorem quickselect_correct (xs : List Int) (k : Nat) (_ : Pre xs k) :
    Post xs k (quickselect xs k) :=
  ⟨quickselect_none xs k, quickselect_sorted xs k⟩

end Quickselect
