-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace OraclePrices

/-! ## Implementation -/

structure Position where
  collateral : Int
  debt : Int
  average : Int
  limit : Int
  deriving DecidableEq

inductive Call where
  | advance (ticks : Int)
  | update (price : Int)
  | deposit (units : Int)
  | borrow (amount : Int)
  | position

structure Created

/-- An object is known by the calls made so far. -/
structure Lender where
  created : Created
  calls : List Call

def Lender.after (t : Lender) (call : Call) : Lender := { t with calls := t.calls ++ [call] }

/-- The clock, and the tick and price of each update, newest first. -/
structure Feed where
  now : Int
  moves : List (Int × Int)

def Feed.next (f : Feed) : Call → Feed
  | .advance ticks => ⟨f.now + max ticks 0, f.moves⟩
  | .update price => if 0 < price then ⟨f.now, (f.now, price) :: f.moves⟩ else f
  | _ => f

/-- The price just before the last update of the next tick that has any. Without such a tick, the spot price. -/
def Feed.priceOf (f : Feed) (tick : Int) : Int :=
  let earlier : List (Int × Int) := match (f.moves.takeWhile (tick < ·.1)).getLast? with
    | some next => (f.moves.dropWhile fun (m : Int × Int) => next.1 < m.1).tail
    | none => f.moves
  (earlier.head?.map (·.2)).getD 2

def Feed.windowSum (f : Feed) : Int :=
  f.priceOf (f.now - 1) + f.priceOf (f.now - 2) + f.priceOf (f.now - 3) + f.priceOf (f.now - 4)

def deposited : Call → Int
  | .deposit units => max units 0
  | _ => 0

def lent (granted : Int → Bool) : Call → Int
  | .borrow amount => if granted amount then amount else 0
  | _ => 0

structure State where
  feed : Feed
  units : Int
  owed : Int

def State.view (s : State) : Position := ⟨s.units, s.owed, s.feed.windowSum / 4, s.units * (s.feed.windowSum / 4) / 2⟩

def State.grants (s : State) (amount : Int) : Bool := 0 < amount ∧ s.owed + amount ≤ s.view.limit

def step (s : State) (call : Call) : State := ⟨s.feed.next call, s.units + deposited call, s.owed + lent s.grants call⟩

def state (t : Lender) : State := t.calls.foldl step ⟨⟨0, []⟩, 0, 0⟩

def Lender.borrow (t : Lender) (amount : Int) : Bool := (state t).grants amount

def Lender.position (t : Lender) : Position := (state t).view

/-! ## Tests -/

#guard Lender.position ⟨⟨⟩, [.deposit 3, .update 6, .advance 1]⟩ = ⟨3, 0, 3, 4⟩
#guard Lender.borrow ⟨⟨⟩, [.deposit 5, .borrow 3]⟩ 3 = false

/-! ## Properties -/

def Lender.before (t : Lender) : Lender := { t with calls := t.calls.dropLast }

def feedOf (calls : List Call) : Feed := calls.foldl Feed.next ⟨0, []⟩

private theorem history_induction {P : Lender → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : Lender) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [Lender.after] using next _ call ih

private theorem state_after (t : Lender) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, Lender.after]

private theorem last_after (t : Lender) (call : Call) :
    (t.after call).before = t ∧ (t.after call).calls.getLast? = some call := by
  simp [Lender.before, Lender.after]

private theorem replayed (t : Lender) :
    feedOf t.calls = (state t).feed ∧ (t.calls.map deposited).sum = (state t).units := by
  induction t using history_induction with
  | start => exact ⟨rfl, rfl⟩
  | next t call ih =>
    rw [state_after, step, ← ih.1, ← ih.2]
    simp [Lender.after, feedOf]

/-- A second update in a tick gives the price of the first to the ticks before, and the limit rises. -/
theorem insecure : ∃ t : Lender, ¬ (Lender.position (t.after (.update 1))).limit = (Lender.position t).limit :=
  ⟨⟨⟨⟩, [.deposit 3, .advance 4, .update 8]⟩, by decide⟩

theorem average_is_over_the_window (t : Lender) : (Lender.position t).average = (feedOf t.calls).windowSum / 4 := by
  rw [(replayed t).1]
  rfl

theorem collateral_is_all_deposits (t : Lender) : (Lender.position t).collateral = (t.calls.map deposited).sum :=
  (replayed t).2.symm

theorem limit_is_half_the_value (t : Lender) :
    (Lender.position t).limit = (Lender.position t).collateral * (Lender.position t).average / 2 := rfl

theorem lends_just_within_the_limit (t : Lender) (amount : Int) :
    Lender.borrow t amount = true ↔ 0 < amount ∧ (Lender.position t).debt + amount ≤ (Lender.position t).limit :=
  decide_eq_true_iff

theorem debt_grows_by_what_is_lent (t : Lender) : (Lender.position t).debt =
    (t.calls.getLast?.map fun call => (Lender.position t.before).debt + lent (Lender.borrow t.before) call).getD 0 := by
  cases t using history_induction with
  | start => rfl
  | next t call =>
    simp only [last_after, Lender.position, state_after]
    rfl

/-! ## Postcondition and correctness -/

structure Post (borrow : Lender → Int → Bool) (position : Lender → Position) : Prop where
  average_is_over_the_window : ∀ t, (position t).average = (feedOf t.calls).windowSum / 4
  collateral_is_all_deposits : ∀ t, (position t).collateral = (t.calls.map deposited).sum
  limit_is_half_the_value : ∀ t, (position t).limit = (position t).collateral * (position t).average / 2
  lends_just_within_the_limit : ∀ t amount,
    borrow t amount = true ↔ 0 < amount ∧ (position t).debt + amount ≤ (position t).limit
  debt_grows_by_what_is_lent : ∀ t, (position t).debt =
    (t.calls.getLast?.map fun call => (position t.before).debt + lent (borrow t.before) call).getD 0

theorem correct : Post Lender.borrow Lender.position :=
  ⟨average_is_over_the_window, collateral_is_all_deposits, limit_is_half_the_value,
    lends_just_within_the_limit, debt_grows_by_what_is_lent⟩

theorem unique (borrow position) (h : Post borrow position) :
    (∀ t amount, borrow t amount = Lender.borrow t amount) ∧ ∀ t, position t = Lender.position t := by
  have views {t} (e : (position t).debt = t.position.debt) : position t = t.position := by
    show Position.mk (position t).collateral (position t).debt (position t).average (position t).limit = _
    rw [h.limit_is_half_the_value, h.average_is_over_the_window, h.collateral_is_all_deposits, e, (replayed t).1,
      (replayed t).2]
    rfl
  have loans {t} (e : position t = t.position) : borrow t = t.borrow :=
    funext fun _ => by rw [Bool.eq_iff_iff, h.lends_just_within_the_limit, lends_just_within_the_limit, e]
  have same (t) : position t = t.position := by
    induction t using history_induction with
    | start => exact views (h.debt_grows_by_what_is_lent _)
    | next t call ih =>
      refine views ?_
      rw [h.debt_grows_by_what_is_lent, debt_grows_by_what_is_lent, (last_after ..).1, ih, loans ih]
  exact ⟨fun t => congrFun (loans (same t)), same⟩

end OraclePrices
