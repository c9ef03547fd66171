-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SandboxMasking

/-! ## Implementation -/

inductive Op | nop | compute | maskData | maskCode | store | jumpIndirect | branch | call | syscall
  deriving DecidableEq

inductive Rule | forbidden | crossesBundle | writesBase | unguarded | unsafeTarget | unalignedReturn
  deriving DecidableEq

structure Instruction where
  op : Op
  operand : Int

structure Violation where
  position : Nat
  rule : Rule
  deriving DecidableEq

structure Report where
  safeTargets : List Nat
  violations : List Violation
  deriving DecidableEq

def rules : List Rule := [.forbidden, .crossesBundle, .writesBase, .unguarded, .unsafeTarget, .unalignedReturn]

def Op.length : Op → Nat
  | .nop | .jumpIndirect | .syscall => 1
  | .compute => 3
  | .call => 4
  | _ => 2

def Op.mask : Op → Option Op
  | .store => some .maskData
  | .jumpIndirect => some .maskCode
  | _ => none

def nth (code : List Instruction) (i : Nat) : Instruction := code.getD i ⟨.nop, 0⟩

def offset (code : List Instruction) : Nat → Nat
  | 0 => 0
  | i + 1 => offset code i + (nth code i).op.length

def guarded (code : List Instruction) : Nat → Bool
  | 0 => false
  | i + 1 => (nth code (i + 1)).op.mask = some (nth code i).op && (nth code i).operand = (nth code (i + 1)).operand &&
    offset code i / 8 = offset code (i + 1) / 8

def isSafe (code : List Instruction) (target : Int) : Bool :=
  (List.range code.length).any fun i => !guarded code i && (offset code i : Int) = target

def breaks (code : List Instruction) (i : Nat) : Rule → Bool
  | .forbidden => (nth code i).op = .syscall
  | .crossesBundle => 8 < offset code i % 8 + (nth code i).op.length
  | .writesBase => (nth code i).op ∈ [Op.compute, .maskData, .maskCode] && (nth code i).operand = 0
  | .unguarded => (nth code i).op.mask.isSome && !guarded code i
  | .unsafeTarget => (nth code i).op ∈ [Op.branch, .call] && !isSafe code (offset code (i + 1) + (nth code i).operand)
  | .unalignedReturn => (nth code i).op = .call && offset code (i + 1) % 8 ≠ 0

def validate (code : List Instruction) : Report :=
  ⟨((List.range code.length).filter (!guarded code ·)).map (offset code),
    (List.range code.length).flatMap fun i => (rules.filter (breaks code i)).map (⟨i, ·⟩)⟩

/-! ## Tests -/

#guard validate [⟨.maskData, 1⟩, ⟨.store, 1⟩, ⟨.branch, -4⟩] = ⟨[0, 4], [⟨2, .unsafeTarget⟩]⟩

/-! ## Precondition -/

def Pre (code : List Instruction) : Prop := code.length ≤ 16

/-! ## Properties -/

abbrev Violation.Before (a b : Violation) : Prop :=
  a.position < b.position ∨ a.position = b.position ∧ rules.idxOf a.rule < rules.idxOf b.rule

private theorem listed (r : Rule) : r ∈ rules := by cases r <;> decide

private theorem advances (code i) : offset code i < offset code (i + 1) := by
  have : 0 < (nth code i).op.length := by cases (nth code i).op <;> decide
  rw [offset]
  omega

private theorem ascends (code) {i j} (lt : i < j) : offset code i < offset code j := by
  induction lt with
  | refl => exact advances ..
  | step _ ih => exact Nat.lt_trans ih (advances ..)

private theorem aligned (code n) (whole : ∀ i < n, breaks code i .crossesBundle = false) (b) (lt : 8 * b < offset code n) :
    ∃ i < n, offset code i = 8 * b := by
  induction n with
  | zero => cases lt
  | succ n ih =>
    by_cases early : 8 * b < offset code n
    · have ⟨i, small, e⟩ := ih (fun i _ => whole i (by omega)) early
      exact ⟨i, by omega, e⟩
    · have := of_decide_eq_false (whole n (by omega))
      rw [offset] at lt
      exact ⟨n, by omega, by omega⟩

theorem targets_ascend (code : List Instruction) : (validate code).safeTargets.Pairwise (· < ·) :=
  List.pairwise_map.2 ((List.pairwise_lt_range.filter _).imp (ascends code))

theorem no_target_skips_a_mask (code : List Instruction) :
    ∀ t ∈ (validate code).safeTargets, isSafe code (t : Nat) = true :=
  List.forall_mem_map.2 fun i m =>
    List.any_eq_true.2 ⟨i, (List.mem_filter.1 m).1, Bool.and_eq_true_iff.2 ⟨(List.mem_filter.1 m).2, decide_eq_true rfl⟩⟩

theorem every_other_start_is_a_target (code : List Instruction) :
    ∀ i < code.length, guarded code i = false → offset code i ∈ (validate code).safeTargets :=
  fun _ lt free => List.mem_map_of_mem (List.mem_filter.2 ⟨List.mem_range.2 lt, by simp [free]⟩)

theorem violations_in_order (code : List Instruction) : (validate code).violations.Pairwise Violation.Before := by
  have order : rules.Pairwise fun a b => rules.idxOf a < rules.idxOf b := by decide
  refine List.pairwise_flatMap.2 ⟨fun i _ => List.pairwise_map.2 ((order.filter _).imp fun h => .inr ⟨rfl, h⟩), ?_⟩
  exact List.pairwise_lt_range.imp fun lt => List.forall_mem_map.2 fun _ _ => List.forall_mem_map.2 fun _ _ => .inl lt

theorem violations_are_real (code : List Instruction) :
    (validate code).violations.all (fun v => v.position < code.length ∧ breaks code v.position v.rule) = true := by
  refine List.all_eq_true.2 (List.forall_mem_flatMap.2 fun i m => List.forall_mem_map.2 fun r n => ?_)
  exact decide_eq_true ⟨List.mem_range.1 m, (List.mem_filter.1 n).2⟩

theorem no_violation_is_missed (code : List Instruction) :
    ∀ i < code.length, ∀ r ∈ rules, breaks code i r = true → ⟨i, r⟩ ∈ (validate code).violations :=
  fun i lt r m bad => List.mem_flatMap.2 ⟨i, List.mem_range.2 lt, List.mem_map.2 ⟨r, List.mem_filter.2 ⟨m, bad⟩, rfl⟩⟩

theorem valid_bundles_start_safely (code : List Instruction) :
    (validate code).violations = [] →
      ∀ b < (offset code code.length + 7) / 8, 8 * b ∈ (validate code).safeTargets := by
  intro valid b lt
  have whole (i) (small : i < code.length) : breaks code i .crossesBundle = false :=
    Bool.eq_false_iff.2 fun bad => by simpa [valid] using no_violation_is_missed code i small _ (listed _) bad
  have ⟨i, small, e⟩ := aligned code _ whole b (by omega)
  refine e ▸ every_other_start_is_a_target code i small ?_
  cases i with
  | zero => rfl
  | succ i =>
    have := advances code i
    rw [guarded, decide_eq_false (p := offset code i / 8 = offset code (i + 1) / 8) (by omega), Bool.and_false]

/-! ## Postcondition and correctness -/

structure Post (code : List Instruction) (report : Report) : Prop where
  targets_ascend : report.safeTargets.Pairwise (· < ·)
  no_target_skips_a_mask : ∀ t ∈ report.safeTargets, isSafe code (t : Nat) = true
  every_other_start_is_a_target : ∀ i < code.length, guarded code i = false → offset code i ∈ report.safeTargets
  violations_in_order : report.violations.Pairwise Violation.Before
  violations_are_real : report.violations.all (fun v => v.position < code.length ∧ breaks code v.position v.rule) = true
  no_violation_is_missed : ∀ i < code.length, ∀ r ∈ rules, breaks code i r = true → ⟨i, r⟩ ∈ report.violations
  valid_bundles_start_safely :
    report.violations = [] → ∀ b < (offset code code.length + 7) / 8, 8 * b ∈ report.safeTargets

theorem correct (code : List Instruction) (_ : Pre code) : Post code (validate code) :=
  ⟨targets_ascend _, no_target_skips_a_mask _, every_other_start_is_a_target _, violations_in_order _,
    violations_are_real _, no_violation_is_missed _, valid_bundles_start_safely _⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem included {code r s} (h : Post code r) (k : Post code s) :
    (∀ t ∈ r.safeTargets, t ∈ s.safeTargets) ∧ ∀ v ∈ r.violations, v ∈ s.violations := by
  refine ⟨fun t m => ?_, fun v m => ?_⟩
  · have ⟨i, small, ok⟩ := List.any_eq_true.1 (h.no_target_skips_a_mask t m)
    simp only [Bool.and_eq_true, Bool.not_eq_true', decide_eq_true_eq, Int.natCast_inj] at ok
    exact ok.2 ▸ k.every_other_start_is_a_target i (List.mem_range.1 small) ok.1
  · have ⟨lt, bad⟩ := of_decide_eq_true (List.all_eq_true.1 h.violations_are_real v m)
    exact k.no_violation_is_missed _ lt _ (listed _) bad

theorem unique (code : List Instruction) (r : Report) (valid : Pre code) (h : Post code r) : r = validate code := by
  have k := correct code valid
  generalize validate code = s at k
  have targets := sorted_ext (fun _ _ => by omega) h.targets_ascend k.targets_ascend fun t =>
    ⟨(included h k).1 t, (included k h).1 t⟩
  have violations := sorted_ext (r := Violation.Before) (fun _ _ => by omega) h.violations_in_order k.violations_in_order
    fun v => ⟨(included h k).2 v, (included k h).2 v⟩
  cases r; cases s; congr

/-! ## Imperative version -/

def validateImp (code : List Instruction) : Report := Id.run do
  let mut violations : List Violation := []
  for i in List.range code.length do
    violations := violations ++ (rules.filter (breaks code i)).map (⟨i, ·⟩)
  return ⟨((List.range code.length).filter (!guarded code ·)).map (offset code), violations⟩

#guard validateImp [⟨.store, 1⟩] = ⟨[0], [⟨0, .unguarded⟩]⟩

theorem imp_eq (code : List Instruction) : validateImp code = validate code := by
  simp [validateImp, validate, ← List.flatMap_def]

end SandboxMasking
