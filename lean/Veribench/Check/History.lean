import Veribench.Check.Diagnostics
import Veribench.Check.Notes

/-!
Keeps the state after each command, so that the next version of a file is elaborated from its first change.
Every command is parsed again, since later text can change where an earlier one ends.
-/

namespace Veribench
open Lean Elab

/-- A command, with all that the next one starts from. -/
structure Checkpoint where
  stx : Syntax := .missing
  /-- All that the parser consumed, white space and skipped text included. -/
  range : Syntax.Range := default
  diagnostics : Array Diagnostic := #[]
  state : Command.State
  notes : Notes := {}
  declared : NameSet := {}
  /-- Of all commands so far. -/
  elapsedMs : Nat := 0

structure History where
  imports : Option Environment := none
  source : String := ""
  /-- The checkpoints of this version so far, latest first. -/
  done : List Checkpoint := []
  /-- The last version's checkpoints that could come next. Their text is unchanged, and so is all before it. -/
  candidates : List Checkpoint := []

def History.forSource (history : History) (source : String) : History :=
  let unchanged := history.source.firstDiffPos source
  { history with source, done := [], candidates := history.done.reverse.takeWhile (·.range.stop ≤ unchanged) }

def History.record (history : History) (checkpoint : Checkpoint) : History :=
  { history with done := checkpoint :: history.done }

/-- The checkpoint that the next command gave last time, if it is parsed as it was then. -/
def History.reuse (history : History) (stx : Syntax) (range : Syntax.Range) : Option Checkpoint × History :=
  match history.candidates with
  | [] => (none, history)
  | checkpoint :: candidates =>
    if checkpoint.range == range && checkpoint.stx.eqWithInfo stx then
      (checkpoint, { history with candidates }.record checkpoint)
    else (none, { history with candidates := [] })

/-- Each token holds the whole source in a `Substring`, so a macro that opens one can read later text. -/
def mayReadSource (info : ConstantInfo) : Bool :=
  !info.isTheorem && info.getUsedConstantsAsSet.any (`Substring).isPrefixOf

end Veribench
