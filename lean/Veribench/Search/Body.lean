import Veribench.Search.Observe
import Veribench.Spec.Checkers

/-! Compares a clause's terms with the implementation's body, by their form alone. -/

namespace Veribench
open Lean Meta

/-- Unifies through instances and the library's generic wrappers, such as `flip`, but not through its work on sequences. -/
private def isSameUnwrapped (a b : Expr) : MetaM Bool := do
  let env ← getEnv
  let isWrapper (info : ConstantInfo) := !isOwn env info.name && info.type.isForall && info.type.bindingDomain!.isSort &&
    (sequenceWork env (mkConst info.name)).isEmpty
  withCanUnfoldPred (fun config info => pure (isWrapper info) <||> canUnfoldDefault config info)
    (withTransparency .instances (isDefEq a b))

/--
Whether the term makes the same calls on sequences as a part of the body, whatever is written around them. Of these, the
terms that count are those that compute the answer. A body of only arithmetic and case splits is its own specification.
-/
def repeatsBody (body : Expr) (parts : Array Expr) (term : Expr) : MetaM Bool := do
  let env ← getEnv
  let work := sequenceWork env term
  let alike := parts.filter (·.getAppFn.constName == term.getAppFn.constName)
  if work.isEmpty then return false
  -- Dead code in the body, or another name for a library function, changes nothing.
  if let .ok true ← withinBudget Budget.lookup (isSameUnwrapped term body) then return true
  if alike.isEmpty then return false
  let (sketch, names) := (← outline term, work.map (·.getAppFn.constName))
  let needed := (sequenceWork env body).map (·.getAppFn.constName)
  if !needed.isEmpty && needed.all names.contains && (← ownLoopsIn body).isEmpty then return true
  unless ← alike.anyM fun part => return (← outline part) == sketch do return false
  return work.any (·.getAppArgs.any (·.isLambda)) || work.size ≥ needed.size

/-- Whether it equates an answer with the body at other variables than the call's. Such a term cannot be run beside the call. -/
def repeatsBodyElsewhere (unfolded : Expr) : MetaM Bool := withAtoms unfolded fun atoms => do
  let all ← testedCode.get
  (answerEquations atoms).anyM fun (call, other) => do
    let some (_, code) := all.find? (hookCall? call == some ·.1) | return false
    if call.hasLooseBVars || !other.usesAnyFVar (!call.usesFVar ·) then return false
    let body := code.body.beta call.getAppArgs
    let parts ← closedSubterms #[body] (fun _ => true) call
    (← closedSubterms #[other] (fun _ => true) call).anyM fun term =>
      pure (hookCallsIn term).isEmpty <&&> repeatsBody body parts term

/-- Whether, anywhere in it, a term does all the code's work at other variables than those of a call. -/
def doesAllWorkElsewhere (unfolded : Expr) (code : Code) : MetaM Bool := withAtoms unfolded fun atoms => do
  let calls := atoms.flatMap hookCallsIn
  let isElsewhere (term : Expr) := term.hasLooseBVars || calls.any fun call => term.usesAnyFVar (!call.usesFVar ·)
  let heads := code.body.getUsedConstants
  (atoms.flatMap (applicationsOf heads.contains)).anyM fun term =>
    pure (isElsewhere term && (hookCallsIn term).isEmpty) <&&> do
      let env ← getEnv
      let names (term : Expr) := (sequenceWork env term).map (·.getAppFn.constName)
      let needed := names code.body
      pure (!needed.isEmpty && needed.all (names term).contains) <&&> (Array.isEmpty <$> ownLoopsIn code.body)
        <||> (pure code.hasLoop <&&> do return (← outline term) == (← outline code.body))

end Veribench
