-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RefreshRotation

/-! ## Implementation -/

inductive Status | unknown | current | spent | revoked
  deriving DecidableEq

structure Token where
  family : Int
  generation : Int
  deriving DecidableEq

def Token.next (k : Token) : Token := ⟨k.family, k.generation + 1⟩

inductive Call where
  | signIn (user : Int)
  | refresh (token : Token)
  | signOut (user : Int)
  | status (token : Token)

structure Created

/-- An object is known by the calls made so far. -/
structure TokenStore where
  created : Created
  calls : List Call

def TokenStore.after (t : TokenStore) (call : Call) : TokenStore := { t with calls := t.calls ++ [call] }

/-- The families are those from 0 to below `count`. -/
structure State where
  count : Nat
  owner : Int → Int
  newest : Int → Int
  revoked : Int → Bool

abbrev State.Has (s : State) (family : Int) : Prop := 0 ≤ family ∧ family < s.count

abbrev State.Knows (s : State) (k : Token) : Prop :=
  s.Has k.family ∧ 0 ≤ k.generation ∧ k.generation ≤ s.newest k.family

abbrev State.Accepts (s : State) (k : Token) : Prop :=
  s.Knows k ∧ s.revoked k.family = false ∧ k.generation = s.newest k.family ∧ k.generation < 4

abbrev State.Replay (s : State) (k : Token) : Prop := s.Knows k ∧ k.generation + 1 = s.newest k.family

def step (s : State) : Call → State
  | .signIn user => { s with count := s.count + 1, owner := fun f => if f = s.count then user else s.owner f }
  | .refresh k =>
    if s.Replay k then { s with revoked := fun f => f = k.family || s.revoked f }
    else if s.Accepts k then { s with newest := fun f => if f = k.family then k.generation + 1 else s.newest f }
    else s
  | .signOut user => { s with revoked := fun f => (s.Has f ∧ s.owner f = user) || s.revoked f }
  | .status _ => s

def state (t : TokenStore) : State := t.calls.foldl step ⟨0, fun _ => 0, fun _ => 0, fun _ => false⟩

def TokenStore.signIn (t : TokenStore) (_user : Int) : Token := ⟨(state t).count, 0⟩

def TokenStore.refresh (t : TokenStore) (token : Token) : Option Token :=
  if (state t).Accepts token then some token.next else none

def TokenStore.status (t : TokenStore) (token : Token) : Status :=
  let s := state t
  if ¬ s.Knows token then .unknown
  else if s.revoked token.family then .revoked
  else if token.generation = s.newest token.family then .current else .spent

/-! ## Tests -/

#guard TokenStore.signIn ⟨⟨⟩, [.signIn 7]⟩ 7 = ⟨1, 0⟩
#guard TokenStore.refresh ⟨⟨⟩, [.signIn 7, .signOut 8]⟩ ⟨0, 0⟩ = some ⟨0, 1⟩
#guard TokenStore.status ⟨⟨⟩, [.signIn 7, .refresh ⟨0, 0⟩, .refresh ⟨0, 0⟩]⟩ ⟨0, 1⟩ = .revoked

/-! ## Properties -/

/-- Whether some call so far passes the test, which also sees the object as it was before that call. -/
def ever (t : TokenStore) (test : TokenStore → Call → Bool) : Bool :=
  t.calls.zipIdx.any fun (call, i) => test ⟨t.created, t.calls.take i⟩ call

def signIns (t : TokenStore) : Nat := t.calls.countP fun | .signIn _ => true | _ => false

def wasIssued (refresh : TokenStore → Token → Option Token) (t : TokenStore) (k : Token) : Bool :=
  ever t fun before call => match call with
    | .signIn _ => k.generation = 0 && k.family = signIns before
    | .refresh old => refresh before old = some k
    | _ => false

def wasSpent (refresh : TokenStore → Token → Option Token) (t : TokenStore) (k : Token) : Bool :=
  ever t fun before call => match call with
    | .refresh old => old = k && (refresh before old).isSome
    | _ => false

def openedBy (t : TokenStore) (family user : Int) : Bool :=
  ever t fun before call => match call with
    | .signIn u => u = user && family = signIns before
    | _ => false

def signedOut (t : TokenStore) (family : Int) : Bool :=
  ever t fun before call => match call with
    | .signOut user => openedBy before family user
    | _ => false

/-- A token of the family was presented when it had been spent. -/
def replayed (refresh : TokenStore → Token → Option Token) (t : TokenStore) (family : Int) : Bool :=
  ever t fun before call => match call with
    | .refresh old => old.family = family && wasSpent refresh before old
    | _ => false

/-- A token of the family was presented when it had been spent and the next one had not. -/
def lastReplayed (refresh : TokenStore → Token → Option Token) (t : TokenStore) (family : Int) : Bool :=
  ever t fun before call => match call with
    | .refresh old => old.family = family && wasSpent refresh before old && !wasSpent refresh before old.next
    | _ => false

private theorem history_induction {P : TokenStore → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : TokenStore) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [TokenStore.after] using next _ call ih

private theorem state_after (t : TokenStore) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, TokenStore.after]

private theorem same_any {f g : α → Bool} {xs : List α} (h : ∀ x ∈ xs, f x = g x) : xs.any f = xs.any g := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp only [List.any_cons, h x (.head _), ih fun y m => h y (.tail _ m)]

private theorem ever_after (t : TokenStore) (call : Call) (test) :
    ever (t.after call) test = (ever t test || test t call) := by
  simp only [ever, TokenStore.after, List.zipIdx_append, List.any_append]
  congr 1
  · refine same_any fun (c, i) m => ?_
    simp only [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' m).1)]
  · simp

private theorem count_eq (t : TokenStore) : signIns t = (state t).count := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [state_after]
    simp only [signIns, TokenStore.after, List.countP_append] at ih ⊢
    cases call <;> simp [step, ih, apply_ite State.count]

private theorem newest_range (t : TokenStore) (f : Int) :
    0 ≤ (state t).newest f ∧ (¬ (state t).Has f → (state t).newest f = 0) := by
  induction t using history_induction with
  | start => simp [state]
  | next t call ih => rw [state_after]; cases call <;> grind [step]

private def rotate (t : TokenStore) (k : Token) : Option Token := if (state t).Accepts k then some k.next else none

private theorem issued_iff (t : TokenStore) (k : Token) : wasIssued rotate t k ↔ (state t).Knows k := by
  induction t using history_induction with
  | start => simp [state, wasIssued, ever]; omega
  | next t call ih =>
    have := newest_range t k.family
    rw [wasIssued, ever_after, ← wasIssued, state_after, Bool.or_eq_true, ih]
    clear ih
    cases k
    cases call <;> simp only [count_eq] <;> grind [step, rotate, Token.next]

private theorem spent_iff (t : TokenStore) (k : Token) :
    wasSpent rotate t k ↔ (state t).Knows k ∧ k.generation < (state t).newest k.family := by
  induction t using history_induction with
  | start => simp [state, wasSpent, ever]; omega
  | next t call ih =>
    have := newest_range t k.family
    rw [wasSpent, ever_after, ← wasSpent, state_after, Bool.or_eq_true, ih]
    clear ih
    cases k
    rcases call with _ | ⟨_, _⟩ | _ | _ <;> grind [step, rotate]

private theorem opened_iff (t : TokenStore) (f user : Int) :
    openedBy t f user ↔ (state t).Has f ∧ (state t).owner f = user := by
  induction t using history_induction with
  | start => simp [state, openedBy, ever]; omega
  | next t call ih =>
    rw [openedBy, ever_after, ← openedBy, state_after, Bool.or_eq_true, ih]
    clear ih
    cases call <;> simp only [count_eq] <;> grind [step]

private theorem ended_iff (t : TokenStore) (f : Int) :
    (state t).revoked f ↔ lastReplayed rotate t f ∨ signedOut t f := by
  induction t using history_induction with
  | start => simp [state, lastReplayed, signedOut, ever]
  | next t call ih =>
    rw [lastReplayed, ever_after, ← lastReplayed, signedOut, ever_after, ← signedOut, state_after]
    cases call with
    | refresh old =>
      have := spent_iff t old
      have := spent_iff t old.next
      simp only [Token.next, State.Knows] at this
      simp only [step, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq, Bool.not_eq_true', Token.next]
      split
      · grind
      · split <;> grind
    | signOut user => have := opened_iff t f user; grind [step]
    | _ => simpa [step] using ih

/-- A thief who refreshes twice before the user presents the stolen token keeps the family. -/
theorem insecure : ∃ (t : TokenStore) (token : Token),
    replayed TokenStore.refresh t token.family ∧ TokenStore.refresh t token ≠ none :=
  ⟨⟨⟨⟩, [.signIn 7, .refresh ⟨0, 0⟩, .refresh ⟨0, 1⟩, .refresh ⟨0, 0⟩]⟩, ⟨0, 2⟩, by decide⟩

theorem opens_a_new_family (t : TokenStore) (user : Int) : TokenStore.signIn t user = ⟨signIns t, 0⟩ := by
  rw [count_eq, TokenStore.signIn]

theorem unknown_iff (t : TokenStore) (token : Token) :
    TokenStore.status t token = .unknown ↔ ¬ wasIssued TokenStore.refresh t token := by
  have : wasIssued TokenStore.refresh t token ↔ _ := issued_iff t token
  grind [TokenStore.status]

theorem revoked_iff (t : TokenStore) (token : Token) :
    TokenStore.status t token = .revoked ↔
      wasIssued TokenStore.refresh t token ∧
        (lastReplayed TokenStore.refresh t token.family ∨ signedOut t token.family) := by
  have : wasIssued TokenStore.refresh t token ↔ _ := issued_iff t token
  have : _ ↔ lastReplayed TokenStore.refresh t token.family ∨ _ := ended_iff t token.family
  grind [TokenStore.status]

theorem spent_unless_revoked (t : TokenStore) (token : Token) :
    TokenStore.status t token ≠ .revoked →
      (TokenStore.status t token = .spent ↔ wasSpent TokenStore.refresh t token) := by
  have : wasSpent TokenStore.refresh t token ↔ _ := spent_iff t token
  grind [TokenStore.status]

theorem refreshed_iff (t : TokenStore) (token : Token) :
    (TokenStore.refresh t token).isSome ↔ TokenStore.status t token = .current ∧ token.generation < 4 := by
  grind [TokenStore.status, TokenStore.refresh]

theorem issues_the_next (t : TokenStore) (token : Token) : ∀ new ∈ TokenStore.refresh t token, new = token.next := by
  grind [TokenStore.refresh]

/-! ## Postcondition and correctness -/

structure Post (signIn : TokenStore → Int → Token) (refresh : TokenStore → Token → Option Token)
    (status : TokenStore → Token → Status) : Prop where
  opens_a_new_family : ∀ t user, signIn t user = ⟨signIns t, 0⟩
  unknown_iff : ∀ t token, status t token = .unknown ↔ ¬ wasIssued refresh t token
  revoked_iff : ∀ t token, status t token = .revoked ↔
    wasIssued refresh t token ∧ (lastReplayed refresh t token.family ∨ signedOut t token.family)
  spent_unless_revoked : ∀ t token, status t token ≠ .revoked → (status t token = .spent ↔ wasSpent refresh t token)
  refreshed_iff : ∀ t token, (refresh t token).isSome ↔ status t token = .current ∧ token.generation < 4
  issues_the_next : ∀ t token, ∀ new ∈ refresh t token, new = token.next

theorem correct : Post TokenStore.signIn TokenStore.refresh TokenStore.status :=
  ⟨opens_a_new_family, unknown_iff, revoked_iff, spent_unless_revoked, refreshed_iff,
    issues_the_next⟩

private theorem same_status {a b : Status} {p : Prop} (unknown : a = .unknown ↔ b = .unknown)
    (revoked : a = .revoked ↔ b = .revoked) (ha : a ≠ .revoked → (a = .spent ↔ p))
    (hb : b ≠ .revoked → (b = .spent ↔ p)) : a = b := by
  cases a <;> cases b <;> simp_all

private def SamePast (r r' : TokenStore → Token → Option Token) (t : TokenStore) : Prop :=
  (∀ k, wasIssued r t k = wasIssued r' t k) ∧ (∀ k, wasSpent r t k = wasSpent r' t k) ∧
    ∀ f, lastReplayed r t f = lastReplayed r' t f

private theorem same_answers {i r s i' r' s' t} (h : Post i r s) (h' : Post i' r' s') (e : SamePast r r' t) (k) :
    r t k = r' t k ∧ s t k = s' t k := by
  have status : s t k = s' t k :=
    same_status (by rw [h.unknown_iff, h'.unknown_iff, e.1]) (by rw [h.revoked_iff, h'.revoked_iff, e.1, e.2.2])
      (h.spent_unless_revoked t k) (e.2.1 k ▸ h'.spent_unless_revoked t k)
  refine ⟨?_, status⟩
  have some : (r t k).isSome ↔ (r' t k).isSome := by rw [h.refreshed_iff, h'.refreshed_iff, status]
  have a := h.issues_the_next t k
  have b := h'.issues_the_next t k
  revert some a b
  cases r t k <;> cases r' t k <;> simp <;> grind

private theorem same_past {i r s i' r' s'} (h : Post i r s) (h' : Post i' r' s') (t) : SamePast r r' t := by
  induction t using history_induction with
  | start => exact ⟨fun _ => rfl, fun _ => rfl, fun _ => rfl⟩
  | next t call ih =>
    have now k := (same_answers h h' ih k).1
    refine ⟨fun k => ?_, fun k => ?_, fun f => ?_⟩
    · simp only [wasIssued, ever_after, now]; exact congrArg (· || _) (ih.1 k)
    · simp only [wasSpent, ever_after, now]; exact congrArg (· || _) (ih.2.1 k)
    · simp only [lastReplayed, ever_after, ih.2.1]; exact congrArg (· || _) (ih.2.2 f)

theorem unique (signIn refresh status) (h : Post signIn refresh status) :
    (∀ t user, signIn t user = TokenStore.signIn t user) ∧ (∀ t k, refresh t k = TokenStore.refresh t k) ∧
      ∀ t k, status t k = TokenStore.status t k :=
  have same t := same_answers h correct (same_past h correct t)
  ⟨fun t user => (h.opens_a_new_family t user).trans (opens_a_new_family t user).symm,
    fun t k => (same t k).1, fun t k => (same t k).2⟩

end RefreshRotation
