-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CashPool

/-! ## Implementation -/

structure Account where
  target : Int
  balance : Int
  position : Int
  shortDays : Nat
  deriving DecidableEq

inductive Posting | booked | noSuchAccount | frozen | overLimit
  deriving DecidableEq

structure Statement where
  days : Nat
  header : Int
  ownFunds : Int
  paidIn : Int
  accounts : List Account
  deriving DecidableEq

inductive Call where
  | openAccount (target : Int)
  | post (number amount : Int)
  | fund (amount : Int)
  | sweep
  | statement

structure Created

/-- An object is known by the calls made so far. -/
structure Treasury where
  created : Created
  calls : List Call

def Account.surplus (a : Account) : Nat := if 2 ≤ a.balance - a.target then (a.balance - a.target).toNat else 0

def Account.deficit (a : Account) : Nat := (a.target - a.balance).toNat

/-- The header's cash once the surpluses are in. -/
def Statement.pot (s : Statement) : Nat := s.header.toNat + (s.accounts.map Account.surplus).sum

def moves (pot : Nat) : List Account → List Int
  | [] => []
  | a :: rest => (a.surplus - (min pot a.deficit : Nat)) :: moves (pot - a.deficit) rest

def Account.swept (a : Account) (transfer : Int) : Account :=
  ⟨a.target, a.balance - transfer, a.position + transfer,
      if a.balance - transfer < a.target then a.shortDays + 1 else 0⟩

def Account.vet (a : Account) (amount : Int) : Posting :=
  if 0 ≤ amount then .booked else if 2 ≤ a.shortDays then .frozen
  else if a.balance + amount < -5 then .overLimit else .booked

def Statement.find (s : Statement) (number : Int) : Option Account :=
  if number < 0 then none else s.accounts[number.toNat]?

/-- The statement after a call, given the transfers that a sweep makes. -/
def Statement.record (s : Statement) (transfers : List Int) : Call → Statement
  | .openAccount target =>
    if 0 ≤ target ∧ s.accounts.length < 4 then { s with accounts := s.accounts ++ [⟨target, 0, 0, 0⟩] } else s
  | .post number amount =>
    match s.find number with
    | none => s
    | some a =>
      if a.vet amount = .booked then
        { s with
          paidIn := s.paidIn + amount
          accounts := s.accounts.set number.toNat { a with balance := a.balance + amount } }
      else s
  | .fund amount =>
    if 0 ≤ s.header + amount then ⟨s.days, s.header + amount, s.ownFunds + amount, s.paidIn + amount, s.accounts⟩ else s
  | .sweep => ⟨s.days + 1, s.header + transfers.sum, s.ownFunds, s.paidIn, s.accounts.zipWith Account.swept transfers⟩
  | .statement => s

def replay (calls : List Call) : Statement := calls.foldl (fun s => s.record (moves s.pot s.accounts)) ⟨0, 0, 0, 0, []⟩

def Statement.nextNumber (s : Statement) (target : Int) : Option Nat :=
  if 0 ≤ target ∧ s.accounts.length < 4 then some s.accounts.length else none

def Treasury.openAccount (t : Treasury) (target : Int) : Option Nat := (replay t.calls).nextNumber target

def Treasury.post (t : Treasury) (number amount : Int) : Posting :=
  (((replay t.calls).find number).map (·.vet amount)).getD .noSuchAccount

def Treasury.fund (t : Treasury) (amount : Int) : Bool := 0 ≤ (replay t.calls).header + amount

def Treasury.sweep (t : Treasury) : List Int := moves (replay t.calls).pot (replay t.calls).accounts

def Treasury.statement (t : Treasury) : Statement := replay t.calls

/-! ## Tests -/

#guard Treasury.openAccount ⟨⟨⟩, [.openAccount 2]⟩ 3 = some 1
#guard Treasury.post ⟨⟨⟩, [.openAccount 2]⟩ 0 (-6) = .overLimit
#guard Treasury.fund ⟨⟨⟩, [.fund 3]⟩ (-4) = false
#guard Treasury.sweep ⟨⟨⟩, [.openAccount 2, .openAccount 3, .openAccount 0, .post 2 4]⟩ = [-2, -2, 4]
#guard Treasury.statement ⟨⟨⟩, [.openAccount 2, .fund 1, .sweep]⟩ = ⟨1, 0, 1, 1, [⟨2, 1, -1, 1⟩]⟩

/-! ## Properties -/

def Treasury.previous (t : Treasury) : Treasury := ⟨t.created, t.calls.dropLast⟩

/-- Each account sends its surplus, and gets its deficit out of what the earlier deficits leave of the pot. -/
def byPriority (pot : Nat) (accounts : List Account) : List Int :=
  accounts.mapIdx fun i a => a.surplus - (min (pot - ((accounts.take i).map Account.deficit).sum) a.deficit : Nat)

private theorem history_induction {P : Treasury → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : Treasury) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem replay_after (calls : List Call) (call : Call) :
    replay (calls ++ [call]) = (replay calls).record (moves (replay calls).pot (replay calls).accounts) call :=
  List.foldl_append ..

private theorem moves_eq (pot : Nat) (accounts : List Account) : moves pot accounts = byPriority pot accounts := by
  induction accounts generalizing pot with
  | nil => rfl
  | cons a rest ih => simp [moves, ih, byPriority, Nat.sub_sub]

private theorem sweep_sums (pot : Nat) (accounts : List Account) :
    let after := accounts.zipWith Account.swept (moves pot accounts)
    (after.map (·.balance)).sum + (moves pot accounts).sum = (accounts.map (·.balance)).sum ∧
      (after.map (·.position)).sum = (accounts.map (·.position)).sum + (moves pot accounts).sum ∧
      ((accounts.map Account.surplus).sum : Nat) ≤ (moves pot accounts).sum + pot := by
  induction accounts generalizing pot with
  | nil => simp [moves]
  | cons a rest ih =>
    have := ih (pot - a.deficit)
    simp only [moves, List.zipWith_cons_cons, List.map_cons, List.sum_cons, Account.swept] at this ⊢
    omega

private theorem sum_set (f : Account → Int) {accounts : List Account} {i : Nat} {a : Account}
    (h : accounts[i]? = some a) (new : Account) : ((accounts.set i new).map f).sum =
        (accounts.map f).sum - f a + f new := by
  induction accounts generalizing i with
  | nil => simp at h
  | cons x xs ih =>
    cases i with
    | zero => cases h; simp only [List.set, List.map_cons, List.sum_cons]; omega
    | succ i => have := ih (i := i) h; simp only [List.set, List.map_cons, List.sum_cons]; omega

private def Balanced (s : Statement) : Prop :=
  s.header + (s.accounts.map (·.balance)).sum = s.paidIn ∧
    s.header = s.ownFunds + (s.accounts.map (·.position)).sum ∧ 0 ≤ s.header

private theorem balanced (t : Treasury) : Balanced (replay t.calls) := by
  induction t using history_induction with
  | start => simp [Balanced, replay]
  | next c calls call ih =>
    simp only [replay_after] at ih ⊢
    generalize replay calls = s at ih
    cases call <;> simp only [Statement.record]
    case statement => exact ih
    case openAccount => split <;> simpa [Balanced] using ih
    case fund => split <;> simp only [Balanced] at ih ⊢ <;> omega
    case sweep =>
      have sums := sweep_sums s.pot s.accounts
      have : s.pot = s.header.toNat + (s.accounts.map Account.surplus).sum := rfl
      simp only [Balanced] at ih sums ⊢
      omega
    case post =>
      split
      · exact ih
      · next a found =>
        split
        · simp only [Balanced, sum_set _ (Option.ite_none_left_eq_some.1 found).2] at ih ⊢
          omega
        · exact ih

theorem cash_is_conserved (t : Treasury) :
    (Treasury.statement t).header + ((Treasury.statement t).accounts.map (·.balance)).sum =
        (Treasury.statement t).paidIn :=
  (balanced t).1

theorem positions_explain_the_header (t : Treasury) :
    (Treasury.statement t).header = (Treasury.statement t).ownFunds + ((Treasury.statement t).accounts.map (·.position)).sum :=
  (balanced t).2.1

theorem never_overdrawn (t : Treasury) :
    0 ≤ (Treasury.statement t).header :=
  (balanced t).2.2

theorem deficits_are_met_in_order (t : Treasury) :
    Treasury.sweep t = byPriority (Treasury.statement t).pot (Treasury.statement t).accounts :=
  moves_eq ..

theorem numbers_accounts_in_turn (t : Treasury) (target : Int) :
    Treasury.openAccount t target = (Treasury.statement t).nextNumber target := rfl

theorem payments_are_vetted (t : Treasury) (number amount : Int) :
    Treasury.post t number amount = (((Treasury.statement t).find number).map (·.vet amount)).getD .noSuchAccount := rfl

theorem funds_unless_overdrawn (t : Treasury) (amount : Int) :
    Treasury.fund t amount = decide (0 ≤ (Treasury.statement t).header + amount) := rfl

theorem statement_follows_the_calls (t : Treasury) :
    Treasury.statement t = (t.calls.getLast?.map fun call =>
      (Treasury.statement t.previous).record (Treasury.sweep t.previous) call).getD ⟨0, 0, 0, 0, []⟩ := by
  induction t using history_induction with
  | start => rfl
  | next c calls call _ =>
    simp only [Treasury.previous, List.getLast?_concat, List.dropLast_concat, Option.map_some, Option.getD_some]
    exact replay_after calls call

/-! ## Postcondition and correctness -/

structure Post (openAccount : Treasury → Int → Option Nat) (post : Treasury → Int → Int → Posting) (fund : Treasury →
    Int → Bool) (sweep : Treasury → List Int) (statement : Treasury → Statement) : Prop where
  cash_is_conserved : ∀ (t : Treasury),
    (statement t).header + ((statement t).accounts.map (·.balance)).sum = (statement t).paidIn
  positions_explain_the_header : ∀ (t : Treasury),
    (statement t).header = (statement t).ownFunds + ((statement t).accounts.map (·.position)).sum
  never_overdrawn : ∀ (t : Treasury),
    0 ≤ (statement t).header
  deficits_are_met_in_order : ∀ (t : Treasury),
    sweep t = byPriority (statement t).pot (statement t).accounts
  numbers_accounts_in_turn : ∀ (t : Treasury) (target : Int),
    openAccount t target = (statement t).nextNumber target
  payments_are_vetted : ∀ (t : Treasury) (number amount : Int),
    post t number amount = (((statement t).find number).map (·.vet amount)).getD .noSuchAccount
  funds_unless_overdrawn : ∀ (t : Treasury) (amount : Int),
    fund t amount = decide (0 ≤ (statement t).header + amount)
  statement_follows_the_calls : ∀ (t : Treasury),
    statement t = (t.calls.getLast?.map fun call =>
      (statement t.previous).record (sweep t.previous) call).getD ⟨0, 0, 0, 0, []⟩

theorem correct : Post Treasury.openAccount Treasury.post Treasury.fund Treasury.sweep Treasury.statement :=
  ⟨cash_is_conserved, positions_explain_the_header, never_overdrawn, deficits_are_met_in_order,
      numbers_accounts_in_turn, payments_are_vetted, funds_unless_overdrawn, statement_follows_the_calls⟩

theorem unique (openAccount post fund sweep statement) (h : Post openAccount post fund sweep statement) :
    (∀ t target, openAccount t target = Treasury.openAccount t target) ∧
      (∀ t number amount, post t number amount = Treasury.post t number amount) ∧
      (∀ t amount, fund t amount = Treasury.fund t amount) ∧ (∀ t, sweep t = Treasury.sweep t) ∧
      ∀ t, statement t = Treasury.statement t := by
  have same (t) : statement t = Treasury.statement t := by
    induction t using history_induction with
    | start c => rw [h.8]; rfl
    | next c calls call ih =>
      rw [h.8, correct.8]
      simp only [Treasury.previous, List.dropLast_concat, h.4, correct.4, ih]
  exact ⟨fun _ _ => by rw [h.5, correct.5, same], fun _ _ _ => by rw [h.6, correct.6, same],
    fun _ _ => by rw [h.7, correct.7, same], fun _ => by rw [h.4, correct.4, same], same⟩

end CashPool
