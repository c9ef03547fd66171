-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace PackageSources

/-! ## Implementation -/

inductive Operator | atLeast | below | exactly | otherThan
  deriving DecidableEq

inductive Status | found | noMatch | unknown
  deriving DecidableEq

structure Clause where
  operator : Operator
  version : Int

structure Release where
  name : List Char
  version : Int
  yanked : Bool

structure Index where
  internal : Bool
  releases : List Release

structure Pin where
  source : Nat
  version : Int
  deriving DecidableEq

def meets (version : Int) (clause : Clause) : Bool :=
  match clause.operator with
  | .atLeast => clause.version ≤ version
  | .below => version < clause.version
  | .exactly => version = clause.version
  | .otherThan => version ≠ clause.version

def usable (name : List Char) (clauses : List Clause) (release : Release) : Bool :=
  release.name == name && (!release.yanked || clauses.any (·.operator == .exactly)) &&
    clauses.all (meets release.version)

abbrev Lists (index : Index) (name : List Char) : Prop := ∃ release ∈ index.releases, release.name = name

abbrev Reserved (name : List Char) (indexes : List Index) : Prop :=
  ∃ index ∈ indexes, index.internal = true ∧ Lists index name

def candidates (name : List Char) (clauses : List Clause) (indexes : List Index) : List Pin :=
  let reserved : Bool := Reserved name indexes
  (indexes.zipIdx.filter fun x => !reserved || x.1.internal).flatMap fun x =>
    (x.1.releases.filter (usable name clauses)).map fun release => ⟨x.2, release.version⟩

/-- A higher version is better, and then an earlier index. -/
abbrev Pin.AsGoodAs (a b : Pin) : Prop := b.version < a.version ∨ b.version = a.version ∧ a.source ≤ b.source

def prefer (best : Option Pin) (pin : Pin) : Option Pin := if best.any (·.AsGoodAs pin) then best else some pin

def report (name : List Char) (indexes : List Index) (best : Option Pin) : Status × Option Pin :=
  (if best.isSome then .found else if ∃ index ∈ indexes, Lists index name then .noMatch else .unknown, best)

def resolve (name : List Char) (clauses : List Clause) (indexes : List Index) : Status × Option Pin :=
  report name indexes ((candidates name clauses indexes).foldl prefer none)

/-! ## Tests -/

#guard resolve ['p'] [] [⟨false, [⟨['p'], 9, false⟩]⟩, ⟨true, [⟨['p'], 1, false⟩]⟩] = (.found, some ⟨1, 1⟩)
#guard resolve ['p'] [⟨.atLeast, 2⟩] [⟨false, [⟨['p'], 2, true⟩]⟩] = (.noMatch, none)

/-! ## Precondition -/

def Pre (_name : List Char) (_clauses : List Clause) (_indexes : List Index) : Prop :=
  True

/-! ## Properties -/

private theorem mem_candidates {name clauses indexes} {pin : Pin} : pin ∈ candidates name clauses indexes ↔
    ∃ index, indexes[pin.source]? = some index ∧ (Reserved name indexes → index.internal = true) ∧
      ∃ release ∈ index.releases, usable name clauses release = true ∧ release.version = pin.version := by
  simp only [candidates, List.mem_flatMap, List.mem_filter, List.mem_map, List.mem_zipIdx_iff_getElem?,
    Bool.or_eq_true, Bool.not_eq_true', decide_eq_false_iff_not, ← Decidable.imp_iff_not_or]
  constructor
  · rintro ⟨x, ⟨there, allowed⟩, release, ⟨mem, ok⟩, rfl⟩
    exact ⟨x.1, there, allowed, release, mem, ok, rfl⟩
  · rintro ⟨index, there, allowed, release, mem, ok, e⟩
    exact ⟨(index, pin.source), ⟨there, allowed⟩, release, ⟨mem, ok⟩, by rw [e]⟩

private theorem best_of (pins : List Pin) : (∀ best, pins.foldl prefer none = some best → best ∈ pins) ∧
    ∀ pin ∈ pins, (pins.foldl prefer none).any (·.AsGoodAs pin) = true := by
  rw [← pins.reverse_reverse]
  induction pins.reverse with
  | nil => simp
  | cons pin pins ih =>
    simp only [List.reverse_cons, List.foldl_append, List.foldl_cons, List.foldl_nil]
    generalize pins.reverse = seen at ih
    generalize seen.foldl prefer none = best at ih
    cases best <;> simp [prefer] at ih ⊢ <;> grind

theorem reserved_name_stays_internal (name : List Char) (clauses : List Clause) (indexes : List Index) :
    Reserved name indexes →
      (resolve name clauses indexes).2.all (fun pin => indexes[pin.source]?.any (·.internal)) = true := by
  refine fun reserved => (Option.all_eq_true _ _).2 fun pin e => ?_
  have ⟨index, there, allowed, _⟩ := mem_candidates.1 ((best_of _).1 pin e)
  simp [there, allowed reserved]

theorem pin_is_on_offer (name : List Char) (clauses : List Clause) (indexes : List Index) :
    (resolve name clauses indexes).2.all (fun pin => indexes[pin.source]?.any fun index =>
      index.releases.any fun release => usable name clauses release && release.version == pin.version) = true := by
  refine (Option.all_eq_true _ _).2 fun pin e => ?_
  have ⟨index, there, _, offered⟩ := mem_candidates.1 ((best_of _).1 pin e)
  simpa [there] using offered

theorem no_better_offer (name : List Char) (clauses : List Clause) (indexes : List Index) :
    ∀ x ∈ indexes.zipIdx, (Reserved name indexes → x.1.internal = true) →
      ∀ release ∈ x.1.releases, usable name clauses release = true →
        (resolve name clauses indexes).2.any (·.AsGoodAs ⟨x.2, release.version⟩) = true := by
  intro x there allowed release mem ok
  exact (best_of _).2 _ (mem_candidates.2 ⟨x.1, List.mem_zipIdx_iff_getElem?.1 there, allowed, release, mem, ok, rfl⟩)

theorem found_iff_pinned (name : List Char) (clauses : List Clause) (indexes : List Index) :
    (resolve name clauses indexes).1 = .found ↔ (resolve name clauses indexes).2.isSome = true := by
  simp only [resolve, report]
  split
  · simp [*]
  · split <;> simp_all

theorem unknown_iff_unlisted (name : List Char) (clauses : List Clause) (indexes : List Index) :
    (resolve name clauses indexes).1 = .unknown ↔ ¬ ∃ index ∈ indexes, Lists index name := by
  simp only [resolve, report]
  cases e : (candidates name clauses indexes).foldl prefer none with
  | none => by_cases h : ∃ index ∈ indexes, Lists index name <;> simp only [h] <;> decide
  | some pin =>
    have ⟨index, there, _, release, mem, ok, _⟩ := mem_candidates.1 ((best_of _).1 pin e)
    have h : ∃ index ∈ indexes, Lists index name :=
      ⟨index, List.mem_of_getElem? there, release, mem, by grind [usable]⟩
    exact ⟨nofun, (absurd h ·)⟩

/-! ## Postcondition and correctness -/

structure Post (name : List Char) (clauses : List Clause) (indexes : List Index) (result : Status × Option Pin)
    : Prop where
  reserved_name_stays_internal :
    Reserved name indexes →
      result.2.all (fun pin => indexes[pin.source]?.any (·.internal)) = true
  pin_is_on_offer :
    result.2.all (fun pin => indexes[pin.source]?.any fun index =>
      index.releases.any fun release => usable name clauses release && release.version == pin.version) = true
  no_better_offer :
    ∀ x ∈ indexes.zipIdx, (Reserved name indexes → x.1.internal = true) →
      ∀ release ∈ x.1.releases, usable name clauses release = true →
        result.2.any (·.AsGoodAs ⟨x.2, release.version⟩) = true
  found_iff_pinned : result.1 = .found ↔ result.2.isSome = true
  unknown_iff_unlisted : result.1 = .unknown ↔ ¬ ∃ index ∈ indexes, Lists index name

theorem correct (name : List Char) (clauses : List Clause) (indexes : List Index) (_ : Pre name clauses indexes) :
    Post name clauses indexes (resolve name clauses indexes) :=
  ⟨reserved_name_stays_internal name clauses indexes, pin_is_on_offer name clauses indexes,
    no_better_offer name clauses indexes, found_iff_pinned name clauses indexes,
    unknown_iff_unlisted name clauses indexes⟩

private theorem matched {name clauses indexes x y} (h : Post name clauses indexes x)
    (k : Post name clauses indexes y) (pin) (e : x.2 = some pin) : y.2.any (·.AsGoodAs pin) = true := by
  have inside := h.reserved_name_stays_internal
  have offered := h.pin_is_on_offer
  simp only [e, Option.all_some, Option.any_eq_true, List.any_eq_true, Bool.and_eq_true, beq_iff_eq] at inside offered
  obtain ⟨index, there, release, mem, ok, version⟩ := offered
  have := k.no_better_offer (index, pin.source) (List.mem_zipIdx_iff_getElem?.2 there)
    (fun reserved => by simpa [there] using inside reserved) release mem ok
  rwa [version] at this

theorem unique (name : List Char) (clauses : List Clause) (indexes : List Index) (result : Status × Option Pin)
    (valid : Pre name clauses indexes) (h : Post name clauses indexes result) :
    result = resolve name clauses indexes := by
  have k := correct name clauses indexes valid
  generalize resolve name clauses indexes = other at k
  have same : result.2 = other.2 := by
    have p := matched h k
    have q := matched k h
    revert p q
    rcases result.2 with _ | ⟨_, _⟩ <;> rcases other.2 with _ | ⟨_, _⟩ <;> simp [Pin.AsGoodAs]
    omega
  have found := h.found_iff_pinned.trans (same ▸ k.found_iff_pinned.symm)
  have unknown := h.unknown_iff_unlisted.trans k.unknown_iff_unlisted.symm
  refine Prod.ext ?_ same
  revert found unknown
  cases result.1 <;> cases other.1 <;> simp

/-! ## Imperative version -/

def resolveImp (name : List Char) (clauses : List Clause) (indexes : List Index) : Status × Option Pin := Id.run do
  let mut best : Option Pin := none
  for pin in candidates name clauses indexes do
    best := prefer best pin
  return report name indexes best

#guard resolveImp ['p'] [] [⟨false, [⟨['p'], 1, false⟩, ⟨['p'], 2, false⟩]⟩] = (.found, some ⟨0, 2⟩)

theorem imp_eq (name : List Char) (clauses : List Clause) (indexes : List Index) :
    resolveImp name clauses indexes = resolve name clauses indexes := by
  simp [resolveImp, resolve]

end PackageSources
