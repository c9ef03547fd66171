import Lean

/-!
Finds code that handles a type or a proposition as data. Where one branch of a case split does, Lean's compiler
erases the values of all the branches, so the code runs otherwise than it is defined.
-/

namespace Veribench.Prove
open Lean Meta

/-- Like `isTypeFormerType`, but that one never unfolds an `irreducible` definition. -/
private def holdsTypes (type : Expr) : MetaM Bool :=
  forallTelescopeReducing type (whnfType := true) fun _ result => pure result.isSort

private def isTypeOrFamily (term : Expr) : MetaM Bool := do holdsTypes (← inferType term)

/-- Whether the argument is a type where a value could stand, or says that some values are types, as `Prop` does. -/
private def isTypeAsValue (parameterType argument : Expr) : MetaM Bool :=
  isTypeOrFamily argument <&&> (notM (holdsTypes parameterType) <||> do
    forallTelescopeReducing (← inferType argument) fun indexes _ => holdsTypes (argument.beta indexes))

/-- Their implicit arguments only name the two sides of an equation. -/
private def rewrites : List Name := [``Eq.rec, ``Eq.recOn, ``Eq.ndrec, ``Eq.casesOn]

private def passesTypeAsValue (function : Expr) (arguments : Array Expr) : MetaM Bool := do
  forallBoundedTelescope (← inferType function) arguments.size fun parameters _ =>
    (arguments.extract parameters.size).anyM isTypeOrFamily <||> (parameters.zip arguments).anyM fun (parameter, argument) => do
      let declared ← parameter.fvarId!.getDecl
      pure !(rewrites.contains function.constName && declared.binderInfo.isImplicit) <&&> isTypeAsValue declared.type argument

/-- It looks through every definition, since one can be made `irreducible` once the code has been compiled. -/
def hasTypeAsValue (code : Expr) : MetaM Bool := withTransparency .all do
  let found ← IO.mkRef false
  forEachExpr' code fun term => do
    unless term.isApp || term.isLambda do return true
    if ← found.get <||> isTypeOrFamily term <||> isProof term then return false
    if ← pure term.isApp <&&> term.withApp passesTypeAsValue then found.set true
    return true
  found.get

end Veribench.Prove
