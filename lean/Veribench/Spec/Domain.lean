import Veribench.Spec.Abstract
import Veribench.Spec.Formula
import Veribench.Spec.Literals

/-! Reads from a variable's conditions which of its values need trying, so that a quantifier can often be decided. -/

namespace Veribench
open Lean Meta

/-- A `Domain` whose terms are not compiled yet. -/
inductive Hint where
  | part (source : Expr) (path : List Step)
  | root (left right : Expr) (complete : Bool)
  | lower (bound : Expr) (offset : Int)
  | upper (bound : Expr) (offset : Int)
  /-- A comparison in which the variable stands inside a term that grows with it. -/
  | halfLine (comparison : Expr) (isUpper : Bool)
  | keys (containers indexed : Array Expr)

def isSizeOfVariable (term : Expr) : Bool :=
  [``List.length, ``Array.size, ``String.length, ``ByteArray.size].contains term.getAppFn.constName &&
    term.isApp && term.appArg!.isFVar

/-- It points at a variable or its size, and so has no room to hide an exception in. -/
def Hint.isPlain : Hint → Bool
  | .part term _ | .lower term _ | .upper term _ => term.isFVar || isSizeOfVariable term
  | _ => false

/-- Notation means what it usually does only under the library's own instances. -/
def isStandard (application : Expr) : MetaM Bool := do
  let env ← getEnv
  let info ← getFunInfoNArgs application.getAppFn application.getAppNumArgs
  return (application.getAppArgs.zip info.paramInfo).all fun (arg, param) =>
    !param.binderInfo.isInstImplicit || (arg.find? fun part =>
      part.isLambda || (part.isConst &&
        (env.isConstructor part.constName || (isOwn env part.constName && isInstanceCore env part.constName)))).isNone

/-- Where a condition only keeps the size of a variable below a constant: that constant. -/
def sizeLimitOf (condition : Expr) : MetaM (Option Int) := do
  let limit (size bound : Expr) (gap : Int) : MetaM (Option Int) := do
    unless isSizeOfVariable size && (← isStandard condition) do return none
    return (evalInteger (← getEnv) bound).map (· + gap)
  match_expr condition with
  | LT.lt _ _ size bound => limit size bound 0
  | LE.le _ _ size bound => limit size bound 1
  | _ => return none

/-- The way from a value that matches `pattern` down to the part that `wanted` stands for. -/
private partial def pathTo (wanted : FVarId) (pattern : Expr) : OptionT MetaM (List Step) := do
  guard (pattern.usesFVar wanted)
  if pattern.isFVar then return []
  let within (step : Step) (part : Expr) := (step :: ·) <$> pathTo wanted part
  match_expr pattern with
  | List.cons _ head tail => within .head head <|> within .tail tail
  | HAppend.hAppend _ _ _ _ front back => guard (← isStandard pattern); within .prefix front <|> within .suffix back
  | List.replicate _ count _ => within .length count
  | Array.push _ front last => within .prefix front <|> within .element last
  | Nat.cast _ _ inner => guard (← isStandard pattern); pathTo wanted inner
  | _ =>
    let conversions :=
      [``Array.toList, ``List.toArray, ``String.toList, ``String.ofList, `String.mk, `String.data, ``Int.ofNat]
    if conversions.contains pattern.getAppFn.constName then return ← pathTo wanted pattern.appArg!
    let some (.ctorInfo info) := (← getEnv).find? pattern.getAppFn.constName | failure
    guard <| ((← (← passedShapeOf (← inferType pattern)).get).form matches .data _)
    let fields ← (pattern.getAppArgs.extract info.numParams).filterM (notM <| isProof ·)
    (Array.range fields.size).firstM fun index => within (.field info.cidx index) fields[index]!

/-- How an arithmetic term grows with a variable. -/
private inductive Growth | constant | linear | monotone | other
  deriving BEq

private partial def growthOf (wanted : FVarId) (term : Expr) (isNat : Bool) : MetaM Growth := do
  if !term.usesFVar wanted then return .constant
  if term.isFVar then return .linear
  unless term.isApp && (← isStandard term) do return .other
  let name := term.getAppFn.constName
  let last ← growthOf wanted term.appArg! isNat
  if name == ``Nat.cast || name == ``Nat.succ || (name == ``Neg.neg && last == .linear) then return last
  unless term.getAppNumArgs == 6 do return .other
  let first ← growthOf wanted term.appFn!.appArg! isNat
  if first == .other || last == .other then return .other
  let staysLinear := first != .monotone && last != .monotone
  let isTruncated := (← whnfD (← inferType term)).isConstOf ``Nat
  if name == ``HAdd.hAdd then return if staysLinear then .linear else .monotone
  if name == ``HSub.hSub then
    return if isTruncated && last == .constant then .monotone
      else if staysLinear && !isTruncated then .linear else .other
  if name == ``HMul.hMul && staysLinear && (first == .constant || last == .constant) then return .linear
  -- Over the integers, only a bare product or power is sure to grow with the variable's magnitude.
  let isBare (part : Expr) := part.isFVar || !part.usesFVar wanted
  if name == ``HMul.hMul || name == ``HPow.hPow then
    return if (isNat && isTruncated) || (isBare term.appArg! && isBare term.appFn!.appArg!) then .monotone else .other
  return if name == ``HDiv.hDiv && last == .constant then .monotone else .other

/-- In `Nat`, a sum is at least each of its terms, and a square at least its root. -/
private partial def isAtLeast (wanted : FVarId) (term : Expr) : MetaM Bool := do
  if term == .fvar wanted || term == .proj ``Fin 0 (.fvar wanted) then return true
  unless term.isApp && (← isStandard term) do return false
  match_expr term with
  | Nat.cast _ _ inner => isAtLeast wanted inner
  | Fin.val _ inner => isAtLeast wanted inner
  | Nat.succ inner => isAtLeast wanted inner
  | HAdd.hAdd type _ _ _ a b => pure (type.isConstOf ``Nat) <&&> (isAtLeast wanted a <||> isAtLeast wanted b)
  | HMul.hMul _ _ _ _ a b =>
    let isPositive (factor : Expr) := return (evalInteger (← getEnv) factor).any (· > 0)
    (pure (a == b) <||> isPositive a) <&&> isAtLeast wanted b <||> (isPositive b <&&> isAtLeast wanted a)
  | _ => return false

structure HintContext where
  wanted : FVarId
  /-- Whether a term can be evaluated already. -/
  isKnown : Expr → Bool

private def isInteger (term : Expr) : MetaM Bool :=
  return [``Nat, ``Int].contains (← whnfR (← inferType term)).constName

private def boundHints (context : HintContext) (small large : Expr) (strict : Bool) : MetaM (Array Hint) := do
  let gap : Int := if strict then 1 else 0
  unless ← isInteger small do return #[]
  if context.isKnown large && (← isAtLeast context.wanted small) then return #[.upper large (-gap)]
  if context.isKnown small && large == .fvar context.wanted then return #[.lower small gap]
  let wanted := Expr.fvar context.wanted
  unless (← isInteger wanted) && [small, large].all (context.isKnown <| ·.replaceFVar wanted (mkRawNatLit 0)) do
    return #[]
  let isNat (term : Expr) : MetaM Bool := return (← whnfR (← inferType term)).isConstOf ``Nat
  let growths ← [small, large].mapM fun side => do growthOf context.wanted side (← isNat wanted)
  let isMonotone := (← isNat small) && growths.contains .constant && !growths.contains .other
  unless isMonotone || growths.all ([Growth.constant, .linear].contains ·) do return #[]
  return #[.halfLine (← if strict then mkLt small large else mkLe small large) (small.usesFVar context.wanted)]

/-- Takes a known front or back off both sides of an equation between sequences, which leaves fewer cuts to try. -/
private partial def withoutKnownEnds (context : HintContext) (pattern value : Expr) : MetaM (Expr × Expr) := do
  let_expr HAppend.hAppend type backType _ _ front back := pattern | return (pattern, value)
  let conversions := [(``List, ``id, ``id), (``Array, ``Array.toList, ``List.toArray),
    (``String, ``String.toList, ``String.ofList)]
  let some (toList, ofList) := conversions.lookup (← whnfR type).getAppFn.constName | return (pattern, value)
  unless (← isDefEq type backType) && (← isStandard pattern) do return (pattern, value)
  let length (sequence : Expr) := do mkAppM ``List.length #[← mkAppM toList #[sequence]]
  let cut (rest : Expr) (how : Name) (count : Expr) := do
    withoutKnownEnds context rest (← mkAppM ofList #[← mkAppM how #[count, ← mkAppM toList #[value]]])
  if context.isKnown front then cut back ``List.drop (← length front)
  else if context.isKnown back then cut front ``List.take (mkNatSub (← length value) (← length back))
  else return (pattern, value)

/-- What an equation between sequences asks of its known side, whatever stands between the known ends of the other. -/
def endsTest (context : HintContext) (condition : Expr) : MetaM (Option Expr) := do
  let some (_, a, b) := condition.eq? | return none
  let (pattern, value) := if context.isKnown a then (b, a) else (a, b)
  unless context.isKnown value && pattern.usesFVar context.wanted do return none
  let (middle, cut) ← withoutKnownEnds context pattern value
  let filled := pattern.replace fun part => if part == middle then cut else none
  if middle != pattern && context.isKnown filled then mkEq filled value else return none

def equationHints (context : HintContext) (pattern value : Expr) : MetaM (Array Hint) := do
  unless context.isKnown value && pattern.usesFVar context.wanted do return #[]
  -- The file's own vocabulary may hide where the variable stands.
  let (pattern, value) ← withoutKnownEnds context (← unfoldOwn pattern) value
  if let some (some path) ← observing? (pathTo context.wanted pattern).run then return #[.part value path]
  unless (← isInteger pattern) && (← isInteger (.fvar context.wanted)) do return #[]
  if context.isKnown (pattern.replaceFVarId context.wanted (mkRawNatLit 0)) then
    let growth ← growthOf context.wanted pattern ((← whnfD (← context.wanted.getType)).isConstOf ``Nat)
    return #[.root pattern value (growth != .other)]
  if let (``HMul.hMul, #[_, _, _, _, a, b]) := pattern.getAppFnArgs then
    if [a, b].contains (.fvar context.wanted) && (← isStandard pattern) then return #[.part value [.divisor]]
  boundHints context pattern value false

partial def hintsFrom (context : HintContext) (condition : Expr) : MetaM (Array Hint) := do
  unless condition.isApp && condition.usesFVar context.wanted && (← isStandard condition) do return #[]
  let among (step : Step) (pattern source : Expr) : MetaM (Array Hint) := do
    unless context.isKnown source do return #[]
    let some shape ← observing? (do shapeOf (← inferType source)) | return #[]
    let shape ← shape.get
    let applies : Bool :=
      if step == .divisor then shape.form matches .int .. else shape.layout matches .like ``List | .like ``Array
    unless applies do return #[]
    let some (some path) ← observing? (pathTo context.wanted pattern).run | return #[]
    return #[.part source (if condition.isAppOf ``List.IsInfix then .suffix :: step :: path else step :: path)]
  let equal (a b : Expr) := return (← equationHints context a b) ++ (← equationHints context b a)
  let indexed (lookup value : Expr) : MetaM (Array Hint) := do
    let_expr GetElem?.getElem? type _ _ _ _ items index := lookup | return #[]
    let length := if type.isAppOf ``List then ``List.length else ``Array.size
    unless value.isAppOf ``Option.some && (type.isAppOf ``List || type.isAppOf ``Array) && (← isStandard lookup) do
      return #[]
    boundHints context index (← mkAppM length #[items]) true
  match_expr condition with
  | Eq _ a b =>
    if b.isConstOf ``true then
      match_expr a with
      | BEq.beq _ _ x y => if ← isStandard a then return ← equal x y
      | List.contains _ _ items item => if ← isStandard a then return ← among .element item items
      | _ => pure ()
    return (← equal a b) ++ (← indexed a b)
  | LT.lt _ _ a b => boundHints context a b true
  | LE.le _ _ a b => boundHints context a b false
  | GT.gt _ _ a b => boundHints context b a true
  | GE.ge _ _ a b => boundHints context b a false
  | Membership.mem _ type _ items item =>
    if type.isAppOf ``Option then equal (← mkAppM ``Option.some #[item]) items else among .element item items
  | List.Sublist _ part whole => among .sublist part whole
  | List.IsPrefix _ part whole => among .prefix part whole
  | List.IsInfix _ part whole => among .prefix part whole
  | List.IsSuffix _ part whole => among .suffix part whole
  | List.Perm _ a b => return (← among .permutation a b) ++ (← among .permutation b a)
  | Dvd.dvd _ _ divisor number => among .divisor divisor number
  | _ => return #[]

end Veribench
