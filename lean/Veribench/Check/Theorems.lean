import Veribench.Check.Unchanged

/-! Replays a stored file, and says what each of its stated theorems rests on. -/

namespace Veribench
open Lean

structure TheoremFact where
  name : String
  trust : Trust
  «axiom» : String
  holder : String
  deriving ToJson

structure Replayed where
  /-- Why the declarations are not accepted. -/
  rejection : Option String := none
  theorems : Array TheoremFact := #[]
  /-- How many declarations the kernel was spared. -/
  reused : Nat := 0
  deriving ToJson

/-- `_proof_1` and its like mean nothing to an author: name the declaration that they were cut from. -/
private def authoredName : Name → Name
  | name@(.str parent _) =>
    if (privateToUserName name).isInternalDetail && !parent.isAnonymous then authoredName parent else name
  | name => name

/-- With `hasAccepted`, the folder also holds an earlier version of the file, which a replay has accepted. -/
def replayStored (library : Library) (folder : System.FilePath) (theorems declaredAxioms : Array Nat)
    (isProofs hasAccepted : Bool) : IO Replayed := do
  let data ← readStored folder (if isProofs then proofsModule else fileModule)
  let imports ← if isProofs then library.withFile folder else pure library.env
  let (base, changed) ←
    if hasAccepted then addUnchanged imports data <$> readStored folder `VeribenchAccepted else pure (imports, data)
  let find ← match ← replayOnto base changed with
    | .ok accepted => pure accepted.find
    | .error reason => return { rejection := reason }
  let nameAt (index : Nat) := (data.constants[index]?.map (·.name)).getD .anonymous
  let names := theorems.map nameAt
  unless names.all fun name => (find name).any (·.isTheorem) do
    return { rejection := "a stated theorem is not among the declarations that the kernel accepts" }
  let context : AxiomContext := { find, imports, declaredAxioms := declaredAxioms.map nameAt }
  let supports := ((names.mapM supportOf).run context |>.run' {}).run
  return {
    theorems := names.zipWith (bs := supports) fun name { trust, «axiom», holder } =>
      { name := shownName name, trust, «axiom» := shownName «axiom», holder := shownName (authoredName holder) }
    reused := data.constants.size - changed.constants.size }

end Veribench
