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
    ["length", "size", "isEmpty", "getD", "get", "head?", "getLast?", "contains"].any (name.components.getLast? == some ·.toName)

/-- The library's instances of these compare, index or join. -/
private def elementaryClasses : List Name :=
  [``Decidable, ``DecidableEq, ``DecidableRel, ``DecidablePred, ``BEq, ``Hashable, ``Inhabited, ``EmptyCollection,
    ``Membership, ``GetElem, ``GetElem?, ``Append, ``HAppend, ``LT, ``LE]

private def isCollection (name : Name) : Bool :=
  [``List, ``Array, ``Vector, ``Subarray, ``String, ``Substring, ``ByteArray, ``BitVec, `Std, `Lean].contains name.getRoot

private def takesFunction (info : ConstantInfo) : Bool :=
  (info.type.find? fun part => part.isForall && part.bindingDomain!.isForall).isSome

/-- Whether a definition of the library's is a loop, or works on a collection. Relations, such as `Perm`, are not. -/
private def libraryComputes (env : Environment) (info : ConstantInfo) : Bool :=
  let name := info.name
  let isSyntax := env.isProjectionFn name || isMatcherCore env name || isCasesOnLike env name
  isFold name || [`Classical, `WellFounded].contains name.getRoot ||
    [``Nat, ``Fin].contains name.getRoot && takesFunction info && !isSyntax || [``ToString.toString, ``Nat.gcd, ``Nat.lcm, ``Int.gcd, ``Int.lcm, ``Nat.log2].contains name ||
    (info matches .defnInfo _ | .opaqueInfo _) && !isSyntax && !info.type.getForallBody.isSort &&
      !isElementary name && info.type.getUsedConstants.any isCollection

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
