-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SameSiteChain

/-! ## Implementation -/

inductive Method | get | post
  deriving DecidableEq, Inhabited

inductive Policy | strict | lax | unrestricted
  deriving DecidableEq, Inhabited

structure Url where
  https : Bool
  subdomain : List Char
  site : List Char
  deriving DecidableEq, Inhabited

structure Cookie where
  subdomain : Option (List Char)
  site : List Char
  secure : Bool
  policy : Policy
  deriving DecidableEq, Inhabited

structure Redirect where
  url : Url
  keepsMethod : Bool
  deriving DecidableEq

structure Navigation where
  initiator : Option Url
  method : Method
  url : Url
  redirects : List Redirect
  deriving DecidableEq

structure Request where
  method : Method
  cookies : List Nat
  deriving DecidableEq, Inhabited

def sameSite (a b : Url) : Bool := a.https = b.https ∧ a.site = b.site

def inScope (c : Cookie) (url : Url) : Bool :=
  c.site = url.site ∧ c.subdomain ∈ [none, some url.subdomain] ∧ (c.secure → url.https)

def mayCross (c : Cookie) (method : Method) : Bool := c.policy = .unrestricted ∨ c.policy = .lax ∧ method = .get

def request (jar : List Cookie) (method : Method) (url : Url) (same : Bool) : Request :=
  ⟨method, (List.range jar.length).filter fun j => inScope jar[j]! url && (same || mayCross jar[j]! method)⟩

def Navigation.start (n : Navigation) : Url := n.initiator.getD n.url

def follow (jar : List Cookie) (start : Url) (method : Method) : List Redirect → List Request
  | [] => []
  | r :: rest =>
    let method := if r.keepsMethod then method else .get
    request jar method r.url (sameSite start r.url) :: follow jar start method rest

def navigate (jar : List Cookie) (navigation : Navigation) : List Request :=
  let same := sameSite navigation.start navigation.url
  request jar navigation.method navigation.url same ::
    follow jar navigation.start navigation.method navigation.redirects

/-! ## Tests -/

#guard navigate [⟨none, ['a'], true, .strict⟩, ⟨none, ['a'], false, .lax⟩]
  ⟨some ⟨true, [], ['b']⟩, .post, ⟨true, [], ['a']⟩, [⟨⟨true, [], ['a']⟩, false⟩]⟩ = [⟨.post, []⟩, ⟨.get, [1]⟩]
#guard navigate [⟨none, ['a'], true, .strict⟩] ⟨none, .post, ⟨true, [], ['a']⟩, []⟩ = [⟨.post, [0]⟩]

/-! ## Precondition -/

def Pre (jar : List Cookie) (navigation : Navigation) : Prop :=
  jar.length ≤ 16 ∧ navigation.redirects.length ≤ 8

/-! ## Properties -/

/-- Where request `i` goes. -/
def Navigation.target (n : Navigation) (i : Nat) : Url := (n.url :: n.redirects.map (·.url))[i]!

/-- The initiator, and the URLs up to that of request `i`. -/
def Navigation.visited (n : Navigation) (i : Nat) : List Url :=
  n.initiator.toList ++ n.url :: (n.redirects.take i).map (·.url)

/-- Each cookie of the request may cross sites, or belongs to the site of all these URLs. -/
def unforged (jar : List Cookie) (urls : List Url) (r : Request) : Bool :=
  r.cookies.all fun j => mayCross jar[j]! r.method || urls.all (·.site = jar[j]!.site)

private theorem follow_length (jar start method) (rs : List Redirect) :
    (follow jar start method rs).length = rs.length := by
  induction rs generalizing method <;> simp [follow, *]

private theorem follow_at (jar start method url) (rs : List Redirect) (i : Nat) (h : i ≤ rs.length) :
    (request jar method url (sameSite start url) :: follow jar start method rs)[i]! =
      request jar (if (rs.take i).all (·.keepsMethod) then method else .get) (url :: rs.map (·.url))[i]!
        (sameSite start (url :: rs.map (·.url))[i]!) := by
  induction i generalizing method url rs with
  | zero => simp
  | succ i ih =>
    obtain _ | ⟨r, rs⟩ := rs
    · simp at h
    simp only [follow, List.getElem!_cons_succ, List.map_cons, List.take_succ_cons, List.all_cons]
    rw [ih _ _ rs (Nat.le_of_succ_le_succ h)]
    obtain ⟨_, _ | _⟩ := r <;> simp

theorem one_request_per_hop (jar : List Cookie) (navigation : Navigation) :
    (navigate jar navigation).length = navigation.redirects.length + 1 := by
  simp [navigate, follow_length]

theorem post_while_kept (jar : List Cookie) (navigation : Navigation) :
    ∀ i ≤ navigation.redirects.length, ((navigate jar navigation)[i]!.method = .post ↔
      navigation.method = .post ∧ (navigation.redirects.take i).all (·.keepsMethod) = true) := by
  intro i h
  rw [navigate, follow_at _ _ _ _ _ i h, request]
  cases (navigation.redirects.take i).all (·.keepsMethod) <;> simp

theorem in_jar_order (jar : List Cookie) (navigation : Navigation) :
    ∀ i ≤ navigation.redirects.length, (navigate jar navigation)[i]!.cookies.Sublist (List.range jar.length) := by
  intro i h
  rw [navigate, follow_at _ _ _ _ _ i h]
  exact List.filter_sublist

theorem sent_iff (jar : List Cookie) (navigation : Navigation) :
    ∀ i ≤ navigation.redirects.length, ∀ j < jar.length,
      let r := (navigate jar navigation)[i]!
      j ∈ r.cookies ↔ inScope jar[j]! (navigation.target i) = true ∧
        (sameSite navigation.start (navigation.target i) = true ∨ mayCross jar[j]! r.method = true) := by
  intro i h j lt
  rw [navigate, follow_at _ _ _ _ _ i h]
  simp only [request, List.mem_filter, List.mem_range, lt, true_and, Bool.and_eq_true, Bool.or_eq_true,
    Navigation.target]

/-- Site "a" posts to site "b", which redirects the request back, and the Strict cookie goes with it. -/
theorem insecure : ∃ (jar : List Cookie) (navigation : Navigation), Pre jar navigation ∧
    ¬ ∀ i ≤ navigation.redirects.length, unforged jar (navigation.visited i) (navigate jar navigation)[i]! = true :=
  ⟨[⟨none, ['a'], true, .strict⟩], ⟨some ⟨true, [], ['a']⟩, .post, ⟨true, [], ['b']⟩, [⟨⟨true, [], ['a']⟩, true⟩]⟩,
    by unfold Pre; decide⟩

/-! ## Postcondition and correctness -/

structure Post (jar : List Cookie) (navigation : Navigation) (result : List Request) : Prop where
  one_request_per_hop : result.length = navigation.redirects.length + 1
  post_while_kept : ∀ i ≤ navigation.redirects.length, (result[i]!.method = .post ↔
    navigation.method = .post ∧ (navigation.redirects.take i).all (·.keepsMethod) = true)
  in_jar_order : ∀ i ≤ navigation.redirects.length, result[i]!.cookies.Sublist (List.range jar.length)
  sent_iff : ∀ i ≤ navigation.redirects.length, ∀ j < jar.length,
    let r := result[i]!
    j ∈ r.cookies ↔ inScope jar[j]! (navigation.target i) = true ∧
      (sameSite navigation.start (navigation.target i) = true ∨ mayCross jar[j]! r.method = true)

theorem correct (jar : List Cookie) (navigation : Navigation) (_ : Pre jar navigation) :
    Post jar navigation (navigate jar navigation) :=
  ⟨one_request_per_hop jar navigation, post_while_kept jar navigation, in_jar_order jar navigation,
    sent_iff jar navigation⟩

private theorem same_request {n : Nat} {a b : Request} (method : a.method = b.method)
    (p : a.cookies.Sublist (List.range n)) (q : b.cookies.Sublist (List.range n))
    (h : ∀ j < n, j ∈ a.cookies ↔ j ∈ b.cookies) : a = b := by
  have members (j) : j ∈ a.cookies ↔ j ∈ b.cookies :=
    ⟨fun m => (h j (List.mem_range.1 (p.subset m))).1 m, fun m => (h j (List.mem_range.1 (q.subset m))).2 m⟩
  have cookies := List.Perm.eq_of_pairwise (fun _ _ _ _ _ _ => by omega) (List.pairwise_lt_range.sublist p)
    (List.pairwise_lt_range.sublist q)
    ((List.perm_ext_iff_of_nodup (List.nodup_range.sublist p) (List.nodup_range.sublist q)).2 members)
  cases a; cases b
  congr

theorem unique (jar : List Cookie) (navigation : Navigation) (result : List Request) (valid : Pre jar navigation)
    (h : Post jar navigation result) : result = navigate jar navigation := by
  have k := correct jar navigation valid
  generalize navigate jar navigation = other at k
  refine List.ext_getElem (h.one_request_per_hop.trans k.one_request_per_hop.symm) fun i p q => ?_
  have hop : i ≤ navigation.redirects.length := by have := h.one_request_per_hop; omega
  rw [← getElem!_pos result i p, ← getElem!_pos other i q]
  have same (a b : Method) (e : a = .post ↔ b = .post) : a = b := by cases a <;> cases b <;> simp at e ⊢
  have method := same _ _ ((h.post_while_kept i hop).trans (k.post_while_kept i hop).symm)
  refine same_request method (h.in_jar_order i hop) (k.in_jar_order i hop) fun j lt => ?_
  exact (h.sent_iff i hop j lt).trans (method ▸ (k.sent_iff i hop j lt).symm)

/-! ## Imperative version -/

def navigateImp (jar : List Cookie) (navigation : Navigation) : List Request := Id.run do
  let mut method := navigation.method
  let mut same := sameSite navigation.start navigation.url
  let mut requests := [request jar method navigation.url same]
  for r in navigation.redirects do
    method := if r.keepsMethod then method else .get
    same := sameSite navigation.start r.url
    requests := requests ++ [request jar method r.url same]
  return requests

#guard navigateImp [⟨none, ['a'], true, .strict⟩] ⟨none, .post, ⟨true, [], ['a']⟩, [⟨⟨true, [], ['b']⟩, false⟩]⟩ =
  [⟨.post, [0]⟩, ⟨.get, []⟩]

theorem imp_eq (jar : List Cookie) (navigation : Navigation) :
    navigateImp jar navigation = navigate jar navigation := by
  rw [navigate, ← List.singleton_append]
  simp only [navigateImp]
  generalize [request jar navigation.method navigation.url _] = requests
  generalize navigation.method = method
  generalize sameSite navigation.start navigation.url = same
  induction navigation.redirects generalizing requests method same with
  | nil => simp [follow]
  | cons r rest ih =>
    rw [follow, List.append_cons, ← ih _ _ (sameSite navigation.start r.url), List.forIn_cons, pure_bind]

end SameSiteChain
