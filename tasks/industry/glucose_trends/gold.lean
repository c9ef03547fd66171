-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace GlucoseTrends

/-! ## Implementation -/

structure Limits where
  veryLow : Int
  low : Int
  high : Int
  veryHigh : Int

inductive Ending | recovered | signalLost | ongoing
  deriving DecidableEq

structure Episode where
  start : Nat
  stop : Nat
  nadir : Int
  severe : Bool
  ending : Ending
  deriving DecidableEq

structure Report where
  counts : List Nat
  percents : List Nat
  mean : Option Int
  longestGap : Nat
  episodes : List Episode
  deriving DecidableEq

def band (limits : Limits) (reading : Int) : Nat :=
  if reading < limits.veryLow then 0 else if reading < limits.low then 1 else if reading ≤ limits.high then 2
  else if reading ≤ limits.veryHigh then 3 else 4

/-- The slot has a reading in one of the `bands` lowest bands. -/
def within (trace : List (Option Int)) (limits : Limits) (bands slot : Nat) : Bool :=
  (trace.getD slot none).any (band limits · < bands)

def runEnd (p : Nat → Bool) : Nat → Nat → Nat
  | 0, slot => slot
  | fuel + 1, slot => if p slot then runEnd p fuel (slot + 1) else slot

def readingsIn (trace : List (Option Int)) (start stop : Nat) : List Int :=
  (List.range' start (stop - start)).map fun slot => (trace.getD slot none).getD 0

def endingAt (trace : List (Option Int)) (stop : Nat) : Ending :=
  if trace.length ≤ stop then .ongoing else if trace.getD stop none = none then .signalLost else .recovered

def twiceVeryLow (trace : List (Option Int)) (limits : Limits) (start stop : Nat) : Bool :=
  (List.range' start (stop - 1 - start)).any fun slot => within trace limits 1 slot && within trace limits 1 (slot + 1)

def describe (trace : List (Option Int)) (limits : Limits) (start stop : Nat) : Episode :=
  ⟨start, stop, (readingsIn trace start stop).min?.getD 0, twiceVeryLow trace limits start stop, endingAt trace stop⟩

def findEpisodes (trace : List (Option Int)) (limits : Limits) : List Episode :=
  let low := within trace limits 2
  ((List.range trace.length).filter fun s => (s = 0 ∨ low (s - 1) = false) ∧ s + 3 ≤ runEnd low trace.length s).map
    fun s => describe trace limits s (runEnd low trace.length s)

def share (counts : List Nat) (bands : Nat) : Nat := 100 * (counts.take bands).sum / counts.sum

/-- Some `slots` consecutive slots have no reading. -/
def hasGap (trace : List (Option Int)) (slots : Nat) : Bool :=
  (List.range (trace.length + 1 - slots)).any fun start => ((trace.drop start).take slots).all Option.isNone

def gaps (trace : List (Option Int)) : List Nat := (List.range (trace.length + 1)).filter (hasGap trace)

def summarise (trace : List (Option Int)) (limits : Limits) (counts : List Nat) : Report :=
  let readings := trace.filterMap id
  ⟨counts, (List.range 5).map fun b => share counts (b + 1) - share counts b,
    if readings = [] then none else some (readings.sum / readings.length), (gaps trace).max?.getD 0,
    findEpisodes trace limits⟩

def glucoseReport (trace : List (Option Int)) (limits : Limits) : Report :=
  summarise trace limits ((List.range 5).map fun b => (trace.filterMap id).countP (band limits · = b))

/-! ## Tests -/

#guard glucoseReport [some 69, some 50, some 45, none] ⟨54, 70, 180, 250⟩ =
  ⟨[2, 1, 0, 0, 0], [66, 34, 0, 0, 0], some 54, 1, [⟨0, 3, 45, true, .signalLost⟩]⟩
#guard glucoseReport [none] ⟨54, 70, 180, 250⟩ = ⟨[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], none, 1, []⟩

/-! ## Precondition -/

def Pre (trace : List (Option Int)) (_limits : Limits) : Prop := trace.length ≤ 24

/-! ## Properties -/

/-- At least three slots in a row satisfy `p`, and the slots on either side do not. -/
def maximalRun (p : Nat → Bool) (start stop : Nat) : Bool :=
  start + 3 ≤ stop && (List.range' start (stop - start)).all p && !p stop && (start == 0 || !p (start - 1))

/-- `upTo k` is the sum of the first `k` of five entries. -/
def addsUp (entries : List Nat) (upTo : Nat → Nat) : Bool :=
  entries.length == 5 && (List.range 6).all fun k => (entries.take k).sum == upTo k

def isMean (readings : List Int) : Option Int → Bool
  | none => readings.isEmpty
  | some m => m * readings.length ≤ readings.sum && readings.sum < (m + 1) * readings.length

def isLongestGap (trace : List (Option Int)) (slots : Nat) : Bool :=
  hasGap trace slots && (List.range (trace.length + 1)).all fun k => !hasGap trace k || k ≤ slots

def Episode.accurate (e : Episode) (trace : List (Option Int)) (limits : Limits) : Bool :=
  (readingsIn trace e.start e.stop).contains e.nadir && (readingsIn trace e.start e.stop).all (e.nadir ≤ ·) &&
    e.severe == twiceVeryLow trace limits e.start e.stop && e.ending == endingAt trace e.stop

private theorem run_end (p fuel s) : s ≤ runEnd p fuel s ∧ (∀ q < runEnd p fuel s, s ≤ q → p q = true) ∧
    (p (runEnd p fuel s) = true → runEnd p fuel s = s + fuel) := by
  induction fuel generalizing s with
  | zero => grind [runEnd]
  | succ n ih =>
    have := ih (s + 1)
    rw [runEnd]
    split <;> grind

private theorem within_lt {trace limits bands slot} (h : within trace limits bands slot = true) :
    slot < trace.length :=
  Nat.lt_of_not_le fun le => by simp [within, le] at h

private theorem run_iff {p : Nat → Bool} {n} (bound : ∀ q, p q = true → q < n) (s e) : maximalRun p s e = true ↔
    (s < n ∧ e < n + 1) ∧ ((s = 0 ∨ p (s - 1) = false) ∧ s + 3 ≤ e) ∧ e = runEnd p n s := by
  have ⟨_, full, stop⟩ := run_end p n s
  generalize runEnd p n s = r at *
  have last : p r = false := by have := bound r; grind
  simp only [maximalRun, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, List.all_eq_true, List.mem_range'_1,
    Bool.not_eq_true', beq_iff_eq]
  constructor
  · rintro ⟨⟨⟨long, all⟩, after⟩, first⟩
    have := bound _ (all (e - 1) (by omega))
    refine ⟨by omega, ⟨first, long⟩, Nat.le_antisymm (Nat.le_of_not_lt fun lt => ?_) (Nat.le_of_not_lt fun lt => ?_)⟩
    · cases last.symm.trans (all r (by omega))
    · cases after.symm.trans (full e lt (by omega))
  · rintro ⟨_, ⟨first, long⟩, rfl⟩
    exact ⟨⟨⟨long, fun q _ => full q (by omega) (by omega)⟩, last⟩, first⟩

private theorem mem_episodes {trace limits e} : e ∈ findEpisodes trace limits ↔
    maximalRun (within trace limits 2) e.start e.stop = true ∧ e = describe trace limits e.start e.stop := by
  simp only [findEpisodes, List.mem_map, List.mem_filter, List.mem_range, decide_eq_true_eq,
    run_iff (p := within trace limits 2) fun _ => within_lt]
  constructor
  · rintro ⟨s, ⟨lt, ok⟩, rfl⟩
    have := within_lt ((run_end (within trace limits 2) trace.length s).2.1
      (runEnd (within trace limits 2) trace.length s - 1) (by omega) (by omega))
    exact ⟨⟨⟨lt, by simp only [describe]; omega⟩, ok, rfl⟩, rfl⟩
  · rintro ⟨⟨⟨lt, _⟩, ok, stop⟩, same⟩
    exact ⟨e.start, ⟨lt, stop ▸ ok⟩, stop ▸ same.symm⟩

private theorem accurate_iff {trace limits p} {e : Episode} (run : maximalRun p e.start e.stop = true) :
    e.accurate trace limits = true ↔ e = describe trace limits e.start e.stop := by
  obtain ⟨start, stop, nadir, severe, ending⟩ := e
  simp only [maximalRun, Bool.and_eq_true, decide_eq_true_eq] at run
  simp only [Episode.accurate, describe, Episode.mk.injEq, Bool.and_eq_true, List.contains_iff_mem, List.all_eq_true,
    decide_eq_true_eq, beq_iff_eq, true_and, ← List.min?_eq_some_iff]
  cases least : (readingsIn trace start stop).min? with
  | none => have := run.1.1.1; simp [readingsIn] at least; omega
  | some m => simp only [Option.some.injEq, Option.getD_some, and_assoc, @eq_comm _ m]

private theorem adds_up_iff {entries upTo} (zero : upTo 0 = 0) (mono : ∀ k, upTo k ≤ upTo (k + 1)) :
    addsUp entries upTo = true ↔ entries = (List.range 5).map fun b => upTo (b + 1) - upTo b := by
  have := mono 0; have := mono 1; have := mono 2; have := mono 3; have := mono 4
  by_cases five : entries.length = 5
  · match entries, five with
    | [a, b, c, d, e], _ => simp [addsUp, List.range_succ] at *; omega
  · exact ⟨fun h => by simp [addsUp, five] at h, fun h => by simp [h] at five⟩

private theorem counts_iff {entries limits} {readings : List Int} :
    addsUp entries (fun k => readings.countP (band limits · < k)) = true ↔
      entries = (List.range 5).map fun b => readings.countP (band limits · = b) := by
  have next (k) : readings.countP (band limits · < k + 1) =
      readings.countP (band limits · < k) + readings.countP (band limits · = k) := by
    induction readings <;> grind
  rw [adds_up_iff (by simp) fun k => by simp only [next, Nat.le_add_right]]
  simp only [next, Nat.add_sub_cancel_left]

private theorem percents_iff {entries counts} : addsUp entries (share counts) = true ↔
    entries = (List.range 5).map fun b => share counts (b + 1) - share counts b :=
  adds_up_iff (by simp [share]) fun k => Nat.div_le_div_right (by rw [List.take_add_one, List.sum_append]; omega)

private theorem mean_iff {readings mean} : isMean readings mean = true ↔
    mean = if readings = [] then none else some (readings.sum / readings.length) := by
  by_cases empty : readings = []
  · cases mean <;> simp [isMean, empty]
  · have positive : (0 : Int) < readings.length := by have := List.length_pos_iff.2 empty; omega
    cases mean with
    | none => simp [isMean, empty]
    | some m =>
      simp only [isMean, if_neg empty, Bool.and_eq_true, decide_eq_true_eq, Option.some.injEq,
        ← Int.le_ediv_iff_mul_le positive, ← Int.ediv_lt_iff_lt_mul positive]
      omega

private theorem gap_iff {trace slots} : isLongestGap trace slots = true ↔ slots = (gaps trace).max?.getD 0 := by
  have small (h : hasGap trace slots = true) : slots < trace.length + 1 := by
    have ⟨_, m, _⟩ := List.any_eq_true.1 h
    have := List.mem_range.1 m
    omega
  have greatest : isLongestGap trace slots = true ↔ (gaps trace).max? = some slots := by
    simp only [List.max?_eq_some_iff, isLongestGap, gaps, List.mem_filter, List.mem_range, Bool.and_eq_true,
      List.all_eq_true]
    grind
  have zero : 0 ∈ gaps trace :=
    List.mem_filter.2 ⟨by simp, List.any_eq_true.2 ⟨0, by simp, rfl⟩⟩
  have ⟨m, e⟩ := Option.isSome_iff_exists.1 (List.isSome_max?_of_mem zero)
  rw [greatest, e, Option.some.injEq, Option.getD_some, eq_comm]

theorem bands_divide_the_readings (trace : List (Option Int)) (limits : Limits) :
    addsUp (glucoseReport trace limits).counts (fun k => (trace.filterMap id).countP (band limits · < k)) = true :=
  counts_iff.2 rfl

theorem percents_add_up_to_the_shares (trace : List (Option Int)) (limits : Limits) :
    addsUp (glucoseReport trace limits).percents (share (glucoseReport trace limits).counts) = true :=
  percents_iff.2 rfl

theorem mean_is_rounded_down (trace : List (Option Int)) (limits : Limits) :
    isMean (trace.filterMap id) (glucoseReport trace limits).mean = true :=
  mean_iff.2 rfl

theorem no_gap_is_longer (trace : List (Option Int)) (limits : Limits) :
    isLongestGap trace (glucoseReport trace limits).longestGap = true :=
  gap_iff.2 rfl

theorem episodes_are_maximal_runs (trace : List (Option Int)) (limits : Limits) :
    (glucoseReport trace limits).episodes.all fun e => maximalRun (within trace limits 2) e.start e.stop :=
  List.all_eq_true.2 fun _ m => (mem_episodes.1 m).1

theorem no_episode_is_missed (trace : List (Option Int)) (limits : Limits) :
    ∀ stop < trace.length + 1, ∀ start < stop, maximalRun (within trace limits 2) start stop = true →
      ∃ e ∈ (glucoseReport trace limits).episodes, e.start = start ∧ e.stop = stop :=
  fun stop _ start _ run => ⟨describe trace limits start stop, mem_episodes.2 ⟨run, rfl⟩, rfl, rfl⟩

theorem episodes_in_order_of_time (trace : List (Option Int)) (limits : Limits) :
    (glucoseReport trace limits).episodes.Pairwise fun a b => a.start < b.start :=
  List.pairwise_map.2 (List.pairwise_lt_range.filter _)

theorem episodes_are_described_truly (trace : List (Option Int)) (limits : Limits) :
    (glucoseReport trace limits).episodes.all (·.accurate trace limits) :=
  List.all_eq_true.2 fun _ m => (accurate_iff (mem_episodes.1 m).1).2 (mem_episodes.1 m).2

/-! ## Postcondition and correctness -/

structure Post (trace : List (Option Int)) (limits : Limits) (result : Report) : Prop where
  bands_divide_the_readings :
    addsUp result.counts (fun k => (trace.filterMap id).countP (band limits · < k)) = true
  percents_add_up_to_the_shares :
    addsUp result.percents (share result.counts) = true
  mean_is_rounded_down :
    isMean (trace.filterMap id) result.mean = true
  no_gap_is_longer :
    isLongestGap trace result.longestGap = true
  episodes_are_maximal_runs :
    result.episodes.all fun e => maximalRun (within trace limits 2) e.start e.stop
  no_episode_is_missed :
    ∀ stop < trace.length + 1, ∀ start < stop, maximalRun (within trace limits 2) start stop = true →
      ∃ e ∈ result.episodes, e.start = start ∧ e.stop = stop
  episodes_in_order_of_time :
    result.episodes.Pairwise fun a b => a.start < b.start
  episodes_are_described_truly :
    result.episodes.all (·.accurate trace limits)

theorem correct (trace : List (Option Int)) (limits : Limits) (_ : Pre trace limits) :
    Post trace limits (glucoseReport trace limits) :=
  ⟨bands_divide_the_readings trace limits, percents_add_up_to_the_shares trace limits,
    mean_is_rounded_down trace limits, no_gap_is_longer trace limits, episodes_are_maximal_runs trace limits,
    no_episode_is_missed trace limits, episodes_in_order_of_time trace limits,
    episodes_are_described_truly trace limits⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

theorem unique (trace : List (Option Int)) (limits : Limits) (result : Report) (_ : Pre trace limits)
    (h : Post trace limits result) : result = glucoseReport trace limits := by
  have runs := List.all_eq_true.1 h.episodes_are_maximal_runs
  have described (e) (m : e ∈ result.episodes) :=
    (accurate_iff (runs e m)).1 (List.all_eq_true.1 h.episodes_are_described_truly e m)
  have episodes : result.episodes = findEpisodes trace limits := by
    refine sorted_ext (fun _ _ => Nat.lt_asymm) h.episodes_in_order_of_time (episodes_in_order_of_time trace limits)
      fun e => ⟨fun m => mem_episodes.2 ⟨runs e m, described e m⟩, fun m => ?_⟩
    have ⟨run, same⟩ := mem_episodes.1 m
    have ⟨⟨_, inside⟩, ⟨_, long⟩, _⟩ := (run_iff (fun _ => within_lt) _ _).1 run
    have ⟨other, n, start, stop⟩ := h.no_episode_is_missed _ inside _ (by omega) run
    rwa [same, ← start, ← stop, ← described other n]
  show Report.mk result.counts result.percents result.mean result.longestGap result.episodes = _
  rw [episodes, mean_iff.1 h.mean_is_rounded_down, percents_iff.1 h.percents_add_up_to_the_shares,
    gap_iff.1 h.no_gap_is_longer, counts_iff.1 h.bands_divide_the_readings]
  rfl

/-! ## Imperative version -/

def glucoseReportImp (trace : List (Option Int)) (limits : Limits) : Report := Id.run do
  let mut counts : List Nat := []
  for b in List.range 5 do
    counts := counts ++ [(trace.filterMap id).countP (band limits · = b)]
  return summarise trace limits counts

#guard glucoseReportImp [some 70] ⟨54, 70, 180, 250⟩ = ⟨[0, 0, 1, 0, 0], [0, 0, 100, 0, 0], some 70, 0, []⟩

theorem imp_eq (trace : List (Option Int)) (limits : Limits) :
    glucoseReportImp trace limits = glucoseReport trace limits := by
  simp [glucoseReportImp, glucoseReport, ← List.flatMap_def, ← List.map_eq_flatMap]

end GlucoseTrends
