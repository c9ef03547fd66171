-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SignalIntergreens

/-! ## Implementation -/

inductive Traffic | vehicles | cyclists | pedestrians

structure Window where
  start : Int
  length : Int

structure Group where
  traffic : Traffic
  windows : List Window

structure Conflict where
  clearing : Int
  entering : Int
  clearingMetres : Int
  enteringMetres : Int

inductive Fault | shortGreen | longRed | unknownGroup | bothGreen | shortIntergreen
  deriving DecidableEq

structure Finding where
  fault : Fault
  position : Nat
  deriving DecidableEq

def Traffic.minGreen : Traffic → Nat | .vehicles => 3 | .cyclists => 2 | .pedestrians => 4

def Traffic.amber : Traffic → Int | .vehicles => 2 | .cyclists => 1 | .pedestrians => 0

def Traffic.speed : Traffic → Int | .vehicles => 7 | .cyclists => 4 | .pedestrians => 1

def intergreen (traffic : Traffic) (c : Conflict) : Int :=
  traffic.amber - (-c.clearingMetres) / traffic.speed - c.enteringMetres / 8

/-- The group is green in second `t`, which may be in any cycle. -/
def green (cycle : Nat) (g : Group) (t : Nat) : Bool := g.windows.any fun w => ((t : Int) - w.start) % cycle < w.length

def turnsGreenAfter (cycle : Nat) (g : Group) (t : Nat) : Bool := !green cycle g t && green cycle g (t + 1)

def turnsRedAfter (cycle : Nat) (g : Group) (t : Nat) : Bool := green cycle g t && !green cycle g (t + 1)

def groupAt (groups : List Group) (i : Int) : Option Group := if i < 0 then none else groups[i.toNat]?

def sides (groups : List Group) (c : Conflict) : Option (Group × Group) :=
  (groupAt groups c.clearing).bind fun a => (groupAt groups c.entering).map (a, ·)

/-- What each fault means, second by second. -/
def occurs (cycle : Nat) (groups : List Group) (conflicts : List Conflict) (i : Nat) : Fault → Bool
  | .shortGreen => groups[i]?.any fun g => (List.range cycle).any fun t =>
    turnsGreenAfter cycle g t && (List.range g.traffic.minGreen).any fun k => !green cycle g (t + 1 + k)
  | .longRed => groups[i]?.any fun g => (List.range cycle).any fun t =>
    (List.range 10).all fun k => !green cycle g (t + k)
  | .unknownGroup => conflicts[i]?.any fun c => (sides groups c).isNone
  | .bothGreen => conflicts[i]?.any fun c => (sides groups c).any fun s => (List.range cycle).any fun t =>
    green cycle s.1 t && green cycle s.2 t
  | .shortIntergreen => conflicts[i]?.any fun c => (sides groups c).any fun s => (List.range cycle).any fun t =>
    turnsRedAfter cycle s.1 t &&
      (List.range (min cycle (intergreen s.1.traffic c).toNat)).any fun k => turnsGreenAfter cycle s.2 (t + k)

def faults : List Fault := [.shortGreen, .longRed, .unknownGroup, .bothGreen, .shortIntergreen]

def reviewPlan (cycle : Nat) (groups : List Group) (conflicts : List Conflict) : List Finding :=
  faults.flatMap fun f =>
    ((List.range (max groups.length conflicts.length)).filter (occurs cycle groups conflicts · f)).map (⟨f, ·⟩)

/-! ## Tests -/

#guard reviewPlan 12 [⟨.vehicles, [⟨11, 3⟩]⟩, ⟨.pedestrians, [⟨5, 4⟩]⟩] [⟨0, 1, 7, 0⟩, ⟨1, 0, 3, 7⟩] =
  [⟨.shortIntergreen, 1⟩]
#guard reviewPlan 13 [⟨.vehicles, [⟨11, 3⟩]⟩] [] = [⟨.longRed, 0⟩]

/-! ## Precondition -/

def Pre (cycle : Nat) (groups : List Group) (conflicts : List Conflict) : Prop :=
  1 ≤ cycle ∧ cycle ≤ 30 ∧ groups.length ≤ 8 ∧ conflicts.length ≤ 8

/-! ## Properties -/

abbrev Finding.Before (a b : Finding) : Prop :=
  faults.idxOf a.fault < faults.idxOf b.fault ∨ faults.idxOf a.fault = faults.idxOf b.fault ∧ a.position < b.position

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem listed (f : Fault) : f ∈ faults := by cases f <;> decide

private theorem in_range {cycle groups conflicts i f} (h : occurs cycle groups conflicts i f) :
    i < max groups.length conflicts.length := by
  refine Nat.lt_of_not_le fun le => ?_
  have a : groups[i]? = none := List.getElem?_eq_none (by omega)
  have b : conflicts[i]? = none := List.getElem?_eq_none (by omega)
  cases f <;> simp only [occurs, a, b, Option.any_none, Bool.false_eq_true] at h

theorem every_finding_is_real (cycle : Nat) (groups : List Group) (conflicts : List Conflict)
    (_ : Pre cycle groups conflicts) :
    ∀ x ∈ reviewPlan cycle groups conflicts, occurs cycle groups conflicts x.position x.fault = true :=
  List.forall_mem_flatMap.2 fun _ _ => List.forall_mem_map.2 fun _ m => (List.mem_filter.1 m).2

theorem every_fault_is_found (cycle : Nat) (groups : List Group) (conflicts : List Conflict)
    (_ : Pre cycle groups conflicts) :
    ∀ f ∈ faults, ∀ i < max groups.length conflicts.length,
      occurs cycle groups conflicts i f = true → ⟨f, i⟩ ∈ reviewPlan cycle groups conflicts :=
  fun f m i lt h => List.mem_flatMap.2 ⟨f, m, List.mem_map.2 ⟨i, List.mem_filter.2 ⟨List.mem_range.2 lt, h⟩, rfl⟩⟩

theorem in_order_without_repeats (cycle : Nat) (groups : List Group) (conflicts : List Conflict)
    (_ : Pre cycle groups conflicts) : (reviewPlan cycle groups conflicts).Pairwise Finding.Before := by
  have order : faults.Pairwise fun f g => faults.idxOf f < faults.idxOf g := by decide
  refine List.pairwise_flatMap.2 ⟨fun f _ => ?_, order.imp fun lt => ?_⟩
  · exact List.pairwise_map.2 ((List.pairwise_lt_range.filter _).imp fun lt => .inr ⟨rfl, lt⟩)
  · exact List.forall_mem_map.2 fun _ _ => List.forall_mem_map.2 fun _ _ => .inl lt

/-! ## Postcondition and correctness -/

structure Post (review : Nat → List Group → List Conflict → List Finding) : Prop where
  every_finding_is_real : ∀ (cycle : Nat) (groups : List Group) (conflicts : List Conflict) (_ : Pre cycle groups
      conflicts),
    ∀ x ∈ review cycle groups conflicts, occurs cycle groups conflicts x.position x.fault = true
  every_fault_is_found : ∀ (cycle : Nat) (groups : List Group) (conflicts : List Conflict) (_ : Pre cycle groups
      conflicts),
    ∀ f ∈ faults, ∀ i < max groups.length conflicts.length,
      occurs cycle groups conflicts i f = true → ⟨f, i⟩ ∈ review cycle groups conflicts
  in_order_without_repeats : ∀ (cycle : Nat) (groups : List Group) (conflicts : List Conflict) (_ : Pre cycle groups
      conflicts), (review cycle groups conflicts).Pairwise Finding.Before

theorem correct : Post reviewPlan :=
  ⟨every_finding_is_real, every_fault_is_found, in_order_without_repeats⟩

private theorem included {f g} (h : Post f) (k : Post g) {cycle groups conflicts} (valid : Pre cycle groups conflicts)
    {x} (m : x ∈ f cycle groups conflicts) : x ∈ g cycle groups conflicts :=
  have real := h.every_finding_is_real _ _ _ valid x m
  k.every_fault_is_found _ _ _ valid x.fault (listed _) x.position (in_range real) real

theorem unique (review : Nat → List Group → List Conflict → List Finding) (h : Post review) :
    ∀ cycle groups conflicts, Pre cycle groups conflicts →
      review cycle groups conflicts = reviewPlan cycle groups conflicts := fun _ _ _ valid =>
  sorted_ext (fun _ _ => by omega) (h.in_order_without_repeats _ _ _ valid) (in_order_without_repeats _ _ _ valid)
    fun _ => ⟨included h correct valid, included correct h valid⟩

/-! ## Imperative version -/

def reviewPlanImp (cycle : Nat) (groups : List Group) (conflicts : List Conflict) : List Finding := Id.run do
  let positions := List.range (max groups.length conflicts.length)
  let mut findings : List Finding := []
  for f in faults do
    findings := findings ++ (positions.filter (occurs cycle groups conflicts · f)).map (⟨f, ·⟩)
  return findings

#guard reviewPlanImp 6 [⟨.cyclists, [⟨0, 1⟩]⟩] [⟨0, 2, 0, 0⟩] = [⟨.shortGreen, 0⟩, ⟨.unknownGroup, 0⟩]

theorem imp_eq (cycle : Nat) (groups : List Group) (conflicts : List Conflict) :
    reviewPlanImp cycle groups conflicts = reviewPlan cycle groups conflicts := by
  simp [reviewPlanImp, reviewPlan, List.flatMap_def]

end SignalIntergreens
