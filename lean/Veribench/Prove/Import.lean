import Veribench.Check.Elaborate
import Veribench.Prove.Export

/-!
Brings the gold's definitions to the submission. The gold's own terms decide what each one means. Its source is
elaborated again only for the equations and notation that come with that, and is kept only if the kernel finds it equal.
-/

namespace Veribench.Prove
open Lean Meta Elab

/-- The namespace that the second round is written in, and those of the submission that it opens. -/
structure Scope where
  root : Name
  opened : Array Name

/-- Whether Lean reads the name's text as that name. It does not quote every name, so other text could be commands. -/
def isWritable (name : Name) : Bool := !name.isAnonymous && name.toString.toName == name

def Scope.gold (scope : Scope) : Name := scope.root ++ `Gold

def Scope.header (scope : Scope) : String :=
  let opening := if scope.opened.isEmpty then "" else s!"open {" ".intercalate (scope.opened.toList.map toString)}\n"
  s!"noncomputable section\nnamespace {scope.root}\n{opening}"

def Scope.footer (scope : Scope) : String := s!"end {scope.root}\nend\n"

def inGoldNamespace (text : String) : String := s!"namespace Gold\n\n{text}\n\nend Gold"

/-- The environment after these commands, if they have no error. -/
def Scope.elaborate (scope : Scope) (env : Environment) (text : String) : IO (Option Environment) := do
  let options := Options.empty |>.setBool `Elab.async false |>.setBool `linter.all false
  let input := Parser.mkInputContext s!"{scope.header}{text}\n{scope.footer}" "goals"
  let start := { Command.mkState env {} options with infoState.enabled := false }
  let mut (state, parser) := (start, ({} : Parser.ModuleParserState))
  repeat
    let { opts, currNamespace, openDecls, .. } := state.scopes.head!
    let (stx, next, messages) :=
      Parser.parseCommand input { env := state.env, options := opts, currNamespace, openDecls } parser {}
    if messages.hasErrors then return none
    if Parser.isTerminalCommand stx then break
    state ← elabOne input stx parser.pos state
    if state.messages.hasErrors then return none
    parser := next
  return state.env

structure Imported where
  names : Renaming := {}
  /-- By their new names, the commands that declared constants, and those that are the submission's under another name. -/
  sources : Std.HashMap Name String := {}
  aliases : Array String := #[]
  /-- What to print for a recursion whose source does not read the same beside the file. -/
  recursions : Std.HashMap Name Expr := {}

/-- Types of data count as the same only if a reader would take them so. -/
private def readAlike (find findOther : Lookup) : ConstantInfo → ConstantInfo → Bool
  | .inductInfo ours, .inductInfo theirs =>
    let words (find : Lookup) (info : InductiveVal) := info.ctors.map fun name =>
      (name.getString!, (find name).map (·.type.getForallBinderNames.map (·.eraseMacroScopes)))
    ours.type.getForallBody.isProp || words find ours == words findOther theirs
  | _, _ => true

private def decidesEquality (constants : Array ConstantInfo) (type : Name) : Bool :=
  constants.any fun info => (info.type.getForallBody.app1? ``DecidableEq).any (·.isAppOf type)

/-- A type that is taken from the file may lack an instance that the gold derives another from. -/
private def withFewerInstances (source : String) : List String :=
  match source.splitOn "deriving " with
  | [type, _] => [source, type ++ "deriving DecidableEq", type.trimAsciiEnd.copy]
  | _ => [source]

def importGold (file : StoredFile) (scope : Scope) (gold : GoldExport) : MetaM Imported := do
  let byName := Std.HashMap.ofList (gold.constants.toList.map fun info => (info.name, info))
  let find : Lookup := (byName[·]?)
  let relative (name : Name) := (privateToUserName name).replacePrefix gold.namespace .anonymous
  let mut imported : Imported := {}
  for info in gold.constants do
    if imported.names.contains info.name then continue
    let (env, names, shownAs) := (← getEnv, imported.names, scope.gold ++ relative info.name)
    let source := (gold.sources.find? (·.1 == info.name)).map (·.2.replace "private " "")
    let declaredIn (env : Environment) : Option Renaming := do
      names.identify? find (env.find? ·) info (← env.find? shownAs) (kernelEqual env.toKernelEnv)
    let hasSameName (other : ConstantInfo) := (relative info.name).isSuffixOf (privateToUserName other.name)
    let (named, others) := file.constants.partition hasSameName
    let shared := (named ++ others).findSome? fun other => do
      let found ← names.identify? find (env.find? ·) info other fun a b => a == Renaming.term {} b
      guard (readAlike find (env.find? ·) info other && trustOf env file.declaredAxioms #[other.name] == .proved)
      -- The gold's definitions could not be written of a type whose equality Lean cannot decide.
      guard (!info.isInductive || !decidesEquality gold.constants info.name || decidesEquality file.constants other.name)
      return (found, other)
    if let some names := declaredIn env then imported := { imported with names }; continue
    if let some (names, other) := shared then
      imported := { imported with names }
      let alias := s!"abbrev {relative info.name} := @_root_.{privateToUserName other.name}"
      if source.isNone || hasSameName other || !(relative info.name).isAtomic || info.isTheorem then continue
      unless isWritable (privateToUserName other.name) do continue
      let some env ← scope.elaborate env (inGoldNamespace alias) | continue
      setEnv env
      imported := { imported with aliases := imported.aliases.push alias }
      continue
    if let some source := source then
      imported := { imported with sources := imported.sources.insert shownAs source }
      let elaborated ← (if info.isTheorem then [] else withFewerInstances source).findSomeM? fun text =>
        return (← scope.elaborate env (inGoldNamespace text)).bind fun env => (declaredIn env).map (text, env, ·)
      if let some (text, env, names) := elaborated then
        setEnv env
        imported := { imported with names, sources := imported.sources.insert shownAs text }
        continue
    let isHidden := (privateToUserName info.name).isInternalDetail || source.isNone && !info.isInductive
    let (names, copy) := names.copy find info fun name =>
      if isHidden then `veribenchGold ++ name else unusedName env (scope.gold ++ relative name)
    imported := { imported with names }
    if let some copy := copy then addDecl copy
    if let some (_, matcher) := gold.matchers.find? (·.1 == info.name) then
      Match.addMatcherInfo (names.name info.name) matcher
    if info.isDefinition then enableRealizationsForConst (names.name info.name)
  let { names, .. } := imported
  return { imported with recursions := .ofArray (gold.recursions.map fun (name, body) => (names.name name, names.term body)) }

end Veribench.Prove
