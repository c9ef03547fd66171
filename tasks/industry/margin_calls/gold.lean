-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MarginCalls

/-! ## Implementation -/

inductive Outcome | done | badAmount | beyondDailyLimit | beyondPositionLimit | underCall | shortOfMargin
  deriving DecidableEq

structure Settlement where
  variation : Int
  closed : Int
  deriving DecidableEq

structure Statement where
  balance : Int
  position : Int
  due : Nat
  excess : Nat
  deriving DecidableEq

inductive Call where
  | deposit (amount : Int) | withdraw (amount : Int) | trade (quantity price : Int) | settle (price : Int) | statement

structure Created where
  initial : Int
  maintenance : Int
  price : Int

/-- An object is known by the calls made so far. -/
structure MarginAccount where
  created : Created
  calls : List Call

def MarginAccount.after (a : MarginAccount) (call : Call) : MarginAccount := { a with calls := a.calls ++ [call] }

structure State where
  price : Int
  balance : Int
  position : Int
  due : Nat

def shortfall (c : Created) (balance position : Int) : Nat :=
  if balance < c.maintenance * position.natAbs then (c.initial * position.natAbs - balance).toNat else 0

def State.report (s : State) (c : Created) : Statement :=
  ⟨s.balance, s.position, s.due, if 0 < s.due then 0 else (s.balance - c.initial * s.position.natAbs).toNat⟩

def Statement.mayWithdraw (s : Statement) (amount : Int) : Outcome :=
  if amount ≤ 0 then .badAmount else if 0 < s.due then .underCall else if s.excess < amount then .shortOfMargin
  else .done

def State.mayTrade (s : State) (c : Created) (quantity price : Int) : Outcome :=
  if quantity = 0 then .badAmount else if 8 < (price - s.price).natAbs then .beyondDailyLimit
  else if (s.position + quantity).natAbs ≤ s.position.natAbs then .done
  else if 5 < (s.position + quantity).natAbs then .beyondPositionLimit else if 0 < s.due then .underCall
  else if s.balance + 2 * quantity * (s.price - price) < c.initial * (s.position + quantity).natAbs then .shortOfMargin
  else .done

def State.closing (s : State) : Int := if 0 < s.due then s.position else 0

def step (c : Created) (s : State) : Call → State
  | .deposit amount => ⟨s.price, s.balance + amount.toNat, s.position, s.due - amount.toNat⟩
  | .withdraw amount =>
    ⟨s.price, if (s.report c).mayWithdraw amount = .done then s.balance - amount else s.balance, s.position, s.due⟩
  | .trade quantity price =>
    let filled := if s.mayTrade c quantity price = .done then quantity else 0
    ⟨s.price, s.balance + 2 * filled * (s.price - price), s.position + filled, s.due⟩
  | .settle price =>
    let balance := s.balance + 2 * s.position * (price - s.price)
    ⟨price, balance, s.position - s.closing, shortfall c balance (s.position - s.closing)⟩
  | .statement => s

def state (a : MarginAccount) : State := a.calls.foldl (step a.created) ⟨a.created.price, 0, 0, 0⟩

def MarginAccount.withdraw (a : MarginAccount) (amount : Int) : Outcome :=
  ((state a).report a.created).mayWithdraw amount

def MarginAccount.trade (a : MarginAccount) (quantity price : Int) : Outcome :=
  (state a).mayTrade a.created quantity price

def MarginAccount.settle (a : MarginAccount) (price : Int) : Settlement :=
  ⟨2 * (state a).position * (price - (state a).price), (state a).closing⟩

def MarginAccount.statement (a : MarginAccount) : Statement := (state a).report a.created

/-! ## Tests -/

#guard MarginAccount.trade ⟨⟨10, 6, 5⟩, [.deposit 22]⟩ 3 5 = .shortOfMargin
#guard MarginAccount.statement ⟨⟨10, 6, 5⟩, [.deposit 22, .trade 2 5, .settle 2, .deposit 4]⟩ = ⟨14, 2, 6, 0⟩
#guard MarginAccount.withdraw ⟨⟨10, 6, 5⟩, [.deposit 22, .trade 2 5, .settle 2]⟩ 1 = .underCall
#guard MarginAccount.settle ⟨⟨4, 3, 0⟩, [.deposit 12, .trade (-3) 0, .settle 1]⟩ 3 = ⟨-12, -3⟩

/-! ## Precondition -/

def Pre (a : MarginAccount) : Prop := 0 ≤ a.created.maintenance ∧ a.created.maintenance ≤ a.created.initial

/-! ## Properties -/

/-- The latest settlement price. -/
def mark (opening : Int) (calls : List Call) : Int :=
  (calls.reverse.findSome? fun | .settle price => some price | _ => none).getD opening

/-- What one call did: the money that it paid in, and the contracts that it bought and at what price. -/
structure Entry where
  cash : Int
  quantity : Int
  price : Int

def entry (withdraw : Int → Outcome) (trade : Int → Int → Outcome) (settle : Int → Settlement) : Call → Entry
  | .deposit amount => ⟨amount.toNat, 0, 0⟩
  | .withdraw amount => ⟨if withdraw amount = .done then -amount else 0, 0, 0⟩
  | .trade quantity price => ⟨0, if trade quantity price = .done then quantity else 0, price⟩
  | .settle price => ⟨0, -(settle price).closed, price⟩
  | .statement => ⟨0, 0, 0⟩

/-- An entry for each call so far, by the answer that it got. -/
def journal (withdraw : MarginAccount → Int → Outcome) (trade : MarginAccount → Int → Int → Outcome)
    (settle : MarginAccount → Int → Settlement) (a : MarginAccount) : List Entry :=
  a.calls.zipIdx.map fun c =>
    let before : MarginAccount := ⟨a.created, a.calls.take c.2⟩
    entry (withdraw before) (trade before) (settle before) c.1

def bought (entries : List Entry) : Int := (entries.map (·.quantity)).sum

def worth (price : Int) (entries : List Entry) : Int :=
  (entries.map fun e => e.cash + 2 * e.quantity * (price - e.price)).sum

/-- What is due after the last call, given the statements before and after it. -/
def dueAfter (c : Created) (before after : Statement) : Option Call → Nat
  | none => 0
  | some (.settle _) => shortfall c after.balance after.position
  | some (.deposit amount) => before.due - amount.toNat
  | some _ => before.due

private theorem history_induction {P : MarginAccount → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ a call, P a → P (a.after call)) (a : MarginAccount) : P a := by
  obtain ⟨c, calls⟩ := a
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [MarginAccount.after] using next _ call ih

private theorem state_after (a : MarginAccount) (call) : state (a.after call) = step a.created (state a) call := by
  simp [state, MarginAccount.after]

private theorem last_call (a : MarginAccount) (call) :
    (a.after call).calls.getLast? = some call ∧ ⟨(a.after call).created, (a.after call).calls.dropLast⟩ = a := by
  simp [MarginAccount.after]

private theorem journal_after (w t s) (a : MarginAccount) (call) :
    journal w t s (a.after call) = journal w t s a ++ [entry (w a) (t a) (s a) call] := by
  simp only [journal, MarginAccount.after, List.zipIdx_append, List.map_append]
  congr 1
  · exact List.map_congr_left fun (c, i) m => by
      rw [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' m).1)]
  · simp

private theorem price_eq (a : MarginAccount) : mark a.created.price a.calls = (state a).price := by
  induction a using history_induction with
  | start => rfl
  | next a call ih =>
    rw [state_after]
    cases call <;> simp [step, ← ih, mark, MarginAccount.after]

private theorem revalued (old new entries) :
    worth new entries = worth old entries + 2 * bought entries * (new - old) := by
  induction entries with
  | nil => simp [worth, bought]
  | cons e rest ih =>
    simp only [worth, bought, List.map_cons, List.sum_cons] at ih ⊢
    grind

private theorem books (a : MarginAccount) :
    let entries := journal (fun a => ((state a).report a.created).mayWithdraw) (fun a => (state a).mayTrade a.created)
      (fun a price => ⟨2 * (state a).position * (price - (state a).price), (state a).closing⟩) a
    (state a).position = bought entries ∧ (state a).balance = worth (state a).price entries := by
  induction a using history_induction with
  | start => exact ⟨rfl, rfl⟩
  | next a call ih =>
    have more (entries e) : bought (entries ++ [e]) = bought entries + e.quantity := by simp [bought]
    have richer (p entries e) :
        worth p (entries ++ [e]) = worth p entries + (e.cash + 2 * e.quantity * (p - e.price)) := by
      simp [worth]
    simp only [journal_after, state_after, more, richer] at ih ⊢
    generalize journal _ _ _ a = entries at ih
    rw [revalued (state a).price, ← ih.1, ← ih.2]
    clear more richer ih
    cases call <;> simp only [step, entry] <;> grind

theorem position_is_the_sum_of_the_fills (a : MarginAccount) : (MarginAccount.statement a).position =
    bought (journal MarginAccount.withdraw MarginAccount.trade MarginAccount.settle a) := (books a).1

theorem money_is_conserved (a : MarginAccount) : (MarginAccount.statement a).balance =
    worth (mark a.created.price a.calls)
      (journal MarginAccount.withdraw MarginAccount.trade MarginAccount.settle a) := by
  rw [price_eq]
  exact (books a).2

theorem settlements_call_and_deposits_repay (a : MarginAccount) : (MarginAccount.statement a).due =
    dueAfter a.created (MarginAccount.statement ⟨a.created, a.calls.dropLast⟩) (MarginAccount.statement a)
      a.calls.getLast? := by
  induction a using history_induction with
  | start => rfl
  | next a call =>
    rw [(last_call a call).1, (last_call a call).2]
    simp only [MarginAccount.statement, state_after]
    cases call <;> rfl

theorem excess_is_above_the_initial_margin (a : MarginAccount) :
    let s := MarginAccount.statement a
    s.excess = if 0 < s.due then 0 else (s.balance - a.created.initial * s.position.natAbs).toNat := rfl

theorem withdraws_only_the_excess (a : MarginAccount) (amount : Int) :
    MarginAccount.withdraw a amount =
      if amount ≤ 0 then .badAmount else if 0 < (MarginAccount.statement a).due then .underCall
      else if (MarginAccount.statement a).excess < amount then .shortOfMargin else .done := rfl

theorem more_contracts_need_margin (a : MarginAccount) (quantity price : Int) :
    let s := MarginAccount.statement a
    MarginAccount.trade a quantity price =
      if quantity = 0 then .badAmount else if 8 < (price - mark a.created.price a.calls).natAbs then .beyondDailyLimit
      else if (s.position + quantity).natAbs ≤ s.position.natAbs then .done
      else if 5 < (s.position + quantity).natAbs then .beyondPositionLimit else if 0 < s.due then .underCall
      else if s.balance + 2 * quantity * (mark a.created.price a.calls - price) <
        a.created.initial * (s.position + quantity).natAbs then .shortOfMargin else .done := by
  rw [price_eq]
  rfl

theorem variation_is_the_change_in_balance (a : MarginAccount) (price : Int) :
    (MarginAccount.settle a price).variation =
      (MarginAccount.statement (a.after (.settle price))).balance - (MarginAccount.statement a).balance := by
  simp only [MarginAccount.settle, MarginAccount.statement, state_after, State.report, step]
  omega

theorem unmet_call_closes_the_position (a : MarginAccount) (price : Int) :
    (MarginAccount.settle a price).closed =
      if 0 < (MarginAccount.statement a).due then (MarginAccount.statement a).position else 0 := rfl

/-! ## Postcondition and correctness -/

structure Post (withdraw : MarginAccount → Int → Outcome) (trade : MarginAccount → Int → Int → Outcome)
    (settle : MarginAccount → Int → Settlement) (statement : MarginAccount → Statement) : Prop where
  position_is_the_sum_of_the_fills : ∀ a, (statement a).position = bought (journal withdraw trade settle a)
  money_is_conserved : ∀ a,
    (statement a).balance = worth (mark a.created.price a.calls) (journal withdraw trade settle a)
  settlements_call_and_deposits_repay : ∀ a,
    (statement a).due = dueAfter a.created (statement ⟨a.created, a.calls.dropLast⟩) (statement a) a.calls.getLast?
  excess_is_above_the_initial_margin : ∀ a,
    let s := statement a
    s.excess = if 0 < s.due then 0 else (s.balance - a.created.initial * s.position.natAbs).toNat
  withdraws_only_the_excess : ∀ a amount, withdraw a amount =
    if amount ≤ 0 then .badAmount else if 0 < (statement a).due then .underCall
    else if (statement a).excess < amount then .shortOfMargin else .done
  more_contracts_need_margin : ∀ a quantity price,
    let s := statement a
    trade a quantity price =
      if quantity = 0 then .badAmount else if 8 < (price - mark a.created.price a.calls).natAbs then .beyondDailyLimit
      else if (s.position + quantity).natAbs ≤ s.position.natAbs then .done
      else if 5 < (s.position + quantity).natAbs then .beyondPositionLimit else if 0 < s.due then .underCall
      else if s.balance + 2 * quantity * (mark a.created.price a.calls - price) <
        a.created.initial * (s.position + quantity).natAbs then .shortOfMargin else .done
  variation_is_the_change_in_balance : ∀ (a : MarginAccount) price,
    (settle a price).variation = (statement (a.after (.settle price))).balance - (statement a).balance
  unmet_call_closes_the_position : ∀ a price,
    (settle a price).closed = if 0 < (statement a).due then (statement a).position else 0

theorem correct : Post MarginAccount.withdraw MarginAccount.trade MarginAccount.settle MarginAccount.statement :=
  ⟨position_is_the_sum_of_the_fills, money_is_conserved, settlements_call_and_deposits_repay,
    excess_is_above_the_initial_margin, withdraws_only_the_excess, more_contracts_need_margin,
    variation_is_the_change_in_balance, unmet_call_closes_the_position⟩

private theorem same_answers {w t s f w' t' s' f'} (h : Post w t s f) (k : Post w' t' s' f') {a} (e : f a = f' a) :
    w a = w' a ∧ t a = t' a ∧ ∀ price, (s a price).closed = (s' a price).closed := by
  refine ⟨funext fun x => ?_, funext fun q => funext fun p => ?_, fun p => ?_⟩
  · rw [h.withdraws_only_the_excess, k.withdraws_only_the_excess, e]
  · rw [h.more_contracts_need_margin, k.more_contracts_need_margin, e]
  · rw [h.unmet_call_closes_the_position, k.unmet_call_closes_the_position, e]

private theorem same_statements {w t s f w' t' s' f'} (h : Post w t s f) (k : Post w' t' s' f') (a) : f a = f' a := by
  have same {a} (e : journal w t s a = journal w' t' s' a)
      (due : (f a).balance = (f' a).balance → (f a).position = (f' a).position → (f a).due = (f' a).due) :
      f a = f' a := by
    have position : (f a).position = (f' a).position := by
      rw [h.position_is_the_sum_of_the_fills, k.position_is_the_sum_of_the_fills, e]
    have balance : (f a).balance = (f' a).balance := by rw [h.money_is_conserved, k.money_is_conserved, e]
    show Statement.mk (f a).balance (f a).position (f a).due (f a).excess =
      ⟨(f' a).balance, (f' a).position, (f' a).due, (f' a).excess⟩
    rw [h.excess_is_above_the_initial_margin, k.excess_is_above_the_initial_margin, due balance position, balance,
      position]
  suffices both : journal w t s a = journal w' t' s' a ∧ f a = f' a from both.2
  induction a using history_induction with
  | start c =>
    exact ⟨rfl, same rfl fun _ _ =>
      (h.settlements_call_and_deposits_repay ⟨c, []⟩).trans (k.settlements_call_and_deposits_repay ⟨c, []⟩).symm⟩
  | next a call ih =>
    have e : journal w t s (a.after call) = journal w' t' s' (a.after call) := by
      cases call <;> simp only [journal_after, ih.1, entry, same_answers h k ih.2]
    refine ⟨e, same e fun balance position => ?_⟩
    rw [h.settlements_call_and_deposits_repay, k.settlements_call_and_deposits_repay, (last_call a call).1,
      (last_call a call).2, ih.2]
    cases call <;> simp only [dueAfter, balance, position]

theorem unique (withdraw trade settle statement) (h : Post withdraw trade settle statement) :
    (∀ a amount, withdraw a amount = MarginAccount.withdraw a amount) ∧
      (∀ a quantity price, trade a quantity price = MarginAccount.trade a quantity price) ∧
      (∀ a price, settle a price = MarginAccount.settle a price) ∧ ∀ a, statement a = MarginAccount.statement a := by
  have same := same_statements h correct
  have answers (a) := same_answers h correct (same a)
  refine ⟨fun a _ => by rw [(answers a).1], fun a _ _ => by rw [(answers a).2.1], fun a p => ?_, same⟩
  show Settlement.mk (settle a p).variation (settle a p).closed = ⟨(a.settle p).variation, (a.settle p).closed⟩
  rw [(answers a).2.2, h.variation_is_the_change_in_balance, variation_is_the_change_in_balance, same, same]

end MarginCalls
