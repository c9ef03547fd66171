-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LoopTripCounts

/-! ## Implementation -/

inductive Comparison | less | atMost | greater | atLeast | unequal

structure Loop where
  start : Int
  test : Comparison
  limit : Int
  step : Int

structure Counted where
  start : Int
  step : Int
  trips : Nat
  deriving DecidableEq

inductive Strategy | delete | flatten | mainOnly | withRemainder
  deriving DecidableEq

structure Bounds where
  lowest : Int
  highest : Int
  deriving DecidableEq

structure Plan where
  trips : Nat
  exitValue : Int
  bounds : Option Bounds
  strategy : Strategy
  main : Counted
  offsets : List Int
  remainder : Counted
  deriving DecidableEq

def Loop.counter (l : Loop) (k : Nat) : Int := l.start + k * l.step

/-- The test fails after `k` steps. -/
def Loop.stops (l : Loop) (k : Nat) : Bool :=
  match l.test with
  | .less => l.limit ≤ l.counter k
  | .atMost => l.limit < l.counter k
  | .greater => l.counter k ≤ l.limit
  | .atLeast => l.counter k < l.limit
  | .unequal => l.counter k = l.limit

/-- A loop that ends makes fewer trips than this. -/
def Loop.horizon (l : Loop) : Nat := (l.limit - l.start).natAbs + 2

def Loop.seen (l : Loop) (trips : Nat) : List Int := (List.range trips).map l.counter

def boundsOf (values : List Int) : Option Bounds := values.min?.bind fun low => values.max?.map (⟨low, ·⟩)

def strategyFor (trips factor : Nat) : Strategy :=
  if trips = 0 then .delete else if trips ≤ factor then .flatten
  else if trips % factor = 0 then .mainOnly else .withRemainder

def unrolled (loop : Loop) (factor : Nat) (trips : Nat) : Counted × List Int × Counted :=
  (⟨loop.start, factor * loop.step, trips / factor⟩, (List.range factor).map fun k : Nat => k * loop.step,
    ⟨loop.counter (trips / factor * factor), loop.step, trips % factor⟩)

def planFor (loop : Loop) (factor : Nat) (trips : Nat) : Plan :=
  let u := unrolled loop factor trips
  ⟨trips, loop.counter trips, boundsOf (loop.seen trips), strategyFor trips factor, u.1, u.2.1, u.2.2⟩

def planUnrolling (loop : Loop) (factor : Nat) : Option Plan :=
  ((List.range loop.horizon).find? loop.stops).map (planFor loop factor)

/-! ## Tests -/

#guard planUnrolling ⟨1, .less, 10, 2⟩ 2 = some ⟨5, 11, some ⟨1, 9⟩, .withRemainder, ⟨1, 4, 2⟩, [0, 2], ⟨9, 2, 1⟩⟩
#guard planUnrolling ⟨0, .unequal, 7, 3⟩ 2 = none

/-! ## Precondition -/

def Pre (loop : Loop) (factor : Nat) : Prop := (loop.limit - loop.start).natAbs ≤ 60 ∧ 1 ≤ factor ∧ factor ≤ 8

/-! ## Properties -/

def Counted.values (c : Counted) : List Int := (List.range c.trips).map fun k : Nat => c.start + k * c.step

private theorem seen_add (l : Loop) (a b : Nat) :
    l.seen (a + b) = l.seen a ++ (List.range b).map fun k : Nat => l.counter a + k * l.step := by
  simp only [Loop.seen, List.range_add, List.map_append, List.map_map]
  refine congrArg _ (List.map_congr_left fun k _ => ?_)
  simp only [Function.comp, Loop.counter, Int.natCast_add, Int.add_mul, Int.add_assoc]

private theorem main_values (l : Loop) (factor groups : Nat) :
    (Counted.values ⟨l.start, factor * l.step, groups⟩).flatMap
      (fun v => ((List.range factor).map fun k : Nat => k * l.step).map (v + ·)) = l.seen (groups * factor) := by
  induction groups with
  | zero => simp [Counted.values, Loop.seen]
  | succ g ih =>
    rw [Nat.succ_mul, seen_add, ← ih]
    simp [Counted.values, List.range_succ, Loop.counter, Int.mul_assoc]

private theorem planned {loop : Loop} {factor p} (m :
    p ∈ ((List.range loop.horizon).find? loop.stops).map (planFor loop factor)) :
    ∃ n, p = planFor loop factor n ∧ loop.stops n = true ∧ n < loop.horizon ∧ ∀ k < n, loop.stops k = false := by
  obtain ⟨n, found, rfl⟩ := Option.map_eq_some_iff.1 m
  exact ⟨n, rfl, by simpa using List.find?_range_eq_some.1 found⟩

theorem planned_iff_it_ends (loop : Loop) (factor : Nat) :
    (planUnrolling loop factor).isSome = (List.range loop.horizon).any loop.stops := by
  rw [planUnrolling, Option.isSome_map, Bool.eq_iff_iff, List.find?_isSome, List.any_eq_true]

theorem stops_after_the_trips (loop : Loop) (factor : Nat) :
    ∀ p ∈ (planUnrolling loop factor), loop.stops p.trips = true := by
  intro p m
  obtain ⟨n, rfl, stops, _⟩ := planned m
  exact stops

theorem stops_no_sooner (loop : Loop) (factor : Nat) :
    ∀ p ∈ (planUnrolling loop factor), ∀ k < p.trips, loop.stops k = false := by
  intro p m
  obtain ⟨n, rfl, _, _, runs⟩ := planned m
  exact runs

theorem visits_the_same_values (loop : Loop) (factor : Nat) :
    ∀ p ∈ (planUnrolling loop factor),
      p.main.values.flatMap (fun v => p.offsets.map (v + ·)) ++ p.remainder.values = loop.seen p.trips := by
  intro p m
  obtain ⟨n, rfl, _⟩ := planned m
  simp only [planFor, unrolled, main_values]
  exact (seen_add loop (n / factor * factor) (n % factor)).symm.trans (congrArg _ (Nat.div_add_mod' n factor))

theorem unrolls_by_the_factor (loop : Loop) (factor : Nat) :
    ∀ p ∈ (planUnrolling loop factor), (p.main, p.offsets, p.remainder) = unrolled loop factor p.trips := by
  intro p m
  obtain ⟨n, rfl, _⟩ := planned m
  rfl

theorem describes_the_counter (loop : Loop) (factor : Nat) :
    ∀ p ∈ (planUnrolling loop factor),
      (p.exitValue, p.bounds) = (loop.counter p.trips, boundsOf (loop.seen p.trips)) := by
  intro p m
  obtain ⟨n, rfl, _⟩ := planned m
  rfl

theorem picks_the_strategy (loop : Loop) (factor : Nat) :
    ∀ p ∈ (planUnrolling loop factor), p.strategy = strategyFor p.trips factor := by
  intro p m
  obtain ⟨n, rfl, _⟩ := planned m
  rfl

/-! ## Postcondition and correctness -/

structure Post (loop : Loop) (factor : Nat) (result : Option Plan) : Prop where
  planned_iff_it_ends :
    result.isSome = (List.range loop.horizon).any loop.stops
  stops_after_the_trips :
    ∀ p ∈ result, loop.stops p.trips = true
  stops_no_sooner :
    ∀ p ∈ result, ∀ k < p.trips, loop.stops k = false
  visits_the_same_values :
    ∀ p ∈ result,
      p.main.values.flatMap (fun v => p.offsets.map (v + ·)) ++ p.remainder.values = loop.seen p.trips
  unrolls_by_the_factor :
    ∀ p ∈ result, (p.main, p.offsets, p.remainder) = unrolled loop factor p.trips
  describes_the_counter :
    ∀ p ∈ result,
      (p.exitValue, p.bounds) = (loop.counter p.trips, boundsOf (loop.seen p.trips))
  picks_the_strategy :
    ∀ p ∈ result, p.strategy = strategyFor p.trips factor

theorem correct (loop : Loop) (factor : Nat) (_ : Pre loop factor) :
    Post loop factor (planUnrolling loop factor) :=
  ⟨planned_iff_it_ends loop factor, stops_after_the_trips loop factor, stops_no_sooner loop factor,
      visits_the_same_values loop factor, unrolls_by_the_factor loop factor, describes_the_counter loop factor,
      picks_the_strategy loop factor⟩

private theorem fixed {loop factor p} (h : Post loop factor (some p)) : p = planFor loop factor p.trips := by
  have counter := Prod.mk.inj (h.6 p rfl)
  simp only [planFor, ← h.5 p rfl, ← counter.1, ← counter.2, ← h.7 p rfl]

theorem unique (loop : Loop) (factor : Nat) (result : Option Plan)
    (valid : Pre loop factor) (h : Post loop factor result) :
    result = planUnrolling loop factor := by
  have k := correct loop factor valid
  generalize planUnrolling loop factor = other at k
  have present := h.1.trans k.1.symm
  cases result <;> cases other <;> try first | rfl | cases present
  next a b =>
  have same : a.trips = b.trips := by
    have := h.2 a rfl
    have := k.2 b rfl
    have := h.3 a rfl b.trips
    have := k.3 b rfl a.trips
    grind
  rw [fixed h, fixed k, same]

/-! ## Imperative version -/

def planUnrollingImp (loop : Loop) (factor : Nat) : Option Plan := Id.run do
  let trips := (List.range loop.horizon).find? loop.stops
  return trips.map (planFor loop factor)

#guard planUnrollingImp ⟨2, .atMost, 2, -1⟩ 2 = none

theorem imp_eq (loop : Loop) (factor : Nat) :
    planUnrollingImp loop factor = planUnrolling loop factor := rfl

end LoopTripCounts
