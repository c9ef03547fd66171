-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace StrictTransport

/-! ## Implementation -/

structure Policy where
  expires : Int
  includeSubdomains : Bool
  deriving DecidableEq

structure Route where
  tls : Bool
  port : Int
  deriving DecidableEq

inductive Call where
  | observe (host : List Char) (secure : Bool) (maxAge : Int) (includeSubdomains : Bool) (now : Int)
  | sweep (now : Int)
  | policy (host : List Char)
  | route (host : List Char) (port now : Int)

structure Created

/-- An object is known by the calls made so far. -/
structure TransportStore where
  created : Created
  calls : List Call

def TransportStore.after (x : TransportStore) (call : Call) : TransportStore :=
  { x with calls := x.calls ++ [call] }

def isAddress (host : List Char) : Bool := host.all fun c => c.isDigit || c == '.'

def step (name : List Char) (held : Option Policy) : Call → Option Policy
  | .observe host secure maxAge includeSubdomains now =>
    if name = host ∧ secure ∧ isAddress host = false ∧ 0 ≤ maxAge then
      if maxAge = 0 then none else some ⟨now + min maxAge 60, includeSubdomains⟩
    else held
  | .sweep now => held.filter (now < ·.expires)
  | _ => held

def stored (s : TransportStore) (name : List Char) : Option Policy := s.calls.foldl (step name) none

/-- Whether `p`, stored for `host.drop n`, covers `host`. -/
def covers (host : List Char) (n : Nat) (p : Policy) : Bool :=
  n == 0 || p.includeSubdomains && host[n - 1]? == some '.'

def demandsTls (s : TransportStore) (host : List Char) (now : Int) : Bool :=
  (List.range (host.length + 1)).any fun n =>
    (stored s (host.drop n)).any fun p => covers host n p && now < p.expires

def TransportStore.policy (s : TransportStore) (host : List Char) : Option Policy := stored s host

def TransportStore.route (s : TransportStore) (host : List Char) (port now : Int) : Route :=
  ⟨demandsTls s host now, if demandsTls s host now ∧ port = 80 then 443 else port⟩

/-! ## Tests -/

#guard TransportStore.route ⟨⟨⟩, [.observe ['b'] true 10 true 0]⟩ "a.b".toList 80 9 = ⟨true, 443⟩
#guard TransportStore.route ⟨⟨⟩, [.observe ['b'] true 10 true 0]⟩ "ab".toList 80 9 = ⟨false, 80⟩
#guard TransportStore.policy ⟨⟨⟩, [.observe ['a'] true 99 false 1, .sweep 60]⟩ ['a'] = some ⟨61, false⟩

/-! ## Properties -/

private theorem history_induction {P : TransportStore → Prop} (start : ∀ created, P ⟨created, []⟩)
    (next : ∀ x call, P x → P (x.after call)) (x : TransportStore) : P x := by
  obtain ⟨created, calls⟩ := x
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start created
  | cons call calls ih => simpa [TransportStore.after] using next _ call ih

private theorem stored_after (s : TransportStore) (call : Call) (name : List Char) :
    stored (s.after call) name = step name (stored s name) call := by
  simp [stored, TransportStore.after]

/-- Whether the call is a header that `name` sent over TLS, and that asks for at least `p`. -/
def Call.asksFor (name : List Char) (p : Policy) : Call → Bool
  | .observe host secure maxAge includeSubdomains now =>
    host == name && secure && includeSubdomains == p.includeSubdomains && p.expires ≤ now + maxAge
  | _ => false

theorem tls_iff_covered (s : TransportStore) (host : List Char) (port now : Int) :
    (TransportStore.route s host port now).tls = true ↔ ∃ n < host.length + 1,
      (TransportStore.policy s (host.drop n)).any (fun p => covers host n p && now < p.expires) = true := by
  simp only [TransportStore.route, TransportStore.policy, demandsTls, List.any_eq_true, List.mem_range]

theorem only_the_default_port_moves (s : TransportStore) (host : List Char) (port now : Int) :
    (TransportStore.route s host port now).port =
      if (TransportStore.route s host port now).tls ∧ port = 80 then 443 else port := rfl

theorem policies_were_asked_for (s : TransportStore) (host : List Char) :
    (TransportStore.policy s host).all (fun p => s.calls.any (·.asksFor host p)) = true := by
  simp only [TransportStore.policy, Option.all_eq_true]
  induction s using history_induction with
  | start => simp [stored]
  | next s call ih =>
    intro p held
    rw [stored_after] at held
    have : stored s host = some p ∨ call.asksFor host p := by
      cases call <;> grind [step, Call.asksFor, Option.filter_eq_some_iff]
    rcases this with old | new
    · simp only [TransportStore.after, List.any_append, ih p old, Bool.true_or]
    · simp [TransportStore.after, new]

theorem header_replaces_own_policy (s : TransportStore) (host name : List Char) (secure sub : Bool)
    (maxAge now : Int) :
    TransportStore.policy (s.after (.observe host secure maxAge sub now)) name =
      if name = host ∧ secure ∧ isAddress host = false ∧ 0 ≤ maxAge then
        if maxAge = 0 then none else some ⟨now + min maxAge 60, sub⟩
      else TransportStore.policy s name :=
  stored_after ..

theorem sweep_keeps_the_live (s : TransportStore) (host : List Char) (now : Int) :
    TransportStore.policy (s.after (.sweep now)) host = (TransportStore.policy s host).filter (now < ·.expires) :=
  stored_after ..

theorem looking_changes_nothing (s : TransportStore) (host name : List Char) (port now : Int) :
    TransportStore.policy (s.after (.policy host)) name = TransportStore.policy s name ∧
    TransportStore.policy (s.after (.route host port now)) name = TransportStore.policy s name :=
  ⟨stored_after .., stored_after ..⟩

/-! ## Postcondition and correctness -/

structure Post (policy : TransportStore → List Char → Option Policy)
    (route : TransportStore → List Char → Int → Int → Route) : Prop where
  tls_iff_covered : ∀ (s : TransportStore) (host : List Char) (port now : Int),
    (route s host port now).tls = true ↔ ∃ n < host.length + 1,
      (policy s (host.drop n)).any (fun p => covers host n p && now < p.expires) = true
  only_the_default_port_moves : ∀ (s : TransportStore) (host : List Char) (port now : Int),
    (route s host port now).port =
      if (route s host port now).tls ∧ port = 80 then 443 else port
  policies_were_asked_for : ∀ (s : TransportStore) (host : List Char),
    (policy s host).all (fun p => s.calls.any (·.asksFor host p)) = true
  header_replaces_own_policy : ∀ (s : TransportStore) (host name : List Char) (secure sub : Bool)
    (maxAge now : Int),
    policy (s.after (.observe host secure maxAge sub now)) name =
      if name = host ∧ secure ∧ isAddress host = false ∧ 0 ≤ maxAge then
        if maxAge = 0 then none else some ⟨now + min maxAge 60, sub⟩
      else policy s name
  sweep_keeps_the_live : ∀ (s : TransportStore) (host : List Char) (now : Int),
    policy (s.after (.sweep now)) host = (policy s host).filter (now < ·.expires)
  looking_changes_nothing : ∀ (s : TransportStore) (host name : List Char) (port now : Int),
    policy (s.after (.policy host)) name = policy s name ∧
    policy (s.after (.route host port now)) name = policy s name

theorem correct : Post TransportStore.policy TransportStore.route :=
  ⟨tls_iff_covered, only_the_default_port_moves, policies_were_asked_for, header_replaces_own_policy,
    sweep_keeps_the_live, looking_changes_nothing⟩

theorem unique (policy route) (h : Post policy route) :
    (∀ s host, policy s host = TransportStore.policy s host) ∧
    ∀ s host port now, route s host port now = TransportStore.route s host port now := by
  have same (s name) : policy s name = TransportStore.policy s name := by
    induction s using history_induction with
    | start created =>
      have := h.policies_were_asked_for ⟨created, []⟩ name
      cases held : policy ⟨created, []⟩ name with
      | none => rfl
      | some p => simp [held] at this
    | next s call ih =>
      cases call with
      | observe => rw [h.header_replaces_own_policy, header_replaces_own_policy, ih]
      | sweep => rw [h.sweep_keeps_the_live, sweep_keeps_the_live, ih]
      | policy host =>
        rw [(h.looking_changes_nothing s host name 0 0).1, (looking_changes_nothing s host name 0 0).1, ih]
      | route => rw [(h.looking_changes_nothing ..).2, (looking_changes_nothing ..).2, ih]
  refine ⟨same, fun s host port now => ?_⟩
  have tls : (route s host port now).tls = (TransportStore.route s host port now).tls := by
    rw [Bool.eq_iff_iff, h.tls_iff_covered, tls_iff_covered]
    simp only [same]
  have moved := h.only_the_default_port_moves s host port now
  rw [tls, ← only_the_default_port_moves] at moved
  exact (congr (congrArg Route.mk tls) moved :)

end StrictTransport
