import Lean

/-! The imports that this worker keeps loaded. -/

namespace Veribench
open Lean

/-- Every file is elaborated under this module name, and stored as this `.olean` in the scratch folder. -/
def fileModule : Name := `VeribenchFile

/-- A second round's text is read after its file, and stored under this name. -/
def proofsModule : Name := `VeribenchProofs

/-- Once the stored file is imported: whether this is one of its declarations, or one that we added. -/
def isOwn (env : Environment) (name : Name) : Bool :=
  (env.getModuleIdxFor? name).all (env.header.modules[·]!.module == fileModule)

structure Library where
  modules : Array Name
  state : ImportState
  env : Environment

private def importsOf (modules : Array Name) : Array Import :=
  #[{ module := `Init }, { module := `Init, isMeta := true }] ++ modules.map ({ module := · })

private def importOnto (state : ImportState) (imports : Array Import) : IO (ImportState × Environment) := do
  unsafe enableInitializersExecution
  withImporting do
    let (_, state) ← (importModulesCore imports).run state
    return (state, ← finalizeImport state imports {} (leakEnv := true) (loadExts := true))

def Library.load (modules : Array Name) : IO Library := do
  let (state, env) ← importOnto default (importsOf modules)
  return { modules, state, env }

def modulesOf (imports : Array Import) : Array Name :=
  (imports.map (·.module)).filter (· != `Init)

def readStored (folder : System.FilePath) (module : Name) : IO ModuleData :=
  return (← readModuleData (folder / s!"{module}.olean")).1

/-- An environment that has the stored file's compiled code as well as its declarations. -/
def Library.withFile (library : Library) (folder : System.FilePath) : IO Environment := do
  let paths ← searchPathRef.modifyGet fun paths => (paths, paths ++ [folder])
  try return (← importOnto library.state (importsOf (library.modules.push fileModule))).2
  finally searchPathRef.set paths

/-- The extensions that describe declarations, by the last word of their names. None of their entries is code. -/
private def descriptiveExtensions : List String := [
  "namespacesExt", "aliasExtension", "protectedExt", "declRangeExt", "noncomputableExt", "privateConstKindsExt",
  "structureExt", "projectionFnInfoExt", "auxParentProjInfoExt", "auxRecExt", "noConfusionExt", "recExt", "extension",
  "matcherLikeExt", "matchPatternAttr", "sparseCasesOnExt", "sparseCasesOnInfoExt", "eqnInfoExt", "eqnOptionsExt",
  "funIndInfoExt", "congrKindsExt", "classExtension", "instanceExtension", "defaultInstanceExtension", "coeExt",
  "coeDeclAttr", "reducibilityCore", "reducibilityExtra", "defeqAttr", "backwardDefeqAttr", "ppNoDotAttr",
  "ppUsingAnonymousConstructorAttr"]

/--
The same without its compiled code, syntax and macros, so that nothing of the file's can run, and without its `simp`
and `grind` lemmas, so that it cannot steer the grader's prover. Nothing is compiled in this process from then on.
-/
def Library.withDeclarations (library : Library) (folder : System.FilePath) : IO Environment := do
  let data ← readStored folder fileModule
  let isDescriptive (name : Name) := descriptiveExtensions.any (name.components.getLast? == some ·.toName)
  let entries := data.entries.map fun (name, entries) => (name, if isDescriptive name then entries else #[])
  let apart := folder / "declarations"
  IO.FS.createDirAll apart
  saveModuleData (apart / s!"{fileModule}.olean") `VeribenchDeclarations { data with entries, extraConstNames := #[] }
  compileDeclsRef.set fun _ _ => pure ()
  library.withFile apart

/-- Where a second round begins: after the imported file, whose private declarations it can name. -/
def afterFile (env : Environment) : Environment :=
  let names := env.header.moduleData.back!.constNames.filter fun name =>
    isPrivateName name && !(privateToUserName name).isInternalDetail && !env.contains (privateToUserName name)
  (names.foldl (fun env name => addAlias env (privateToUserName name) name) env).setMainModule proofsModule

def isAvailable (module : Name) : IO Bool := do
  match ← (← searchPathRef.get).findWithExt "olean" module with
  | some path => path.pathExists
  | none => return false

end Veribench
