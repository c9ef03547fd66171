import Veribench.Prove.Compiled
import Veribench.Prove.CompiledTypes
import Veribench.Prove.Prover

/-!
A goal is about every function of a type, so it says something only if the real code is one of them. A `sorry` could
have made the type empty, and code that never answers has whatever its type promises.
-/

namespace Veribench.Prove
open Lean Meta

/--
Whether Lean has not been shown that this code ends. Every way to define such code, `partial_fixpoint` and the library's
among them, gives it its value by choice, or hides it in an opaque constant.
-/
private def mayNotEnd (env : Environment) (names : Array Name) : Bool :=
  (inDependencyOrder (fun name => (env.find? name).filter (!·.isTheorem)) names).any fun info =>
    info.name == ``Classical.choice || (info matches .opaqueInfo _) && isOwn env info.name

/--
Whether it has a value just because its type is not empty. So do the library's loops that take a `Nonempty`, such as
`extrinsicFix`. A `while` loop is not one of them: its type is not empty because it starts from a value that was computed.
-/
private def takesValueOnTrust (env : Environment) (info : ConstantInfo) : Bool :=
  let isTrustingLoop (name : Name) := !isOwn env name && (env.find? name).any fun used =>
    (used matches .defnInfo _ | .opaqueInfo _) && used.type.getUsedConstants.contains ``Nonempty
  info matches .opaqueInfo _ || info.getUsedConstantsAsSet.any fun name => name == ``Order.fix || isTrustingLoop name

/--
Lean compiles a recursion as it was written, and gives the kernel a translation of it that nothing checks. The equation
`f x = body` is what ties the two, so the kernel must accept it. A file can declare anything under its name.
-/
private def isAsWritten (file : StoredFile) (name : Name) : MetaM Bool := withoutModifyingEnv do
  let env ← getEnv
  let some body := runningBody? env name | return true
  let holds ← withinBudget Budget.equation do
    let some equation ← getUnfoldEqnFor? name | return false
    let levels := (← getConstInfo name).levelParams.map Level.param
    let claim ← lambdaTelescope body fun params right => do
      mkForallFVars params (← mkEq (mkAppN (mkConst name levels) params) right)
    kernelAccepts file env claim (mkConst equation levels)
  return holds matches .ok true

/-- What the kernel proves of this code must hold of it when it runs. -/
private def requireRunsAsDefined (file : StoredFile) (name : Name) (used : Array Name) : MetaM Unit := do
  let env ← getEnv
  if trustOf env file.declaredAxioms used != .proved then
    throwError "`{name}` rests on a `sorry`, an axiom or compiled code"
  let own := inDependencyOrder (fun name => (findOwn env name).filter (!·.isTheorem)) used
  if let some info := own.find? (takesValueOnTrust env) then
    throwError "`{name}` rests on `{privateToUserName info.name}`, which may never finish"
  if let some info ← own.findM? (notM <| isAsWritten file ·.name) then
    throwError "Lean cannot prove that `{privateToUserName info.name}` satisfies the equations that it was written with"
  if let some why := whyCompiledCodeMayDiffer env used then throwError "`{name}` {why}"
  requireFixedTypes used

/-- With `isProved`, the goals count toward a reward. `isUnfinished` says that the code ran out of steps on some input. -/
def requireRealCode (file : StoredFile) (isProved isUnfinished : Bool) (unknown : Unknown) : MetaM Unit := do
  let (name, used) := (privateToUserName unknown.definition.name, unknown.real.getUsedConstants)
  if isProved then requireRunsAsDefined file name used
  if isUnfinished && mayNotEnd (← getEnv) used then
    throwError "`{name}` did not finish on some inputs, and rests on a recursion that may never finish"

end Veribench.Prove
