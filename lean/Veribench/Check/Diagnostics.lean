import Veribench.Check.Compiler

/-! Lean's errors and warnings, as text that is short enough to read. -/

namespace Veribench
open Lean

structure Diagnostic where
  severity : String
  line : Nat
  column : Nat
  message : String
  deriving ToJson

private def maxMessageLength := 4000
/-- A report of `grind` with more entries than this is folded, and no list in it then shows more than `maxShown`. -/
private def maxUnfolded := 15
private def maxShown := 8

private partial def entriesIn : MessageData → Nat
  | .trace _ _ children => children.foldl (· + 1 + entriesIn ·) 0
  | _ => 0

/-- These say what to try next: a candidate counterexample, and the limits that were reached. -/
private def openSections : List Name := [`cutsat, `linarith, `limits]

/-- Its heading and size, if this is a section to close. -/
private def summaryOf : MessageData → Option MessageData
  | .trace data heading entries =>
    if entries.isEmpty || openSections.contains data.cls then none else m!"{heading} ({entries.size})"
  | _ => none

private partial def foldSections : MessageData → MessageData
  | .trace data heading children => Id.run do
    let kept := children.filter (summaryOf · |>.isNone)
    let closed := children.filterMap summaryOf
    let mut shown := (kept.take maxShown).map foldSections
    if kept.size > maxShown then shown := shown.push m!"… and {kept.size - maxShown} more"
    unless closed.isEmpty do shown := shown.push m!"… folded: {MessageData.joinSep closed.toList ", "}"
    return .trace data heading shown
  | other => other

/-- An editor shows `grind`'s report as a tree of closed sections. As text it would fill the message. -/
private partial def foldGrind : MessageData → MessageData
  | report@(.trace data ..) =>
    if data.cls == `grind && entriesIn report > maxUnfolded then foldSections report else report
  | .compose left right => .compose (foldGrind left) (foldGrind right)
  | .withContext context inner => .withContext context (foldGrind inner)
  | .withNamingContext context inner => .withNamingContext context (foldGrind inner)
  | .nest depth inner => .nest depth (foldGrind inner)
  | .group inner => .group (foldGrind inner)
  | .tagged tag inner => .tagged tag (foldGrind inner)
  | .ofOriginatingSyntax stx inner => .ofOriginatingSyntax stx (foldGrind inner)
  | other => other

def diagnosticsOf (messages : MessageLog) : IO (Array Diagnostic) :=
  messages.toArray.filterMapM fun message => do
    if message.severity matches .information then return none
    let message ← excuseStop { message with data := foldGrind message.data }
    return some {
      severity := if message.severity matches .error then "error" else "warning"
      line := message.pos.line
      column := message.pos.column + 1
      message := ((← message.data.toString).take maxMessageLength).copy }

end Veribench
