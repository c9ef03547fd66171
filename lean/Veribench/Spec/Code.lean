import Veribench.Spec.Abstract

/-!
How a definition is written: its recursions, folds and loops, in a form that names do not change.
With its `let`s unfolded, a term repeats its parts exponentially often, so each walk here visits a part once.
-/

namespace Veribench
open Lean Meta

def blank : Expr := mkConst `blank

def isFold (name : Name) : Bool :=
  match name with
  | .str _ word => ["fold", "scan", "forIn", "forM", "iterate", "rec_", "brecOn_"].any (word.startsWith ·) ||
      ["rec", "recOn", "brecOn", "repeat", "fix"].contains word
  | _ => false

private initialize identities : IO.Ref Identities ← IO.mkRef {}

/-- The term with its variables and proofs blanked, and the file's names replaced by what they stand for. -/
partial def outline (term : Expr) (call : Expr → Option Expr := fun _ => none) : MetaM Expr := do
  let env ← getEnv
  let rec go (term : Expr) : Nat → MonadStateCacheT (Expr × Nat) Expr (StateM Identities) Expr
    | 0 => pure blank
    | depth + 1 => checkCache (term, depth) fun _ => do
      if let some replacement := call term then
        return mkAppN replacement (← if replacement == blank then pure #[] else term.getAppArgs.mapM (go · depth))
      match term with
      | .app .. => if (env.find? term.getAppFn.constName).any (·.isTheorem) then pure blank else
        return mkAppN (← go term.getAppFn depth) (← term.getAppArgs.mapM (go · depth))
      | .lam _ _ body _ | .forallE _ _ body _ | .mdata _ body | .proj _ _ body => go body depth
      | .const name _ => identityOf (findOwn env) name
      | .lit _ => pure term
      | _ => pure blank
  identities.modifyGet (go term 24).run.run

structure Loop where
  outline : Expr
  call : Expr
  /-- Its result only chooses a branch. -/
  inCondition : Bool
  /-- It is a fold of one of the library's operators, and so a way to spell a sum or a maximum. -/
  isLibrary : Bool := false

/-- The applications in a term whose function `wanted` picks, outermost first. -/
partial def applicationsOf (wanted : Name → Bool) (term : Expr) : Array Expr :=
  if (term.find? fun part => part.isConst && wanted part.constName).isNone then #[] else ((go term).run (#[], {})).2.1
where go (term : Expr) : StateM (Array Expr × Std.HashSet Expr) Unit := do
  if (← get).2.contains term then return
  let isWanted := term.getAppFn.isConst && wanted term.getAppFn.constName
  modify fun (found, seen) => (if isWanted then found.push term else found, seen.insert term)
  match term with
  | .app .. => term.getAppArgs.reverse.forM go
  | .lam _ domain body _ | .forallE _ domain body _ => go domain; go body
  | .proj _ _ inner | .mdata _ inner => go inner
  | _ => return

def hookCallsIn : Expr → Array Expr := applicationsOf (hookIndex? · |>.isSome)

def containsTerm (whole part : Expr) : Bool := (whole.find? (· == part)).isSome

def hasLastName (name : Name) (words : List String) : Bool := words.any (name.components.getLast? == some ·.toName)

def measuresOrIndexes (name : Name) : Bool := hasLastName name ["length", "size", "isEmpty", "getD"]

/-- The calls of library functions on sequences or collections, but for those that only measure or index one. -/
def sequenceWork (env : Environment) (term : Expr) : Array Expr :=
  let isPlain (name : Name) := env.isConstructor name || isMatcherCore env name || isCasesOnLike env name ||
    (env.find? name).any (fun info => info.isTheorem || info.isInductive) || isInstanceCore env name ||
    measuresOrIndexes name || hasLastName name ["toList", "ofList"]
  term |> applicationsOf fun name => name == ``ToString.toString || name == ``HAppend.hAppend ||
    ([``List, ``Array, ``String, ``ByteArray, `Std].contains name.getRoot && !isPlain name)

/-- One of the library's functions, applied to nothing but the step's own parameters. -/
private def isOperator (env : Environment) (step : Expr) : Bool :=
  let body := step.getLambdaBody
  body.getAppFn.isConst && !body.hasFVar && !body.getUsedConstants.any (isOwn env) &&
    body.getAppArgs.all fun arg => arg.isBVar || !arg.hasLooseBVars

/-- A recursive function of the file's own, or one whose code the kernel cannot see, such as a `partial def`. -/
def isOwnRecursion (env : Environment) (name : Name) : Bool :=
  isOwn env name && (hookIndex? name).isNone &&
    ((recursiveBody? env (name.replacePrefix `veribenchCopy .anonymous)).isSome || env.find? name matches some (.opaqueInfo _))

private def stepsOf (call : Expr) : MetaM (Array Expr) :=
  call.getAppArgs.filterM fun arg => return !(← isTypeFormer arg) && (← whnfR (← inferType arg)).isForall

/-- The recursions, folds and loops in an unfolded term. `outermost` leaves out those that run inside another. -/
partial def loopsIn (term : Expr) (outermost : Bool) : MetaM (Array Loop) := do
  return (← (visit term false).run (#[], {})).2.1
where visit (term : Expr) (inCondition : Bool) : StateRefT (Array Loop × Std.HashSet (Expr × Bool)) MetaM Unit := do
  if (← get).2.contains (term, inCondition) then return
  modify fun (loops, seen) => (loops, seen.insert (term, inCondition))
  Core.checkMaxHeartbeats "loops"
  match term with
  | .lam name domain body _ | .forallE name domain body _ =>
    visit domain inCondition
    withLocalDeclD name domain fun param => visit (body.instantiate1 param) inCondition
  | .proj _ _ inner => visit inner inCondition
  | .app .. | .const .. =>
    if ← isProof term then return
    let (env, name) := (← getEnv, term.getAppFn.constName)
    let found (outline : Expr) (isLibrary : Bool) :=
      modify fun (loops, seen) => (loops.push { outline, call := term, inCondition, isLibrary }, seen)
    let isLibraryLoop := isFold name && !isOwn env name
    let steps ← if isLibraryLoop || [``List, ``Array, ``String].contains name.getRoot then stepsOf term else pure #[]
    let original := name.replacePrefix `veribenchCopy .anonymous
    if isOwnRecursion env name then found (← outline (mkConst original)) false
    else if isLibraryLoop then found (← outline (mkAppN blank steps)) (!steps.isEmpty && steps.all (isOperator env))
    let isBranch := [``ite, ``dite, ``cond].contains name
    for arg in term.getAppArgs, position in [0:term.getAppNumArgs] do
      unless outermost && steps.contains arg do
        visit arg (inCondition || (isBranch && position + 2 < term.getAppNumArgs))
  | _ => return

def ownLoopsIn (term : Expr) : MetaM (Array Loop) := return (← loopsIn term false).filter (!·.isLibrary)

/-- The ends of a tree of `if` and `match`. -/
private partial def leavesOf (term : Expr) : MetaM (Array Expr) := (go term).run
where go (term : Expr) : MonadCacheT Expr (Array Expr) MetaM (Array Expr) := checkCache term fun _ => do
  if term.isLambda then return ← go term.bindingBody!
  if let some matcher ← matchMatcherApp? term (alsoCasesOn := true) then return distinct (← matcher.alts.flatMapM go)
  if [``ite, ``dite, ``cond].contains term.getAppFn.constName && term.getAppNumArgs ≥ 4 then
    return distinct ((← go term.appFn!.appArg!) ++ (← go term.appArg!))
  return #[term]

/-- How a definition under test is written. -/
structure Code where
  loops : Array Loop
  /-- What its recursion, or its fold, does in one round. -/
  rounds : Array Expr
  /-- The calls that it makes to itself, if it is recursive. -/
  selfCalls : Array Expr
  isRecursive : Bool
  body : Expr
  isImperative : Bool

def Code.hasLoop (code : Code) : Bool := !code.loops.isEmpty

def selfCall : Expr := mkConst `call

def Code.read (index : Nat) : MetaM Code := do
  let (env, definition, entry) := (← getEnv, (← definitions.get)[index]!, ← entryOf index)
  let others ← (← hookedDefinitions).filterM fun (other, _) => return (← entryOf other) != entry
  let unfold (term : Expr) := unfoldOwn term fun name => !others.any (·.2.name == name)
  let body ← unfold definition.term
  let loops := (← loopsIn body true).filter fun loop => !others.any (·.2.name == loop.call.getAppFn.constName)
  let recursion := recursiveBody? env definition.name
  let rounds ← match recursion with
    | some recursion => (← leavesOf (← unfold recursion)).filterMapM fun leaf => do
      unless leaf.getUsedConstants.contains definition.name do return none
      some <$> outline leaf fun part => if part.isAppOf definition.name then selfCall else none
    | none => loops.flatMapM fun loop => do
      unless isFold loop.call.getAppFn.constName do return #[]
      let steps := loop.call.getAppArgs.filter fun arg =>
        arg.isLambda || (recursiveBody? env arg.getAppFn.constName).isSome
      (← steps.flatMapM leavesOf).mapM fun leaf => do
        let round ← outline leaf
        return if round.isConst && round != blank then mkApp2 round blank blank else round
  let selfCalls ← (recursion.toArray.flatMap (applicationsOf (· == definition.name))).mapM fun call => do
    return mkAppN selfCall (← call.getAppArgs.mapM (outline ·))
  return { loops, rounds := rounds.filter (· != blank), selfCalls, isRecursive := recursion.isSome, body
           isImperative := body.getUsedConstants.contains ``Id.run }

/-- What a loop computes in one round: each of its results with its own calls blanked, and those calls' arguments. -/
def Loop.pieces (loop : Loop) : MetaM (Array Expr) := do
  let (env, name) := (← getEnv, loop.call.getAppFn.constName)
  let steps ← match recursiveBody? env name with
    | some recursion => pure #[← unfoldOwn recursion]
    | none => pure (loop.call.getAppArgs.filter fun arg => arg.isLambda || isOwnRecursion env arg.constName)
  let terms := (← steps.flatMapM leavesOf) ++ (steps.flatMap (applicationsOf (· == name))).flatMap (·.getAppArgs)
  let pieces ← terms.mapM fun term => Veribench.outline term fun part => if part.isAppOf name then blank else none
  return distinct (pieces.filter (· != blank))

/-- The patterns that a recursion matches on and the arguments that it goes on with, whatever it makes of them. -/
def recursionScheme (name : Name) : MetaM (Array Expr) := do
  let env ← getEnv
  let some recursion := recursiveBody? env name | return #[]
  let body ← unfoldOwn recursion
  let matchers := (body.getUsedConstants.filter (isMatcherCore env)).map (mkConst ·)
  let parts ← (matchers ++ (applicationsOf (· == name) body).flatMap (·.getAppArgs)).mapM (outline ·)
  return (distinct parts).qsort (·.hash < ·.hash)

end Veribench
