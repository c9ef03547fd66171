import Veribench.Run.Shape

/-!
The functions that have passed between Lean code and the host, and the states that must come back exactly as they left.
Each is kept, so that its address stays its own.
-/

namespace Veribench
open Lean

private initialize closures : IO.Ref (PersistentHashMap (ShapeId × Value) Obj) ← IO.mkRef {}
/-- By shape and address. -/
private initialize values : IO.Ref (PersistentHashMap (ShapeId × Nat) Value) ← IO.mkRef {}
private initialize handles : IO.Ref Nat ← IO.mkRef 0

def closureOf (id : ShapeId) (value : Value) : IO (Option Obj) := return (← closures.get).find? (id, value)

unsafe def rememberClosure (id : ShapeId) (value : Value) (closure : Obj) : IO Unit := do
  closures.modify (·.insert (id, value) closure)
  values.modify (·.insert (id, (ptrAddrUnsafe closure).toNat) value)

/-- The table that a closure was made from, or else a handle. One object always gives the same. -/
unsafe def valueOfClosure (id : ShapeId) (closure : Obj) : IO Value := do
  if let some known := (← values.get).find? (id, (ptrAddrUnsafe closure).toNat) then return known
  let handle := Value.handle (← handles.modifyGet fun count => (count, count + 1))
  rememberClosure id handle closure
  return handle

/-- A function that compiled code can call with `missing` more arguments. -/
unsafe def curried (missing : Nat) (objects : Array Obj) (answer : Array Obj → IO Obj) : Obj :=
  match missing with
  | 0 => (unsafeIO (answer objects)).toOption.getD (toObj ())
  | missing + 1 => toObj fun (object : Obj) => curried missing (objects.push object) answer

end Veribench
