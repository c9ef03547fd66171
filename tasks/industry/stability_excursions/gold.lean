-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace StabilityExcursions

/-! ## Implementation -/

inductive Side | cold | warm
  deriving DecidableEq

inductive Decision | release | hold | reject
  deriving DecidableEq

structure Reading where
  minutes : Int
  degrees : Option Int

structure Band where
  low : Int
  high : Int
  budget : Int
  deriving Inhabited

structure Profile where
  low : Int
  high : Int
  bands : List Band
  longestExcursion : Int
  missingAllowance : Int

structure Excursion where
  first : Nat
  last : Nat
  side : Side
  minutes : Int
  peak : Int
  deriving DecidableEq

structure Review where
  excursions : List Excursion
  remaining : List Int
  decision : Decision
  deriving DecidableEq

def Profile.side (p : Profile) (r : Reading) : Option Side :=
  r.degrees.bind fun d => if d < p.low then some .cold else if p.high < d then some .warm else none

def Profile.distance (p : Profile) (r : Reading) : Option Int :=
  r.degrees.map fun d => if d < p.low then p.low - d else d - p.high

def sideAt (log : List Reading) (p : Profile) (i : Nat) : Option Side := log[i]?.bind p.side

/-- Readings `i` to `j` are all on side `s`, and their neighbours are not. -/
def maximal (log : List Reading) (p : Profile) (i j : Nat) (s : Side) : Bool :=
  i ≤ j ∧ (i = 0 ∨ sideAt log p (i - 1) ≠ some s) ∧ sideAt log p (j + 1) ≠ some s ∧
    ∀ k < j + 1, i ≤ k → sideAt log p k = some s

def duration (readings : List Reading) : Int := (readings.map (·.minutes)).sum

def stretch (log : List Reading) (i j : Nat) : List Reading := (log.take (j + 1)).drop i

def describe (log : List Reading) (p : Profile) (i j : Nat) (s : Side) : Excursion :=
  ⟨i, j, s, duration (stretch log i j), ((stretch log i j).filterMap p.distance).max?.getD 0⟩

def runFrom (log : List Reading) (p : Profile) (i : Nat) : Option Excursion :=
  (sideAt log p i).bind fun s => ((List.range log.length).find? (maximal log p i · s)).map (describe log p i · s)

def Band.has (b : Band) (r : Reading) : Bool := r.degrees.any fun d => b.low ≤ d && d ≤ b.high

/-- The reading is outside the storage range, and band `k` is the first that contains it. -/
def Profile.charges (p : Profile) (k : Nat) (r : Reading) : Bool :=
  (p.side r).isSome && p.bands.findIdx? (·.has r) == some k

def spoilt (log : List Reading) (p : Profile) (remaining : List Int) : Bool :=
  remaining.any (· < 0) || log.any fun r => (p.side r).isSome && !p.bands.any (·.has r)

def doubtful (log : List Reading) (p : Profile) (runs : List Excursion) : Bool :=
  p.missingAllowance < duration (log.filter (·.degrees.isNone)) || runs.any (p.longestExcursion < ·.minutes)

def conclude (log : List Reading) (p : Profile) (runs : List Excursion) : Review :=
  let remaining := (List.range p.bands.length).map fun k => p.bands[k]!.budget - duration (log.filter (p.charges k))
  ⟨runs, remaining, if spoilt log p remaining then .reject else if doubtful log p runs then .hold else .release⟩

def reviewShipment (log : List Reading) (profile : Profile) : Review :=
  conclude log profile ((List.range log.length).flatMap fun i => (runFrom log profile i).toList)

/-! ## Tests -/

#guard reviewShipment [⟨9, some 8⟩, ⟨4, some 10⟩, ⟨2, some 15⟩, ⟨1, some 1⟩] ⟨2, 8, [⟨0, 12, 10⟩, ⟨0, 25, 3⟩], 6, 2⟩ =
  ⟨[⟨1, 2, .warm, 6, 7⟩, ⟨3, 3, .cold, 1, 1⟩], [5, 1], .release⟩

/-! ## Precondition -/

def Pre (log : List Reading) (_profile : Profile) : Prop := log.length ≤ 12 ∧ ∀ r ∈ log, 0 ≤ r.minutes

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem ends {log p i j s} (h : maximal log p i j s) : i ≤ j ∧ j < log.length ∧ sideAt log p i = some s := by
  have ⟨le, _, _, all⟩ := of_decide_eq_true h
  obtain ⟨_, e, _⟩ := Option.bind_eq_some_iff.1 (all j (by omega) le)
  exact ⟨le, (List.getElem?_eq_some_iff.1 e).1, all i (by omega) (Nat.le_refl _)⟩

private theorem one_end {log p i j k s} (h : maximal log p i j s) (g : maximal log p i k s) : k ≤ j := by
  have ⟨le, _, stop, _⟩ := of_decide_eq_true h
  exact Nat.le_of_not_lt fun lt => stop ((of_decide_eq_true g).2.2.2 _ (by omega) (by omega))

private theorem from_start {log p i e} (h : runFrom log p i = some e) :
    ∃ j s, maximal log p i j s ∧ describe log p i j s = e := by
  obtain ⟨s, _, h⟩ := Option.bind_eq_some_iff.1 h
  obtain ⟨j, f, h⟩ := Option.map_eq_some_iff.1 h
  exact ⟨j, s, List.find?_some (p := (maximal log p i · s)) f, h⟩

private theorem found {log p i j s} (h : maximal log p i j s) : runFrom log p i = some (describe log p i j s) := by
  have : (List.range log.length).find? (maximal log p i · s) = some j :=
    List.find?_range_eq_some.2 ⟨h, List.mem_range.2 (ends h).2.1, fun k lt => by
      cases g : maximal log p i k s
      · rfl
      · exact absurd (one_end g h) (by omega)⟩
  simp only [runFrom, (ends h).2.2, Option.bind_some, this, Option.map_some]

theorem excursions_are_maximal_runs (log : List Reading) (p : Profile) :
    (reviewShipment log p).excursions.all (fun e => maximal log p e.first e.last e.side) = true := by
  refine List.all_eq_true.2 fun e m => ?_
  obtain ⟨i, _, m⟩ := List.mem_flatMap.1 m
  obtain ⟨j, s, h, rfl⟩ := from_start (Option.mem_toList.1 m)
  exact h

theorem excursions_are_measured (log : List Reading) (p : Profile) :
    ∀ e ∈ (reviewShipment log p).excursions, e = describe log p e.first e.last e.side := by
  intro e m
  obtain ⟨i, _, m⟩ := List.mem_flatMap.1 m
  obtain ⟨j, s, _, rfl⟩ := from_start (Option.mem_toList.1 m)
  rfl

theorem every_run_is_reported (log : List Reading) (p : Profile) :
    ∀ i < log.length, ∀ j < log.length, ∀ s ∈ sideAt log p i, maximal log p i j s = true →
      describe log p i j s ∈ (reviewShipment log p).excursions :=
  fun i b _ _ _ _ h => List.mem_flatMap.2 ⟨i, List.mem_range.2 b, Option.mem_toList.2 (found h)⟩

theorem excursions_in_order (log : List Reading) (p : Profile) :
    (reviewShipment log p).excursions.Pairwise (·.first < ·.first) := by
  refine List.pairwise_flatMap.2 ⟨fun i _ => ?_, List.pairwise_lt_range.imp fun l e m f n => ?_⟩
  · cases runFrom log p i <;> simp
  · obtain ⟨_, _, _, rfl⟩ := from_start (Option.mem_toList.1 m)
    obtain ⟨_, _, _, rfl⟩ := from_start (Option.mem_toList.1 n)
    exact l

theorem one_balance_each (log : List Reading) (p : Profile) :
    (reviewShipment log p).remaining.length = p.bands.length := by
  simp [reviewShipment, conclude]

theorem budgets_balance (log : List Reading) (p : Profile) : ∀ k < p.bands.length,
    (reviewShipment log p).remaining[k]! + duration (log.filter (p.charges k)) = p.bands[k]!.budget := by
  intro k b
  simp [reviewShipment, conclude, b]

private theorem decided (a b : Bool) :
    let d : Decision := if a then .reject else if b then .hold else .release
    (d = .reject ↔ a = true) ∧ (d = .release ↔ (a || b) = false) := by
  cases a <;> cases b <;> decide

theorem rejected_iff_spoilt (log : List Reading) (p : Profile) :
    (reviewShipment log p).decision = .reject ↔ spoilt log p (reviewShipment log p).remaining = true :=
  (decided _ _).1

theorem released_iff_clear (log : List Reading) (p : Profile) :
    (reviewShipment log p).decision = .release ↔
      (spoilt log p (reviewShipment log p).remaining || doubtful log p (reviewShipment log p).excursions) = false :=
  (decided _ _).2

/-! ## Postcondition and correctness -/

structure Post (log : List Reading) (p : Profile) (r : Review) : Prop where
  excursions_are_maximal_runs : r.excursions.all (fun e => maximal log p e.first e.last e.side) = true
  excursions_are_measured : ∀ e ∈ r.excursions, e = describe log p e.first e.last e.side
  every_run_is_reported : ∀ i < log.length, ∀ j < log.length, ∀ s ∈ sideAt log p i, maximal log p i j s = true →
    describe log p i j s ∈ r.excursions
  excursions_in_order : r.excursions.Pairwise (·.first < ·.first)
  one_balance_each : r.remaining.length = p.bands.length
  budgets_balance : ∀ k < p.bands.length, r.remaining[k]! + duration (log.filter (p.charges k)) = p.bands[k]!.budget
  rejected_iff_spoilt : r.decision = .reject ↔ spoilt log p r.remaining = true
  released_iff_clear : r.decision = .release ↔ (spoilt log p r.remaining || doubtful log p r.excursions) = false

theorem correct (log : List Reading) (p : Profile) (_ : Pre log p) : Post log p (reviewShipment log p) :=
  ⟨excursions_are_maximal_runs log p, excursions_are_measured log p, every_run_is_reported log p,
    excursions_in_order log p, one_balance_each log p, budgets_balance log p, rejected_iff_spoilt log p,
    released_iff_clear log p⟩

private theorem shared {log p r s} (h : Post log p r) (k : Post log p s) (e) (m : e ∈ r.excursions) :
    e ∈ s.excursions := by
  have run := List.all_eq_true.1 h.excursions_are_maximal_runs e m
  have ⟨le, b, side⟩ := ends run
  rw [h.excursions_are_measured e m]
  exact k.every_run_is_reported _ (by omega) _ b _ side run

private theorem ext_at {xs ys : List Int} (l : xs.length = ys.length) (h : ∀ i < ys.length, xs[i]! = ys[i]!) :
    xs = ys :=
  List.ext_getElem l fun i a b => by simpa [a, b] using h i b

theorem unique (log : List Reading) (p : Profile) (result : Review) (valid : Pre log p) (h : Post log p result) :
    result = reviewShipment log p := by
  have k := correct log p valid
  generalize reviewShipment log p = other at k
  have runs := sorted_ext (fun _ _ => Nat.lt_asymm) h.excursions_in_order k.excursions_in_order fun e =>
    ⟨shared h k e, shared k h e⟩
  have left := ext_at (h.one_balance_each.trans k.one_balance_each.symm) fun i b => by
    rw [k.one_balance_each] at b
    exact (Int.add_left_inj _).1 ((h.budgets_balance i b).trans (k.budgets_balance i b).symm)
  have a := h.rejected_iff_spoilt
  have b := h.released_iff_clear
  rw [left, ← k.rejected_iff_spoilt] at a
  rw [left, runs, ← k.released_iff_clear] at b
  have same : result.decision = other.decision := by
    revert a b
    cases result.decision <;> cases other.decision <;> decide
  show Review.mk result.excursions result.remaining result.decision = _
  rw [runs, left, same]

/-! ## Imperative version -/

def reviewShipmentImp (log : List Reading) (profile : Profile) : Review := Id.run do
  let mut runs : List Excursion := []
  for i in List.range log.length do
    runs := runs ++ (runFrom log profile i).toList
  return conclude log profile runs

#guard reviewShipmentImp [⟨3, none⟩] ⟨2, 8, [], 6, 2⟩ = ⟨[], [], .hold⟩

theorem imp_eq (log : List Reading) (p : Profile) : reviewShipmentImp log p = reviewShipment log p := by
  simp [reviewShipmentImp, reviewShipment, ← List.flatMap_def]

end StabilityExcursions
