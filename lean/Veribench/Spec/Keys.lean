import Veribench.Spec.Domain

/-!
Finds variables that are only counted, looked up, compared for equality or used as a position, as `c` is in
`∀ c, a.count c = b.count c`. All the values that the containers lack behave alike, so one stands for them all.
-/

namespace Veribench
open Lean Meta

/-- With the places of the key and of its container, counted from the last argument. -/
private def lookups : List (Name × Nat × Nat) :=
  [``List.count, ``Array.count, ``List.elem, ``List.idxOf, ``List.idxOf?, ``List.lookup].map (·, 1, 0) ++
  [``List.contains, ``Array.contains, ``Membership.mem, ``GetElem?.getElem?, ``GetElem?.getElem!,
    `Std.HashMap.get?, `Std.HashMap.contains, `Std.HashSet.contains].map (·, 0, 1) ++
  [``List.getD, ``Array.getD, `Std.HashMap.getD].map (·, 1, 2)

private def byPosition : List Name := [``GetElem?.getElem?, ``GetElem?.getElem!, ``List.getD, ``Array.getD]
private def equalities : List Name := [``Eq, ``Ne, ``BEq.beq, ``bne]
private def scans : List Name := [``List.filter, ``List.countP, ``List.find?, ``List.any, ``List.all]

/-- The item that a scan's test is given, or a component of it. -/
private partial def isItem (term : Expr) : Bool :=
  match term with
  | .bvar 0 => true
  | .proj _ _ inner => isItem inner
  | _ => (term.isAppOfArity ``Prod.fst 3 || term.isAppOfArity ``Prod.snd 3) && isItem term.appArg!

/-- Where the key counts items or digits, of which there are only so many: a list that is no shorter. -/
private def countedBy (key term : Expr) : OptionT MetaM Expr := do
  let env ← getEnv
  let isNat (part : Expr) : MetaM Bool := return (← whnfR (← inferType part)).isConstOf ``Nat
  let requireKey (count : Expr) : OptionT MetaM Unit := do
    let_expr HAdd.hAdd _ _ _ _ start step := count | guard (count == key)
    guard (start == key && (evalInteger env step).isSome && (← isStandard count))
  let bitsOf (number count : Expr) : OptionT MetaM Expr := do
    requireKey count
    guard (← pure (!number.hasLooseBVars) <&&> isNat number <&&> isStandard term)
    return mkApp (mkConst ``List.range) (mkApp (mkConst ``Nat.succ) (mkApp (mkConst ``Nat.log2) number))
  let digitsOf (number power : Expr) : OptionT MetaM Expr := do
    let_expr HPow.hPow _ _ _ _ base count := power | failure
    guard ((evalInteger env base).any (· ≥ 2) && (← isStandard power))
    bitsOf number count
  guard (← isNat key)
  match_expr term with
  | List.take _ count items => requireKey count; return items
  | List.drop _ count items => requireKey count; return items
  | HDiv.hDiv _ _ _ _ number power => digitsOf number power
  | HMod.hMod _ _ _ _ number power => digitsOf number power
  | HShiftRight.hShiftRight _ _ _ _ number count => bitsOf number count
  | Nat.testBit number count => bitsOf number count
  | _ => failure

/-- The containers, each with whether the key is a position in it. Fails on any other use. `scanned` is the list whose test `term` is part of. -/
private partial def usesOf (context : HintContext) (term : Expr) (scanned : Option Expr) :
    OptionT MetaM (Array (Expr × Bool)) := do
  let key := Expr.fvar context.wanted
  unless term.usesFVar context.wanted do return #[]
  let isKnown (container : Expr) := !container.hasLooseBVars && context.isKnown container
  match term with
  | .lam _ domain body _ | .forallE _ domain body _ =>
    return (← usesOf context domain none) ++ (← usesOf context body none)
  | .mdata _ inner | .proj _ _ inner => usesOf context inner scanned
  | .app .. =>
    let (name, args) := (term.getAppFn.constName, term.getAppArgs.reverse)
    guard term.getAppFn.isConst
    let counted ← (monadLift (countedBy key term).run : OptionT MetaM (Option Expr))
    if let some items := counted.filter isKnown then return #[(items, true)]
    if args.contains key then
      guard (args.count key == 1 && args.size ≥ 3 && (← isStandard term))
      if equalities.contains name then
        let other := if args[0]! == key then args[1]! else args[0]!
        if isKnown other then return #[(other, false)]
        let some list := scanned | failure
        guard (isItem other)
        return #[(list, false)]
      let some (keyAt, containerAt) := lookups.lookup name | failure
      let container := args[containerAt]!
      guard (args[keyAt]! == key && isKnown container && args.all fun arg => arg == key || !arg.usesFVar context.wanted)
      let shape ← (← shapeOf (← inferType container)).get
      guard (shape.form matches .list _)
      return #[(container, byPosition.contains name && !(shape.layout matches .collection ..))]
    -- An instance that decides a use is no further use.
    let args := if name == ``Decidable.decide then args.extract 1 else if name == ``ite then args.eraseIdx! 2 else args
    let list := if scans.contains name then (args.take 2).find? fun arg => !arg.isLambda && isKnown arg else none
    args.flatMapM fun arg =>
      if list.isSome && arg.isLambda then usesOf context arg.bindingBody! list else usesOf context arg scanned
  | _ => failure

def keyHint (context : HintContext) (conditions : Array Expr) : MetaM (Option Hint) := do
  let found ← observing? do
    guard !((← (← shapeOf (← context.wanted.getType)).get).form matches .float)
    let mentioning := conditions.filter (·.usesFVar context.wanted)
    ((← mentioning.mapM (unfoldOwn ·)).flatMapM (usesOf context · none)).run
  let some (some uses) := found | return none
  let (indexed, containers) := (distinct uses).partition (·.2)
  return Hint.keys (containers.map (·.1)) (indexed.map (·.1))

end Veribench
