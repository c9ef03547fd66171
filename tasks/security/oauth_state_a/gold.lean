-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace OauthState

/-! ## Implementation -/

inductive Refusal | unknown | otherBrowser | replayed | expired | otherSession
  deriving DecidableEq

structure Grant where
  provider : Int
  user : Option Int
  deriving DecidableEq

structure Answer where
  refusal : Option Refusal
  grant : Option Grant
  deriving DecidableEq

inductive Call where
  | advance (seconds : Int)
  | signIn (browser user : Int)
  | signOut (browser : Int)
  | begin (browser provider : Int)
  | finish (browser state : Int)
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure LoginFlows where
  created : Created
  calls : List Call

/-- A call of `begin`, with the calls before and after it. -/
structure Flow where
  browser : Int
  provider : Int
  earlier : List Call
  later : List Call

def flows (earlier : List Call) : List Call → List Flow
  | [] => []
  | .begin browser provider :: later =>
    ⟨browser, provider, earlier, later⟩ :: flows (earlier ++ [.begin browser provider]) later
  | call :: later => flows (earlier ++ [call]) later

def begun (calls : List Call) : Nat := calls.countP (· matches .begin ..)

def Flow.state (f : Flow) : Int := begun f.earlier

def Flow.age (f : Flow) : Nat := (f.later.map fun | .advance seconds => seconds.toNat | _ => 0).sum

def Call.endsSession (browser : Int) : Call → Bool
  | .signIn b _ | .signOut b => b = browser
  | _ => false

def nextUser (browser : Int) (user : Option Int) : Call → Option Int
  | .signIn b u => if b = browser then some u else user
  | .signOut b => if b = browser then none else user
  | _ => user

def userOf (browser : Int) (calls : List Call) : Option Int := calls.foldl (nextUser browser) none

def session (browser : Int) (calls : List Call) : Nat := calls.countP (Call.endsSession browser)

def Flow.refusal (f : Flow) (browser : Int) (calls : List Call) : Option Refusal :=
  if f.browser ≠ browser then some .otherBrowser
  else if .finish browser f.state ∈ f.later then some .replayed
  else if 6 ≤ f.age then some .expired
  else if session browser f.earlier ≠ session browser calls then some .otherSession
  else none

def LoginFlows.begin (t : LoginFlows) (_browser _provider : Int) : Nat := (flows [] t.calls).length

def LoginFlows.finish (t : LoginFlows) (browser state : Int) : Answer :=
  match (flows [] t.calls).find? (·.state = state) with
  | none => ⟨some .unknown, none⟩
  | some f =>
    let refusal := f.refusal browser t.calls
    ⟨refusal, if refusal = none then some ⟨f.provider, userOf browser t.calls⟩ else none⟩

/-! ## Tests -/

#guard LoginFlows.begin ⟨⟨⟩, [.begin 1 4, .advance 2]⟩ 2 5 = 1
#guard LoginFlows.finish ⟨⟨⟩, [.signIn 1 7, .begin 1 4, .finish 2 0]⟩ 1 0 = ⟨none, some ⟨4, some 7⟩⟩
#guard LoginFlows.finish ⟨⟨⟩, [.begin 1 4, .signIn 1 7]⟩ 1 0 = ⟨some .otherSession, none⟩

/-! ## Properties -/

/-- The flow may be finished by this browser, with this grant. -/
def Flow.permits (f : Flow) (browser state : Int) (grant : Grant) : Bool :=
  f.state = state ∧ f.browser = browser ∧ .finish browser state ∉ f.later ∧ f.age < 6 ∧
    f.later.any (Call.endsSession browser) = false ∧ grant = ⟨f.provider, userOf browser f.earlier⟩

private theorem flows_states (earlier calls) :
    (flows earlier calls).map (begun ·.earlier) = List.range' (begun earlier) (begun calls) := by
  induction calls generalizing earlier with
  | nil => rfl
  | cons call calls ih =>
    cases call <;> simp only [flows, List.map_cons, ih] <;> simp [begun, List.range'_succ]

private theorem find_flow {calls f} (m : f ∈ flows [] calls) :
    (flows [] calls).find? (·.state = f.state) = some f := by
  have distinct : ((flows [] calls).map (begun ·.earlier)).Pairwise (· < ·) :=
    flows_states .. ▸ List.pairwise_lt_range' ..
  rw [List.pairwise_map] at distinct
  generalize flows [] calls = all at m distinct
  induction distinct <;> grind [Flow.state]

private theorem flows_split {earlier calls f} (m : f ∈ flows earlier calls) :
    earlier ++ calls = f.earlier ++ .begin f.browser f.provider :: f.later := by
  fun_induction flows earlier calls with
  | case1 => cases m
  | case2 _ _ _ _ ih =>
    cases m with
    | head => rfl
    | tail _ m => simpa using ih m
  | case3 _ _ _ _ ih => simpa using ih m

private theorem same_session {calls f} (m : f ∈ flows [] calls) (browser) :
    session browser f.earlier = session browser calls ↔ f.later.any (Call.endsSession browser) = false := by
  rw [show calls = _ from flows_split m, session, session, List.countP_append]
  simp [List.countP_cons, show Call.endsSession browser (.begin f.browser f.provider) = false from rfl]

private theorem same_user {calls f browser} (m : f ∈ flows [] calls)
    (h : f.later.any (Call.endsSession browser) = false) : userOf browser calls = userOf browser f.earlier := by
  rw [show calls = _ from flows_split m, userOf, List.foldl_append, List.foldl_cons]
  refine List.foldlRecOn (motive := (· = userOf browser f.earlier)) _ _ rfl fun user e call n => ?_
  have quiet := List.any_eq_false.1 h call n
  clear h m n
  cases call <;> simp_all [nextUser, Call.endsSession]

theorem secure (t : LoginFlows) (browser state : Int) :
    ∀ grant ∈ (LoginFlows.finish t browser state).grant, ∃ f ∈ flows [] t.calls, f.permits browser state grant = true := by
  intro grant h
  unfold LoginFlows.finish at h
  split at h
  · cases h
  · next f found =>
    have m := List.mem_of_find?_eq_some found
    obtain rfl : f.state = state := by simpa using List.find?_some found
    obtain ⟨ok, rfl⟩ := Option.ite_some_none_eq_some.1 h
    have ⟨own, first, fresh, same⟩ : f.browser = browser ∧ .finish browser f.state ∉ f.later ∧ f.age < 6 ∧
        session browser f.earlier = session browser t.calls := by
      clear h found m
      grind [Flow.refusal]
    rw [same_session m] at same
    exact ⟨f, m, decide_eq_true ⟨rfl, own, first, fresh, same, by rw [same_user m same]⟩⟩

theorem states_count_the_flows (t : LoginFlows) (browser provider : Int) :
    LoginFlows.begin t browser provider = begun t.calls := by
  simpa [LoginFlows.begin] using congrArg List.length (flows_states [] t.calls)

theorem other_states_are_unknown (t : LoginFlows) (browser state : Int) :
    (∀ f ∈ flows [] t.calls, f.state ≠ state) → LoginFlows.finish t browser state = ⟨some .unknown, none⟩ := by
  intro h
  rw [LoginFlows.finish, List.find?_eq_none.2 (by simpa using h)]

theorem gives_the_first_refusal (t : LoginFlows) (browser state : Int) :
    ∀ f ∈ flows [] t.calls, f.state = state → (LoginFlows.finish t browser state).refusal =
      if f.browser ≠ browser then some .otherBrowser
      else if .finish browser state ∈ f.later then some .replayed
      else if 6 ≤ f.age then some .expired
      else if f.later.any (Call.endsSession browser) then some .otherSession
      else none := by
  rintro f m rfl
  simp only [LoginFlows.finish, find_flow m, Flow.refusal, ne_eq, same_session m, Bool.not_eq_false]

theorem grants_unless_refused (t : LoginFlows) (browser state : Int) :
    ∀ f ∈ flows [] t.calls, f.state = state → (LoginFlows.finish t browser state).grant =
      if (LoginFlows.finish t browser state).refusal = none then some ⟨f.provider, userOf browser t.calls⟩ else none := by
  rintro f m rfl
  simp only [LoginFlows.finish, find_flow m]

/-! ## Postcondition and correctness -/

structure Post (begin : LoginFlows → Int → Int → Nat) (finish : LoginFlows → Int → Int → Answer) : Prop where
  secure : ∀ (t : LoginFlows) (browser state : Int),
    ∀ grant ∈ (finish t browser state).grant, ∃ f ∈ flows [] t.calls, f.permits browser state grant = true
  states_count_the_flows : ∀ (t : LoginFlows) (browser provider : Int),
    begin t browser provider = begun t.calls
  other_states_are_unknown : ∀ (t : LoginFlows) (browser state : Int),
    (∀ f ∈ flows [] t.calls, f.state ≠ state) → finish t browser state = ⟨some .unknown, none⟩
  gives_the_first_refusal : ∀ (t : LoginFlows) (browser state : Int),
    ∀ f ∈ flows [] t.calls, f.state = state → (finish t browser state).refusal =
      if f.browser ≠ browser then some .otherBrowser
      else if .finish browser state ∈ f.later then some .replayed
      else if 6 ≤ f.age then some .expired
      else if f.later.any (Call.endsSession browser) then some .otherSession
      else none
  grants_unless_refused : ∀ (t : LoginFlows) (browser state : Int),
    ∀ f ∈ flows [] t.calls, f.state = state → (finish t browser state).grant =
      if (finish t browser state).refusal = none then some ⟨f.provider, userOf browser t.calls⟩ else none

theorem correct : Post LoginFlows.begin LoginFlows.finish :=
  ⟨secure, states_count_the_flows, other_states_are_unknown, gives_the_first_refusal, grants_unless_refused⟩

theorem unique (begin finish) (h : Post begin finish) :
    (∀ t browser provider, begin t browser provider = LoginFlows.begin t browser provider) ∧
      ∀ t browser state, finish t browser state = LoginFlows.finish t browser state := by
  refine ⟨fun _ _ _ => by rw [h.states_count_the_flows, states_count_the_flows], fun t browser state => ?_⟩
  by_cases known : ∃ f ∈ flows [] t.calls, f.state = state
  · have ⟨f, m, e⟩ := known
    have refusal :=
      (h.gives_the_first_refusal t browser state f m e).trans (gives_the_first_refusal t browser state f m e).symm
    show Answer.mk (finish t browser state).refusal (finish t browser state).grant = _
    rw [h.grants_unless_refused t browser state f m e, refusal, ← grants_unless_refused t browser state f m e]
  · have absent : ∀ f ∈ flows [] t.calls, f.state ≠ state := fun f m e => known ⟨f, m, e⟩
    rw [h.other_states_are_unknown t browser state absent, other_states_are_unknown t browser state absent]

end OauthState
