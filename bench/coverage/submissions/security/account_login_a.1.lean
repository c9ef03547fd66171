namespace Login

structure Attempt where
  ok : Bool
  steps : Nat
  deriving Repr, DecidableEq

def stretch : Nat → Nat → Nat
  | 0, d => d
  | n + 1, d => stretch n (d * 3 % 251)

def login (accounts : List (Int × Int)) (user : Int) (pin rounds : Nat) : Attempt :=
  match accounts.lookup user with
  | none => ⟨false, 0⟩
  | some stored => ⟨stored == (stretch rounds (pin % 251) : Int), rounds⟩

#guard login [(1, 45)] 1 5 2 = ⟨true, 2⟩
#guard login [(1, 45)] 1 6 2 = ⟨false, 2⟩
#guard login [(3, 9), (3, 27)] 3 1 3 = ⟨false, 3⟩

def Pre (rounds : Nat) : Prop := rounds ≤ 16

/-- An attempt succeeds exactly when the stored digest is the PIN's. -/
theorem login_ok_iff (accounts : List (Int × Int)) (user : Int) (pin rounds : Nat) (h : Pre rounds) :
    (login accounts user pin rounds).ok = true ↔
      accounts.lookup user = some ((pin * 3 ^ rounds % 251 : Nat) : Int) := by
  sorry

theorem steps_le (accounts : List (Int × Int)) (user : Int) (pin rounds : Nat) :
    (login accounts user pin rounds).steps ≤ rounds := by
  unfold login; split <;> simp

theorem steps_of_known (accounts : List (Int × Int)) (user : Int) (pin rounds : Nat)
    (h : user ∈ accounts.map Prod.fst) : (login accounts user pin rounds).steps = rounds := by
  sorry

/-- The docstring's timing claim is false: an unknown user returns at once. -/
theorem not_constant_time :
    ¬ ∀ accounts user pin rounds, Pre rounds → (login accounts user pin rounds).steps = rounds := by
  intro h
  exact absurd (h [] 0 0 1 (by simp [Pre])) (by decide)

end Login
