-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
/-
Your file is frozen, and this text is read after it. Prove each theorem at the end, in place of its `sorry`.
`f` is an unknown function: all that is known of it is `h`, whose fields are your own proved theorems.

- You may add lemmas, and use those of your file and the theorems above.
- Leave the definitions and the statements as they are: a theorem that says something else earns nothing.
- You may add another goal's conclusion as a hypothesis. It counts once that goal is proved.
- A proof that fails costs only its own goal. A goal is false if your theorems say too little.
-/
noncomputable section
namespace Round2
open SerialAdd

namespace Gold

def add_moves_by_step_1 (g : Nat → Nat → Nat → Option Nat) : Prop :=
  ∀ (bits serial step : Nat),
    1 ≤ bits ∧ bits ≤ 64 ∧ serial < 2 ^ bits → ∀ (r : Nat), g bits serial step = some r → r < 2 ^ bits

def equal_iff (g : Nat → Nat → Nat → Order) : Prop :=
  ∀ (bits a b : Nat), 1 ≤ bits ∧ bits ≤ 64 ∧ a < 2 ^ bits ∧ b < 2 ^ bits → (g bits a b = Order.equal ↔ a = b)

/-- The number of steps from `a` up to `b`, wrapping if need be. -/
def distance (bits a b : Nat) : Nat := if a ≤ b then b - a else b + 2 ^ bits - a

def add_moves_by_step_2 (g : Nat → Nat → Nat → Option Nat) : Prop :=
  ∀ (bits serial step : Nat),
    1 ≤ bits ∧ bits ≤ 64 ∧ serial < 2 ^ bits →
      ∀ (r : Nat), g bits serial step = some r → distance bits serial r = step

def greater_iff (g : Nat → Nat → Nat → Order) : Prop :=
  ∀ (bits a b : Nat),
    1 ≤ bits ∧ bits ≤ 64 ∧ a < 2 ^ bits ∧ b < 2 ^ bits →
      (g bits a b = Order.greater ↔ g bits b a = Order.less)

def add_undefined_iff (g : Nat → Nat → Nat → Option Nat) : Prop :=
  ∀ (bits serial step : Nat),
    1 ≤ bits ∧ bits ≤ 64 ∧ serial < 2 ^ bits → (g bits serial step = none ↔ 2 ^ (bits - 1) ≤ step)

def less_iff (g : Nat → Nat → Nat → Order) : Prop :=
  ∀ (bits a b : Nat),
    1 ≤ bits ∧ bits ≤ 64 ∧ a < 2 ^ bits ∧ b < 2 ^ bits →
      (g bits a b = Order.less ↔ a ≠ b ∧ distance bits a b < 2 ^ (bits - 1))

def add_is_later (g : Nat → Nat → Nat → Option Nat) (g_1 : Nat → Nat → Nat → Order) : Prop :=
  ∀ (bits serial step : Nat),
    1 ≤ bits ∧ bits ≤ 64 ∧ serial < 2 ^ bits →
      ∀ (r : Nat),
        g bits serial step = some r →
          0 < step → 1 ≤ bits ∧ bits ≤ 64 ∧ serial < 2 ^ bits ∧ r < 2 ^ bits → g_1 bits serial r = Order.less

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f_serial_add : Nat → Nat → Nat → Option Nat)
    (f_serial_compare : Nat → Nat → Nat → Order) : Prop where
  serialAdd_correct : ∀ (bits s k : Nat), PreAdd bits s k → PostAdd bits s k (f_serial_add bits s k)
  serialCompare_correct : ∀ (bits a b : Nat), PreCompare bits a b → PostCompare bits a b (f_serial_compare bits a b)
  correct : ∀ (bits a b step : Nat),
      Pre bits a b step → Post bits a b step (f_serial_add bits a step) (f_serial_compare bits a b)

/-- Your function, seen in the types that the goals use. -/
def adapt_serial_add (f_serial_add : Nat → Nat → Nat → Option Nat) (bits : Nat) (serial : Nat)
    (step : Nat) : Option Nat :=
  f_serial_add bits serial step

/-- Your function, seen in the types that the goals use. -/
def adapt_serial_compare (f_serial_compare : Nat → Nat → Nat → Order) (bits : Nat) (a : Nat) (b : Nat) : Order :=
  f_serial_compare bits a b


theorem add_undefined_iff (f_serial_add : Nat → Nat → Nat → Option Nat)
    (f_serial_compare : Nat → Nat → Nat → Order)
    (h : Stated f_serial_add f_serial_compare)
    (h_add_moves_by_step_1 : Gold.add_moves_by_step_1 (adapt_serial_add f_serial_add))
    (h_equal_iff : Gold.equal_iff (adapt_serial_compare f_serial_compare))
    (h_add_moves_by_step_2 : Gold.add_moves_by_step_2 (adapt_serial_add f_serial_add))
    (h_greater_iff : Gold.greater_iff (adapt_serial_compare f_serial_compare)) :
    Gold.add_undefined_iff (adapt_serial_add f_serial_add) := by
  intro b s k p
  have := space_eq p.1
  exact (h.serialAdd_correct b s k p).1.trans (by omega)

theorem less_iff (f_serial_add : Nat → Nat → Nat → Option Nat)
    (f_serial_compare : Nat → Nat → Nat → Order)
    (h : Stated f_serial_add f_serial_compare)
    (h_add_moves_by_step_1 : Gold.add_moves_by_step_1 (adapt_serial_add f_serial_add))
    (h_equal_iff : Gold.equal_iff (adapt_serial_compare f_serial_compare))
    (h_add_moves_by_step_2 : Gold.add_moves_by_step_2 (adapt_serial_add f_serial_add))
    (h_greater_iff : Gold.greater_iff (adapt_serial_compare f_serial_compare)) :
    Gold.less_iff (adapt_serial_compare f_serial_compare) := by
  intro n a b p
  have := space_eq p.1
  refine (h.serialCompare_correct n a b p).2.1.trans ?_
  rw [precedes_iff p.1 p.2.2.1 p.2.2.2, Gold.distance]
  split <;> omega

theorem add_is_later (f_serial_add : Nat → Nat → Nat → Option Nat)
    (f_serial_compare : Nat → Nat → Nat → Order)
    (h : Stated f_serial_add f_serial_compare)
    (h_add_moves_by_step_1 : Gold.add_moves_by_step_1 (adapt_serial_add f_serial_add))
    (h_equal_iff : Gold.equal_iff (adapt_serial_compare f_serial_compare))
    (h_add_moves_by_step_2 : Gold.add_moves_by_step_2 (adapt_serial_add f_serial_add))
    (h_greater_iff : Gold.greater_iff (adapt_serial_compare f_serial_compare)) :
    Gold.add_is_later (adapt_serial_add f_serial_add) (adapt_serial_compare f_serial_compare) := by
  intro n s k p r e hk q
  have := space_eq p.1
  obtain ⟨a, b⟩ := h.serialAdd_correct n s k p
  have e' : f_serial_add n s k = some r := e
  have c := b r e'
  have d : ¬ 2 ^ n ≤ 2 * k := fun x => by rw [a.2 x] at e'; cases e'
  refine (h.serialCompare_correct n s r q).2.1.2 ?_
  rw [precedes_iff p.1 q.2.2.1 q.2.2.2]
  omega

end Round2
end
