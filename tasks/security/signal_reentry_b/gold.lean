-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SignalReentry

/-! ## Implementation -/

inductive Step where
  | start (number : Int)
  | finish
  | arrive (signal : Int)
  deriving DecidableEq

structure Run where
  step : Nat
  signal : Int
  deriving DecidableEq

def nest (stack : List Int) : Step → List Int
  | .start number => number :: stack
  | .finish => stack.tail
  | .arrive _ => stack

/-- The lists with an open update after step `i`, innermost first. -/
def updating (steps : List Step) (i : Nat) : List Int := (steps.take (i + 1)).foldl nest []

/-- Whether the signal is pending after a step, before any handler runs. -/
def pending (steps : List Step) (signal : Int) : Nat → Bool
  | 0 => steps[0]? = some (.arrive signal)
  | j + 1 => steps[j + 1]? = some (.arrive signal) || (signal ∈ updating steps j && pending steps signal j)

def arrivals (steps : List Step) : List Int := steps.filterMap fun | .arrive signal => some signal | _ => none

abbrev Before (a b : Run) : Prop := a.step < b.step ∨ a.step = b.step ∧ a.signal < b.signal

/-- Sorts by a strict total order, and drops repeats. -/
def arrange (r : α → α → Prop) [DecidableRel r] : List α → List α
  | [] => []
  | x :: xs => let rest := arrange r xs; rest.filter (r · x) ++ x :: rest.filter (r x ·)

def runsAfter (steps : List Step) (j : Nat) : List Run :=
  ((arrivals steps).filter fun signal => signal ∉ updating steps j && pending steps signal j).map (⟨j, ·⟩)

def handlerRuns (steps : List Step) : List Run := arrange Before ((List.range steps.length).flatMap (runsAfter steps))

/-! ## Tests -/

#guard handlerRuns [.start 1, .arrive 1, .arrive 2, .arrive 1, .finish] = [⟨2, 2⟩, ⟨4, 1⟩]

/-! ## Precondition -/

def Pre (steps : List Step) : Prop := steps.length ≤ 16

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_arrange {r : α → α → Prop} [DecidableRel r] (total : ∀ a b, r a b ∨ a = b ∨ r b a)
    {xs : List α} {a : α} : a ∈ arrange r xs ↔ a ∈ xs := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    simp only [arrange, List.mem_append, List.mem_cons, List.mem_filter, decide_eq_true_eq, ih]
    have := total a x
    clear total
    grind

private theorem arrange_sorted {r : α → α → Prop} [DecidableRel r] (trans : ∀ a b c, r a b → r b c → r a c)
    (xs : List α) : (arrange r xs).Pairwise r := by
  induction xs with
  | nil => exact .nil
  | cons x xs ih =>
    simp only [arrange, List.pairwise_append, List.pairwise_cons, List.mem_cons, List.mem_filter, decide_eq_true_eq]
    refine ⟨ih.filter _, ⟨fun _ h => h.2, ih.filter _⟩, ?_⟩
    rintro a ⟨_, low⟩ b (rfl | ⟨_, high⟩)
    · exact low
    · exact trans _ _ _ low high

private theorem pending_iff (steps : List Step) (signal : Int) (j : Nat) : pending steps signal j = true ↔
    ∃ i < j + 1, steps[i]? = some (.arrive signal) ∧ ∀ k < j, i ≤ k → signal ∈ updating steps k := by
  induction j with
  | zero => simp [pending]
  | succ j ih =>
    simp only [pending, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq, ih]
    constructor
    · rintro (now | ⟨held, i, early, came, waited⟩)
      · exact ⟨j + 1, by omega, now, fun k _ _ => by omega⟩
      · exact ⟨i, by omega, came, fun k _ l => if e : k = j then e ▸ held else waited k (by omega) l⟩
    · rintro ⟨i, early, came, waited⟩
      by_cases e : i = j + 1
      · exact .inl (e ▸ came)
      · exact .inr ⟨waited j (by omega) (by omega), i, by omega, came, fun k _ l => waited k (by omega) l⟩

private theorem mem_runs {steps : List Step} {r : Run} :
    r ∈ arrange Before ((List.range steps.length).flatMap (runsAfter steps)) ↔
      r.step < steps.length ∧ r.signal ∉ updating steps r.step ∧ pending steps r.signal r.step = true := by
  rw [mem_arrange fun ⟨_, _⟩ ⟨_, _⟩ => by simp only [Before, Run.mk.injEq]; omega]
  simp only [List.mem_flatMap, List.mem_range, runsAfter, List.mem_map, List.mem_filter, Bool.and_eq_true,
    decide_eq_true_eq]
  constructor
  · rintro ⟨j, within, signal, ⟨_, due⟩, rfl⟩
    exact ⟨within, due⟩
  · rintro ⟨within, due⟩
    obtain ⟨i, _, came, _⟩ := (pending_iff ..).1 due.2
    exact ⟨r.step, within, r.signal, ⟨List.mem_filterMap.2 ⟨_, List.mem_of_getElem? came, rfl⟩, due⟩, rfl⟩

theorem never_during_an_update (steps : List Step) :
    ∀ r ∈ (handlerRuns steps), r.signal ∉ updating steps r.step :=
  fun _ m => (mem_runs.1 m).2.1

theorem runs_follow_steps (steps : List Step) :
    ∀ r ∈ (handlerRuns steps), r.step < steps.length :=
  fun _ m => (mem_runs.1 m).1

theorem each_run_answers_a_waiting_signal (steps : List Step) :
    ∀ r ∈ (handlerRuns steps), ∃ i < r.step + 1,
      steps[i]? = some (.arrive r.signal) ∧ ∀ k < r.step, i ≤ k → r.signal ∈ updating steps k :=
  fun _ m => (pending_iff ..).1 (mem_runs.1 m).2.2

theorem handled_once_unblocked (steps : List Step) :
    ∀ signal ∈ arrivals steps, ∀ j < steps.length, signal ∉ updating steps j →
      ∀ i < j + 1, steps[i]? = some (.arrive signal) → ∃ r ∈ (handlerRuns steps), r.signal = signal ∧ i ≤ r.step ∧
          r.step ≤ j := by
  intro signal _ j
  induction j using Nat.strongRecOn with | _ j ih
  intro within free i early came
  by_cases e : ∃ k, k < j ∧ i ≤ k ∧ signal ∉ updating steps k
  · obtain ⟨k, sooner, later, clear⟩ := e
    obtain ⟨r, m, same, low, high⟩ := ih k sooner (by omega) clear i (by omega) came
    exact ⟨r, m, same, low, by omega⟩
  · refine ⟨⟨j, signal⟩, mem_runs.2 ⟨within, free, (pending_iff ..).2 ⟨i, early, came, fun k a b => ?_⟩⟩, rfl,
      Nat.le_of_lt_succ early, Nat.le_refl _⟩
    exact Decidable.byContradiction fun c => e ⟨k, a, b, c⟩

theorem in_order (steps : List Step) :
    (handlerRuns steps).Pairwise Before :=
  arrange_sorted (fun _ _ _ => by unfold Before; omega) _

/-! ## Postcondition and correctness -/

structure Post (steps : List Step) (result : List Run) : Prop where
  never_during_an_update :
    ∀ r ∈ result, r.signal ∉ updating steps r.step
  runs_follow_steps :
    ∀ r ∈ result, r.step < steps.length
  each_run_answers_a_waiting_signal :
    ∀ r ∈ result, ∃ i < r.step + 1,
      steps[i]? = some (.arrive r.signal) ∧ ∀ k < r.step, i ≤ k → r.signal ∈ updating steps k
  handled_once_unblocked :
    ∀ signal ∈ arrivals steps, ∀ j < steps.length, signal ∉ updating steps j →
      ∀ i < j + 1, steps[i]? = some (.arrive signal) → ∃ r ∈ result, r.signal = signal ∧ i ≤ r.step ∧ r.step ≤ j
  in_order :
    result.Pairwise Before

theorem correct (steps : List Step) (_ : Pre steps) :
    Post steps (handlerRuns steps) :=
  ⟨never_during_an_update steps, runs_follow_steps steps, each_run_answers_a_waiting_signal steps,
      handled_once_unblocked steps, in_order steps⟩

private theorem same_runs {steps a b} (h : Post steps a) (k : Post steps b) (r : Run) (m : r ∈ a) : r ∈ b := by
  obtain ⟨i, early, came, waited⟩ := h.3 r m
  obtain ⟨s, n, same, low, high⟩ := k.4 r.signal (List.mem_filterMap.2 ⟨_, List.mem_of_getElem? came, rfl⟩)
    r.step (h.2 r m) (h.1 r m) i early came
  have step : s.step = r.step := Decidable.byContradiction fun _ =>
    k.1 s n (same ▸ waited s.step (by omega) low)
  have e : s = r := by
    show Run.mk s.step s.signal = ⟨r.step, r.signal⟩
    rw [step, same]
  exact e ▸ n

theorem unique (steps : List Step) (result : List Run)
    (valid : Pre steps) (h : Post steps result) :
    result = handlerRuns steps := by
  have k := correct steps valid
  generalize handlerRuns steps = other at k
  exact sorted_ext (fun _ _ => by unfold Before; omega) h.in_order k.in_order
    fun r => ⟨same_runs h k r, same_runs k h r⟩

/-! ## Imperative version -/

def handlerRunsImp (steps : List Step) : List Run := Id.run do
  let mut runs : List Run := []
  for j in List.range steps.length do
    runs := runs ++ runsAfter steps j
  return arrange Before runs

#guard handlerRunsImp [.finish, .arrive 1] = [⟨1, 1⟩]

theorem imp_eq (steps : List Step) :
    handlerRunsImp steps = handlerRuns steps := by
  simp [handlerRunsImp, handlerRuns, ← List.flatMap_def]

end SignalReentry
