-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CanFilters

/-! ## Implementation -/

inductive Verdict | wanted | misrouted | stray | dropped
  deriving DecidableEq

structure Frame where
  identifier : Int
  lengthCode : Int
  remote : Bool

structure Filter where
  code : Nat
  mask : Nat
  deriving DecidableEq

structure Delivery where
  mailbox : Option Nat
  verdict : Verdict
  deriving DecidableEq

structure Cost where
  surplus : Nat
  overlaps : List Nat
  wastedBits : Nat
  usefulBits : Nat
  lostFrames : Nat
  deriving DecidableEq

structure Plan where
  filters : List (Option Filter)
  deliveries : List Delivery
  costs : List Cost
  deriving DecidableEq

def ident (number : Int) : Nat := (number % 2048).toNat

def ofBits (p : Nat → Bool) : Nat → Nat
  | 0 => 0
  | n + 1 => ofBits p n ||| if p n then 2 ^ n else 0

def allSet (group : List Int) (bit : Nat) : Bool := group.all fun n => (ident n).testBit bit

def agree (group : List Int) (bit : Nat) : Bool := allSet group bit || group.all fun n => !(ident n).testBit bit

def tightest (group : List Int) : Option Filter :=
  if group = [] then none else some ⟨ofBits (allSet group) 11, ofBits (agree group) 11⟩

def accepts (number : Int) (rule : Option Filter) : Bool := rule.any fun f => ident number &&& f.mask = f.code

def has (number : Int) (group : List Int) : Bool := group.any (ident · = ident number)

def judge (groups : List (List Int)) (number : Int) : Option Nat → Verdict
  | none => .dropped
  | some m => if has number (groups.getD m []) then .wanted else if groups.any (has number) then .misrouted else .stray

def deliver (groups : List (List Int)) (filters : List (Option Filter)) (frame : Frame) : Delivery :=
  let mailbox := filters.findIdx? (accepts frame.identifier)
  ⟨mailbox, judge groups frame.identifier mailbox⟩

def surplus (group : List Int) (rule : Option Filter) : Nat :=
  rule.elim 0 fun f => 2 ^ (List.range 11).countP (!f.mask.testBit ·) - (group.map ident).eraseDups.length

def overlaps (filters : List (Option Filter)) (m : Nat) : List Nat :=
  (List.range m).filter fun lower =>
    (filters.getD lower none).any fun a => (filters.getD m none).any fun b => a.code &&& b.mask = b.code &&& a.mask

def Frame.bits (f : Frame) : Nat := if f.remote then 47 else 47 + 8 * min f.lengthCode.toNat 8

def received (wanted : Bool) (traffic : List Frame) (deliveries : List Delivery) (m : Nat) : Nat :=
  ((traffic.zip deliveries).map fun p =>
    if p.2.mailbox = some m ∧ decide (p.2.verdict = .wanted) = wanted then p.1.bits else 0).sum

def cost (groups : List (List Int)) (traffic : List Frame) (filters : List (Option Filter))
    (deliveries : List Delivery) (m : Nat) : Cost :=
  ⟨surplus (groups.getD m []) (filters.getD m none), overlaps filters m, received false traffic deliveries m,
    received true traffic deliveries m,
    (traffic.zip deliveries).countP fun p => has p.1.identifier (groups.getD m []) && p.2.mailbox.any (· ≠ m)⟩

def planFilters (groups : List (List Int)) (traffic : List Frame) : Plan :=
  let filters := groups.map tightest
  let deliveries := traffic.map (deliver groups filters)
  ⟨filters, deliveries, (List.range groups.length).map (cost groups traffic filters deliveries)⟩

/-! ## Tests -/

#guard planFilters [[5, 6], [4]] [⟨4, 1, false⟩] =
  ⟨[some ⟨4, 2044⟩, some ⟨4, 2047⟩], [⟨some 0, .misrouted⟩], [⟨2, [], 55, 0, 0⟩, ⟨0, [0], 0, 0, 1⟩]⟩

/-! ## Precondition -/

def Pre (groups : List (List Int)) (_traffic : List Frame) : Prop := groups.length ≤ 8

/-! ## Properties -/

/-- The mask has just the bits on which the group agrees, and the code those that all its members have. -/
def Filter.tight (group : List Int) (f : Filter) : Bool :=
  f.code < 2048 && f.mask < 2048 &&
    (List.range 11).all fun bit => f.mask.testBit bit = agree group bit ∧ f.code.testBit bit = allSet group bit

private theorem bit_ofBits (p n b) : (ofBits p n).testBit b = (decide (b < n) && p b) := by
  induction n with
  | zero => simp [ofBits]
  | succ n ih =>
    rw [ofBits, Nat.testBit_or, ih]
    by_cases e : n = b
    · subst e; cases p n <;> simp
    · have : b < n + 1 ↔ b < n := by omega
      cases p n <;> simp [e, this]

private theorem ofBits_lt (p) : ofBits p 11 < 2048 :=
  Nat.lt_pow_two_of_testBit (n := 11) _ fun b high => by simp [bit_ofBits, Nat.not_lt.2 high]

private theorem filter_at (groups : List (List Int)) (m) :
    (groups.map tightest).getD m none = tightest (groups.getD m []) := by
  simp only [List.getD_eq_getElem?_getD, List.getElem?_map]
  cases groups[m]? <;> rfl

private theorem covers {group n} (m : n ∈ group) : accepts n (tightest group) = true := by
  rw [tightest, if_neg (List.ne_nil_of_mem m)]
  refine decide_eq_true (Nat.eq_of_testBit_eq fun b => ?_)
  simp only [Nat.testBit_and, bit_ofBits, agree]
  cases ones : allSet group b
  · cases zeros : group.all fun n => !(ident n).testBit b
    · simp
    · have := List.all_eq_true.1 zeros n m
      simp only [Bool.not_eq_true'] at this
      simp [this]
  · rw [List.all_eq_true.1 ones n m]
    rfl

theorem one_filter_each (groups : List (List Int)) (traffic : List Frame) :
    (planFilters groups traffic).filters.length = groups.length := List.length_map _

theorem accepts_its_whole_group (groups : List (List Int)) (traffic : List Frame) :
    ∀ m < groups.length, ∀ n ∈ groups.getD m [], accepts n ((planFilters groups traffic).filters.getD m none) = true := by
  intro m _ n member
  simp only [planFilters, filter_at]
  exact covers member

theorem empty_groups_are_off (groups : List (List Int)) (traffic : List Frame) :
    ∀ m < groups.length, ((planFilters groups traffic).filters.getD m none = none ↔ groups.getD m [] = []) := by
  intro m _
  simp only [planFilters, filter_at]
  generalize groups.getD m [] = group
  simp [tightest]

theorem masks_are_tightest (groups : List (List Int)) (traffic : List Frame) :
    ∀ m < groups.length, ((planFilters groups traffic).filters.getD m none).all (Filter.tight (groups.getD m [])) := by
  intro m _
  simp only [planFilters, filter_at]
  generalize groups.getD m [] = group
  unfold tightest
  split
  · rfl
  · simp +contextual [Filter.tight, ofBits_lt, bit_ofBits]

theorem lowest_accepting_mailbox_gets_it (groups : List (List Int)) (traffic : List Frame) :
    (planFilters groups traffic).deliveries = traffic.map (deliver groups (planFilters groups traffic).filters) := rfl

theorem costs_follow_from_the_filters (groups : List (List Int)) (traffic : List Frame) :
    let r := planFilters groups traffic
    r.costs = (List.range groups.length).map (cost groups traffic r.filters r.deliveries) := rfl

/-! ## Postcondition and correctness -/

structure Post (groups : List (List Int)) (traffic : List Frame) (r : Plan) : Prop where
  one_filter_each : r.filters.length = groups.length
  accepts_its_whole_group : ∀ m < groups.length, ∀ n ∈ groups.getD m [], accepts n (r.filters.getD m none) = true
  empty_groups_are_off : ∀ m < groups.length, (r.filters.getD m none = none ↔ groups.getD m [] = [])
  masks_are_tightest : ∀ m < groups.length, (r.filters.getD m none).all (Filter.tight (groups.getD m []))
  lowest_accepting_mailbox_gets_it : r.deliveries = traffic.map (deliver groups r.filters)
  costs_follow_from_the_filters :
    r.costs = (List.range groups.length).map (cost groups traffic r.filters r.deliveries)

theorem correct (groups : List (List Int)) (traffic : List Frame) (_ : Pre groups traffic) :
    Post groups traffic (planFilters groups traffic) :=
  ⟨one_filter_each _ _, accepts_its_whole_group _ _, empty_groups_are_off _ _, masks_are_tightest _ _,
    lowest_accepting_mailbox_gets_it _ _, costs_follow_from_the_filters _ _⟩

private theorem same_bits {x y : Nat} (p : x < 2048) (q : y < 2048) (h : ∀ b < 11, x.testBit b = y.testBit b) : x = y :=
  Nat.eq_of_testBit_eq fun b => if low : b < 11 then h b low else by
    have big : 2048 ≤ 2 ^ b := Nat.pow_le_pow_right (n := 2) (i := 11) (by omega) (by omega)
    rw [Nat.testBit_lt_two_pow (Nat.lt_of_lt_of_le p big), Nat.testBit_lt_two_pow (Nat.lt_of_lt_of_le q big)]

private theorem same_filter {group} {x y : Option Filter} (off : x = none ↔ y = none)
    (p : x.all (Filter.tight group)) (q : y.all (Filter.tight group)) : x = y := by
  rcases x with _ | ⟨a, b⟩ <;> rcases y with _ | ⟨c, d⟩ <;> simp at off ⊢
  simp only [Option.all_some, Filter.tight, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, List.mem_range] at p q
  exact ⟨same_bits p.1.1 q.1.1 fun i lt => (p.2 i lt).2.trans (q.2 i lt).2.symm,
    same_bits p.1.2 q.1.2 fun i lt => (p.2 i lt).1.trans (q.2 i lt).1.symm⟩

theorem unique (groups : List (List Int)) (traffic : List Frame) (r : Plan) (valid : Pre groups traffic)
    (h : Post groups traffic r) : r = planFilters groups traffic := by
  have k := correct groups traffic valid
  generalize planFilters groups traffic = s at k
  have filters : r.filters = s.filters := List.ext_getElem (h.one_filter_each.trans k.one_filter_each.symm) fun m u v => by
    have lt : m < groups.length := h.one_filter_each ▸ u
    simpa [u, v] using same_filter ((h.empty_groups_are_off m lt).trans (k.empty_groups_are_off m lt).symm)
      (h.masks_are_tightest m lt) (k.masks_are_tightest m lt)
  show Plan.mk r.filters r.deliveries r.costs = ⟨s.filters, s.deliveries, s.costs⟩
  rw [h.costs_follow_from_the_filters, k.costs_follow_from_the_filters, h.lowest_accepting_mailbox_gets_it,
    k.lowest_accepting_mailbox_gets_it, filters]

/-! ## Imperative version -/

def planFiltersImp (groups : List (List Int)) (traffic : List Frame) : Plan := Id.run do
  let mut filters := []
  for group in groups do
    filters := filters ++ [tightest group]
  let deliveries := traffic.map (deliver groups filters)
  return ⟨filters, deliveries, (List.range groups.length).map (cost groups traffic filters deliveries)⟩

#guard (planFiltersImp [[4, 0], []] []).filters = [some ⟨0, 2043⟩, none]

theorem imp_eq (groups : List (List Int)) (traffic : List Frame) :
    planFiltersImp groups traffic = planFilters groups traffic := by
  simp [planFiltersImp, planFilters, ← List.flatMap_def, ← List.map_eq_flatMap]

end CanFilters
