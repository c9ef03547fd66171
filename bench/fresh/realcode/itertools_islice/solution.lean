import Std

namespace Islice

def scan (stop : Option Nat) (step : Nat) (pos wanted : Nat) : List Int → List Int
  | [] => []
  | v :: vs =>
    if stop = some pos then []
    else if pos = wanted then v :: scan stop step (pos + 1) (wanted + step) vs
    else scan stop step (pos + 1) wanted vs

def islice (values : Array Int) (start : Nat) (stop : Option Nat) (step : Nat) : Array Int :=
  (scan stop step 0 start values.toList).toArray

#guard islice #[10, 11, 12, 13, 14] 0 none 2 == #[10, 12, 14]
#guard islice #[10, 11, 12, 13, 14] 1 (some 4) 3 == #[11]

def Pre (_values : Array Int) (_start : Nat) (_stop : Option Nat) (step : Nat) : Prop := 1 ≤ step

/-- Position `p` comes before `stop`, if there is one. -/
def before (stop : Option Nat) (p : Nat) : Bool :=
  match stop with
  | none => true
  | some s => p < s

theorem scan_get (stop : Option Nat) (step : Nat) (hs : 1 ≤ step) (vs : List Int) (pos d i : Nat)
    (h : ∀ s, stop = some s → pos ≤ s) :
    (scan stop step pos (pos + d) vs)[i]? =
      if before stop (pos + (d + i * step)) then vs[d + i * step]? else none := by
  induction vs generalizing pos d i with
  | nil => simp [scan]
  | cons v vs ih =>
    rw [scan]
    by_cases c : stop = some pos
    · have : before stop (pos + (d + i * step)) = false := by simp [c, before]
      rw [if_pos c, this]; simp
    · have h' : ∀ s, stop = some s → pos + 1 ≤ s := by clear ih; grind
      rw [if_neg c]
      cases d with
      | zero =>
        rw [if_pos (by omega)]
        cases i with
        | zero =>
          have : before stop pos = true := by
            cases stop with
            | none => rfl
            | some s => exact decide_eq_true (h' s rfl)
          simp [this]
        | succ i =>
          rw [List.getElem?_cons_succ, show pos + 0 + step = pos + 1 + (step - 1) by omega,
            ih _ _ _ h', show 0 + (i + 1) * step = (step - 1 + i * step) + 1 by rw [Nat.succ_mul]; omega,
            List.getElem?_cons_succ,
            show pos + 1 + (step - 1 + i * step) = pos + (step - 1 + i * step + 1) by omega]
      | succ d =>
        rw [if_neg (by omega), show pos + (d + 1) = pos + 1 + d by omega, ih _ _ _ h',
          show d + 1 + i * step = (d + i * step) + 1 by omega, List.getElem?_cons_succ,
          show pos + 1 + (d + i * step) = pos + (d + i * step + 1) by omega]

/-- Item `i` is the value at `start + i * step`, and exists just when that position is in range. -/
def Post (values : Array Int) (start : Nat) (stop : Option Nat) (step : Nat) (r : Array Int) : Prop :=
  ∀ i : Nat, r[i]? = if before stop (start + i * step) then values[start + i * step]? else none

theorem islice_correct (values : Array Int) (start : Nat) (stop : Option Nat) (step : Nat)
    (h : Pre values start stop step) : Post values start stop step (islice values start stop step) := by
  intro i
  simpa [islice] using scan_get stop step h values.toList 0 start i (by simp)

end Islice
