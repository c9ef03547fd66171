import Veribench.Prove.Meaning
import Veribench.Prove.Unknown

/-! Finds a definition's `Pre`, and confines a statement's calls to the inputs that meet it. -/

namespace Veribench.Prove
open Lean Meta

/-- `Pre`, `precondition`, `PreAdd`, `pre_add`, `addPre` or `add_pre`. -/
private def isPreconditionName (name : Name) : Bool :=
  let word := (privateToUserName name).getString!
  let words := (word.foldl (fun text letter => (if letter.isUpper then text.push '_' else text).push letter.toLower) "")
  (words.splitOn "_").any (["pre", "precondition", "precond"].contains ·)

private def isHistory (object : Expr) : MetaM Bool := do
  let name := (← whnf (← inferType object)).getAppFn.constName
  return (getStructureInfo? (← getEnv) name).any (·.fieldNames == #[`created, `calls])

/-- The precondition applied to `params`, which are the definition's. The file's theorems say which goes with which. -/
def preconditionOf (file : StoredFile) (definition : Definition) (params : Array Expr) : MetaM (Option Expr) := do
  let env ← getEnv
  let isCandidate (name : Name) := isOwn env name && isPredicate env name && isPreconditionName name
  let data ← params.filterM (notM <| isProof ·)
  for info in file.theorems do
    let used := info.type.getUsedConstants
    unless used.contains definition.name && used.any isCandidate do continue
    let found ← observing? do
      let statement ← specialise (info.instantiateTypeLevelParams (info.levelParams.map fun _ => 0))
        (definition.element.getD (mkConst ``Int))
      forallTelescope statement fun variables _ => do
        let parts ← instantiateForall statement variables
        let some call := parts.find? fun part =>
          part.isAppOfArity definition.name definition.chosen.size && !part.hasLooseBVars | failure
        let args ← (call.getAppArgs.zip definition.chosen).filterMapM fun (arg, chosen) =>
          return if chosen.isNone && !(← isProof arg) then some arg else none
        guard (args.all (·.isFVar) && (distinct args).size == args.size)
        let some hypothesis := (← variables.mapM (inferType ·)).find? fun type =>
          isCandidate type.getAppFn.constName && !type.usesAnyFVar (fun id => !args.contains (.fvar id)) | failure
        return hypothesis.replaceFVars args data
    if found.isSome then return found
  -- No theorem assumes one, so only the plain name counts, and only where it can be no other function's.
  let own := if (distinct ((← hooked.get).map (·.2))).size > 1 then #[] else #[data]
  -- One on the calls so far is that of all the class's methods.
  let shared := (← (data.take 1).filterM (isHistory ·)).map (#[·])
  file.constants.findSomeM? fun info => do
    unless isCandidate info.name && (privateToUserName info.name).getString!.length == 3 do return none
    ((own ++ shared).map (mkAppN (mkConst info.name))).findM? fun claim => isTypeCorrect claim <&&> isProp claim

/-- The valid inputs of a function, as two predicates on its parameters. -/
structure InputDomain where
  precondition : Expr
  /-- That they are Python values at all: a set has no repeats, and a byte is below 256. -/
  validity : Expr
  deriving Inhabited

def InputDomain.read (file : StoredFile) (definition : Definition) (meanings : Array Meaning) : MetaM InputDomain :=
  lambdaTelescope definition.term fun params _ => do
    let data ← params.filterM (notM <| isProof ·)
    let validity ← (meanings.zip data).flatMapM fun (meaning, param) => meaning.valid param
    let precondition ← unfoldOwn ((← preconditionOf file definition params).getD (mkConst ``True)) (isPredicate (← getEnv))
    return { precondition := ← mkLambdaFVars params precondition, validity := ← mkLambdaFVars params (conjunction validity) }

/-- What to assume of these arguments. -/
def InputDomain.at (domain : InputDomain) (args : Array Expr) : Array Expr :=
  #[domain.precondition.beta args, domain.validity.beta args].filter (!·.isTrue)

/-- The full calls of `function` in a term, inner ones first, but for those that use a variable bound inside it. -/
partial def callsIn (function : Expr) (arity : Nat) (term : Expr) : MetaM (Array Expr) := do
  let found ← IO.mkRef #[]
  term.forEach fun part => do
    if part.getAppFn == function && part.getAppNumArgs == arity && !part.hasLooseBVars then found.modify (·.push part)
  return (← found.get).insertionSort (·.approxDepth < ·.approxDepth)

/--
Each call is made only where the precondition holds of its arguments: under `∀` that is a hypothesis, and under `∃` a
conjunct. `known` holds there already. Validity is only ever assumed, since a gold does not prove it of its witnesses.
-/
partial def guardCalls (domains : Array (Expr × InputDomain)) (claim : Expr) (known : Array Expr := #[])
    (isPositive := true) : MetaM Expr := do
  let guardsFor (term : Expr) (known : Array Expr) (withValidity : Bool) : MetaM (Array Expr) := do
    let guards ← domains.flatMapM fun (function, domain) => do
      (← callsIn function domain.precondition.getNumHeadLambdas term).flatMapM fun call =>
        pure (if withValidity then domain.at call.getAppArgs else #[domain.precondition.beta call.getAppArgs])
    return (distinct guards).filter fun guard => !(conjuncts guard).all known.contains
  let inner (part : Expr) (more : Array Expr) (isPositive : Bool) :=
    guardCalls domains part (known ++ more.flatMap conjuncts) isPositive
  if let some (a, b) := claim.and? then return mkAnd (← inner a #[] isPositive) (← inner b #[] isPositive)
  if let .forallE name domain body binder := claim then
    let guards ← guardsFor domain known isPositive
    let isHypothesis ← isProp domain
    let guarded ← if isHypothesis && !body.hasLooseBVars then inner domain guards false else pure domain
    return implies guards <| ← withLocalDecl name binder guarded fun param => do
      mkForallFVars #[param] (← inner (body.instantiate1 param) (guards.push domain) isPositive)
  let guards ← guardsFor claim known isPositive
  implies guards <$> match_expr claim with
    | Exists _ predicate => lambdaBoundedTelescope predicate 1 fun witness body => do
      let some witness := witness[0]? | return claim
      let required ← guardsFor body (known ++ guards.flatMap conjuncts ++ conjuncts body) false
      -- Past this point the calls on the witness count as guarded, validity and all.
      let settled ← guardsFor body known true
      mkExists witness (conjunction (required.push (← inner body (guards ++ settled) isPositive)))
    | Not a => mkNot <$> inner a guards false
    | Or a b => return mkOr (← inner a guards isPositive) (← inner b guards isPositive)
    | Iff a b => return mkApp2 (mkConst ``Iff) (← inner a guards false) (← inner b guards false)
    | _ => pure claim

end Veribench.Prove
