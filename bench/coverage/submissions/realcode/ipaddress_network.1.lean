namespace NetworkBounds

structure Bounds where
  network : Nat
  broadcast : Nat
  deriving Repr, DecidableEq

def networkBounds (address prefixLength : Nat) : Bounds :=
  let hostMask := (1 <<< (32 - prefixLength)) - 1
  { network := address - (address &&& hostMask), broadcast := address ||| hostMask }

#guard networkBounds 0xC0A80142 24 = ⟨0xC0A80100, 0xC0A801FF⟩
#guard networkBounds 77 30 = ⟨76, 79⟩
#guard networkBounds 77 0 = ⟨0, 0xFFFFFFFF⟩

def Pre (address prefixLength : Nat) : Prop := address < 2 ^ 32 ∧ prefixLength ≤ 32

theorem network_le (address p : Nat) : (networkBounds address p).network ≤ address := Nat.sub_le _ _

theorem le_broadcast (address p : Nat) : address ≤ (networkBounds address p).broadcast := Nat.left_le_or

theorem broadcast_fits (address p : Nat) (h : Pre address p) :
    (networkBounds address p).broadcast < 2 ^ 32 := by
  sorry

theorem host_route (address : Nat) : networkBounds address 32 = ⟨address, address⟩ := by
  simp [networkBounds]

end NetworkBounds
