-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace XmlEntities

/-! ## Implementation -/

abbrev Name := List Char

inductive Part where
  | characters (text : List Char)
  | reference (name : Name)
  deriving DecidableEq

structure Declaration where
  name : Name
  parts : List Part
  deriving DecidableEq

inductive Status | expanded | undeclared | tooLong
  deriving DecidableEq

structure Result where
  status : Status
  size : Nat
  text : Option (List Char)
  deriving DecidableEq

def withPredefined (declarations : List Declaration) : List Declaration :=
  ⟨['l', 't'], [.characters ['<']]⟩ :: ⟨['g', 't'], [.characters ['>']]⟩ :: declarations

def known (scope : List Declaration) (parts : List Part) : Bool :=
  parts.all fun
    | .characters _ => true
    | .reference name => scope.any (·.name = name)

/-- Every reference has a declaration before it. -/
def complete (scope : List Declaration) (body : List Part) : Bool :=
  scope.zipIdx.all (fun p => known (scope.take p.2) p.1.parts) && known scope body

def measure (sizes : List (Name × Nat)) (parts : List Part) : Nat :=
  (parts.map fun
    | .characters text => text.length
    | .reference name => (sizes.lookup name).getD 0).sum

def write (texts : List (Name × List Char)) (parts : List Part) : List Char :=
  parts.flatMap fun
    | .characters text => text
    | .reference name => (texts.lookup name).getD []

def addSize (sizes : List (Name × Nat)) (d : Declaration) := (d.name, measure sizes d.parts) :: sizes

def addText (texts : List (Name × List Char)) (d : Declaration) := (d.name, write texts d.parts) :: texts

def conclude (scope : List Declaration) (body : List Part) (limit : Int) (size : Nat) : Result :=
  if !complete scope body then ⟨.undeclared, size, none⟩
  else if limit < size then ⟨.tooLong, size, none⟩
  else ⟨.expanded, size, some (write (scope.foldl addText []) body)⟩

def expand (declarations : List Declaration) (body : List Part) (limit : Int) : Result :=
  let scope := withPredefined declarations
  conclude scope body limit (measure (scope.foldl addSize []) body)

/-! ## Tests -/

#guard expand [⟨['a'], [.characters ['h'], .reference ['g', 't']]⟩] [.reference ['a'], .reference ['a']] 4 =
  ⟨.expanded, 4, some "h>h>".toList⟩
#guard expand [⟨['a'], [.reference ['a']]⟩] [] 9 = ⟨.undeclared, 0, none⟩

/-! ## Precondition -/

def Pre (declarations : List Declaration) (body : List Part) (_limit : Int) : Prop :=
  declarations.length ≤ 4 ∧ body.length ≤ 4 ∧ ∀ d ∈ declarations, d.parts.length ≤ 4

/-! ## Properties -/

def substitute (d : Declaration) (parts : List Part) : List Part :=
  parts.flatMap fun part => if part = .reference d.name then d.parts else [part]

/-- The characters that are left when each declaration, from the last to the first, is put in for its name. -/
def meaning (scope : List Declaration) (body : List Part) : List Char :=
  (scope.foldr substitute body).flatMap fun
    | .characters text => text
    | .reference _ => []

private theorem write_substitute (texts d parts) : write (addText texts d) parts = write texts (substitute d parts) := by
  rw [write, write, substitute, List.flatMap_assoc]
  refine congrArg (List.flatMap · parts) (funext fun part => ?_)
  cases part with
  | characters text => simp
  | reference name =>
    by_cases h : name = d.name
    · simp [addText, write, h]
    · simp [addText, List.lookup_cons, h, beq_false_of_ne h]

private theorem write_meaning (scope body) : write (List.foldl addText [] scope) body = meaning scope body := by
  have any (texts) : write (scope.foldl addText texts) body = write texts (scope.foldr substitute body) := by
    induction scope generalizing texts with
    | nil => rfl
    | cons d later ih => rw [List.foldl_cons, ih, write_substitute, List.foldr_cons]
  exact any []

private theorem measure_meaning (scope body) :
    measure (List.foldl addSize [] scope) body = (meaning scope body).length := by
  rw [← write_meaning]
  refine List.foldl_rel (r := fun sizes texts => ∀ parts, measure sizes parts = (write texts parts).length)
    (fun parts => ?_) (fun d _ sizes texts ih parts => ?_) body
  all_goals
    rw [measure, write, List.length_flatMap]
    refine congrArg List.sum (List.map_congr_left fun part _ => ?_)
  · cases part <;> rfl
  · cases part with
    | characters text => rfl
    | reference name =>
      simp only [addSize, addText, List.lookup_cons]
      cases name == d.name
      · simpa [measure, write] using ih [.reference name]
      · exact ih d.parts

theorem stays_within_the_limit (declarations : List Declaration) (body : List Part) (limit : Int) :
    ∀ text ∈ (expand declarations body limit).text, (text.length : Int) ≤ limit := by
  simp only [expand, conclude, measure_meaning, write_meaning]
  grind

theorem size_is_a_length (declarations : List Declaration) (body : List Part) (limit : Int) :
    (expand declarations body limit).size = (meaning (withPredefined declarations) body).length := by
  simp only [expand, conclude, measure_meaning, apply_ite Result.size, ite_self]

theorem refuses_forward_references (declarations : List Declaration) (body : List Part) (limit : Int) :
    (expand declarations body limit).status = .undeclared ↔ complete (withPredefined declarations) body = false := by
  grind [expand, conclude]

theorem expands_all_that_fits (declarations : List Declaration) (body : List Part) (limit : Int) :
    (expand declarations body limit).status = .expanded ↔
      complete (withPredefined declarations) body ∧ ((expand declarations body limit).size : Int) ≤ limit := by
  grind [expand, conclude]

theorem text_is_by_substitution (declarations : List Declaration) (body : List Part) (limit : Int) :
    (expand declarations body limit).text =
      if (expand declarations body limit).status = .expanded then some (meaning (withPredefined declarations) body)
      else none := by
  simp only [expand, conclude, write_meaning]
  grind

/-! ## Postcondition and correctness -/

structure Post (declarations : List Declaration) (body : List Part) (limit : Int) (r : Result) : Prop where
  stays_within_the_limit : ∀ text ∈ r.text, (text.length : Int) ≤ limit
  size_is_a_length : r.size = (meaning (withPredefined declarations) body).length
  refuses_forward_references : r.status = .undeclared ↔ complete (withPredefined declarations) body = false
  expands_all_that_fits : r.status = .expanded ↔ complete (withPredefined declarations) body ∧ (r.size : Int) ≤ limit
  text_is_by_substitution :
    r.text = if r.status = .expanded then some (meaning (withPredefined declarations) body) else none

theorem correct (declarations : List Declaration) (body : List Part) (limit : Int) (_ : Pre declarations body limit) :
    Post declarations body limit (expand declarations body limit) :=
  ⟨stays_within_the_limit _ _ _, size_is_a_length _ _ _, refuses_forward_references _ _ _, expands_all_that_fits _ _ _,
    text_is_by_substitution _ _ _⟩

private theorem same_status {a b : Status} :
    (a = .undeclared ↔ b = .undeclared) → (a = .expanded ↔ b = .expanded) → a = b := by
  cases a <;> cases b <;> decide

theorem unique (declarations : List Declaration) (body : List Part) (limit : Int) (r : Result)
    (valid : Pre declarations body limit) (h : Post declarations body limit r) : r = expand declarations body limit := by
  have k := correct declarations body limit valid
  generalize expand declarations body limit = other at k
  have size := h.size_is_a_length.trans k.size_is_a_length.symm
  have status := same_status (h.refuses_forward_references.trans k.refuses_forward_references.symm)
    (by rw [h.expands_all_that_fits, k.expands_all_that_fits, size])
  show Result.mk r.status r.size r.text = ⟨other.status, other.size, other.text⟩
  rw [h.text_is_by_substitution, k.text_is_by_substitution, size, status]

/-! ## Imperative version -/

def expandImp (declarations : List Declaration) (body : List Part) (limit : Int) : Result := Id.run do
  let scope := withPredefined declarations
  let mut sizes : List (Name × Nat) := []
  for d in scope do
    sizes := addSize sizes d
  return conclude scope body limit (measure sizes body)

#guard expandImp [] [.reference ['l', 't'], .characters ['p']] 1 = ⟨.tooLong, 2, none⟩

theorem imp_eq (declarations : List Declaration) (body : List Part) (limit : Int) :
    expandImp declarations body limit = expand declarations body limit := by
  simp [expandImp, expand]

end XmlEntities
