import Veribench.Spec.Own

/-!
Lean's compiler merges the types of a case split's branches, and erases in all of them what any one has as a proof or a type.
So a branch of another type, even a dead one, can make code run otherwise than it is defined. This finds the ways to write one:
a cast, a type that depends on a value, and a type that is handled as data.
-/

namespace Veribench.Prove
open Lean Meta Compiler.LCNF

private structure Scan where
  seenTypes : Std.HashSet Expr := {}
  seenNames : NameSet := {}
  waiting : List Name := []

/-- Reads the name of the declaration that is being scanned. -/
private abbrev ScanM := ReaderT Name (StateRefT Scan MetaM)

private def refuse (what : String) : ScanM Unit := do
  throwError "`{privateToUserName (← read)}` {what}, so its compiled code can differ from its definition"

private def enqueue (name : Name) : ScanM Unit := do
  if isOwn (← getEnv) name && !(← get).seenNames.contains name then
    modify fun scan => { scan with seenNames := scan.seenNames.insert name, waiting := name :: scan.waiting }

/-- Like `isTypeFormerType`, but that one never unfolds an `irreducible` definition. -/
private def holdsTypes (type : Expr) : MetaM Bool :=
  forallTelescopeReducing type (whnfType := true) fun _ result => pure result.isSort

private def isTypeOrFamily (term : Expr) : MetaM Bool := do holdsTypes (← inferType term)

/-- Gives `use` the family's indexes as variables, and its member at those. -/
private def withMember {α : Type} (family : Expr) (use : Array Expr → Expr → ScanM α) : ScanM α := do
  forallTelescopeReducing (← inferType family) fun indexes _ => use indexes (family.beta indexes)

private partial def scanType (family : Expr) : ScanM Unit := do
  if (← get).seenTypes.contains family then return
  modify fun scan => { scan with seenTypes := scan.seenTypes.insert family }
  withMember family fun _ member => do
    if ← isProp member then
      -- While such a name is sealed, the compiler counts proofs as data.
      unless (← whnfCore (← inferType member)).isSort do refuse "uses another name for `Prop`"
      return
    let type ← whnf member
    match type.getAppFn with
    | .forallE .. => forallTelescope type fun parameters result => do
      for part in (← parameters.mapM (inferType ·)).push result do scanType part
    | .const name _ =>
      match ← getConstInfo name with
      | .inductInfo declared => declared.ctors.forM enqueue
      | .quotInfo { kind := .type, .. } | .opaqueInfo _ | .axiomInfo _ => pure ()
      | _ => refuse "has a type that depends on a value"
    | .proj _ _ whole => if whole.hasFVar then refuse "has a type that depends on a value"
    | _ => pure ()
    for argument in type.getAppArgs do
      if ← isTypeOrFamily argument then scanType argument

/-- Their implicit arguments only name the two sides of an equation, which `equatesOtherTypes` looks at. -/
private def rewrites : List Name := [``Eq.rec, ``Eq.recOn, ``Eq.ndrec, ``Eq.casesOn]

/-- Whether an argument is a type where a value could stand, or says that some values are types, as `Prop` does. -/
private def passesTypeAsValue (function : Expr) (arguments : Array Expr) : ScanM Bool := do
  forallBoundedTelescope (← inferType function) arguments.size fun parameters _ =>
    (arguments.extract parameters.size).anyM (isTypeOrFamily ·) <||> (parameters.zip arguments).anyM fun (parameter, argument) => do
      let declared ← parameter.fvarId!.getDecl
      if rewrites.contains function.constName && declared.binderInfo.isImplicit then return false
      unless ← isTypeOrFamily argument do return false
      return !(← holdsTypes declared.type) || (← withMember argument fun _ member => holdsTypes member)

/-- Whether it proves two types equal that the compiler tells apart. `Fin n` and `Fin m` are one type to it. -/
private def equatesOtherTypes (proof : Expr) : MetaM Bool := isProof proof <&&> do
  let differ (a b : Expr) := isTypeOrFamily a <&&> do return (← toLCNFType a) != (← toLCNFType b)
  forallTelescopeReducing (← inferType proof) (whnfType := true) fun _ claim =>
    match_expr claim with
    | Eq _ a b => differ a b
    | HEq left a right b => differ left right <||> differ a b
    | _ => pure false

/-- Whether it is a case split that tells which type a type variable is. -/
private def splitsOnType (function : Expr) (arguments : Array Expr) : ScanM Bool := do
  let (env, name) := (← getEnv, function.constName)
  unless (isCasesOnLike env name || isRecCore env name) && !rewrites.contains name do return false
  let position ← forallTelescope (← inferType function) fun parameters result => pure (parameters.idxOf? result.getAppFn)
  let some motive := position.bind (arguments[·]?) | return true
  withMember motive fun indexes member => return (← toLCNFType member).usesAnyFVar (indexes.contains <| .fvar ·)

private def scanCode (code : Expr) : ScanM Unit := discard <| Meta.transform code fun term => do
  if ← isProof term then scanType (← inferType term); return .done term
  if ← isTypeOrFamily term then scanType term; return .done term
  term.withApp fun function arguments => do
    function.constName?.forM enqueue
    if arguments.isEmpty then return
    if ← passesTypeAsValue function arguments then refuse "handles a type as data"
    if ← arguments.anyM (equatesOtherTypes ·) <||> splitsOnType function arguments then refuse "casts one type to another"
  return .continue

private def scanDeclaration (name : Name) : ScanM Unit := do
  let (env, info) := (← getEnv, ← getConstInfo name)
  -- The compiler has its own code for these.
  if isCasesOnLike env name || isNoConfusion env name || isRecCore env name then return
  scanType info.type
  (runningBody? env name <|> info.value?).forM scanCode

/--
Fails if code that uses these constants could give one value two types.
It looks through every definition, since one can be made `irreducible` once the code has been compiled.
-/
def requireFixedTypes (used : Array Name) : MetaM Unit := withTransparency .all <| StateRefT'.run' (s := ({} : Scan)) do
  (used.forM enqueue).run .anonymous
  while true do
    let name :: waiting := (← get).waiting | break
    modify ({ · with waiting })
    (scanDeclaration name).run name

end Veribench.Prove
