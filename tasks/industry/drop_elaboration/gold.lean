-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DropElaboration

/-! ## Implementation -/

inductive Op | enter | exit | declare | «let» | assign | move | pass
  deriving DecidableEq

inductive Cause | overwritten | passed | scopeEnd
  deriving DecidableEq

inductive Problem | undeclared | noValue | noScope
  deriving DecidableEq

structure Statement where
  op : Op
  target : Int
  source : Int

structure Release where
  value : Nat
  cause : Cause
  deriving DecidableEq

structure Plan where
  steps : List (List Release)
  problem : Option Problem
  final : List Nat
  deriving DecidableEq

/-- The variables, latest first, each with its name and value. An item without a name marks the start of a scope. -/
abbrev Stack := List (Option Int × Option Nat)

def held (stack : Stack) : List Nat := stack.flatMap (·.2.toList)

/-- Puts something in the variable that a name refers to, and gives what it held before. -/
def swap (name : Int) (new : Option Nat) : Stack → Option (Option Nat × Stack)
  | [] => none
  | slot :: rest =>
    if slot.1 = some name then some (slot.2, (slot.1, new) :: rest)
    else (swap name new rest).map fun r => (r.1, slot :: r.2)

structure Effect where
  stack : Stack
  released : List Release
  problem : Option Problem

def put (name : Int) (value : Nat) (stack original : Stack) : Effect := match swap name (some value) stack with
  | none => ⟨original, [], some .undeclared⟩
  | some (old, rest) => ⟨rest, old.toList.map (⟨·, .overwritten⟩), none⟩

def take (s : Statement) (stack : Stack) : Effect := match swap s.source none stack with
  | none => ⟨stack, [], some .undeclared⟩
  | some (none, _) => ⟨stack, [], some .noValue⟩
  | some (some value, rest) => if s.op = .pass then ⟨rest, [⟨value, .passed⟩], none⟩ else put s.target value rest stack

def leave (stack : Stack) : Effect :=
  let size := stack.findIdx (·.1.isNone) + 1
  if stack.length < size then ⟨stack, [], some .noScope⟩
  else ⟨stack.drop size, (held (stack.take size)).map (⟨·, .scopeEnd⟩), none⟩

def run (position : Nat) (stack : Stack) : Option Statement → Effect
  | none => ⟨stack, [], none⟩
  | some s => match s.op with
    | .enter => ⟨(none, none) :: stack, [], none⟩
    | .exit => leave stack
    | .declare => ⟨(some s.target, none) :: stack, [], none⟩
    | .let => ⟨(some s.target, some position) :: stack, [], none⟩
    | .assign => put s.target position stack stack
    | .move | .pass => take s stack

/-- The variables after so many statements. -/
def stackAt (program : List Statement) : Nat → Stack
  | 0 => []
  | i + 1 => (run i (stackAt program i) program[i]?).stack

def effectAt (program : List Statement) (i : Nat) : Effect := run i (stackAt program i) program[i]?

def reach (program : List Statement) : Nat :=
  ((List.range program.length).find? fun i => (effectAt program i).problem.isSome).getD program.length

def planDrops (program : List Statement) : Plan :=
  let n := reach program
  ⟨(List.range n).map fun i => (effectAt program i).released, (effectAt program n).problem, held (stackAt program n)⟩

/-! ## Tests -/

#guard planDrops [⟨.let, 0, 0⟩, ⟨.let, 0, 0⟩, ⟨.move, 0, 0⟩] = ⟨[[], [], []], none, [1, 0]⟩
#guard planDrops [⟨.let, 0, 0⟩, ⟨.pass, 0, 0⟩, ⟨.pass, 0, 0⟩] = ⟨[[], [⟨0, .passed⟩]], some .noValue, []⟩

/-! ## Precondition -/

def Pre (program : List Statement) : Prop := program.length ≤ 16

/-! ## Properties -/

def Statement.makes (s : Statement) : Bool := s.op = .let ∨ s.op = .assign

/-- The values that the first `n` statements make. -/
def made (program : List Statement) (n : Nat) : List Nat := (List.range n).filter fun i => program[i]?.any (·.makes)

def Plan.values (p : Plan) : List Nat := p.steps.flatten.map (·.value) ++ p.final

private def Effect.total (e : Effect) (v : Nat) : Nat := (e.released.map (·.value)).count v + (held e.stack).count v

private theorem held_cons (slot stack) : held (slot :: stack) = slot.2.toList ++ held stack := rfl

private theorem swap_count (name new) (v : Nat) (stack) : ∀ r, swap name new stack = some r →
    r.1.toList.count v + (held r.2).count v = new.toList.count v + (held stack).count v := by
  induction stack with
  | nil => simp [swap]
  | cons slot rest ih =>
    intro r h
    rw [swap] at h
    split at h
    · cases h
      simp only [held_cons, List.count_append]
      omega
    · obtain ⟨q, e, rfl⟩ := Option.map_eq_some_iff.1 h
      have := ih q e
      simp only [held_cons, List.count_append]
      omega

private theorem put_count (name value stack original v) : (put name value stack original).problem = none →
    (put name value stack original).total v = [value].count v + (held stack).count v := by
  unfold put
  split
  · simp
  · next e => exact fun _ => by simpa [Effect.total, Function.comp_def] using swap_count _ _ v _ _ e

private theorem take_count (s stack v) : (take s stack).problem = none → (take s stack).total v = (held stack).count v := by
  unfold take
  split
  · simp
  · simp
  · next value rest e =>
    have : [value].count v + (held rest).count v = (held stack).count v :=
      (swap_count _ _ v _ _ e).trans (Nat.zero_add _)
    split
    · exact fun _ => this
    · exact fun h => (put_count _ _ _ _ _ h).trans this

private theorem leave_count (stack v) : (leave stack).total v = (held stack).count v := by
  simp only [leave]
  split
  · simp [Effect.total]
  · simp only [Effect.total, List.map_map, Function.comp_def, List.map_id', held, ← List.count_append,
      ← List.flatMap_append, List.take_append_drop]

private theorem run_count (i stack s v) : (run i stack s).problem = none →
    (run i stack s).total v = (if s.any (·.makes) then [i].count v else 0) + (held stack).count v := by
  rcases s with _ | ⟨op, target, source⟩
  · exact fun _ => rfl
  cases op
  · exact fun _ => rfl
  · exact fun _ => (leave_count stack v).trans (Nat.zero_add _).symm
  · exact fun _ => rfl
  · exact fun _ => (Nat.zero_add _).trans (List.count_append (l₁ := [i]) (l₂ := held stack))
  · exact put_count _ _ _ _ _
  all_goals exact fun h => (take_count _ stack v h).trans (Nat.zero_add _).symm

private theorem conserved (program v n) (h : ∀ i < n, (effectAt program i).problem = none) :
    (((List.range n).map fun i => (effectAt program i).released).flatten.map (·.value)).count v +
      (held (stackAt program n)).count v = (made program n).count v := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have ih := ih fun i lt => h i (by omega)
    have step := run_count n (stackAt program n) program[n]? v (h n (by omega))
    have more : (made program (n + 1)).count v =
        (made program n).count v + if program[n]?.any (·.makes) then [n].count v else 0 := by
      simp only [made, List.range_succ, List.filter_append, List.count_append, List.filter_cons, List.filter_nil]
      split <;> rfl
    simp only [more, List.range_succ, List.map_append, List.flatten_append, List.count_append, List.map_cons,
      List.map_nil, List.flatten_cons, List.flatten_nil, List.append_nil, stackAt, effectAt, Effect.total] at ih step ⊢
    omega

private theorem reach_spec (program : List Statement) : (∀ i < reach program, (effectAt program i).problem = none) ∧
    (reach program = program.length ∨ reach program < program.length ∧ (effectAt program (reach program)).problem ≠ none) := by
  unfold reach
  cases e : (List.range program.length).find? fun i => (effectAt program i).problem.isSome with
  | none => exact ⟨by simpa using List.find?_range_eq_none.1 e, .inl rfl⟩
  | some n =>
    have ⟨a, b, c⟩ := List.find?_range_eq_some.1 e
    exact ⟨by simpa using c, .inr ⟨List.mem_range.1 b, Option.isSome_iff_ne_none.1 a⟩⟩

private theorem steps_length (f : Nat → List Release) (n) : ((List.range n).map f).length = n := by simp

theorem each_value_released_once (program : List Statement) :
    (planDrops program).values.isPerm (made program (planDrops program).steps.length) = true := by
  simp only [planDrops, steps_length, Plan.values, List.isPerm_iff, List.perm_iff_count, List.count_append]
  exact fun v => conserved program v _ (reach_spec program).1

theorem runs_only_sound_statements (program : List Statement) :
    ∀ i < (planDrops program).steps.length, (effectAt program i).problem = none := by
  simpa only [planDrops, steps_length] using (reach_spec program).1

theorem stops_only_at_a_problem (program : List Statement) : (planDrops program).steps.length = program.length ∨
    (planDrops program).steps.length < program.length ∧ (planDrops program).problem ≠ none := by
  simpa only [planDrops, steps_length] using (reach_spec program).2

theorem names_the_problem (program : List Statement) :
    (planDrops program).problem = (effectAt program (planDrops program).steps.length).problem := by
  simp only [planDrops, steps_length]

theorem releases_of_each_statement (program : List Statement) : (planDrops program).steps =
    (List.range (planDrops program).steps.length).map fun i => (effectAt program i).released := by
  simp only [planDrops, steps_length]

theorem ends_in_reverse_order (program : List Statement) :
    (planDrops program).final = held (stackAt program (planDrops program).steps.length) := by
  simp only [planDrops, steps_length]

/-! ## Postcondition and correctness -/

structure Post (program : List Statement) (p : Plan) : Prop where
  each_value_released_once : p.values.isPerm (made program p.steps.length) = true
  runs_only_sound_statements : ∀ i < p.steps.length, (effectAt program i).problem = none
  stops_only_at_a_problem : p.steps.length = program.length ∨ p.steps.length < program.length ∧ p.problem ≠ none
  names_the_problem : p.problem = (effectAt program p.steps.length).problem
  releases_of_each_statement : p.steps = (List.range p.steps.length).map fun i => (effectAt program i).released
  ends_in_reverse_order : p.final = held (stackAt program p.steps.length)

theorem correct (program : List Statement) (_ : Pre program) : Post program (planDrops program) :=
  ⟨each_value_released_once program, runs_only_sound_statements program, stops_only_at_a_problem program,
    names_the_problem program, releases_of_each_statement program, ends_in_reverse_order program⟩

private theorem no_shorter {program p q} (h : Post program p) (k : Post program q) : q.steps.length ≤ p.steps.length := by
  refine Nat.le_of_not_lt fun lt => ?_
  rcases h.stops_only_at_a_problem with e | ⟨_, problem⟩
  · rcases k.stops_only_at_a_problem with _ | ⟨_, _⟩ <;> omega
  · exact problem (h.names_the_problem.trans (k.runs_only_sound_statements _ lt))

theorem unique (program : List Statement) (p : Plan) (valid : Pre program) (h : Post program p) :
    p = planDrops program := by
  have k := correct program valid
  generalize planDrops program = q at k
  have length := Nat.le_antisymm (no_shorter k h) (no_shorter h k)
  have steps : p.steps = q.steps := by rw [h.releases_of_each_statement, length, ← k.releases_of_each_statement]
  show Plan.mk p.steps p.problem p.final = ⟨q.steps, q.problem, q.final⟩
  rw [h.names_the_problem, k.names_the_problem, h.ends_in_reverse_order, k.ends_in_reverse_order, steps]

/-! ## Imperative version -/

def planDropsImp (program : List Statement) : Plan := Id.run do
  let n := reach program
  let mut steps := #[]
  for i in List.range n do
    steps := steps.push (effectAt program i).released
  return ⟨steps.toList, (effectAt program n).problem, held (stackAt program n)⟩

#guard planDropsImp [⟨.let, 0, 0⟩, ⟨.exit, 0, 0⟩] = ⟨[[]], some .noScope, [0]⟩

theorem imp_eq (program : List Statement) : planDropsImp program = planDrops program := by
  simp [planDropsImp, planDrops]

end DropElaboration
