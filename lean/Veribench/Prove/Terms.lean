import Veribench.Prove.Declarations
import Veribench.Spec.Split

/-!
Builders for the terms in a goal. Whatever a goal's meaning depends on is named outright, never looked up as an
instance, since the submission may have declared instances of its own.
-/

namespace Veribench.Prove
open Lean Meta

def implies (hypotheses : Array Expr) (conclusion : Expr) : Expr :=
  hypotheses.foldr (.forallE `h · · .default) conclusion

def conjunction (parts : Array Expr) : Expr := mkAndN parts.toList

partial def conjuncts (claim : Expr) : Array Expr :=
  if claim.isTrue then #[] else claim.and?.elim #[claim] fun (a, b) => conjuncts a ++ conjuncts b

def natLess (a b : Expr) : Expr := mkApp4 (mkConst ``LT.lt [0]) Nat.mkType (mkConst ``instLTNat) a b

def mkExists («variable» body : Expr) : MetaM Expr := do mkAppM ``Exists #[← mkLambdaFVars #[«variable»] body]

/-- `∀ item ∈ list, claim`. -/
def forallIn (list item claim : Expr) : MetaM Expr := do
  let type ← inferType item
  let member := mkApp5 (mkConst ``Membership.mem [0, 0]) type (mkApp (mkConst ``List [0]) type)
    (mkApp (mkConst ``List.instMembership [0]) type) list item
  mkForallFVars #[item] (implies #[member] claim)

def withLastItem (list item : Expr) : MetaM Expr := do
  let (listType, type) := (← inferType list, ← inferType item)
  let joins := mkApp2 (mkConst ``instHAppendOfAppend [0]) listType (mkApp (mkConst ``List.instAppend [0]) type)
  return mkApp6 (mkConst ``HAppend.hAppend [0, 0, 0]) listType listType listType joins list (← mkListLit type [item])

/-- Any two proved decisions of one proposition agree, so here an instance may be the submission's. -/
def decisionOf (claim : Expr) : MetaM Expr :=
  return (← provedInstance? (mkApp (mkConst ``Decidable) claim)).getD (mkApp (mkConst ``Classical.propDecidable) claim)

/-- A constructor, applied to the parameters of its type. -/
def constructorsOf (type : Expr) : MetaM (Array Expr) := do
  let type ← whnf type
  let .inductInfo info ← getConstInfo type.getAppFn.constName | throwError "{type} has no constructors"
  return info.ctors.toArray.map fun name => mkAppN (mkConst name type.getAppFn.constLevels!) type.getAppArgs

/-- Some value of the type, for a place whose value does not matter. -/
partial def anyValue (type : Expr) (depth := 4) : MetaM Expr := do
  if ← isProp type then
    let proof := mkApp3 (mkConst ``of_decide_eq_true) type (← decisionOf type) (← mkEqRefl (mkConst ``true))
    unless ← isTypeCorrect proof do throwError "{type} does not hold"
    return proof
  let level ← getLevel type
  if let some inhabited ← provedInstance? (mkApp (mkConst ``Inhabited [level]) type) then
    return mkApp2 (mkConst ``Inhabited.default [level]) type inhabited
  guard (depth > 0)
  for constructor in ← constructorsOf type do
    if let some value ← observing? (fill constructor) then return value
  throwError "no value of type {type} is known"
where fill (made : Expr) : MetaM Expr := do
  let .forallE _ field .. ← whnf (← inferType made) | return made
  fill (.app made (← anyValue field (depth - 1)))

/-- The first of `name`, `name'`, `name''`, … that is not declared. -/
partial def unusedName (env : Environment) (name : Name) : Name :=
  if env.contains name || env.isNamespace name || !(getAliases env name false).isEmpty then
    unusedName env (name.appendAfter "'")
  else name

/-- A `match` with one branch for each constructor. `branch` is given its tag and its fields that are not proofs. -/
def matchOn (value resultType : Expr) (branch : Nat → Array Expr → MetaM Expr) : MetaM Expr := do
  let type ← whnf (← inferType value)
  let alternatives ← (← constructorsOf type).mapIdxM fun tag constructor => do
    forallTelescope (← inferType constructor) fun fields _ => do
      let body ← branch tag (← fields.filterM (notM <| isProof ·))
      let pattern : Match.Pattern := .ctor constructor.getAppFn.constName! constructor.getAppFn.constLevels!
        constructor.getAppArgs.toList (fields.toList.map (.var ·.fvarId!))
      let left : Match.AltLHS :=
        { ref := .missing, fvarDecls := ← fields.toList.mapM (·.fvarId!.getDecl), patterns := [pattern] }
      return (left, ← if fields.isEmpty then pure (mkSimpleThunk body) else mkLambdaFVars fields body)
  let matcherName := unusedName (← getEnv) `veribenchMatch.match_1
  let made ← withOptions (·.setBool `bootstrap.genMatcherCode false) <| Match.mkMatcher
    { matcherName, matchType := .forallE `x type resultType .default, discrInfos := #[{}]
      lhss := (alternatives.map (·.1)).toList }
  made.addMatcher
  return mkAppN (mkApp2 made.matcher (.lam `x type resultType .default) value) (alternatives.map (·.2))

/-- A field of a structure, counting only those that are not proofs. -/
def fieldOf (value : Expr) (index : Nat) : MetaM Expr := do
  let type ← whnf (← inferType value)
  let some info := getStructureInfo? (← getEnv) type.getAppFn.constName
    | let fieldType ← forallTelescope (← inferType (← constructorsOf type)[0]!) fun fields _ => do
        inferType (← fields.filterM (notM <| isProof ·))[index]!
      matchOn value fieldType fun _ fields => pure fields[index]!
  return (← (← info.fieldNames.mapM (mkProjection value)).filterM (notM <| isProof ·))[index]!

def define (name : Name) (value : Expr) : MetaM Expr := do
  let (name, value) := (unusedName (← getEnv) name, ← instantiateMVars value)
  let hints := .regular (getMaxHeight (← getEnv) value + 1)
  addDecl (.defnDecl { name, levelParams := [], type := ← inferType value, value, hints, safety := .safe })
  enableRealizationsForConst name
  return mkConst name

end Veribench.Prove
