import Veribench.Spec.Checkers

/-!
Tells a loop that measures a witness, as in "the answer is the cost of some path", from one that is run on the
inputs under another name. The first is vocabulary, and the second is a program.
-/

namespace Veribench
open Lean Meta

/-- The atoms of the claims, and the variables that their quantifiers bind at any depth, as locals. -/
partial def withOpenAtoms {α : Type} (claims : List Expr) (use : Array Expr → Array Expr → MetaM α)
    (atoms variables : Array Expr := #[]) : MetaM α := do
  let claim :: rest := claims | use atoms variables
  let bind (name : Name) (type body : Expr) (isQuantified : Bool) := withLocalDeclD name type fun «variable» => do
    let hypotheses := if ← isProp type then [type] else []
    withOpenAtoms (hypotheses ++ body.instantiate1 «variable» :: rest) use atoms
      (if isQuantified && hypotheses.isEmpty then variables.push «variable» else variables)
  if let .forallE name type body _ := claim then return ← bind name type body true
  if let some (_, .lam name type body _) := claim.app2? ``Exists then return ← bind name type body true
  if let .lam name type body _ := claim then return ← bind name type body false
  if let some matcher ← matchMatcherApp? claim then return ← withOpenAtoms (matcher.alts.toList ++ rest) use atoms variables
  if [``And, ``Or, ``Not, ``Iff].contains claim.getAppFn.constName then
    withOpenAtoms (claim.getAppArgs.toList ++ rest) use atoms variables
  else withOpenAtoms rest use (atoms.push claim) variables

private def isScalar (type : Expr) : MetaM Bool := do
  let type ← whnf type
  return type.isForall || type.isSort || [``Nat, ``Int, ``Fin, ``Bool, ``PUnit].any type.isAppOf

/-- Whether the term's value gives the variable's, as `x :: xs` and `xs ++ [x]` give that of `xs`. -/
private partial def isPatternFor (env : Environment) («variable» term : Expr) : Bool :=
  let term := withoutConversions term
  let isReversible := env.isConstructor term.getAppFn.constName || term.isAppOf ``List.reverse ||
    (term.isAppOfArity ``HAppend.hAppend 6 && term.appArg!.listLit?.isSome)
  term == «variable» || (isReversible && term.getAppArgs.any (isPatternFor env «variable»))

/-- Those of the variables that no chain of equations fixes from the inputs. -/
private partial def leftOpen (env : Environment) (atoms variables : Array Expr) : Array Expr :=
  let fixes («variable» pattern value : Expr) :=
    isPatternFor env «variable» pattern && (hookCallsIn value).isEmpty && !variables.any (·.occurs value)
  let rest := variables.filter fun «variable» => !atoms.any fun atom =>
    atom.eq?.any fun (_, left, right) => fixes «variable» left right || fixes «variable» right left
  if rest.size == variables.size then rest else leftOpen env atoms rest

/-- Those of the variables that no call in the atoms has. -/
def outsideCalls (atoms variables : Array Expr) : Array Expr :=
  let calls := atoms.flatMap hookCallsIn
  variables.filter fun «variable» => !calls.any «variable».occurs

/-- The quantified variables, other than numbers, that no call has. -/
structure OtherVariables where
  /-- A loop is run on one that equations fix from the inputs. -/
  loopsOnAlias : Bool
  /-- Each term that has such a loop and is equated with an answer, runs it on a variable that is left open. -/
  measuresWitness : Bool

def otherVariablesOf (unfolded : Expr) : MetaM OtherVariables := withOpenAtoms [unfolded] fun atoms variables => do
  let others := outsideCalls atoms variables
  let unfixed := leftOpen (← getEnv) atoms others
  let (witnesses, aliases) := (← others.filterM fun other => do notM (isScalar (← inferType other))).partition unfixed.contains
  let loopsOf (term : Expr) : MetaM (Array Expr) :=
    return ((← ownLoopsIn term).map (·.call)).filter (hookCallsIn · |>.isEmpty)
  let runOn (variables loops : Array Expr) := loops.any fun loop => variables.any (·.occurs loop)
  let equated ← (answerEquations atoms).mapM (loopsOf ·.2)
  return {
    loopsOnAlias := runOn aliases (← atoms.flatMapM loopsOf)
    measuresWitness := equated.any (!·.isEmpty) && equated.all fun loops => loops.isEmpty || runOn witnesses loops }

/-- What a term is a field of, through any conversions. -/
private partial def wholeOf (env : Environment) (term : Expr) : Expr :=
  match withoutConversions term with
  | .proj _ _ whole => wholeOf env whole
  | term =>
    let isField := (env.getProjectionFnInfo? term.getAppFn.constName).any fun field =>
      !field.fromClass && term.getAppNumArgs == field.numParams + 1
    if isField then wholeOf env term.appArg! else term

/-- Whether it equates the answer, or a field of it, with a term that runs a loop of the file's own on the inputs alone. -/
def givesAnswerByLoop (unfolded : Expr) : MetaM Bool := withOpenAtoms [unfolded] fun atoms variables => do
  let (env, others, equations) := (← getEnv, outsideCalls atoms variables, sidesOf atoms)
  let isAnswer (term : Expr) := (hookCall? (wholeOf env term)).isSome
  let members := atoms.filterMap fun atom =>
    if atom.isAppOfArity ``Membership.mem 5 then some (atom.appFn!.appArg!, atom.appArg!) else none
  let names := (equations ++ members).filterMap fun (answer, name) =>
    if isAnswer answer && others.contains (withoutConversions name) then some (withoutConversions name) else none
  equations.anyM fun (answer, term) => do
    unless isAnswer answer || names.contains (wholeOf env answer) do return false
    unless (hookCallsIn term).isEmpty && !others.any (·.occurs term) do return false
    return (← ownLoopsIn term).any fun loop => !loop.inCondition && loop.call.hasFVar

/-- The claim with each variable that no call has, and that an equation only names a term by, replaced by that term. -/
partial def withoutNames? (claim : Expr) (outer : Array Expr := #[]) : MetaM (Option Expr) := forallTelescope claim fun params body => do
  let bound := outer ++ params
  if let some (type, .lam name _ inner _) := body.app2? ``Exists then
    return ← withLocalDeclD name type fun witness => do
      (← withoutNames? (inner.instantiate1 witness) (bound.push witness)).mapM (mkForallFVars (params.push witness))
  let atoms ← ((← (← bound.filterM (isProof ·)).mapM (inferType ·)).push body).flatMapM atomsOf
  let calls := atoms.flatMap hookCallsIn
  let names := (sidesOf atoms).filter fun (name, term) =>
    name.isFVar && !calls.any name.occurs && term.isApp && !term.hasLooseBVars &&
      !name.occurs term && (hookCallsIn term).isEmpty
  if names.isEmpty then return none
  some <$> mkForallFVars params (names.foldr (fun (name, term) body => body.replaceFVar name term) body)

/-- A default value for a variable of this type, if it is no number and none of the calls in `body` has it. -/
private def defaultWitness? (type body : Expr) : MetaM (Option Expr) := do
  let isInCall := withLocalDeclD `witness type fun witness => pure ((hookCallsIn (body.instantiate1 witness)).any witness.occurs)
  if ← isProp type <||> isScalar type <||> isInCall then return none
  observing? (mkDefault type)

/-- The claim with a default value for each witness. A loop that still gives the answer never needed them. -/
partial def withDefaultWitnesses (claim : Expr) : MetaM Expr := Meta.transform claim fun part => do
  if let some (type, .lam _ _ body _) := part.app2? ``Exists then
    if let some value ← defaultWitness? type body then return .visit (body.instantiate1 value)
  let .forallE name type body binder := part | return .continue
  unless ← isProp part do return .done part
  if let some value ← defaultWitness? type body then return .visit (body.instantiate1 value)
  -- `transform` would go under all the following binders at once.
  withLocalDecl name binder type fun «variable» => do
    .done <$> mkForallFVars #[«variable»] (← withDefaultWitnesses (body.instantiate1 «variable»))

end Veribench
