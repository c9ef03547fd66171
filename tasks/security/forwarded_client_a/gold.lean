-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ForwardedClient

/-! ## Implementation -/

structure Network where
  base : Nat
  bits : Nat

structure Origin where
  client : Nat
  via : List Nat
  internal : Bool
  deriving DecidableEq

def octet (text : List Char) : Option Nat :=
  if text = [] ∨ 3 < text.length ∨ (1 < text.length ∧ text.head? = some '0') ∨ !text.all Char.isDigit then none
  else (some (text.foldl (fun n c => n * 10 + (c.toNat - 48)) 0)).filter (· ≤ 255)

def address (entry : List Char) : Option Nat :=
  match (((entry.dropWhile (· == ' ')).takeWhile (· != ':')).splitOn '.').map octet with
  | [some a, some b, some c, some d] => some (((a * 256 + b) * 256 + c) * 256 + d)
  | _ => none

def isTrusted (proxies : List Network) (a : Nat) : Bool :=
  proxies.any fun n => a >>> (32 - n.bits) == n.base >>> (32 - n.bits)

/-- The entries of the header from the right, with `none` for one that is no address. -/
def hops (header : List Char) : List (Option Nat) := (header.splitOn ',').reverse.map address

def walk (trusted : Nat → Bool) (client : Nat) (via : List Nat) : List (Option Nat) → Origin
  | [] => ⟨client, via, trusted client⟩
  | none :: _ => ⟨client, via, trusted client⟩
  | some next :: rest => if trusted client then walk trusted next (via ++ [client]) rest else ⟨client, via, false⟩

def findClient (peer : Nat) (header : List Char) (proxies : List Network) : Origin :=
  walk (isTrusted proxies) peer [] (hops header)

/-! ## Tests -/

#guard findClient 1 "9.9.9.9, 0.0.1.0:80, 0.0.0.2".toList [⟨0, 24⟩] = ⟨256, [1, 2], false⟩
#guard findClient 1 "1.2.3.04".toList [⟨0, 0⟩] = ⟨1, [], true⟩

/-! ## Precondition -/

def Pre (_peer : Nat) (_header : List Char) (proxies : List Network) : Prop :=
  ∀ n ∈ proxies, n.bits ≤ 32

/-! ## Properties -/

/-- The way that the request claims to have come, nearest first. -/
def claims (peer : Nat) (header : List Char) : List (Option Nat) := some peer :: hops header

private theorem walk_spec (trusted client via rest) :
    let r := walk trusted client via rest
    r.internal = trusted r.client ∧ (∀ a ∈ r.via, a ∈ via ∨ trusted a = true) ∧
    ∃ used, r.via ++ [r.client] = via ++ client :: used ∧ used.map some <+: rest ∧
      (trusted r.client = true → rest[used.length]?.join = none) := by
  induction rest generalizing client via with
  | nil => simp +contextual [walk]
  | cons hop rest ih =>
    cases hop with
    | none => exact ⟨rfl, fun _ => .inl, [], by simp [walk]⟩
    | some next =>
      simp only [walk]
      split
      · obtain ⟨flag, passed, used, route, run, stop⟩ := ih next (via ++ [client])
        exact ⟨flag, by grind, next :: used, by simpa using route, by simpa using run, by simpa using stop⟩
      · next h => exact ⟨by simpa using h, fun _ => .inl, [], by simp [h]⟩

theorem route_is_unbroken (peer : Nat) (header : List Char) (proxies : List Network) :
    let r := findClient peer header proxies
    (r.via ++ [r.client]).map some <+: claims peer header := by
  obtain ⟨_, _, used, route, run, _⟩ := walk_spec (isTrusted proxies) peer [] (hops header)
  simp only [findClient, route]
  simpa [claims] using run

theorem only_proxies_are_believed (peer : Nat) (header : List Char) (proxies : List Network) :
    (findClient peer header proxies).via.all (isTrusted proxies) = true := by
  simpa [findClient] using (walk_spec (isTrusted proxies) peer [] (hops header)).2.1

theorem proxy_is_client_only_at_the_end (peer : Nat) (header : List Char) (proxies : List Network) :
    let r := findClient peer header proxies
    isTrusted proxies r.client = true → (claims peer header)[r.via.length + 1]?.join = none := by
  obtain ⟨_, _, used, route, _, stop⟩ := walk_spec (isTrusted proxies) peer [] (hops header)
  have count : (findClient peer header proxies).via.length = used.length := by
    simpa [findClient] using congrArg List.length route
  simp only [count]
  exact stop

theorem internal_iff_trusted (peer : Nat) (header : List Char) (proxies : List Network) :
    (findClient peer header proxies).internal = isTrusted proxies (findClient peer header proxies).client :=
  (walk_spec ..).1

/-! ## Postcondition and correctness -/

structure Post (peer : Nat) (header : List Char) (proxies : List Network) (result : Origin) : Prop where
  route_is_unbroken : (result.via ++ [result.client]).map some <+: claims peer header
  only_proxies_are_believed : result.via.all (isTrusted proxies) = true
  proxy_is_client_only_at_the_end :
    isTrusted proxies result.client = true → (claims peer header)[result.via.length + 1]?.join = none
  internal_iff_trusted : result.internal = isTrusted proxies result.client

theorem correct (peer : Nat) (header : List Char) (proxies : List Network) (_ : Pre peer header proxies) :
    Post peer header proxies (findClient peer header proxies) :=
  ⟨route_is_unbroken peer header proxies, only_proxies_are_believed peer header proxies,
    proxy_is_client_only_at_the_end peer header proxies, internal_iff_trusted peer header proxies⟩

private theorem not_shorter {peer header proxies x y} (h : Post peer header proxies x)
    (k : Post peer header proxies y) : y.via.length ≤ x.via.length := by
  refine Nat.le_of_not_lt fun less => ?_
  have p := List.prefix_iff_getElem?.1 h.route_is_unbroken x.via.length (by simp)
  have q := List.prefix_iff_getElem?.1 k.route_is_unbroken
  have same : y.via[x.via.length] = x.client := by
    simpa [less] using (q x.via.length (by simp; omega)).symm.trans p
  have stop := h.proxy_is_client_only_at_the_end
    (same ▸ List.all_eq_true.1 k.only_proxies_are_believed _ (List.getElem_mem less))
  rw [q (x.via.length + 1) (by simpa using less), List.getElem_map] at stop
  cases stop

theorem unique (peer : Nat) (header : List Char) (proxies : List Network) (result : Origin)
    (valid : Pre peer header proxies) (h : Post peer header proxies result) :
    result = findClient peer header proxies := by
  have k := correct peer header proxies valid
  generalize findClient peer header proxies = other at k
  have count := Nat.le_antisymm (not_shorter k h) (not_shorter h k)
  have same := (List.prefix_of_prefix_length_le h.route_is_unbroken k.route_is_unbroken
    (by simp [count])).eq_of_length (by simp [count])
  have ⟨via, client⟩ := List.append_inj ((List.map_inj_right fun _ _ => Option.some.inj).1 same) count
  have := h.internal_iff_trusted
  have := k.internal_iff_trusted
  cases result; cases other
  grind

/-! ## Imperative version -/

def findClientImp (peer : Nat) (header : List Char) (proxies : List Network) : Origin := Id.run do
  let mut client := peer
  let mut via : List Nat := []
  for hop in hops header do
    if !isTrusted proxies client then break
    match hop with
    | none => break
    | some next =>
      via := via.concat client
      client := next
  return ⟨client, via, isTrusted proxies client⟩

#guard findClientImp 1 "0.0.1.0".toList [⟨0, 24⟩] = ⟨256, [1], false⟩

theorem imp_eq (peer : Nat) (header : List Char) (proxies : List Network) :
    findClientImp peer header proxies = findClient peer header proxies := by
  simp only [findClientImp, findClient]
  generalize ([] : List Nat) = via
  induction hops header generalizing peer via with
  | nil => rfl
  | cons hop rest ih => cases hop <;> cases h : isTrusted proxies peer <;> simp [walk, h, ← ih]

end ForwardedClient
