import Veribench.Prove.Goal

/-!
Prints the goals as Lean that a person can read and fill in. Each command is elaborated as it will be in the second round,
and kept only if the kernel finds that it says what the terms say; failing that, it is printed more explicitly.
-/

namespace Veribench.Prove
open Lean Meta

private def lineWidth := 110

private def styles : Array (List (Name × Bool)) :=
  let plain := [(`pp.funBinderTypes, true), (`pp.coercions.types, true), (`pp.deepTerms, true), (`pp.proofs, false)]
  let typed := plain ++ [(`pp.numericTypes, true), (`pp.structureInstanceTypes, true), (`pp.piBinderTypes, true)]
  -- Lean prints the pattern `Tree.node left right` as `left.node right`, which it cannot read.
  let prefixed := typed ++ [(`pp.fieldNotation.generalized, false)]
  #[plain, typed, typed ++ [(`pp.analyze, true), (`pp.proofs, true)], typed ++ [(`pp.proofs, true), (`pp.motives.all, true)],
    prefixed]

private def explicitStyle := [(`pp.all, true), (`pp.deepTerms, true), (`pp.privateNames, false), (`pp.instances, true)]

structure Printer where
  scope : Scope
  /-- The constants that the grader has added, which the text has to declare. -/
  find : Lookup
  /-- The file, followed by the commands so far. -/
  env : Environment
  goldCommands : Array String := #[]
  commands : Array String := #[]

/-- Names that Lean made up cannot be typed. -/
private partial def withPlainBinders (term : Expr) : Expr := term.replace fun
  | .lam name domain body binder =>
    Expr.lam name.eraseMacroScopes (withPlainBinders domain) (withPlainBinders body) binder
  | .forallE name domain body binder =>
    let name := if body.hasLooseBVars then name.eraseMacroScopes else name
    Expr.forallE name (withPlainBinders domain) (withPlainBinders body) binder
  | _ => none

private def shown (term : Expr) (indent : Nat) : MetaM String := do
  -- Lean prints a private name plainly only inside its own module.
  let text := (← withEnv ((← getEnv).setMainModule fileModule) (ppExpr (withPlainBinders term))).pretty (lineWidth - indent)
  return text.replace "\n" ("\n".pushn ' ' indent)

/-- Prints the first `count` binders of a type, and gives `next` their variables. -/
private partial def withBinders (type : Expr) (count : Nat) (next : String → Array Expr → Expr → MetaM String)
    (text := "") (variables : Array Expr := #[]) : MetaM String := do
  let (_ + 1, .forallE name domain body binder) := (count, type) | next text variables type
  let name := (← getLCtx).getUnusedName name
  let (left, right) := if binder.isInstImplicit then ("[", "]") else if binder.isExplicit then ("(", ")") else ("{", "}")
  let written := s!"{left}{name} : {← shown domain 6}{right}"
  let isFull := ((text.splitOn "\n").getLast!.length + written.length > lineWidth - 30) && !text.isEmpty
  withLocalDecl name binder domain fun param =>
    withBinders (body.instantiate1 param) (count - 1) next
      (text ++ (if isFull then "\n    " else " ") ++ written) (variables.push param)

/-- The type with the binders' names as the value has them. -/
private def namedAs : Expr → Expr → Expr
  | .forallE _ domain type binder, .lam name _ value _ => .forallE name domain (namedAs type value) binder
  | type, _ => type

private def commandFor (info : ConstantInfo) (recursion : Option Expr) (name : Name) (prepare : Expr → MetaM Expr) :
    MetaM String := do
  let levels := if info.levelParams.isEmpty then "" else s!".\{{", ".intercalate (info.levelParams.map toString)}}"
  let type ← prepare info.type
  let .inductInfo declared := info | do
    let some value := recursiveBody? (← getEnv) info.name <|> recursion <|> info.value? | failure
    let value ← prepare value
    -- Unless the instance can be found, `items[i]!` has to be printed with every argument.
    let keyword := if info.isTheorem then "theorem" else if type.isAppOf ``Inhabited then "instance" else "def"
    withBinders (namedAs type value) value.getNumHeadLambdas fun binders variables rest => return (
      s!"{keyword} {name}{levels}{binders} : {← shown rest 4} :=\n  {← shown (value.beta variables) 2}")
  withBinders type declared.numParams fun binders variables rest => do
    let constructors ← declared.ctors.mapM fun made => do
      return (made, ← instantiateForall (← prepare (← getConstInfo made).type) variables)
    if let ([(.str _ "mk", fields)], true) := (constructors, rest.isProp) then
      let lines ← forallTelescope fields fun fields _ => fields.mapM fun field =>
        return s!"\n  {← field.fvarId!.getUserName} : {← shown (← inferType field) 4}"
      return s!"structure {name}{binders} : Prop where{String.join lines.toList}"
    let lines ← constructors.mapM fun (made, type) => return s!"\n  | {Name.mkSimple made.getString!} : {← shown type 4}"
    return s!"inductive {name}{levels}{binders} : {← shown rest 4} where{String.join lines}"

/-- Whether the text's constant of this name is the grader's. -/
private def Printer.declares (printer : Printer) (info : ConstantInfo) : Bool := Option.isSome do
  let other ← printer.env.find? info.name
  let (env, names) ← mirror printer.env.toKernelEnv printer.find (inDependencyOrder printer.find #[info.name])
  if info.isInductive then guard (names.name info.name == info.name) else
  let levels := info.levelParams.map Level.param
  guard (other.levelParams.length == levels.length)
  guard (kernelEqual env (other.instantiateTypeLevelParams levels) (names.term info.type))
  guard (kernelEqual env (mkConst info.name levels) (mkConst (names.name info.name) levels))

/-- Tries `given`, and then `write` in each style. The last style unfolds what the text has not declared. -/
private def Printer.add (printer : Printer) (info : ConstantInfo) (given : Option String) (comment : String)
    (write : Name → (Expr → MetaM Expr) → MetaM String) : MetaM (Option Printer) := do
  let isGold := printer.scope.gold.isPrefixOf info.name
  let within := if isGold then printer.scope.gold else printer.scope.root
  let inStyle (style : List (Name × Bool)) (prepare : Expr → MetaM Expr) : MetaM String :=
    withLCtx {} {} <| withOptions (style.foldl fun options (name, value) => options.setBool name value) <|
    withOptions (·.set `pp.maxSteps (1000000 : Nat)) <|
    withTheReader Core.Context ({ · with currNamespace := within, openDecls := printer.scope.opened.toList.map (.simple · []) }) <|
      write (info.name.replacePrefix within .anonymous) prepare
  let unfolded (term : Expr) : MetaM Expr := Core.transform term fun part => do
    let .const name levels := part.getAppFn | return .continue
    let some missing := (printer.find name).filter fun _ => name != info.name && !printer.env.contains name | return .continue
    unless missing.hasValue (allowOpaque := true) do return .continue
    return .visit (((missing.value! (allowOpaque := true)).instantiateLevelParams missing.levelParams levels).beta part.getAppArgs)
  let attempts := given.toArray.map pure ++ styles.map (inStyle · pure) ++ #[inStyle explicitStyle unfolded]
  attempts.findSomeM? fun attempt => do
    let .ok text ← withinBudget Budget.goal attempt | return none
    let text := if (text.splitOn "if ").length > 1 && info.getUsedConstantsAsSet.contains ``Classical.propDecidable then
      s!"open Classical in\n{comment}{text}" else comment ++ text
    let some env ← printer.scope.elaborate printer.env (if isGold then inGoldNamespace text else text) | return none
    let next := if isGold then { printer with env, goldCommands := printer.goldCommands.push text }
      else { printer with env, commands := printer.commands.push text }
    return if next.declares info then some next else none

def Printer.addAliases (printer : Printer) (aliases : Array String) : IO Printer :=
  aliases.foldlM (init := printer) fun printer alias => do
    let some env ← printer.scope.elaborate printer.env (inGoldNamespace alias) | return printer
    return { printer with env, goldCommands := printer.goldCommands.push alias }

/-- Declares what these terms need. What Lean generates, such as a `match` or a derived instance, it generates again. -/
def Printer.addVocabulary (printer : Printer) (terms : Array Expr) (imported : Imported) (comment : Name → String) :
    MetaM Printer := do
  let needed := inDependencyOrder printer.find (terms.flatMap (·.getUsedConstants))
  let (gold, own) := needed.partition (printer.scope.gold.isPrefixOf ·.name)
  (gold ++ own).foldlM (init := printer) fun printer info => do
    let isGenerated := !printer.scope.root.isPrefixOf info.name || info.name.isInternalDetail ||
      info matches .ctorInfo _ | .recInfo _
    if isGenerated || printer.env.contains info.name then return printer
    let add := printer.add info imported.sources[info.name]? (comment info.name)
    let asWritten ← imported.recursions[info.name]?.bindM fun body => add (commandFor info body)
    return (← asWritten.elim (add (commandFor info none)) (pure ∘ some)).getD printer

/-- `binders` of the type are written before the colon. None if no way of printing it says the same. -/
def Printer.addGoal (printer : Printer) (name : Name) (type : Expr) (binders : Nat) : MetaM (Option Printer) := do
  let info : ConstantInfo := .axiomInfo { name, levelParams := [], type, isUnsafe := false }
  let find : Lookup := fun other => if other == name then info else printer.find other
  let added ← { printer with find }.add info none "" fun name prepare => do
    withBinders (← prepare type) binders fun binders _ rest =>
      return s!"theorem {name}{binders} :\n    {← shown rest 4} := by\n  sorry"
  return added.map ({ · with find := printer.find })

def Printer.text (printer : Printer) : String :=
  let gold := if printer.goldCommands.isEmpty then #[] else #[inGoldNamespace ("\n\n".intercalate printer.goldCommands.toList)]
  s!"{printer.scope.header}\n{"\n\n".intercalate (gold ++ printer.commands).toList}\n\n{printer.scope.footer}"

end Veribench.Prove
