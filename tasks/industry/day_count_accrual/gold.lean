-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DayCountAccrual

/-! ## Implementation -/

inductive Frequency | monthly | quarterly | semiannual | annual

structure Date where
  year : Int
  month : Int
  day : Int
  deriving DecidableEq, Inhabited

structure Bond where
  issue : Date
  maturity : Date
  frequency : Frequency
  endOfMonth : Bool
  annual : Int

structure Period where
  start : Date
  stop : Date
  days : Int
  interest : Int
  stub : Bool
  deriving DecidableEq, Inhabited

def Frequency.months : Frequency → Int | .monthly => 1 | .quarterly => 3 | .semiannual => 6 | .annual => 12

def monthLength (year month : Int) : Int :=
  if month = 2 then if year % 400 = 0 ∨ year % 4 = 0 ∧ year % 100 ≠ 0 then 29 else 28
  else if month = 4 ∨ month = 6 ∨ month = 9 ∨ month = 11 then 30 else 31

def Date.number (d : Date) : Int := 12 * d.year + d.month - 1

def Date.before (a b : Date) : Bool := a.number < b.number ∨ a.number = b.number ∧ a.day < b.day

def Bond.dayIn (b : Bond) (last : Int) : Int :=
  if b.endOfMonth ∧ b.maturity.day = monthLength b.maturity.year b.maturity.month then last else min b.maturity.day last

/-- The date `k` coupon intervals before maturity. -/
def roll (b : Bond) (k : Nat) : Date :=
  let n := b.maturity.number - k * b.frequency.months
  ⟨n / 12, n % 12 + 1, b.dayIn (monthLength (n / 12) (n % 12 + 1))⟩

/-- The day's number in a calendar whose months all have 30 days. -/
def Date.serial (d : Date) : Int := 360 * d.year + 30 * d.month + min d.day 30

def earned (b : Bond) (d : Date) : Int := (b.annual * (d.serial - b.issue.serial) + 180) / 360

def coupons (b : Bond) : Nat :=
  let bound := (b.maturity.number - b.issue.number + 1).toNat
  ((List.range bound).find? fun k => !b.issue.before (roll b k)).getD bound

def boundary (b : Bond) (n i : Nat) : Date := if i = 0 then b.issue else roll b (n - i)

def period (b : Bond) (n i : Nat) : Period :=
  let start := boundary b n i
  let stop := boundary b n (i + 1)
  ⟨start, stop, stop.serial - start.serial, earned b stop - earned b start, (roll b (n - i)).before start⟩

def couponSchedule (bond : Bond) : List Period :=
  let n := coupons bond
  (List.range n).map (period bond n)

/-! ## Tests -/

#guard couponSchedule ⟨⟨2024, 2, 10⟩, ⟨2024, 3, 31⟩, .monthly, false, 360⟩ =
  [⟨⟨2024, 2, 10⟩, ⟨2024, 2, 29⟩, 19, 19, true⟩, ⟨⟨2024, 2, 29⟩, ⟨2024, 3, 31⟩, 31, 31, false⟩]

/-! ## Precondition -/

abbrev Date.Valid (d : Date) : Prop := 1 ≤ d.month ∧ d.month ≤ 12 ∧ 1 ≤ d.day ∧ d.day ≤ monthLength d.year d.month

def Pre (bond : Bond) : Prop := bond.issue.Valid ∧ bond.maturity.Valid ∧ bond.maturity.year - bond.issue.year ≤ 4

/-! ## Properties -/

private theorem coupons_least (b : Bond) :
    b.issue.before (roll b (coupons b)) = false ∧ ∀ k < coupons b, b.issue.before (roll b k) := by
  simp only [coupons]
  generalize size : (b.maturity.number - b.issue.number + 1).toNat = bound
  cases e : (List.range bound).find? fun k => !b.issue.before (roll b k) with
  | some n => have := List.find?_range_eq_some.1 e; exact ⟨by simpa using this.1, by simpa using this.2.2⟩
  | none =>
    refine ⟨decide_eq_false ?_, by simpa using List.find?_range_eq_none.1 e⟩
    have : (bound : Int) ≤ bound * b.frequency.months := by cases b.frequency <;> simp only [Frequency.months] <;> omega
    have : (roll b bound).number = b.maturity.number - bound * b.frequency.months := by
      simp only [roll, Date.number]; omega
    rw [Option.getD_none]
    omega

private theorem roll_zero {b : Bond} (h : b.maturity.Valid) : roll b 0 = b.maturity := by
  have year : b.maturity.number / 12 = b.maturity.year := by unfold Date.number; omega
  have month : b.maturity.number % 12 + 1 = b.maturity.month := by unfold Date.number; omega
  have day : b.dayIn (monthLength b.maturity.year b.maturity.month) = b.maturity.day := by
    unfold Bond.dayIn; split <;> omega
  simp [roll, year, month, day]

private theorem period_at (b) {n i} (h : i < n) : ((List.range n).map (period b n))[i]! = period b n i := by simp [h]

private theorem telescope (f : Nat → Int) (n) : ((List.range n).map fun i => f (i + 1) - f i).sum = f n - f 0 := by
  induction n with
  | zero => simp
  | succ n ih => simp [List.range_succ, ih]; omega

theorem coupons_roll_back_from_maturity (bond : Bond) :
    let ps := couponSchedule bond
    ∀ i < ps.length, ps[i]!.stop = roll bond (ps.length - (i + 1)) := by
  simp only [couponSchedule, List.length_map, List.length_range]
  intro i b
  rw [period_at _ b]
  rfl

theorem coupons_fall_after_issue (bond : Bond) :
    ∀ p ∈ (couponSchedule bond), bond.issue.before p.stop :=
  List.forall_mem_map.2 fun i m => (coupons_least bond).2 (coupons bond - (i + 1)) (by
    have := List.mem_range.1 m; omega)

theorem no_coupon_is_missed (bond : Bond) :
    bond.issue.before (roll bond (couponSchedule bond).length) = false := by
  simp only [couponSchedule, List.length_map, List.length_range]
  exact (coupons_least bond).1

theorem periods_join_up (bond : Bond) :
    let ps := couponSchedule bond
    ∀ i < ps.length, ps[i]!.start = if i = 0 then bond.issue else ps[i - 1]!.stop := by
  simp only [couponSchedule, List.length_map, List.length_range]
  intro i b
  rw [period_at _ b, period_at _ (show i - 1 < _ by omega)]
  cases i <;> rfl

theorem days_are_thirty_a_month (bond : Bond) :
    ∀ p ∈ (couponSchedule bond), p.days = p.stop.serial - p.start.serial :=
  List.forall_mem_map.2 fun _ _ => rfl

theorem days_sum_to_the_term (bond : Bond) :
    Pre bond → ((couponSchedule bond).map (·.days)).sum =
      if bond.issue.before bond.maturity then bond.maturity.serial - bond.issue.serial else 0 := by
  intro valid
  have ⟨stop, go⟩ := coupons_least bond
  simp only [couponSchedule, List.map_map]
  refine (telescope (fun i => (boundary bond (coupons bond) i).serial) _).trans ?_
  rw [← roll_zero valid.2.1]
  generalize coupons bond = n at stop go
  cases n with
  | zero => simp [stop]
  | succ n => simp [boundary, go 0 (by omega)]

theorem rounding_does_not_drift (bond : Bond) :
    let ps := couponSchedule bond
    ∀ i < ps.length, ((ps.take (i + 1)).map (·.interest)).sum = earned bond ps[i]!.stop := by
  simp only [couponSchedule, List.length_map, List.length_range]
  intro i b
  rw [period_at _ b, ← List.map_take, List.take_range, Nat.min_eq_left b, List.map_map]
  refine (telescope (fun i => earned bond (boundary bond (coupons bond) i)) _).trans ?_
  rw [show earned bond (boundary bond (coupons bond) 0) = 0 by simp [earned, boundary]]
  exact Int.sub_zero _

theorem stubs_start_late (bond : Bond) :
    let ps := couponSchedule bond
    ∀ i < ps.length, ps[i]!.stub = (roll bond (ps.length - i)).before ps[i]!.start := by
  simp only [couponSchedule, List.length_map, List.length_range]
  intro i b
  rw [period_at _ b]
  rfl

/-! ## Postcondition and correctness -/

structure Post (bond : Bond) (result : List Period) : Prop where
  coupons_roll_back_from_maturity :
    let ps := result
    ∀ i < ps.length, ps[i]!.stop = roll bond (ps.length - (i + 1))
  coupons_fall_after_issue :
    ∀ p ∈ result, bond.issue.before p.stop
  no_coupon_is_missed :
    bond.issue.before (roll bond result.length) = false
  periods_join_up :
    let ps := result
    ∀ i < ps.length, ps[i]!.start = if i = 0 then bond.issue else ps[i - 1]!.stop
  days_are_thirty_a_month :
    ∀ p ∈ result, p.days = p.stop.serial - p.start.serial
  days_sum_to_the_term :
    Pre bond → (result.map (·.days)).sum =
      if bond.issue.before bond.maturity then bond.maturity.serial - bond.issue.serial else 0
  rounding_does_not_drift :
    let ps := result
    ∀ i < ps.length, ((ps.take (i + 1)).map (·.interest)).sum = earned bond ps[i]!.stop
  stubs_start_late :
    let ps := result
    ∀ i < ps.length, ps[i]!.stub = (roll bond (ps.length - i)).before ps[i]!.start

theorem correct (bond : Bond) (_ : Pre bond) :
    Post bond (couponSchedule bond) :=
  ⟨coupons_roll_back_from_maturity bond, coupons_fall_after_issue bond, no_coupon_is_missed bond,
    periods_join_up bond, days_are_thirty_a_month bond, days_sum_to_the_term bond, rounding_does_not_drift bond,
    stubs_start_late bond⟩

private theorem no_longer {bond xs ys} (h : Post bond xs) (k : Post bond ys) : xs.length ≤ ys.length := by
  refine Nat.le_of_not_lt fun lt => ?_
  have b : xs.length - (ys.length + 1) < xs.length := by omega
  have late := h.coupons_fall_after_issue _ (List.getElem_mem b)
  rw [← getElem!_pos xs _ b, h.coupons_roll_back_from_maturity _ b,
    show xs.length - (xs.length - (ys.length + 1) + 1) = ys.length by omega, k.no_coupon_is_missed] at late
  cases late

theorem unique (bond : Bond) (result : List Period) (valid : Pre bond) (h : Post bond result) :
    result = couponSchedule bond := by
  have k := correct bond valid
  generalize couponSchedule bond = other at k
  have l := Nat.le_antisymm (no_longer h k) (no_longer k h)
  have stops (i) (a : i < result.length) : result[i]!.stop = other[i]!.stop := by
    rw [h.coupons_roll_back_from_maturity i a, k.coupons_roll_back_from_maturity i (l ▸ a), l]
  have sums (i) (a : i ≤ result.length) :
      ((result.take i).map (·.interest)).sum = ((other.take i).map (·.interest)).sum := by
    cases i with
    | zero => rfl
    | succ i => rw [h.rounding_does_not_drift i a, k.rounding_does_not_drift i (l ▸ a), stops i a]
  refine List.ext_getElem l fun i a b => ?_
  have start : result[i]!.start = other[i]!.start := by
    rw [h.periods_join_up i a, k.periods_join_up i b, stops (i - 1) (by omega)]
  have stub : result[i]!.stub = other[i]!.stub := by rw [h.stubs_start_late i a, k.stubs_start_late i b, start, l]
  have stop := stops i a
  rw [getElem!_pos result i a, getElem!_pos other i b] at start stub stop
  have interest := sums (i + 1) a
  simp only [List.take_succ_eq_append_getElem a, List.take_succ_eq_append_getElem b, List.map_append, List.sum_append,
    sums i (by omega), List.map_cons, List.map_nil, List.sum_cons, List.sum_nil] at interest
  have days : result[i].days = other[i].days := by
    rw [h.days_are_thirty_a_month _ (List.getElem_mem a), k.days_are_thirty_a_month _ (List.getElem_mem b), start, stop]
  show Period.mk result[i].start result[i].stop result[i].days result[i].interest result[i].stub = _
  rw [start, stop, days, stub, show result[i].interest = other[i].interest by omega]

/-! ## Imperative version -/

def couponScheduleImp (bond : Bond) : List Period := Id.run do
  let n := coupons bond
  let mut periods : List Period := []
  for i in List.range n do
    periods := periods ++ [period bond n i]
  return periods

#guard couponScheduleImp ⟨⟨2023, 12, 31⟩, ⟨2024, 6, 30⟩, .semiannual, true, 101⟩ =
  [⟨⟨2023, 12, 31⟩, ⟨2024, 6, 30⟩, 180, 51, false⟩]

theorem imp_eq (bond : Bond) : couponScheduleImp bond = couponSchedule bond := by
  simp [couponScheduleImp, couponSchedule, ← List.flatMap_def, ← List.map_eq_flatMap]

end DayCountAccrual
