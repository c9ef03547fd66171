-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace WeightAndBalance

/-! ## Implementation -/

inductive Phase | zeroFuel | takeOff | landing
  deriving DecidableEq

inductive Fault | overweight | noseHeavy | tailHeavy | fuel
  deriving DecidableEq

structure Load where
  mass : Nat
  arm : Int

structure Envelope where
  maxZeroFuel : Int
  maxTakeOff : Int
  maxLanding : Int
  forward : Int
  aft : Int
  knee : Int

structure Fuel where
  ordered : Nat
  trip : Nat
  reserve : Nat

structure Point where
  tanks : List Nat
  mass : Nat
  moment : Int
  deriving DecidableEq

structure Sheet where
  zeroFuel : Point
  takeOff : Point
  landing : Point
  violations : List (Phase × Fault)
  underload : Int
  deriving DecidableEq

def phases : List Phase := [.zeroFuel, .takeOff, .landing]

def checks : List (Phase × Fault) := phases.flatMap fun p => [.overweight, .noseHeavy, .tailHeavy, .fuel].map (p, ·)

def massOf (loads : List Load) : Nat := (loads.map (·.mass)).sum

def momentOf (loads : List Load) : Int := (loads.map fun l : Load => (l.mass : Int) * l.arm).sum

def aboard (tanks : List Load) (fuel : Fuel) : Phase → Nat
  | .zeroFuel => 0
  | .takeOff => min fuel.ordered (massOf tanks)
  | .landing => min fuel.ordered (massOf tanks) - fuel.trip

def fill : List Load → Nat → List Nat
  | [], _ => []
  | tank :: rest, amount => min tank.mass amount :: fill rest (amount - tank.mass)

def fuelLoads (tanks : List Load) (contents : List Nat) : List Load :=
  List.zipWith (fun tank amount => ⟨amount, tank.arm⟩) tanks contents

def pointAt (loads tanks : List Load) (amount : Nat) : Point :=
  ⟨fill tanks amount, massOf loads + amount, momentOf (loads ++ fuelLoads tanks (fill tanks amount))⟩

def Envelope.maxMass (e : Envelope) : Phase → Int
  | .zeroFuel => e.maxZeroFuel | .takeOff => e.maxTakeOff | .landing => e.maxLanding

def breaks (tanks : List Load) (fuel : Fuel) (e : Envelope) (point : Point) (phase : Phase) : Fault → Bool
  | .overweight => e.maxMass phase < point.mass
  | .noseHeavy => 4 * point.moment < (4 * e.forward + max (point.mass - e.knee) 0) * point.mass
  | .tailHeavy => e.aft * point.mass < point.moment
  | .fuel => phase = .takeOff ∧ massOf tanks < fuel.ordered ∨
    phase = .landing ∧ aboard tanks fuel .takeOff < fuel.trip + fuel.reserve

def loadSheet (loads tanks : List Load) (fuel : Fuel) (envelope : Envelope) : Sheet :=
  let point := fun phase => pointAt loads tanks (aboard tanks fuel phase)
  let margin := fun phase => envelope.maxMass phase - (point phase).mass
  ⟨point .zeroFuel, point .takeOff, point .landing,
    checks.filter fun c => breaks tanks fuel envelope (point c.1) c.1 c.2,
    min (margin .zeroFuel) (min (margin .takeOff) (margin .landing))⟩

/-! ## Tests -/

#guard loadSheet [⟨8, 3⟩, ⟨2, 8⟩] [⟨3, 4⟩, ⟨4, 2⟩] ⟨5, 3, 2⟩ ⟨12, 16, 14, 3, 4, 13⟩ =
  ⟨⟨[0, 0], 10, 40⟩, ⟨[3, 2], 15, 56⟩, ⟨[2, 0], 12, 48⟩, [], 1⟩

/-! ## Precondition -/

def Pre (_loads tanks : List Load) (_fuel : Fuel) (_envelope : Envelope) : Prop := tanks.length ≤ 6

/-! ## Properties -/

def Sheet.point (s : Sheet) : Phase → Point | .zeroFuel => s.zeroFuel | .takeOff => s.takeOff | .landing => s.landing

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_phases (p) : p ∈ phases := by cases p <;> decide

private theorem mem_checks (c) : c ∈ checks := by obtain ⟨p, f⟩ := c; cases p <;> cases f <;> decide

private theorem fill_length (tanks) : ∀ amount, (fill tanks amount).length = tanks.length := by
  induction tanks <;> simp [fill, *]

private theorem fill_sum (tanks amount k) : ((fill tanks amount).take k).sum = min amount (massOf (tanks.take k)) := by
  induction tanks generalizing amount k with
  | nil => simp [fill, massOf]
  | cons tank rest ih =>
    cases k with
    | zero => simp [massOf]
    | succ k => simp only [fill, List.take_succ_cons, List.sum_cons, ih, massOf, List.map_cons]; omega

private theorem same_sums {xs ys : List Nat} (l : xs.length = ys.length)
    (h : ∀ k < ys.length, (xs.take (k + 1)).sum = (ys.take (k + 1)).sum) : xs = ys := by
  induction ys generalizing xs with
  | nil => exact List.eq_nil_of_length_eq_zero l
  | cons y ys ih =>
    rcases xs with _ | ⟨x, xs⟩
    · cases l
    obtain rfl : x = y := by simpa using h 0 (Nat.succ_pos _)
    rw [ih (Nat.succ.inj l) fun k lt => Nat.add_left_cancel (h (k + 1) (Nat.succ_lt_succ lt))]

theorem tanks_fill_in_order (loads tanks : List Load) (fuel : Fuel) (envelope : Envelope) :
    ∀ p ∈ phases, ((loadSheet loads tanks fuel envelope).point p).tanks.length = tanks.length ∧
      ∀ k < tanks.length, (((loadSheet loads tanks fuel envelope).point p).tanks.take (k + 1)).sum =
        min (aboard tanks fuel p) (massOf (tanks.take (k + 1))) := by
  intro p _
  cases p <;> exact ⟨fill_length .., fun _ _ => fill_sum ..⟩

theorem mass_is_loads_and_fuel (loads tanks : List Load) (fuel : Fuel) (envelope : Envelope) :
    ∀ p ∈ phases, ((loadSheet loads tanks fuel envelope).point p).mass = massOf loads + aboard tanks fuel p := by
  intro p _
  cases p <;> rfl

theorem moment_counts_every_load_and_tank (loads tanks : List Load) (fuel : Fuel) (envelope : Envelope) :
    ∀ p ∈ phases, ((loadSheet loads tanks fuel envelope).point p).moment =
      momentOf (loads ++ fuelLoads tanks ((loadSheet loads tanks fuel envelope).point p).tanks) := by
  intro p _
  cases p <;> rfl

theorem reports_just_the_broken_limits (loads tanks : List Load) (fuel : Fuel) (envelope : Envelope) :
    ∀ c ∈ checks, (c ∈ (loadSheet loads tanks fuel envelope).violations ↔
      breaks tanks fuel envelope ((loadSheet loads tanks fuel envelope).point c.1) c.1 c.2 = true) := by
  intro ⟨p, f⟩ m
  refine List.mem_filter.trans ((and_iff_right m).trans ?_)
  cases p <;> exact Iff.rfl

theorem violations_are_in_order (loads tanks : List Load) (fuel : Fuel) (envelope : Envelope) :
    (loadSheet loads tanks fuel envelope).violations.Pairwise fun a b => checks.idxOf a < checks.idxOf b :=
  List.Pairwise.filter _ (by decide)

theorem underload_is_the_most_that_fits (loads tanks : List Load) (fuel : Fuel) (envelope : Envelope) :
    (∀ p ∈ phases, ((loadSheet loads tanks fuel envelope).point p).mass + (loadSheet loads tanks fuel envelope).underload ≤
      envelope.maxMass p) ∧
    ∃ p ∈ phases, ((loadSheet loads tanks fuel envelope).point p).mass + (loadSheet loads tanks fuel envelope).underload =
      envelope.maxMass p := by
  simp only [phases, List.mem_cons, List.not_mem_nil, or_false, forall_eq_or_imp, forall_eq, exists_eq_or_imp,
    exists_eq_left, loadSheet, Sheet.point]
  omega

/-! ## Postcondition and correctness -/

structure Post (loads tanks : List Load) (fuel : Fuel) (envelope : Envelope) (result : Sheet) : Prop where
  tanks_fill_in_order :
    ∀ p ∈ phases, (result.point p).tanks.length = tanks.length ∧
      ∀ k < tanks.length, ((result.point p).tanks.take (k + 1)).sum =
        min (aboard tanks fuel p) (massOf (tanks.take (k + 1)))
  mass_is_loads_and_fuel :
    ∀ p ∈ phases, (result.point p).mass = massOf loads + aboard tanks fuel p
  moment_counts_every_load_and_tank :
    ∀ p ∈ phases, (result.point p).moment =
      momentOf (loads ++ fuelLoads tanks (result.point p).tanks)
  reports_just_the_broken_limits :
    ∀ c ∈ checks, (c ∈ result.violations ↔
      breaks tanks fuel envelope (result.point c.1) c.1 c.2 = true)
  violations_are_in_order :
    result.violations.Pairwise fun a b => checks.idxOf a < checks.idxOf b
  underload_is_the_most_that_fits :
    (∀ p ∈ phases, (result.point p).mass + result.underload ≤
      envelope.maxMass p) ∧
    ∃ p ∈ phases, (result.point p).mass + result.underload =
      envelope.maxMass p

theorem correct (loads tanks : List Load) (fuel : Fuel) (envelope : Envelope) (_ : Pre loads tanks fuel envelope) :
    Post loads tanks fuel envelope (loadSheet loads tanks fuel envelope) :=
  ⟨tanks_fill_in_order loads tanks fuel envelope,
    mass_is_loads_and_fuel loads tanks fuel envelope,
    moment_counts_every_load_and_tank loads tanks fuel envelope,
    reports_just_the_broken_limits loads tanks fuel envelope,
    violations_are_in_order loads tanks fuel envelope,
    underload_is_the_most_that_fits loads tanks fuel envelope⟩

theorem unique (loads tanks : List Load) (fuel : Fuel) (envelope : Envelope) (result : Sheet)
    (valid : Pre loads tanks fuel envelope) (h : Post loads tanks fuel envelope result) :
    result = loadSheet loads tanks fuel envelope := by
  have k := correct loads tanks fuel envelope valid
  generalize loadSheet loads tanks fuel envelope = other at k
  have points (p) : result.point p = other.point p := by
    have m := mem_phases p
    have a := h.tanks_fill_in_order p m
    have b := k.tanks_fill_in_order p m
    have contents := same_sums (a.1.trans b.1.symm) fun i lt => (a.2 i (b.1 ▸ lt)).trans (b.2 i (b.1 ▸ lt)).symm
    show Point.mk (result.point p).tanks (result.point p).mass (result.point p).moment = _
    rw [h.mass_is_loads_and_fuel p m, h.moment_counts_every_load_and_tank p m, contents,
      ← k.mass_is_loads_and_fuel p m, ← k.moment_counts_every_load_and_tank p m]
  have violations : result.violations = other.violations :=
    sorted_ext (fun _ _ => Nat.lt_asymm) h.violations_are_in_order k.violations_are_in_order fun c => by
      rw [h.reports_just_the_broken_limits c (mem_checks c), k.reports_just_the_broken_limits c (mem_checks c), points]
  have underload : result.underload = other.underload := by
    obtain ⟨a, p, m, u⟩ := h.underload_is_the_most_that_fits
    obtain ⟨b, q, n, v⟩ := k.underload_is_the_most_that_fits
    have x := a q n
    have y := b p m
    rw [points] at u x
    omega
  show Sheet.mk (result.point .zeroFuel) (result.point .takeOff) (result.point .landing) result.violations
    result.underload = _
  rw [points, points, points, violations, underload]
  rfl

/-! ## Imperative version -/

def loadSheetImp (loads tanks : List Load) (fuel : Fuel) (envelope : Envelope) : Sheet := Id.run do
  let point := fun phase => pointAt loads tanks (aboard tanks fuel phase)
  let margin := fun phase => envelope.maxMass phase - (point phase).mass
  let mut underload := margin .landing
  for phase in [Phase.takeOff, Phase.zeroFuel] do
    underload := min (margin phase) underload
  return ⟨point .zeroFuel, point .takeOff, point .landing,
    checks.filter fun c => breaks tanks fuel envelope (point c.1) c.1 c.2, underload⟩

#guard (loadSheetImp [⟨8, 3⟩] [] ⟨0, 0, 0⟩ ⟨12, 16, 14, 3, 4, 13⟩).underload = 4

theorem imp_eq (loads tanks : List Load) (fuel : Fuel) (envelope : Envelope) :
    loadSheetImp loads tanks fuel envelope = loadSheet loads tanks fuel envelope := rfl

end WeightAndBalance
