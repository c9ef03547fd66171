-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MeterTariffs

/-! ## Implementation -/

inductive Band | peak | shoulder | offPeak
  deriving DecidableEq

inductive Days | all | working | weekend
  deriving DecidableEq

structure Period where
  band : Band
  days : Days
  start : Int
  stop : Int

structure Reading where
  slots : Nat
  energy : Int
  estimated : Bool

structure Demand where
  offset : Nat
  energy : Int
  deriving DecidableEq

structure Bill where
  peak : Int
  shoulder : Int
  offPeak : Int
  demand : Option Demand
  deriving DecidableEq

/-- The energy of each slot, and whether it is estimated. -/
abbrev Profile := List (Int × Bool)

def Reading.due (r : Reading) (elapsed : Nat) : Int := r.energy * (elapsed : Int) / (r.slots : Int)

def Reading.spread (r : Reading) : Profile := (List.range r.slots).map fun k => (r.due (k + 1) - r.due k, r.estimated)

def profile (readings : List Reading) : Profile := readings.flatMap Reading.spread

def Period.covers (p : Period) (time : Int) : Bool :=
  p.days != (if time / 8 % 7 < 5 then .weekend else .working) &&
    if p.start ≤ p.stop then p.start ≤ time % 8 && time % 8 < p.stop else p.start ≤ time % 8 || time % 8 < p.stop

def bandAt (tariff : List Period) (time : Int) : Band := ((tariff.find? (·.covers time)).map (·.band)).getD .offPeak

def energyIn (tariff : List Period) (band : Band) (time : Int) : Profile → Int
  | [] => 0
  | slot :: rest => (if bandAt tariff time = band then slot.1 else 0) + energyIn tariff band (time + 1) rest

def window (slots : Profile) (offset : Nat) : Profile := (slots.drop offset).take 3

def windowEnergy (slots : Profile) (offset : Nat) : Int := ((window slots offset).map (·.1)).sum

/-- The offsets of the full windows that have no estimated slot. -/
def measured (slots : Profile) : List Nat := (List.range slots.length).filter fun i => (window slots i).countP (!·.2) = 3

def highest (value : Nat → Int) : List Nat → Option Demand
  | [] => none
  | i :: rest =>
    match highest value rest with
    | none => some ⟨i, value i⟩
    | some d => if d.energy ≤ value i then some ⟨i, value i⟩ else some d

def bill (tariff : List Period) (firstSlot : Int) (readings : List Reading) : Bill :=
  let slots := profile readings
  ⟨energyIn tariff .peak firstSlot slots, energyIn tariff .shoulder firstSlot slots,
    energyIn tariff .offPeak firstSlot slots, highest (windowEnergy slots) (measured slots)⟩

/-! ## Tests -/

#guard bill [⟨.peak, .working, 5, 7⟩, ⟨.shoulder, .all, 6, 1⟩] 4 [⟨6, 20, false⟩] = ⟨7, 6, 7, some ⟨0, 10⟩⟩

/-! ## Precondition -/

def Pre (_tariff : List Period) (_firstSlot : Int) (readings : List Reading) : Prop :=
  readings.length ≤ 8 ∧ ∀ r ∈ readings, 1 ≤ r.slots ∧ r.slots ≤ 9

/-! ## Properties -/

private theorem spread_sum (r : Reading) (h : 1 ≤ r.slots) : (r.spread.map (·.1)).sum = r.energy := by
  have upTo (n) : ((List.range n).map fun k => r.due (k + 1) - r.due k).sum = r.due n := by
    induction n with
    | zero => simp [Reading.due]
    | succ n ih => simp [List.range_succ, ih]; omega
  rw [Reading.spread, List.map_map]
  exact (upTo _).trans (Int.mul_ediv_cancel _ (by omega))

private theorem profile_sum (readings : List Reading) (h : ∀ r ∈ readings, 1 ≤ r.slots) :
    ((profile readings).map (·.1)).sum = (readings.map (·.energy)).sum := by
  induction readings with
  | nil => rfl
  | cons r rest ih =>
    rw [List.map_cons, List.sum_cons, ← ih fun x m => h x (.tail _ m), ← spread_sum r (h r (.head _))]
    simp only [profile, List.flatMap_cons, List.map_append, List.sum_append]

private theorem bands_sum (tariff time slots) :
    energyIn tariff .peak time slots + energyIn tariff .shoulder time slots + energyIn tariff .offPeak time slots =
      (slots.map (·.1)).sum := by
  induction slots generalizing time with
  | nil => rfl
  | cons slot rest ih =>
    have := ih (time + 1)
    cases e : bandAt tariff time <;> simp [energyIn, e] <;> omega

private theorem highest_none (value is) : highest value is = none ↔ is = [] := by
  cases is <;> grind [highest]

private theorem highest_spec {value is d} (sorted : is.Pairwise (· < ·)) (h : highest value is = some d) :
    d.offset ∈ is ∧ d.energy = value d.offset ∧ ∀ i ∈ is, value i < d.energy ∨ value i = d.energy ∧ d.offset ≤ i := by
  induction is generalizing d with
  | nil => cases h
  | cons i rest ih =>
    have ⟨first, later⟩ := List.pairwise_cons.1 sorted
    unfold highest at h
    split at h
    · next e => cases h; simp [(highest_none ..).1 e]
    · next k e => have := ih later e; clear ih sorted later; grind

private theorem ascending (slots : Profile) : (measured slots).Pairwise (· < ·) := List.pairwise_lt_range.filter _

theorem energy_is_conserved (tariff : List Period) (first : Int) (readings : List Reading)
    (valid : Pre tariff first readings) :
    (bill tariff first readings).peak + (bill tariff first readings).shoulder + (bill tariff first readings).offPeak =
      (readings.map (·.energy)).sum :=
  (bands_sum ..).trans (profile_sum _ fun r m => (valid.2 r m).1)

theorem peak_has_its_slots (tariff : List Period) (first : Int) (readings : List Reading) (_ : Pre tariff first readings) :
    (bill tariff first readings).peak = energyIn tariff .peak first (profile readings) :=
  rfl

theorem shoulder_has_its_slots (tariff : List Period) (first : Int) (readings : List Reading)
    (_ : Pre tariff first readings) :
    (bill tariff first readings).shoulder = energyIn tariff .shoulder first (profile readings) :=
  rfl

theorem no_demand_iff_no_window (tariff : List Period) (first : Int) (readings : List Reading)
    (_ : Pre tariff first readings) : (bill tariff first readings).demand = none ↔ measured (profile readings) = [] :=
  highest_none ..

theorem demand_is_measured (tariff : List Period) (first : Int) (readings : List Reading) (_ : Pre tariff first readings) :
    ∀ d ∈ (bill tariff first readings).demand, d.offset ∈ measured (profile readings) :=
  fun _ h => (highest_spec (ascending _) h).1

theorem demand_is_its_window (tariff : List Period) (first : Int) (readings : List Reading)
    (_ : Pre tariff first readings) :
    ∀ d ∈ (bill tariff first readings).demand, d.energy = windowEnergy (profile readings) d.offset :=
  fun _ h => (highest_spec (ascending _) h).2.1

theorem demand_is_first_highest (tariff : List Period) (first : Int) (readings : List Reading)
    (_ : Pre tariff first readings) :
    ∀ d ∈ (bill tariff first readings).demand, ∀ i ∈ measured (profile readings),
      windowEnergy (profile readings) i < d.energy ∨ windowEnergy (profile readings) i = d.energy ∧ d.offset ≤ i :=
  fun _ h => (highest_spec (ascending _) h).2.2

/-! ## Postcondition and correctness -/

structure Post (run : List Period → Int → List Reading → Bill) : Prop where
  energy_is_conserved : ∀ (tariff : List Period) (first : Int) (readings : List Reading) (valid : Pre tariff first
      readings),
    (run tariff first readings).peak + (run tariff first readings).shoulder + (run tariff first readings).offPeak =
      (readings.map (·.energy)).sum
  peak_has_its_slots : ∀ (tariff : List Period) (first : Int) (readings : List Reading) (_ : Pre tariff first readings),
    (run tariff first readings).peak = energyIn tariff .peak first (profile readings)
  shoulder_has_its_slots : ∀ (tariff : List Period) (first : Int) (readings : List Reading) (_ : Pre tariff first
      readings),
    (run tariff first readings).shoulder = energyIn tariff .shoulder first (profile readings)
  no_demand_iff_no_window : ∀ (tariff : List Period) (first : Int) (readings : List Reading) (_ : Pre tariff first
      readings), (run tariff first readings).demand = none ↔ measured (profile readings) = []
  demand_is_measured : ∀ (tariff : List Period) (first : Int) (readings : List Reading) (_ : Pre tariff first readings),
    ∀ d ∈ (run tariff first readings).demand, d.offset ∈ measured (profile readings)
  demand_is_its_window : ∀ (tariff : List Period) (first : Int) (readings : List Reading) (_ : Pre tariff first
      readings),
    ∀ d ∈ (run tariff first readings).demand, d.energy = windowEnergy (profile readings) d.offset
  demand_is_first_highest : ∀ (tariff : List Period) (first : Int) (readings : List Reading) (_ : Pre tariff first
      readings),
    ∀ d ∈ (run tariff first readings).demand, ∀ i ∈ measured (profile readings),
      windowEnergy (profile readings) i < d.energy ∨ windowEnergy (profile readings) i = d.energy ∧ d.offset ≤ i

theorem correct : Post bill :=
  ⟨energy_is_conserved, peak_has_its_slots, shoulder_has_its_slots, no_demand_iff_no_window, demand_is_measured,
    demand_is_its_window, demand_is_first_highest⟩

theorem unique (run : List Period → Int → List Reading → Bill) (h : Post run) :
    ∀ tariff first readings, Pre tariff first readings → run tariff first readings = bill tariff first readings := by
  intro t f rs v
  have peak := (h.peak_has_its_slots t f rs v).trans (peak_has_its_slots t f rs v).symm
  have shoulder := (h.shoulder_has_its_slots t f rs v).trans (shoulder_has_its_slots t f rs v).symm
  have total := (h.energy_is_conserved t f rs v).trans (energy_is_conserved t f rs v).symm
  have offPeak : (run t f rs).offPeak = (bill t f rs).offPeak := by omega
  have demand : (run t f rs).demand = (bill t f rs).demand := by
    have both := (h.no_demand_iff_no_window t f rs v).trans (no_demand_iff_no_window t f rs v).symm
    cases a : (run t f rs).demand <;> cases b : (bill t f rs).demand
    case none.none => rfl
    case none.some | some.none => simp [a, b] at both
    case some.some p q =>
      have := h.demand_is_its_window t f rs v p a
      have := demand_is_its_window t f rs v q b
      have := h.demand_is_first_highest t f rs v p a _ (demand_is_measured t f rs v q b)
      have := demand_is_first_highest t f rs v q b _ (h.demand_is_measured t f rs v p a)
      show some (Demand.mk p.offset p.energy) = some ⟨q.offset, q.energy⟩
      congr 2 <;> omega
  show Bill.mk (run t f rs).peak (run t f rs).shoulder (run t f rs).offPeak (run t f rs).demand = _
  rw [peak, shoulder, offPeak, demand]

/-! ## Imperative version -/

def billImp (tariff : List Period) (firstSlot : Int) (readings : List Reading) : Bill := Id.run do
  let mut slots : Profile := []
  for r in readings do
    slots := slots ++ r.spread
  return ⟨energyIn tariff .peak firstSlot slots, energyIn tariff .shoulder firstSlot slots,
    energyIn tariff .offPeak firstSlot slots, highest (windowEnergy slots) (measured slots)⟩

#guard billImp [⟨.peak, .weekend, 0, 8⟩] (-1) [⟨2, 5, false⟩] = ⟨2, 0, 3, none⟩

theorem imp_eq (tariff : List Period) (firstSlot : Int) (readings : List Reading) :
    billImp tariff firstSlot readings = bill tariff firstSlot readings := by
  simp [billImp, bill, profile, List.flatMap_def]

end MeterTariffs
