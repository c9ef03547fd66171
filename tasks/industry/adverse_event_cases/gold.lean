-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace AdverseEventCases

/-! ## Implementation -/

inductive Seriousness | minor | serious | lifeThreatening | fatal
  deriving DecidableEq

inductive Causality | unlikely | possible | probable | certain
  deriving DecidableEq

inductive Outcome | recovered | hospitalised | disabled | nearlyDied | died

inductive Finding | easedWhenStopped | returnedWhenResumed | otherCause
  deriving DecidableEq

structure Report where
  patient : Int
  drug : Int
  received : Int
  latency : Int
  outcome : Outcome
  findings : List Finding
  listed : Bool

structure Case where
  number : Nat
  reports : List Nat
  seriousness : Seriousness
  causality : Causality
  due : Option Int
  deriving DecidableEq

def Seriousness.rank : Seriousness → Nat | .minor => 0 | .serious => 1 | .lifeThreatening => 2 | .fatal => 3

def Causality.rank : Causality → Nat | .unlikely => 0 | .possible => 1 | .probable => 2 | .certain => 3

def Report.seriousness (r : Report) : Seriousness :=
  match r.outcome with
  | .recovered => .minor
  | .hospitalised | .disabled => .serious
  | .nearlyDied => .lifeThreatening
  | .died => .fatal

def Report.causality (r : Report) : Causality :=
  if r.latency < 0 ∨ 9 < r.latency then .unlikely
  else if .otherCause ∈ r.findings ∨ .easedWhenStopped ∉ r.findings then .possible
  else if .returnedWhenResumed ∈ r.findings then .certain else .probable

def daysAllowed (known : List Report) : Option Int :=
  if known.all (·.listed) || known.all (·.causality = .unlikely) then none
  else if known.any (2 ≤ ·.seriousness.rank) then some 7
  else if known.any (·.seriousness = .serious) then some 15 else none

/-- The deadlines that are set on the days when reports arrive. -/
def deadlines (members : List Report) : List Int :=
  members.filterMap fun r => (daysAllowed (members.filter (·.received ≤ r.received))).map (r.received + ·)

def keys (reports : List Report) : List (Int × Int) := reports.map fun r => (r.patient, r.drug)

/-- No earlier report has the patient and drug of the one at this position. -/
def opens (ks : List (Int × Int)) (i : Nat) : Bool := ks[i]?.map ks.idxOf = some i

def duplicates (ks : List (Int × Int)) (i : Nat) : List Nat := (List.range ks.length).filter fun j => ks[j]? = ks[i]?

def pick (reports : List Report) (positions : List Nat) : List Report := positions.filterMap (reports[·]?)

def worst (rank : α → Nat) (least : α) (xs : List α) : α :=
  xs.foldr (fun x w => if rank w ≤ rank x then x else w) least

def caseAt (reports : List Report) (i : Nat) : Case :=
  let positions := duplicates (keys reports) i
  let members := pick reports positions
  ⟨i, positions, worst Seriousness.rank .minor (members.map (·.seriousness)),
    worst Causality.rank .unlikely (members.map (·.causality)), (deadlines members).min?⟩

def triage (reports : List Report) : List Case :=
  ((List.range reports.length).filter (opens (keys reports))).map (caseAt reports)

/-! ## Tests -/

#guard triage [⟨1, 1, 5, 10, .hospitalised, [], true⟩, ⟨1, 1, 2, 0, .recovered, [.easedWhenStopped], false⟩] =
  [⟨0, [0, 1], .serious, .probable, some 20⟩]

/-! ## Precondition -/

def Pre (reports : List Report) : Prop := reports.length ≤ 10

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem worst_spec (rank : α → Nat) (least : α) (zero : rank least = 0) {xs : List α} (h : xs ≠ []) :
    (xs.map rank).max? = some (rank (worst rank least xs)) := by
  induction xs with
  | nil => exact (h rfl).elim
  | cons x xs ih =>
    rw [List.map_cons, List.max?_cons]
    by_cases e : xs = []
    · simp [e, worst, zero]
    · rw [ih e]
      show some (max _ _) = some (rank (if rank (worst rank least xs) ≤ rank x then x else worst rank least xs))
      congr 1
      split <;> omega

private theorem size (reports : List Report) : (keys reports).length = reports.length := List.length_map _

private theorem own (ks : List (Int × Int)) {i} (lt : i < ks.length) : i ∈ duplicates ks i :=
  List.mem_filter.2 ⟨List.mem_range.2 lt, decide_eq_true rfl⟩

private theorem inhabited {reports : List Report} {i p} (m : i ∈ (List.range reports.length).filter p) (f : Report → α) :
    (pick reports (duplicates (keys reports) i)).map f ≠ [] := by
  have lt := List.mem_range.1 (List.mem_filter.1 m).1
  exact List.ne_nil_of_mem (List.mem_map_of_mem
    (List.mem_filterMap.2 ⟨i, own _ (size reports ▸ lt), List.getElem?_eq_getElem lt⟩))

theorem in_order_of_number (reports : List Report) : (triage reports).Pairwise fun a b => a.number < b.number :=
  List.pairwise_map.2 (List.pairwise_lt_range.filter _)

theorem numbered_by_first_report (reports : List Report) : ∀ c ∈ triage reports, opens (keys reports) c.number = true :=
  List.forall_mem_map.2 fun _ m => (List.mem_filter.1 m).2

theorem no_report_is_lost (reports : List Report) : ∀ i < reports.length, ∃ c ∈ triage reports, i ∈ c.reports := by
  intro i lt
  rw [← size] at lt
  have first := List.idxOf_lt_length_of_mem (List.getElem_mem lt)
  have same : (keys reports)[(keys reports).idxOf (keys reports)[i]]? = some (keys reports)[i] := by
    rw [List.getElem?_eq_getElem first, List.getElem_idxOf]
  refine ⟨caseAt reports ((keys reports).idxOf (keys reports)[i]), List.mem_map_of_mem (List.mem_filter.2
    ⟨List.mem_range.2 (Nat.lt_of_lt_of_eq first (size reports)), decide_eq_true (by rw [same]; rfl)⟩), ?_⟩
  exact List.mem_filter.2 ⟨List.mem_range.2 lt, decide_eq_true (by rw [same, List.getElem?_eq_getElem lt])⟩

theorem merges_just_the_duplicates (reports : List Report) :
    ∀ c ∈ triage reports, c.reports = duplicates (keys reports) c.number :=
  List.forall_mem_map.2 fun _ _ => rfl

theorem worst_seriousness (reports : List Report) :
    ∀ c ∈ triage reports,
      (((pick reports c.reports).map (·.seriousness)).map Seriousness.rank).max? = some c.seriousness.rank :=
  List.forall_mem_map.2 fun _ m => worst_spec Seriousness.rank .minor rfl (inhabited m _)

theorem strongest_causality (reports : List Report) :
    ∀ c ∈ triage reports,
      (((pick reports c.reports).map (·.causality)).map Causality.rank).max? = some c.causality.rank :=
  List.forall_mem_map.2 fun _ m => worst_spec Causality.rank .unlikely rfl (inhabited m _)

theorem earliest_deadline (reports : List Report) :
    ∀ c ∈ triage reports, c.due = (deadlines (pick reports c.reports)).min? :=
  List.forall_mem_map.2 fun _ _ => rfl

/-! ## Postcondition and correctness -/

structure Post (run : List Report → List Case) : Prop where
  in_order_of_number : ∀ (reports : List Report), (run reports).Pairwise fun a b => a.number < b.number
  numbered_by_first_report : ∀ (reports : List Report), ∀ c ∈ run reports, opens (keys reports) c.number = true
  no_report_is_lost : ∀ (reports : List Report), ∀ i < reports.length, ∃ c ∈ run reports, i ∈ c.reports
  merges_just_the_duplicates : ∀ (reports : List Report),
    ∀ c ∈ run reports, c.reports = duplicates (keys reports) c.number
  worst_seriousness : ∀ (reports : List Report),
    ∀ c ∈ run reports,
      (((pick reports c.reports).map (·.seriousness)).map Seriousness.rank).max? = some c.seriousness.rank
  strongest_causality : ∀ (reports : List Report),
    ∀ c ∈ run reports,
      (((pick reports c.reports).map (·.causality)).map Causality.rank).max? = some c.causality.rank
  earliest_deadline : ∀ (reports : List Report),
    ∀ c ∈ run reports, c.due = (deadlines (pick reports c.reports)).min?

theorem correct : Post triage :=
  ⟨in_order_of_number, numbered_by_first_report, no_report_is_lost, merges_just_the_duplicates, worst_seriousness,
    strongest_causality, earliest_deadline⟩

private theorem same_cases {f g} (h : Post f) (k : Post g) (reports c) (m : c ∈ f reports) : c ∈ g reports := by
  have a := of_decide_eq_true (h.numbered_by_first_report reports c m)
  have lt : c.number < reports.length := Nat.lt_of_not_le fun le => by
    rw [List.getElem?_eq_none (size reports ▸ le)] at a; cases a
  have ⟨d, n, inside⟩ := k.no_report_is_lost reports _ lt
  have b := of_decide_eq_true (k.numbered_by_first_report reports d n)
  rw [k.merges_just_the_duplicates reports d n] at inside
  rw [of_decide_eq_true (List.mem_filter.1 inside).2, b] at a
  have number := Option.some.inj a
  have members : d.reports = c.reports := by
    rw [k.merges_just_the_duplicates reports d n, h.merges_just_the_duplicates reports c m, number]
  have seriousness : d.seriousness = c.seriousness := by
    have := k.worst_seriousness reports d n
    rw [members, h.worst_seriousness reports c m] at this
    revert this; cases d.seriousness <;> cases c.seriousness <;> decide
  have causality : d.causality = c.causality := by
    have := k.strongest_causality reports d n
    rw [members, h.strongest_causality reports c m] at this
    revert this; cases d.causality <;> cases c.causality <;> decide
  have due : d.due = c.due := by rw [k.earliest_deadline reports d n, h.earliest_deadline reports c m, members]
  show Case.mk c.number c.reports c.seriousness c.causality c.due ∈ _
  rw [← number, ← members, ← seriousness, ← causality, ← due]
  exact n

theorem unique (run : List Report → List Case) (h : Post run) : ∀ reports, Pre reports → run reports = triage reports :=
  fun reports _ => sorted_ext (fun _ _ => Nat.lt_asymm) (h.in_order_of_number reports) (in_order_of_number reports)
    fun c => ⟨same_cases h correct reports c, same_cases correct h reports c⟩

/-! ## Imperative version -/

def triageImp (reports : List Report) : List Case := Id.run do
  let numbers := (List.range reports.length).filter (opens (keys reports))
  return numbers.map (caseAt reports)

#guard triageImp [⟨1, 1, 9, 3, .died, [], false⟩] = [⟨0, [0], .fatal, .possible, some 16⟩]

theorem imp_eq (reports : List Report) : triageImp reports = triage reports := rfl

end AdverseEventCases
