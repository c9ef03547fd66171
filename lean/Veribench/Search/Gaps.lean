import Veribench.Search.Observe

/-! How the comparisons that clauses make about an input come out, so that the host can solve for a side that is rare. -/

namespace Veribench
open Lean Meta

/-- Each with whether it holds where its left side exceeds its right by this much. -/
private def relations : List (Name × (Int → Bool)) := [
  (``Eq, (· == 0)), (``Ne, (· != 0)), (``BEq.beq, (· == 0)), (``bne, (· != 0)),
  (``LT.lt, (· < 0)), (``LE.le, (· ≤ 0)), (``GT.gt, (· > 0)), (``GE.ge, (· ≥ 0))]

/-- The left side less the right, if this compares two integers that depend on the input alone. -/
private def gapOf (term : Expr) : OptionT MetaM (Expr × (Int → Bool)) := do
  let some holds := relations.lookup term.getAppFn.constName | failure
  guard (term.getAppNumArgs ≥ 3 && term.hasFVar && (← notM (mentionsHook term)))
  let asInt (side : Expr) : OptionT MetaM Expr := do
    let type ← whnfR (← inferType side)
    if type.isConstOf ``Nat then return mkApp (mkConst ``Int.ofNat) side
    guard (type.isConstOf ``Int)
    return side
  return (mkApp2 (mkConst ``Int.sub) (← asInt term.appFn!.appArg!) (← asInt term.appArg!), holds)

private initialize planned : IO.Ref (Std.HashMap Nat (Array (Observation (Int → Bool)))) ← IO.mkRef {}

private def planGaps (file : StoredFile) (id : Nat) : MetaM (Array (Observation (Int → Bool))) := do
  if let some known := (← planned.get)[id]? then return known
  let found ← withinBudget Budget.analysis do
    planObservations file (← unfoldClause (← clauses.get)[id]!.claim) (fun _ => pure false) fun _ terms =>
      return (← terms.filterMapM (gapOf · |>.run)).take Budget.suggestedTerms
  planned.modify (·.insert id (found.toOption.getD #[]))
  return found.toOption.getD #[]

/-- Per call, in the form of a trace of the code's own comparisons. -/
unsafe def traceClauses (file : StoredFile) (ids : Array Nat) (calls : Array Call) : MetaM (Array (Array Json)) := do
  let observations ← ids.flatMapM (planGaps file)
  link
  let mut traces := Array.replicate calls.size #[]
  for observation in observations, number in [0:observations.size] do
    for row in ← observation.rows (calls.map ({}, ·)), position in [0:calls.size] do
      for value in row.elim #[] (·.values), holds in observation.roles, place in [0:Budget.suggestedTerms] do
        let some (.int gap) := value | continue
        let site := number * Budget.suggestedTerms + place
        traces := traces.modify position (·.push <|
          Json.mkObj [("site", site), ("held", holds gap), ("failed", !holds gap), ("gap", toString gap)])
  return traces

end Veribench
