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

/-- Whether it says that some values are types, as `Prop` does. -/
private def isTypeOfTypes (term : Expr) : MetaM Bool :=
  isTypeOrFamily term <&&> do forallTelescopeReducing (← inferType term) fun indexes _ => holdsTypes (term.beta indexes)

/-- Their implicit arguments only name the two sides of an equation. -/
private def rewrites : List Name := [``Eq.rec, ``Eq.recOn, ``Eq.ndrec, ``Eq.casesOn]

/-- Whether an argument is a type where a value could stand, or a type of types. -/
private def passesTypeAsValue (function : Expr) (arguments : Array Expr) : MetaM Bool := do
  forallBoundedTelescope (← inferType function) arguments.size fun parameters _ =>
    (arguments.extract parameters.size).anyM isTypeOrFamily <||> (parameters.zip arguments).anyM fun (parameter, argument) => do
      let declared ← parameter.fvarId!.getDecl
      pure !(rewrites.contains function.constName && declared.binderInfo.isImplicit) <&&>
        isTypeOrFamily argument <&&> (notM (holdsTypes declared.type) <||> isTypeOfTypes argument)

/--
Whether a type is made from a type of types, as `if b then Prop else Nat` is. Its values look like data until the compiler
puts something in for `b`. The argument that gives a case split's own type is none of its branches.
-/
private def isMadeOfTypeOfTypes (function : Expr) (arguments : Array Expr) : MetaM Bool :=
  arguments.anyM isTypeOfTypes <&&> do
    forallTelescope (← inferType function) fun parameters result =>
      arguments.zipIdx.anyM fun (argument, position) =>
        pure (parameters[position]? != some result.getAppFn) <&&> isTypeOfTypes argument

/-- It looks through every definition, since one can be made `irreducible` once the code has been compiled. -/
def hasTypeAsValue (code : Expr) : MetaM Bool := withTransparency .all do
  let found ← IO.mkRef false
  forEachExpr' code fun term => do
    unless term.isApp || term.isLambda do return true
    if ← found.get <||> isProof term <||> Compiler.LCNF.isPropFormer term then return false
    -- Another name for a sort, such as `outParam Type`, is found where it is used.
    if ← isTypeOfTypes term then return false
    if term.isApp then
      if ← term.withApp (if ← isTypeOrFamily term then isMadeOfTypeOfTypes else passesTypeAsValue) then found.set true
    return true
  found.get

end Veribench.Prove
