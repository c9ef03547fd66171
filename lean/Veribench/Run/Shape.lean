import Veribench.Library
import Veribench.Run.Code
import Veribench.Run.Value

/-! Describes Lean types as data. `Marshal` moves values by these descriptions. -/

namespace Veribench
open Lean Meta

/-- An index into `shapes`, so that a type can hold itself. -/
abbrev ShapeId := Nat

structure Field where
  name : String
  shape : ShapeId
  deriving ToJson, Inhabited

structure Constructor where
  name : String
  fields : Array Field
  deriving ToJson, Inhabited

inductive Form where
  | int (low high : Option Int)
  | char
  | float
  | list (item : ShapeId)
  | data (constructors : Array Constructor)
  | function (params : Array ShapeId) (result : ShapeId)
  deriving Inhabited

/-- How values lie in memory. -/
inductive Layout where
  /-- As the library type of this name does. -/
  | like (type : Name)
  /-- Reached through its list of entries. -/
  | collection (ofList toList : CodeId)
  /-- Each builder checks its constructor's proof fields. `view` is the type's own `casesOn`. -/
  | compiled (builders : Array CodeId) (view : CodeId)
  deriving Inhabited

structure Shape where
  type : Name
  form : Form
  layout : Layout := .like type
  deriving Inhabited

instance : ToJson Shape where
  toJson shape := Json.mkObj <| ("type", toJson shape.type.toString) :: match shape.form with
    | .int low high => [("form", "int"), ("low", toJson (low.map toString)), ("high", toJson (high.map toString))]
    | .char => [("form", "char")]
    | .float => [("form", "float")]
    | .list item => [("form", "list"), ("item", toJson item)]
    | .data constructors => [("form", "data"), ("constructors", toJson constructors)]
    | .function params result => [("form", "function"), ("params", toJson params), ("result", toJson result)]

initialize shapes : IO.Ref (Array Shape) ← IO.mkRef #[]
private initialize shapeIds : IO.Ref (Std.HashMap Expr ShapeId) ← IO.mkRef {}

def ShapeId.get (id : ShapeId) : IO Shape := return (← shapes.get)[id]!

private def fixedWidths : List (Name × Nat × Bool) := [
  (``UInt8, 8, false), (``UInt16, 16, false), (``UInt32, 32, false), (``UInt64, 64, false), (``USize, 64, false),
  (``Int8, 8, true), (``Int16, 16, true), (``Int32, 32, true), (``Int64, 64, true)]

private def collections : List Name := [`Std.HashMap, `Std.HashSet, `Std.TreeMap, `Std.TreeSet]

/-- A refinement that mentions other variables shares its carrier's layout; `refinementOf` gives what it adds. -/
private partial def carrierOf (type : Expr) : MetaM Expr := do
  let type ← whnf type.cleanupAnnotations
  unless type.hasFVar do return type
  match_expr type with
  | Fin _ => return mkConst ``Nat
  | Subtype carrier _ => carrierOf carrier
  | Vector item _ => mkAppM ``Array #[item]
  | Option item => mkAppM ``Option #[← carrierOf item]
  | _ => return type

/-- What must hold of a value of the carrier for it to be a value of `variable`'s type. -/
def refinementOf («variable» : Expr) : MetaM (Option Expr) := do
  let type ← whnf (← inferType «variable»).cleanupAnnotations
  unless type.hasFVar do return none
  let carried := Expr.proj type.getAppFn.constName 0 «variable»
  match_expr type with
  | Fin bound => mkLt carried bound
  | Subtype _ predicate => return predicate.beta #[carried]
  | Vector _ size => mkEq (← mkAppM ``Array.size #[carried]) size
  | _ => throwError "values of type {type} cannot be made"

private def typeName (type : Expr) : Name := type.getAppFn.constName

def taggedType : Expr :=
  mkApp2 (mkConst ``Prod [0, 0]) (mkConst ``Nat) (mkApp (mkConst ``List [0]) (mkConst ``NonScalar))

/-- The term `(tag, fields)`, read back as a `Nat × List Obj`. -/
def tagged (tag : Nat) (fields : Array Expr) : MetaM Expr := do
  let boxed ← fields.mapM fun (field : Expr) => mkAppOptM ``unsafeCast #[none, mkConst ``NonScalar, field]
  mkAppM ``Prod.mk #[mkRawNatLit tag, ← mkListLit (mkConst ``NonScalar) boxed.toList]

/-- The code that goes ahead without a proof that it could not decide. -/
initialize assumingCode : IO.Ref (Array CodeId) ← IO.mkRef #[]

/-- Code from the data among `params` to `some body`, or to `none` where a proof among them cannot be had. -/
def checkedCall (params : Array Expr) (body : Expr) : MetaM CodeId := do
  let resultType ← inferType body
  let mut call ← mkSome resultType body
  let mut isAssuming := false
  for param in params.reverse do
    let type ← inferType param
    if ← isProp type then call := call.replaceFVar param (mkApp (mkConst ``lcProof) type)
    let some condition ← if ← isProp type then pure (some type) else refinementOf param | continue
    let env ← getEnv
    let unfolded ← deltaExpand condition fun name => isOwn env name && (env.find? name).any (·.type.getForallBody.isProp)
    -- A condition that cannot be decided is taken on trust: only valid inputs are run.
    if let .some decision ← trySynthInstance (mkApp (mkConst ``Decidable) unfolded) then
      let optionType ← inferType call
      call := mkApp5 (mkConst ``ite [← getLevel optionType]) optionType condition decision call
        (← mkNone optionType.appArg!)
    else isAssuming := true
  let code ← codeOf (← params.filterM (notM <| isProof ·)) call
  if isAssuming then assumingCode.modify (·.push code)
  return code

private def viewOf (type : Expr) (info : InductiveVal) : MetaM CodeId :=
  withLocalDeclD `value type fun value => do
    let levels := Level.one :: type.getAppFn.constLevels!
    let cases := mkAppN (mkConst (mkCasesOnName info.name) levels) type.getAppArgs
    let cases := mkApp2 cases (.lam `value type taggedType .default) value
    let branches ← (← inferArgumentTypesN info.numCtors cases).mapIdxM fun tag branch =>
      forallTelescope branch fun params _ => do
        mkLambdaFVars params (← tagged tag (← params.filterM (notM <| isProof ·)))
    codeOf #[value] (mkAppN cases branches)

mutual
private partial def register (withFunctions : Bool) (type : Expr) : MetaM ShapeId := withIncRecDepth do
  let type ← carrierOf type
  if let some id := (← shapeIds.get)[type]? then return id
  if type.hasFVar || type.hasMVar then throwError "values of type {type} cannot be made"
  let (shapesBefore, idsBefore) := (← shapes.get, ← shapeIds.get)
  let id := shapesBefore.size
  shapes.modify (·.push default)
  shapeIds.modify (·.insert type id)
  let shape ← tryCatchRuntimeEx (describe withFunctions type) fun failure => do
    shapes.set shapesBefore
    shapeIds.set idsBefore
    throw failure
  shapes.modify (·.set! id shape)
  return id

private partial def describe (withFunctions : Bool) (type : Expr) : MetaM Shape := do
  if withFunctions && type.isForall then return ← describeFunction type
  let name := typeName type
  let upTo (count : Nat) : Shape := { type := ``Nat, form := .int (some 0) (some (count - 1)) }
  let number (term : Expr) : MetaM Nat := do (← whnf term).rawNatLit?.getDM (throwError "{term} is not a numeral")
  let listOf (item : Expr) : MetaM Shape := return { type := name, form := .list (← register withFunctions item) }
  if let some (bits, signed) := fixedWidths.lookup name then
    let low : Int := if signed then -2 ^ (bits - 1) else 0
    return { type := name, form := .int low (some (low + 2 ^ bits - 1)) }
  if collections.contains name && !isOwn (← getEnv) name then return ← describeCollection withFunctions type
  match_expr type with
  | Int => return { type := name, form := .int none none }
  | Nat => return { type := name, form := .int (some 0) none }
  | Fin count => return upTo (← number count)
  | BitVec width => return upTo (2 ^ min 4096 (← number width))
  | Char => return { type := name, form := .char }
  | Float => return { type := name, form := .float }
  | String => listOf (mkConst ``Char)
  | ByteArray => listOf (mkConst ``UInt8)
  | List item => listOf item
  | Array item => listOf item
  | _ => describeInductive withFunctions type

private partial def describeFunction (type : Expr) : MetaM Shape :=
  forallTelescopeReducing type (whnfType := true) fun params result => do
    let types := (← params.mapM inferType).push result
    if types.any (·.hasFVar) then throwError "values of type {type} cannot be made"
    let parts ← types.mapM (register true)
    return { type := `Function, form := .function parts.pop parts.back! }

private partial def describeCollection (withFunctions : Bool) (type : Expr) : MetaM Shape := do
  let name := typeName type
  let apply (operation : Name) (argument : Expr) : MetaM Expr := do
    let function ← mkConstWithFreshMVarLevels (name ++ operation)
    let (params, _, result) ← forallMetaTelescope (← inferType function)
    let argumentType ← inferType argument
    let some param ← params.findM? fun param => do isDefEq (← inferType param) argumentType | failure
    guard (← isDefEq param argument <&&> (pure (operation == `toList) <||> isDefEq result type))
    instantiateMVars (mkAppN function params)
  let (toList, entries) ← withLocalDeclD `collection type fun collection => do
    let entries ← apply `toList collection
    return (← codeOf #[collection] entries, ← whnf (← inferType entries))
  let ofList ← withLocalDeclD `entries entries fun entries => do codeOf #[entries] (← apply `ofList entries)
  return { type := name, form := .list (← register withFunctions entries.appArg!), layout := .collection ofList toList }

private partial def describeInductive (withFunctions : Bool) (type : Expr) : MetaM Shape := do
  let some (.inductInfo info) := (← getEnv).find? (typeName type) | throwError "values of type {type} cannot be made"
  if info.numIndices > 0 || (← isProp type) then throwError "values of type {type} cannot be made"
  let isBuiltIn := [``Bool, ``PUnit, ``Option, ``Prod, ``Except, ``Sum].contains info.name
  let mut (constructors, builders) := (#[], #[])
  for name in info.ctors do
    let make := mkAppN (mkConst name type.getAppFn.constLevels!) type.getAppArgs
    let (fields, builder) ← forallTelescope (← inferType make) fun params _ => do
      let fields ← (← params.filterM (notM <| isProof ·)).mapM fun param => do
        let shownAs := (← param.fvarId!.getUserName).eraseMacroScopes.toString
        return { name := shownAs, shape := ← register withFunctions (← inferType param) : Field }
      return (fields, ← if isBuiltIn then pure 0 else checkedCall params (mkAppN make params))
    constructors := constructors.push { name := (privateToUserName name).getString!, fields }
    builders := builders.push builder
  let form := Form.data constructors
  if isBuiltIn then return { type := info.name, form }
  return { type := privateToUserName info.name, form, layout := .compiled builders (← viewOf type info) }
end

private partial def holdsFunction (all : Array Shape) (id : ShapeId) : StateM (Std.HashSet ShapeId) Bool := do
  if (← get).contains id then return false
  modify (·.insert id)
  match all[id]!.form with
  | .function .. => return true
  | .list item => holdsFunction all item
  | .data constructors => constructors.anyM (·.fields.anyM (holdsFunction all ·.shape))
  | _ => return false

/-- For a type that holds no function, so that two of its values are equal just when their `Value`s are. -/
def shapeOf (type : Expr) : MetaM ShapeId := do
  let id ← register false type
  if Id.run ((holdsFunction (← shapes.get) id).run' {}) then throwError "values of type {type} cannot be compared"
  return id

/-- For what a definition takes or gives, which may hold functions. -/
def signatureShapeOf (type : Expr) : MetaM ShapeId := register true type

/-- For values that are only passed on. They may hold functions where some definition's do. -/
def passedShapeOf (type : Expr) : MetaM ShapeId := register false type

end Veribench
