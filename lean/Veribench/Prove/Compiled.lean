import Veribench.Prove.Declarations
import Veribench.Spec.Own

/-!
Parts of Lean's library run other code than the kernel sees. Those that are trusted to agree are listed, so that code
cannot use the rest to tell whether it is running.
-/

namespace Veribench.Prove
open Lean Meta

/-- The library's functions that are trusted to run as they are defined, though `mayRunOtherwise` holds beneath them. -/
private def faithful : List Name := [
  ``Array.anyM, ``Array.attachWith, ``Array.foldlM, ``Array.foldrM, ``Array.forIn', ``Array.mapFinIdxM, ``Array.mapM,
  ``Array.modifyM, ``ByteArray.foldlM, ``ByteArray.forIn, ``FloatArray.foldlM, ``FloatArray.forIn, ``List.attachWith,
  ``Option.attachWith, ``Vector.attachWith, ``Nat.repr, ``repeatM,
  ``WellFounded.extrinsicFix, ``WellFounded.extrinsicFix₂, ``WellFounded.extrinsicFix₃, ``Name.casesOn, ``Name.hash,
  ``String.splitOn, ``String.splitToList, ``String.crlfToLf]

/-- The functions written in C that are trusted: these, and those in these namespaces. -/
private def trustedExterns : List Name := [
  ``Nat, ``Int, ``Bool, ``Char, ``UInt8, ``UInt16, ``UInt32, ``UInt64, ``USize, ``Int8, ``Int16, ``Int32, ``Int64, ``ISize,
  ``Float, ``Float32, ``Array, ``ByteArray, ``FloatArray, ``String, ``Substring.Raw, ``Thunk, ``Name.beq, ``strictAnd,
  ``strictOr, ``mixHash, ``panicCore, ``dbgTrace, ``System.Platform.getNumBits]

/-- From position 2⁶⁴ on, the compiled `extract` differs from its definition. -/
private def isTrustedExtern (name : Name) : Bool :=
  name != ``String.Pos.Raw.extract && trustedExterns.any (·.isPrefixOf name)

/-- The other code of a constructor is the compiler's own, for a type with computed fields. -/
private def mayRunOtherwise (env : Environment) (name : Name) : Bool :=
  (env.find? name matches some (.defnInfo _) | some (.opaqueInfo _)) && (Compiler.getImplementedBy? env name).isSome ||
    isExtern env name && !isTrustedExtern name

/-- What these need in order to run, down to the `faithful` functions. A `partial def` keeps its body under another name. -/
private def compiledBehind (env : Environment) (names : Array Name) : Array Name :=
  let find (name : Name) := (env.find? name).filter (!·.isTheorem && !faithful.contains name)
  let bodyOf (name : Name) := if find name matches some (.opaqueInfo _) then #[Compiler.mkUnsafeRecName name] else #[]
  (inDependencyOrder find names bodyOf).map (·.name)

/--
Why code that uses these constants might not run as it is defined. Every effect passes a state token of type `Void`. To the kernel an
effect is a function of that token, so code that uses one twice is proved to read the same value twice, though it was changed in between.
-/
def whyCompiledCodeMayDiffer (env : Environment) (names : Array Name) : Option String :=
  let needed := compiledBehind env names
  if needed.contains ``Void then some "runs effects, as `runST` does, so its compiled code can differ from its definition"
  else (needed.find? (mayRunOtherwise env)).map (s!"rests on `{privateToUserName ·}`, whose compiled code can differ from its definition")

/-- Unlike `isTypeFormerType`, it sees through a definition that was made `irreducible` once the code had been compiled. -/
private def holdsTypes (type : Expr) : MetaM Bool := withTransparency .all do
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

/--
Whether code handles a type or a proposition as data. Where one branch of a case split does, Lean's compiler
erases the values of all the branches.
-/
def hasTypeAsValue (code : Expr) : MetaM Bool := withTransparency .all do
  let found ← IO.mkRef false
  forEachExpr' code fun term => do
    unless term.isApp || term.isLambda do return true
    if ← found.get <||> isTypeOrFamily term <||> isProof term then return false
    if ← pure term.isApp <&&> term.withApp passesTypeAsValue then found.set true
    return true
  found.get

end Veribench.Prove
