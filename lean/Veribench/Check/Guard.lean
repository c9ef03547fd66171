import Veribench.Check.Notes
import Veribench.Check.Rules

/-! Applies `Rules` inside Lean's own elaborators, which see syntax after macro expansion and before its effect. -/

namespace Veribench
open Lean Elab Command Meta

private def elabStrictly (term : Syntax) (expected : Option Expr) : TermElabM Expr := Term.withoutErrToSorry do
  let value ← Term.elabTermEnsuringType term expected
  Term.synthesizeSyntheticMVarsNoPostponing
  instantiateMVars value

/-- As `#eval` does, reads a bare `do` block as an action. -/
private def elabEvaluated (term : Syntax) : TermElabM Expr := do
  let start ← saveState
  try elabStrictly term none catch failure =>
    for monad in [``IO, ``CommandElabM, ``TermElabM] do
      start.restore
      try return ← elabStrictly term (mkApp (← mkConstWithFreshMVarLevels monad) (← mkFreshExprMVar (mkSort 1)))
      catch _ => continue
    start.restore
    throw failure

private def runsIn (monad : Name) (value : Expr) : MetaM Bool := do
  return (← getEnv).contains monad &&
    (← observing? (mkAppOptM ``MonadEvalT.monadEval #[none, mkConst monad, none, none, value])).isSome

/-- An `#eval` of `IO` is typechecked and not run. -/
private def guardEval (run : CommandElab) : CommandElab := fun stx => do
  let isAction ← withoutModifyingEnv <| runTermElabM fun _ => Term.withDeclName `_eval do
    let value ← elabEvaluated stx[1]
    if ← runsIn ``IO value then return true
    if ← [``CommandElabM, ``TermElabM, ``MetaM, ``CoreM].anyM (runsIn · value) then refuse (some Rules.metaEval)
    return false
  if isAction then notes.modify fun seen => { seen with skippedEvals := seen.skippedEvals + 1 } else run stx

/-- Lean elaborates the term again, and may come to another value. It compiles a pure one as the text to print. -/
private def guardCompiledEval (name : Name) : CoreM Unit := do
  unless privateToUserName name == `_eval do return
  unless [``Format, ``MessageData].any (← getConstInfo name).type.isConstOf do refuse (some Rules.disguisedEval)

/-- The output of an action that was not run cannot be held against its `#guard_msgs`. -/
private def excuseSkippedOutput (run : CommandElab) : CommandElab := fun stx => do
  let (messages, skipped) := ((← get).messages, (← notes.get).skippedEvals)
  run stx
  let isEval := [``Parser.Command.eval, ``Parser.Command.evalBang].contains stx[4].getKind
  if (← notes.get).skippedEvals > skipped && isEval then
    modify ({ · with messages })

private def guardCommand (kind : Name) (run : CommandElab) : CommandElab := fun stx => do
  -- What the parser made of a syntax error is not what the author wrote.
  if stx.hasMissing && (Rules.command stx).isSome then throwAbortCommand
  refuse (Rules.command stx)
  if kind == ``Parser.Command.set_option then refuse (Rules.option stx)
  if kind == ``Parser.Command.eval || kind == ``Parser.Command.evalBang then guardEval run stx
  else if kind == ``guardMsgsCmd then excuseSkippedOutput run stx
  else run stx

/-- `#eval` and tactic configurations may use unsafe constants without the keyword, so every name is looked at. -/
private def guardTerm (kind : Name) (run : Term.TermElab) : Term.TermElab :=
  if let some rule := Rules.inner kind then
    fun stx expected => do refuse (rule stx); run stx expected
  else if [identKind, choiceKind, ``Parser.Term.app, ``Parser.Term.proj, ``Parser.Term.pipeProj, ``Parser.Term.dotIdent,
      ``Parser.Term.explicit, ``Parser.Term.explicitUniv].contains kind then
    fun stx expected => do
      let value ← run stx expected
      refuse (value.getUsedConstants.findSome? (Rules.mention (← getEnv)))
      return value
  else run

def installGuards : IO Unit := do
  wrapBuiltins commandElabAttribute guardCommand
  wrapBuiltins Term.termElabAttribute guardTerm
  wrapBuiltins Tactic.tacticElabAttribute fun kind run =>
    (Rules.inner kind).elim run fun rule stx => do refuse (rule stx); run stx
  wrapBuiltins Tactic.Grind.grindTacElabAttribute fun kind run =>
    (Rules.inner kind).elim run fun rule stx => do refuse (rule stx); run stx
  compileDeclsRef.modify fun compile names options => do
    for name in names do
      guardCompiledEval name
      refuse ((← getEnv).find? name >>= Rules.code)
    compile names options
  -- The numbered ones are those of `installObservers`.
  attributeMapRef.modify (·.map fun name handler => if name.isNum then handler else
    (Rules.attribute name).elim handler fun reason => { handler with add := fun _ _ _ => refuse (some reason) })

end Veribench
