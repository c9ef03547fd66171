namespace AxiBurstSplit

structure Burst where
  addr : Nat
  bytes : Nat
  deriving Repr, DecidableEq

def splitAux (maxBeats : Nat) : Nat → Nat → Nat → List Burst
  | 0, _, _ => []
  | fuel + 1, addr, len =>
    if len = 0 then []
    else
      let size := min len (min (8 * maxBeats - addr % 8) (4096 - addr % 4096))
      ⟨addr, size⟩ :: splitAux maxBeats fuel (addr + size) (len - size)

def bursts (address length maxBeats : Nat) : List Burst := splitAux maxBeats length address length

#guard bursts 64 0 2 = []
#guard bursts 4090 30 2 = [⟨4090, 6⟩, ⟨4096, 16⟩, ⟨4112, 8⟩]
#guard bursts 3 20 2 = [⟨3, 13⟩, ⟨16, 7⟩]

def Pre (length maxBeats : Nat) : Prop := 1 ≤ maxBeats ∧ maxBeats ≤ 256 ∧ length ≤ 256 * maxBeats

/-- The bursts lie end to end from `start` to `stop`. -/
def tiles : Nat → Nat → List Burst → Bool
  | start, stop, [] => start == stop
  | start, stop, b :: rest => b.addr == start && tiles (start + b.bytes) stop rest

def Legal (maxBeats : Nat) (b : Burst) : Prop :=
  0 < b.bytes ∧ b.addr / 4096 = (b.addr + b.bytes - 1) / 4096 ∧ (b.addr % 8 + b.bytes + 7) / 8 ≤ maxBeats

theorem bursts_tile (address length maxBeats : Nat) (h : Pre length maxBeats) :
    tiles address (address + length) (bursts address length maxBeats) = true := by
  sorry

theorem bursts_legal (address length maxBeats : Nat) (h : Pre length maxBeats) :
    ∀ b ∈ bursts address length maxBeats, Legal maxBeats b := by
  sorry

theorem bursts_empty (address maxBeats : Nat) : bursts address 0 maxBeats = [] := rfl

end AxiBurstSplit
