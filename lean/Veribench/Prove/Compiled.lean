import Veribench.Prove.Declarations

/-!
Parts of Lean's library run other code than the kernel sees. Those that are trusted to agree are listed, so that code
cannot use the rest to tell whether it is running.
-/

namespace Veribench.Prove
open Lean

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

end Veribench.Prove
