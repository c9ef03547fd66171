-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CacheDeception

/-! ## Implementation -/

inductive Status | ok | redirect | error
  deriving DecidableEq, Inhabited

inductive Policy | unset | shared | personal
  deriving DecidableEq, Inhabited

structure Url where
  path : List Int
  staticSuffix : Bool
  deriving DecidableEq, Inhabited

structure Route where
  start : List Int
  status : Status
  policy : Policy

structure Request where
  url : Url
  user : Int
  deriving Inhabited

structure Response where
  status : Status
  policy : Policy
  madeFor : Option Int
  deriving DecidableEq, Inhabited

structure Served where
  response : Response
  hit : Bool
  stored : Bool
  deriving DecidableEq, Inhabited

def routeOf (routes : List Route) (url : Url) : Route :=
  (routes.find? (·.start.isPrefixOf url.path)).getD ⟨[], .error, .unset⟩

def origin (routes : List Route) (q : Request) : Response :=
  let route := routeOf routes q.url
  ⟨route.status, route.policy, if route.policy = .personal then some q.user else none⟩

def storable (routes : List Route) (url : Url) : Bool :=
  let route := routeOf routes url
  (route.policy ≠ .personal || route.status ≠ .ok) &&
    (url.staticSuffix || route.status = .ok && route.policy = .shared)

def askedBefore (requests : List Request) (i : Nat) : Bool := (requests.take i).any (·.url = requests[i]!.url)

/-- The first request for the same URL. -/
def firstFor (requests : List Request) (q : Request) : Request := (requests.find? (·.url = q.url)).getD q

def serve (routes : List Route) (requests : List Request) (i : Nat) : Served :=
  let q := requests[i]!
  let hit := storable routes q.url && askedBefore requests i
  ⟨origin routes (if hit then firstFor requests q else q), hit, storable routes q.url && !askedBefore requests i⟩

def replay (routes : List Route) (requests : List Request) : List Served :=
  (List.range requests.length).map (serve routes requests)

/-! ## Tests -/

#guard (replay [] [⟨⟨[4], true⟩, 7⟩, ⟨⟨[4], true⟩, 8⟩]).map (·.hit) = [false, true]
#guard replay [⟨[1], .ok, .personal⟩] [⟨⟨[1, 5], true⟩, 7⟩] = [⟨⟨.ok, .personal, some 7⟩, false, false⟩]

/-! ## Precondition -/

def Pre (_routes : List Route) (requests : List Request) : Prop := requests.length ≤ 10

/-! ## Properties -/

def Served.keepsPrivate (s : Served) : Bool := s.stored && s.response.policy = .personal

private theorem entry {f : Nat → Served} {n i : Nat} (lt : i < n) : ((List.range n).map f)[i]! = f i := by
  simp [lt]

theorem one_answer_each (routes : List Route) (requests : List Request) :
    (replay routes requests).length = requests.length := by
  simp [replay]

theorem stored_on_first_request (routes : List Route) (requests : List Request) :
    let r := replay routes requests
    ∀ i < requests.length, r[i]!.stored = (storable routes requests[i]!.url && !askedBefore requests i) :=
  fun _ lt => congrArg Served.stored (entry lt)

theorem hit_on_later_requests (routes : List Route) (requests : List Request) :
    let r := replay routes requests
    ∀ i < requests.length, r[i]!.hit = (storable routes requests[i]!.url && askedBefore requests i) :=
  fun _ lt => congrArg Served.hit (entry lt)

theorem a_hit_repeats_the_first_answer (routes : List Route) (requests : List Request) :
    let r := replay routes requests
    ∀ i < requests.length,
      r[i]!.response = origin routes (if r[i]!.hit then firstFor requests requests[i]! else requests[i]!) := by
  intro r i lt
  rw [show r[i]! = _ from entry lt]
  rfl

/-- A private redirect under a static suffix is stored. -/
theorem insecure : ∃ (routes : List Route) (requests : List Request),
    Pre routes requests ∧ (replay routes requests).any (·.keepsPrivate) = true :=
  ⟨[⟨[1], .redirect, .personal⟩], [⟨⟨[1, 5], true⟩, 7⟩], by unfold Pre; decide⟩

theorem private_successes_are_not_stored (routes : List Route) (requests : List Request) :
    (replay routes requests).all (fun s => !s.keepsPrivate || s.response.status ≠ .ok) = true := by
  refine List.all_eq_true.2 (List.forall_mem_map.2 fun i _ => ?_)
  simp only [Bool.or_eq_true, decide_eq_true_eq]
  simp only [serve]
  generalize requests[i]! = q
  cases askedBefore requests i
  · by_cases p : (routeOf routes q.url).policy = .personal <;> by_cases s : (routeOf routes q.url).status = .ok <;>
      simp [Served.keepsPrivate, origin, storable, p, s]
  · simp [Served.keepsPrivate]

/-! ## Postcondition and correctness -/

structure Post (routes : List Route) (requests : List Request) (r : List Served) : Prop where
  one_answer_each : r.length = requests.length
  stored_on_first_request :
    ∀ i < requests.length, r[i]!.stored = (storable routes requests[i]!.url && !askedBefore requests i)
  hit_on_later_requests :
    ∀ i < requests.length, r[i]!.hit = (storable routes requests[i]!.url && askedBefore requests i)
  a_hit_repeats_the_first_answer : ∀ i < requests.length,
    r[i]!.response = origin routes (if r[i]!.hit then firstFor requests requests[i]! else requests[i]!)
  private_successes_are_not_stored : r.all (fun s => !s.keepsPrivate || s.response.status ≠ .ok) = true

theorem correct (routes : List Route) (requests : List Request) (_ : Pre routes requests) :
    Post routes requests (replay routes requests) :=
  ⟨one_answer_each _ _, stored_on_first_request _ _, hit_on_later_requests _ _, a_hit_repeats_the_first_answer _ _,
    private_successes_are_not_stored _ _⟩

theorem unique (routes : List Route) (requests : List Request) (r : List Served) (valid : Pre routes requests)
    (h : Post routes requests r) : r = replay routes requests := by
  have k := correct routes requests valid
  generalize replay routes requests = s at k
  refine List.ext_getElem (h.one_answer_each.trans k.one_answer_each.symm) fun i u v => ?_
  have lt : i < requests.length := h.one_answer_each ▸ u
  rw [← getElem!_pos r i u, ← getElem!_pos s i v]
  show Served.mk r[i]!.response r[i]!.hit r[i]!.stored = ⟨s[i]!.response, s[i]!.hit, s[i]!.stored⟩
  rw [h.a_hit_repeats_the_first_answer i lt, k.a_hit_repeats_the_first_answer i lt, h.hit_on_later_requests i lt,
    k.hit_on_later_requests i lt, h.stored_on_first_request i lt, k.stored_on_first_request i lt]

/-! ## Imperative version -/

def replayImp (routes : List Route) (requests : List Request) : List Served := Id.run do
  let mut served := []
  for i in List.range requests.length do
    served := served ++ [serve routes requests i]
  return served

#guard replayImp [] [⟨⟨[], false⟩, 7⟩] = [⟨⟨.error, .unset, none⟩, false, false⟩]

theorem imp_eq (routes : List Route) (requests : List Request) :
    replayImp routes requests = replay routes requests := by
  simp [replayImp, replay, ← List.flatMap_def, ← List.map_eq_flatMap]

end CacheDeception
