-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace StackGuardGap

/-! ## Implementation -/

inductive Kind | push | frame | dynamic
  deriving DecidableEq

structure Step where
  kind : Kind
  words : Nat

structure Plan where
  depth : Nat
  probes : List Nat
  deriving DecidableEq

def depthAfter (depth : Nat) (s : Step) : Nat :=
  match s.kind with
  | .push => depth + s.words
  | .frame => depth + (s.words + 1) / 2 * 2
  | .dynamic => (depth + s.words + 3) / 4 * 4

/-- The depths that pushes touch. -/
def pushed (depth : Nat) : List Step → List Nat
  | [] => []
  | s :: rest => (if s.kind = .push then List.range' (depth + 1) s.words else []) ++ pushed (depthAfter depth s) rest

/-- The word is not written anyway, and nothing less than a page before it is written or among `others`. -/
def needed (written others : List Nat) (d : Nat) : Bool :=
  !written.contains d && !(written ++ others).any fun t => t < d ∧ d < t + 8

def probesBelow (written : List Nat) : Nat → List Nat
  | 0 => []
  | d + 1 =>
    let probes := probesBelow written d
    if needed written probes d then probes ++ [d] else probes

def planProbes (steps : List Step) : Plan :=
  let depth := steps.foldl depthAfter 0
  ⟨depth, probesBelow (0 :: pushed 0 steps) (depth + 1)⟩

/-! ## Tests -/

#guard planProbes [⟨.frame, 17⟩] = ⟨18, [8, 16]⟩
#guard planProbes [⟨.dynamic, 3⟩, ⟨.push, 10⟩, ⟨.dynamic, 9⟩] = ⟨24, [22]⟩

/-! ## Precondition -/

def Pre (steps : List Step) : Prop := steps.length ≤ 8 ∧ ∀ s ∈ steps, s.words ≤ 24

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem needed_congr {written a b : List Nat} {d : Nat} (h : ∀ t < d, t ∈ a ↔ t ∈ b) :
    needed written a d = needed written b d := by
  unfold needed
  congr 2
  rw [Bool.eq_iff_iff]
  simp only [List.any_eq_true, List.mem_append, decide_eq_true_eq]
  exact exists_congr fun t => and_congr_left fun near => by rw [h t near.1]

private theorem mem_probes (written n d) : d ∈ probesBelow written n ↔
    d < n ∧ needed written (probesBelow written d) d := by
  induction n with
  | zero => simp [probesBelow]
  | succ n ih => rw [probesBelow]; grind

private theorem probes_sorted (written n) : (probesBelow written n).Pairwise (· < ·) := by
  induction n with
  | zero => exact .nil
  | succ n ih =>
    simp only [probesBelow]
    split
    · exact List.pairwise_append.2 ⟨ih, by simp, fun a m b e => List.mem_singleton.1 e ▸ ((mem_probes ..).1 m).1⟩
    · exact ih

private theorem probed_iff (written) {n d} (lt : d < n) : d ∈ probesBelow written n ↔
    needed written (probesBelow written n) d := by
  rw [mem_probes, and_iff_right lt, needed_congr (b := probesBelow written n)]
  intro t early
  simp only [mem_probes, early, Nat.lt_trans early lt]

/-- Some word of the stack is a page or more beyond every touch at or before it. -/
def hasGap (steps : List Step) (plan : Plan) : Bool :=
  let touched := 0 :: pushed 0 steps ++ plan.probes
  (List.range (plan.depth + 1)).any fun d => !touched.any fun t => t ≤ d ∧ d < t + 8

theorem no_page_is_skipped (steps : List Step) (_ : Pre steps) : hasGap steps (planProbes steps) = false := by
  refine List.any_eq_false.2 fun d m gap => ?_
  have far := List.any_eq_false.1 ((Bool.not_eq_true' _).mp gap)
  have absent := fun m => far d m (decide_eq_true ⟨Nat.le_refl _, by omega⟩)
  refine absent (List.mem_append_right _ ((probed_iff _ (List.mem_range.1 m)).2 ?_))
  simp only [needed, Bool.and_eq_true, Bool.not_eq_true', List.contains_eq_mem, decide_eq_false_iff_not]
  exact ⟨fun m => absent (List.mem_append_left _ m), List.any_eq_false.2 fun t m near =>
    far t m (decide_eq_true ((of_decide_eq_true near).imp_left Nat.le_of_lt))⟩

theorem final_depth (steps : List Step) : (planProbes steps).depth = steps.foldl depthAfter 0 :=
  rfl

theorem probes_ascend (steps : List Step) : (planProbes steps).probes.Pairwise (· < ·) :=
  probes_sorted ..

theorem probes_stay_in_stack (steps : List Step) : ∀ d ∈ (planProbes steps).probes, d ≤ (planProbes steps).depth :=
  fun _ m => Nat.le_of_lt_succ ((mem_probes ..).1 m).1

theorem probes_just_where_needed (steps : List Step) (_ : Pre steps) :
    ∀ d < (planProbes steps).depth + 1,
      (d ∈ (planProbes steps).probes ↔ needed (0 :: pushed 0 steps) ((planProbes steps).probes) d = true) :=
  fun _ lt => probed_iff _ lt

/-! ## Postcondition and correctness -/

structure Post (plan : List Step → Plan) : Prop where
  no_page_is_skipped : ∀ (steps : List Step) (_ : Pre steps), hasGap steps (plan steps) = false
  final_depth : ∀ (steps : List Step), (plan steps).depth = steps.foldl depthAfter 0
  probes_ascend : ∀ (steps : List Step), (plan steps).probes.Pairwise (· < ·)
  probes_stay_in_stack : ∀ (steps : List Step), ∀ d ∈ (plan steps).probes, d ≤ (plan steps).depth
  probes_just_where_needed : ∀ (steps : List Step) (_ : Pre steps),
    ∀ d < (plan steps).depth + 1,
      (d ∈ (plan steps).probes ↔ needed (0 :: pushed 0 steps) ((plan steps).probes) d = true)

theorem correct : Post planProbes :=
  ⟨no_page_is_skipped, final_depth, probes_ascend, probes_stay_in_stack, probes_just_where_needed⟩

theorem unique (plan : List Step → Plan) (h : Post plan) : ∀ steps, Pre steps → plan steps = planProbes steps := by
  intro steps valid
  have depth : (plan steps).depth = (planProbes steps).depth := h.final_depth steps
  have same (d : Nat) : d ∈ (plan steps).probes ↔ d ∈ (planProbes steps).probes := by
    induction d using Nat.strongRecOn with
    | ind d ih =>
      by_cases le : d ≤ (planProbes steps).depth
      · rw [h.probes_just_where_needed steps valid d (by omega), probes_just_where_needed steps valid d (by omega)]
        exact Bool.eq_iff_iff.1 (needed_congr fun t lt => by simp only [ih t lt])
      · exact ⟨fun m => (le (depth ▸ h.probes_stay_in_stack steps d m)).elim,
          fun m => (le (probes_stay_in_stack steps d m)).elim⟩
  show Plan.mk (plan steps).depth (plan steps).probes = _
  rw [depth, sorted_ext (fun _ _ => Nat.lt_asymm) (h.probes_ascend steps) (probes_ascend steps) same]

/-! ## Imperative version -/

def planProbesImp (steps : List Step) : Plan := Id.run do
  let mut depth := 0
  for s in steps do
    depth := depthAfter depth s
  return ⟨depth, probesBelow (0 :: pushed 0 steps) (depth + 1)⟩

#guard planProbesImp [⟨.frame, 6⟩, ⟨.push, 3⟩, ⟨.frame, 8⟩] = ⟨17, [17]⟩

theorem imp_eq (steps : List Step) : planProbesImp steps = planProbes steps := by
  simp [planProbesImp, planProbes]

end StackGuardGap
