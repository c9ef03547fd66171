-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace PolicyConditions

/-! ## Implementation -/

inductive Condition where
  | equals (name value : Int)
  | not (inner : Condition)
  | allOf (left right : Condition)
  | anyOf (left right : Condition)

abbrev Attributes := List (Int × Int)

structure Statement where
  deny : Bool
  condition : Condition

inductive Decision | denied | allowed | noMatch
  deriving DecidableEq

def both : Option Bool → Option Bool → Option Bool
  | some false, _ | _, some false => some false
  | some true, some true => some true
  | _, _ => none

def either : Option Bool → Option Bool → Option Bool
  | some true, _ | _, some true => some true
  | some false, some false => some false
  | _, _ => none

def truth (known : Attributes) : Condition → Option Bool
  | .equals name value => (known.lookup name).map (· == value)
  | .not inner => (truth known inner).map (!·)
  | .allOf left right => both (truth known left) (truth known right)
  | .anyOf left right => either (truth known left) (truth known right)

def Statement.denies (s : Statement) (known : Attributes) : Bool := s.deny && truth known s.condition != some false

def Statement.allows (s : Statement) (known : Attributes) : Bool := !s.deny && truth known s.condition == some true

def Statement.gives (s : Statement) (known : Attributes) : Decision → Bool
  | .denied => s.denies known
  | .allowed => s.allows known
  | .noMatch => false

def reasons (policy : List Statement) (known : Attributes) (d : Decision) : List Nat :=
  (policy.zipIdx.filter (·.1.gives known d)).map (·.2)

def authorize (policy : List Statement) (known : Attributes) : Decision × List Nat :=
  let d : Decision :=
    if policy.any (·.denies known) then .denied else if policy.any (·.allows known) then .allowed else .noMatch
  (d, reasons policy known d)

/-! ## Tests -/

#guard authorize [⟨false, .equals 1 5⟩, ⟨true, .not (.equals 2 0)⟩] [(1, 5)] = (.denied, [1])
#guard authorize [⟨false, .anyOf (.equals 2 0) (.equals 1 5)⟩] [(1, 5)] = (.allowed, [0])

/-! ## Precondition -/

def Pre (_policy : List Statement) (_known : Attributes) : Prop := True

/-! ## Properties -/

/-- The truth of a condition in two-valued logic, where an attribute that is not listed equals no value. -/
def holds (world : Attributes) : Condition → Bool
  | .equals name value => world.lookup name == some value
  | .not inner => !holds world inner
  | .allOf left right => holds world left && holds world right
  | .anyOf left right => holds world left || holds world right

def permitted (policy : List Statement) (world : Attributes) : Bool :=
  !policy.any (fun s => s.deny && holds world s.condition) && policy.any fun s => !s.deny && holds world s.condition

theorem denied_iff (policy : List Statement) (known : Attributes) :
    (authorize policy known).1 = .denied ↔ policy.any (·.denies known) = true := by
  simp only [authorize]
  cases policy.any (·.denies known) <;> cases policy.any (·.allows known) <;> decide

theorem allowed_iff (policy : List Statement) (known : Attributes) : (authorize policy known).1 = .allowed ↔
    policy.any (·.denies known) = false ∧ policy.any (·.allows known) = true := by
  simp only [authorize]
  cases policy.any (·.denies known) <;> cases policy.any (·.allows known) <;> decide

theorem names_the_deciding_statements (policy : List Statement) (known : Attributes) :
    (authorize policy known).2 = reasons policy known (authorize policy known).1 := rfl

private theorem truth_sound (known hidden : Attributes) (c : Condition) :
    (truth known c).all (· == holds (known ++ hidden) c) = true := by
  induction c with
  | equals name value =>
    simp only [truth, holds, List.lookup_append]
    cases known.lookup name <;> simp
  | not inner ih =>
    revert ih
    simp only [truth, holds]
    cases holds (known ++ hidden) inner <;> rcases truth known inner with _ | _ | _ <;> decide
  | allOf left right a b | anyOf left right a b =>
    revert a b
    simp only [truth, holds]
    generalize holds (known ++ hidden) left = p, holds (known ++ hidden) right = q
    revert p q
    rcases truth known left with _ | _ | _ <;> rcases truth known right with _ | _ | _ <;> decide

theorem fails_closed (policy : List Statement) (known hidden : Attributes) :
    (authorize policy known).1 = .allowed → permitted policy (known ++ hidden) = true := by
  have each (s : Statement) : ((s.deny && holds (known ++ hidden) s.condition) = true → s.denies known = true) ∧
      (s.allows known = true → (!s.deny && holds (known ++ hidden) s.condition) = true) := by
    have sound := truth_sound known hidden s.condition
    revert sound
    simp only [Statement.denies, Statement.allows]
    generalize s.deny = d, holds (known ++ hidden) s.condition = p
    revert d p
    rcases truth known s.condition with _ | _ | _ <;> decide
  rw [allowed_iff, permitted, Bool.and_eq_true, Bool.not_eq_true', List.any_eq_false, List.any_eq_false,
    List.any_eq_true, List.any_eq_true]
  exact fun ⟨free, s, m, h⟩ => ⟨fun t n k => free t n ((each t).1 k), s, m, (each s).2 h⟩

/-! ## Postcondition and correctness -/

structure Post (policy : List Statement) (known : Attributes) (r : Decision × List Nat) : Prop where
  denied_iff : r.1 = .denied ↔ policy.any (·.denies known) = true
  allowed_iff : r.1 = .allowed ↔ policy.any (·.denies known) = false ∧ policy.any (·.allows known) = true
  names_the_deciding_statements : r.2 = reasons policy known r.1

theorem correct (policy : List Statement) (known : Attributes) (_ : Pre policy known) :
    Post policy known (authorize policy known) :=
  ⟨denied_iff policy known, allowed_iff policy known, names_the_deciding_statements policy known⟩

theorem unique (policy : List Statement) (known : Attributes) (r : Decision × List Nat) (valid : Pre policy known)
    (h : Post policy known r) : r = authorize policy known := by
  have k := correct policy known valid
  generalize authorize policy known = s at k
  have decision : r.1 = s.1 := by
    have a := h.denied_iff.trans k.denied_iff.symm
    have b := h.allowed_iff.trans k.allowed_iff.symm
    revert a b
    cases r.1 <;> cases s.1 <;> decide
  exact Prod.ext decision (by rw [h.names_the_deciding_statements, k.names_the_deciding_statements, decision])

/-! ## Imperative version -/

def authorizeImp (policy : List Statement) (known : Attributes) : Decision × List Nat := Id.run do
  if policy.any (·.denies known) then return (.denied, reasons policy known .denied)
  if policy.any (·.allows known) then return (.allowed, reasons policy known .allowed)
  return (.noMatch, reasons policy known .noMatch)

#guard authorizeImp [⟨false, .not (.equals 2 0)⟩] [] = (.noMatch, [])

theorem imp_eq (policy : List Statement) (known : Attributes) : authorizeImp policy known = authorize policy known := by
  simp only [authorizeImp, authorize]
  cases policy.any (·.denies known) <;> cases policy.any (·.allows known) <;> rfl

end PolicyConditions
