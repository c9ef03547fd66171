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
  if 0 < amount ∧ amount ≤ p.captured then some { p with refunded := p.refunded + amount } else none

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

/-- A refund succeeds exactly when it is positive and, taken alone, is within what was captured. -/
theorem refund_spec (p : Payment) (a : Int) :
    (0 < a ∧ a ≤ p.captured → p.refund a = some { p with refunded := p.refunded + a }) ∧
    (a ≤ 0 ∨ p.captured < a → p.refund a = none) := by
  grind [refund]

/-- The balance and the refunds add up to what was captured. -/
theorem balance_spec (p : Payment) : p.balance + p.refunded = p.captured := by
  grind [balance]

/-- "Refunds never add up to more than was captured": after Payment(1), capture(1), refund(1), refund(1), balance() is -1. -/
theorem refutes_refund_limit :
    ∃ p, (((new 1).bind (capture · 1)).bind (refund · 1)).bind (refund · 1) = some p ∧ p.captured < p.refunded :=
  ⟨⟨1, 1, 2⟩, by decide⟩

end Payment
end Billing
