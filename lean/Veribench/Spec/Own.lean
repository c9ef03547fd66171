import Veribench.Run.Definition

/-! Looking inside the file's own declarations. -/

namespace Veribench
open Lean Meta Elab

/-- The body that Lean compiles for a recursive definition. -/
private def compiledBody? (env : Environment) (name : Name) : Option Expr :=
  ((env.find? (Compiler.mkUnsafeRecName name)).bind (·.value?)).map <| Expr.replace fun
    | .const called levels => (Compiler.isUnsafeRecName? called).map (mkConst · levels)
    | _ => none

/-- A recursive definition's body as its author wrote it, before Lean turned the recursion into a fixed point. -/
def recursiveBody? (env : Environment) (name : Name) : Option Expr :=
  (Structural.eqnInfoExt.find? env name).map (·.value) <|> (WF.eqnInfoExt.find? env name).map (·.value) <|>
    compiledBody? env name

/-- For a recursive definition, the body that runs. -/
def runningBody? (env : Environment) (name : Name) : Option Expr :=
  compiledBody? env name <|> recursiveBody? env name

/-- The body of one of the file's definitions that is neither recursive nor machinery for `match`. -/
def plainBody? (env : Environment) (name : Name) (levels : List Level) : Option Expr := do
  let .defnInfo info ← env.find? name | none
  guard <| isOwn env name && info.safety == .safe && (recursiveBody? env name).isNone && !isMatcherCore env name &&
    !isAuxRecursor env name && !isNoConfusion env name && !env.isProjectionFn name && !isCasesOnLike env name
  info.value.instantiateLevelParams info.levelParams levels

/-- Unfolds the file's plain definitions that `wanted` picks, and every `let`. -/
def unfoldOwn (term : Expr) (wanted : Name → Bool := fun _ => true) : MetaM Expr := do
  let env ← getEnv
  Core.transform term fun
    | .mdata _ inner => return .visit inner
    | .letE _ _ value body _ => return .visit (body.instantiate1 value)
    | term => do
      if term.isAppOfArity ``optParam 2 || term.isAppOfArity ``autoParam 2 then return .visit term.appFn!.appArg!
      if term.isHeadBetaTarget then return .visit term.headBeta
      let .const name levels := term.getAppFn | return .continue
      let some body := plainBody? env name levels | return .continue
      return if wanted name then .visit (body.beta term.getAppArgs) else .continue

/-- Lean's `hasAnyFVar` visits a shared part each time, which takes exponential time once `let`s are unfolded. -/
def _root_.Lean.Expr.usesAnyFVar (term : Expr) (wanted : FVarId → Bool) : Bool :=
  term.hasFVar && (term.find? fun part => part.isFVar && wanted part.fvarId!).isSome

def _root_.Lean.Expr.usesFVar (term : Expr) (id : FVarId) : Bool := term.usesAnyFVar (· == id)

def isPredicate (env : Environment) (name : Name) : Bool :=
  (env.find? name).any (·.type.getForallBody.isProp)

/-- The constants that a declaration's meaning depends on. A theorem's proof is not among them. -/
def meaningOf (env : Environment) (name : Name) : Array Name :=
  match env.find? name with
  | some (.inductInfo info) => info.ctors.toArray
  | some (.thmInfo info) => info.type.getUsedConstants
  | some info =>
    let body := recursiveBody? env name <|> info.value? (allowOpaque := true)
    info.type.getUsedConstants ++ body.elim #[] (·.getUsedConstants)
  | none => #[]

/-- The file's own constants that these reach, without looking inside those that `stop` picks. -/
partial def reachedFrom (env : Environment) (names : Array Name) (stop : Name → Bool := fun _ => false) : NameSet :=
  names.foldl visit {}
where visit (seen : NameSet) (name : Name) : NameSet :=
  if seen.contains name || !isOwn env name then seen
  else if stop name then seen.insert name
  else (meaningOf env name).foldl visit (seen.insert name)

/-- Numbers declarations so that those equal up to their names, even from two files, get the same number. -/
structure Identities where
  numbers : Std.HashMap Expr Nat := {}
  known : Std.HashMap Name Expr := {}
  deriving Inhabited

partial def identityOf (find : Name → Option ConstantInfo) (name : Name) : StateM Identities Expr := do
  if let some known := (← get).known[name]? then return known
  let some info := find name | return mkConst name
  if let .ctorInfo constructor := info then
    return mkApp (← identityOf find constructor.induct) (mkRawNatLit constructor.cidx)
  modify fun state => { state with known := state.known.insert name (mkConst `self) }
  let parts : Array Expr := match info with
    | .inductInfo type => #[mkConst `inductive] ++ type.ctors.toArray.filterMap fun ctor => (find ctor).map (·.type)
    | .defnInfo definition => #[definition.value]
    | .thmInfo _ | .recInfo _ => #[]
    | _ => #[mkStrLit name.toString]
  let content ← anonymous (mkAppN info.type parts)
  modifyGet fun state =>
    let number := state.numbers.getD content state.numbers.size
    let identity := mkConst (.num `identity number)
    (identity, { numbers := state.numbers.insert content number, known := state.known.insert name identity })
where anonymous (term : Expr) : StateM Identities Expr := do
  let mut renamed : Std.HashMap Name Expr := {}
  for used in term.getUsedConstants do
    if (find used).isSome then renamed := renamed.insert used (← identityOf find used)
  let rec strip (term : Expr) : Expr := term.replace fun
    | .const name _ => renamed[name]?
    | .mdata _ inner => strip inner
    | .proj _ index inner => Expr.proj .anonymous index (strip inner)
    | _ => none
  return strip term

def findOwn (env : Environment) (name : Name) : Option ConstantInfo := if isOwn env name then env.find? name else none

end Veribench
