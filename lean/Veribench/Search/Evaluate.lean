import Veribench.Search.Enumerate

/-! Evaluates one clause around one call, with the current mutant standing in for the functions under test. -/

namespace Veribench

initialize termFuel : IO.Ref UInt64 ← IO.mkRef Budget.termFuel

/-- After each term that runs out, so that a specification too slow for large inputs costs little. -/
def reduceTermFuel : IO Unit := termFuel.modify fun steps => max (steps / 2) Budget.leastTermFuel

/-- What one evaluation has used and seen. -/
structure Trace where
  /-- Steps of metered code left, with a fixed charge for each term. -/
  fuel : Nat := 0
  termsRun : Nat := 0
  /-- The terms, by their place in the order of evaluation, that an earlier try could not finish. -/
  skipped : Array Nat := #[]
  falseHypotheses : Array Nat := #[]
  trueHypotheses : Array Nat := #[]
  /-- A search left out values, of which a larger input has more. There, its finding nothing says next to nothing. -/
  limitedBySize : Bool := false
  /-- A search left out values of a variable that is no input of a function under test. -/
  sampledHelper : Bool := false
  /-- What `Formula.observe` saw. A term that did not finish has no value. -/
  observed : Option (Array (Option Value)) := none
  /-- The variables of the search that succeeded last, outermost first. -/
  witness : List (Binder × Value) := []
  guesses : Std.HashMap (ShapeId × Nat) Candidates := {}
  deriving Inhabited

initialize trace : IO.Ref Trace ← IO.mkRef {}

structure Scope where
  plans : Plans
  seeds : Unit → IO Seeds
  variables : Array Obj
  effort : Budget.Effort
  /-- Whether the clause is helped if the formula at hand is true. `none` under `↔`. -/
  positive : Option Bool
  /-- What the enclosing searches have already divided the budget by. -/
  share : Nat := 1
  calls : List (Nat × Array Value) := []

private def charge (steps : Nat) : IO Unit :=
  trace.modify fun state => { state with fuel := state.fuel - steps - Budget.searchStep }

private unsafe def run (scope : Scope) : Term → OptionT IO Obj
  | .slot slot => return scope.variables[slot]?.getD (toObj ())
  | .code code args => do
    let mayRun ← trace.modifyGet fun state =>
      let place := state.termsRun + 1
      let isSkipped := state.skipped.contains place || state.skipped[Budget.skippedTerms]?.any (· < place)
      (state.fuel > 0 && !isSkipped, { state with termsRun := place })
    guard mayRun
    answerUnknown.set false
    ownSteps.set 0
    let fuel ← termFuel.get
    discard (setFuel fuel)
    let result ← runCode code (args.map (scope.variables[·]?.getD (toObj ())))
    let spent := (fuel - (← setFuel Budget.termFuel)).toNat + (← ownSteps.get)
    charge spent
    guard !(← answerUnknown.get)
    .mk (pure result)

private unsafe def read (scope : Scope) (typed : Typed) : OptionT IO Value := do
  unmarshal typed.shape (← run scope typed.term)

private def guessFor (scope : Scope) (shape : ShapeId) (limit : Nat) : IO Candidates := do
  if let some known := (← trace.get).guesses[(shape, limit)]? then return known
  let (values, complete) ← guess (← scope.seeds ()) shape (max limit 8)
  let candidates := if complete then (values, true) else (values.take limit, false)
  trace.modify fun state => { state with guesses := state.guesses.insert (shape, limit) candidates }
  return candidates

private def wholeRoot (number degree : Nat) : Nat :=
  if degree ≤ 1 then number else (Float.pow number.toFloat (1 / degree.toFloat)).toUInt64.toNat

private unsafe def candidatesFor (scope : Scope) (binder : Binder) (budget : Nat) : OptionT IO Candidates := do
  let limit := max 24 budget
  let guessed : IO (Array Value) := (·.1) <$> guessFor scope binder.shape (max 3 (wholeRoot budget binder.guesses))
  let orGuesses : Candidates → IO Candidates
    | (values, false) => return (distinct ((← guessed).take limit ++ values), false)
    | complete => pure complete
  let wanted := max 3 (wholeRoot budget binder.guesses)
  -- What is left of a hard look for a counterexample goes on counting.
  let counted (low high : Option Int) : Array Value :=
    (Array.range (if scope.positive == some false then wanted else 0)).map fun (step : Nat) =>
      .int (low.elim (high.elim step (· - step)) (· + step))
  let form := (← binder.shape.get).form
  match binder.domain, form with
  | .part source path, _ => orGuesses (follow path (← read scope source) limit)
  | .root gap monotone, .int low _ =>
    let gapAt (n : Int) : OptionT IO Int := do
      let variables := scope.variables.set! binder.slot (← marshal binder.shape (.int n))
      unsafeCast <$> run { scope with variables } gap
    let (zeros, complete) ← zerosOf gapAt low.isNone
    if complete && monotone then return (zeros, true)
    return ((distinct (zeros ++ (← guessed) ++ counted low none)).take (zeros.size + wanted), false)
  | .keys containers indexed, _ =>
    let longest ← indexed.foldlM (init := 0) fun most list => return max most (← read scope list).children.size
    let present ← containers.flatMapM fun container => do partsLike binder.shape container.shape (← read scope container)
    let keys := distinct (present ++ (Array.range longest).map fun (position : Nat) => Value.int position)
    let (others, isEverything) ← guessFor scope binder.shape 24
    let absent := valueOutside form keys <|> others.find? (!keys.contains ·)
    let (positions, all) := spread keys.size (4 * limit)
    orGuesses (positions.map (keys[·]!) ++ absent.toArray, all && (absent.isSome || isEverything))
  | .between lower upper halfLines, .int low high =>
    let edges ← halfLines.mapM fun test => edgeOf (signed := low.isNone) fun n => do
      unsafeCast <$> run { scope with variables := scope.variables.set! binder.slot (← marshal binder.shape (.int n)) } test
    let bounds (terms : Array (Typed × Int)) := terms.mapM fun (term, offset) => do
      let .int n ← read scope term | failure
      return n + offset
    let low := ((← bounds lower) ++ low.toArray ++ edges.filterMap (·.1)).max?
    let high := ((← bounds upper) ++ high.toArray ++ edges.filterMap (·.2)).min?
    let inRange : Value → Bool | .int n => low.all (· ≤ n) && high.all (n ≤ ·) | _ => false
    if let (some low, some high) := (low, high) then
      let (offsets, complete) := spread (high + 1 - low).toNat (min limit (if high - low < limit then limit else 60))
      let values := offsets.map fun (offset : Nat) => Value.int (low + offset)
      if complete then return (values, true)
      return (distinct ((← guessFor scope binder.shape 24).1.filter inRange ++ values), false)
    let edge := if lower.isEmpty && upper.isEmpty && halfLines.isEmpty then #[] else
      #[0, 1, 2].filterMap fun (step : Int) => (low.map (· + step) <|> high.map (· - step)).map .int
    let likely := (← guessFor scope binder.shape 200).1.filter inRange
    return ((distinct (edge.take 1 ++ likely ++ edge ++ counted low high)).take wanted, false)
  | _, _ => guessFor scope binder.shape (max 3 (wholeRoot budget binder.guesses))

unsafe def evaluate (scope : Scope) (formula : Formula) : IO Truth := do
  let orUnknown (attempt : OptionT IO Truth) : IO Truth := return (← attempt.run).getD .unknown
  match formula with
  | .constant value => return .ofBool value
  | .unknown => return .unknown
  | .test decision => orUnknown do return .ofBool (unsafeCast (← run scope decision))
  | .related holds left right => orUnknown do return .ofBool (holds (← read scope left) (← read scope right))
  | .not inner => Truth.negate <$> evaluate { scope with positive := scope.positive.map (!·) } inner
  | .and first second =>
    let truth ← evaluate scope first
    if truth ≤ .unknown then return truth
    min truth <$> evaluate scope second
  | .or first second =>
    let truth ← evaluate scope first
    if truth == .yes then return truth
    max truth <$> evaluate scope second
  | .iff left right =>
    let scope := { scope with positive := none }
    let (a, b) := (← evaluate scope left, ← evaluate scope right)
    return max (min a b) (min a.negate b.negate)
  | .watched hypotheses => hypotheses.foldlM (init := .yes) fun all (id, hypothesis) => do
    let truth ← evaluate scope hypothesis
    let noting (ids : Array Nat) (applies : Bool) := if applies && !ids.contains id then ids.push id else ids
    trace.modify fun state => { state with
      falseHypotheses := noting state.falseHypotheses (truth ≤ .likelyNo)
      trueHypotheses := noting state.trueHypotheses (truth ≥ .likelyYes) }
    return min all truth
  | .observe terms =>
    let values ← terms.mapM fun term => (read scope term).run
    trace.modify ({ · with observed := values })
    return .yes
  | .cases selector branches => orUnknown do
    let (branch, values) : Nat × List Obj := unsafeCast (← run scope selector)
    let (slots, body) := branches[branch]!
    let variables := (slots.toList.zip values).foldl (fun all (slot, value) => all.set! slot value) scope.variables
    evaluate { scope with variables } body
  | .call id args => orUnknown do
    let { params, body } := scope.plans.predicates[id]!
    let objects ← args.mapM (run scope)
    let call := (id, ← (params.zip objects).mapM fun ((_, shape), object) => unmarshal shape object)
    -- A derivation that needs itself is no derivation.
    if scope.calls.contains call then return .no
    guard (scope.calls.length < Budget.predicateDepth && (← trace.get).fuel > 0)
    charge (call.2.foldl (· + ·.weight) 0)
    let variables := (params.zip objects).foldl (fun all ((slot, _), object) => all.set! slot object) scope.variables
    evaluate { scope with variables, calls := call :: scope.calls } body
  | .exists binder body => orUnknown do
    let isGuessedArgument := binder.isArgument && binder.guesses > guessesIn body
    let { forWitness, forCounterexample, forArgument, .. } := scope.effort
    let against := if isGuessedArgument then min forArgument forCounterexample else forCounterexample
    let budget := (if scope.positive == some false then against else forWitness) / scope.share
    let (values, complete) ← candidatesFor scope binder (max budget 6)
    let share := if complete && values.size ≤ 8 then scope.share else scope.share * max 1 values.size
    -- Finding no witness in part of a known domain shows nothing: the rest is known to be there.
    let isCutShort := binder.guesses == guessesIn body && scope.positive != some false
    let mut best := if complete then Truth.no else if isCutShort then .unknown else .likelyNo
    for value in values, tried in [0:values.size] do
      let fuel := (← trace.get).fuel
      if fuel == 0 then return max best .unknown
      -- Guesses are never all there is, so a fair number of them is as good a place to stop as any.
      if !complete && tried ≥ (if scope.positive == some false then 2 else 100) && fuel < 10000 then break
      let some object ← (monadLift (marshal binder.shape value).run : OptionT IO (Option Obj)) | continue
      trace.modify ({ · with witness := [] })
      best := max best (← evaluate { scope with variables := scope.variables.set! binder.slot object, share } body)
      if best == .yes then
        trace.modify fun state => { state with witness := (binder, value) :: state.witness }
        return best
    if best == .likelyNo && !complete then
      let isFreeScalar := binder.guesses > guessesIn body && !binder.isArgument &&
        !((← binder.shape.get).form matches .list _ | .data _)
      trace.modify fun state => { state with
        limitedBySize := state.limitedBySize || !isFreeScalar, sampledHelper := state.sampledHelper || !binder.isArgument }
    return best

end Veribench
