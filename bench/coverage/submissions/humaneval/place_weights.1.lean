namespace PlaceWeights

def digits : Nat → Int → List Int
  | 0, _ => []
  | fuel + 1, n =>
    if n = 0 then []
    else
      let pan := (n + 1) % 3 - 1
      pan :: digits fuel ((n - pan) / 3)

def balancedTernary (excess : Int) : Array Int := (digits excess.natAbs excess).toArray

#guard balancedTernary 5 == #[-1, -1, 1]
#guard balancedTernary 0 == #[]
#guard balancedTernary (-2) == #[1, -1]
#guard balancedTernary 27 == #[0, 0, 0, 1]

def weight (pans : Array Int) : Int := pans.foldr (fun p acc => p + 3 * acc) 0

def isPlacement (excess : Int) (pans : Array Int) : Bool :=
  weight pans == excess && pans.all (fun p => p.natAbs ≤ 1) && pans.back? != some 0

theorem balancedTernary_ok (excess : Int) : isPlacement excess (balancedTernary excess) = true := by
  sorry

theorem balancedTernary_neg (excess : Int) :
    balancedTernary (-excess) = (balancedTernary excess).map (fun p => -p) := by
  sorry

end PlaceWeights
