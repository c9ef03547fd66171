-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace NafRecoding

/-! ## Implementation -/

inductive Kind | double | add | subtract
  deriving DecidableEq

structure Operation where
  kind : Kind
  slot : Nat
  deriving DecidableEq

structure Device where
  capacity : Int
  doubling : Int
  addition : Int

structure Work where
  doublings : Nat
  additions : Nat
  deriving DecidableEq

structure Plan where
  width : Nat
  table : Nat
  program : List Operation
  work : Work
  cost : Int
  deriving DecidableEq

def lowDigit (half k : Int) : Int := if k % 2 = 0 then 0 else (k + half) % (2 * half) - half

def digitsOf (half : Int) : Nat → Int → List Int
  | 0, _ => []
  | fuel + 1, k => if k = 0 then [] else lowDigit half k :: digitsOf half fuel ((k - lowDigit half k) / 2)

def recode (scalar : Int) (width : Nat) : List Int := digitsOf (2 ^ (width - 1)) scalar.natAbs scalar

def use (digit : Int) : List Operation :=
  if digit = 0 then [] else [⟨if 0 < digit then .add else .subtract, digit.natAbs / 2⟩]

def compile : List Int → List Operation
  | [] => []
  | digit :: higher => (if higher = [] then [] else compile higher ++ [⟨.double, 0⟩]) ++ use digit

def tableSize (program : List Operation) : Nat :=
  program.foldr (fun op n => if op.kind = .double then n else max (op.slot + 1) n) 0

def count (op : Operation) (work : Work) : Work :=
  if op.kind = .double then ⟨work.doublings + 1, work.additions⟩ else ⟨work.doublings, work.additions + 1⟩

def tally (program : List Operation) : Work :=
  program.tail.foldr count ⟨if 1 < tableSize program then 1 else 0, tableSize program - 1⟩

def charge (device : Device) (program : List Operation) : Int :=
  (tally program).doublings * device.doubling + (tally program).additions * device.addition

def planFor (device : Device) (width : Nat) (program : List Operation) : Plan :=
  ⟨width, tableSize program, program, tally program, charge device program⟩

/-- The first of the cheapest numbers below a bound, among those that fit. -/
def cheapest (fits : Nat → Bool) (cost : Nat → Int) : Nat → Option Nat
  | 0 => none
  | n + 1 =>
    let best := cheapest fits cost n
    if fits n ∧ best.all (cost n < cost ·) then some n else best

def planMultiplication (scalar : Int) (device : Device) : Option Plan :=
  (cheapest (fun w => 2 ≤ w ∧ (tableSize (compile (recode scalar w)) : Int) ≤ device.capacity)
    (fun w => charge device (compile (recode scalar w))) 7).map fun w =>
      planFor device w (compile (recode scalar w))

/-! ## Tests -/

#guard recode 7 2 = [-1, 0, 0, 1]
#guard recode (-22) 3 = [0, -3, 0, 0, -1]
#guard planMultiplication 3 ⟨2, 2, 3⟩ = some ⟨3, 2, [⟨.add, 1⟩], ⟨1, 1⟩, 5⟩
#guard planMultiplication 5 ⟨0, 1, 1⟩ = none

/-! ## Precondition -/

def PreRecode (_scalar : Int) (width : Nat) : Prop := 2 ≤ width ∧ width ≤ 6

/-! ## Properties -/

def value (digits : List Int) : Int := digits.foldr (fun digit higher => digit + 2 * higher) 0

def allowed (half digit : Int) : Bool := digit = 0 ∨ digit % 2 = 1 ∧ -half < digit ∧ digit < half

/-- Above each digit that is not zero come `gap` zeros, as far as there are digits. -/
abbrev Spaced (gap : Nat) (digits : List Int) : Prop :=
  ∀ i < digits.length, digits.getD i 0 ≠ 0 → ∀ j < gap, digits.getD (i + j + 1) 0 = 0

/-- The multiple of the point that a program leaves in the accumulator. -/
def run (program : List Operation) : Int :=
  program.foldl (init := 0) fun acc op =>
    match op.kind with
    | .double => 2 * acc
    | .add => acc + (2 * op.slot + 1)
    | .subtract => acc - (2 * op.slot + 1)

/-- The digits' operations from the top, with a doubling between one digit and the next. -/
def layout (digits : List Int) : List Operation := (digits.reverse.flatMap fun d => ⟨.double, 0⟩ :: use d).tail

/-- One more than the highest slot that is read. -/
def slots (program : List Operation) : Nat := ((program.filter (·.kind ≠ .double)).map (·.slot + 1)).max?.getD 0

def workOf (program : List Operation) : Work :=
  ⟨program.tail.countP (·.kind = .double) + if 1 < slots program then 1 else 0,
    program.tail.countP (·.kind ≠ .double) + (slots program - 1)⟩

def price (device : Device) (program : List Operation) : Int :=
  (workOf program).doublings * device.doubling + (workOf program).additions * device.addition

/-- The plan is at least as good as this program of another width, and no wider if they cost the same. -/
def Plan.beats (plan : Plan) (device : Device) (width : Nat) (program : List Operation) : Bool :=
  plan.cost < price device program ∨ plan.cost = price device program ∧ plan.width ≤ width

private def Naf (gap : Nat) : List Int → Prop
  | [] => True
  | d :: ds => Naf gap ds ∧ (d = 0 ∧ ds ≠ [] ∨ (d % 2 = 1 ∧ -2 ^ gap < d ∧ d < 2 ^ gap) ∧ 2 ^ gap ∣ value ds)

private theorem value_cons (d ds) : value (d :: ds) = d + 2 * value ds := rfl

private theorem multiple {m x : Int} (h : m ∣ x) : x = 0 ∨ m ≤ x ∨ m ≤ -x := by
  have a := fun p => Int.le_of_dvd p h
  have b := fun p => Int.le_of_dvd p (Int.dvd_neg.2 h)
  omega

private theorem zeros_iff {half : Int} (n : Nat) (ds : List Int) (ok : ∀ d ∈ ds, allowed half d) :
    (∀ j < n, ds.getD j 0 = 0) ↔ 2 ^ n ∣ value ds := by
  induction n generalizing ds with
  | zero => exact iff_of_true nofun (Int.one_dvd _)
  | succ n ih =>
    cases ds with
    | nil => exact iff_of_true (fun _ _ => rfl) (Int.dvd_zero _)
    | cons d ds =>
      simp only [Nat.forall_lt_succ_left, List.getD_cons_zero, List.getD_cons_succ]
      rw [ih ds fun x m => ok x (.tail _ m), value_cons, Int.pow_succ, Int.mul_comm _ 2]
      have := of_decide_eq_true (ok d (.head _))
      constructor
      · rintro ⟨rfl, q, e⟩
        exact ⟨q, by rw [e, Int.mul_assoc, Int.zero_add]⟩
      · rintro ⟨q, e⟩
        rw [Int.mul_assoc] at e
        exact ⟨by omega, q, by omega⟩

private theorem naf_iff (gap : Nat) (ds : List Int) :
    Naf gap ds ↔ (∀ d ∈ ds, allowed (2 ^ gap) d) ∧ Spaced gap ds ∧ ds.getLast? ≠ some 0 := by
  induction ds with
  | nil => exact iff_of_true trivial ⟨nofun, nofun, nofun⟩
  | cons d ds ih =>
    have spaced : Spaced gap (d :: ds) ↔ (d ≠ 0 → ∀ j < gap, ds.getD j 0 = 0) ∧ Spaced gap ds := by
      simp only [Spaced, List.length_cons, Nat.forall_lt_succ_left, List.getD_cons_zero, List.getD_cons_succ,
        Nat.zero_add, Nat.add_right_comm _ 1]
    have last : (d :: ds).getLast? ≠ some 0 ↔ (d = 0 → ds ≠ []) ∧ ds.getLast? ≠ some 0 := by
      cases ds <;> simp [List.getLast?_cons_cons]
    rw [Naf, ih, spaced, last, List.forall_mem_cons]
    constructor
    · rintro ⟨⟨ok, s, l⟩, ⟨z, n⟩ | ⟨odd, v⟩⟩
      · exact ⟨⟨decide_eq_true (.inl z), ok⟩, ⟨(absurd z ·), s⟩, fun _ => n, l⟩
      · exact ⟨⟨decide_eq_true (.inr odd), ok⟩, ⟨fun _ => (zeros_iff _ _ ok).2 v, s⟩, fun _ => by omega, l⟩
    · rintro ⟨⟨a, ok⟩, ⟨v, s⟩, n, l⟩
      exact ⟨⟨ok, s, l⟩, (of_decide_eq_true a).imp (fun z => ⟨z, n z⟩) fun odd =>
        ⟨odd, (zeros_iff _ _ ok).1 (v (by omega))⟩⟩

private theorem digits_spec (gap : Nat) (wide : 0 < gap) (fuel : Nat) (k : Int) (le : k.natAbs ≤ fuel) :
    value (digitsOf (2 ^ gap) fuel k) = k ∧ Naf gap (digitsOf (2 ^ gap) fuel k) := by
  induction fuel generalizing k with
  | zero => exact ⟨show 0 = k by omega, trivial⟩
  | succ fuel ih =>
    rw [digitsOf]
    split
    · next z => exact ⟨z.symm, trivial⟩
    rw [value_cons, Naf, lowDigit]
    split
    · have ⟨v, naf⟩ := ih ((k - 0) / 2) (by omega)
      refine ⟨by omega, naf, .inl ⟨rfl, fun e => ?_⟩⟩
      rw [e, show value [] = 0 from rfl] at v
      omega
    · have pos : (0 : Int) < 2 ^ gap := Int.pow_pos (by decide)
      have even : (2 : Int) ∣ 2 ^ gap := ⟨2 ^ (gap - 1), by rw [Int.mul_comm, ← Int.pow_succ]; congr 1; omega⟩
      generalize (2 : Int) ^ gap = half at pos even ih ⊢
      have low := Int.emod_nonneg (k + half) (b := 2 * half) (by omega)
      have high := Int.emod_lt_of_pos (k + half) (b := 2 * half) (by omega)
      have sum := Int.emod_add_mul_ediv (k + half) (2 * half)
      have dvd := Int.dvd_mul_right half ((k + half) / (2 * half))
      rw [Int.mul_assoc] at sum
      generalize half * ((k + half) / (2 * half)) = rest at sum dvd
      generalize (k + half) % (2 * half) = r at low high sum ⊢
      rw [show (k - (r - half)) / 2 = rest by omega]
      have ⟨v, naf⟩ := ih rest (by have := multiple dvd; omega)
      rw [v]
      exact ⟨by omega, naf, .inr ⟨by omega, dvd⟩⟩

private theorem naf_unique (gap : Nat) (a b : List Int) (p : Naf gap a) (q : Naf gap b) (e : value a = value b) :
    a = b := by
  have zero (ds) (naf : Naf gap ds) (z : value ds = 0) : ds = [] := by
    induction ds with
    | nil => rfl
    | cons d ds ih =>
      rw [value_cons] at z
      rcases naf.2 with ⟨_, n⟩ | ⟨⟨_, _⟩, _⟩
      · exact absurd (ih naf.1 (by omega)) n
      · omega
  induction a generalizing b with
  | nil => exact (zero b q e.symm).symm
  | cons x a ih =>
    cases b with
    | nil => exact zero _ p e
    | cons y b =>
      rw [value_cons, value_cons] at e
      have same : x = y := by
        rcases p.2 with ⟨_, -⟩ | ⟨_, u⟩ <;> rcases q.2 with ⟨_, -⟩ | ⟨_, v⟩
        · omega
        · clear v; omega
        · clear u; omega
        · have := multiple (Int.dvd_sub u v); clear u v; omega
      rw [same, ih b p.1 q.1 (by omega)]

private theorem run_compile {half : Int} (ds : List Int) (ok : ∀ d ∈ ds, allowed half d) :
    run (compile ds) = value ds := by
  induction ds with
  | nil => rfl
  | cons d ds ih =>
    have higher : run (if ds = [] then [] else compile ds ++ [⟨.double, 0⟩]) = 2 * value ds := by
      split
      · next e => rw [e]; rfl
      · rw [← ih fun x m => ok x (.tail _ m), run, List.foldl_append]; rfl
    have := of_decide_eq_true (ok d (.head _))
    rw [compile, run, List.foldl_append, ← run, higher, value_cons, use]
    by_cases z : d = 0
    · simp [z]
    · by_cases p : 0 < d <;> simp only [z, p, if_true, if_false, List.foldl_cons, List.foldl_nil] <;> omega

private theorem cheapest_spec (fits : Nat → Bool) (cost : Nat → Int) (n : Nat) :
    (∀ w, cheapest fits cost n = some w → w < n ∧ fits w) ∧
      ∀ v < n, fits v → (cheapest fits cost n).any fun w => cost w < cost v ∨ cost w = cost v ∧ w ≤ v := by
  induction n with
  | zero => exact ⟨nofun, nofun⟩
  | succ n ih =>
    rw [cheapest]
    generalize cheapest fits cost n = best at ih
    cases best <;> grind

private theorem compile_eq (ds : List Int) : compile ds = layout ds := by
  induction ds with
  | nil => rfl
  | cons d ds ih =>
    rw [compile, ih, layout, layout, List.reverse_cons, List.flatMap_append]
    cases e : ds.reverse with
    | nil => simp [List.reverse_eq_nil_iff.1 e]
    | cons x xs => rw [if_neg (by rintro rfl; cases e)]; simp

private theorem table_eq (program : List Operation) : tableSize program = slots program := by
  unfold tableSize slots
  induction program with
  | nil => rfl
  | cons op ops ih =>
    rw [List.foldr_cons, ih]
    by_cases h : op.kind = .double
    · rw [if_pos h, List.filter_cons_of_neg (by simpa using h)]
    · rw [if_neg h, List.filter_cons_of_pos (by simpa using h), List.map_cons, List.max?_cons]
      cases List.max? (α := Nat) _ <;> simp

private theorem tally_eq (program : List Operation) : tally program = workOf program := by
  rw [tally, workOf, table_eq]
  induction program.tail with
  | nil => simp
  | cons op ops ih => rw [List.foldr_cons, ih, count]; split <;> simp [*, Nat.add_right_comm]

private theorem charge_eq (device program) : charge device program = price device program := by
  rw [charge, price, tally_eq]

theorem digits_sum_to_scalar (scalar : Int) (width : Nat) (pre : PreRecode scalar width) :
    value (recode scalar width) = scalar :=
  (digits_spec _ (Nat.sub_pos_of_lt pre.1) _ _ (Nat.le_refl _)).1

theorem non_adjacent_form (scalar : Int) (width : Nat) (pre : PreRecode scalar width) :
    (∀ d ∈ recode scalar width, allowed (2 ^ (width - 1)) d) ∧ Spaced (width - 1) (recode scalar width) ∧
      (recode scalar width).getLast? ≠ some 0 :=
  (naf_iff ..).1 (digits_spec _ (Nat.sub_pos_of_lt pre.1) _ _ (Nat.le_refl _)).2

theorem plan_fits (scalar : Int) (device : Device) :
    ∀ plan ∈ planMultiplication scalar device,
      2 ≤ plan.width ∧ plan.width ≤ 6 ∧ (plan.table : Int) ≤ device.capacity := by
  intro plan m
  obtain ⟨w, e, rfl⟩ := Option.map_eq_some_iff.1 m
  have ⟨lt, fits⟩ := (cheapest_spec ..).1 w e
  exact ⟨(of_decide_eq_true fits).1, Nat.le_of_lt_succ lt, (of_decide_eq_true fits).2⟩

theorem follows_the_digits (scalar : Int) (device : Device) :
    ∀ plan ∈ planMultiplication scalar device, plan.program = layout (recode scalar plan.width) := by
  intro plan m
  obtain ⟨w, _, rfl⟩ := Option.map_eq_some_iff.1 m
  exact compile_eq _

theorem program_multiplies (scalar : Int) (device : Device) :
    ∀ plan ∈ planMultiplication scalar device, run plan.program = scalar := by
  intro plan m
  have ⟨low, high, _⟩ := plan_fits scalar device plan m
  rw [follows_the_digits scalar device plan m, ← compile_eq, run_compile _ (non_adjacent_form scalar _ ⟨low, high⟩).1,
    digits_sum_to_scalar scalar _ ⟨low, high⟩]

theorem counts_are_true (scalar : Int) (device : Device) :
    ∀ plan ∈ planMultiplication scalar device,
      plan.table = slots plan.program ∧ plan.cost = price device plan.program ∧ plan.work = workOf plan.program := by
  intro plan m
  obtain ⟨w, _, rfl⟩ := Option.map_eq_some_iff.1 m
  exact ⟨table_eq _, charge_eq .., tally_eq _⟩

theorem no_better_width (scalar : Int) (device : Device) :
    ∀ w < 7, 2 ≤ w → (slots (layout (recode scalar w)) : Int) ≤ device.capacity →
      (planMultiplication scalar device).any (·.beats device w (layout (recode scalar w))) := by
  intro w high low fits
  simp only [planMultiplication, Option.any_map, planFor, compile_eq, table_eq, charge_eq]
  exact (cheapest_spec _ (fun w => price device (layout (recode scalar w))) 7).2 w high (decide_eq_true ⟨low, fits⟩)

/-! ## Postcondition and correctness -/

structure Post (recode : Int → Nat → List Int) (planner : Int → Device → Option Plan) : Prop where
  digits_sum_to_scalar : ∀ scalar width, PreRecode scalar width → value (recode scalar width) = scalar
  non_adjacent_form : ∀ scalar width, PreRecode scalar width →
    (∀ d ∈ recode scalar width, allowed (2 ^ (width - 1)) d) ∧ Spaced (width - 1) (recode scalar width) ∧
      (recode scalar width).getLast? ≠ some 0
  plan_fits : ∀ scalar device, ∀ plan ∈ planner scalar device,
    2 ≤ plan.width ∧ plan.width ≤ 6 ∧ (plan.table : Int) ≤ device.capacity
  follows_the_digits : ∀ scalar device,
    ∀ plan ∈ planner scalar device, plan.program = layout (recode scalar plan.width)
  program_multiplies : ∀ scalar device, ∀ plan ∈ planner scalar device, run plan.program = scalar
  counts_are_true : ∀ scalar device, ∀ plan ∈ planner scalar device,
    plan.table = slots plan.program ∧ plan.cost = price device plan.program ∧ plan.work = workOf plan.program
  no_better_width : ∀ scalar device, ∀ w < 7, 2 ≤ w → (slots (layout (recode scalar w)) : Int) ≤ device.capacity →
    (planner scalar device).any (·.beats device w (layout (recode scalar w)))

theorem correct : Post recode planMultiplication :=
  ⟨digits_sum_to_scalar, non_adjacent_form, plan_fits, follows_the_digits, program_multiplies, counts_are_true,
    no_better_width⟩

private theorem same_digits {f g f' g'} (h : Post f g) (k : Post f' g') {scalar width} (pre : PreRecode scalar width) :
    f scalar width = f' scalar width :=
  naf_unique _ _ _ ((naf_iff ..).2 (h.non_adjacent_form _ _ pre)) ((naf_iff ..).2 (k.non_adjacent_form _ _ pre))
    ((h.digits_sum_to_scalar _ _ pre).trans (k.digits_sum_to_scalar _ _ pre).symm)

private theorem rival {f g f' g'} (h : Post f g) (k : Post f' g') {scalar device p} (m : g scalar device = some p) :
    ∃ q, g' scalar device = some q ∧ (q.cost < p.cost ∨ q.cost = p.cost ∧ q.width ≤ p.width) := by
  have ⟨low, high, fits⟩ := h.plan_fits _ _ p m
  have ⟨table, cost, _⟩ := h.counts_are_true _ _ p m
  have best := k.no_better_width scalar device p.width (Nat.lt_succ_of_le high) low
  rw [← same_digits h k ⟨low, high⟩, ← h.follows_the_digits _ _ p m, ← table] at best
  simpa only [Option.any_eq_true, Plan.beats, decide_eq_true_eq, ← cost] using best fits

theorem unique (f g) (h : Post f g) :
    (∀ scalar width, PreRecode scalar width → f scalar width = recode scalar width) ∧
      ∀ scalar device, g scalar device = planMultiplication scalar device := by
  refine ⟨fun _ _ => same_digits h correct, fun scalar device => ?_⟩
  cases m : planMultiplication scalar device with
  | none =>
    refine Option.eq_none_iff_forall_ne_some.2 fun p n => ?_
    have ⟨_, e, _⟩ := rival h correct n
    cases m.symm.trans e
  | some p =>
    have ⟨q, n, a⟩ := rival correct h m
    have ⟨_, e, b⟩ := rival h correct n
    cases m.symm.trans e
    have width : q.width = p.width := by omega
    have cost : q.cost = p.cost := by omega
    have ⟨low, high, _⟩ := plan_fits _ _ p m
    have program : q.program = p.program := by
      rw [h.follows_the_digits _ _ q n, follows_the_digits _ _ p m, width, same_digits h correct ⟨low, high⟩]
    rw [n]
    show some (Plan.mk q.width q.table q.program q.work q.cost) = _
    rw [(h.counts_are_true _ _ q n).1, (h.counts_are_true _ _ q n).2.2, width, cost, program,
      ← (counts_are_true _ _ p m).1, ← (counts_are_true _ _ p m).2.2]

/-! ## Imperative version -/

def planMultiplicationImp (scalar : Int) (device : Device) : Option Plan := Id.run do
  let program := fun w => compile (recode scalar w)
  let mut best : Option Nat := none
  for w in List.range 7 do
    best := if decide (2 ≤ w ∧ (tableSize (program w) : Int) ≤ device.capacity) ∧
      best.all (fun v => charge device (program w) < charge device (program v)) then some w else best
  return best.map fun w => planFor device w (program w)

#guard planMultiplicationImp (-2) ⟨4, 2, 3⟩ = some ⟨2, 1, [⟨.subtract, 0⟩, ⟨.double, 0⟩], ⟨1, 0⟩, 2⟩

theorem imp_eq (scalar : Int) (device : Device) :
    planMultiplicationImp scalar device = planMultiplication scalar device := by
  have loop (fits : Nat → Bool) (cost : Nat → Int) (n) : cheapest fits cost n =
      (List.range n).foldl (fun best w => if fits w ∧ best.all (cost w < cost ·) then some w else best) none := by
    induction n with
    | zero => rfl
    | succ n ih => rw [List.range_succ, List.foldl_append, ← ih]; rfl
  simp only [planMultiplicationImp, planMultiplication, List.forIn_pure_yield_eq_foldl, pure_bind, loop, Id.run_pure]

end NafRecoding
