import Veribench.Spec.Translate

/-!
Two clauses can settle what neither can be evaluated for. If `f` and the implementation both satisfy "some script of
`f a b` edits exists" and "no script is shorter than `f a b`", then the implementation's script shows
`f a b ≤ impl a b`, and nobody need search for it. This is one step of resolution: one clause is read of the
implementation, the other of `f`, and the part that is hard to evaluate cancels.
-/

namespace Veribench
open Lean Meta

/-- The variables and conditions that it takes for `claim` to hold, or to fail. With `splits`, `↔` gives two ways. -/
private partial def flatten {α : Type} (splits : Bool) (claim : Expr) (holds : Bool) (variables conditions : Array Expr)
    (next : Array Expr → Array Expr → MetaM (Array α)) : MetaM (Array α) := do
  let claim ← exposeFully claim
  let both (splits : Bool) (a : Expr) (aHolds : Bool) (b : Expr) (bHolds : Bool) :=
    flatten splits a aHolds variables conditions (flatten splits b bHolds · · next)
  let introduce (domain : Expr) (body : Expr → Expr) : MetaM (Array α) := do
    if ← isProp domain then return ← both splits domain true (body (mkApp (mkConst ``lcProof) domain)) holds
    withLocalDeclD `x domain fun param => flatten splits (body param) holds (variables.push param) conditions next
  if let (.forallE _ domain body _, false) := (claim, holds) then return ← introduce domain body.instantiate1
  match claim.getAppFn.constName, claim.getAppArgs, holds, splits with
  | ``Not, #[inner], _, _ => flatten splits inner (!holds) variables conditions next
  | ``And, #[a, b], true, _ | ``Or, #[a, b], false, _ => both splits a holds b holds
  | ``True, _, true, _ | ``False, _, false, _ => next variables conditions
  | ``Exists, #[domain, body], true, _ => introduce domain (body.beta #[·])
  | ``Iff, #[a, b], false, true => return (← both false a true b false) ++ (← both false a false b true)
  | _, _, _, _ => next variables (conditions.push (if holds then claim else mkNot claim))

/-- The clause as one or two claims of the form "these conditions never hold together". -/
def denialsOf (claim : Expr) : MetaM (Array Expr) :=
  flatten true claim false #[] #[] fun variables conditions => do
    return #[← mkForallFVars variables (← mkArrowN conditions (mkConst ``False))]

private def isHard (env : Environment) (condition : Expr) : Bool :=
  Option.isSome <| condition.find? fun part => part.isForall || part.isConstOf ``Exists ||
    part.isConstOf ``Relation.TransGen || (part.isConst && isOwn env part.constName && isPredicate env part.constName)

private def firstCall (conditions : Array Expr) : Option Expr :=
  (conditions.flatMap hookCallsIn).find? (!·.hasLooseBVars)

/-- What is left of `consumer`, about the input of `call`, once it has used the facts about these witnesses. -/
private def cancel (consumer call : Expr) (witnesses facts : Array Expr) : OptionT MetaM (Array Expr × Array Expr) := do
  let (holes, _, _) ← forallMetaTelescope consumer
  let conditions ← (← holes.filterM (isProof ·)).mapM (inferType ·)
  let some other := firstCall conditions | failure
  guard (hookCall? other == hookCall? call)
  let unifies (a b : Expr) : MetaM Bool := withTransparency .instances (isDefEq a b)
  guard (← (other.getAppArgs.zip call.getAppArgs).allM fun (a, b) => unifies a b)
  let mut (left, used) := (#[], #[])
  -- The larger a condition, the surer it is to match the right fact.
  for condition in conditions.toList.mergeSort (·.approxDepth ≥ ·.approxDepth) do
    if let some fact ← facts.findM? (unifies condition ·) then used := used.push fact else left := left.push condition
  let hasWitness (term : Expr) := term.usesAnyFVar (witnesses.contains <| .fvar ·)
  let env ← getEnv
  guard (used.any fun fact => hasWitness fact || isHard env fact)
  let known := (facts.filterMap (·.eq?)).flatMap fun (_, a, b) =>
    #[(a, b), (b, a)].filter fun (term, value) => hasWitness term && !hasWitness value
  let remaining ← (conditions.filter left.contains).mapM fun condition =>
    return (← instantiateMVars condition).replace fun part => (known.find? (·.1 == part)).map (·.2)
  guard !(remaining.any hasWitness)
  return (← holes.filterM fun hole => return !(← isProof hole) && !(← hole.mvarId!.isAssigned), remaining)

/-- The claims that follow from two denials, if they hold of the hooks and of the code behind them. -/
def resolve (provider consumer : Expr) : MetaM (Array Expr) := do
  let (env, tested) := (← getEnv, ← hookedDefinitions)
  let types ← tested.mapM fun (_, definition) => return (`other, ← inferType definition.term)
  -- The provider speaks of `others`, so that the two clauses' functions stay apart.
  withLocalDeclsDND types fun others => forallTelescope provider fun params _ => do
    let (hooks, code) := (tested.map (mkConst <| hookName ·.1), tested.map (·.2.term))
    let swap (old new : Array Expr) (term : Expr) := term.replace fun part => (old.idxOf? part).map (new[·]!)
    let stated ← (← params.filterM (isProof ·)).mapM (inferType ·)
    let some call := firstCall stated | return #[]
    let (variables, conditions) := (← params.filterM (notM <| isProof ·), stated.map (swap hooks others))
    (conditions.filter (isHard env)).flatMapM fun hard => flatten false hard false #[] #[] fun witnesses facts => do
      let some (unknowns, remaining) ← (cancel consumer call witnesses facts).run | return #[]
      let all := conditions.erase hard ++ remaining
      -- Only a function under test may take a proof on trust: other code could read past an array with it.
      let trusts (condition : Expr) := (condition.replace fun part =>
        if (hooks ++ others).contains part.getAppFn then some blank else none).getUsedConstants.contains ``lcProof
      if all.any trusts then return #[]
      let claim ← instantiateMVars <|
        ← mkForallFVars (variables ++ unknowns) (← mkArrowN all (mkConst ``False)) (usedOnly := true)
      let readings := #[swap others code claim, swap (others ++ hooks) (hooks ++ code) claim]
      (readings.filter fun claim => !claim.hasFVar && !claim.hasMVar && !(hookCallsIn claim).isEmpty).mapM
        (Core.betaReduce ·)

end Veribench
