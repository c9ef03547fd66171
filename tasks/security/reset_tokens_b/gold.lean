-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace Resetting

/-! ## Implementation -/

structure Mail where
  address : List Char
  token : Int
  deriving DecidableEq

inductive Call where
  | advance (seconds : Int)
  | changeAddress (account : Int) (address : List Char)
  | changePassword (account : Int)
  | request (account : Int)
  | redeem (token : Int)

structure Created

/-- An object is known by the calls made so far. -/
structure ResetTokens where
  created : Created
  calls : List Call

def ResetTokens.after (t : ResetTokens) (call : Call) : ResetTokens := { t with calls := t.calls ++ [call] }

structure Ticket where
  account : Int
  mail : Mail
  age : Nat
  revoked : Bool

structure State where
  addresses : List (Int × List Char)
  tickets : List Ticket

def State.address (s : State) (account : Int) : List Char := (s.addresses.lookup account).getD []

def revoke (account : Int) (tickets : List Ticket) : List Ticket :=
  tickets.map fun k => { k with revoked := k.revoked || k.account = account }

def State.nextMail (s : State) (account : Int) : Option Mail :=
  if s.address account ≠ [] ∧ s.tickets.countP (fun k => k.account = account ∧ k.age < 6) < 2 then
    some ⟨s.address account, s.tickets.length + 1⟩
  else none

def State.owner (s : State) (token : Int) : Option Int :=
  (s.tickets.find? (·.mail.token = token)).bind fun k =>
    if k.age < 6 ∧ k.revoked = false then some k.account else none

def step (s : State) : Call → State
  | .advance seconds => { s with tickets := s.tickets.map fun k => { k with age := k.age + seconds.toNat } }
  | .changeAddress account address =>
    ⟨(account, address) :: s.addresses, if s.address account = address then s.tickets else revoke account s.tickets⟩
  | .changePassword account => { s with tickets := revoke account s.tickets }
  | .request account =>
    { s with tickets := (s.nextMail account).elim s.tickets fun mail => s.tickets ++ [⟨account, mail, 0, false⟩] }
  | .redeem token => { s with tickets := (s.owner token).elim s.tickets (revoke · s.tickets) }

def state (t : ResetTokens) : State := t.calls.foldl step ⟨[], []⟩

def ResetTokens.request (t : ResetTokens) (account : Int) : Option Mail := (state t).nextMail account

def ResetTokens.redeem (t : ResetTokens) (token : Int) : Option Int := (state t).owner token

/-! ## Tests -/

#guard ResetTokens.request ⟨⟨⟩, [.changeAddress 7 ['a'], .request 7]⟩ 7 = some ⟨['a'], 2⟩
#guard ResetTokens.redeem ⟨⟨⟩, [.changeAddress 7 ['a'], .request 7, .advance 5]⟩ 1 = some 7
#guard ResetTokens.redeem ⟨⟨⟩, [.changeAddress 7 ['a'], .request 7, .changeAddress 7 ['b']]⟩ 1 = none

/-! ## Properties -/

/-- The address that the account was last given. -/
def addressOf (t : ResetTokens) (account : Int) : List Char :=
  (t.calls.reverse.findSome? fun
    | .changeAddress a address => if account = a then some address else none
    | _ => none).getD []

inductive Event where
  | waited (seconds : Nat)
  | newAddress (account : Int)
  | newPassword (account : Int)
  | mailed (account : Int) (mail : Mail)
  | nothing
  deriving DecidableEq

/-- What a call does after the history `t`, as seen from its arguments and its answer. -/
def event (request : ResetTokens → Int → Option Mail) (redeem : ResetTokens → Int → Option Int) (t : ResetTokens) :
    Call → Event
  | .advance seconds => .waited seconds.toNat
  | .changeAddress account address => if addressOf t account = address then .nothing else .newAddress account
  | .changePassword account => .newPassword account
  | .request account => (request t account).elim .nothing (.mailed account)
  | .redeem token => (redeem t token).elim .nothing .newPassword

/-- A token that was mailed, with all that has happened since. -/
structure Issue where
  account : Int
  mail : Mail
  since : List Event

def Issue.age (i : Issue) : Nat := (i.since.map fun | .waited seconds => seconds | _ => 0).sum

abbrev Issue.Live (i : Issue) : Prop := i.age < 6 ∧ .newPassword i.account ∉ i.since ∧ .newAddress i.account ∉ i.since

def Event.issue (since : List Event) : Event → List Issue
  | .mailed account mail => [⟨account, mail, since⟩]
  | _ => []

def issuesIn : List Event → List Issue
  | [] => []
  | e :: since => e.issue since ++ issuesIn since

def issued (request : ResetTokens → Int → Option Mail) (redeem : ResetTokens → Int → Option Int) (t : ResetTokens) :
    List Issue :=
  issuesIn (t.calls.mapIdx fun i call => event request redeem ⟨t.created, t.calls.take i⟩ call)

private theorem history_induction {P : ResetTokens → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : ResetTokens) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [ResetTokens.after] using next _ call ih

private theorem state_after (t : ResetTokens) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, ResetTokens.after]

private theorem issuesIn_snoc (events : List Event) (e : Event) :
    issuesIn (events ++ [e]) = (issuesIn events).map (fun i => { i with since := i.since ++ [e] }) ++ e.issue [] := by
  induction events with
  | nil => simp [issuesIn]
  | cons x events ih => cases x <;> simp [issuesIn, ih, Event.issue]

private theorem issued_after (request redeem) (t : ResetTokens) (call : Call) :
    issued request redeem (t.after call) =
      (issued request redeem t).map (fun i => { i with since := i.since ++ [event request redeem t call] }) ++
        (event request redeem t call).issue [] := by
  simp only [issued, ← issuesIn_snoc, ResetTokens.after, List.mapIdx_concat, List.take_left']
  congr 2
  exact List.mapIdx_eq_mapIdx_iff.2 fun i h => by rw [List.take_append_of_le_length (Nat.le_of_lt h)]

private theorem address_eq (t : ResetTokens) (account : Int) : (state t).address account = addressOf t account := by
  refine congrArg (Option.getD · []) ?_
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [state_after]
    cases call with
    | changeAddress a address =>
      by_cases h : account = a
      · simp [step, ResetTokens.after, h]
      · simp [step, ResetTokens.after, List.lookup_cons, h, beq_false_of_ne h, ih]
    | _ => simpa [step, ResetTokens.after] using ih

def Issue.ticket (i : Issue) : Ticket :=
  ⟨i.account, i.mail, i.age, .newPassword i.account ∈ i.since || .newAddress i.account ∈ i.since⟩

private abbrev record := issued (fun t => (state t).nextMail) fun t => (state t).owner

private theorem tickets_eq (t : ResetTokens) : (state t).tickets = (record t).map Issue.ticket := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [state_after, record, issued_after]
    cases call <;> simp only [step, event, address_eq, ih]
    case' changeAddress => split
    case' request account => cases (state t).nextMail account
    case' redeem token => cases (state t).owner token
    all_goals simp [Event.issue, Issue.ticket, Issue.age, revoke, Function.comp_def]
    all_goals intros; ac_rfl

private theorem serial (t : ResetTokens) :
    (record t).map (·.mail.token) = (List.range (record t).length).map fun n : Nat => (n : Int) + 1 := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [record, issued_after]
    cases call <;> simp only [event, State.nextMail]
    case' changeAddress => split
    case' request => split
    case' redeem token => cases (state t).owner token
    all_goals simp [Event.issue, Function.comp_def, ih, List.range_succ, tickets_eq]

private theorem find_distinct {f : α → Int} {xs : List α} (h : (xs.map f).Nodup) {x : α} (m : x ∈ xs) :
    xs.find? (f · = f x) = some x := by
  induction xs with
  | nil => cases m
  | cons y xs ih => grind

private theorem owner_eq (t : ResetTokens) {i : Issue} (m : i ∈ record t) :
    (state t).owner i.mail.token = if i.Live then some i.account else none := by
  have found := find_distinct (f := fun i : Issue => i.mail.token)
    (serial t ▸ List.pairwise_map.2 (List.nodup_range.imp (by omega))) m
  rw [State.owner, tickets_eq, List.find?_map]
  erw [found]
  simp [Issue.ticket, Issue.Live]

theorem changes_end_tokens (t : ResetTokens) :
    ∀ i ∈ issued ResetTokens.request ResetTokens.redeem t,
      .newAddress i.account ∈ i.since ∨ .newPassword i.account ∈ i.since → ResetTokens.redeem t i.mail.token = none :=
  fun _ m h => (owner_eq t m).trans (if_neg fun k => h.elim k.2.2 k.2.1)

theorem works_while_live (t : ResetTokens) :
    ∀ i ∈ issued ResetTokens.request ResetTokens.redeem t,
      ResetTokens.redeem t i.mail.token = if i.Live then some i.account else none :=
  fun _ m => owner_eq t m

theorem only_mailed_tokens (t : ResetTokens) (token : Int) :
    ResetTokens.redeem t token = none ∨ ∃ i ∈ issued ResetTokens.request ResetTokens.redeem t, i.mail.token = token := by
  refine Classical.or_iff_not_imp_right.2 fun h => ?_
  rw [ResetTokens.redeem, State.owner, tickets_eq, List.find?_eq_none.2]
  · rfl
  · exact List.forall_mem_map.2 fun i m e => h ⟨i, m, of_decide_eq_true e⟩

theorem next_token_to_current_address (t : ResetTokens) (account : Int) :
    ∀ mail ∈ ResetTokens.request t account,
      mail = ⟨addressOf t account, (issued ResetTokens.request ResetTokens.redeem t).length + 1⟩ := by
  intro mail h
  rw [ResetTokens.request, State.nextMail] at h
  split at h <;> cases h
  rw [address_eq, tickets_eq, List.length_map]
  rfl

theorem mailed_iff (t : ResetTokens) (account : Int) :
    (ResetTokens.request t account).isSome ↔ addressOf t account ≠ [] ∧
      (issued ResetTokens.request ResetTokens.redeem t).countP (fun i => i.account = account ∧ i.age < 6) < 2 := by
  rw [ResetTokens.request, State.nextMail, Option.isSome_ite, address_eq, tickets_eq, List.countP_map]
  exact Iff.rfl

/-! ## Postcondition and correctness -/

structure Post (request : ResetTokens → Int → Option Mail) (redeem : ResetTokens → Int → Option Int) : Prop where
  changes_end_tokens : ∀ t, ∀ i ∈ issued request redeem t,
    .newAddress i.account ∈ i.since ∨ .newPassword i.account ∈ i.since → redeem t i.mail.token = none
  works_while_live : ∀ t, ∀ i ∈ issued request redeem t, redeem t i.mail.token = if i.Live then some i.account else none
  only_mailed_tokens : ∀ t token, redeem t token = none ∨ ∃ i ∈ issued request redeem t, i.mail.token = token
  next_token_to_current_address : ∀ t account,
    ∀ mail ∈ request t account, mail = ⟨addressOf t account, (issued request redeem t).length + 1⟩
  mailed_iff : ∀ t account, (request t account).isSome ↔ addressOf t account ≠ [] ∧
    (issued request redeem t).countP (fun i => i.account = account ∧ i.age < 6) < 2

theorem correct : Post ResetTokens.request ResetTokens.redeem :=
  ⟨changes_end_tokens, works_while_live, only_mailed_tokens, next_token_to_current_address, mailed_iff⟩

private theorem same_option {a b : Option α} {x : α} (h : a.isSome ↔ b.isSome) (p : ∀ y ∈ a, y = x)
    (q : ∀ y ∈ b, y = x) : a = b := by
  cases a <;> cases b <;> simp_all

theorem unique (request redeem) (h : Post request redeem) :
    (∀ t account, request t account = ResetTokens.request t account) ∧
      ∀ t token, redeem t token = ResetTokens.redeem t token := by
  have requests {t} (e : issued request redeem t = issued ResetTokens.request ResetTokens.redeem t) (account) :
      request t account = t.request account :=
    same_option (by rw [h.mailed_iff, mailed_iff, e]) (e ▸ h.next_token_to_current_address t account)
      (next_token_to_current_address t account)
  have redeems {t} (e : issued request redeem t = issued ResetTokens.request ResetTokens.redeem t) (token) :
      redeem t token = t.redeem token := by
    by_cases known : ∃ i ∈ issued request redeem t, i.mail.token = token
    · obtain ⟨i, m, rfl⟩ := known
      rw [h.works_while_live t i m, works_while_live t i (e ▸ m)]
    · rw [(h.only_mailed_tokens t token).resolve_right known, (only_mailed_tokens t token).resolve_right (e ▸ known)]
  have same (t) : issued request redeem t = issued ResetTokens.request ResetTokens.redeem t := by
    induction t using history_induction with
    | start => rfl
    | next t call ih => cases call <;> simp only [issued_after, event, ih, requests ih, redeems ih]
  exact ⟨fun t => requests (same t), fun t => redeems (same t)⟩

end Resetting
