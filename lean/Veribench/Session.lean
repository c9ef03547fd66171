import Veribench.Zygote
import Veribench.Prove.Consistency
import Veribench.Prove.Instance
import Veribench.Prove.Round
import Veribench.Run.Compare
import Veribench.Run.Steps
import Veribench.Search.Copies
import Veribench.Search.Gaps
import Veribench.Search.Suggest

/-! The requests that a probe of one stored file answers. It imports the file, so that its code can run. -/

namespace Veribench
open Lean Meta

structure Session where
  file : StoredFile
  scratch : System.FilePath
  /-- The file alone, without the hooks and code that evaluation adds unchecked. Proofs are made here. -/
  base : Environment
  core : IO.Ref Core.State
  /-- False where only the kernel is asked. Then the file's code and syntax are not loaded. -/
  runsCode : Bool
  /-- Where a second round begins, which has that syntax. -/
  afterWholeFile : IO Environment

private def options : Options :=
  Options.empty |>.setBool `Elab.async false
    |>.setBool `compiler.extract_closed false |>.setBool `compiler.checkMeta false
    |>.setBool `pp.fieldNotation true |>.setBool `pp.proofs false |>.set `maxRecDepth (2048 : Nat)

private def Session.run {α : Type} (session : Session) (action : MetaM α) : IO α := do
  let context : Core.Context :=
    { fileName := "probe", fileMap := default, options, maxHeartbeats := 0, maxRecDepth := 2048 }
  let (result, state) ← action.run'.toIO context (← session.core.get)
  session.core.set { state with messages := {} }
  return result

def Session.open (library : Library) (scratch : System.FilePath) (theorems declaredAxioms : Array Nat)
    (runsCode : Bool) : IO Session := do
  let env ← if runsCode then library.withFile scratch else library.withDeclarations scratch
  let constants := env.header.moduleData.back!.constants
  watchPanics
  let file :=
    { constants, theorems := theorems.map (constants[·]!), declaredAxioms := declaredAxioms.map (constants[·]!.name) }
  return {
    file, scratch, runsCode, base := afterFile env, afterWholeFile := afterFile <$> library.withFile scratch
    core := ← IO.mkRef { env := addMeterPrimitives (env.setMainModule `VeribenchProbe) } }

/-- More of what the host knows of a mutant. -/
private structure MutantAnswers where
  mutant : Nat
  everywhere : Array Nat
  openAbove : Option Call
  wrong : Array (Call × Value)
  right : Array Call
  deriving FromJson

private def addAnswers (more : MutantAnswers) : IO Unit := mutants.modify fun all =>
  let { answers, own, .. } := all.findD more.mutant {}
  all.insert more.mutant
    { everywhere := more.everywhere, openAbove := more.openAbove
      answers := answers.insertMany more.wrong, own := own.insertMany more.right }

unsafe def Session.handle (session : Session) : Handler := fun operation request => do
  let get (α : Type) [FromJson α] (key : String) : IO α := field α request key
  let obligations := session.scratch / "obligations.olean"
  match operation with
  | "inventory" => toJson <$> session.run (takeInventory session.file)
  | "call" =>
    session.run link
    toJson <$> callAll (← get _ "calls")
  | "retry" => toJson <$> retryAll (← get _ "calls")
  | "steps" => countSteps (← get _ "call") (← get _ "fuel")
  | "trace" => toJson <$> traceAll (← get _ "calls")
  | "admits" =>
    let unfolded (definition : Definition) (params : Array Expr) : MetaM (Option Expr) := do
      (← Prove.preconditionOf session.file definition params).mapM (unfoldOwn · (isPredicate session.base))
    toJson <$> session.run (admitsAll unfolded (← get _ "definition") (← get _ "args"))
  | "correct" => corrections.modify (·.insertMany (← get (Array (Call × Value)) "answers")); return .null
  | "witnesses" => witnessCalls.set (← get _ "calls"); return .null
  | "prepare" =>
    toJson <$> session.run
      (prepareClauses session.file (← get _ "tested") (← get _ "theorems") (← get _ "unproved") session.runsCode)
  | "survey" =>
    let foci ← get (Array Call) "foci"
    let surveys ← (← get (Array (Nat × Array Nat)) "clauses").mapM fun (id, picks) => survey id (picks.map (foci[·]!))
    let weights ← foci.mapM (·.weight)
    return Json.mkObj [("surveys", toJson surveys), ("weights", toJson weights), ("small", Budget.smallWeight)]
  | "copies" =>
    let foci ← get (Array Call) "foci"
    let asked := (← get (Array (Nat × Array Nat)) "clauses").map fun (id, picks) => (id, picks.map (foci[·]!))
    toJson <$> session.run (findCopies session.file asked)
  | "derive" => toJson <$> session.run (deriveClauses session.file (← get _ "providers") (← get _ "consumers"))
  | "suggest" => toJson <$> session.run (suggest session.file (← get _ "clauses") (← get _ "queries"))
  | "gaps" => toJson <$> session.run (traceClauses session.file (← get _ "clauses") (← get _ "calls"))
  | "try" =>
    (← get (Array MutantAnswers) "mutants").forM addAnswers
    toJson <$> (← get (Array Trial) "trials").mapM runTrial
  | "export" =>
    let gold ← session.run (withEnv session.base (Prove.exportGold session.file (← IO.ofExcept (fromJson? request))))
    gold.save obligations
    return .null
  | "round" =>
    toJson <$> session.run (Prove.playRound session.file session.base session.afterWholeFile session.scratch obligations
      (← IO.ofExcept (fromJson? request)))
  | "contradiction" => toJson <$> session.run (findContradiction session.file (← get _ "views") (← get _ "clauses"))
  | "instance" =>
    toJson <$> session.run (Prove.decideInstance session.file (← get _ "clause") (← get _ "call") (← get _ "answer"))
  | "redundant" => toJson <$> session.run (isRedundant session.file (← get _ "clause") (← get _ "hypothesis"))
  | _ => throw (.userError "unknown operation")

end Veribench
