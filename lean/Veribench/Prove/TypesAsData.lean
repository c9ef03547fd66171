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

/-- The positions of the arguments that give an application its own type. A recursor of a nested type has several. -/
private def motivesOf (function : Expr) : MetaM (List Nat) := do
  if let some (.recInfo recursor) := (← getEnv).find? function.constName then
    return List.range' recursor.numParams recursor.numMotives
  forallTelescope (← inferType function) fun parameters result => pure (parameters.idxOf? result.getAppFn).toList

/--
Whether a type is made from a type of types, as `if b then Prop else Nat` is. Its values look like data until the compiler
puts something in for `b`.
-/
private def isMadeOfTypeOfTypes (function : Expr) (arguments : Array Expr) : MetaM Bool :=
  arguments.zipIdx.anyM fun (argument, position) => isTypeOfTypes argument <&&> (!·.contains position) <$> motivesOf function

/-- It looks through every definition, since one can be made `irreducible` once the code has been compiled. -/
private def hasTypeAsValue (code : Expr) : MetaM Bool := withTransparency .all do
  let found ← IO.mkRef false
  -- Unlike `forEachExpr`, this does not take an application's first arguments for one of their own.
  discard <| Meta.transform code fun term => do
    unless term.isApp || term.isLambda do return .continue
    if ← found.get <||> isProof term <||> Compiler.LCNF.isPropFormer term then return .done term
    -- Another name for a sort, such as `outParam Type`, is found where it is used.
    if ← isTypeOfTypes term then return .done term
    if term.isApp then
      if ← term.withApp (if ← isTypeOrFamily term then isMadeOfTypeOfTypes else passesTypeAsValue) then found.set true
    return .continue
  found.get

/-- Whether a declaration with this type and body does. Nothing is left of a predicate or a proof when it is compiled. -/
def handlesTypeAsData (type : Expr) (body : Option Expr) : MetaM Bool :=
  notM (isProp type <||> Compiler.LCNF.isPropFormerType type) <&&> (type :: body.toList).anyM hasTypeAsValue

end Veribench.Prove
