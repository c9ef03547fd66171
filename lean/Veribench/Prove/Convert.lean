import Veribench.Prove.Primitives

/-!
Writes the host's conversions between two representations as terms. A conversion is total. Beside it go the conditions
under which it loses nothing, such as `0 ≤ n` for `Int.toNat n`, and a goal includes them.
-/

namespace Veribench.Prove
open Lean Meta

inductive Source where
  | «variable» (id : Nat)
  | field (index : Nat) (of : Source)
  /-- Of a sequence that stands for a tuple or a character. -/
  | item (index length : Nat) (of : Source)
  deriving FromJson, Inhabited

inductive Operator | plus | minus | times | over | modulo
  deriving FromJson

private def Operator.apply : Operator → Expr → Expr → Expr
  | .plus => mkIntAdd | .minus => mkIntSub | .times => mkIntMul | .over => mkIntDiv | .modulo => mkIntMod

/-- Makes a value of the type that its place asks for. -/
inductive Conversion where
  | number (of : Source)
  | literal (digits : String)
  | each (of : Source) («variable» : Nat) (body : Conversion) (distinct : Option Distinct)
  | list (items : Array Conversion)
  /-- Fields that are not given do not matter. -/
  | make (tag : Nat) (fields : Array Conversion)
  | cases (of : Source) (branches : Array (Array Nat × Conversion))
  | ifEqual (of : Source) (constant yes no : Conversion)
  /-- An index into the converters. -/
  | apply (converter : Nat) (of : Source)
  | same (of : Source)
  /-- Calls the function that stands for an entry, and goes on with its result in `variable`. -/
  | call (entry : Nat) (arguments : Array Conversion) («variable» : Nat) (body : Conversion)
  /--
  A step whose conditions fail leaves the state as it was, as a call that Lean cannot make does in fidelity.
  The conditions of `last` must hold of the last call. Its value is not used.
  -/
  | fold (of : Source) (item state : Nat) (start step last : Conversion)
  /-- On integers, as is the next. -/
  | arithmetic (operator : Operator) (left right : Conversion)
  /-- `body`, on the condition that `small ≤ large`. -/
  | atMost (small large body : Conversion)
  /-- The value has no counterpart. -/
  | impossible
  deriving FromJson, Inhabited

structure Converter where
  «variable» : Nat
  body : Conversion
  /-- Both sides read their types alike, so between equal types there is nothing to do. -/
  isAlike : Bool
  deriving FromJson, Inhabited

/-- A converter with its two types. -/
private abbrev Key := Nat × Expr × Expr

structure ConvertContext where
  converters : Array Converter
  /-- Per entry, the unknown function, if the submission has a definition for it. -/
  functions : Array (Option Expr)
  /-- Where converters between the files' own types are defined. -/
  «namespace» : Name
  /-- Each such converter's function, and its condition if it has one. -/
  defined : IO.Ref (Std.HashMap Key (Expr × Option Expr))
  variables : Std.HashMap Nat Expr := {}
  /-- The fields of the values that a `match` has taken apart. -/
  fields : Std.HashMap Expr (Array Expr) := {}

def ConvertContext.unknowns (context : ConvertContext) : Array Expr := context.functions.reduceOption

/-- The conditions so far. One that a term needs a proof of is a metavariable for that proof. -/
abbrev ConvertM := ReaderT ConvertContext (StateRefT (Array Expr) MetaM)

private def require (conditions : Array Expr) : ConvertM Unit :=
  modify fun known => known ++ conditions.filter (!known.contains ·)

private def assume (claim : Expr) : ConvertM Expr := do
  let proof ← mkFreshExprMVar claim.headBeta .syntheticOpaque `h
  require #[proof]
  return proof

/-- The value that `action` makes, with a test for each proof that it assumed, and all its conditions. -/
def withConditions (type : Expr) (action : ConvertM Expr) (context : ConvertContext) : MetaM (Expr × Expr) := do
  let (value, conditions) ← (action.run context).run #[]
  conditions.foldrM (init := (value, mkConst ``True)) fun condition (value, rest) => do
    let both (claim : Expr) := if rest.isTrue then claim else mkAnd claim rest
    unless condition.isMVar do return (value, both condition)
    let claim ← inferType condition
    let given (body : Expr) := Expr.lam `h claim (body.abstract #[condition]) .default
    let tested := mkApp5 (mkConst ``dite [← getLevel type]) type claim (← decisionOf claim) (given value)
      (.lam `h (mkNot claim) (← anyValue type) .default)
    return (tested, if (given rest).bindingBody!.hasLooseBVars then mkApp2 (mkConst ``Exists [0]) claim (given rest) else both claim)

private def ConvertContext.bind (context : ConvertContext) (ids : Array Nat) (values : Array Expr) : ConvertContext :=
  { context with variables := context.variables.insertMany (ids.zip values) }

private partial def Source.read : Source → ConvertM Expr
  | .variable id => return (← MonadReader.read).variables[id]!
  | .field index of => do
    let whole ← carried (← of.read)
    (← MonadReader.read).fields[whole]?.elim (liftM (fieldOf whole index)) (pure ·[index]!)
  | .item index length of => do
    let items ← itemsOf (← carried (← of.read))
    require #[mkNatEq (← mkAppM ``List.length #[items]) (mkNatLit length)]
    mkAppM ``List.getD #[items, mkNatLit index, ← anyValue (← whnf (← inferType items)).appArg!]

private def Number.convert (number : Number) (type : Expr) : ConvertM Expr := do
  let (value, conditions) ← number.to type
  require (number.conditions ++ conditions)
  return value

private def byCases (source expected : Expr) (branch : Nat → Array Expr → ConvertM Expr) : ConvertM Expr := do
  let (context, conditions) := (← read, ← IO.mkRef #[])
  let value ← matchOn source expected fun tag fields => do
    let (value, condition) ← withConditions expected (branch tag fields) context
    conditions.modify (·.push (condition.abstract fields))
    return value
  let conditions ← conditions.get
  unless conditions.all (·.isTrue) do
    require #[← matchOn source (mkSort 0) fun tag fields => pure (conditions[tag]!.instantiateRev fields)]
  return value

/-- Defines the value as a function of the unknowns that it uses, and applies that to them. -/
def defineOver (unknowns : Array Expr) (name : Name) (value : Expr) : MetaM Expr := do
  let value ← instantiateMVars value
  let used := unknowns.filter (value.usesFVar ·.fvarId!)
  let function ← mkLambdaFVars used value
  if function.hasFVar then throwError "types that hold each other are not converted"
  return mkAppN (← define name function) used

/-- Defines a function that calls itself as `self`, and leaves it to Lean to see that it ends. -/
private def defineRecursive (name : Name) (self value : Expr) : MetaM Expr := do
  let declName := unusedName (← getEnv) name
  let definition : Elab.PreDefinition :=
    { ref := .missing, kind := .def, levelParams := [], modifiers := { computeKind := .noncomputable }, declName
      binders := .missing, type := ← inferType self, value := value.replaceFVar self (mkConst declName), termination := .none }
  discard <| (Elab.addPreDefinitions ({}, {}) #[definition]).run
  unless ((← getEnv).find? declName).any (fun info => info.isDefinition && !info.isUnsafe) do
    throwError "the conversion {name} is not seen to end"
  return mkConst declName

mutual
/-- Applies a function or a constructor to converted arguments, and assumes the proofs that it asks for. -/
partial def applyConverted (function : Expr) (arguments : List Conversion) : ConvertM Expr := do
  let .forallE _ domain .. ← whnf (← inferType function) | return function
  let domain := domain.cleanupAnnotations
  if ← isProp domain then applyConverted (.app function (← assume domain)) arguments else
  let argument ← arguments.head?.elim (liftM (anyValue domain)) (convert · domain)
  applyConverted (.app function argument) arguments.tail

partial def convert (conversion : Conversion) (expected : Expr) : ConvertM Expr := withIncRecDepth do
  let type ← whnf expected
  let context ← read
  if let .apply id of := conversion then return ← applyConverter id (← of.read) expected
  if let .same of := conversion then return ← of.read
  if type.hasFVar && [``Fin, ``Subtype, ``Vector].contains type.getAppFn.constName then
    return ← applyConverted (← constructorsOf type)[0]! [conversion]
  match conversion with
  | .number of => (← Number.of (← carried (← of.read))).convert type
  | .literal digits => (Number.literal digits.toInt!).convert type
  | .list items =>
    let itemType ← itemTypeOf type
    sequenceOf (← mkListLit itemType (← items.toList.mapM (convert · itemType))) type
  | .each of id body distinct =>
    let source ← carried (← of.read)
    let (items, itemType) := (← itemsOf source, ← itemTypeOf type)
    let converted ← withLocalDeclD `x (← whnf (← inferType items)).appArg! fun x => do
      let (value, condition) ← withConditions itemType (convert body itemType) (context.bind #[id] #[x])
      unless condition.isTrue do require #[← forallIn items x condition]
      if value == x then pure items else mkAppM ``List.map #[(← mkLambdaFVars #[x] value).eta, items]
    -- A hash table would drop repeats without a word.
    if isCollection type then require (← distinct.toArray.mapM (·.claim items))
    sequenceOf converted type
  | .make tag fields => applyConverted (← constructorsOf type)[tag]! fields.toList
  | .cases of branches =>
    let source ← carried (← of.read)
    if let (#[(_, .make 0 #[]), (#[id], .make 1 #[inner])], some item, some itemType) :=
        (branches, (← whnf (← inferType source)).app1? ``Option, type.app1? ``Option) then
      if !itemType.hasFVar then
        return ← withLocalDeclD `x item fun x => do
          let (value, condition) ← withConditions itemType (convert inner itemType) (context.bind #[id] #[x])
          unless condition.isTrue do require #[← mkForallFVars #[x] (implies #[← mkEq source (← mkSome item x)] condition)]
          if value == x then pure source else mkAppM ``Option.map #[(← mkLambdaFVars #[x] value).eta, source]
    byCases source expected fun tag fields =>
      let (ids, body) := branches[tag]?.getD (#[], .impossible)
      withReader (·.bind ids fields) (convert body expected)
  | .ifEqual of constant whenEqual otherwise =>
    let source ← carried (← of.read)
    let sourceType ← inferType source
    let (constant, fits) ← withConditions sourceType (convert constant sourceType) context
    unless fits.isTrue do return ← convert otherwise expected
    let test ← mkEq source constant
    let decision ← decisionOf test
    let choose (type yes no : Expr) : MetaM Expr := return mkApp5 (mkConst ``ite [← getLevel type]) type test decision yes no
    let (yes, yesFits) ← withConditions expected (convert whenEqual expected) context
    let (no, noFits) ← withConditions expected (convert otherwise expected) context
    unless yesFits.isTrue && noFits.isTrue do require #[← choose (mkSort 0) yesFits noFits]
    choose expected yes no
  | .call entry arguments id body =>
    let some function := context.functions[entry]?.join | throwError "no definition stands for a method"
    let result ← applyConverted function arguments.toList
    withReader (·.bind #[id] #[result]) (convert body expected)
  | .fold of item state start step last =>
    let items ← itemsOf (← carried (← of.read))
    let listType ← whnf (← inferType items)
    let next ← withLocalDeclD `s expected fun s => do withLocalDeclD `call listType.appArg! fun call => do
      let (value, condition) ← withConditions expected (convert step expected) (context.bind #[item, state] #[call, s])
      let guarded := mkApp5 (mkConst ``ite [← getLevel expected]) expected condition (← decisionOf condition) value s
      mkLambdaFVars #[s, call] (if condition.isTrue then value else guarded)
    let (next, start) := (← defineOver context.unknowns (context.namespace.str "step") next, ← convert start expected)
    let replay (calls : Expr) := mkAppM ``List.foldl #[next, start, calls]
    withLocalDeclD `before listType fun before => withLocalDeclD `call listType.appArg! fun call => do
      let (_, condition) ← withConditions expected (convert last expected) (context.bind #[item, state] #[call, ← replay before])
      unless condition.isTrue do
        let isLast ← mkEq items (← withLastItem before call)
        require #[← mkForallFVars #[before, call] (implies #[isLast] condition)]
    replay items
  | .arithmetic operator left right =>
    Number.convert { term := operator.apply (← convert left Int.mkType) (← convert right Int.mkType), isNat := false } type
  | .atMost small large body =>
    require #[mkIntLE (← convert small Int.mkType) (← convert large Int.mkType)]
    convert body expected
  | _ => require #[mkConst ``False]; anyValue expected

/-- A converter from one of the files' own types gets a name, so that it can call itself and lemmas can speak of it. -/
partial def applyConverter (id : Nat) (source expected : Expr) : ConvertM Expr := do
  let context ← read
  let converter := context.converters[id]!
  let (sourceType, type) := (← whnf (← inferType source), ← whnf expected)
  if ← pure converter.isAlike <&&> isDefEq sourceType type then return source
  let env ← getEnv
  -- Lean sees a recursion end only through a `match`, not through a structure's projections.
  let needsMatch := match findOwn env sourceType.getAppFn.constName with
    | some (.inductInfo info) => info.numCtors == 1 && (info.isRec || !isStructure env info.name)
    | _ => false
  let body (source : Expr) : ConvertM Expr := withReader (·.bind #[converter.variable] #[source]) <|
    if !needsMatch then convert converter.body expected else byCases source expected fun _ fields =>
      withReader (fun (context : ConvertContext) => { context with fields := context.fields.insert source fields })
        (convert converter.body expected)
  unless isOwn env sourceType.getAppFn.constName && !sourceType.hasFVar && !type.hasFVar do return ← body source
  let key : Key := (id, sourceType, type)
  unless (← context.defined.get).contains key do
    let name := context.namespace.str s!"to{(privateToUserName type.getAppFn.constName).getString!}"
    withLocalDeclD `convert (← mkArrow sourceType expected) fun self => do
    withLocalDeclD `fits (← mkArrow sourceType (mkSort 0)) fun selfFits =>
    withLocalDeclD `x sourceType fun x => do
      let attempt (fits : Option Expr) : MetaM (Expr × Expr) := do
        context.defined.modify (·.insert key (self, fits))
        withConditions expected (body x) context
      let (value, condition) ← attempt none
      let (value, condition) ← if condition.isTrue then pure (value, condition) else attempt selfFits
      let declare (name : Name) (self body : Expr) : MetaM Expr := do
        let function ← instantiateMVars (← mkLambdaFVars #[x] body)
        if !function.usesFVar self.fvarId! then return ← defineOver context.unknowns name function
        if function.usesAnyFVar (· != self.fvarId!) then throwError "types that hold each other are not converted"
        defineRecursive name self function
      let function ← declare name self value
      let fits ← if condition.isTrue then pure none else
        some <$> declare (function.getAppFn.constName ++ `Fits) selfFits (condition.replaceFVar self function)
      context.defined.modify (·.insert key (function, fits))
  let (function, fits) := (← context.defined.get)[key]!
  require (fits.toArray.map (.app · source))
  return .app function source
end

end Veribench.Prove
