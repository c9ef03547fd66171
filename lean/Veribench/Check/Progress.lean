import Veribench.Check.Diagnostics

/-! How far the elaborator has come, in a file that the host reads if it has to do without an answer. -/

namespace Veribench
open Lean

structure Progress where
  file : IO.FS.Handle
  /-- How many diagnostics the file has. -/
  written : IO.Ref Nat

def Progress.open (path : System.FilePath) : IO Progress :=
  return { file := ← IO.FS.Handle.mk path .write, written := ← IO.mkRef 0 }

/-- One line of JSON: where the elaborator is, and those of `diagnostics` that are new. -/
private def Progress.write (progress : Progress) (place : List (String × Json)) (diagnostics : Array Diagnostic) :
    IO Unit := do
  let added := diagnostics.extract (← progress.written.swap diagnostics.size)
  progress.file.putStrLn (Json.mkObj (("diagnostics", toJson added) :: place)).compress
  progress.file.flush

def Progress.reading (progress : Progress) (line : Nat) : Array Diagnostic → IO Unit :=
  progress.write [("line", toJson line)]

def Progress.storing (progress : Progress) : Array Diagnostic → IO Unit := progress.write []

/-- Without its modifiers, and what stands before an `in`. -/
private partial def mainPart (command : Syntax) : Syntax :=
  if command.isOfKind ``Parser.Command.in then mainPart command[2]
  else if command.isOfKind ``guardMsgsCmd then mainPart command[4]
  else if command.isOfKind ``Parser.Command.declaration then command[1]
  else command

private def describe (currNamespace : Name) (command : Syntax) : String :=
  let quoted (text : String) := s!"`{(text.trimAscii.take 200).copy}`"
  match command.find? (·.isOfKind ``Parser.Command.declId) with
  | none => (command.find? (·.isAtom)).elim "a command" fun keyword => s!"the {quoted keyword.getAtomVal}"
  | some declId =>
    let written := declId[0].getId
    let name := if rootNamespace.isPrefixOf written then removeRoot written else currNamespace ++ written
    (if command.isOfKind ``Parser.Command.mutual then "the `mutual` block of " else "") ++ quoted name.toString

def Progress.elaborating (progress : Progress) (fileMap : FileMap) (currNamespace : Name) (stx : Syntax) :
    Array Diagnostic → IO Unit :=
  let command := mainPart stx
  let line := (fileMap.toPosition ((command.getPos? <|> stx.getPos?).getD 0)).line
  progress.write [("line", toJson line), ("command", describe currNamespace command)]

end Veribench
