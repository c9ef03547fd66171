import Veribench.Check.Replay

/-!
Spares the kernel what it accepted in an earlier version of a file.
The terms are compared here: the elaborator's word for what is unchanged is not taken.
-/

namespace Veribench
open Lean

/-- How the kernel itself adds a declaration, once it has checked it. -/
@[extern "lean_environment_add"]
private opaque addChecked (env : Kernel.Environment) (info : ConstantInfo) : Kernel.Environment

private def isSame : ConstantInfo → ConstantInfo → Bool
  | .axiomInfo a, .axiomInfo b => a == b
  | .defnInfo a, .defnInfo b => a == b
  | .thmInfo a, .thmInfo b => a == b
  | .opaqueInfo a, .opaqueInfo b => a == b
  | .inductInfo a, .inductInfo b => a == b
  | .ctorInfo a, .ctorInfo b => a == b
  | .recInfo a, .recInfo b => a == b
  | _, _ => false

/-- An inductive type stands or falls with its constructors, and with the types declared beside it. -/
private def dependenciesOf (info : ConstantInfo) : Array Name :=
  info.type.getUsedConstants ++ match info with
    | .inductInfo type => (type.all ++ type.ctors).toArray
    | .recInfo recursor => recursor.all.toArray
    | _ => ((info.value? (allowOpaque := true)).map (·.getUsedConstants)).getD #[]

/-- Less those that rest, however indirectly, on a constant that is neither among them nor imported. -/
private def selfContained (imports : Kernel.Environment) (constants : Std.HashMap Name ConstantInfo) :
    Std.HashMap Name ConstantInfo := Id.run do
  let mut users : Std.HashMap Name (List Name) := {}
  for (name, info) in constants do
    for used in dependenciesOf info do
      users := users.insert used (name :: users.getD used [])
  let mut kept := constants
  let mut lost := users.keys.filter fun name => !constants.contains name && (imports.find? name).isNone
  repeat
    let name :: rest := lost | break
    lost := users.getD name [] ++ rest
    users := users.erase name
    kept := kept.erase name
  return kept

/-- `imports` with what `data` shares with `accepted`, and what is left of `data` to replay. -/
def addUnchanged (imports : Environment) (data accepted : ModuleData) : Environment × ModuleData :=
  let kernel := imports.toKernelEnv
  let earlier := byName accepted.constants
  -- A replay passes over each of these, so the kernel has not checked it.
  let wasSkipped (info : ConstantInfo) :=
    info.isUnsafe || info.isPartial || (kernel.find? info.name).isSome || runsCompiledCode info
  let unchanged := selfContained kernel <|
    (byName data.constants).filter fun name info => earlier[name]?.any (isSame info) && !wasSkipped info
  (.ofKernelEnv (unchanged.fold (fun env _ info => addChecked env info) kernel),
    { data with constants := data.constants.filter (!unchanged.contains ·.name) })

end Veribench
