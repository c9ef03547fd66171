import Veribench.Prove.Primitives

/-! Where a Lean type has values that are no Python value, or several values for one. -/

namespace Veribench.Prove
open Lean Meta

inductive Meaning where
  /-- Each Lean value is a Python value of its own. -/
  | exact
  | byte
  | codePoint
  /-- It stands for nothing, as an error's message does. -/
  | ignored
  /-- The state of an object of this class. What it means shows only in later calls. -/
  | state (name : String)
  /-- With `distinct`, a set or a dict. With `length`, a tuple. -/
  | sequence (item : Meaning) (distinct : Option Distinct) (length : Option Nat)
  /-- By constructor, its fields; `none` where they stand for nothing, as an error's message does. -/
  | data (constructors : Array (Option (Array Meaning)))
  deriving FromJson, Inhabited

/-- What must hold for a value to be a Python value. -/
partial def Meaning.valid (meaning : Meaning) (value : Expr) : MetaM (Array Expr) := do
  let value ← carried value
  let type ← whnf (← inferType value)
  match meaning with
  | .exact | .ignored | .state _ => return #[]
  | .byte => return (← Number.of value).within 0 (some 256)
  | .codePoint => if type.isConstOf ``Char then return #[] else return (← Number.of value).isCodePoint
  | .sequence item distinct length =>
    let items ← itemsOf value
    let each ← withLocalDeclD `x (← itemTypeOf type) fun x => do
      let claims ← item.valid x
      if claims.isEmpty then return #[] else return #[← forallIn items x (conjunction claims)]
    let size ← length.toArray.mapM fun length => return mkNatEq (← mkAppM ``List.length #[items]) (mkNatLit length)
    return size ++ (← if isCollection type then pure #[] else distinct.toArray.mapM (·.claim items)) ++ each
  | .data #[some fields] => return (← fields.mapIdxM fun index field => do field.valid (← fieldOf value index)).flatten
  | .data constructors =>
    let isNeeded ← IO.mkRef false
    let claim ← matchOn value (mkSort 0) fun tag fields => do
      let claims ← ((constructors[tag]?.join.getD #[]).zip fields).flatMapM fun (field, value) => field.valid value
      isNeeded.modify (· || !claims.isEmpty)
      return conjunction claims
    return if ← isNeeded.get then #[claim] else #[]

/-- Whether two different Lean values can be one Python value. -/
partial def Meaning.isLoose : Meaning → Bool
  | .sequence item distinct _ => distinct.isSome || item.isLoose
  | .data constructors => constructors.any (·.all (·.any isLoose))
  | .ignored => true
  | _ => false

/-- The classes whose states it holds. -/
partial def Meaning.classes : Meaning → Array String
  | .state name => #[name]
  | .sequence item .. => item.classes
  | .data constructors => distinct (constructors.reduceOption.flatten.flatMap classes)
  | _ => #[]

/-- That two values are the same Python value. States are equal, unless `related` has a relation for their class. -/
partial def Meaning.same (meaning : Meaning) (a b : Expr) (related : List (String × Expr) := []) : MetaM Expr := do
  let relates (part : Meaning) := part.classes.any (related.lookup · |>.isSome)
  unless meaning.isLoose || relates meaning do return ← mkEq a b
  if let .state name := meaning then return mkApp2 (related.lookup name).get! a b
  let (a, b) := (← carried a, ← carried b)
  -- A relation need not hold between equal states.
  let orEqual (alike : Expr) : MetaM Expr := do if relates meaning then pure alike else return mkOr (← mkEq a b) alike
  match meaning with
  | .ignored => return mkConst ``True
  | .sequence item distinct _ =>
    let (left, right) := (← itemsOf a, ← itemsOf b)
    unless item.isLoose || relates item do return ← mkAppM ``List.Perm #[left, right]
    let pairwise (left : Expr) : MetaM Expr := do
      let pairs ← mkAppM ``List.zip #[left, right]
      let each ← withLocalDeclD `pair (← inferType pairs).appArg! fun pair => do
        forallIn pairs pair (← item.same (← fieldOf pair 0) (← fieldOf pair 1) related)
      return mkAnd (mkNatEq (← mkAppM ``List.length #[left]) (← mkAppM ``List.length #[right])) each
    let alike ← if distinct.isNone then pairwise left else
      withLocalDeclD `reordered (← inferType left) fun reordered => do
        mkExists reordered (mkAnd (← mkAppM ``List.Perm #[left, reordered]) (← pairwise reordered))
    orEqual alike
  | .data #[some fields] =>
    conjunction <$> fields.mapIdxM fun index field => do field.same (← fieldOf a index) (← fieldOf b index) related
  | .data constructors =>
    let alike ← matchOn a (mkSort 0) fun tag left => matchOn b (mkSort 0) fun otherTag right => do
      if tag != otherTag then return mkConst ``False
      conjunction <$> (constructors[tag]?.join.getD #[]).mapIdxM fun index field =>
        field.same left[index]! right[index]! related
    orEqual alike
  | _ => mkEq a b

end Veribench.Prove
