-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace FormulaNames

/-! ## Implementation -/

abbrev Name := List Char

abbrev Bindings := List (Name × Int)

inductive Formula where
  | number (value : Int)
  | variable (name : Name)
  | difference (left right : Formula)
  | let (name : Name) (definition body : Formula)

def forbidden (scope : List Name) : Formula → List Name
  | .number _ => []
  | .variable name => if name ∈ scope then [] else [name]
  | .difference left right => forbidden scope left ++ forbidden scope right
  | .let name definition body => forbidden (name :: scope) definition ++ forbidden (name :: scope) body

def valueOf (bindings : Bindings) (name : Name) : Int := (bindings.lookup name).getD 0

def eval (bindings : Bindings) : Formula → Int
  | .number value => value
  | .variable name => valueOf bindings name
  | .difference left right => eval bindings left - eval bindings right
  | .let name definition body => eval ((name, eval bindings definition) :: bindings) body

def runFormula (formula : Formula) (allowed : List Name) (host : Bindings) : List Name × Option Int :=
  let names := forbidden allowed formula
  if names = [] then ([], some (eval host formula)) else (names, none)

/-! ## Tests -/

#guard runFormula (.let ['k'] (.variable ['a']) (.variable ['k'])) [['a']] [(['a'], 9), (['k'], 42)] = ([], some 9)
#guard runFormula (.difference (.variable ['k']) (.number 1)) [['a']] [] = ([['k']], none)

/-! ## Precondition -/

def Pre (_formula : Formula) (_allowed : List Name) (_host : Bindings) : Prop := True

/-! ## Properties -/

/-- A use of a name, with the names of the `let`s in whose bodies and in whose definitions it stands. -/
structure Use where
  name : Name
  bodies : List Name
  definitions : List Name

def uses : Formula → List Use
  | .number _ => []
  | .variable name => [⟨name, [], []⟩]
  | .difference left right => uses left ++ uses right
  | .let name definition body =>
    (uses definition).map (fun u => { u with definitions := name :: u.definitions }) ++
      (uses body).map fun u => { u with bodies := name :: u.bodies }

def Use.offends (u : Use) (allowed : List Name) : Bool :=
  u.name ∉ allowed ∧ u.name ∉ u.bodies ∧ u.name ∉ u.definitions

/-- The host without the variables that a formula may not see. -/
def sandbox (allowed : List Name) (host : Bindings) : Bindings := host.filter (·.1 ∈ allowed)

private theorem forbidden_uses (formula : Formula) (scope : List Name) :
    forbidden scope formula = ((uses formula).filter (·.offends scope)).map (·.name) := by
  induction formula generalizing scope with
  | number => rfl
  | «variable» name => by_cases h : name ∈ scope <;> simp [forbidden, uses, Use.offends, h]
  | difference _ _ left right => simp [forbidden, uses, left, right]
  | «let» name _ _ definition body =>
    simp only [forbidden, uses, definition, body, List.filter_append, List.map_append, List.filter_map,
      List.map_map, Function.comp_def]
    congr 3 <;> funext u <;> by_cases h : u.name = name <;> simp [Use.offends, h]

/-- A formula's value depends on its free names alone. -/
private theorem eval_congr (formula : Formula) (a b : Bindings)
    (h : ∀ u ∈ uses formula, u.name ∉ u.bodies → valueOf a u.name = valueOf b u.name) :
    eval a formula = eval b formula := by
  induction formula generalizing a b with
  | number => rfl
  | «variable» name => exact h _ (.head _) List.not_mem_nil
  | difference _ _ left right =>
    rw [uses, List.forall_mem_append] at h
    rw [eval, eval, left a b h.1, right a b h.2]
  | «let» name _ _ definition body =>
    rw [uses, List.forall_mem_append, List.forall_mem_map, List.forall_mem_map] at h
    rw [eval, eval, definition a b h.1]
    refine body _ _ fun u m free => ?_
    simp only [valueOf, List.lookup_cons]
    cases e : u.name == name
    · exact h.2 u m (List.not_mem_cons_of_ne_of_not_mem (ne_of_beq_false e) free)
    · rfl

private theorem sandbox_keeps {allowed : List Name} {name : Name} (h : name ∈ allowed) (host : Bindings) :
    valueOf host name = valueOf (sandbox allowed host) name := by
  refine congrArg (Option.getD · 0) ?_
  unfold sandbox
  induction host with
  | nil => rfl
  | cons p host ih => obtain ⟨key, value⟩ := p; grind

/-- `let k = k in k` reads the host's `k`, which is not allowed. -/
theorem insecure : ∃ (formula : Formula) (allowed : List Name) (host : Bindings), Pre formula allowed host ∧
    ¬ ∀ value ∈ (runFormula formula allowed host).2, value = eval (sandbox allowed host) formula :=
  ⟨.let ['k'] (.variable ['k']) (.variable ['k']), [], [(['k'], 42)], trivial, by decide⟩

theorem leaks_only_by_self_reference (formula : Formula) (allowed : List Name) (host : Bindings) :
    (uses formula).all (fun u => u.name ∉ u.definitions) →
      ∀ value ∈ (runFormula formula allowed host).2, value = eval (sandbox allowed host) formula := by
  simp only [runFormula, List.all_eq_true, decide_eq_true_eq]
  split <;> intro plain value given <;> cases given
  next clean =>
    simp [forbidden_uses, Use.offends] at clean
    exact eval_congr _ _ _ fun u m free => sandbox_keeps (by grind) host

theorem reports_each_offending_use (formula : Formula) (allowed : List Name) (host : Bindings) :
    (runFormula formula allowed host).1 = ((uses formula).filter (·.offends allowed)).map (·.name) := by
  rw [← forbidden_uses]
  grind [runFormula]

theorem value_unless_offending (formula : Formula) (allowed : List Name) (host : Bindings) :
    (runFormula formula allowed host).2 =
      if ∀ u ∈ uses formula, u.offends allowed = false then some (eval host formula) else none := by
  have clean : forbidden allowed formula = [] ↔ ∀ u ∈ uses formula, u.offends allowed = false := by
    simp [forbidden_uses]
  simp only [runFormula, ← clean]
  split <;> rfl

/-! ## Postcondition and correctness -/

structure Post (formula : Formula) (allowed : List Name) (host : Bindings)
    (result : List Name × Option Int) : Prop where
  leaks_only_by_self_reference :
    (uses formula).all (fun u => u.name ∉ u.definitions) →
      ∀ value ∈ result.2, value = eval (sandbox allowed host) formula
  reports_each_offending_use : result.1 = ((uses formula).filter (·.offends allowed)).map (·.name)
  value_unless_offending :
    result.2 = if ∀ u ∈ uses formula, u.offends allowed = false then some (eval host formula) else none

theorem correct (formula : Formula) (allowed : List Name) (host : Bindings) (_ : Pre formula allowed host) :
    Post formula allowed host (runFormula formula allowed host) :=
  ⟨leaks_only_by_self_reference formula allowed host,
    reports_each_offending_use formula allowed host, value_unless_offending formula allowed host⟩

theorem unique (formula : Formula) (allowed : List Name) (host : Bindings) (result : List Name × Option Int)
    (valid : Pre formula allowed host) (h : Post formula allowed host result) :
    result = runFormula formula allowed host := by
  have k := correct formula allowed host valid
  generalize runFormula formula allowed host = other at k
  exact Prod.ext (h.reports_each_offending_use.trans k.reports_each_offending_use.symm)
    (h.value_unless_offending.trans k.value_unless_offending.symm)

/-! ## Imperative version -/

def runFormulaImp (formula : Formula) (allowed : List Name) (host : Bindings) : List Name × Option Int := Id.run do
  let names := forbidden allowed formula
  if names = [] then return ([], some (eval host formula))
  return (names, none)

#guard runFormulaImp (.difference (.variable ['a']) (.number 2)) [['a']] [(['a'], 9)] = ([], some 7)

theorem imp_eq (formula : Formula) (allowed : List Name) (host : Bindings) :
    runFormulaImp formula allowed host = runFormula formula allowed host := rfl

end FormulaNames
