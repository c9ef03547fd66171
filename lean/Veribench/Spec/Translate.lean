import Veribench.Axioms
import Veribench.Spec.Choice
import Veribench.Spec.Restatement
import Veribench.Spec.Split

/-!
From a claim to its `Formula`. `∀` is read as the absence of a counterexample, so both quantifiers become
one thing: a group of variables, and conditions that some choice of them must meet.
-/

namespace Veribench
open Lean Meta

/-- A hypothesis on the input. -/
structure Watch where
  /-- The claim that it follows from those before it. -/
  redundancy : Expr
  text : String
  sizeLimit : Option Int

structure TranslateState where
  slots : Std.HashMap FVarId Slot := {}
  predicateIds : Std.HashMap Expr Nat := {}
  plans : Plans := {}
  watches : Array Watch := #[]
  /-- Those that only say which values of a helper variable to try. -/
  generators : Array Nat := #[]

/-- Reads which of the file's axioms its author wrote. -/
abbrev TranslateM := ReaderT (Array Name) (StateRefT TranslateState MetaM)

private def tried {α : Type} (action : TranslateM α) : TranslateM (Option α) := try some <$> action catch _ => pure none

private def slotOf (id : FVarId) : TranslateM Slot := modifyGet fun state =>
  match state.slots[id]? with
  | some slot => (slot, state)
  | none =>
    let slot := state.plans.slots
    (slot, { state with slots := state.slots.insert id slot, plans.slots := slot + 1 })

private def termOf (term : Expr) : TranslateM Term := do
  if let .fvar id := term then return .slot (← slotOf id)
  let (_, used) ← (term.collectFVars.run {})
  let variables ← sortFVarIds (← used.addDependencies).fvarIds
  return .code (← codeOf (variables.map .fvar) term) (← variables.mapM slotOf)

private def typedOf (term : Expr) (describe := shapeOf) : TranslateM Typed := do
  let shape ← describe (← inferType term)
  return { term := ← termOf term, shape }

private def cannotEvaluate (why : MessageData) : TranslateM Formula := do
  let why ← (← addMessageContext why).toString
  modify fun state => { state with plans.gap := state.plans.gap <|> some why }
  return .unknown

structure Condition where
  claim : Expr
  /-- The hypothesis that it is part of. Later terms may use its proof. -/
  proof : Option FVarId := none
  watch : Option Nat := none
  deriving Inhabited

structure Group where
  variables : Array Expr := #[]
  conditions : Array Condition := #[]
  /-- Terms whose values are noted once the conditions are met. -/
  observed : Array Expr := #[]

/-- Like `exposeConnective`, and also sees `¬` in `= false` and `∧` in a structure of properties. -/
def exposeFully (claim : Expr) : MetaM Expr := do
  let claim ← exposeConnective claim
  if claim.isAppOfArity ``Eq 3 && claim.appArg!.isConstOf ``false then return mkNot (.app claim.appFn! (mkConst ``true))
  let some fields ← fieldsOf? claim | return claim
  return mkAndN (fields.toList ++ [mkConst ``True])

/-- Whether the condition can be met in more than one way. -/
private def isDisjunctive (condition : Expr) : Bool :=
  condition.isArrow || condition.isAppOf ``Or || condition.isAppOf ``ite || condition.not?.any (·.isAppOf ``And)

/-- Adds to the group what it takes for `claim` to hold, or to fail. -/
partial def gather (claim : Expr) (holds : Bool) (proof : Option FVarId) (group : Group)
    (next : Group → TranslateM Formula) : TranslateM Formula := do
  let claim ← exposeFully claim
  let both (a b : Expr) := gather a holds proof group (gather b holds proof · next)
  let introduce (name : Name) (domain : Expr) (body : Expr → Expr) := withLocalDeclD name domain fun param => do
    let rest (group : Group) := gather (body param) holds proof group next
    if ← isProp domain then gather domain true param.fvarId! group rest else
    let refinement := (← tried (refinementOf param)).join.toArray.map ({ claim := · })
    rest { group with variables := group.variables.push param, conditions := group.conditions ++ refinement }
  if let (.forallE name domain body _, false) := (claim, holds) then return ← introduce name domain body.instantiate1
  match claim.getAppFn.constName, claim.getAppArgs, holds with
  | ``Not, #[inner], _ => gather inner (!holds) proof group next
  | ``And, #[a, b], true | ``Or, #[a, b], false => both a b
  | ``True, _, true | ``False, _, false => next group
  | ``Exists, #[domain, body], true =>
    introduce (if body.isLambda then body.bindingName! else `x) domain (body.beta #[·])
  | _, _, _ =>
    next { group with conditions := group.conditions.push { claim := if holds then claim else mkNot claim, proof } }

private def domainOf (hints : Array Hint) : TranslateM Domain := do
  let asInt (term : Expr) : MetaM Expr :=
    return if (← whnfR (← inferType term)).isConstOf ``Nat then mkApp (mkConst ``Int.ofNat) term else term
  match (hints[0]? : Option Hint) with
  | some (.part source path) => return .part (← typedOf source passedShapeOf) path
  | some (.root left right complete) =>
    return .root (← termOf (mkApp2 (mkConst ``Int.sub) (← asInt left) (← asInt right))) complete
  | some (.keys containers indexed) => return .keys (← containers.mapM typedOf) (← indexed.mapM typedOf)
  | _ =>
    let lower ← hints.filterMapM fun | .lower bound offset => return some (← typedOf bound, offset) | _ => pure none
    let upper ← hints.filterMapM fun | .upper bound offset => return some (← typedOf bound, offset) | _ => pure none
    return .between lower upper <|
      ← hints.filterMapM fun | .halfLine comparison _ => return some (← termOf (← mkDecide comparison)) | _ => pure none

/--
The proofs inside an atom that are about a function under test, as `(f xs).head nonEmpty` has. It claims those too.
-/
private def provisosOf (atom : Expr) : MetaM (Array Expr) := do
  let found ← IO.mkRef #[]
  atom.forEach' fun part => do
    unless ← pure (part.isApp && !part.hasLooseBVars) <&&> isProof part do return true
    let claim ← asClaim (← inferType part)
    if !(hookCallsIn claim).isEmpty then found.modify (·.push claim)
    return false
  return distinct (← found.get).reverse

/-- These can be decided from the two values, where the file's types have no `DecidableEq`. -/
private def relationsByValue : List (Name × (Value → Value → Bool)) :=
  let ofItems (holds : List Value → List Value → Bool) (a b : Value) := holds a.children.toList b.children.toList
  [(``Eq, (· == ·)), (``List.Sublist, ofItems List.isSublist), (``List.Perm, ofItems List.isPerm),
    (``List.IsPrefix, ofItems List.isPrefixOf), (``List.IsSuffix, ofItems List.isSuffixOf)]

mutual
private partial def translate (claim : Expr) : TranslateM Formula := withIncRecDepth do
  Core.checkMaxHeartbeats "translate"
  let claim ← exposeFully claim
  let search (holds : Bool) := gather claim holds none {} (arrange · #[])
  if claim.isForall then return (← search false).negate
  match_expr claim with
  | True => return .constant true
  | False => return .constant false
  | Not inner => return (← translate inner).negate
  | And _ _ => search true
  | Exists _ _ => search true
  | Or _ _ => return (← search false).negate
  | Iff a b => return .iff (← translate a) (← translate b)
  | ite _ condition _ a b => translate (mkAnd (← mkArrow condition a) (← mkArrow (mkNot condition) b))
  | dite _ condition _ a b =>
    let branch (premise body : Expr) := Expr.forallE `h premise (body.beta #[.bvar 0]) .default
    translate (mkAnd (branch condition a) (branch (mkNot condition) b))
  | _ =>
    if let some matcher ← matchMatcherApp? claim (alsoCasesOn := true) then return ← translateMatch matcher
    (← provisosOf claim).foldrM (init := ← translateAtom claim) fun proviso rest =>
      return Formula.and (← translate proviso) rest

private partial def translateMatch (matcher : MatcherApp) : TranslateM Formula := do
  let branches := matcher.alts.zip matcher.altNumParams
  let pieces : Array (Expr × Array Slot × Formula) ← branches.mapIdxM fun position (branch, count) =>
    lambdaBoundedTelescope branch count fun params body => do
      let data ← params.filterM (notM <| isProof ·)
      let report ← mkLambdaFVars params (← tagged position data)
      return (report, ← data.mapM (slotOf ·.fvarId!), ← translate (body.beta matcher.remaining))
  let motive ← lambdaTelescope matcher.motive fun params _ => mkLambdaFVars params taggedType
  let selector : MatcherApp := { matcher with motive, alts := pieces.map Prod.fst, remaining := #[] }
  return .cases (← termOf selector.toExpr) (pieces.map (·.2))

private partial def translateAtom (claim : Expr) : TranslateM Formula := do
  let (env, name) := (← getEnv, claim.getAppFn.constName)
  let isOwnPredicate := claim.getAppFn.isConst && isOwn env name
  if !isOwnPredicate then
    if let some decision ← decisionOf claim then
      return .test (← termOf (mkApp2 (mkConst ``Decidable.decide) claim decision))
  if let (some holds, true) := (relationsByValue.lookup name, claim.getAppNumArgs == 3) then
    return ← try pure (.related holds (← typedOf claim.appFn!.appArg!) (← typedOf claim.appArg!))
      catch _ => cannotEvaluate m!"`{claim}` cannot be decided"
  if (env.find? name).any (·.isInductive) || (recursiveBody? env name).isSome then return ← translateCall claim
  match ← withTransparency .all (unfoldDefinition? claim) with
  | some unfolded => translate (← asClaim unfolded)
  | none => cannotEvaluate m!"`{claim}` cannot be decided"

/-- An instance that the file supplies counts only if it is computable and rests on no `sorry` or axiom. -/
private partial def decisionOf (claim : Expr) : TranslateM (Option Expr) := do
  let .ok (.some decision) ← withinBudget Budget.lookup (trySynthInstance (mkApp (mkConst ``Decidable) claim)) | return none
  let (env, stated) := (← getEnv, claim.getUsedConstants)
  let supplied := decision.getUsedConstants.filter (!stated.contains ·)
  let isSound := trustOf env (← read) supplied stated matches .proved | .native
  let isComputable := !supplied.any (isNoncomputable env) && !supplied.contains ``Classical.propDecidable
  return if isSound && isComputable then decision else none

/-- Types, functions and instances among the arguments are fixed; the data is passed at each call. -/
private partial def translateCall (claim : Expr) : TranslateM Formula := do
  let args := claim.getAppArgs
  let shapes ← args.mapM fun arg => tried do
    guard (!(← isProof arg) && (← isClass? (← inferType arg)).isNone)
    shapeOf (← inferType arg)
  let key := mkAppN claim.getAppFn (args.zipWith (fun arg shape => if shape.isSome then mkConst `data else arg) shapes)
  let data := (args.zip shapes).filterMap fun (arg, shape) => shape.map (arg, ·)
  let id ← (← get).predicateIds[key]?.getDM do
    let id := (← get).plans.predicates.size
    if id ≥ Budget.predicates then throwError "its predicates nest too deeply"
    modify fun state => { state with
      predicateIds := state.predicateIds.insert key id, plans.predicates := state.plans.predicates.push default }
    withLocalDeclsDND (← data.mapM fun (arg, _) => return (`arg, ← inferType arg)) fun params => do
      let mut (general, used) := (claim.getAppFn, 0)
      for arg in args, shape in shapes do
        general := .app general (if shape.isSome then params[used]! else arg)
        if shape.isSome then used := used + 1
      let slots ← params.mapM (slotOf ·.fvarId!)
      let predicate := { params := slots.zip (data.map (·.2)), body := ← translate (← meaning general) }
      modify fun state => { state with plans.predicates := state.plans.predicates.set! id predicate }
    pure id
  return .call id (← data.mapM (termOf ·.1))

/-- One unfolding. An inductive predicate holds if some constructor's premises and equations do. -/
private partial def meaning (claim : Expr) : MetaM Expr := do
  let (info, levels, args) := (← getConstInfo claim.getAppFn.constName, claim.getAppFn.constLevels!, claim.getAppArgs)
  let .inductInfo type := info | do
    asClaim (((recursiveBody? (← getEnv) info.name).get!.instantiateLevelParams info.levelParams levels).beta args)
  let ways ← type.ctors.mapM fun name => do
    forallTelescope (← inferType (mkAppN (mkConst name levels) (args.extract 0 type.numParams))) fun fields result => do
      let indices := (args.zip result.getAppArgs).extract type.numParams
      let equations ← indices.mapM fun (given, pattern) => mkEq given pattern
      fields.foldrM (init := mkAndN equations.toList) fun field rest => do
        if (← isProof field) && !rest.usesFVar field.fvarId! then return mkAnd (← inferType field) rest
        mkAppM ``Exists #[← mkLambdaFVars #[field] rest]
  asClaim (ways.foldr mkOr (mkConst ``False))

/--
Binds the best-determined variable next, and checks each condition as soon as it can be.
`aims` tie patterns to the focus.
-/
partial def arrange (group : Group) (aims : Array (Expr × Expr)) : TranslateM Formula := do
  let isKnown (term : Expr) := !term.usesAnyFVar fun id =>
    group.variables.contains (.fvar id) || group.conditions.any (·.proof == id)
  let ready ← group.variables.filterM fun candidate => return isKnown (← inferType candidate)
  let aimed ← ready.findSomeM? fun candidate => do
    let hints ← aims.flatMapM fun (pattern, focus) =>
      equationHints { wanted := candidate.fvarId!, isKnown } pattern focus
    let choice ← choose candidate (hints.map (·, none))
    return if choice.rank < 2 then some choice else none
  let (checkable, waiting) := group.conditions.partition (isKnown ·.claim)
  if aimed.isNone && !checkable.isEmpty then
    let formulas ← checkable.mapM fun condition => return (condition.watch, ← translate condition.claim)
    let rest ← arrange { group with conditions := waiting } aims
    let watched := formulas.filterMap fun (watch, formula) => watch.map (·, formula)
    let plain := (formulas.filter (·.1.isNone)).foldr (.and ·.2 ·) rest
    return if watched.isEmpty then plain else .and (.watched watched) plain
  if group.variables.isEmpty then
    return ← if group.observed.isEmpty then pure (.constant true) else .observe <$> group.observed.mapM (typedOf · passedShapeOf)
  let choices ← aimed.elim (ready.mapM fun candidate => do
    let context : HintContext := { wanted := candidate.fvarId!, isKnown }
    let hints ← group.conditions.flatMapM fun condition =>
      return (← hintsFrom context condition.claim).map (·, condition.watch)
    let asKey ← keyHint context (group.conditions.map (·.claim) ++ group.observed)
    return { ← choose candidate (hints ++ asKey.toArray.map (·, none)) with spare := (hints.filter (·.1.isPlain)).filterMap (·.2) })
    (pure #[·])
  let some choice := [0, 1, 2].findSome? fun rank => choices.find? (·.rank == rank)
    | cannotEvaluate "its variables depend on each other"
  let id := choice.variable.fvarId!
  -- Each side of an `∨` may say where to look, as in `∃ k, n = 10 ^ k ∨ n = 2 * 10 ^ k`.
  let alternatives := group.conditions.findIdx? fun { claim, watch, .. } =>
    watch.isNone && claim.isAppOfArity ``Or 2 && claim.usesFVar id
  if let (2, some position) := (choice.rank, alternatives) then
    let { claim, proof, .. } := group.conditions[position]!
    let side (alternative : Expr) : TranslateM Formula :=
      gather alternative true proof { group with conditions := group.conditions.take position } fun front =>
        arrange { front with conditions := front.conditions ++ group.conditions.extract (position + 1) } aims
    let either := Formula.or (← side claim.appFn!.appArg!) (← side claim.appArg!)
    if guessesIn either > 0 then modify ({ · with plans.hasAlternatives := true })
    return either
  if choice.rank == 2 && group.conditions.any fun { claim, .. } => claim.usesFVar id && isDisjunctive claim then
    modify ({ · with plans.hasAlternatives := true })
  let some shape ← tried (do passedShapeOf (← id.getType))
    | cannotEvaluate m!"values of type `{← id.getType}` cannot be tried"
  modify fun state => { state with generators := state.generators ++ choice.hints.filterMap (·.2) ++ choice.spare }
  let domain := (← tried (domainOf (choice.hints.map (·.1)))).getD (.between #[] #[] #[])
  let body ← arrange { group with variables := group.variables.erase choice.variable } aims
  let guesses := guessesIn body + (if choice.rank == 2 then 1 else 0)
  let name := (← id.getUserName).eraseMacroScopes.toString
  let isArgument := group.conditions.any fun { claim, .. } => (hookCallsIn claim).any (·.usesFVar id)
  let search := Formula.exists { name, slot := ← slotOf id, shape, domain, guesses, isArgument } body
  -- A guess that finds nothing shows little, but no value at all can make up for the wrong ends.
  let ends ← (group.conditions.filter fun { watch, .. } => choice.rank == 2 && watch.isNone).filterMapM
    (endsTest { wanted := id, isKnown } ·.claim)
  ends.foldrM (init := search) fun test rest => return .and (← translate test) rest
end

end Veribench
