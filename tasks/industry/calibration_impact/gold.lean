-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CalibrationImpact

/-! ## Implementation -/

inductive Status | uncalibrated | unfit | suspect | overdue | provisional | unaffected | valid
  deriving DecidableEq

structure Point where
  reference : Int
  asFound : Int
  asLeft : Option Int

structure Calibration where
  instrument : Int
  day : Int
  interval : Int
  points : List Point
  deriving Inhabited

structure Measurement where
  instrument : Int
  day : Int
  value : Int
  low : Int
  high : Int

structure Policy where
  tolerance : Int
  grace : Int

structure Finding where
  opening : Option Nat
  closing : Option Nat
  status : Status
  deriving DecidableEq

/-- The calibration at position `i` was done no later than that at `j`. -/
def noLater (history : List Calibration) (i j : Nat) : Bool :=
  history[i]!.day < history[j]!.day ∨ history[i]!.day = history[j]!.day ∧ i ≤ j

def precedes (history : List Calibration) (m : Measurement) (i : Nat) : Bool :=
  history[i]!.instrument = m.instrument ∧ history[i]!.day ≤ m.day

def follows (history : List Calibration) (m : Measurement) (i : Nat) : Bool :=
  history[i]!.instrument = m.instrument ∧ m.day < history[i]!.day

def pick (ok : Nat → Bool) (le : Nat → Nat → Bool) : Nat → Option Nat
  | 0 => none
  | n + 1 => match pick ok le n with
    | none => if ok n then some n else none
    | some best => if ok n && le n best then some n else some best

def Calibration.leftFit (c : Calibration) (policy : Policy) : Bool :=
  !c.points.isEmpty && c.points.all fun p => (p.asLeft.getD p.asFound - p.reference).natAbs ≤ policy.tolerance

def Calibration.drifted (c : Calibration) (policy : Policy) : Bool :=
  c.points.any fun p => policy.tolerance < (p.asFound - p.reference).natAbs

def Calibration.resultStands (c : Calibration) (m : Measurement) : Bool :=
  let values := m.value :: c.points.map fun p => m.value - (p.asFound - p.reference)
  values.all (· < m.low) || values.all (m.high < ·) || values.all fun v => m.low ≤ v ∧ v ≤ m.high

def grade (history : List Calibration) (policy : Policy) (m : Measurement) (opening closing : Option Nat) : Status :=
  match opening with
  | none => .uncalibrated
  | some i =>
    if !history[i]!.leftFit policy then .unfit
    else if closing.any (fun j => history[j]!.drifted policy && !history[j]!.resultStands m) then .suspect
    else if history[i]!.interval + policy.grace < m.day - history[i]!.day then .overdue
    else match closing with
      | none => .provisional
      | some j => if history[j]!.drifted policy then .unaffected else .valid

def examine (history : List Calibration) (policy : Policy) (m : Measurement) : Finding :=
  let opening := pick (precedes history m) (fun i j => noLater history j i) history.length
  let closing := pick (follows history m) (noLater history) history.length
  ⟨opening, closing, grade history policy m opening closing⟩

def assess (history : List Calibration) (measurements : List Measurement) (policy : Policy) : List Finding :=
  measurements.map (examine history policy)

/-! ## Tests -/

#guard assess [⟨1, 4, 2, [⟨5, 8, some 5⟩]⟩, ⟨1, 1, 5, [⟨5, 6, none⟩]⟩] [⟨1, 2, 4, 2, 8⟩, ⟨1, 4, 4, 2, 8⟩] ⟨1, 1⟩ =
  [⟨some 1, some 0, .suspect⟩, ⟨some 0, none, .provisional⟩]
#guard assess [] [⟨1, 2, 4, 2, 8⟩] ⟨1, 1⟩ = [⟨none, none, .uncalibrated⟩]

/-! ## Precondition -/

def Pre (history : List Calibration) (_measurements : List Measurement) (_policy : Policy) : Prop := history.length ≤ 12

/-! ## Properties -/

/-- The choice is the least position below `n` that is `ok`, and is none just if there is no such position. -/
def isLeast (ok : Nat → Bool) (le : Nat → Nat → Bool) (n : Nat) : Option Nat → Bool
  | none => ∀ i < n, ok i = false
  | some best => best < n ∧ ok best ∧ ∀ i < n, ok i → le best i

private theorem pick_least {ok : Nat → Bool} {le : Nat → Nat → Bool} (total : ∀ a b, le a b ∨ le b a)
    (trans : ∀ a b c, le a b → le b c → le a c) (n : Nat) : isLeast ok le n (pick ok le n) = true := by
  induction n with
  | zero => simp [pick, isLeast]
  | succ n ih =>
    have refl := total n n
    rw [pick]
    cases e : pick ok le n with
    | none =>
      simp only [e, isLeast, decide_eq_true_eq] at ih
      clear total trans
      dsimp only
      split <;> simp only [isLeast, decide_eq_true_eq, Nat.forall_lt_succ_right] <;> grind
    | some best =>
      simp only [e, isLeast, decide_eq_true_eq] at ih
      have one := total n best
      have through := trans n best
      clear total trans
      dsimp only
      split <;> simp only [isLeast, decide_eq_true_eq, Nat.forall_lt_succ_right] <;> grind

private theorem least_unique {ok : Nat → Bool} {le : Nat → Nat → Bool} {n a b}
    (p : isLeast ok le n a = true) (q : isLeast ok le n b = true) (anti : ∀ i j, le i j → le j i → i = j) : a = b := by
  cases a <;> cases b <;> simp only [isLeast, decide_eq_true_eq] at p q
  · rfl
  · cases (p _ q.1).symm.trans q.2.1
  · cases (q _ p.1).symm.trans p.2.1
  · exact congrArg some (anti _ _ (p.2.2 _ q.1 q.2.1) (q.2.2 _ p.1 p.2.1))

private theorem on_zip {f : α → β} {xs : List α} {P : α × β → Prop} (h : ∀ x, P (x, f x)) :
    ∀ p ∈ xs.zip (xs.map f), P p := by
  induction xs with
  | nil => simp
  | cons x xs ih => exact List.forall_mem_cons.2 ⟨h x, ih⟩

theorem one_finding_each (history : List Calibration) (measurements : List Measurement) (policy : Policy) :
    (assess history measurements policy).length = measurements.length := List.length_map _

theorem opened_by_latest_before (history : List Calibration) (measurements : List Measurement) (policy : Policy) :
    ∀ p ∈ measurements.zip (assess history measurements policy),
      isLeast (precedes history p.1) (fun i j => noLater history j i) history.length p.2.opening = true := by
  refine on_zip fun m => pick_least ?_ ?_ _ <;> simp only [noLater, decide_eq_true_eq] <;> intros <;> omega

theorem closed_by_first_after (history : List Calibration) (measurements : List Measurement) (policy : Policy) :
    ∀ p ∈ measurements.zip (assess history measurements policy),
      isLeast (follows history p.1) (noLater history) history.length p.2.closing = true := by
  refine on_zip fun m => pick_least ?_ ?_ _ <;> simp only [noLater, decide_eq_true_eq] <;> intros <;> omega

theorem status_is_first_that_applies (history : List Calibration) (measurements : List Measurement) (policy : Policy) :
    ∀ p ∈ measurements.zip (assess history measurements policy),
      p.2.status = grade history policy p.1 p.2.opening p.2.closing :=
  on_zip fun _ => rfl

/-! ## Postcondition and correctness -/

structure Post (history : List Calibration) (measurements : List Measurement) (policy : Policy)
    (result : List Finding) : Prop where
  one_finding_each : result.length = measurements.length
  opened_by_latest_before : ∀ p ∈ measurements.zip result,
    isLeast (precedes history p.1) (fun i j => noLater history j i) history.length p.2.opening = true
  closed_by_first_after : ∀ p ∈ measurements.zip result,
    isLeast (follows history p.1) (noLater history) history.length p.2.closing = true
  status_is_first_that_applies :
    ∀ p ∈ measurements.zip result, p.2.status = grade history policy p.1 p.2.opening p.2.closing

theorem correct (history : List Calibration) (measurements : List Measurement) (policy : Policy)
    (_ : Pre history measurements policy) : Post history measurements policy (assess history measurements policy) :=
  ⟨one_finding_each history measurements policy, opened_by_latest_before history measurements policy,
    closed_by_first_after history measurements policy, status_is_first_that_applies history measurements policy⟩

theorem unique (history : List Calibration) (measurements : List Measurement) (policy : Policy) (result : List Finding)
    (valid : Pre history measurements policy) (h : Post history measurements policy result) :
    result = assess history measurements policy := by
  have k := correct history measurements policy valid
  generalize assess history measurements policy = other at k
  refine List.ext_getElem (h.one_finding_each.trans k.one_finding_each.symm) fun i u v => ?_
  have lt : i < measurements.length := h.one_finding_each ▸ u
  have paired (fs : List Finding) (w : i < fs.length) : (measurements[i], fs[i]) ∈ measurements.zip fs :=
    List.mem_iff_getElem.2 ⟨i, by rw [List.length_zip]; omega, List.getElem_zip⟩
  have a := paired result u
  have b := paired other v
  generalize result[i] = x at a ⊢
  generalize other[i] = y at b ⊢
  have opening : x.opening = y.opening :=
    least_unique (h.opened_by_latest_before _ a) (k.opened_by_latest_before _ b :)
      (by simp only [noLater, decide_eq_true_eq]; intros; omega)
  have closing : x.closing = y.closing :=
    least_unique (h.closed_by_first_after _ a) (k.closed_by_first_after _ b :)
      (by simp only [noLater, decide_eq_true_eq]; intros; omega)
  have p : x.status = grade history policy measurements[i] x.opening x.closing := h.status_is_first_that_applies _ a
  have q : y.status = grade history policy measurements[i] y.opening y.closing := k.status_is_first_that_applies _ b
  show Finding.mk x.opening x.closing x.status = ⟨y.opening, y.closing, y.status⟩
  rw [p, q, opening, closing]

/-! ## Imperative version -/

def assessImp (history : List Calibration) (measurements : List Measurement) (policy : Policy) : List Finding :=
  Id.run do
    let mut findings := #[]
    for m in measurements do
      findings := findings.push (examine history policy m)
    return findings.toList

#guard assessImp [⟨1, 1, 5, []⟩] [⟨1, 2, 4, 2, 8⟩] ⟨1, 1⟩ = [⟨some 0, none, .unfit⟩]

theorem imp_eq (history : List Calibration) (measurements : List Measurement) (policy : Policy) :
    assessImp history measurements policy = assess history measurements policy := by
  simp [assessImp, assess]

end CalibrationImpact
