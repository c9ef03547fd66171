-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ApneaEvents

/-! ## Implementation -/

inductive Event | unscored | hypopnea | obstructive | central
  deriving DecidableEq

inductive Severity | normal | mild | moderate | severe
  deriving DecidableEq

structure Reduction where
  start : Int
  duration : Int
  depth : Int
  effort : Bool
  arousal : Bool

structure Drop where
  time : Int
  points : Int

structure Study where
  pairs : List (Option Nat)
  events : List Event
  index : Nat
  severity : Severity
  longest : Int
  deriving DecidableEq

def Reduction.counts (r : Reduction) : Bool := 2 ≤ r.duration && 3 ≤ r.depth

/-- Reduction `i` counts, and drop `j` follows it. -/
def explains (reductions : List Reduction) (drops : List Drop) (i j : Nat) : Bool :=
  reductions[i]?.any fun r => drops[j]?.any fun d =>
    r.counts && 3 ≤ d.points && r.start < d.time && d.time ≤ r.start + r.duration + 6

def choose (reductions : List Reduction) (drops : List Drop) (earlier : List (Option Nat)) (i : Nat) : Option Nat :=
  (List.range drops.length).find? fun j => explains reductions drops i j ∧ some j ∉ earlier

def build (rule : List (Option Nat) → Nat → Option Nat) : Nat → List (Option Nat)
  | 0 => []
  | n + 1 => let earlier := build rule n; earlier ++ [rule earlier n]

def classify (r : Reduction) (pair : Option Nat) : Event :=
  if !r.counts then .unscored
  else if 9 ≤ r.depth then if r.effort then .obstructive else .central
  else if pair.isSome || r.arousal then .hypopnea
  else .unscored

def scored (events : List Event) : Nat := events.countP (· ≠ .unscored)

def durations (reductions : List Reduction) (events : List Event) : List Int :=
  0 :: ((reductions.zip events).filter (·.2 ≠ .unscored)).map (·.1.duration)

def grade (index : Nat) : Severity :=
  if index < 5 then .normal else if index < 15 then .mild else if index < 30 then .moderate else .severe

def scoreStudy (reductions : List Reduction) (drops : List Drop) (minutes : Nat) : Study :=
  let pairs := build (choose reductions drops) reductions.length
  let events := List.zipWith classify reductions pairs
  let index := 60 * scored events / minutes
  ⟨pairs, events, index, grade index, (durations reductions events).max?.getD 0⟩

/-! ## Tests -/

#guard scoreStudy [⟨0, 2, 3, true, false⟩, ⟨3, 2, 5, true, false⟩] [⟨6, 3⟩] 12 =
  ⟨[some 0, none], [.hypopnea, .unscored], 5, .mild, 2⟩

/-! ## Precondition -/

def Pre (reductions : List Reduction) (drops : List Drop) (minutes : Nat) : Prop :=
  0 < minutes ∧ reductions.length ≤ 10 ∧ drops.length ≤ 10

/-! ## Properties -/

private theorem build_length (rule n) : (build rule n).length = n := by induction n <;> simp [build, *]

private theorem build_take (rule) {n i} (h : i ≤ n) : (build rule n).take i = build rule i := by
  induction h with
  | refl => exact List.take_of_length_le (Nat.le_of_eq (build_length ..))
  | step le ih => rw [build, List.take_append_of_le_length (by rw [build_length]; exact le), ih]

private theorem take_next {t : List (Option Nat)} {i} (h : i < t.length) :
    t.take (i + 1) = t.take i ++ [t.getD i none] := by
  rw [List.take_add_one, List.getD_eq_getElem?_getD, List.getElem?_eq_getElem h]
  rfl

private theorem build_at (rule) {n i} (h : i < n) : (build rule n).getD i none = rule ((build rule n).take i) i := by
  have e := take_next (t := build rule n) (i := i) (by rwa [build_length])
  rw [build_take rule (i := i + 1) h, build_take rule (Nat.le_of_lt h), build] at e
  rw [build_take rule (Nat.le_of_lt h)]
  exact (List.cons.inj (List.append_cancel_left e)).1.symm

private theorem build_only {rule n} {t : List (Option Nat)} (l : t.length = n)
    (h : ∀ i < n, t.getD i none = rule (t.take i) i) : t = build rule n := by
  have front (i) : i ≤ n → t.take i = build rule i := by
    induction i with
    | zero => exact fun _ => rfl
    | succ i ih => exact fun le => by rw [take_next (by omega), h i le, ih (by omega), build]
  rw [← front n (Nat.le_refl _), List.take_of_length_le (Nat.le_of_eq l)]

private theorem choose_iff {reductions drops earlier i} {pair : Option Nat} : pair = choose reductions drops earlier i ↔
    (∀ j ∈ pair, j < drops.length ∧ explains reductions drops i j = true) ∧ (∀ j ∈ pair, some j ∉ earlier) ∧
      ∀ j < pair.getD drops.length, explains reductions drops i j = true → some j ∈ earlier := by
  rw [eq_comm, choose]
  cases pair with
  | none => simp
  | some k => rw [List.find?_range_eq_some]; simp; grind

theorem one_pair_each (reductions : List Reduction) (drops : List Drop) (minutes : Nat) :
    (scoreStudy reductions drops minutes).pairs.length = reductions.length := build_length ..

theorem paired_drops_follow (reductions : List Reduction) (drops : List Drop) (minutes : Nat) :
    let pairs := (scoreStudy reductions drops minutes).pairs
    ∀ i < reductions.length, ∀ j ∈ pairs.getD i none, j < drops.length ∧ explains reductions drops i j = true :=
  fun _ lt => (choose_iff.1 (build_at (choose reductions drops) lt)).1

theorem no_drop_is_used_twice (reductions : List Reduction) (drops : List Drop) (minutes : Nat) :
    let pairs := (scoreStudy reductions drops minutes).pairs
    ∀ i < reductions.length, ∀ j ∈ pairs.getD i none, some j ∉ pairs.take i :=
  fun _ lt => (choose_iff.1 (build_at (choose reductions drops) lt)).2.1

theorem only_used_drops_are_passed_over (reductions : List Reduction) (drops : List Drop) (minutes : Nat) :
    let pairs := (scoreStudy reductions drops minutes).pairs
    ∀ i < reductions.length, ∀ j < (pairs.getD i none).getD drops.length,
      explains reductions drops i j = true → some j ∈ pairs.take i :=
  fun _ lt => (choose_iff.1 (build_at (choose reductions drops) lt)).2.2

theorem events_follow_the_rules (reductions : List Reduction) (drops : List Drop) (minutes : Nat) :
    (scoreStudy reductions drops minutes).events =
      List.zipWith classify reductions (scoreStudy reductions drops minutes).pairs := rfl

theorem index_is_events_per_hour (reductions : List Reduction) (drops : List Drop) (minutes : Nat)
    (valid : Pre reductions drops minutes) :
    let r := (scoreStudy reductions drops minutes)
    r.index * minutes ≤ 60 * scored r.events ∧ 60 * scored r.events < (r.index + 1) * minutes :=
  ⟨Nat.div_mul_le_self .., (Nat.div_lt_iff_lt_mul valid.1).1 (Nat.lt_succ_self _)⟩

theorem severity_follows_the_index (reductions : List Reduction) (drops : List Drop) (minutes : Nat) :
    (scoreStudy reductions drops minutes).severity = grade (scoreStudy reductions drops minutes).index := rfl

theorem longest_is_the_greatest_duration (reductions : List Reduction) (drops : List Drop) (minutes : Nat) :
    let r := (scoreStudy reductions drops minutes)
    r.longest ∈ durations reductions r.events ∧ ∀ d ∈ durations reductions r.events, d ≤ r.longest :=
  List.max?_eq_some_iff.1 rfl

/-! ## Postcondition and correctness -/

structure Post (reductions : List Reduction) (drops : List Drop) (minutes : Nat) (result : Study) : Prop where
  one_pair_each :
    result.pairs.length = reductions.length
  paired_drops_follow :
    let pairs := result.pairs
    ∀ i < reductions.length, ∀ j ∈ pairs.getD i none, j < drops.length ∧ explains reductions drops i j = true
  no_drop_is_used_twice :
    let pairs := result.pairs
    ∀ i < reductions.length, ∀ j ∈ pairs.getD i none, some j ∉ pairs.take i
  only_used_drops_are_passed_over :
    let pairs := result.pairs
    ∀ i < reductions.length, ∀ j < (pairs.getD i none).getD drops.length,
      explains reductions drops i j = true → some j ∈ pairs.take i
  events_follow_the_rules :
    result.events =
      List.zipWith classify reductions result.pairs
  index_is_events_per_hour :
    let r := result
    r.index * minutes ≤ 60 * scored r.events ∧ 60 * scored r.events < (r.index + 1) * minutes
  severity_follows_the_index :
    result.severity = grade result.index
  longest_is_the_greatest_duration :
    let r := result
    r.longest ∈ durations reductions r.events ∧ ∀ d ∈ durations reductions r.events, d ≤ r.longest

theorem correct (reductions : List Reduction) (drops : List Drop) (minutes : Nat) (valid : Pre reductions drops minutes) :
    Post reductions drops minutes (scoreStudy reductions drops minutes) :=
  ⟨one_pair_each reductions drops minutes,
    paired_drops_follow reductions drops minutes,
    no_drop_is_used_twice reductions drops minutes,
    only_used_drops_are_passed_over reductions drops minutes,
    events_follow_the_rules reductions drops minutes,
    index_is_events_per_hour reductions drops minutes valid,
    severity_follows_the_index reductions drops minutes,
    longest_is_the_greatest_duration reductions drops minutes⟩

theorem unique (reductions : List Reduction) (drops : List Drop) (minutes : Nat) (result : Study)
    (_ : Pre reductions drops minutes) (h : Post reductions drops minutes result) :
    result = scoreStudy reductions drops minutes := by
  have pairs : result.pairs = build (choose reductions drops) reductions.length :=
    build_only h.one_pair_each fun i lt => choose_iff.2
      ⟨h.paired_drops_follow i lt, h.no_drop_is_used_twice i lt, h.only_used_drops_are_passed_over i lt⟩
  have index := Nat.div_eq_of_lt_le h.index_is_events_per_hour.1 h.index_is_events_per_hour.2
  simp only [scoreStudy]
  rw [← pairs, ← h.events_follow_the_rules, index, ← h.severity_follows_the_index,
    List.max?_eq_some_iff.2 h.longest_is_the_greatest_duration, Option.getD_some]

/-! ## Imperative version -/

def scoreStudyImp (reductions : List Reduction) (drops : List Drop) (minutes : Nat) : Study := Id.run do
  let mut pairs : List (Option Nat) := []
  for i in List.range reductions.length do
    pairs := pairs ++ [choose reductions drops pairs i]
  let events := List.zipWith classify reductions pairs
  let index := 60 * scored events / minutes
  return ⟨pairs, events, index, grade index, (durations reductions events).max?.getD 0⟩

#guard scoreStudyImp [⟨0, 2, 9, false, false⟩] [] 60 = ⟨[none], [.central], 1, .normal, 2⟩

theorem imp_eq (reductions : List Reduction) (drops : List Drop) (minutes : Nat) :
    scoreStudyImp reductions drops minutes = scoreStudy reductions drops minutes := by
  have loop (rule n) : (List.range n).foldl (fun t i => t ++ [rule t i]) [] = build rule n := by
    induction n with
    | zero => rfl
    | succ n ih => rw [List.range_succ, List.foldl_append, ih]; rfl
  simp [scoreStudyImp, scoreStudy, loop]

end ApneaEvents
