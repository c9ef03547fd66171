-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CacheKeyVary

/-! ## Implementation -/

inductive Header | language | cookie
  deriving DecidableEq

structure Request where
  language : Int
  cookie : Int

structure Response where
  body : Int
  vary : List Header
  maxAge : Int
  «private» : Bool

structure Hit where
  body : Int
  age : Nat
  deriving DecidableEq

inductive Call where
  | advance (seconds : Int)
  | store (url : Int) (request : Request) (response : Response)
  | lookup (url : Int) (request : Request)
  | purge (url : Int)

structure Created

/-- An object is known by the calls made so far. -/
structure SharedCache where
  created : Created
  calls : List Call

def Request.value (r : Request) : Header → Int
  | .language => r.language
  | .cookie => r.cookie

def agree (names : List Header) (a b : Request) : Bool := ∀ name ∈ names, a.value name = b.value name

def Response.storable (r : Response) : Bool := !r.private && 0 < r.maxAge

/-- A response that was stored, with the names that it was keyed by and the calls that came after it. -/
structure Stored where
  request : Request
  response : Response
  names : List Header
  later : List Call

/-- The first Vary list since the last purge is used for every response. -/
def log (url : Int) (first : Option (List Header)) : List Call → List Stored
  | [] => []
  | .store u request response :: later =>
    if u = url ∧ response.storable then
      ⟨request, response, first.getD response.vary, later⟩ :: log url (some (first.getD response.vary)) later
    else log url first later
  | .purge u :: later => log url (if u = url then none else first) later
  | _ :: later => log url first later

def Stored.age (s : Stored) : Nat := (s.later.map fun | .advance seconds => seconds.toNat | _ => 0).sum

def Stored.endedBy (s : Stored) (url : Int) : Call → Bool
  | .store u request response => u = url ∧ response.storable ∧
    agree s.names s.request request
  | .purge u => u = url
  | _ => false

/-- It was neither replaced nor purged, and its key is that of the request. -/
def Stored.keptFor (s : Stored) (url : Int) (request : Request) : Bool :=
  agree s.names s.request request && !s.later.any (s.endedBy url)

def SharedCache.store (_c : SharedCache) (_url : Int) (_request : Request) (response : Response) : Bool :=
  response.storable

def SharedCache.lookup (c : SharedCache) (url : Int) (request : Request) : Option Hit :=
  ((log url none c.calls).find? (·.keptFor url request)).bind fun s =>
    if s.age < s.response.maxAge then some ⟨s.response.body, s.age⟩ else none

/-! ## Tests -/

#guard SharedCache.lookup ⟨⟨⟩, [.store 1 ⟨1, 7⟩ ⟨10, [.language], 5, false⟩, .advance 2]⟩ 1 ⟨1, 8⟩ = some ⟨10, 2⟩
#guard SharedCache.lookup ⟨⟨⟩, [.store 1 ⟨1, 7⟩ ⟨10, [], 5, false⟩, .purge 1]⟩ 1 ⟨1, 7⟩ = none
#guard SharedCache.store ⟨⟨⟩, []⟩ 1 ⟨1, 7⟩ ⟨10, [], 5, true⟩ = false

/-! ## Properties -/

/-- The call gave this body to be shared with such a request. -/
def Call.offers (url : Int) (request : Request) (body : Int) : Call → Bool
  | .store u original response =>
    u = url ∧ response.body = body ∧ response.private = false ∧ agree response.vary original request
  | _ => false

private theorem origin {url first calls s} (m : s ∈ log url first calls) :
    .store url s.request s.response ∈ calls ∧ s.response.storable = true ∧
      (.purge url ∈ calls ∨ ∀ names, first = some names → s.names = names) := by
  fun_induction log url first calls <;> grind

private theorem replaces {url request} {a b : Stored} (m : b ∈ log url (some a.names) a.later)
    (p : a.keptFor url request = true) (q : b.keptFor url request = true) : False := by
  simp only [Stored.keptFor, Bool.and_eq_true, Bool.not_eq_true', List.any_eq_false] at p q
  obtain ⟨stored, storable, purged | same⟩ := origin m
  · exact p.2 _ purged (decide_eq_true rfl)
  · refine p.2 _ stored (decide_eq_true ⟨rfl, storable, decide_eq_true fun name n => ?_⟩)
    exact (of_decide_eq_true p.1 name n).trans (of_decide_eq_true q.1 name (same _ rfl ▸ n)).symm

private theorem at_most_one (url request first calls) :
    (log url first calls).Pairwise fun a b => a.keptFor url request = true → b.keptFor url request ≠ true := by
  fun_induction log url first calls
  · exact .nil
  · next ih => exact .cons (fun _ m => replaces m) ih
  all_goals assumption

private theorem find_only {p : α → Bool} {xs : List α} {x : α} (one : xs.Pairwise fun a b => p a = true → p b ≠ true)
    (m : x ∈ xs) (hit : p x = true) : xs.find? p = some x := by
  induction one <;> grind

theorem serves_only_what_is_kept_and_fresh (c : SharedCache) (url : Int) (request : Request) :
    ∀ hit ∈ SharedCache.lookup c url request, ∃ s ∈ log url none c.calls,
      s.keptFor url request = true ∧ s.age < s.response.maxAge ∧ hit = ⟨s.response.body, s.age⟩ := by
  intro hit h
  have ⟨s, found, served⟩ := Option.bind_eq_some_iff.1 h
  have ⟨fresh, e⟩ := Option.ite_some_none_eq_some.1 served
  exact ⟨s, List.mem_of_find?_eq_some found, List.find?_some (p := (Stored.keptFor · url request)) found, fresh, e.symm⟩

theorem serves_all_that_is_kept_and_fresh (c : SharedCache) (url : Int) (request : Request) :
    ∀ s ∈ log url none c.calls, s.keptFor url request = true → s.age < s.response.maxAge →
      SharedCache.lookup c url request = some ⟨s.response.body, s.age⟩ := by
  intro s m kept fresh
  rw [SharedCache.lookup, find_only (at_most_one ..) m kept]
  exact if_pos fresh

/-- A page that begins to vary by cookie is still keyed by nothing, so one user's copy is served to another. -/
theorem insecure : ∃ (c : SharedCache) (url : Int) (request : Request),
    ¬ ∀ hit ∈ SharedCache.lookup c url request, c.calls.any (Call.offers url request hit.body) = true :=
  ⟨⟨⟨⟩, [.store 1 ⟨1, 0⟩ ⟨10, [], 5, false⟩, .store 1 ⟨1, 7⟩ ⟨11, [.cookie], 5, false⟩]⟩, 1, ⟨1, 8⟩, by decide⟩

theorem stores_just_what_may_be_shared (c : SharedCache) (url : Int) (request : Request) (response : Response) :
    SharedCache.store c url request response = true ↔ response.private = false ∧ 0 < response.maxAge := by
  simp [SharedCache.store, Response.storable]

/-! ## Postcondition and correctness -/

structure Post (store : SharedCache → Int → Request → Response → Bool)
    (lookup : SharedCache → Int → Request → Option Hit) : Prop where
  serves_only_what_is_kept_and_fresh : ∀ (c : SharedCache) (url : Int) (request : Request),
    ∀ hit ∈ lookup c url request, ∃ s ∈ log url none c.calls,
      s.keptFor url request = true ∧ s.age < s.response.maxAge ∧ hit = ⟨s.response.body, s.age⟩
  serves_all_that_is_kept_and_fresh : ∀ (c : SharedCache) (url : Int) (request : Request),
    ∀ s ∈ log url none c.calls, s.keptFor url request = true → s.age < s.response.maxAge →
      lookup c url request = some ⟨s.response.body, s.age⟩
  stores_just_what_may_be_shared : ∀ (c : SharedCache) (url : Int) (request : Request) (response : Response),
    store c url request response = true ↔ response.private = false ∧ 0 < response.maxAge

theorem correct : Post SharedCache.store SharedCache.lookup :=
  ⟨serves_only_what_is_kept_and_fresh, serves_all_that_is_kept_and_fresh, stores_just_what_may_be_shared⟩

private theorem same_hit {f g f' g'} (h : Post f g) (k : Post f' g') {c url request hit}
    (e : g c url request = some hit) : g' c url request = some hit := by
  obtain ⟨s, m, kept, fresh, rfl⟩ := h.serves_only_what_is_kept_and_fresh c url request hit e
  exact k.serves_all_that_is_kept_and_fresh c url request s m kept fresh

theorem unique (store lookup) (h : Post store lookup) :
    (∀ c url request response, store c url request response = SharedCache.store c url request response) ∧
      ∀ c url request, lookup c url request = SharedCache.lookup c url request :=
  ⟨fun _ _ _ _ => Bool.eq_iff_iff.2
      ((h.stores_just_what_may_be_shared ..).trans (stores_just_what_may_be_shared ..).symm),
    fun _ _ _ => Option.ext fun _ => ⟨same_hit h correct, same_hit correct h⟩⟩

end CacheKeyVary
