-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace PaxosAcceptors

/-! ## Implementation -/

inductive Status
  | ok | chosen | unknownAcceptor | noProposal | stale
  deriving DecidableEq

structure Pledge where
  ballot : Int
  acceptor : Int
  deriving DecidableEq

structure Proposal where
  ballot : Int
  value : Int
  deriving DecidableEq

structure Transcript where
  promises : List Pledge
  proposals : List Proposal
  votes : List Pledge
  deriving DecidableEq

inductive Call where
  | prepare (ballot acceptor : Int) | propose (ballot value : Int) | accept (ballot acceptor : Int) | transcript

structure Created where
  acceptors : Nat

/-- An object is known by the calls made so far. -/
structure Synod where
  created : Created
  calls : List Call

def Synod.after (s : Synod) (call : Call) : Synod := { s with calls := s.calls ++ [call] }

/-- More than half of the `n` acceptors have one of these pledges to the ballot. -/
def majority (n : Nat) (ballot : Int) (pledges : List Pledge) : Bool :=
  n < 2 * (List.range n).countP fun a : Nat => ⟨ballot, a⟩ ∈ pledges

/-- The acceptor has promised or voted in this ballot or a higher one. -/
def reached (t : Transcript) (ballot acceptor : Int) : Bool :=
  (t.promises ++ t.votes).any fun p => p.acceptor = acceptor ∧ ballot ≤ p.ballot

/-- The lower proposals that have the vote of an acceptor that promised this ballot. -/
def reported (t : Transcript) (ballot : Int) : List Proposal :=
  t.proposals.filter fun p =>
    p.ballot < ballot ∧ t.votes.any fun v => v.ballot = p.ballot ∧ ⟨ballot, v.acceptor⟩ ∈ t.promises

def latest : List Proposal → Option Proposal
  | [] => none
  | p :: ps => some ((latest ps).elim p fun q => if p.ballot < q.ballot then q else p)

def isNew (t : Transcript) (ballot : Int) : Bool := t.proposals.all (·.ballot ≠ ballot)

def onPrepare (n : Nat) (t : Transcript) (ballot acceptor : Int) : Status :=
  if acceptor < 0 ∨ n ≤ acceptor then .unknownAcceptor else if reached t ballot acceptor then .stale else .ok

def onPropose (n : Nat) (t : Transcript) (ballot value : Int) : Option Int :=
  if !isNew t ballot then (t.proposals.find? (·.ballot = ballot)).map (·.value)
  else if majority n ballot t.promises then some ((latest (reported t ballot)).elim value (·.value))
  else none

def onAccept (n : Nat) (t : Transcript) (ballot acceptor : Int) : Status :=
  if acceptor < 0 ∨ n ≤ acceptor then .unknownAcceptor
  else if isNew t ballot then .noProposal
  else if reached t (ballot + 1) acceptor then .stale
  else if majority n ballot (⟨ballot, acceptor⟩ :: t.votes) then .chosen
  else .ok

def step (n : Nat) (t : Transcript) : Call → Transcript
  | .prepare b a => if onPrepare n t b a = .ok then { t with promises := ⟨b, a⟩ :: t.promises } else t
  | .propose b v =>
    if isNew t b then { t with proposals := (onPropose n t b v).toList.map (⟨b, ·⟩) ++ t.proposals } else t
  | .accept b a => if onAccept n t b a ∈ [.ok, .chosen] then { t with votes := t.votes.insert ⟨b, a⟩ } else t
  | .transcript => t

def state (s : Synod) : Transcript := s.calls.foldl (step s.created.acceptors) ⟨[], [], []⟩

def Synod.prepare (s : Synod) (ballot acceptor : Int) : Status :=
  onPrepare s.created.acceptors (state s) ballot acceptor

def Synod.propose (s : Synod) (ballot value : Int) : Option Int := onPropose s.created.acceptors (state s) ballot value

def Synod.accept (s : Synod) (ballot acceptor : Int) : Status := onAccept s.created.acceptors (state s) ballot acceptor

def Synod.transcript (s : Synod) : Transcript := state s

/-! ## Tests -/

#guard Synod.accept ⟨⟨3⟩, [.prepare 1 0, .prepare 1 1, .propose 1 7, .accept 1 2]⟩ 1 0 = .chosen
#guard Synod.propose ⟨⟨1⟩, [.prepare 1 0, .propose 1 7, .accept 1 0, .prepare 2 0]⟩ 2 8 = some 7
#guard Synod.prepare ⟨⟨3⟩, [.prepare 2 0]⟩ 1 0 = .stale

/-! ## Precondition -/

def Pre (s : Synod) : Prop := s.created.acceptors ≤ 5

/-! ## Properties -/

def Call.offers (value : Int) : Call → Bool
  | .propose _ v => v = value
  | _ => false

private theorem history_induction {P : Synod → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ s call, P s → P (s.after call)) (s : Synod) : P s := by
  obtain ⟨c, calls⟩ := s
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Synod.after] using next _ call ih

private theorem state_after (s : Synod) (call : Call) :
    state (s.after call) = step s.created.acceptors (state s) call := by
  simp [state, Synod.after]

private theorem majorities_meet {n b c xs ys} (h : majority n b xs) (k : majority n c ys) :
    ∃ a, ⟨b, a⟩ ∈ xs ∧ ⟨c, a⟩ ∈ ys := by
  false_or_by_contra
  next apart =>
  have split := List.length_eq_countP_add_countP (l := List.range n) fun a : Nat => decide (⟨b, a⟩ ∈ xs)
  have le : (List.range n).countP (fun a : Nat => ⟨c, a⟩ ∈ ys) ≤
      (List.range n).countP fun a : Nat => ¬ decide (⟨b, a⟩ ∈ xs) :=
    List.countP_mono_left fun a _ y => decide_eq_true fun x => apart ⟨a, of_decide_eq_true x, of_decide_eq_true y⟩
  rw [majority, decide_eq_true_eq] at h k
  rw [List.length_range] at split
  omega

private theorem latest_spec (ps : List Proposal) :
    ps = [] ∨ ∃ p ∈ ps, latest ps = some p ∧ ∀ q ∈ ps, q.ballot ≤ p.ballot := by
  induction ps with
  | nil => exact .inl rfl
  | cons p ps ih =>
    right
    obtain rfl | ⟨q, m, e, top⟩ := ih
    · exact ⟨p, by simp, rfl, by simp⟩
    by_cases lt : p.ballot < q.ballot
    · exact ⟨q, by simp [m], by simp [latest, e, lt], List.forall_mem_cons.2 ⟨by omega, top⟩⟩
    · exact ⟨p, by simp, by simp [latest, e, lt],
        List.forall_mem_cons.2 ⟨by omega, fun r k => by have := top r k; omega⟩⟩

private theorem new_iff {t b} : isNew t b ↔ ∀ p ∈ t.proposals, p.ballot ≠ b := by simp [isNew]

private theorem step_propose (n t b v) : step n t (.propose b v) = t ∨ isNew t b ∧ majority n b t.promises ∧
    step n t (.propose b v) =
      { t with proposals := ⟨b, (latest (reported t b)).elim v (·.value)⟩ :: t.proposals } := by
  cases new : isNew t b <;> cases enough : majority n b t.promises <;> simp [step, onPropose, new, enough]

/-- A majority has moved past the ballot without voting in it, so it can never be chosen. -/
private def Dead (n : Nat) (t : Transcript) (c : Int) : Prop :=
  ∃ b quorum, c < b ∧ majority n b quorum ∧ ∀ a, ⟨b, a⟩ ∈ quorum → ⟨b, a⟩ ∈ t.promises ∧ ⟨c, a⟩ ∉ t.votes

private structure Safe (n : Nat) (t : Transcript) : Prop where
  voted : ∀ v ∈ t.votes, ∃ p ∈ t.proposals, p.ballot = v.ballot
  single : ∀ p ∈ t.proposals, ∀ q ∈ t.proposals, p.ballot = q.ballot → p.value = q.value
  lower : ∀ p ∈ t.proposals, ∀ c < p.ballot, ⟨c, p.value⟩ ∈ t.proposals ∨ Dead n t c

private theorem safe_choice {n t b} (h : Safe n t) (enough : majority n b t.promises) (v c) (lt : c < b) :
    ⟨c, (latest (reported t b)).elim v (·.value)⟩ ∈ t.proposals ∨ Dead n t c := by
  by_cases heard : ∃ a, ⟨b, a⟩ ∈ t.promises ∧ ⟨c, a⟩ ∈ t.votes
  · have ⟨a, promised, voted⟩ := heard
    obtain ⟨q, m, rfl⟩ : ∃ q ∈ t.proposals, q.ballot = c := h.voted _ voted
    have known : q ∈ reported t b :=
      List.mem_filter.2 ⟨m, decide_eq_true ⟨lt, List.any_eq_true.2 ⟨_, voted, decide_eq_true ⟨rfl, promised⟩⟩⟩⟩
    obtain ⟨p, k, e, top⟩ := (latest_spec _).resolve_left (List.ne_nil_of_mem known)
    have k := (List.mem_filter.1 k).1
    rw [e]
    rcases Int.lt_or_eq_of_le (top q known) with less | same
    · exact h.lower p k _ less
    · rw [same]
      exact .inl k
  · exact .inr ⟨b, t.promises, lt, enough, fun a m => ⟨m, fun k => heard ⟨a, m, k⟩⟩⟩

private theorem step_safe {n t} (h : Safe n t) (call) : Safe n (step n t call) := by
  cases call with
  | transcript => exact h
  | prepare b a =>
    rw [step]
    split
    · refine ⟨h.voted, h.single, fun p m c lt => (h.lower p m c lt).imp_right fun ⟨d, quorum, lt, big, all⟩ => ?_⟩
      exact ⟨d, quorum, lt, big, fun x k => (all x k).imp_left (List.mem_cons_of_mem _)⟩
    · exact h
  | propose b v =>
    obtain e | ⟨new, enough, e⟩ := step_propose n t b v <;> rw [e]
    · exact h
    have new := new_iff.1 new
    refine ⟨fun x m => (h.voted x m).imp fun _ => And.imp_left (List.mem_cons_of_mem _), ?_, ?_⟩
    · exact List.forall_mem_cons.2 ⟨List.forall_mem_cons.2 ⟨fun _ => rfl, fun q m e => absurd e.symm (new q m)⟩,
        fun p m => List.forall_mem_cons.2 ⟨(absurd · (new p m)), h.single p m⟩⟩
    · exact List.forall_mem_cons.2 ⟨fun c lt => (safe_choice h enough v c lt).imp_left (List.mem_cons_of_mem _),
        fun p m c lt => (h.lower p m c lt).imp_left (List.mem_cons_of_mem _)⟩
  | accept b a =>
    rw [step]
    split
    · next ok =>
      have ⟨old, free⟩ : ¬ isNew t b ∧ ¬ reached t (b + 1) a := by grind [onAccept]
      refine ⟨fun v m => ?_, h.single,
        fun p m c lt => (h.lower p m c lt).imp_right fun ⟨d, quorum, lt, big, all⟩ => ?_⟩
      · rcases List.mem_insert_iff.1 m with rfl | m
        · simpa [isNew] using old
        · exact h.voted v m
      · refine ⟨d, quorum, lt, big, fun x k => ⟨(all x k).1, fun m => ?_⟩⟩
        rcases List.mem_insert_iff.1 m with e | m
        · cases e
          exact free (List.any_eq_true.2 ⟨_, List.mem_append_left _ (all _ k).1, decide_eq_true ⟨rfl, lt⟩⟩)
        · exact (all x k).2 m
    · exact h

private theorem safe (s : Synod) : Safe s.created.acceptors (state s) := by
  induction s using history_induction with
  | start c => exact ⟨nofun, nofun, nofun⟩
  | next s call ih => rw [state_after]; exact step_safe ih call

theorem higher_ballots_keep_the_choice (s : Synod) :
    let t := Synod.transcript s
    ∀ p ∈ t.proposals, majority s.created.acceptors p.ballot t.votes →
      t.proposals.all fun q => q.ballot < p.ballot ∨ q.value = p.value := by
  intro t p m chosen
  refine List.all_eq_true.2 fun q k => decide_eq_true ?_
  rcases Int.lt_trichotomy q.ballot p.ballot with lt | e | lt
  · exact .inl lt
  · exact .inr ((safe s).single q k p m e)
  rcases (safe s).lower q k _ lt with same | ⟨b, quorum, _, big, all⟩
  · exact .inr ((safe s).single _ same p m rfl)
  · have ⟨a, promised, voted⟩ := majorities_meet big chosen
    exact absurd voted (all a promised).2

theorem only_offered_values (s : Synod) : ∀ p ∈ (Synod.transcript s).proposals, s.calls.any (·.offers p.value) := by
  unfold Synod.transcript
  induction s using history_induction with
  | start c => nofun
  | next s call ih =>
    rw [state_after]
    simp only [Synod.after, List.any_append, Bool.or_eq_true]
    have old := fun p m => Or.inl (b := [call].any (·.offers p.value) = true) (ih p m)
    cases call with
    | transcript => exact old
    | prepare b a => rw [step]; split <;> exact old
    | accept b a => rw [step]; split <;> exact old
    | propose b v =>
      obtain e | ⟨_, _, e⟩ := step_propose s.created.acceptors (state s) b v <;> rw [e]
      · exact old
      refine List.forall_mem_cons.2 ⟨?_, old⟩
      obtain e | ⟨p, m, e, _⟩ := latest_spec (reported (state s) b) <;> rw [e]
      · exact .inr (by simp [latest, Call.offers])
      · exact old p (List.mem_filter.1 m).1

theorem starts_empty (c : Created) : Synod.transcript ⟨c, []⟩ = ⟨[], [], []⟩ := rfl

theorem promises_only_higher_ballots (s : Synod) (ballot acceptor : Int) :
    Synod.prepare s ballot acceptor =
      if acceptor < 0 ∨ s.created.acceptors ≤ acceptor then .unknownAcceptor
      else if reached (Synod.transcript s) ballot acceptor then .stale else .ok := rfl

theorem votes_keep_promises (s : Synod) (ballot acceptor : Int) :
    let t := Synod.transcript s
    Synod.accept s ballot acceptor =
      if acceptor < 0 ∨ s.created.acceptors ≤ acceptor then .unknownAcceptor
      else if isNew t ballot then .noProposal
      else if reached t (ballot + 1) acceptor then .stale
      else if majority s.created.acceptors ballot (⟨ballot, acceptor⟩ :: t.votes) then .chosen else .ok := rfl

theorem proposal_is_final (s : Synod) (value : Int) :
    ∀ p ∈ (Synod.transcript s).proposals, Synod.propose s p.ballot value = some p.value := by
  intro p m
  have old : isNew (state s) p.ballot = false := Bool.eq_false_iff.2 fun new => new_iff.1 new p m rfl
  cases found : (state s).proposals.find? (·.ballot = p.ballot) with
  | none => simpa using List.find?_eq_none.1 found p m
  | some q =>
    have := (safe s).single q (List.mem_of_find?_eq_some found) p m (by simpa using List.find?_some found)
    simp [Synod.propose, onPropose, old, found, this]

/-- A new proposal needs a majority, and adopts the value of the reported proposal that no other is above. -/
theorem adopts_highest_report (s : Synod) (ballot value : Int) :
    let t := Synod.transcript s
    let reports := reported t ballot
    isNew t ballot → Synod.propose s ballot value =
      if majority s.created.acceptors ballot t.promises then
        some ((reports.find? fun p => reports.all (·.ballot ≤ p.ballot)).elim value (·.value))
      else none := by
  intro t reports new
  have same : (latest reports).elim value (·.value) =
      (reports.find? fun p => reports.all (·.ballot ≤ p.ballot)).elim value (·.value) := by
    obtain e | ⟨p, m, e, top⟩ := latest_spec reports <;> rw [e]
    · rfl
    cases found : reports.find? fun p => reports.all (·.ballot ≤ p.ballot) with
    | none => exact absurd (by simpa using top) (List.find?_eq_none.1 found p m)
    | some q =>
      have k := List.mem_of_find?_eq_some found
      have top' : ∀ r ∈ reports, r.ballot ≤ q.ballot := by simpa using List.find?_some found
      exact (safe s).single p (List.mem_filter.1 m).1 q (List.mem_filter.1 k).1 (Int.le_antisymm (top' p m) (top q k))
  rw [← same]
  exact if_neg (by rw [show isNew (state s) ballot = true from new]; decide)

theorem promise_is_recorded (s : Synod) (ballot acceptor : Int) :
    let t := Synod.transcript s
    Synod.transcript (s.after (.prepare ballot acceptor)) =
      if Synod.prepare s ballot acceptor = .ok then { t with promises := ⟨ballot, acceptor⟩ :: t.promises } else t :=
  state_after ..

theorem proposal_is_recorded (s : Synod) (ballot value : Int) :
    let t := Synod.transcript s
    Synod.transcript (s.after (.propose ballot value)) =
      if isNew t ballot then
        { t with proposals := (Synod.propose s ballot value).toList.map (⟨ballot, ·⟩) ++ t.proposals }
      else t :=
  state_after ..

theorem vote_is_recorded (s : Synod) (ballot acceptor : Int) :
    let t := Synod.transcript s
    Synod.transcript (s.after (.accept ballot acceptor)) =
      if Synod.accept s ballot acceptor ∈ [.ok, .chosen] then { t with votes := t.votes.insert ⟨ballot, acceptor⟩ }
      else t :=
  state_after ..

theorem looking_changes_nothing (s : Synod) : Synod.transcript (s.after .transcript) = Synod.transcript s :=
  state_after ..

/-! ## Postcondition and correctness -/

structure Post (prepare accept : Synod → Int → Int → Status) (propose : Synod → Int → Int → Option Int)
    (transcript : Synod → Transcript) : Prop where
  higher_ballots_keep_the_choice : ∀ (s : Synod),
    let t := transcript s
    ∀ p ∈ t.proposals, majority s.created.acceptors p.ballot t.votes →
      t.proposals.all fun q => q.ballot < p.ballot ∨ q.value = p.value
  only_offered_values : ∀ (s : Synod), ∀ p ∈ (transcript s).proposals, s.calls.any (·.offers p.value)
  starts_empty : ∀ (c : Created), transcript ⟨c, []⟩ = ⟨[], [], []⟩
  promises_only_higher_ballots : ∀ (s : Synod) (ballot acceptor : Int),
    prepare s ballot acceptor =
      if acceptor < 0 ∨ s.created.acceptors ≤ acceptor then .unknownAcceptor
      else if reached (transcript s) ballot acceptor then .stale else .ok
  votes_keep_promises : ∀ (s : Synod) (ballot acceptor : Int),
    let t := transcript s
    accept s ballot acceptor =
      if acceptor < 0 ∨ s.created.acceptors ≤ acceptor then .unknownAcceptor
      else if isNew t ballot then .noProposal
      else if reached t (ballot + 1) acceptor then .stale
      else if majority s.created.acceptors ballot (⟨ballot, acceptor⟩ :: t.votes) then .chosen else .ok
  proposal_is_final : ∀ (s : Synod) (value : Int),
    ∀ p ∈ (transcript s).proposals, propose s p.ballot value = some p.value
  adopts_highest_report : ∀ (s : Synod) (ballot value : Int),
    let t := transcript s
    let reports := reported t ballot
    isNew t ballot → propose s ballot value =
      if majority s.created.acceptors ballot t.promises then
        some ((reports.find? fun p => reports.all (·.ballot ≤ p.ballot)).elim value (·.value))
      else none
  promise_is_recorded : ∀ (s : Synod) (ballot acceptor : Int),
    let t := transcript s
    transcript (s.after (.prepare ballot acceptor)) =
      if prepare s ballot acceptor = .ok then { t with promises := ⟨ballot, acceptor⟩ :: t.promises } else t
  proposal_is_recorded : ∀ (s : Synod) (ballot value : Int),
    let t := transcript s
    transcript (s.after (.propose ballot value)) =
      if isNew t ballot then
        { t with proposals := (propose s ballot value).toList.map (⟨ballot, ·⟩) ++ t.proposals }
      else t
  vote_is_recorded : ∀ (s : Synod) (ballot acceptor : Int),
    let t := transcript s
    transcript (s.after (.accept ballot acceptor)) =
      if accept s ballot acceptor ∈ [.ok, .chosen] then { t with votes := t.votes.insert ⟨ballot, acceptor⟩ }
      else t
  looking_changes_nothing : ∀ (s : Synod), transcript (s.after .transcript) = transcript s

theorem correct : Post Synod.prepare Synod.accept Synod.propose Synod.transcript :=
  ⟨higher_ballots_keep_the_choice, only_offered_values, starts_empty, promises_only_higher_ballots,
    votes_keep_promises, proposal_is_final, adopts_highest_report, promise_is_recorded, proposal_is_recorded,
    vote_is_recorded, looking_changes_nothing⟩

theorem unique (prepare accept propose transcript) (h : Post prepare accept propose transcript) :
    (∀ s b a, prepare s b a = Synod.prepare s b a) ∧ (∀ s b v, propose s b v = Synod.propose s b v) ∧
      (∀ s b a, accept s b a = Synod.accept s b a) ∧ ∀ s, transcript s = Synod.transcript s := by
  have prepares (s b a) (e : transcript s = Synod.transcript s) : prepare s b a = Synod.prepare s b a := by
    rw [h.promises_only_higher_ballots, promises_only_higher_ballots, e]
  have accepts (s b a) (e : transcript s = Synod.transcript s) : accept s b a = Synod.accept s b a := by
    rw [h.votes_keep_promises, votes_keep_promises, e]
  have proposes (s b v) (e : transcript s = Synod.transcript s) : propose s b v = Synod.propose s b v := by
    by_cases new : isNew (Synod.transcript s) b
    · rw [h.adopts_highest_report s b v (e ▸ new), adopts_highest_report s b v new, e]
    · obtain ⟨p, m, rfl⟩ : ∃ p ∈ (Synod.transcript s).proposals, p.ballot = b := by simpa [isNew] using new
      rw [h.proposal_is_final s v p (e ▸ m), proposal_is_final s v p m]
  have same (s) : transcript s = Synod.transcript s := by
    induction s using history_induction with
    | start c => exact h.starts_empty c
    | next s call ih =>
      cases call with
      | prepare b a => rw [h.promise_is_recorded, promise_is_recorded, prepares s b a ih, ih]
      | propose b v => rw [h.proposal_is_recorded, proposal_is_recorded, proposes s b v ih, ih]
      | accept b a => rw [h.vote_is_recorded, vote_is_recorded, accepts s b a ih, ih]
      | transcript => rw [h.looking_changes_nothing, looking_changes_nothing, ih]
  exact ⟨fun s b a => prepares s b a (same s), fun s b v => proposes s b v (same s),
    fun s b a => accepts s b a (same s), same⟩

end PaxosAcceptors
