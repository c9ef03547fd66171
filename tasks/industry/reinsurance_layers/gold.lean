-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ReinsuranceLayers

/-! ## Implementation -/

inductive Peril | fire | flood | storm
  deriving DecidableEq

structure Claim where
  event : Int
  peril : Peril
  paid : Int
  salvage : Int
  day : Int

structure Treaty where
  retention : Int
  limit : Int
  aggregateDeductible : Int
  premium : Int
  reinstatements : List Int
  excluded : List Peril
  lines : List Int
  lastDay : Int

structure Year where
  layerLosses : List Int
  recoveries : List Int
  premiums : List Int
  coverLeft : Int
  shares : List Int
  deriving DecidableEq

def net (t : Treaty) (c : Claim) : Nat :=
  if t.lastDay < c.day ∨ c.peril ∈ t.excluded then 0 else c.paid.toNat - c.salvage.toNat

def inLayer (t : Treaty) (loss : Nat) : Nat := min (loss - t.retention.toNat) t.limit.toNat

/-- What claim `i` adds to the part of its event that is in the layer. -/
def layerLoss (t : Treaty) (claims : List Claim) (i : Nat) : Int :=
  claims[i]?.elim 0 fun c =>
    let before := (((claims.take i).filter (·.event = c.event)).map (net t)).sum
    (inLayer t (before + net t c) - inLayer t before : Nat)

def Treaty.cover (t : Treaty) : Nat := t.limit.toNat * (t.reinstatements.length + 1)

/-- The recoveries due on this much loss to the layer. -/
def recoverable (t : Treaty) (losses : Int) : Int := min (losses - t.aggregateDeductible.toNat).toNat t.cover

/-- The premium for reinstating this much cover. -/
def price (t : Treaty) (recovered : Int) : Int :=
  let limit := t.limit.toNat
  let weighted := (t.reinstatements.zipIdx.map fun p => p.1.toNat * min (recovered.toNat - p.2 * limit) limit).sum
  if recovered ≤ 0 then 0 else ((t.premium.toNat * weighted + 100 * limit - 1) / (100 * limit) : Nat)

/-- What the first `k` reinsurers owe together. -/
def owed (t : Treaty) (total : Int) (k : Nat) : Int :=
  (total.toNat * ((t.lines.take k).map Int.toNat).sum / max (t.lines.map Int.toNat).sum 100 : Nat)

def steps (f : Nat → Int) (n : Nat) : List Int := (List.range n).map fun i => f (i + 1) - f i

def lossesOf (t : Treaty) (claims : List Claim) : List Int := (List.range claims.length).map (layerLoss t claims)

def settleYear (t : Treaty) (claims : List Claim) : Year :=
  let losses := lossesOf t claims
  let recoveries := steps (fun k => recoverable t (losses.take k).sum) claims.length
  ⟨losses, recoveries, steps (fun k => price t (recoveries.take k).sum) claims.length,
    t.cover - recoveries.sum, steps (owed t recoveries.sum) t.lines.length⟩

/-! ## Tests -/

#guard settleYear ⟨5, 10, 3, 8, [100, 50], [], [50, 25], 9⟩
    [⟨1, .fire, 4, 0, 9⟩, ⟨1, .fire, 9, 2, 9⟩, ⟨1, .fire, 20, 0, 9⟩] =
  ⟨[0, 6, 4], [0, 3, 4], [0, 3, 3], 23, [3, 2]⟩

/-! ## Precondition -/

def Pre (_t : Treaty) (claims : List Claim) : Prop := claims.length ≤ 10

/-! ## Properties -/

/-- There are `n` amounts, and the first `k` of them add up to `total k`. -/
def addsUpTo (amounts : List Int) (n : Nat) (total : Nat → Int) : Bool :=
  amounts.length = n && (List.range (n + 1)).all fun k => (amounts.take k).sum = total k

private theorem addsUpTo_iff {xs n f} : addsUpTo xs n f = true ↔ xs.length = n ∧ ∀ k < n + 1, (xs.take k).sum = f k := by
  simp only [addsUpTo, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, List.mem_range]

private theorem one_more {xs : List Int} {k : Nat} (lt : k < xs.length) :
    (xs.take (k + 1)).sum = (xs.take k).sum + xs[k] := by
  rw [List.take_succ_eq_append_getElem lt, List.sum_append, List.sum_cons, List.sum_nil, Int.add_zero]

private theorem telescope {f : Nat → Int} (zero : f 0 = 0) (n) : addsUpTo (steps f n) n f = true := by
  have length : (steps f n).length = n := by simp [steps]
  refine addsUpTo_iff.2 ⟨length, fun k lt => ?_⟩
  induction k with
  | zero => exact zero.symm
  | succ k ih =>
    rw [one_more (by omega), ih (by omega)]
    simp only [steps, List.getElem_map, List.getElem_range]
    omega

theorem events_fill_the_layer (t : Treaty) (claims : List Claim) :
    (settleYear t claims).layerLosses = (List.range claims.length).map (layerLoss t claims) := rfl

theorem recovers_above_the_deductible_within_cover (t : Treaty) (claims : List Claim) :
    let y := settleYear t claims
    addsUpTo y.recoveries claims.length (fun k => recoverable t (y.layerLosses.take k).sum) = true :=
  telescope (f := fun k => recoverable t ((lossesOf t claims).take k).sum)
    (by simp only [recoverable, List.take_zero, List.sum_nil]; omega) _

theorem recovery_is_within_its_claim (t : Treaty) (claims : List Claim) :
    let y := settleYear t claims
    (List.range claims.length).all fun i =>
      0 ≤ y.recoveries.getD i 0 ∧ y.recoveries.getD i 0 ≤ ((claims[i]?.elim 0 (net t) : Nat) : Int) := by
  intro y
  refine List.all_eq_true.2 fun i m => decide_eq_true ?_
  have lt := List.mem_range.1 m
  have step : y.recoveries.getD i 0 =
      recoverable t ((lossesOf t claims).take (i + 1)).sum - recoverable t ((lossesOf t claims).take i).sum := by
    simp [y, settleYear, steps, lt]
  have inside : i < (lossesOf t claims).length := by simpa [lossesOf] using lt
  have loss : 0 ≤ (lossesOf t claims)[i] ∧ (lossesOf t claims)[i] ≤ net t claims[i] := by
    simp only [lossesOf, List.getElem_map, List.getElem_range, layerLoss, List.getElem?_eq_getElem lt, Option.elim,
      inLayer]
    generalize t.retention.toNat = a, t.limit.toNat = b
    omega
  rw [step, one_more inside, List.getElem?_eq_getElem lt]
  simp only [recoverable, Option.elim]
  omega

theorem premiums_pay_for_what_is_reinstated (t : Treaty) (claims : List Claim) :
    let y := settleYear t claims
    addsUpTo y.premiums claims.length (fun k => price t (y.recoveries.take k).sum) = true :=
  telescope (f := fun k => price t ((settleYear t claims).recoveries.take k).sum) (by simp [price]) _

theorem cover_is_conserved (t : Treaty) (claims : List Claim) :
    (settleYear t claims).coverLeft + (settleYear t claims).recoveries.sum = t.cover := Int.sub_add_cancel ..

theorem shares_follow_the_lines (t : Treaty) (claims : List Claim) :
    let y := settleYear t claims
    addsUpTo y.shares t.lines.length (owed t y.recoveries.sum) = true :=
  telescope (by simp [owed]) _

/-! ## Postcondition and correctness -/

structure Post (t : Treaty) (claims : List Claim) (y : Year) : Prop where
  events_fill_the_layer : y.layerLosses = (List.range claims.length).map (layerLoss t claims)
  recovers_above_the_deductible_within_cover :
    addsUpTo y.recoveries claims.length (fun k => recoverable t (y.layerLosses.take k).sum) = true
  recovery_is_within_its_claim : (List.range claims.length).all fun i =>
    0 ≤ y.recoveries.getD i 0 ∧ y.recoveries.getD i 0 ≤ ((claims[i]?.elim 0 (net t) : Nat) : Int)
  premiums_pay_for_what_is_reinstated :
    addsUpTo y.premiums claims.length (fun k => price t (y.recoveries.take k).sum) = true
  cover_is_conserved : y.coverLeft + y.recoveries.sum = t.cover
  shares_follow_the_lines : addsUpTo y.shares t.lines.length (owed t y.recoveries.sum) = true

theorem correct (t : Treaty) (claims : List Claim) (_ : Pre t claims) : Post t claims (settleYear t claims) :=
  ⟨events_fill_the_layer _ _, recovers_above_the_deductible_within_cover _ _, recovery_is_within_its_claim _ _,
    premiums_pay_for_what_is_reinstated _ _, cover_is_conserved _ _, shares_follow_the_lines _ _⟩

private theorem same_amounts {xs ys n f} (p : addsUpTo xs n f = true) (q : addsUpTo ys n f = true) : xs = ys := by
  rw [addsUpTo_iff] at p q
  refine List.ext_getElem (p.1.trans q.1.symm) fun k u v => ?_
  have a := one_more u
  have b := one_more v
  rw [p.2 _ (by omega), p.2 _ (by omega)] at a
  rw [q.2 _ (by omega), q.2 _ (by omega)] at b
  omega

theorem unique (t : Treaty) (claims : List Claim) (y : Year) (valid : Pre t claims) (h : Post t claims y) :
    y = settleYear t claims := by
  have k := correct t claims valid
  generalize settleYear t claims = z at k
  obtain ⟨losses, recoveries, premiums, left, shares⟩ := y
  obtain ⟨losses', recoveries', premiums', left', shares'⟩ := z
  obtain rfl : losses = losses' := h.events_fill_the_layer.trans k.events_fill_the_layer.symm
  obtain rfl : recoveries = recoveries' :=
    same_amounts h.recovers_above_the_deductible_within_cover k.recovers_above_the_deductible_within_cover
  obtain rfl : premiums = premiums' :=
    same_amounts h.premiums_pay_for_what_is_reinstated k.premiums_pay_for_what_is_reinstated
  obtain rfl : shares = shares' := same_amounts h.shares_follow_the_lines k.shares_follow_the_lines
  obtain rfl : left = left' := (Int.add_left_inj recoveries.sum).1 (h.cover_is_conserved.trans k.cover_is_conserved.symm)
  rfl

/-! ## Imperative version -/

def settleYearImp (t : Treaty) (claims : List Claim) : Year := Id.run do
  let mut losses := []
  for i in List.range claims.length do
    losses := losses ++ [layerLoss t claims i]
  let recoveries := steps (fun k => recoverable t (losses.take k).sum) claims.length
  return ⟨losses, recoveries, steps (fun k => price t (recoveries.take k).sum) claims.length,
    t.cover - recoveries.sum, steps (owed t recoveries.sum) t.lines.length⟩

#guard settleYearImp ⟨0, 9, 0, 1, [], [], [100, 50], 9⟩ [⟨0, .storm, 40, 0, 9⟩] = ⟨[9], [9], [0], 0, [6, 3]⟩

theorem imp_eq (t : Treaty) (claims : List Claim) : settleYearImp t claims = settleYear t claims := by
  simp [settleYearImp, settleYear, lossesOf, ← List.flatMap_def, ← List.map_eq_flatMap]

end ReinsuranceLayers
