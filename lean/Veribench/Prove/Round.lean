import Veribench.Prove.Accept
import Veribench.Prove.Premise
import Veribench.Prove.RealCode
import Veribench.Prove.Render
import Veribench.Prove.Uniqueness

/-! Builds the goals of one file, proves those that the grader can, and then checks or prints the rest. -/

namespace Veribench.Prove
open Lean Meta

structure RoundRequest where
  entries : Array EntryRequest
  converters : Array Converter
  premises : Array PremiseRequest
  /-- None asks for uniqueness. -/
  goals : Option (Array GoalRequest)
  /-- False lets the premises be statements that are not proved. -/
  premisesHold : Bool
  /-- The code gave no answer on some input within its steps. -/
  isUnfinished : Bool
  /-- The goals, by position, that are known to follow already. -/
  settled : Array Nat
  readsProofs : Bool
  prints : Bool
  /-- The namespace of the goals, which keeps those of several golds apart. -/
  root : String
  deriving FromJson

structure GoalOutcome where
  name : String := ""
  /-- The stated theorems that the grader's proof uses. -/
  provedBy : Option (Array Nat) := none
  isAnswered : Bool := false
  /-- Why there is no goal, and why the second round's proof of it does not count. -/
  gap : Option String := none
  objection : Option String := none
  assumes : String := ""
  deriving ToJson, Inhabited

structure RoundOutcome where
  goals : Array GoalOutcome
  text : String := ""
  /-- With the text: the theorems that could not be premises, or not wholly, and why. -/
  leftOut : Array (Nat × String) := #[]
  deriving ToJson

/-- Something that follows from the premises, with the stated theorems that it follows from. -/
private structure Known where
  name : Name
  claim : Expr
  theorems : Array Nat
  deriving Inhabited

private structure Round where
  file : StoredFile
  /-- The file, before the grader added anything. -/
  base : Environment
  scope : Scope
  unknowns : Array Unknown
  premises : Array Premise
  goals : Array (Except String Goal)
  prover : Prover
  premisesHold : Bool

private def Round.variables (round : Round) : Array Expr := round.unknowns.map (·.variable)

/-- The theorems from which the kernel accepts that the claim follows. -/
private def Round.derive (round : Round) (prover : Prover) (facts : Array Known) (claim : Expr) (effort : Nat)
    (isWithheld : Nat → Expr → Bool := fun _ _ => false) : MetaM (Option (Array Nat)) := do
  let some (used, proof) ← prover.prove (facts.map (·.claim)) claim effort isWithheld | return none
  let type ← mkForallFVars round.variables (implies (used.map (facts[·]!.claim)) claim)
  let env ← getEnv
  let assumed := if round.premisesHold then #[] else (reachedFrom env type.getUsedConstants).toArray.filter
    fun name => !(round.base.find? name).any fun info => info.isTheorem || info.isAxiom
  unless ← kernelAccepts round.file round.base type (← mkLambdaFVars round.variables proof) assumed do return none
  return some (distinct (used.flatMap (facts[·]!.theorems)))

private def Round.premisesFor (round : Round) (goal : Goal) (effort : Nat) : Array Known :=
  (round.premises.filter fun premise => premise.group.all goal.groups.contains && (effort == 0 || !premise.repeatsMethod)).map
    fun premise => ⟨.anonymous, premise.statement, #[premise.theorem]⟩

/--
What the grader can prove alone. What it has proved joins the premises, so a goal that failed before is tried again,
unless it was too large: more premises would only make it larger.
-/
private def Round.proveAlone (round : Round) (settled : Array Nat) : MetaM (Array Known) := do
  let goals := round.goals.zipIdx.filterMap fun (goal, position) => goal.toOption.map (·, position)
  let hypothesisFor (name : Name) := Name.mkSimple s!"h_{name.getString!}"
  let mut known : Array Known := goals.flatMap fun (goal, position) =>
    if settled.contains position then (goal.fits.push goal.direct).map (⟨.anonymous, ·, #[]⟩) else #[]
  let mut triedWith : Std.HashMap Expr Nat := {}
  let mut tooLarge : Std.HashSet Expr := {}
  let env ← getEnv
  for effort in [0, round.prover.goalEffort, 1] do
    for (goal, _) in goals do
      for claim in goal.fits.push goal.direct do
        if known.any (·.claim == claim) then continue
        if triedWith[claim]? == some known.size then break
        let effort := if tooLarge.contains claim then 0 else effort
        if effort > 0 then triedWith := triedWith.insert claim known.size
        let premises := round.premisesFor goal effort
        let isWithheld (position : Nat) (conjunct : Expr) := effort > 0 && position < premises.size &&
          goal.vocabulary.any fun allowed => !(vocabularyOf env conjunct).all allowed.contains
        let start ← IO.getNumHeartbeats
        let some theorems ← round.derive round.prover (premises ++ known) claim effort isWithheld
          | if (← IO.getNumHeartbeats) - start > 1000 * Budget.retriedProof then tooLarge := tooLarge.insert claim
            break
        let name := hypothesisFor (if claim == goal.direct then goal.name else claim.getAppFn.constName)
        known := known.push { name, claim, theorems }
  return known

private def Round.outcomeOf (round : Round) (known : Array Known) (goal : Goal) : MetaM GoalOutcome := do
  let outcome : GoalOutcome := { name := goal.name.toString, assumes := goal.assumes }
  let some parts := (goal.fits.push goal.direct).mapM fun claim => known.find? (·.claim == claim) | return outcome
  unless goal.statement == goal.direct || (goal.statement.app2? ``Or).any (·.1 == goal.direct) do
    let prover := { round.prover with witnesses := goal.witnesses }
    if (← round.derive prover parts goal.statement 0).isNone then return outcome
  return { outcome with provedBy := distinct (parts.flatMap (·.theorems)) }

/-- What a second round is given and asked for. -/
private structure Exercise where
  stated : Expr
  restated : Array (Nat × Expr)
  known : Array Known

private def Exercise.hypotheses (exercise : Exercise) (goal : Goal) : Array (Name × Expr) :=
  #[(`h, exercise.stated)] ++ (exercise.restated.filter (goal.groups.contains ·.1)).map (`h_restated, ·.2) ++
    exercise.known.map fun fact => (fact.name, fact.claim)

private def Exercise.conclusion (exercise : Exercise) (goal : Goal) : Expr :=
  conjunction ((goal.fits.filter fun claim => !exercise.known.any (·.claim == claim)).push goal.statement)

private def Round.added (round : Round) : MetaM Lookup := addedSince round.base <$> getEnv

/-- An answered goal may be a hypothesis of another, so those that fail are looked at again while any succeeds. -/
private def Round.checkAnswers (round : Round) (exercise : Exercise) (folder : System.FilePath)
    (outcomes : Array GoalOutcome) : MetaM (Array GoalOutcome) := do
  let waiting := round.goals.zipIdx.filterMap fun (goal, position) =>
    (goal.toOption.filter fun _ => outcomes[position]!.provedBy.isNone).map (·, position)
  let terms ← waiting.mapM fun (goal, _) => mkForallFVars round.variables
    (implies ((exercise.hypotheses goal).map (·.2) ++ goal.fits) goal.statement)
  let answers ← Answers.load round.base (← round.added) folder round.file.declaredAxioms terms
  let mut (outcomes, answered) := (outcomes, #[])
  repeat
    let count := answered.size
    for (goal, position) in waiting.filter (!outcomes[·.2]!.isAnswered) do
      let objection ← match answers with
        | .error why => pure (some why)
        | .ok answers =>
          answers.objection goal.name round.variables ((exercise.hypotheses goal).map (·.2) ++ answered)
            #[exercise.conclusion goal, conjunction (goal.fits.push goal.statement)]
      outcomes := outcomes.modify position ({ · with objection, isAnswered := objection.isNone })
      if objection.isNone then answered := answered ++ goal.fits.push goal.statement
    if answered.size == count then break
  return outcomes

private def commentOn (name : Name) : String :=
  let comments := [
    ("adapt", "Your function, seen in the types that the goals use."),
    ("Fits", "On valid inputs, the conversions around your function lose nothing."),
    ("Agree", "The two give the same Python values: order in a set or a dict, and the kind of an error, do not matter."),
    ("Stated", "Your proved theorems, with an unknown function in place of your definition."),
    ("Restated", "Those that repeat your code. Only goals of the same sort are given them, at no cost."),
    ("Unique", "The function is yours, wherever your precondition holds."),
    ("Bisimilar", "The unknown methods may keep other states than yours, but no sequence of calls can tell."),
    ("step", "One call of a history, made with your methods.")]
  (comments.lookup (name.getString!.takeWhile (·.isAlpha)).copy).elim "" (s!"/-- {·} -/\n")

private def Round.print (round : Round) (exercise : Exercise) (imported : Imported) (outcomes : Array GoalOutcome)
    (afterWholeFile : IO Environment) : MetaM RoundOutcome := do
  let waiting ← round.goals.zipIdx.filterMapM fun (goal, position) => do
    let some goal := goal.toOption.filter fun _ => outcomes[position]!.provedBy.isNone | return none
    let hypotheses := exercise.hypotheses goal
    let type := hypotheses.foldr (fun (name, claim) rest => .forallE name claim rest .default) (exercise.conclusion goal)
    return some (goal.name, ← mkForallFVars round.variables type, round.unknowns.size + hypotheses.size, position)
  if waiting.isEmpty then return { goals := outcomes }
  let printer ← Printer.addAliases { scope := round.scope, find := ← round.added, env := ← afterWholeFile } imported.aliases
  let mut printer ← printer.addVocabulary (waiting.map (·.2.1)) imported fun name =>
    if name.getPrefix == round.scope.root then commentOn name else ""
  let mut outcomes := outcomes
  for (name, type, binders, position) in waiting do
    if let some next ← printer.addGoal name type binders then printer := next
    else outcomes := outcomes.modify position ({ · with gap := "its goal cannot be written as Lean text beside this file" })
  return { goals := outcomes, text := printer.text }

/-- With a `sorry` or an axiom in it, a goal could be equal to one that says something else. -/
private def requireProvedTerms (file : StoredFile) (goal : Except String Goal) : MetaM (Except String Goal) := do
  let env ← getEnv
  return goal.bind fun goal =>
    let used := (goal.fits.push goal.statement).flatMap (·.getUsedConstants)
    if trustOf env file.declaredAxioms used == .proved then .ok goal
    else .error "it cannot be stated without a `sorry`, an axiom or compiled code"

/-- The first version of an entry function is `f`, or `f_` and its name. Others keep their names, with a prime. -/
private def variableNames (entries : Array EntryRequest) : IO (List (Nat × Name)) := do
  let all ← definitions.get
  return entries.toList.flatMap fun entry => entry.versions.toList.zipIdx.map fun (index, rank) =>
    (index, .mkSimple <| if rank > 0 then s!"{(privateToUserName all[index]!.name).getString!}'"
      else if entries.size == 1 then "f" else s!"f_{entry.word}")

unsafe def playRound (file : StoredFile) (base : Environment) (afterWholeFile : IO Environment)
    (folder goldPath : System.FilePath) (request : RoundRequest) : MetaM RoundOutcome := do
  let count := request.goals.elim 1 (·.size)
  let outcome ← withEnv base <| withinBudget 0 do
    withUnknowns (← variableNames request.entries) fun unknowns => do
      unknowns.forM (requireRealCode file request.premisesHold request.isUnfinished)
      let all ← definitions.get
      let firsts := request.entries.map fun entry =>
        entry.versions[0]?.bind fun index => unknowns.find? (·.definition.name == all[index]!.name)
      let opened := distinct (unknowns.map (namespaceOf base ·.definition.name))
      let scope : Scope := { root := unusedName base (.mkSimple request.root), opened := opened.filter isWritable }
      let (imported, goals) ← match request.goals with
        | none =>
          let entries := (request.entries.zip firsts).filterMap fun (entry, first) => first.map (entry, ·)
          pure ({}, #[← withinBudget Budget.goal (uniquenessGoal file scope entries)])
        | some requests =>
          let gold ← GoldExport.load goldPath
          let imported ← importGold file scope gold
          let variables := firsts.map (·.map (·.variable))
          pure (imported, ← obligationGoals scope gold imported.names request.entries request.converters variables requests)
      let goals ← if request.premisesHold then goals.mapM (requireProvedTerms file) else pure goals
      let (premises, leftOut) ← readPremises file base unknowns request.premises request.premisesHold
      let isUniqueness := request.goals.isNone
      let lemmas ← (file.theorems.filter (trustOf base file.declaredAxioms #[·.name] == .proved)).filterMapM fun info =>
        if isUniqueness || !reachesCode base unknowns info.type.getUsedConstants then
          (·.toOption) <$> withinBudget Budget.lookup (theoremFact unknowns info)
        else pure none
      let functions := unknowns.map (·.variable) ++ if isUniqueness then unknowns.map (·.real.getAppFn) else #[]
      let prover : Prover := { functions, lemmas, appliesLemmas := isUniqueness }
      let round : Round := { file, base, scope, unknowns, premises, goals, prover, premisesHold := request.premisesHold }
      let known ← round.proveAlone request.settled
      let outcomes ← goals.mapM fun
        | .ok goal => round.outcomeOf known goal
        | .error why => pure { gap := why }
      unless request.readsProofs || request.prints do return { goals := outcomes : RoundOutcome }
      let declare (name : Name) (group : Option Nat) : MetaM Expr := do
        declarePremises (unusedName (← getEnv) (scope.root ++ name)) round.variables (premises.filter (·.group == group))
      let exercise : Exercise := {
        known, stated := ← declare `Stated none
        restated := ← (distinct (premises.filterMap (·.group))).mapM fun (group : Nat) =>
          return (group, ← declare `Restated group) }
      if request.prints then return { ← round.print exercise imported outcomes afterWholeFile with leftOut }
      else return { goals := ← round.checkAnswers exercise folder outcomes }
  return match outcome with
    | .ok outcome => outcome
    | .error why => { goals := .replicate count { gap := why } }

end Veribench.Prove
