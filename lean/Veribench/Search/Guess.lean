import Veribench.Spec.Formula

/-! Values worth trying for a variable that nothing pins down, drawn from the call in focus and its answers. -/

namespace Veribench

/-- A value and all its parts, with their shapes. Of a long list, only the ends. -/
private partial def partsOf (id : ShapeId) (value : Value) : IO (Array (ShapeId × Value)) := do
  let inner ← match (← id.get).form, value with
    | .list item, .list items =>
      (if items.size > 8 then items.take 5 ++ items.drop (items.size - 3) else items).flatMapM (partsOf item)
    | .data constructors, .ctor tag fields =>
      (constructors[tag]!.fields.zip fields).flatMapM fun (field, value) => partsOf field.shape value
    | _, _ => pure #[]
  return #[(id, value)] ++ inner

/-- Where two answers first differ: the values most likely to tell them apart. -/
private partial def difference (id : ShapeId) (a b : Value) : IO (Array (ShapeId × Value)) := do
  let position := (Array.range (max a.children.size b.children.size)).find? fun index =>
    a.children[index]? != b.children[index]?
  let inner : Option ShapeId := match (← id.get).form, a, b, position with
    | .list item, _, _, _ => item
    | .data constructors, .ctor tag _, .ctor other _, some index =>
      if tag == other then constructors[tag]!.fields[index]!.shape else none
    | _, _, _, _ => none
  let (some shape, some index) := (inner, position) | return #[(id, a), (id, b)]
  match a.children[index]?, b.children[index]? with
  | some x, some y => difference shape x y
  | x, y => return (x.toArray ++ y.toArray).map (shape, ·)

structure Seeds where
  parts : Array (ShapeId × Value)
  literals : Array Value
  deriving Inhabited

/-- The calls that some proof gave as a witness. A property of two runs needs the other one at hand. -/
initialize witnessCalls : IO.Ref (Array Call) ← IO.mkRef #[]

def Seeds.around (definition : Definition) (args : Array Value) (answers : Array Value) (literals : Array Value) :
    IO Seeds := do
  let differing ← if let #[a, b] := answers then difference definition.result a b else pure #[]
  let (all, witnesses) := (← definitions.get, ← witnessCalls.get)
  let argumentsOf (called : Definition) := (called.fields.map (·.shape)).zip
  let partners :=
    if witnesses.any (·.args == args) then witnesses.flatMap fun call => argumentsOf all[call.definition]! call.args
    else #[]
  let wholes := differing ++ answers.map (definition.result, ·) ++ argumentsOf definition args ++ partners
  return { parts := distinct (wholes ++ (← wholes.flatMapM fun (shape, value) => partsOf shape value)), literals }

/-- Every way to take one value from each column, those made of early values first. -/
private def product (columns : Array (Array Value)) (limit : Nat) : Array (Array Value) := Id.run do
  let mut rows : Array (Nat × Array Value) := #[(0, #[])]
  for column in columns do
    let extended := rows.flatMap fun (cost, row) =>
      (column.take limit).mapIdx fun index value => (cost + index, row.push value)
    rows := (extended.toList.mergeSort (·.1 ≤ ·.1) |>.take limit).toArray
  return rows.map (·.2)

def sublistsOf (items : Array Value) : Array (Array Value) :=
  items.foldl (fun lists item => lists ++ lists.map (·.push item)) #[#[]]

private def interleave (a b : Array Value) : Array Value :=
  (Array.range (max a.size b.size)).flatMap fun index => a[index]?.toArray ++ b[index]?.toArray

/-- Up to about `limit` values, the most telling first, and whether they are all that the type has. -/
partial def guess (seeds : Seeds) (id : ShapeId) (limit : Nat) (depth := 3) : IO (Array Value × Bool) := do
  let seen := seeds.parts.map (·.2)
  match (← id.get).form with
  | .int low high =>
    let integers (values : Array Value) := values.filterMap fun | .int n => some n | _ => none
    let (given, lengths) := (integers seen, seen.filterMap fun | .list items => some (items.size : Int) | _ => none)
    let near (values : Array Int) := values.flatMap fun n => #[n - 1, n + 1]
    let (first, literals) := (given.take 4, (integers seeds.literals).take 12)
    let upTo (count : Nat) := (Array.range count).map fun (n : Nat) => low.getD 0 + n
    if let (some low, some high) := (low, high) then
      if high - low < limit then return ((upTo (high - low + 1).toNat).map .int, true)
    -- Large values come after a few small ones, since as an exponent or a length they never finish.
    let all := first.take 2 ++ #[0, 1] ++ given.filter (·.natAbs < 100) ++ #[2] ++ given ++ lengths ++ near first ++
      #[-1, 3] ++ literals ++ near (lengths ++ literals) ++ (Array.range 13).map Int.ofNat ++
      first.flatMap (fun a => #[-a, a / 2] ++ first.flatMap fun b => #[a - b, a + b, a / b, a % b]) ++
      (Array.range 12).map (Int.negSucc ·)
    return ((distinct (all.filter fun n => low.all (· ≤ n) && high.all (n ≤ ·))).map .int, false)
  | .char =>
    let nearby := seen ++ seeds.literals ++ seeds.literals.flatMap (·.children)
    return (distinct (nearby.filter (· matches .char _) ++ "a 0A".toList.toArray.map .char), false)
  | .float =>
    let usual : Array Value := #[0.0, 1.0, -1.0, 0.5].map fun (x : Float) => .float x.toBits
    return (distinct (seen.filter (· matches .float _) ++ usual), false)
  | .list item =>
    let given ← seeds.parts.filterMapM fun (shape, value) => do
      let .list other := (← shape.get).form | return none
      let fits := other == item || ((← other.get).form matches .int .. && (← item.get).form matches .int ..)
      return if fits then value.children else none
    let texts := if (← item.get).form matches .char then seeds.literals.filter (· matches .list _) else #[]
    let cut := (given.take 4).flatMap fun items => #[items.drop 1, items.pop, items.reverse]
    let thinned := (given.take 4).flatMap fun items => if items.size ≤ 6 then sublistsOf items else #[]
    let alphabet ← if depth == 0 then pure #[] else (·.1) <$> guess seeds item 6 (depth - 1)
    let mut (spelled, longest) := (#[], #[#[]])
    for _ in [0:10] do
      if spelled.size ≥ limit then break
      longest := (longest.flatMap fun word => (alphabet.take 5).map word.push).take limit
      spelled := spelled ++ longest
    let lists := #[.list #[]] ++ given.map .list ++ interleave ((cut ++ thinned).map .list ++ texts) (spelled.map .list)
    return (distinct lists, false)
  | .function _ result =>
    let results ← if depth == 0 then pure #[] else (·.1) <$> guess seeds result 3 (depth - 1)
    return (distinct ((seeds.parts.filter (·.1 == id)).map (·.2) ++ (results.take 3).map (.table #[] #[])), false)
  | .data constructors =>
    let mut (built, complete) := (#[], true)
    for constructor in constructors, tag in [0:constructors.size] do
      if depth == 0 && !constructor.fields.isEmpty then complete := false; continue
      let columns ← constructor.fields.mapM fun field => guess seeds field.shape (min limit 24) (depth - 1)
      complete := complete && columns.all (·.2) && columns.foldl (· * ·.1.size) 1 ≤ limit
      built := interleave built ((product (columns.map (·.1)) limit).map (.ctor tag))
    return (distinct ((seeds.parts.filter (·.1 == id)).map (·.2) ++ built), complete)

end Veribench
