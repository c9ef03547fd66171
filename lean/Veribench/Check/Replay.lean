import Lean.Replay
import Veribench.Axioms
import Veribench.Library
import Veribench.Check.Rules

/-! Checks a stored file in the kernel. Runs in a process that has not elaborated it and runs none of its code. -/

namespace Veribench
open Lean

def shownName (name : Name) : String := (privateToUserName name).eraseMacroScopes.toString

structure Accepted where
  env : Kernel.Environment
  find : Name → Option ConstantInfo

def byName (infos : Array ConstantInfo) : Std.HashMap Name ConstantInfo :=
  .ofList (infos.toList.map fun info => (info.name, info))

deriving instance BEq for InductiveVal

/-- Lean's `replay` compares constructors and recursors with the kernel's own, but not what is recorded of a type. -/
private def isMisdescribed (checked : Kernel.Environment) : ConstantInfo → Bool
  | .inductInfo stored => !(checked.find? stored.name).any fun
    | .inductInfo own => own == stored
    | _ => false
  | _ => false

/-- The declarations on top of `imports`, or why they are not accepted. -/
def replayOnto (imports : Environment) (data : ModuleData) : IO (Except String Accepted) := do
  if let some reason := data.constants.findSome? Rules.declaration then return .error reason
  let assumed := byName (data.constants.filter runsCompiledCode)
  let constants := assumed.fold (init := byName data.constants) fun all name info =>
    all.insert name (.axiomInfo { info.toConstantVal with isUnsafe := false })
  let checked ← try pure (← imports.replay constants).toKernelEnv
    catch failure => return .error s!"the kernel rejects the file {failure}"
  if let some reason := data.constants.findSome? (Inductives.refusal checked.find?) then return .error reason
  if let some info := data.constants.find? (isMisdescribed checked) then
    return .error s!"the kernel describes `{shownName info.name}` otherwise than the file does"
  return .ok { env := checked, find := fun name => assumed[name]? <|> checked.find? name }

end Veribench
