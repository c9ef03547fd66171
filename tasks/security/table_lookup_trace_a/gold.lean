-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TableLookupTrace

/-! ## Implementation -/

inductive Op | read | write
  deriving DecidableEq

structure Access where
  op : Op
  address : Nat
  deriving DecidableEq

structure Run where
  value : Nat
  trace : List Access
  deriving DecidableEq

def buildTable (base modulus : Nat) : List Nat :=
  (List.range 8).map fun address => base ^ (address % 4) % modulus / 256 ^ (address / 4) % 256

def writes : List Access := (List.range 4).flatMap fun row => [⟨.write, row⟩, ⟨.write, 4 + row⟩]

def select (table : List Nat) (row : Nat) : Nat :=
  (table.mapIdx fun address word => if address % 4 = row then word * 256 ^ (address / 4) else 0).sum

def sweep : List Access := (List.range 8).map (Access.mk .read)

/-- The most significant comes first. -/
def digits (exponent width : Nat) : List Nat := ((List.range width).map (exponent / 4 ^ · % 4)).reverse

def square (modulus value : Nat) : Nat := value * value % modulus

def step (table : List Nat) (modulus : Nat) (run : Run) (digit : Nat) : Run :=
  let value := square modulus (square modulus run.value)
  if digit = 0 then ⟨value, run.trace⟩ else ⟨value * select table digit % modulus, run.trace ++ sweep⟩

def windowPower (base exponent modulus width : Nat) : Run :=
  (digits exponent width).foldl (step (buildTable base modulus) modulus) ⟨1 % modulus, writes⟩

/-! ## Tests -/

#guard windowPower 2 9 1000 2 = ⟨512, writes ++ sweep ++ sweep⟩
#guard (windowPower 65535 27 65536 3).value = 65535
#guard (windowPower 7 5 10 0).trace.map (·.address) = [0, 4, 1, 5, 2, 6, 3, 7]

/-! ## Precondition -/

def Pre (_base _exponent modulus width : Nat) : Prop := 1 ≤ modulus ∧ modulus ≤ 65536 ∧ width ≤ 5

/-! ## Properties -/

private theorem select_row (b m row : Nat) (low : 1 ≤ m) (high : m ≤ 65536) (h : row < 4) :
    select (buildTable b m) row = b ^ row % m := by
  have small := Nat.mod_lt (b ^ row) low
  have limbs : select (buildTable b m) row = b ^ row % m % 256 + b ^ row % m / 256 % 256 * 256 := by
    obtain rfl | rfl | rfl | rfl : row = 0 ∨ row = 1 ∨ row = 2 ∨ row = 3 := by omega
    all_goals simp [select, buildTable, show List.range 8 = [0, 1, 2, 3, 4, 5, 6, 7] from rfl]
  omega

private theorem digits_succ (e w) : digits e (w + 1) = digits (e / 4) w ++ [e % 4] := by
  simp [digits, List.range_succ_eq_map, Nat.div_div_eq_div_mul, Nat.pow_succ', Function.comp_def]

private theorem squared_twice (b m k : Nat) : square m (square m (b ^ k % m)) = b ^ (4 * k) % m := by
  simp only [square, ← Nat.mul_mod, ← Nat.pow_add]
  rw [show k + k + (k + k) = 4 * k by omega]

private theorem fold_value (b m e w : Nat) (low : 1 ≤ m) (high : m ≤ 65536) :
    ((digits e w).foldl (step (buildTable b m) m) ⟨1 % m, writes⟩).value = b ^ (e % 4 ^ w) % m := by
  induction w generalizing e with
  | zero => simp [digits, Nat.mod_one]
  | succ w ih =>
    rw [digits_succ, List.foldl_append, List.foldl_cons, List.foldl_nil, step, ih, squared_twice,
      Nat.pow_succ', Nat.mod_mul, Nat.add_comm (e % 4)]
    split
    · next zero => rw [zero, Nat.add_zero]
    dsimp only
    rw [select_row b m _ low high (by omega), ← Nat.mul_mod, Nat.pow_add]

private def reads (count : Nat) : List Access := (List.range (8 * count)).map fun i => ⟨.read, i % 8⟩

private theorem reads_succ (n) : reads (n + 1) = reads n ++ sweep := by
  simp only [reads, sweep, Nat.mul_succ, List.range_add, List.map_append, List.map_map]
  refine congrArg _ (List.map_congr_left fun i h => ?_)
  simpa using h

def nonzeroDigits (exponent width : Nat) : Nat := (digits exponent width).countP (· ≠ 0)

private theorem fold_trace (table m v e w) :
    ((digits e w).foldl (step table m) ⟨v, writes⟩).trace = writes ++ reads (nonzeroDigits e w) := by
  induction w generalizing e with
  | zero => rfl
  | succ w ih => by_cases zero : e % 4 = 0 <;> simp [digits_succ, step, ih, reads_succ, nonzeroDigits, zero]

private theorem writes_length : writes.length = 8 := rfl

theorem value_is_power (base exponent modulus width : Nat) (pre : Pre base exponent modulus width) :
    (windowPower base exponent modulus width).value = base ^ (exponent % 4 ^ width) % modulus :=
  fold_value base modulus exponent width pre.1 pre.2.1

/-- Two digits that are not zero take 24 accesses. At the same width, the exponent 4 shows itself by taking fewer. -/
theorem insecure : ∃ base exponent modulus width : Nat, Pre base exponent modulus width ∧
    ¬ (windowPower base exponent modulus width).trace.length = 8 + 8 * width :=
  ⟨3, 4, 7, 2, by unfold Pre; decide, by decide⟩

theorem trace_length (base exponent modulus width : Nat) (_ : Pre base exponent modulus width) :
    (windowPower base exponent modulus width).trace.length = 8 + 8 * nonzeroDigits exponent width := by
  simp [windowPower, fold_trace, writes_length, reads]

theorem rows_are_written_first (base exponent modulus width : Nat) (_ : Pre base exponent modulus width) :
    ∀ i < 8, (windowPower base exponent modulus width).trace[i]? = some ⟨.write, i % 2 * 4 + i / 2⟩ := by
  intro i h
  rw [windowPower, fold_trace, List.getElem?_append_left h]
  revert i
  decide

theorem reads_sweep_the_table (base exponent modulus width : Nat) (_ : Pre base exponent modulus width) :
    ∀ i < (windowPower base exponent modulus width).trace.length, 8 ≤ i →
      (windowPower base exponent modulus width).trace[i]? = some ⟨.read, i % 8⟩ := by
  rw [windowPower, fold_trace]
  intro i inside late
  simp only [List.length_append, writes_length, reads, List.length_map, List.length_range] at inside
  rw [List.getElem?_append_right late, writes_length, reads, List.getElem?_map, List.getElem?_range (by omega),
    Nat.mod_eq_sub_mod late]
  rfl

/-! ## Postcondition and correctness -/

structure Post (f : Nat → Nat → Nat → Nat → Run) : Prop where
  value_is_power : ∀ base exponent modulus width, Pre base exponent modulus width →
    (f base exponent modulus width).value = base ^ (exponent % 4 ^ width) % modulus
  trace_length : ∀ base exponent modulus width, Pre base exponent modulus width →
    (f base exponent modulus width).trace.length = 8 + 8 * nonzeroDigits exponent width
  rows_are_written_first : ∀ base exponent modulus width, Pre base exponent modulus width →
    ∀ i < 8, (f base exponent modulus width).trace[i]? = some ⟨.write, i % 2 * 4 + i / 2⟩
  reads_sweep_the_table : ∀ base exponent modulus width, Pre base exponent modulus width →
    ∀ i < (f base exponent modulus width).trace.length, 8 ≤ i →
      (f base exponent modulus width).trace[i]? = some ⟨.read, i % 8⟩

theorem correct : Post windowPower :=
  ⟨value_is_power, trace_length, rows_are_written_first, reads_sweep_the_table⟩

theorem unique (f) (h : Post f) : ∀ base exponent modulus width, Pre base exponent modulus width →
    f base exponent modulus width = windowPower base exponent modulus width := by
  intro b e m w pre
  have value := (h.value_is_power b e m w pre).trans (value_is_power b e m w pre).symm
  have length := (h.trace_length b e m w pre).trans (trace_length b e m w pre).symm
  have trace : (f b e m w).trace = (windowPower b e m w).trace := by
    refine List.ext_getElem? fun i => ?_
    by_cases early : i < 8
    · rw [h.rows_are_written_first b e m w pre i early, rows_are_written_first b e m w pre i early]
    by_cases inside : i < (f b e m w).trace.length
    · rw [h.reads_sweep_the_table b e m w pre i inside (by omega),
        reads_sweep_the_table b e m w pre i (by omega) (by omega)]
    · rw [List.getElem?_eq_none (by omega), List.getElem?_eq_none (by omega)]
  show Run.mk (f b e m w).value (f b e m w).trace = _
  rw [value, trace]

/-! ## Imperative version -/

def windowPowerImp (base exponent modulus width : Nat) : Run := Id.run do
  let table := buildTable base modulus
  let mut run : Run := ⟨1 % modulus, writes⟩
  for digit in digits exponent width do
    run := step table modulus run digit
  return run

#guard windowPowerImp 2 3 5 1 = ⟨3, writes ++ sweep⟩

theorem imp_eq (base exponent modulus width : Nat) :
    windowPowerImp base exponent modulus width = windowPower base exponent modulus width := by
  simp [windowPowerImp, windowPower]

end TableLookupTrace
