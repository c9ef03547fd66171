-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BarrettReduction

/-! ## Implementation -/

structure Reduction where
  value : Int
  quotient : Int
  residue : Int
  centred : Int
  corrections : Option Int
  deriving DecidableEq

structure Batch where
  bits : Nat
  constant : Nat
  reductions : List Reduction
  total : Int
  product : Int
  tally : List Nat
  deriving DecidableEq

/-- The weight of the modulus's top bit. -/
def top (modulus : Nat) : Nat := 2 ^ modulus.log2

/-- The first number that is not narrow. -/
def limit (modulus : Nat) : Nat := top modulus * (4 * top modulus)

def estimate (modulus x : Nat) : Nat := x / top modulus * (limit modulus / modulus) / (4 * top modulus)

def shortfall (modulus : Nat) (value quotient : Int) : Option Int :=
  if 0 ≤ value ∧ value < limit modulus then some (quotient - estimate modulus value.toNat) else none

def reduce (modulus : Nat) (value : Int) : Reduction :=
  ⟨value, value / modulus, value % modulus,
    if modulus < 2 * (value % modulus) then value % modulus - modulus else value % modulus,
    shortfall modulus value (value / modulus)⟩

def tallyOf (reductions : List Reduction) : List Nat :=
  [0, 1, 2].map fun c : Int => reductions.countP (·.corrections = some c)

def reduceBatch (modulus : Nat) (values : List Int) : Batch :=
  ⟨modulus.log2 + 1, limit modulus / modulus, values.map (reduce modulus), values.sum % modulus,
    values.foldl (· * ·) 1 % modulus, tallyOf (values.map (reduce modulus))⟩

/-! ## Tests -/

#guard reduceBatch 5 [55, -7] = ⟨3, 12, [⟨55, 11, 0, 0, some 2⟩, ⟨-7, -2, 3, -2, none⟩], 3, 0, [0, 0, 1]⟩

/-! ## Precondition -/

def Pre (modulus : Nat) (values : List Int) : Prop := 1 ≤ modulus ∧ modulus ≤ 65535 ∧ values.length ≤ 12

/-! ## Properties -/

private theorem barrett {a b m x : Nat} (ha : 0 < a) (hb : 0 < b) (le : a ≤ m) (narrow : x < a * b) :
    x / a * (a * b / m) / b ≤ x / m ∧ x / m < x / a * (a * b / m) / b + 3 := by
  have hm : 0 < m := by omega
  have x1 := Nat.div_mul_le_self x a
  have x2 := Nat.lt_div_mul_add (a := x) ha
  have x3 := Nat.div_lt_of_lt_mul narrow
  have c1 := Nat.div_mul_le_self (a * b) m
  have c2 := Nat.lt_div_mul_add (a := a * b) hm
  generalize x / a = t, a * b / m = c at *
  have q1 := Nat.div_mul_le_self (t * c) b
  have q2 := Nat.lt_div_mul_add (a := t * c) hb
  generalize t * c / b = q at *
  constructor
  · refine (Nat.le_div_iff_mul_le hm).2 (Nat.le_of_mul_le_mul_right ?_ hb)
    calc q * m * b = q * b * m := Nat.mul_right_comm ..
      _ ≤ t * c * m := Nat.mul_le_mul_right _ q1
      _ ≤ t * (a * b) := by rw [Nat.mul_assoc]; exact Nat.mul_le_mul_left _ c1
      _ ≤ x * b := by rw [← Nat.mul_assoc]; exact Nat.mul_le_mul_right _ x1
  · refine (Nat.div_lt_iff_lt_mul hm).2 (Nat.lt_of_mul_lt_mul_right (a := b) ?_)
    calc x * b < (t * a + a) * b := Nat.mul_lt_mul_of_pos_right x2 hb
      _ = t * (a * b) + a * b := by rw [Nat.add_mul, Nat.mul_assoc]
      _ ≤ t * (c * m + m) + m * b := Nat.add_le_add (Nat.mul_le_mul_left _ (Nat.le_of_lt c2))
          (Nat.mul_le_mul_right _ le)
      _ = (t * c + t + b) * m := by simp only [Nat.add_mul, Nat.mul_add, Nat.mul_assoc, Nat.mul_comm m b]
      _ ≤ (q * b + 3 * b) * m := Nat.mul_le_mul_right _ (by omega)
      _ = (q + 3) * m * b := by rw [← Nat.add_mul, Nat.mul_right_comm]

private theorem residue_range {modulus : Nat} (h : 1 ≤ modulus) (v : Int) : 0 ≤ v % modulus ∧ v % modulus < modulus :=
  ⟨Int.emod_nonneg _ (by omega), Int.emod_lt_of_pos _ (by omega)⟩

theorem precomputes_the_constant (modulus : Nat) (values : List Int) :
    ((reduceBatch modulus values).bits, (reduceBatch modulus values).constant) =
      (modulus.log2 + 1, limit modulus / modulus) := rfl

theorem one_reduction_each (modulus : Nat) (values : List Int) :
    (reduceBatch modulus values).reductions.map (·.value) = values :=
  List.map_map.trans (List.map_id _)

theorem divides_exactly (modulus : Nat) (values : List Int) (valid : Pre modulus values) :
    ∀ r ∈ (reduceBatch modulus values).reductions,
      r.residue + modulus * r.quotient = r.value ∧ 0 ≤ r.residue ∧ r.residue < modulus :=
  List.forall_mem_map.2 fun v _ => (Int.ediv_emod_unique (by have := valid.1; omega)).1 ⟨rfl, rfl⟩

theorem centred_is_nearest_zero (modulus : Nat) (values : List Int) (valid : Pre modulus values) :
    (reduceBatch modulus values).reductions.all (fun r =>
      r.centred ∈ [r.residue, r.residue - modulus] && -(modulus : Int) < 2 * r.centred && 2 * r.centred ≤ modulus) =
          true := by
  refine List.all_eq_true.2 (List.forall_mem_map.2 fun v _ => ?_)
  have := residue_range valid.1 v
  simp only [Bool.and_eq_true, decide_eq_true_eq]
  simp only [reduce, List.mem_cons, List.not_mem_nil, or_false]
  omega

theorem corrections_make_up_the_estimate (modulus : Nat) (values : List Int) :
    ∀ r ∈ (reduceBatch modulus values).reductions,
      r.corrections = shortfall modulus r.value r.quotient :=
  List.forall_mem_map.2 fun _ _ => rfl

theorem at_most_two_corrections (modulus : Nat) (values : List Int) (valid : Pre modulus values) :
    ∀ r ∈ (reduceBatch modulus values).reductions, ∀ c ∈ r.corrections, c ∈ [0, 1, 2] := by
  refine List.forall_mem_map.2 fun v _ c m => ?_
  obtain ⟨⟨low, high⟩, e⟩ := Option.ite_none_right_eq_some.1 m
  obtain ⟨x, rfl⟩ := Int.eq_ofNat_of_zero_le low
  have positive : 0 < top modulus := Nat.two_pow_pos _
  have close : estimate modulus x ≤ x / modulus ∧ x / modulus < estimate modulus x + 3 :=
    barrett positive (by omega) (Nat.log2_self_le (Nat.ne_of_gt valid.1)) (Int.ofNat_lt.1 high)
  have gap : ((x / modulus : Nat) : Int) - estimate modulus x = c := Option.some.inj e
  generalize x / modulus = q at close gap
  simp only [List.mem_cons, List.not_mem_nil, or_false]
  omega

theorem total_is_reduced (modulus : Nat) (values : List Int) :
    (reduceBatch modulus values).total = values.sum % modulus := rfl

theorem product_is_reduced (modulus : Nat) (values : List Int) :
    (reduceBatch modulus values).product = values.foldl (· * ·) 1 % modulus := rfl

theorem corrections_are_tallied (modulus : Nat) (values : List Int) :
    (reduceBatch modulus values).tally = tallyOf (reduceBatch modulus values).reductions := rfl

/-! ## Postcondition and correctness -/

structure Post (modulus : Nat) (values : List Int) (result : Batch) : Prop where
  precomputes_the_constant :
    (result.bits, result.constant) =
      (modulus.log2 + 1, limit modulus / modulus)
  one_reduction_each :
    result.reductions.map (·.value) = values
  divides_exactly :
    ∀ r ∈ result.reductions,
      r.residue + modulus * r.quotient = r.value ∧ 0 ≤ r.residue ∧ r.residue < modulus
  centred_is_nearest_zero :
    result.reductions.all (fun r =>
      r.centred ∈ [r.residue, r.residue - modulus] && -(modulus : Int) < 2 * r.centred && 2 * r.centred ≤ modulus) =
          true
  corrections_make_up_the_estimate :
    ∀ r ∈ result.reductions,
      r.corrections = shortfall modulus r.value r.quotient
  at_most_two_corrections :
    ∀ r ∈ result.reductions, ∀ c ∈ r.corrections, c ∈ [0, 1, 2]
  total_is_reduced :
    result.total = values.sum % modulus
  product_is_reduced :
    result.product = values.foldl (· * ·) 1 % modulus
  corrections_are_tallied :
    result.tally = tallyOf result.reductions

theorem correct (modulus : Nat) (values : List Int) (valid : Pre modulus values) :
    Post modulus values (reduceBatch modulus values) :=
  ⟨precomputes_the_constant modulus values, one_reduction_each modulus values, divides_exactly modulus values valid,
      centred_is_nearest_zero modulus values valid, corrections_make_up_the_estimate modulus values,
      at_most_two_corrections modulus values valid, total_is_reduced modulus values,
      product_is_reduced modulus values, corrections_are_tallied modulus values⟩

theorem unique (modulus : Nat) (values : List Int) (result : Batch) (valid : Pre modulus values) (h :
    Post modulus values result) :
    result = reduceBatch modulus values := by
  have each (r) (m : r ∈ result.reductions) : r = reduce modulus r.value := by
    have ⟨quotient, residue⟩ := (Int.ediv_emod_unique (by have := valid.1; omega)).2 (h.3 r m)
    have centred := List.all_eq_true.1 h.4 r m
    simp only [Bool.and_eq_true, decide_eq_true_eq, List.mem_cons, List.not_mem_nil, or_false] at centred
    show Reduction.mk r.value r.quotient r.residue r.centred r.corrections = _
    simp only [reduce, quotient, residue, h.5 r m, Reduction.mk.injEq, true_and, and_true]
    omega
  have all : result.reductions = values.map (reduce modulus) := by
    rw [← h.2, List.map_map]
    exact (List.map_id _).symm.trans (List.map_congr_left each)
  show Batch.mk result.bits result.constant result.reductions result.total result.product result.tally = _
  rw [(Prod.mk.inj h.1).1, (Prod.mk.inj h.1).2, h.9, all, h.7, h.8, reduceBatch]

/-! ## Imperative version -/

def reduceBatchImp (modulus : Nat) (values : List Int) : Batch := Id.run do
  let mut reductions : List Reduction := []
  for value in values do
    reductions := reductions ++ [reduce modulus value]
  return ⟨modulus.log2 + 1, limit modulus / modulus, reductions, values.sum % modulus,
    values.foldl (· * ·) 1 % modulus, tallyOf reductions⟩

#guard reduceBatchImp 1 [] = ⟨1, 4, [], 0, 0, [0, 0, 0]⟩

theorem imp_eq (modulus : Nat) (values : List Int) :
    reduceBatchImp modulus values = reduceBatch modulus values := by
  simp [reduceBatchImp, reduceBatch, ← List.flatMap_def, ← List.map_eq_flatMap]

end BarrettReduction
