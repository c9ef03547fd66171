import Veribench.Search.Trial

/-! Runs a clause's subterms beside the calls that it makes, to see what they compute. -/

namespace Veribench
open Lean Meta

/-- A way to get the answer to one of a clause's calls, and then the value of some terms. Each term has a `Role`. -/
structure Observation (Role : Type) where
  definition : Nat
  plans : Plans
  roles : Array Role

/-- The applications in `terms` that use no variable but those `allowed`, outermost first. None is inside `call`. -/
partial def closedSubterms (terms : Array Expr) (allowed : FVarId → Bool) (call : Expr) : MetaM (Array Expr) := do
  let found ← IO.mkRef #[]
  let rec visit (term : Expr) : StateRefT (Std.HashSet Expr) MetaM Unit := do
    if term == call || (← get).contains term || (← found.get).size ≥ Budget.subterms then return
    modify (·.insert term)
    if (term.isApp || term.isProj) && !term.hasLooseBVars && !term.usesAnyFVar (!allowed ·) then
      let type ← inferType term
      if ← isProp type <||> pure (type.isSort && !type.isProp) <||> (Option.isSome <$> isClass? type) then return
      found.modify (·.push term)
    match term with
    | .app .. => term.getAppArgs.forM visit
    | .lam _ domain body _ | .forallE _ domain body _ => visit domain; visit body
    | .proj _ _ inner | .mdata _ inner => visit inner
    | _ => return
  (terms.forM visit).run' {}
  found.get

def shapeOfTerm? (term : Expr) (describe := shapeOf) : MetaM (Option ShapeId) := observing? do describe (← inferType term)

/--
A call under a binder, as in `xs.map fun x => f x`, cannot be made apart from it, nor can one that lacks arguments.
These calls stand in for it, with some of the `variables` in those places.
-/
def atVariables (variables : Array Expr) (call : Expr) : MetaM (Array Expr) := do
  let (function, args) := (call.getAppFn, call.getAppArgs)
  let arity := (← inferType function).getNumHeadForalls
  if !call.hasLooseBVars && args.size ≥ arity then return #[call]
  (Array.range arity).foldlM (init := #[function]) fun made position => made.flatMapM fun start => do
    let type := (← whnf (← inferType start)).bindingDomain!
    let choices := (args[position]?.filter (!·.hasLooseBVars)).elim (variables.filter (!start.getAppArgs.contains ·)) (#[·])
    let fitting ← choices.filterM fun choice => do isDefEq (← inferType choice) type
    return (fitting.take (max 1 (Budget.aims / made.size))).map start.app

/--
One observation for each of the clause's calls, under those of its hypotheses on the input that `keeps` picks.
`pick` chooses among the subterms that the call's own variables determine. They can run after the next `link`.
At a call that `skipsHypotheses` picks, it is not offered those that stand only in a hypothesis on the input.
-/
def planObservations {Role : Type} (file : StoredFile) (claim : Expr) (keeps : Expr → MetaM Bool)
    (pick : Expr → Array Expr → MetaM (Array (Expr × Role))) (skipsHypotheses : Expr → MetaM Bool := fun _ => pure false) :
    MetaM (Array (Observation Role)) := do
  let found ← IO.mkRef (#[] : Array (Nat × Formula × Array Role))
  let plan : TranslateM Formula := gather claim false none {} fun group => do
    let claims := group.conditions.map (·.claim)
    let (bound, plain) := (distinct (claims.flatMap hookCallsIn)).partition (·.hasLooseBVars)
    let mentioned := group.variables.filter fun «variable» => claims.any «variable».occurs
    for call in (distinct (← (plain ++ bound).flatMapM (atVariables mentioned ·))).take Budget.aims do
      let some index := hookCall? call | continue
      let (_, used) ← call.collectFVars.run {}
      let needed := (← used.addDependencies).fvarIds
      let proofs := group.conditions.filterMap (·.proof)
      let onInput (condition : Condition) : MetaM Bool :=
        pure (!condition.claim.usesAnyFVar fun id => !needed.contains id && !proofs.contains id) <&&>
          notM (mentionsHook condition.claim) <&&> (pure (condition.proof.any needed.contains) <||> keeps condition.claim)
      let conditions ← group.conditions.filterM (onInput ·)
      let dropped ← group.conditions.filterM (notM <| onInput ·)
      let allowed (id : FVarId) := (needed.contains id || proofs.contains id) && !dropped.any (·.proof == id)
      if call.usesAnyFVar (!allowed ·) || conditions.any (·.claim.usesAnyFVar (!allowed ·)) then continue
      let (own, others) := claims.partition call.occurs
      let others := if ← skipsHypotheses call then others.filter fun claim =>
        !(hookCallsIn claim).isEmpty || claim.usesAnyFVar (!needed.contains ·) else others
      let picked ← pick call (← closedSubterms (own ++ others) allowed call)
      if picked.isEmpty then continue
      let variables := group.variables.filter (needed.contains ·.fvarId!)
      withFocus index fun aimsOf => do
        let search ← arrange { variables, conditions, observed := #[call] ++ picked.map (·.1) } (← aimsOf call)
        found.modify (·.push (index, search, picked.map (·.2)))
    return .unknown
  let (_, { plans, .. }) ← plan.run file.declaredAxioms |>.run {}
  return (← found.get).map fun (definition, search, roles) =>
    { definition, roles, plans := { plans with searches := #[(definition, search)], existential := true } }

structure Row where
  answer : Value
  /-- Parallel to the roles. -/
  values : Array (Option Value)
  /-- The calls that were made for it. -/
  calls : List Call
  deriving Inhabited

/-- A row for each call, as its mutant answers, where the hypotheses can be met. -/
unsafe def Observation.rows {Role : Type} (observation : Observation Role) (foci : Array (Program × Call)) :
    IO (Array (Option Row)) := do
  let rows ← IO.mkRef (Array.replicate foci.size none)
  termFuel.set Budget.termFuel
  forEachItem foci.size (onExhaustion := reduceTermFuel) fun index => do
    let (mutant, focus) := foci[index]!
    if focus.definition != observation.definition then return
    currentProgram.set mutant
    askedCalls.set []
    discard (evaluateAt observation.plans focus none Budget.observation Budget.observation.reserve)
    let some values := (← trace.get).observed | return
    let calls ← askedCalls.get
    rows.modify (·.set! index (values[0]!.map ({ answer := ·, values := values.extract 1, calls })))
  rows.get

end Veribench
