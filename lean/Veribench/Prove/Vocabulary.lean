import Veribench.Spec.Code

/-!
The grader's prover relates two specifications. It must not also prove things of a program, or a copy of the code that
passed for a specification would earn the goals unaided. So it searches from a statement only if the gold's theorem has
every function that the statement computes with. How a copy is wrapped makes no difference to that.
-/

namespace Veribench.Prove
open Lean Meta

/-- Whether it only measures a collection, reads one of its items, or turns one kind of sequence into another. -/
private def isElementary (name : Name) : Bool :=
  [``Array.toList, ``List.toArray, ``String.toList, ``String.ofList].contains name ||
    measuresOrIndexes name || hasLastName name ["get", "head?", "getLast?", "contains"]

/-- The library's instances of these compare, index or join. -/
private def elementaryClasses : List Name :=
  [``Decidable, ``DecidableEq, ``DecidableRel, ``DecidablePred, ``BEq, ``Hashable, ``Inhabited, ``EmptyCollection,
    ``Membership, ``GetElem, ``GetElem?, ``Append, ``HAppend, ``LT, ``LE]

private def isCollection (name : Name) : Bool :=
  [``List, ``Array, ``Vector, ``Subarray, ``String, ``Substring, ``ByteArray, ``BitVec, `Std, `Lean].contains name.getRoot

private def takesFunction (info : ConstantInfo) : Bool :=
  (info.type.find? fun part => part.isForall && part.bindingDomain!.isForall).isSome

/-- Projections and case splits take functions and collections, and compute nothing with them. -/
private def isSyntax (env : Environment) (name : Name) : Bool :=
  env.isProjectionFn name || isMatcherCore env name || isCasesOnLike env name

private def isLibraryLoop (env : Environment) (info : ConstantInfo) : Bool :=
  let root := info.name.getRoot
  isFold info.name || [`Classical, `WellFounded].contains root ||
    [``Nat, ``Fin].contains root && takesFunction info && !isSyntax env info.name

/-- These hide a loop over a number. -/
private def numberAlgorithms : List Name :=
  [``ToString.toString, ``Nat.gcd, ``Nat.lcm, ``Int.gcd, ``Int.lcm, ``Nat.log2, ``Nat.sqrt]

/-- Relations, such as `Perm`, do not. -/
private def worksOnCollection (env : Environment) (info : ConstantInfo) : Bool :=
  let isFunction := (info matches .defnInfo _ | .opaqueInfo _) && !info.type.getForallBody.isSort
  isFunction && !isSyntax env info.name && !isElementary info.name && info.type.getUsedConstants.any isCollection

private def libraryComputes (env : Environment) (info : ConstantInfo) : Bool :=
  isLibraryLoop env info || numberAlgorithms.contains info.name || worksOnCollection env info

private def ownComputes (env : Environment) (info : ConstantInfo) : Bool :=
  isOwnRecursion env info.name || isFold info.name && (info matches .recInfo _) ||
    match info with
    -- Rules can define a program, and so can a field that holds a function, with others that describe it.
    | .inductInfo type => type.isRec && (isPredicate env type.name || type.numIndices > 0)
    | .ctorInfo made => !isPredicate env made.induct && takesFunction info
    | _ => false

/-- The functions that a claim computes with, inside its definitions too. -/
def vocabularyOf (env : Environment) (claim : Expr) : NameSet := Id.run do
  let isInert (name : Name) := (env.find? name).all fun info =>
    info.isTheorem || elementaryClasses.contains info.type.getForallBody.getAppFn.constName && !isOwn env name ||
      [``Decidable, ``DecidableEq].contains info.type.getForallBody.getAppFn.constName
  let own := (reachedFrom env claim.getUsedConstants isInert).toArray.filter (!isInert ·)
  let names := (claim.getUsedConstants ++ own.flatMap (meaningOf env)).filter (!isInert ·)
  let computing := names.filter fun name =>
    (env.find? name).any fun info => if isOwn env name then ownComputes env info else libraryComputes env info
  let namesFunction := claim.find? fun part => (part.app2? ``Exists).any fun (type, _) => (type.find? (·.isForall)).isSome
  return .ofArray (computing ++ namesFunction.toArray.map fun _ => ``Exists)

end Veribench.Prove
