-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TriageScores

/-! ## Implementation -/

inductive Level | routine | nurse | doctor | urgent | emergency
  deriving DecidableEq, Inhabited

structure Observation where
  respiration : Option Int
  saturation : Option Int
  onOxygen : Bool
  systolic : Option Int
  pulse : Option Int
  alert : Bool
  temperature : Option Int
  deriving Inhabited

structure Assessment where
  points : List (Option Nat)
  total : Nat
  rising : Bool
  level : Level
  deriving DecidableEq, Inhabited

def Level.rank : Level → Nat
  | .routine => 0 | .nurse => 1 | .doctor => 2 | .urgent => 3 | .emergency => 4

def Level.higher (a b : Level) : Level := if a.rank ≤ b.rank then b else a

def band (bands : List (Int × Nat)) (above : Nat) (reading : Int) : Nat :=
  ((bands.find? (reading ≤ ·.1)).map (·.2)).getD above

/-- The points of one sign in one round, if it was read. -/
def measured (hypercapnic : Bool) (o : Observation) : Nat → Option Nat
  | 0 => o.respiration.map (band [(8, 3), (11, 1), (20, 0), (24, 2)] 3)
  | 1 => o.saturation.map <|
    if !hypercapnic then band [(91, 3), (93, 2), (95, 1)] 0
    else if o.onOxygen then band [(83, 3), (85, 2), (87, 1), (92, 0), (94, 1), (96, 2)] 3
    else band [(83, 3), (85, 2), (87, 1)] 0
  | 2 => some (if o.onOxygen then 2 else 0)
  | 3 => o.systolic.map (band [(90, 3), (100, 2), (110, 1), (219, 0)] 3)
  | 4 => o.pulse.map (band [(40, 3), (50, 1), (90, 0), (110, 1), (130, 2)] 3)
  | 5 => some (if o.alert then 0 else 3)
  | _ => o.temperature.map (band [(350, 3), (360, 1), (380, 0), (390, 1)] 2)

/-- The latest points of each sign in round `i` and the two before it. -/
def pointsAt (rounds : List Observation) (hypercapnic : Bool) (i : Nat) : List (Option Nat) :=
  let recent := (rounds.take (i + 1)).reverse.take 3
  (List.range 7).map fun sign => recent.findSome? (measured hypercapnic · sign)

def addUp (points : List (Option Nat)) : Nat := (points.filterMap id).sum

def totalAt (rounds : List Observation) (hypercapnic : Bool) (i : Nat) : Nat := addUp (pointsAt rounds hypercapnic i)

def risingAt (rounds : List Observation) (hypercapnic : Bool) (i : Nat) : Bool :=
  ∃ j < i, i ≤ j + 3 ∧ totalAt rounds hypercapnic j + 3 ≤ totalAt rounds hypercapnic i

def calledFor (points : List (Option Nat)) (total : Nat) (rising : Bool) : Level :=
  if 7 ≤ total then .emergency else if 5 ≤ total then .urgent
  else if rising ∨ some 3 ∈ points then .doctor else if 0 < total ∨ none ∈ points then .nurse else .routine

def callAt (rounds : List Observation) (hypercapnic : Bool) (i : Nat) : Level :=
  calledFor (pointsAt rounds hypercapnic i) (totalAt rounds hypercapnic i) (risingAt rounds hypercapnic i)

def hold (call : Nat → Level) (i : Nat) : Level := (call i).higher ((call (i - 1)).higher (call (i - 2)))

def assessAt (rounds : List Observation) (hypercapnic : Bool) (i : Nat) : Assessment :=
  ⟨pointsAt rounds hypercapnic i, totalAt rounds hypercapnic i, risingAt rounds hypercapnic i,
    hold (callAt rounds hypercapnic) i⟩

def assess (rounds : List Observation) (hypercapnic : Bool) : List Assessment :=
  (List.range rounds.length).map (assessAt rounds hypercapnic)

/-! ## Tests -/

#guard assess [⟨some 16, some 97, true, some 120, some 70, true, none⟩] true =
  [⟨[some 0, some 3, some 2, some 0, some 0, some 0, none], 5, false, .urgent⟩]
#guard assess [] false = []

/-! ## Precondition -/

def Pre (rounds : List Observation) (_hypercapnic : Bool) : Prop := rounds.length ≤ 12

/-! ## Properties -/

def Assessment.call (a : Assessment) : Level := calledFor a.points a.total a.rising

private theorem entry {f : Nat → Assessment} {n i : Nat} (lt : i < n) : ((List.range n).map f)[i]! = f i := by
  simp [lt]

private theorem higher_spec (a b : Level) : (a.higher b).rank = max a.rank b.rank := by
  cases a <;> cases b <;> rfl

private theorem same_level {a b : Level} : a.rank = b.rank → a = b := by cases a <;> cases b <;> decide

theorem one_for_each_round (rounds : List Observation) (hypercapnic : Bool) :
    (assess rounds hypercapnic).length = rounds.length := by
  simp [assess]

theorem latest_readings_score (rounds : List Observation) (hypercapnic : Bool) :
    let chart := assess rounds hypercapnic
    ∀ i < rounds.length, chart[i]!.points = pointsAt rounds hypercapnic i :=
  fun _ lt => congrArg Assessment.points (entry lt)

theorem total_adds_known_points (rounds : List Observation) (hypercapnic : Bool) :
    ∀ a ∈ assess rounds hypercapnic, a.total = addUp a.points :=
  List.forall_mem_map.2 fun _ _ => rfl

theorem rise_is_against_recent_totals (rounds : List Observation) (hypercapnic : Bool) :
    let chart := assess rounds hypercapnic
    ∀ i < rounds.length, chart[i]!.rising = decide (∃ j < i, i ≤ j + 3 ∧ chart[j]!.total + 3 ≤ chart[i]!.total) := by
  intro chart i lt
  have row {j : Nat} (le : j ≤ i) : chart[j]! = assessAt rounds hypercapnic j := entry (by omega)
  refine (congrArg Assessment.rising (row (Nat.le_refl i))).trans ?_
  refine decide_eq_decide.2 (exists_congr fun j => and_congr_right fun early => ?_)
  rw [row (Nat.le_refl i), row (Nat.le_of_lt early)]
  rfl

theorem never_steps_down_early (rounds : List Observation) (hypercapnic : Bool) :
    let chart := assess rounds hypercapnic
    ∀ i < rounds.length, ∀ back < 3, chart[i - back]!.call.rank ≤ chart[i]!.level.rank := by
  intro chart i lt back near
  rw [show chart[i]! = _ from entry lt, show chart[i - back]! = _ from entry (by omega)]
  show (callAt rounds hypercapnic (i - back)).rank ≤ (hold (callAt rounds hypercapnic) i).rank
  simp only [hold, higher_spec]
  obtain rfl | rfl | rfl : back = 0 ∨ back = 1 ∨ back = 2 := by omega
  · exact Nat.le_max_left ..
  all_goals omega

theorem level_is_called_for (rounds : List Observation) (hypercapnic : Bool) :
    let chart := assess rounds hypercapnic
    ∀ i < rounds.length, ∃ back < 3, chart[i]!.level = chart[i - back]!.call := by
  intro chart i lt
  have some_round (f : Nat → Level) : ∃ back < 3, hold f i = f (i - back) := by
    have : (hold f i).rank = (f i).rank ∨ (hold f i).rank = (f (i - 1)).rank ∨ (hold f i).rank = (f (i - 2)).rank := by
      simp only [hold, higher_spec]
      omega
    obtain e | e | e := this
    · exact ⟨0, by omega, same_level e⟩
    · exact ⟨1, by omega, same_level e⟩
    · exact ⟨2, by omega, same_level e⟩
  have ⟨back, near, e⟩ := some_round (callAt rounds hypercapnic)
  refine ⟨back, near, ?_⟩
  rw [show chart[i]! = _ from entry lt, show chart[i - back]! = _ from entry (by omega)]
  exact e

/-! ## Postcondition and correctness -/

structure Post (rounds : List Observation) (hypercapnic : Bool) (chart : List Assessment) : Prop where
  one_for_each_round : chart.length = rounds.length
  latest_readings_score : ∀ i < rounds.length, chart[i]!.points = pointsAt rounds hypercapnic i
  total_adds_known_points : ∀ a ∈ chart, a.total = addUp a.points
  rise_is_against_recent_totals :
    ∀ i < rounds.length, chart[i]!.rising = decide (∃ j < i, i ≤ j + 3 ∧ chart[j]!.total + 3 ≤ chart[i]!.total)
  never_steps_down_early : ∀ i < rounds.length, ∀ back < 3, chart[i - back]!.call.rank ≤ chart[i]!.level.rank
  level_is_called_for : ∀ i < rounds.length, ∃ back < 3, chart[i]!.level = chart[i - back]!.call

theorem correct (rounds : List Observation) (hypercapnic : Bool) (_ : Pre rounds hypercapnic) :
    Post rounds hypercapnic (assess rounds hypercapnic) :=
  ⟨one_for_each_round _ _, latest_readings_score _ _, total_adds_known_points _ _, rise_is_against_recent_totals _ _,
    never_steps_down_early _ _, level_is_called_for _ _⟩

private theorem settled {rounds hypercapnic} {chart : List Assessment} (h : Post rounds hypercapnic chart) {i : Nat}
    (lt : i < rounds.length) : chart[i]!.total = totalAt rounds hypercapnic i ∧
      chart[i]!.rising = risingAt rounds hypercapnic i ∧ chart[i]!.call = callAt rounds hypercapnic i := by
  have total {j : Nat} (b : j < rounds.length) : chart[j]!.total = totalAt rounds hypercapnic j := by
    rw [totalAt, ← h.latest_readings_score j b, getElem!_pos chart j (h.one_for_each_round ▸ b)]
    exact h.total_adds_known_points _ (List.getElem_mem _)
  have rising : chart[i]!.rising = risingAt rounds hypercapnic i := by
    rw [h.rise_is_against_recent_totals i lt]
    refine decide_eq_decide.2 (exists_congr fun j => and_congr_right fun early => ?_)
    rw [total lt, total (Nat.lt_trans early lt)]
  exact ⟨total lt, rising, by rw [Assessment.call, callAt, rising, total lt, h.latest_readings_score i lt]⟩

theorem unique (rounds : List Observation) (hypercapnic : Bool) (chart : List Assessment)
    (valid : Pre rounds hypercapnic) (h : Post rounds hypercapnic chart) : chart = assess rounds hypercapnic := by
  have c := correct rounds hypercapnic valid
  generalize assess rounds hypercapnic = other at c
  refine List.ext_getElem (h.one_for_each_round.trans c.one_for_each_round.symm) fun i u v => ?_
  have lt : i < rounds.length := h.one_for_each_round ▸ u
  have le {xs ys : List Assessment} (p : Post rounds hypercapnic xs) (q : Post rounds hypercapnic ys) :
      xs[i]!.level.rank ≤ ys[i]!.level.rank := by
    have ⟨back, near, e⟩ := p.level_is_called_for i lt
    have b : i - back < rounds.length := by omega
    rw [e, (settled p b).2.2, ← (settled q b).2.2]
    exact q.never_steps_down_early i lt back near
  rw [← getElem!_pos chart i u, ← getElem!_pos other i v]
  show Assessment.mk chart[i]!.points chart[i]!.total chart[i]!.rising chart[i]!.level =
    ⟨other[i]!.points, other[i]!.total, other[i]!.rising, other[i]!.level⟩
  rw [h.latest_readings_score i lt, c.latest_readings_score i lt, (settled h lt).1, (settled c lt).1,
    (settled h lt).2.1, (settled c lt).2.1, same_level (Nat.le_antisymm (le h c) (le c h))]

/-! ## Imperative version -/

def assessImp (rounds : List Observation) (hypercapnic : Bool) : List Assessment := Id.run do
  let mut chart := []
  for i in List.range rounds.length do
    chart := chart ++ [assessAt rounds hypercapnic i]
  return chart

#guard (assessImp [⟨none, none, false, none, none, true, none⟩] false).map (·.level) = [.nurse]

theorem imp_eq (rounds : List Observation) (hypercapnic : Bool) :
    assessImp rounds hypercapnic = assess rounds hypercapnic := by
  simp [assessImp, assess, ← List.flatMap_def, ← List.map_eq_flatMap]

end TriageScores
