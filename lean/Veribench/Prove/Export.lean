import Veribench.Prove.Precondition

/-! The gold's side of the goals. It is made in the gold's own process, out of reach of the submission, and travels as data. -/

namespace Veribench.Prove
open Lean Meta

structure GoldEntry where
  type : Expr
  domain : InputDomain
  deriving Inhabited

structure GoldObligation where
  clause : Nat
  /-- The entry functions that it speaks of, and its guarded statement as a function of them. Or why there is none. -/
  statement : Except String (Array Nat × Expr)

structure GoldExport where
  «namespace» : Name
  entries : Array (Option GoldEntry)
  obligations : Array GoldObligation
  /-- All that those need, each after what it needs. -/
  constants : Array ConstantInfo
  /-- The command that declares a constant, as the gold has it. -/
  sources : Array (Name × String)
  matchers : Array (Name × MatcherInfo)
  /-- The body of each recursive definition, as its author wrote it. -/
  recursions : Array (Name × Expr)

structure ExportRequest where
  /-- Per entry function, the definitions that take and give the same types, and the meanings of their parameters. -/
  entries : Array (Array Nat × Array Meaning)
  clauses : Array Nat
  source : String
  deriving FromJson

/-- A `where` helper is declared by the command of the definition that holds it. -/
private partial def commandOf (name : Name) : MetaM (Option (Name × DeclarationRange)) := do
  let env ← getEnv
  let some { range, .. } ← if (findOwn env name).isSome then findDeclarationRanges? name else pure none | return none
  let holder := (← commandOf name.getPrefix).filter fun (_, outer) =>
    !range.pos.lt outer.pos && !outer.endPos.lt range.endPos
  return holder <|> (name, range)

private def withCommands (roots : Array Name) : MetaM (Array ConstantInfo × Array (Name × DeclarationRange)) := do
  let find := findOwn (← getEnv)
  let commands ← (inDependencyOrder find roots).filterMapM fun info => return (← commandOf info.name).map (info.name, ·)
  let holderNeeds (name : Name) : Array Name := Id.run do
    let some (_, holder, _) := commands.find? (·.1 == name) | return #[]
    unless holder != name && (find holder).any (·.isDefinition) do return #[]
    return (inDependencyOrder find #[holder]).filterMap fun info =>
      if (privateToUserName holder).isPrefixOf (privateToUserName info.name) then none else info.name
  let constants := inDependencyOrder find roots holderNeeds
  return (constants, ← constants.filterMapM fun info => return (← commandOf info.name).map (info.name, ·.2))

def exportGold (file : StoredFile) (request : ExportRequest) : MetaM GoldExport := do
  let all ← definitions.get
  let present := request.entries.zipIdx.filter (!·.1.1.isEmpty)
  withUnknowns (present.toList.map fun ((versions, _), _) => (versions[0]!, `g)) fun firsts => do
    let unknowns := (present.zip firsts).flatMap fun (((versions, _), _), first) =>
      versions.map fun index => { first with definition := all[index]! }
    let domains ← (present.zip firsts).mapM fun (((_, meanings), _), first) =>
      return (first.variable, ← InputDomain.read file first.definition meanings)
    let obligations : Array GoldObligation ← request.clauses.mapM fun clause => do
      let statement ← withinBudget Budget.goal do
        let claim ← guardCalls domains (← generalise unknowns (← realClaim clause))
        let used := (present.zip firsts).filter (claim.usesFVar ·.2.variable.fvarId!)
        return (used.map (·.1.2), ← mkLambdaFVars (used.map (·.2.variable)) claim)
      return { clause, statement }
    let entries : Array (Option GoldEntry) ← (Array.range request.entries.size).mapM fun entry =>
      (present.findIdx? (·.2 == entry)).mapM fun position =>
        return { type := ← inferType firsts[position]!.variable, domain := domains[position]!.2 }
    let terms := obligations.filterMap (·.statement.toOption.map (·.2)) ++
      entries.reduceOption.flatMap fun { type, domain } => #[type, domain.precondition, domain.validity]
    let (constants, ranges) ← withCommands (terms.flatMap (·.getUsedConstants))
    let (text, env) := (FileMap.ofString request.source, ← getEnv)
    return {
      «namespace» := firsts[0]?.elim .anonymous (namespaceOf env ·.definition.name)
      entries, obligations, constants
      sources := ranges.map fun (name, range) =>
        (name, String.Pos.Raw.extract text.source (text.ofPosition range.pos) (text.ofPosition range.endPos))
      matchers := constants.filterMap fun info => (getMatcherInfoCore? env info.name).map (info.name, ·)
      recursions := constants.filterMap fun info => (recursiveBody? env info.name).map (info.name, ·) }

unsafe def GoldExport.save (gold : GoldExport) (path : System.FilePath) : IO Unit :=
  saveModuleData path `VeribenchObligations (unsafeCast gold)

unsafe def GoldExport.load (path : System.FilePath) : IO GoldExport := return unsafeCast (← readModuleData path).1

end Veribench.Prove
