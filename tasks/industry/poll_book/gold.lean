-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace Polling

/-! ## Implementation -/

inductive Stage | noBallot | marking | markingProvisional | counted | held | rejected
  deriving DecidableEq

inductive Reply | regular | provisional | notOnRoll | hasBallot | hasVoted | noMoreBallots
  deriving DecidableEq

structure Record where
  stage : Stage
  issued : Nat
  spoiled : Nat
  deriving DecidableEq

structure Totals where
  issued : Nat
  spoiled : Nat
  inHand : Nat
  counted : Nat
  held : Nat
  rejected : Nat
  absent : Nat
  exhausted : Nat
  deriving DecidableEq

inductive Call where
  | issue (voter : Int) (identified : Bool)
  | handIn (voter : Int) (spoiled : Bool)
  | decide (voter : Int) (eligible : Bool)
  | record (voter : Int)
  | totals
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure PollBook where
  created : Created
  calls : List Call

def PollBook.after (t : PollBook) (call : Call) : PollBook := { t with calls := t.calls ++ [call] }

def roll : List Int := [0, 1, 2, 3]

def Stage.inHand : Stage → Bool
  | .marking | .markingProvisional => true
  | _ => false

def Stage.hasCast : Stage → Bool
  | .counted | .held | .rejected => true
  | _ => false

def reply (r : Record) (voter : Int) (identified : Bool) : Reply :=
  if voter ∉ roll then .notOnRoll
  else if r.stage.inHand then .hasBallot
  else if r.stage.hasCast then .hasVoted
  else if 2 ≤ r.issued then .noMoreBallots else if identified ∧ voter ≠ 3 then .regular else .provisional

/-- What a call does to one voter's record. -/
def step (voter : Int) (r : Record) : Call → Record
  | .issue v identified =>
    if v = voter ∧ voter ∈ roll ∧ r.stage = .noBallot ∧ r.issued < 2
    then ⟨if identified ∧ voter ≠ 3 then .marking else .markingProvisional, r.issued + 1, r.spoiled⟩ else r
  | .handIn v spoiled =>
    if v = voter ∧ r.stage.inHand then
      if spoiled then ⟨.noBallot, r.issued, r.spoiled + 1⟩
      else { r with stage := if r.stage = .marking then .counted else .held }
    else r
  | .decide v eligible =>
    if v = voter ∧ r.stage = .held then { r with stage := if eligible then .counted else .rejected } else r
  | _ => r

def replay (calls : List Call) (voter : Int) : Record := calls.foldl (step voter) ⟨.noBallot, 0, 0⟩

def tally (rs : List Record) : Totals :=
  ⟨(rs.map (·.issued)).sum, (rs.map (·.spoiled)).sum, rs.countP (·.stage.inHand), rs.countP (·.stage = .counted),
    rs.countP (·.stage = .held), rs.countP (·.stage = .rejected), rs.countP (·.issued = 0),
    rs.countP (2 ≤ ·.spoiled)⟩

def PollBook.issue (t : PollBook) (voter : Int) (identified : Bool) : Reply :=
  reply (replay t.calls voter) voter identified

def PollBook.handIn (t : PollBook) (voter : Int) (_spoiled : Bool) : Bool := (replay t.calls voter).stage.inHand

def PollBook.record (t : PollBook) (voter : Int) : Record := replay t.calls voter

def PollBook.totals (t : PollBook) : Totals := tally (roll.map (replay t.calls))

/-! ## Tests -/

#guard PollBook.issue ⟨⟨⟩, [.issue 1 false, .handIn 1 false]⟩ 1 true = .hasVoted
#guard PollBook.handIn ⟨⟨⟩, [.issue 4 true]⟩ 4 false = false
#guard PollBook.record ⟨⟨⟩, [.issue 1 false, .handIn 1 true]⟩ 1 = ⟨.noBallot, 1, 1⟩
#guard PollBook.totals ⟨⟨⟩, [.issue 0 true, .issue 1 false, .handIn 1 false, .decide 1 false]⟩ =
  ⟨2, 0, 1, 0, 0, 1, 2, 0⟩

/-! ## Properties -/

/-- How many of the voter's attempts to cast a ballot were accepted. -/
def casts (answer : PollBook → Int → Bool → Bool) (t : PollBook) (voter : Int) : Nat :=
  t.calls.zipIdx.countP fun e => e.1 = .handIn voter false && answer ⟨t.created, t.calls.take e.2⟩ voter false

def Totals.accountedFor (s : Totals) : Nat := s.spoiled + s.inHand + s.counted + s.held + s.rejected

private theorem history_induction {P : PollBook → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : PollBook) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [PollBook.after] using next _ call ih

private theorem replay_after (t : PollBook) (call : Call) (v : Int) :
    replay (t.after call).calls v = step v (replay t.calls v) call := by
  simp [replay, PollBook.after]

private theorem casts_after (answer) (t : PollBook) (call : Call) (v : Int) :
    casts answer (t.after call) v = casts answer t v + if call = .handIn v false ∧ answer t v false then 1 else 0 := by
  simp only [casts, PollBook.after, List.zipIdx_append, List.countP_append]
  congr 1
  · refine List.countP_congr fun (c, i) m => ?_
    simp only [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' m).1)]
  · simp [List.countP_cons]

private theorem balanced (t : PollBook) (v : Int) :
    (replay t.calls v).issued = (replay t.calls v).spoiled + if (replay t.calls v).stage = .noBallot then 0 else 1 := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [replay_after]
    generalize replay t.calls v = r at ih
    cases call <;> grind [step, Stage.inHand]

theorem each_voter_casts_at_most_once (t : PollBook) (voter : Int) :
    casts PollBook.handIn t voter = if (PollBook.record t voter).stage.hasCast then 1 else 0 := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [casts_after, ih]
    unfold PollBook.record PollBook.handIn
    rw [replay_after]
    generalize replay t.calls voter = r
    clear ih
    have : r.stage.inHand = true → r.stage.hasCast = false := by cases r.stage <;> decide
    cases call <;> grind [step, Stage.inHand, Stage.hasCast]

theorem ballots_reconcile (t : PollBook) : (PollBook.totals t).issued = (PollBook.totals t).accountedFor := by
  unfold PollBook.totals
  induction roll with
  | nil => rfl
  | cons v vs ih =>
    have := balanced t v
    simp only [tally, Totals.accountedFor, List.map_cons, List.sum_cons, List.countP_cons] at ih ⊢
    rw [ih, this]
    generalize List.map (replay t.calls) vs = rs
    cases (replay t.calls v).stage <;> simp [Stage.inHand] <;> omega

theorem totals_match_the_records (t : PollBook) : PollBook.totals t = tally (roll.map (PollBook.record t)) :=
  rfl

theorem issues_by_the_record (t : PollBook) (voter : Int) (identified : Bool) :
    PollBook.issue t voter identified = reply (PollBook.record t voter) voter identified :=
  rfl

theorem takes_only_a_ballot_in_hand (t : PollBook) (voter : Int) (spoiled : Bool) :
    PollBook.handIn t voter spoiled = (PollBook.record t voter).stage.inHand :=
  rfl

theorem record_follows_last_call (t : PollBook) (voter : Int) :
    PollBook.record t voter =
      (t.calls.getLast?.map (step voter (PollBook.record ⟨t.created, t.calls.dropLast⟩ voter))).getD ⟨.noBallot, 0, 0⟩ := by
  induction t using history_induction with
  | start => rfl
  | next t call _ => simp [PollBook.record, PollBook.after, replay]

/-! ## Postcondition and correctness -/

structure Post (issue : PollBook → Int → Bool → Reply) (handIn : PollBook → Int → Bool → Bool) (record : PollBook → Int
    → Record) (totals : PollBook → Totals) : Prop where
  each_voter_casts_at_most_once : ∀ (t : PollBook) (voter : Int),
    casts handIn t voter = if (record t voter).stage.hasCast then 1 else 0
  ballots_reconcile : ∀ (t : PollBook), (totals t).issued = (totals t).accountedFor
  totals_match_the_records : ∀ (t : PollBook), totals t = tally (roll.map (record t))
  issues_by_the_record : ∀ (t : PollBook) (voter : Int) (identified : Bool),
    issue t voter identified = reply (record t voter) voter identified
  takes_only_a_ballot_in_hand : ∀ (t : PollBook) (voter : Int) (spoiled : Bool),
    handIn t voter spoiled = (record t voter).stage.inHand
  record_follows_last_call : ∀ (t : PollBook) (voter : Int),
    record t voter =
      (t.calls.getLast?.map (step voter (record ⟨t.created, t.calls.dropLast⟩ voter))).getD ⟨.noBallot, 0, 0⟩

theorem correct : Post PollBook.issue PollBook.handIn PollBook.record PollBook.totals :=
  ⟨each_voter_casts_at_most_once, ballots_reconcile, totals_match_the_records, issues_by_the_record,
    takes_only_a_ballot_in_hand, record_follows_last_call⟩

theorem unique (issue handIn record totals) (h : Post issue handIn record totals) :
    (∀ t v b, issue t v b = PollBook.issue t v b) ∧ (∀ t v b, handIn t v b = PollBook.handIn t v b) ∧
      (∀ t v, record t v = PollBook.record t v) ∧ ∀ t, totals t = PollBook.totals t := by
  have same (t v) : record t v = PollBook.record t v := by
    induction t using history_induction with
    | start => exact h.record_follows_last_call ..
    | next t call ih =>
      rw [h.record_follows_last_call, record_follows_last_call]
      simp only [PollBook.after, List.dropLast_concat]
      rw [ih]
  exact ⟨fun _ _ _ => by rw [h.issues_by_the_record, same]; rfl,
    fun _ _ _ => by rw [h.takes_only_a_ballot_in_hand, same]; rfl,
    same, fun t => by rw [h.totals_match_the_records, funext (same t)]; rfl⟩

end Polling
