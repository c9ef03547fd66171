import Veribench.Prove.Prover

/-! Asks the kernel about one clause at one call with one answer, where evaluation could not decide it. -/

namespace Veribench.Prove
open Lean Meta

mutual
private partial def termFor (type : Expr) (value : Value) : MetaM Expr := do
  let type ← whnf type
  match value with
  | .int n => if type.isConstOf ``Int then return toExpr n else guard (0 ≤ n); mkNumeral type n.toNat
  | .char c => return toExpr c
  | .ctor tag fields => applyTo (← constructorsOf type)[tag]! fields.toList
  | .list items =>
    match_expr type with
    | String => return mkStrLit (String.ofList (items.toList.filterMap fun | .char c => some c | _ => none))
    | List item => mkListLit item (← items.toList.mapM (termFor item))
    | Array item => mkArrayLit item (← items.toList.mapM (termFor item))
    | _ => failure
  | _ => failure

/-- A proof that the function asks for is found by `decide`. -/
private partial def applyTo (function : Expr) (values : List Value) : MetaM Expr := do
  let .forallE _ domain .. ← whnf (← inferType function) | return function
  if ← isProp domain then return ← applyTo (.app function (← anyValue domain)) values
  let value :: rest := values | failure
  applyTo (.app function (← termFor domain value)) rest
end

/-- All that a clause with a single call says about this one, if `answer` is its answer. -/
private def instanceAt (claim : Expr) (call : Call) (answer : Value) : MetaM Expr := do
  guard ((hookCallsIn claim).size == 1)
  let made ← applyTo (mkConst (hookName call.definition)) call.args.toList
  let #[found] ← instancesAt #[⟨claim, mkApp (mkConst ``lcProof) claim⟩] #[made] | failure
  let answer ← termFor (← inferType made) answer
  let stated := found.claim.replace fun part =>
    if part.getAppFn == made.getAppFn && part.getAppNumArgs == made.getAppNumArgs then answer else none
  guard !(← mentionsHook stated)
  check stated
  return stated

/-- Whether the kernel accepts that the instance holds, or that it does not. -/
def decideInstance (file : StoredFile) (clause : Nat) (call : Call) (answer : Value) : MetaM (Option Bool) := do
  let .ok claim ← withinBudget Budget.lookup do instanceAt (← clauses.get)[clause]!.claim call answer | return none
  let checked ← getEnv
  [true, false].findM? fun holds => do
    let goal := if holds then claim else mkNot claim
    let some (_, proof) ← Prover.prove { functions := #[] } #[] goal (effort := 1) | return false
    kernelAccepts file checked goal proof

end Veribench.Prove
