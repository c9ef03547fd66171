import Lean

/-! What a declaration rests on. Our own walk, since `collectAxioms` trusts summaries stored beside the declarations. -/

namespace Veribench
open Lean

inductive Trust | proved | native | «axiom» | «sorry»
  deriving BEq, Ord, Inhabited, ToJson

/-- The weakest thing beneath a declaration. -/
structure Support where
  trust : Trust := .proved
  /-- The axiom, and the declaration that uses it directly. -/
  «axiom» : Name := .anonymous
  holder : Name := .anonymous
  deriving Inhabited

structure AxiomContext where
  find : Name → Option ConstantInfo
  /-- Has the imports, and says which module each comes from. -/
  imports : Environment
  /-- Those of the file's axioms that its author wrote, as against `native_decide`. -/
  declaredAxioms : Array Name

abbrev AxiomM := ReaderT AxiomContext (StateM (Std.HashMap Name Support))

private def isFromToolchain (env : Environment) (name : Name) : Bool :=
  (env.getModuleIdxFor? name).any fun index => [`Init, `Std, `Lean].contains env.header.modules[index]!.module.getRoot

def isNativeAxiom (declaredAxioms : Array Name) (info : ConstantInfo) : Bool :=
  info.isAxiom && !declaredAxioms.contains info.name && info.name.components.contains `_native &&
    info.type.isAppOfArity ``Eq 3 && info.type.appArg!.isConstOf ``true

private def compilerAxioms : List Name := [`Lean.ofReduceBool, `Lean.ofReduceNat, `Lean.trustCompiler]

/-- A theorem that has the kernel run compiled code, which a replay lacks. It is taken on trust, as `native`. -/
def runsCompiledCode (info : ConstantInfo) : Bool :=
  info.isTheorem && (info.value? (allowOpaque := true)).any (·.getUsedConstants.any compilerAxioms.contains)

private def trustOfAxiom (context : AxiomContext) (info : ConstantInfo) : Trust :=
  if !isFromToolchain context.imports info.name then
    if isNativeAxiom context.declaredAxioms info then .native else .axiom
  else if [``propext, ``Classical.choice, ``Quot.sound].contains info.name then .proved
  else if info.name == ``sorryAx then .sorry
  else if compilerAxioms.contains info.name then .native
  else .axiom

/-- A mutual inductive block is one declaration, so that the walk never meets a cycle. -/
private def usedBy (context : AxiomContext) (info : ConstantInfo) : Array Name :=
  match info with
  | .inductInfo type =>
    let members := type.all.flatMap fun name =>
      match context.find name with
      | some (.inductInfo member) => name :: member.ctors
      | _ => []
    (members.filterMap context.find).toArray.flatMap (·.type.getUsedConstants) |>.filter (!members.contains ·)
  | _ => info.type.getUsedConstants ++ ((info.value? (allowOpaque := true)).map (·.getUsedConstants)).getD #[]

partial def supportOf (name : Name) : AxiomM Support := do
  if let some known := (← get)[name]? then return known
  let context ← read
  let some info := context.find name | return { trust := .axiom, «axiom» := name }
  let mut support : Support := if info.isAxiom then { trust := trustOfAxiom context info, «axiom» := name } else {}
  -- Lean's own library rests on the three standard axioms, but for its two hooks into compiled code.
  if !isFromToolchain context.imports name || name == `Lean.reduceBool || name == `Lean.reduceNat then
    let uses := usedBy context info
    -- Known before the walk, since the kernel has not ruled out that such a theorem rests on itself.
    if let some used := uses.find? compilerAxioms.contains then
      if support.trust == .proved then support := { trust := .native, «axiom» := used, holder := name }
    modify (·.insert name support)
    for used in uses do
      let beneath ← supportOf used
      if compare beneath.trust support.trust == .gt then
        support := if beneath.holder.isAnonymous then { beneath with holder := name } else beneath
  modify (·.insert name support)
  return support

/-- The worst trust among `names`, taking the declarations in `assumed` as sound. -/
def trustOf (env : Environment) (declaredAxioms : Array Name) (names : Array Name) (assumed : Array Name := #[]) :
    Trust :=
  let context : AxiomContext := { find := (env.find? ·), imports := env, declaredAxioms }
  let supports := (names.mapM supportOf).run context |>.run' (.ofList (assumed.toList.map (·, {})))
  supports.run.foldl (fun worst next => if compare next.trust worst == .gt then next.trust else worst) .proved

end Veribench
