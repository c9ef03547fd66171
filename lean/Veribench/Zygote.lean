import Lean.Data.Json

/-!
The long-lived process loads imports once and never reads a submission. Each job runs in a fork of
it, so nothing that a job does can reach the next one, and memory stays flat.
-/

namespace Veribench
open Lean

@[extern "veribench_fork"] private opaque fork (errorLog : @& String) (dataLimit : UInt64) : IO UInt32
@[extern "veribench_wait"] private opaque wait (child : UInt32) : IO UInt32
@[extern "veribench_exit"] private opaque exitAtOnce (code : UInt8) : IO Unit

private def sendLine (stream : IO.FS.Stream) (line : String) : IO Unit := do
  stream.putStr (line ++ "\n")
  stream.flush

def field (α : Type) [FromJson α] (request : Json) (key : String) : IO α :=
  IO.ofExcept <| (request.getObjValAs? α key).mapError (s!"request field `{key}`: {·}")

abbrev Handler := String → Json → IO Json

/-- Answers one JSON request per line, until an empty line. -/
private def answerRequests (handle : Handler) : IO Unit := do
  let (input, output) := (← IO.getStdin, ← IO.getStdout)
  discard <| IO.setStdout (← IO.getStderr)
  repeat
    let line ← input.getLine
    if line.length ≤ 1 then break
    let reply ← try
        let request ← IO.ofExcept (Json.parse line)
        pure (Json.mkObj [("ok", ← handle (← field String request "op") request)])
      catch fault => pure (Json.mkObj [("fault", toString fault)])
    sendLine output reply.compress

private def statusKilobytes (key : String) : IO (Option Nat) := do
  let .ok status ← (IO.FS.lines "/proc/self/status").toBaseIO | return none
  return (status.find? (·.startsWith key)).map fun line => (String.ofList (line.toList.filter (·.isDigit))).toNat!

/-- Mapped imports count as data, so a job's limit lies `megabytes` above what is in use. 0 where that is unknown. -/
private def dataLimit (megabytes : Nat) : IO UInt64 := do
  let some kilobytes ← statusKilobytes "VmData:" | return 0
  return ((kilobytes + megabytes * 1024) * 1024).toUInt64

/-- The memory of this process that no file backs. 0 where that is unknown. -/
def megabytesInUse : IO Nat := return (← statusKilobytes "RssAnon:").getD 0 / 1024

/--
Each line read starts a job. It is echoed, so that the host can skip whatever an earlier job left
on standard output; the job's exit status goes to standard error, which no job holds.
-/
def serveJobs (errorLog : String) (megabytes : Nat) (newHandler : IO Handler) : IO Unit := do
  let limit ← dataLimit megabytes
  repeat
    let fence ← (← IO.getStdin).getLine
    if fence.isEmpty then break
    sendLine (← IO.getStdout) ("\n" ++ fence.trimAscii.copy)
    let child ← fork errorLog limit
    if child == 0 then
      try answerRequests (← newHandler) catch _ => exitAtOnce 70
      exitAtOnce 0
    sendLine (← IO.getStderr) s!"exit {← wait child}"

end Veribench
