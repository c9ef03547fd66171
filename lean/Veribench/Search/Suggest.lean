import Veribench.Search.Observe
import Veribench.Spec.Consequences

/-! What the clauses themselves offer to the search for a counterexample: their subterms' values, and their consequences. -/

namespace Veribench
open Lean Meta

structure Suggestions where
  /-- The right answer with a subterm's value in place of it, or of a part of it. -/
  answers : Array Value := #[]
  numbers : Array Value := #[]
  deriving ToJson, Inhabited

private def areAlike (a b : ShapeId) : IO Bool := do
  match (← a.get).form, (← b.get).form with
  | .int .., .int .. => return true
  | .list item, .list other => return item == other
  | _, _ => return a == b

/-- `whole` with `part` in its place, in place of a field, or wrapped in a constructor. -/
private def placed (part : Value) (partShape : ShapeId) (whole : Value) (shape : ShapeId) : Nat → IO (Array Value)
  | 0 => return #[]
  | depth + 1 => do
    if ← areAlike partShape shape then return #[part]
    let (.data constructors, .ctor tag fields) := ((← shape.get).form, whole) | return #[]
    let wrapped ← constructors.zipIdx.filterMapM fun (constructor, other) => do
      let #[field] := constructor.fields | return none
      return if other != tag && (← areAlike partShape field.shape) then some (Value.ctor other #[part]) else none
    let inside ← (constructors[tag]!.fields.zip fields).zipIdx.flatMapM fun ((field, value), position) =>
      return (← placed part partShape value field.shape depth).map (Value.ctor tag <| fields.set! position ·)
    return wrapped ++ inside

private initialize planned : IO.Ref (Std.HashMap Nat (Array (Observation ShapeId))) ← IO.mkRef {}

private def planSuggestions (file : StoredFile) (id : Nat) : MetaM (Array (Observation ShapeId)) := do
  if let some known := (← planned.get)[id]? then return known
  let found ← withinBudget Budget.analysis do
    planObservations file (← clauses.get)[id]!.claim (fun _ => pure true) fun call terms => do
      if (← shapeOfTerm? call).isNone then return #[]
      let env ← getEnv
      let terms := terms.filter fun term => (term.find? (· == call)).isNone && (evalInteger env term).isNone
      let shaped ← terms.filterMapM fun term => return (← shapeOfTerm? term).map (term, ·)
      let data ← shaped.filterM fun (_, shape) => return (← shape.get).type != ``Bool
      return data.take Budget.suggestedTerms
  let observations := found.toOption.getD #[]
  planned.modify (·.insert id observations)
  return observations

/-- Per call, with the number of the mutant that answers the clauses' other calls. -/
unsafe def suggest (file : StoredFile) (ids : Array Nat) (queries : Array (Nat × Call)) : MetaM (Array Suggestions) := do
  let observations ← ids.flatMapM (planSuggestions file)
  link
  let (known, all) := (← mutants.get, ← definitions.get)
  let mut found : Array Suggestions := .replicate queries.size {}
  for observation in observations do
    let rows ← observation.rows (queries.map fun (mutant, call) => (known.findD mutant {}, call))
    for row in rows, position in [0:rows.size] do
      let some { answer, values, .. } := row | continue
      let seen := (values.zip observation.roles).filterMap fun (value, shape) => value.map (·, shape)
      let answers ← seen.flatMapM fun (value, shape) => placed value shape answer all[observation.definition]!.result 3
      found := found.modify position fun before => {
        answers := distinct (before.answers ++ answers)
        numbers := distinct (before.numbers ++ (seen.map (·.1)).filter (· matches .int _)) }
  return found

structure Consequence where
  id : Nat
  provider : Nat
  consumer : Nat
  hooks : Array Nat
  deriving ToJson

/-- Adds the clauses that follow from pairs of these. `providers` have a part that is hard to evaluate. -/
unsafe def deriveClauses (file : StoredFile) (providers consumers : Array Nat) : MetaM (Array Consequence) := do
  let all ← clauses.get
  let orNothing (action : MetaM (Array Expr)) : MetaM (Array Expr) :=
    return (← withinBudget Budget.lookup action).toOption.getD #[]
  let denials (ids : Array Nat) := ids.flatMapM fun id => return (← orNothing (denialsOf all[id]!.claim)).map (id, ·)
  let (providing, consuming) := (← denials providers, ← denials consumers)
  let mut (found, seen) := (#[], #[])
  for (provider, first) in providing do
    for (consumer, second) in consuming do
      if found.size ≥ Budget.consequences then break
      for claim in ← orNothing (resolve first second) do
        if seen.contains claim then continue
        seen := seen.push claim
        let hooks := distinct ((hookCallsIn claim).filterMap hookCall?)
        let .ok (_, { plans, .. }) ← withinBudget Budget.analysis
          ((planClause claim claim hooks).run file.declaredAxioms |>.run {}) | continue
        found := found.push { id := (← clauses.get).size, provider, consumer, hooks }
        clauses.modify (·.push { claim, plans, watches := #[], isDerived := true })
  link
  return found

end Veribench
