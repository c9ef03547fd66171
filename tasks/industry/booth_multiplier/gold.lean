-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BoothMultiplier

/-! ## Implementation -/

structure Cost where
  cycles : Nat
  additions : Nat
  subtractions : Nat
  deriving DecidableEq

structure Product where
  digits : List Int
  partials : List Int
  high : Int
  low : Int
  overflow : Bool
  saturated : Int
  cost : Cost
  deriving DecidableEq

/-- The low bits of `x` as a signed word that has `size` values. -/
def signed (x size : Int) : Int := if 2 * (x % size) < size then x % size else x % size - size

/-- The digit of this weight: its two bits as a signed number, plus the bit below them. -/
def digit (x weight : Int) : Int :=
  (if x / weight % 4 < 2 then x / weight % 4 else x / weight % 4 - 4) + if 2 * (x % weight) < weight then 0 else 1

/-- The value of the first `k` digits. -/
def weigh (digits : List Int) (k : Nat) : Int := ((List.range k).map fun i => digits[i]! * 4 ^ i).sum

def clamp (x half : Int) : Int := max (-half) (min x (half - 1))

def costOf (digits : List Int) : Cost :=
  ⟨(digits.reverse.dropWhile (· == 0)).length, digits.countP (0 < ·), digits.countP (· < 0)⟩

def combine (digits : List Int) (a : Int) (n : Nat) : Product :=
  let p := a * weigh digits n
  ⟨digits, (List.range n).map fun i => a * (digits[i]! * 4 ^ i) % 16 ^ n, p / 4 ^ n, p % 4 ^ n,
    p < -(4 ^ n / 2) ∨ 4 ^ n / 2 ≤ p, clamp p (4 ^ n / 2), costOf digits⟩

def boothMultiply (multiplicand multiplier : Int) (pairs : Nat) : Product :=
  combine ((List.range pairs).map fun i => digit multiplier (4 ^ i)) (signed multiplicand (4 ^ pairs)) pairs

/-! ## Tests -/

#guard boothMultiply 3 2 2 = ⟨[-2, 1], [250, 12], 0, 6, false, 6, ⟨2, 1, 1⟩⟩
#guard boothMultiply (-3) 7 2 = ⟨[-1, 2], [3, 232], -2, 11, true, -8, ⟨2, 1, 1⟩⟩

/-! ## Precondition -/

def Pre (_multiplicand _multiplier : Int) (pairs : Nat) : Prop := 1 ≤ pairs ∧ pairs ≤ 8

/-! ## Properties -/

def exactProduct (a b : Int) (n : Nat) : Int := signed a (4 ^ n) * signed b (4 ^ n)

private theorem positive (n : Nat) : (0 : Int) < 4 ^ n := Int.pow_pos (by decide)

private theorem signed_step (x m : Int) (h : 0 < m) : signed x (m * 4) = signed x m + digit x m * m := by
  have split : x % (m * 4) = x % m + x / m % 4 * m := by
    rw [Int.emod_def x, Int.emod_def x, Int.emod_def (x / m), Int.ediv_ediv_of_nonneg (Int.le_of_lt h)]
    generalize x / (m * 4) = u
    generalize x / m = v
    grind
  have lo := Int.emod_nonneg x (Int.ne_of_gt h)
  have hi := Int.emod_lt_of_pos x h
  unfold signed digit
  rw [split]
  clear split
  generalize x % m = r at lo hi
  generalize x / m = q
  obtain e | e | e | e : q % 4 = 0 ∨ q % 4 = 1 ∨ q % 4 = 2 ∨ q % 4 = 3 := by omega
  all_goals by_cases c : 2 * r < m <;> simp [e, c] <;> omega

private theorem weigh_succ (ds k) : weigh ds (k + 1) = weigh ds k + ds[k]! * 4 ^ k := by
  simp only [weigh, List.range_succ, List.map_append, List.sum_append, List.map_cons, List.map_nil, List.sum_cons,
    List.sum_nil, Int.add_zero]

private theorem recoded (b : Int) (n k : Nat) (h : k ≤ n) :
    weigh ((List.range n).map fun i => digit b (4 ^ i)) k = signed b (4 ^ k) := by
  induction k with
  | zero => simp [weigh, signed]
  | succ k ih =>
    rw [weigh_succ, ih (by omega), Int.pow_succ, signed_step _ _ (positive k)]
    simp [show k < n from h]

private theorem rows_sum (ds : List Int) (a m : Int) (k) :
    ((List.range k).map fun i => a * (ds[i]! * 4 ^ i) % m).sum % m = a * weigh ds k % m := by
  induction k with
  | zero => simp [weigh]
  | succ k ih =>
    simp only [weigh_succ, List.range_succ, List.map_append, List.sum_append, List.map_cons, List.map_nil,
      List.sum_cons, List.sum_nil, Int.add_zero]
    rw [Int.add_emod_emod, Int.add_emod, ih, ← Int.add_emod, Int.mul_add]

theorem one_small_digit_per_pair (a b : Int) (n : Nat) :
    (boothMultiply a b n).digits.map (fun d => decide (d.natAbs ≤ 2)) = List.replicate n true := by
  refine List.eq_replicate_iff.2 ⟨by simp [boothMultiply, combine], List.forall_mem_map.2 (List.forall_mem_map.2 ?_)⟩
  intro i _
  refine decide_eq_true ?_
  unfold digit
  generalize b / 4 ^ i = q
  split <;> split <;> omega

theorem digits_give_the_low_bits (a b : Int) (n : Nat) :
    ∀ k < n + 1, weigh (boothMultiply a b n).digits k = signed b (4 ^ k) :=
  fun k h => recoded b n k (Nat.le_of_lt_succ h)

theorem partials_are_selected_by_the_digits (a b : Int) (n : Nat) : (boothMultiply a b n).partials =
    (List.range n).map fun i => signed a (4 ^ n) * ((boothMultiply a b n).digits[i]! * 4 ^ i) % 16 ^ n := rfl

theorem partials_add_up (a b : Int) (n : Nat) :
    (boothMultiply a b n).partials.sum % 16 ^ n = exactProduct a b n % 16 ^ n :=
  (rows_sum ..).trans (by rw [recoded b n n (Nat.le_refl _), exactProduct])

theorem product_is_exact (a b : Int) (n : Nat) :
    (boothMultiply a b n).low + 4 ^ n * (boothMultiply a b n).high = exactProduct a b n :=
  (Int.emod_add_mul_ediv ..).trans (by rw [recoded b n n (Nat.le_refl _), exactProduct])

theorem low_is_a_word (a b : Int) (n : Nat) : 0 ≤ (boothMultiply a b n).low ∧ (boothMultiply a b n).low < 4 ^ n :=
  ⟨Int.emod_nonneg _ (Int.ne_of_gt (positive n)), Int.emod_lt_of_pos _ (positive n)⟩

theorem overflow_iff_too_wide (a b : Int) (n : Nat) : (boothMultiply a b n).overflow = true ↔
    exactProduct a b n < -(4 ^ n / 2) ∨ 4 ^ n / 2 ≤ exactProduct a b n := by
  rw [exactProduct, ← recoded b n n (Nat.le_refl _)]
  exact decide_eq_true_iff

theorem saturates_to_the_nearest (a b : Int) (n : Nat) :
    (boothMultiply a b n).saturated = clamp (exactProduct a b n) (4 ^ n / 2) := by
  rw [exactProduct, ← recoded b n n (Nat.le_refl _)]
  rfl

theorem cost_counts_the_digits (a b : Int) (n : Nat) :
    (boothMultiply a b n).cost = costOf (boothMultiply a b n).digits := rfl

/-! ## Postcondition and correctness -/

structure Post (a b : Int) (n : Nat) (r : Product) : Prop where
  one_small_digit_per_pair : r.digits.map (fun d => decide (d.natAbs ≤ 2)) = List.replicate n true
  digits_give_the_low_bits : ∀ k < n + 1, weigh r.digits k = signed b (4 ^ k)
  partials_are_selected_by_the_digits :
    r.partials = (List.range n).map fun i => signed a (4 ^ n) * (r.digits[i]! * 4 ^ i) % 16 ^ n
  partials_add_up : r.partials.sum % 16 ^ n = exactProduct a b n % 16 ^ n
  product_is_exact : r.low + 4 ^ n * r.high = exactProduct a b n
  low_is_a_word : 0 ≤ r.low ∧ r.low < 4 ^ n
  overflow_iff_too_wide : r.overflow = true ↔ exactProduct a b n < -(4 ^ n / 2) ∨ 4 ^ n / 2 ≤ exactProduct a b n
  saturates_to_the_nearest : r.saturated = clamp (exactProduct a b n) (4 ^ n / 2)
  cost_counts_the_digits : r.cost = costOf r.digits

theorem correct (a b : Int) (n : Nat) (_ : Pre a b n) : Post a b n (boothMultiply a b n) :=
  ⟨one_small_digit_per_pair a b n, digits_give_the_low_bits a b n, partials_are_selected_by_the_digits a b n,
    partials_add_up a b n, product_is_exact a b n, low_is_a_word a b n, overflow_iff_too_wide a b n,
    saturates_to_the_nearest a b n, cost_counts_the_digits a b n⟩

private theorem forced {a b n r} (h : Post a b n r) : r.digits.length = n ∧ (∀ i < n, r.digits[i]! = digit b (4 ^ i)) ∧
    exactProduct a b n / 4 ^ n = r.high ∧ exactProduct a b n % 4 ^ n = r.low := by
  refine ⟨by simpa using congrArg List.length h.one_small_digit_per_pair, fun i lt => ?_,
    (Int.ediv_emod_unique (positive n)).2 ⟨h.product_is_exact, h.low_is_a_word⟩⟩
  have e := h.digits_give_the_low_bits (i + 1) (by omega)
  rw [weigh_succ, h.digits_give_the_low_bits i (by omega), Int.pow_succ, signed_step _ _ (positive i)] at e
  exact Int.eq_of_mul_eq_mul_right (Int.ne_of_gt (positive i)) (Int.add_left_cancel e)

private theorem ext_at {xs ys : List Int} (l : xs.length = ys.length) (h : ∀ i < ys.length, xs[i]! = ys[i]!) :
    xs = ys :=
  List.ext_getElem l fun i a b => by simpa [a, b] using h i b

theorem unique (a b : Int) (n : Nat) (result : Product) (valid : Pre a b n) (h : Post a b n result) :
    result = boothMultiply a b n := by
  have k := correct a b n valid
  generalize boothMultiply a b n = other at k
  have ⟨l, d, hi, lo⟩ := forced h
  have ⟨l', d', hi', lo'⟩ := forced k
  have e := ext_at (l.trans l'.symm) fun i lt => (d i (l' ▸ lt)).trans (d' i (l' ▸ lt)).symm
  show Product.mk result.digits result.partials result.high result.low result.overflow result.saturated
    result.cost = _
  rw [h.partials_are_selected_by_the_digits, h.cost_counts_the_digits, e, ← k.cost_counts_the_digits,
    ← k.partials_are_selected_by_the_digits, ← hi, ← lo, hi', lo',
    Bool.eq_iff_iff.2 (h.overflow_iff_too_wide.trans k.overflow_iff_too_wide.symm), h.saturates_to_the_nearest,
    ← k.saturates_to_the_nearest]

/-! ## Imperative version -/

def boothMultiplyImp (multiplicand multiplier : Int) (pairs : Nat) : Product := Id.run do
  let mut digits : List Int := []
  for i in List.range pairs do
    digits := digits ++ [digit multiplier (4 ^ i)]
  return combine digits (signed multiplicand (4 ^ pairs)) pairs

#guard boothMultiplyImp 5 3 1 = ⟨[-1], [15], -1, 3, false, -1, ⟨1, 0, 1⟩⟩

theorem imp_eq (a b : Int) (n : Nat) : boothMultiplyImp a b n = boothMultiply a b n := by
  simp [boothMultiplyImp, boothMultiply, ← List.flatMap_def, ← List.map_eq_flatMap]

end BoothMultiplier
