import Veribench.Spec.Restatement

/-! Forms that hide a copy of the code behind a relation: they take the answer in, where the code gives it out. -/

namespace Veribench
open Lean Meta

private partial def literalsOf (claim : Expr) : MetaM (Array Expr) := do
  (← atomsOf claim).flatMapM fun atom =>
    if atom.isAppOfArity ``Iff 2 then atom.getAppArgs.flatMapM literalsOf else pure #[atom]

/-- The two sides of each equation in these, in both orders. -/
def sidesOf (atoms : Array Expr) : Array (Expr × Expr) :=
  (atoms.filterMap (·.eq?)).flatMap fun (_, left, right) => #[(left, right), (right, left)]

/-- Each call that an equation in these has on one side, with the other side. -/
def answerEquations (atoms : Array Expr) : Array (Expr × Expr) :=
  (sidesOf atoms).filterMap fun (answer, other) =>
    let call := withoutConversions answer
    (hookCall? call).map fun _ => (call, withoutConversions other)

private def equatedWithAnswer (atoms : Array Expr) : Array Expr := (answerEquations atoms).map (·.2)

def withAtoms {α : Type} (unfolded : Expr) (use : Array Expr → MetaM α) : MetaM α :=
  forallTelescope unfolded fun params conclusion => do
    use (← (((← (← params.filterM (isProof ·)).mapM (inferType ·))).push conclusion).flatMapM literalsOf)

/-- Whether it says that the answer is a term that `wanted` picks. -/
def equatesAnswer (unfolded : Expr) (wanted : Expr → Bool) : MetaM Bool :=
  withAtoms unfolded fun atoms => pure ((equatedWithAnswer atoms).any wanted)

/-- The recursion hands this argument on untouched, and in the end compares it with something that it computed. -/
private def comparesAtEnd (name : Name) (position : Nat) (type : Expr) : MetaM Bool := do
  let some recursion := recursiveBody? (← getEnv) name | return false
  let (body, type) := (← unfoldOwn recursion, ← unfoldOwn type)
  let compares (test : Expr) := test.getAppNumArgs ≥ 3 && test.getAppArgs[0]! == type &&
    let sides := [test.appArg!, test.appFn!.appArg!]
    sides.any (·.isBVar) && sides.all (·.hasLooseBVars)
  return (applicationsOf (· == name) body).all (·.getAppArgs[position]?.any (·.isBVar)) &&
    (applicationsOf [``Eq, ``BEq.beq].contains body).any compares

/-- Every piece of one of the code's loops is in the rules of this relation. -/
private def hasEquationsOf (codes : Array Code) (name : Name) : MetaM Bool := do
  let env ← getEnv
  let rules ← match env.find? name with
    | some (.inductInfo info) => info.ctors.toArray.mapM fun rule => return (← getConstInfo rule).type
    | _ => pure (recursiveBody? env name).toArray
  let atoms ← rules.flatMapM fun rule => do (← atomsOf (← unfoldOwn rule)).mapM (outline ·)
  (codes.flatMap (·.loops)).anyM fun loop => do
    let pieces ← loop.pieces
    return pieces.any (fun piece => containsTerm piece blank || piece.constName.getRoot == `identity) &&
      pieces.all fun piece => atoms.any (containsTerm · piece)

/--
Whether all that it says of the answer is one relation of the file's own that recurses as a program does.
That is a copy if it also leaves a single answer.
-/
def isChecker (unfolded : Expr) (codes : Array Code) : MetaM Bool := withAtoms unfolded fun atoms => do
  let env ← getEnv
  let names := (equatedWithAnswer atoms).filter (·.isFVar)
  let isAnswer (term : Expr) := (hookCall? (withoutConversions term)).isSome || names.contains (withoutConversions term)
  let #[atom] := atoms.filter fun atom => (atom.find? isAnswer).isSome && !(equatedWithAnswer #[atom]).any (·.isFVar)
    | return false
  let relation := withoutConversions atom
  let (name, args) := (relation.getAppFn.constName, relation.getAppArgs)
  let some position := args.findIdx? isAnswer | return false
  unless isOwn env name && args.size > 1 && !args[position]!.hasLooseBVars do return false
  comparesAtEnd name position (← inferType args[position]!) <||> hasEquationsOf codes name

/--
Whether the answer is what a quantified predicate holds of, or a quantified function gives, which the clause also
describes at computed values. That defines a program by its rules, in a form that cannot be run.
-/
def isDefinedByQuantifier (unfolded : Expr) : MetaM Bool := withAtoms unfolded fun atoms => do
  let isQuantified (term : Expr) := term.isApp && (term.getAppFn.isBVar || term.getAppFn.isFVar)
  let equated := equatedWithAnswer atoms
  let isAnswer (term : Expr) :=
    (hookCall? (withoutConversions term)).isSome || (term.isFVar && equated.contains term)
  let describes (term : Expr) := isQuantified term && term.getAppArgs.any fun arg => arg.isApp && !isAnswer arg
  let isTied := equated.any isQuantified || atoms.any fun atom =>
    let atom := withoutConversions atom
    isQuantified atom && atom.getAppArgs.any isAnswer
  let computes (atom : Expr) := (atom.find? describes).isSome ||
    (atom.isAppOfArity ``Eq 3 && (hookCallsIn atom).isEmpty && atom.getAppArgs.any isQuantified)
  return isTied && atoms.any computes

/-- Whether it only ties a yes-or-no answer to a predicate that is the code's recursion again, in `Prop`. -/
def isRecursionAsPredicate (unfolded : Expr) (code : Code) : MetaM Bool := withAtoms unfolded fun atoms => do
  let env ← getEnv
  let isVerdict (atom : Expr) := atom.isAppOfArity ``Eq 3 && atom.getAppArgs[0]!.isConstOf ``Bool &&
    (hookCall? atom.appFn!.appArg!).isSome
  let scheme ← recursionScheme (withoutConversions code.body.getLambdaBody).getAppFn.constName
  pure (atoms.any isVerdict && !scheme.isEmpty) <&&> atoms.anyM fun atom => do
    let name := atom.getAppFn.constName
    let some body := recursiveBody? env name | return false
    return isOwn env name && !body.getUsedConstants.contains ``Exists && (← recursionScheme name) == scheme

end Veribench
