import Veribench.Run.Closures

/-! Between a `Value` and the object that compiled code expects for a shape. Only beneath `attempt`. -/

namespace Veribench

private unsafe def intToObj (type : Lean.Name) (n : Int) : Obj :=
  match type with
  | ``Nat => toObj n.toNat
  | ``UInt8 => toObj (UInt8.ofNat n.toNat) | ``UInt16 => toObj (UInt16.ofNat n.toNat)
  | ``UInt32 => toObj (UInt32.ofNat n.toNat) | ``UInt64 => toObj (UInt64.ofNat n.toNat)
  | ``USize => toObj (USize.ofNat n.toNat)
  | ``Int8 => toObj (Int8.ofInt n) | ``Int16 => toObj (Int16.ofInt n)
  | ``Int32 => toObj (Int32.ofInt n) | ``Int64 => toObj (Int64.ofInt n)
  | _ => toObj n

private unsafe def intOfObj (type : Lean.Name) (n : Obj) : Int :=
  match type with
  | ``Nat => (unsafeCast n : Nat)
  | ``UInt8 => UInt8.toNat (unsafeCast n) | ``UInt16 => UInt16.toNat (unsafeCast n)
  | ``UInt32 => UInt32.toNat (unsafeCast n) | ``UInt64 => UInt64.toNat (unsafeCast n)
  | ``USize => USize.toNat (unsafeCast n)
  | ``Int8 => Int8.toInt (unsafeCast n) | ``Int16 => Int16.toInt (unsafeCast n)
  | ``Int32 => Int32.toInt (unsafeCast n) | ``Int64 => Int64.toInt (unsafeCast n)
  | _ => unsafeCast n

/-- The host's order for the entries of a set or dict. -/
private partial def Value.order : Value → Value → Ordering
  | .int a, .int b => compare a b
  | .char a, .char b => compare a b
  | .list a, .list b => a.toList.compareLex Value.order b.toList
  | .ctor tag a, .ctor other b => (compare tag other).then (a.toList.compareLex Value.order b.toList)
  | _, _ => .eq

/-- Fails where the code to look inside could not be compiled. A value of a `kept` shape becomes a handle. -/
unsafe def unmarshal (id : ShapeId) (object : Obj) (kept : Array ShapeId := #[]) : OptionT IO Value := do
  if kept.contains id then return ← valueOfClosure id object
  let shape ← id.get
  match shape.form with
  | .int .. => return .int (intOfObj shape.type object)
  | .char => return .char (unsafeCast object)
  | .float => return .float (Float.toBits (unsafeCast object))
  | .function .. => valueOfClosure id object
  | .list item =>
    let items : Array Obj ← match shape.layout with
      | .collection _ toList => pure (List.toArray (unsafeCast (← OptionT.mk (runCode toList #[object]))))
      | .like ``String => pure (unsafeCast (String.toList (unsafeCast object)).toArray)
      | .like ``ByteArray => pure (unsafeCast (ByteArray.data (unsafeCast object)))
      | .like ``Array => pure (unsafeCast object)
      | _ => pure (List.toArray (unsafeCast object))
    let values ← items.mapM (unmarshal item · kept)
    -- Calls are looked up by value, so equal collections must give equal values, whatever order their tables keep.
    return .list (if shape.layout matches .collection .. then values.qsort (Value.order · · |>.isLT) else values)
  | .data constructors =>
    let (tag, fields) : Nat × List Obj ← match shape.layout with
      | .compiled _ view => unsafeCast <$> OptionT.mk (runCode view #[object])
      | .like ``Option => pure ((unsafeCast object : Option Obj).elim (0, []) (1, [·]))
      | .like ``Prod => pure (let (first, second) : Obj × Obj := unsafeCast object; (0, [first, second]))
      | .like ``Except | .like ``Sum => pure ((unsafeCast object : Obj ⊕ Obj).elim (0, [·]) (1, [·]))
      | _ => pure (unsafeCast object, [])
    .ctor tag <$> (constructors[tag]!.fields.zip fields.toArray).mapM fun (field, object) =>
      unmarshal field.shape object kept

/-- Fails where the type has no such value. -/
unsafe def marshal (id : ShapeId) (value : Value) : OptionT IO Obj := do
  let shape ← id.get
  match shape.form, value with
  | .int low high, .int n => guard (low.all (· ≤ n) && high.all (n ≤ ·)); return intToObj shape.type n
  | .char, .char c => return toObj c
  | .float, .float bits => return toObj (Float.ofBits bits)
  | .list item, .list values =>
    let items ← values.mapM (marshal item)
    match shape.layout with
    | .collection ofList _ => .mk (runCode ofList #[toObj items.toList])
    | .like ``String => return toObj (String.ofList (unsafeCast items.toList))
    | .like ``ByteArray => return toObj (ByteArray.mk (unsafeCast items))
    | .like ``Array => return toObj items
    | _ => return toObj items.toList
  | .data constructors, .ctor tag values =>
    guard (constructors[tag]?.any (·.fields.size == values.size))
    let fields ← (constructors[tag]!.fields.zip values).mapM fun (field, value) => marshal field.shape value
    match shape.layout, fields.toList with
    | .compiled builders _, _ => .mk (return (← runCode builders[tag]! fields).bind unsafeCast)
    | _, [] => return toObj tag
    | _, [field] => return toObj (if tag == 0 then Sum.inl field else Sum.inr field)
    | _, first :: second :: _ => return toObj (first, second)
  | .function params result, .table arguments results otherwise =>
    let known : Option Obj ← OptionT.lift (closureOf id value)
    if let some closure := known then return closure
    let answers := Std.HashMap.ofList (arguments.zip (← results.mapM (marshal result))).toList
    let usual ← marshal result otherwise
    let closure := curried params.size #[] fun objects => do
      let key ← ((params.zip objects).mapM fun (shape, object) => unmarshal shape object).run
      return (key.bind (answers[Value.list ·]?)).getD usual
    rememberClosure id value closure
    return closure
  | _, .handle _ => .mk (closureOf id value)
  | _, _ => failure

/-- In Lean's own notation. -/
partial def render (id : ShapeId) (value : Value) : IO String := do
  let shape ← id.get
  match shape.form, value with
  | _, .int n => return toString n
  | _, .char c => return c.quote
  | _, .float bits => return toString (Float.ofBits bits)
  | .list item, .list items =>
    if (← item.get).form matches .char then
      return (String.ofList (items.toList.filterMap fun | .char c => some c | _ => none)).quote
    return s!"[{", ".intercalate (← items.toList.mapM (render item))}]"
  | .data constructors, .ctor tag values =>
    let fields ← (constructors[tag]!.fields.zip values).toList.mapM fun (field, value) => render field.shape value
    if shape.type == ``Prod then return s!"({", ".intercalate fields})"
    let name := constructors[tag]!.name
    return if fields.isEmpty then name else s!"({" ".intercalate (name :: fields)})"
  | .function params result, .table arguments results otherwise =>
    let cases ← (arguments.zip results).toList.mapM fun (key, value) => do
      let patterns ← (params.zip key.children).toList.mapM fun (shape, argument) => render shape argument
      return s!"| {", ".intercalate patterns} => {← render result value} "
    return s!"(fun {String.join cases}| {", ".intercalate (params.toList.map fun _ => "_")} => {← render result otherwise})"
  | _, _ => return "?"

end Veribench
