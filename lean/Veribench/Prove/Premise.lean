import Veribench.Prove.Prover

/-! The submission's statements as premises about the unknown functions. The kernel checks that each holds of the real code. -/

namespace Veribench.Prove
open Lean Meta

structure PremiseRequest where
  «theorem» : Nat
  /-- The clauses of it that may be assumed, and whether those are all that it says of the functions. -/
  clauses : Array Nat
  isWhole : Bool
  /-- Restatements come in groups, each for its own goals. -/
  group : Option Nat
  /-- It is a method's body again, so the grader's prover applies it as it stands and searches for nothing from it. -/
  repeatsMethod : Bool
  deriving FromJson

structure Premise where
  «theorem» : Nat
  name : String
  statement : Expr
  group : Option Nat
  repeatsMethod : Bool
  deriving Inhabited

/-- A stated theorem, with the types and instances of a polymorphic one chosen as they were for the definitions. -/
partial def theoremFact (unknowns : Array Unknown) (info : ConstantInfo) : MetaM Fact := do
  let proof ← go (mkConst info.name (info.levelParams.map fun _ => 0))
  return ⟨← Core.betaReduce (← inferType proof), proof⟩
where go (proof : Expr) : MetaM Expr := do
  let .forallE name domain _ binder ← inferType proof | return proof
  if domain.isSort && !domain.isProp then
    go (.app proof ((unknowns.findSome? (·.definition.element)).getD (mkConst ``Int)))
  else if binder.isInstImplicit then go (.app proof (← synthInstance domain))
  else withLocalDecl name binder domain fun param => do mkLambdaFVars #[param] (← go (.app proof param))

/-- A theorem is kept as its author wrote it where it can be, and otherwise clause by clause. It may fail, with a reason. -/
def readPremises (file : StoredFile) (base : Environment) (unknowns : Array Unknown) (requests : Array PremiseRequest)
    (mustHold : Bool) : MetaM (Array Premise × Array (Nat × String)) := do
  let readings ← requests.flatMapM fun request => do
    let info := file.theorems[request.theorem]!
    let read (claim : Fact → MetaM Expr) : MetaM (Except String Premise) := withinBudget Budget.goal do
      let source ← theoremFact unknowns info
      let real ← claim source
      let statement ← generalise unknowns real
      if mustHold then
        let proof ← if ← withNewMCtxDepth (pure (real == source.claim) <||> isDefEq real source.claim) then pure source.proof else
          let some (used, proof) ← Prover.prove { functions := unknowns.map (·.real) } #[source.claim] real
            | throwError "this part was not seen to follow from the whole"
          pure (mkAppN proof (used.map fun _ => source.proof))
        unless ← kernelAccepts file base (← ofRealCode unknowns statement) proof do
          throwError "the kernel does not accept it of your own code"
      return { request with name := (privateToUserName info.name).eraseMacroScopes.getString!, statement }
    if request.isWhole then
      if let .ok whole ← read (pure ·.claim) then return #[(request.theorem, Except.ok whole)]
    request.clauses.mapM fun id => return (request.theorem, ← read fun _ => realClaim id)
  let premises := (readings.filterMap (·.2.toOption)).foldl (init := #[]) fun (kept : Array Premise) premise =>
    let isSame (other : Premise) := other.statement == premise.statement && other.group == premise.group
    if kept.any isSame then kept else kept.push premise
  return (premises, distinct (readings.filterMap fun | (position, .error why) => some (position, why) | _ => none))

/-- Declares a structure of these premises, with a field named after each. Returns it applied to the unknowns. -/
def declarePremises (name : Name) (unknowns : Array Expr) (premises : Array Premise) : MetaM Expr := do
  let fields := premises.foldl (init := #[]) fun (fields : Array (Name × Expr)) premise =>
    let taken (field : Name) := fields.any (·.1 == field) || [`mk, `rec, `recOn, `casesOn].contains field
    let field := Nat.repeat (fun field => if taken field then field.appendAfter "'" else field) (fields.size + 1)
      (.mkSimple premise.name)
    fields.push (field, premise.statement)
  let applied := mkAppN (mkConst name) unknowns
  let make ← mkForallFVars unknowns (fields.foldr (fun (field, claim) rest => .forallE field claim rest .default) applied)
  addDecl <| .inductDecl [] unknowns.size
    [{ name, type := ← mkForallFVars unknowns (mkSort 0), ctors := [{ name := name ++ `mk, type := make }] }] false
  return applied

end Veribench.Prove
