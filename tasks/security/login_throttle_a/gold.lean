-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace Throttling

/-! ## Implementation -/

inductive Outcome | granted | wrong | blocked
  deriving DecidableEq

structure Counts where
  account : Nat
  source : Nat
  deriving DecidableEq

inductive Call where
  | advance (seconds : Int)
  | attempt (account source : Int) (passwordOk : Bool)
  | failures (account source : Int)
  | retryAfter (account source : Int)

structure Created

/-- An object is known by the calls made so far. -/
structure LoginThrottle where
  created : Created
  calls : List Call

def LoginThrottle.after (t : LoginThrottle) (call : Call) : LoginThrottle := { t with calls := t.calls ++ [call] }

/-- The tables hold a key and a time for each failure. -/
structure State where
  now : Nat
  byAccount : List (Int × Nat)
  bySource : List (Int × Nat)

def recent (table : List (Int × Nat)) (key : Int) (now : Nat) : Nat :=
  table.countP fun f => f.1 = key ∧ now < f.2 + 8

def State.admits (s : State) (account source : Int) (wait : Nat) : Bool :=
  recent s.byAccount account (s.now + wait) < 2 ∧ recent s.bySource source (s.now + wait) < 3

def State.answer (s : State) (account source : Int) (passwordOk : Bool) : Outcome :=
  if s.admits account source 0 then if passwordOk then .granted else .wrong else .blocked

def step (s : State) : Call → State
  | .advance seconds => { s with now := s.now + seconds.toNat }
  | .attempt account source passwordOk =>
    match s.answer account source passwordOk with
    | .granted => ⟨s.now, s.byAccount.filter (·.1 ≠ account), s.bySource.filter (·.1 ≠ source)⟩
    | .wrong => ⟨s.now, (account, s.now) :: s.byAccount, (source, s.now) :: s.bySource⟩
    | .blocked => s
  | _ => s

def state (t : LoginThrottle) : State := t.calls.foldl step ⟨0, [], []⟩

def LoginThrottle.attempt (t : LoginThrottle) (account source : Int) (passwordOk : Bool) : Outcome :=
  (state t).answer account source passwordOk

def LoginThrottle.failures (t : LoginThrottle) (account source : Int) : Counts :=
  let s := state t
  ⟨recent s.byAccount account s.now, recent s.bySource source s.now⟩

def LoginThrottle.retryAfter (t : LoginThrottle) (account source : Int) : Nat :=
  ((List.range 8).find? ((state t).admits account source)).getD 8

/-! ## Tests -/

#guard LoginThrottle.attempt ⟨⟨⟩, [.attempt 1 10 false, .attempt 1 11 false]⟩ 1 12 true = .blocked
#guard LoginThrottle.retryAfter ⟨⟨⟩, [.attempt 1 10 false, .advance 3, .attempt 1 11 false]⟩ 1 12 = 5
#guard LoginThrottle.failures ⟨⟨⟩, [.attempt 1 10 false, .attempt 1 11 true]⟩ 1 10 = ⟨0, 1⟩

/-! ## Properties -/

def clock (calls : List Call) : Nat := (calls.map fun | .advance seconds => seconds.toNat | _ => 0).sum

structure Entry where
  time : Nat
  account : Int
  source : Int
  outcome : Outcome

/-- The attempts made so far, newest first, each with the answer that it got. -/
def log (answer : LoginThrottle → Int → Int → Bool → Outcome) (t : LoginThrottle) : List Entry :=
  t.calls.zipIdx.reverse.filterMap fun
    | (.attempt account source ok, i) =>
      some ⟨clock (t.calls.take i), account, source, answer ⟨t.created, t.calls.take i⟩ account source ok⟩
    | _ => none

/-- How many of the entries are wrong passwords in the window that ends at `now`. -/
def guesses (now : Nat) (entries : List Entry) : Nat := entries.countP fun e => e.outcome = .wrong ∧ now < e.time + 8

def sinceGranted (entries : List Entry) : List Entry := entries.takeWhile (·.outcome ≠ .granted)

private theorem history_induction {P : LoginThrottle → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : LoginThrottle) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [LoginThrottle.after] using next _ call ih

private theorem state_after (t : LoginThrottle) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, LoginThrottle.after]

private theorem same_filterMap {f g : α → Option β} {xs : List α} (h : ∀ x ∈ xs, f x = g x) :
    xs.filterMap f = xs.filterMap g := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp only [List.filterMap_cons, h x (.head _), ih fun y m => h y (.tail _ m)]

private theorem log_after (answer) (t : LoginThrottle) (call : Call) :
    log answer (t.after call) =
      (match call with
        | .attempt account source ok => [⟨clock t.calls, account, source, answer t account source ok⟩]
        | _ => []) ++ log answer t := by
  simp only [log, LoginThrottle.after, List.zipIdx_append, List.reverse_append, List.filterMap_append]
  congr 1
  · cases call <;> simp
  · refine same_filterMap fun (c, i) m => ?_
    have small := Nat.le_of_lt (List.mem_zipIdx' (List.mem_reverse.1 m)).1
    cases c <;> simp only [List.take_append_of_le_length small]

private theorem now_eq (t : LoginThrottle) : (state t).now = clock t.calls := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [state_after]
    cases call <;> simp only [step] <;> (try split) <;> simp [LoginThrottle.after, clock, ih]

private theorem recent_cons (k time table key now) :
    recent ((k, time) :: table) key now = recent table key now + if k = key ∧ now < time + 8 then 1 else 0 := by
  simp [recent, List.countP_cons]

private theorem recent_filter (k table key now) :
    recent (table.filter (·.1 ≠ k)) key now = if k = key then 0 else recent table key now := by
  simp only [recent, List.countP_filter]
  split
  · exact List.countP_eq_zero.2 fun f _ => by simp; omega
  · exact List.countP_congr fun f _ => by simp; omega

private theorem tables (t : LoginThrottle) (key : Int) (now : Nat) :
    let entries := log (fun t => (state t).answer) t
    recent (state t).byAccount key now = guesses now (sinceGranted (entries.filter (·.account = key))) ∧
      recent (state t).bySource key now = guesses now (sinceGranted (entries.filter (·.source = key))) := by
  induction t using history_induction with
  | start => exact ⟨rfl, rfl⟩
  | next t call ih =>
    simp only [state_after, log_after] at ih ⊢
    cases call with
    | attempt account source ok =>
      simp only [step, now_eq]
      cases (state t).answer account source ok <;> simp only [recent_cons, recent_filter, ih] <;> constructor
      all_goals
        simp only [List.singleton_append, List.filter_cons, decide_eq_true_eq]
        first
        | (by_cases e : account = key <;> simp [guesses, sinceGranted, List.countP_cons, e]) <;> done
        | by_cases e : source = key <;> simp [guesses, sinceGranted, List.countP_cons, e]
    | _ => exact ih

private theorem none_in_future (t : LoginThrottle) :
    (∀ f ∈ (state t).byAccount, f.2 ≤ (state t).now) ∧ ∀ f ∈ (state t).bySource, f.2 ≤ (state t).now := by
  induction t using history_induction with
  | start => simp [state]
  | next t call ih => rw [state_after]; cases call <;> grind [step]

private theorem first_admitted (t : LoginThrottle) (account source : Int) :
    let wait := ((List.range 8).find? ((state t).admits account source)).getD 8
    (state t).admits account source wait ∧ ∀ d < wait, (state t).admits account source d = false := by
  cases e : (List.range 8).find? ((state t).admits account source) with
  | some wait => have := List.find?_range_eq_some.1 e; exact ⟨this.1, by simpa using this.2.2⟩
  | none =>
    have gone {table} (h : ∀ f ∈ table, f.2 ≤ (state t).now) (key) : recent table key ((state t).now + 8) = 0 :=
      List.countP_eq_zero.2 fun f m => by have := h f m; simp; omega
    exact ⟨by simp [State.admits, gone (none_in_future t).1, gone (none_in_future t).2],
      by simpa using List.find?_range_eq_none.1 e⟩

private theorem answer_later (t : LoginThrottle) (account source : Int) (d : Nat) :
    (state (t.after (.advance d))).answer account source true =
      if (state t).admits account source d then .granted else .blocked := by
  rw [state_after]
  rfl

/-- A login to an account of its own lets a source go on guessing at others. -/
theorem insecure : ∃ (t : LoginThrottle) (source : Int),
    ¬ guesses (clock t.calls) ((log LoginThrottle.attempt t).filter (·.source = source)) ≤ 3 :=
  ⟨⟨⟨⟩, [.attempt 1 9 false, .attempt 2 9 false, .attempt 5 9 true, .attempt 3 9 false, .attempt 4 9 false]⟩, 9,
    by decide⟩

theorem account_count (t : LoginThrottle) (account source : Int) :
    (LoginThrottle.failures t account source).account =
      guesses (clock t.calls) (sinceGranted ((log LoginThrottle.attempt t).filter (·.account = account))) := by
  rw [← now_eq]
  exact (tables ..).1

theorem source_count (t : LoginThrottle) (account source : Int) :
    (LoginThrottle.failures t account source).source =
      guesses (clock t.calls) (sinceGranted ((log LoginThrottle.attempt t).filter (·.source = source))) := by
  rw [← now_eq]
  exact (tables ..).2

theorem blocked_iff (t : LoginThrottle) (account source : Int) (ok : Bool) :
    LoginThrottle.attempt t account source ok = .blocked ↔
      2 ≤ (LoginThrottle.failures t account source).account ∨
        3 ≤ (LoginThrottle.failures t account source).source := by
  grind [LoginThrottle.attempt, LoginThrottle.failures, State.answer, State.admits]

theorem password_decides (t : LoginThrottle) (account source : Int) (ok : Bool) :
    LoginThrottle.attempt t account source ok ≠ .blocked →
      (LoginThrottle.attempt t account source ok = .granted ↔ ok = true) := by
  grind [LoginThrottle.attempt, State.answer]

theorem waiting_suffices (t : LoginThrottle) (account source : Int) :
    LoginThrottle.attempt (t.after (.advance (LoginThrottle.retryAfter t account source))) account source true =
      .granted :=
  (answer_later ..).trans (if_pos (first_admitted t account source).1)

theorem no_shorter_wait (t : LoginThrottle) (account source : Int) :
    ∀ d < LoginThrottle.retryAfter t account source,
      LoginThrottle.attempt (t.after (.advance (d : Nat))) account source true = .blocked := by
  intro d early
  rw [LoginThrottle.attempt, answer_later, (first_admitted t account source).2 d early]
  rfl

/-! ## Postcondition and correctness -/

structure Post (attempt : LoginThrottle → Int → Int → Bool → Outcome) (failures : LoginThrottle → Int → Int → Counts)
    (retryAfter : LoginThrottle → Int → Int → Nat) : Prop where
  account_count : ∀ t account source, (failures t account source).account =
    guesses (clock t.calls) (sinceGranted ((log attempt t).filter (·.account = account)))
  source_count : ∀ t account source, (failures t account source).source =
    guesses (clock t.calls) (sinceGranted ((log attempt t).filter (·.source = source)))
  blocked_iff : ∀ t account source ok, attempt t account source ok = .blocked ↔
    2 ≤ (failures t account source).account ∨ 3 ≤ (failures t account source).source
  password_decides : ∀ t account source ok,
    attempt t account source ok ≠ .blocked → (attempt t account source ok = .granted ↔ ok = true)
  waiting_suffices : ∀ (t : LoginThrottle) account source,
    attempt (t.after (.advance (retryAfter t account source))) account source true = .granted
  no_shorter_wait : ∀ t account source,
    ∀ d < retryAfter t account source, attempt (t.after (.advance (d : Nat))) account source true = .blocked

theorem correct : Post LoginThrottle.attempt LoginThrottle.failures LoginThrottle.retryAfter :=
  ⟨account_count, source_count, blocked_iff, password_decides, waiting_suffices, no_shorter_wait⟩

private theorem same_outcome {a b : Outcome} {p : Prop} (blocked : a = .blocked ↔ b = .blocked)
    (ha : a ≠ .blocked → (a = .granted ↔ p)) (hb : b ≠ .blocked → (b = .granted ↔ p)) : a = b := by
  cases a <;> cases b <;> simp_all

theorem unique (attempt failures retryAfter) (h : Post attempt failures retryAfter) :
    (∀ t a s ok, attempt t a s ok = LoginThrottle.attempt t a s ok) ∧
      (∀ t a s, failures t a s = LoginThrottle.failures t a s) ∧
      ∀ t a s, retryAfter t a s = LoginThrottle.retryAfter t a s := by
  have counts {t} (e : log attempt t = log LoginThrottle.attempt t) (a s) : failures t a s = t.failures a s := by
    show Counts.mk (failures t a s).account (failures t a s).source =
      ⟨(t.failures a s).account, (t.failures a s).source⟩
    rw [h.account_count, h.source_count, account_count, source_count, e]
  have answers {t} (e : log attempt t = log LoginThrottle.attempt t) (a s ok) : attempt t a s ok = t.attempt a s ok :=
    same_outcome (by rw [h.blocked_iff, blocked_iff, counts e]) (h.password_decides t a s ok)
      (password_decides t a s ok)
  have logs (t) : log attempt t = log LoginThrottle.attempt t := by
    induction t using history_induction with
    | start => rfl
    | next t call ih => cases call <;> simp only [log_after, ih, answers ih]
  refine ⟨fun t => answers (logs t), fun t => counts (logs t), fun t a s => ?_⟩
  refine Nat.le_antisymm (Nat.le_of_not_lt fun lt => ?_) (Nat.le_of_not_lt fun lt => ?_)
  · have := h.no_shorter_wait t a s _ lt
    rw [answers (logs _), waiting_suffices] at this
    cases this
  · have := no_shorter_wait t a s _ lt
    rw [← answers (logs _), h.waiting_suffices] at this
    cases this

end Throttling
