import Veribench.Prove.Goal

/-! The one goal of a file without a gold: that its statements leave one function, or for a class one behaviour. -/

namespace Veribench.Prove
open Lean Meta

private abbrev Relations := List (String × Expr)

/--
Calls the unknown function as the real one is called with `params`, but on states of its own that are related to the
real one's. `meanings` are those of the parameters that are not proofs.
-/
private partial def onRelatedStates (related : Relations) (call : Expr) (params : List Expr) (meanings : List Meaning)
    (claim : Expr → MetaM Expr) : MetaM Expr := do
  let param :: params := params | claim call
  let .forallE name domain .. ← whnf (← inferType call) | failure
  let isShared ← withNewMCtxDepth (isDefEq domain (← inferType param))
  if ← isProof param then
    if isShared then return ← onRelatedStates related (.app call param) params meanings claim
    -- What the real code may be called on, the unknown may be too.
    return ← withLocalDeclD `h domain fun proof => do
      mkExists proof (← onRelatedStates related (.app call proof) params meanings claim)
  let meaning := meanings.headD .exact
  unless isShared do throwError "the type of a parameter depends on a state"
  unless meaning.classes.any (related.lookup · |>.isSome) do
    return ← onRelatedStates related (.app call param) params meanings.tail claim
  withLocalDeclD (name.eraseMacroScopes.appendAfter "'") domain fun own => do
    let rest ← onRelatedStates related (.app call own) params meanings.tail claim
    mkForallFVars #[own] (implies #[← meaning.same own param related] rest)

/-- That each unknown gives what the real code does, wherever the file's own precondition holds. -/
private def agreement (file : StoredFile) (entries : Array (EntryRequest × Unknown)) (related : Relations) : MetaM Expr :=
  conjunction <$> entries.mapM fun (entry, unknown) => do
    let domain ← InputDomain.read file unknown.definition entry.params
    lambdaTelescope unknown.definition.term fun params _ => do
      let same ← onRelatedStates related unknown.variable params.toList entry.params.toList fun call =>
        entry.result.same call (unknown.real.beta params) related
      let precondition ← preconditionOf file unknown.definition params
      mkForallFVars params (implies (precondition.toArray ++ #[domain.validity.beta params].filter (!·.isTrue)) same)

/-- The type of a class's states, from a method that takes one. -/
private def stateType (entries : Array (EntryRequest × Unknown)) (name : String) : MetaM (Option Expr) :=
  entries.findSomeM? fun (entry, { definition, .. }) => lambdaTelescope definition.term fun params _ => do
    let data ← params.filterM (notM <| isProof ·)
    (entry.params.zip data).findSomeM? fun
      | (.state other, param) => if other == name then some <$> inferType param else pure none
      | _ => pure none

/-- Some relation between the two sides' states holds from the start, is kept by every call, and makes the answers agree. -/
private def bisimilar (file : StoredFile) (entries : Array (EntryRequest × Unknown)) (related : Relations) :
    List String → MetaM Expr
  | [] => agreement file entries related
  | name :: others => do
    let some state ← stateType entries name | bisimilar file entries related others
    let word := if related.isEmpty && others.isEmpty then "R" else s!"R_{name}"
    withLocalDeclD (.mkSimple word) (← mkArrowN #[state, state] (mkSort 0)) fun relation => do
      mkExists relation (← bisimilar file entries ((name, relation) :: related) others)

def uniquenessGoal (file : StoredFile) (scope : Scope) (entries : Array (EntryRequest × Unknown)) : MetaM Goal := do
  let assumed ← entries.filterMapM fun (_, { definition, .. }) => lambdaTelescope definition.term fun params _ => do
    (← preconditionOf file definition params).mapM fun claim => do
      return toString (← ppExpr (← unfoldOwn claim (isPredicate (← getEnv))))
  let declare (name : Name) := defineOver (entries.map (·.2.variable)) (scope.root ++ name)
  let direct ← declare `Unique (← agreement file entries [])
  let classes := distinct (entries.flatMap (·.1.result.classes))
  let alike ← if classes.isEmpty then pure none else
    observing? do declare `Bisimilar (← bisimilar file entries [] classes.toList)
  return {
    name := scope.root ++ `uniqueness, fits := #[], statement := alike.elim direct (mkOr direct), direct, witnesses := #[]
    groups := #[], assumes := "; ".intercalate assumed.toList }

end Veribench.Prove
