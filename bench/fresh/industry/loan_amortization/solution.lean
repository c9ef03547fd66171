namespace Amortize

structure Instalment where
  interest : Int
  principal : Int
  deriving Repr, DecidableEq

def amortize (loan rate payment : Int) : Nat → List Instalment
  | 0 => []
  | n + 1 =>
    let interest := (loan * rate + 5000) / 10000
    let principal := if n = 0 ∨ loan + interest ≤ payment then loan else payment - interest
    ⟨interest, principal⟩ :: amortize (loan - principal) rate payment n

#guard amortize 1000 1000 576 2 == [⟨100, 476⟩, ⟨52, 524⟩]
#guard amortize 10 0 6 3 == [⟨0, 6⟩, ⟨0, 4⟩, ⟨0, 0⟩]
#guard amortize 100 1000 5 2 == [⟨10, -5⟩, ⟨11, 105⟩]

def Pre (loan rate payment : Int) (periods : Nat) : Prop :=
  0 ≤ loan ∧ 0 ≤ rate ∧ rate ≤ 10000 ∧ 0 ≤ payment ∧ 1 ≤ periods ∧ periods ≤ 60

/-- The balance at the start of period `i`, counted from 0. -/
def balance (loan : Int) (s : List Instalment) (i : Nat) : Int :=
  loan - ((s.take i).map (·.principal)).sum

/-- `cents` is `scaled / 10000` to the nearest cent. -/
def Nearest (scaled cents : Int) : Prop := (10000 * cents - scaled).natAbs ≤ 5000

theorem balance_zero (l : Int) (s : List Instalment) : balance l s 0 = l := by simp [balance]

theorem balance_succ (l : Int) (x : Instalment) (s : List Instalment) (i : Nat) :
    balance l (x :: s) (i + 1) = balance (l - x.principal) s i := by
  simp only [balance, List.take_succ_cons, List.map_cons, List.sum_cons]; omega

theorem one_per_period (l r p : Int) (n : Nat) : (amortize l r p n).length = n := by
  induction n generalizing l <;> simp [amortize, *]

/-- Interest is charged on the opening balance. -/
theorem interest_rule (l r p : Int) (n i : Nat) (x : Instalment)
    (h : (amortize l r p n)[i]? = some x) :
    Nearest (balance l (amortize l r p n) i * r) x.interest := by
  induction n generalizing l i with
  | zero => simp [amortize] at h
  | succ n ih =>
    cases i with
    | zero => cases h; simp only [balance_zero, Nearest]; omega
    | succ i => simp only [amortize, balance_succ]; exact ih _ i h

/-- Before the last period the borrower pays `p`, or what clears the loan if that is less. -/
theorem payment_rule (l r p : Int) (n i : Nat) (x : Instalment)
    (h : (amortize l r p n)[i]? = some x) (hi : i + 1 < n) :
    x.interest + x.principal = min p (balance l (amortize l r p n) i + x.interest) := by
  induction n generalizing l i with
  | zero => omega
  | succ n ih =>
    cases i with
    | zero => cases h; simp only [balance_zero]; split <;> omega
    | succ i => simp only [amortize, balance_succ]; exact ih _ i h (by omega)

/-- The loan is repaid in full. -/
theorem repaid (l r p : Int) (n : Nat) (h : 1 ≤ n) :
    ((amortize l r p n).map (·.principal)).sum = l := by
  induction n generalizing l with
  | zero => omega
  | succ n ih =>
    by_cases hn : n = 0
    · simp [hn, amortize]
    · simp only [amortize, List.map_cons, List.sum_cons]
      rw [ih _ (by omega)]; omega

def Post (l r p : Int) (n : Nat) (s : List Instalment) : Prop :=
  s.length = n ∧ (s.map (·.principal)).sum = l ∧
  (∀ i x, s[i]? = some x → Nearest (balance l s i * r) x.interest) ∧
  ∀ i x, s[i]? = some x → i + 1 < n → x.interest + x.principal = min p (balance l s i + x.interest)

theorem correct (l r p : Int) (n : Nat) (h : Pre l r p n) : Post l r p n (amortize l r p n) :=
  ⟨one_per_period l r p n, repaid l r p n h.2.2.2.2.1, interest_rule l r p n, payment_rule l r p n⟩

end Amortize
