-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace StreamWatermarks

/-! ## Implementation -/

structure Config where
  partitions : Int
  size : Int
  delay : Int
  grace : Int

structure Event where
  key : Int
  time : Int
  value : Int

inductive Fate | onTime | late | dropped
  deriving DecidableEq

structure Window where
  start : Int
  count : Nat
  total : Int
  correction : Int
  firedAt : Option Nat
  deriving DecidableEq

structure Run where
  fates : List Fate
  watermarks : List Int
  windows : List Window
  laggards : List Nat
  losses : List Nat
  deriving DecidableEq

def nth (events : List Event) (i : Nat) : Event := events.getD i ⟨0, 0, 0⟩

/-- A partition's clock after `n` events. -/
def clock (config : Config) (events : List Event) (partition : Nat) : Nat → Int
  | 0 => 0
  | n + 1 => max (clock config events partition n) (if (nth events n).key % config.partitions =
      partition then (nth events n).time else 0)

/-- The slowest clock of the partitions up to a given one. -/
def slowest (config : Config) (events : List Event) (n : Nat) : Nat → Int
  | 0 => clock config events 0 n
  | p + 1 => min (slowest config events n p) (clock config events (p + 1) n)

def watermark (config : Config) (events : List Event) (n : Nat) :
    Int := slowest config events n (config.partitions.toNat - 1) - config.delay

def startOf (config : Config) (e : Event) : Int := e.time - e.time % config.size

def fateOf (config : Config) (events : List Event) (i : Nat) : Fate :=
  let past := watermark config events i - (startOf config (nth events i) + config.size)
  if past < 0 then .onTime else if past < config.grace then .late else .dropped

/-- The indices of a window's events that have this fate. -/
def members (config : Config) (events : List Event) (start : Int) (fate : Fate) : List Nat :=
  (List.range events.length).filter fun i => startOf config (nth events i) = start && fateOf config events i = fate

def amount (events : List Event) (indices : List Nat) : Int := (indices.map fun i => (nth events i).value).sum

def firing (config : Config) (events : List Event) (start : Int) : Option Nat :=
  (List.range events.length).find? fun i => start + config.size ≤ watermark config events (i + 1)

def sums (config : Config) (events : List Event) (start : Int) : Nat × Int × Int :=
  let punctual := members config events start .onTime
  (punctual.length, amount events punctual, amount events (members config events start .late))

def windowAt (config : Config) (events : List Event) (start : Int) : Window :=
  let s := sums config events start
  ⟨start, s.1, s.2.1, s.2.2, firing config events start⟩

/-- Sorts by a strict total order, and drops repeats. -/
def arrange (r : α → α → Prop) [DecidableRel r] : List α → List α
  | [] => []
  | x :: xs => let rest := arrange r xs; rest.filter (r · x) ++ x :: rest.filter (r x ·)

def usedStarts (config : Config) (events : List Event) : List Int :=
  arrange (· < ·) (((List.range events.length).filter (fateOf config events · ≠ .dropped)).map fun i => startOf config (nth events i))

def lagging (config : Config) (events : List Event) : List Nat :=
  (List.range config.partitions.toNat).filter fun p =>
    clock config events p events.length = watermark config events events.length + config.delay

def lost (config : Config) (events : List Event) : List Nat :=
  (List.range config.partitions.toNat).map fun p : Nat => (List.range events.length).countP fun i =>
    (nth events i).key % config.partitions = p && fateOf config events i = .dropped

def runWindows (config : Config) (events : List Event) : Run :=
  ⟨(List.range events.length).map (fateOf config events),
      (List.range events.length).map fun i => watermark config events (i + 1),
    (usedStarts config events).map (windowAt config events), lagging config events, lost config events⟩

/-! ## Tests -/

#guard runWindows ⟨1, 3, 1, 2⟩ [⟨0, 1, 5⟩, ⟨0, 4, 2⟩, ⟨0, 0, 3⟩] =
  ⟨[.onTime, .onTime, .late], [0, 3, 3], [⟨0, 1, 5, 3, some 1⟩, ⟨3, 1, 2, 0, none⟩], [0], [0]⟩

/-! ## Precondition -/

def Pre (config : Config) (events : List Event) : Prop :=
  1 ≤ config.partitions ∧ config.partitions ≤ 4 ∧ 1 ≤ config.size ∧ events.length ≤ 12

/-! ## Properties -/

private theorem watermark_mono (config events) {m n : Nat} (h : m ≤ n) :
    watermark config events m ≤ watermark config events n := by
  have clocks (p) : clock config events p m ≤ clock config events p n := by
    induction h with
    | refl => exact Int.le_refl _
    | step _ ih => exact Int.le_trans ih (Int.le_max_left ..)
  refine Int.sub_le_sub_right ?_ _
  induction config.partitions.toNat - 1 with
  | zero => exact clocks 0
  | succ p ih => have := clocks (p + 1); simp only [slowest]; omega

theorem watermarks_follow_the_slowest_clock (config : Config) (events : List Event) :
    (runWindows config events).watermarks =
      (List.range events.length).map fun i => watermark config events (i + 1) := rfl

theorem watermarks_never_fall (config : Config) (events : List Event) :
    (runWindows config events).watermarks.Pairwise (· ≤ ·) :=
  List.pairwise_map.2 (List.pairwise_lt_range.imp fun h => watermark_mono config events (by omega))

theorem fates_follow_the_watermark (config : Config) (events : List Event) :
    (runWindows config events).fates = (List.range events.length).map (fateOf config events) := rfl

theorem one_window_for_each_start_used (config : Config) (events : List Event) :
    (runWindows config events).windows.map (·.start) = usedStarts config events :=
  List.map_map.trans (List.map_id _)

theorem windows_add_up (config : Config) (events : List Event) :
    ∀ w ∈ (runWindows config events).windows, (w.count, w.total, w.correction) = sums config events w.start :=
  List.forall_mem_map.2 fun _ _ => rfl

theorem windows_fire_at_the_first_chance (config : Config) (events : List Event) :
    ∀ w ∈ (runWindows config events).windows, w.firedAt = firing config events w.start :=
  List.forall_mem_map.2 fun _ _ => rfl

theorem nothing_is_on_time_after_firing (config : Config) (events : List Event) :
    ∀ w ∈ (runWindows config events).windows, ∀ fired ∈ w.firedAt,
      ∀ i ∈ members config events w.start .onTime, i ≤ fired := by
  refine List.forall_mem_map.2 fun start _ fired found i m => Nat.le_of_not_lt fun after => ?_
  have reached := of_decide_eq_true (List.find?_range_eq_some.1 found).1
  have := watermark_mono config events (m := fired + 1) (n := i) after
  have member := (List.mem_filter.1 m).2
  simp only [Bool.and_eq_true, decide_eq_true_eq] at member
  have same : startOf config (nth events i) = start := member.1
  have fate := member.2
  simp only [fateOf] at fate
  rw [if_neg (by omega)] at fate
  split at fate <;> cases fate

theorem laggards_hold_the_watermark (config : Config) (events : List Event) :
    (runWindows config events).laggards = lagging config events := rfl

theorem losses_are_counted (config : Config) (events : List Event) :
    (runWindows config events).losses = lost config events := rfl

/-! ## Postcondition and correctness -/

structure Post (config : Config) (events : List Event) (result : Run) : Prop where
  watermarks_follow_the_slowest_clock :
    result.watermarks =
      (List.range events.length).map fun i => watermark config events (i + 1)
  watermarks_never_fall :
    result.watermarks.Pairwise (· ≤ ·)
  fates_follow_the_watermark :
    result.fates = (List.range events.length).map (fateOf config events)
  one_window_for_each_start_used :
    result.windows.map (·.start) = usedStarts config events
  windows_add_up :
    ∀ w ∈ result.windows, (w.count, w.total, w.correction) = sums config events w.start
  windows_fire_at_the_first_chance :
    ∀ w ∈ result.windows, w.firedAt = firing config events w.start
  nothing_is_on_time_after_firing :
    ∀ w ∈ result.windows, ∀ fired ∈ w.firedAt,
      ∀ i ∈ members config events w.start .onTime, i ≤ fired
  laggards_hold_the_watermark :
    result.laggards = lagging config events
  losses_are_counted :
    result.losses = lost config events

theorem correct (config : Config) (events : List Event) (_ : Pre config events) :
    Post config events (runWindows config events) :=
  ⟨watermarks_follow_the_slowest_clock config events, watermarks_never_fall config events,
      fates_follow_the_watermark config events, one_window_for_each_start_used config events,
      windows_add_up config events, windows_fire_at_the_first_chance config events,
      nothing_is_on_time_after_firing config events, laggards_hold_the_watermark config events,
      losses_are_counted config events⟩

theorem unique (config : Config) (events : List Event) (result : Run) (_ : Pre config events) (h :
    Post config events result) :
    result = runWindows config events := by
  have windows : result.windows = (usedStarts config events).map (windowAt config events) := by
    rw [← h.4, List.map_map]
    refine (List.map_id _).symm.trans (List.map_congr_left fun w m => ?_)
    simp only [Function.comp, windowAt, ← h.5 w m, ← h.6 w m, id]
  show Run.mk result.fates result.watermarks result.windows result.laggards result.losses = _
  rw [h.1, h.3, h.8, h.9, windows, runWindows]

/-! ## Imperative version -/

def runWindowsImp (config : Config) (events : List Event) : Run := Id.run do
  let mut windows : List Window := []
  for start in usedStarts config events do
    windows := windows ++ [windowAt config events start]
  let indices := List.range events.length
  return ⟨indices.map (fateOf config events), indices.map fun i => watermark config events (i + 1), windows,
      lagging config events, lost config events⟩

#guard runWindowsImp ⟨2, 3, 1, 2⟩ [] = ⟨[], [], [], [0, 1], [0, 0]⟩

theorem imp_eq (config : Config) (events : List Event) :
    runWindowsImp config events = runWindows config events := by
  simp [runWindowsImp, runWindows, ← List.flatMap_def, ← List.map_eq_flatMap]

end StreamWatermarks
