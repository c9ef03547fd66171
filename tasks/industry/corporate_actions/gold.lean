-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CorporateActions

/-! ## Implementation -/

inductive Side | buy | sell
  deriving DecidableEq

structure Action where
  new : Int
  old : Int
  dividend : Int
  price : Int

structure Holding where
  shares : Int
  taxPercent : Int

structure Order where
  side : Side
  quantity : Int
  limit : Int
  doNotReduce : Bool
  deriving DecidableEq

structure Entitlement where
  shares : Int
  cashInLieu : Int
  dust : Int
  dividend : Int
  tax : Int
  deriving DecidableEq

structure Totals where
  shares : Int
  cash : Int
  tax : Int
  deriving DecidableEq

structure Adjusted where
  entitlements : List Entitlement
  orders : List (Option Order)
  pooledShares : Int
  totals : Totals
  deriving DecidableEq

def Action.taxable (a : Action) (h : Holding) : Int := max (h.shares * a.dividend) 0 * h.taxPercent

def Action.entitle (a : Action) (h : Holding) : Entitlement :=
  let shares := h.shares * a.new / a.old
  let worth := (h.shares * a.new - shares * a.old) * a.price
  ⟨shares, worth / a.new, worth % a.new, h.shares * a.dividend - a.taxable h / 100, a.taxable h / 100⟩

/-- The exact new limit, in units of 1 / `new` cent. -/
def Action.target (a : Action) (o : Order) : Int :=
  (if o.side = .buy ∧ o.doNotReduce = false then o.limit - a.dividend else o.limit) * a.old

def Action.cancels (a : Action) (o : Order) : Bool :=
  a.new < a.old || o.quantity * a.new < a.old || a.target o < if o.side = .buy then a.new else 1

def Action.restate (a : Action) (o : Order) : Order :=
  ⟨o.side, o.quantity * a.new / a.old, if o.side = .buy then a.target o / a.new else -(-a.target o / a.new),
    o.doNotReduce⟩

def Action.adjust (a : Action) (o : Order) : Option Order := if a.cancels o then none else some (a.restate o)

def totalOf (es : List Entitlement) : Totals :=
  ⟨(es.map (·.shares)).sum, (es.map fun e => e.cashInLieu + e.dividend).sum, (es.map (·.tax)).sum⟩

def finish (a : Action) (holdings : List Holding) (orders : List Order) (es : List Entitlement) : Adjusted :=
  ⟨es, orders.map a.adjust, (holdings.map (·.shares)).sum * a.new / a.old - (totalOf es).shares, totalOf es⟩

def applyAction (action : Action) (holdings : List Holding) (orders : List Order) : Adjusted :=
  finish action holdings orders (holdings.map action.entitle)

/-! ## Tests -/

#guard applyAction ⟨3, 2, 10, 100⟩ [⟨5, 15⟩, ⟨-1, 15⟩] [⟨.sell, 1, 101, false⟩] =
  ⟨[⟨7, 33, 1, 43, 7⟩, ⟨-2, 33, 1, -10, 0⟩], [some ⟨.sell, 1, 68, false⟩], 1, ⟨5, 99, 7⟩⟩

/-! ## Precondition -/

def Pre (action : Action) (_holdings : List Holding) (_orders : List Order) : Prop := 0 < action.new ∧ 0 < action.old

/-! ## Properties -/

/-- `q` is the most whole units that `amount` covers. -/
def roundsDown (amount unit q : Int) : Bool := q * unit ≤ amount && amount < q * unit + unit

/-- The lists have one length, and each pair passes. -/
def matched (ok : α → β → Bool) : List α → List β → Bool
  | [], [] => true
  | x :: xs, y :: ys => ok x y && matched ok xs ys
  | _, _ => false

def wholeShares (a : Action) (h : Holding) (e : Entitlement) : Bool := roundsDown (h.shares * a.new) a.old e.shares

/-- In units of 1 / `new` cent, the new shares, cash and dust are worth the old shares, and the dust is under a cent. -/
def sameValue (a : Action) (h : Holding) (e : Entitlement) : Bool :=
  e.shares * a.old * a.price + a.new * e.cashInLieu + e.dust = h.shares * a.new * a.price ∧ 0 ≤ e.dust ∧ e.dust < a.new

def paidInFull (a : Action) (h : Holding) (e : Entitlement) : Bool :=
  e.dividend + e.tax == h.shares * a.dividend && roundsDown (a.taxable h) 100 e.tax

def fair (a : Action) (o : Order) : Option Order → Bool
  | none => a.cancels o
  | some n => !a.cancels o && n.side == o.side && n.doNotReduce == o.doNotReduce &&
    roundsDown (o.quantity * a.new) a.old n.quantity &&
    if o.side = .buy then roundsDown (a.target o) a.new n.limit else roundsDown (-a.target o) a.new (-n.limit)

private theorem rounds_iff {x u q : Int} (h : 0 < u) : roundsDown x u q = true ↔ x / u = q := by
  have a := Int.le_ediv_iff_mul_le (a := q) (b := x) h
  have b := Int.ediv_lt_iff_lt_mul (a := x) (b := q + 1) h
  rw [Int.add_mul, Int.one_mul] at b
  simp only [roundsDown, Bool.and_eq_true, decide_eq_true_eq, ← a, ← b]
  generalize x / u = y
  omega

private theorem matched_map {ok : α → β → Bool} {f : α → β} (h : ∀ x, ok x (f x) = true) (xs : List α) :
    matched ok xs (xs.map f) = true := by
  induction xs <;> simp [matched, *]

private theorem matched_eq {p q r : α → β → Bool} {f : α → β} (h : ∀ x y, p x y → q x y → r x y → y = f x)
    (xs : List α) (ys : List β) : matched p xs ys → matched q xs ys → matched r xs ys → ys = xs.map f := by
  induction xs generalizing ys with
  | nil => cases ys <;> simp [matched]
  | cons x xs ih =>
    cases ys with
    | nil => simp [matched]
    | cons y ys =>
      simp only [matched, Bool.and_eq_true, List.map_cons, List.cons.injEq]
      exact fun a b c => ⟨h _ _ a.1 b.1 c.1, ih _ a.2 b.2 c.2⟩

private theorem value_iff {a : Action} {h e} (pos : 0 < a.new) : sameValue a h e = true ↔
    (h.shares * a.new - e.shares * a.old) * a.price / a.new = e.cashInLieu ∧
      (h.shares * a.new - e.shares * a.old) * a.price % a.new = e.dust := by
  rw [Int.ediv_emod_unique pos, Int.sub_mul, sameValue, decide_eq_true_eq]
  omega

private theorem fair_iff {a : Action} {o n} (p : 0 < a.new) (q : 0 < a.old) : fair a o n = true ↔ n = a.adjust o := by
  rcases n with _ | ⟨s, k, l, d⟩ <;> cases c : a.cancels o <;> simp [fair, Action.adjust, c]
  simp only [Action.restate, Order.mk.injEq, rounds_iff p, rounds_iff q]
  generalize a.target o / a.new = x
  generalize -a.target o / a.new = y
  generalize o.quantity * a.new / a.old = z
  grind

theorem holdings_are_rounded_down (a : Action) (hs : List Holding) (os : List Order) (valid : Pre a hs os) :
    matched (wholeShares a) hs (applyAction a hs os).entitlements = true :=
  matched_map (ok := wholeShares a) (f := a.entitle) (fun _ => (rounds_iff valid.2).2 rfl) hs

theorem value_is_conserved (a : Action) (hs : List Holding) (os : List Order) (valid : Pre a hs os) :
    matched (sameValue a) hs (applyAction a hs os).entitlements = true :=
  matched_map (fun _ => (value_iff valid.1).2 ⟨rfl, rfl⟩) hs

theorem dividend_is_paid_or_withheld (a : Action) (hs : List Holding) (os : List Order) :
    matched (paidInFull a) hs (applyAction a hs os).entitlements = true :=
  matched_map (ok := paidInFull a) (f := a.entitle) (fun _ => Bool.and_eq_true_iff.2
    ⟨beq_iff_eq.2 (Int.sub_add_cancel ..), (rounds_iff (by decide)).2 rfl⟩) hs

theorem orders_are_restated_fairly (a : Action) (hs : List Holding) (os : List Order) (valid : Pre a hs os) :
    matched (fair a) os (applyAction a hs os).orders = true :=
  matched_map (fun _ => (fair_iff valid.1 valid.2).2 rfl) os

theorem totals_add_up (a : Action) (hs : List Holding) (os : List Order) :
    (applyAction a hs os).totals = totalOf (applyAction a hs os).entitlements := rfl

theorem no_whole_share_is_lost (a : Action) (hs : List Holding) (os : List Order) (valid : Pre a hs os) :
    roundsDown ((hs.map (·.shares)).sum * a.new) a.old
      ((applyAction a hs os).pooledShares + (applyAction a hs os).totals.shares) = true :=
  (rounds_iff valid.2).2 (Int.sub_add_cancel ..).symm

/-! ## Postcondition and correctness -/

structure Post (a : Action) (hs : List Holding) (os : List Order) (r : Adjusted) : Prop where
  holdings_are_rounded_down : matched (wholeShares a) hs r.entitlements = true
  value_is_conserved : matched (sameValue a) hs r.entitlements = true
  dividend_is_paid_or_withheld : matched (paidInFull a) hs r.entitlements = true
  orders_are_restated_fairly : matched (fair a) os r.orders = true
  totals_add_up : r.totals = totalOf r.entitlements
  no_whole_share_is_lost : roundsDown ((hs.map (·.shares)).sum * a.new) a.old (r.pooledShares + r.totals.shares) = true

theorem correct (a : Action) (hs : List Holding) (os : List Order) (valid : Pre a hs os) :
    Post a hs os (applyAction a hs os) :=
  ⟨holdings_are_rounded_down a hs os valid, value_is_conserved a hs os valid, dividend_is_paid_or_withheld a hs os,
    orders_are_restated_fairly a hs os valid, totals_add_up a hs os, no_whole_share_is_lost a hs os valid⟩

theorem unique (a : Action) (hs : List Holding) (os : List Order) (result : Adjusted) (valid : Pre a hs os)
    (h : Post a hs os result) : result = applyAction a hs os := by
  have one (x y) (p : wholeShares a x y) (q : sameValue a x y) (r : paidInFull a x y) : y = a.entitle x := by
    have p := (rounds_iff valid.2).1 p
    have q := (value_iff valid.1).1 q
    rw [paidInFull, Bool.and_eq_true, beq_iff_eq, rounds_iff (by decide)] at r
    simp only [Action.entitle, p, q.1, q.2, r.2, ← r.1, Int.add_sub_cancel]
  have es := matched_eq one _ _ h.holdings_are_rounded_down h.value_is_conserved h.dividend_is_paid_or_withheld
  have o := h.orders_are_restated_fairly
  have orders := matched_eq (fun _ _ p _ _ => (fair_iff valid.1 valid.2).1 p) _ _ o o o
  rw [applyAction, finish, ← es, ← orders, ← h.totals_add_up, (rounds_iff valid.2).1 h.no_whole_share_is_lost,
    Int.add_sub_cancel]

/-! ## Imperative version -/

def applyActionImp (action : Action) (holdings : List Holding) (orders : List Order) : Adjusted := Id.run do
  let mut es : List Entitlement := []
  for h in holdings do
    es := es ++ [action.entitle h]
  return finish action holdings orders es

#guard applyActionImp ⟨1, 4, 0, 9⟩ [⟨7, 0⟩] [⟨.buy, 5, 101, false⟩] = ⟨[⟨1, 27, 0, 0, 0⟩], [none], 0, ⟨1, 27, 0⟩⟩

theorem imp_eq (a : Action) (hs : List Holding) (os : List Order) : applyActionImp a hs os = applyAction a hs os := by
  simp [applyActionImp, applyAction, ← List.flatMap_def, ← List.map_eq_flatMap]

end CorporateActions
