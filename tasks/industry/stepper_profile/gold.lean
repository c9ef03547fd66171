-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace StepperProfile

/-! ## Implementation -/

inductive Direction | forward | reverse
  deriving DecidableEq, Inhabited

structure Motor where
  topSpeed : Nat
  pullIn : Nat
  bandLow : Nat
  bandHigh : Nat

structure Move where
  direction : Direction
  steps : Nat
  feed : Nat
  acceleration : Nat
  exactStop : Bool
  deriving Inhabited

structure Ramp where
  accelerate : Nat
  coast : Nat
  decelerate : Nat
  deriving DecidableEq

def cruise (motor : Motor) (move : Move) : Nat :=
  let speed := min move.feed motor.topSpeed
  if motor.bandLow < speed ∧ speed < motor.bandHigh then motor.bandLow else speed

def Move.gain (move : Move) (steps : Nat) : Nat := 2 * move.acceleration * steps

def Move.fullGain (move : Move) : Nat := move.gain move.steps

def junctionLimit (motor : Motor) : Option Move → Option Move → Nat
  | none, none => 0
  | none, some b => min motor.pullIn (cruise motor b)
  | some a, none => if a.exactStop then 0 else min (cruise motor a) motor.pullIn
  | some a, some b =>
    let both := min (cruise motor a) (cruise motor b)
    if a.exactStop then 0 else if a.direction = b.direction then both else min both (motor.pullIn / 2)

/-- The highest squared speed allowed at junction `i`. -/
def limit (motor : Motor) (moves : List Move) (i : Nat) : Nat :=
  junctionLimit motor (none :: moves.map some)[i]! moves[i]? ^ 2

def brake (moves : List Move) (i : Nat) (v : List Nat) : List Nat :=
  v.set i (min v[i]! (v[i + 1]! + moves[i]!.fullGain))

def speedUp (moves : List Move) (v : List Nat) (i : Nat) : List Nat :=
  v.set (i + 1) (min v[i + 1]! (v[i]! + moves[i]!.fullGain))

def bothPasses (moves : List Move) (limits : List Nat) : List Nat :=
  (List.range moves.length).foldl (speedUp moves) ((List.range moves.length).foldr (brake moves) limits)

def junctionSpeeds (motor : Motor) (moves : List Move) : List Nat :=
  bothPasses moves ((List.range (moves.length + 1)).map (limit motor moves))

def rampSteps (move : Move) (ceiling near far : Nat) : Nat :=
  min ((ceiling - near) / move.gain 1) ((far + move.fullGain - near) / (2 * move.gain 1))

def shapeRamp (motor : Motor) (move : Move) (start finish : Nat) : Option Ramp :=
  let ceiling := cruise motor move ^ 2
  if ceiling < max start finish then none
  else if finish + move.fullGain < start ∨ start + move.fullGain < finish then none
  else
    let accelerate := rampSteps move ceiling start finish
    let decelerate := rampSteps move ceiling finish start
    some ⟨accelerate, move.steps - accelerate - decelerate, decelerate⟩

def timerPeriod (clock squaredSpeed : Nat) : Option Nat :=
  if squaredSpeed = 0 then none
  else
    let period := Nat.sqrt ((clock * clock - 1) / squaredSpeed) + 1
    if 255 < period then none else some period

/-! ## Tests -/

#guard junctionSpeeds ⟨10, 4, 5, 8⟩ [] = [0]
#guard junctionSpeeds ⟨10, 4, 5, 8⟩ [⟨.forward, 100, 12, 2, false⟩, ⟨.reverse, 3, 9, 1, false⟩] = [16, 4, 10]
#guard shapeRamp ⟨10, 4, 5, 8⟩ ⟨.forward, 100, 12, 2, false⟩ 16 4 = some ⟨21, 55, 24⟩
#guard shapeRamp ⟨10, 4, 5, 8⟩ ⟨.forward, 3, 9, 1, false⟩ 16 23 = none
#guard timerPeriod 100 24 = some 21
#guard timerPeriod 256 1 = none

/-! ## Precondition -/

def PreJunctionSpeeds (_motor : Motor) (moves : List Move) : Prop := ∀ move ∈ moves, 0 < move.acceleration

def PreShapeRamp (_motor : Motor) (move : Move) (_start _finish : Nat) : Prop := 0 < move.acceleration

def PreTimerPeriod (clock _squaredSpeed : Nat) : Prop := 0 < clock

/-! ## Properties -/

/-- The move is long enough to change between these squared speeds. -/
abbrev Move.Joins (move : Move) (a b : Nat) : Prop := a ≤ b + move.fullGain ∧ b ≤ a + move.fullGain

/-- The motor can follow this plan. A speed that the plan leaves out counts as zero. -/
abbrev Drivable (motor : Motor) (moves : List Move) (v : List Nat) : Prop :=
  (∀ i < moves.length + 1, v[i]! ≤ limit motor moves i) ∧ ∀ i < moves.length, moves[i]!.Joins v[i]! v[i + 1]!

/-- After `k` steps of speeding up from `near`, the move is within its cruise speed and can still slow to `far`. -/
abbrev CanClimb (motor : Motor) (move : Move) (near far k : Nat) : Prop :=
  k ≤ move.steps ∧ near + move.gain k ≤ cruise motor move ^ 2 ∧ near + move.gain k ≤ far + move.gain (move.steps - k)

abbrev LongestClimb (motor : Motor) (move : Move) (near far k : Nat) : Prop :=
  CanClimb motor move near far k ∧ ¬ CanClimb motor move near far (k + 1)

/-- A step every `period` ticks does not exceed the speed. -/
abbrev SlowEnough (clock squaredSpeed period : Nat) : Prop := clock * clock ≤ period * period * squaredSpeed

private theorem get_set (v : List Nat) (k x i : Nat) (h : k < v.length) :
    (v.set k x)[i]! = if i = k then x else v[i]! := by
  grind

private theorem backward (moves : List Move) (k : Nat) (v w : List Nat) (h : k < v.length)
    (e : w = (List.range k).foldr (brake moves) v) :
    w.length = v.length ∧ (∀ i, k ≤ i → w[i]! = v[i]!) ∧
      ∀ i < k, w[i]! = min v[i]! (w[i + 1]! + moves[i]!.fullGain) := by
  induction k generalizing v with
  | zero => simp [e]
  | succ k ih =>
    have ⟨size, rest, done⟩ := ih (brake moves k v) (by simp [brake]; omega) (by simpa [List.range_succ] using e)
    simp only [brake, get_set v k _ _ (by omega), List.length_set] at size rest done
    refine ⟨size, fun i _ => by rw [rest i (by omega), if_neg (by omega)], fun i _ => ?_⟩
    by_cases last : i = k
    · rw [last, rest k (by omega), rest (k + 1) (by omega), if_pos rfl, if_neg (by omega)]
    · rw [done i (by omega), if_neg last]

private theorem forward (moves : List Move) (k : Nat) (v w : List Nat) (h : k < v.length)
    (e : w = (List.range k).foldl (speedUp moves) v) :
    w.length = v.length ∧ (∀ i, i = 0 ∨ k < i → w[i]! = v[i]!) ∧
      ∀ i < k, w[i + 1]! = min v[i + 1]! (w[i]! + moves[i]!.fullGain) := by
  induction k generalizing w with
  | zero => simp [e]
  | succ k ih =>
    have ⟨size, rest, done⟩ := ih _ (by omega) rfl
    rw [List.range_succ, List.foldl_append, List.foldl_cons, List.foldl_nil] at e
    generalize (List.range k).foldl (speedUp moves) v = u at *
    simp only [e, speedUp, get_set u (k + 1) _ _ (by omega), List.length_set]
    refine ⟨size, fun i _ => by rw [if_neg (by omega), rest i (by omega)], fun i _ => ?_⟩
    by_cases last : i = k
    · rw [last, if_pos rfl, if_neg (by omega), rest (k + 1) (by omega)]
    · rw [if_neg (by omega), if_neg (by omega), done i (by omega)]

private theorem passes (moves : List Move) (cap : Nat → Nat) (w : List Nat)
    (e : w = bothPasses moves ((List.range (moves.length + 1)).map cap)) :
    w.length = moves.length + 1 ∧ ∃ b : Nat → Nat, b moves.length = cap moves.length ∧ w[0]! = b 0 ∧
      ∀ i < moves.length, b i = min (cap i) (b (i + 1) + moves[i]!.fullGain) ∧
        w[i + 1]! = min (b (i + 1)) (w[i]! + moves[i]!.fullGain) := by
  have caps (i) (h : i < moves.length + 1) : ((List.range (moves.length + 1)).map cap)[i]! = cap i := by simp [h]
  have ⟨size, last, back⟩ := backward moves moves.length ((List.range (moves.length + 1)).map cap) _ (by simp) rfl
  rw [List.length_map, List.length_range] at size
  have ⟨same, first, ahead⟩ := forward moves moves.length _ w (by rw [size]; omega) e
  refine ⟨same.trans size, (((List.range moves.length).foldr (brake moves) ((List.range _).map cap))[·]!),
    (last _ (Nat.le_refl _)).trans (caps _ (by omega)), first 0 (.inl rfl), fun i h => ⟨?_, ahead i h⟩⟩
  rw [← caps i (by omega)]
  exact back i h

theorem one_speed_per_junction (motor : Motor) (moves : List Move) :
    (junctionSpeeds motor moves).length = moves.length + 1 :=
  (passes moves _ _ rfl).1

theorem plan_is_drivable (motor : Motor) (moves : List Move) :
    Drivable motor moves (junctionSpeeds motor moves) := by
  obtain ⟨-, b, last, first, step⟩ := passes moves _ (junctionSpeeds motor moves) rfl
  generalize junctionSpeeds motor moves = w at *
  have below : ∀ i < moves.length + 1, w[i]! ≤ b i
    | 0, _ => by omega
    | i + 1, _ => by have := step i (by omega); omega
  refine ⟨fun i h => ?_, fun i h => ?_⟩
  · have := below i h
    by_cases e : i = moves.length
    · subst e; omega
    · have := step i (by omega); omega
  · have := below i (by omega)
    have := step i h
    omega

theorem no_plan_is_faster (motor : Motor) (moves : List Move) (other : List Nat) (h : Drivable motor moves other) :
    let v := junctionSpeeds motor moves
    ∀ i < moves.length + 1, other[i]! ≤ v[i]! := by
  intro v
  obtain ⟨-, b, last, first, step⟩ := passes moves (limit motor moves) v rfl
  clear_value v
  have below (k) : ∀ i, i + k = moves.length → other[i]! ≤ b i := by
    induction k with
    | zero => intro i e; rw [show i = moves.length from e, last]; exact h.1 _ (by omega)
    | succ k ih =>
      intro i e
      have := ih (i + 1) (by omega)
      have := step i (by omega)
      have := h.1 i (by omega)
      have := h.2 i (by omega)
      omega
  intro i inside
  have := below (moves.length - i) i (by omega)
  induction i with
  | zero => omega
  | succ i ih =>
    have := ih (by omega) (below (moves.length - i) i (by omega))
    have := step i (by omega)
    have := h.2 i (by omega)
    omega

theorem ramp_exists_iff (motor : Motor) (move : Move) (start finish : Nat) :
    (shapeRamp motor move start finish).isSome ↔
      max start finish ≤ cruise motor move ^ 2 ∧ move.Joins start finish := by
  grind [shapeRamp]

private theorem gain_add (move : Move) (a b : Nat) : move.gain (a + b) = move.gain a + move.gain b := Nat.mul_add ..

private theorem gain_le {move : Move} (h : 0 < move.acceleration) (a b : Nat) : move.gain a ≤ move.gain b ↔ a ≤ b :=
  Nat.mul_le_mul_left_iff (by omega)

private theorem climb_iff {motor : Motor} {move : Move} {near far : Nat} (h : 0 < move.acceleration)
    (low : near ≤ cruise motor move ^ 2) (joins : move.Joins near far) (k : Nat) :
    CanClimb motor move near far k ↔ k ≤ rampSteps move (cruise motor move ^ 2) near far := by
  have positive : 0 < move.gain 1 := by simp [Move.gain, h]
  have scale : k * move.gain 1 = move.gain k := by simp [Move.gain, Nat.mul_comm]
  rw [rampSteps, Nat.le_min, Nat.le_div_iff_mul_le positive, Nat.le_div_iff_mul_le (by omega),
    Nat.mul_left_comm, scale]
  have := gain_le h k move.steps
  simp only [Move.Joins, Move.fullGain, CanClimb] at *
  by_cases inside : k ≤ move.steps
  · have split := gain_add move (move.steps - k) k
    rw [Nat.sub_add_cancel inside] at split
    omega
  · omega

theorem ramps_are_longest (motor : Motor) (move : Move) (start finish : Nat)
    (pre : PreShapeRamp motor move start finish) :
    ∀ r ∈ shapeRamp motor move start finish,
      LongestClimb motor move start finish r.accelerate ∧ LongestClimb motor move finish start r.decelerate := by
  intro r e
  have ⟨low, joins⟩ := (ramp_exists_iff motor move start finish).1 (Option.isSome_of_mem e)
  rw [Option.mem_def, shapeRamp, if_neg (by omega), if_neg (by omega)] at e
  cases e
  simp only [LongestClimb, climb_iff pre (Nat.max_le.1 low).1 joins, climb_iff pre (Nat.max_le.1 low).2 joins.symm]
  omega

theorem no_step_is_lost (motor : Motor) (move : Move) (start finish : Nat)
    (pre : PreShapeRamp motor move start finish) :
    ∀ r ∈ shapeRamp motor move start finish, r.accelerate + r.coast + r.decelerate = move.steps := by
  intro r e
  have ⟨⟨up, _⟩, down, _⟩ := ramps_are_longest motor move start finish pre r e
  have coast : r.coast = move.steps - r.accelerate - r.decelerate := by
    simp only [Option.mem_def, shapeRamp, Option.ite_none_left_eq_some, Option.some.injEq] at e
    rw [← e.2.2]
  have := gain_le pre (r.accelerate + r.decelerate) (move.steps - r.accelerate + (move.steps - r.decelerate))
  rw [gain_add, gain_add] at this
  omega

private theorem slow_iff {clock squaredSpeed : Nat} (h : 0 < clock) (moving : squaredSpeed ≠ 0) (period : Nat) :
    SlowEnough clock squaredSpeed period ↔ Nat.sqrt ((clock * clock - 1) / squaredSpeed) < period := by
  have := Nat.mul_pos h h
  have := Nat.div_lt_iff_lt_mul (x := clock * clock - 1) (y := period * period) (Nat.pos_of_ne_zero moving)
  generalize (clock * clock - 1) / squaredSpeed = n at *
  have := Nat.sqrt_le n
  have : n < (n.sqrt + 1) * (n.sqrt + 1) := Nat.lt_succ_sqrt n
  rcases Nat.lt_or_ge n.sqrt period with c | c
  · have := Nat.mul_le_mul (Nat.add_one_le_of_lt c) (Nat.add_one_le_of_lt c); omega
  · have := Nat.mul_le_mul c c; omega

theorem period_exists_iff (clock squaredSpeed : Nat) (pre : PreTimerPeriod clock squaredSpeed) :
    (timerPeriod clock squaredSpeed).isSome ↔ SlowEnough clock squaredSpeed 255 := by
  by_cases still : squaredSpeed = 0
  · have := Nat.mul_pos pre pre
    simp [timerPeriod, still]; omega
  · rw [slow_iff pre still, timerPeriod, if_neg still]
    dsimp only
    split <;> simp <;> omega

theorem period_is_shortest (clock squaredSpeed : Nat) (pre : PreTimerPeriod clock squaredSpeed) :
    ∀ p ∈ timerPeriod clock squaredSpeed,
      SlowEnough clock squaredSpeed p ∧ ¬ SlowEnough clock squaredSpeed (p - 1) := by
  intro p e
  simp only [Option.mem_def, timerPeriod, Option.ite_none_left_eq_some, Option.some.injEq] at e
  rw [slow_iff pre e.1, slow_iff pre e.1]
  omega

/-! ## Postcondition and correctness -/

structure PostJunctionSpeeds (motor : Motor) (moves : List Move) (result : List Nat) : Prop where
  one_speed_per_junction : result.length = moves.length + 1
  plan_is_drivable : Drivable motor moves result
  no_plan_is_faster : ∀ other : List Nat, Drivable motor moves other →
    let v := result
    ∀ i < moves.length + 1, other[i]! ≤ v[i]!

structure PostShapeRamp (motor : Motor) (move : Move) (start finish : Nat) (result : Option Ramp) : Prop where
  ramp_exists_iff : result.isSome ↔ max start finish ≤ cruise motor move ^ 2 ∧ move.Joins start finish
  ramps_are_longest : ∀ r ∈ result,
    LongestClimb motor move start finish r.accelerate ∧ LongestClimb motor move finish start r.decelerate
  no_step_is_lost : ∀ r ∈ result, r.accelerate + r.coast + r.decelerate = move.steps

structure PostTimerPeriod (clock squaredSpeed : Nat) (result : Option Nat) : Prop where
  period_exists_iff : result.isSome ↔ SlowEnough clock squaredSpeed 255
  period_is_shortest : ∀ p ∈ result, SlowEnough clock squaredSpeed p ∧ ¬ SlowEnough clock squaredSpeed (p - 1)

theorem correct (motor : Motor) (moves : List Move) (_ : PreJunctionSpeeds motor moves) :
    PostJunctionSpeeds motor moves (junctionSpeeds motor moves) :=
  ⟨one_speed_per_junction motor moves, plan_is_drivable motor moves, no_plan_is_faster motor moves⟩

theorem correct_ramp (motor : Motor) (move : Move) (start finish : Nat)
    (pre : PreShapeRamp motor move start finish) :
    PostShapeRamp motor move start finish (shapeRamp motor move start finish) :=
  ⟨ramp_exists_iff motor move start finish, ramps_are_longest motor move start finish pre,
    no_step_is_lost motor move start finish pre⟩

theorem correct_period (clock squaredSpeed : Nat) (pre : PreTimerPeriod clock squaredSpeed) :
    PostTimerPeriod clock squaredSpeed (timerPeriod clock squaredSpeed) :=
  ⟨period_exists_iff clock squaredSpeed pre, period_is_shortest clock squaredSpeed pre⟩

theorem unique (motor : Motor) (moves : List Move) (result : List Nat)
    (pre : PreJunctionSpeeds motor moves) (h : PostJunctionSpeeds motor moves result) :
    result = junctionSpeeds motor moves := by
  have k := correct motor moves pre
  refine List.ext_getElem (h.1.trans k.1.symm) fun i p q => ?_
  rw [← getElem!_pos result i p, ← getElem!_pos _ i q]
  exact Nat.le_antisymm (k.3 _ h.2 i (h.1 ▸ p)) (h.3 _ k.2 i (h.1 ▸ p))

private theorem option_ext {a b : Option α} (both : a.isSome ↔ b.isSome) (same : ∀ x ∈ a, ∀ y ∈ b, x = y) : a = b := by
  cases a <;> cases b <;> simp_all

theorem unique_ramp (motor : Motor) (move : Move) (start finish : Nat) (result : Option Ramp)
    (pre : PreShapeRamp motor move start finish) (h : PostShapeRamp motor move start finish result) :
    result = shapeRamp motor move start finish := by
  have k := correct_ramp motor move start finish pre
  refine option_ext (h.1.trans k.1.symm) fun x p y q => ?_
  have ⟨low, joins⟩ := h.1.1 (Option.isSome_of_mem p)
  have a := h.2 x p
  have b := k.2 y q
  have c := h.3 x p
  have d := k.3 y q
  cases x; cases y
  simp only [LongestClimb, climb_iff pre (Nat.max_le.1 low).1 joins, climb_iff pre (Nat.max_le.1 low).2 joins.symm,
    Ramp.mk.injEq] at a b c d ⊢
  omega

theorem unique_period (clock squaredSpeed : Nat) (result : Option Nat)
    (pre : PreTimerPeriod clock squaredSpeed) (h : PostTimerPeriod clock squaredSpeed result) :
    result = timerPeriod clock squaredSpeed := by
  have k := correct_period clock squaredSpeed pre
  refine option_ext (h.1.trans k.1.symm) fun x p y q => ?_
  have moving : squaredSpeed ≠ 0 := fun e => by simp [timerPeriod, e] at q
  have a := h.2 x p
  have b := k.2 y q
  simp only [slow_iff pre moving] at a b
  omega

/-! ## Imperative version -/

def junctionSpeedsImp (motor : Motor) (moves : List Move) : List Nat := Id.run do
  let mut speeds := (List.range (moves.length + 1)).map (limit motor moves)
  for i in (List.range moves.length).reverse do
    speeds := brake moves i speeds
  for i in List.range moves.length do
    speeds := speedUp moves speeds i
  return speeds

def shapeRampImp (motor : Motor) (move : Move) (start finish : Nat) : Option Ramp := Id.run do
  let ceiling := cruise motor move ^ 2
  if ceiling < max start finish then return none
  if finish + move.fullGain < start ∨ start + move.fullGain < finish then return none
  let accelerate := rampSteps move ceiling start finish
  let decelerate := rampSteps move ceiling finish start
  return some ⟨accelerate, move.steps - accelerate - decelerate, decelerate⟩

def timerPeriodImp (clock squaredSpeed : Nat) : Option Nat := Id.run do
  if squaredSpeed = 0 then return none
  let period := Nat.sqrt ((clock * clock - 1) / squaredSpeed) + 1
  if 255 < period then return none
  return some period

#guard junctionSpeedsImp ⟨10, 4, 5, 8⟩ [⟨.forward, 3, 9, 1, true⟩] = [6, 0]
#guard shapeRampImp ⟨10, 4, 5, 8⟩ ⟨.forward, 3, 9, 1, false⟩ 16 16 = some ⟨1, 1, 1⟩
#guard timerPeriodImp 100 25 = some 20

theorem junction_speeds_imp_eq (motor : Motor) (moves : List Move) :
    junctionSpeedsImp motor moves = junctionSpeeds motor moves := by
  simp only [junctionSpeedsImp, junctionSpeeds, bothPasses, List.forIn_pure_yield_eq_foldl, pure_bind, bind_pure,
    Id.run_pure, List.foldl_reverse]

theorem shape_ramp_imp_eq (motor : Motor) (move : Move) (start finish : Nat) :
    shapeRampImp motor move start finish = shapeRamp motor move start finish := rfl

theorem timer_period_imp_eq (clock squaredSpeed : Nat) :
    timerPeriodImp clock squaredSpeed = timerPeriod clock squaredSpeed := rfl

end StepperProfile
