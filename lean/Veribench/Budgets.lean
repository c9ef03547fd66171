/-!
The limits on reading and evaluating statements. They count steps and heartbeats, never seconds, so that a file
scores the same on every machine. Those of the host are in `src/grade/budgets.ts`.
-/

namespace Veribench.Budget

/-! Heartbeats, in thousands. -/

/-- To analyse one theorem, clause or definition. -/
def analysis : Nat := 40000
/-- To print a term, find an instance or read a definition's type. -/
def lookup : Nat := 2000
/-- To build or print one goal, premise or adapter. -/
def goal : Nat := 20000
/-- To prove the equation of a recursive definition: as much as Lean itself allows. -/
def equation : Nat := 200000
/-- To prove a goal by applying facts alone, and in all. -/
def assembly : Nat := 3000
def proof : Nat := 60000
/-- For the prover's attempts, in their order. On `bench/blind`, the first closes nearly all that any does. -/
def plainAttempt : Nat := 8000
def positionalAttempt : Nat := 3000
def simplifyingAttempt : Nat := 2000
def broadAttempt : Nat := 6000
/-- A goal whose attempts took more than this to fail gets no second search. -/
def retriedProof : Nat := 12000
/-- To prove `False` of statements, or that a hypothesis always holds. -/
def consistency : Nat := 2500

/-! Steps of metered code. -/

/-- For one term. It halves each time that a term runs out, down to `leastTermFuel`. -/
def termFuel : UInt64 := 60000
def leastTermFuel : UInt64 := 2000
/-- For one clause around one call, however little of a reserve is left. -/
def leastFuel : Nat := 4000
/-- What our own work around a step of the search costs. -/
def searchStep : Nat := 30

/-- How hard clauses are evaluated. -/
structure Effort where
  /-- How many values a search may try: for a witness that the clause needs, and for a counterexample to it. -/
  forWitness : Nat
  forCounterexample : Nat
  /-- Fewer for an argument of a mutant whose every answer must be fetched from the host. -/
  forArgument : Nat
  /-- The steps that all the calls of one survey or trial share. -/
  reserve : Nat
  /-- How many further calls are reported to the host. -/
  calls : Nat

def survey : Effort :=
  { forWitness := 1200, forCounterexample := 16, forArgument := 16, reserve := 2000000, calls := 200 }
def normalTrial : Effort :=
  { forWitness := 300, forCounterexample := 40, forArgument := 10, reserve := 600000, calls := 300 }
def thoroughTrial : Effort :=
  { forWitness := 1200, forCounterexample := 1200, forArgument := 32, reserve := 2400000, calls := 3000 }

/-- To run a clause's subterms. Each call has the whole reserve. -/
def observation : Effort := { forWitness := 40, forCounterexample := 16, forArgument := 16, reserve := 200000, calls := 0 }

/-- On a large input a long search costs much, and is still far from complete. -/
def Effort.forLargeInput (effort : Effort) : Effort :=
  { effort with forWitness := effort.forWitness / 6, forCounterexample := min 400 effort.forCounterexample }

/-- One call may use up this fraction of the reserve that is left: in a survey, and in a trial by the call's size. -/
def surveyShare : Nat := 12
def smallCallShare : Nat := 4
def largeCallShare : Nat := 24

/-- Up to this `Call.weight`, an input is small enough for an open-ended search around it to mean something. -/
def smallWeight : Nat := 18

/-- Once more terms than this have run out, an evaluation runs none after the last of them. -/
def skippedTerms : Nat := 2
/-- How deep a recursive predicate is unfolded, and how many such predicates a clause may use. -/
def predicateDepth : Nat := 400
def predicates : Nat := 32
/-- How many of a clause's calls to one function are each aimed at the call in focus. -/
def aims : Nat := 4

/-- The subterms of one clause that are looked at, and those that are run: to find a copy, and to suggest answers. -/
def subterms : Nat := 400
def observedTerms : Nat := 24
def suggestedTerms : Nat := 10
/-- To find a copy that is run on other variables: the ways that are tried to put inputs in their place, and how deep in tuples. -/
def aliases : Nat := 6
def aliasDepth : Nat := 8
/-- To see whether a clause leaves one answer: the calls, and the other answers tried at each. -/
def pinningCalls : Nat := 10
def pinningAnswers : Nat := 24
/-- Clauses derived from pairs of a file's own. -/
def consequences : Nat := 16
/-- A bound on a variable is looked for up to this power of two. -/
def boundBits : Nat := 128
/-- The other calls of a failing instance that are reported, for the host to repair. -/
def involvedCalls : Nat := 2

end Veribench.Budget
