import Veribench.Prove.Convert
import Veribench.Prove.Import
import Veribench.Prove.Vocabulary

/-! The goals, as terms: the gold's obligations read through the adapter, or uniqueness. -/

namespace Veribench.Prove
open Lean Meta

/-- Variables `0, …, n - 1` are the gold's arguments, and `n` is the submission's result. -/
structure AdapterRequest where
  arguments : Array Conversion
  result : Conversion
  deriving FromJson

structure EntryRequest where
  name : String
  /-- The definitions that stand for it. The first is the one that the goals are about. -/
  versions : Array Nat
  adapter : Option AdapterRequest
  /-- Of the gold's result, or without a gold, of the submission's parameters and result. -/
  params : Array Meaning
  result : Meaning
  deriving FromJson, Inhabited

/-- The entry's name as one word of Lean: `Cache_get` for `Cache.get`, and `Cache_init` for `Cache.__init__`. -/
def EntryRequest.word (entry : EntryRequest) : String := (entry.name.replace "__" "").replace "." "_"

structure GoalRequest where
  clause : Nat
  /-- The gold's theorem that it is a conjunct of. -/
  «theorem» : Nat
  name : String
  /-- The groups of restatements that it may assume. -/
  groups : Array Nat
  deriving FromJson

structure Goal where
  /-- Of the theorem that a second round is to prove. -/
  name : Name
  /-- That the adapter loses nothing, for each entry function whose adapter could. -/
  fits : Array Expr
  statement : Expr
  /-- What the grader's prover tries in its place: the same, with nothing reordered and with equal states. -/
  direct : Expr
  witnesses : Array Expr
  groups : Array Nat
  /-- The functions that the gold's theorem computes with. For uniqueness, the prover may use any. -/
  vocabulary : Option NameSet := none
  /-- For uniqueness, the file's own preconditions. -/
  assumes : String := ""
  deriving Inhabited

/-- One entry function of the submission, seen in the gold's types. -/
private structure Adapted where
  function : Expr
  fits : Option Expr
  /-- That two functions give the same Python values, where that is less than being equal. -/
  agree : Option Expr

private def adapt (scope : Scope) (context : ConvertContext) (suffix : String) (entry : EntryRequest) (gold : GoldEntry)
    (unknown : Expr) : MetaM Adapted := do
  let some adapter := entry.adapter | throwError "the two files' types for `{entry.name}` cannot be related"
  let declare (word : String) := defineOver context.unknowns (scope.root.str (word ++ suffix))
  forallTelescopeReducing gold.type fun params resultType => do
    let data ← params.filterM (notM <| isProof ·)
    let onValidInputs (claim : Expr) := mkForallFVars params (implies (gold.domain.at params) claim)
    let call : ConvertM Expr := do
      let answer ← applyConverted unknown adapter.arguments.toList
      withReader (fun context => { context with variables := context.variables.insert data.size answer })
        (convert adapter.result resultType)
    let (value, condition) ←
      withConditions resultType call { context with variables := .ofList (data.toList.zipIdx.map (·.swap)) }
    let function ← declare "adapt" (← mkLambdaFVars params value)
    setReducibleAttribute function.getAppFn.constName
    let fits ← if condition.isTrue then pure none else
      some <$> declare "Fits" (← onValidInputs condition)
    let agree ← if !entry.result.isLoose then pure none else
      withLocalDeclD `g gold.type fun g => withLocalDeclD `g' gold.type fun g' => do
        let same ← onValidInputs (← entry.result.same (mkAppN g params) (mkAppN g' params))
        some <$> declare "Agree" (← mkLambdaFVars #[g, g'] same)
    return { function, fits, agree }

/-- `unknowns` has each entry function's variable, if the submission has a definition for it. -/
def obligationGoals (scope : Scope) (gold : GoldExport) (names : Renaming) (entries : Array EntryRequest)
    (converters : Array Converter) (unknowns : Array (Option Expr)) (requests : Array GoalRequest) :
    MetaM (Array (Except String Goal)) := do
  let context : ConvertContext := { converters, functions := unknowns, «namespace» := scope.root, defined := ← IO.mkRef {} }
  let adapters ← entries.mapIdxM fun index entry => do
    let known ← context.defined.get
    let adapted ← withinBudget Budget.goal do
      let (some unknown, some { type, domain }) := (unknowns[index]!, gold.entries[index]!)
        | throwError "no definition stands for `{entry.name}`"
      let domain := { precondition := names.term domain.precondition, validity := names.term domain.validity }
      adapt scope context (if entries.size == 1 then "" else s!"_{entry.word}") entry ⟨names.term type, domain⟩ unknown
    unless adapted.isOk do context.defined.set known
    return adapted
  -- The gold's definitions were elaborated again with the file's instances, which may mention anything.
  let statements := gold.obligations.filterMap (·.statement.toOption.map (·.2))
  let written := (gold.constants.flatMap (·.getUsedConstantsAsSet.toArray) ++ statements.flatMap (·.getUsedConstants)).map names.name
  requests.mapM fun (request : GoalRequest) => withinBudget Budget.goal do
    let some obligation := gold.obligations.find? (·.clause == request.clause) | throwError "the gold does not state it"
    let (used, statement) ← Lean.ofExcept (obligation.statement.mapError (s!"the gold's statement cannot be read of another function: {·}"))
    let adapted ← used.mapM (Lean.ofExcept adapters[·]!)
    let word := Name.mkSimple (request.name.replace "." "_")
    let claim ← define (scope.gold ++ word) (names.term statement)
    let rec upToContent (rest : List Adapted) (claim : Expr) : MetaM Expr :=
      match rest with
      | [] => pure claim
      | { function, agree := none, .. } :: rest => upToContent rest (.app claim function)
      | { function, agree := some agree, .. } :: rest => do
        withLocalDeclD `g (← inferType function) fun g => do
          mkExists g (mkAnd (mkApp2 agree g function) (← upToContent rest (.app claim g)))
    -- The name is taken now, so that no later goal has it.
    let name := (← define (scope.root ++ word) (mkConst ``True.intro)).constName
    let conjuncts := gold.obligations.filterMap fun other => do
      guard (requests.any fun sibling => sibling.clause == other.clause && sibling.theorem == request.theorem)
      other.statement.toOption.map (names.term ·.2)
    return {
      name, fits := adapted.filterMap (·.fits), statement := ← upToContent adapted.toList claim
      direct := mkAppN claim (adapted.map (·.function)), witnesses := adapted.map (·.function)
      groups := request.groups, vocabulary := (vocabularyOf (← getEnv) (mkAppN claim conjuncts)).filter written.contains }

end Veribench.Prove
