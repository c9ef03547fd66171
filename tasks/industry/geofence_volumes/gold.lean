-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace GeofenceVolumes

/-! ## Implementation -/

structure Point where
  x : Int
  y : Int
  altitude : Int

structure Leg where
  target : Point
  seconds : Int

structure Wall where
  a : Int
  b : Int
  c : Int

structure Volume where
  keepIn : Bool
  walls : List Wall
  floor : Option Int
  ceiling : Option Int
  opens : Int
  closes : Option Int
  deriving Inhabited

structure Report where
  breach : Option Nat
  strayed : Bool
  intruded : List Nat
  safeLegs : Nat
  exposure : List Nat
  deriving DecidableEq

def Leg.duration (leg : Leg) : Nat := max leg.seconds.toNat 1

def flightTime (legs : List Leg) : Nat := (legs.map Leg.duration).sum

/-- The position at a second, as a point and the positive number by which to divide it. -/
def position (here : Point) : List Leg → Nat → Point × Int
  | [], _ => (here, 1)
  | leg :: rest, t =>
    if t < leg.duration then
      let mix (a b : Int) : Int := a * (leg.duration - t) + b * t
      (⟨mix here.x leg.target.x, mix here.y leg.target.y, mix here.altitude leg.target.altitude⟩, leg.duration)
    else position leg.target rest (t - leg.duration)

def Volume.active (v : Volume) (t : Nat) : Bool := v.opens ≤ t && v.closes.all fun c : Int => t < c

def Volume.contains (v : Volume) : Point × Int → Bool
  | (p, scale) => v.floor.all (· * scale ≤ p.altitude) && v.ceiling.all (p.altitude ≤ · * scale) &&
    v.walls.all fun w => w.a * p.x + w.b * p.y ≤ w.c * scale

def occupies (start : Point) (legs : List Leg) (v : Volume) (t : Nat) : Bool :=
  v.active t && v.contains (position start legs t)

def intrudes (start : Point) (legs : List Leg) (v : Volume) (t : Nat) : Bool := !v.keepIn && occupies start legs v t

def strays (start : Point) (legs : List Leg) (volumes : List Volume) (t : Nat) : Bool :=
  volumes.any (fun v => v.keepIn && v.active t) && !volumes.any fun v => v.keepIn && occupies start legs v t

def breaches (start : Point) (legs : List Leg) (volumes : List Volume) (t : Nat) : Bool :=
  strays start legs volumes t || volumes.any (intrudes start legs · t)

/-- Leg `k` does not end before the breach. -/
def tooLate (legs : List Leg) (breach : Option Nat) (k : Nat) : Bool := breach.any (· ≤ flightTime (legs.take (k + 1)))

def firstBelow (n : Nat) (p : Nat → Bool) : Nat := ((List.range n).find? p).getD n

def checkPlan (start : Point) (legs : List Leg) (volumes : List Volume) : Report :=
  let seconds := List.range (flightTime legs + 1)
  let breach := seconds.find? (breaches start legs volumes)
  { breach
    strayed := breach.any (strays start legs volumes)
    intruded := (List.range volumes.length).filter fun i => breach.any (intrudes start legs volumes[i]!)
    safeLegs := firstBelow legs.length (tooLate legs breach)
    exposure := volumes.map fun v => seconds.countP (occupies start legs v) }

/-! ## Tests -/

#guard checkPlan ⟨0, 0, 0⟩ [⟨⟨0, 0, 4⟩, 2⟩, ⟨⟨5, 0, 4⟩, 3⟩] [⟨true, [⟨1, 0, 3⟩], some 0, some 4, 0, none⟩] =
  ⟨some 4, true, [], 1, [4]⟩
#guard checkPlan ⟨0, 0, 0⟩ [] [⟨false, [], none, none, 0, none⟩] = ⟨some 0, false, [0], 0, [1]⟩

/-! ## Precondition -/

def Pre (_start : Point) (legs : List Leg) (_volumes : List Volume) : Prop :=
  legs.length ≤ 6 ∧ ∀ leg ∈ legs, leg.seconds ≤ 20

/-! ## Properties -/

private theorem firstBelow_spec (n p) : firstBelow n p ≤ n ∧ (∀ k < firstBelow n p, p k = false) ∧
    (firstBelow n p < n → p (firstBelow n p) = true) := by
  unfold firstBelow
  cases e : (List.range n).find? p with
  | none => simpa using List.find?_range_eq_none.1 e
  | some k =>
    have ⟨a, b, c⟩ := List.find?_range_eq_some.1 e
    exact ⟨Nat.le_of_lt (List.mem_range.1 b), by simpa using c, fun _ => a⟩

private theorem tooLate_mono {legs breach j k} (le : j ≤ k) (h : tooLate legs breach j = true) :
    tooLate legs breach k = true := by
  have : flightTime (legs.take (j + 1)) ≤ flightTime (legs.take (k + 1)) := by
    rw [show k + 1 = j + 1 + (k - j) by omega, List.take_add (i := j + 1)]
    simp only [flightTime, List.map_append, List.sum_append]
    omega
  cases breach with
  | none => exact h
  | some t => exact decide_eq_true (Nat.le_trans (of_decide_eq_true h) this)

theorem no_false_alarm (start : Point) (legs : List Leg) (volumes : List Volume) :
    (checkPlan start legs volumes).breach.all fun t => t ≤ flightTime legs && breaches start legs volumes t := by
  rw [Option.all_eq_true]
  intro t e
  have ⟨a, b, _⟩ := List.find?_range_eq_some.1 e
  simp [a, Nat.le_of_lt_succ (List.mem_range.1 b)]

theorem no_breach_is_missed_or_earlier (start : Point) (legs : List Leg) (volumes : List Volume) :
    ∀ t < flightTime legs + 1, breaches start legs volumes t → (checkPlan start legs volumes).breach.any (· ≤ t) := by
  intro t lt bad
  cases e : (checkPlan start legs volumes).breach with
  | none => simpa [bad] using List.find?_range_eq_none.1 e t lt
  | some u =>
    refine decide_eq_true (Nat.le_of_not_lt fun early => ?_)
    simpa [bad] using (List.find?_range_eq_some.1 e).2.2 t early

theorem strayed_at_the_breach (start : Point) (legs : List Leg) (volumes : List Volume) :
    (checkPlan start legs volumes).strayed = (checkPlan start legs volumes).breach.any (strays start legs volumes) := rfl

theorem intruded_ascends (start : Point) (legs : List Leg) (volumes : List Volume) :
    (checkPlan start legs volumes).intruded.Sublist (List.range volumes.length) := List.filter_sublist

theorem intruded_at_the_breach (start : Point) (legs : List Leg) (volumes : List Volume) :
    let r := checkPlan start legs volumes
    ∀ i < volumes.length, (i ∈ r.intruded ↔ r.breach.any (intrudes start legs volumes[i]!)) :=
  fun _ lt => List.mem_filter.trans (and_iff_right (List.mem_range.2 lt))

theorem safe_legs_end_before_the_breach (start : Point) (legs : List Leg) (volumes : List Volume) :
    let r := checkPlan start legs volumes
    ∀ k < legs.length + 1, (k < r.safeLegs ↔ k < legs.length ∧ tooLate legs r.breach k = false) := by
  intro r k _
  have ⟨a, b, c⟩ := firstBelow_spec legs.length (tooLate legs r.breach)
  refine ⟨fun lt => ⟨Nat.lt_of_lt_of_le lt a, b k lt⟩, fun ⟨lt, ok⟩ => Nat.lt_of_not_le fun le => ?_⟩
  exact Bool.noConfusion (ok.symm.trans (tooLate_mono le (c (Nat.lt_of_le_of_lt le lt))))

theorem exposure_covers_the_flight (start : Point) (legs : List Leg) (volumes : List Volume) :
    (checkPlan start legs volumes).exposure =
      volumes.map fun v => (List.range (flightTime legs + 1)).countP (occupies start legs v) := rfl

/-! ## Postcondition and correctness -/

structure Post (start : Point) (legs : List Leg) (volumes : List Volume) (r : Report) : Prop where
  no_false_alarm : r.breach.all fun t => t ≤ flightTime legs && breaches start legs volumes t
  no_breach_is_missed_or_earlier : ∀ t < flightTime legs + 1, breaches start legs volumes t → r.breach.any (· ≤ t)
  strayed_at_the_breach : r.strayed = r.breach.any (strays start legs volumes)
  intruded_ascends : r.intruded.Sublist (List.range volumes.length)
  intruded_at_the_breach : ∀ i < volumes.length, (i ∈ r.intruded ↔ r.breach.any (intrudes start legs volumes[i]!))
  safe_legs_end_before_the_breach :
    ∀ k < legs.length + 1, (k < r.safeLegs ↔ k < legs.length ∧ tooLate legs r.breach k = false)
  exposure_covers_the_flight :
    r.exposure = volumes.map fun v => (List.range (flightTime legs + 1)).countP (occupies start legs v)

theorem correct (start : Point) (legs : List Leg) (volumes : List Volume) (_ : Pre start legs volumes) :
    Post start legs volumes (checkPlan start legs volumes) :=
  ⟨no_false_alarm _ _ _, no_breach_is_missed_or_earlier _ _ _, strayed_at_the_breach _ _ _, intruded_ascends _ _ _,
    intruded_at_the_breach _ _ _, safe_legs_end_before_the_breach _ _ _, exposure_covers_the_flight _ _ _⟩

private theorem same_positions {xs ys : List Nat} {n} (p : xs.Sublist (List.range n)) (q : ys.Sublist (List.range n))
    (h : ∀ i < n, (i ∈ xs ↔ i ∈ ys)) : xs = ys :=
  List.Perm.eq_of_pairwise (le := (· < ·)) (fun _ _ _ _ _ _ => by omega) (List.pairwise_lt_range.sublist p)
    (List.pairwise_lt_range.sublist q)
    ((List.perm_ext_iff_of_nodup (List.nodup_range.sublist p) (List.nodup_range.sublist q)).2 fun i =>
      ⟨fun m => (h i (List.mem_range.1 (p.subset m))).1 m, fun m => (h i (List.mem_range.1 (q.subset m))).2 m⟩)

private theorem no_later {start legs volumes} {r s : Report} (h : Post start legs volumes r)
    (c : Post start legs volumes s) (t : Nat) (e : r.breach = some t) : s.breach.any (· ≤ t) := by
  have real := h.no_false_alarm
  simp only [e, Option.all_some, Bool.and_eq_true, decide_eq_true_eq] at real
  exact c.no_breach_is_missed_or_earlier t (by omega) real.2

theorem unique (start : Point) (legs : List Leg) (volumes : List Volume) (r : Report)
    (valid : Pre start legs volumes) (h : Post start legs volumes r) : r = checkPlan start legs volumes := by
  have c := correct start legs volumes valid
  generalize checkPlan start legs volumes = s at c
  have breach : r.breach = s.breach := by
    have a := no_later h c
    have b := no_later c h
    generalize r.breach = x at a b
    generalize s.breach = y at a b
    cases x <;> cases y <;> simp at a b ⊢
    omega
  have intruded := same_positions h.intruded_ascends c.intruded_ascends fun i lt => by
    rw [h.intruded_at_the_breach i lt, c.intruded_at_the_breach i lt, breach]
  have safe : r.safeLegs = s.safeLegs := by
    have same (k : Nat) (lt : k < legs.length + 1) : k < r.safeLegs ↔ k < s.safeLegs := by
      rw [h.safe_legs_end_before_the_breach k lt, c.safe_legs_end_before_the_breach k lt, breach]
    have a := mt (h.safe_legs_end_before_the_breach legs.length (by omega)).1 (by simp)
    have b := mt (c.safe_legs_end_before_the_breach legs.length (by omega)).1 (by simp)
    have := same r.safeLegs (by omega)
    have := same s.safeLegs (by omega)
    omega
  show Report.mk r.breach r.strayed r.intruded r.safeLegs r.exposure =
    ⟨s.breach, s.strayed, s.intruded, s.safeLegs, s.exposure⟩
  rw [h.strayed_at_the_breach, c.strayed_at_the_breach, h.exposure_covers_the_flight, c.exposure_covers_the_flight,
    breach, intruded, safe]

/-! ## Imperative version -/

def checkPlanImp (start : Point) (legs : List Leg) (volumes : List Volume) : Report := Id.run do
  let seconds := List.range (flightTime legs + 1)
  let breach := seconds.find? (breaches start legs volumes)
  let mut exposure := []
  for v in volumes do
    exposure := exposure ++ [seconds.countP (occupies start legs v)]
  let intruded := (List.range volumes.length).filter fun i => breach.any (intrudes start legs volumes[i]!)
  return ⟨breach, breach.any (strays start legs volumes), intruded, firstBelow legs.length (tooLate legs breach), exposure⟩

#guard checkPlanImp ⟨0, 0, 0⟩ [] [⟨false, [], none, none, 0, none⟩] = ⟨some 0, false, [0], 0, [1]⟩

theorem imp_eq (start : Point) (legs : List Leg) (volumes : List Volume) :
    checkPlanImp start legs volumes = checkPlan start legs volumes := by
  simp [checkPlanImp, checkPlan, ← List.flatMap_def, ← List.map_eq_flatMap]

end GeofenceVolumes
