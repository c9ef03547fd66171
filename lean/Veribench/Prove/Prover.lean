import Veribench.Prove.Declarations
import Veribench.Prove.Facts

/-! The grader's own prover. It only proposes: nothing counts until the kernel has checked it. -/

namespace Veribench.Prove
open Lean Meta Elab

private def maxDepth := 2
private def maxLemmas := 40
private def maxCases := 12

structure Attempt where
  /-- `$definitions` stands for the recursive definitions that the goal mentions. -/
  tactic : String
  heartbeats : Nat
  /-- It is given all the facts and the file's lemmas, not only the facts at the goal's calls. -/
  isBroad : Bool := false

/-- The names are put in after parsing, since a name can be any text. -/
private def Attempt.parse (attempt : Attempt) (env : Environment) (definitions : Array Name) : Except String Syntax := do
  let slots := definitions.mapIdx fun position _ => Name.mkSimple s!"definition{position}"
  let text := attempt.tactic.replace "$definitions, " (String.join (slots.toList.map (s!"{·}, ")))
  (← Parser.runParserCategory env `tactic text).replaceM fun part =>
    return (slots.idxOf? part.getId).map (mkCIdent definitions[·]!)

private def attempts : Array Attempt :=
  let toLists := "← String.length_toList, ← String.toList_inj, String.toList_ofList, String.toList_append"
  let grind := "grind -verbose (splits := 16) (gen := 8) [$definitions, = String.toList_ofList, = String.length_toList, \
    = String.toList_append, → List.Perm.length_eq]"
  let plainly := s!"(try simp only [{toLists}, String.reduceToList, List.length_pos_iff] at *) <;> {grind}"
  let throughMaps := s!"{toLists}, Function.comp_def, List.pairwise_map"
  let byPosition := "List.pairwise_iff_getElem, List.mem_iff_getElem, -List.mem_map"
  #[{ tactic := plainly, heartbeats := Budget.plainAttempt },
    { tactic := s!"(try simp [{throughMaps}, {byPosition}] at *) <;> {grind}", heartbeats := Budget.positionalAttempt },
    { tactic := s!"(try simp_all [{throughMaps}]) <;> {grind}", heartbeats := Budget.simplifyingAttempt },
    { tactic := plainly, heartbeats := Budget.broadAttempt, isBroad := true }]

/-- An effort is how many of the attempts are made. With none, facts are only applied. -/
def fullEffort : Nat := attempts.size

structure Prover where
  /-- The unknown functions, and whatever else is to be treated as one. -/
  functions : Array Expr
  /-- The file's proved theorems. -/
  lemmas : Array Fact := #[]
  /-- They are applied directly too, as a file's uniqueness theorem has to be. -/
  appliesLemmas : Bool := false
  witnesses : Array Expr := #[]

/-- The broad attempt serves uniqueness. On an obligation it only takes long to fail. -/
def Prover.goalEffort (prover : Prover) : Nat := if prover.appliesLemmas then fullEffort else fullEffort - 1

private def runTactic (facts : Array Fact) (goal : Expr) (tactic : Syntax) (heartbeats : Nat) (split : Array Expr) : MetaM Expr := do
  -- A failure's message holds the whole goal. Printing it can take far longer than the search, and no budget bounds that.
  let proof ← withinBudget heartbeats <| observing? do
    let hole ← mkFreshExprSyntheticOpaqueMVar goal
    let (_, whole) ← hole.mvarId!.assertHypotheses <| facts.map fun { claim, proof } =>
      { userName := `fact, type := claim, value := proof }
    -- The tactics would take up every hypothesis in the context, wanted or not.
    let whole ← whole.tryClearMany ((← (← getLCtx).getFVars.filterM (isProof ·)).map (·.fvarId!))
    let cases ← split.foldlM (init := #[(whole, ({} : FVarSubst))]) fun cases «variable» => cases.flatMapM fun (goal, known) => do
      (← goal.cases (known.apply «variable»).fvarId!).mapM fun next => pure (next.mvarId, known.append next.subst)
    for (goal, _) in cases do
      let left ← (Term.withoutErrToSorry <| Tactic.run goal (Tactic.withoutRecover (Tactic.evalTactic tactic))).run'
      guard left.isEmpty
    let proof ← instantiateMVars hole
    guard (!proof.hasMVar && !proof.hasSorry)
    return proof
  proof.toOption.join.getDM failure

/-- The variables among these calls' arguments that have a few cases each, as a `Bool` or an `Option` has. -/
private def enumerated (calls : Array Expr) : MetaM (Array Expr) := do
  let mut (chosen, count) := (#[], 1)
  for argument in distinct (calls.flatMap fun call => (call.getAppArgs.foldl collectFVars {}).fvarIds.map Expr.fvar) do
    let name := (← whnf (← inferType argument)).getAppFn.constName
    unless ← pure (name == ``Option) <||> (pure (!name.isAnonymous) <&&> isEnumType name) do continue
    let values := (← getConstInfoInduct name).numCtors
    if count * values ≤ maxCases then (chosen, count) := (chosen.push argument, count * values)
  return chosen

/-- "Any such value is the result" has no instance that helps a search, and many that slow it. -/
private def Prover.saysUnique (prover : Prover) (claim : Expr) : Bool :=
  match claim.getForallBody.getAppArgs.toList.reverse with
  | result :: .bvar index :: _ =>
    [``Eq, ``List.Perm].any claim.getForallBody.isAppOf && prover.functions.contains result.getAppFn && !result.hasLooseBVar index
  | _ => false

/-- `simp` and `grind`, on the goal with plain definitions unfolded and the facts at the goal's own calls. -/
private def Prover.search (prover : Prover) (effort : Nat) (facts : Array Fact) (goal : Expr) : MetaM Expr := do
  let env ← getEnv
  let unfold (claim : Expr) := unfoldOwn claim fun name =>
    !isInstanceCore env name && !prover.functions.any (·.isConstOf name)
  let unfoldFacts (facts : Array Fact) := facts.mapM fun fact => return { fact with claim := ← unfold fact.claim }
  let (goal, facts) := (← unfold goal, ← unfoldFacts facts)
  let callsOf (functions : Array Expr) (facts : Array Fact) := functions.flatMapM fun function => do
    callsIn function (← inferType function).getNumHeadForalls (mkAppN goal (facts.map (·.claim)))
  let direct ← callsOf prover.functions facts
  -- An equality between two versions leads from a call of one to a call of the other.
  let others := prover.functions.filter fun function => !direct.any (·.getAppFn == function)
  let calls ← if others.isEmpty then pure direct else (direct ++ ·) <$> (callsOf others =<< instancesAt facts direct)
  let facts := facts.filter (!prover.saysUnique ·.claim)
  let isAboutHere (claim : Expr) := claim.usesAnyFVar fun id => !prover.functions.contains (.fvar id)
  let specific := withoutRepeats <| (← instancesAt facts calls) ++ facts.filter fun fact =>
    !fact.claim.isForall || isAboutHere fact.claim
  let mentioned := reachedFrom env (mkAppN goal (specific.map (·.claim))).getUsedConstants
    fun name => prover.functions.any (·.isConstOf name)
  let recursive := mentioned.toArray.filter fun name =>
    (recursiveBody? env name).isSome && !prover.functions.any (·.isConstOf name) && !(env.find? name).any (· matches .opaqueInfo _)
  let lemmas ← unfoldFacts <| (prover.lemmas.filter fun lemma =>
    lemma.claim.getUsedConstants.all fun name => !isOwn env name || mentioned.contains name).take maxLemmas
  let split ← enumerated calls
  -- With nothing known of the functions, a goal is plain or false.
  let isUninformed := prover.lemmas.isEmpty && !facts.any fun fact => prover.functions.any (·.occurs fact.claim)
  firstOf (attempts.take (if isUninformed then 1 else effort)) fun attempt => do
    let tactic ← ofExcept (attempt.parse env recursive)
    if attempt.isBroad then runTactic (withoutRepeats (specific ++ facts ++ lemmas)) goal tactic attempt.heartbeats split
    else runTactic specific goal tactic attempt.heartbeats split

/--
Whether the kernel accepts the proof, with nothing beneath it but Lean's axioms and the `assumed` constants. Whatever it
needs that was declared after `checked`, as by a tactic, goes through the kernel again.
-/
def kernelAccepts (file : StoredFile) (checked : Environment) (type value : Expr) (assumed : Array Name := #[]) :
    MetaM Bool := do
  let (env, used) := (← getEnv, type.getUsedConstants ++ value.getUsedConstants)
  let added := addedSince checked env
  let some (replayed, names) := mirror checked.toKernelEnv added (inDependencyOrder added used) | return false
  let levelParams := (collectLevelParams {} type).params.toList
  let claim := { name := `veribenchProof, levelParams, type := names.term type, value := names.term value }
  return (kernelAdd replayed (.thmDecl claim)).isSome && trustOf env file.declaredAxioms used assumed == .proved

/--
Runs a search with a hypothesis of its own for each fact, and the `premises` out of scope. A fact's proof is a part of a
whole premise, and a term that held such a proof would keep all of that premise in the tactics' sight.
-/
private def apartFrom (premises : Array Expr) (facts : Array Fact) (search : Array Fact → MetaM Expr) : MetaM Expr := do
  let facts := facts.filter fun fact => !premises.any (·.occurs fact.claim)
  let stated := facts.filter fun fact => premises.any (·.occurs fact.proof)
  withLCtx' (premises.foldl (·.erase ·.fvarId!) (← getLCtx)) <|
    withLocalDeclsDND (stated.map (`stated, ·.claim)) fun hypotheses => do
      let proof ← search <| facts.map fun fact =>
        ((stated.findIdx? (·.claim == fact.claim)).map ({ fact with proof := hypotheses[·]! })).getD fact
      return (← instantiateMVars proof).replaceFVars hypotheses (stated.map (·.proof))

/--
The premises that a proof of the goal uses, with that proof as a function of them. `isWithheld` picks those conjuncts of
the premise at a position that are only applied as they stand, and not given to a search.
-/
def Prover.prove (prover : Prover) (premises : Array Expr) (goal : Expr) (effort := fullEffort)
    (isWithheld : Nat → Expr → Bool := fun _ _ => false) : MetaM (Option (Array Nat × Expr)) :=
  withLocalDeclsDND (premises.map (`premise, ·)) fun hypotheses => do
    let attempt (heartbeats : Nat) (search : Array Fact → Expr → MetaM Expr) := withinBudget heartbeats do
      let applied ← if prover.appliesLemmas then prover.lemmas.reverse.flatMapM (·.parts) else pure #[]
      let parts ← hypotheses.mapM fun hypothesis => do (← Fact.of hypothesis).parts
      let facts := withoutRepeats (parts.flatten ++ applied)
      let withheld := parts.zipIdx.flatMap fun (conjuncts, position) => conjuncts.filter (isWithheld position ·.claim)
      -- A search is given the lemmas that speak of the functions. The others it picks for itself.
      let own (known : Array Fact) := known.filter fun fact =>
        !withheld.any (·.claim == fact.claim) &&
          (prover.functions.any (·.occurs fact.claim) || !applied.any (·.claim == fact.claim))
      instantiateMVars (← assemble facts goal maxDepth prover.witnesses fun known goal =>
        apartFrom hypotheses (own known) (search · goal))
    let mut found ← attempt Budget.assembly fun _ _ => failure
    if effort > 0 && !found.isOk then found ← attempt Budget.proof (prover.search effort)
    let .ok proof := found | return none
    let used := (Array.range premises.size).filter (proof.usesFVar hypotheses[·]!.fvarId!)
    return some (used, ← mkLambdaFVars (used.map (hypotheses[·]!)) proof)

end Veribench.Prove
