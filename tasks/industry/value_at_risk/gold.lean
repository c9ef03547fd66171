-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ValueAtRisk

/-! ## Implementation -/

inductive Kind | share | call | put | binary

inductive Zone | green | amber | red
  deriving DecidableEq

structure Position where
  kind : Kind
  asset : Int
  quantity : Int
  price : Int
  strike : Int

structure Move where
  asset : Int
  change : Int

structure Report where
  tail : List Nat
  valueAtRisk : Int
  shortfall : Int
  exceptions : List Nat
  zone : Zone
  deriving DecidableEq

def Position.value (p : Position) (price : Int) : Int :=
  match p.kind with
  | .share => max price 0
  | .call => max (max price 0 - p.strike) 0
  | .put => max (p.strike - max price 0) 0
  | .binary => if p.strike < max price 0 then 10 else 0

def loss (book : List Position) (scenarios : List (List Move)) (i : Nat) : Int :=
  (book.map fun p => p.quantity *
    (p.value p.price - p.value (p.price + ((scenarios[i]!.filter (·.asset = p.asset)).map (·.change)).sum))).sum

def worse (cost : Nat → Int) (i j : Nat) : Bool := cost j < cost i ∨ cost i = cost j ∧ i < j

def ranking (cost : Nat → Int) (n : Nat) : List Nat := (List.range n).mergeSort fun i j => !worse cost j i

def tailSize (n : Nat) (oneIn : Int) : Nat := (n - 1) / oneIn.toNat + 1

def zoneOf (exceptions days : Nat) (oneIn : Int) : Zone :=
  if exceptions * oneIn ≤ days then .green else if exceptions * oneIn ≤ 2 * days then .amber else .red

def summarise (tail : List Nat) (losses : List Int) (oneIn : Int) (realised : List Int) : Report :=
  let least := losses.min?.getD 0
  let exceptions := (List.range realised.length).filter (least < realised[·]!)
  ⟨tail, least, (losses.sum - 1) / tail.length + 1, exceptions, zoneOf exceptions.length realised.length oneIn⟩

def worst (cost : Nat → Int) (n : Nat) (oneIn : Int) : List Nat := (ranking cost n).take (tailSize n oneIn)

def measureRisk (book : List Position) (scenarios : List (List Move)) (oneIn : Int) (realised : List Int) :
    Report :=
  let tail := worst (loss book scenarios) scenarios.length oneIn
  summarise tail (tail.map (loss book scenarios)) oneIn realised

/-! ## Tests -/

#guard measureRisk [⟨.share, 1, 1, 10, 0⟩] [[⟨1, -2⟩], [⟨1, 3⟩], [⟨1, -15⟩]] 2 [2, 3] = ⟨[2, 0], 2, 6, [1], .green⟩

/-! ## Precondition -/

def Pre (_book : List Position) (scenarios : List (List Move)) (oneIn : Int) (_realised : List Int) : Prop :=
  0 < scenarios.length ∧ scenarios.length ≤ 16 ∧ 0 < oneIn

/-! ## Properties -/

/-- `mean` is `total / count`, rounded up. -/
def roundedUp (mean total : Int) (count : Nat) : Bool := (mean - 1) * count < total ∧ total ≤ (mean - 1) * count + count

private theorem rounded_iff {mean total} {count : Nat} (pos : 0 < count) :
    roundedUp mean total count ↔ mean = (total - 1) / count + 1 := by
  have := Int.ediv_eq_iff_of_pos (k := count) (x := total - 1) (y := mean - 1) (by omega)
  simp only [roundedUp, decide_eq_true_eq]
  omega

private theorem mem_ranking {cost n i} : i ∈ ranking cost n ↔ i < n := by simp [ranking]

private theorem ranking_sorted (cost n) : (ranking cost n).Pairwise (worse cost · ·) := by
  have weak : (ranking cost n).Pairwise fun i j => (!worse cost j i) = true := by
    apply List.pairwise_mergeSort <;>
      simp only [worse, Bool.or_eq_true, Bool.not_eq_true', decide_eq_false_iff_not] <;> intros <;> omega
  have distinct : (ranking cost n).Nodup := (List.mergeSort_perm ..).nodup_iff.2 List.nodup_range
  refine (weak.and distinct).imp ?_
  simp only [worse, Bool.not_eq_true', decide_eq_false_iff_not, decide_eq_true_eq]
  omega

private theorem worst_length (cost oneIn) {n} (pos : 0 < n) : (worst cost n oneIn).length = tailSize n oneIn := by
  have := Nat.div_le_self (n - 1) oneIn.toNat
  simp only [worst, ranking, tailSize, List.length_take, List.length_mergeSort, List.length_range]
  omega

private theorem worst_pos (cost oneIn) {n} (pos : 0 < n) : 0 < (worst cost n oneIn).length :=
  worst_length cost oneIn pos ▸ Nat.succ_pos _

private theorem least_found {xs : List Int} (pos : 0 < xs.length) : xs.min? = some (xs.min?.getD 0) := by
  cases xs with
  | nil => cases pos
  | cons => rfl

private theorem sum_bound {xs : List Int} {a : Int} (h : ∀ x ∈ xs, a ≤ x) : a * xs.length ≤ xs.sum := by
  induction xs with
  | nil => simp
  | cons x xs ih =>
    rw [List.forall_mem_cons] at h
    have := ih h.2
    rw [List.length_cons, List.sum_cons, Int.natCast_succ, Int.mul_add]
    omega

theorem tail_has_its_share (book : List Position) (scenarios : List (List Move))
    (oneIn : Int) (realised : List Int) :
    Pre book scenarios oneIn realised →
      (measureRisk book scenarios oneIn realised).tail.length = tailSize scenarios.length oneIn :=
  fun valid => worst_length _ _ valid.1

theorem tail_holds_the_worst (book : List Position) (scenarios : List (List Move))
    (oneIn : Int) (realised : List Int) :
    let tail := (measureRisk book scenarios oneIn realised).tail
    ∀ j ∈ tail, j < scenarios.length ∧ ∀ i < scenarios.length, i ∉ tail → worse (loss book scenarios) j i := by
  refine fun j m => ⟨mem_ranking.1 (List.mem_of_mem_take m), fun i b out => ?_⟩
  have sorted := ranking_sorted (loss book scenarios) scenarios.length
  have inside := (mem_ranking (cost := loss book scenarios)).2 b
  rw [← List.take_append_drop (tailSize scenarios.length oneIn) (ranking ..)] at sorted inside
  exact (List.pairwise_append.1 sorted).2.2 j m i ((List.mem_append.1 inside).resolve_left out)

theorem worst_come_first (book : List Position) (scenarios : List (List Move))
    (oneIn : Int) (realised : List Int) :
    (measureRisk book scenarios oneIn realised).tail.Pairwise (worse (loss book scenarios) · ·) :=
  (ranking_sorted ..).sublist (List.take_sublist ..)

theorem risk_is_the_least_tail_loss (book : List Position) (scenarios : List (List Move))
    (oneIn : Int) (realised : List Int) :
    let r := measureRisk book scenarios oneIn realised
    Pre book scenarios oneIn realised → (r.tail.map (loss book scenarios)).min? = some r.valueAtRisk :=
  fun valid => least_found (by rw [List.length_map]; exact worst_pos _ _ valid.1)

theorem shortfall_is_the_mean_tail_loss (book : List Position) (scenarios : List (List Move))
    (oneIn : Int) (realised : List Int) :
    let r := measureRisk book scenarios oneIn realised
    Pre book scenarios oneIn realised → roundedUp r.shortfall (r.tail.map (loss book scenarios)).sum r.tail.length :=
  fun valid => (rounded_iff (worst_pos _ _ valid.1)).2 rfl

theorem shortfall_covers_the_risk (book : List Position) (scenarios : List (List Move))
    (oneIn : Int) (realised : List Int) :
    let r := measureRisk book scenarios oneIn realised
    Pre book scenarios oneIn realised → r.valueAtRisk ≤ r.shortfall := by
  intro r valid
  have low : r.valueAtRisk * (r.tail.map (loss book scenarios)).length ≤ (r.tail.map (loss book scenarios)).sum :=
    sum_bound (List.min?_eq_some_iff.1 (risk_is_the_least_tail_loss book scenarios oneIn realised valid)).2
  have pos : 0 < r.tail.length := worst_pos _ _ valid.1
  rw [List.length_map] at low
  have : r.valueAtRisk - 1 ≤ ((r.tail.map (loss book scenarios)).sum - 1) / r.tail.length :=
    Int.le_ediv_of_mul_le (by omega) (by rw [Int.sub_mul]; omega)
  exact Int.le_add_of_sub_right_le this

theorem exceptions_exceed_the_risk (book : List Position) (scenarios : List (List Move))
    (oneIn : Int) (realised : List Int) :
    let r := measureRisk book scenarios oneIn realised
    r.exceptions = (List.range realised.length).filter (r.valueAtRisk < realised[·]!) := rfl

theorem zone_follows_the_rate (book : List Position) (scenarios : List (List Move))
    (oneIn : Int) (realised : List Int) :
    let r := measureRisk book scenarios oneIn realised
    r.zone = zoneOf r.exceptions.length realised.length oneIn := rfl

/-! ## Postcondition and correctness -/

structure Post (book : List Position) (scenarios : List (List Move))
    (oneIn : Int) (realised : List Int) (result : Report) : Prop where
  tail_has_its_share :
    Pre book scenarios oneIn realised →
      result.tail.length = tailSize scenarios.length oneIn
  tail_holds_the_worst :
    let tail := result.tail
    ∀ j ∈ tail, j < scenarios.length ∧ ∀ i < scenarios.length, i ∉ tail → worse (loss book scenarios) j i
  worst_come_first :
    result.tail.Pairwise (worse (loss book scenarios) · ·)
  risk_is_the_least_tail_loss :
    let r := result
    Pre book scenarios oneIn realised → (r.tail.map (loss book scenarios)).min? = some r.valueAtRisk
  shortfall_is_the_mean_tail_loss :
    let r := result
    Pre book scenarios oneIn realised → roundedUp r.shortfall (r.tail.map (loss book scenarios)).sum r.tail.length
  shortfall_covers_the_risk :
    let r := result
    Pre book scenarios oneIn realised → r.valueAtRisk ≤ r.shortfall
  exceptions_exceed_the_risk :
    let r := result
    r.exceptions = (List.range realised.length).filter (r.valueAtRisk < realised[·]!)
  zone_follows_the_rate :
    let r := result
    r.zone = zoneOf r.exceptions.length realised.length oneIn

theorem correct (book : List Position) (scenarios : List (List Move))
    (oneIn : Int) (realised : List Int) (_ : Pre book scenarios oneIn realised) :
    Post book scenarios oneIn realised (measureRisk book scenarios oneIn realised) :=
  ⟨tail_has_its_share book scenarios oneIn realised, tail_holds_the_worst book scenarios oneIn realised,
    worst_come_first book scenarios oneIn realised, risk_is_the_least_tail_loss book scenarios oneIn realised,
    shortfall_is_the_mean_tail_loss book scenarios oneIn realised,
    shortfall_covers_the_risk book scenarios oneIn realised, exceptions_exceed_the_risk book scenarios oneIn realised,
    zone_follows_the_rate book scenarios oneIn realised⟩

private theorem same_top {r : Nat → Nat → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List Nat} (u : Nat → Prop)
    (p : xs.Pairwise r) (q : ys.Pairwise r) (l : xs.length = ys.length)
    (h : ∀ j ∈ xs, u j ∧ ∀ i, u i → i ∉ xs → r j i) (k : ∀ j ∈ ys, u j ∧ ∀ i, u i → i ∉ ys → r j i) : xs = ys := by
  have head {a b zs} (p : (a :: zs).Pairwise r) (h : ∀ i, u i → i ∉ a :: zs → r a i) (m : u b) (ne : b ≠ a) : r a b :=
    if inside : b ∈ zs then List.rel_of_pairwise_cons p inside else h b m (List.not_mem_cons_of_ne_of_not_mem ne inside)
  have rest {a zs} (p : (a :: zs).Pairwise r) (h : ∀ j ∈ a :: zs, u j ∧ ∀ i, u i → i ∉ a :: zs → r j i) :
      ∀ j ∈ zs, (u j ∧ j ≠ a) ∧ ∀ i, u i ∧ i ≠ a → i ∉ zs → r j i := fun j m =>
    have first := List.rel_of_pairwise_cons p m
    ⟨⟨(h j (.tail _ m)).1, fun e => by subst e; exact asymm _ _ first first⟩,
      fun i v out => (h j (.tail _ m)).2 i v.1 (List.not_mem_cons_of_ne_of_not_mem v.2 out)⟩
  match xs, ys, l, p, q, h, k with
  | [], [], _, _, _, _, _ => rfl
  | a :: xs, b :: ys, l, p, q, h, k =>
    have ha := h a (.head _)
    have kb := k b (.head _)
    have e : b = a := Decidable.byContradiction fun ne =>
      asymm a b (head p ha.2 kb.1 ne) (head q kb.2 ha.1 (Ne.symm ne))
    rw [e] at q k
    rw [e, same_top asymm (fun i => u i ∧ i ≠ a) p.of_cons q.of_cons (Nat.succ.inj l) (rest p h) (rest q k)]
termination_by xs.length

theorem unique (book : List Position) (scenarios : List (List Move)) (oneIn : Int) (realised : List Int)
    (result : Report) (valid : Pre book scenarios oneIn realised) (h : Post book scenarios oneIn realised result) :
    result = measureRisk book scenarios oneIn realised := by
  have k := correct book scenarios oneIn realised valid
  generalize measureRisk book scenarios oneIn realised = other at k
  obtain ⟨xs, v, s, _, _⟩ := result
  obtain ⟨ys, w, t, _, _⟩ := other
  obtain ⟨l, top, p, risk, mean, -, e, z⟩ := h
  obtain ⟨l', top', p', risk', mean', -, e', z'⟩ := k
  dsimp only at l top p risk mean e z l' top' p' risk' mean' e' z'
  obtain rfl : xs = ys := same_top (by simp only [worse, decide_eq_true_eq]; omega) (· < scenarios.length) p p'
    ((l valid).trans (l' valid).symm) top top'
  obtain rfl : v = w := Option.some.inj ((risk valid).symm.trans (risk' valid))
  have pos : 0 < xs.length := l valid ▸ Nat.succ_pos _
  rw [z, z', e, e', (rounded_iff pos).1 (mean valid), (rounded_iff pos).1 (mean' valid)]

/-! ## Imperative version -/

def measureRiskImp (book : List Position) (scenarios : List (List Move)) (oneIn : Int) (realised : List Int) :
    Report := Id.run do
  let tail := worst (loss book scenarios) scenarios.length oneIn
  let mut losses : List Int := []
  for i in tail do
    losses := losses ++ [loss book scenarios i]
  return summarise tail losses oneIn realised

#guard measureRiskImp [] [[]] 1 [] = ⟨[0], 0, 0, [], .green⟩

theorem imp_eq (book : List Position) (scenarios : List (List Move)) (oneIn : Int) (realised : List Int) :
    measureRiskImp book scenarios oneIn realised = measureRisk book scenarios oneIn realised := by
  simp [measureRiskImp, measureRisk, ← List.flatMap_def, ← List.map_eq_flatMap]

end ValueAtRisk
