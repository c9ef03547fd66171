-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TwoPhaseCommit

/-! ## Implementation -/

inductive Message | yes | readOnly | no | ack
  deriving DecidableEq

inductive Decision | commit | abort
  deriving DecidableEq

structure Request where
  participant : Int
  decision : Option Decision
  deriving DecidableEq

structure Status where
  decision : Option Decision
  involved : List Int
  waiting : List Int
  deriving DecidableEq

inductive Call where
  | receive (sender : Int) (message : Message) | tick | crash | status
  deriving DecidableEq

structure Created where
  participants : List Int
  retries : Nat

/-- An object is known by the calls made so far. -/
structure Coordinator where
  created : Created
  calls : List Call

def Coordinator.after (c : Coordinator) (call : Call) : Coordinator := { c with calls := c.calls ++ [call] }

def Created.members (c : Created) : List Int := c.participants.eraseDups

def ready (calls : List Call) (p : Int) : Bool := .receive p .yes ∈ calls ∨ .receive p .readOnly ∈ calls

def released (calls : List Call) (p : Int) : Bool := .receive p .no ∈ calls ∨ .receive p .readOnly ∈ calls

structure State extends Status where
  ticks : Nat

def firstPhase (c : Created) (s : State) (call : Call) : State :=
  let involved := s.involved.filter (!released [call] ·)
  let waiting := s.waiting.filter (!ready [call] ·)
  let ticks := s.ticks + [call].count .tick
  if call = .crash then ⟨⟨some .abort, c.members, c.members⟩, ticks⟩
  else if c.retries < ticks ∨ ∃ p ∈ c.participants, call = .receive p .no then
    ⟨⟨some .abort, involved, involved⟩, ticks⟩
  else if waiting = [] then ⟨⟨some .commit, involved, involved⟩, ticks⟩
  else ⟨⟨none, involved, waiting⟩, ticks⟩

def step (c : Created) (s : State) (call : Call) : State :=
  if s.decision = none then firstPhase c s call
  else if call = .crash ∧ s.waiting ≠ [] then { s with waiting := s.involved }
  else { s with waiting := s.waiting.filter (call ≠ .receive · .ack) }

def state (c : Coordinator) : State :=
  c.calls.foldl (step c.created)
    ⟨⟨if c.created.participants = [] then some .commit else none, c.created.members, c.created.members⟩, 0⟩

def Coordinator.receive (c : Coordinator) (sender : Int) (message : Message) : Option Decision :=
  if sender ∈ c.created.participants ∧ message ≠ .ack then (state (c.after (.receive sender message))).decision
  else none

def Coordinator.tick (c : Coordinator) : List Request :=
  let s := state (c.after .tick)
  s.waiting.map (⟨·, s.decision⟩)

def Coordinator.status (c : Coordinator) : Status := (state c).toStatus

/-! ## Tests -/

#guard Coordinator.receive ⟨⟨[1, 2], 1⟩, [.receive 1 .readOnly, .tick]⟩ 2 .yes = some .commit
#guard Coordinator.tick ⟨⟨[1, 2], 1⟩, [.receive 1 .readOnly, .tick]⟩ = [⟨2, some .abort⟩]
#guard Coordinator.status ⟨⟨[1, 2], 1⟩, [.receive 1 .yes, .receive 2 .yes, .receive 1 .ack, .crash]⟩ =
  ⟨some .commit, [1, 2], [1, 2]⟩

/-! ## Properties -/

abbrev Unanimous (c : Coordinator) : Prop := ∀ p ∈ c.created.participants, ready c.calls p

/-- There has been a crash, a timeout or a refusal. -/
abbrev Troubled (c : Coordinator) : Prop :=
  .crash ∈ c.calls ∨ c.created.retries < c.calls.count .tick ∨ ∃ p ∈ c.created.participants, .receive p .no ∈ c.calls

def silent (c : Coordinator) : List Int := c.created.members.filter (!ready c.calls ·)

def holders (c : Coordinator) : List Int := c.created.members.filter (!released c.calls ·)

private theorem history_induction {P : Coordinator → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c call, P c → P (c.after call)) (c : Coordinator) : P c := by
  obtain ⟨c, calls⟩ := c
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Coordinator.after] using next _ call ih

private theorem state_after (c : Coordinator) (call) : state (c.after call) = step c.created (state c) call := by
  simp [state, Coordinator.after]; rfl

private theorem silent_after (c call) : (silent c).filter (!ready [call] ·) = silent (c.after call) := by
  rw [silent, List.filter_filter]
  exact List.filter_congr fun p _ => by simp only [ready, Coordinator.after]; grind

private theorem holders_after (c call) : (holders c).filter (!released [call] ·) = holders (c.after call) := by
  rw [holders, List.filter_filter]
  exact List.filter_congr fun p _ => by simp only [released, Coordinator.after]; grind

private theorem none_silent (c) : silent c = [] ↔ Unanimous c := by
  simp [silent, Unanimous, Created.members]

private theorem troubled_after (c call) : Troubled (c.after call) ↔ Troubled c ∨ call = .crash ∨
    c.created.retries < (c.after call).calls.count .tick ∨ ∃ p ∈ c.created.participants, call = .receive p .no := by
  simp [Troubled, Coordinator.after]
  grind

private theorem stays_unanimous {c} (call) (h : Unanimous c) : Unanimous (c.after call) := fun p m => by
  have := h p m
  simp only [ready, Coordinator.after] at this ⊢
  grind

private theorem sound (c : Coordinator) :
    let s := state c
    (s.decision = none → s.waiting = silent c ∧ s.involved = holders c ∧ s.ticks = c.calls.count .tick ∧
      ¬ Unanimous c ∧ ¬ Troubled c) ∧
    (s.decision = some .commit → Unanimous c) ∧ (s.decision = some .abort → Troubled c) := by
  induction c using history_induction with
  | start c =>
    have all (l : List Int) : l = l.filter fun _ => true := (List.filter_eq_self.2 fun _ _ => rfl).symm
    obtain ⟨_ | ⟨p, ps⟩, r⟩ := c
    · simp [state, Unanimous]
    · simp [state, Unanimous, silent, holders, ready, released, Troubled, ← all]
      exact ⟨p, fun h => (h rfl).elim⟩
  | next c call ih =>
    have t := troubled_after c call
    have u := @stays_unanimous c call
    have n := none_silent (c.after call)
    dsimp only at ih ⊢
    rw [state_after, step]
    split
    · next h =>
      have ⟨w, i, k, _, calm⟩ := ih.1 h
      have count : c.calls.count .tick + [call].count .tick = (c.after call).calls.count .tick :=
        List.count_append.symm
      simp only [firstPhase, w, i, k, silent_after, holders_after, count]
      clear ih u w i k count
      generalize Unanimous (c.after call) = all, Troubled (c.after call) = now, Troubled c = earlier at *
      grind
    · next h =>
      split <;> exact ⟨fun e => (h e).elim, fun e => u (ih.2.1 e), fun e => t.2 (.inl (ih.2.2 e))⟩

theorem commit_is_unanimous (c : Coordinator) :
    (Coordinator.status c).decision = some .commit → silent c = [] :=
  fun h => (none_silent c).2 ((sound c).2.1 h)

theorem abort_has_a_cause (c : Coordinator) : (Coordinator.status c).decision = some .abort → Troubled c :=
  (sound c).2.2

theorem undecided_iff (c : Coordinator) :
    (Coordinator.status c).decision = none ↔ silent c ≠ [] ∧ ¬ Troubled c := by
  have ⟨p, q, r⟩ := sound c
  rw [Ne, none_silent]
  refine ⟨fun h => (p h).2.2.2, fun h => ?_⟩
  match e : (Coordinator.status c).decision with
  | none => rfl
  | some .commit => exact (h.1 (q e)).elim
  | some .abort => exact (h.2 (r e)).elim

theorem awaits_missing_votes (c : Coordinator) :
    (Coordinator.status c).decision = none ∨ c.calls = [] →
      ((Coordinator.status c).involved, (Coordinator.status c).waiting) = (holders c, silent c) := by
  rintro (h | h)
  · have ⟨w, i, _⟩ := (sound c).1 h
    exact Prod.ext i w
  · simp [Coordinator.status, state, holders, silent, ready, released, h, List.filter_eq_self.2]

theorem lock_holders_are_told (c : Coordinator) (call : Call) :
    let t := Coordinator.status (c.after call)
    let told := if call = .crash then c.created.members else holders (c.after call)
    (Coordinator.status c).decision = none → t.decision ≠ none → (t.involved, t.waiting) = (told, told) := by
  intro _ _ h
  have ⟨_, i, _⟩ := (sound c).1 h
  have h : (state c).decision = none := h
  simp +zetaDelta only [Coordinator.status, state_after, step, if_pos h, firstPhase, i, holders_after]
  repeat' split
  all_goals simp

/-- Not even a crash changes a decision. Only an acknowledgement takes anyone off the list. -/
theorem decision_is_final (c : Coordinator) (call : Call) :
    let s := Coordinator.status c
    s.decision ≠ none → Coordinator.status (c.after call) = ⟨s.decision, s.involved,
      if call = .crash ∧ s.waiting ≠ [] then s.involved else s.waiting.filter (call ≠ .receive · .ack)⟩ := by
  simp only [Coordinator.status, state_after, step]
  grind

theorem votes_are_answered (c : Coordinator) (sender : Int) (message : Message) :
    Coordinator.receive c sender message =
      if sender ∈ c.created.participants ∧ message ≠ .ack then
        (Coordinator.status (c.after (.receive sender message))).decision
      else none := rfl

theorem timer_reaches_the_awaited (c : Coordinator) :
    let t := Coordinator.status (c.after .tick)
    Coordinator.tick c = t.waiting.map (⟨·, t.decision⟩) := rfl

/-! ## Postcondition and correctness -/

structure Post (receive : Coordinator → Int → Message → Option Decision) (tick : Coordinator → List Request)
    (status : Coordinator → Status) : Prop where
  commit_is_unanimous : ∀ (c : Coordinator),
    (status c).decision = some .commit → silent c = []
  abort_has_a_cause : ∀ (c : Coordinator), (status c).decision = some .abort → Troubled c
  undecided_iff : ∀ (c : Coordinator),
    (status c).decision = none ↔ silent c ≠ [] ∧ ¬ Troubled c
  awaits_missing_votes : ∀ (c : Coordinator),
    (status c).decision = none ∨ c.calls = [] →
      ((status c).involved, (status c).waiting) = (holders c, silent c)
  lock_holders_are_told : ∀ (c : Coordinator) (call : Call),
    let t := status (c.after call)
    let told := if call = .crash then c.created.members else holders (c.after call)
    (status c).decision = none → t.decision ≠ none → (t.involved, t.waiting) = (told, told)
  decision_is_final : ∀ (c : Coordinator) (call : Call),
    let s := status c
    s.decision ≠ none → status (c.after call) = ⟨s.decision, s.involved,
      if call = .crash ∧ s.waiting ≠ [] then s.involved else s.waiting.filter (call ≠ .receive · .ack)⟩
  votes_are_answered : ∀ (c : Coordinator) (sender : Int) (message : Message),
    receive c sender message =
      if sender ∈ c.created.participants ∧ message ≠ .ack then
        (status (c.after (.receive sender message))).decision
      else none
  timer_reaches_the_awaited : ∀ (c : Coordinator),
    let t := status (c.after .tick)
    tick c = t.waiting.map (⟨·, t.decision⟩)

theorem correct : Post Coordinator.receive Coordinator.tick Coordinator.status :=
  ⟨commit_is_unanimous, abort_has_a_cause, undecided_iff, awaits_missing_votes, lock_holders_are_told,
    decision_is_final, votes_are_answered, timer_reaches_the_awaited⟩

/-- No single call both completes the votes and brings trouble. -/
private theorem no_race {c : Coordinator} {call} (h : silent c ≠ [] ∧ ¬ Troubled c)
    (all : silent (c.after call) = []) : ¬ Troubled (c.after call) := by
  obtain ⟨p, m⟩ := List.exists_mem_of_ne_nil _ h.1
  have vote := List.filter_eq_nil_iff.1 ((silent_after c call).trans all) p m
  have calm := h.2
  have : call = .receive p .yes ∨ call = .receive p .readOnly := by simp [ready] at vote; grind
  rcases this with rfl | rfl <;> simpa [Troubled, Coordinator.after] using calm

private theorem same_decision {r t s r' t' s'} (h : Post r t s) (k : Post r' t' s') (c)
    (clear : silent c = [] → ¬ Troubled c) : (s c).decision = (s' c).decision := by
  have undecided := (h.undecided_iff c).trans (k.undecided_iff c).symm
  have p := h.commit_is_unanimous c
  have q := k.commit_is_unanimous c
  have u := h.abort_has_a_cause c
  have v := k.abort_has_a_cause c
  generalize (s c).decision = a, (s' c).decision = b, Troubled c = trouble at *
  rcases a with _ | _ | _ <;> rcases b with _ | _ | _ <;> simp_all

theorem unique (receive tick status) (h : Post receive tick status) :
    (∀ c sender message, receive c sender message = Coordinator.receive c sender message) ∧
      (∀ c, tick c = Coordinator.tick c) ∧ ∀ c, status c = Coordinator.status c := by
  have ext {a b : Status} (p : a.decision = b.decision) (q : (a.involved, a.waiting) = (b.involved, b.waiting)) :
      a = b := by cases a; cases b; simpa using And.intro p q
  have same (c) : status c = Coordinator.status c := by
    induction c using history_induction with
    | start c =>
      exact ext (same_decision h correct _ fun _ => by simp [Troubled])
        ((h.awaits_missing_votes _ (.inr rfl)).trans (awaits_missing_votes _ (.inr rfl)).symm)
    | next c call ih =>
      by_cases before : (Coordinator.status c).decision = none
      · have d := same_decision h correct (c.after call) (no_race ((undecided_iff c).1 before))
        refine ext d ?_
        by_cases now : (status (c.after call)).decision = none
        · rw [h.awaits_missing_votes _ (.inl now), awaits_missing_votes _ (.inl (d ▸ now))]
        · rw [h.lock_holders_are_told c call (ih ▸ before) now, lock_holders_are_told c call before (d ▸ now)]
      · rw [h.decision_is_final c call (ih ▸ before), decision_is_final c call before, ih]
  exact ⟨fun c p m => by rw [h.votes_are_answered, votes_are_answered, same],
    fun c => by rw [h.timer_reaches_the_awaited, timer_reaches_the_awaited, same], same⟩

end TwoPhaseCommit
