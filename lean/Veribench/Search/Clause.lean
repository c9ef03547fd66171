import Veribench.Search.Inventory
import Veribench.Spec.Plan
import Veribench.Spec.Witness

/-! Turns the stated theorems into clauses about the functions under test, and reports what sort each one is. -/

namespace Veribench
open Lean Meta

structure Clause where
  claim : Expr
  plans : Plans
  /-- Per hypothesis on the input: the claim that it follows from those before it. -/
  watches : Array Expr
  /-- It is a consequence of two others, added only because it is easier to evaluate. -/
  isDerived : Bool := false
  deriving Inhabited

initialize clauses : IO.Ref (Array Clause) ← IO.mkRef #[]
/-- How each definition under test is written. -/
initialize testedCode : IO.Ref (Array (Nat × Code)) ← IO.mkRef #[]

structure HypothesisFacts where
  text : String
  /-- It only says which values of a helper variable to try. -/
  generates : Bool
  /-- It only keeps some input's size below this. -/
  sizeLimit : Option String
  deriving ToJson

structure ClauseFacts where
  «theorem» : Nat
  text : String
  hooks : Array Nat
  conclusion : Nat := 0
  premises : Array Nat := #[]
  /-- The definitions whose loops it has in it, and those of which it is one equation. -/
  sharesCode : Array Nat := #[]
  repeatsEquation : Array Nat := #[]
  reachesCode : Bool := false
  /-- Its form could not be analysed, so it may be a copy of the code. -/
  isUnread : Bool := false
  /-- It makes more than one call. -/
  relatesCalls : Bool := false
  hasAlternatives : Bool := false
  recurrence : Bool := false
  givesAnswerByLoop : Bool := false
  equates : Option (Nat × Nat) := none
  statesUniqueness : Bool := false
  existential : Bool := false
  searchesOpenly : Bool := false
  /-- It has no variables: it is about single examples. -/
  ground : Bool := false
  hypotheses : Array HypothesisFacts := #[]
  gap : Option String := none
  deriving ToJson

structure VersionFacts where
  definition : Nat
  /-- A loop-free formula, which a statement may use as a specification of another version. That version's own body is none. -/
  formula : Bool
  deriving ToJson

structure Prepared where
  clauses : Array ClauseFacts
  versions : Array VersionFacts
  deriving ToJson

/-- What all the clauses of one file share. -/
private structure Preparation where
  file : StoredFile
  codes : Array (Nat × Code)
  numbering : IO.Ref (Std.HashMap Expr Nat)
  willRun : Bool

private def shown (claim : Expr) : MetaM String := do
  let text ← withinBudget Budget.lookup do ppExpr (← unhook claim fun _ => true)
  return (((text.toOption.map (·.pretty 100000)).getD "?").take 1000).copy

private def Code.isFormula (code : Code) : Bool := !code.hasLoop && !code.isImperative

private def addClause (shared : Preparation) (position : Nat) (claim : Expr) (whole : Option String) :
    MetaM ClauseFacts := do
  let hooks ← hooksIn claim
  let basic : ClauseFacts :=
    { «theorem» := position, text := ← shown claim, hooks, conclusion := 2 ^ 32 + (← clauses.get).size
      statesUniqueness := ← statesUniqueness claim }
  let sorted ← withinBudget Budget.analysis do
    if let some why := whole then throwError why
    let unfolded ← unfoldClause claim
    let (conclusion, premises) ← fingerprintOf unfolded shared.numbering
    let versionsWhere (test : Expr → Nat → Code → MetaM Bool) : MetaM (Array Nat) :=
      (·.map (·.1)) <$> shared.codes.filterM fun (version, code) => hooks.anyM fun index => do
        pure ((← entryOf index) == (← entryOf version)) <&&> test unfolded index code
    return { basic with
      conclusion, premises, equates := ← equatedVersions claim
      ground := !(claim.find? fun part => part.isLambda || part.isForall).isSome
      sharesCode := ← versionsWhere sharesCode, repeatsEquation := ← versionsWhere repeatsEquation
      reachesCode := ← reachesCode claim, relatesCalls := (hookCallsIn claim).size > 1
      givesAnswerByLoop := ← givesAnswerByLoop unfolded
      recurrence := ← hooks.anyM (isRecurrence unfolded) : ClauseFacts }
  let analysed ← withinBudget Budget.analysis do
    let facts ← ofExcept sorted
    unless shared.willRun do return (facts, { claim, plans := {}, watches := #[] })
    let proof := (shared.file.theorems[position]!.value? (allowOpaque := true)).getD claim
    let aimedAt := if hooks.isEmpty then shared.codes.map (·.1) else hooks
    let (_, { plans, watches, generators, .. }) ←
      (planClause claim proof aimedAt).run shared.file.declaredAxioms |>.run {}
    let hypotheses : Array HypothesisFacts :=
      watches.mapIdx fun id { text, sizeLimit, .. } =>
        { text, generates := generators.contains id, sizeLimit := sizeLimit.map toString }
    let facts := { facts with
      existential := plans.existential, searchesOpenly := plans.searchesOpenly, gap := plans.gap, hypotheses
      hasAlternatives := plans.hasAlternatives }
    return (facts, ({ claim, plans, watches := watches.map (·.redundancy) } : Clause))
  let (facts, clause) := match analysed with
    | .ok result => result
    | .error why => ({ sorted.toOption.getD { basic with isUnread := true } with gap := why }, { claim, plans := {}, watches := #[] })
  clauses.modify (·.push clause)
  return facts

/-- Equating a version with a different, loop-free formula also states that formula of it. -/
private def formulasStated (shared : Preparation) (claim : Expr) (versions : Nat × Nat) : MetaM (Array Expr) := do
  let code (index : Nat) := (shared.codes.find? (·.1 == index)).map (·.2)
  let (some left, some right) := (code versions.1, code versions.2) | return #[]
  if left.isImperative || right.isImperative || left.body == right.body then return #[]
  #[(versions.1, left), (versions.2, right)].filterMapM fun (index, code) => do
    unless code.isFormula do return none
    let all ← definitions.get
    unfoldOwn (← unhook claim (· == index)) (· == all[index]!.name)

/-- The type that the definitions under test were given for their type variables. -/
private def elementType : IO Expr :=
  return ((← hookedDefinitions).findSome? fun (_, definition) => definition.element).getD (mkConst ``Int)

/--
`wanted` are the theorems to read; the `unproved` among them are evaluated in full, since any part may be false.
Unless they `willRun`, the clauses are only read.
-/
unsafe def prepareClauses (file : StoredFile) (tested : Array (Nat × Nat)) (wanted unproved : Array Nat)
    (willRun : Bool) : MetaM Prepared := do
  hooked.set tested
  addHooks (tested.map (·.1))
  let codes ← tested.mapM fun (index, _) =>
    return (index, ← ofExcept (← withinBudget Budget.analysis (Code.read index)))
  testedCode.set codes
  let shared : Preparation := { file, codes, willRun, numbering := ← IO.mkRef {} }
  let mut facts := #[]
  for position in wanted do
    let info := file.theorems[position]!
    let statement := info.instantiateTypeLevelParams (info.levelParams.map fun _ => 0)
    unless ← mentionsHook statement do continue
    match ← withinBudget Budget.analysis do conjunctsOf (← asClaim (← specialise statement (← elementType))) with
    | .error why => facts := facts.push (← addClause shared position statement why)
    | .ok conjuncts => for claim in conjuncts do
      unless unproved.contains position || (← mentionsHook claim) do continue
      let clause ← addClause shared position claim none
      facts := facts.push clause
      for formula in ← clause.equates.elim (pure #[]) (formulasStated shared claim) do
        facts := facts.push (← addClause shared position formula none)
  if willRun then link
  let env ← getEnv
  let isPartOfAnother (definition : Nat) (code : Code) := !(sequenceWork env code.body).isEmpty &&
    codes.any fun (other, whole) => other != definition && containsTerm whole.body code.body.getLambdaBody
  let versions := codes.map fun (definition, code) => { definition, formula := code.isFormula && !isPartOfAnother definition code }
  return { clauses := facts, versions }

end Veribench
