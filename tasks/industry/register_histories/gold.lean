-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RegisterHistories

/-! ## Implementation -/

inductive Level | broken | safe | regular | atomic
  deriving DecidableEq

structure Write where
  pause : Nat
  duration : Nat

structure Read where
  start : Int
  duration : Nat
  version : Int

structure Window where
  oldest : Nat
  newest : Nat
  deriving DecidableEq

structure Report where
  windows : List Window
  unsafeReads : List Nat
  irregularReads : List Nat
  invertedReads : List Nat
  level : Level
  deriving DecidableEq

/-- The start and finish of each write. -/
def spans (clock : Int) : List Write → List (Int × Int)
  | [] => []
  | w :: rest =>
    (clock + w.pause + 1, clock + w.pause + 1 + w.duration) :: spans (clock + w.pause + 1 + w.duration) rest

def Read.follows (r : Read) (write : Int × Int) : Bool := write.2 < r.start

def Read.maySee (r : Read) (write : Int × Int) : Bool := write.1 ≤ r.start + r.duration

def window (writes : List Write) (r : Read) : Window :=
  ⟨(spans 0 writes).countP r.follows, (spans 0 writes).countP r.maySee⟩

def outside (reads : List Read) (windows : List Window) (i : Nat) : Bool :=
  reads[i]?.any fun r => windows[i]?.any fun w => r.version < (w.oldest : Int) || (w.newest : Int) < r.version

def wrongAlone (reads : List Read) (windows : List Window) (i : Nat) : Bool :=
  reads[i]?.any fun r => windows[i]?.any fun w => w.oldest == w.newest && r.version != (w.oldest : Int)

def overtaken (reads : List Read) (i : Nat) : Bool :=
  reads[i]?.any fun r => reads.any fun e => e.start + e.duration < r.start && r.version < e.version

def strongest (unsafeReads irregular inverted : List Nat) : Level :=
  if unsafeReads ≠ [] then .broken else if irregular ≠ [] then .safe else if inverted ≠ [] then .regular else .atomic

def checkHistory (writes : List Write) (reads : List Read) : Report :=
  let windows := reads.map (window writes)
  let a := (List.range reads.length).filter (wrongAlone reads windows)
  let b := (List.range reads.length).filter (outside reads windows)
  let c := (List.range reads.length).filter (overtaken reads)
  ⟨windows, a, b, c, strongest a b c⟩

/-! ## Tests -/

#guard checkHistory [⟨1, 4⟩, ⟨2, 0⟩] [⟨4, 1, 0⟩, ⟨2, 1, 1⟩] = ⟨[⟨0, 1⟩, ⟨0, 1⟩], [], [], [0], .regular⟩

/-! ## Precondition -/

def Pre (writes : List Write) (reads : List Read) : Prop := writes.length ≤ 10 ∧ reads.length ≤ 10

/-! ## Properties -/

/-- The list has just the positions below `n` with the property, in ascending order. -/
abbrev Lists (n : Nat) (p : Nat → Bool) (xs : List Nat) : Prop :=
  xs.Pairwise (· < ·) ∧ (∀ i ∈ xs, i < n ∧ p i = true) ∧ ∀ i < n, p i = true → i ∈ xs

/-- The first `k` writes have the property, and no others. -/
def divides (times : List (Int × Int)) (p : Int × Int → Bool) (k : Nat) : Bool :=
  k ≤ times.length && (times.take k).all p && (times.drop k).all (!p ·)

private theorem lists_filter (n p) : Lists n p ((List.range n).filter p) :=
  ⟨List.pairwise_lt_range.filter _, fun _ m => (List.mem_filter.1 m).imp_left List.mem_range.1,
    fun _ lt h => List.mem_filter.2 ⟨List.mem_range.2 lt, h⟩⟩

private theorem lists_only {n p xs} (h : Lists n p xs) : xs = (List.range n).filter p := by
  have k := lists_filter n p
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (Nat.lt_asymm u v).elim) h.1 k.1
    ((List.perm_ext_iff_of_nodup (h.1.imp Nat.ne_of_lt) (k.1.imp Nat.ne_of_lt)).2 fun i =>
      ⟨fun m => k.2.2 i (h.2.1 i m).1 (h.2.1 i m).2, fun m => h.2.2 i (k.2.1 i m).1 (k.2.1 i m).2⟩)

private theorem spans_later (writes) : ∀ clock, ∀ s ∈ spans clock writes, clock < s.1 ∧ clock < s.2 := by
  induction writes with
  | nil => simp [spans]
  | cons w rest ih =>
    refine fun clock => List.forall_mem_cons.2 ⟨by dsimp only; omega, fun s m => ?_⟩
    have := ih _ s m
    omega

private theorem spans_ascend (writes) : ∀ clock, (spans clock writes).Pairwise fun a b => a.1 ≤ b.1 ∧ a.2 ≤ b.2 := by
  induction writes with
  | nil => exact fun _ => .nil
  | cons w rest ih =>
    refine fun clock => .cons (fun s m => ?_) (ih _)
    have := spans_later _ _ s m
    dsimp only
    omega

private theorem divides_count {times : List (Int × Int)} {p : Int × Int → Bool}
    (h : times.Pairwise fun a b => p b = true → p a = true) : divides times p (times.countP p) = true := by
  induction h with
  | nil => rfl
  | @cons a rest first _ ih =>
    by_cases e : p a = true
    · simpa [divides, e] using ih
    · have none : ∀ b ∈ a :: rest, ¬ p b = true := List.forall_mem_cons.2 ⟨e, fun b m k => e (first b m k)⟩
      rw [List.countP_eq_zero.2 none]
      exact Bool.and_eq_true_iff.2 ⟨rfl, List.all_eq_true.2 fun b m => by simpa using none b m⟩

private theorem count_divides {times p k} (h : divides times p k = true) : times.countP p = k := by
  simp only [divides, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at h
  rw [← List.take_append_drop k times, List.countP_append, List.countP_eq_length.2 h.1.2,
    List.countP_eq_zero.2 fun b m => by simpa using h.2 b m, List.length_take]
  omega

private theorem zip_map {f : α → β} {xs : List α} : ∀ p ∈ xs.zip (xs.map f), p.2 = f p.1 := by
  induction xs with
  | nil => simp
  | cons x xs ih => exact List.forall_mem_cons.2 ⟨rfl, ih⟩

private theorem map_of_zip {f : α → β} {xs : List α} {ys : List β} (l : ys.length = xs.length)
    (h : ∀ p ∈ xs.zip ys, p.2 = f p.1) : ys = xs.map f := by
  induction xs generalizing ys with
  | nil => exact List.eq_nil_of_length_eq_zero l
  | cons x xs ih =>
    rcases ys with _ | ⟨y, ys⟩
    · cases l
    have ⟨head, tail⟩ := List.forall_mem_cons.1 h
    exact congr (congrArg List.cons head) (ih (Nat.succ.inj l) tail)

theorem one_window_each (writes : List Write) (reads : List Read) :
    (checkHistory writes reads).windows.length = reads.length := List.length_map ..

theorem oldest_is_the_last_finished_write (writes : List Write) (reads : List Read) :
    ∀ p ∈ reads.zip (checkHistory writes reads).windows, divides (spans 0 writes) p.1.follows p.2.oldest = true := by
  intro p m
  rw [zip_map p m]
  exact divides_count ((spans_ascend writes 0).imp fun h => by simp only [Read.follows, decide_eq_true_eq]; omega)

theorem newest_is_the_last_started_write (writes : List Write) (reads : List Read) :
    ∀ p ∈ reads.zip (checkHistory writes reads).windows, divides (spans 0 writes) p.1.maySee p.2.newest = true := by
  intro p m
  rw [zip_map p m]
  exact divides_count ((spans_ascend writes 0).imp fun h => by simp only [Read.maySee, decide_eq_true_eq]; omega)

theorem lists_the_unsafe_reads (writes : List Write) (reads : List Read) :
    let r := (checkHistory writes reads)
    Lists reads.length (wrongAlone reads r.windows) r.unsafeReads := lists_filter ..

theorem lists_the_irregular_reads (writes : List Write) (reads : List Read) :
    let r := (checkHistory writes reads)
    Lists reads.length (outside reads r.windows) r.irregularReads := lists_filter ..

theorem lists_the_inverted_reads (writes : List Write) (reads : List Read) :
    Lists reads.length (overtaken reads) (checkHistory writes reads).invertedReads := lists_filter ..

theorem level_is_the_strongest (writes : List Write) (reads : List Read) :
    let r := (checkHistory writes reads)
    r.level = strongest r.unsafeReads r.irregularReads r.invertedReads := rfl

/-! ## Postcondition and correctness -/

structure Post (writes : List Write) (reads : List Read) (result : Report) : Prop where
  one_window_each :
    result.windows.length = reads.length
  oldest_is_the_last_finished_write :
    ∀ p ∈ reads.zip result.windows, divides (spans 0 writes) p.1.follows p.2.oldest = true
  newest_is_the_last_started_write :
    ∀ p ∈ reads.zip result.windows, divides (spans 0 writes) p.1.maySee p.2.newest = true
  lists_the_unsafe_reads :
    let r := result
    Lists reads.length (wrongAlone reads r.windows) r.unsafeReads
  lists_the_irregular_reads :
    let r := result
    Lists reads.length (outside reads r.windows) r.irregularReads
  lists_the_inverted_reads :
    Lists reads.length (overtaken reads) result.invertedReads
  level_is_the_strongest :
    let r := result
    r.level = strongest r.unsafeReads r.irregularReads r.invertedReads

theorem correct (writes : List Write) (reads : List Read) (_ : Pre writes reads) :
    Post writes reads (checkHistory writes reads) :=
  ⟨one_window_each writes reads,
    oldest_is_the_last_finished_write writes reads,
    newest_is_the_last_started_write writes reads,
    lists_the_unsafe_reads writes reads,
    lists_the_irregular_reads writes reads,
    lists_the_inverted_reads writes reads,
    level_is_the_strongest writes reads⟩

theorem unique (writes : List Write) (reads : List Read) (result : Report)
    (_ : Pre writes reads) (h : Post writes reads result) :
    result = checkHistory writes reads := by
  have windows : result.windows = reads.map (window writes) := map_of_zip h.one_window_each fun p m => by
    rw [window, count_divides (h.oldest_is_the_last_finished_write p m),
      count_divides (h.newest_is_the_last_started_write p m)]
  simp only [checkHistory]
  rw [← windows, ← lists_only h.lists_the_unsafe_reads, ← lists_only h.lists_the_irregular_reads,
    ← lists_only h.lists_the_inverted_reads, ← show result.level = _ from h.level_is_the_strongest]

/-! ## Imperative version -/

def checkHistoryImp (writes : List Write) (reads : List Read) : Report := Id.run do
  let mut windows : List Window := []
  for r in reads do
    windows := windows ++ [window writes r]
  let a := (List.range reads.length).filter (wrongAlone reads windows)
  let b := (List.range reads.length).filter (outside reads windows)
  let c := (List.range reads.length).filter (overtaken reads)
  return ⟨windows, a, b, c, strongest a b c⟩

#guard checkHistoryImp [⟨1, 4⟩] [⟨3, 0, 7⟩] = ⟨[⟨0, 1⟩], [], [0], [], .safe⟩

theorem imp_eq (writes : List Write) (reads : List Read) :
    checkHistoryImp writes reads = checkHistory writes reads := by
  simp [checkHistoryImp, checkHistory, ← List.flatMap_def, ← List.map_eq_flatMap]

end RegisterHistories
