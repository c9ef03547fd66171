import Veribench.Check.Elaborate
import Veribench.Check.History
import Veribench.Check.Progress

/-! Elaborates one file, command by command, and stores its declarations for other processes to judge. -/

namespace Veribench
open Lean Elab

structure Elaboration where
  imports : Array String
  /-- The host guessed the imports wrongly, and must ask a worker that has these. -/
  needsOtherImports : Bool := false
  missingImport : Option String := none
  refusal : Option Located := none
  errors : Nat := 0
  diagnostics : Array Diagnostic := #[]
  tests : Nat := 0
  /-- The stated theorems with their lines, and the axioms that the author wrote, as indexes into the stored file. -/
  theorems : Array (Nat × Nat) := #[]
  declaredAxioms : Array Nat := #[]
  /-- The byte ranges of the comments, as Lean's parser sees them. -/
  comments : Array (Nat × Nat) := #[]
  /-- How many commands were taken from the history, and how long they took when they were elaborated. -/
  reused : Nat := 0
  reusedMs : Nat := 0
  deriving ToJson

private def maxDiagnostics := 100

private def Elaboration.log (facts : Elaboration) (diagnostics : Array Diagnostic) : Elaboration :=
  diagnostics.foldl (init := facts) fun facts diagnostic =>
    let isError := diagnostic.severity == "error"
    let facts := if isError then { facts with errors := facts.errors + 1 } else facts
    -- Warnings never crowd out errors.
    if (if isError then facts.errors else facts.diagnostics.size + 1) > maxDiagnostics then facts
    else { facts with diagnostics := facts.diagnostics.push diagnostic }

private def options : Options :=
  Options.empty |>.setBool `Elab.async false |>.setBool `linter.all false |>.setBool `linter.unusedVariables false

/-- Doc comments are syntax; every other comment lies in the white space around a token. -/
private partial def commentsIn (stx : Syntax) (found : Array (Nat × Nat)) : Array (Nat × Nat) :=
  let around (info : SourceInfo) (found : Array (Nat × Nat)) := match info with
    | .original leading _ trailing _ => [leading, trailing].foldl (init := found) fun found space =>
      if space.any (!·.isWhitespace) then found.push (space.startPos.byteIdx, space.stopPos.byteIdx) else found
    | _ => found
  match stx with
  | .node _ kind children =>
    if kind == ``Parser.Command.docComment || kind == ``Parser.Command.moduleDoc then
      around stx.getTailInfo <|
        stx.getRange?.elim found fun range => found.push (range.start.byteIdx, range.stop.byteIdx)
    else children.foldl (fun found child => commentsIn child found) found
  | _ => around stx.getHeadInfo found

/-- The next checkpoint, and the constants that its command adds. -/
private def Checkpoint.next (before : Checkpoint) (input : Parser.InputContext) (stx : Syntax) (range : Syntax.Range) :
    IO (Checkpoint × Array ConstantInfo) := do
  let started ← IO.monoMsNow
  Veribench.notes.set before.notes
  let state ← elabOne input stx range.start before.state
  let diagnostics ← diagnosticsOf state.messages
  let added := state.env.constants.foldStage2 (s := #[]) fun added name info =>
    if before.declared.contains name then added else added.push info
  let checkpoint : Checkpoint := {
    stx, range, diagnostics
    state := { state with messages := {} }
    notes := ← Veribench.notes.get
    declared := added.foldl (·.insert ·.name) before.declared
    elapsedMs := before.elapsedMs + (← IO.monoMsNow) - started }
  return (checkpoint, added)

/-- All that a replay reads, and too little to be imported. -/
private def constantsOnly (env : Environment) : ModuleData :=
  let constants := env.constants.foldStage2 (fun all _ info => all.push info) #[]
  { (default : ModuleData) with constants, constNames := constants.map (·.name) }

private def store (data : ModuleData) (folder : System.FilePath) (module : Name) (seen : Notes) (facts : Elaboration) :
    IO Elaboration := do
  saveModuleData (folder / s!"{module}.olean") module data
  return { facts with
    tests := seen.tests
    theorems := seen.theorems.filterMap fun (name, line) => (data.constNames.idxOf? name).map (·, line)
    declaredAxioms := seen.declaredAxioms.filterMap data.constNames.idxOf? }

/-- The facts with all commands added, and the last checkpoint. -/
private def elabCommands (input : Parser.InputContext) (parser : Parser.ModuleParserState) (start : Checkpoint)
    (facts : Elaboration) (progress : Progress) (history : Option (IO.Ref History)) :
    IO (Elaboration × Checkpoint) := do
  let mut (parser, checkpoint, facts) := (parser, start, facts)
  let mut history := history
  history.forM (·.modify (·.forSource input.inputString))
  repeat
    progress.reading (input.fileMap.toPosition parser.pos).line facts.diagnostics
    let { opts, currNamespace, openDecls, .. } := checkpoint.state.scopes.head!
    let (stx, next, messages) :=
      Parser.parseCommand input { env := checkpoint.state.env, options := opts, currNamespace, openDecls } parser {}
    let range : Syntax.Range := ⟨parser.pos, next.pos⟩
    parser := next
    facts := { facts with comments := commentsIn stx facts.comments }.log (← diagnosticsOf messages)
    let line := (input.fileMap.toPosition (stx.getPos?.getD 0)).line
    if let some known ← history.bindM (·.modifyGet (·.reuse stx range)) then
      checkpoint := known
      facts := { facts.log checkpoint.diagnostics with reused := facts.reused + 1, reusedMs := checkpoint.elapsedMs }
    else
      progress.elaborating input.fileMap currNamespace stx facts.diagnostics
      let (after, added) ← checkpoint.next input stx range
      checkpoint := after
      facts := facts.log checkpoint.diagnostics
      let reason := added.findSome? (Rules.definition checkpoint.state.env)
      if let some refusal := checkpoint.notes.refusal <|> reason.map ({ line, text := · }) then
        return ({ facts with refusal }, checkpoint)
      if history.isSome && added.any mayReadSource then history := none
      history.forM (·.modify (·.record checkpoint))
    if Parser.isTerminalCommand stx then
      -- A macro could give `#exit` another meaning, yet the parser stops here all the same.
      unless stx.isOfKind ``Parser.Command.eoi || facts.errors > 0 do
        facts := { facts with refusal := some { line, text := "the file stops being read before its end" } }
      break
  return (facts, checkpoint)

/--
With `isProofs`, the text continues the stored file: it has that file's imports and sees its private names.
With a `history`, the text is a new version of the last one, and what is stored serves a replay alone.
-/
def elaborate (library : Library) (folder : System.FilePath) (source : String) (isProofs : Bool)
    (history : Option (IO.Ref History)) : IO Elaboration := do
  let progress ← Progress.open (folder / "progress.jsonl")
  let input := Parser.mkInputContext source "submission.lean"
  let (header, parser, messages) ← Parser.parseHeader input
  let modules := modulesOf (HeaderSyntax.imports header)
  let comments := commentsIn header #[(0, (header.raw.getPos?.getD parser.pos).byteIdx)]
  let facts := Elaboration.log { imports := modules.map toString, comments } (← diagnosticsOf messages)
  if let some keyword := header.raw.find? (·.isOfKind ``Parser.Module.prelude) then
    let line := (input.fileMap.toPosition (keyword.getPos?.getD 0)).line
    return { facts with refusal := some { line, text := "`prelude` lets a file redefine Lean's axioms" } }
  if let some module ← modules.findM? (notM <| isAvailable ·) then
    let pos := input.fileMap.toPosition ((header.raw.find? (·.getId == module)).bind (·.getPos?) |>.getD 0)
    return { facts with missingImport := some (toString module) }.log <| ← diagnosticsOf
      (MessageLog.empty.add { fileName := input.fileName, pos, data := s!"unknown module `{module}`" })
  if !isProofs && modules != library.modules then return { facts with needsOtherImports := true }
  let env ← ((← history.mapM (·.get)).bind (·.imports)).getDM <|
    if isProofs then afterFile <$> library.withFile folder else pure (library.env.setMainModule fileModule)
  history.forM (·.modify ({ · with imports := env }))
  let start : Checkpoint := { state := { Command.mkState env {} options with infoState.enabled := false } }
  let (facts, last) ← elabCommands input parser start facts progress history
  if facts.refusal.isSome then return facts
  progress.storing facts.diagnostics
  let data ← if history.isSome then pure (constantsOnly last.state.env) else mkModuleData last.state.env
  store data folder (if isProofs then proofsModule else fileModule) last.notes facts

end Veribench
