-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RedirectCredentials

/-! ## Implementation -/

inductive Scheme | http | https
  deriving DecidableEq, Inhabited

inductive Method | get | head | post | put
  deriving DecidableEq, Inhabited

inductive Header | accept | authorization | contentType | cookie
  deriving DecidableEq

structure Site where
  scheme : Scheme
  host : List Char
  port : Option Int
  deriving DecidableEq, Inhabited

structure Request where
  method : Method
  site : Site
  path : List Char
  headers : List Header
  deriving DecidableEq, Inhabited

structure Response where
  status : Int
  site : Option Site
  path : List Char

def Site.endpoint (s : Site) : List Char × Int := (s.host, s.port.getD (if s.scheme = .https then 443 else 80))

def Site.origin (s : Site) : Scheme × List Char × Int := (s.scheme, s.endpoint)

def Header.isCredential (h : Header) : Bool := h = .authorization ∨ h = .cookie

def Response.isRedirect (x : Response) : Bool := x.status ∈ [301, 302, 303, 307, 308]

def Response.makesGet (x : Response) : Method → Bool
  | .post => x.status ∈ [301, 302, 303]
  | .put => x.status = 303
  | _ => false

def redirected (r : Request) (x : Response) : Request where
  method := if x.makesGet r.method then .get else r.method
  site := x.site.getD r.site
  path := x.path
  headers := r.headers.filter fun h =>
    (!h.isCredential || (x.site.getD r.site).origin = r.site.origin) && (h != .contentType || !x.makesGet r.method)

def send (sent : List Request) (x : Response) : List Request := sent ++ [redirected (sent.getLastD default) x]

def followRedirects (first : Request) (responses : List Response) : List Request :=
  ((responses.takeWhile (·.isRedirect)).take 4).foldl send [first]

/-! ## Tests -/

#guard (followRedirects ⟨.post, ⟨.https, ['a'], none⟩, [], [.cookie, .contentType, .accept]⟩
    [⟨302, some ⟨.https, ['a'], some 443⟩, []⟩, ⟨307, some ⟨.https, ['b'], none⟩, []⟩, ⟨200, none, []⟩]).map
      (·.headers) = [[.cookie, .contentType, .accept], [.cookie, .accept], [.accept]]
#guard (followRedirects default (List.replicate 6 ⟨303, none, []⟩)).length = 5

/-! ## Precondition -/

def Pre (_first : Request) (_responses : List Response) : Prop := True

/-! ## Properties -/

/-- None of these responses names another origin. -/
def staysAt (home : Site) (xs : List Response) : Bool := xs.all fun x => (x.site.getD home).origin = home.origin

/-- The last site that these responses name. -/
def lastSite (home : Site) (xs : List Response) : Site := (xs.filterMap (·.site)).getLast?.getD home

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem sent_eq (r : Request) (xs : List Response) :
    xs.foldl send [r] = (List.range (xs.length + 1)).map fun i => (xs.take i).foldl redirected r := by
  induction xs using snoc_induction with
  | nil => rfl
  | snoc xs x ih =>
    rw [List.foldl_append, List.foldl_cons, List.foldl_nil, ih, send, List.range_succ (n := (xs ++ [x]).length),
      List.map_append]
    congr 1
    · rw [List.length_append, List.length_singleton]
      exact List.map_congr_left fun i h => by
        rw [List.take_append_of_le_length (Nat.le_of_lt_succ (List.mem_range.1 h))]
    · simp [List.range_succ, List.take_of_length_le]

private theorem sent_at {r : Request} {xs ys : List Response} (h : xs <+: ys) {i}
    (lt : i < (xs.foldl send [r]).length) : (xs.foldl send [r])[i]! = (ys.take i).foldl redirected r := by
  obtain ⟨rest, rfl⟩ := h
  simp only [sent_eq, List.length_map, List.length_range] at lt ⊢
  simp [lt, List.take_append_of_le_length (Nat.le_of_lt_succ lt)]

private theorem followed (xs : List Response) : (xs.takeWhile (·.isRedirect)).take 4 <+: xs :=
  (List.take_prefix ..).trans (List.takeWhile_prefix _)

private theorem site_after (r : Request) (xs : List Response) :
    (xs.foldl redirected r).site = lastSite r.site xs := by
  induction xs using snoc_induction with
  | nil => rfl
  | snoc xs x ih => cases e : x.site <;> simp [redirected, lastSite, ih, e]

private theorem path_after (r : Request) (xs : List Response) :
    (xs.foldl redirected r).path = (xs.getLast?.map (·.path)).getD r.path := by
  induction xs using snoc_induction <;> simp [redirected]

private theorem method_after (r : Request) (xs : List Response) :
    (xs.foldl redirected r).method = if xs.any (·.makesGet r.method) then .get else r.method := by
  induction xs using snoc_induction with
  | nil => rfl
  | snoc xs x ih =>
    simp only [List.foldl_append, List.foldl_cons, List.foldl_nil, redirected, ih, List.any_append]
    cases xs.any (·.makesGet r.method) <;> simp

private theorem stays_snoc (home xs x) :
    staysAt home (xs ++ [x]) = (staysAt home xs && (x.site.getD home).origin = home.origin) := by
  simp [staysAt]

private theorem still_home (r : Request) (xs : List Response) (h : staysAt r.site xs) :
    (xs.foldl redirected r).site.origin = r.site.origin := by
  induction xs using snoc_induction with
  | nil => rfl
  | snoc xs x ih =>
    simp only [stays_snoc, Bool.and_eq_true, decide_eq_true_eq] at h
    cases e : x.site with
    | none => simpa [redirected, e] using ih h.1
    | some s => simpa [redirected, e] using h.2

private theorem headers_after (r : Request) (xs : List Response) :
    (xs.foldl redirected r).headers = r.headers.filter fun h =>
      (!h.isCredential || staysAt r.site xs) && (h != .contentType || !xs.any (·.makesGet r.method)) := by
  induction xs using snoc_induction with
  | nil => exact (List.filter_eq_self.2 (by simp [staysAt])).symm
  | snoc xs x ih =>
    have home := still_home r xs
    have method := method_after r xs
    rw [List.foldl_append, List.foldl_cons, List.foldl_nil, stays_snoc, List.any_append]
    generalize xs.foldl redirected r = q, staysAt r.site xs = stays, xs.any (·.makesGet r.method) = made at *
    simp only [redirected, ih, List.filter_filter]
    refine List.filter_congr fun h _ => ?_
    have origin : (stays && (x.site.getD r.site).origin = r.site.origin) =
        (stays && (x.site.getD q.site).origin = q.site.origin) := by
      cases stays
      · rfl
      · cases x.site <;> simp [home rfl]
    rw [origin, method]
    cases h.isCredential <;> cases h != .contentType <;> cases made <;> cases stays <;>
      simp [show x.makesGet .get = false from rfl]

theorem credentials_stay_home (first : Request) (responses : List Response) :
    ∀ r ∈ followRedirects first responses, r.headers.any (·.isCredential) → r.site.origin = first.site.origin := by
  simp only [followRedirects, sent_eq, List.forall_mem_map]
  intro i _ carries
  obtain ⟨h, m, secret⟩ := List.any_eq_true.1 carries
  rw [headers_after, List.mem_filter, Bool.and_eq_true, secret] at m
  exact still_home _ _ m.2.1

theorem follows_up_to_four (first : Request) (responses : List Response) :
    (followRedirects first responses).length = min 4 (responses.takeWhile (·.isRedirect)).length + 1 := by
  simp [followRedirects, sent_eq]

theorem goes_to_last_site_named (first : Request) (responses : List Response) :
    ∀ i < (followRedirects first responses).length,
      (followRedirects first responses)[i]!.site = lastSite first.site (responses.take i) := by
  intro i h
  rw [followRedirects, sent_at (followed _) h, site_after]

theorem asks_for_last_path (first : Request) (responses : List Response) :
    ∀ i < (followRedirects first responses).length,
      (followRedirects first responses)[i]!.path = ((responses.take i).getLast?.map (·.path)).getD first.path := by
  intro i h
  rw [followRedirects, sent_at (followed _) h, path_after]

theorem method_stays_until_made_get (first : Request) (responses : List Response) :
    ∀ i < (followRedirects first responses).length, (followRedirects first responses)[i]!.method =
      if (responses.take i).any (·.makesGet first.method) then .get else first.method := by
  intro i h
  rw [followRedirects, sent_at (followed _) h, method_after]

/-- Credentials last until the first origin is left, and the content type until the method changes. -/
theorem headers_last_while_they_apply (first : Request) (responses : List Response) :
    ∀ i < (followRedirects first responses).length, (followRedirects first responses)[i]!.headers =
      first.headers.filter fun h => (!h.isCredential || staysAt first.site (responses.take i)) &&
        (h != .contentType || !(responses.take i).any (·.makesGet first.method)) := by
  intro i h
  rw [followRedirects, sent_at (followed _) h, headers_after]

/-! ## Postcondition and correctness -/

structure Post (first : Request) (responses : List Response) (result : List Request) : Prop where
  credentials_stay_home : ∀ r ∈ result, r.headers.any (·.isCredential) → r.site.origin = first.site.origin
  follows_up_to_four : result.length = min 4 (responses.takeWhile (·.isRedirect)).length + 1
  goes_to_last_site_named : ∀ i < result.length, result[i]!.site = lastSite first.site (responses.take i)
  asks_for_last_path : ∀ i < result.length,
    result[i]!.path = ((responses.take i).getLast?.map (·.path)).getD first.path
  method_stays_until_made_get : ∀ i < result.length, result[i]!.method =
    if (responses.take i).any (·.makesGet first.method) then .get else first.method
  headers_last_while_they_apply : ∀ i < result.length, result[i]!.headers =
    first.headers.filter fun h => (!h.isCredential || staysAt first.site (responses.take i)) &&
      (h != .contentType || !(responses.take i).any (·.makesGet first.method))

theorem correct (first : Request) (responses : List Response) (_ : Pre first responses) :
    Post first responses (followRedirects first responses) :=
  ⟨credentials_stay_home first responses, follows_up_to_four first responses,
    goes_to_last_site_named first responses, asks_for_last_path first responses,
    method_stays_until_made_get first responses, headers_last_while_they_apply first responses⟩

theorem unique (first : Request) (responses : List Response) (result : List Request) (pre : Pre first responses)
    (h : Post first responses result) : result = followRedirects first responses := by
  have c := correct first responses pre
  generalize followRedirects first responses = other at c
  refine List.ext_getElem (h.follows_up_to_four.trans c.follows_up_to_four.symm) fun i p q => ?_
  rw [← getElem!_pos result i p, ← getElem!_pos other i q]
  show Request.mk result[i]!.method result[i]!.site result[i]!.path result[i]!.headers =
    ⟨other[i]!.method, other[i]!.site, other[i]!.path, other[i]!.headers⟩
  rw [h.method_stays_until_made_get i p, c.method_stays_until_made_get i q, h.goes_to_last_site_named i p,
    c.goes_to_last_site_named i q, h.asks_for_last_path i p, c.asks_for_last_path i q,
    h.headers_last_while_they_apply i p, c.headers_last_while_they_apply i q]

/-! ## Imperative version -/

def followRedirectsImp (first : Request) (responses : List Response) : List Request := Id.run do
  let mut sent := [first]
  for response in (responses.takeWhile (·.isRedirect)).take 4 do
    sent := send sent response
  return sent

#guard (followRedirectsImp default [⟨301, none, ['x']⟩, ⟨404, none, []⟩]).map (·.path) = [[], ['x']]

theorem imp_eq (first : Request) (responses : List Response) :
    followRedirectsImp first responses = followRedirects first responses := by
  simp [followRedirectsImp, followRedirects]

end RedirectCredentials
