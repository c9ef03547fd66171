import Veribench.Zygote
import Veribench.Check.File
import Veribench.Check.Guard
import Veribench.Check.Observe
import Veribench.Check.Theorems
import Veribench.Session

open Lean Veribench

unsafe def newHandler (library : Library) (scratch : System.FilePath) : IO Handler := do
  let session ← IO.mkRef (none : Option Session)
  let history ← IO.mkRef ({} : History)
  return fun operation request => do
    match operation with
    | "elaborate" =>
      toJson <$> elaborate library scratch (← field String request "source") (← field _ request "isProofs")
        (if ← field Bool request "reuse" then some history else none)
    | "memory" => toJson <$> megabytesInUse
    | "replay" =>
      toJson <$> replayStored library scratch (← field _ request "theorems") (← field _ request "declaredAxioms")
        (← field _ request "isProofs") (← field _ request "hasAccepted")
    | "open" =>
      session.set (← Session.open library scratch (← field _ request "theorems") (← field _ request "declaredAxioms")
        (← field _ request "runsCode"))
      return .null
    | _ => (← (← session.get).getDM (throw (.userError "no file is open"))).handle operation request

/-- `worker LEAN_PREFIX SCRATCH_FOLDER MEGABYTES MODULE…`, with further libraries in `LEAN_PATH`. -/
unsafe def main (arguments : List String) : IO UInt32 := do
  let leanPrefix :: scratch :: megabytes :: modules := arguments
    | IO.eprintln "usage: worker LEAN_PREFIX SCRATCH_FOLDER MEGABYTES MODULE..."; return 2
  -- Lean's own library comes first, so that no project can stand in for it.
  searchPathRef.set ((← getBuiltinSearchPath leanPrefix) ++ (← addSearchPathFromEnv []))
  installObservers
  installGuards
  installRewrite
  let library ← Library.load (modules.toArray.map (·.toName))
  -- Storing a file makes Lean count the symbols of all its imports. It keeps the count, so every fork can share one.
  discard <| LibrarySuggestions.symbolFrequencyMap.toIO { fileName := "", fileMap := default } { env := library.env }
  serveJobs s!"{scratch}/stderr.txt" megabytes.toNat! (newHandler library scratch)
  return 0
