namespace BinarySearch

/-- The first index in `[lo, hi)` whose value is not below `target`, or `hi`. -/
def lowerBound (xs : Array Int) (target : Int) (lo hi : Nat) : Nat :=
  if lo < hi then
    if xs[(lo + hi) / 2]! < target then lowerBound xs target ((lo + hi) / 2 + 1) hi
    else lowerBound xs target lo ((lo + hi) / 2)
  else lo
termination_by hi - lo
decreasing_by all_goals omega

def binarySearch (xs : Array Int) (target : Int) : Option Nat :=
  let lo := lowerBound xs target 0 xs.size
  if lo < xs.size ∧ xs[lo]! = target then some lo else none

#guard binarySearch #[] 3 == none
#guard binarySearch #[1, 2, 2, 2, 2, 6] 2 == some 1
#guard binarySearch #[1, 3, 5, 7, 9] 4 == none

def Pre (xs : Array Int) (_target : Int) : Prop :=
  ∀ i j : Nat, i ≤ j → j < xs.size → xs[i]! ≤ xs[j]!

theorem lowerBound_inv (xs : Array Int) (t : Int) (h : Pre xs t) (lo hi : Nat)
    (hs : hi ≤ xs.size) (hl : ∀ j : Nat, j < lo → xs[j]! < t)
    (hh : ∀ j : Nat, hi ≤ j → j < xs.size → t ≤ xs[j]!) :
    (∀ j : Nat, j < lowerBound xs t lo hi → xs[j]! < t) ∧
    ∀ j : Nat, lowerBound xs t lo hi ≤ j → j < xs.size → t ≤ xs[j]! := by
  fun_induction lowerBound xs t lo hi with
  | case1 lo hi h1 h2 ih =>
    refine ih hs (fun j hj => ?_) hh
    have := h j ((lo + hi) / 2) (by omega) (by omega)
    omega
  | case2 lo hi h1 h2 ih =>
    refine ih (by omega) hl (fun j hj hj' => ?_)
    have := h ((lo + hi) / 2) j hj hj'
    omega
  | case3 lo hi h1 => exact ⟨hl, fun j a b => hh j (by omega) b⟩

/-- A returned index holds the target. -/
theorem found (xs : Array Int) (t : Int) (i : Nat) (h : binarySearch xs t = some i) :
    i < xs.size ∧ xs[i]! = t := by
  simp only [binarySearch] at h
  split at h
  · cases h; assumption
  · cases h

/-- Earlier entries are smaller than the target. -/
theorem earlier_smaller (xs : Array Int) (t : Int) (hp : Pre xs t) (i : Nat)
    (h : binarySearch xs t = some i) : ∀ j : Nat, j + 1 < i → xs[j]! < t := by
  have inv := lowerBound_inv xs t hp 0 xs.size (by omega) (by omega) (by omega)
  simp only [binarySearch] at h
  split at h
  · cases h; exact fun j hj => inv.1 j (by omega)
  · cases h

/-- There is no answer exactly when the target is absent. -/
theorem none_iff (xs : Array Int) (t : Int) (hp : Pre xs t) :
    binarySearch xs t = none ↔ ∀ j : Nat, j < xs.size → xs[j]! ≠ t := by
  have inv := lowerBound_inv xs t hp 0 xs.size (by omega) (by omega) (by omega)
  constructor
  · intro h j hj e
    simp only [binarySearch] at h
    split at h
    · cases h
    · have a := inv.1 j
      have b := inv.2 _ (Nat.le_refl _)
      have c := hp (lowerBound xs t 0 xs.size) j
      omega
  · intro h
    cases e : binarySearch xs t with
    | none => rfl
    | some i => exact absurd (found xs t i e).2 (h i (found xs t i e).1)

def Post (xs : Array Int) (t : Int) (r : Option Nat) : Prop :=
  (r = none ↔ ∀ j : Nat, j < xs.size → xs[j]! ≠ t) ∧
  ∀ i, r = some i → (i < xs.size ∧ xs[i]! = t) ∧ ∀ j : Nat, j + 1 < i → xs[j]! < t

theorem correct (xs : Array Int) (t : Int) (hp : Pre xs t) : Post xs t (binarySearch xs t) :=
  ⟨none_iff xs t hp, fun i h => ⟨found xs t i h, earlier_smaller xs t hp i h⟩⟩

end BinarySearch
