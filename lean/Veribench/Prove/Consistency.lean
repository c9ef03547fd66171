import Veribench.Prove.Prover

/-!
Whether unproved clauses contradict each other, and whether a hypothesis is idle.
A hook is an opaque constant, so what is proved of it holds for every function.
-/

namespace Veribench
open Lean Meta

/-- The clause with the definitions outside `view` made concrete again, and all plain definitions unfolded. -/
private def claimUnder (view : Array Nat) (id : Nat) : MetaM Expr := do
  unfoldOwn (← unhook (← clauses.get)[id]!.claim (!view.contains ·))

/-- A constant about which nothing is known but its type. -/
private def unknownLike (name : Name) (info : ConstantInfo) (type : MetaM Expr) : MetaM Name := do
  unless (← getEnv).contains name do
    addDecl (.axiomDecl { name, levelParams := info.levelParams, type := ← type, isUnsafe := false })
  return name

/-- One hook for all versions of an entry function, and unknowns for whatever was defined from them. -/
private def generalise (views : Array (Array Nat)) (claim : Expr) : MetaM Expr :=
  Core.transform claim (post := fun term => do
    let .const name levels := term | return .continue
    if let some index := hookIndex? name then
      return .done (mkConst (hookName (((views.find? (·.contains index)).bind (·[0]?)).getD index)))
    let info ← getConstInfo name
    if info.isTheorem || !(← mentionsHook term) then return .continue
    return .done (mkConst (← unknownLike (`veribenchUnknown ++ name) info (pure info.type)) levels))

/-- The premises that a proof of `goal` uses, if one is found. -/
private def entail (file : StoredFile) (premises : Array (Nat × Expr)) (goal : Expr) : MetaM (Option (Array Nat)) :=
  withLocalDeclsDND (premises.map (`premise, ·.2)) fun facts => do
    let checked ← getEnv
    let .ok proof ← withinBudget Budget.consistency do
        let hole ← mkFreshExprSyntheticOpaqueMVar goal
        let params ← Grind.mkDefaultParams { instances := 150, splits := 6, verbose := false }
        guard !(← Grind.main hole.mvarId! params).hasFailed
        instantiateMVars hole
      | return none
    let used := facts.filter (proof.usesFVar ·.fvarId!)
    let (env, type) := (← getEnv, ← mkForallFVars used goal)
    let unknowns := type.getUsedConstants.filter fun name => !(env.find? name).any (·.isTheorem)
    unless ← Prove.kernelAccepts file checked type (← mkLambdaFVars used proof) unknowns do return none
    return (premises.zip facts).filterMap fun ((id, _), fact) => if used.contains fact then some id else none

private def wellTyped (claim : MetaM Expr) : MetaM (Option Expr) :=
  (·.toOption) <$> withinBudget Budget.analysis do let claim ← claim; check claim; pure claim

private def premisesUnder (views : Array (Array Nat)) (ids : Array Nat) : MetaM (Array (Nat × Expr)) :=
  ids.filterMapM fun id => return (← wellTyped do generalise views (← claimUnder views.flatten id)).map (id, ·)

/-- The clauses among these from which `False` follows, if it does. -/
def findContradiction (file : StoredFile) (views : Array (Array Nat)) (ids : Array Nat) :
    MetaM (Option (Array Nat)) := do
  entail file (← premisesUnder views ids) (mkConst ``False)

/-- Whether a hypothesis on the input follows from those before it. -/
def isRedundant (file : StoredFile) (clause hypothesis : Nat) : MetaM Bool := do
  let some goal ← wellTyped do unfoldOwn (← clauses.get)[clause]!.watches[hypothesis]! | return false
  return (← entail file #[] goal).isSome

end Veribench
