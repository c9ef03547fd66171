-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace HttpPreconditions

/-! ## Implementation -/

inductive Method | get | head | put | delete | options
  deriving DecidableEq

inductive Field | ifMatch | ifUnmodifiedSince | ifNoneMatch | ifModifiedSince | ifRange
  deriving DecidableEq

inductive Outcome | perform | sendRange | notModified | notFound | failed
  deriving DecidableEq

structure Tag where
  value : Int
  weak : Bool

structure TagList where
  star : Bool
  tags : List Tag

structure Range where
  tag : Option Tag
  date : Option Int

structure Request where
  method : Method
  ifMatch : Option TagList
  ifUnmodifiedSince : Option Int
  ifNoneMatch : Option TagList
  ifModifiedSince : Option Int
  range : Option Range

structure Resource where
  tag : Option Tag
  modified : Option Int
  strongDate : Bool

structure Decision where
  outcome : Outcome
  cause : Option Field
  deriving DecidableEq

def weakly (a b : Tag) : Bool := a.value = b.value

def strongly (a b : Tag) : Bool := weakly a b && !a.weak && !b.weak

def TagList.names (sent : TagList) (same : Tag → Tag → Bool) (r : Resource) : Bool :=
  sent.star || sent.tags.any fun tag => r.tag.any (same tag)

def Range.holds (sent : Range) (r : Resource) : Bool :=
  match sent.tag with
  | some tag => r.tag.any (strongly tag)
  | none => sent.date.all fun date => r.strongDate && r.modified = some date

def Request.reads (q : Request) : Bool := q.method = .get ∨ q.method = .head

def Request.ranged (q : Request) : Bool := q.method = .get && q.range.isSome

def missing (q : Request) (r : Option Resource) : Bool := r.isNone && q.method ≠ .put && q.method ≠ .options

/-- The field is present, is not to be ignored, and has a false condition. -/
def unmet (q : Request) (r : Option Resource) (field : Field) : Bool :=
  q.method ≠ .options && !missing q r &&
    match field with
    | .ifMatch => q.ifMatch.any fun sent => !r.any (sent.names strongly)
    | .ifUnmodifiedSince =>
      q.ifMatch.isNone && q.ifUnmodifiedSince.any fun date => (r.bind (·.modified)).any (date < ·)
    | .ifNoneMatch => q.ifNoneMatch.any fun sent => r.any (sent.names weakly)
    | .ifModifiedSince =>
      q.reads && q.ifNoneMatch.isNone && q.ifModifiedSince.any fun date => (r.bind (·.modified)).any (· ≤ date)
    | .ifRange => q.method = .get && q.range.any fun sent => r.any (!sent.holds ·)

def fields : List Field := [.ifMatch, .ifUnmodifiedSince, .ifNoneMatch, .ifModifiedSince, .ifRange]

def respond (absent reads ranged : Bool) : Option Field → Outcome
  | some .ifMatch | some .ifUnmodifiedSince => .failed
  | some .ifNoneMatch => if reads then .notModified else .failed
  | some .ifModifiedSince => .notModified
  | some .ifRange => .perform
  | none => if absent then .notFound else if ranged then .sendRange else .perform

def evaluate (request : Request) (resource : Option Resource) : Decision :=
  let cause := fields.find? (unmet request resource)
  ⟨respond (missing request resource) request.reads request.ranged cause, cause⟩

/-! ## Tests -/

#guard evaluate ⟨.put, none, none, some ⟨true, []⟩, none, none⟩ none = ⟨.perform, none⟩
#guard evaluate ⟨.get, none, none, none, some 5, none⟩ (some ⟨none, some 5, true⟩) =
  ⟨.notModified, some .ifModifiedSince⟩

/-! ## Precondition -/

def Pre (_request : Request) (_resource : Option Resource) : Prop := True

/-! ## Properties -/

def Field.step : Field → Nat
  | .ifMatch => 1 | .ifUnmodifiedSince => 2 | .ifNoneMatch => 3 | .ifModifiedSince => 4 | .ifRange => 5

/-- The resource is not in the state that the client requires. -/
def changed (no : Field → Bool) : Bool := no .ifMatch || no .ifUnmodifiedSince

private def table (a b c d e : Bool) : Field → Bool
  | .ifMatch => a | .ifUnmodifiedSince => b | .ifNoneMatch => c | .ifModifiedSince => d | .ifRange => e

private theorem by_table {P : (Field → Bool) → Prop} (h : ∀ a b c d e, P (table a b c d e)) (no) : P no := by
  have e : no = table (no .ifMatch) (no .ifUnmodifiedSince) (no .ifNoneMatch) (no .ifModifiedSince) (no .ifRange) :=
    funext fun f => by cases f <;> rfl
  rw [e]
  exact h _ _ _ _ _

private theorem ignored {q r} (h : missing q r) : fields.find? (unmet q r) = none :=
  List.find?_eq_none.2 fun _ _ => by simp [unmet, h]

private theorem only_reads {q r} (h : unmet q r .ifModifiedSince) : q.reads := by
  simp only [unmet, Bool.and_eq_true] at h
  exact h.2.1.1

theorem cause_is_unmet (request : Request) (resource : Option Resource) :
    (evaluate request resource).cause.all (unmet request resource) := by
  simp only [evaluate]
  generalize unmet request resource = no
  revert no
  exact by_table (by decide)

theorem no_earlier_field_is_unmet (request : Request) (resource : Option Resource) :
    ∀ f ∈ fields, unmet request resource f → (evaluate request resource).cause.any (·.step ≤ f.step) := by
  simp only [evaluate]
  generalize unmet request resource = no
  revert no
  exact by_table (by decide)

theorem absence_comes_before_any_condition (request : Request) (resource : Option Resource) :
    (evaluate request resource).outcome = .notFound ↔ missing request resource := by
  simp only [evaluate]
  cases h : missing request resource
  · generalize fields.find? _ = cause, request.reads = a, request.ranged = b
    revert a b
    rcases cause with _ | _ | _ | _ | _ | _ <;> decide
  · rw [ignored h]
    exact iff_of_true rfl rfl

theorem fails_on_a_change_or_a_clashing_write (request : Request) (resource : Option Resource) :
    (evaluate request resource).outcome = .failed ↔
      (changed (unmet request resource) || !request.reads && unmet request resource .ifNoneMatch) := by
  simp only [evaluate]
  generalize unmet request resource = no, missing request resource = m, request.reads = a, request.ranged = b
  revert no
  exact by_table (by revert m a b; decide)

theorem not_modified_only_for_a_current_read (request : Request) (resource : Option Resource) :
    (evaluate request resource).outcome = .notModified ↔
      (request.reads && !changed (unmet request resource) &&
        (unmet request resource .ifNoneMatch || unmet request resource .ifModifiedSince)) := by
  have h := @only_reads request resource
  revert h
  simp only [evaluate]
  generalize unmet request resource = no, missing request resource = m, request.reads = a, request.ranged = b
  revert no
  exact by_table (by revert m a b; decide)

theorem range_needs_every_condition (request : Request) (resource : Option Resource) :
    (evaluate request resource).outcome = .sendRange ↔
      (request.ranged && !missing request resource && !fields.any (unmet request resource)) := by
  simp only [evaluate]
  generalize unmet request resource = no, missing request resource = m, request.reads = a, request.ranged = b
  revert no
  exact by_table (by revert m a b; decide)

/-! ## Postcondition and correctness -/

structure Post (request : Request) (resource : Option Resource) (result : Decision) : Prop where
  cause_is_unmet :
    result.cause.all (unmet request resource)
  no_earlier_field_is_unmet :
    ∀ f ∈ fields, unmet request resource f → result.cause.any (·.step ≤ f.step)
  absence_comes_before_any_condition :
    result.outcome = .notFound ↔ missing request resource
  fails_on_a_change_or_a_clashing_write :
    result.outcome = .failed ↔
      (changed (unmet request resource) || !request.reads && unmet request resource .ifNoneMatch)
  not_modified_only_for_a_current_read :
    result.outcome = .notModified ↔
      (request.reads && !changed (unmet request resource) &&
        (unmet request resource .ifNoneMatch || unmet request resource .ifModifiedSince))
  range_needs_every_condition :
    result.outcome = .sendRange ↔
      (request.ranged && !missing request resource && !fields.any (unmet request resource))

theorem correct (request : Request) (resource : Option Resource) (_ : Pre request resource) :
    Post request resource (evaluate request resource) :=
  ⟨cause_is_unmet request resource, no_earlier_field_is_unmet request resource,
    absence_comes_before_any_condition request resource, fails_on_a_change_or_a_clashing_write request resource,
    not_modified_only_for_a_current_read request resource, range_needs_every_condition request resource⟩

private theorem same_outcome {a b : Outcome} : (a = .notFound ↔ b = .notFound) → (a = .failed ↔ b = .failed) →
    (a = .notModified ↔ b = .notModified) → (a = .sendRange ↔ b = .sendRange) → a = b := by
  cases a <;> cases b <;> decide

private theorem no_later {q r a b} (h : Post q r a) (k : Post q r b) :
    a.cause.all fun f => b.cause.any (·.step ≤ f.step) := by
  have bad := h.cause_is_unmet
  generalize a.cause = cause at bad
  cases cause with
  | none => rfl
  | some f => exact k.no_earlier_field_is_unmet f (by cases f <;> decide) bad

private theorem same_cause {a b : Option Field} : (a.all fun f => b.any (·.step ≤ f.step)) →
    (b.all fun f => a.any (·.step ≤ f.step)) → a = b := by
  rcases a with _ | _ | _ | _ | _ | _ <;> rcases b with _ | _ | _ | _ | _ | _ <;> decide

theorem unique (request : Request) (resource : Option Resource) (result : Decision) (valid : Pre request resource)
    (h : Post request resource result) : result = evaluate request resource := by
  have k := correct request resource valid
  generalize evaluate request resource = other at k
  show Decision.mk result.outcome result.cause = ⟨other.outcome, other.cause⟩
  rw [same_cause (no_later h k) (no_later k h), same_outcome
    (h.absence_comes_before_any_condition.trans k.absence_comes_before_any_condition.symm)
    (h.fails_on_a_change_or_a_clashing_write.trans k.fails_on_a_change_or_a_clashing_write.symm)
    (h.not_modified_only_for_a_current_read.trans k.not_modified_only_for_a_current_read.symm)
    (h.range_needs_every_condition.trans k.range_needs_every_condition.symm)]

/-! ## Imperative version -/

def evaluateImp (request : Request) (resource : Option Resource) : Decision := Id.run do
  let cause := fields.find? (unmet request resource)
  return ⟨respond (missing request resource) request.reads request.ranged cause, cause⟩

#guard evaluateImp ⟨.get, none, none, none, none, none⟩ none = ⟨.notFound, none⟩

theorem imp_eq (request : Request) (resource : Option Resource) :
    evaluateImp request resource = evaluate request resource := rfl

end HttpPreconditions
