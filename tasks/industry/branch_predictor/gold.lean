-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BranchPredictor

/-! ## Implementation -/

inductive Verdict | correct | wrongDirection | noTarget | wrongTarget
  deriving DecidableEq

structure Prediction where
  slot : Nat
  counter : Nat
  target : Option Int
  deriving DecidableEq

structure Statistics where
  branches : Nat
  mispredictions : Nat
  lostCycles : Nat
  streak : Nat
  longestStreak : Nat
  deriving DecidableEq

inductive Call where
  | predict (address : Int) | resolve (address : Int) (taken : Bool) (target : Int) | flush | statistics | accuracy
  deriving DecidableEq

structure Created where
  indexBits : Nat
  historyBits : Nat

/-- An object is known by the calls made so far. -/
structure Predictor where
  created : Created
  calls : List Call

/-- The calls, newest first. -/
def log (p : Predictor) : List Call := p.calls.reverse

def lowBits (c : Created) (address : Int) : Nat := (address % (2 ^ c.indexBits : Nat)).toNat

def Verdict.cost : Verdict → Nat
  | .correct => 0 | .noTarget => 1 | _ => 3

def Statistics.record (s : Statistics) (v : Verdict) : Statistics :=
  if v = .correct then ⟨s.branches + 1, s.mispredictions, s.lostCycles, s.streak + 1, max (s.streak + 1) s.longestStreak⟩
  else ⟨s.branches + 1, s.mispredictions + 1, s.lostCycles + v.cost, 0, s.longestStreak⟩

def judge (p : Prediction) (taken : Bool) (target : Int) : Verdict :=
  if decide (2 ≤ p.counter) ≠ taken then .wrongDirection
  else if taken = false ∨ p.target = some target then .correct
  else if p.target = none then .noTarget else .wrongTarget

def train (taken : Bool) (counter : Nat) : Nat := if taken then min (counter + 1) 3 else counter - 1

/-- The target, if the newest of the jumps that share this address's entry is its own. -/
def buffered (jumps : List (Int × Int)) (address : Int) : Option Int :=
  (jumps.find? (·.1 % 4 = address % 4)).bind fun jump => if jump.1 = address then some jump.2 else none

structure State where
  history : Nat
  counters : List (Nat × Nat)
  jumps : List (Int × Int)
  totals : Statistics

def State.counter (s : State) (slot : Nat) : Nat := (s.counters.lookup slot).getD 1

def State.guess (s : State) (c : Created) (address : Int) : Prediction :=
  let slot := (lowBits c address ^^^ s.history) % 2 ^ c.indexBits
  ⟨slot, s.counter slot, if 2 ≤ s.counter slot then buffered s.jumps address else none⟩

def step (c : Created) (s : State) : Call → State
  | .resolve address taken target =>
    let p := s.guess c address
    ⟨(2 * s.history + taken.toNat) % 2 ^ c.historyBits, (p.slot, train taken p.counter) :: s.counters,
      if taken then (address, target) :: s.jumps else s.jumps, s.totals.record (judge p taken target)⟩
  | .flush => { s with history := 0, jumps := [] }
  | _ => s

def run (c : Created) : List Call → State
  | [] => ⟨0, [], [], ⟨0, 0, 0, 0, 0⟩⟩
  | call :: earlier => step c (run c earlier) call

def Predictor.predict (p : Predictor) (address : Int) : Prediction := (run p.created (log p)).guess p.created address

def Predictor.resolve (p : Predictor) (address : Int) (taken : Bool) (target : Int) : Verdict :=
  judge ((run p.created (log p)).guess p.created address) taken target

def Predictor.statistics (p : Predictor) : Statistics := (run p.created (log p)).totals

def Statistics.percentage (s : Statistics) : Option Nat :=
  if s.branches = 0 then none else some (100 * (s.branches - s.mispredictions) / s.branches)

def Predictor.accuracy (p : Predictor) : Option Nat := (run p.created (log p)).totals.percentage

/-! ## Tests -/

#guard Predictor.predict ⟨⟨2, 0⟩, [.resolve 5 true 9]⟩ 5 = ⟨1, 2, some 9⟩
#guard Predictor.resolve ⟨⟨2, 0⟩, [.resolve 5 true 9, .flush]⟩ 5 true 9 = .noTarget
#guard Predictor.statistics ⟨⟨2, 1⟩, [.resolve 2 true 7, .resolve 2 false 7, .resolve 2 true 7]⟩ = ⟨3, 1, 3, 2, 2⟩
#guard Predictor.accuracy ⟨⟨2, 1⟩, [.resolve 2 true 7, .resolve 2 false 7, .resolve 2 true 7]⟩ = some 66

/-! ## Precondition -/

def Pre (p : Predictor) : Prop := p.created.indexBits ≤ 4 ∧ p.created.historyBits ≤ 4

/-! ## Properties

Lists of calls, outcomes and verdicts are newest first. -/

def sinceFlush (calls : List Call) : List Call := calls.takeWhile (· != .flush)

def Call.outcome : Call → Option Bool
  | .resolve _ taken _ => some taken
  | _ => none

def Call.jump : Call → Option (Int × Int)
  | .resolve address true target => some (address, target)
  | _ => none

/-- The branch that came `i` before the latest is remembered, and was taken. -/
def recalled (c : Created) (calls : List Call) (i : Nat) : Bool :=
  decide (i < c.historyBits) && ((sinceFlush calls).filterMap Call.outcome)[i]?.getD false

/-- The outcomes of the branches that a slot predicted. -/
def outcomes (predict : Predictor → Int → Prediction) (c : Created) (slot : Nat) : List Call → List Bool
  | [] => []
  | .resolve address taken _ :: earlier =>
    if (predict ⟨c, earlier.reverse⟩ address).slot = slot then taken :: outcomes predict c slot earlier
    else outcomes predict c slot earlier
  | _ :: earlier => outcomes predict c slot earlier

def verdicts (resolve : Predictor → Int → Bool → Int → Verdict) (c : Created) : List Call → List Verdict
  | [] => []
  | .resolve address taken target :: earlier =>
    resolve ⟨c, earlier.reverse⟩ address taken target :: verdicts resolve c earlier
  | _ :: earlier => verdicts resolve c earlier

/-- Taken less not taken. -/
def net (seen : List Bool) : Int := (seen.map fun taken => if taken then 1 else -1).sum

/-- The latest `n` outcomes rise by `level`, counting the initial 1 if they are all that there are, and no fewer of
them fall so far that even a counter of 3 would end below it. -/
def Reaches (seen : List Bool) (level : Int) : Prop :=
  ∃ n < seen.length + 1, level ≤ net (seen.take n) + (if n = seen.length then 1 else 0) ∧
    ∀ m < n, level ≤ 3 + net (seen.take m)

instance : Decidable (Reaches seen level) := inferInstanceAs (Decidable (∃ n < seen.length + 1, _))

def streakOf (all : List Verdict) : Nat := (all.takeWhile (· == .correct)).length

def roundsDown (s : Statistics) : Option Nat → Bool
  | none => s.branches = 0
  | some percent => percent * s.branches ≤ 100 * (s.branches - s.mispredictions) ∧
      100 * (s.branches - s.mispredictions) < (percent + 1) * s.branches

def summary (all : List Verdict) : Statistics :=
  ⟨all.length, all.countP (· != .correct), (all.map Verdict.cost).sum, streakOf all,
    ((List.range all.length).map fun n => streakOf (all.drop n)).foldr max 0⟩

private theorem reaches_cons (taken seen level) : Reaches (taken :: seen) level ↔
    level ≤ 0 ∨ level ≤ 3 ∧ Reaches seen (level - if taken then 1 else -1) := by
  have cons (l) : net (taken :: l) = (if taken then 1 else -1) + net l := rfl
  have nil : net [] = 0 := rfl
  rw [Reaches, List.length_cons, Nat.exists_lt_succ_left]
  simp only [Nat.forall_lt_succ_left, List.take_zero, List.take_succ_cons, cons, nil, Nat.add_right_cancel_iff]
  generalize (if taken then 1 else -1 : Int) = d
  refine or_congr (by simp) ⟨fun ⟨n, lt, a, b, c⟩ => ⟨by omega, n, lt, by omega, fun m h => ?_⟩,
    fun ⟨b, n, lt, a, c⟩ => ⟨n, lt, by omega, by omega, fun m h => ?_⟩⟩ <;> have := c m h <;> omega

private theorem trained (seen : List Bool) :
    seen.foldr train 1 ≤ 3 ∧ ∀ level : Int, level ≤ (seen.foldr train 1 : Nat) ↔ Reaches seen level := by
  induction seen with
  | nil => simp [Reaches, net]
  | cons taken seen ih =>
    simp only [reaches_cons, ← ih.2, List.foldr_cons]
    have := ih.1
    generalize seen.foldr train 1 = k at this
    cases taken <;> simp only [train, Bool.false_eq_true, if_true, if_false] <;> exact ⟨by omega, fun _ => by omega⟩

private theorem history_bits (c calls) : ∀ i, (run c calls).history.testBit i = recalled c calls i := by
  induction calls with
  | nil => simp [run, recalled, sinceFlush]
  | cons call calls ih =>
    cases call with
    | flush => simp [run, step, recalled, sinceFlush]
    | resolve address taken target =>
      intro i
      have more : (sinceFlush (.resolve address taken target :: calls)).filterMap Call.outcome =
          taken :: (sinceFlush calls).filterMap Call.outcome := rfl
      simp only [run, step, Nat.testBit_mod_two_pow, recalled, more]
      cases i with
      | zero => cases taken <;> simp
      | succ i =>
        have half : (2 * (run c calls).history + taken.toNat) / 2 = (run c calls).history := by
          have := taken.toNat_le
          omega
        rw [Nat.testBit_succ, half, ih, recalled, List.getElem?_cons_succ]
        grind
    | _ => exact ih

private theorem jumps_eq (c calls) : (run c calls).jumps = (sinceFlush calls).filterMap Call.jump := by
  induction calls with
  | nil => rfl
  | cons call calls ih =>
    cases call with
    | flush => rfl
    | resolve address taken target =>
      cases taken
      · exact ih
      · exact congrArg ((address, target) :: ·) ih
    | _ => exact ih

private theorem counter_eq {predict c} (h : ∀ calls a, predict ⟨c, List.reverse calls⟩ a = (run c calls).guess c a)
    (slot calls) : (run c calls).counter slot = (outcomes predict c slot calls).foldr train 1 := by
  induction calls with
  | nil => rfl
  | cons call calls ih =>
    cases call with
    | resolve address taken target =>
      simp only [outcomes, h, run, step, State.counter, List.lookup_cons]
      by_cases same : ((run c calls).guess c address).slot = slot
      · rw [if_pos same, List.foldr_cons, ← ih, ← same, beq_self_eq_true]
        rfl
      · rw [if_neg same, beq_false_of_ne (Ne.symm same)]
        exact ih
    | _ => exact ih

private theorem record_summary (v all) : (summary all).record v = summary (v :: all) := by
  have streak : streakOf (v :: all) = if v = .correct then streakOf all + 1 else 0 := by cases v <;> rfl
  simp only [summary, List.length_cons, List.range_succ_eq_map, List.map_cons, List.map_map, Function.comp_def,
    List.drop_zero, List.drop_succ_cons, List.foldr_cons, streak]
  cases v <;> simp [Statistics.record, Verdict.cost, Nat.add_comm]

private theorem percentage_iff (s : Statistics) (answer) : roundsDown s answer ↔ answer = s.percentage := by
  unfold Statistics.percentage
  by_cases h : s.branches = 0
  · cases answer <;> simp [roundsDown, h]
  · cases answer with
    | none => simp [roundsDown, h]
    | some percent =>
      simp only [roundsDown, decide_eq_true_eq, if_neg h, Option.some.injEq,
        ← Nat.le_div_iff_mul_le (Nat.pos_of_ne_zero h), ← Nat.div_lt_iff_lt_mul (Nat.pos_of_ne_zero h)]
      omega

theorem slot_is_in_the_table (p : Predictor) (address : Int) :
    (Predictor.predict p address).slot < 2 ^ p.created.indexBits := Nat.mod_lt _ (Nat.two_pow_pos _)

theorem slot_mixes_address_and_history (p : Predictor) (address : Int) :
    ∀ i < p.created.indexBits, (Predictor.predict p address).slot.testBit i =
      ((lowBits p.created address).testBit i ^^ recalled p.created (log p) i) := by
  intro i lt
  simp only [Predictor.predict, State.guess, Nat.testBit_mod_two_pow, Nat.testBit_xor, history_bits, lt, decide_true,
    Bool.true_and]

theorem counter_reflects_recent_outcomes (p : Predictor) (address : Int) :
    let seen := outcomes Predictor.predict p.created (Predictor.predict p address).slot (log p)
    ∀ level < 5, level ≤ (Predictor.predict p address).counter ↔ Reaches seen (level : Nat) := by
  intro seen level _
  have counter : (Predictor.predict p address).counter = seen.foldr train 1 :=
    counter_eq (fun calls a => by simp only [Predictor.predict, log, List.reverse_reverse]) ..
  rw [← (trained seen).2, counter]
  omega

theorem target_is_the_latest_jump (p : Predictor) (address : Int) :
    (Predictor.predict p address).target = if 2 ≤ (Predictor.predict p address).counter
      then buffered ((sinceFlush (log p)).filterMap Call.jump) address else none := by
  rw [← jumps_eq p.created]
  rfl

theorem judges_its_own_prediction (p : Predictor) (address : Int) (taken : Bool) (target : Int) :
    Predictor.resolve p address taken target = judge (Predictor.predict p address) taken target := rfl

theorem statistics_sum_up_the_verdicts (p : Predictor) :
    Predictor.statistics p = summary (verdicts Predictor.resolve p.created (log p)) := by
  rw [Predictor.statistics]
  induction log p with
  | nil => rfl
  | cons call calls ih =>
    cases call with
    | resolve => simp only [verdicts, ← record_summary, ← ih, run, step, Predictor.resolve, log, List.reverse_reverse]
    | _ => exact ih

theorem accuracy_rounds_down (p : Predictor) : roundsDown (Predictor.statistics p) (Predictor.accuracy p) :=
  (percentage_iff ..).2 rfl

/-! ## Postcondition and correctness -/

structure Post (predict : Predictor → Int → Prediction) (resolve : Predictor → Int → Bool → Int → Verdict)
    (statistics : Predictor → Statistics) (accuracy : Predictor → Option Nat) : Prop where
  slot_is_in_the_table : ∀ p address, (predict p address).slot < 2 ^ p.created.indexBits
  slot_mixes_address_and_history : ∀ (p : Predictor) (address : Int),
    ∀ i < p.created.indexBits, (predict p address).slot.testBit i =
      ((lowBits p.created address).testBit i ^^ recalled p.created (log p) i)
  counter_reflects_recent_outcomes : ∀ (p : Predictor) (address : Int),
    let seen := outcomes predict p.created (predict p address).slot (log p)
    ∀ level < 5, level ≤ (predict p address).counter ↔ Reaches seen (level : Nat)
  target_is_the_latest_jump : ∀ p address, (predict p address).target = if 2 ≤ (predict p address).counter
    then buffered ((sinceFlush (log p)).filterMap Call.jump) address else none
  judges_its_own_prediction : ∀ p address taken target,
    resolve p address taken target = judge (predict p address) taken target
  statistics_sum_up_the_verdicts : ∀ p, statistics p = summary (verdicts resolve p.created (log p))
  accuracy_rounds_down : ∀ p, roundsDown (statistics p) (accuracy p)

theorem correct : Post Predictor.predict Predictor.resolve Predictor.statistics Predictor.accuracy :=
  ⟨slot_is_in_the_table, slot_mixes_address_and_history, counter_reflects_recent_outcomes, target_is_the_latest_jump,
    judges_its_own_prediction, statistics_sum_up_the_verdicts, accuracy_rounds_down⟩

private theorem same_predictions {f r s x g r' s' x'} (h : Post f r s x) (k : Post g r' s' x') (p a) :
    f p a = g p a := by
  have slots (p a) : (f p a).slot = (g p a).slot := by
    rw [← Nat.mod_eq_of_lt (h.slot_is_in_the_table p a), ← Nat.mod_eq_of_lt (k.slot_is_in_the_table p a)]
    refine Nat.eq_of_testBit_eq fun i => ?_
    rw [Nat.testBit_mod_two_pow, Nat.testBit_mod_two_pow]
    by_cases lt : i < p.created.indexBits
    · rw [h.slot_mixes_address_and_history p a i lt, k.slot_mixes_address_and_history p a i lt]
    · simp only [lt, decide_false, Bool.false_and]
  have seen (c slot calls) : outcomes f c slot calls = outcomes g c slot calls := by
    induction calls with
    | nil => rfl
    | cons call calls ih => cases call <;> simp only [outcomes, ih, slots]
  have counter : (f p a).counter = (g p a).counter := by
    have one := h.counter_reflects_recent_outcomes p a
    have other := k.counter_reflects_recent_outcomes p a
    simp only [seen, slots, ← (trained _).2] at one other
    have := (trained (outcomes g p.created (g p a).slot (log p))).1
    have := one 4; have := one (f p a).counter; have := one (g p a).counter
    have := other 4; have := other (f p a).counter; have := other (g p a).counter
    omega
  show Prediction.mk (f p a).slot (f p a).counter (f p a).target = _
  rw [h.target_is_the_latest_jump, slots, counter, ← k.target_is_the_latest_jump]

theorem unique (predict resolve statistics accuracy) (h : Post predict resolve statistics accuracy) :
    (∀ p a, predict p a = Predictor.predict p a) ∧ (∀ p a b t, resolve p a b t = Predictor.resolve p a b t) ∧
      (∀ p, statistics p = Predictor.statistics p) ∧ ∀ p, accuracy p = Predictor.accuracy p := by
  have same : resolve = Predictor.resolve := by
    funext p a b t
    rw [h.judges_its_own_prediction, judges_its_own_prediction, same_predictions h correct]
  have totals (p) : statistics p = Predictor.statistics p := by
    rw [h.statistics_sum_up_the_verdicts, statistics_sum_up_the_verdicts, same]
  exact ⟨same_predictions h correct, fun _ _ _ _ => by rw [same], totals, fun p =>
    ((percentage_iff ..).1 (h.accuracy_rounds_down p)).trans (congrArg Statistics.percentage (totals p))⟩

end BranchPredictor
