-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace EmissionSubstitution

/-! ## Implementation -/

inductive Method | off | measured | ceiling | mean | lookBack
  deriving DecidableEq

structure Hour where
  operating : Bool
  reading : Option Int

structure Value where
  method : Method
  amount : Int
  deriving DecidableEq

structure Report where
  values : List Value
  total : Int
  availability : Nat
  exceedances : List Nat
  deriving DecidableEq

def Hour.valid (h : Hour) (ceiling : Int) : Option Int := h.reading.filter fun r => h.operating && 0 ≤ r && r ≤ ceiling

def readings (hours : List Hour) (ceiling : Int) : List Int := hours.filterMap (·.valid ceiling)

def operated (hours : List Hour) : Nat := hours.countP (·.operating)

/-- The missing hours before the first measured one. -/
def missingRun (hours : List Hour) (ceiling : Int) : Nat := operated (hours.takeWhile fun h => (h.valid ceiling).isNone)

def methodAt (hours : List Hour) (ceiling : Int) (i : Nat) : Method :=
  let before := (hours.take i).reverse
  if !hours[i]?.any (·.operating) then .off
  else if hours[i]?.any (fun h => (h.valid ceiling).isSome) then .measured
  else if 5 ≤ missingRun before ceiling + missingRun (hours.drop i) ceiling then .ceiling
  else if (readings before ceiling).isEmpty ∨ 2 * (readings before ceiling).length < operated before then .ceiling
  else if missingRun before ceiling + missingRun (hours.drop i) ceiling ≤ 2 ∧ readings (hours.drop i) ceiling ≠ [] then
    .mean
  else .lookBack

/-- The first measured reading from hour `i` on. -/
def nextReading (hours : List Hour) (ceiling : Int) (i : Nat) : Int := (readings (hours.drop i) ceiling).headD 0

/-- The last three measured readings before hour `i`, latest first. -/
def recent (hours : List Hour) (ceiling : Int) (i : Nat) : List Int := (readings (hours.take i) ceiling).reverse.take 3

def amountAt (hours : List Hour) (ceiling : Int) (i : Nat) : Method → Int
  | .off => 0
  | .measured => nextReading hours ceiling i
  | .ceiling => ceiling
  | .mean => ((recent hours ceiling i).headD 0 + nextReading hours ceiling i + 1) / 2
  | .lookBack => (0 :: recent hours ceiling i).max?.getD 0

def valueAt (hours : List Hour) (ceiling : Int) (i : Nat) : Value :=
  ⟨methodAt hours ceiling i, amountAt hours ceiling i (methodAt hours ceiling i)⟩

def percentage (part whole : Nat) : Nat := if whole = 0 then 100 else 100 * part / whole

def tooHigh (values : List Value) (ceiling : Int) : List Nat :=
  (values.zipIdx.filter fun p => 0 < ceiling ∧ 3 * ceiling < 4 * p.1.amount).map (·.2)

def summarize (hours : List Hour) (ceiling : Int) (values : List Value) : Report :=
  ⟨values, (values.map (·.amount)).sum, percentage (readings hours ceiling).length (operated hours),
    tooHigh values ceiling⟩

def fillGaps (hours : List Hour) (ceiling : Int) : Report :=
  summarize hours ceiling ((List.range hours.length).map (valueAt hours ceiling))

/-! ## Tests -/

#guard fillGaps [⟨true, some 2⟩, ⟨false, some 7⟩, ⟨true, some 10⟩, ⟨true, some 5⟩] 9 =
  ⟨[⟨.measured, 2⟩, ⟨.off, 0⟩, ⟨.mean, 4⟩, ⟨.measured, 5⟩], 11, 66, []⟩
#guard fillGaps [] 9 = ⟨[], 0, 100, []⟩

/-! ## Precondition -/

def Pre (hours : List Hour) (_ceiling : Int) : Prop := hours.length ≤ 16

/-! ## Properties -/

/-- The amount is what the value's method asks for. -/
def justified (hours : List Hour) (ceiling : Int) (i : Nat) (v : Value) : Bool := match v.method with
  | .off => v.amount = 0
  | .measured => v.amount = nextReading hours ceiling i
  | .ceiling => v.amount = ceiling
  | .mean => 2 * v.amount - ((recent hours ceiling i).headD 0 + nextReading hours ceiling i) ∈ [(0 : Int), 1]
  | .lookBack =>
    (0 :: recent hours ceiling i).contains v.amount && (0 :: recent hours ceiling i).all fun r : Int => r ≤ v.amount

def isPercentage (p part whole : Nat) : Bool :=
  if whole = 0 then p = 100 else p * whole ≤ 100 * part ∧ 100 * part < p * whole + whole

private theorem justified_iff (hours ceiling i) (v : Value) :
    justified hours ceiling i v = true ↔ v.amount = amountAt hours ceiling i v.method := by
  obtain ⟨method, amount⟩ := v
  cases method <;> simp only [justified, amountAt, decide_eq_true_eq]
  · simp only [List.mem_cons, List.not_mem_nil, or_false]
    omega
  · simp only [Bool.and_eq_true, List.contains_iff_mem, List.all_eq_true, decide_eq_true_eq]
    rw [← List.max?_eq_some_iff (α := Int), List.max?_cons, Option.getD_some, Option.some.injEq]
    exact eq_comm

private theorem percentage_iff (p part whole) : isPercentage p part whole = true ↔ percentage part whole = p := by
  by_cases h : whole = 0
  · simp [isPercentage, percentage, h]
    omega
  · simp [isPercentage, percentage, h, Nat.div_eq_iff (Nat.pos_of_ne_zero h)]
    omega

theorem method_is_first_that_applies (hours : List Hour) (ceiling : Int) :
    (fillGaps hours ceiling).values.map (·.method) = (List.range hours.length).map (methodAt hours ceiling) :=
  List.map_map

theorem amounts_are_justified (hours : List Hour) (ceiling : Int) :
    ∀ p ∈ (fillGaps hours ceiling).values.zipIdx, justified hours ceiling p.2 p.1 = true := by
  intro ⟨v, i⟩ m
  have e : v = valueAt hours ceiling i := by simpa [fillGaps, summarize] using (List.mem_zipIdx' m).2
  rw [justified_iff, e]
  rfl

theorem total_is_the_sum (hours : List Hour) (ceiling : Int) :
    (fillGaps hours ceiling).total = ((fillGaps hours ceiling).values.map (·.amount)).sum := rfl

theorem availability_is_share_measured (hours : List Hour) (ceiling : Int) :
    isPercentage (fillGaps hours ceiling).availability (readings hours ceiling).length (operated hours) = true :=
  (percentage_iff ..).2 rfl

theorem lists_high_hours (hours : List Hour) (ceiling : Int) :
    (fillGaps hours ceiling).exceedances = tooHigh (fillGaps hours ceiling).values ceiling := rfl

/-! ## Postcondition and correctness -/

structure Post (hours : List Hour) (ceiling : Int) (r : Report) : Prop where
  method_is_first_that_applies : r.values.map (·.method) = (List.range hours.length).map (methodAt hours ceiling)
  amounts_are_justified : ∀ p ∈ r.values.zipIdx, justified hours ceiling p.2 p.1 = true
  total_is_the_sum : r.total = (r.values.map (·.amount)).sum
  availability_is_share_measured : isPercentage r.availability (readings hours ceiling).length (operated hours) = true
  lists_high_hours : r.exceedances = tooHigh r.values ceiling

theorem correct (hours : List Hour) (ceiling : Int) (_ : Pre hours ceiling) :
    Post hours ceiling (fillGaps hours ceiling) :=
  ⟨method_is_first_that_applies hours ceiling, amounts_are_justified hours ceiling, total_is_the_sum hours ceiling,
    availability_is_share_measured hours ceiling, lists_high_hours hours ceiling⟩

theorem unique (hours : List Hour) (ceiling : Int) (r : Report) (_ : Pre hours ceiling) (h : Post hours ceiling r) :
    r = fillGaps hours ceiling := by
  have length : r.values.length = hours.length := by simpa using congrArg List.length h.method_is_first_that_applies
  have values : r.values = (List.range hours.length).map (valueAt hours ceiling) := by
    refine List.ext_getElem (by simpa using length) fun i u _ => ?_
    have method : r.values[i].method = methodAt hours ceiling i := by
      have e : (r.values.map (·.method))[i]? = ((List.range hours.length).map (methodAt hours ceiling))[i]? :=
        congrArg (fun ms : List Method => ms[i]?) h.method_is_first_that_applies
      rw [List.getElem?_map, List.getElem?_map, List.getElem?_eq_getElem u, List.getElem?_range (by omega)] at e
      exact Option.some.inj e
    have amount := (justified_iff hours ceiling i r.values[i]).1
      (h.amounts_are_justified (r.values[i], i) (List.mem_zipIdx_iff_getElem?.2 (List.getElem?_eq_getElem u)))
    rw [List.getElem_map, List.getElem_range, valueAt, ← method, ← amount]
  rw [fillGaps, ← values, summarize, ← h.total_is_the_sum, (percentage_iff ..).1 h.availability_is_share_measured,
    ← h.lists_high_hours]

/-! ## Imperative version -/

def fillGapsImp (hours : List Hour) (ceiling : Int) : Report := Id.run do
  let mut values := #[]
  for i in List.range hours.length do
    values := values.push (valueAt hours ceiling i)
  return summarize hours ceiling values.toList

#guard fillGapsImp [⟨true, none⟩] 9 = ⟨[⟨.ceiling, 9⟩], 9, 0, [0]⟩

theorem imp_eq (hours : List Hour) (ceiling : Int) : fillGapsImp hours ceiling = fillGaps hours ceiling := by
  simp [fillGapsImp, fillGaps]

end EmissionSubstitution
