-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MeritOrder

/-! ## Implementation -/

inductive Status | offline | flexible | mustRun
  deriving DecidableEq, Inhabited

structure Ramp where
  previous : Int
  rate : Int

structure Offer where
  status : Status
  minimum : Int
  capacity : Int
  ramp : Option Ramp
  fuel : Int
  emissions : Int
  deriving Inhabited

structure Market where
  demand : Int
  reserve : Int
  carbonPrice : Int
  offerCap : Option Int

structure Dispatch where
  outputs : List Nat
  price : Option Int
  unserved : Int
  reserveGap : Nat
  deriving DecidableEq

def Offer.ceiling (o : Offer) : Nat :=
  if o.status = .offline then 0 else (o.ramp.elim o.capacity fun r => min o.capacity (r.previous + r.rate)).toNat

def Offer.floor (o : Offer) : Nat :=
  min o.ceiling (max (if o.status = .mustRun then o.minimum else 0) (o.ramp.elim 0 fun r => r.previous - r.rate)).toNat

def cost (m : Market) (o : Offer) : Int :=
  let full := o.fuel + o.emissions * m.carbonPrice
  m.offerCap.elim full (min full)

def before (m : Market) (offers : List Offer) (p q : Nat) : Bool :=
  cost m offers[p]! < cost m offers[q]! ∨ cost m offers[p]! = cost m offers[q]! ∧ p < q

def inOrder (m : Market) (offers : List Offer) : List Nat :=
  (List.range offers.length).mergeSort fun p q => !before m offers q p

def draw (cap : Nat → Nat) (need : Nat) (p : Nat) : List Nat → Nat
  | [] => 0
  | a :: rest => if p = a then min need (cap a) else draw cap (need - cap a) p rest

def room (offers : List Offer) (i : Nat) : Nat := offers[i]!.ceiling - offers[i]!.floor

def output (m : Market) (offers : List Offer) (order : List Nat) (i : Nat) : Nat :=
  offers[i]!.floor + draw (room offers) (m.demand.toNat - (offers.map Offer.floor).sum) i order

/-- The costs of the units that are above their floors. -/
def raisedCosts (m : Market) (offers : List Offer) (outputs : List Nat) : List Int :=
  ((offers.zip outputs).filter fun p => p.1.floor < p.2).map (cost m ·.1)

def summarise (m : Market) (offers : List Offer) (outputs : List Nat) : Dispatch :=
  ⟨outputs, (raisedCosts m offers outputs).max?, m.demand - (outputs.sum : Nat),
    max m.reserve.toNat (outputs.max?.getD 0) - ((offers.map Offer.ceiling).sum - outputs.sum)⟩

def dispatch (market : Market) (offers : List Offer) : Dispatch :=
  summarise market offers ((List.range offers.length).map (output market offers (inOrder market offers)))

/-! ## Tests -/

#guard dispatch ⟨7, 9, 3, none⟩ [⟨.mustRun, 2, 8, none, 2, 2⟩, ⟨.flexible, 3, 6, none, 4, 1⟩] = ⟨[2, 5], some 7, 0, 2⟩

/-! ## Precondition -/

def Pre (_market : Market) (offers : List Offer) : Prop := offers.length ≤ 10

/-! ## Properties -/

private theorem draw_le (cap need p order) : draw cap need p order ≤ min need (cap p) := by
  induction order generalizing need with
  | nil => exact Nat.zero_le _
  | cons a rest ih => have := ih (need - cap a); grind [draw]

private theorem draw_sum (cap need) {order : List Nat} (h : order.Nodup) :
    (order.map (draw cap need · order)).sum = min need (order.map cap).sum := by
  induction h generalizing need with
  | nil => simp
  | @cons a rest new _ ih =>
    rw [List.map_cons, List.map_congr_left (g := (draw cap (need - cap a) · rest)) fun p m => by
      rw [draw, if_neg (new p m).symm], List.sum_cons, ih, draw, if_pos rfl, List.map_cons, List.sum_cons]
    omega

private theorem draw_order (cap need) {r : Nat → Nat → Prop} {order : List Nat} (h : order.Pairwise r) {p q}
    (m : p ∈ order) (ne : q ≠ p) (first : ¬ r q p) : 0 < draw cap need q order → draw cap need p order = cap p := by
  induction h generalizing need with
  | nil => cases m
  | @cons a rest head _ ih =>
    have := draw_le cap (need - cap a) q rest
    have := ih (need - cap a)
    grind [draw]

private theorem order_perm (m offers) : (inOrder m offers).Perm (List.range offers.length) := List.mergeSort_perm ..

private theorem order_sorted (m offers) : (inOrder m offers).Pairwise fun p q => (!before m offers q p) = true := by
  apply List.pairwise_mergeSort <;>
    simp only [before, Bool.or_eq_true, Bool.not_eq_true', decide_eq_false_iff_not] <;> intros <;> omega

private theorem map_at (f : Nat → Nat) {n i} (b : i < n) : ((List.range n).map f)[i]! = f i := by simp [b]

private theorem by_index [Inhabited α] (f : α → Nat) (xs : List α) :
    (List.range xs.length).map (f xs[·]!) = xs.map f :=
  List.ext_getElem (by simp) fun i _ b => by rw [List.length_map] at b; simp [b]

private theorem sum_add (f g : Nat → Nat) (xs : List Nat) :
    (xs.map fun i => f i + g i).sum = (xs.map f).sum + (xs.map g).sum := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp only [List.map_cons, List.sum_cons, ih]; omega

private theorem floor_room (offers : List Offer) (i : Nat) : offers[i]!.floor + room offers i = offers[i]!.ceiling :=
  Nat.add_sub_cancel' (Nat.min_le_left ..)

theorem one_output_each (market : Market) (offers : List Offer) :
    (dispatch market offers).outputs.length = offers.length := by
  simp [dispatch, summarise]

theorem within_limits (market : Market) (offers : List Offer) :
    let out := (dispatch market offers).outputs
    ∀ i < offers.length, offers[i]!.floor ≤ out[i]! ∧ out[i]! ≤ offers[i]!.ceiling := by
  intro out i b
  simp only [out, dispatch, summarise, map_at _ b, output]
  have := draw_le (room offers) (market.demand.toNat - (offers.map Offer.floor).sum) i (inOrder market offers)
  have := floor_room offers i
  omega

theorem cheaper_units_are_loaded_first (market : Market) (offers : List Offer) :
    let out := (dispatch market offers).outputs
    ∀ q < offers.length, offers[q]!.floor < out[q]! →
      ∀ p < offers.length, before market offers p q → out[p]! = offers[p]!.ceiling := by
  intro out q n used p m first
  simp only [out, dispatch, summarise, map_at _ m, map_at _ n, output] at used ⊢
  rw [draw_order (q := q) _ _ (order_sorted market offers) ((order_perm ..).mem_iff.2 (List.mem_range.2 m))
    (fun e => by simp [e, before] at first) (by simp [first]) (by omega), floor_room]

theorem total_is_nearest_to_demand (market : Market) (offers : List Offer) :
    (dispatch market offers).outputs.sum =
      min (max market.demand.toNat (offers.map Offer.floor).sum) (offers.map Offer.ceiling).sum := by
  have all := sum_add (offers[·]!.floor) (room offers) (List.range offers.length)
  simp only [floor_room] at all
  rw [by_index Offer.floor, by_index Offer.ceiling] at all
  have perm := order_perm market offers
  refine (sum_add (offers[·]!.floor) _ _).trans ?_
  rw [by_index Offer.floor, ← (perm.map _).sum_nat, draw_sum _ _ (perm.nodup_iff.2 List.nodup_range),
    (perm.map _).sum_nat]
  omega

theorem price_is_marginal (market : Market) (offers : List Offer) :
    let r := dispatch market offers
    r.price = (raisedCosts market offers r.outputs).max? := rfl

theorem power_balances (market : Market) (offers : List Offer) :
    let r := dispatch market offers
    r.unserved + (r.outputs.sum : Nat) = market.demand := Int.sub_add_cancel ..

theorem reserve_covers_the_largest_loss (market : Market) (offers : List Offer) :
    let r := dispatch market offers
    r.reserveGap =
      max market.reserve.toNat (r.outputs.max?.getD 0) - ((offers.map Offer.ceiling).sum - r.outputs.sum) := rfl

/-! ## Postcondition and correctness -/

structure Post (market : Market) (offers : List Offer) (result : Dispatch) : Prop where
  one_output_each :
    result.outputs.length = offers.length
  within_limits :
    let out := result.outputs
    ∀ i < offers.length, offers[i]!.floor ≤ out[i]! ∧ out[i]! ≤ offers[i]!.ceiling
  cheaper_units_are_loaded_first :
    let out := result.outputs
    ∀ q < offers.length, offers[q]!.floor < out[q]! →
      ∀ p < offers.length, before market offers p q → out[p]! = offers[p]!.ceiling
  total_is_nearest_to_demand :
    result.outputs.sum =
      min (max market.demand.toNat (offers.map Offer.floor).sum) (offers.map Offer.ceiling).sum
  price_is_marginal :
    let r := result
    r.price = (raisedCosts market offers r.outputs).max?
  power_balances :
    let r := result
    r.unserved + (r.outputs.sum : Nat) = market.demand
  reserve_covers_the_largest_loss :
    let r := result
    r.reserveGap =
      max market.reserve.toNat (r.outputs.max?.getD 0) - ((offers.map Offer.ceiling).sum - r.outputs.sum)

theorem correct (market : Market) (offers : List Offer) (_ : Pre market offers) :
    Post market offers (dispatch market offers) :=
  ⟨one_output_each market offers, within_limits market offers, cheaper_units_are_loaded_first market offers,
    total_is_nearest_to_demand market offers, price_is_marginal market offers, power_balances market offers,
    reserve_covers_the_largest_loss market offers⟩

private theorem sum_mono {f g : Nat → Nat} {xs : List Nat} (h : ∀ x ∈ xs, f x ≤ g x) :
    (xs.map f).sum ≤ (xs.map g).sum ∧ ∀ x ∈ xs, f x < g x → (xs.map f).sum < (xs.map g).sum := by
  induction xs with
  | nil => simp
  | cons a xs ih => simp only [List.map_cons, List.sum_cons]; grind

private theorem runs_no_higher {m offers a b} (h : Post m offers a) (k : Post m offers b) {p}
    (bound : p < offers.length) : b.outputs[p]! ≤ a.outputs[p]! := by
  have total := h.total_is_nearest_to_demand.trans k.total_is_nearest_to_demand.symm
  rw [← a.outputs.map_id, ← b.outputs.map_id, ← by_index id a.outputs, ← by_index id b.outputs, h.one_output_each,
    k.one_output_each] at total
  refine Nat.le_of_not_lt fun lt => Nat.ne_of_lt ((sum_mono (f := (a.outputs[·]!)) (g := (b.outputs[·]!))
    fun q n => ?_).2 p (List.mem_range.2 bound) lt) total
  rw [List.mem_range] at n
  show a.outputs[q]! ≤ b.outputs[q]!
  have := h.within_limits q n
  have := k.within_limits q n
  have := h.within_limits p bound
  have := k.within_limits p bound
  have order : q = p ∨ before m offers p q ∨ before m offers q p := by simp only [before, decide_eq_true_eq]; omega
  rcases order with rfl | first | first
  · omega
  · have := fun u => h.cheaper_units_are_loaded_first q n u p bound first
    omega
  · have := k.cheaper_units_are_loaded_first p bound (by omega) q n first
    omega

theorem unique (market : Market) (offers : List Offer) (result : Dispatch) (valid : Pre market offers)
    (h : Post market offers result) : result = dispatch market offers := by
  have k := correct market offers valid
  generalize dispatch market offers = other at k
  have e : result.outputs = other.outputs :=
    List.ext_getElem (h.one_output_each.trans k.one_output_each.symm) fun i a b => by
      have bound : i < offers.length := h.one_output_each ▸ a
      simpa [a, b] using Nat.le_antisymm (runs_no_higher k h bound) (runs_no_higher h k bound)
  have balance := h.power_balances.trans k.power_balances.symm
  rw [e] at balance
  show Dispatch.mk result.outputs result.price result.unserved result.reserveGap =
    ⟨other.outputs, other.price, other.unserved, other.reserveGap⟩
  rw [h.price_is_marginal, k.price_is_marginal, h.reserve_covers_the_largest_loss, k.reserve_covers_the_largest_loss,
    e, show result.unserved = other.unserved by omega]

/-! ## Imperative version -/

def dispatchImp (market : Market) (offers : List Offer) : Dispatch := Id.run do
  let order := inOrder market offers
  let mut outputs : List Nat := []
  for i in List.range offers.length do
    outputs := outputs ++ [output market offers order i]
  return summarise market offers outputs

#guard dispatchImp ⟨20, 0, 0, none⟩ [⟨.flexible, 0, 9, some ⟨3, 2⟩, 1, 0⟩] = ⟨[5], some 1, 15, 5⟩

theorem imp_eq (market : Market) (offers : List Offer) : dispatchImp market offers = dispatch market offers := by
  simp [dispatchImp, dispatch, ← List.flatMap_def, ← List.map_eq_flatMap]

end MeritOrder
