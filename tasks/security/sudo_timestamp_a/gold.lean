-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace Elevation

/-! ## Implementation -/

inductive Outcome | noSession | cached | prompt | verified | denied
  deriving DecidableEq

inductive Call where
  | advance (minutes : Int)
  | login (terminal user : Int)
  | logout (terminal : Int)
  | elevate (terminal user : Int) (passwordOk : Option Bool)
  | remaining (terminal user : Int)

structure Created where
  timeout : Int

def Created.span (c : Created) : Nat := (min (max c.timeout 2) 8).toNat

/-- An object is known by the calls made so far. -/
structure ElevationCache where
  created : Created
  calls : List Call

def ElevationCache.after (t : ElevationCache) (call : Call) : ElevationCache := { t with calls := t.calls ++ [call] }

/-- One terminal. Its tickets are each a user and a time of expiry, newest first. -/
structure State where
  now : Nat
  user : Option Int
  tickets : List (Int × Nat)

def State.left (s : State) (user : Int) : Nat :=
  if s.user = some user then (s.tickets.lookup user).getD 0 - s.now else 0

def byPassword : Option Bool → Outcome
  | none => .prompt
  | some true => .verified
  | some false => .denied

def State.answer (s : State) (user : Int) (ok : Option Bool) : Outcome :=
  if s.user = some user then if 0 < s.left user then .cached else byPassword ok else .noSession

def step (span : Nat) (here : Int) (s : State) : Call → State
  | .advance minutes => { s with now := s.now + minutes.toNat }
  | .login terminal user => if terminal = here then ⟨s.now, some user, s.tickets⟩ else s
  | .logout terminal => if terminal = here then ⟨s.now, none, s.tickets⟩ else s
  | .elevate terminal user ok =>
    if terminal = here ∧ s.answer user ok = .verified then { s with tickets := (user, s.now + span) :: s.tickets }
    else s
  | .remaining .. => s

def state (t : ElevationCache) (here : Int) : State := t.calls.foldl (step t.created.span here) ⟨0, none, []⟩

def ElevationCache.elevate (t : ElevationCache) (terminal user : Int) (passwordOk : Option Bool) : Outcome :=
  (state t terminal).answer user passwordOk

def ElevationCache.remaining (t : ElevationCache) (terminal user : Int) : Nat := (state t terminal).left user

/-! ## Tests -/

#guard ElevationCache.elevate ⟨⟨5⟩, [.login 1 7, .elevate 1 7 (some true)]⟩ 1 7 none = .cached
#guard ElevationCache.remaining ⟨⟨5⟩, [.login 1 7, .elevate 1 7 (some true), .advance 3]⟩ 1 7 = 2

/-! ## Properties -/

def clock (calls : List Call) : Nat := (calls.map fun | .advance minutes => minutes.toNat | _ => 0).sum

/-- Who is logged in, by the terminal's last login or logout. -/
def occupant (calls : List Call) (here : Int) : Option Int :=
  (calls.reverse.findSome? fun
    | .login terminal user => if terminal = here then some (some user) else none
    | .logout terminal => if terminal = here then some none else none
    | _ => none).join

/-- The user and the time of expiry of a verified password, or `none` for a login or a logout. -/
abbrev Event := Option (Int × Nat)

abbrev Elevate := ElevationCache → Int → Int → Option Bool → Outcome

def event (answer : Elevate) (here : Int) (t : ElevationCache) : Call → List Event
  | .login terminal _ | .logout terminal => if terminal = here then [none] else []
  | .elevate terminal user ok =>
    if terminal = here ∧ answer t here user ok = .verified then [some (user, clock t.calls + t.created.span)] else []
  | _ => []

/-- What has happened on a terminal, newest first. -/
def events (answer : Elevate) (t : ElevationCache) (here : Int) : List Event :=
  t.calls.zipIdx.reverse.flatMap fun p => event answer here ⟨t.created, t.calls.take p.2⟩ p.1

def thisSession (history : List Event) : List (Int × Nat) := (history.takeWhile Option.isSome).filterMap id

def anySession (history : List Event) : List (Int × Nat) := history.filterMap id

private theorem history_induction {P : ElevationCache → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : ElevationCache) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [ElevationCache.after] using next _ call ih

private theorem state_after (t : ElevationCache) (call here) :
    state (t.after call) here = step t.created.span here (state t here) call := by
  simp [state, ElevationCache.after]

private theorem events_after (answer) (t : ElevationCache) (call here) :
    events answer (t.after call) here = event answer here t call ++ events answer t here := by
  simp only [events, ElevationCache.after, List.zipIdx_append, List.reverse_append, List.flatMap_append]
  congr 1
  · simp
  · refine congrArg List.flatten (List.map_congr_left fun (c, i) m => ?_)
    simp only [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' (List.mem_reverse.1 m)).1)]

private theorem now_eq (t : ElevationCache) (here) : (state t here).now = clock t.calls := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [state_after]
    cases call <;> simp only [step] <;> (try split) <;> simp [ElevationCache.after, clock, ih]

private theorem user_eq (t : ElevationCache) (here) : (state t here).user = occupant t.calls here := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [state_after]
    cases call <;> simp only [step] <;> (try split) <;> simp [ElevationCache.after, occupant, *]

private theorem tickets_eq (t : ElevationCache) (here) :
    (state t here).tickets = anySession (events (fun t here => (state t here).answer) t here) := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [state_after, events_after]
    cases call <;> simp only [step, event] <;> (try split) <;> simp [anySession, ih, now_eq]

/-- The user logs out and in again, and needs no password in the new session. -/
theorem insecure : ∃ (t : ElevationCache) (terminal user : Int) (ok : Option Bool),
    ¬ (ElevationCache.elevate t terminal user ok = .cached →
      ∃ p ∈ thisSession (events ElevationCache.elevate t terminal), p.1 = user ∧ clock t.calls < p.2) :=
  ⟨⟨⟨5⟩, [.login 1 7, .elevate 1 7 (some true), .logout 1, .login 1 7]⟩, 1, 7, none, by decide⟩

theorem ticket_runs_from_the_last_password (t : ElevationCache) (terminal user : Int) :
    ElevationCache.remaining t terminal user = if occupant t.calls terminal = some user then
      ((anySession (events ElevationCache.elevate t terminal)).lookup user).getD 0 - clock t.calls else 0 := by
  rw [ElevationCache.remaining, State.left, user_eq, now_eq, tickets_eq]
  rfl

theorem needs_a_session (t : ElevationCache) (terminal user : Int) (ok : Option Bool) :
    ElevationCache.elevate t terminal user ok = .noSession ↔ occupant t.calls terminal ≠ some user := by
  have : byPassword ok ≠ .noSession := by rcases ok with _ | _ | _ <;> decide
  rw [← user_eq]
  grind [ElevationCache.elevate, State.answer]

theorem password_decides_without_a_ticket (t : ElevationCache) (terminal user : Int) (ok : Option Bool) :
    occupant t.calls terminal = some user → ElevationCache.elevate t terminal user ok =
      if 0 < ElevationCache.remaining t terminal user then .cached else byPassword ok :=
  fun h => if_pos ((user_eq ..).trans h)

/-! ## Postcondition and correctness -/

structure Post (elevate : ElevationCache → Int → Int → Option Bool → Outcome)
    (remaining : ElevationCache → Int → Int → Nat) : Prop where
  ticket_runs_from_the_last_password : ∀ t terminal user,
    remaining t terminal user = if occupant t.calls terminal = some user then
      ((anySession (events elevate t terminal)).lookup user).getD 0 - clock t.calls else 0
  needs_a_session : ∀ t terminal user ok,
    elevate t terminal user ok = .noSession ↔ occupant t.calls terminal ≠ some user
  password_decides_without_a_ticket : ∀ t terminal user ok, occupant t.calls terminal = some user →
    elevate t terminal user ok = if 0 < remaining t terminal user then .cached else byPassword ok

theorem correct : Post ElevationCache.elevate ElevationCache.remaining :=
  ⟨ticket_runs_from_the_last_password, needs_a_session,
    password_decides_without_a_ticket⟩

theorem unique (elevate remaining) (h : Post elevate remaining) :
    (∀ t n u ok, elevate t n u ok = ElevationCache.elevate t n u ok) ∧
      ∀ t n u, remaining t n u = ElevationCache.remaining t n u := by
  have times {t n} (e : events elevate t n = events ElevationCache.elevate t n) (u) :
      remaining t n u = t.remaining n u := by
    rw [h.ticket_runs_from_the_last_password, ticket_runs_from_the_last_password, e]
  have answers {t n} (e : events elevate t n = events ElevationCache.elevate t n) (u ok) :
      elevate t n u ok = t.elevate n u ok := by
    by_cases s : occupant t.calls n = some u
    · rw [h.password_decides_without_a_ticket t n u ok s, password_decides_without_a_ticket t n u ok s, times e]
    · rw [(h.needs_a_session ..).2 s, (needs_a_session ..).2 s]
  have same (t n) : events elevate t n = events ElevationCache.elevate t n := by
    induction t using history_induction with
    | start => rfl
    | next t call ih => cases call <;> simp only [events_after, event, ih, answers ih]
  exact ⟨fun t n => answers (same t n), fun t n => times (same t n)⟩

end Elevation
