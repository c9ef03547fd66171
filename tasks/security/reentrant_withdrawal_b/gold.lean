-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ReentrantWithdrawal

/-! ## Implementation -/

structure Payout where
  account : Nat
  amount : Int
  deriving DecidableEq

structure Books where
  cash : Int
  balances : List Int
  payouts : List Payout
  deriving DecidableEq

inductive Call where
  | withdraw (account : Nat) (amount : Int)
  | finish (accepted : Bool)
  | transfer (source target : Nat) (amount : Int)
  | books

structure Created where
  deposits : List Nat

/-- An object is known by the calls made so far. -/
structure Vault where
  created : Created
  calls : List Call

def Vault.after (x : Vault) (call : Call) : Vault := { x with calls := x.calls ++ [call] }

def credit (balances : List Int) (account : Nat) (amount : Int) : List Int := balances.modify account (· + amount)

def total (payouts : List Payout) : Int := (payouts.map (·.amount)).sum

/-- How much of an account's balance is being paid out. -/
def underWay (payouts : List Payout) (account : Nat) : Int := total (payouts.filter (·.account = account))

def mayPay (s : Books) (account : Nat) (amount : Int) : Bool :=
  account < s.balances.length ∧ s.payouts.length < 3 ∧ 0 < amount ∧
    amount ≤ s.balances[account]! - underWay s.payouts account

def mayMove (s : Books) (source target : Nat) (amount : Int) : Bool :=
  source ≠ target ∧ source < s.balances.length ∧ target < s.balances.length ∧ 0 < amount ∧
    amount ≤ s.balances[source]! - underWay s.payouts source

def step (s : Books) : Call → Books
  | .withdraw account amount =>
    if mayPay s account amount then ⟨s.cash - amount, s.balances, ⟨account, amount⟩ :: s.payouts⟩ else s
  | .finish accepted =>
    match s.payouts with
    | [] => s
    | p :: outer =>
      if accepted then ⟨s.cash, credit s.balances p.account (-p.amount), outer⟩
      else ⟨s.cash + p.amount, s.balances, outer⟩
  | .transfer source target amount =>
    if mayMove s source target amount then
      { s with balances := credit (credit s.balances source (-amount)) target amount }
    else s
  | .books => s

def state (v : Vault) : Books :=
  v.calls.foldl step ⟨(v.created.deposits.map Int.ofNat).sum, v.created.deposits.map Int.ofNat, []⟩

def Vault.books (v : Vault) : Books := state v

def Vault.withdraw (v : Vault) (account : Nat) (amount : Int) : Bool := mayPay (state v) account amount

def Vault.transfer (v : Vault) (source target : Nat) (amount : Int) : Bool := mayMove (state v) source target amount

/-! ## Tests -/

#guard Vault.withdraw ⟨⟨[5, 2]⟩, [.withdraw 0 3]⟩ 0 3 = false
#guard Vault.books ⟨⟨[4, 0]⟩, [.withdraw 0 1, .transfer 0 1 3, .finish true]⟩ = ⟨3, [0, 3], []⟩

/-! ## Properties -/

private theorem history_induction {P : Vault → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ x call, P x → P (x.after call)) (x : Vault) : P x := by
  obtain ⟨c, calls⟩ := x
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Vault.after] using next _ call ih

private theorem state_after (v : Vault) (call : Call) : state (v.after call) = step (state v) call := by
  simp [state, Vault.after]

private theorem credit_length (l : List Int) (i : Nat) (d : Int) : (credit l i d).length = l.length :=
  List.length_modify ..

private theorem credit_sum {l : List Int} {i : Nat} (h : i < l.length) (d : Int) : (credit l i d).sum = l.sum + d := by
  unfold credit
  induction l generalizing i with
  | nil => cases h
  | cons x l ih =>
    cases i with
    | zero => simp; omega
    | succ i => simp [ih (Nat.lt_of_succ_lt_succ h)]; omega

private theorem total_cons (p : Payout) (ps : List Payout) : total (p :: ps) = p.amount + total ps := rfl

private theorem balanced (v : Vault) :
    (∀ p ∈ (state v).payouts, p.account < (state v).balances.length ∧ 0 < p.amount) ∧
    (state v).cash + total (state v).payouts = (state v).balances.sum := by
  induction v using history_induction with
  | start c => simp [state, total]
  | next v call ih =>
    rw [state_after]
    generalize state v = s at ih
    fun_cases step s call <;> try exact ih
    · next ok =>
      have ⟨known, _, positive, _⟩ := of_decide_eq_true ok
      exact ⟨List.forall_mem_cons.2 ⟨⟨known, positive⟩, ih.1⟩, by simp only [total_cons]; omega⟩
    · next p _ e =>
      rw [e, List.forall_mem_cons, total_cons] at ih
      simp only [credit_length, credit_sum ih.1.1.1]
      exact ⟨ih.1.2, by omega⟩
    · next p _ e _ =>
      rw [e, List.forall_mem_cons, total_cons] at ih
      exact ⟨ih.1.2, by dsimp only; omega⟩
    · next source target amount ok =>
      have ⟨_, payer, payee, _⟩ := of_decide_eq_true ok
      simp only [credit_length, credit_sum ((credit_length _ source (-amount)).symm ▸ payee), credit_sum payer]
      exact ⟨ih.1, by omega⟩

private theorem credit_at {l : List Int} {i : Nat} (h : i < l.length) (d : Int) (j : Nat) :
    (credit l i d)[j]! = l[j]! + if i = j then d else 0 := by
  by_cases e : i = j
  · subst e; simp [credit, h]
  · simp [credit, e]

private theorem underWay_cons (p : Payout) (ps : List Payout) (a : Nat) :
    underWay (p :: ps) a = underWay ps a + if p.account = a then p.amount else 0 := by
  by_cases e : p.account = a <;> simp [underWay, e, total_cons, Int.add_comm]

private theorem covered (v : Vault) (a : Nat) : underWay (state v).payouts a ≤ (state v).balances[a]! := by
  induction v using history_induction with
  | start c => cases e : c.deposits[a]? <;> simp [state, underWay, total, e]
  | next v call ih =>
    have known := (balanced v).1
    rw [state_after]
    generalize state v = s at ih known
    fun_cases step s call <;> try exact ih
    · next ok =>
      have ok := of_decide_eq_true ok
      simp only [underWay_cons]
      split <;> subst_vars <;> omega
    · next p _ e =>
      rw [e, underWay_cons] at ih
      simp only [credit_at (known p (by simp [e])).1]
      omega
    · next p _ e _ =>
      have := known p (by simp [e])
      rw [e, underWay_cons] at ih
      dsimp only
      omega
    · next source target amount ok =>
      have ⟨_, payer, payee, _, _⟩ := of_decide_eq_true ok
      simp only [credit_at ((credit_length _ source (-amount)).symm ▸ payee), credit_at payer]
      split <;> subst_vars <;> omega

private theorem total_covered (ps : List Payout) (l : List Int) (known : ∀ p ∈ ps, p.account < l.length)
    (h : ∀ a, underWay ps a ≤ l[a]!) : total ps ≤ l.sum := by
  induction ps generalizing l with
  | nil =>
    clear known
    induction l with
    | nil => exact Int.le_refl _
    | cons x l ih =>
      have first : 0 ≤ x := by simpa [underWay, total] using h 0
      exact Int.add_nonneg first (ih fun a => by simpa [underWay] using h (a + 1))
  | cons p ps ih =>
    have ⟨lt, others⟩ := List.forall_mem_cons.1 known
    have := ih (credit l p.account (-p.amount)) (by rwa [credit_length]) fun a => by
      have := h a
      rw [underWay_cons] at this
      rw [credit_at lt]
      omega
    rw [credit_sum lt] at this
    rw [total_cons]
    omega

theorem never_short_of_cash (v : Vault) :
    0 ≤ (Vault.books v).cash := by
  have ⟨known, sum⟩ := balanced v
  have := total_covered _ _ (fun p m => (known p m).1) (covered v)
  unfold Vault.books
  omega

theorem payouts_stay_covered (v : Vault) (account : Nat) :
    underWay (Vault.books v).payouts account ≤ (Vault.books v).balances[account]! :=
  covered v account

theorem books_balance (v : Vault) :
    (Vault.books v).cash + total (Vault.books v).payouts = (Vault.books v).balances.sum :=
  (balanced v).2

theorem opens_with_deposits (c : Created) :
    Vault.books ⟨c, []⟩ = ⟨(c.deposits.map Int.ofNat).sum, c.deposits.map Int.ofNat, []⟩ := rfl

theorem withdraw_iff (v : Vault) (account : Nat) (amount : Int) :
    let s := Vault.books v
    Vault.withdraw v account amount ↔ account < s.balances.length ∧ s.payouts.length < 3 ∧ 0 < amount ∧
      underWay s.payouts account + amount ≤ s.balances[account]! := by
  simp only [Vault.withdraw, Vault.books, mayPay, decide_eq_true_eq]
  omega

theorem transfer_iff (v : Vault) (source target : Nat) (amount : Int) :
    let s := Vault.books v
    Vault.transfer v source target amount ↔ source ≠ target ∧ max source target < s.balances.length ∧
      0 < amount ∧ underWay s.payouts source + amount ≤ s.balances[source]! := by
  simp only [Vault.transfer, Vault.books, mayMove, decide_eq_true_eq]
  omega

theorem withdraw_sends_cash (v : Vault) (account : Nat) (amount : Int) :
    let s := Vault.books v
    Vault.books (v.after (.withdraw account amount)) =
      if Vault.withdraw v account amount then ⟨s.cash - amount, s.balances, ⟨account, amount⟩ :: s.payouts⟩
      else s :=
  state_after ..

theorem finish_settles_innermost (v : Vault) (accepted : Bool) :
    let s := Vault.books v
    Vault.books (v.after (.finish accepted)) = s.payouts.head?.elim s fun p =>
      if accepted then ⟨s.cash, credit s.balances p.account (-p.amount), s.payouts.tail⟩
      else ⟨s.cash + p.amount, s.balances, s.payouts.tail⟩ := by
  simp only [Vault.books, state_after, step]
  cases (state v).payouts <;> rfl

theorem transfer_moves_balance (v : Vault) (source target : Nat) (amount : Int) :
    let s := Vault.books v
    Vault.books (v.after (.transfer source target amount)) =
      if Vault.transfer v source target amount then
        { s with balances := credit (credit s.balances source (-amount)) target amount }
      else s :=
  state_after ..

theorem looking_changes_nothing (v : Vault) :
    Vault.books (v.after .books) = Vault.books v :=
  state_after ..

/-! ## Postcondition and correctness -/

structure Post (books : Vault → Books) (withdraw : Vault → Nat → Int → Bool) (transfer : Vault → Nat → Nat → Int
    → Bool) : Prop where
  never_short_of_cash : ∀ (v : Vault), 0 ≤ (books v).cash
  payouts_stay_covered : ∀ (v : Vault) (account : Nat),
    underWay (books v).payouts account ≤ (books v).balances[account]!
  books_balance : ∀ (v : Vault), (books v).cash + total (books v).payouts = (books v).balances.sum
  opens_with_deposits : ∀ (c : Created),
    books ⟨c, []⟩ = ⟨(c.deposits.map Int.ofNat).sum, c.deposits.map Int.ofNat, []⟩
  withdraw_iff : ∀ (v : Vault) (account : Nat) (amount : Int),
    let s := books v
    withdraw v account amount ↔ account < s.balances.length ∧ s.payouts.length < 3 ∧ 0 < amount ∧
      underWay s.payouts account + amount ≤ s.balances[account]!
  transfer_iff : ∀ (v : Vault) (source target : Nat) (amount : Int),
    let s := books v
    transfer v source target amount ↔ source ≠ target ∧ max source target < s.balances.length ∧
      0 < amount ∧ underWay s.payouts source + amount ≤ s.balances[source]!
  withdraw_sends_cash : ∀ (v : Vault) (account : Nat) (amount : Int),
    let s := books v
    books (v.after (.withdraw account amount)) =
      if withdraw v account amount then ⟨s.cash - amount, s.balances, ⟨account, amount⟩ :: s.payouts⟩
      else s
  finish_settles_innermost : ∀ (v : Vault) (accepted : Bool),
    let s := books v
    books (v.after (.finish accepted)) = s.payouts.head?.elim s fun p =>
      if accepted then ⟨s.cash, credit s.balances p.account (-p.amount), s.payouts.tail⟩
      else ⟨s.cash + p.amount, s.balances, s.payouts.tail⟩
  transfer_moves_balance : ∀ (v : Vault) (source target : Nat) (amount : Int),
    let s := books v
    books (v.after (.transfer source target amount)) =
      if transfer v source target amount then
        { s with balances := credit (credit s.balances source (-amount)) target amount }
      else s
  looking_changes_nothing : ∀ (v : Vault), books (v.after .books) = books v

theorem correct : Post Vault.books Vault.withdraw Vault.transfer :=
  ⟨never_short_of_cash, payouts_stay_covered, books_balance, opens_with_deposits, withdraw_iff, transfer_iff,
    withdraw_sends_cash, finish_settles_innermost, transfer_moves_balance, looking_changes_nothing⟩

theorem unique (books withdraw transfer) (h : Post books withdraw transfer) :
    (∀ v, books v = Vault.books v) ∧ (∀ v a n, withdraw v a n = Vault.withdraw v a n) ∧
      ∀ v a b n, transfer v a b n = Vault.transfer v a b n := by
  have pays (v) (e : books v = Vault.books v) (a n) : withdraw v a n = Vault.withdraw v a n :=
    Bool.eq_iff_iff.2 ((e ▸ h.withdraw_iff v a n :).trans (withdraw_iff v a n).symm)
  have moves (v) (e : books v = Vault.books v) (a b n) : transfer v a b n = Vault.transfer v a b n :=
    Bool.eq_iff_iff.2 ((e ▸ h.transfer_iff v a b n :).trans (transfer_iff v a b n).symm)
  have same (v) : books v = Vault.books v := by
    induction v using history_induction with
    | start c => exact h.opens_with_deposits c
    | next v call ih =>
      cases call with
      | withdraw a n => rw [h.withdraw_sends_cash, withdraw_sends_cash, pays v ih, ih]
      | finish accepted => rw [h.finish_settles_innermost, finish_settles_innermost, ih]
      | transfer a b n => rw [h.transfer_moves_balance, transfer_moves_balance, moves v ih, ih]
      | books => rw [h.looking_changes_nothing, looking_changes_nothing, ih]
  exact ⟨same, fun v => pays v (same v), fun v => moves v (same v)⟩

end ReentrantWithdrawal
