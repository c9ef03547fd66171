-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CsrfRotation

/-! ## Implementation -/

inductive Method | get | post | delete
  deriving DecidableEq

inductive Verdict | allowed | missing | invalid
  deriving DecidableEq

structure Decision where
  verdict : Verdict
  user : Option Int
  deriving DecidableEq

inductive Call where
  | issue (session : Int)
  | newest (session : Int)
  | login (session user : Int)
  | logout (session : Int)
  | submit (session : Int) (method : Method) (token : Option Int)

structure Created

/-- An object is known by the calls made so far. -/
structure CsrfGuard where
  created : Created
  calls : List Call

/-- One session, with its tokens newest first. -/
structure State where
  serial : Nat
  user : Option Int
  tokens : List Int

def step (here : Int) (s : State) : Call → State
  | .issue session =>
    ⟨s.serial + 1, s.user, if session = here then ((s.serial + 1 : Nat) : Int) :: s.tokens.take 1 else s.tokens⟩
  | .login session user =>
    if session = here then ⟨s.serial, some user, if s.user.isSome then [] else s.tokens⟩ else s
  | .logout session => if session = here then ⟨s.serial, none, []⟩ else s
  | _ => s

def state (calls : List Call) (here : Int) : State := calls.foldl (step here) ⟨0, none, []⟩

def CsrfGuard.issue (t : CsrfGuard) (session : Int) : Nat := (state t.calls session).serial + 1

def CsrfGuard.newest (t : CsrfGuard) (session : Int) : Option Int := (state t.calls session).tokens.head?

def CsrfGuard.submit (t : CsrfGuard) (session : Int) (method : Method) (token : Option Int) : Decision :=
  let s := state t.calls session
  if method = .get ∨ token.any (· ∈ s.tokens) then ⟨.allowed, s.user⟩
  else if token = none then ⟨.missing, none⟩ else ⟨.invalid, none⟩

/-! ## Tests -/

#guard CsrfGuard.issue ⟨⟨⟩, [.issue 5, .issue 6]⟩ 5 = 3
#guard CsrfGuard.newest ⟨⟨⟩, [.issue 5, .issue 5, .issue 6]⟩ 5 = some 2
#guard CsrfGuard.submit ⟨⟨⟩, [.login 5 7, .issue 5]⟩ 5 .post (some 1) = ⟨.allowed, some 7⟩
#guard CsrfGuard.submit ⟨⟨⟩, [.issue 5, .issue 6]⟩ 5 .post (some 2) = ⟨.invalid, none⟩

/-! ## Properties -/

def issued (calls : List Call) : Nat := calls.countP fun | .issue _ => true | _ => false

/-- Who is logged in, by the session's last login or logout. The calls are newest first. -/
def owner (here : Int) : List Call → Option Int
  | [] => none
  | .login session user :: older => if session = here then some user else owner here older
  | .logout session :: older => if session = here then none else owner here older
  | _ :: older => owner here older

/-- The tokens issued to the session since its last login or logout. Calls and tokens are newest first. -/
def sinceLogin (here : Int) : List Call → List Int
  | [] => []
  | .issue session :: older =>
    if session = here then ((issued older + 1 : Nat) : Int) :: sinceLogin here older else sinceLogin here older
  | .login session _ :: older | .logout session :: older => if session = here then [] else sinceLogin here older
  | _ :: older => sinceLogin here older

/-- The same, but going back past a login to a session that was anonymous. -/
def sinceLogout (here : Int) : List Call → List Int
  | [] => []
  | .issue session :: older =>
    if session = here then ((issued older + 1 : Nat) : Int) :: sinceLogout here older else sinceLogout here older
  | .login session _ :: older => if session = here ∧ (owner here older).isSome then [] else sinceLogout here older
  | .logout session :: older => if session = here then [] else sinceLogout here older
  | _ :: older => sinceLogout here older

private theorem state_eq (calls : List Call) (here) :
    state calls here = ⟨issued calls.reverse, owner here calls.reverse, (sinceLogout here calls.reverse).take 2⟩ := by
  rw [state, List.foldl_eq_foldr_reverse]
  induction calls.reverse with
  | nil => rfl
  | cons call older ih =>
    rw [List.foldr_cons, ih]
    cases call <;> simp only [step, owner, sinceLogout] <;> (repeat' split) <;> simp_all [issued, List.take_take]

/-- A token from an anonymous form is accepted on behalf of the user who logs in later. -/
theorem insecure : ∃ (t : CsrfGuard) (session : Int) (method : Method) (token : Option Int),
    ¬ ((CsrfGuard.submit t session method token).verdict = .allowed →
      method = .get ∨ token.any (· ∈ sinceLogin session t.calls.reverse)) :=
  ⟨⟨⟨⟩, [.issue 5, .login 5 7]⟩, 5, .post, some 1, by decide⟩

theorem tokens_are_serial (t : CsrfGuard) (session : Int) : CsrfGuard.issue t session = issued t.calls + 1 := by
  simp [CsrfGuard.issue, state_eq, issued]

theorem newest_is_the_last_issued (t : CsrfGuard) (session : Int) :
    CsrfGuard.newest t session = (sinceLogout session t.calls.reverse).head? := by
  simp [CsrfGuard.newest, state_eq, List.head?_take]

theorem allowed_with_a_recent_token (t : CsrfGuard) (session : Int) (method : Method) (token : Option Int) :
    (CsrfGuard.submit t session method token).verdict = .allowed ↔
      method = .get ∨ token.any (· ∈ (sinceLogout session t.calls.reverse).take 2) := by
  simp only [CsrfGuard.submit, state_eq]
  split
  · next h => exact iff_of_true rfl h
  · next h => exact iff_of_false (by split <;> decide) h

theorem missing_without_a_token (t : CsrfGuard) (session : Int) (method : Method) (token : Option Int) :
    (CsrfGuard.submit t session method token).verdict = .missing ↔ method ≠ .get ∧ token = none := by
  simp only [CsrfGuard.submit]
  cases token <;> split <;> simp_all

theorem runs_as_the_owner (t : CsrfGuard) (session : Int) (method : Method) (token : Option Int) :
    let d := CsrfGuard.submit t session method token
    d.user = if d.verdict = .allowed then owner session t.calls.reverse else none := by
  simp only [CsrfGuard.submit, state_eq]
  split
  · rfl
  · split <;> rfl

/-! ## Postcondition and correctness -/

structure Post (issue : CsrfGuard → Int → Nat) (newest : CsrfGuard → Int → Option Int)
    (submit : CsrfGuard → Int → Method → Option Int → Decision) : Prop where
  tokens_are_serial : ∀ t session, issue t session = issued t.calls + 1
  newest_is_the_last_issued : ∀ t session, newest t session = (sinceLogout session t.calls.reverse).head?
  allowed_with_a_recent_token : ∀ t session method token, (submit t session method token).verdict = .allowed ↔
    method = .get ∨ token.any (· ∈ (sinceLogout session t.calls.reverse).take 2)
  missing_without_a_token : ∀ t session method token,
    (submit t session method token).verdict = .missing ↔ method ≠ .get ∧ token = none
  runs_as_the_owner : ∀ t session method token,
    let d := submit t session method token
    d.user = if d.verdict = .allowed then owner session t.calls.reverse else none

theorem correct : Post CsrfGuard.issue CsrfGuard.newest CsrfGuard.submit :=
  ⟨tokens_are_serial, newest_is_the_last_issued, allowed_with_a_recent_token,
    missing_without_a_token, runs_as_the_owner⟩

private theorem same_verdict {a b : Verdict} (h : a = .allowed ↔ b = .allowed) (k : a = .missing ↔ b = .missing) :
    a = b := by
  cases a <;> cases b <;> simp_all

theorem unique (issue newest submit) (h : Post issue newest submit) :
    (∀ t s, issue t s = CsrfGuard.issue t s) ∧ (∀ t s, newest t s = CsrfGuard.newest t s) ∧
      ∀ t s m k, submit t s m k = CsrfGuard.submit t s m k := by
  refine ⟨fun t s => by rw [h.tokens_are_serial, tokens_are_serial],
    fun t s => by rw [h.newest_is_the_last_issued, newest_is_the_last_issued], fun t s m k => ?_⟩
  have verdict := same_verdict ((h.allowed_with_a_recent_token t s m k).trans (allowed_with_a_recent_token ..).symm)
    ((h.missing_without_a_token t s m k).trans (missing_without_a_token t s m k).symm)
  show Decision.mk (submit t s m k).verdict (submit t s m k).user =
    ⟨(t.submit s m k).verdict, (t.submit s m k).user⟩
  rw [h.runs_as_the_owner, runs_as_the_owner, verdict]

end CsrfRotation
