import Veribench.Run.Marshal

/-!
The file's functions on data, and the answers that stand in for theirs while statements are evaluated.
-/

namespace Veribench
open Lean Meta

structure Definition where
  name : Name
  /-- The function, with the types and instances of a polymorphic one chosen. -/
  term : Expr
  /-- Per parameter of the constant: what was chosen for it. -/
  chosen : Array (Option Expr)
  /-- What its type variables became, if it has any. -/
  element : Option Expr
  /-- Per parameter of `term`: its shape, or `none` for a proof. -/
  params : Array (Option Field)
  result : ShapeId
  code : CodeId
  deriving Inhabited

def Definition.fields (definition : Definition) : Array Field := definition.params.filterMap id

unsafe def Definition.marshalArgs (definition : Definition) (args : Array Value) : OptionT IO (Array Obj) :=
  (definition.fields.zip args).mapM fun (field, value) => marshal field.shape value

/-- Type variables all become `element`. With `useDefaults`, it is read as a call that leaves out its optional arguments. -/
partial def Definition.read (info : ConstantInfo) (element : Expr) (useDefaults : Bool) : MetaM Definition :=
  go (mkConst info.name (info.levelParams.map fun _ => 0)) #[] #[]
where go (call : Expr) (chosen : Array (Option Expr)) (params : Array Expr) : MetaM Definition := do
  let type ← whnf (← inferType call)
  let .forallE name domain _ binder := type | do
    let fields ← params.mapM fun param => do
      if ← isProof param then return none
      let shownAs := (← param.fvarId!.getUserName).eraseMacroScopes.toString
      return some { name := shownAs, shape := ← signatureShapeOf (← inferType param) }
    let result ← signatureShapeOf type
    return {
      name := info.name, term := ← mkLambdaFVars params call, chosen, params := fields, result
      element := if chosen.contains (some element) then element else none, code := ← checkedCall params call }
  if domain.isSort then
    guard (← isDefEq domain (mkSort 1))
    go (.app call element) (chosen.push element) params
  else if binder.isInstImplicit then
    let found ← synthInstance domain
    go (.app call found) (chosen.push found) params
  else if let (true, some value) := (useDefaults, domain.getOptParamDefault?) then
    -- A default that depends on other arguments matches no call in a statement.
    go (.app call value) (chosen.push (if value.hasFVar then mkConst ``True.intro else value)) params
  else
    withLocalDeclD name domain.cleanupAnnotations fun param =>
      go (.app call param) (chosen.push none) (params.push param)

initialize definitions : IO.Ref (Array Definition) ← IO.mkRef #[]

structure Call where
  definition : Nat
  args : Array Value
  /-- The shapes in its result that are to be given as handles. -/
  kept : Option (Array ShapeId) := none
  deriving BEq, Hashable, FromJson, ToJson, Inhabited

inductive Answer where
  | value (value : Value)
  | panic (value : Value)
  /-- The argument types, or a proof that the function asks for, rule this input out. -/
  | excluded
  | unfinished
  | «noncomputable»
  deriving Inhabited

instance : ToJson Answer where
  toJson
    | .value value => Json.mkObj [("value", toJson value)]
    | .panic _ => "panic"
    | .excluded => "excluded"
    | .unfinished => "unfinished"
    | .noncomputable => "noncomputable"

/-- A global is never updated in place, so those that grow are persistent maps and lists. -/
private initialize ownAnswers : IO.Ref (PersistentHashMap Call Answer) ← IO.mkRef {}
private initialize panicked : IO.Ref Bool ← IO.mkRef false

/-- The steps that the file's own code has taken, for whoever pays for them. -/
initialize ownSteps : IO.Ref Nat ← IO.mkRef 0

/-- A panic prints to Lean's standard error and carries on. -/
def watchPanics : IO Unit := do
  let note (text : String) : IO Unit :=
    if text.startsWith "PANIC" || text.startsWith "Error" then panicked.set true else pure ()
  discard <| IO.setStderr { ← IO.getStderr with putStr := note, write := fun _ => pure () }

/-- What the file's own code gives. Running out of `fuel` throws. -/
unsafe def runOwn (call : Call) (fuel : UInt64) : IO Answer := do
  let definition := (← definitions.get)[call.definition]!
  unless ← isRunnable definition.code do return .noncomputable
  let callersFuel ← setFuel fuel
  panicked.set false
  let answer ← OptionT.run do
    let args ← definition.marshalArgs call.args
    let result : Option Obj := unsafeCast (← OptionT.mk (runCode definition.code args))
    let value ← unmarshal definition.result (← OptionT.mk (pure result)) (call.kept.getD #[])
    return if ← panicked.get then .panic value else .value value
  let left ← setFuel callersFuel
  ownSteps.modify (· + (fuel - left).toNat)
  return answer.getD .excluded

/-- Remembers each answer. Running out of `fuel` throws once, and is remembered too, unless the call is a retry. -/
unsafe def ownAnswer (call : Call) (fuel : UInt64) (isRetry := false) : IO Answer := do
  if let some known := (← ownAnswers.get).find? call then
    unless isRetry && known matches .unfinished do return known
  ownAnswers.modify (·.insert call .unfinished)
  let answer ← runOwn call fuel
  ownAnswers.modify (·.insert call answer)
  return answer

/-- A wrong program: the answers in which it may differ from the correct behaviour. -/
structure Program where
  answers : Std.HashMap Call Value := {}
  /-- The definitions on which it may differ anywhere, so that the host must supply each answer. -/
  everywhere : Array Nat := #[]
  /-- The calls of those that it is known to answer correctly. -/
  own : Std.HashSet Call := {}
  /-- Its answers are left open wherever this call's function has a larger input than here. -/
  openAbove : Option Call := none
  deriving Inhabited

/-- The Python's answers, where the file's own differ. -/
initialize corrections : IO.Ref (Std.HashMap Call Value) ← IO.mkRef {}
initialize currentProgram : IO.Ref Program ← IO.mkRef {}
/-- Set when a term used an answer that is not known; its value then means nothing. -/
initialize answerUnknown : IO.Ref Bool ← IO.mkRef false
/-- The calls that statements made and the current program had no answer to. -/
initialize askedCalls : IO.Ref (List Call) ← IO.mkRef []

def Call.inputWeight (call : Call) : Nat := call.args.foldl (· + ·.weight) 0

/-- Of the input or of its answer, since a search may range over either. -/
def Call.weight (call : Call) : IO Nat := do
  let answer := match (← corrections.get)[call]?, (← ownAnswers.get).find? call with
    | some value, _ | _, some (.value value) => value.weight
    | _, _ => 0
  return max answer call.inputWeight

unsafe def correctAnswer (call : Call) : IO (Option Value) := do
  if let some value := (← corrections.get)[call]? then return value
  match ← ownAnswer call 50000 with
  | .value value | .panic value => return value
  | _ => return none

private unsafe def answerHook (index : Nat) (objects : Array Obj) : IO Obj := do
  let definition := (← definitions.get)[index]!
  let data := (definition.params.zip objects).filterMap fun (param, object) => param.map (·.shape, object)
  let answer ← OptionT.run do
    let call : Call := { definition := index, args := ← data.mapM fun (shape, object) => unmarshal shape object }
    let program ← currentProgram.get
    if let some value := program.answers[call]? then return ← marshal definition.result value
    if program.openAbove.any fun last => last.definition == index && last.inputWeight < call.inputWeight then
      answerUnknown.set true
    -- A wrong program must answer alike for equal functions, and which are equal cannot be seen.
    if call.args.any (·.holdsFunction) then
      let mayBeWrong (wrong : Call) := wrong.definition == index && wrong.args.isEqv call.args Value.mayEqual
      if program.answers.any fun wrong _ => mayBeWrong wrong then answerUnknown.set true
    unless program.own.contains call do
      askedCalls.modify (call :: ·)
      if program.everywhere.contains index then answerUnknown.set true
    marshal definition.result (← OptionT.mk (correctAnswer call))
  if let some object := answer then return object
  -- There is no value to return, so the evaluation is abandoned the one way that it can be.
  discard (setFuel 0)
  return (← runCode definition.code (data.map (·.2))).getD (toObj ())

/-- What statements call in place of definition `index`. -/
@[export l_veribenchHook___boxed]
private unsafe def hook (_type : Obj) (index : Nat) : Obj :=
  unsafeBaseIO do return curried (← definitions.get)[index]!.params.size #[] (answerHook index)

def hookName (index : Nat) : Name := .str `veribenchHooks s!"h{index}"

def hookIndex? : Name → Option Nat
  | .str `veribenchHooks word => (word.drop 1).toNat?
  | _ => none

def addHooks (indexes : Array Nat) : MetaM Unit := do
  let type := .forallE `type (mkSort 1) (.forallE `index (mkConst ``Nat) (.bvar 1) .default) .default
  addUnchecked (.axiomDecl { name := `veribenchHook, levelParams := [], type, isUnsafe := false })
  setEnv (← ofExcept (externAttr.setParam (← getEnv) `veribenchHook { entries := [.opaque] }))
  compileDecls #[`veribenchHook]
  for index in indexes do
    let type ← inferType (← definitions.get)[index]!.term
    let value := mkApp2 (mkConst `veribenchHook) type (mkRawNatLit index)
    addUnchecked (.opaqueDecl { name := hookName index, levelParams := [], type, value, isUnsafe := false })
  compileDecls (indexes.map hookName)

end Veribench
