import Veribench.Axioms
import Veribench.Spec.Abstract

/-! Cuts a theorem's statement into its conjuncts, each closed under the variables and hypotheses that it needs. -/

namespace Veribench
open Lean Meta

private def maxClauses := 400

/--
An instance with a `sorry` or an axiom beneath it would let a statement say anything. No variable counts as an instance:
a file can make any type a class, and so hand a function's inputs to an instance of its own.
-/
def provedInstance? (type : Expr) : MetaM (Option Expr) := do
  let .some found ← withLCtx (← getLCtx) #[] (trySynthInstance type) | return none
  return if trustOf (← getEnv) #[] found.getUsedConstants == .proved then some found else none

/-- Chooses a polymorphic theorem's types as they were chosen for the definitions. -/
partial def specialise (statement element : Expr) : MetaM Expr := do
  let .forallE name domain body binder := statement | return statement
  if domain.isSort && !domain.isProp then
    unless ← isDefEq domain (mkSort 1) do throwError "it is about types in {domain}"
    specialise (body.instantiate1 element) element
  else if binder.isInstImplicit then
    let some found ← provedInstance? domain | throwError "it needs an instance of {domain}, and none is proved"
    specialise (body.instantiate1 found) element
  else withLocalDecl name binder domain fun param => do
    mkForallFVars #[param] (← specialise (body.instantiate1 param) element)

/-- The same proposition with a connective at its head, where it hides one behind `Bool` or notation. -/
partial def exposeConnective (claim : Expr) : MetaM Expr := do
  let claim ← whnfCore claim.cleanupAnnotations
  let isTrue (value : Expr) := mkApp3 (mkConst ``Eq [1]) (mkConst ``Bool) value (mkConst ``true)
  match_expr claim with
  | Ne type a b => return mkNot (mkApp3 (mkConst ``Eq claim.getAppFn.constLevels!) type a b)
  | Id.run _ inner => exposeConnective inner
  | Eq type value expected =>
    if type.isProp then return mkApp2 (mkConst ``Iff) value expected
    unless expected.isConstOf ``true do return claim
    match_expr value with
    | Decidable.decide inner _ => exposeConnective inner
    | Bool.and a b => return mkAnd (isTrue a) (isTrue b)
    | Bool.or a b => return mkOr (isTrue a) (isTrue b)
    | Bool.not a => return mkNot (isTrue a)
    | _ =>
      let .const name levels := value.getAppFn | return claim
      let some body := plainBody? (← getEnv) name levels | return claim
      exposeConnective (isTrue (← unfoldOwn (body.beta value.getAppArgs) fun _ => false))
  | _ => return claim

/-- Dropping a variable that nothing mentions is safe only if its type has a value. -/
private def closeOver (param clause : Expr) : MetaM Expr := do
  let type ← inferType param
  let isIdle ← pure (!clause.usesFVar param.fvarId!) <&&> do
    if ← isProp type then return type.isTrue
    return (← provedInstance? (← mkAppM ``Nonempty #[type])).isSome
  if isIdle then pure clause else mkForallFVars #[param] clause

/-- The fields of one of the file's structures in `Prop`. -/
def fieldsOf? (claim : Expr) : MetaM (Option (Array Expr)) := do
  let .const name levels := claim.getAppFn | return none
  let env ← getEnv
  unless isOwn env name && isNonRecStructure env name do return none
  let make := mkAppN (mkConst (getStructureCtor env name).name levels) claim.getAppArgs
  forallTelescope (← inferType make) fun fields _ => do
    let types ← fields.mapM (inferType ·)
    if (← types.allM (isProp ·)) && !types.any (·.usesAnyFVar (fields.contains <| .fvar ·)) then types.mapM asClaim
    else return none

partial def conjunctsOf (claim : Expr) : MetaM (Array Expr) := withIncRecDepth do
  Core.checkMaxHeartbeats "split"
  let claim ← exposeConnective claim
  let under (name : Name) (domain : Expr) (body : Expr → MetaM Expr) : MetaM (Array Expr) :=
    withLocalDeclD name domain fun param => do (← conjunctsOf (← body param)).mapM (closeOver param)
  let parts ← do
    if let .forallE name domain body _ := claim then under name domain (pure <| body.instantiate1 ·)
    else if let some fields ← fieldsOf? claim then fields.flatMapM conjunctsOf
    else if let some matcher ← matchMatcherApp? claim then branchesOf claim matcher
    else match_expr claim with
      | True => pure #[]
      | And a b => pure ((← conjunctsOf a) ++ (← conjunctsOf b))
      | ite _ condition _ a b =>
        pure ((← under `h condition fun _ => pure a) ++ (← under `h (mkNot condition) fun _ => pure b))
      | dite _ condition _ a b =>
        pure ((← under `h condition (pure <| a.beta #[·])) ++ (← under `h (mkNot condition) (pure <| b.beta #[·])))
      | Eq type a b =>
        if let .forallE name domain .. ← whnf type then
          under name domain fun param => mkEq (a.beta #[param]) (b.beta #[param])
        else pure #[claim]
      | _ => pure #[claim]
  if parts.size > maxClauses then throwError "it has more than {maxClauses} parts"
  return distinct parts
where
  /-- Each conjunct of each branch, inside the same `match` with the other branches `True`. -/
  branchesOf (claim : Expr) (matcher : MatcherApp) : MetaM (Array Expr) := do
    unless matcher.remaining.isEmpty && matcher.motive.getLambdaBody.isProp do return #[claim]
    let branches := matcher.alts.zip matcher.altNumParams
    let hollow ← branches.mapM fun (branch, count) =>
      lambdaBoundedTelescope branch count fun params _ => mkLambdaFVars params (mkConst ``True)
    let pieces ← branches.mapIdxM fun position (branch, count) =>
      lambdaBoundedTelescope branch count fun params body => do
        (← conjunctsOf body).mapM fun piece =>
          return { matcher with alts := hollow.set! position (← mkLambdaFVars params piece) }.toExpr
    return pieces.flatten

/-- A clause's conclusion and hypotheses as numbers, equal for two clauses that differ only in names and order. -/
def fingerprintOf (unfolded : Expr) (numbering : IO.Ref (Std.HashMap Expr Nat)) : MetaM (Nat × Array Nat) := do
  forallTelescope unfolded fun params conclusion => do
    let hypotheses ← (← params.filterM (isProof ·)).mapM (inferType ·)
    let parts := #[conclusion] ++ hypotheses.flatMap splitAnd
    let parts ← parts.mapM fun part => Meta.transform part (pre := fun term => do
      if ← isProof term then return .done (mkConst `proof)
      match_expr term with
      | GT.gt type order a b => return .visit (mkApp4 (mkConst ``LT.lt term.getAppFn.constLevels!) type order b a)
      | GE.ge type order a b => return .visit (mkApp4 (mkConst ``LE.le term.getAppFn.constLevels!) type order b a)
      | _ => return .continue)
    -- A further hypothesis on the input must not change how the variables are numbered.
    let telling := parts.take 1 ++ (← (parts.extract 1).filterM mentionsHook)
    let used := (parts.foldl collectFVars {}).fvarSet
    let first := (telling.foldl collectFVars {}).fvarIds.map Expr.fvar
    let order := distinct (first ++ params.filter (used.contains ·.fvarId!))
    let entries ← hooked.get
    let numbers ← parts.mapM fun part => numbering.modifyGet fun known =>
      let part := part.replace fun term =>
        (hookIndex? term.constName).bind (entries.toList.lookup ·) |>.map (mkConst <| .num `entry ·)
      let key := part.replaceFVars order (order.mapIdx fun position _ => mkConst (.num `variable position))
      let number := known.getD key known.size
      (number, known.insert key number)
    return (numbers[0]!, numbers.extract 1)
where splitAnd : Expr → Array Expr
  | .app (.app (.const ``And _) a) b => splitAnd a ++ splitAnd b
  | other => #[other]

end Veribench
