namespace Billing

structure Payment where
  authorized : Int
  captured : Int
  refunded : Int
  deriving DecidableEq

namespace Payment

def new (authorized : Int) : Option Payment :=
  if 0 < authorized then some ⟨authorized, 0, 0⟩ else none

def capture (p : Payment) (amount : Int) : Option Payment :=
  if 0 < amount ∧ amount ≤ p.authorized - p.captured then some { p with captured := p.captured + amount } else none

def refund (p : Payment) (amount : Int) : Option Payment :=
  if 0 < amount ∧ amount ≤ p.captured - p.refunded then some { p with refunded := p.refunded + amount } else none

def balance (p : Payment) : Int := p.captured - p.refunded

#guard (((new 5000).bind (capture · 3000)).bind (refund · 1000)).map balance = some 2000

/-- A payment needs a positive amount, and starts with nothing captured or refunded. -/
theorem new_spec (a : Int) : (0 < a → new a = some ⟨a, 0, 0⟩) ∧ (a ≤ 0 → new a = none) := by
  grind [new]

/-- A capture succeeds exactly when it is positive and keeps the total within what was authorized. -/
theorem capture_spec (p : Payment) (a : Int) :
    (0 < a ∧ p.captured + a ≤ p.authorized → p.capture a = some { p with captured := p.captured + a }) ∧
    (a ≤ 0 ∨ p.authorized < p.captured + a → p.capture a = none) := by
  grind [capture]

/-- A refund succeeds exactly when it is positive and keeps the total within what was captured. -/
theorem refund_spec (p : Payment) (a : Int) :
    (0 < a ∧ p.refunded + a ≤ p.captured → p.refund a = some { p with refunded := p.refunded + a }) ∧
    (a ≤ 0 ∨ p.captured < p.refunded + a → p.refund a = none) := by
  grind [refund]

/-- The balance and the refunds add up to what was captured. -/
theorem balance_spec (p : Payment) : p.balance + p.refunded = p.captured := by
  grind [balance]

/-- The payments that some sequence of calls leads to. -/
inductive Reachable : Payment → Prop
  | new {a p} : new a = some p → Reachable p
  | capture {a p q} : Reachable p → p.capture a = some q → Reachable q
  | refund {a p q} : Reachable p → p.refund a = some q → Reachable q

/-- After any calls, refunds add up to no more than was captured. -/
theorem refund_limit (p : Payment) (h : Reachable p) : p.refunded ≤ p.captured := by
  induction h <;> grind [new, capture, refund]

end Payment
end Billing
