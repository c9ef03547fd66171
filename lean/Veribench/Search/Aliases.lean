import Veribench.Search.Observe
import Veribench.Spec.Witness

/-!
A hypothesis that cannot be run may tie a further variable to an input, as `∀ p, p xs → p ys` does. A program that is run
on such a variable shows what it computes once the input stands in its place.
-/

namespace Veribench
open Lean Meta

/-- Some ways to give each of the variables one of the values. Those that use no value twice come first. -/
private def assignments (variables values : Array Expr) : MetaM (Array (Array Expr)) :=
  variables.foldlM (init := #[#[]]) fun made «variable» => do
    let fitting ← values.filterM fun value => do withNewMCtxDepth (isDefEq (← inferType value) (← inferType «variable»))
    let longer := made.flatMap fun start => (if fitting.isEmpty then #[«variable»] else fitting).map start.push
    let (different, repeating) := longer.partition fun chosen => (distinct chosen).size == chosen.size
    return (different ++ repeating).take Budget.aliases

private def doesWork (term : Expr) : MetaM Bool := do
  pure (!(sequenceWork (← getEnv) term).isEmpty) <||> notM (Array.isEmpty <$> ownLoopsIn term)

/--
The clause's terms that work on variables that no call has, with the inputs of `call`, or terms made of them, in their place.
There is one array for each way to do that. The clause must have variables of its own, not those of `call`.
-/
def termsAtInputs (unfolded call : Expr) : MetaM (Array (Array Expr)) := withOpenAtoms [unfolded] fun atoms variables => do
  let others := outsideCalls atoms variables
  if others.isEmpty then return #[]
  let some own := (atoms.flatMap hookCallsIn).find? (hookCall? · == hookCall? call) | return #[]
  let (names, inputs) := ((own.getAppArgs.zip call.getAppArgs).filter (·.1.isFVar)).unzip
  let terms := (← closedSubterms (atoms.map (·.replaceFVars names inputs)) (fun _ => true) call).filter (hookCallsIn · |>.isEmpty)
  let isOnInputs (term : Expr) := !term.usesAnyFVar (!call.usesFVar ·)
  let working ← (terms.filter fun term => others.any (·.occurs term)).filterM doesWork
  let aliases := others.filter fun other => working.any other.occurs
  if aliases.isEmpty then return #[]
  let values := distinct ((collectFVars {} call).fvarIds.map Expr.fvar ++ call.getAppArgs ++ terms.filter fun term =>
    term.hasFVar && isOnInputs term)
  return (← assignments aliases values).map fun chosen => (working.map (·.replaceFVars aliases chosen)).filter isOnInputs

end Veribench
