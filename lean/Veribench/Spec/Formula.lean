import Veribench.Budgets
import Veribench.Run.Definition

/-!
A statement in a form that can be evaluated: connectives and quantifiers as data, with compiled code at the leaves.
It is evaluated around a *focus*: one call of a function under test, whose arguments fix the statement's variables as
far as they can. The other variables are searched for.
-/

namespace Veribench

/-- Where a variable's value is kept. The first ones hold the arguments of the call in focus. -/
abbrev Slot := Nat

def focusSlots : Nat := 32

inductive Term where
  | slot (slot : Slot)
  | code (code : CodeId) (args : Array Slot)
  deriving Inhabited

structure Typed where
  term : Term
  shape : ShapeId
  deriving Inhabited

/-- From a value to some of its parts. -/
inductive Step where
  | field (tag index : Nat)
  | head | tail | length | element | «prefix» | suffix | sublist | permutation | divisor
  deriving Inhabited, BEq

def Step.isSingle : Step → Bool
  | .field .. | .head | .tail | .length => true
  | _ => false

/-- What a variable's conditions say about the values worth trying. -/
inductive Domain where
  /-- Every value that can do is such a part of `source`. -/
  | part (source : Typed) (path : List Step)
  /-- `gap` is zero at every value that can do. `complete` where bisection is sure to find them. -/
  | root (gap : Term) (complete : Bool)
  /-- Inclusive bounds, each with an offset, and tests that hold on one side of some value. With none, nothing is known. -/
  | between (lower upper : Array (Typed × Int)) (halfLines : Array Term)
  /-- It is only looked up in `containers` or used as a position in `indexed`, so all other values behave alike. -/
  | keys (containers indexed : Array Typed)
  deriving Inhabited

structure Binder where
  name : String
  slot : Slot
  shape : ShapeId
  domain : Domain
  /-- How many variables, this one included, are still to be guessed in its group: they share one budget. -/
  guesses : Nat
  /-- It stands in an argument of a function under test. -/
  isArgument : Bool
  deriving Inhabited

inductive Formula where
  | constant (value : Bool)
  | unknown
  | test (decision : Term)
  | related (holds : Value → Value → Bool) (left right : Typed)
  | not (inner : Formula)
  /-- `second` may rest on a proof of `first`, so it never runs unless `first` holds. -/
  | and (first second : Formula)
  | or (first second : Formula)
  | iff (left right : Formula)
  | exists (binder : Binder) (body : Formula)
  /-- `selector` gives a branch and the values of its pattern's variables. -/
  | cases (selector : Term) (branches : Array (Array Slot × Formula))
  | call (predicate : Nat) (args : Array Term)
  /-- All of these independent hypotheses on the input, noting which ones are false. -/
  | watched (hypotheses : Array (Nat × Formula))
  /-- True, noting the values of these terms. -/
  | observe (terms : Array Typed)
  deriving Inhabited

def Formula.negate : Formula → Formula
  | .not inner => inner
  | .constant value => .constant !value
  | formula => .not formula

/-- How many of the variables that come next are guessed. -/
def guessesIn : Formula → Nat
  | .exists binder _ => binder.guesses
  | .and _ rest => guessesIn rest
  | .or first second => max (guessesIn first) (guessesIn second)
  | _ => 0

/-- A recursive or inductive predicate. -/
structure Predicate where
  params : Array (Slot × ShapeId)
  body : Formula
  deriving Inhabited

/-- A statement's evaluation around the calls of one definition. -/
structure Plans where
  /-- With the definition whose calls it is aimed at. Each searches for a counterexample, or for a witness. -/
  searches : Array (Nat × Formula) := #[]
  existential : Bool := false
  predicates : Array Predicate := #[]
  slots : Nat := focusSlots
  literals : Array Value := #[]
  /-- Why a part of it is `unknown`. -/
  gap : Option String := none
  /-- A guessed variable has several ways to meet its conditions, of which one may be out of every guess's reach. -/
  hasAlternatives : Bool := false
  deriving Inhabited

/-- Whether the clause can fail for want of a witness that nothing says where to look for. -/
partial def Plans.searchesOpenly (plans : Plans) : Bool := plans.searches.any (go ·.2 plans.existential [])
where go (formula : Formula) (positive : Bool) (entered : List Nat) : Bool :=
  match formula with
  | .not inner => go inner (!positive) entered
  | .and first second | .or first second => go first positive entered || go second positive entered
  | .iff left right => [left, right].any fun side => go side true entered || go side false entered
  | .exists binder body => (positive && binder.guesses > guessesIn body) || go body positive entered
  | .cases _ branches => branches.any (go ·.2 positive entered)
  | .watched hypotheses => hypotheses.any (go ·.2 positive entered)
  | .call id _ => !entered.contains id && go plans.predicates[id]!.body positive (id :: entered)
  | _ => false

/-- The outer two are certain. The `likely` two rest on a search that found nothing and was not exhaustive. -/
inductive Truth | no | likelyNo | unknown | likelyYes | yes
  deriving BEq, Ord, Inhabited

namespace Truth
instance : LE Truth := leOfOrd
instance : Min Truth := minOfLe
instance : Max Truth := maxOfLe

def negate : Truth → Truth
  | no => yes | likelyNo => likelyYes | unknown => unknown | likelyYes => likelyNo | yes => no

def ofBool (value : Bool) : Truth := if value then yes else no
end Truth

end Veribench
