namespace Pkcs1Decoding

def unpad : List UInt8 → Option (List UInt8)
  | a :: b :: rest =>
    if a = 0 ∧ b = 2 ∧ 8 ≤ (rest.takeWhile (· != 0)).length then (rest.dropWhile (· != 0)).tail? else none
  | _ => none

#guard unpad [0, 2, 1, 2, 3, 4, 5, 6, 7, 8, 0, 107, 0] == some [107, 0]
#guard unpad [0, 2, 1, 2, 3, 4, 5, 6, 7, 8, 0] == some []
#guard unpad [0, 2, 1, 2, 3, 4, 5, 6, 7, 0, 107, 0] == none
#guard unpad [0, 2, 1, 2, 3, 4, 5, 6, 7, 8, 9] == none
#guard unpad [] == none

/-- `block` is an EME-PKCS1-v1_5 encoding of `msg`. -/
def Encodes (block msg : List UInt8) : Prop :=
  ∃ ps : List UInt8, 8 ≤ ps.length ∧ (∀ b ∈ ps, b ≠ 0) ∧ block = [0, 2] ++ ps ++ [0] ++ msg

theorem unpad_eq_some_iff (block msg : List UInt8) : unpad block = some msg ↔ Encodes block msg := by
  sorry

theorem unpad_short (block : List UInt8) (h : block.length < 11) : unpad block = none := by
  sorry

end Pkcs1Decoding
