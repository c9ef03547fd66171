import Veribench.Axioms
import Veribench.Budgets
import Veribench.Check.Replay
import Veribench.Spec.Literals

/-! What a stored file offers: its functions on first-order data, and the constants that it singles out. -/

namespace Veribench
open Lean Meta

structure StoredFile where
  constants : Array ConstantInfo
  theorems : Array ConstantInfo
  declaredAxioms : Array Name

structure DefinitionFacts where
  name : String
  isPrivate : Bool
  /-- The types, instances and default values that it is read with. -/
  chosen : String
  params : Array Field
  result : ShapeId
  /-- The stated theorems that speak of it. -/
  theorems : Array Nat
  /-- It asks for a proof that cannot be decided, and is run without one. -/
  assumesProof : Bool
  deriving ToJson

structure Inventory where
  definitions : Array DefinitionFacts
  shapes : Array Json
  constants : Array Value
  /-- The definitions with an argument that a call leaves to a tactic or to an instance, and that we cannot fill in. -/
  hidingArguments : Array String
  deriving ToJson

private def elementTypes : Array Name := #[``Int, ``Nat, ``String, ``Char]

/-- Lean takes a name such as `__len__` for one of its own. -/
private def isDunder : Name → Bool
  | .str _ word => word.startsWith "__" && word.endsWith "__"
  | _ => false

/-- Whether Lean chose this name. Where a definition stands does not decide that, or a wrong one could be hidden there. -/
private def isGeneratedName (env : Environment) (name : Name) : Bool := Id.run do
  let .str parent word := name | return true
  (Name.mkSimple word).isInternalDetail && !isDunder name ||
    isInstanceCore env parent && ["beq", "decEq", "repr", "hash", "ord", "default"].contains (word.takeWhile Char.isAlpha).copy ||
    isInductiveCore env parent && ["ctorIdx", "toCtorIdx", "ctorElim"].contains word ||
    env.isConstructor parent && word == "elim"

private def isAuthored (env : Environment) (info : ConstantInfo) : Bool :=
  let name := info.name
  (info matches .defnInfo _ | .opaqueInfo _) && !info.isUnsafe && !info.isPartial && !isGeneratedName env name &&
    !isInstanceCore env name && !env.isProjectionFn name && !isAuxRecursor env name && !isNoConfusion env name &&
    !isMatcherCore env name

private def sourceOrder (names : Array ConstantInfo) : MetaM (Array ConstantInfo) := do
  let lines ← names.mapM fun info => return (((← findDeclarationRanges? info.name).map (·.range.pos.line)).getD 0, info)
  return (lines.qsort fun a b => a.1 < b.1 || (a.1 == b.1 && a.2.name.lt b.2.name)).map (·.2)

private def describeShape (shape : Shape) : IO Json := do
  let .compiled builders _ := shape.layout | return toJson shape
  return (toJson shape).setObjVal! "assumesProof" (builders.any (← assumingCode.get).contains)

/-- Whether every instance of it behaves alike, or it is one of the library's classes, at the definition's type parameters. -/
private def isOrdinaryInstance (type : Expr) : MetaM Bool := do
  let isUnique := isProp type <||> forallTelescopeReducing type fun _ result => pure (result.isAppOf ``Decidable)
  let (env, mentioned) := (← getEnv, (collectFVars {} type).fvarIds)
  isUnique <||> (pure (!mentioned.isEmpty && !type.getUsedConstants.any (isOwn env)) <&&> mentioned.allM (·.getType <&> (·.isSort)))

/--
Whether it takes a type that neither its arguments nor its result show, or an instance that is not ordinary.
A call then means whatever the caller's scope, or the way that it writes an argument, makes of it.
-/
private def dependsOnCaller (info : ConstantInfo) : MetaM Bool := forallTelescopeReducing info.type fun params result => do
  let declarations ← params.mapM (·.fvarId!.getDecl)
  let shown := ((declarations.filter (·.binderInfo.isExplicit)).map (·.type)).push result
  declarations.anyM fun param =>
    if param.binderInfo.isInstImplicit then notM (isOrdinaryInstance param.type)
    else pure (param.type.isSort && !shown.any (·.usesFVar param.fvarId))

/-- Whether Lean fills in data for a caller, other than a default value or what the other arguments' types give. -/
private def hidesArgument (info : ConstantInfo) : MetaM Bool := forallTelescopeReducing info.type fun params _ => do
  let declarations ← params.mapM (·.fvarId!.getDecl)
  declarations.anyM fun param => do
    let isGiven := declarations.any fun other => other.binderInfo.isExplicit && other.type.usesFVar param.fvarId
    let isImplicit := !param.binderInfo.isExplicit && !param.binderInfo.isInstImplicit && !isGiven
    pure ((param.type.isAutoParam || isImplicit) && !param.type.isSort) <&&> notM (isProp param.type)

def takeInventory (file : StoredFile) : MetaM Inventory := do
  let env ← getEnv
  let authored ← sourceOrder (file.constants.filter (isAuthored env))
  let spokenOf := file.theorems.map fun info =>
    reachedFrom env info.type.getUsedConstants (fun name => !isPredicate env name)
  let mut facts := #[]
  for info in authored do
    if isPredicate env info.name || (← dependsOnCaller info) then continue
    let isPolymorphic := (info.type.find? fun part => part.isForall && part.bindingDomain!.isSort).isSome
    let elements := if isPolymorphic then elementTypes else elementTypes.take 1
    let hasDefaults := (info.type.find? (·.isOptParam)).isSome
    for (element, useDefaults) in elements.map (·, false) ++ if hasDefaults then elements.map (·, true) else #[] do
      let .ok definition ← withinBudget Budget.lookup (Definition.read info (mkConst element) useDefaults) | continue
      definitions.modify (·.push definition)
      let theorems := (Array.range spokenOf.size).filter (spokenOf[·]!.contains info.name)
      facts := facts.push {
        name := shownName info.name, isPrivate := isPrivateName info.name, chosen := toString definition.chosen
        params := definition.fields, result := definition.result, theorems
        assumesProof := (← assumingCode.get).contains definition.code }
  let terms := authored.map (mkConst ·.name) ++ file.theorems.map (·.type)
  let exportedFields := file.constants.filter fun info => env.isProjectionFn info.name && !(getRevAliases env info.name).isEmpty
  let everything := mkAppN (mkConst ``True) terms
  return {
    definitions := facts, shapes := ← (← shapes.get).mapM (describeShape ·), constants := ← literalsBeneath env everything
    hidingArguments := (← (authored ++ exportedFields).filterM fun info => hidesArgument info <||> dependsOnCaller info).map (shownName ·.name) }

end Veribench
