import Veribench.Search.Aliases
import Veribench.Search.Body

/-!
Finds clauses that give the answer by running a program on the inputs. However such a program is spelt, some term of
the clause has the answer as its value on every input, and would have it whatever the function under test said.
-/

namespace Veribench
open Lean Meta

/-- What is known of an observed term before it runs. -/
private structure Role where
  term : Expr
  /-- It is a recursion, fold or loop of the file's own. -/
  isLoop : Bool := false
  /-- It is a loop of the implementation, run for comparison, and not a term of the clause. -/
  isCodeLoop : Bool := false
  /-- It has one of the implementation's loops in it. -/
  sharesLoop : Bool := false
  /-- It is the implementation's body, or the part of it that does the work. -/
  isBody : Bool := false
  /-- It stands in the body as it is, and calls the library on sequences. -/
  isInBody : Bool := false
  mentionsAnswer : Bool := false
  /-- It is said to equal the answer, or a term made of it. -/
  isEquated : Bool := false
  deriving Inhabited

private def rolesOf (call : Expr) (terms : Array Expr) : MetaM (Array (Expr × Role)) := do
  let some index := hookCall? call | return #[]
  let (entry, all) := (← entryOf index, ← testedCode.get)
  let some (_, code) := all.find? (·.1 == index) | return #[]
  let versions ← all.filterM fun (version, _) => return (← entryOf version) == entry
  let codeLoops := (versions.flatMap (·.2.loops)).filter (!·.isLibrary)
  let body := code.body.beta call.getAppArgs
  let parts ← closedSubterms #[body] (fun _ => true) call
  let isVerdict := (← whnfD (← inferType call)).isConstOf ``Bool
  let inputs := (collectFVars {} call).fvarIds.map Expr.fvar
  let recursions ← (distinct (terms.flatMap (applicationsOf (isOwnRecursion (← getEnv))))).flatMapM (atVariables inputs ·)
  let roles ← (distinct (terms ++ recursions)).filterMapM fun term => OptionT.run do
    let loops ← ownLoopsIn term
    let role : Role := {
      term, isLoop := loops.any (·.call == term), isBody := ← repeatsBody body parts term
      isInBody := containsTerm body term && !(sequenceWork (← getEnv) term).isEmpty
      sharesLoop := loops.any fun loop => codeLoops.any (·.outline == loop.outline)
      isEquated := (sidesOf terms).any fun (side, other) => side == term && containsTerm other call
      mentionsAnswer := (hookCallsIn term).any (hookCall? · == index) }
    guard (role.isBody || role.isInBody || !loops.isEmpty)
    unless ← isProp term do
      discard (OptionT.mk (shapeOfTerm? term passedShapeOf))
      return (term, role)
    -- A proposition with no quantifier is a yes-or-no program. With one, it is a formula of its own.
    guard (isVerdict && !role.isLoop && !role.mentionsAnswer)
    guard (term.find? fun part => part.isConstOf ``Exists || (part.isForall && part.bindingBody!.hasLooseBVars)).isNone
    return (← OptionT.mk (observing? (mkDecide term)), role)
  if roles.isEmpty then return #[]
  let self := (← definitions.get)[index]!.name
  let inCode ← (← ownLoopsIn body).filterMapM fun { call := term, .. } => OptionT.run do
    guard (parts.contains term && !term.isAppOf self && roles.any (·.2.isLoop))
    discard (OptionT.mk (shapeOfTerm? term passedShapeOf))
    return (term, ({ term, isCodeLoop := true } : Role))
  let (loops, others) := roles.partition (·.2.isLoop)
  return (others.take 2 ++ loops ++ others.extract 2).take Budget.observedTerms ++ inCode.take 3

/-- Without `some`, `ok` and other wrappers. -/
private partial def Value.core : Value → Value
  | .ctor _ #[inner] | .list #[inner] => inner.core
  | value => value

/-- Whether `wanted` is the value, its reverse, or somewhere inside it. -/
private partial def Value.holds (value wanted : Value) : Bool :=
  value.core == wanted || Value.list value.core.children.reverse == wanted || value.children.any (·.holds wanted)

/-- Functions cannot be compared, so all are taken to be the same. -/
private partial def Value.withoutFunctions : Value → Value
  | .table .. | .handle _ => .handle 0
  | .list items => .list (items.map withoutFunctions)
  | .ctor tag fields => .ctor tag (fields.map withoutFunctions)
  | value => value

private def Row.withoutFunctions (row : Row) : Row :=
  { row with answer := row.answer.withoutFunctions, values := row.values.map (·.map Value.withoutFunctions) }

private def Value.isVerdict : Value → Bool
  | .ctor _ #[] => true
  | _ => false

/-- Whether the two columns tell the same rows apart. -/
private def correspond (pairs : Array (Value × Value)) : Bool :=
  let count := (distinct pairs).size
  count > 1 && (distinct (pairs.map (·.1))).size == count && (distinct (pairs.map (·.2))).size == count

/-- The positions of the terms that compute `target`, the answer or a field of it, with a program. -/
private def programsFor (roles : Array Role) (rows : Array Row) (target : Row → Option Value) (isWhole : Bool) :
    Array Nat :=
  let pairs (position : Nat) (other : Row → Option Value) : Array (Value × Value) :=
    rows.filterMap fun row => return ((← row.values[position]!).core, (← other row).core)
  let positions := Array.range roles.size
  let isTarget (position : Nat) :=
    let seen := pairs position target
    -- Answers that differ only in a function all look the same.
    let mayVary := (distinct (seen.map (·.2))).size > 1 || (roles[position]!.isEquated && seen.any (·.2.holdsFunction))
    mayVary && (seen.all (fun (value, wanted) => value == wanted) ||
      (seen.all (fun (value, wanted) => value.isVerdict && wanted.isVerdict) && correspond seen) ||
      -- A loop's state often has the answer as one field.
      (roles[position]!.isLoop && seen.all fun (value, wanted) =>
        value matches .ctor .. && value.children.any (·.core == wanted)))
  let yieldsTarget (loop : Nat) :=
    let seen := pairs loop target
    let answers := distinct (seen.map (·.2))
    2 * (answers.filter fun answer => seen.all fun (value, wanted) => wanted != answer || value.holds wanted).size >
      answers.size
  let isCodeAgain (loop : Nat) := positions.any fun other => roles[other]!.isCodeLoop &&
    let seen := pairs loop (·.values[other]!)
    correspond seen && seen.all fun (a, b) => a == b
  let onlyWraps (term : Expr) (loop : Nat) :=
    !(term.replace fun part => if part == roles[loop]!.term then blank else none).hasFVar && correspond (pairs loop target)
  let computing := positions.filter fun position => !roles[position]!.isCodeLoop && isTarget position
  computing.filter fun position =>
    let role := roles[position]!
    role.sharesLoop || (role.isBody && isWhole) || positions.any fun loop =>
      roles[loop]!.isLoop && containsTerm role.term roles[loop]!.term &&
        (yieldsTarget loop || isCodeAgain loop || onlyWraps role.term loop)

private inductive Finding | copy | vocabulary | unobserved
  deriving BEq

private unsafe def examine (observation : Observation Role) (foci : Array Call) (byField := true) : IO Finding := do
  let seen := ((← observation.rows (foci.map ({}, ·))).zip foci).filterMap fun (row, focus) => row.map (·, focus)
  let rows := seen.map (·.1.withoutFunctions)
  -- A part of the body that gives the answer to most calls is the body, less a corner case or dead code.
  let isUsual := 2 * rows.size > foci.countP (·.definition == observation.definition)
  let roles := observation.roles.map fun role => { role with isBody := role.isBody || isUsual && role.isInBody }
  if rows.isEmpty then return .unobserved
  -- A loop that never finishes could compute anything.
  if roles.zipIdx.any fun (role, position) =>
      role.isLoop && role.term.hasFVar && !role.mentionsAnswer && rows.all (·.values[position]!.isNone) then
    return .copy
  let field (position : Nat) (row : Row) : Option Value :=
    if let .ctor _ fields := row.answer.core then fields[position]? else none
  let width := rows.foldl (init := 0) fun most row => if let .ctor _ fields := row.answer.core then max most fields.size else most
  let programs := programsFor roles rows (some ·.answer) true ++
    (Array.range (if byField then width else 0)).flatMap fun position => programsFor roles rows (field position) false
  if programs.any (!roles[·]!.mentionsAnswer) then return .copy
  if programs.isEmpty then return .vocabulary
  -- A term that is run on the answer is vocabulary, unless it gives the same with another call's answer.
  let others := seen.mapIdx fun position (row, focus) =>
    let other := (seen[(position + seen.size / 2) % seen.size]!).1.answer
    let calls := row.calls.filter (·.definition == focus.definition)
    (({ answers := .ofList (calls.map (·, other)) } : Program), focus)
  let changed := ((← observation.rows others).map (·.map Row.withoutFunctions)).zip rows
  let isDead (position : Nat) := changed.all fun (again, row) =>
    (again.bind (·.values[position]!)).all fun value => row.values[position]!.all (· == value)
  let wasChanged := changed.any fun (again, row) => again.any (·.answer != row.answer)
  return if wasChanged && programs.any isDead then .copy else .vocabulary

/--
Whether, at most of some small calls, the clause alone rejects every other answer that is tried. One that only says when
a certain answer is given, as "these requests pass" does, is no program however common that answer is.
An answer counts as rejected if its verdict is at most `rejection`.
-/
private unsafe def leavesOneAnswer (plans : Plans) (foci : Array Call) (rejection := Truth.no) : IO Bool := do
  let small ← foci.filterM fun focus => return (← focus.weight) ≤ Budget.smallWeight
  let pool := if small.isEmpty then foci.take Budget.pinningCalls else small
  let chosen := (spread pool.size Budget.pinningCalls).1.map (pool[·]!)
  let (answers, pinned) := (← IO.mkRef #[], ← IO.mkRef #[])
  termFuel.set Budget.termFuel
  forEachItem chosen.size (onExhaustion := reduceTermFuel) fun index => do
    let focus := chosen[index]!
    let definition := (← definitions.get)[focus.definition]!
    let some right ← correctAnswer focus | return
    answers.modify (·.push right)
    let seeds ← Seeds.around definition focus.args #[right] plans.literals
    let others := ((← guess seeds definition.result Budget.pinningAnswers).1.erase right).take Budget.pinningAnswers
    let rejects (wrong : Value) : IO Bool := do
      currentProgram.set { answers := {(focus, wrong)} }
      return (← evaluateAt plans focus wrong Budget.observation Budget.observation.reserve) ≤ rejection
    if ← others.allM rejects then pinned.modify (·.push right)
  let (answers, pinned) := (← answers.get, ← pinned.get)
  return 2 * pinned.size > chosen.size && (distinct pinned).size ≥ min 2 (distinct answers).size

/--
Whether no condition on the input alone can give this call's answer: the call is on plain variables, and has too many
answers to list. A loop in such a condition is vocabulary, even where its value is the answer.
-/
private partial def hasManyAnswers (call : Expr) : MetaM Bool := pure (call.getAppArgs.all (·.isFVar)) <&&> do go (← inferType call)
where go (type : Expr) : MetaM Bool := do
  let type ← whnf type
  if type.isAppOf ``Option || type.isAppOf ``Except then go type.appArg!
  else return [``Nat, ``Int, ``List, ``Array, ``String].any type.isAppOf

/-- What a clause's form suggests, for the cases that observation cannot settle. -/
private structure Suspicion where
  observations : Array (Observation Role) := #[]
  always : Bool := false
  ifOneAnswer : Bool := false
  ifUnobserved : Bool := false
  hasLoop : Bool := true
  /-- A term may wait for a variable that it does not need: a witness, or a name for another term. -/
  hasIdleVariable : Bool := false

private def suspicionOf (file : StoredFile) (clause : Clause) : MetaM Suspicion := do
  let (env, unfolded, hooks) := (← getEnv, ← unfoldClause clause.claim, ← hooksIn clause.claim)
  let entries ← hooks.mapM (entryOf ·)
  let versions ← (← testedCode.get).filterM fun (version, _) => return entries.contains (← entryOf version)
  let isFree (hypothesis : Expr) : MetaM Bool := return (← ownLoopsIn hypothesis).isEmpty
  let mut observations := #[]
  unless clause.plans.existential do
    observations ← planObservations file unfolded (fun _ => pure true) rolesOf hasManyAnswers
    -- `loop x = true → f x = true` shows what `loop` computes only where its hypothesis may fail.
    if unfolded.isForall then observations := observations ++ (← planObservations file unfolded isFree rolesOf hasManyAnswers)
  let allLoops ← ownLoopsIn unfolded
  let loops := allLoops.filter fun loop => (hookCallsIn loop.call).isEmpty
  let sharesLoop := versions.any fun (_, code) => code.loops.any fun own => loops.any (·.outline == own.outline)
  let computes (term : Expr) := term.isApp && (hookCallsIn term).isEmpty && (evalInteger env term).isNone &&
    (term.hasFVar || term.hasLooseBVars)
  let runsLoop (term : Expr) := computes term && loops.any fun loop => containsTerm term loop.call.getAppFn
  let { loopsOnAlias, measuresWitness } ← otherVariablesOf unfolded
  return {
    observations
    hasIdleVariable := ← pure measuresWitness <||> (Option.isSome <$> withoutNames? unfolded)
    always := ← isDefinedByQuantifier unfolded <||> repeatsBodyElsewhere unfolded <||>
      versions.anyM fun (_, code) => isRecursionAsPredicate unfolded code
    ifOneAnswer := ← pure loopsOnAlias <||> isChecker unfolded (versions.map (·.2)) <||>
      (pure sharesLoop <&&> equatesAnswer unfolded computes) <||> versions.anyM (doesAllWorkElsewhere unfolded ·.2)
    hasLoop := !allLoops.isEmpty
    ifUnobserved := ← pure !measuresWitness <&&> equatesAnswer unfolded runsLoop }

/-- A hypothesis that no call was seen to meet, or a further variable, may only be there to keep the clause from being run. -/
private unsafe def examineUnguarded (file : StoredFile) (clause : Clause) (foci : Array Call) :
    MetaM (Array Finding) := do
  let planned ← withinBudget Budget.analysis do
    let unfolded ← unfoldClause clause.claim
    let claim ← withDefaultWitnesses ((← withoutNames? unfolded).getD unfolded)
    planObservations file claim (fun _ => pure false) rolesOf hasManyAnswers
  link
  (planned.toOption.getD #[]).mapM (examine · foci)

/--
Whether a program in it gives the answer once the inputs stand for its further variables. A helper of an honest clause may
well give one field, so there the clause must also not be seen to allow another answer.
-/
private unsafe def isCopyOnAliases (file : StoredFile) (clause : Clause) (foci : Array Call) : MetaM Bool := do
  let planned ← withinBudget Budget.analysis do
    let unfolded ← unfoldClause clause.claim
    let mut observations := #[]
    for index in ← hooksIn clause.claim do
      let calling ← atAllArguments (mkConst (hookName index))
      let count ← forallTelescope calling fun _ equation => return (← termsAtInputs unfolded equation.appArg!).size
      for choice in [:count] do
        observations := observations ++ (← planObservations file calling (fun _ => pure false) fun call _ => do
          rolesOf call ((← termsAtInputs unfolded call)[choice]?.getD #[]))
    return observations
  let observations := planned.toOption.getD #[]
  unless observations.isEmpty do link
  observations.anyM fun observation => do
    unless (← examine observation foci) == .copy do return false
    pure ((← examine observation foci (byField := false)) == .copy) <||> leavesOneAnswer clause.plans foci .unknown

inductive Likeness
  /-- A copy that runs a recursion, fold or loop of the file's own, and one that only calls the library. -/
  | program
  | expression
  | different
  deriving ToJson

/-- Per clause, with the valid calls to try it on. One that is too large to analyse may be a copy. -/
unsafe def findCopies (file : StoredFile) (asked : Array (Nat × Array Call)) : MetaM (Array Likeness) := do
  let all ← clauses.get
  let suspicions ← asked.mapM fun (id, _) =>
    return (← withinBudget Budget.analysis (suspicionOf file all[id]!)).toOption.getD { always := true }
  link
  (asked.zip suspicions).mapM fun ((id, foci), suspicion) => do
    let copy : Likeness := if suspicion.hasLoop then .program else .expression
    if suspicion.always then return copy
    let findings ← suspicion.observations.mapM (examine · foci)
    if findings.contains .copy || (suspicion.ifUnobserved && findings.all (· == .unobserved)) then return copy
    if findings.contains .unobserved || suspicion.hasIdleVariable then
      if (← examineUnguarded file all[id]! foci).contains .copy then return copy
    if ← isCopyOnAliases file all[id]! foci then return copy
    return if ← pure suspicion.ifOneAnswer <&&> leavesOneAnswer all[id]!.plans foci then copy else .different

end Veribench
