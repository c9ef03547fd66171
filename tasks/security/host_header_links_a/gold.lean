-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace HostHeaderLinks

/-! ## Implementation -/

abbrev Text := List Char

structure Site where
  names : List Text
  tls : Bool
  accounts : Bool
  deriving Inhabited

structure Request where
  target : Option Text
  hostHeaders : List Text

structure Reply where
  malformed : Bool
  site : Option Nat
  link : Option Text
  deriving DecidableEq

def wellFormed (authority : Text) : Bool :=
  !(authority.takeWhile (· != ':')).isEmpty && ((authority.dropWhile (· != ':')).drop 1).all Char.isDigit

def hostName (authority : Text) : Text := (authority.takeWhile (· != ':')).map Char.toLower

def Request.host (r : Request) : Text := r.hostHeaders.headD []

def Request.authority (r : Request) : Text := r.target.getD r.host

def Request.valid (r : Request) : Bool := r.hostHeaders.length == 1 && wellFormed r.host && wellFormed r.authority

def resetLink (site : Site) (name token : Text) : Text :=
  (if site.tls then "https://".toList else "http://".toList) ++ name ++ "/reset/".toList ++ token

def firstWith (sites : List Site) (name : Text) : Option Nat :=
  (List.range sites.length).find? fun i => name ∈ sites[i]!.names

def handleReset (sites : List Site) (request : Request) (token : Text) : Reply :=
  let site := if request.valid then firstWith sites (hostName request.authority) else none
  ⟨!request.valid, site,
    (site.filter (sites[·]!.accounts)).map fun i => resetLink sites[i]! (hostName request.host) token⟩

/-! ## Tests -/

#guard handleReset [⟨[['a']], true, true⟩] ⟨none, ["A:80".toList]⟩ ['t'] =
  ⟨false, some 0, some "https://a/reset/t".toList⟩
#guard handleReset [⟨[['a']], true, true⟩] ⟨some ['d'], [['a']]⟩ ['t'] = ⟨false, none, none⟩

/-! ## Precondition -/

def Pre (_sites : List Site) (_request : Request) (_token : Text) : Prop := True

/-! ## Properties -/

private theorem chosen {sites name i} {ok : Bool} : (if ok then firstWith sites name else none) = some i ↔
    ok = true ∧ i < sites.length ∧ name ∈ sites[i]!.names ∧ ∀ j < i, name ∉ sites[j]!.names := by
  cases ok
  · simp
  · simp only [if_true, firstWith, List.find?_range_eq_some, List.mem_range, decide_eq_true_eq,
      Bool.not_eq_true', decide_eq_false_iff_not, true_and]
    exact and_left_comm

private theorem unchosen {sites name} {ok : Bool} : (if ok then firstWith sites name else none) = none ↔
    ok = false ∨ ∀ i < sites.length, name ∉ sites[i]!.names := by
  cases ok
  · simp
  · simp only [if_true, firstWith, List.find?_range_eq_none, Bool.not_eq_true', decide_eq_false_iff_not,
      Bool.true_eq_false, false_or]

/-- The links that the sites at these positions may send. -/
def ownLinks (sites : List Site) (positions : List Nat) (token : Text) : List Text :=
  positions.flatMap fun i => sites[i]!.names.map (resetLink sites[i]! · token)

/-- The target names the site, and the link goes to the other name in the Host header. -/
theorem insecure : ∃ (sites : List Site) (request : Request) (token : Text), Pre sites request token ∧
    ¬ ∀ link ∈ (handleReset sites request token).link,
      link ∈ ownLinks sites (handleReset sites request token).site.toList token :=
  ⟨[⟨[['a']], true, true⟩], ⟨some ['a'], [['e']]⟩, ['t'], trivial, by decide⟩

theorem origin_form_links_stay_on_the_site (sites : List Site) (request : Request) (token : Text) :
    request.target = none → ∀ link ∈ (handleReset sites request token).link,
      link ∈ ownLinks sites (handleReset sites request token).site.toList token := by
  intro path
  intro link m
  obtain ⟨i, kept, rfl⟩ := Option.map_eq_some_iff.1 m
  have picked := (Option.filter_eq_some_iff.1 kept).1
  exact List.mem_flatMap.2 ⟨i, Option.mem_toList.2 picked, List.mem_map.2 ⟨_, (chosen.1 picked).2.2.1, 
    by simp only [Request.authority, path, Option.getD_none]⟩⟩

theorem malformed_iff (sites : List Site) (request : Request) (token : Text) :
    (handleReset sites request token).malformed = true ↔
      ¬ (request.hostHeaders.length = 1 ∧ ∀ a ∈ request.hostHeaders ++ request.target.toList, wellFormed a = true) := by
  rcases request with ⟨_ | target, _ | ⟨host, _ | _⟩⟩ <;>
    simp [handleReset, Request.valid, Request.host, Request.authority] <;> grind

theorem site_is_the_first_with_the_name (sites : List Site) (request : Request) (token : Text) :
    ∀ i ∈ (handleReset sites request token).site, i < sites.length ∧
      hostName request.authority ∈ sites[i]!.names ∧ ∀ j < i, hostName request.authority ∉ sites[j]!.names :=
  fun _ m => (chosen.1 m).2

theorem no_site_iff (sites : List Site) (request : Request) (token : Text) :
    (handleReset sites request token).site = none ↔
      (handleReset sites request token).malformed = true ∨
        ∀ i < sites.length, hostName request.authority ∉ sites[i]!.names := by
  simp only [handleReset, unchosen, Bool.not_eq_true']

theorem link_has_the_name_in_the_header (sites : List Site) (request : Request) (token : Text) :
    (handleReset sites request token).link =
      ((handleReset sites request token).site.filter (sites[·]!.accounts)).map fun i =>
        resetLink sites[i]! (hostName request.host) token := rfl

/-! ## Postcondition and correctness -/

structure Post (sites : List Site) (request : Request) (token : Text) (result : Reply) : Prop where
  origin_form_links_stay_on_the_site :
    request.target = none → ∀ link ∈ result.link,
      link ∈ ownLinks sites result.site.toList token
  malformed_iff :
    result.malformed = true ↔
      ¬ (request.hostHeaders.length = 1 ∧ ∀ a ∈ request.hostHeaders ++ request.target.toList, wellFormed a = true)
  site_is_the_first_with_the_name :
    ∀ i ∈ result.site, i < sites.length ∧
      hostName request.authority ∈ sites[i]!.names ∧ ∀ j < i, hostName request.authority ∉ sites[j]!.names
  no_site_iff :
    result.site = none ↔
      result.malformed = true ∨
        ∀ i < sites.length, hostName request.authority ∉ sites[i]!.names
  link_has_the_name_in_the_header :
    result.link =
      (result.site.filter (sites[·]!.accounts)).map fun i =>
        resetLink sites[i]! (hostName request.host) token

theorem correct (sites : List Site) (request : Request) (token : Text) (_ : Pre sites request token) :
    Post sites request token (handleReset sites request token) :=
  ⟨origin_form_links_stay_on_the_site sites request token,
    malformed_iff sites request token,
    site_is_the_first_with_the_name sites request token,
    no_site_iff sites request token,
    link_has_the_name_in_the_header sites request token⟩

theorem unique (sites : List Site) (request : Request) (token : Text) (result : Reply)
    (valid : Pre sites request token) (h : Post sites request token result) :
    result = handleReset sites request token := by
  have k := correct sites request token valid
  generalize handleReset sites request token = other at k
  obtain ⟨m, s, l⟩ := result
  obtain ⟨m', s', l'⟩ := other
  obtain ⟨-, a, b, c, d⟩ := h
  obtain ⟨-, a', b', c', d'⟩ := k
  dsimp only at a b c d a' b' c' d'
  obtain rfl : m = m' := Bool.eq_iff_iff.2 (a.trans a'.symm)
  have same : s = s' := by
    have absent := c.trans c'.symm
    rcases s with _ | i
    · exact (absent.1 rfl).symm
    rcases s' with _ | j
    · exact absent.2 rfl
    exact congrArg some (Nat.le_antisymm (Nat.le_of_not_lt fun lt => (b i rfl).2.2 j lt (b' j rfl).2.1)
      (Nat.le_of_not_lt fun lt => (b' j rfl).2.2 i lt (b i rfl).2.1))
  rw [d, d', same]

/-! ## Imperative version -/

def handleResetImp (sites : List Site) (request : Request) (token : Text) : Reply := Id.run do
  if !request.valid then return ⟨true, none, none⟩
  let site := firstWith sites (hostName request.authority)
  return ⟨false, site,
    (site.filter (sites[·]!.accounts)).map fun i => resetLink sites[i]! (hostName request.host) token⟩

#guard handleResetImp [] ⟨none, []⟩ [] = ⟨true, none, none⟩

theorem imp_eq (sites : List Site) (request : Request) (token : Text) :
    handleResetImp sites request token = handleReset sites request token := by
  unfold handleResetImp handleReset
  cases request.valid <;> rfl

end HostHeaderLinks
