import Veribench.Prove.Prover

/-!
A goal is about every function of a type, so it says something only if the real code is one of them. A `sorry` could
have made the type empty, and code that never answers has whatever its type promises.
-/

namespace Veribench.Prove
open Lean Meta

/-- What these need in order to run, the library's definitions included, but for the `skipped` and what only they need. -/
private def codeBehind (env : Environment) (names : Array Name) (skipped : List Name := []) : Array ConstantInfo :=
  inDependencyOrder (fun name => (env.find? name).filter (!·.isTheorem && !skipped.contains name)) names

/--
Whether Lean has not been shown that this code ends. Every way to define such code, `partial_fixpoint` and the library's
among them, gives it its value by choice, or hides it in an opaque constant.
-/
private def mayNotEnd (env : Environment) (names : Array Name) : Bool :=
  (codeBehind env names).any fun info =>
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
  let some body := compiledBody? env name <|> recursiveBody? env name | return true
  let holds ← withinBudget Budget.equation do
    let some equation ← getUnfoldEqnFor? name | return false
    let levels := (← getConstInfo name).levelParams.map Level.param
    let claim ← lambdaTelescope body fun params right => do
      mkForallFVars params (← mkEq (mkAppN (mkConst name levels) params) right)
    kernelAccepts file env claim (mkConst equation levels)
  return holds matches .ok true

/-- The library's functions that are trusted to run as they are defined, though `mayRunOtherwise` holds beneath them. -/
private def faithful : List Name := [
  ``Array.anyM, ``Array.attachWith, ``Array.foldlM, ``Array.foldrM, ``Array.forIn', ``Array.mapFinIdxM, ``Array.mapM,
  ``Array.modifyM, ``ByteArray.foldlM, ``ByteArray.forIn, ``FloatArray.foldlM, ``FloatArray.forIn, ``List.attachWith,
  ``Option.attachWith, ``Vector.attachWith, ``Nat.repr, ``repeatM,
  ``WellFounded.extrinsicFix, ``WellFounded.extrinsicFix₂, ``WellFounded.extrinsicFix₃, ``Name.casesOn, ``Name.hash,
  ``String.splitOn, ``String.splitToList, ``String.crlfToLf]

/--
Nothing checks the code that a definition is `implemented_by`. And from position 2⁶⁴ on, the compiled `extract` differs
from its definition. Code could tell by either whether it is running.
-/
private def mayRunOtherwise (env : Environment) (info : ConstantInfo) : Bool :=
  info.name == ``String.Pos.Raw.extract || info.isDefinition && (Compiler.getImplementedBy? env info.name).isSome

/--
Every effect passes a state token of type `Void`. To the kernel an effect is a function of that token, so code that uses
one token twice is proved to read the same value twice, though it was changed in between.
-/
private def hasEffects (env : Environment) (names : Array Name) : Bool := (codeBehind env names).any (·.name == ``Void)

/-- With `isProved`, the goals count toward a reward. `isUnfinished` says that the code ran out of steps on some input. -/
def requireRealCode (file : StoredFile) (isProved isUnfinished : Bool) (unknown : Unknown) : MetaM Unit := do
  let (env, used) := (← getEnv, unknown.real.getUsedConstants)
  let name := privateToUserName unknown.definition.name
  if isProved && trustOf env file.declaredAxioms used != .proved then
    throwError "`{name}` rests on a `sorry`, an axiom or compiled code"
  let own := inDependencyOrder (fun name => (findOwn env name).filter (!·.isTheorem)) used
  if let some info := own.find? (isProved && takesValueOnTrust env ·) then
    throwError "`{name}` rests on `{privateToUserName info.name}`, which may never finish"
  if let some info ← own.findM? fun info => pure isProved <&&> notM (isAsWritten file info.name) then
    throwError "Lean cannot prove that `{privateToUserName info.name}` satisfies the equations that it was written with"
  if let some primitive := if isProved then (codeBehind env used faithful).find? (mayRunOtherwise env) else none then
    throwError "`{name}` rests on `{primitive.name}`, whose compiled code can differ from its definition"
  if isProved && hasEffects env used then
    throwError "`{name}` runs effects, as `runST` does, so its compiled code can differ from its definition"
  if isUnfinished && mayNotEnd env used then
    throwError "`{name}` did not finish on some inputs, and rests on a recursion that may never finish"

end Veribench.Prove
