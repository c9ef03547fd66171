-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BalloonTargets

/-! ## Implementation -/

inductive Priority | batch | standard | critical
  deriving DecidableEq, Inhabited

structure Guest where
  size : Int
  workingSet : Int
  reservation : Int
  pinned : Int
  priority : Priority
  hasDriver : Bool
  stepLimit : Option Int
  deriving DecidableEq, Inhabited

structure Host where
  free : Int
  lowMark : Int
  highMark : Int
  starting : List Int

structure Target where
  idle : Nat
  active : Nat
  size : Int
  deriving DecidableEq, Inhabited

structure Plan where
  targets : List Target
  shortfall : Nat
  deriving DecidableEq

def Host.need (h : Host) : Nat :=
  if h.lowMark ≤ h.free - h.starting.sum then 0 else (max h.lowMark h.highMark - (h.free - h.starting.sum)).toNat

def Guest.floor (g : Guest) : Int :=
  if g.hasDriver then max (max (max g.reservation g.pinned) 0) ((g.stepLimit.map (g.size - ·)).getD 0) else g.size

/-- Guest `i` has the idle pool `2 * i` and the active pool `2 * i + 1`. -/
def pools (guests : List Guest) : List Nat := List.range (2 * guests.length)

def pages (guests : List Guest) (p : Nat) : Nat :=
  let g := guests[p / 2]!
  if p % 2 = 0 then (g.size - max g.floor g.workingSet).toNat else (min g.size g.workingSet - g.floor).toNat

def tier (guests : List Guest) (p : Nat) : Nat :=
  3 * (p % 2) + match guests[p / 2]!.priority with | .batch => 0 | .standard => 1 | .critical => 2

def before (guests : List Guest) (p q : Nat) : Bool :=
  tier guests p < tier guests q ∨
    tier guests p = tier guests q ∧ (pages guests q < pages guests p ∨ pages guests p = pages guests q ∧ p < q)

def inOrder (guests : List Guest) : List Nat := (pools guests).mergeSort fun p q => !before guests q p

def draw (cap : Nat → Nat) (need : Nat) (p : Nat) : List Nat → Nat
  | [] => 0
  | a :: rest => if p = a then min need (cap a) else draw cap (need - cap a) p rest

def target (guests : List Guest) (need : Nat) (order : List Nat) (i : Nat) : Target :=
  let idle := draw (pages guests) need (2 * i) order
  let active := draw (pages guests) need (2 * i + 1) order
  ⟨idle, active, guests[i]!.size - idle - active⟩

def balloonTargets (host : Host) (guests : List Guest) : Plan :=
  ⟨(List.range guests.length).map (target guests host.need (inOrder guests)),
    host.need - ((pools guests).map (pages guests)).sum⟩

/-! ## Tests -/

#guard balloonTargets ⟨0, 8, 2, []⟩ [⟨10, 6, 2, 5, .critical, true, none⟩, ⟨10, 8, 3, 0, .batch, true, none⟩] =
  ⟨[⟨4, 0, 6⟩, ⟨2, 2, 6⟩], 0⟩

/-! ## Precondition -/

def Pre (_host : Host) (guests : List Guest) : Prop := guests.length ≤ 10

/-! ## Properties -/

def taken (targets : List Target) (p : Nat) : Nat := if p % 2 = 0 then targets[p / 2]!.idle else targets[p / 2]!.active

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

private theorem order_perm (guests) : (inOrder guests).Perm (pools guests) := List.mergeSort_perm ..

private theorem order_sorted (guests) : (inOrder guests).Pairwise fun p q => (!before guests q p) = true := by
  apply List.pairwise_mergeSort <;>
    simp only [before, Bool.or_eq_true, Bool.not_eq_true', decide_eq_false_iff_not] <;> intros <;> omega

private theorem taken_eq {guests need order p} (m : p ∈ pools guests) :
    taken ((List.range guests.length).map (target guests need order)) p = draw (pages guests) need p order := by
  have b : p / 2 < guests.length := by have := List.mem_range.1 m; omega
  have e : ((List.range guests.length).map (target guests need order))[p / 2]! = target guests need order (p / 2) := by
    simp [b]
  simp only [taken, e, target]
  split <;> congr 1 <;> omega

private theorem taken_sum (guests need) :
    ((pools guests).map (taken ((List.range guests.length).map (target guests need (inOrder guests))))).sum =
      min need ((pools guests).map (pages guests)).sum := by
  rw [List.map_congr_left fun _ => taken_eq, ← ((order_perm guests).map _).sum_nat,
    draw_sum _ _ ((order_perm guests).nodup_iff.2 List.nodup_range), ((order_perm guests).map _).sum_nat]

theorem one_target_each (host : Host) (guests : List Guest) :
    (balloonTargets host guests).targets.length = guests.length := by
  simp [balloonTargets]

theorem shrinks_by_what_is_taken (host : Host) (guests : List Guest) :
    let ts := (balloonTargets host guests).targets
    ∀ i < guests.length, ts[i]!.size + ts[i]!.idle + ts[i]!.active = guests[i]!.size := by
  intro ts i b
  have e : ts[i]! = target guests host.need (inOrder guests) i := by simp [ts, balloonTargets, b]
  simp only [e, target]
  omega

theorem stays_within_each_pool (host : Host) (guests : List Guest) :
    let ts := (balloonTargets host guests).targets
    ∀ p ∈ pools guests, taken ts p ≤ pages guests p := by
  intro ts p m
  simp only [ts, balloonTargets, taken_eq m]
  exact Nat.le_trans (draw_le ..) (Nat.min_le_right ..)

theorem empties_earlier_pools_first (host : Host) (guests : List Guest) :
    let ts := (balloonTargets host guests).targets
    ∀ q ∈ pools guests, 0 < taken ts q → ∀ p ∈ pools guests, before guests p q → taken ts p = pages guests p := by
  intro ts q n used p m first
  simp only [ts, balloonTargets, taken_eq m, taken_eq n] at used ⊢
  exact draw_order _ _ (order_sorted guests) ((order_perm guests).mem_iff.2 m)
    (fun e => by simp [e, before] at first) (by simp [first]) used

theorem meets_the_need_if_it_can (host : Host) (guests : List Guest) :
    ((pools guests).map (taken (balloonTargets host guests).targets)).sum =
      min host.need ((pools guests).map (pages guests)).sum := taken_sum ..

theorem shortfall_is_the_rest (host : Host) (guests : List Guest) :
    let r := balloonTargets host guests
    ((pools guests).map (taken r.targets)).sum + r.shortfall = host.need := by
  simp only [balloonTargets, taken_sum]
  omega

/-! ## Postcondition and correctness -/

structure Post (host : Host) (guests : List Guest) (result : Plan) : Prop where
  one_target_each : result.targets.length = guests.length
  shrinks_by_what_is_taken :
    let ts := result.targets
    ∀ i < guests.length, ts[i]!.size + ts[i]!.idle + ts[i]!.active = guests[i]!.size
  stays_within_each_pool :
    let ts := result.targets
    ∀ p ∈ pools guests, taken ts p ≤ pages guests p
  empties_earlier_pools_first :
    let ts := result.targets
    ∀ q ∈ pools guests, 0 < taken ts q → ∀ p ∈ pools guests, before guests p q → taken ts p = pages guests p
  meets_the_need_if_it_can :
    ((pools guests).map (taken result.targets)).sum = min host.need ((pools guests).map (pages guests)).sum
  shortfall_is_the_rest :
    let r := result
    ((pools guests).map (taken r.targets)).sum + r.shortfall = host.need

theorem correct (host : Host) (guests : List Guest) (_ : Pre host guests) :
    Post host guests (balloonTargets host guests) :=
  ⟨one_target_each host guests, shrinks_by_what_is_taken host guests, stays_within_each_pool host guests,
    empties_earlier_pools_first host guests, meets_the_need_if_it_can host guests, shortfall_is_the_rest host guests⟩

private theorem sum_mono {f g : Nat → Nat} {xs : List Nat} (h : ∀ x ∈ xs, f x ≤ g x) :
    (xs.map f).sum ≤ (xs.map g).sum ∧ ∀ x ∈ xs, f x < g x → (xs.map f).sum < (xs.map g).sum := by
  induction xs with
  | nil => simp
  | cons a xs ih => simp only [List.map_cons, List.sum_cons]; grind

private theorem takes_no_more {host guests a b} (h : Post host guests a) (k : Post host guests b) {p}
    (m : p ∈ pools guests) : taken b.targets p ≤ taken a.targets p := by
  refine Nat.le_of_not_lt fun lt => Nat.ne_of_lt ((sum_mono fun q n => ?_).2 p m lt)
    (h.meets_the_need_if_it_can.trans k.meets_the_need_if_it_can.symm)
  have := h.stays_within_each_pool q n
  have := k.stays_within_each_pool p m
  have order : q = p ∨ before guests p q ∨ before guests q p := by simp only [before, decide_eq_true_eq]; omega
  rcases order with rfl | first | first
  · omega
  · have := fun u => h.empties_earlier_pools_first q n u p m first
    omega
  · have := k.empties_earlier_pools_first p m (by omega) q n first
    omega

theorem unique (host : Host) (guests : List Guest) (result : Plan) (valid : Pre host guests)
    (h : Post host guests result) : result = balloonTargets host guests := by
  have k := correct host guests valid
  generalize balloonTargets host guests = other at k
  have same (p) (b : p < 2 * guests.length) :=
    Nat.le_antisymm (takes_no_more k h (List.mem_range.2 b)) (takes_no_more h k (List.mem_range.2 b))
  obtain ⟨xs, s⟩ := result
  obtain ⟨ys, t⟩ := other
  obtain ⟨l, z, -, -, -, r⟩ := h
  obtain ⟨l', z', -, -, -, r'⟩ := k
  dsimp only at l z r l' z' r' same
  obtain rfl : xs = ys := List.ext_getElem (by omega) fun i a b => by
    have idle := same (2 * i) (by omega)
    have active := same (2 * i + 1) (by omega)
    rw [taken, taken, if_pos (by omega), if_pos (by omega), show 2 * i / 2 = i by omega] at idle
    rw [taken, taken, if_neg (by omega), if_neg (by omega), show (2 * i + 1) / 2 = i by omega] at active
    have := z i (by omega)
    have := z' i (by omega)
    rw [← getElem!_pos xs i a, ← getElem!_pos ys i b]
    show Target.mk xs[i]!.idle xs[i]!.active xs[i]!.size = ⟨ys[i]!.idle, ys[i]!.active, ys[i]!.size⟩
    rw [Target.mk.injEq]
    omega
  rw [show s = t by omega]

/-! ## Imperative version -/

def balloonTargetsImp (host : Host) (guests : List Guest) : Plan := Id.run do
  let order := inOrder guests
  let mut targets : List Target := []
  for i in List.range guests.length do
    targets := targets ++ [target guests host.need order i]
  return ⟨targets, host.need - ((pools guests).map (pages guests)).sum⟩

#guard balloonTargetsImp ⟨0, 1, 4, []⟩ [⟨10, 1, 0, 0, .batch, true, some 3⟩] = ⟨[⟨3, 0, 7⟩], 1⟩

theorem imp_eq (host : Host) (guests : List Guest) : balloonTargetsImp host guests = balloonTargets host guests := by
  simp [balloonTargetsImp, balloonTargets, ← List.flatMap_def, ← List.map_eq_flatMap]

end BalloonTargets
