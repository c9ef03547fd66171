-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace VoteDelegation

/-! ## Implementation -/

inductive Kind | transfer | delegate | inFavour | against
  deriving DecidableEq, Inhabited

structure Event where
  kind : Kind
  member : Int
  other : Int
  amount : Int
  deriving DecidableEq, Inhabited

structure Tally where
  accepted : List Bool
  holdings : List Int
  inFavour : Int
  against : Int
  deriving DecidableEq

abbrev Kind.IsBallot (k : Kind) : Prop := k = .inFavour ∨ k = .against

/-- What the event gives to member `m`, less what it takes. -/
def Event.gain (e : Event) (m : Int) : Int :=
  if e.kind = .transfer then (if m = e.other then e.amount else 0) + (if m = e.member then -e.amount else 0) else 0

structure Meeting where
  accepted : List Bool
  holdings : List Int
  agents : List Int
  voted : List Int
  inFavour : Int
  against : Int

def opening (shares : List Nat) : Meeting :=
  ⟨[], shares.map Int.ofNat, (List.range shares.length).map Int.ofNat, [], 0, 0⟩

def isAllowed (s : Meeting) (e : Event) : Bool :=
  let free (m : Int) : Bool := s.agents.getD m.toNat 0 ∉ s.voted
  if e.member < 0 ∨ s.holdings.length ≤ e.member then false
  else if e.kind.IsBallot then e.member ∉ s.voted
  else if e.other < 0 ∨ s.holdings.length ≤ e.other then false
  else if e.kind = .delegate then free e.member && e.other ∉ s.voted
  else free e.member && free e.other && 0 < e.amount && e.amount ≤ s.holdings.getD e.member.toNat 0

def step (s : Meeting) (e : Event) : Meeting :=
  if isAllowed s e then
    let cast := (List.zipWith (fun held agent => if agent = e.member then held else 0) s.holdings s.agents).sum
    { accepted := s.accepted ++ [true]
      holdings := s.holdings.mapIdx fun m held => held + e.gain m
      agents := s.agents.mapIdx fun m agent => if e.kind = .delegate ∧ e.member = m then e.other else agent
      voted := if e.kind.IsBallot then e.member :: s.voted else s.voted
      inFavour := s.inFavour + if e.kind = .inFavour then cast else 0
      against := s.against + if e.kind = .against then cast else 0 }
  else { s with accepted := s.accepted ++ [false] }

def Meeting.result (s : Meeting) : Tally := ⟨s.accepted, s.holdings, s.inFavour, s.against⟩

def tally (shares : List Nat) (events : List Event) : Tally := (events.foldl step (opening shares)).result

/-! ## Tests -/

#guard tally [5, 3] [⟨.transfer, 0, 1, 4⟩, ⟨.inFavour, 1, 0, 0⟩, ⟨.against, 0, 0, 0⟩] =
  ⟨[true, true, true], [1, 7], 7, 1⟩
#guard tally [5, 3] [⟨.delegate, 0, 1, 0⟩, ⟨.against, 1, 0, 0⟩, ⟨.delegate, 0, 0, 0⟩] =
  ⟨[true, true, false], [5, 3], 0, 8⟩

/-! ## Precondition -/

def Pre (shares : List Nat) (events : List Event) : Prop :=
  shares.length ≤ 6 ∧ events.length ≤ 16

/-! ## Properties -/

def holding (shares : List Nat) (done : List Event) (m : Int) : Int :=
  (shares.getD m.toNat 0 : Nat) + (done.map (·.gain m)).sum

/-- The agent that `m` named last. -/
def agent (done : List Event) (m : Int) : Int :=
  ((done.reverse.find? fun e => e.kind = .delegate ∧ e.member = m).map (·.other)).getD m

def ballot (done : List Event) (m : Int) : Option Kind :=
  (done.reverse.find? fun e => e.kind.IsBallot ∧ e.member = m).map (·.kind)

def allowed (shares : List Nat) (done : List Event) (e : Event) : Bool :=
  0 ≤ e.member ∧ e.member < shares.length ∧
    if e.kind.IsBallot then ballot done e.member = none
    else 0 ≤ e.other ∧ e.other < shares.length ∧
      if e.kind = .delegate then ballot done (agent done e.member) = none ∧ ballot done e.other = none
      else ballot done (agent done e.member) = none ∧ ballot done (agent done e.other) = none ∧
        0 < e.amount ∧ e.amount ≤ holding shares done e.member

def sumBelow (n : Nat) (f : Nat → Int) : Int := ((List.range n).map f).sum

/-- The shares of the members whose agent is `voter`. -/
def weight (shares : List Nat) (done : List Event) (voter : Int) : Int :=
  sumBelow shares.length fun m => if agent done m = voter then holding shares done m else 0

/-- The ballots for one side, each with its weight when it was cast. -/
def votes (shares : List Nat) (done : List Event) (side : Kind) : Int :=
  sumBelow done.length fun i => if done[i]!.kind = side then weight shares (done.take i) done[i]!.member else 0

/-- The events that are marked as accepted. -/
def passed (events : List Event) (accepted : List Bool) : List Event :=
  ((events.zip accepted).filter (·.2)).map (·.1)

/-- Adds an event to the verdicts so far, and to the events accepted so far. -/
private def consider (shares : List Nat) (log : List Bool × List Event) (e : Event) : List Bool × List Event :=
  let ok := allowed shares log.2 e
  (log.1 ++ [ok], if ok then log.2 ++ [e] else log.2)

private def close (shares : List Nat) (log : List Bool × List Event) : Tally :=
  ⟨log.1, (List.range shares.length).map fun m : Nat => holding shares log.2 m,
    votes shares log.2 .inFavour, votes shares log.2 .against⟩

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private def doneOf (shares : List Nat) (events : List Event) : List Event :=
  (events.foldl (consider shares) ([], [])).2

private theorem done_induction (shares : List Nat) (events : List Event) (P : List Event → Prop) (nil : P [])
    (snoc : ∀ done e, allowed shares done e = true → P done → P (done ++ [e])) : P (doneOf shares events) := by
  induction events using snoc_induction with
  | nil => exact nil
  | snoc events e ih =>
    rw [doneOf, List.foldl_append, List.foldl_cons, List.foldl_nil, consider]
    dsimp only
    split
    · next ok => exact snoc _ _ ok ih
    · exact ih

private theorem logged (shares : List Nat) (events : List Event) :
    let log := events.foldl (consider shares) ([], [])
    log.1.length = events.length ∧ passed events log.1 = log.2 ∧
      ∀ i < events.length, log.1[i]? = some (allowed shares (passed (events.take i) (log.1.take i)) events[i]!) := by
  induction events using snoc_induction with
  | nil => exact ⟨rfl, rfl, by simp⟩
  | snoc events e ih =>
    simp only [List.foldl_append, List.foldl_cons, List.foldl_nil]
    generalize events.foldl (consider shares) ([], []) = log at ih
    obtain ⟨length, done, each⟩ := ih
    simp only [consider]
    refine ⟨by simp [length], ?_, fun i lt => ?_⟩
    · rw [passed, List.zip_append length.symm, List.filter_append, List.map_append, ← passed, done]
      cases allowed shares log.2 e <;> simp
    · have le : i ≤ events.length := by simp at lt; omega
      rw [List.take_append_of_le_length le, List.take_append_of_le_length (by omega)]
      rcases Nat.lt_or_eq_of_le le with lt | rfl
      · rw [List.getElem?_append_left (by omega), each i lt]
        simp [List.getElem?_append_left lt]
      · simp [List.take_of_length_le, length, done]

private theorem sum_succ (n f) : sumBelow (n + 1) f = sumBelow n f + f n := by simp [sumBelow, List.range_succ]

private theorem sum_add {n f g h} (each : ∀ m < n, h m = f m + g m) :
    sumBelow n h = sumBelow n f + sumBelow n g := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have ⟨below, last⟩ := Nat.forall_lt_succ_right.1 each
    have := ih below
    simp only [sum_succ]
    omega

private theorem sum_single (shares : List Nat) (x a : Int) :
    sumBelow shares.length (fun m => if m = x then a else 0) = if 0 ≤ x ∧ x < shares.length then a else 0 := by
  generalize shares.length = n
  induction n with
  | zero => exact (if_neg (by omega)).symm
  | succ n ih => rw [sum_succ, ih]; omega

private theorem holding_snoc (shares done e m) :
    holding shares (done ++ [e]) m = holding shares done m + e.gain m := by
  simp [holding, Int.add_assoc]

private theorem sum_congr {n f g} (each : ∀ m < n, f m = g m) : sumBelow n f = sumBelow n g :=
  congrArg List.sum (List.map_congr_left fun m h => each m (List.mem_range.1 h))

private theorem agent_snoc (done e m) :
    agent (done ++ [e]) m = if e.kind = .delegate ∧ e.member = m then e.other else agent done m := by
  split <;> simp only [agent, List.reverse_concat, List.find?_cons, *] <;> simp

private theorem ballot_snoc (done e m) :
    ballot (done ++ [e]) m = if e.kind.IsBallot ∧ e.member = m then some e.kind else ballot done m := by
  rw [ballot, List.reverse_concat]
  split
  · next h => rw [List.find?_cons_of_pos (by exact decide_eq_true h)]; rfl
  · next h => rw [List.find?_cons_of_neg (by rwa [decide_eq_true_eq])]; rfl

private theorem votes_snoc (shares done e side) : votes shares (done ++ [e]) side =
    votes shares done side + if e.kind = side then weight shares done e.member else 0 := by
  rw [votes, List.length_append, List.length_singleton, sum_succ]
  congr 1
  · exact sum_congr fun i lt => by
      simp [List.getElem?_append_left lt, List.take_append_of_le_length (Nat.le_of_lt lt)]
  · simp

private def meetingOf (shares : List Nat) (log : List Bool × List Event) : Meeting :=
  ⟨log.1, (List.range shares.length).map fun m : Nat => holding shares log.2 m,
    (List.range shares.length).map fun m : Nat => agent log.2 m,
    (log.2.reverse.filter (·.kind.IsBallot)).map (·.member), votes shares log.2 .inFavour, votes shares log.2 .against⟩

private theorem allowed_eq (shares log e) : isAllowed (meetingOf shares log) e = allowed shares log.2 e := by
  have voted (m) : m ∉ (meetingOf shares log).voted ↔ ballot log.2 m = none := by
    simp [meetingOf, ballot, -List.filter_reverse]
  have lookup (f : Int → Int) (m : Int) (h : ¬ (m < 0 ∨ shares.length ≤ m)) :
      ((List.range shares.length).map fun m : Nat => f m).getD m.toNat 0 = f m := by
    obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le (a := m) (by omega)
    simp [show k < shares.length by omega]
  rw [Bool.eq_iff_iff]
  simp only [isAllowed, voted]
  simp only [meetingOf, List.length_map, List.length_range]
  clear voted
  by_cases member : e.member < 0 ∨ shares.length ≤ e.member
  · rw [if_pos member]; clear lookup; grind [allowed]
  by_cases other : e.other < 0 ∨ shares.length ≤ e.other
  · clear lookup; simp only [if_pos other]; grind [allowed]
  simp only [lookup _ _ member, lookup _ _ other]
  clear lookup
  grind [allowed]

private theorem step_eq (shares log e) : step (meetingOf shares log) e = meetingOf shares (consider shares log e) := by
  rw [step, allowed_eq, consider]
  cases allowed shares log.2 e
  · rfl
  have update (f : Nat → Int → Int) (g : Nat → Int) :
      ((List.range shares.length).map g).mapIdx f = (List.range shares.length).map fun m => f m (g m) :=
    List.ext_getElem (by simp) (by simp)
  simp only [meetingOf, ↓reduceIte, update, holding_snoc, agent_snoc, votes_snoc, weight, sumBelow, List.zipWith_map,
    List.zipWith_self, List.reverse_concat, List.filter_cons, decide_eq_true_eq, apply_ite (List.map _), List.map_cons]

private theorem run_eq (shares : List Nat) (events : List Event) :
    (events.foldl step (opening shares)).result = close shares (events.foldl (consider shares) ([], [])) := by
  have start : opening shares = meetingOf shares ([], []) := by
    unfold opening meetingOf
    congr 1
    exact List.ext_getElem (by simp) fun i lt _ => by simp [holding, show i < shares.length by simpa using lt]
  rw [start, List.foldl_hom (meetingOf shares) (step_eq shares)]
  rfl

private theorem conserved (shares events) :
    sumBelow shares.length (holding shares (doneOf shares events) ·) = (shares.sum : Nat) := by
  apply done_induction shares events fun done => sumBelow shares.length (holding shares done ·) = (shares.sum : Nat)
  · have start (n) : sumBelow n (holding shares [] ·) = ((shares.take n).sum : Nat) := by
      induction n with
      | zero => rfl
      | succ n ih => rw [sum_succ, ih, List.take_add_one]; cases e : shares[n]? <;> simp [holding, e]
    rw [start, List.take_length]
  · intro done e ok ih
    by_cases kind : e.kind = .transfer
    · simp [allowed, kind, Kind.IsBallot] at ok
      rw [sum_add fun m _ => holding_snoc shares done e m, ih]
      simp only [Event.gain, if_pos kind]
      rw [sum_add (h := fun m => _ + _) fun _ _ => rfl, sum_single, sum_single]
      omega
    · simpa only [holding_snoc, Event.gain, if_neg kind, Int.add_zero] using ih

/-- The shares that are held at the end by the members whose agent voted for this side. -/
def backing (shares : List Nat) (done : List Event) (side : Kind) : Int :=
  sumBelow shares.length fun m => if ballot done (agent done m) = some side then holding shares done m else 0

private theorem sum_le {f g} (each : ∀ m, f m ≤ g m) (n : Nat) : sumBelow n f ≤ sumBelow n g := by
  induction n with
  | zero => exact Int.le_refl 0
  | succ n ih => rw [sum_succ, sum_succ]; exact Int.add_le_add ih (each n)

private theorem never_overdrawn (shares events m) : 0 ≤ holding shares (doneOf shares events) m := by
  apply done_induction shares events fun done => 0 ≤ holding shares done m
  · simp [holding]
  · intro done e ok ih
    rw [holding_snoc]
    grind [allowed, Event.gain]

private theorem votes_eq (shares events) {side : Kind} (real : side.IsBallot) :
    votes shares (doneOf shares events) side = backing shares (doneOf shares events) side := by
  apply done_induction shares events fun done => votes shares done side = backing shares done side
  · exact (by simpa [backing, ballot] using sum_single shares 0 0 : backing shares [] side = 0).symm
  · intro done e ok ih
    rw [votes_snoc, ih]
    simp only [backing, weight, holding_snoc, agent_snoc, ballot_snoc]
    obtain ⟨kind, member, other, amount⟩ := e
    split
    · refine (sum_add fun m _ => ?_).symm
      grind [allowed, Event.gain]
    · refine (Int.add_zero _).trans (sum_congr fun m _ => ?_)
      cases kind <;> simp [allowed, Event.gain, Kind.IsBallot] at ok ⊢ <;> grind

theorem no_share_counts_twice (shares : List Nat) (events : List Event) :
    (tally shares events).inFavour + (tally shares events).against ≤ (shares.sum : Nat) := by
  rw [tally, run_eq]
  show votes shares (doneOf shares events) .inFavour + votes shares (doneOf shares events) .against ≤ _
  rw [votes_eq shares events (.inl rfl), votes_eq shares events (.inr rfl), ← conserved shares events,
    backing, backing, ← sum_add fun _ _ => rfl]
  refine sum_le (fun m => ?_) _
  have := never_overdrawn shares events m
  grind

theorem counts_each_side (shares : List Nat) (events : List Event) (_ : Pre shares events) :
    let r := tally shares events
    r.inFavour = backing shares (passed events r.accepted) .inFavour ∧
    r.against = backing shares (passed events r.accepted) .against := by
  have ⟨_, done, _⟩ := logged shares events
  simp only [tally, run_eq, close, done]
  exact ⟨votes_eq shares events (.inl rfl), votes_eq shares events (.inr rfl)⟩

theorem one_verdict_each (shares : List Nat) (events : List Event) :
    (tally shares events).accepted.length = events.length := by
  rw [tally, run_eq]
  exact (logged shares events).1

theorem accepted_if_allowed (shares : List Nat) (events : List Event) (_ : Pre shares events) :
    let accepted := (tally shares events).accepted
    ∀ i < events.length,
      accepted[i]? = some (allowed shares (passed (events.take i) (accepted.take i)) events[i]!) := by
  rw [tally, run_eq]
  exact (logged shares events).2.2

theorem holdings_follow_transfers (shares : List Nat) (events : List Event) (_ : Pre shares events) :
    let r := tally shares events
    r.holdings = (List.range shares.length).map fun m : Nat => holding shares (passed events r.accepted) m := by
  simp only [tally, run_eq, close, (logged shares events).2.1]

theorem shares_are_conserved (shares : List Nat) (events : List Event) :
    (tally shares events).holdings.sum = (shares.sum : Nat) := by
  rw [tally, run_eq]
  exact conserved shares events

/-! ## Postcondition and correctness -/

structure Post (shares : List Nat) (events : List Event) (r : Tally) : Prop where
  no_share_counts_twice : r.inFavour + r.against ≤ (shares.sum : Nat)
  counts_each_side : r.inFavour = backing shares (passed events r.accepted) .inFavour ∧
    r.against = backing shares (passed events r.accepted) .against
  one_verdict_each : r.accepted.length = events.length
  accepted_if_allowed : ∀ i < events.length,
    r.accepted[i]? = some (allowed shares (passed (events.take i) (r.accepted.take i)) events[i]!)
  holdings_follow_transfers :
    r.holdings = (List.range shares.length).map fun m : Nat => holding shares (passed events r.accepted) m
  shares_are_conserved : r.holdings.sum = (shares.sum : Nat)

theorem correct (shares : List Nat) (events : List Event) (valid : Pre shares events) :
    Post shares events (tally shares events) :=
  ⟨no_share_counts_twice shares events, counts_each_side shares events valid, one_verdict_each shares events,
    accepted_if_allowed shares events valid, holdings_follow_transfers shares events valid,
    shares_are_conserved shares events⟩

theorem unique (shares : List Nat) (events : List Event) (result : Tally) (valid : Pre shares events)
    (h : Post shares events result) : result = tally shares events := by
  have k := correct shares events valid
  generalize tally shares events = other at k
  have agree (i) (le : i ≤ events.length) : result.accepted.take i = other.accepted.take i := by
    induction i with
    | zero => rfl
    | succ i ih =>
      rw [List.take_add_one, List.take_add_one, h.accepted_if_allowed i le, k.accepted_if_allowed i le, ih (by omega)]
  have accepted := agree _ (Nat.le_refl _)
  rw [List.take_of_length_le (Nat.le_of_eq h.one_verdict_each),
    List.take_of_length_le (Nat.le_of_eq k.one_verdict_each)] at accepted
  have holdings : result.holdings = other.holdings := by
    rw [h.holdings_follow_transfers, k.holdings_follow_transfers, accepted]
  have inFavour : result.inFavour = other.inFavour := by rw [h.counts_each_side.1, k.counts_each_side.1, accepted]
  have against : result.against = other.against := by rw [h.counts_each_side.2, k.counts_each_side.2, accepted]
  cases result; cases other
  congr

/-! ## Imperative version -/

def tallyImp (shares : List Nat) (events : List Event) : Tally := Id.run do
  let mut meeting := opening shares
  for event in events do
    meeting := step meeting event
  return meeting.result

#guard tallyImp [5, 3] [⟨.inFavour, 0, 0, 0⟩, ⟨.transfer, 0, 1, 5⟩] = ⟨[true, false], [5, 3], 5, 0⟩

theorem imp_eq (shares : List Nat) (events : List Event) : tallyImp shares events = tally shares events := by
  simp [tallyImp, tally]

end VoteDelegation
