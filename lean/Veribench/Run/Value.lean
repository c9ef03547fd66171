import Lean.Data.Json

/-! Data, as it passes between Lean code and the host. Strings and arrays are lists here. -/

namespace Veribench
open Lean

inductive Value where
  | int (value : Int)
  | char (value : Char)
  | float (bits : UInt64)
  | list (items : Array Value)
  | ctor (tag : Nat) (fields : Array Value)
  /-- A function, by its result for each of some lists of arguments and for all others. -/
  | table (arguments results : Array Value) (otherwise : Value)
  /-- A function that Lean code made. It means something only in this process. -/
  | handle (index : Nat)
  deriving BEq, Hashable, Inhabited

namespace Value

partial def toJson : Value → Json
  | int value => toString value
  | char value => value.toNat
  | float bits => Json.mkObj [("bits", toString bits)]
  | list items => .arr (items.map toJson)
  | ctor tag fields => Json.mkObj [("tag", tag), ("fields", .arr (fields.map toJson))]
  | table arguments results otherwise => Json.mkObj
    [("arguments", .arr (arguments.map toJson)), ("results", .arr (results.map toJson)), ("otherwise", toJson otherwise)]
  | handle index => Json.mkObj [("handle", index)]

partial def fromJson : Json → Except String Value
  | .str digits => digits.toInt?.elim (throw s!"not an integer: {digits}") (pure <| int ·)
  | .num point => pure (char (Char.ofNat point.mantissa.toNat))
  | .arr items => list <$> items.mapM fromJson
  | object => do
    if let .ok bits := object.getObjValAs? String "bits" then return float bits.toNat!.toUInt64
    if let .ok index := object.getObjValAs? Nat "handle" then return handle index
    let values (key : String) := do (← object.getObjValAs? (Array Json) key).mapM fromJson
    if let .ok otherwise := object.getObjVal? "otherwise" then
      return table (← values "arguments") (← values "results") (← fromJson otherwise)
    return ctor (← object.getObjValAs? Nat "tag") (← values "fields")

instance : ToJson Value := ⟨toJson⟩
instance : FromJson Value := ⟨fromJson⟩

def children : Value → Array Value
  | list items | ctor _ items => items
  | _ => #[]

/-- Grows with lengths and with magnitudes. -/
partial def weight : Value → Nat
  | int value => 1 + (value.natAbs / 16 + 1).log2
  | list items => items.foldl (· + weight ·) (if items.size > 6 then 2 * items.size else 0)
  | ctor _ fields => max 1 (fields.foldl (· + weight ·) 0)
  | _ => 1

partial def holdsFunction : Value → Bool
  | table .. | handle _ => true
  | value => value.children.any holdsFunction

/-- What a table gives for a list of arguments. -/
def resultAt (key : Value) : Value → Value
  | table arguments results otherwise => ((arguments.idxOf? key).bind (results[·]?)).getD otherwise
  | value => value

/-- Whether Lean might prove the two equal: one function has many tables, and any code may compute it. -/
partial def mayEqual : Value → Value → Bool
  | table .., handle _ | handle _, table .. => true
  | a@(table ours _ _), b@(table theirs _ _) => (ours ++ theirs).all fun key => a.resultAt key == b.resultAt key
  | list a, list b => a.isEqv b mayEqual
  | ctor tag a, ctor other b => tag == other && a.isEqv b mayEqual
  | a, b => a == b

end Value

def distinct {α : Type} [BEq α] [Hashable α] (items : Array α) : Array α := Id.run do
  let mut seen : Std.HashSet α := {}
  let mut kept := #[]
  for item in items do
    unless seen.contains item do
      seen := seen.insert item
      kept := kept.push item
  return kept

end Veribench
