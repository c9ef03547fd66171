import Veribench.Library
import Veribench.Check.Compiler
import Veribench.Check.Notes
import Veribench.Check.Rules

/-! Elaborates one command. -/

namespace Veribench
open Lean Elab

def elabOne (input : Parser.InputContext) (stx : Syntax) (start : String.Pos.Raw) (state : Command.State) :
    IO Command.State := do
  let context : Command.Context :=
    { cmdPos := start, fileName := input.fileName, fileMap := input.fileMap, snap? := none, cancelTk? := none }
  let run := withLogging (Command.elabCommandTopLevel stx #[]) context |>.run { state with messages := {} }
  match ← run.toBaseIO with
  | .ok (_, state) => return state
  | .error exception =>
    let pos := input.fileMap.toPosition start
    let failure := mkErrorStringWithPos input.fileName pos (← exception.toMessageData.toString)
    return { state with messages := MessageLog.empty.add { fileName := input.fileName, pos, data := failure } }

end Veribench
