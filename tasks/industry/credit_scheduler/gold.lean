-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CreditScheduler

/-! ## Implementation -/

inductive Status | satisfied | capped | starved | contended
  deriving DecidableEq

structure Vcpu where
  demand : Nat
  online : Bool

structure Machine where
  weight : Nat
  reservation : Nat
  cap : Option Nat
  paused : Bool
  vcpus : List Vcpu

structure Grant where
  credits : Nat
  perVcpu : List Nat
  status : Status
  deriving DecidableEq

structure Allocation where
  grants : List Grant
  idle : Nat
  deriving DecidableEq

/-- A weight, with the least and the most that its holder may get. -/
structure Claim where
  weight : Nat
  low : Nat
  high : Nat
  deriving Inhabited

def Machine.usable (m : Machine) : List Nat := m.vcpus.map fun v => if v.online && !m.paused then min v.demand 6 else 0

def Machine.limit (m : Machine) : Nat := m.cap.elim m.usable.sum (min m.usable.sum)

def Machine.guarantee (m : Machine) : Nat := min m.reservation m.limit

def Machine.vcpuClaims (m : Machine) : List Claim := m.usable.map (⟨1, 0, ·⟩)

def Machine.status (m : Machine) (credits : Nat) : Status :=
  if credits = m.usable.sum then .satisfied else if m.cap = some credits then .capped
  else if credits < m.guarantee then .starved else .contended

def pool (cores overhead : Nat) : Nat := cores * 6 - overhead

def machineClaims (available : Nat) (machines : List Machine) : List Claim :=
  if available < (machines.map (·.guarantee)).sum then machines.map fun m => ⟨m.weight, 0, m.guarantee⟩
  else machines.map fun m => ⟨m.weight, m.guarantee, m.limit⟩

def weightAt (claims : List Claim) (i : Nat) : Nat := max 1 claims[i]!.weight

/-- Credit `a` of claim `i` is served no later than credit `b` of claim `j`. -/
abbrev NoLater (claims : List Claim) (i a j b : Nat) : Prop :=
  a * weightAt claims j < b * weightAt claims i ∨ a * weightAt claims j = b * weightAt claims i ∧ i ≤ j

/-- Among the first `n` claims that have room, the one whose next credit comes first. -/
def nextUp (claims : List Claim) (shares : List Nat) : Nat → Option Nat
  | 0 => none
  | n + 1 =>
    match nextUp claims shares n with
    | none => if shares[n]! < claims[n]!.high then some n else none
    | some m =>
      if shares[n]! < claims[n]!.high ∧ NoLater claims n (shares[n]! + 1) m (shares[m]! + 1) then some n else some m

def give (claims : List Claim) (shares : List Nat) : List Nat :=
  (nextUp claims shares claims.length).elim shares fun m => shares.set m (shares[m]! + 1)

def fill (claims : List Claim) (amount : Nat) : List Nat :=
  Nat.repeat (give claims) (amount - (claims.map (·.low)).sum) (claims.map (·.low))

def grantFor (m : Machine) (credits : Nat) : Grant := ⟨credits, fill m.vcpuClaims credits, m.status credits⟩

def allocate (cores overhead : Nat) (machines : List Machine) : Allocation :=
  let shares := fill (machineClaims (pool cores overhead) machines) (pool cores overhead)
  ⟨List.zipWith grantFor machines shares, pool cores overhead - shares.sum⟩

/-! ## Tests -/

#guard allocate 2 0 [⟨1, 0, some 7, false, [⟨1, true⟩, ⟨4, false⟩, ⟨9, true⟩, ⟨5, true⟩]⟩] =
  ⟨[⟨7, [1, 0, 3, 3], .capped⟩], 5⟩
#guard allocate 1 1 [⟨4, 2, none, false, [⟨9, true⟩]⟩, ⟨1, 8, none, false, [⟨9, true⟩]⟩] =
  ⟨[⟨2, [2], .contended⟩, ⟨3, [3], .starved⟩], 0⟩

/-! ## Precondition -/

def Pre (cores _overhead : Nat) (machines : List Machine) : Prop :=
  cores ≤ 6 ∧ machines.length ≤ 6 ∧ ∀ m ∈ machines, 1 ≤ m.weight ∧ m.vcpus.length ≤ 6

/-! ## Properties -/

def Allocation.shares (a : Allocation) : List Nat := a.grants.map (·.credits)

/-- There is one share for each claim, and it lies within the claim's bounds. -/
def within (claims : List Claim) (shares : List Nat) : Bool :=
  shares.length == claims.length &&
    (List.range claims.length).all fun i => claims[i]!.low ≤ shares[i]! ∧ shares[i]! ≤ claims[i]!.high

/-- No credit that one claim could give up ranks after a credit that another could still take. -/
def balanced (claims : List Claim) (shares : List Nat) : Bool :=
  (List.range claims.length).all fun i => (List.range claims.length).all fun j =>
    claims[i]!.low < shares[i]! → shares[j]! < claims[j]!.high → NoLater claims i shares[i]! j (shares[j]! + 1)

private theorem within_iff {claims shares} : within claims shares ↔
    shares.length = claims.length ∧ ∀ i < claims.length, claims[i]!.low ≤ shares[i]! ∧ shares[i]! ≤ claims[i]!.high := by
  simp only [within, Bool.and_eq_true, beq_iff_eq, List.all_eq_true, List.mem_range, decide_eq_true_eq]

private theorem balanced_iff {claims shares} : balanced claims shares ↔ ∀ i < claims.length, ∀ j < claims.length,
    claims[i]!.low < shares[i]! → shares[j]! < claims[j]!.high → NoLater claims i shares[i]! j (shares[j]! + 1) := by
  simp only [balanced, List.all_eq_true, List.mem_range, decide_eq_true_eq]

private theorem noLater_trans {claims i a j b k c} (p : NoLater claims i a j b) (q : NoLater claims j b k c) :
    NoLater claims i a k c := by
  have scale (x y n) : (x < y ↔ x * weightAt claims n < y * weightAt claims n) ∧
      (x = y ↔ x * weightAt claims n = y * weightAt claims n) :=
    have positive : 0 < weightAt claims n := Nat.le_max_left ..
    ⟨(Nat.mul_lt_mul_right positive).symm, (Nat.mul_left_inj (Nat.ne_of_gt positive)).symm⟩
  rw [NoLater, (scale _ _ k).1, (scale _ _ k).2] at p
  rw [NoLater, (scale _ _ i).1, (scale _ _ i).2] at q
  rw [NoLater, (scale _ _ j).1, (scale _ _ j).2]
  rw [Nat.mul_right_comm a, Nat.mul_right_comm b] at p
  rw [Nat.mul_right_comm c] at q
  omega

private theorem noLater_succ {claims i a j b} (p : NoLater claims i a j b) : NoLater claims i a j (b + 1) := by
  rw [NoLater, Nat.succ_mul]
  omega

private theorem nextUp_spec (claims : List Claim) (shares : List Nat) (n : Nat) :
    (nextUp claims shares n = none ∧ ∀ j < n, claims[j]!.high ≤ shares[j]!) ∨
      ∃ m < n, nextUp claims shares n = some m ∧ shares[m]! < claims[m]!.high ∧
        ∀ j < n, shares[j]! < claims[j]!.high → NoLater claims m (shares[m]! + 1) j (shares[j]! + 1) := by
  induction n with
  | zero => exact .inl ⟨rfl, nofun⟩
  | succ n ih =>
    obtain ⟨e, full⟩ | ⟨m, lt, e, room, least⟩ := ih <;> simp only [nextUp, e, Nat.forall_lt_succ_right] <;> split
    · next h => exact .inr ⟨n, by omega, rfl, h, fun j lt k => by have := full j lt; omega, by omega⟩
    · exact .inl ⟨rfl, full, by omega⟩
    · next h => exact .inr ⟨n, by omega, rfl, h.1, fun j lt k => noLater_trans h.2 (least j lt k), by omega⟩
    · exact .inr ⟨m, by omega, rfl, room, least, by omega⟩

private theorem pointwise {xs ys : List Nat} (e : xs.length = ys.length) (h : ∀ i < ys.length, xs[i]! ≤ ys[i]!) :
    xs.sum ≤ ys.sum ∧ (ys.sum ≤ xs.sum → xs = ys) := by
  induction xs generalizing ys with
  | nil => cases ys <;> simp at e ⊢
  | cons x xs ih =>
    obtain _ | ⟨y, ys⟩ := ys
    · cases e
    simp only [List.length_cons, Nat.forall_lt_succ_left, List.getElem!_cons_zero, List.getElem!_cons_succ] at h
    have ⟨le, same⟩ := ih (Nat.succ.inj e) h.2
    have first := h.1
    simp only [List.sum_cons, List.cons.injEq]
    exact ⟨by omega, fun _ => ⟨by omega, same (by omega)⟩⟩

private theorem map_at {claims : List Claim} (f : Claim → Nat) {i} (h : i < claims.length) :
    (claims.map f)[i]! = f claims[i]! := by
  simp [h]

private theorem sum_bump (xs : List Nat) (m) (h : m < xs.length) : (xs.set m (xs[m]! + 1)).sum = xs.sum + 1 := by
  induction xs generalizing m with
  | nil => cases h
  | cons x xs ih =>
    cases m with
    | zero => simp; omega
    | succ m =>
      rw [List.getElem!_cons_succ, List.set_cons_succ, List.sum_cons, ih m (by simpa using h), List.sum_cons]
      rfl

private theorem sum_within {claims shares} (h : within claims shares) : shares.sum ≤ (claims.map (·.high)).sum :=
  have ⟨e, bounds⟩ := within_iff.1 h
  (pointwise (by simpa using e) fun i lt => by
    rw [List.length_map] at lt
    exact map_at _ lt ▸ (bounds i lt).2).1

private theorem give_spec {claims shares} (w : within claims shares) (b : balanced claims shares) :
    within claims (give claims shares) ∧ balanced claims (give claims shares) ∧
      (give claims shares).sum = min (shares.sum + 1) (claims.map (·.high)).sum := by
  have ⟨length, bounds⟩ := within_iff.1 w
  obtain ⟨e, full⟩ | ⟨m, lt, e, room, least⟩ := nextUp_spec claims shares claims.length <;>
    simp only [give, e, Option.elim]
  · have := sum_within w
    have := (pointwise (xs := claims.map (·.high)) (ys := shares) (by simp [length]) fun i lt => by
      rw [map_at _ (length ▸ lt)]
      exact full i (length ▸ lt)).1
    exact ⟨w, b, by omega⟩
  · have bumped (i) : (shares.set m (shares[m]! + 1))[i]! = if m = i then shares[m]! + 1 else shares[i]! := by
      by_cases h : m = i
      · subst h; simp [length, lt]
      · simp [h]
    have still : within claims (shares.set m (shares[m]! + 1)) := within_iff.2 ⟨by simpa using length, fun i h => by
      have := bounds i h
      rw [bumped]
      split
      · subst i; omega
      · exact this⟩
    have total := sum_within still
    rw [sum_bump _ _ (length ▸ lt)] at total ⊢
    refine ⟨still, balanced_iff.2 fun i u j v => ?_, by omega⟩
    rw [bumped, bumped]
    split <;> split <;> intro above below
    · subst i j; exact noLater_succ (least m lt room)
    · subst i; exact least j v below
    · subst j; exact noLater_succ (balanced_iff.1 b i u m lt above room)
    · exact balanced_iff.1 b i u j v above below

private theorem fill_spec {claims : List Claim} {amount} (ordered : ∀ c ∈ claims, c.low ≤ c.high)
    (enough : (claims.map (·.low)).sum ≤ amount) :
    within claims (fill claims amount) ∧ balanced claims (fill claims amount) ∧
      (fill claims amount).sum = min amount (claims.map (·.high)).sum := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le enough
  rw [fill, Nat.add_sub_cancel_left]
  clear enough
  induction k with
  | zero =>
    have w : within claims (claims.map (·.low)) := within_iff.2 ⟨List.length_map _, fun i lt => by
      rw [map_at _ lt]
      exact ⟨Nat.le_refl _, ordered _ (by simp [lt])⟩⟩
    refine ⟨w, balanced_iff.2 fun i lt _ _ above => ?_, (Nat.min_eq_left (sum_within w)).symm⟩
    rw [Nat.repeat, map_at _ lt] at above
    omega
  | succ k ih =>
    have ⟨w, b, total⟩ := give_spec ih.1 ih.2.1
    exact ⟨w, b, by have := ih.2.2; rw [Nat.repeat]; omega⟩

private theorem guarantees_le (machines : List Machine) :
    (machines.map (·.guarantee)).sum ≤ (machines.map (·.limit)).sum := by
  induction machines with
  | nil => exact Nat.le_refl _
  | cons m rest ih => exact Nat.add_le_add (Nat.min_le_right ..) ih

private theorem no_lows (xs : List α) : (xs.map fun _ => 0).sum = 0 := by
  induction xs <;> simp [*]

private theorem machines_spec (available : Nat) (machines : List Machine) :
    within (machineClaims available machines) (fill (machineClaims available machines) available) ∧
      balanced (machineClaims available machines) (fill (machineClaims available machines) available) ∧
      (fill (machineClaims available machines) available).sum = min available (machines.map (·.limit)).sum := by
  have := guarantees_le machines
  unfold machineClaims
  split <;> refine And.imp_right (And.imp_right (Eq.trans · ?_)) (fill_spec (List.forall_mem_map.2 fun m _ => ?_) ?_)
  all_goals simp only [List.map_map, Function.comp_def, no_lows]
  all_goals first | omega | exact Nat.min_le_right ..

private theorem vcpus_spec (m : Machine) (credits : Nat) :
    within m.vcpuClaims (fill m.vcpuClaims credits) ∧ balanced m.vcpuClaims (fill m.vcpuClaims credits) ∧
      (fill m.vcpuClaims credits).sum = min credits m.usable.sum := by
  refine And.imp_right (And.imp_right (Eq.trans · ?_))
    (fill_spec (List.forall_mem_map.2 fun _ _ => Nat.zero_le _) ?_)
  all_goals simp only [Machine.vcpuClaims, List.map_map, Function.comp_def, no_lows, List.map_id', Nat.zero_le]

private theorem claims_length (available machines) : (machineClaims available machines).length = machines.length := by
  unfold machineClaims
  split <;> exact List.length_map _

private theorem credits_kept (available machines) :
    (List.zipWith grantFor machines (fill (machineClaims available machines) available)).map (·.credits) =
      fill (machineClaims available machines) available := by
  have length := (within_iff.1 (machines_spec available machines).1).1
  rw [claims_length] at length
  exact List.ext_getElem (by simp [length]) fun i _ _ => by simp [grantFor]

private theorem each_grant {available machines shares} (w : within (machineClaims available machines) shares) :
    ∀ p ∈ machines.zip (List.zipWith grantFor machines shares), ∃ c ≤ p.1.usable.sum, p.2 = grantFor p.1 c := by
  intro p m
  obtain ⟨i, lt, rfl⟩ := List.mem_iff_getElem.1 m
  have ⟨u, v⟩ : i < machines.length ∧ i < shares.length := by
    simp only [List.length_zip, List.length_zipWith] at lt
    omega
  simp only [List.getElem_zip, List.getElem_zipWith]
  refine ⟨_, ?_, rfl⟩
  have high := ((within_iff.1 w).2 i (claims_length .. ▸ u)).2
  have limit : machines[i].limit ≤ machines[i].usable.sum := by
    unfold Machine.limit
    cases machines[i].cap <;> simp [Nat.min_le_left]
  unfold machineClaims at high
  split at high <;> simp [u, v, Machine.guarantee] at high <;> omega

theorem respects_guarantees_and_limits (cores overhead : Nat) (machines : List Machine) :
    within (machineClaims (pool cores overhead) machines) (allocate cores overhead machines).shares = true := by
  simp only [allocate, Allocation.shares, credits_kept, machines_spec]

theorem shares_by_weight (cores overhead : Nat) (machines : List Machine) :
    balanced (machineClaims (pool cores overhead) machines) (allocate cores overhead machines).shares = true := by
  simp only [allocate, Allocation.shares, credits_kept, machines_spec]

theorem wastes_nothing (cores overhead : Nat) (machines : List Machine) :
    (allocate cores overhead machines).shares.sum = min (pool cores overhead) (machines.map (·.limit)).sum := by
  simp only [allocate, Allocation.shares, credits_kept, machines_spec]

theorem credits_are_conserved (cores overhead : Nat) (machines : List Machine) :
    (allocate cores overhead machines).shares.sum + (allocate cores overhead machines).idle = pool cores overhead := by
  simp only [allocate, Allocation.shares, credits_kept, machines_spec]
  omega

theorem vcpus_can_use_their_credits (cores overhead : Nat) (machines : List Machine) :
    ∀ p ∈ machines.zip (allocate cores overhead machines).grants, within p.1.vcpuClaims p.2.perVcpu = true := by
  intro p m
  have ⟨c, _, e⟩ := each_grant (machines_spec ..).1 p m
  exact e ▸ (vcpus_spec p.1 c).1

theorem vcpus_share_evenly (cores overhead : Nat) (machines : List Machine) :
    ∀ p ∈ machines.zip (allocate cores overhead machines).grants, balanced p.1.vcpuClaims p.2.perVcpu = true := by
  intro p m
  have ⟨c, _, e⟩ := each_grant (machines_spec ..).1 p m
  exact e ▸ (vcpus_spec p.1 c).2.1

theorem vcpus_get_the_whole_grant (cores overhead : Nat) (machines : List Machine) :
    ∀ p ∈ machines.zip (allocate cores overhead machines).grants, p.2.perVcpu.sum = p.2.credits := by
  intro p m
  have ⟨c, le, e⟩ := each_grant (machines_spec ..).1 p m
  rw [e]
  exact (vcpus_spec p.1 c).2.2.trans (Nat.min_eq_left le)

theorem status_explains_the_grant (cores overhead : Nat) (machines : List Machine) :
    ∀ p ∈ machines.zip (allocate cores overhead machines).grants, p.2.status = p.1.status p.2.credits := by
  intro p m
  have ⟨c, _, e⟩ := each_grant (machines_spec ..).1 p m
  rw [e]
  rfl

/-! ## Postcondition and correctness -/

structure Post (cores overhead : Nat) (machines : List Machine) (a : Allocation) : Prop where
  respects_guarantees_and_limits : within (machineClaims (pool cores overhead) machines) a.shares = true
  shares_by_weight : balanced (machineClaims (pool cores overhead) machines) a.shares = true
  wastes_nothing : a.shares.sum = min (pool cores overhead) (machines.map (·.limit)).sum
  credits_are_conserved : a.shares.sum + a.idle = pool cores overhead
  vcpus_can_use_their_credits : ∀ p ∈ machines.zip a.grants, within p.1.vcpuClaims p.2.perVcpu = true
  vcpus_share_evenly : ∀ p ∈ machines.zip a.grants, balanced p.1.vcpuClaims p.2.perVcpu = true
  vcpus_get_the_whole_grant : ∀ p ∈ machines.zip a.grants, p.2.perVcpu.sum = p.2.credits
  status_explains_the_grant : ∀ p ∈ machines.zip a.grants, p.2.status = p.1.status p.2.credits

theorem correct (cores overhead : Nat) (machines : List Machine) (_ : Pre cores overhead machines) :
    Post cores overhead machines (allocate cores overhead machines) :=
  ⟨respects_guarantees_and_limits _ _ _, shares_by_weight _ _ _, wastes_nothing _ _ _, credits_are_conserved _ _ _,
    vcpus_can_use_their_credits _ _ _, vcpus_share_evenly _ _ _, vcpus_get_the_whole_grant _ _ _,
    status_explains_the_grant _ _ _⟩

private theorem same_shares {claims xs ys} (u : within claims xs) (v : within claims ys) (p : balanced claims xs)
    (q : balanced claims ys) (total : xs.sum = ys.sum) : xs = ys := by
  have ⟨k, u⟩ := within_iff.1 u
  have ⟨l, v⟩ := within_iff.1 v
  by_cases less : ∃ i < claims.length, xs[i]! < ys[i]!
  · obtain ⟨i, m, less⟩ := less
    refine (pointwise (by omega) fun j n => Nat.le_of_not_lt fun more => ?_).2 (by omega)
    rw [l] at n
    have a := balanced_iff.1 p j n i m (Nat.lt_of_le_of_lt (v j n).1 more) (Nat.lt_of_lt_of_le less (v i m).2)
    have b := balanced_iff.1 q i m j n (Nat.lt_of_le_of_lt (u i m).1 less) (Nat.lt_of_lt_of_le more (u j n).2)
    have c : (xs[i]! + 1) * weightAt claims j ≤ ys[i]! * weightAt claims j := Nat.mul_le_mul_right _ less
    have d : (ys[j]! + 1) * weightAt claims i ≤ xs[j]! * weightAt claims i := Nat.mul_le_mul_right _ more
    obtain rfl : i = j := by omega
    omega
  · exact ((pointwise (by omega) fun i m => Nat.le_of_not_lt fun h => less ⟨i, k ▸ m, h⟩).2 (by omega)).symm

theorem unique (cores overhead : Nat) (machines : List Machine) (a : Allocation) (valid : Pre cores overhead machines)
    (h : Post cores overhead machines a) : a = allocate cores overhead machines := by
  have k := correct cores overhead machines valid
  generalize allocate cores overhead machines = b at k
  have shares := same_shares h.respects_guarantees_and_limits k.respects_guarantees_and_limits h.shares_by_weight
    k.shares_by_weight (h.wastes_nothing.trans k.wastes_nothing.symm)
  have idle : a.idle = b.idle :=
    Nat.add_left_cancel ((shares ▸ h.credits_are_conserved).trans k.credits_are_conserved.symm)
  have length := (within_iff.1 h.respects_guarantees_and_limits).1
  rw [claims_length, Allocation.shares, List.length_map] at length
  show Allocation.mk a.grants a.idle = ⟨b.grants, b.idle⟩
  rw [idle, Allocation.mk.injEq]
  refine ⟨List.ext_getElem (by simpa [Allocation.shares] using congrArg List.length shares) fun i u v => ?_, rfl⟩
  have member {grants : List Grant} (u' : i < grants.length) : (machines[i], grants[i]) ∈ machines.zip grants :=
    List.mem_iff_getElem.2 ⟨i, by rw [List.length_zip]; omega, List.getElem_zip⟩
  have credits : a.grants[i].credits = b.grants[i].credits := by
    simpa [Allocation.shares, u, v] using congrArg (·[i]?) shares
  show Grant.mk a.grants[i].credits a.grants[i].perVcpu a.grants[i].status =
    ⟨b.grants[i].credits, b.grants[i].perVcpu, b.grants[i].status⟩
  rw [Grant.mk.injEq]
  exact ⟨credits,
    same_shares (h.vcpus_can_use_their_credits _ (member u)) (k.vcpus_can_use_their_credits _ (member v))
      (h.vcpus_share_evenly _ (member u)) (k.vcpus_share_evenly _ (member v))
      (((h.vcpus_get_the_whole_grant _ (member u)).trans credits).trans (k.vcpus_get_the_whole_grant _ (member v)).symm),
    ((h.status_explains_the_grant _ (member u)).trans (congrArg _ credits)).trans
      (k.status_explains_the_grant _ (member v)).symm⟩

/-! ## Imperative version -/

def allocateImp (cores overhead : Nat) (machines : List Machine) : Allocation := Id.run do
  let claims := machineClaims (pool cores overhead) machines
  let mut shares := claims.map (·.low)
  for _ in List.range (pool cores overhead - (claims.map (·.low)).sum) do
    shares := give claims shares
  return ⟨List.zipWith grantFor machines shares, pool cores overhead - shares.sum⟩

#guard allocateImp 1 0 [⟨1, 0, none, false, [⟨2, true⟩]⟩] = ⟨[⟨2, [2], .satisfied⟩], 4⟩

theorem imp_eq (cores overhead : Nat) (machines : List Machine) :
    allocateImp cores overhead machines = allocate cores overhead machines := by
  have loop (claims n start) : (List.range n).foldl (fun s _ => give claims s) start = n.repeat (give claims) start := by
    induction n with
    | zero => rfl
    | succ n ih => rw [List.range_succ, List.foldl_append, ih]; rfl
  simp [allocateImp, allocate, fill, loop]

end CreditScheduler
