-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SmallSubgroup

/-! ## Implementation -/

inductive Group | small | large | legacy
  deriving DecidableEq

inductive Fault | badKey | outOfRange | wrongOrder
  deriving DecidableEq

structure Keys where
  publicValue : Nat
  secret : Nat
  deriving DecidableEq

structure Agreement where
  fault : Option Fault
  keys : Option Keys
  deriving DecidableEq

def Group.modulus : Group → Nat | .small => 11 | .large => 23 | .legacy => 29

def Group.generator : Group → Nat | .small => 3 | .large => 2 | .legacy => 7

def Group.order : Group → Nat | .small => 5 | .large => 11 | .legacy => 7

def Group.power (g : Group) (base exponent : Nat) : Nat := base ^ exponent % g.modulus

def Group.passes (g : Group) (value : Nat) : Bool := g.power value g.order = 1

def faultOf (g : Group) (key peer : Nat) : Option Fault :=
  if 0 < key ∧ key < g.order then
    if 2 ≤ peer ∧ peer + 2 ≤ g.modulus then if g.passes peer then none else some .wrongOrder else some .outOfRange
  else some .badKey

def agree (group : Group) (key peer : Int) : Agreement :=
  let fault := faultOf group key.toNat peer.toNat
  ⟨fault, if fault = none then some ⟨group.power group.generator key.toNat, group.power peer.toNat key.toNat⟩ else none⟩

/-! ## Tests -/

#guard agree .legacy 2 16 = ⟨none, some ⟨20, 24⟩⟩
#guard agree .large 1 5 = ⟨some .wrongOrder, none⟩

/-! ## Precondition -/

def Pre (_group : Group) (_key _peer : Int) : Prop := True

/-! ## Properties -/

/-- The value is a power of the generator, other than 1. -/
def Group.generates (g : Group) (value : Nat) : Bool :=
  (List.range g.order).any fun k => 0 < k && g.power g.generator k = value

private theorem order_test (g : Group) :
    ∀ y < g.modulus, 2 ≤ y → g.passes y = g.generates y := by
  cases g <;> decide +kernel

private theorem commutes (g : Group) (a b : Nat) :
    g.power (g.power g.generator a) b = g.power (g.power g.generator b) a := by
  simp only [Group.power, ← Nat.pow_mod, ← Nat.pow_mul, Nat.mul_comm]

private theorem stays_inside (g : Group) :
    ∀ x < g.order, ∀ y < g.modulus, faultOf g x y = none → g.generates (g.power y x) := by
  cases g <;> decide +kernel

private theorem bounds {g x y} (h : faultOf g x y = none) : x < g.order ∧ y < g.modulus := by
  unfold faultOf at h
  repeat' split at h
  all_goals first | omega | cases h

theorem secret_is_in_the_subgroup (group : Group) (key peer : Int) :
    (agree group key peer).keys.all (group.generates ·.secret) := by
  simp only [agree]
  split
  · next h => exact stays_inside group _ (bounds h).1 _ (bounds h).2 h
  · rfl

theorem reports_the_first_fault (group : Group) (key peer : Int) :
    (agree group key peer).fault =
      if 0 < key ∧ key < group.order then
        if 2 ≤ peer ∧ peer + 2 ≤ group.modulus then
          if group.generates peer.toNat then none else some .wrongOrder
        else some .outOfRange
      else some .badKey := by
  refine ite_congr (propext (by omega)) (fun _ => ite_congr (propext (by omega)) (fun _ => ?_) fun _ => rfl)
    fun _ => rfl
  rw [order_test group _ (by omega) (by omega)]

theorem keys_exactly_without_a_fault (group : Group) (key peer : Int) :
    let r := agree group key peer
    r.keys.isSome = r.fault.isNone := by
  simp only [agree]
  cases faultOf group key.toNat peer.toNat <;> rfl

theorem public_value_is_of_the_key (group : Group) (key peer : Int) :
    (agree group key peer).keys.all (·.publicValue = group.power group.generator key.toNat) := by
  simp only [agree]
  split <;> simp

theorem both_sides_agree (group : Group) (key peer : Int) :
    ∀ k < group.order, group.power group.generator k = peer.toNat →
      (agree group key peer).keys.all fun keys => keys.secret = group.power keys.publicValue k := by
  intro k _ e
  simp only [agree]
  split
  · exact decide_eq_true (by rw [← e]; exact commutes ..)
  · rfl

/-! ## Postcondition and correctness -/

structure Post (group : Group) (key peer : Int) (result : Agreement) : Prop where
  secret_is_in_the_subgroup :
    result.keys.all (group.generates ·.secret)
  reports_the_first_fault :
    result.fault =
      if 0 < key ∧ key < group.order then
        if 2 ≤ peer ∧ peer + 2 ≤ group.modulus then
          if group.generates peer.toNat then none else some .wrongOrder
        else some .outOfRange
      else some .badKey
  keys_exactly_without_a_fault :
    let r := result
    r.keys.isSome = r.fault.isNone
  public_value_is_of_the_key :
    result.keys.all (·.publicValue = group.power group.generator key.toNat)
  both_sides_agree :
    ∀ k < group.order, group.power group.generator k = peer.toNat →
      result.keys.all fun keys => keys.secret = group.power keys.publicValue k

theorem correct (group : Group) (key peer : Int) (_ : Pre group key peer) :
    Post group key peer (agree group key peer) :=
  ⟨secret_is_in_the_subgroup group key peer, reports_the_first_fault group key peer,
    keys_exactly_without_a_fault group key peer, public_value_is_of_the_key group key peer,
    both_sides_agree group key peer⟩

theorem unique (group : Group) (key peer : Int) (result : Agreement) (valid : Pre group key peer)
    (h : Post group key peer result) : result = agree group key peer := by
  have c := correct group key peer valid
  generalize agree group key peer = other at c
  obtain ⟨fault, a⟩ := result
  obtain ⟨fault', b⟩ := other
  obtain rfl : fault = fault' := h.reports_the_first_fault.trans c.reports_the_first_fault.symm
  have same := h.keys_exactly_without_a_fault.trans c.keys_exactly_without_a_fault.symm
  rcases a with _ | ⟨p, s⟩ <;> rcases b with _ | ⟨p', s'⟩
  · rfl
  · cases same
  · cases same
  obtain rfl : p = p' :=
    (of_decide_eq_true h.public_value_is_of_the_key).trans (of_decide_eq_true c.public_value_is_of_the_key).symm
  obtain rfl : fault = none := Option.isNone_iff_eq_none.1 h.keys_exactly_without_a_fault.symm
  have member : group.generates peer.toNat := by
    have clean := h.reports_the_first_fault
    repeat' split at clean
    all_goals first | assumption | cases clean
  have ⟨k, m, found⟩ := List.any_eq_true.1 member
  have e := of_decide_eq_true (Bool.and_eq_true_iff.1 found).2
  rw [show s = s' from (of_decide_eq_true (h.both_sides_agree k (List.mem_range.1 m) e)).trans
    (of_decide_eq_true (c.both_sides_agree k (List.mem_range.1 m) e)).symm]

/-! ## Imperative version -/

def agreeImp (group : Group) (key peer : Int) : Agreement := Id.run do
  if let some fault := faultOf group key.toNat peer.toNat then return ⟨some fault, none⟩
  return ⟨none, some ⟨group.power group.generator key.toNat, group.power peer.toNat key.toNat⟩⟩

#guard agreeImp .small 2 5 = ⟨none, some ⟨9, 3⟩⟩

theorem imp_eq (group : Group) (key peer : Int) : agreeImp group key peer = agree group key peer := by
  unfold agreeImp agree
  cases faultOf group key.toNat peer.toNat <;> rfl

end SmallSubgroup
