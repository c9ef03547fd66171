-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TenderScoring

/-! ## Implementation -/

inductive Status | debarred | late | noPrice | overBudget | noMarks | poorQuality | abnormallyLow | ranked
  deriving DecidableEq

structure Bid where
  price : Int
  marks : List Int
  received : Int
  debarred : Bool
  justified : Bool

structure Rules where
  deadline : Int
  budget : Option Int
  leastQuality : Int
  priceWeight : Int
  qualityWeight : Int

structure Score where
  bid : Nat
  pricePoints : Int
  total : Int
  deriving DecidableEq

structure Evaluation where
  statuses : List Status
  ranking : List Score
  deriving DecidableEq

def nth (bids : List Bid) (i : Nat) : Bid := bids.getD i ⟨0, [], 0, false, false⟩

def Bid.quality (b : Bid) : Int := (b.marks.map fun mark => min (max mark 0) 5).sum

/-- The status that a bid has when looked at alone. -/
def screen (rules : Rules) (b : Bid) : Status :=
  if b.debarred then .debarred
  else if rules.deadline < b.received then .late
  else if b.price ≤ 0 then .noPrice
  else if rules.budget.any (· < b.price) then .overBudget
  else if b.marks.isEmpty then .noMarks
  else if b.quality < rules.leastQuality then .poorQuality else .ranked

def tooLow (rules : Rules) (bids : List Bid) (i : Nat) : Bool :=
  let others := ((bids.eraseIdx i).filter (screen rules · = .ranked)).map (·.price)
  2 ≤ others.length ∧ 4 * (nth bids i).price * others.length < 3 * others.sum

def status (rules : Rules) (bids : List Bid) (i : Nat) : Status :=
  if screen rules (nth bids i) = .ranked ∧ (nth bids i).justified = false ∧ tooLow rules bids i then .abnormallyLow
  else screen rules (nth bids i)

def admitted (rules : Rules) (bids : List Bid) : List Nat :=
  (List.range bids.length).filter (status rules bids · = .ranked)

def lowest (rules : Rules) (bids : List Bid) : Int := ((admitted rules bids).map fun i => (nth bids i).price).min?.getD 0

def score (rules : Rules) (bids : List Bid) (i : Nat) : Score :=
  let points := 10 * lowest rules bids / (nth bids i).price
  ⟨i, points, rules.priceWeight * points + rules.qualityWeight * (nth bids i).quality⟩

def ahead (bids : List Bid) (a b : Score) : Bool :=
  b.total < a.total ∨ a.total = b.total ∧
    ((nth bids a.bid).price < (nth bids b.bid).price ∨ (nth bids a.bid).price = (nth bids b.bid).price ∧
      ((nth bids a.bid).received < (nth bids b.bid).received ∨
        (nth bids a.bid).received = (nth bids b.bid).received ∧ a.bid ≤ b.bid))

def evaluate (rules : Rules) (bids : List Bid) : Evaluation :=
  ⟨(List.range bids.length).map (status rules bids), ((admitted rules bids).map (score rules bids)).mergeSort (ahead bids)⟩

/-! ## Tests -/

#guard evaluate ⟨5, some 9, 1, 1, 2⟩ [⟨5, [5], 0, false, false⟩, ⟨6, [1], 0, false, false⟩, ⟨9, [7, 1], 0, false, false⟩] =
  ⟨[.abnormallyLow, .ranked, .ranked], [⟨2, 6, 18⟩, ⟨1, 10, 12⟩]⟩
#guard evaluate ⟨5, none, 1, 1, 2⟩ [⟨5, [3], 6, false, false⟩] = ⟨[.late], []⟩

/-! ## Precondition -/

def Pre (_rules : Rules) (bids : List Bid) : Prop := bids.length ≤ 8

/-! ## Properties -/

/-- `n` is `a / b` rounded down, for a positive `b`. -/
def isFloor (n a b : Int) : Bool := n * b ≤ a ∧ a < n * b + b

private theorem priced {rules bids i} (h : i ∈ admitted rules bids) : 0 < (nth bids i).price := by
  have ranked := of_decide_eq_true (List.mem_filter.1 h).2
  unfold status at ranked
  split at ranked
  · cases ranked
  · unfold screen at ranked
    repeat' split at ranked
    all_goals first | omega | cases ranked

private theorem floor_iff {n a b : Int} (h : 0 < b) : isFloor n a b = true ↔ a / b = n :=
  decide_eq_true_iff.trans (Int.ediv_eq_iff_of_pos h).symm

theorem status_is_first_that_applies (rules : Rules) (bids : List Bid) :
    (evaluate rules bids).statuses = (List.range bids.length).map (status rules bids) := rfl

theorem ranks_each_admitted_bid_once (rules : Rules) (bids : List Bid) :
    ((evaluate rules bids).ranking.map (·.bid)).isPerm (admitted rules bids) = true := by
  refine List.isPerm_iff.2 (((List.mergeSort_perm _ _).map _).trans (.of_eq ?_))
  simp [score, Function.comp_def]

theorem price_points_in_proportion (rules : Rules) (bids : List Bid) : ∀ s ∈ (evaluate rules bids).ranking,
    isFloor s.pricePoints (10 * lowest rules bids) (nth bids s.bid).price = true := by
  intro s m
  obtain ⟨i, n, rfl⟩ := List.mem_map.1 (List.mem_mergeSort.1 m)
  exact (floor_iff (priced n)).2 rfl

theorem total_is_weighted (rules : Rules) (bids : List Bid) : ∀ s ∈ (evaluate rules bids).ranking,
    s.total = rules.priceWeight * s.pricePoints + rules.qualityWeight * (nth bids s.bid).quality := by
  intro s m
  obtain ⟨i, _, rfl⟩ := List.mem_map.1 (List.mem_mergeSort.1 m)
  rfl

theorem best_first (rules : Rules) (bids : List Bid) :
    (evaluate rules bids).ranking.Pairwise fun a b => ahead bids a b = true := by
  refine List.pairwise_mergeSort (le := ahead bids) (fun a b c => ?_) (fun a b => ?_) _ <;>
    simp only [ahead, Bool.or_eq_true, decide_eq_true_eq] <;> omega

/-! ## Postcondition and correctness -/

structure Post (rules : Rules) (bids : List Bid) (e : Evaluation) : Prop where
  status_is_first_that_applies : e.statuses = (List.range bids.length).map (status rules bids)
  ranks_each_admitted_bid_once : (e.ranking.map (·.bid)).isPerm (admitted rules bids) = true
  price_points_in_proportion :
    ∀ s ∈ e.ranking, isFloor s.pricePoints (10 * lowest rules bids) (nth bids s.bid).price = true
  total_is_weighted :
    ∀ s ∈ e.ranking, s.total = rules.priceWeight * s.pricePoints + rules.qualityWeight * (nth bids s.bid).quality
  best_first : e.ranking.Pairwise fun a b => ahead bids a b = true

theorem correct (rules : Rules) (bids : List Bid) (_ : Pre rules bids) : Post rules bids (evaluate rules bids) :=
  ⟨status_is_first_that_applies rules bids, ranks_each_admitted_bid_once rules bids,
    price_points_in_proportion rules bids, total_is_weighted rules bids, best_first rules bids⟩

private theorem scored {rules bids e} (h : Post rules bids e) : ∀ s ∈ e.ranking, score rules bids s.bid = s := by
  intro s m
  have n := (List.isPerm_iff.1 h.ranks_each_admitted_bid_once).subset (List.mem_map_of_mem m)
  simp only [score, (floor_iff (priced n)).1 (h.price_points_in_proportion s m), ← h.total_is_weighted s m]

private theorem all_scores {rules bids e} (h : Post rules bids e) :
    e.ranking.Perm ((admitted rules bids).map (score rules bids)) := by
  refine .trans (.of_eq ?_) ((List.isPerm_iff.1 h.ranks_each_admitted_bid_once).map _)
  rw [List.map_map]
  exact ((List.map_congr_left (scored h)).trans (List.map_id' _)).symm

theorem unique (rules : Rules) (bids : List Bid) (e : Evaluation) (valid : Pre rules bids) (h : Post rules bids e) :
    e = evaluate rules bids := by
  have k := correct rules bids valid
  generalize evaluate rules bids = f at k
  have ranking : e.ranking = f.ranking := by
    refine List.Perm.eq_of_pairwise (fun a b m n p q => ?_) h.best_first k.best_first
      ((all_scores h).trans (all_scores k).symm)
    simp only [ahead, decide_eq_true_eq] at p q
    rw [← scored h a m, ← scored k b n, show a.bid = b.bid by omega]
  show Evaluation.mk e.statuses e.ranking = ⟨f.statuses, f.ranking⟩
  rw [h.status_is_first_that_applies, k.status_is_first_that_applies, ranking]

/-! ## Imperative version -/

def evaluateImp (rules : Rules) (bids : List Bid) : Evaluation := Id.run do
  let mut scores := #[]
  for i in admitted rules bids do
    scores := scores.push (score rules bids i)
  return ⟨(List.range bids.length).map (status rules bids), scores.toList.mergeSort (ahead bids)⟩

#guard evaluateImp ⟨5, none, 1, 1, 2⟩ [⟨5, [3], 0, false, false⟩] = ⟨[.ranked], [⟨0, 10, 16⟩]⟩

theorem imp_eq (rules : Rules) (bids : List Bid) : evaluateImp rules bids = evaluate rules bids := by
  simp [evaluateImp, evaluate]

end TenderScoring
