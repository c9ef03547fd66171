-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CorsPreflight

/-! ## Implementation -/

abbrev Text := List Char

structure Policy where
  origins : List Text
  anyOrigin : Bool
  credentials : Bool
  methods : List Text
  headers : List Text

structure Preflight where
  method : Text
  headers : List Text

structure Grant where
  origin : Text
  credentials : Bool
  method : Option Text
  headers : List Text
  deriving DecidableEq

def nullOrigin : Text := ['n', 'u', 'l', 'l']

def simpleMethods : List Text := [['G', 'E', 'T'], ['H', 'E', 'A', 'D'], ['P', 'O', 'S', 'T']]

def admitted (policy : Policy) (origin : Text) : Bool :=
  origin ∈ policy.origins ∨ policy.anyOrigin ∧ origin ≠ nullOrigin

def permitted (policy : Policy) (p : Preflight) : Bool :=
  p.method ∉ [['C', 'O', 'N', 'N', 'E', 'C', 'T'], ['T', 'R', 'A', 'C', 'E']] &&
    p.method ∈ simpleMethods ++ policy.methods && p.headers.all (· ∈ policy.headers)

def grant (policy : Policy) (preflight : Option Preflight) (origin : Text) : Grant :=
  let credentials : Bool := policy.credentials ∧ origin ≠ nullOrigin ∧ (origin ∈ policy.origins ∨ preflight.isSome)
  ⟨if credentials ∨ origin ∈ policy.origins then origin else ['*'], credentials,
    preflight.map (·.method), (preflight.map (·.headers)).getD []⟩

def corsHeaders (policy : Policy) (origin : Option Text) (preflight : Option Preflight) : Option Grant :=
  (origin.filter fun o => admitted policy o && preflight.all (permitted policy)).map (grant policy preflight)

/-! ## Tests -/

#guard corsHeaders ⟨[['a']], true, true, [], []⟩ (some ['a']) none = some ⟨['a'], true, none, []⟩
#guard corsHeaders ⟨[['a']], true, true, [], []⟩ (some ['b']) none = some ⟨['*'], false, none, []⟩

/-! ## Precondition -/

def Pre (_policy : Policy) (_origin : Option Text) (_preflight : Option Preflight) : Prop := True

/-! ## Properties -/

/-- The grant has no credentials, or names an origin that may have them. -/
def confined (policy : Policy) (g : Grant) : Bool :=
  !g.credentials || (g.origin ∈ policy.origins && g.origin ≠ nullOrigin)

private theorem granted {origin : Option Text} {ok : Text → Bool} {f : Text → Grant} {g}
    (h : g ∈ (origin.filter ok).map f) : ∃ o, origin = some o ∧ f o = g := by
  obtain ⟨o, kept, e⟩ := Option.map_eq_some_iff.1 h
  exact ⟨o, (Option.filter_eq_some_iff.1 kept).1, e⟩

/-- A preflight from an origin that is not listed has that origin reflected, with credentials. -/
theorem insecure : ∃ (policy : Policy) (origin : Option Text) (preflight : Option Preflight),
    Pre policy origin preflight ∧ ¬ ∀ g ∈ corsHeaders policy origin preflight, confined policy g = true :=
  ⟨⟨[], true, true, [], []⟩, some ['e'], some ⟨['G', 'E', 'T'], []⟩, trivial, by decide⟩

theorem ordinary_requests_are_confined (policy : Policy) (origin : Option Text) (preflight : Option Preflight) :
    preflight = none → ∀ g ∈ (corsHeaders policy origin preflight), confined policy g = true := by
  rintro rfl
  intro g m
  obtain ⟨o, rfl, rfl⟩ := granted m
  grind [confined, grant]

theorem granted_iff (policy : Policy) (origin : Option Text) (preflight : Option Preflight) :
    (corsHeaders policy origin preflight).isSome = true ↔
      (∃ o ∈ origin, admitted policy o = true) ∧ ∀ p ∈ preflight, permitted policy p = true := by
  cases origin <;> cases preflight <;> simp [corsHeaders, Option.isSome_filter]

theorem credentials_iff (policy : Policy) (origin : Option Text) (preflight : Option Preflight) :
    ∀ g ∈ (corsHeaders policy origin preflight), ∀ o ∈ origin,
      (g.credentials = true ↔ policy.credentials = true ∧ o ≠ nullOrigin ∧ (o ∈ policy.origins ∨ preflight.isSome = true)) := by
  intro g m
  obtain ⟨o, rfl, rfl⟩ := granted m
  intro _ e
  cases e
  simp only [grant, decide_eq_true_eq]

theorem names_the_origin_or_a_wildcard (policy : Policy) (origin : Option Text) (preflight : Option Preflight) :
    ∀ g ∈ (corsHeaders policy origin preflight), ∀ o ∈ origin,
      g.origin = if g.credentials = true ∨ o ∈ policy.origins then o else ['*'] := by
  intro g m
  obtain ⟨o, rfl, rfl⟩ := granted m
  intro _ e
  cases e
  rfl

theorem repeats_just_what_was_asked (policy : Policy) (origin : Option Text) (preflight : Option Preflight) :
    ∀ g ∈ (corsHeaders policy origin preflight),
      g.method = preflight.map (·.method) ∧ g.headers = (preflight.map (·.headers)).getD [] := by
  intro g m
  obtain ⟨o, rfl, rfl⟩ := granted m
  exact ⟨rfl, rfl⟩

/-! ## Postcondition and correctness -/

structure Post (policy : Policy) (origin : Option Text) (preflight : Option Preflight) (result : Option Grant) : Prop where
  ordinary_requests_are_confined :
    preflight = none → ∀ g ∈ result, confined policy g = true
  granted_iff :
    result.isSome = true ↔
      (∃ o ∈ origin, admitted policy o = true) ∧ ∀ p ∈ preflight, permitted policy p = true
  credentials_iff :
    ∀ g ∈ result, ∀ o ∈ origin,
      (g.credentials = true ↔ policy.credentials = true ∧ o ≠ nullOrigin ∧ (o ∈ policy.origins ∨ preflight.isSome = true))
  names_the_origin_or_a_wildcard :
    ∀ g ∈ result, ∀ o ∈ origin,
      g.origin = if g.credentials = true ∨ o ∈ policy.origins then o else ['*']
  repeats_just_what_was_asked :
    ∀ g ∈ result,
      g.method = preflight.map (·.method) ∧ g.headers = (preflight.map (·.headers)).getD []

theorem correct (policy : Policy) (origin : Option Text) (preflight : Option Preflight) (_ : Pre policy origin preflight) :
    Post policy origin preflight (corsHeaders policy origin preflight) :=
  ⟨ordinary_requests_are_confined policy origin preflight,
    granted_iff policy origin preflight,
    credentials_iff policy origin preflight,
    names_the_origin_or_a_wildcard policy origin preflight,
    repeats_just_what_was_asked policy origin preflight⟩

theorem unique (policy : Policy) (origin : Option Text) (preflight : Option Preflight) (result : Option Grant)
    (valid : Pre policy origin preflight) (h : Post policy origin preflight result) :
    result = corsHeaders policy origin preflight := by
  have k := correct policy origin preflight valid
  generalize corsHeaders policy origin preflight = other at k
  have both := h.granted_iff.trans k.granted_iff.symm
  rcases result with _ | a <;> rcases other with _ | b
  · rfl
  · cases both.2 rfl
  · cases both.1 rfl
  obtain ⟨o, m, _⟩ := (h.granted_iff.1 rfl).1
  have credentials := Bool.eq_iff_iff.2 ((h.credentials_iff a rfl o m).trans (k.credentials_iff b rfl o m).symm)
  have named : a.origin = b.origin := by
    rw [h.names_the_origin_or_a_wildcard a rfl o m, k.names_the_origin_or_a_wildcard b rfl o m, credentials]
  have p := h.repeats_just_what_was_asked a rfl
  have q := k.repeats_just_what_was_asked b rfl
  show some (Grant.mk a.origin a.credentials a.method a.headers) = _
  rw [named, credentials, p.1, p.2, ← q.1, ← q.2]

/-! ## Imperative version -/

def corsHeadersImp (policy : Policy) (origin : Option Text) (preflight : Option Preflight) : Option Grant := Id.run do
  let some o := origin | return none
  if admitted policy o && preflight.all (permitted policy) then return some (grant policy preflight o)
  return none

#guard corsHeadersImp ⟨[], true, true, [], []⟩ (some nullOrigin) none = none

theorem imp_eq (policy : Policy) (origin : Option Text) (preflight : Option Preflight) :
    corsHeadersImp policy origin preflight = corsHeaders policy origin preflight := by
  cases origin with
  | none => rfl
  | some o =>
    simp only [corsHeadersImp, corsHeaders, Option.filter_some]
    split <;> rfl

end CorsPreflight
