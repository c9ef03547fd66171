import Std

namespace SerialAdd

inductive Order | less | equal | greater | undefined
  deriving DecidableEq, Repr

def serialAdd (bits serial step : Nat) : Option Nat :=
  if step ≥ 2 ^ (bits - 1) then none else some ((serial + step) % 2 ^ bits)

def serialCompare (bits a b : Nat) : Order :=
  let half := 2 ^ (bits - 1)
  if a = b then .equal
  else if (a < b ∧ b - a < half) ∨ (a > b ∧ a - b > half) then .less
  else if (a < b ∧ b - a > half) ∨ (a > b ∧ a - b < half) then .greater
  else .undefined

example : serialAdd 8 200 100 = some 44 := by decide
example : serialAdd 8 7 128 = none := by decide
example : serialCompare 8 0 255 = .greater := by decide
example : serialCompare 2 1 3 = .undefined := by decide

def PreAdd (bits serial _step : Nat) : Prop := 1 ≤ bits ∧ bits ≤ 64 ∧ serial < 2 ^ bits
def PreCompare (bits a b : Nat) : Prop := 1 ≤ bits ∧ bits ≤ 64 ∧ a < 2 ^ bits ∧ b < 2 ^ bits
def Pre (bits a b step : Nat) : Prop := PreAdd bits a step ∧ PreCompare bits a b

/-- `b` is reached from `a` by counting up through less than half the space. -/
def Precedes (bits a b : Nat) : Prop := ∃ k, 0 < k ∧ k < 2 ^ (bits - 1) ∧ (a + k) % 2 ^ bits = b

theorem space_eq {bits : Nat} (h : 1 ≤ bits) : 2 ^ bits = 2 * 2 ^ (bits - 1) := by
  rw [← Nat.pow_succ']; congr 1; omega

theorem wrap (x m : Nat) (h : x < 2 * m) : (x < m ∧ x % m = x) ∨ (m ≤ x ∧ x % m = x - m) := by
  by_cases c : x < m
  · exact .inl ⟨c, Nat.mod_eq_of_lt c⟩
  · exact .inr ⟨by omega, by rw [Nat.mod_eq_sub_mod (by omega), Nat.mod_eq_of_lt (by omega)]⟩

theorem precedes_iff {bits a b : Nat} (h : 1 ≤ bits) (ha : a < 2 ^ bits) (hb : b < 2 ^ bits) :
    Precedes bits a b ↔ (a < b ∧ b - a < 2 ^ (bits - 1)) ∨ (a > b ∧ a - b > 2 ^ (bits - 1)) := by
  have e := space_eq h
  unfold Precedes
  generalize 2 ^ (bits - 1) = H at *
  generalize 2 ^ bits = M at *
  constructor
  · rintro ⟨k, _, _, _⟩
    have := wrap (a + k) M (by omega)
    omega
  · rintro (c | c)
    · have := wrap (a + (b - a)) M (by omega)
      exact ⟨b - a, by omega⟩
    · have := wrap (a + (b + M - a)) M (by omega)
      exact ⟨b + M - a, by omega⟩

def PostAdd (bits serial step : Nat) (r : Option Nat) : Prop :=
  (r = none ↔ 2 ^ bits ≤ 2 * step) ∧
  ∀ v, r = some v → v < 2 ^ bits ∧ (v = serial + step ∨ v + 2 ^ bits = serial + step)

def PostCompare (bits a b : Nat) (r : Order) : Prop :=
  (r = .equal ↔ a = b) ∧ (r = .less ↔ Precedes bits a b) ∧ (r = .greater ↔ Precedes bits b a) ∧
  (r = .undefined ↔ a + 2 ^ (bits - 1) = b ∨ b + 2 ^ (bits - 1) = a)

def Post (bits a b step : Nat) (sum : Option Nat) (o : Order) : Prop :=
  PostAdd bits a step sum ∧ PostCompare bits a b o

theorem serialAdd_correct (bits s k : Nat) (h : PreAdd bits s k) :
    PostAdd bits s k (serialAdd bits s k) := by
  obtain ⟨h, _, hs⟩ := h
  have e := space_eq h
  unfold PostAdd serialAdd
  generalize 2 ^ (bits - 1) = H at *
  generalize 2 ^ bits = M at *
  split
  · simp; omega
  · have := wrap (s + k) M (by omega)
    refine ⟨by simp; omega, fun v hv => ?_⟩
    have := Option.some.inj hv
    omega

theorem serialCompare_correct (bits a b : Nat) (h : PreCompare bits a b) :
    PostCompare bits a b (serialCompare bits a b) := by
  obtain ⟨h, _, ha, hb⟩ := h
  have := Nat.two_pow_pos (bits - 1)
  simp only [PostCompare, precedes_iff h ha hb, precedes_iff h hb ha, serialCompare]
  clear ha hb
  generalize 2 ^ (bits - 1) = H at *
  grind

theorem correct (bits a b step : Nat) (h : Pre bits a b step) :
    Post bits a b step (serialAdd bits a step) (serialCompare bits a b) :=
  ⟨serialAdd_correct _ _ _ h.1, serialCompare_correct _ _ _ h.2⟩

end SerialAdd
