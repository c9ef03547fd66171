-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace EscrowRelease

/-! ## Implementation -/

inductive Phase | created | funded | shipped | disputed | closed
  deriving DecidableEq

inductive Action | fund | ship | dispute | withdraw | resolve

structure Statement where
  phase : Phase
  waited : Nat
  toBuyer : Int
  toSeller : Int
  deriving DecidableEq

inductive Call where
  | act (action : Action) | refund (amount : Int) | advance (ticks : Int) | statement

structure Created where
  price : Nat

/-- An object is known by the calls made so far. -/
structure Escrow where
  created : Created
  calls : List Call

def Action.needs : Action → Phase
  | .fund => .created
  | .ship => .funded
  | .dispute => .shipped
  | .withdraw | .resolve => .disputed

def Statement.enter (s : Statement) (phase : Phase) : Statement := { s with phase, waited := 0 }

def Statement.settle (s : Statement) (price : Nat) : Statement := ⟨.closed, 0, s.toBuyer, price - s.toBuyer⟩

def Statement.perform (s : Statement) (price : Nat) : Action → Statement
  | .fund => s.enter .funded
  | .ship => s.enter .shipped
  | .dispute => s.enter .disputed
  | .withdraw => if s.toBuyer < price then s.enter .shipped else s.settle price
  | .resolve => s.settle price

def Statement.refundable (s : Statement) (price : Nat) (amount : Int) : Bool :=
  s.phase = .disputed ∧ 0 < amount ∧ s.toBuyer + amount ≤ price

def step (price : Nat) (s : Statement) : Call → Statement
  | .act action => if s.phase = action.needs then s.perform price action else s
  | .refund amount => if s.refundable price amount then { s with toBuyer := s.toBuyer + amount } else s
  | .advance ticks =>
    if 4 ≤ s.waited + ticks.toNat ∧ s.phase = .funded then ⟨.closed, 0, price, 0⟩
    else if 4 ≤ s.waited + ticks.toNat ∧ s.phase = .shipped then ⟨.closed, 0, s.toBuyer, price⟩
    else { s with waited := s.waited + ticks.toNat }
  | .statement => s

/-- The statement after these calls, which are newest first. -/
def replay (price : Nat) : List Call → Statement
  | [] => ⟨.created, 0, 0, 0⟩
  | call :: earlier => step price (replay price earlier) call

def Escrow.act (e : Escrow) (action : Action) : Bool := (replay e.created.price e.calls.reverse).phase = action.needs

def Escrow.refund (e : Escrow) (amount : Int) : Bool :=
  (replay e.created.price e.calls.reverse).refundable e.created.price amount

def Escrow.statement (e : Escrow) : Statement := replay e.created.price e.calls.reverse

/-! ## Tests -/

#guard Escrow.statement ⟨⟨5⟩, [.act .fund, .act .ship, .act .dispute, .refund 2, .act .resolve]⟩ = ⟨.closed, 0, 2, 3⟩
#guard Escrow.act ⟨⟨5⟩, [.act .fund, .advance 4]⟩ .ship = false
#guard Escrow.refund ⟨⟨5⟩, [.act .fund, .act .ship, .act .dispute]⟩ 5 = true

/-! ## Properties -/

def Statement.paid (s : Statement) : Int := s.toBuyer + s.toSeller

/-- After a partial refund the dispute is withdrawn, and the timeout pays the seller the whole price. -/
theorem insecure : ∃ e : Escrow, ¬ (Escrow.statement e).paid ≤ e.created.price :=
  ⟨⟨⟨5⟩, [.act .fund, .act .ship, .act .dispute, .refund 2, .act .withdraw, .advance 4]⟩, by decide⟩

theorem acts_only_in_its_phase (e : Escrow) (action : Action) :
    Escrow.act e action = decide ((Escrow.statement e).phase = action.needs) := rfl

theorem refunds_only_what_is_held (e : Escrow) (amount : Int) :
    Escrow.refund e amount = (Escrow.statement e).refundable e.created.price amount := rfl

theorem statement_follows_last_call (e : Escrow) : Escrow.statement e = (e.calls.reverse.head?.map fun call =>
    step e.created.price (Escrow.statement ⟨e.created, e.calls.reverse.tail.reverse⟩) call).getD ⟨.created, 0, 0, 0⟩ := by
  simp only [Escrow.statement, List.reverse_reverse]
  cases e.calls.reverse <;> rfl

/-! ## Postcondition and correctness -/

structure Post (act : Escrow → Action → Bool) (refund : Escrow → Int → Bool) (statement : Escrow → Statement) : Prop where
  acts_only_in_its_phase : ∀ e action, act e action = decide ((statement e).phase = action.needs)
  refunds_only_what_is_held : ∀ e amount, refund e amount = (statement e).refundable e.created.price amount
  statement_follows_last_call : ∀ e, statement e = (e.calls.reverse.head?.map fun call =>
    step e.created.price (statement ⟨e.created, e.calls.reverse.tail.reverse⟩) call).getD ⟨.created, 0, 0, 0⟩

theorem correct : Post Escrow.act Escrow.refund Escrow.statement :=
  ⟨acts_only_in_its_phase, refunds_only_what_is_held, statement_follows_last_call⟩

theorem unique (act refund statement) (h : Post act refund statement) :
    (∀ e action, act e action = Escrow.act e action) ∧ (∀ e amount, refund e amount = Escrow.refund e amount) ∧
      ∀ e, statement e = Escrow.statement e := by
  have logs (c : Created) (log : List Call) : statement ⟨c, log.reverse⟩ = replay c.price log := by
    induction log with
    | nil => exact h.statement_follows_last_call _
    | cons call log ih =>
      rw [h.statement_follows_last_call]
      simp only [List.reverse_reverse, List.tail_cons, ih]
      rfl
  have same (e : Escrow) : statement e = Escrow.statement e := by
    simpa only [List.reverse_reverse, Escrow.statement] using logs e.created e.calls.reverse
  exact ⟨fun e action => by rw [h.acts_only_in_its_phase, same, acts_only_in_its_phase],
    fun e amount => by rw [h.refunds_only_what_is_held, same, refunds_only_what_is_held], same⟩

end EscrowRelease
