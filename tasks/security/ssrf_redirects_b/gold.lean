-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SsrfRedirects

/-! ## Implementation -/

structure Address where
  first : Int
  second : Int
  deriving DecidableEq

structure Target where
  host : List Char
  port : Int
  deriving DecidableEq

structure Request where
  target : Target
  address : Address
  deriving DecidableEq

inductive Outcome | done | tooMany | unresolved | internalAddress | blockedPort
  deriving DecidableEq

structure Trace where
  requests : List Request
  outcome : Outcome
  deriving DecidableEq

abbrev Records := List (List Char × Address)

abbrev Redirects := List (Target × Target)

def Address.internal (a : Address) : Bool :=
  a.first ∈ [0, 10, 127] ∨ a = ⟨169, 254⟩ ∨ a = ⟨192, 168⟩ ∨ a.first = 172 ∧ 16 ≤ a.second ∧ a.second < 32

/-- Where the previewer is sent after these requests. -/
def nextTarget (start : Target) (redirects : Redirects) (earlier : List Request) : Option Target :=
  earlier.getLast?.elim (some start) fun r => redirects.lookup r.target

/-- What a lookup of the host gives after these requests. -/
def resolve (records : Records) (earlier : List Request) (host : List Char) : Option Address :=
  let answers := (records.filter (·.1 = host)).map (·.2)
  answers[min (earlier.countP (·.target.host = host)) (answers.length - 1)]?

def attempt (start : Target) (redirects : Redirects) (records : Records) (blocked : List Int) (earlier : List Request) :
    Request ⊕ Outcome :=
  match nextTarget start redirects earlier with
  | none => .inr .done
  | some t =>
    if 4 ≤ earlier.length then .inr .tooMany else
    match resolve records earlier t.host with
    | none => .inr .unresolved
    | some a => if a.internal then .inr .internalAddress else if t.port ∈ blocked then .inr .blockedPort else .inl ⟨t, a⟩

def grow (next : List Request → Request ⊕ Outcome) (earlier : List Request) : List Request :=
  (next earlier).elim (earlier ++ [·]) fun _ => earlier

def follow (start : Target) (redirects : Redirects) (records : Records) (blocked : List Int) : Trace :=
  let next := attempt start redirects records blocked
  let requests := Nat.repeat (grow next) 4 []
  ⟨requests, (next requests).elim (fun _ => .tooMany) id⟩

/-! ## Tests -/

#guard follow ⟨['a'], 80⟩ [(⟨['a'], 80⟩, ⟨['b'], 80⟩)] [(['a'], ⟨8, 1⟩), (['b'], ⟨10, 0⟩)] [] =
  ⟨[⟨⟨['a'], 80⟩, ⟨8, 1⟩⟩], .internalAddress⟩
#guard (follow ⟨['a'], 80⟩ [(⟨['a'], 80⟩, ⟨['a'], 80⟩)] [(['a'], ⟨8, 1⟩)] []).outcome = .tooMany

/-! ## Precondition -/

def Pre (_start : Target) (_redirects : Redirects) (_records : Records) (_blocked : List Int) : Prop := True

/-! ## Properties -/

/-- Each request with those that come before it. -/
def inContext (requests : List Request) : List (List Request × Request) :=
  requests.mapIdx fun i r => (requests.take i, r)

def Request.harmless (blocked : List Int) (r : Request) : Bool := !r.address.internal && !blocked.contains r.target.port

/-- What each outcome claims about the request that would come next. -/
def explains (records : Records) (blocked : List Int) (made : List Request) (next : Option Target) : Outcome → Bool
  | .done => next.isNone
  | .tooMany => next.isSome && 4 ≤ made.length
  | .unresolved => made.length < 4 && next.any fun t => (resolve records made t.host).isNone
  | .internalAddress => made.length < 4 && next.any fun t => (resolve records made t.host).any (·.internal)
  | .blockedPort =>
    made.length < 4 && next.any fun t => (resolve records made t.host).any (!·.internal) && t.port ∈ blocked

private theorem attempt_goes {start redirects records blocked earlier} {r : Request} :
    attempt start redirects records blocked earlier = .inl r ↔ earlier.length < 4 ∧
      nextTarget start redirects earlier = some r.target ∧ resolve records earlier r.target.host = some r.address ∧
      r.harmless blocked := by
  obtain ⟨t, a⟩ := r
  unfold attempt Request.harmless
  grind

private theorem attempt_stops {start redirects records blocked earlier outcome} :
    attempt start redirects records blocked earlier = .inr outcome ↔
      explains records blocked earlier (nextTarget start redirects earlier) outcome := by
  unfold attempt
  cases nextTarget start redirects earlier with
  | none => cases outcome <;> simp [explains]
  | some t =>
    cases e : resolve records earlier t.host <;> cases outcome <;> simp [explains, e] <;> grind

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem inContext_snoc (made r) : inContext (made ++ [r]) = inContext made ++ [(made, r)] := by
  simp only [inContext, List.mapIdx_concat, List.take_left']
  congr 1
  exact List.mapIdx_eq_mapIdx_iff.2 fun i h => by rw [List.take_append_of_le_length (Nat.le_of_lt h)]

private theorem grown (next) (k : Nat) (made : List Request) (e : Nat.repeat (grow next) k [] = made) :
    (∀ p ∈ inContext made, next p.1 = .inl p.2) ∧ made.length ≤ k ∧ ∀ r, next made = .inl r → made.length = k := by
  induction k generalizing made with
  | zero => subst e; exact ⟨nofun, Nat.le_refl _, fun _ _ => rfl⟩
  | succ k ih =>
    rw [Nat.repeat] at e
    generalize Nat.repeat (grow next) k [] = before at e ih
    have ⟨valid, short, full⟩ := ih _ rfl
    subst e
    cases h : next before <;> simp only [grow, h, Sum.elim_inl, Sum.elim_inr]
    · rw [inContext_snoc, List.forall_mem_append, List.forall_mem_singleton]
      exact ⟨⟨valid, h⟩, by simpa using short, fun _ _ => by simpa using full _ h⟩
    · exact ⟨valid, by omega, nofun⟩

theorem requests_are_vetted (start : Target) (redirects : Redirects) (records : Records) (blocked : List Int) :
    ∀ r ∈ (follow start redirects records blocked).requests, r.harmless blocked = true := by
  intro r m
  obtain ⟨i, lt, rfl⟩ := List.mem_iff_getElem.1 m
  exact (attempt_goes.1 ((grown (attempt start redirects records blocked) 4 _ rfl).1 _
    (List.mem_mapIdx.2 ⟨i, lt, rfl⟩))).2.2.2

theorem follows_the_redirects (start : Target) (redirects : Redirects) (records : Records) (blocked : List Int) :
    ∀ p ∈ inContext (follow start redirects records blocked).requests, nextTarget start redirects p.1 = some p.2.target :=
  fun p m => (attempt_goes.1 ((grown (attempt start redirects records blocked) 4 _ rfl).1 p m)).2.1

theorem resolves_afresh (start : Target) (redirects : Redirects) (records : Records) (blocked : List Int) :
    ∀ p ∈ inContext (follow start redirects records blocked).requests,
      resolve records p.1 p.2.target.host = some p.2.address :=
  fun p m => (attempt_goes.1 ((grown (attempt start redirects records blocked) 4 _ rfl).1 p m)).2.2.1

theorem few_requests (start : Target) (redirects : Redirects) (records : Records) (blocked : List Int) :
    (follow start redirects records blocked).requests.length ≤ 4 :=
  (grown (attempt start redirects records blocked) 4 _ rfl).2.1

theorem stops_for_the_reason_given (start : Target) (redirects : Redirects) (records : Records) (blocked : List Int) :
    explains records blocked (follow start redirects records blocked).requests
      (nextTarget start redirects (follow start redirects records blocked).requests)
      (follow start redirects records blocked).outcome = true := by
  rw [← attempt_stops]
  simp only [follow]
  generalize e : Nat.repeat _ 4 [] = made
  cases h : attempt start redirects records blocked made with
  | inl r => exact absurd ((grown _ 4 made e).2.2 r h) (Nat.ne_of_lt (attempt_goes.1 h).1)
  | inr outcome => rfl

/-! ## Postcondition and correctness -/

structure Post (start : Target) (redirects : Redirects) (records : Records) (blocked : List Int) (trace : Trace) :
    Prop where
  requests_are_vetted : ∀ r ∈ trace.requests, r.harmless blocked = true
  follows_the_redirects : ∀ p ∈ inContext trace.requests, nextTarget start redirects p.1 = some p.2.target
  resolves_afresh : ∀ p ∈ inContext trace.requests, resolve records p.1 p.2.target.host = some p.2.address
  few_requests : trace.requests.length ≤ 4
  stops_for_the_reason_given :
    explains records blocked trace.requests (nextTarget start redirects trace.requests) trace.outcome = true

theorem correct (start : Target) (redirects : Redirects) (records : Records) (blocked : List Int)
    (_ : Pre start redirects records blocked) :
    Post start redirects records blocked (follow start redirects records blocked) :=
  ⟨requests_are_vetted _ _ _ _, follows_the_redirects _ _ _ _, resolves_afresh _ _ _ _, few_requests _ _ _ _,
    stops_for_the_reason_given _ _ _ _⟩

private theorem rebuilt {next outcome} {made : List Request} (valid : ∀ p ∈ inContext made, next p.1 = .inl p.2)
    (stop : next made = .inr outcome) {k} (le : made.length ≤ k) : Nat.repeat (grow next) k [] = made := by
  induction le with
  | step _ ih => rw [Nat.repeat, ih, grow, stop]; rfl
  | refl =>
    clear stop
    induction made using snoc_induction with
    | nil => rfl
    | snoc made r ih =>
      rw [inContext_snoc, List.forall_mem_append, List.forall_mem_singleton] at valid
      rw [List.length_append, List.length_singleton, Nat.repeat, ih valid.1, grow, valid.2]
      rfl

theorem unique (start : Target) (redirects : Redirects) (records : Records) (blocked : List Int) (trace : Trace)
    (_ : Pre start redirects records blocked) (h : Post start redirects records blocked trace) :
    trace = follow start redirects records blocked := by
  have stop := attempt_stops.2 h.stops_for_the_reason_given
  have valid (p) (m : p ∈ inContext trace.requests) : attempt start redirects records blocked p.1 = .inl p.2 := by
    obtain ⟨i, lt, rfl⟩ := List.mem_mapIdx.1 m
    exact attempt_goes.2 ⟨by have := h.few_requests; rw [List.length_take]; omega, h.follows_the_redirects _ m,
      h.resolves_afresh _ m, h.requests_are_vetted _ (List.getElem_mem lt)⟩
  simp only [follow, rebuilt valid stop h.few_requests, stop, Sum.elim_inr, id]

/-! ## Imperative version -/

def followImp (start : Target) (redirects : Redirects) (records : Records) (blocked : List Int) : Trace := Id.run do
  let next := attempt start redirects records blocked
  let mut requests : List Request := []
  for _ in List.range 4 do
    requests := grow next requests
  return ⟨requests, (next requests).elim (fun _ => .tooMany) id⟩

#guard followImp ⟨['a'], 25⟩ [] [(['a'], ⟨8, 1⟩)] [25] = ⟨[], .blockedPort⟩

theorem imp_eq (start : Target) (redirects : Redirects) (records : Records) (blocked : List Int) :
    followImp start redirects records blocked = follow start redirects records blocked := by
  simp [followImp, follow, List.range_succ, Nat.repeat]

end SsrfRedirects
