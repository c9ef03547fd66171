import Veribench.Spec.Code
import Veribench.Spec.Literals

/-!
What a clause's form shows: that it repeats the code, or equates two versions of it.
`Search/Copies.lean` goes on to look at what its terms compute.
-/

namespace Veribench
open Lean Meta

partial def atomsOf (claim : Expr) : MetaM (Array Expr) := do
  match claim with
  | .forallE _ domain body _ => return (← atomsOf domain) ++ (← atomsOf body)
  | .lam _ _ body _ => atomsOf body
  | _ =>
    if let some matcher ← matchMatcherApp? claim then return #[claim] ++ (← matcher.alts.flatMapM atomsOf)
    if [``And, ``Or, ``Not, ``Exists].contains claim.getAppFn.constName then claim.getAppArgs.flatMapM atomsOf
    else return #[claim]

/-- `x :: xs`, `n + 1`, `n / 10` and the like: one round away from a variable. -/
private def isOneRound (arg : Expr) : Bool :=
  let name := arg.getAppFn.constName
  [``List.cons, ``Nat.succ, ``List.concat, ``Array.push, ``String.push, ``List.tail, ``List.drop, ``List.dropLast,
    ``HMod.hMod, ``HDiv.hDiv, ``Int.fmod, ``Int.tmod].contains name ||
  ([``HAdd.hAdd, ``HSub.hSub].contains name && arg.appArg!.isAppOf ``OfNat.ofNat) ||
  (name == ``HAppend.hAppend && arg.appArg!.isAppOf ``List.cons)

private def isRecurrenceAtom (atom : Expr) (index : Nat) : Bool :=
  let calls := (hookCallsIn atom).filter (hookCall? · == index)
  calls.size ≥ 2 && calls.any (·.getAppArgs.any isOneRound)

/-- A term that is put in a structure or an instance only to be taken out again, stands for itself. -/
def withoutPacking (term : Expr) : CoreM Expr := Core.transform term (post := fun part => do
  let env ← getEnv
  let some { ctorName, numParams, i, .. } := env.getProjectionFnInfo? part.getAppFn.constName | return .continue
  let some packed := part.getAppArgs[numParams]?.filter (·.isAppOf ctorName) | return .continue
  let some field := packed.getAppArgs[numParams + i]? | return .continue
  return .visit (field.beta (part.getAppArgs.extract (numParams + 1))))

def unfoldClause (clause : Expr) : MetaM Expr := do
  let tested ← hookedDefinitions
  withoutPacking (← unfoldOwn clause fun name => !tested.any (·.2.name == name))

/-- Whether it equates a function's answer with its answer one round earlier. -/
def isRecurrence (unfolded : Expr) (index : Nat) : MetaM Bool :=
  return (← atomsOf unfolded).any fun atom => (atom.isAppOf ``Eq || atom.isAppOf ``Iff) && isRecurrenceAtom atom index

private def repeatsRound (unfolded : Expr) (index : Nat) (code : Code) : MetaM Bool := do
  (← atomsOf unfolded).anyM fun atom => pure (isRecurrenceAtom atom index) <&&> do
    let sketch ← outline atom fun part =>
      if hookCall? part == index then (if code.isRecursive then selfCall else blank) else none
    return code.rounds.any fun round =>
      if round.getAppFn == selfCall && round.getAppArgs.all (· == blank) then
        atom.isAppOf ``Eq && (sketch.getAppArgs.extract 1).all (·.getAppFn == selfCall)
      else containsTerm sketch round

/-- Whether it has the code's loops in it, or one of its rounds. -/
def sharesCode (unfolded : Expr) (index : Nat) (code : Code) : MetaM Bool := do
  unless code.hasLoop do return false
  -- A loop that is run on the answer checks it, as a checksum does; it does not compute it.
  let repeated := (← loopsIn unfolded false).filter fun loop =>
    !loop.call.getAppArgs.any fun arg => !arg.isLambda && (hookCallsIn arg).any (hookCall? · == index)
  let isRepeated (own : Loop) := repeated.any (·.outline == own.outline)
  return code.loops.all isRepeated || code.loops.any (fun own => !own.inCondition && isRepeated own) ||
    (← repeatsRound unfolded index code)

partial def withoutConversions (term : Expr) : Expr :=
  let conversions := [``Array.toList, ``List.toArray, ``String.toList, ``String.ofList, `String.mk, `String.data,
    ``Nat.cast, ``Int.ofNat, ``Int.toNat, ``Option.some, ``Except.ok, ``Except.toOption, ``Id.run]
  -- An instance of the file's own could compute anything.
  let isOwnCast := term.isAppOf ``Nat.cast && !term.getAppArgs.any (·.isConstOf ``instNatCastInt)
  if term.isApp && conversions.contains term.getAppFn.constName && !isOwnCast then
    withoutConversions term.appArg!
  else if term.isAppOfArity ``Eq 3 && term.appArg!.isConstOf ``true then withoutConversions term.appFn!.appArg!
  else term

/-- `x`, `x :: xs` or `n + k`, for `k` up to `reach`: a case of a definition by recursion. -/
private def isPattern (env : Environment) (reach : Nat) (arg : Expr) : Bool :=
  arg.isBVar || match arg.getAppFnArgs with
    | (``List.cons, #[_, head, tail]) => head.isBVar && tail.isBVar
    | (``HAdd.hAdd, #[_, _, _, _, base, step]) => base.isBVar && (evalInteger env step).any (· ≤ Int.ofNat reach)
    | _ => false

/-- Whether it is one of the code's own equations: as written, or any that gives an answer from the same calls. -/
def repeatsEquation (unfolded : Expr) (index : Nat) (code : Code) : MetaM Bool := do
  let env ← getEnv
  let defines (left right : Expr) : MetaM Bool := do
    let (call, calls) := (withoutConversions left, (hookCallsIn right).filter (hookCall? · == index))
    unless hookCall? call == index && call.getAppArgs.all (isPattern env calls.size) do return false
    calls.allM fun other => return code.selfCalls.contains (mkAppN selfCall (← other.getAppArgs.mapM (outline ·)))
  pure code.hasLoop <&&> (repeatsRound unfolded index code <||> do
    (← atomsOf unfolded).anyM fun atom => do
      unless (atom.isAppOfArity ``Eq 3 || atom.isAppOfArity ``Iff 2) && isRecurrenceAtom atom index do return false
      defines atom.appFn!.appArg! atom.appArg! <||> defines atom.appArg! atom.appFn!.appArg!)

/-- Whether the real code of a function under test is still behind it, where no hook could take its place. -/
def reachesCode (claim : Expr) : MetaM Bool := do
  let (env, tested) := (← getEnv, ← hookedDefinitions)
  let isTested (name : Name) := tested.any (·.2.name == name)
  let isSealed (name : Name) : Bool := (hookIndex? name).isNone && match env.find? name with
    | some (.opaqueInfo _) => true
    | some (.inductInfo _) => !isPredicate env name
    | _ => false
  let reached := reachedFrom env claim.getUsedConstants fun name =>
    isTested name || (hookIndex? name).isSome || (env.find? name).any (·.isTheorem)
  pure (claim.getUsedConstants.any isTested) <||> (reached.toArray.filter isSealed).anyM (mentionsHook <| mkConst ·)

/-- The two versions of one entry function that a clause equates, on all inputs that its hypotheses allow. -/
def equatedVersions (clause : Expr) : MetaM (Option (Nat × Nat)) :=
  forallTelescope clause fun _ conclusion => OptionT.run do
    guard (conclusion.isAppOfArity ``Eq 3 || conclusion.isAppOfArity ``Iff 2)
    let side (term : Expr) : OptionT MetaM (Nat × Array Expr) := do
      let some index := hookCall? (withoutConversions term) | failure
      let args := (← dataArguments index (withoutConversions term)).map withoutConversions
      guard (args.all (·.isFVar) && (distinct args).size == args.size)
      return (index, args)
    let ((left, leftArgs), (right, rightArgs)) := (← side conclusion.appFn!.appArg!, ← side conclusion.appArg!)
    guard (left != right && (← entryOf left) == (← entryOf right) && leftArgs.all rightArgs.contains)
    return (left, right)

/-- "Whatever meets these conditions is the answer", said of a value or of a whole function. -/
def statesUniqueness (clause : Expr) : MetaM Bool :=
  forallTelescope clause fun params conclusion => do
    unless conclusion.isAppOfArity ``Eq 3 || conclusion.isAppOfArity ``List.Perm 3 do return false
    let hypotheses ← (← params.filterM (isProof ·)).mapM (inferType ·)
    let isRival (other call : Expr) := (hookCall? call).isSome && other.getAppFn.isFVar &&
      !other.getAppFn.occurs call && hypotheses.any other.getAppFn.occurs
    let (left, right) := (conclusion.appFn!.appArg!, conclusion.appArg!)
    pure (isRival left right || isRival right left) <&&> notM (hypotheses.anyM mentionsHook)

end Veribench
