-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace WakeSeparation

/-! ## Implementation -/

inductive Wake | light | medium | heavy | super
  deriving Inhabited

structure Flight where
  wake : Wake
  landing : Bool
  ready : Int
  latest : Option Int
  deriving Inhabited

structure Closure where
  start : Int
  stop : Int

structure Runway where
  lowVisibility : Bool
  wet : Bool
  closures : List Closure

structure Schedule where
  times : List Int
  delays : List Int
  late : List Nat
  deriving DecidableEq

def Wake.rank : Wake → Int | .light => 0 | .medium => 1 | .heavy => 2 | .super => 3

def wakeGap (a b : Wake) : Int :=
  if b.rank < a.rank then 2 * (a.rank - b.rank) else if a.rank = b.rank ∧ 2 ≤ a.rank then 1 else 0

def separation (r : Runway) (a b : Flight) : Int :=
  (if a.landing ≠ b.landing then 1 else (if a.landing then 3 else 2) + wakeGap a.wake b.wake) +
    (if r.lowVisibility ∧ b.landing then 1 else 0) + if r.wet ∧ a.landing then 1 else 0

def Runway.isOpen (r : Runway) (t : Int) : Bool := r.closures.all fun c => t < c.start ∨ c.stop ≤ t

/-- From when each earlier flight lets flight `i` use the runway. -/
def releases (r : Runway) (flights : List Flight) (times : List Int) (i : Nat) : List Int :=
  (List.range i).map fun j => times[j]! + separation r flights[j]! flights[i]!

def usable (r : Runway) (bounds : List Int) (t : Int) : Bool := bounds.all (· ≤ t) && r.isOpen t

def wait (r : Runway) (bounds : List Int) (ready : Int) : Nat :=
  let most := ((bounds ++ r.closures.map (·.stop)).foldr max ready - ready).toNat
  ((List.range most).find? fun d : Nat => usable r bounds (ready + d)).getD most

def next (r : Runway) (flights : List Flight) (times : List Int) (i : Nat) : Int :=
  flights[i]!.ready + wait r (releases r flights times i) flights[i]!.ready

def plan (r : Runway) (flights : List Flight) : Nat → List Int
  | 0 => []
  | i + 1 => let times := plan r flights i; times ++ [next r flights times i]

def summarise (flights : List Flight) (times : List Int) : Schedule :=
  ⟨times, List.zipWith (fun t f => t - f.ready) times flights,
    (List.range flights.length).filter fun i => flights[i]!.latest.any (· < times[i]!)⟩

def scheduleRunway (runway : Runway) (flights : List Flight) : Schedule :=
  summarise flights (plan runway flights flights.length)

/-! ## Tests -/

#guard scheduleRunway ⟨false, false, []⟩
  [⟨.heavy, true, 0, none⟩, ⟨.medium, false, 0, some 1⟩, ⟨.light, true, 2, some 6⟩] =
  ⟨[0, 1, 7], [0, 1, 5], [2]⟩

/-! ## Precondition -/

def Pre (runway : Runway) (flights : List Flight) : Prop :=
  flights.length ≤ 8 ∧ (∀ c ∈ runway.closures, c.stop ≤ 120) ∧ ∀ f ∈ flights, f.ready.natAbs ≤ 120

/-! ## Properties -/

private theorem le_foldr (xs : List Int) (a : Int) : ∀ x ∈ xs, x ≤ xs.foldr max a := by
  induction xs with
  | nil => simp
  | cons y xs ih => simp only [List.foldr_cons]; generalize xs.foldr max a = m at ih; grind

private theorem wait_least (r bounds ready) :
    usable r bounds (ready + wait r bounds ready) ∧ ∀ d < wait r bounds ready, usable r bounds (ready + d) = false := by
  simp only [wait]
  have top := le_foldr (bounds ++ r.closures.map (·.stop)) ready
  generalize List.foldr max ready _ = last at top ⊢
  cases e : (List.range (last - ready).toNat).find? fun d : Nat => usable r bounds (ready + d) with
  | some n => have := List.find?_range_eq_some.1 e; exact ⟨this.1, by simpa using this.2.2⟩
  | none =>
    refine ⟨?_, fun d b => by simpa using List.find?_range_eq_none.1 e d b⟩
    rw [List.forall_mem_append, List.forall_mem_map] at top
    simp only [usable, Runway.isOpen, Option.getD_none, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq]
    exact ⟨fun x m => by have := top.1 x m; omega, fun c m => by have := top.2 c m; omega⟩

private theorem releases_congr {r flights i} {xs ys : List Int} (h : ∀ j < i, xs[j]! = ys[j]!) :
    releases r flights xs i = releases r flights ys i :=
  List.map_congr_left fun j m => by rw [h j (List.mem_range.1 m)]

private theorem plan_eq (r flights n) :
    plan r flights n = (List.range n).map fun i => next r flights (plan r flights i) i := by
  induction n with
  | zero => rfl
  | succ n ih => rw [List.range_succ, List.map_append, ← ih]; rfl

private theorem plan_at (r flights) {n i} (b : i < n) :
    (plan r flights n)[i]! = next r flights (plan r flights n) i := by
  have entry {n i} (b : i < n) : (plan r flights n)[i]! = next r flights (plan r flights i) i := by
    rw [plan_eq r flights n]; simp [b]
  rw [entry b, next, next, releases_congr fun j l => (entry l).trans (entry (Nat.lt_trans l b)).symm]

private theorem plan_usable (r flights) {n i} (b : i < n) :
    usable r (releases r flights (plan r flights n) i) (plan r flights n)[i]! := by
  rw [plan_at r flights b]
  exact (wait_least ..).1

private theorem usable_iff {r flights times i t} : usable r (releases r flights times i) t ↔
    (∀ j < i, times[j]! + separation r flights[j]! flights[i]! ≤ t) ∧ r.isOpen t := by
  simp only [usable, releases, Bool.and_eq_true, List.all_eq_true, List.forall_mem_map, List.mem_range,
    decide_eq_true_eq]

theorem one_time_each (runway : Runway) (flights : List Flight) :
    (scheduleRunway runway flights).times.length = flights.length := by
  show (plan ..).length = _
  rw [plan_eq, List.length_map, List.length_range]

theorem never_before_ready (runway : Runway) (flights : List Flight) :
    let times := (scheduleRunway runway flights).times
    ∀ i < flights.length, flights[i]!.ready ≤ times[i]! := by
  intro times i b
  rw [show times[i]! = _ from plan_at runway flights b, next]
  omega

theorem all_pairs_are_separated (runway : Runway) (flights : List Flight) :
    let times := (scheduleRunway runway flights).times
    ∀ i < flights.length, ∀ j < i, times[j]! + separation runway flights[j]! flights[i]! ≤ times[i]! :=
  fun _ b => (usable_iff.1 (plan_usable runway flights b)).1

theorem closures_are_avoided (runway : Runway) (flights : List Flight) :
    let times := (scheduleRunway runway flights).times
    ∀ i < flights.length, runway.isOpen times[i]! :=
  fun _ b => (usable_iff.1 (plan_usable runway flights b)).2

theorem no_flight_could_go_sooner (runway : Runway) (flights : List Flight) :
    let times := (scheduleRunway runway flights).times
    ∀ i < flights.length, ∀ d < (times[i]! - flights[i]!.ready).toNat,
      usable runway (releases runway flights times i) (flights[i]!.ready + (d : Nat)) = false := by
  intro times i b d early
  rw [show times[i]! = next runway flights times i from plan_at runway flights b, next] at early
  exact (wait_least ..).2 d (by omega)

theorem delays_run_from_readiness (runway : Runway) (flights : List Flight) :
    let r := scheduleRunway runway flights
    r.delays = List.zipWith (fun t f => t - f.ready) r.times flights := rfl

theorem late_flights_are_reported (runway : Runway) (flights : List Flight) :
    let r := scheduleRunway runway flights
    r.late = (List.range flights.length).filter fun i => flights[i]!.latest.any (· < r.times[i]!) := rfl

/-! ## Postcondition and correctness -/

structure Post (runway : Runway) (flights : List Flight) (result : Schedule) : Prop where
  one_time_each :
    result.times.length = flights.length
  never_before_ready :
    let times := result.times
    ∀ i < flights.length, flights[i]!.ready ≤ times[i]!
  all_pairs_are_separated :
    let times := result.times
    ∀ i < flights.length, ∀ j < i, times[j]! + separation runway flights[j]! flights[i]! ≤ times[i]!
  closures_are_avoided :
    let times := result.times
    ∀ i < flights.length, runway.isOpen times[i]!
  no_flight_could_go_sooner :
    let times := result.times
    ∀ i < flights.length, ∀ d < (times[i]! - flights[i]!.ready).toNat,
      usable runway (releases runway flights times i) (flights[i]!.ready + (d : Nat)) = false
  delays_run_from_readiness :
    let r := result
    r.delays = List.zipWith (fun t f => t - f.ready) r.times flights
  late_flights_are_reported :
    let r := result
    r.late = (List.range flights.length).filter fun i => flights[i]!.latest.any (· < r.times[i]!)

theorem correct (runway : Runway) (flights : List Flight) (_ : Pre runway flights) :
    Post runway flights (scheduleRunway runway flights) :=
  ⟨one_time_each runway flights, never_before_ready runway flights, all_pairs_are_separated runway flights,
    closures_are_avoided runway flights, no_flight_could_go_sooner runway flights,
    delays_run_from_readiness runway flights, late_flights_are_reported runway flights⟩

private theorem no_later {r flights a b} (h : Post r flights a) (k : Post r flights b) {i} (bound : i < flights.length)
    (same : ∀ j < i, a.times[j]! = b.times[j]!) : a.times[i]! ≤ b.times[i]! := by
  refine Int.not_lt.1 fun lt => ?_
  have ready := k.never_before_ready i bound
  have blocked := h.no_flight_could_go_sooner i bound (b.times[i]! - flights[i]!.ready).toNat (by omega)
  rw [releases_congr same, show flights[i]!.ready + (b.times[i]! - flights[i]!.ready).toNat = b.times[i]! by omega,
    usable_iff.2 ⟨k.all_pairs_are_separated i bound, k.closures_are_avoided i bound⟩] at blocked
  cases blocked

theorem unique (runway : Runway) (flights : List Flight) (result : Schedule) (valid : Pre runway flights)
    (h : Post runway flights result) : result = scheduleRunway runway flights := by
  have k := correct runway flights valid
  generalize scheduleRunway runway flights = other at k
  have same (i) : i < flights.length → result.times[i]! = other.times[i]! := by
    induction i using Nat.strongRecOn with | _ i ih
    exact fun b => Int.le_antisymm (no_later h k b fun j l => ih j l (by omega))
      (no_later k h b fun j l => (ih j l (by omega)).symm)
  have e : result.times = other.times := List.ext_getElem (h.one_time_each.trans k.one_time_each.symm) fun i a b => by
    simpa [a, b] using same i (h.one_time_each ▸ a)
  show Schedule.mk result.times result.delays result.late = ⟨other.times, other.delays, other.late⟩
  rw [h.delays_run_from_readiness, k.delays_run_from_readiness, h.late_flights_are_reported,
    k.late_flights_are_reported, e]

/-! ## Imperative version -/

def scheduleRunwayImp (runway : Runway) (flights : List Flight) : Schedule := Id.run do
  let mut times : List Int := []
  for i in List.range flights.length do
    times := times ++ [next runway flights times i]
  return summarise flights times

#guard scheduleRunwayImp ⟨false, false, [⟨4, 6⟩, ⟨2, 4⟩]⟩ [⟨.light, true, 2, some 6⟩] = ⟨[6], [4], []⟩

theorem imp_eq (runway : Runway) (flights : List Flight) :
    scheduleRunwayImp runway flights = scheduleRunway runway flights := by
  have loop (n) : (List.range n).foldl (fun ts i => ts ++ [next runway flights ts i]) [] = plan runway flights n := by
    induction n with
    | zero => rfl
    | succ n ih => rw [List.range_succ, List.foldl_append, ih]; rfl
  simp [scheduleRunwayImp, scheduleRunway, loop]

end WakeSeparation
