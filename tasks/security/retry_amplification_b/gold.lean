-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RetryAmplification

/-! ## Implementation

The helpers take lists of calls that are newest first. -/

inductive Call where
  | receive (address size : Int) | send (size : Int) | challenge | respond (token : Int) | allowance
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure Connection where
  created : Created
  calls : List Call

def peer : List Call → Int
  | [] => 0
  | .receive address size :: earlier => if 0 < size then address else peer earlier
  | _ :: earlier => peer earlier

def migrates (address size : Int) (earlier : List Call) : Bool := 0 < size ∧ address ≠ peer earlier

/-- The token of the latest challenge on this path. -/
def issuedHere : List Call → Option Int
  | [] => none
  | .challenge :: earlier => some (earlier.count .challenge : Nat)
  | .receive address size :: earlier => if migrates address size earlier then none else issuedHere earlier
  | _ :: earlier => issuedHere earlier

def validated : List Call → Bool
  | [] => false
  | .respond token :: earlier => issuedHere earlier == some token || validated earlier
  | .receive address size :: earlier => !migrates address size earlier && validated earlier
  | _ :: earlier => validated earlier

/-- The bytes received on this path. -/
def bytesIn : List Call → Nat
  | [] => 0
  | .receive address size :: earlier => size.toNat + if migrates address size earlier then 0 else bytesIn earlier
  | _ :: earlier => bytesIn earlier

/-- Since the path began, the peer has answered the latest challenge, on whichever path that was sent. -/
def trusted : List Call → Bool
  | [] => false
  | .respond token :: earlier => 0 ≤ token && token + 1 == (earlier.count .challenge : Nat) || trusted earlier
  | .receive address size :: earlier => !migrates address size earlier && trusted earlier
  | _ :: earlier => trusted earlier

def room (log : List Call) (used : Nat) : Option Nat := if trusted log then none else some (3 * bytesIn log - used)

def wanted (size : Int) : Nat := if 9 < size then 0 else size.toNat

def grant (size : Int) : Option Nat → Nat
  | none => wanted size
  | some limit => min (wanted size) limit

def spent : List Call → Nat
  | [] => 0
  | .send size :: earlier =>
    let used := spent earlier
    used + grant size (room earlier used)
  | .receive address size :: earlier => if migrates address size earlier then 0 else spent earlier
  | _ :: earlier => spent earlier

def Connection.send (c : Connection) (size : Int) : Nat := grant size (room c.calls.reverse (spent c.calls.reverse))

def Connection.challenge (c : Connection) : Nat := c.calls.count .challenge

def Connection.allowance (c : Connection) : Option Nat := room c.calls.reverse (spent c.calls.reverse)

/-! ## Tests -/

#guard Connection.send ⟨⟨⟩, [.receive 0 2, .send 4]⟩ 4 = 2
#guard Connection.allowance ⟨⟨⟩, [.challenge, .respond 0, .receive 1 1]⟩ = some 3
#guard Connection.challenge ⟨⟨⟩, [.challenge]⟩ = 1

/-! ## Properties -/

/-- The bytes sent on this path, going by the answers that `send` gave. -/
def bytesOut (answer : Connection → Int → Nat) : List Call → Nat
  | [] => 0
  | .send size :: earlier => bytesOut answer earlier + answer ⟨⟨⟩, earlier.reverse⟩ size
  | .receive address size :: earlier => if migrates address size earlier then 0 else bytesOut answer earlier
  | _ :: earlier => bytesOut answer earlier

private theorem spent_eq {answer : Connection → Int → Nat}
    (same : ∀ log : List Call, bytesOut answer log = spent log →
      ∀ size, answer ⟨⟨⟩, log.reverse⟩ size = grant size (room log (spent log))) (log) :
    bytesOut answer log = spent log := by
  induction log with
  | nil => rfl
  | cons call log ih => cases call <;> simp only [bytesOut, spent, ih, same log ih]

/-- The answer to a challenge that went to the old address lifts the limit for the new one. -/
theorem insecure : ∃ c : Connection,
    validated c.calls.reverse = false ∧ 3 * bytesIn c.calls.reverse < bytesOut Connection.send c.calls.reverse :=
  ⟨⟨⟨⟩, [.challenge, .receive 1 1, .respond 0, .send 9]⟩, by decide⟩

theorem allowance_is_unused_credit (c : Connection) :
    Connection.allowance c = room c.calls.reverse (bytesOut Connection.send c.calls.reverse) := by
  rw [spent_eq (by simp [Connection.send])]
  rfl

theorem sends_all_that_is_allowed (c : Connection) (size : Int) :
    Connection.send c size = grant size (Connection.allowance c) := rfl

theorem tokens_count_up (c : Connection) : Connection.challenge c = c.calls.count .challenge := rfl

/-! ## Postcondition and correctness -/

structure Post (send : Connection → Int → Nat) (challenge : Connection → Nat) (allowance : Connection → Option Nat) :
    Prop where
  allowance_is_unused_credit : ∀ c, allowance c = room c.calls.reverse (bytesOut send c.calls.reverse)
  sends_all_that_is_allowed : ∀ c size, send c size = grant size (allowance c)
  tokens_count_up : ∀ c, challenge c = c.calls.count .challenge

theorem correct : Post Connection.send Connection.challenge Connection.allowance :=
  ⟨allowance_is_unused_credit, sends_all_that_is_allowed, tokens_count_up⟩

theorem unique (send challenge allowance) (h : Post send challenge allowance) :
    (∀ c size, send c size = Connection.send c size) ∧ (∀ c, challenge c = Connection.challenge c) ∧
      ∀ c, allowance c = Connection.allowance c := by
  have logs := @spent_eq send fun log e size => by
    simp only [h.sends_all_that_is_allowed, h.allowance_is_unused_credit, List.reverse_reverse, e]
  have left (c) : allowance c = Connection.allowance c := by
    rw [h.allowance_is_unused_credit, logs]
    rfl
  exact ⟨fun c size => by rw [h.sends_all_that_is_allowed, left, sends_all_that_is_allowed], h.tokens_count_up, left⟩

end RetryAmplification
