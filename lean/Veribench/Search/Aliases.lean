import Veribench.Search.Observe
import Veribench.Spec.Witness

/-!
A hypothesis that cannot be run may tie a further variable to an input, as `∀ p, p xs → p ys` does. The variables of a relation's
rules, of a recursion's body and of a function that is not applied are as free. A program that is run on them shows what it computes once the inputs stand in their place.
-/

namespace Veribench
open Lean Meta

/-- Some ways to choose one value from each array. Those that use no value twice come first. -/
private def combinations (choices : Array (Array Expr)) : Array (Array Expr) :=
  choices.foldl (init := #[#[]]) fun made values =>
    let (different, repeating) := (made.flatMap (values.map ·.push)).partition fun chosen => (distinct chosen).size == chosen.size
    (different ++ repeating).take Budget.aliases

private def orDefault (type : Expr) (found : Array Expr) : MetaM (Array Expr) :=
  if found.isEmpty then Option.toArray <$> observing? (mkDefault type) else return found

/-- Those of the values that have this type, or else tuples and structures of them, with a default in a field that none fits. -/
private partial def valuesOfType (values : Array Expr) (type : Expr) (depth := Budget.aliasDepth) : MetaM (Array Expr) := do
  let fitting ← values.filterM fun value => do withNewMCtxDepth (withTransparency .all (isDefEq (← inferType value) type))
  let (depth + 1, true) := (depth, fitting.isEmpty) | return fitting
  let type ← withTransparency .all (whnf type)
  let .const name levels := type.getAppFn | return #[]
  let some constructor := getNonRecStructureCtor? (← getEnv) name | return #[]
  let make := mkAppN (mkConst constructor.name levels) type.getAppArgs
  forallTelescope (← inferType make) fun fields _ => do
    let choices ← fields.mapM fun field => do
      let type ← inferType field
      if fields.any (·.occurs type) then return #[]
      orDefault type (← valuesOfType values type depth)
    return ((combinations choices).map (mkAppN make)).filter (·.hasFVar)

private def doesWork (term : Expr) : MetaM Bool := do
  pure (!(sequenceWork (← getEnv) term).isEmpty) <||> notM (Array.isEmpty <$> ownLoopsIn term)

/-- What a recursion computes apart from its calls to itself, each as a claim about the variables that it has. -/
private def termsInside (name : Name) (body : Expr) : MetaM (Array Expr) := do
  let found ← IO.mkRef #[]
  forEachExpr' (← unfoldClause body) fun part => do
    unless part.isApp do return true
    if ← isProof part then return false
    if ← pure (part.getUsedConstants.contains name) <||> isMatcherApp part then return true
    if ← doesWork part then
      let (_, used) ← part.collectFVars.run {}
      let variables ← sortFVarIds (← used.addDependencies).fvarIds
      let claim ← mkForallFVars (variables.map .fvar) (← mkEq part part)
      found.modify (·.push claim)
    return false
  found.get

/-- The rules of the file's own relations and recursions that a clause reaches. A type with constructors can stand for a relation. -/
private def rulesBehind (unfolded : Expr) : MetaM (List Expr) := do
  let env ← getEnv
  (reachedFrom env unfolded.getUsedConstants (hookIndex? · |>.isSome)).toList.flatMapM fun name => do
    if let some body := recursiveBody? env name then return (← termsInside name body).toList
    let some (.ctorInfo rule) := env.find? name | return []
    return [← unfoldClause rule.type]

/-- A claim that names the function's value at all arguments. -/
def atAllArguments (function : Expr) : MetaM Expr := do
  forallTelescope (← inferType function) fun args _ => do mkForallFVars args (← mkEq (function.beta args) (function.beta args))

/-- The functions that these pass on unapplied, and that do some work of their own. -/
private def functionsIn (atoms : Array Expr) : MetaM (Array Expr) := do
  let (env, found) := (← getEnv, ← IO.mkRef #[])
  for atom in atoms do
    atom.forEach fun part => do
      if part.isLambda && !part.hasLooseBVars then found.modify (·.push part)
  let partly ← (atoms.flatMap (applicationsOf (isOwnRecursion env))).filterM fun call =>
    pure !call.hasLooseBVars <&&> do return (← inferType call).isForall
  let lambdas ← (← found.get).filterM fun function => pure (hookCallsIn function).isEmpty <&&> doesWork function
  return (distinct (partly ++ lambdas)).take Budget.observedTerms

/--
The clause's terms that work on variables that no call has, with the inputs of `call`, terms made of them or defaults in their place.
There is one array for each way to do that. The clause must have variables of its own, not those of `call`.
-/
def termsAtInputs (unfolded call : Expr) : MetaM (Array (Array Expr)) :=
  withOpenAtoms [unfolded] fun stated variables => do
  withOpenAtoms (← rulesBehind unfolded) (atoms := stated) (variables := variables) fun atoms variables => do
  withOpenAtoms (← (← functionsIn atoms).toList.mapM atAllArguments) (atoms := atoms) (variables := variables) fun atoms variables => do
    let others := outsideCalls stated variables
    if others.isEmpty then return #[]
    let own := ((stated.flatMap hookCallsIn).find? (hookCall? · == hookCall? call)).elim #[] (·.getAppArgs)
    let (names, inputs) := ((own.zip call.getAppArgs).filter (·.1.isFVar)).unzip
    let terms := (← closedSubterms (atoms.map (·.replaceFVars names inputs)) (fun _ => true) call).filter (hookCallsIn · |>.isEmpty)
    let isOnInputs (term : Expr) := !term.usesAnyFVar (!call.usesFVar ·)
    let values := call.getAppArgs ++ terms.filter fun term => term.hasFVar && isOnInputs term
    let choices ← (terms.filter fun term => others.any (·.occurs term)).filterMapM fun term => OptionT.run do
      guard (← doesWork term)
      let aliases := others.filter (·.occurs term)
      let choices ← aliases.mapM fun other => do
        let type ← inferType other
        orDefault type (← valuesOfType values type)
      (((combinations choices).map (term.replaceFVars aliases)).filter isOnInputs).mapM (withoutPacking ·)
    let chosen := ((Array.range Budget.aliases).map fun index => choices.filterMap (·[index]?)).filter (!·.isEmpty)
    chosen.mapM fun terms => do (← closedSubterms terms (fun _ => true) call).filterM doesWork

end Veribench
