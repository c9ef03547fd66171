-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CollateralAllocation

/-! ## Implementation -/

inductive Asset | cash | government | corporate | equity
  deriving DecidableEq, Inhabited

structure Holding where
  asset : Asset
  issuer : Int
  foreign : Bool
  years : Int
  price : Int
  units : Int
  spread : Int
  deriving Inhabited

structure Terms where
  poster : Int
  threshold : Int
  minimumTransfer : Int
  maxYears : Int
  concentration : Int

structure Allocation where
  call : Nat
  units : List Nat
  posted : Nat
  shortfall : Nat
  deriving DecidableEq

def Holding.haircut (h : Holding) : Int :=
  let base := if h.years ≤ 1 then 1 else if h.years ≤ 5 then 2 else 4
  (if h.foreign then 8 else 0) + match h.asset with
    | .cash => 0 | .government => base | .corporate => 2 * base | .equity => 15

def Holding.value (h : Holding) : Nat := (h.price * (100 - h.haircut) / 100).toNat

def Holding.capacity (h : Holding) (t : Terms) : Nat :=
  if h.value = 0 then 0
  else if h.asset = .cash then h.units.toNat
  else if h.issuer = t.poster ∨ h.asset ≠ .equity ∧ t.maxYears < h.years then 0
  else min h.units.toNat (t.concentration.toNat / h.value)

def Holding.rate (h : Holding) : Int := h.price * h.spread / h.value

abbrev Cheaper (hs : List Holding) (i j : Nat) : Prop := hs[i]!.rate < hs[j]!.rate ∨ hs[i]!.rate = hs[j]!.rate ∧ i < j

/-- What `units i` of each holding `i` count for. -/
def worth (hs : List Holding) (units : Nat → Nat) : Nat :=
  ((List.range hs.length).map fun i => units i * hs[i]!.value).sum

def ahead (hs : List Holding) (t : Terms) (i : Nat) : Nat :=
  worth hs fun j => if Cheaper hs j i then hs[j]!.capacity t else 0

def pledge (hs : List Holding) (t : Terms) (call i : Nat) : Nat :=
  min (hs[i]!.capacity t) ((call - ahead hs t i + hs[i]!.value - 1) / hs[i]!.value)

def marginCall (t : Terms) (exposure : Int) : Nat :=
  if exposure - t.threshold < t.minimumTransfer then 0 else ((exposure - t.threshold).toNat + 9) / 10 * 10

def summarise (hs : List Holding) (call : Nat) (units : List Nat) : Allocation :=
  ⟨call, units, worth hs (units[·]!), call - worth hs (units[·]!)⟩

def allocate (holdings : List Holding) (terms : Terms) (exposure : Int) : Allocation :=
  let call := marginCall terms exposure
  summarise holdings call ((List.range holdings.length).map (pledge holdings terms call))

/-! ## Tests -/

#guard allocate [⟨.cash, 9, false, 0, 1, 500, 40⟩, ⟨.government, 1, false, 3, 100, 5, 10⟩] ⟨9, 100, 50, 10, 300⟩ 495 =
  ⟨400, [106, 3], 400, 0⟩
#guard allocate [⟨.equity, 9, false, 0, 20, 5, 1⟩] ⟨9, 0, 0, 10, 300⟩ 7 = ⟨10, [0], 0, 10⟩

/-! ## Precondition -/

def Pre (holdings : List Holding) (_terms : Terms) (_exposure : Int) : Prop := holdings.length ≤ 20

/-! ## Properties -/

/-- What had been pledged before the last unit of holding `i`. -/
def earlier (hs : List Holding) (units : List Nat) (i : Nat) : Nat :=
  worth hs fun j => if Cheaper hs j i then units[j]! else if j = i then units[j]! - 1 else 0

private theorem worth_mono {hs f g} (h : ∀ j < hs.length, f j ≤ g j) : worth hs f ≤ worth hs g := by
  unfold worth
  generalize hs.length = n at h
  induction n with
  | zero => simp
  | succ n ih =>
    simp only [List.range_succ, List.map_append, List.sum_append, List.map_singleton, List.sum_singleton]
    exact Nat.add_le_add (ih fun j _ => h j (by omega)) (Nat.mul_le_mul_right _ (h n (by omega)))

private theorem worth_plus {hs : List Holding} {i} (h : i < hs.length) (f : Nat → Nat) (k : Nat) :
    worth hs (fun j => f j + if j = i then k else 0) = worth hs f + k * hs[i]!.value := by
  suffices ∀ (v : Nat → Nat) n, ((List.range n).map fun j => (f j + if j = i then k else 0) * v j).sum =
      ((List.range n).map fun j => f j * v j).sum + if i < n then k * v i else 0 by
    rw [worth, this, if_pos h, worth]
  intro v n
  induction n with
  | zero => simp
  | succ n ih =>
    simp only [List.range_succ, List.map_append, List.sum_append, List.map_singleton, List.sum_singleton, ih]
    grind

private theorem valued {h : Holding} {t} (p : 0 < h.capacity t) : 0 < h.value :=
  Nat.pos_of_ne_zero fun e => by simp [Holding.capacity, e] at p

private theorem lt_pledge (hs t call i k) :
    k < pledge hs t call i ↔ k < hs[i]!.capacity t ∧ ahead hs t i + k * hs[i]!.value < call := by
  rw [pledge, Nat.lt_min]
  refine and_congr_right fun p => ?_
  have v := valued (Nat.zero_lt_of_lt p)
  rw [Nat.lt_div_iff_mul_lt v]
  omega

private theorem ahead_grows {hs : List Holding} (t) {i j} (h : j < hs.length) (c : Cheaper hs j i) :
    ahead hs t j + hs[j]!.capacity t * hs[j]!.value ≤ ahead hs t i := by
  rw [ahead, ← worth_plus h]
  refine worth_mono fun k _ => ?_
  by_cases e : k = j
  · rw [e, if_neg (by omega), if_pos rfl, if_pos c]; omega
  · rw [if_neg e]
    split
    · rw [if_pos (by omega)]; omega
    · omega

private theorem pledge_le (hs t call i) : pledge hs t call i ≤ hs[i]!.capacity t := Nat.min_le_left ..

private theorem covers (hs : List Holding) (t call) {i} (h : i < hs.length)
    (spare : pledge hs t call i < hs[i]!.capacity t) : call ≤ worth hs (pledge hs t call) := by
  induction e : ahead hs t i using Nat.strongRecOn generalizing i with | _ a ih
  by_cases more : ∃ j < hs.length, Cheaper hs j i ∧ pledge hs t call j < hs[j]!.capacity t
  · obtain ⟨j, b, c, s⟩ := more
    have := ahead_grows t b c
    have := Nat.mul_pos (Nat.zero_lt_of_lt s) (valued (Nat.zero_lt_of_lt s))
    exact ih _ (by omega) b s rfl
  refine Nat.le_trans (Nat.le_of_not_lt fun l => Nat.lt_irrefl _ ((lt_pledge hs t call i _).2 ⟨spare, l⟩)) ?_
  rw [ahead, ← worth_plus h]
  refine worth_mono fun j b => ?_
  by_cases e : j = i
  · rw [e, if_neg (by omega), if_pos rfl]; omega
  · rw [if_neg e]
    split
    · next c => exact Nat.le_of_not_lt fun s => more ⟨j, b, c, s⟩
    · omega

private theorem tabulated (f : Nat → Nat) {n i} (h : i < n) : ((List.range n).map f)[i]! = f i := by simp [h]

theorem call_is_rounded_up (holdings : List Holding) (terms : Terms) (exposure : Int) :
    let call := (allocate holdings terms exposure).call
    let due := if exposure - terms.threshold < terms.minimumTransfer then 0 else (exposure - terms.threshold).toNat
    call % 10 = 0 ∧ call - due < 10 ∧ due ≤ call := by
  simp only [allocate, summarise, marginCall]
  split <;> omega

theorem within_capacity (holdings : List Holding) (terms : Terms) (exposure : Int) :
    let r := allocate holdings terms exposure
    r.units.length = holdings.length ∧ ∀ i < holdings.length, r.units[i]! ≤ holdings[i]!.capacity terms :=
  ⟨by simp [allocate, summarise], fun _ h => Nat.le_trans (Nat.le_of_eq (tabulated _ h)) (pledge_le ..)⟩

theorem cheapest_first (holdings : List Holding) (terms : Terms) (exposure : Int) :
    let r := allocate holdings terms exposure
    ∀ i < holdings.length, ∀ j < holdings.length, 0 < r.units[i]! → Cheaper holdings j i →
      r.units[j]! = holdings[j]!.capacity terms := by
  simp only [allocate, summarise]
  intro i p j q used c
  rw [tabulated _ p, lt_pledge] at used
  rw [tabulated _ q]
  refine Nat.le_antisymm (pledge_le ..) (Nat.le_of_not_lt fun s => ?_)
  have := ahead_grows terms q c
  have := Nat.mul_le_mul_right holdings[j]!.value (Nat.le_of_lt s)
  exact Nat.lt_irrefl _ ((lt_pledge _ _ _ j _).2 ⟨s, by omega⟩)

theorem every_unit_was_needed (holdings : List Holding) (terms : Terms) (exposure : Int) :
    let r := allocate holdings terms exposure
    ∀ i < holdings.length, 0 < r.units[i]! → earlier holdings r.units i < r.call := by
  simp only [allocate, summarise]
  intro i p used
  rw [tabulated _ p] at used
  refine Nat.lt_of_le_of_lt ?_ ((lt_pledge ..).1 (Nat.sub_lt used Nat.one_pos)).2
  rw [ahead, ← worth_plus p]
  refine worth_mono fun j q => ?_
  rw [tabulated _ q]
  split
  · exact Nat.le_add_right_of_le (pledge_le ..)
  · split
    · next e => rw [e]; omega
    · omega

theorem short_only_when_exhausted (holdings : List Holding) (terms : Terms) (exposure : Int) :
    let r := allocate holdings terms exposure
    r.posted < r.call → ∀ i < holdings.length, r.units[i]! = holdings[i]!.capacity terms := by
  simp only [allocate, summarise]
  intro short i p
  rw [tabulated _ p]
  refine Nat.le_antisymm (pledge_le ..) (Nat.le_of_not_lt fun s => Nat.not_le_of_lt short ?_)
  exact Nat.le_trans (covers _ _ _ p s) (worth_mono fun j q => Nat.le_of_eq (tabulated _ q).symm)

theorem totals_add_up (holdings : List Holding) (terms : Terms) (exposure : Int) :
    let r := allocate holdings terms exposure
    r.posted = worth holdings (r.units[·]!) ∧ r.shortfall = r.call - r.posted := ⟨rfl, rfl⟩

/-! ## Postcondition and correctness -/

structure Post (holdings : List Holding) (terms : Terms) (exposure : Int) (result : Allocation) : Prop where
  call_is_rounded_up :
    let call := result.call
    let due := if exposure - terms.threshold < terms.minimumTransfer then 0 else (exposure - terms.threshold).toNat
    call % 10 = 0 ∧ call - due < 10 ∧ due ≤ call
  within_capacity :
    let r := result
    r.units.length = holdings.length ∧ ∀ i < holdings.length, r.units[i]! ≤ holdings[i]!.capacity terms
  cheapest_first :
    let r := result
    ∀ i < holdings.length, ∀ j < holdings.length, 0 < r.units[i]! → Cheaper holdings j i →
      r.units[j]! = holdings[j]!.capacity terms
  every_unit_was_needed :
    let r := result
    ∀ i < holdings.length, 0 < r.units[i]! → earlier holdings r.units i < r.call
  short_only_when_exhausted :
    let r := result
    r.posted < r.call → ∀ i < holdings.length, r.units[i]! = holdings[i]!.capacity terms
  totals_add_up :
    let r := result
    r.posted = worth holdings (r.units[·]!) ∧ r.shortfall = r.call - r.posted

theorem correct (holdings : List Holding) (terms : Terms) (exposure : Int) (_ : Pre holdings terms exposure) :
    Post holdings terms exposure (allocate holdings terms exposure) :=
  ⟨call_is_rounded_up _ _ _, within_capacity _ _ _, cheapest_first _ _ _, every_unit_was_needed _ _ _,
    short_only_when_exhausted _ _ _, totals_add_up _ _ _⟩

private theorem no_more {hs t x a b} (h : Post hs t x a) (k : Post hs t x b) (call : a.call = b.call) {i}
    (p : i < hs.length) : b.units[i]! ≤ a.units[i]! := by
  refine Nat.le_of_not_lt fun less => ?_
  have room := k.within_capacity.2 i p
  have used := Nat.zero_lt_of_lt less
  have needed := k.every_unit_was_needed i p used
  have covered := mt (h.short_only_when_exhausted · i p) (by omega)
  suffices a.posted ≤ earlier hs b.units i by omega
  rw [h.totals_add_up.1]
  refine worth_mono fun j q => ?_
  split
  · next c => exact k.cheapest_first i p j q used c ▸ h.within_capacity.2 j q
  split
  · next e => rw [e]; omega
  · refine Nat.le_of_not_lt fun later => ?_
    have := h.cheapest_first j q i p later (by omega)
    omega

theorem unique (holdings : List Holding) (terms : Terms) (exposure : Int) (result : Allocation)
    (pre : Pre holdings terms exposure) (h : Post holdings terms exposure result) :
    result = allocate holdings terms exposure := by
  have k := correct holdings terms exposure pre
  generalize allocate holdings terms exposure = other at k
  have call : result.call = other.call := by
    have p := h.call_is_rounded_up
    have q := k.call_is_rounded_up
    dsimp only at p q
    omega
  have units : result.units = other.units :=
    List.ext_getElem (h.within_capacity.1.trans k.within_capacity.1.symm) fun i p q => by
      have b : i < holdings.length := h.within_capacity.1 ▸ p
      simpa [p, q] using Nat.le_antisymm (no_more k h call.symm b) (no_more h k call b)
  show Allocation.mk result.call result.units result.posted result.shortfall = ⟨other.1, other.2, other.3, other.4⟩
  rw [h.totals_add_up.2, k.totals_add_up.2, h.totals_add_up.1, k.totals_add_up.1, call, units]

/-! ## Imperative version -/

def allocateImp (holdings : List Holding) (terms : Terms) (exposure : Int) : Allocation := Id.run do
  let call := marginCall terms exposure
  let mut units : List Nat := []
  for i in List.range holdings.length do
    units := units ++ [pledge holdings terms call i]
  return summarise holdings call units

#guard allocateImp [⟨.equity, 3, false, 0, 20, 5, 1⟩] ⟨9, 0, 0, 10, 300⟩ 20 = ⟨20, [2], 34, 0⟩

theorem imp_eq (holdings : List Holding) (terms : Terms) (exposure : Int) :
    allocateImp holdings terms exposure = allocate holdings terms exposure := by
  simp [allocateImp, allocate, ← List.flatMap_def, ← List.map_eq_flatMap]

end CollateralAllocation
