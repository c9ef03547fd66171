-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RequirementTracing

/-! ## Implementation -/

inductive Method | test | analysis | inspection
  deriving DecidableEq, Inhabited

inductive State | verified | pending | stale | untraced | failed
  deriving DecidableEq, Inhabited

structure Requirement where
  parent : Option Int
  method : Option Method
  revision : Int
  critical : Bool
  waived : Bool
  deriving Inhabited

structure Record where
  requirement : Int
  method : Method
  revision : Int
  passed : Bool
  independent : Bool
  deriving Inhabited

structure Row where
  own : State
  overall : State
  cause : Nat
  outstanding : Nat
  deriving DecidableEq, Inhabited

structure Matrix where
  rows : List Row
  brokenLinks : List Nat
  ready : Bool
  deriving DecidableEq

def State.rank : State → Nat
  | .verified => 0 | .pending => 1 | .stale => 2 | .untraced => 3 | .failed => 4

def isBroken (reqs : List Requirement) (i : Nat) : Bool := reqs[i]!.parent.any fun p : Int => p < 0 ∨ i ≤ p

def reportsTo (reqs : List Requirement) (i : Nat) : Option Nat :=
  if reqs[i]!.waived ∨ isBroken reqs i then none else reqs[i]!.parent.map Int.toNat

def Record.isEvidence (r : Record) (i : Nat) (q : Requirement) : Bool :=
  r.requirement = i ∧ q.method = some r.method ∧ (q.critical ∧ r.passed → r.independent)

/-- Evidence on the present revision. -/
def Record.isCurrent (r : Record) (i : Nat) (q : Requirement) : Bool := r.isEvidence i q && r.revision == q.revision

def weigh (i : Nat) (q : Requirement) (state : State) (r : Record) : State :=
  if r.isCurrent i q then if r.passed then .verified else .failed
  else if r.isEvidence i q ∧ state = .pending then .stale else state

def ownState (reqs : List Requirement) (records : List Record) (i : Nat) : State :=
  if reqs[i]!.method = none then
    if some i ∈ (List.range reqs.length).map (reportsTo reqs) then .verified else .untraced
  else records.foldl (weigh i reqs[i]!) .pending

def firstRow (own : State) (i : Nat) : Row := ⟨own, own, i, if own = .verified then 0 else 1⟩

abbrev Row.Worse (a b : Row) : Prop :=
  b.overall.rank < a.overall.rank ∨ b.overall.rank = a.overall.rank ∧ a.cause < b.cause

def Row.absorb (parent child : Row) : Row :=
  let worst := if child.Worse parent then child else parent
  ⟨parent.own, worst.overall, worst.cause, parent.outstanding + child.outstanding⟩

def passUp (reqs : List Requirement) (i : Nat) (rows : List Row) : List Row :=
  match reportsTo reqs i with
  | some p => rows.set p (rows[p]!.absorb rows[i]!)
  | none => rows

def rollUp (reqs : List Requirement) (own : Nat → State) : List Row :=
  (List.range reqs.length).foldr (passUp reqs) ((List.range reqs.length).map fun i => firstRow (own i) i)

def present (reqs : List Requirement) (rows : List Row) : Matrix :=
  let broken := (List.range reqs.length).filter (isBroken reqs)
  ⟨rows, broken,
    broken = [] ∧ ∀ i < reqs.length, reqs[i]!.parent = none → reqs[i]!.waived = false → rows[i]!.overall = .verified⟩

def verificationMatrix (requirements : List Requirement) (records : List Record) : Matrix :=
  present requirements (rollUp requirements (ownState requirements records))

/-! ## Tests -/

#guard verificationMatrix [] [] = ⟨[], [], true⟩
#guard verificationMatrix [⟨none, none, 1, false, false⟩, ⟨some 0, some .test, 2, false, false⟩]
  [⟨1, .test, 1, true, false⟩] = ⟨[⟨.verified, .stale, 1, 1⟩, ⟨.stale, .stale, 1, 1⟩], [], false⟩
#guard verificationMatrix [⟨some 0, some .test, 2, true, false⟩] [⟨0, .test, 2, true, true⟩] =
  ⟨[⟨.verified, .verified, 0, 0⟩], [0], false⟩

/-! ## Precondition -/

def Pre (requirements : List Requirement) (records : List Record) : Prop :=
  requirements.length ≤ 50 ∧ records.length ≤ 50

/-! ## Properties -/

/-- The requirements that have `j` in their scope: `j`, its parent, and so on. -/
def lineage (reqs : List Requirement) (j : Nat) : List Nat :=
  j :: match reportsTo reqs j with
    | some p => if p < j then lineage reqs p else []
    | none => []
termination_by j

def scope (reqs : List Requirement) (i : Nat) : List Nat := (List.range reqs.length).filter (i ∈ lineage reqs ·)

private theorem parent_lt {reqs j p} (h : reportsTo reqs j = some p) : p < j := by
  unfold reportsTo isBroken at h
  generalize reqs[j]! = q at h
  obtain ⟨_ | x, _, _, _, _⟩ := q <;> simp at h
  omega

private theorem lineage_top {reqs j} (h : reportsTo reqs j = none) : lineage reqs j = [j] := by
  rw [lineage, h]

private theorem lineage_step {reqs j p} (h : reportsTo reqs j = some p) : lineage reqs j = j :: lineage reqs p := by
  rw [lineage, h]
  simp [parent_lt h]

private theorem climb (reqs : List Requirement) {P : Nat → Prop} (top : ∀ j, reportsTo reqs j = none → P j)
    (step : ∀ j p, reportsTo reqs j = some p → P p → P j) (j : Nat) : P j := by
  induction j using Nat.strongRecOn with | _ j ih
  cases h : reportsTo reqs j with
  | none => exact top j h
  | some p => exact step j p h (ih p (parent_lt h))

private theorem lineage_self (reqs j) : j ∈ lineage reqs j := by
  rw [lineage]; exact List.mem_cons_self

private theorem lineage_le {reqs i} : ∀ j, i ∈ lineage reqs j → i ≤ j := by
  refine climb reqs (fun j h => ?_) fun j p h ih => ?_
  · simp +contextual [lineage_top h]
  · have := parent_lt h
    rw [lineage_step h, List.mem_cons]
    rintro (e | m)
    · omega
    · have := ih m; omega

private theorem lineage_ends (reqs : List Requirement) : ∀ j, ∃ t ∈ lineage reqs j, reportsTo reqs t = none ∧
    ∀ a ∈ lineage reqs j, reportsTo reqs a = none → a = t := by
  refine climb reqs (fun j h => ?_) fun j p h ⟨t, m, top, only⟩ => ?_
  · simp [lineage_top h, h]
  · exact ⟨t, by simp [lineage_step h, m], top, by simpa [lineage_step h, h] using only⟩

private theorem mem_scope {reqs i j} : j ∈ scope reqs i ↔ j < reqs.length ∧ i ∈ lineage reqs j := by
  simp [scope]

private def tally (reqs : List Requirement) (i : Nat) (f : Nat → Nat) : Nat → Nat
  | 0 => 0
  | k + 1 => tally reqs i f k + if i ∈ lineage reqs k then f k else 0

private theorem tally_zero (reqs i f k) (h : k ≤ i) : tally reqs i f k = 0 := by
  induction k with
  | zero => rfl
  | succ k ih => rw [tally, ih (by omega), if_neg fun m => by have := lineage_le _ m; omega]

private theorem tally_bump (reqs i p c) (f g : Nat → Nat) (h : ∀ j, g j = f j + if j = p then c else 0) (k) :
    tally reqs i g k = tally reqs i f k + if p < k ∧ i ∈ lineage reqs p then c else 0 := by
  induction k with
  | zero => simp [tally]
  | succ k ih => rw [tally, tally, ih, h]; clear ih h; grind

/-- Row `r` sums up those of the first `k` rows of `v` that are in the scope of `i`. -/
private structure Sums (reqs : List Requirement) (k : Nat) (v : Nat → Row) (i : Nat) (r : Row) : Prop where
  own : r.own = (v i).own
  worst : ∀ j < k, i ∈ lineage reqs j → ¬ (v j).Worse r
  found : ∃ j < k, i ∈ lineage reqs j ∧ r.overall = (v j).overall ∧ r.cause = (v j).cause
  count : r.outstanding = tally reqs i (fun j => (v j).outstanding) k

private theorem sums_leaf (reqs k v) : Sums reqs (k + 1) v k (v k) := by
  refine ⟨rfl, fun j _ m => ?_, ⟨k, by omega, lineage_self .., rfl, rfl⟩, ?_⟩
  · obtain rfl : j = k := by have := lineage_le _ m; omega
    omega
  · simp [tally, tally_zero, lineage_self]

private theorem sums_top {reqs k v i r} (h : reportsTo reqs k = none) (lt : i < k) (s : Sums reqs k v i r) :
    Sums reqs (k + 1) v i r := by
  have out : i ∉ lineage reqs k := by simp [lineage_top h]; omega
  have ⟨j, _, rest⟩ := s.found
  refine ⟨s.own, fun j _ m => s.worst j ?_ m, ⟨j, by omega, rest⟩, by simp [tally, out, s.count]⟩
  have : j ≠ k := fun e => out (e ▸ m)
  omega

private theorem sums_step {reqs k p i r} {v : Nat → Row} (h : reportsTo reqs k = some p) (lt : i < k)
    (s : Sums reqs k (fun j => if j = p then (v p).absorb (v k) else v j) i r) : Sums reqs (k + 1) v i r := by
  have early := parent_lt h
  have through : i ∈ lineage reqs k ↔ i ∈ lineage reqs p := by simp [lineage_step h]; omega
  have both (m : i ∈ lineage reqs p) : ¬ (v p).Worse r ∧ ¬ (v k).Worse r := by
    have w := s.worst p early m
    by_cases c : (v k).Worse (v p)
    · simp only [if_true, Row.absorb, if_pos c] at w
      simp only [Row.Worse] at w c ⊢; omega
    · simp only [if_true, Row.absorb, if_neg c] at w
      simp only [Row.Worse] at w c ⊢; omega
  refine ⟨?_, fun j _ m => ?_, ?_, ?_⟩
  · rw [s.own]; split <;> simp [Row.absorb, *]
  · by_cases last : j = k
    · subst last; exact (both (through.1 m)).2
    by_cases e : j = p
    · subst e; exact (both m).1
    · simpa only [if_neg e] using s.worst j (by omega) m
  · have ⟨j, _, m, same⟩ := s.found
    by_cases e : j = p
    · subst e
      by_cases c : (v k).Worse (v j)
      · exact ⟨k, by omega, through.2 m, by simpa only [if_true, Row.absorb, if_pos c] using same⟩
      · exact ⟨j, by omega, m, by simpa only [if_true, Row.absorb, if_neg c] using same⟩
    · exact ⟨j, by omega, m, by simpa only [if_neg e] using same⟩
  · rw [s.count, tally, tally_bump reqs i p (v k).outstanding (fun j => (v j).outstanding)]
    · simp [through, early]
    · intro j; split <;> simp [Row.absorb, *]

private theorem pass (reqs : List Requirement) (k : Nat) (v w : List Row) (h : k ≤ v.length)
    (e : w = (List.range k).foldr (passUp reqs) v) :
    w.length = v.length ∧ (∀ i, k ≤ i → w[i]! = v[i]!) ∧ ∀ i < k, Sums reqs k (v[·]!) i w[i]! := by
  induction k generalizing v with
  | zero => simp [e]
  | succ k ih =>
    rw [List.range_succ, List.foldr_append, List.foldr_cons, List.foldr_nil, passUp] at e
    split at e
    · next p up =>
      have early := parent_lt up
      have get (x : Row) (j : Nat) : (v.set p x)[j]! = if j = p then x else v[j]! := by clear ih e; grind
      have ⟨size, rest, done⟩ := ih _ (by simp; omega) e
      simp only [get, List.length_set] at size rest done
      have rest (i) (_ : k ≤ i) : w[i]! = v[i]! := by rw [rest i ‹_›, if_neg (by omega)]
      refine ⟨size, fun i _ => rest i (by omega), fun i lt => ?_⟩
      rcases Nat.lt_succ_iff_lt_or_eq.1 lt with lt | rfl
      · exact sums_step up lt (done i lt)
      · rw [rest i (by omega)]; exact sums_leaf reqs i (v[·]!)
    · next up =>
      have ⟨size, rest, done⟩ := ih _ (by omega) e
      refine ⟨size, fun i _ => rest i (by omega), fun i lt => ?_⟩
      rcases Nat.lt_succ_iff_lt_or_eq.1 lt with lt | rfl
      · exact sums_top up lt (done i lt)
      · rw [rest i (by omega)]; exact sums_leaf reqs i (v[·]!)

private theorem tally_count (reqs i) (f : Nat → Nat) (own : Nat → State) (k)
    (h : ∀ j < k, f j = if own j = .verified then 0 else 1) :
    tally reqs i f k = ((List.range k).filter (i ∈ lineage reqs ·)).countP (own · ≠ .verified) := by
  induction k with
  | zero => rfl
  | succ k ih =>
    rw [tally, ih fun j _ => h j (by omega), h k (by omega), List.range_succ, List.filter_append, List.countP_append]
    by_cases m : i ∈ lineage reqs k <;> by_cases e : own k = .verified <;> simp [m, e]

private structure Rolled (reqs : List Requirement) (own : Nat → State) (w : List Row) : Prop where
  size : w.length = reqs.length
  same : ∀ i < reqs.length, w[i]!.own = own i
  worst : ∀ i < reqs.length, ∀ j ∈ scope reqs i,
    w[j]!.own.rank < w[i]!.overall.rank ∨ w[j]!.own.rank = w[i]!.overall.rank ∧ w[i]!.cause ≤ j
  found : ∀ i < reqs.length, w[i]!.cause ∈ scope reqs i ∧ w[w[i]!.cause]!.own = w[i]!.overall
  count : ∀ i < reqs.length, w[i]!.outstanding = (scope reqs i).countP (w[·]!.own ≠ .verified)

private theorem rolled (reqs own) : Rolled reqs own (rollUp reqs own) := by
  have start (j) (h : j < reqs.length) :
      ((List.range reqs.length).map fun i => firstRow (own i) i)[j]! = firstRow (own j) j := by simp [h]
  obtain ⟨size, -, sums⟩ := pass reqs reqs.length _ (rollUp reqs own) (by simp) rfl
  rw [List.length_map, List.length_range] at size
  generalize rollUp reqs own = w at *
  generalize (List.range reqs.length).map (fun i => firstRow (own i) i) = v at *
  have same (i) (h : i < reqs.length) : w[i]!.own = own i := (sums i h).own.trans (congrArg Row.own (start i h))
  refine ⟨size, same, fun i h j m => ?_, fun i h => ?_, fun i h => ?_⟩
  · have ⟨lt, m⟩ := mem_scope.1 m
    have := (sums i h).worst j lt m
    simp only [start j lt, firstRow, Row.Worse] at this
    rw [same j lt]; omega
  · have ⟨j, lt, m, a, b⟩ := (sums i h).found
    simp only [start j lt, firstRow] at a b
    rw [a, b]; exact ⟨mem_scope.2 ⟨lt, m⟩, same j lt⟩
  · exact (sums i h).count.trans (tally_count reqs i _ (w[·]!.own) _ fun j lt => by rw [start j lt, same j lt]; rfl)

private theorem weigh_old (i q) (rs : List Record) (s : State) (h : ∀ r ∈ rs, r.isCurrent i q = false) :
    rs.foldl (weigh i q) s = if s = .pending ∧ rs.any (·.isEvidence i q) then .stale else s := by
  induction rs generalizing s with
  | nil => simp
  | cons r rs ih =>
    rw [List.forall_mem_cons] at h
    rw [List.foldl_cons, ih _ h.2, weigh, h.1, List.any_cons]
    by_cases e : s = .pending <;> cases r.isEvidence i q <;> simp [e]

private theorem rank_inj {a b : State} (h : a.rank = b.rank) : a = b := by
  cases a <;> cases b <;> first | rfl | cases h

theorem one_row_each (requirements : List Requirement) (records : List Record) :
    (verificationMatrix requirements records).rows.length = requirements.length :=
  (rolled ..).size

theorem last_current_evidence_decides (requirements : List Requirement) (records : List Record) :
    let rows := (verificationMatrix requirements records).rows
    ∀ i < requirements.length, ∀ k < records.length, records[k]!.isCurrent i requirements[i]! →
      (∀ r ∈ records.drop (k + 1), r.isCurrent i requirements[i]! = false) →
      rows[i]!.own = if records[k]!.passed then .verified else .failed := by
  intro rows i lt k inside current last
  refine ((rolled ..).same i lt).trans ?_
  rw [getElem!_pos records k inside] at current ⊢
  rw [ownState]
  generalize requirements[i]! = q at *
  have planned : q.method ≠ none := fun e => by simp [Record.isCurrent, Record.isEvidence, e] at current
  have parts : records.take k ++ records[k] :: records.drop (k + 1) = records := by simp
  rw [if_neg planned, ← congrArg (List.foldl (weigh i q) .pending) parts, List.foldl_append, List.foldl_cons,
    weigh_old _ _ _ _ last, weigh, if_pos current]
  cases records[k].passed <;> simp

theorem state_without_current_evidence (requirements : List Requirement) (records : List Record) :
    let rows := (verificationMatrix requirements records).rows
    ∀ i < requirements.length, (∀ r ∈ records, r.isCurrent i requirements[i]! = false) →
      rows[i]!.own =
        if requirements[i]!.method = none then
          if ∃ j < requirements.length, reportsTo requirements j = some i then .verified else .untraced
        else if records.any (·.isEvidence i requirements[i]!) then .stale else .pending := by
  intro rows i lt old
  refine ((rolled ..).same i lt).trans ?_
  simp only [ownState, weigh_old _ _ _ _ old, List.mem_map, List.mem_range, true_and]

theorem nothing_in_scope_is_worse (requirements : List Requirement) (records : List Record) :
    let rows := (verificationMatrix requirements records).rows
    ∀ i < requirements.length, ∀ j ∈ scope requirements i, rows[j]!.own.rank ≤ rows[i]!.overall.rank := by
  intro rows i lt j m
  have := Rolled.worst (w := rows) (rolled ..) i lt j m
  omega

theorem cause_is_first_with_that_state (requirements : List Requirement) (records : List Record) :
    let rows := (verificationMatrix requirements records).rows
    ∀ i < requirements.length,
      (scope requirements i).find? (rows[·]!.own = rows[i]!.overall) = some rows[i]!.cause := by
  intro rows i lt
  have r : Rolled requirements _ rows := rolled ..
  clear_value rows
  have ⟨m, e⟩ := r.found i lt
  have ⟨before, after, parts⟩ := List.append_of_mem m
  have sorted : (scope requirements i).Pairwise (· < ·) := List.pairwise_lt_range.filter _
  refine List.find?_eq_some_iff_append.2 ⟨decide_eq_true e, before, after, parts, fun j k => ?_⟩
  have := (List.pairwise_append.1 (parts ▸ sorted)).2.2 j k _ List.mem_cons_self
  have worst := r.worst i lt j (parts ▸ List.mem_append_left _ k)
  rw [Bool.not_eq_true', decide_eq_false_iff_not]
  intro e
  rw [e] at worst
  omega

theorem outstanding_counts_the_scope (requirements : List Requirement) (records : List Record) :
    let rows := (verificationMatrix requirements records).rows
    ∀ i < requirements.length, rows[i]!.outstanding = (scope requirements i).countP (rows[·]!.own ≠ .verified) :=
  (rolled ..).count

theorem broken_links_are_listed (requirements : List Requirement) (records : List Record) :
    let links := (verificationMatrix requirements records).brokenLinks
    links.Pairwise (· < ·) ∧ ∀ i, i ∈ links ↔ i < requirements.length ∧ isBroken requirements i :=
  ⟨List.pairwise_lt_range.filter _, by simp [verificationMatrix, present]⟩

private theorem roots_suffice {reqs own w} (r : Rolled reqs own w) (linked : ∀ i < reqs.length, ¬ isBroken reqs i) :
    (∀ i < reqs.length, reqs[i]!.parent = none → reqs[i]!.waived = false → w[i]!.overall = .verified) ↔
      ∀ j < reqs.length, (∀ a ∈ lineage reqs j, reqs[a]!.waived = false) → w[j]!.own = .verified := by
  refine ⟨fun h j lt due => ?_, fun h i lt root due => ?_⟩
  · have ⟨t, m, top, _⟩ := lineage_ends reqs j
    have inside := Nat.lt_of_le_of_lt (lineage_le _ m) lt
    rw [reportsTo, due t m, if_neg (by simpa using linked t inside), Option.map_eq_none_iff] at top
    have worst := r.worst t inside j (mem_scope.2 ⟨lt, m⟩)
    rw [h t inside top (due t m)] at worst
    have : State.verified.rank = 0 := rfl
    exact rank_inj (by omega)
  · have ⟨m, e⟩ := r.found i lt
    have ⟨inside, m⟩ := mem_scope.1 m
    have ⟨t, _, _, only⟩ := lineage_ends reqs w[i]!.cause
    refine e.symm.trans (h _ inside fun a k => Bool.eq_false_iff.2 fun waived => ?_)
    obtain rfl := only a k (by rw [reportsTo, if_pos (.inl waived)])
    obtain rfl := only i m (by rw [reportsTo, root]; exact ite_self _)
    cases due.symm.trans waived

theorem ready_iff (requirements : List Requirement) (records : List Record) :
    let m := verificationMatrix requirements records
    m.ready ↔ m.brokenLinks = [] ∧ ∀ j < requirements.length,
      (∀ a ∈ lineage requirements j, requirements[a]!.waived = false) → m.rows[j]!.own = .verified := by
  refine decide_eq_true_iff.trans (and_congr_right fun none => roots_suffice (rolled ..) fun i lt => ?_)
  exact List.filter_eq_nil_iff.1 none i (List.mem_range.2 lt)

/-! ## Postcondition and correctness -/

structure Post (requirements : List Requirement) (records : List Record) (result : Matrix) : Prop where
  one_row_each :
    result.rows.length = requirements.length
  last_current_evidence_decides :
    let rows := result.rows
    ∀ i < requirements.length, ∀ k < records.length, records[k]!.isCurrent i requirements[i]! →
      (∀ r ∈ records.drop (k + 1), r.isCurrent i requirements[i]! = false) →
      rows[i]!.own = if records[k]!.passed then .verified else .failed
  state_without_current_evidence :
    let rows := result.rows
    ∀ i < requirements.length, (∀ r ∈ records, r.isCurrent i requirements[i]! = false) →
      rows[i]!.own =
        if requirements[i]!.method = none then
          if ∃ j < requirements.length, reportsTo requirements j = some i then .verified else .untraced
        else if records.any (·.isEvidence i requirements[i]!) then .stale else .pending
  nothing_in_scope_is_worse :
    let rows := result.rows
    ∀ i < requirements.length, ∀ j ∈ scope requirements i, rows[j]!.own.rank ≤ rows[i]!.overall.rank
  cause_is_first_with_that_state :
    let rows := result.rows
    ∀ i < requirements.length,
      (scope requirements i).find? (rows[·]!.own = rows[i]!.overall) = some rows[i]!.cause
  outstanding_counts_the_scope :
    let rows := result.rows
    ∀ i < requirements.length, rows[i]!.outstanding = (scope requirements i).countP (rows[·]!.own ≠ .verified)
  broken_links_are_listed :
    let links := result.brokenLinks
    links.Pairwise (· < ·) ∧ ∀ i, i ∈ links ↔ i < requirements.length ∧ isBroken requirements i
  ready_iff :
    let m := result
    m.ready ↔ m.brokenLinks = [] ∧ ∀ j < requirements.length,
      (∀ a ∈ lineage requirements j, requirements[a]!.waived = false) → m.rows[j]!.own = .verified

theorem correct (requirements : List Requirement) (records : List Record) (_ : Pre requirements records) :
    Post requirements records (verificationMatrix requirements records) :=
  ⟨one_row_each _ _, last_current_evidence_decides _ _, state_without_current_evidence _ _,
    nothing_in_scope_is_worse _ _, cause_is_first_with_that_state _ _, outstanding_counts_the_scope _ _,
    broken_links_are_listed _ _, ready_iff _ _⟩

private theorem last_or_none (p : Record → Bool) (rs : List Record) :
    (∀ r ∈ rs, p r = false) ∨ ∃ k < rs.length, p rs[k]! ∧ ∀ r ∈ rs.drop (k + 1), p r = false := by
  induction rs with
  | nil => simp
  | cons r rs ih =>
    rcases ih with none | ⟨k, lt, h⟩
    · cases e : p r
      · exact .inl (List.forall_mem_cons.2 ⟨e, none⟩)
      · exact .inr ⟨0, by simp, by simpa using e, none⟩
    · exact .inr ⟨k + 1, by simpa using lt, by simpa using h⟩

private theorem same_rows {reqs records x y} (h : Post reqs records x) (k : Post reqs records y) :
    x.rows = y.rows := by
  have own (i) (lt : i < reqs.length) : x.rows[i]!.own = y.rows[i]!.own := by
    rcases last_or_none (·.isCurrent i reqs[i]!) records with none | ⟨n, a, b, c⟩
    · exact (h.3 i lt none).trans (k.3 i lt none).symm
    · exact (h.2 i lt n a b c).trans (k.2 i lt n a b c).symm
  refine List.ext_getElem (h.1.trans k.1.symm) fun i p q => ?_
  rw [← getElem!_pos x.rows i p, ← getElem!_pos y.rows i q]
  have lt : i < reqs.length := h.1 ▸ p
  have agree (j) (m : j ∈ scope reqs i) := own j (mem_scope.1 m).1
  have a := h.5 i lt
  have b := k.5 i lt
  have overall : x.rows[i]!.overall = y.rows[i]!.overall := by
    have u := k.4 i lt _ (List.mem_of_find?_eq_some a)
    have v := h.4 i lt _ (List.mem_of_find?_eq_some b)
    have s := List.find?_some a
    have t := List.find?_some b
    rw [← agree _ (List.mem_of_find?_eq_some a), of_decide_eq_true s] at u
    rw [agree _ (List.mem_of_find?_eq_some b), of_decide_eq_true t] at v
    exact rank_inj (Nat.le_antisymm u v)
  have cause : x.rows[i]!.cause = y.rows[i]!.cause := by
    refine Option.some.inj (a.symm.trans (.trans ?_ b))
    rw [← List.head?_filter, ← List.head?_filter]
    exact congrArg _ (List.filter_congr fun j m => by rw [agree j m, overall])
  have count : x.rows[i]!.outstanding = y.rows[i]!.outstanding :=
    (h.6 i lt).trans (.trans (List.countP_congr fun j m => by rw [agree j m]) (k.6 i lt).symm)
  show Row.mk x.rows[i]!.own x.rows[i]!.overall x.rows[i]!.cause x.rows[i]!.outstanding = _
  rw [own i lt, overall, cause, count]

theorem unique (requirements : List Requirement) (records : List Record) (result : Matrix)
    (pre : Pre requirements records) (h : Post requirements records result) :
    result = verificationMatrix requirements records := by
  have k := correct requirements records pre
  generalize verificationMatrix requirements records = other at k
  have rows := same_rows h k
  have links : result.brokenLinks = other.brokenLinks :=
    List.Perm.eq_of_pairwise (le := (· < ·)) (fun _ _ _ _ _ _ => by omega) h.7.1 k.7.1
      ((List.perm_ext_iff_of_nodup (h.7.1.imp Nat.ne_of_lt) (k.7.1.imp Nat.ne_of_lt)).2
        fun i => (h.7.2 i).trans (k.7.2 i).symm)
  have a := h.ready_iff
  have b := k.ready_iff
  cases result; cases other
  dsimp only at rows links a b
  subst rows links
  rw [Bool.eq_iff_iff.2 (a.trans b.symm)]

/-! ## Imperative version -/

def verificationMatrixImp (requirements : List Requirement) (records : List Record) : Matrix := Id.run do
  let mut rows := (List.range requirements.length).map fun i => firstRow (ownState requirements records i) i
  for i in (List.range requirements.length).reverse do
    rows := passUp requirements i rows
  return present requirements rows

#guard verificationMatrixImp [⟨none, none, 1, false, false⟩, ⟨some 0, none, 1, false, false⟩] [] =
  ⟨[⟨.verified, .untraced, 1, 1⟩, ⟨.untraced, .untraced, 1, 1⟩], [], false⟩

theorem imp_eq (requirements : List Requirement) (records : List Record) :
    verificationMatrixImp requirements records = verificationMatrix requirements records := by
  simp only [verificationMatrixImp, verificationMatrix, rollUp, List.forIn_pure_yield_eq_foldl, pure_bind,
    Id.run_pure, List.foldl_reverse]

end RequirementTracing
