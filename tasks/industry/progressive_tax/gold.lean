-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ProgressiveTax

/-! ## Implementation -/

structure Band where
  width : Nat
  rate : Nat
  deriving Inhabited

structure Code where
  allowance : Nat
  taperFrom : Nat
  bands : List Band
  topRate : Nat
  credit : Nat

structure Assessment where
  slices : List Nat
  relief : Nat
  tax : Nat
  net : Nat
  effectiveRate : Nat
  deriving DecidableEq

structure Payslip where
  withheld : Int
  arrears : Nat
  deriving DecidableEq, Inhabited

def taxable (code : Code) (gross : Nat) : Nat := gross - (code.allowance - (gross - code.taperFrom) / 2)

def fill : List Band → Nat → List Nat
  | [], income => [income]
  | b :: bands, income => min income b.width :: fill bands (income - b.width)

def hundredths (bands : List Band) (topRate : Nat) (slices : List Nat) : Nat :=
  (List.zipWith (· * ·) slices (bands.map (·.rate) ++ [topRate])).sum

def charge (code : Code) (slices : List Nat) : Nat := (hundredths code.bands code.topRate slices + 50) / 100

def taxOn (code : Code) (gross : Nat) : Nat := charge code (fill code.bands (taxable code gross)) - code.credit

def takeHome (code : Code) (gross : Nat) : Nat := gross - taxOn code gross

def assess (code : Code) (gross : Nat) : Assessment :=
  let slices := fill code.bands (taxable code gross)
  ⟨slices, min code.credit (charge code slices), taxOn code gross,
    takeHome code gross, 10000 * taxOn code gross / gross⟩

def bisect (f : Nat → Nat) (target low high : Nat) : Nat :=
  if low < high then
    if f ((low + high) / 2) < target then bisect f target ((low + high) / 2 + 1) high
    else bisect f target low ((low + high) / 2)
  else low
termination_by high - low

def grossUp (code : Code) (net : Nat) : Nat := bisect (takeHome code) net net (2 * net)

/-- The tax due on the first `months` pays. -/
def due (code : Code) (pays : List Nat) (months : Nat) : Nat :=
  taxOn code ((pays.take months).sum * 12 / months) * months / 12

def collected (slips : List Payslip) : Int := (slips.map (·.withheld)).sum

def runMonth (code : Code) (pays : List Nat) (slips : List Payslip) (i : Nat) : List Payslip :=
  let owed : Int := due code pays (i + 1) - collected slips
  let withheld := min owed (pays[i]! / 2 : Nat)
  slips ++ [⟨withheld, (owed - withheld).toNat⟩]

def withhold (code : Code) (pays : List Nat) : List Payslip := (List.range pays.length).foldl (runMonth code pays) []

/-! ## Tests -/

#guard assess ⟨100, 600, [⟨100, 10⟩, ⟨300, 20⟩], 50, 5⟩ 700 = ⟨[100, 300, 250], 5, 190, 510, 2714⟩
#guard grossUp ⟨100, 600, [⟨100, 10⟩, ⟨300, 20⟩], 50, 5⟩ 275 = 300
#guard withhold ⟨0, 0, [], 50, 0⟩ [3, 3, 8] = [⟨1, 0⟩, ⟨1, 1⟩, ⟨4, 1⟩]

/-! ## Precondition -/

abbrev Code.Valid (code : Code) : Prop := code.bands.length ≤ 6 ∧ (∀ b ∈ code.bands, b.rate ≤ 50) ∧ code.topRate ≤ 50

def PreAssess (code : Code) (_gross : Nat) : Prop := code.Valid

def PreGrossUp (code : Code) (_net : Nat) : Prop := code.Valid

def PreWithhold (code : Code) (pays : List Nat) : Prop := code.Valid ∧ pays.length ≤ 12

/-! ## Properties -/

private abbrev Stacked (bands : List Band) (slices : List Nat) : Prop :=
  ∀ i < bands.length, slices[i]! = min bands[i]!.width (slices.drop i).sum

private theorem filled (bands x) :
    (fill bands x).length = bands.length + 1 ∧ (fill bands x).sum = x ∧ Stacked bands (fill bands x) := by
  induction bands generalizing x with
  | nil => simp [fill, Stacked]
  | cons b bands ih =>
    have ⟨n, sum, stacked⟩ := ih (x - b.width)
    refine ⟨by simp [fill, n], by simp [fill, sum]; omega, fun i h => ?_⟩
    cases i with
    | zero => simp [fill, sum]; omega
    | succ i => simpa [fill] using stacked i (Nat.lt_of_succ_lt_succ h)

private theorem gentle {bands : List Band} {top x y} (rates : ∀ b ∈ bands, b.rate ≤ 50) (t : top ≤ 50) (le : x ≤ y) :
    let f z := hundredths bands top (fill bands z)
    f x ≤ f y ∧ f y ≤ f x + 50 * (y - x) ∧ f x ≤ 50 * x := by
  have one {r x y} (h : r ≤ 50) (le : x ≤ y) : x * r ≤ y * r ∧ y * r ≤ x * r + (y - x) * 50 ∧ x * r ≤ x * 50 := by
    refine ⟨Nat.mul_le_mul_right r le, ?_, Nat.mul_le_mul_left x h⟩
    have := Nat.mul_le_mul_left (y - x) h
    rw [Nat.sub_mul] at this
    omega
  induction bands generalizing x y with
  | nil => have := one t le; simp [hundredths, fill]; omega
  | cons b bands ih =>
    have ⟨r, rates⟩ := List.forall_mem_cons.1 rates
    have above := @ih (x - b.width) (y - b.width) rates (by omega)
    have here := @one _ (min x b.width) (min y b.width) r (by omega)
    simp only [hundredths, fill, List.map_cons, List.cons_append, List.zipWith_cons_cons, List.sum_cons] at above ⊢
    omega

private theorem next_cent {code : Code} (h : code.Valid) (g) :
    taxOn code g ≤ taxOn code (g + 1) ∧ taxOn code (g + 1) ≤ taxOn code g + 1 ∧ taxOn code g ≤ (g + 1) / 2 := by
  have ⟨p, q, r⟩ : taxable code g ≤ taxable code (g + 1) ∧ taxable code (g + 1) ≤ taxable code g + 2 ∧
      taxable code g ≤ g := by unfold taxable; omega
  have := gentle h.2.1 h.2.2 p
  simp only [taxOn, charge] at this ⊢
  omega

private theorem monotone {code : Code} (h : code.Valid) {x y} (le : x ≤ y) : takeHome code x ≤ takeHome code y := by
  induction le with
  | refl => exact Nat.le_refl _
  | @step y _ ih => have := next_cent h y; simp only [takeHome, Nat.succ_eq_add_one] at ih ⊢; omega

private theorem bisected (f target low high) (le : low ≤ high) (below : 0 < low → f (low - 1) < target)
    (above : target ≤ f high) :
    target ≤ f (bisect f target low high) ∧
      (0 < bisect f target low high → f (bisect f target low high - 1) < target) := by
  fun_induction bisect f target low high with
  | case1 _ _ _ h ih => exact ih (by omega) (fun _ => h) above
  | case2 _ _ _ _ ih => exact ih (by omega) below (by omega)
  | case3 low high => exact ⟨(show low = high by omega) ▸ above, below⟩

private theorem crossing {code : Code} (h : code.Valid) (net) :
    let g := bisect (takeHome code) net net (2 * net)
    takeHome code g = net ∧ (0 < g → takeHome code (g - 1) < net) := by
  have k := bisected (takeHome code) net net (2 * net) (by omega) (by unfold takeHome; omega)
    (by have := next_cent h (2 * net); unfold takeHome; omega)
  generalize bisect .. = g at k ⊢
  refine ⟨?_, k.2⟩
  cases g with
  | zero => simp only [takeHome] at k ⊢; omega
  | succ g => have := next_cent h g; simp only [takeHome, Nat.add_sub_cancel] at k ⊢; omega

private theorem payroll (code pays n) :
    let slips := (List.range n).foldl (runMonth code pays) []
    slips.length = n ∧ ∀ i < n, collected (slips.take i) + slips[i]!.withheld + slips[i]!.arrears =
      due code pays (i + 1) ∧ slips[i]!.withheld ≤ (pays[i]! / 2 : Nat) ∧
      (0 < slips[i]!.arrears → slips[i]!.withheld = (pays[i]! / 2 : Nat)) := by
  induction n with
  | zero => simp
  | succ n ih =>
    simp only [List.range_succ, List.foldl_append, List.foldl_cons, List.foldl_nil] at ih ⊢
    generalize (List.range n).foldl (runMonth code pays) [] = slips at ih
    obtain ⟨rfl, ih⟩ := ih
    refine ⟨by simp [runMonth], Nat.forall_lt_succ_right.2 ⟨fun i p => ?_, ?_⟩⟩
    · have old (s) : (slips ++ [s])[i]! = slips[i]! := by simp [List.getElem?_append_left p]
      simp only [runMonth, old, List.take_append_of_le_length (Nat.le_of_lt p)]
      exact ih i p
    · have new (s) : (slips ++ [s])[slips.length]! = s := by simp
      simp only [runMonth, new, List.take_left]
      omega

theorem slices_make_up_taxable_income (code : Code) (gross : Nat) :
    (assess code gross).slices.length = code.bands.length + 1 ∧ (assess code gross).slices.sum = taxable code gross :=
  ⟨(filled ..).1, (filled ..).2.1⟩

/-- No band overflows, and a band has room only if there is no income above it. -/
theorem bands_fill_from_the_bottom (code : Code) (gross : Nat) :
    let slices := (assess code gross).slices
    ∀ i < code.bands.length, slices[i]! = min code.bands[i]!.width (slices.drop i).sum :=
  (filled ..).2.2

theorem credit_is_not_paid_out (code : Code) (gross : Nat) :
    let r := assess code gross
    r.relief = min code.credit (charge code r.slices) ∧ r.tax + r.relief = charge code r.slices := by
  simp only [assess, taxOn, true_and]
  omega

theorem tax_and_net_make_up_gross (code : Code) (gross : Nat) (pre : PreAssess code gross) :
    (assess code gross).net + (assess code gross).tax = gross := by
  have := next_cent pre gross
  simp only [assess, takeHome]
  omega

theorem rate_is_share_of_gross (code : Code) (gross : Nat) :
    (assess code gross).effectiveRate = 10000 * (assess code gross).tax / gross := rfl

theorem a_rise_never_hurts (code : Code) (gross rise : Nat) (pre : PreAssess code gross) :
    (assess code gross).net ≤ (assess code (gross + rise)).net :=
  monotone pre (Nat.le_add_right ..)

theorem pays_the_net_exactly (code : Code) (net : Nat) (pre : PreGrossUp code net) :
    takeHome code (grossUp code net) = net :=
  (crossing pre net).1

theorem a_cent_less_falls_short (code : Code) (net : Nat) (pre : PreGrossUp code net) :
    0 < grossUp code net → takeHome code (grossUp code net - 1) < net :=
  (crossing pre net).2

theorem slips_account_for_the_tax_due (code : Code) (pays : List Nat) :
    let slips := withhold code pays
    slips.length = pays.length ∧
      ∀ i < pays.length, collected (slips.take i) + slips[i]!.withheld + slips[i]!.arrears = due code pays (i + 1) :=
  ⟨(payroll ..).1, fun i p => ((payroll code pays _).2 i p).1⟩

theorem arrears_only_at_half_pay (code : Code) (pays : List Nat) :
    let slips := withhold code pays
    ∀ i < pays.length, slips[i]!.withheld ≤ (pays[i]! / 2 : Nat) ∧
      (0 < slips[i]!.arrears → slips[i]!.withheld = (pays[i]! / 2 : Nat)) :=
  fun i p => ((payroll code pays _).2 i p).2

/-! ## Postcondition and correctness -/

structure PostAssess (code : Code) (gross : Nat) (result : Assessment) : Prop where
  slices_make_up_taxable_income :
    result.slices.length = code.bands.length + 1 ∧ result.slices.sum = taxable code gross
  bands_fill_from_the_bottom :
    let slices := result.slices
    ∀ i < code.bands.length, slices[i]! = min code.bands[i]!.width (slices.drop i).sum
  credit_is_not_paid_out :
    let r := result
    r.relief = min code.credit (charge code r.slices) ∧ r.tax + r.relief = charge code r.slices
  tax_and_net_make_up_gross :
    result.net + result.tax = gross
  rate_is_share_of_gross : result.effectiveRate = 10000 * result.tax / gross

structure PostGrossUp (code : Code) (net result : Nat) : Prop where
  pays_the_net_exactly :
    takeHome code result = net
  a_cent_less_falls_short :
    0 < result → takeHome code (result - 1) < net

structure PostWithhold (code : Code) (pays : List Nat) (result : List Payslip) : Prop where
  slips_account_for_the_tax_due :
    let slips := result
    slips.length = pays.length ∧
      ∀ i < pays.length, collected (slips.take i) + slips[i]!.withheld + slips[i]!.arrears = due code pays (i + 1)
  arrears_only_at_half_pay :
    let slips := result
    ∀ i < pays.length, slips[i]!.withheld ≤ (pays[i]! / 2 : Nat) ∧
      (0 < slips[i]!.arrears → slips[i]!.withheld = (pays[i]! / 2 : Nat))

theorem correct (code : Code) (gross : Nat) (pre : PreAssess code gross) : PostAssess code gross (assess code gross) :=
  ⟨slices_make_up_taxable_income _ _, bands_fill_from_the_bottom _ _, credit_is_not_paid_out _ _,
    tax_and_net_make_up_gross _ _ pre, rate_is_share_of_gross _ _⟩

theorem correct_gross_up (code : Code) (net : Nat) (pre : PreGrossUp code net) :
    PostGrossUp code net (grossUp code net) :=
  ⟨pays_the_net_exactly _ _ pre, a_cent_less_falls_short _ _ pre⟩

theorem correct_withhold (code : Code) (pays : List Nat) (_ : PreWithhold code pays) :
    PostWithhold code pays (withhold code pays) :=
  ⟨slips_account_for_the_tax_due _ _, arrears_only_at_half_pay _ _⟩

private theorem refilled {bands : List Band} {slices : List Nat} (n : slices.length = bands.length + 1)
    (h : Stacked bands slices) : slices = fill bands slices.sum := by
  induction bands generalizing slices with
  | nil => obtain ⟨x, rfl⟩ := List.length_eq_one_iff.1 n; simp [fill]
  | cons b bands ih =>
    obtain _ | ⟨x, slices⟩ := slices
    · cases n
    have first : x = min b.width (x + slices.sum) := by simpa using h 0 (by simp)
    rw [fill, List.sum_cons, Nat.min_comm, ← first, show x + slices.sum - b.width = slices.sum by omega,
      ← ih (Nat.succ.inj n) fun i p => by simpa using h (i + 1) (Nat.succ_lt_succ p)]

theorem unique (code : Code) (gross : Nat) (result : Assessment) (pre : PreAssess code gross)
    (h : PostAssess code gross result) : result = assess code gross := by
  obtain ⟨⟨n, sum⟩, stacked, ⟨relief, tax⟩, net, rate⟩ := h
  have slices := refilled n stacked
  rw [sum] at slices
  cases result
  dsimp only at slices relief tax net rate
  subst slices
  simp only [assess, takeHome, taxOn, Assessment.mk.injEq, true_and]
  exact ⟨by omega, by omega, by omega, rate.trans (congrArg (10000 * · / gross) (by omega))⟩

theorem unique_gross_up (code : Code) (net result : Nat) (pre : PreGrossUp code net)
    (h : PostGrossUp code net result) : result = grossUp code net := by
  have le {a b} (h : PostGrossUp code net a) (k : PostGrossUp code net b) : b ≤ a := Nat.le_of_not_lt fun less => by
    have := h.pays_the_net_exactly
    have := k.a_cent_less_falls_short (by omega)
    have := monotone pre (Nat.le_sub_one_of_lt less)
    omega
  have k := correct_gross_up code net pre
  exact Nat.le_antisymm (le k h) (le h k)

theorem unique_withhold (code : Code) (pays : List Nat) (result : List Payslip) (pre : PreWithhold code pays)
    (h : PostWithhold code pays result) : result = withhold code pays := by
  obtain ⟨⟨m, sums⟩, caps⟩ := h
  obtain ⟨⟨n, sums'⟩, caps'⟩ := correct_withhold code pays pre
  generalize withhold code pays = other at *
  suffices ∀ i ≤ pays.length, result.take i = other.take i by
    simpa [List.take_of_length_le, m, n] using this _ (Nat.le_refl _)
  intro i p
  induction i with
  | zero => rfl
  | succ i ih =>
    have ih := ih (by omega)
    have same : result[i]! = other[i]! := by
      have := ih ▸ sums i p
      have := sums' i p
      have := caps i p
      have := caps' i p
      show Payslip.mk result[i]!.withheld result[i]!.arrears = ⟨other[i]!.withheld, other[i]!.arrears⟩
      rw [Payslip.mk.injEq]
      omega
    rw [getElem!_pos result i (by omega), getElem!_pos other i (by omega)] at same
    rw [List.take_succ_eq_append_getElem (by omega), List.take_succ_eq_append_getElem (by omega), ih, same]

/-! ## Imperative version -/

def withholdImp (code : Code) (pays : List Nat) : List Payslip := Id.run do
  let mut slips : List Payslip := []
  for i in List.range pays.length do
    slips := runMonth code pays slips i
  return slips

#guard withholdImp ⟨120, 600, [], 50, 0⟩ [20, 0] = [⟨5, 0⟩, ⟨-5, 0⟩]

theorem imp_eq (code : Code) (pays : List Nat) : withholdImp code pays = withhold code pays := by
  simp [withholdImp, withhold]

end ProgressiveTax
