-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SandboxSyscalls

/-! ## Implementation -/

inductive Action | allow | log | deny | kill
  deriving DecidableEq

inductive Comparison | equal | notEqual | less | atMost | greater | atLeast
  deriving DecidableEq

structure Condition where
  position : Int
  comparison : Comparison
  operand : Int
  signed : Bool
  deriving DecidableEq

structure Rule where
  number : Int
  conditions : List Condition
  action : Action
  deriving DecidableEq

structure Decision where
  action : Action
  rule : Option Nat
  deriving DecidableEq

def Action.strictness : Action → Nat
  | .allow => 0
  | .log => 1
  | .deny => 2
  | .kill => 3

def argumentAt (arguments : List Int) (position : Int) : Int :=
  if position < 0 then 0 else arguments.getD position.toNat 0

def highHalf (signed : Bool) (value : Int) : Int :=
  (value / 4294967296 + if signed then 2147483648 else 0) % 4294967296

def lowHalf (value : Int) : Int := value % 4294967296

def halvesEqual (signed : Bool) (a b : Int) : Bool := highHalf signed a = highHalf signed b ∧ lowHalf a = lowHalf b

def halvesGreater (signed : Bool) (a b : Int) : Bool :=
  highHalf signed b < highHalf signed a ∨ highHalf signed a = highHalf signed b ∧ lowHalf b < lowHalf a

def Comparison.fromFlags (equal greater : Bool) : Comparison → Bool
  | .equal => equal
  | .notEqual => !equal
  | .less => !(greater || equal)
  | .atMost => !greater
  | .greater => greater
  | .atLeast => greater || equal

def passes (number : Int) (arguments : List Int) (r : Rule) : Bool :=
  r.number = number && r.conditions.all fun c =>
    let a := argumentAt arguments c.position
    c.comparison.fromFlags (halvesEqual c.signed a c.operand) (halvesGreater c.signed a c.operand)

def consider (test : Rule → Bool) (d : Decision) (p : Rule × Nat) : Decision :=
  if test p.1 ∧ (d.rule = none ∨ d.action.strictness < p.1.action.strictness) then ⟨p.1.action, some p.2⟩ else d

def filterCall (rules : List Rule) (fallback : Action) (number : Int) (arguments : List Int) : Decision :=
  rules.zipIdx.foldl (consider (passes number arguments)) ⟨fallback, none⟩

/-! ## Tests -/

#guard filterCall [⟨1, [], .log⟩, ⟨1, [⟨0, .greater, 9, false⟩], .kill⟩] .deny 1 [4294967296] = ⟨.kill, some 1⟩
#guard filterCall [⟨1, [⟨0, .greater, -1, false⟩], .kill⟩] .deny 1 [2] = ⟨.deny, none⟩

/-! ## Precondition -/

def Pre (_rules : List Rule) (_fallback : Action) (_number : Int) (_arguments : List Int) : Prop := True

/-! ## Properties -/

/-- The number that a value's 64 bits stand for. -/
def whole (signed : Bool) (value : Int) : Int :=
  if signed then (value + 9223372036854775808) % 18446744073709551616 - 9223372036854775808
  else value % 18446744073709551616

def Comparison.holds (a b : Int) : Comparison → Bool
  | .equal => a = b
  | .notEqual => a ≠ b
  | .less => a < b
  | .atMost => a ≤ b
  | .greater => b < a
  | .atLeast => b ≤ a

def applies (number : Int) (arguments : List Int) (r : Rule) : Bool :=
  r.number = number && r.conditions.all fun c =>
    c.comparison.holds (whole c.signed (argumentAt arguments c.position)) (whole c.signed c.operand)

private theorem whole_halves (signed value) :
    whole signed value = highHalf signed value * 4294967296 + lowHalf value - if signed then 9223372036854775808 else 0 := by
  cases signed <;> simp only [whole, highHalf, lowHalf, if_true, if_false, Bool.false_eq_true] <;> omega

private theorem passes_eq (number arguments) : passes number arguments = applies number arguments := by
  funext r
  refine congrArg (fun f => decide (r.number = number) && r.conditions.all f) (funext fun c => ?_)
  generalize argumentAt arguments c.position = a
  have range (value) : 0 ≤ lowHalf value ∧ lowHalf value < 4294967296 := by unfold lowHalf; omega
  have := range a
  have := range c.operand
  simp only [whole_halves, halvesEqual, halvesGreater]
  generalize (if c.signed then 9223372036854775808 else 0 : Int) = bias
  cases c.comparison <;> rw [Bool.eq_iff_iff] <;> simp [Comparison.fromFlags, Comparison.holds] <;> omega

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem fold_spec (test : Rule → Bool) (fallback : Action) (all : List (Rule × Nat))
    (sorted : all.Pairwise (·.2 < ·.2)) (d : Decision) (e : all.foldl (consider test) ⟨fallback, none⟩ = d) :
    (d = ⟨fallback, none⟩ ∧ ∀ p ∈ all, test p.1 = false) ∨
      ∃ q ∈ all, d = ⟨q.1.action, some q.2⟩ ∧ test q.1 ∧ ∀ p ∈ all, test p.1 →
        p.1.action.strictness ≤ q.1.action.strictness ∧ (p.2 < q.2 → p.1.action.strictness < q.1.action.strictness) := by
  induction all using snoc_induction generalizing d with
  | nil => exact .inl ⟨e.symm, nofun⟩
  | snoc all x ih =>
    rw [List.pairwise_append] at sorted
    rw [List.foldl_append, List.foldl_cons, List.foldl_nil] at e
    simp only [List.forall_mem_append, List.forall_mem_singleton]
    obtain ⟨old, h⟩ | ⟨q, m, old, ok, h⟩ := ih sorted.1 _ rfl <;> rw [old, consider] at e <;> clear ih old <;> split at e
    · next new => exact .inr ⟨x, by simp, e.symm, new.1, fun p m k => by simp [h p m] at k, by omega⟩
    · next new => exact .inl ⟨e.symm, h, by simpa using new⟩
    · next new =>
      simp only [reduceCtorEq, false_or] at new
      exact .inr ⟨x, by simp, e.symm, new.1, fun p m k => by have := h p m k; omega, by omega⟩
    · next new =>
      have := sorted.2.2 q m x (.head _)
      simp only [reduceCtorEq, false_or, not_and] at new
      exact .inr ⟨q, by simp [m], e.symm, ok, h, fun k => by have := new k; omega⟩

private theorem indices_ascend (rules : List Rule) : rules.zipIdx.Pairwise (·.2 < ·.2) :=
  List.pairwise_map.1 (List.zipIdx_map_snd 0 rules ▸ List.pairwise_lt_range')

theorem none_is_stricter (rules : List Rule) (fallback : Action) (number : Int) (arguments : List Int) :
    ∀ r ∈ rules, applies number arguments r →
      r.action.strictness ≤ (filterCall rules fallback number arguments).action.strictness := by
  intro r m ok
  have ⟨i, at_i⟩ := List.mem_iff_getElem?.1 m
  have m : (r, i) ∈ rules.zipIdx := List.mem_zipIdx_iff_getElem?.2 at_i
  rw [filterCall, passes_eq]
  obtain ⟨_, h⟩ | ⟨q, _, e, _, h⟩ := fold_spec (applies number arguments) fallback _ (indices_ascend rules) _ rfl
  · cases ok.symm.trans (h _ m)
  · rw [e]
    exact (h _ m ok).1

theorem names_the_deciding_rule (rules : List Rule) (fallback : Action) (number : Int) (arguments : List Int) :
    ∀ i ∈ (filterCall rules fallback number arguments).rule, ∃ p ∈ rules.zipIdx,
      p.2 = i ∧ applies number arguments p.1 ∧ p.1.action = (filterCall rules fallback number arguments).action := by
  rw [filterCall, passes_eq]
  obtain ⟨e, _⟩ | ⟨q, m, e, ok, _⟩ := fold_spec (applies number arguments) fallback _ (indices_ascend rules) _ rfl <;>
    rw [e] <;> intro i h <;> cases h
  exact ⟨q, m, rfl, ok, rfl⟩

theorem first_among_equals (rules : List Rule) (fallback : Action) (number : Int) (arguments : List Int) :
    ∀ i ∈ (filterCall rules fallback number arguments).rule, ∀ p ∈ rules.zipIdx,
      applies number arguments p.1 → p.1.action = (filterCall rules fallback number arguments).action → i ≤ p.2 := by
  rw [filterCall, passes_eq]
  obtain ⟨e, _⟩ | ⟨q, _, e, _, best⟩ := fold_spec (applies number arguments) fallback _ (indices_ascend rules) _ rfl <;>
    rw [e] <;> intro i h <;> cases h
  exact fun p m ok same => Nat.le_of_not_lt fun lt => Nat.ne_of_lt ((best p m ok).2 lt) (congrArg _ same)

theorem fallback_only_without_a_rule (rules : List Rule) (fallback : Action) (number : Int) (arguments : List Int) :
    (filterCall rules fallback number arguments).rule = none →
      (filterCall rules fallback number arguments).action = fallback ∧
        ∀ p ∈ rules.zipIdx, applies number arguments p.1 = false := by
  rw [filterCall, passes_eq]
  obtain ⟨e, h⟩ | ⟨q, _, e, _⟩ := fold_spec (applies number arguments) fallback _ (indices_ascend rules) _ rfl <;> rw [e]
  · exact fun _ => ⟨rfl, h⟩
  · nofun

/-! ## Postcondition and correctness -/

structure Post (rules : List Rule) (fallback : Action) (number : Int) (arguments : List Int) (d : Decision) : Prop where
  none_is_stricter : ∀ r ∈ rules, applies number arguments r → r.action.strictness ≤ d.action.strictness
  names_the_deciding_rule : ∀ i ∈ d.rule, ∃ p ∈ rules.zipIdx,
    p.2 = i ∧ applies number arguments p.1 ∧ p.1.action = d.action
  first_among_equals : ∀ i ∈ d.rule, ∀ p ∈ rules.zipIdx,
    applies number arguments p.1 → p.1.action = d.action → i ≤ p.2
  fallback_only_without_a_rule :
    d.rule = none → d.action = fallback ∧ ∀ p ∈ rules.zipIdx, applies number arguments p.1 = false

theorem correct (rules : List Rule) (fallback : Action) (number : Int) (arguments : List Int)
    (_ : Pre rules fallback number arguments) :
    Post rules fallback number arguments (filterCall rules fallback number arguments) :=
  ⟨none_is_stricter _ _ _ _, names_the_deciding_rule _ _ _ _, first_among_equals _ _ _ _,
    fallback_only_without_a_rule _ _ _ _⟩

private theorem same_action {a b : Action} : a.strictness ≤ b.strictness → b.strictness ≤ a.strictness → a = b := by
  cases a <;> cases b <;> decide

theorem unique (rules : List Rule) (fallback : Action) (number : Int) (arguments : List Int) (d : Decision)
    (valid : Pre rules fallback number arguments) (h : Post rules fallback number arguments d) :
    d = filterCall rules fallback number arguments := by
  have k := correct rules fallback number arguments valid
  generalize filterCall rules fallback number arguments = other at k
  obtain ⟨a, _ | i⟩ := d <;> obtain ⟨b, _ | j⟩ := other
  · exact congrArg (Decision.mk · none)
      ((h.fallback_only_without_a_rule rfl).1.trans (k.fallback_only_without_a_rule rfl).1.symm)
  · have ⟨p, m, _, ok, _⟩ := k.names_the_deciding_rule j rfl
    cases ok.symm.trans ((h.fallback_only_without_a_rule rfl).2 p m)
  · have ⟨p, m, _, ok, _⟩ := h.names_the_deciding_rule i rfl
    cases ok.symm.trans ((k.fallback_only_without_a_rule rfl).2 p m)
  · obtain ⟨p, m, rfl, u, rfl⟩ := h.names_the_deciding_rule i rfl
    obtain ⟨q, n, rfl, v, rfl⟩ := k.names_the_deciding_rule j rfl
    have same : p.1.action = q.1.action := same_action (k.none_is_stricter _ (List.fst_mem_of_mem_zipIdx m) u)
      (h.none_is_stricter _ (List.fst_mem_of_mem_zipIdx n) v)
    rw [same, Nat.le_antisymm (h.first_among_equals _ rfl q n v same.symm) (k.first_among_equals _ rfl p m u same)]

/-! ## Imperative version -/

def filterCallImp (rules : List Rule) (fallback : Action) (number : Int) (arguments : List Int) : Decision := Id.run do
  let mut decision : Decision := ⟨fallback, none⟩
  for p in rules.zipIdx do
    decision := consider (passes number arguments) decision p
  return decision

#guard filterCallImp [⟨1, [], .log⟩, ⟨1, [], .log⟩] .deny 1 [] = ⟨.log, some 0⟩

theorem imp_eq (rules : List Rule) (fallback : Action) (number : Int) (arguments : List Int) :
    filterCallImp rules fallback number arguments = filterCall rules fallback number arguments := by
  simp [filterCallImp, filterCall]

end SandboxSyscalls
