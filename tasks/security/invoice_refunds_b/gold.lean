-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace InvoiceRefunds

/-! ## Implementation -/

inductive Stage | pending | paid | failed
  deriving DecidableEq

structure Refund where
  amount : Nat
  stage : Stage
  deriving DecidableEq

structure Statement where
  captured : Nat
  chargedBack : Nat
  available : Nat
  refunds : List Refund
  deriving DecidableEq

inductive Call where
  | capture (amount : Int)
  | refund (amount : Int)
  | move (number : Int) (stage : Stage)
  | chargeBack (amount : Int)
  | statement

structure Created

/-- An object is known by the calls made so far. -/
structure Order where
  created : Created
  calls : List Call

def Refund.mayBecome (r : Refund) (available : Nat) (stage : Stage) : Bool :=
  if stage = .pending then r.stage = .failed && r.amount ≤ available else r.stage = .pending

def Statement.find (s : Statement) (number : Int) : Option Refund :=
  if number < 0 then none else s.refunds[number.toNat]?

/-- What is available once a refund has moved to a stage. A retry reserves nothing. -/
def Refund.leaves (r : Refund) (available : Nat) : Stage → Nat
  | .pending => available
  | .paid => available
  | .failed => available + r.amount

def Statement.record (s : Statement) : Call → Statement
  | .capture amount => { s with captured := s.captured + amount.toNat, available := s.available + amount.toNat }
  | .refund amount =>
    if 0 < amount ∧ amount ≤ s.available then
      { s with available := s.available - amount.toNat, refunds := s.refunds ++ [⟨amount.toNat, .pending⟩] }
    else s
  | .move number stage =>
    match s.find number with
    | none => s
    | some r =>
      if r.mayBecome s.available stage then
        { s with available := r.leaves s.available stage, refunds := s.refunds.set number.toNat ⟨r.amount, stage⟩ }
      else s
  | .chargeBack amount =>
    let granted := min amount.toNat s.available
    { s with chargedBack := s.chargedBack + granted, available := s.available - granted }
  | .statement => s

def replay (calls : List Call) : Statement := calls.foldl Statement.record ⟨0, 0, 0, []⟩

def Order.refund (t : Order) (amount : Int) : Option Nat :=
  if 0 < amount ∧ amount ≤ (replay t.calls).available then some (replay t.calls).refunds.length else none

def Order.move (t : Order) (number : Int) (stage : Stage) : Bool :=
  ((replay t.calls).find number).any (·.mayBecome (replay t.calls).available stage)

def Order.chargeBack (t : Order) (amount : Int) : Nat := min amount.toNat (replay t.calls).available

def Order.statement (t : Order) : Statement := replay t.calls

/-! ## Tests -/

#guard Order.refund ⟨⟨⟩, [.capture 9, .refund 4]⟩ 2 = some 1
#guard Order.move ⟨⟨⟩, [.capture 9, .refund 4, .move 0 .paid]⟩ 0 .failed = false
#guard Order.chargeBack ⟨⟨⟩, [.capture 9, .refund 4]⟩ 7 = 5
#guard Order.statement ⟨⟨⟩, [.capture 9, .refund 4, .move 0 .failed]⟩ = ⟨9, 0, 9, [⟨4, .failed⟩]⟩

/-! ## Properties -/

def Refund.owed (r : Refund) : Nat := if r.stage = .failed then 0 else r.amount

/-- What has gone back to the customer or is on its way. -/
def Statement.returned (s : Statement) : Nat := s.chargedBack + (s.refunds.map Refund.owed).sum

def Order.previous (t : Order) : Order := ⟨t.created, t.calls.dropLast⟩

private theorem history_induction {P : Order → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : Order) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem replay_after (calls : List Call) (call : Call) :
    replay (calls ++ [call]) = (replay calls).record call :=
  List.foldl_append ..

/-- A refund that fails, is tried again and fails again releases its amount twice. -/
theorem insecure : ∃ t : Order, ¬ (Order.statement t).returned ≤ (Order.statement t).captured :=
  ⟨⟨⟨⟩, [.capture 3, .refund 3, .move 0 .failed, .move 0 .pending, .move 0 .failed, .refund 6]⟩, by decide⟩

theorem refunds_only_what_is_available (t : Order) (amount : Int) :
    Order.refund t amount =
      if 0 < amount ∧ amount ≤ (Order.statement t).available then some (Order.statement t).refunds.length else none := rfl

theorem moves_only_as_allowed (t : Order) (number : Int) (stage : Stage) :
    Order.move t number stage =
      ((Order.statement t).find number).any (·.mayBecome (Order.statement t).available stage) := rfl

theorem chargebacks_are_capped (t : Order) (amount : Int) :
    Order.chargeBack t amount = min amount.toNat (Order.statement t).available := rfl

theorem statement_follows_the_calls (t : Order) :
    Order.statement t = (t.calls.getLast?.map fun call => (Order.statement t.previous).record call).getD ⟨0, 0, 0,
        []⟩ := by
  induction t using history_induction with
  | start => rfl
  | next c calls call _ =>
    simp only [Order.previous, List.getLast?_concat, List.dropLast_concat, Option.map_some, Option.getD_some]
    exact replay_after calls call

/-! ## Postcondition and correctness -/

structure Post (refund : Order → Int → Option Nat) (move : Order → Int → Stage → Bool) (chargeBack : Order → Int →
    Nat) (statement : Order → Statement) : Prop where
  refunds_only_what_is_available : ∀ (t : Order) (amount : Int),
    refund t amount =
      if 0 < amount ∧ amount ≤ (statement t).available then some (statement t).refunds.length else none
  moves_only_as_allowed : ∀ (t : Order) (number : Int) (stage : Stage),
    move t number stage =
      ((statement t).find number).any (·.mayBecome (statement t).available stage)
  chargebacks_are_capped : ∀ (t : Order) (amount : Int),
    chargeBack t amount = min amount.toNat (statement t).available
  statement_follows_the_calls : ∀ (t : Order),
    statement t = (t.calls.getLast?.map fun call => (statement t.previous).record call).getD ⟨0, 0, 0, []⟩

theorem correct : Post Order.refund Order.move Order.chargeBack Order.statement :=
  ⟨refunds_only_what_is_available, moves_only_as_allowed, chargebacks_are_capped, statement_follows_the_calls⟩

theorem unique (refund move chargeBack statement) (h : Post refund move chargeBack statement) :
    (∀ t amount, refund t amount = Order.refund t amount) ∧
      (∀ t number stage, move t number stage = Order.move t number stage) ∧
      (∀ t amount, chargeBack t amount = Order.chargeBack t amount) ∧ ∀ t, statement t = Order.statement t := by
  have same (t) : statement t = Order.statement t := by
    induction t using history_induction with
    | start c => rw [h.statement_follows_the_calls]; rfl
    | next c calls call ih =>
      rw [h.statement_follows_the_calls, statement_follows_the_calls]
      simp only [Order.previous, List.dropLast_concat, ih]
  exact ⟨fun _ _ => by rw [h.refunds_only_what_is_available, refunds_only_what_is_available, same],
    fun _ _ _ => by rw [h.moves_only_as_allowed, moves_only_as_allowed, same],
    fun _ _ => by rw [h.chargebacks_are_capped, chargebacks_are_capped, same], same⟩

end InvoiceRefunds
