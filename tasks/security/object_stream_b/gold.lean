-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ObjectStream

/-! ## Implementation -/

inductive Code | number | define | fetch | build
  deriving DecidableEq, Inhabited

structure Op where
  code : Code
  arg : Int
  deriving DecidableEq, Inhabited

structure Construction where
  position : Nat
  source : Nat
  classId : Int
  arguments : List Nat
  deriving DecidableEq

structure Plan where
  calls : List Construction
  roots : List Nat
  deriving DecidableEq

structure Machine where
  stack : List (Nat × Option Int)
  memo : List Int
  calls : List Construction

def resolve (allowed : List Int) (classId : Option Int) : Option Int := classId.filter (· ∈ allowed)

def construct (position : Nat) : List (Nat × Option Int) → List Construction
  | (source, some classId) :: operands => [⟨position, source, classId, operands.map (·.1)⟩]
  | _ => []

def step (allowed : List Int) (ops : List Op) (m : Machine) (i : Nat) : Option Machine :=
  let arg := ops[i]!.arg
  match ops[i]!.code with
  | .number => some { m with stack := m.stack ++ [(i, none)] }
  | .define => some { m with stack := m.stack ++ [(i, resolve allowed (some arg))], memo := m.memo ++ [arg] }
  | .fetch =>
    if 0 ≤ arg ∧ arg < m.memo.length then
      some { m with stack := m.stack ++ [(i, resolve allowed m.memo[arg.toNat]?)] }
    else none
  | .build =>
    if 0 ≤ arg ∧ arg < m.stack.length then
      let base := m.stack.length - (arg.toNat + 1)
      some { m with stack := m.stack.take base ++ [(i, none)], calls := m.calls ++ construct i (m.stack.drop base) }
    else none

def Machine.plan (m : Machine) : Plan := ⟨m.calls, m.stack.map (·.1)⟩

def load (allowed : List Int) (ops : List Op) : Option Plan :=
  ((List.range ops.length).foldlM (step allowed ops) ⟨[], [], []⟩).map Machine.plan

/-! ## Tests -/

#guard load [7] [⟨.define, 7⟩, ⟨.fetch, 0⟩, ⟨.number, 5⟩, ⟨.build, 1⟩] = some ⟨[⟨3, 1, 7, [2]⟩], [0, 3]⟩
#guard load [7] [⟨.define, 9⟩, ⟨.build, 0⟩] = some ⟨[], [1]⟩
#guard load [7] [⟨.define, 7⟩, ⟨.build, 1⟩] = none

/-! ## Precondition -/

def Pre (_allowed : List Int) (ops : List Op) : Prop := ops.length ≤ 24

/-! ## Properties -/

def Op.pops (op : Op) : Nat := if op.code = .build then op.arg.toNat + 1 else 0

/-- How many values the first `n` instructions leave. -/
def height (ops : List Op) (n : Nat) : Nat := (ops.take n).foldl (fun h op => h - op.pops + 1) 0

/-- The classes that the first `n` instructions define. -/
def defined (ops : List Op) (n : Nat) : List Int := ((ops.take n).filter (·.code = .define)).map (·.arg)

/-- A value outlives the first `n` instructions if the stack has stayed higher ever since it was pushed. -/
def alive (ops : List Op) (n : Nat) : List Nat :=
  (List.range n).filter fun j => (List.range n).all fun k => k ≤ j || height ops (j + 1) < height ops (k + 1)

/-- Instruction `i` asks only for what is there. -/
def fits (ops : List Op) (i : Nat) : Bool :=
  match ops[i]!.code with
  | .fetch => 0 ≤ ops[i]!.arg ∧ ops[i]!.arg < (defined ops i).length
  | .build => 0 ≤ ops[i]!.arg ∧ ops[i]!.arg < height ops i
  | _ => true

/-- The class that instruction `i` mentions, directly or through the memo. -/
def mentioned (ops : List Op) (i : Nat) : Option Int :=
  match ops[i]!.code with
  | .define => some ops[i]!.arg
  | .fetch => (defined ops i)[ops[i]!.arg.toNat]?
  | _ => none

/-- The call that instruction `i` asks for, allowed or not. -/
def request (ops : List Op) (i : Nat) : Option Construction :=
  if ops[i]!.code = .build then
    match (alive ops i).drop (height ops i - ops[i]!.pops) with
    | source :: arguments => (mentioned ops source).map (⟨i, source, ·, arguments⟩)
    | [] => none
  else none

def requests (ops : List Op) (n : Nat) : List Construction := (List.range n).filterMap (request ops)

private theorem height_succ {ops : List Op} {n} (h : n < ops.length) :
    height ops (n + 1) = height ops n - ops[n]!.pops + 1 := by
  rw [height, List.take_succ_eq_append_getElem h, List.foldl_append, getElem!_pos ops n h]
  rfl

private theorem defined_succ {ops : List Op} {n} (h : n < ops.length) :
    defined ops (n + 1) = defined ops n ++ if ops[n]!.code = .define then [ops[n]!.arg] else [] := by
  rw [defined, List.take_succ_eq_append_getElem h, List.filter_append, List.map_append, getElem!_pos ops n h]
  split <;> simp [defined, *]

private theorem filter_below {f : Nat → Nat} {xs : List Nat} {a n} (b) (h : xs.map f = List.range' a n) :
    xs.filter (f · < b) = xs.take (b - a) := by
  induction xs generalizing a n with
  | nil => simp
  | cons x xs ih =>
    obtain ⟨rfl, -, rest⟩ := List.range'_eq_cons_iff.1 h.symm
    rw [List.filter_cons, ih rest]
    by_cases lt : f x < b
    · simp [lt, show b - f x = b - (f x + 1) + 1 by omega]
    · simp [lt, show b - f x = 0 by omega, show b - (f x + 1) = 0 by omega]

private theorem alive_filter (ops n) :
    alive ops (n + 1) = (alive ops n).filter (fun j => height ops (j + 1) < height ops (n + 1)) ++ [n] := by
  simp only [alive, List.range_succ, List.filter_append, List.filter_filter]
  congr 1
  · refine List.filter_congr fun j m => ?_
    simp [Nat.not_le.2 (List.mem_range.1 m), Bool.and_comm]
  · refine List.filter_eq_self.2 ?_
    simp +contextual [Nat.le_of_lt]

private theorem alive_heights {ops : List Op} {n} (h : n ≤ ops.length) :
    (alive ops n).map (fun j => height ops (j + 1)) = List.range' 1 (height ops n) := by
  induction n with
  | zero => simp [alive, height]
  | succ n ih =>
    have ih := ih (by omega)
    rw [alive_filter, filter_below _ ih, List.map_append, List.map_take, ih, List.map_singleton, height_succ h,
      List.take_range'_of_length_ge (by omega), List.range'_concat]
    simp [Nat.add_comm]

/-- The class that the value pushed at `j` can be called as. -/
private def held (allowed : List Int) (ops : List Op) (j : Nat) : Option Int := resolve allowed (mentioned ops j)

private def machineAt (allowed : List Int) (ops : List Op) (n : Nat) : Machine :=
  ⟨(alive ops n).map fun j => (j, held allowed ops j), defined ops n,
    (requests ops n).filter (·.classId ∈ allowed)⟩

private theorem step_at (allowed) {ops : List Op} {n} (h : n < ops.length) :
    step allowed ops (machineAt allowed ops n) n =
      if fits ops n then some (machineAt allowed ops (n + 1)) else none := by
  have heights := alive_heights (Nat.le_of_lt h)
  have size : (alive ops n).length = height ops n := by simpa using congrArg List.length heights
  have stack := alive_filter ops n
  rw [filter_below _ heights, height_succ h, Nat.add_sub_cancel] at stack
  have calls : requests ops (n + 1) = requests ops n ++ (request ops n).toList := by
    cases e : request ops n <;> simp [requests, List.range_succ, e]
  have whole : (alive ops n).take (height ops n) = alive ops n := size ▸ List.take_length
  simp only [machineAt, stack, calls, defined_succ h, step, fits, request, List.map_append, List.map_singleton]
  rw [held, mentioned]
  generalize ops[n]! = op
  obtain ⟨code, arg⟩ := op
  cases code
  · simp [Op.pops, whole, resolve]
  · simp [Op.pops, whole, resolve]
  · simp [Op.pops, whole]
    congr
  · simp only [Op.pops, if_true, List.length_map, size, ← List.map_drop, decide_eq_true_eq]
    cases (alive ops n).drop (height ops n - (arg.toNat + 1)) with
    | nil => simp [construct, resolve]
    | cons source arguments =>
      simp only [List.map_cons]
      rw [held]
      cases mentioned ops source with
      | none => simp [construct, resolve]
      | some classId =>
        by_cases ok : classId ∈ allowed <;> simp [construct, resolve, Option.filter, Function.comp_def, ok]

private theorem run_to (allowed) {ops : List Op} {n} (h : n ≤ ops.length) :
    (List.range n).foldlM (step allowed ops) ⟨[], [], []⟩ =
      if ∀ i < n, fits ops i then some (machineAt allowed ops n) else none := by
  induction n with
  | zero => simp [machineAt, alive, defined, requests]
  | succ n ih =>
    simp only [List.range_succ, List.foldlM_append, ih (by omega), Nat.forall_lt_succ_right]
    by_cases fine : ∀ i < n, fits ops i
    · simp [eq_true fine, step_at allowed h]
    · simp only [fine, false_and, if_false]
      rfl

private theorem run_plan {allowed} {ops : List Op} {p}
    (h : p ∈ ((List.range ops.length).foldlM (step allowed ops) ⟨[], [], []⟩).map Machine.plan) :
    p = ⟨(machineAt allowed ops ops.length).calls, alive ops ops.length⟩ := by
  rw [run_to allowed (Nat.le_refl _)] at h
  split at h <;> cases h
  simp [Machine.plan, machineAt, Function.comp_def]

private theorem request_position {ops i c} (h : request ops i = some c) : c.position = i := by
  unfold request at h
  repeat' split at h
  · obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 h
    rfl
  all_goals cases h

theorem only_allowed_classes (allowed : List Int) (ops : List Op) :
    ∀ p ∈ load allowed ops, ∀ c ∈ p.calls, c.classId ∈ allowed := by
  intro p h c m
  cases run_plan h
  exact of_decide_eq_true (List.mem_filter.1 m).2

theorem accepted_iff (allowed : List Int) (ops : List Op) :
    (load allowed ops).isSome ↔ ∀ i < ops.length, fits ops i := by
  rw [load, run_to allowed (Nat.le_refl _)]
  split <;> simp only [Option.map, Option.isSome, true_iff, false_iff, Bool.false_eq_true] <;> assumption

theorem calls_were_requested (allowed : List Int) (ops : List Op) :
    ∀ p ∈ load allowed ops, ∀ c ∈ p.calls, c ∈ requests ops ops.length := by
  intro p h c m
  cases run_plan h
  exact (List.mem_filter.1 m).1

theorem requests_are_met (allowed : List Int) (ops : List Op) :
    ∀ p ∈ load allowed ops, ∀ c ∈ requests ops ops.length, c.classId ∈ allowed → c ∈ p.calls := by
  intro p h c m ok
  cases run_plan h
  exact List.mem_filter.2 ⟨m, decide_eq_true ok⟩

theorem calls_in_order (allowed : List Int) (ops : List Op) :
    ∀ p ∈ load allowed ops, p.calls.Pairwise (·.position < ·.position) := by
  intro p h
  cases run_plan h
  refine .filter _ (List.pairwise_lt_range.filterMap _ fun i j lt a ha b hb => ?_)
  rwa [request_position ha, request_position hb]

theorem roots_are_alive (allowed : List Int) (ops : List Op) :
    ∀ p ∈ load allowed ops, p.roots = alive ops ops.length := by
  intro p h
  rw [run_plan h]

/-! ## Postcondition and correctness -/

structure Post (allowed : List Int) (ops : List Op) (result : Option Plan) : Prop where
  only_allowed_classes : ∀ p ∈ result, ∀ c ∈ p.calls, c.classId ∈ allowed
  accepted_iff : result.isSome ↔ ∀ i < ops.length, fits ops i
  calls_were_requested : ∀ p ∈ result, ∀ c ∈ p.calls, c ∈ requests ops ops.length
  requests_are_met : ∀ p ∈ result, ∀ c ∈ requests ops ops.length, c.classId ∈ allowed → c ∈ p.calls
  calls_in_order : ∀ p ∈ result, p.calls.Pairwise (·.position < ·.position)
  roots_are_alive : ∀ p ∈ result, p.roots = alive ops ops.length

theorem correct (allowed : List Int) (ops : List Op) (_ : Pre allowed ops) : Post allowed ops (load allowed ops) :=
  ⟨only_allowed_classes allowed ops, accepted_iff allowed ops, calls_were_requested allowed ops,
    requests_are_met allowed ops, calls_in_order allowed ops, roots_are_alive allowed ops⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

theorem unique (allowed : List Int) (ops : List Op) (result : Option Plan) (valid : Pre allowed ops)
    (h : Post allowed ops result) : result = load allowed ops := by
  have k := correct allowed ops valid
  generalize load allowed ops = other at k
  have both := h.accepted_iff.trans k.accepted_iff.symm
  have within {p q} (h : Post allowed ops (some p)) (k : Post allowed ops (some q)) (c) (m : c ∈ p.calls) :=
    k.requests_are_met q rfl c (h.calls_were_requested p rfl c m) (h.only_allowed_classes p rfl c m)
  rcases result with _ | ⟨calls, roots⟩ <;> rcases other with _ | ⟨calls', roots'⟩ <;> simp at both ⊢
  exact ⟨sorted_ext (fun _ _ => Nat.lt_asymm) (h.calls_in_order _ rfl) (k.calls_in_order _ rfl)
    fun c => ⟨within h k c, within k h c⟩, (h.roots_are_alive _ rfl).trans (k.roots_are_alive _ rfl).symm⟩

/-! ## Imperative version -/

def loadImp (allowed : List Int) (ops : List Op) : Option Plan := Id.run do
  let mut machine : Option Machine := some ⟨[], [], []⟩
  for i in List.range ops.length do
    machine := machine.bind (step allowed ops · i)
  return machine.map Machine.plan

#guard loadImp [7] [⟨.define, 7⟩, ⟨.build, 0⟩] = some ⟨[⟨1, 0, 7, []⟩], [1]⟩

private theorem foldl_bind (f : σ → α → Option σ) (xs : List α) (s : Option σ) :
    xs.foldl (fun s x => s.bind (f · x)) s = s.bind (xs.foldlM f) := by
  induction xs generalizing s <;> cases s <;> simp [*]

theorem imp_eq (allowed : List Int) (ops : List Op) : loadImp allowed ops = load allowed ops := by
  simp [loadImp, load, foldl_bind]

end ObjectStream
