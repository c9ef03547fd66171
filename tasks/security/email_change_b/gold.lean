-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace EmailChange

/-! ## Implementation -/

structure Mail where
  address : Int
  code : Nat
  deriving DecidableEq

structure Status where
  address : Int
  passwordTime : Nat
  pending : Option Mail
  codeTime : Nat
  outbox : List Mail
  deriving DecidableEq

inductive Call where
  | advance (seconds : Int)
  | checkPassword (correct : Bool)
  | request (address : Int)
  | confirm (code : Int)
  | status

structure Created

/-- An object is known by the calls made so far. -/
structure Account where
  created : Created
  calls : List Call

def Status.mayRequest (s : Status) (address : Int) : Bool := 0 < s.passwordTime && address ≠ s.address

def Status.confirmed (s : Status) (code : Int) : Option Int :=
  s.pending.bind fun m => if (m.code : Int) = code then some m.address else none

def Status.record (s : Status) : Call → Status
  | .advance seconds =>
    ⟨s.address, s.passwordTime - seconds.toNat, if s.codeTime ≤ seconds.toNat then none else s.pending,
      s.codeTime - seconds.toNat, s.outbox⟩
  | .checkPassword correct => { s with passwordTime := if correct then 5 else 0 }
  | .request address =>
    let mail : Mail := ⟨address, (s.pending.map (·.code)).getD (s.outbox.length + 1)⟩
    if s.mayRequest address then ⟨s.address, s.passwordTime, some mail, 8, s.outbox ++ [mail]⟩ else s
  | .confirm code =>
    match s.confirmed code with
    | some address => ⟨address, s.passwordTime, none, 0, s.outbox⟩
    | none => s
  | .status => s

def opened : Status := ⟨0, 0, none, 0, []⟩

def replay (calls : List Call) : Status := calls.foldl Status.record opened

def Account.request (t : Account) (address : Int) : Bool := (replay t.calls).mayRequest address

def Account.confirm (t : Account) (code : Int) : Option Int := (replay t.calls).confirmed code

def Account.status (t : Account) : Status := replay t.calls

/-! ## Tests -/

#guard Account.request ⟨⟨⟩, [.checkPassword true, .advance 5]⟩ 4 = false
#guard Account.confirm ⟨⟨⟩, [.checkPassword true, .request 4]⟩ 1 = some 4
#guard Account.status ⟨⟨⟩, [.checkPassword true, .request 4, .advance 6]⟩ = ⟨0, 0, some ⟨4, 1⟩, 2, [⟨4, 1⟩]⟩

/-! ## Properties -/

def Account.previous (t : Account) : Account := ⟨t.created, t.calls.dropLast⟩

private theorem history_induction {P : Account → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : Account) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem replay_after (calls : List Call) (call : Call) :
    replay (calls ++ [call]) = (replay calls).record call :=
  List.foldl_append ..

private def Sound (s : Status) : Prop :=
  ∀ p, s.pending = some p → p ∈ s.outbox

private theorem sound (t : Account) : Sound (replay t.calls) := by
  induction t using history_induction with
  | start => simp [Sound, replay, opened]
  | next c calls call ih =>
    simp only [replay_after] at ih ⊢
    generalize replay calls = s at ih
    cases call <;> simp only [Status.record] <;> (try split) <;> first | exact ih | (unfold Sound at ih ⊢; grind)

private theorem confirmed_pending {s : Status} {code address : Int} (h : address ∈ s.confirmed code) :
    ∃ p, s.pending = some p ∧ (p.code : Int) = code ∧ p.address = address := by
  simpa [Status.confirmed, Option.bind_eq_some_iff] using h

/-- The code that was mailed to address 4 confirms address 5. -/
theorem insecure : ∃ (t : Account) (code : Int), (Account.confirm t code).any (fun address =>
    (Account.status t).outbox.any fun m => (m.code : Int) = code && m.address ≠ address) = true :=
  ⟨⟨⟨⟩, [.checkPassword true, .request 4, .request 5]⟩, 1, by decide⟩

theorem code_went_to_the_address (t : Account) (code : Int) :
    ∀ address ∈ Account.confirm t code, ⟨address, code.toNat⟩ ∈ (Account.status t).outbox := by
  intro address e
  obtain ⟨p, pending, rfl, rfl⟩ := confirmed_pending e
  exact sound t p pending

theorem requests_need_a_recent_password (t : Account) (address : Int) :
    Account.request t address = (Account.status t).mayRequest address := rfl

theorem only_the_pending_code_confirms (t : Account) (code : Int) :
    Account.confirm t code = (Account.status t).confirmed code := rfl

theorem status_follows_the_calls (t : Account) :
    Account.status t = (t.calls.getLast?.map fun call => (Account.status t.previous).record call).getD opened := by
  induction t using history_induction with
  | start => rfl
  | next c calls call _ =>
    simp only [Account.previous, List.getLast?_concat, List.dropLast_concat, Option.map_some, Option.getD_some]
    exact replay_after calls call

/-! ## Postcondition and correctness -/

structure Post (request : Account → Int → Bool) (confirm : Account → Int → Option Int) (status : Account → Status) :
    Prop where
  code_went_to_the_address : ∀ (t : Account) (code : Int),
    ∀ address ∈ confirm t code, ⟨address, code.toNat⟩ ∈ (status t).outbox
  requests_need_a_recent_password : ∀ (t : Account) (address : Int),
    request t address = (status t).mayRequest address
  only_the_pending_code_confirms : ∀ (t : Account) (code : Int),
    confirm t code = (status t).confirmed code
  status_follows_the_calls : ∀ (t : Account),
    status t = (t.calls.getLast?.map fun call => (status t.previous).record call).getD opened

theorem correct : Post Account.request Account.confirm Account.status :=
  ⟨code_went_to_the_address, requests_need_a_recent_password, only_the_pending_code_confirms, status_follows_the_calls⟩

theorem unique (request confirm status) (h : Post request confirm status) :
    (∀ t address, request t address = Account.request t address) ∧
      (∀ t code, confirm t code = Account.confirm t code) ∧ ∀ t, status t = Account.status t := by
  have same (t) : status t = Account.status t := by
    induction t using history_induction with
    | start c => rw [h.status_follows_the_calls]; rfl
    | next c calls call ih =>
      rw [h.status_follows_the_calls, status_follows_the_calls]
      simp only [Account.previous, List.dropLast_concat, ih]
  exact ⟨fun _ _ => by rw [h.requests_need_a_recent_password, requests_need_a_recent_password, same],
    fun _ _ => by rw [h.only_the_pending_code_confirms, only_the_pending_code_confirms, same], same⟩

end EmailChange
