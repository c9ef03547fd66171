-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ScheduleClasses

/-! ## Implementation -/

inductive Kind | read | write | commit | abort
  deriving DecidableEq

inductive Level | unrecoverable | recoverable | cascadeless | strict
  deriving DecidableEq

structure Step where
  kind : Kind
  txn : Int
  item : Int

structure Report where
  level : Level
  earlyCommits : List Nat
  dirtyReads : List Nat
  dirtyAccesses : List Nat
  voidReads : List Nat
  inFlight : List Nat
  deriving DecidableEq

def nth (s : List Step) (i : Nat) : Step := s.getD i ⟨.read, 0, 0⟩

/-- The transaction of step `j` takes a step of this kind before position `i`. -/
abbrev Did (s : List Step) (kind : Kind) (j i : Nat) : Prop :=
  ∃ k < i, (nth s k).kind = kind ∧ (nth s k).txn = (nth s j).txn

/-- Step `j` writes the item of step `i`, and has not been rolled back by then. -/
abbrev Stands (s : List Step) (j i : Nat) : Prop :=
  (nth s j).kind = .write ∧ (nth s j).item = (nth s i).item ∧ ¬ Did s .abort j i

def lastBelow (p : Nat → Bool) : Nat → Option Nat
  | 0 => none
  | n + 1 => if p n then some n else lastBelow p n

/-- The uncommitted write of another transaction that step `i` reads, if any. -/
def dirtySource (s : List Step) (i : Nat) : Option Nat :=
  if (nth s i).kind = .read then
    (lastBelow (Stands s · i) i).filter fun j => (nth s j).txn ≠ (nth s i).txn ∧ ¬ Did s .commit j i
  else none

def commitsEarly (s : List Step) (c : Nat) : Bool :=
  (nth s c).kind = .commit &&
    (List.range c).any fun i => (nth s i).txn = (nth s c).txn && (dirtySource s i).any (¬ Did s .commit · c)

abbrev DirtyAccess (s : List Step) (i : Nat) : Prop :=
  (nth s i).kind ∈ [.read, .write] ∧ ∃ j < i, (nth s j).txn ≠ (nth s i).txn ∧ Stands s j i ∧ ¬ Did s .commit j i

abbrev Malformed (s : List Step) : Prop := ∃ i < s.length, Did s .commit i i ∨ Did s .abort i i

abbrev InFlight (s : List Step) (i : Nat) : Prop :=
  (nth s i).kind = .write ∧ ¬ Did s .commit i s.length ∧ ¬ Did s .abort i s.length

def summarise (s : List Step) (commits reads accesses : List Nat) : Report :=
  ⟨if accesses = [] then .strict else if reads = [] then .cascadeless
    else if commits = [] then .recoverable else .unrecoverable,
    commits, reads, accesses, reads.filter fun i => (dirtySource s i).any (Did s .abort · s.length),
    (List.range s.length).filter (InFlight s ·)⟩

def report (s : List Step) : Report :=
  summarise s ((List.range s.length).filter (commitsEarly s))
    ((List.range s.length).filter fun i => (dirtySource s i).isSome) ((List.range s.length).filter (DirtyAccess s ·))

def classify (steps : List Step) : Option Report := if Malformed steps then none else some (report steps)

/-! ## Tests -/

#guard classify [⟨.write, 1, 7⟩, ⟨.read, 2, 7⟩, ⟨.commit, 2, 0⟩, ⟨.abort, 1, 0⟩] =
  some ⟨.unrecoverable, [2], [1], [1], [1], []⟩
#guard classify [⟨.write, 1, 7⟩, ⟨.write, 2, 7⟩, ⟨.read, 2, 7⟩] = some ⟨.cascadeless, [], [], [1, 2], [], [0, 1]⟩
#guard classify [⟨.commit, 1, 0⟩, ⟨.read, 1, 7⟩] = none

/-! ## Precondition -/

def Pre (steps : List Step) : Prop := steps.length ≤ 14

/-! ## Properties -/

/-- Step `i` reads what another transaction wrote in step `j`. -/
def ReadsFrom (s : List Step) (i j : Nat) : Prop :=
  (nth s i).kind = .read ∧ (nth s j).txn ≠ (nth s i).txn ∧ Stands s j i ∧ ∀ k < i, j < k → ¬ Stands s k i

instance (s i j) : Decidable (ReadsFrom s i j) := by unfold ReadsFrom; infer_instance

/-- Step `i` reads from a transaction that has not committed before position `c`. -/
abbrev Unsettled (s : List Step) (i c : Nat) : Prop := ∃ j < i, ReadsFrom s i j ∧ ¬ Did s .commit j c

private theorem lastBelow_iff (p n j) :
    lastBelow p n = some j ↔ j < n ∧ p j ∧ ∀ k < n, j < k → ¬ p k := by
  induction n <;> grind [lastBelow]

private theorem source_iff (s i j) :
    dirtySource s i = some j ↔ j < i ∧ ReadsFrom s i j ∧ ¬ Did s .commit j i := by
  unfold dirtySource ReadsFrom
  split
  · next read =>
    simp only [Option.filter_eq_some_iff, lastBelow_iff, decide_eq_true_eq]
    exact ⟨fun ⟨⟨a, b, c⟩, d, e⟩ => ⟨a, ⟨read, d, b, c⟩, e⟩, fun ⟨a, ⟨_, d, b, c⟩, e⟩ => ⟨⟨a, b, c⟩, d, e⟩⟩
  · next other => exact ⟨nofun, fun h => (other h.2.1.1).elim⟩

private theorem did_mono {s kind j i c} (le : i ≤ c) : Did s kind j i → Did s kind j c :=
  fun ⟨k, _, h⟩ => ⟨k, by omega, h⟩

private theorem dirty_iff (s i) : (dirtySource s i).isSome ↔ Unsettled s i i := by
  simp only [Option.isSome_iff_exists, source_iff]

private theorem early_iff (s c) : commitsEarly s c ↔
    (nth s c).kind = .commit ∧ ∃ i < c, (nth s i).txn = (nth s c).txn ∧ Unsettled s i c := by
  simp only [commitsEarly, Bool.and_eq_true, decide_eq_true_eq, List.any_eq_true, List.mem_range,
    Option.any_eq_true, source_iff]
  exact and_congr_right fun _ => ⟨fun ⟨i, l, e, j, ⟨a, b, _⟩, d⟩ => ⟨i, l, e, j, a, b, d⟩,
    fun ⟨i, l, e, j, a, b, d⟩ => ⟨i, l, e, j, ⟨a, b, d ∘ did_mono (Nat.le_of_lt l)⟩, d⟩⟩

private theorem ended_is_last {s k i} (ok : ¬ Malformed s) (inside : i < s.length)
    (ends : (nth s k).kind = .commit ∨ (nth s k).kind = .abort) (same : (nth s k).txn = (nth s i).txn) : i ≤ k :=
  Nat.le_of_not_lt fun l => ok ⟨i, inside, ends.imp (⟨k, l, ·, same⟩) (⟨k, l, ·, same⟩)⟩

private theorem one_outcome {s j i} (ok : ¬ Malformed s) (le : i ≤ s.length) :
    Did s .abort j s.length → ¬ Did s .commit j i := by
  rintro ⟨a, la, ka, ta⟩ ⟨c, lc, kc, tc⟩
  obtain rfl : a = c := Nat.le_antisymm (ended_is_last ok la (.inl kc) (tc.trans ta.symm))
    (ended_is_last ok (by omega) (.inr ka) (ta.trans tc.symm))
  cases ka.symm.trans kc

private theorem void_eq {s} (ok : ¬ Malformed s) : (report s).voidReads =
    (List.range s.length).filter fun i => ∃ j < i, ReadsFrom s i j ∧ Did s .abort j s.length := by
  refine List.filter_filter.trans (List.filter_congr fun i m => Bool.eq_iff_iff.2 ?_)
  simp only [Bool.and_eq_true, Option.any_eq_true, decide_eq_true_eq, dirty_iff, source_iff]
  refine ⟨fun ⟨⟨j, ⟨a, b, _⟩, d⟩, _⟩ => ⟨j, a, b, d⟩, fun ⟨j, a, b, d⟩ => ?_⟩
  have c := one_outcome ok (Nat.le_of_lt (List.mem_range.1 m)) d
  exact ⟨⟨j, ⟨a, b, c⟩, d⟩, j, a, b, c⟩

private theorem nested (s) : ((report s).dirtyAccesses = [] → (report s).dirtyReads = []) ∧
    ((report s).dirtyReads = [] → (report s).earlyCommits = []) := by
  simp only [report, summarise, List.filter_eq_nil_iff, List.mem_range, dirty_iff, early_iff, decide_eq_true_eq]
  exact ⟨fun h i l ⟨j, a, ⟨k, t, w, _⟩, c⟩ => h i l ⟨by simp [k], j, a, t, w, c⟩,
    fun h c l ⟨_, i, e, _, j, a, b, d⟩ => h i (by omega) ⟨j, a, b, d ∘ did_mono (Nat.le_of_lt e)⟩⟩

private theorem levels (s) : let r := report s
    (r.level = .strict ↔ r.dirtyAccesses = []) ∧ (r.level ∈ [.cascadeless, .strict] ↔ r.dirtyReads = []) ∧
    (r.level ≠ .unrecoverable ↔ r.earlyCommits = []) := by
  have h := nested s
  unfold report at h ⊢
  generalize List.filter _ _ = a at h ⊢
  generalize List.filter _ _ = b at h ⊢
  generalize List.filter _ _ = c at h ⊢
  cases a <;> cases b <;> cases c <;> simp [summarise] at h ⊢

private theorem answered {s} {P : Report → Prop} (h : ¬ Malformed s → P (report s)) :
    ∀ r ∈ (if Malformed s then none else some (report s)), P r := by
  split
  · nofun
  · next ok => rintro _ ⟨⟩; exact h ok

theorem rejected_iff (steps : List Step) : classify steps = none ↔ Malformed steps := by
  unfold classify
  split
  · next h => exact iff_of_true rfl h
  · next h => exact iff_of_false nofun h

theorem early_commits_listed (steps : List Step) :
    ∀ r ∈ classify steps, r.earlyCommits = (List.range steps.length).filter fun c =>
      (nth steps c).kind = .commit ∧ ∃ i < c, (nth steps i).txn = (nth steps c).txn ∧ Unsettled steps i c :=
  answered fun _ => List.filter_congr fun c _ => Bool.eq_iff_iff.2 ((early_iff ..).trans decide_eq_true_iff.symm)

theorem dirty_reads_listed (steps : List Step) :
    ∀ r ∈ classify steps, r.dirtyReads = (List.range steps.length).filter fun i => Unsettled steps i i :=
  answered fun _ => List.filter_congr fun i _ => Bool.eq_iff_iff.2 ((dirty_iff ..).trans decide_eq_true_iff.symm)

theorem dirty_accesses_listed (steps : List Step) :
    ∀ r ∈ classify steps, r.dirtyAccesses = (List.range steps.length).filter (DirtyAccess steps ·) :=
  answered fun _ => rfl

theorem void_reads_listed (steps : List Step) :
    ∀ r ∈ classify steps, r.voidReads = (List.range steps.length).filter fun i =>
      ∃ j < i, ReadsFrom steps i j ∧ Did steps .abort j steps.length :=
  answered void_eq

theorem in_flight_listed (steps : List Step) :
    ∀ r ∈ classify steps, r.inFlight = (List.range steps.length).filter (InFlight steps ·) :=
  answered fun _ => rfl

theorem classes_are_nested (steps : List Step) :
    ∀ r ∈ classify steps, (r.level = .strict ↔ r.dirtyAccesses = []) ∧
      (r.level ∈ [.cascadeless, .strict] ↔ r.dirtyReads = []) ∧ (r.level ≠ .unrecoverable ↔ r.earlyCommits = []) :=
  answered fun _ => levels steps

theorem recoverable_commits_nothing_void (steps : List Step) :
    ∀ r ∈ classify steps, r.level ≠ .unrecoverable → r.voidReads.all (¬ Did steps .commit · steps.length) := by
  refine answered fun ok level => List.all_eq_true.2 fun i m => decide_eq_true fun ⟨c, l, commits, same⟩ => ?_
  rw [void_eq ok, List.mem_filter, List.mem_range, decide_eq_true_eq] at m
  obtain ⟨inside, j, earlier, reads, aborts⟩ := m
  have before : i < c := Nat.lt_of_le_of_ne (ended_is_last ok inside (.inl commits) same) fun e => by
    subst e; cases reads.1.symm.trans commits
  exact List.filter_eq_nil_iff.1 ((levels steps).2.2.1 level) c (List.mem_range.2 l) ((early_iff ..).2
    ⟨commits, i, before, same.symm, j, earlier, reads, one_outcome ok (Nat.le_of_lt l) aborts⟩)

/-! ## Postcondition and correctness -/

structure Post (steps : List Step) (result : Option Report) : Prop where
  rejected_iff : result = none ↔ Malformed steps
  early_commits_listed :
    ∀ r ∈ result, r.earlyCommits = (List.range steps.length).filter fun c =>
      (nth steps c).kind = .commit ∧ ∃ i < c, (nth steps i).txn = (nth steps c).txn ∧ Unsettled steps i c
  dirty_reads_listed : ∀ r ∈ result, r.dirtyReads = (List.range steps.length).filter fun i => Unsettled steps i i
  dirty_accesses_listed : ∀ r ∈ result, r.dirtyAccesses = (List.range steps.length).filter (DirtyAccess steps ·)
  void_reads_listed :
    ∀ r ∈ result, r.voidReads = (List.range steps.length).filter fun i =>
      ∃ j < i, ReadsFrom steps i j ∧ Did steps .abort j steps.length
  in_flight_listed : ∀ r ∈ result, r.inFlight = (List.range steps.length).filter (InFlight steps ·)
  classes_are_nested :
    ∀ r ∈ result, (r.level = .strict ↔ r.dirtyAccesses = []) ∧
      (r.level ∈ [.cascadeless, .strict] ↔ r.dirtyReads = []) ∧ (r.level ≠ .unrecoverable ↔ r.earlyCommits = [])
  recoverable_commits_nothing_void :
    ∀ r ∈ result, r.level ≠ .unrecoverable → r.voidReads.all (¬ Did steps .commit · steps.length)

theorem correct (steps : List Step) (_ : Pre steps) : Post steps (classify steps) :=
  ⟨rejected_iff steps, early_commits_listed steps, dirty_reads_listed steps, dirty_accesses_listed steps,
    void_reads_listed steps, in_flight_listed steps, classes_are_nested steps, recoverable_commits_nothing_void steps⟩

theorem unique (steps : List Step) (result : Option Report) (valid : Pre steps) (h : Post steps result) :
    result = classify steps := by
  have k := correct steps valid
  generalize classify steps = other at k
  have refused := h.rejected_iff.trans k.rejected_iff.symm
  match result, other with
  | none, none => rfl
  | none, some _ | some _, none => simp at refused
  | some ⟨l, a, b, c, d, e⟩, some ⟨l', a', b', c', d', e'⟩ =>
    obtain rfl : a = a' := (h.early_commits_listed _ rfl).trans (k.early_commits_listed _ rfl).symm
    obtain rfl : b = b' := (h.dirty_reads_listed _ rfl).trans (k.dirty_reads_listed _ rfl).symm
    obtain rfl : c = c' := (h.dirty_accesses_listed _ rfl).trans (k.dirty_accesses_listed _ rfl).symm
    obtain rfl : d = d' := (h.void_reads_listed _ rfl).trans (k.void_reads_listed _ rfl).symm
    obtain rfl : e = e' := (h.in_flight_listed _ rfl).trans (k.in_flight_listed _ rfl).symm
    have x := h.classes_are_nested _ rfl
    have ⟨p, q, r⟩ := k.classes_are_nested _ rfl
    dsimp only at x p q r
    rw [← p, ← q, ← r] at x
    cases l <;> cases l' <;> first | rfl | simp at x

/-! ## Imperative version -/

def classifyImp (steps : List Step) : Option Report := Id.run do
  if Malformed steps then return none
  let mut commits : List Nat := []
  let mut reads : List Nat := []
  let mut accesses : List Nat := []
  for i in List.range steps.length do
    commits := if commitsEarly steps i then commits ++ [i] else commits
    reads := if (dirtySource steps i).isSome then reads ++ [i] else reads
    accesses := if decide (DirtyAccess steps i) then accesses ++ [i] else accesses
  return some (summarise steps commits reads accesses)

#guard classifyImp [⟨.write, 1, 7⟩, ⟨.read, 2, 7⟩] = some ⟨.recoverable, [], [1], [1], [], [0]⟩

private theorem three_filters (p q r : Nat → Bool) (xs : List Nat) (t : List Nat × List Nat × List Nat) :
    xs.foldl (fun t i => (if p i then t.1 ++ [i] else t.1, if q i then t.2.1 ++ [i] else t.2.1,
      if r i then t.2.2 ++ [i] else t.2.2)) t = (t.1 ++ xs.filter p, t.2.1 ++ xs.filter q, t.2.2 ++ xs.filter r) := by
  induction xs generalizing t with
  | nil => simp
  | cons x xs ih => rw [List.foldl_cons, ih]; cases a : p x <;> cases b : q x <;> cases c : r x <;> simp [a, b, c]

theorem imp_eq (steps : List Step) : classifyImp steps = classify steps := by
  unfold classifyImp classify
  split
  · rfl
  · simp only [List.forIn_pure_yield_eq_foldl, pure_bind, three_filters]
    rfl

end ScheduleClasses
